"""Hits are spread evenly over the teams that they may go to."""

from collections import Counter
from collections.abc import Sequence

from wartable.core.state import Steps
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Allocate, Hit, SpreadHits
from wartable.rules.hold_the_line.position import Platoon
from wartable.rules.minis.bars import Bar, refuse_if


def usual_spread(battle: Battle, hits: Sequence[Hit]) -> tuple[int, ...]:
    """The first hits, which are the most dangerous, go to the teams that matter least."""

    def worth(team: int) -> tuple[bool, bool, int]:
        empty = bool(battle.profile(team).carries) and not battle.passengers(team)
        return not empty, not battle.teams[team].bogged, -team

    taken, teams = Counter[int](), []
    for hit in hits:
        teams.append(min(hit.valid, key=lambda team: (taken[team], worth(team))))
        taken[teams[-1]] += 1
    return evened(hits, teams)


def evened(hits: Sequence[Hit], teams: list[int]) -> tuple[int, ...]:
    while (uneven := _uneven(hits, teams)) is not None:
        teams[uneven[0]] = uneven[1]
    return tuple(teams)


def _uneven(hits: Sequence[Hit], teams: Sequence[int]) -> tuple[int, int] | None:
    """A hit that could go to a team with two fewer, and that team."""
    taken = Counter(teams)
    for index, (hit, team) in enumerate(zip(hits, teams, strict=True)):
        if (
            taken[team] > 1
            and taken[other := min(hit.valid, key=taken.__getitem__)] < taken[team] - 1
        ):
            return index, other
    return None


def spread_bar(hits: Sequence[Hit], teams: Sequence[int]) -> Bar | None:
    if len(teams) != len(hits) or any(
        t not in hit.valid for hit, t in zip(hits, teams, strict=True)
    ):
        return "Each hit goes to a team that its weapon could see and reach.", "HL-22"
    if _uneven(hits, teams):
        return "Hits are spread evenly: no team takes another while one has fewer.", "HL-22"
    return None


def check_spread(battle: Battle, prompt: SpreadHits, order: Allocate) -> None:
    refuse_if(spread_bar(prompt.hits, order.teams))


def only_answer(battle: Battle, prompt: SpreadHits) -> Allocate | None:
    """There is no choice with one team, or with like hits that go round evenly."""
    first = prompt.hits[0]
    even = len(set(prompt.hits)) == 1 and len(prompt.hits) % len(first.valid) == 0
    forced = even or all(len(hit.valid) == 1 for hit in prompt.hits)
    return Allocate(usual_spread(battle, prompt.hits)) if forced else None


def spread(platoon: Platoon, hits: Sequence[Hit]) -> Steps[tuple[int, ...]]:
    if not hits:
        return ()
    answer: Allocate = yield SpreadHits(platoon.seat, platoon.id, tuple(hits))
    return answer.teams
