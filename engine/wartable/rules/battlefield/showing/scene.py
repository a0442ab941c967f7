"""The pieces, zones and trackers of a position."""

from wartable.content.portraits import is_own
from wartable.core.panels import Card, Chip, Grid, Icon, Row, Table, Text, Widget, column
from wartable.core.scene import Mark, Piece, Scene, Score, Zone
from wartable.rules.battlefield import shots, victory
from wartable.rules.battlefield.battle import TEAMS, Battle
from wartable.rules.battlefield.kit import SOLDIER, VEHICLE, Kit
from wartable.rules.battlefield.position import ALOFT, NOWHERE, ON_MAP, RESERVE, Phase, Unit
from wartable.rules.battlefield.preparation import letter
from wartable.rules.battlefield.showing.board import board_of

_SET_UP = {
    Phase.SHEETS: "Mapsheets",
    Phase.OBJECTIVES: "Objectives",
    Phase.FORCES: "Forces",
    Phase.SPAWNS: "Spawning points",
    Phase.VEHICLES: "Vehicles",
}
_TURN = {phase: phase.value.capitalize() for phase in Phase if phase not in _SET_UP}


def icon_of(kit: Kit, type: str) -> str:
    icon = kit.profiles[type].icon
    return icon if is_own(icon) else f"pieces/{icon or type}"


def status(battle: Battle) -> str:
    turn = battle.position.turn
    if not turn:
        return "Set-up"
    if battle.is_last_turn:
        return f"Turn {turn}, the last"
    return f"Turn {turn}" if battle.options.minutes else f"Turn {turn} of {battle.options.turns}"


def scene(battle: Battle) -> Scene:
    position, sides = battle.position, battle.setup.sides
    phases = _TURN if position.turn else _SET_UP
    first, second = (Score(sides[team], victory.score(battle, team), team) for team in TEAMS)
    neutral = Score("Neutral", len(position.objectives) - first.value - second.value)
    return Scene(
        status=status(battle),
        phases=tuple(phases.values()),
        phase=None if position.result else list(phases).index(position.phase),
        score_title="Objectives",
        scores=(first, neutral, second),
        board=board_of(battle.kit, position.layout),
        pieces=tuple(piece(battle, unit) for unit in battle.units if unit.where is ON_MAP),
        zones=tuple(_zones(battle)),
        tracker=column(_order_of_play(battle), _off_the_map(battle), gap=8),
    )


def piece(battle: Battle, unit: Unit) -> Piece:
    profile, seat = battle.profiles[unit.type], battle.player_of(unit)
    if seat is not None:
        label = battle.setup.seats[seat].name + ("+1" if len(unit.crew) > 1 else "")
    else:
        label = "" if profile.kind is SOLDIER else "WAIT" if unit.respawning else "EMPTY"
    return Piece(
        id=unit.id,
        type=unit.type,
        name=battle.title(unit),
        icon=icon_of(battle.kit, unit.type),
        side=battle.team_of(unit),
        seat=seat,
        cost=battle.kit.price(unit.type),
        place=unit.hex,
        label=label,
        figures="" if seat is None else "/".join(map(str, defences(battle, unit))),
        facing=unit.facing * 60.0 if profile.kind is VEHICLE else None,
        airborne=shots.is_flying(unit),
        faded=seat is None and profile.kind is not SOLDIER,
        marks=marks(battle, unit),
    )


def defences(battle: Battle, unit: Unit) -> list[int]:
    """As they stand now: a vehicle's front and rear, or the one of anything else."""
    sides = (False, True) if battle.profiles[unit.type].kind is VEHICLE else (False,)
    return [shots.defence_of(battle, unit, rear) for rear in sides]


def marks(battle: Battle, unit: Unit) -> tuple[Mark, ...]:
    fate = shots.fate(battle, unit, unit.hits)
    usable = "too late to be used" if battle.is_last_turn else "usable next turn"
    states = (
        (unit.disrupted, Mark("disrupted", "Disrupted")),
        (unit.damaged, Mark("damaged", "Damaged")),
        (unit.respawning, Mark("respawning", f"Respawning: {usable}")),
        (unit.smoke_ordered, Mark("smoke", "Lays smoke when its player ends the move")),
        (unit.hits, Mark(fate, f"Will be {fate} in the Casualty phase", pending=True)),
    )
    return tuple(mark for applies, mark in states if applies)


def _zones(battle: Battle) -> list[Zone]:
    position, sides = battle.position, battle.setup.sides
    zones = [
        Zone("base", hex, "SPAWN", f"{sides[team]}'s spawning point", team)
        for team, hex in enumerate(position.spawns)
        if hex != NOWHERE
    ]
    for number, objective in enumerate(position.objectives):
        holder = "neutral" if objective.holder is None else f"held by {sides[objective.holder]}"
        name = f"Objective {letter(number)}, {holder}"
        zones.append(Zone("flag", objective.hex, letter(number), name, objective.holder))
    return zones + [Zone("cloud", hex, "", "Smoke until the turn ends") for hex in position.smoke]


def _order_of_play(battle: Battle) -> Widget | None:
    position = battle.position
    if not position.order:
        return None
    chips = [
        Chip("?", None, faded=True)
        if seat is None
        else Chip(
            battle.setup.seats[seat].name,
            battle.team_at(seat),
            lit=position.queue[:1] == [seat],
            seat=seat,
            faded=position.phase is not Phase.INITIATIVE and seat not in position.queue,
        )
        for seat in position.order
    ]
    return column(Text("Order of play", "heading"), Grid(tuple(chips), least=50, gap=6), gap=6)


def _off_the_map(battle: Battle) -> Widget | None:
    away = sorted((u for u in battle.units if u.where in (RESERVE, ALOFT)), key=battle.team_of)
    tokens = Row(tuple(_token(battle, unit) for unit in away), gap=2, wrap=True)
    return Row((Text("Off map", "heading"), tokens), grow=(1,)) if away else None


def _token(battle: Battle, unit: Unit) -> Widget:
    if unit.where is ALOFT:
        where = "in the air" + (" and disrupted, so it cannot be flown" if unit.disrupted else "")
    elif battle.profiles[unit.type].kind is not SOLDIER:
        where = "waits to be placed"
    elif unit.lost_by is not None and battle.position.turn - unit.lost_in < 2:
        where = f"lost by {battle.setup.seats[unit.lost_by].name} in turn {unit.lost_in}"
    else:
        where = "in the pool"
    icon = Icon(icon_of(battle.kit, unit.type), 26, battle.team_of(unit))
    is_idle = unit.where is RESERVE or unit.disrupted
    return Card(icon, padding=0, faded=is_idle, tip=f"{battle.title(unit)}: {where}")


def summary(battle: Battle) -> Widget:
    def letters(team: int) -> str:
        objectives = enumerate(battle.position.objectives)
        held = [letter(n) for n, o in objectives if victory.counts_for(battle, o, team)]
        return f"{len(held)} ({', '.join(held)})" if 0 < len(held) < 6 else str(len(held))

    return Table(
        (
            ("", *battle.setup.sides),
            ("Objectives held", *map(letters, TEAMS)),
            ("Points in play", *(str(victory.points_in_play(battle, team)) for team in TEAMS)),
        )
    )
