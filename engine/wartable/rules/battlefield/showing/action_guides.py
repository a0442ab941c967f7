"""What lights up, and which buttons show, while a player acts with his models."""

from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, Refused
from wartable.core.orders import Prompt
from wartable.core.panels import Button, Row
from wartable.rules.battlefield import (
    actions,
    aircraft,
    attacks,
    boarding,
    defensive_fire,
    heroes,
    movement,
    shots,
    smoke,
)
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.orders import Board, Dismount, Done, Drop, LaySmoke, SendHero
from wartable.rules.battlefield.position import ALOFT, Unit
from wartable.rules.battlefield.routes import Route
from wartable.rules.battlefield.showing.pointing import checked, chosen, tray_card

TURN, HEADSHOT, SCUTTLE, DROP, HERO = "turn", "headshot", "scuttle", "drop", "hero"

_MODES = {
    TURN: ("Turn", "T", "click the hex that it should face"),
    HEADSHOT: ("Headshot", "H", "click the vehicle whose pilot it should shoot"),
    SCUTTLE: ("Wreck a vehicle", "W", "click the empty vehicle that it should fire on"),
    DROP: ("Combat drop", "D", "click the lit hex where its pilot should land"),
    HERO: ("Send the Hero", "", "click the soldier whom he should replace"),
}


def selected(battle: Battle, seat: int, draft: Draft) -> Unit | None:
    """The model that a draft is about. A soldier who has boarded passes it to his vehicle."""
    if draft.mode == HERO:
        return chosen(heroes.ready_heroes(battle, seat), draft)
    ready = actions.ready_models(battle, seat)
    if draft.piece is not None and (model := battle.outside(battle.units[draft.piece])) in ready:
        return model
    return ready[0] if len(ready) == 1 or (ready and ready[0].where is ALOFT) else None


def _attackable(battle: Battle, unit: Unit, seat: int) -> list[Unit]:
    return [] if attacks.attacker_bar(battle, unit, seat) else attacks.targets(battle, unit)


def is_plain_target(battle: Battle, unit: Unit, other: Unit) -> bool:
    """Whether a click on `other` means an attack. A soldier would rather steal an empty vehicle."""
    hostile = battle.team_of(other) != battle.team_of(unit)
    return hostile and (battle.player_of(other) is not None or bool(unit.crew))


def marked_enemies(battle: Battle, unit: Unit, seat: int) -> list[Unit]:
    return [t for t in _attackable(battle, unit, seat) if is_plain_target(battle, unit, t)]


def _mode_offers(battle: Battle, unit: Unit, seat: int) -> dict[str, tuple[list[int], list[Unit]]]:
    """For each special action, the hexes and the pieces that it could be used on."""
    in_reach = _attackable(battle, unit, seat)
    turns = movement.is_vehicle(battle, unit) and movement.can_move(battle, unit, seat)
    drops = not aircraft.drop_bar(battle, unit, seat)
    offers = {
        TURN: (list(battle.ground.grid.around[unit.hex]) if turns else [], []),
        DROP: (aircraft.drop_sites(battle, unit) if drops else [], []),
        HEADSHOT: ([], [t for t in in_reach if not attacks.headshot_bar(battle, unit, t)]),
        SCUTTLE: ([], [t for t in in_reach if not is_plain_target(battle, unit, t)]),
    }
    return {mode: (hexes, pieces) for mode, (hexes, pieces) in offers.items() if hexes or pieces}


def act(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    seat = prompt.seat
    ready, unit = actions.ready_models(battle, seat), selected(battle, seat, draft)
    if unit is None:
        count = len(ready)
        text = (
            f"Click one of your marked models ({count} can act)." if count else "No model can act."
        )
        guide = Guide(text=text, gestures=(Gesture.PICK_PIECE,))
    elif draft.mode == HERO:
        return _hero(battle, unit)
    else:
        offers = _mode_offers(battle, unit, seat)
        if draft.mode in offers:
            return _special(battle, unit, draft.mode, *offers[draft.mode])
        guide = _with_model(battle, prompt, unit, draft.waypoints, list(offers))
    summons = [
        Button(_MODES[HERO][0], Draft(piece=hero.id, mode=HERO))
        for hero in heroes.ready_heroes(battle, seat)[:1]
    ]
    aloft = [model for model in ready if model.where is ALOFT]
    tray = tuple(tray_card(battle, m, Draft(piece=m.id), m is unit, "In the air") for m in aloft)
    return structs.replace(
        guide,
        ready=tuple(model.id for model in ready),
        buttons=(*guide.buttons, *summons, Button("End phase", Done(), "Enter", primary=True)),
        panel=Row(tray, gap=5, wrap=True) if len(tray) > 1 else None,
        unused=_unused(battle, ready, seat),
    )


def _special(battle: Battle, unit: Unit, mode: str, hexes: list[int], pieces: list[Unit]) -> Guide:
    return Guide(
        text=f"{battle.profiles[unit.type].name}: {_MODES[mode][2]}.",
        draft=Draft(piece=unit.id, mode=mode),
        gestures=(Gesture.PICK_SPACE, Gesture.PICK_PIECE),
        lit=tuple(hexes),
        targets=tuple(piece.id for piece in pieces),
        buttons=(Button("Cancel", Draft(piece=unit.id), "Esc"),),
    )


def _hero(battle: Battle, hero: Unit) -> Guide:
    """A click on a vehicle means its first occupant, so any other gets a button."""
    soldiers = heroes.replaceable(battle, hero)
    models = [battle.outside(soldier) for soldier in soldiers]
    others = [soldier for n, soldier in enumerate(soldiers) if models[n] in models[:n]]
    guide = _special(battle, hero, HERO, [], models)
    buttons = [Button(f"Replace {battle.title(s)}", SendHero(hero.id, s.id)) for s in others]
    return structs.replace(guide, buttons=(*buttons, *guide.buttons))


def _with_model(
    battle: Battle, prompt: Prompt, unit: Unit, waypoints: tuple[int, ...], modes: list[str]
) -> Guide:
    seat, name = prompt.seat, battle.profiles[unit.type].name
    if unit.where is ALOFT:
        sites = aircraft.flight_sites(battle, unit)
        risky = tuple(hex for hex in sites if defensive_fire.antiair_ready(battle, unit, hex))
        flak = " Yellow ones draw anti-aircraft fire." * bool(risky)
        return Guide(
            text=f"{name}: click the hex that it should fly to.{flak}",
            draft=Draft(piece=unit.id),
            gestures=(Gesture.PICK_SPACE,),
            lit=tuple(sites),
            risky=risky,
        )
    moves = movement.can_move(battle, unit, seat)
    routes = movement.destinations(battle, unit, waypoints) if moves else {}
    rides = boarding.boardable(battle, unit, seat)
    enemies = marked_enemies(battle, unit, seat)
    hints = (
        (routes, "a lit hex to move"),
        (enemies, "a marked enemy to attack"),
        (rides, "the vehicle to board it"),
    )
    clicks = ", or ".join(hint for possible, hint in hints if possible)
    buttons = [
        Button(f"Board {battle.noun(ride)}", Board(unit.id, ride.id), "B" * (ride is rides[0]))
        for ride in rides
    ]
    buttons += _dismount_buttons(battle, prompt, unit)
    if unit.took_off and DROP not in modes:
        buttons.append(Button(_MODES[DROP][0], checked(battle, prompt, Drop(unit.id, unit.hex))))
    if not smoke.smoke_bar(battle, unit, seat):
        buttons.append(Button("Smoke", LaySmoke(unit.id), "S", tip="Laid where it ends this phase"))
    buttons += [Button(_MODES[m][0], Draft(piece=unit.id, mode=m), _MODES[m][1]) for m in modes]
    gestures = [Gesture.PICK_PIECE, Gesture.PICK_SPACE]
    if moves:
        gestures += [Gesture.PATH, Gesture.AIM] if unit.crew else [Gesture.PATH]
    risky = tuple(hex for hex, route in routes.items() if route.chance < 1 or route.under_fire)
    text = f"click {clicks}" if clicks else _what_is_left(buttons)
    return Guide(
        text=f"{name}: {text}.{_risks([routes[hex] for hex in risky])}",
        draft=Draft(piece=unit.id, waypoints=waypoints if routes else ()),
        gestures=tuple(gestures),
        lit=tuple(routes),
        risky=risky,
        targets=tuple(other.id for other in (*enemies, *rides)),
        buttons=tuple(buttons),
    )


def _what_is_left(buttons: list[Button]) -> str:
    usable = [button.label for button in buttons if not isinstance(button.does, Refused)]
    return f"press {' or '.join(usable)}, or end the phase" if usable else "end the phase"


def _risks(routes: list[Route]) -> str:
    """What the yellow hexes mean."""
    dangers = (
        ("need a roll", any(route.chance < 1 for route in routes)),
        ("draw fire", any(route.under_fire for route in routes)),
    )
    words = " or ".join(danger for danger, is_met in dangers if is_met)
    return f" Yellow hexes {words}." if words else ""


def _dismount_buttons(battle: Battle, prompt: Prompt, vehicle: Unit) -> list[Button]:
    if vehicle.took_off:
        return []
    mine = [battle.units[n] for n in vehicle.crew if battle.units[n].seat == prompt.seat]
    return [
        Button(
            "Dismount" if len(vehicle.crew) == 1 else f"Dismount {battle.noun(soldier)}",
            checked(battle, prompt, Dismount(soldier.id)),
            "D" * (soldier is mine[-1]),
        )
        for soldier in mine
    ]


def _is_idle(battle: Battle, model: Unit, seat: int) -> bool:
    """Whether a model has something worth doing, which standing on an objective is already."""
    if any(
        battle.team_of(target) != battle.team_of(model)
        and battle.player_of(target) is not None
        and shots.aim(battle, model, target, model.hex, target.hex).can_hit
        for target in _attackable(battle, model, seat)
    ):
        return True
    on_objective = any(objective.hex == model.hex for objective in battle.position.objectives)
    return model.where is ALOFT or (not on_objective and movement.can_move(battle, model, seat))


def _unused(battle: Battle, ready: list[Unit], seat: int) -> str:
    idle = [battle.noun(model) for model in ready if _is_idle(battle, model, seat)]
    return f"Your {' and '.join(idle)} can still act." if idle else ""
