"""Mounting, dismounting, sending transports away, and digging in."""

from collections.abc import Iterator
from itertools import islice

from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.hold_the_line import command, going, movement
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import VEHICLE
from wartable.rules.hold_the_line.orders import DigIn, Dismount, Mount, SendToRear
from wartable.rules.hold_the_line.position import Platoon, Stage, Where
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.words import inches
from wartable.space.table.bases import Base, distance, extent, within
from wartable.space.table.gathering import lattice, pitch_of
from wartable.space.table.measures import rounded, step

_SPOTS = 200

Halt = DigIn | Mount | Dismount | SendToRear


def riders(battle: Battle, platoon: Platoon) -> list[int]:
    return [team for team in platoon.teams if battle.teams[team].aboard is not None]


def empty_transports(battle: Battle, platoon: Platoon) -> list[int]:
    return [t for t in platoon.teams if battle.profile(t).carries and not battle.passengers(t)]


def diggers(battle: Battle, platoon: Platoon) -> list[int]:
    on_foot = (t for t in battle.standing(platoon) if battle.profile(t).kind is not VEHICLE)
    return [
        team for team in on_foot if not battle.teams[team].dug_in and not battle.teams[team].moved
    ]


def mountings(battle: Battle, platoon: Platoon) -> dict[int, int]:
    """The transport that each team on foot would take: the nearest with room."""
    standing, reach = battle.standing(platoon), battle.tables.moving.mounting
    room = {
        team: battle.profile(team).carries - len(battle.passengers(team))
        for team in standing
        if battle.profile(team).carries and battle.is_active(team)
    }
    found = {}
    for team, base in standing.items():
        near = [t for t in room if room[t] and within(base, standing[t], reach)]
        if near and battle.profile(team).kind is not VEHICLE:
            found[team] = min(near, key=lambda each: distance(base, standing[each]))
            room[found[team]] -= 1
    return found


def halt_bar(battle: Battle, platoon: Platoon, order: Halt) -> Bar | None:
    name = platoon.name
    if battle.position.stage is Stage.RECON:
        return "Before the game a recon platoon can only move.", "HL-10"
    if isinstance(order, SendToRear):
        empty = platoon.where is Where.TABLE and empty_transports(battle, platoon)
        return None if empty else (f"{name} has no empty transport on the table.", "HL-20")
    if platoon.acted or platoon.where not in (Where.TABLE, Where.ENTERING):
        return movement.step_bar(battle, platoon)
    if isinstance(order, DigIn):
        stuck = f"{name} has no team on foot that has kept still and is not dug in.", "HL-21"
        return None if diggers(battle, platoon) else stuck
    if platoon.remounted:
        return f"{name} has already mounted or dismounted this turn.", "HL-20"
    if isinstance(order, Dismount):
        return _dismounting_bar(battle, platoon)
    if not any(battle.profile(team).carries for team in platoon.teams):
        return f"{name} has no transports.", "HL-20"
    reach = inches(battle.tables.moving.mounting)
    far = f"No team of {name} is within {reach} of a transport with room.", "HL-20"
    return None if mountings(battle, platoon) else far


def _dismounting_bar(battle: Battle, platoon: Platoon) -> Bar | None:
    if not (teams := riders(battle, platoon)):
        return f"{platoon.name} is not mounted.", "HL-20"
    entering = platoon.where is Where.ENTERING
    if entering or any(way_out(battle, team, battle.whereabouts(team)) for team in teams):
        return None
    berth = inches(battle.tables.moving.berth)
    return f"{platoon.name} has no room to dismount more than {berth} from the enemy.", "HL-20"


def check_halt(battle: Battle, prompt: Prompt, order: Halt) -> None:
    platoon = battle.own_platoon(prompt.seat, order.platoon, "HL-20")
    refuse_if(halt_bar(battle, platoon, order), platoon)


def dig_in(battle: Battle, prompt: Prompt, order: DigIn) -> Steps[None]:
    platoon = battle.platoons[order.platoon]
    teams = diggers(battle, platoon)
    platoon.acted = platoon.committed = True
    passed = yield from command.skill_test(battle, platoon, "HL-21", "to dig in")
    for team in teams:
        battle.teams[team].dug_in, battle.teams[team].digging = passed, True
    cause = "dug_in" if passed else "failed_to_dig"
    yield battle.event(Kind.STATUS, cause, "HL-21", platoon, tracks=battle.stands(teams))


def mount(battle: Battle, prompt: Prompt, order: Mount) -> Steps[None]:
    platoon = battle.platoons[order.platoon]
    found = mountings(battle, platoon)
    platoon.remounted = True
    for team, transport in found.items():
        battle.embark(team, transport)
        battle.teams[team].moved = True
    yield battle.event(Kind.STATUS, "mounted", "HL-20", platoon, tracks=battle.stands(found))


def dismount(battle: Battle, prompt: Prompt, order: Dismount) -> Steps[None]:
    platoon = battle.platoons[order.platoon]
    teams = riders(battle, platoon)
    platoon.remounted = True
    if platoon.where is Where.ENTERING:
        for team in teams:
            battle.teams[team].aboard = None
        for transport in empty_transports(battle, platoon):
            battle.take_off(transport)
        yield battle.event(Kind.REMARK, "on_foot", "HL-20", platoon)
        return
    out = [team for team in teams if alight(battle, team, battle.whereabouts(team))]
    yield battle.event(Kind.ARRIVED, "dismounted", "HL-20", platoon, tracks=battle.stands(out))


def way_out(battle: Battle, team: int, transport: Base) -> Base | None:
    """Beside or behind its transport, or else as near as there is room clear of the enemy."""
    rules, blank = battle.tables.moving, battle.blank_base(team, transport.facing)
    reach = transport.outer_radius + rules.mounting + 2 * blank.outer_radius
    passage = going.passage(battle, battle.platoon_of(team), transport.at, reach, rules.berth)
    crowd = battle.crowd
    for base in map(blank.moved, _exits(transport, blank)):
        if (
            within(base, transport, rules.mounting)
            and not crowd.overlaps(base, passage)
            and crowd.clear(transport.at, base.at, 0.1, passage, walls_only=True)
        ):
            return base
    return None


def alight(battle: Battle, team: int, transport: Base) -> bool:
    """Gives whether there was room."""
    if base := way_out(battle, team, transport):
        battle.put(team, base)
        battle.teams[team].moved = True
    return base is not None


def _exits(transport: Base, blank: Base) -> Iterator[tuple[float, float]]:
    for turn in 90, -90, 180:
        way = transport.facing + turn
        yield rounded(step(transport.at, way, extent(transport, way) + extent(blank, way) + 0.1))
    yield from islice(lattice(transport.at, pitch_of(blank)), _SPOTS)


def send_to_rear(battle: Battle, prompt: Prompt, order: SendToRear) -> Steps[None]:
    platoon = battle.platoons[order.platoon]
    tracks = [battle.take_off(transport) for transport in empty_transports(battle, platoon)]
    yield battle.event(Kind.REMOVED, "to_rear", "HL-20", platoon, tracks=filter(None, tracks))
