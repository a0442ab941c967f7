"""What a click on a hex or a piece would do while a player acts with his models."""

from itertools import pairwise

from wartable.core.guide import Draft, Line, Preview, Refused
from wartable.core.odds import percent
from wartable.core.orders import Prompt
from wartable.core.panels import Gauge, Text, Widget, column
from wartable.core.wording import counted, listed
from wartable.rules.battlefield import (
    actions,
    aircraft,
    attacks,
    boarding,
    defensive_fire,
    heroes,
    movement,
    routes,
    shots,
)
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import SOLDIER, Ability
from wartable.rules.battlefield.orders import Attack, Board, Drop, Fly, Headshot, Move, SendHero
from wartable.rules.battlefield.position import ALOFT, MOVEMENT, ON_MAP, Unit
from wartable.rules.battlefield.routes import Route
from wartable.rules.battlefield.showing import action_guides, cards
from wartable.rules.battlefield.showing.action_guides import DROP, HEADSHOT, HERO, SCUTTLE, TURN
from wartable.rules.battlefield.showing.pointing import checked, facing_for, ghost, place_of


def act_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    unit, hex = action_guides.selected(battle, prompt.seat, draft), place_of(battle, draft)
    target = None if draft.target is None else battle.units[draft.target]
    if unit is None:
        return _why_not(battle, prompt.seat, target) if target else Preview()
    if hex is None:
        return Preview()
    if draft.mode == TURN and hex != unit.hex:
        facing = battle.ground.grid.side_towards(unit.hex, hex)
        outcome = checked(battle, prompt, Move(unit.id, (), facing))
        return Preview(outcome=outcome, ghosts=ghost(battle, unit, unit.hex, facing))
    if draft.mode == DROP:
        return _drop(battle, prompt, unit, hex)
    if draft.mode in (HERO, HEADSHOT, SCUTTLE) and target:
        if draft.mode == HERO:
            there = [s for s in heroes.replaceable(battle, unit) if battle.outside(s) is target]
            order = SendHero(unit.id, (there or [target])[0].id)
            return Preview(outcome=checked(battle, prompt, order))
        return _attack(battle, prompt, unit, target, headshot=draft.mode == HEADSHOT)
    if draft.mode or target is unit:
        return Preview()
    if unit.where is ALOFT:
        return _flight(battle, prompt, unit, hex)
    if target and (found := _on_piece(battle, prompt, unit, target)):
        return found
    if found := _on_enemies_hex(battle, prompt, unit, hex):
        return found
    move = _move(battle, prompt, unit, hex, draft)
    if target and isinstance(move.outcome, Refused) and battle.player_of(target) == prompt.seat:
        return _why_not(battle, prompt.seat, target)
    return move


def _why_not(battle: Battle, seat: int, unit: Unit) -> Preview:
    """Why one of the team's own models cannot be chosen."""
    if battle.team_of(unit) != battle.team_at(seat) or actions.can_act(battle, unit, seat):
        return Preview()
    bar = attacks.attacker_bar(battle, unit, seat) if unit.took_off else None
    bar = bar or movement.move_bar(battle, unit, seat)
    if not bar and battle.has(unit, Ability.ARTILLERY):
        bar = "artillery moves only in the Assault phase", "BF-51"
    bar = bar or ("there is nowhere for it to go", "BF-43")
    return Preview(outcome=Refused.of(battle.refusal(unit, "act now", bar)))


def _on_piece(battle: Battle, prompt: Prompt, unit: Unit, target: Unit) -> Preview | None:
    """None if the click is better taken as one on the piece's hex."""
    profiles = battle.profiles
    fights = battle.position.phase is not MOVEMENT
    if fights and action_guides.is_plain_target(battle, unit, target):
        return _attack(battle, prompt, unit, target, headshot=False)
    rideable = profiles[unit.type].kind is SOLDIER and profiles[target.type].kind is not SOLDIER
    if rideable and target.hex == unit.hex:
        outcome = checked(battle, prompt, Board(unit.id, target.id))
        return Preview(outcome=outcome, tip=Text(f"Board {battle.title(target)}", "strong"))
    return None


def _on_enemies_hex(battle: Battle, prompt: Prompt, unit: Unit, hex: int) -> Preview | None:
    """For a model that cannot move, a click beside a marked enemy can only mean an attack."""
    if movement.can_move(battle, unit, prompt.seat):
        return None
    there = [e for e in action_guides.marked_enemies(battle, unit, prompt.seat) if e.hex == hex]
    if len(there) > 1:
        reason = f"{battle.hex_name(hex)} holds {len(there)} targets: click the one to attack."
        return Preview(outcome=Refused(reason, "BF-45"))
    return _attack(battle, prompt, unit, there[0], headshot=False) if there else None


def _attack(battle: Battle, prompt: Prompt, unit: Unit, target: Unit, headshot: bool) -> Preview:
    order = Headshot(unit.id, target.id) if headshot else Attack(unit.id, target.id)
    outcome = checked(battle, prompt, order)
    blocker = shots.blocker(battle, unit, target, unit.hex, target.hex)
    line = Line(unit.hex, target.hex, blocker.hexes if blocker else ())
    if isinstance(outcome, Refused):
        return Preview(outcome=outcome, lines=(line,) if blocker else (), explain=True)
    tip = (cards.headshot_tip if headshot else cards.attack_tip)(battle, unit, target)
    return Preview(outcome=outcome, lines=(line,), tip=tip)


def _flight(battle: Battle, prompt: Prompt, unit: Unit, hex: int) -> Preview:
    outcome = checked(battle, prompt, Fly(unit.id, hex))
    if isinstance(outcome, Refused):
        return Preview(outcome=outcome, explain=True)
    distance = battle.ground.grid.distance[hex]
    targets = [
        other
        for other in battle.units
        if other.where is ON_MAP
        and battle.player_of(other) is not None
        and battle.team_of(other) != battle.team_of(unit)
        and shots.dice_at(battle, unit, other, distance[other.hex])
    ]
    gunners = " and ".join(map(battle.title, defensive_fire.antiair_ready(battle, unit, hex)))
    reach = f"In reach: {listed([battle.title(t) for t in targets])}" if targets else ""
    tip = column(
        Text(f"Fly to {battle.hex_name(hex)}", "strong"),
        Text(reach or "No enemy is in reach from there", "small"),
        Text(f"Draws anti-aircraft fire from {gunners}", "warning") if gunners else None,
        gap=3,
    )
    lines = tuple(Line(hex, there) for there in dict.fromkeys(target.hex for target in targets))
    return Preview(outcome=outcome, ghosts=ghost(battle, unit, hex), lines=lines, tip=tip)


def _drop(battle: Battle, prompt: Prompt, unit: Unit, hex: int) -> Preview:
    outcome, pilot = checked(battle, prompt, Drop(unit.id, hex)), battle.units[unit.crew[0]]
    if isinstance(outcome, Refused):
        return Preview(outcome=outcome)
    chance = aircraft.drop_chance(battle, pilot)
    tip = column(
        Text(f"Drop into {battle.hex_name(hex)}", "strong"),
        Text(f"The {battle.noun(unit)} is lost, and respawns.", "small"),
        Gauge("Lands alive", chance, percent(chance)),
        gap=4,
    )
    return Preview(outcome=outcome, ghosts=ghost(battle, pilot, hex), tip=tip)


def _move(battle: Battle, prompt: Prompt, unit: Unit, hex: int, draft: Draft) -> Preview:
    if hex == unit.hex and not draft.waypoints:
        return Preview()
    route = None
    if not movement.move_bar(battle, unit, prompt.seat):
        route = movement.best_routes(battle, unit, draft.waypoints).get(hex)
    path = route.path if route else _beyond_reach(battle, unit, (unit.hex, *draft.waypoints, hex))
    facing = facing_for(battle, unit, hex, draft) if unit.crew else None
    outcome = checked(battle, prompt, Move(unit.id, path, facing))
    if isinstance(outcome, Refused) or route is None:
        return Preview(outcome=outcome, explain=route is not None)
    return Preview(
        outcome=outcome,
        ghosts=ghost(battle, unit, hex, facing or 0),
        path=(unit.hex, *path),
        tip=_move_tip(battle, unit, route),
    )


def _beyond_reach(battle: Battle, unit: Unit, stops: tuple[int, ...]) -> tuple[int, ...]:
    """The cheapest way through hexes that are out of reach, for the refusal to explain."""
    path: tuple[int, ...] = ()
    for start, end in pairwise(stops):
        leg = routes.cheapest_path(battle.ground, start, end, movement.is_vehicle(battle, unit))
        path += (end,) if leg is None else leg
    return path


def _move_tip(battle: Battle, unit: Unit, route: Route) -> Widget:
    hex, points = route.path[-1], movement.move_points(battle, unit)
    steps = battle.ground.steps(movement.is_vehicle(battle, unit))
    rolls = [
        f"{obstacle} {needs}+"
        for start, to in pairwise((unit.hex, *route.path))
        for obstacle, needs in steps[start][to].rolls
    ]
    by_road = movement.is_vehicle(battle, unit) and not route.free_road_step
    notes = ["Its first step along a road is free"] * by_road
    if battle.profiles[unit.type].kind is SOLDIER:
        for vehicle in battle.at(hex):
            if battle.profiles[vehicle.type].kind is not SOLDIER:
                bar = boarding.vehicle_bar(battle, unit, vehicle)
                when = "now" if route.left else "in a later phase"
                notes.append(f"No boarding: {bar[0]}" if bar else f"It can then board {when}")
    elif unit.crew:
        notes.append("Press and drag to choose its facing")
    spent = f"{points - route.left} of {counted(points, 'point')}"
    return column(
        Text(f"To {battle.hex_name(hex)}: {spent}", "strong"),
        *(Text(note, "small") for note in notes),
        Text(f"Rolls: {', '.join(rolls)}", "small") if rolls else None,
        Gauge("Passes them", route.chance, percent(route.chance)) if rolls else None,
        Text("Draws defensive fire", "warning") if route.under_fire else None,
        gap=3,
    )
