"""What a company may hold, the ready-made ones, and raising one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec import structs

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import Arm, Force, Kit, Roster
from wartable.rules.hold_the_line.orders import ChooseForce, TakeForce
from wartable.rules.hold_the_line.position import COMMAND, OBSERVER, PLATOON, Platoon, Role
from wartable.rules.minis.bars import Bar, refuse_if

ARMS: tuple[Arm, ...] = get_args(Arm)
SIDE_KEYS = ("blue", "orange")
_MOST_PLATOONS = 24


def platoon_cost(kit: Kit, roster: Roster, key: str) -> int:
    tables, platoon = kit.tables, kit.catalogue.platoons[key]
    rating = tables.skills[roster.skill].cost + tables.motivations[roster.motivation].cost
    return platoon.cost + (0 if platoon.headquarters else rating)


def cost(kit: Kit, roster: Roster) -> int:
    catalogue = kit.catalogue
    extras = [catalogue.air_support.get(roster.air), catalogue.warriors.get(roster.warrior)]
    platoons = sum(platoon_cost(kit, roster, key) for key in roster.platoons)
    return platoons + sum(extra.cost for extra in extras if extra)


def arm_of(kit: Kit, roster: Roster) -> Arm | None:
    types = (kit.catalogue.platoons[key] for key in roster.platoons)
    return next((platoon.arm for platoon in types if platoon.headquarters), None)


def unknown_name(kit: Kit, roster: Roster) -> tuple[str, str, Sequence[str]] | None:
    """The key, the name and the names allowed, if the roster has one that the catalogue lacks."""
    catalogue, tables = kit.catalogue, kit.tables
    for key, names, known in (
        ("skill", [roster.skill], [*tables.skills]),
        ("motivation", [roster.motivation], [*tables.motivations]),
        ("platoons", roster.platoons, [*catalogue.platoons]),
        ("air", [roster.air], ["", *catalogue.air_support]),
        ("warrior", [roster.warrior], ["", *catalogue.warriors]),
    ):
        for name in names:
            if name not in known:
                return key, name, known
    return None


def roster_bars(
    kit: Kit, roster: Roster, points: int, teammates: Sequence[Roster]
) -> Iterator[Bar]:
    if unknown := unknown_name(kit, roster):
        yield f"The catalogue has no {unknown[1]!r}.", "HL-01"
        return
    rules, types = kit.tables.preparation, [kit.catalogue.platoons[key] for key in roster.platoons]
    if sum(platoon.headquarters for platoon in types) != 1:
        yield "A company has exactly one headquarters.", "HL-01"
    arm = arm_of(kit, roster)
    if arm and sum(p.arm == arm and not p.headquarters for p in types) < rules.combat_platoons:
        yield f"This company needs {rules.combat_platoons} {arm} platoons or more.", "HL-01"
    if len(types) > _MOST_PLATOONS:
        yield f"A company has at most {_MOST_PLATOONS} platoons.", "HL-01"
    least, spent = round(points * (1 - rules.underspend)), cost(kit, roster)
    if not least <= spent <= points:
        yield f"Forces are of equal points, {least} to {points}; this one has {spent}.", "HL-01"
    if roster.air and any(other.air for other in teammates):
        yield "A teammate has bought the side's air support.", "HL-08"
    if roster.warrior and any(other.warrior == roster.warrior for other in teammates):
        yield f"{kit.catalogue.warriors[roster.warrior].name} is already on this side.", "HL-09"


def roster_bar(kit: Kit, roster: Roster, points: int, teammates: Sequence[Roster]) -> Bar | None:
    return next(roster_bars(kit, roster, points, teammates), None)


def force_bars(kit: Kit, force: Force) -> Iterator[tuple[str, Bar]]:
    """Each with the key at fault. A ready-made company must also do beside one like itself."""
    bars = list(roster_bars(kit, force.roster, force.points, []))
    yield from (("roster", bar) for bar in bars)
    if force.side and not bars:
        for reason, clause in roster_bars(kit, fitted(force, [force.roster]), force.points, []):
            yield "instead_of_air", (f"Without its air support and warrior: {reason}", clause)


def teammates(battle: Battle, seat: int) -> list[Roster]:
    others = battle.companies(seat // battle.options.players)
    return [other.roster for other in others if other.roster and other.seat != seat]


def ready_made(battle: Battle, seat: int) -> list[Force]:
    side, points = SIDE_KEYS[seat // battle.options.players], int(battle.options.points)
    return [force for force in battle.kit.forces if (force.side, force.points) == (side, points)]


def fitted(force: Force, others: Sequence[Roster]) -> Roster:
    """A ready-made company, without what a teammate already has."""
    roster = force.roster
    if roster.air and any(other.air for other in others):
        roster = structs.replace(roster, air="", platoons=roster.platoons + force.instead_of_air)
    if roster.warrior and any(other.warrior == roster.warrior for other in others):
        platoons = roster.platoons + force.instead_of_warrior
        roster = structs.replace(roster, warrior="", platoons=platoons)
    return roster


def own_forces(battle: Battle) -> list[Force]:
    return [f for f in battle.kit.own_forces.values() if f.points == int(battle.options.points)]


def usual_force(battle: Battle, seat: int) -> TakeForce:
    """A company of the user's own goes to the side's first player."""
    (side, place), others = divmod(seat, battle.options.players), teammates(battle, seat)
    wanted = (battle.options.blue_companies, battle.options.orange_companies)[side]
    own = battle.kit.own_forces.get(wanted)
    if own and not place and not roster_bar(battle.kit, own.roster, own.points, others):
        return TakeForce(own.roster)
    arm = wanted if wanted in ARMS else ARMS[place % len(ARMS)]
    force = next(f for f in ready_made(battle, seat) if arm_of(battle.kit, f.roster) == arm)
    return TakeForce(fitted(force, [*others, own.roster] if own and place else others))


def check_force(battle: Battle, prompt: ChooseForce, order: TakeForce) -> None:
    points = int(battle.options.points)
    refuse_if(roster_bar(battle.kit, order.roster, points, teammates(battle, prompt.seat)))


def take_force(battle: Battle, prompt: ChooseForce, order: TakeForce) -> Steps[None]:
    catalogue, roster, seat = battle.catalogue, order.roster, prompt.seat
    company, numbers = battle.position.companies[seat], Counter[str]()
    company.roster = roster
    company.air_dice = catalogue.air_support[roster.air].dice if roster.air else 0
    for key in roster.platoons:
        kind = catalogue.platoons[key]
        numbers[key] += 1
        name = f"{kind.name} {numbers[key]}" if roster.platoons.count(key) > 1 else kind.name
        if kind.headquarters and roster.warrior:
            name = catalogue.warriors[roster.warrior].name
        enlist(battle, seat, key, name)
    arm, points = arm_of(battle.kit, roster) or "", cost(battle.kit, roster)
    yield battle.event(Kind.REMARK, "raised", "HL-01", seat=seat, arm=arm, points=points)


def enlist(battle: Battle, seat: int, key: str, name: str) -> Platoon:
    """A platoon of the catalogue, with its transports and its observer."""
    kind = battle.catalogue.platoons[key]
    role = COMMAND if kind.headquarters else PLATOON
    platoon = raise_platoon(battle, seat, key, name, role, kind.teams + kind.transports)
    if kind.observer:
        observer = raise_platoon(battle, seat, key, f"{name}'s observer", OBSERVER, [kind.observer])
        observer.battery = platoon.id
    return platoon


def raise_platoon(
    battle: Battle, seat: int, key: str, name: str, role: Role, types: Sequence[str]
) -> Platoon:
    """Until it is told otherwise, a platoon with transports is in them."""
    platoon = battle.raise_platoon(seat, key, name, role, types)
    transports = [team for team in platoon.teams if battle.profile(team).carries]
    for index, team in enumerate(battle.fighters(platoon) if transports else ()):
        battle.teams[team].aboard = seats_in(battle, transports)[index]
    return platoon


def seats_in(battle: Battle, transports: Sequence[int]) -> list[int]:
    """A transport for each place, so that they fill evenly."""
    most = max(battle.profile(transport).carries for transport in transports)
    return [t for place in range(most) for t in transports if place < battle.profile(t).carries]
