"""Hits become losses, which their owners choose."""

from collections.abc import Sequence

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.core.wording import counted
from wartable.rules.europe_1914.control import strongest
from wartable.rules.europe_1914.kit import Kit
from wartable.rules.europe_1914.orders import Lose, Losses
from wartable.rules.europe_1914.units import (
    ALL,
    MEXICAN,
    RANK,
    Host,
    Share,
    Unit,
    change,
    part_of,
    shares,
)
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import unit_name

Tiers = Sequence[frozenset[Unit]]
"""Kinds of unit. Each tier is wiped out before the next takes a hit."""


def toughness(unit: Unit, dug_in: bool) -> int:
    return 2 if unit == "battleship" or (dug_in and unit == "swiss_infantry") else 1


def cheapest_order(
    kit: Kit, stacks: Sequence[Share], dug_in: bool
) -> list[tuple[int, Unit, int, bool]]:
    """Runs of hits on stacks, each with whether it kills. Hits that kill nothing come first."""
    ranked = sorted(stacks, key=lambda s: (kit.types[s[1]].cost, s[1] not in MEXICAN, RANK[s[1]]))
    free = [(*stack, False) for stack in ranked if toughness(stack[1], dug_in) > 1]
    return free + [(*stack, True) for stack in ranked]


def cheapest(war: War, prompt: Losses) -> Lose:
    stacks = [(p, unit, most // toughness(unit, prompt.dug_in)) for p, unit, most in prompt.among]
    taken: dict[tuple[int, Unit], int] = {}
    left = prompt.hits
    for power, unit, run, _ in cheapest_order(war.kit, stacks, prompt.dug_in):
        if hits := min(left, run):
            taken[power, unit], left = taken.get((power, unit), 0) + hits, left - hits
    return Lose(tuple((power, unit, hits) for (power, unit), hits in taken.items()))


def forced(war: War, prompt: Losses) -> Lose | None:
    everything = prompt.hits == sum(most for _, _, most in prompt.among)
    return cheapest(war, prompt) if everything or len(prompt.among) == 1 else None


def check_lose(war: War, prompt: Losses, order: Lose) -> None:
    room = {(power, unit): most for power, unit, most in prompt.among}
    for power, unit, hits in order.hits:
        name = unit_name(unit, 2)
        if (most := room.pop((power, unit), None)) is None:
            raise Refusal(f"Those {name} cannot take these hits.", prompt.clause)
        if not 0 < hits <= most:
            raise Refusal(
                f"Those {name} can take from 1 to {most} hits, not {hits}.", prompt.clause
            )
    if (given := sum(hits for _, _, hits in order.hits)) != prompt.hits:
        raise Refusal(f"{counted(prompt.hits, 'hit')} must be taken, not {given}.", prompt.clause)


def suffer(
    war: War,
    space: int,
    host: Host,
    hits: int,
    clause: str,
    tiers: Tiers = (ALL,),
    dug_in: bool = False,
) -> Steps[None]:
    """`host` is a copy of those who can be hit, and is kept up to date."""
    taken: list[Share] = []
    for tier in tiers:
        if hits <= 0 or not (exposed := part_of(host, tier)):
            continue
        among = tuple((p, unit, n * toughness(unit, dug_in)) for p, unit, n in shares(exposed))
        landed = min(hits, sum([most for _, _, most in among]))
        answer: Lose = yield Losses(strongest(war, exposed), space, landed, among, clause, dug_in)
        taken += answer.hits
        hits -= landed
    yield from strike(war, space, host, taken, "lost", clause, dug_in)


def strike(
    war: War,
    space: int,
    host: Host,
    hits: list[Share],
    cause: str,
    clause: str,
    dug_in: bool = False,
) -> Steps[None]:
    """Apply hits to the board and to `host`."""
    dead: Host = {}
    damaged: list[Share] = []
    for power, unit, taken in hits:
        there = host[power][unit]
        killed = taken if toughness(unit, dug_in) == 1 else max(0, taken - there)
        if killed:
            dead.setdefault(power, {})[unit] = killed
        if unit == "battleship" and (hurt := min(taken, there) - killed):
            damaged.append((power, unit, hurt))
    yield from remove(war, space, host, dead, cause, clause)
    if war.position.report and cause != "mined":
        war.position.report.damaged += damaged
    yield from damage(war, space, host, damaged, clause)


def remove(war: War, space: int, host: Host, dead: Host, cause: str, clause: str) -> Steps[None]:
    if not dead:
        return
    gone = shares(dead)
    event = war.destroy(space, dead, cause, clause)
    for power, unit, killed in gone:
        change(host[power], unit, -killed)
        if not host[power]:
            del host[power]
    if war.position.report and cause != "mined":
        war.position.report.lost += gone
    yield event


def damage(war: War, space: int, host: Host, damaged: list[Share], clause: str) -> Steps[None]:
    for power, unit, hurt in damaged:
        war.alter(space, power, "damaged_battleship", hurt)
        war.alter(space, power, unit, -hurt)
        change(host[power], "damaged_battleship", hurt)
        change(host[power], unit, -hurt)
    if damaged:
        yield war.about(Kind.HARMED, "damaged", clause, damaged[0][0], (space,), damaged)
