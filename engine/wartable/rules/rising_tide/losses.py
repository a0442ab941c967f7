"""Unsaved hits become suppressed figures and casualties, whom their owner picks."""

import math
from collections.abc import Sequence

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.core.wording import counted
from wartable.rules.rising_tide import shots
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Lose, Losses
from wartable.rules.rising_tide.position import VIPS, Unit


def split(battle: Battle, unit: Unit, among: Sequence[int], hits: int) -> tuple[int, int]:
    """How many a shot's unsaved hits kill, and how many they suppress."""
    room = battle.quality(unit).suppression - battle.suppressed(unit)
    suppressed = max(0, min(hits, room, len(_unsuppressed(battle, among))))
    return min(hits - suppressed, len(among)), suppressed


def suffer(
    battle: Battle, unit: Unit, among: Sequence[int], killed: int, suppressed: int, clause: str
) -> Steps[None]:
    if killed or suppressed:
        chosen: Lose = yield Losses(unit.side, unit.id, tuple(among), killed, suppressed)
        if chosen.suppressed:
            for figure in chosen.suppressed:
                battle.figures[figure].suppressed = True
            tracks = battle.stands(chosen.suppressed)
            yield battle.event(Kind.HARMED, "suppressed", clause, unit, tracks=tracks)
        yield from kill(battle, unit, chosen.killed, clause)


def kill(battle: Battle, unit: Unit, figures: Sequence[int], clause: str) -> Steps[None]:
    if figures:
        tracks = [battle.kill(figure) for figure in figures]
        cause = "vips_killed" if unit.role is VIPS else "killed"
        yield battle.event(Kind.REMOVED, cause, clause, unit, tracks=tracks, left=len(unit.figures))


def suppressible(battle: Battle, prompt: Losses, killed: Sequence[int]) -> list[int]:
    return [figure for figure in _unsuppressed(battle, prompt.among) if figure not in killed]


def check_lose(battle: Battle, prompt: Losses, order: Lose) -> None:
    if not _are(order.killed, prompt.killed, prompt.among):
        raise Refusal(f"Pick {counted(prompt.killed, 'casualty', 'casualties')}.", "RT-31")
    left = suppressible(battle, prompt, order.killed)
    if not _are(order.suppressed, wanted := min(prompt.suppressed, len(left)), left):
        raise Refusal(f"Pick {counted(wanted, 'other figure')} to be suppressed.", "RT-31")


def cheapest(battle: Battle, prompt: Losses, picked: Sequence[int] = ()) -> Lose:
    """The worst armed first; of equals, the suppressed, then the farthest from the pad.

    Those already `picked` come before any: the casualties, and then the suppressed.
    """

    def value(number: int) -> tuple[float, bool, float]:
        figure = battle.figures[number]
        behind = math.dist(battle.whereabouts(number).at, battle.island.pad_centre)
        return shots.worth(battle.weapon(figure)), not figure.suppressed, -behind

    def in_order(figures: Sequence[int]) -> list[int]:
        chosen = [figure for figure in picked if figure in figures]
        return chosen + sorted((figure for figure in figures if figure not in picked), key=value)

    killed = in_order(prompt.among)[: prompt.killed]
    left = in_order(suppressible(battle, prompt, killed))
    return Lose(tuple(killed), tuple(left[: prompt.suppressed]))


def only_answer(battle: Battle, prompt: Losses) -> Lose | None:
    """There is no choice if all are taken, or if they are alike and in one boat."""
    figures = [battle.figures[figure] for figure in prompt.among]
    kinds = {(f.weapon, f.suppressed, f.aboard, f.base) for f in figures}
    all_pinned = not prompt.killed and prompt.suppressed == len(_unsuppressed(battle, prompt.among))
    forced = len(kinds) == 1 or prompt.killed == len(figures) or all_pinned
    return cheapest(battle, prompt) if forced else None


def _unsuppressed(battle: Battle, among: Sequence[int]) -> list[int]:
    return [figure for figure in among if not battle.figures[figure].suppressed]


def _are(picked: Sequence[int], number: int, among: Sequence[int]) -> bool:
    return len(picked) == len(set(picked) & set(among)) == number
