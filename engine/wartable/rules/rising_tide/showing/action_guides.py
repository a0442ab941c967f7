"""Choosing a unit, and what it can do."""

from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, verdict_on
from wartable.core.orders import Prompt
from wartable.core.panels import Button, Effect
from wartable.core.shapes import Shape, Trail, Wedge
from wartable.core.wording import counted
from wartable.rules.minis.guiding import staged
from wartable.rules.minis.tracks import longest
from wartable.rules.minis.words import inches
from wartable.rules.rising_tide import (
    activation,
    courses,
    embarking,
    movement,
    planning,
    shots,
    spacing,
    tasks,
    tide,
    victory,
    vips,
    water,
)
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import (
    Action,
    Activate,
    ChooseUnit,
    Done,
    FreeMove,
    Guard,
    Hold,
    Move,
    Pace,
    Queue,
    Shoot,
    TakeOff,
)
from wartable.rules.rising_tide.position import (
    AIRCRAFT,
    ATTACKER,
    DEFENDER,
    TROOPS,
    Aim,
    Task,
    Unit,
)
from wartable.rules.rising_tide.showing import group_guides, modes, move_previews, pieces
from wartable.rules.rising_tide.showing.modes import ALONE, BY_FIGURE, Mode
from wartable.space.table.terrain import WATER

_MODE_TEXTS = {
    Mode.RUN: "Drag {name} to run. It cannot go uphill across a contour, or fire.",
    Mode.COVER: "Drag {name} to where it takes cover, or have it do so where it is.",
    Mode.ASSAULT: "Click a marked enemy, or drag {name} close to one, to assault.",
    Mode.FIRE_FIRST: "Click a marked enemy: {name} fires without aiming, and may then walk.",
    Mode.TEMPLATE: "Click to put down the template of {name}.",
    Mode.HULLS: "Click a marked craft to fire at its hull.",
    Mode.VIPS: "Click where the VIPs should gather. {name} stands still, and may then fire.",
}


def guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    if isinstance(prompt, ChooseUnit) and draft.group:
        return group_guides.guide(battle, prompt, draft)
    unit = modes.chosen(battle, prompt, draft)
    several = [Gesture.PICK_SEVERAL] * isinstance(prompt, ChooseUnit)
    guide = Guide(
        text=_invitation(battle, prompt),
        gestures=(Gesture.PICK_PIECE, Gesture.PATH, *several),
        ready=tuple(modes.handles(battle, prompt)),
        buttons=_general_buttons(battle, prompt, unit),
        unused=_unused(battle, prompt),
    )
    if unit is None:
        return guide
    if draft.piece is None or modes.handles(battle, prompt).get(draft.piece) is not unit:
        draft = Draft(piece=unit.id)
    if modes.is_by_figure(draft):
        return _by_figure(battle, prompt, unit, draft)
    pointing = [Gesture.PICK_POINT] * (draft.mode in (Mode.TEMPLATE, Mode.VIPS))
    walks = unit.role is TROOPS and not battle.has_moved
    targets = _targets(battle, unit, draft)
    return structs.replace(
        guide,
        text=_sentence(battle, prompt, unit, draft, targets),
        draft=draft,
        gestures=(Gesture.PICK_PIECE, *(pointing or [Gesture.PATH] * walks), *several),
        targets=tuple(target.id for target in targets),
        buttons=(*_actions(battle, prompt, unit, draft), *_closing(battle, prompt, unit)),
        shapes=(*_arc(battle, unit), *_way_on(battle, unit)),
    )


def _may(battle: Battle, unit: Unit, order: Action) -> bool:
    return activation.action_bar(battle, unit, order) is None


def _invitation(battle: Battle, prompt: Prompt) -> str:
    if isinstance(prompt, FreeMove):
        return f"{counted(battle.position.free_moves, 'free move')} before turn 1: drag a unit."
    return "Drag a unit to walk it, or click it for other actions. Shift gathers several."


def _unused(battle: Battle, prompt: Prompt) -> str:
    if isinstance(prompt, FreeMove):
        return f"You have {counted(battle.position.free_moves, 'free move')} left."
    left = len(modes.able(battle, prompt))
    idle = f"{counted(left, 'unit has', 'units have')} yet to act, and will do nothing this turn."
    if battle.vips.id not in modes.handles(battle, prompt):
        return idle
    heights = (battle.island.terrain.height_at(b.at) for b in vips.waiting(battle).values())
    flooded = tide.rises_this_turn(battle) and battle.position.flood + 1 in heights
    return f"{idle} Some VIPs have yet to move{', and the tide will catch them' * flooded}."


def _onward(battle: Battle, unit: Unit) -> Action | None:
    """What is left, to a unit that has failed its roll, of the move that it was given."""
    active = battle.position.active
    order = tasks.walk(battle, unit, active.heading) if active and active.heading else None
    return order if isinstance(order, Action) and _may(battle, unit, order) else None


def _way_on(battle: Battle, unit: Unit) -> tuple[Shape, ...]:
    order = _onward(battle, unit)
    tracks = order.tracks if isinstance(order, Move) else ()
    return tuple(Trail(track.path, ink="faint") for track in tracks if len(track.path) > 1)


def _general_buttons(battle: Battle, prompt: Prompt, unit: Unit | None) -> tuple[Button, ...]:
    if isinstance(prompt, FreeMove):
        return (Button("Begin turn 1", Done(), "Enter", primary=True),)
    buttons = []
    if prompt.seat == DEFENDER and victory.aboard(battle):
        buttons.append(Button("Take off", TakeOff(), "T"))
    if unit and not isinstance(prompt, ChooseUnit):
        if onward := _onward(battle, unit):
            far = longest(onward.own_tracks)
            label = f"Go {inches(far)} that way"
            stay = Button("Stay", Hold(unit.id), "H")
            return (*buttons, stay, Button(label, onward, "Enter", primary=True))
        return (*buttons, Button("Nothing more", Hold(unit.id), "Enter", primary=True))
    units = modes.able(battle, prompt)
    everyone, fixed = tuple(u.id for u in units), tuple(u.id for u in units if u.role is not TROOPS)
    if fixed:
        tip = "Each gun fires at its best target as its go comes, or goes on guard"
        buttons.append(Button("Guns fire at will", Queue(fixed, Task(Aim.FIRE)), "W", tip=tip))
    if prompt.seat == ATTACKER:
        tip = "As its go comes, each unit lands, makes for the aircraft, and fires"
        buttons.append(Button("All advance", Queue(everyone, Task(Aim.ADVANCE)), "D", tip=tip))
    if len(everyone) > 1:
        gathered = Draft(group=everyone)
        buttons.append(Button("Select all", gathered, "S", tip="Give one order to all"))
    return (*buttons, Button("The rest hold", Done(), "Enter", primary=True))


def _way_to_go(battle: Battle, unit: Unit, draft: Draft) -> str:
    together = ALONE not in draft.form
    if together and (vehicle := activation.vehicle_of(battle, unit)):
        return f"drive {inches(courses.speed(battle, vehicle))}"
    going = movement.going(battle, unit, Pace.WALK)
    way = f"walk {inches(going.allowance)}"
    verb = "wade" if water.is_powered(unit) else "swim"
    swim = f"{verb} {inches(going.allowance / going.rate(WATER))}"
    if all(map(battle.is_in_water, unit.figures)):
        way = swim
    elif (craft := battle.carrier_of(unit)) and embarking.is_boat(battle, craft):
        ashore = embarking.touches_land(battle, craft)
        way = f"land and {way}" if ashore else f"go over the side and {swim}"
    return way + " with the VIPs" * bool(together and vips.charges(battle, unit))


def _sentence(battle: Battle, prompt: Prompt, unit: Unit, draft: Draft, targets: list[Unit]) -> str:
    active, name = battle.position.active, unit.name
    has_target = any(t.side != unit.side and t.role is not AIRCRAFT for t in targets)
    if draft.mode == Mode.ASSAULT and not has_target:
        return f"{name} has no enemy within reach. Choose another action."
    if draft.mode:
        return _MODE_TEXTS[Mode(draft.mode)].format(name=name)
    walk = _way_to_go(battle, unit, draft)
    if isinstance(prompt, FreeMove):
        return f"Drag {name} to {walk}."
    rolls = "" if active else f" It activates on {activation.test_of(battle, unit).needs}+."
    if active and not active.passed:
        return f"{name} failed to activate. It may still {walk}, without firing."
    if active and (active.moved or active.fired):
        return f"{name} may now " + ("fire: click a marked enemy." if active.moved else f"{walk}.")
    if spacing.is_locked(battle, unit):
        return f"{name} is in close combat: click an enemy to fight on.{rolls}"
    if unit.role is not TROOPS and not has_target:
        return f"{name} has no target. On guard, it fires at the first to come into view.{rolls}"
    if unit.role is not TROOPS:
        return f"Click a marked enemy for {name} to aim and fire.{rolls}"
    firing = ", or click a marked enemy to aim and fire" if has_target else ". It has no target"
    return f"Drag {name} to {walk}{firing}.{rolls}"


def _targets(battle: Battle, unit: Unit, draft: Draft) -> list[Unit]:
    if draft.mode == Mode.ASSAULT or spacing.is_locked(battle, unit):
        able = _may(battle, unit, Move(unit.id, Pace.ASSAULT))
        return [
            enemy
            for enemy in (tasks.assault_targets(battle, unit) if able else ())
            if planning.legal(battle, unit, planning.plan_assault(battle, unit, enemy))
        ]
    found = []
    if draft.mode in (Mode.USUAL, Mode.FIRE_FIRST, Mode.HULLS) and _may(battle, unit, Shoot(0, 0)):
        found = list(shots.targets(battle, unit))
        if draft.mode == Mode.HULLS:
            return [target for target in found if target.craft]
    if not draft.mode and unit.role is TROOPS and _may(battle, unit, Move(unit.id)):
        found += [
            other
            for other in battle.near(unit, battle.tables.moves.walk)
            if planning.legal(battle, unit, move_previews.onto(battle, unit, other, Pace.WALK))
        ]
    return found


def _closing(battle: Battle, prompt: Prompt, unit: Unit) -> tuple[Button, ...]:
    """With a unit chosen, its actions take the place of the orders for everybody."""
    return () if isinstance(prompt, ChooseUnit) else _general_buttons(battle, prompt, unit)


def _actions(battle: Battle, prompt: Prompt, unit: Unit, draft: Draft) -> list[Button]:
    moves, own, mobile = battle.tables.moves, shots.firers(battle, unit), unit.role is TROOPS
    fires = bool(own) and _may(battle, unit, Shoot(unit.id, 0))
    marks = list(shots.targets(battle, unit)) if fires else []
    walks = mobile and _may(battle, unit, Move(unit.id))
    escorts = walks and vips.charges(battle, unit)
    fresh = _may(battle, unit, Guard(unit.id))
    buttons: list[Button] = []

    def mode(label: str, value: Mode, key: str, tip: str) -> None:
        lit = draft.mode == value
        does = Draft(piece=unit.id, mode="" if lit else value, form=draft.form)
        buttons.append(Button(label, does, key, primary=lit, tip=tip))

    def does(label: str, effect: Effect, key: str, tip: str, lit: bool = False) -> None:
        buttons.append(Button(label, effect, key, primary=lit, tip=tip))

    if fresh and mobile:
        mode(f"Run {inches(moves.run)}", Mode.RUN, "1", "Not uphill, and no firing")
    if fresh and (draft.mode == Mode.COVER or not mobile):
        label = "Take cover here" if mobile else "Take cover"
        does(label, Move(unit.id, Pace.COVER), "2", "One grade better, no firing", mobile)
    elif fresh:
        mode("Take cover", Mode.COVER, "2", f"Move {inches(moves.cover)}; cover is a grade better")
    if fresh and mobile:
        mode(f"Assault {inches(moves.assault)}", Mode.ASSAULT, "3", "Into close combat")
        if marks:
            mode("Fire, then walk", Mode.FIRE_FIRST, "4", "Without the bonus for aiming")
    if fresh and own:
        does("On guard", Guard(unit.id), "5", "One shot at an enemy that comes into view")
    if fires and any(firer.weapon.area for firer in own):
        mode("Template", Mode.TEMPLATE, "6", "Choose the point for area weapons yourself")
    if any(target.craft for target in marks):
        mode("At hulls", Mode.HULLS, "7", "Fire at a craft, and not at its passengers")
    if escorts:
        alone = ALONE in draft.form
        flags = Draft(piece=unit.id, mode=draft.mode, form=() if alone else (ALONE,))
        does("Leave the VIPs", flags, "8", "They stay until a unit comes for them", alone)
        mode("VIPs only", Mode.VIPS, "9", "Move the VIPs about the unit")
    if walks and activation.vehicle_of(battle, unit):
        alone = ALONE in draft.form
        flags = Draft(piece=unit.id, form=() if alone else (ALONE,))
        does("Get out", flags, "O", "A drag then moves the troops, and not the vehicle", alone)
    if walks:
        singly = Draft(piece=unit.id, mode=draft.mode, form=(*draft.form, BY_FIGURE))
        does("By figure", singly, "B", "Or hold Ctrl as you drop a unit, to adjust it")
    if isinstance(prompt, ChooseUnit):
        does("Roll first", Activate(unit.id), "L", "See whether it activates, then decide")
        does("Hold", Hold(unit.id), "H", "It rolls, and does nothing")
    return buttons


def _arc(battle: Battle, unit: Unit) -> tuple[Shape, ...]:
    return tuple(
        Wedge(f.base.at, f.base.inner_radius + f.weapon.range, f.base.facing, f.arc, ink="faint")
        for f in shots.firers(battle, unit)
        if f.arc < 360
    )


def _by_figure(battle: Battle, prompt: Prompt, unit: Unit, draft: Draft) -> Guide:
    order = move_previews.staged_order(battle, unit, draft)
    outcome = verdict_on(battle.check, prompt, order) if draft.staged else None
    text = f"Drag single figures of {unit.name}, then make the move."
    return staged(text, unit.id, draft, pieces.ghosts(battle, draft.staged), outcome)
