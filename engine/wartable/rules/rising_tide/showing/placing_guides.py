"""Deployment: the lit zone, and a unit's ghost under the pointer."""

from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused, verdict_on
from wartable.core.panels import Button, Icon, Text, Widget, column
from wartable.core.shapes import Shape, Wedge
from wartable.core.wording import counted
from wartable.rules.minis.drawing import region
from wartable.rules.minis.guiding import tray, tray_card
from wartable.rules.rising_tide import deployment, shots, sites
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Deploy, Done, Place, PlaceRest
from wartable.rules.rising_tide.position import ATTACKER, CRAFT, GUN, Unit
from wartable.rules.rising_tide.showing import pieces
from wartable.space.table.bases import Base
from wartable.space.table.measures import bearing

_TURN = 15
_MOST_NAMED = 6
"""More names than this would not fit a tray of one row."""


def _chosen(battle: Battle, prompt: Deploy, draft: Draft) -> Unit | None:
    """While units wait, one of them; after that, whichever is to be moved again."""
    waiting = deployment.unplaced(battle, prompt.seat)
    among = waiting or deployment.deployable(battle, prompt.seat)
    chosen = next((unit for unit in among if unit.id == draft.piece and unit.figures), None)
    return chosen or sites.next_to_place(battle, prompt.seat)


def guide(battle: Battle, prompt: Deploy, draft: Draft) -> Guide:
    unit, waiting = _chosen(battle, prompt, draft), sites.to_place(battle, prompt.seat)
    zone = (region(deployment.zone_of(battle, unit), "legal"),) if unit else ()
    draft = Draft(piece=unit.id, turn=draft.turn) if unit else Draft()
    if unit and waiting:
        turns = unit.role in (GUN, CRAFT)
        how = "; press and drag to point it" if turns else ""
        rides = [v.id for v in battle.all_craft() if not deployment.ride_bar(battle, unit, v)]
        how += ", or on a vehicle" * bool(rides)
        rule = "Guns go {} or {} to a contour. ".format(*battle.tables.forces.guns_per_contour)
        return Guide(
            text=f"Click in the lit zone to place {unit.name}{how}. {rule * (unit.role is GUN)}"
            f"{counted(len(waiting), 'unit')} to place.",
            draft=draft,
            gestures=(Gesture.PICK_POINT, *[Gesture.AIM] * turns),
            targets=tuple(rides),
            shapes=zone,
            panel=_tray(battle, waiting, unit),
            buttons=(Button("Place the rest for me", PlaceRest(), "Enter", primary=True),),
        )
    buttons = [Button("Ready", Done(), "Enter", primary=True)]
    if unit and unit.role in (GUN, CRAFT):
        base = battle.base_of(unit)
        for label, key, way in ("Turn right", "2", 1), ("Turn left", "1", -1):
            order = Place(unit.id, (base.at,), (base.facing + way * _TURN) % 360)
            buttons.insert(0, Button(label, verdict_on(battle.check, prompt, order), key))
    return Guide(
        text="Everything is placed. Drag a unit to move it, or say that you are ready.",
        draft=draft,
        gestures=(Gesture.PICK_PIECE, Gesture.PATH),
        ready=tuple(u.id for u in deployment.deployable(battle, prompt.seat) if u.figures),
        shapes=zone,
        buttons=tuple(buttons),
    )


def _caption(battle: Battle, unit: Unit) -> str:
    """Bands differ only in what they carry, which decides where each should start."""
    arms = {battle.weapon(figure).name.lower() for figure in battle.members(unit)}
    return f"{unit.name}: {arms.pop()}" if unit.side == ATTACKER and len(arms) == 1 else unit.name


def _tray(battle: Battle, waiting: list[Unit], chosen: Unit) -> Widget | None:
    return tray(
        tray_card(
            Icon(pieces.card_icon(battle, unit), 26, unit.side),
            _caption(battle, unit) if len(waiting) <= _MOST_NAMED else "",
            Draft(piece=unit.id),
            unit is chosen,
            battle.card(unit.id),
        )
        for unit in waiting
    )


def preview(battle: Battle, prompt: Deploy, draft: Draft) -> Preview:
    unit = _chosen(battle, prompt, draft)
    if unit is None or (battle.span(unit) and not draft.carrying):
        return Preview()
    target = None if draft.target is None else battle.units[draft.target]
    if target and target.role is CRAFT and unit.role not in (CRAFT, GUN):
        outcome = verdict_on(battle.check, prompt, Place(unit.id, aboard=target.id))
        return Preview(outcome=outcome, tip=column(Text(f"Start in {target.name}")), explain=True)
    if draft.point is None:
        return Preview()
    facing = _facing(battle, unit, draft)
    order = deployment.set_down(battle, unit, draft.point, facing)
    points = order.points if isinstance(order, Place) else (draft.point,)
    bases = [battle.blank_base(unit).moved(at, facing) for at in points]
    return Preview(
        outcome=order if isinstance(order, Place) else Refused(*order),
        ghosts=(pieces.ghost(battle, unit, dict(zip(unit.figures, bases, strict=False))),),
        shapes=_arc(battle, unit, bases[0]),
        explain=True,
    )


def _facing(battle: Battle, unit: Unit, draft: Draft) -> float:
    assert draft.point is not None
    if draft.towards:
        return bearing(draft.point, draft.towards)
    if battle.on_table(unit) and unit.role in (GUN, CRAFT):
        return battle.base_of(unit).facing + draft.turn
    outwards = bearing(battle.island.pad_centre, draft.point)
    return outwards + 180 * (unit.side == ATTACKER) + draft.turn


def _arc(battle: Battle, unit: Unit, base: Base) -> tuple[Shape, ...]:
    if unit.role is not GUN:
        return ()
    reach = base.inner_radius + battle.weapon(battle.members(unit)[0]).range
    return (Wedge(base.at, reach, base.facing, shots.arc_of(battle, unit), ink="accent"),)
