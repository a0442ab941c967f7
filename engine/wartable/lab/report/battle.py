"""Fills in the report of one game."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wartable.content.scenarios import ScenarioData, find_scenario, shipped_ids
from wartable.core.findings import UnitType
from wartable.core.panels import Colour, Table
from wartable.core.recorder import verdict
from wartable.core.setup import HUMAN, Setup
from wartable.core.wording import listed
from wartable.lab import luck
from wartable.lab.report import figures
from wartable.lab.report.chronicle import Chapter, Chronicle
from wartable.lab.report.figures import Plate
from wartable.lab.report.markings import Markings, markings
from wartable.lab.report.story import Passage, Story
from wartable.lab.report.templates import fill
from wartable.lab.study import options_in_words
from wartable.rules import papers_named

_MOST_DEADLY = 5


class Inks(NamedTuple):
    """The colours of the pieces on the board."""

    sides: Sequence[Colour]
    seats: Sequence[Colour]


class Figure(NamedTuple):
    name: str
    """That of a part of a long table."""
    plate: Plate
    marks: Markings


class Turn(NamedTuple):
    title: str
    figures: list[Figure]
    passages: list[Passage]
    chapter: Chapter
    lost: Mapping[int, float]
    """Their worth, by side."""


class Casualties(NamedTuple):
    """One side's, by type."""

    numbers: Counter[str]
    costs: defaultdict[str, float]


def shipped_scenario(setup: Setup) -> ScenarioData:
    """A save's own, or else the one of which it is a variant."""
    return find_scenario(setup.scenario if setup.scenario in shipped_ids() else setup.rules)


def player_names(setup: Setup, names: Sequence[str]) -> list[str]:
    """Each with its seat's, if they differ."""
    pairs = zip(names, setup.seats, strict=True)
    return [name if name == seat.name else f"{name} ({seat.name})" for name, seat in pairs]


def battle_page(
    chronicle: Chronicle, plates: Sequence[Mapping[str, Plate]], inks: Inks, light: Inks
) -> str:
    """Each chapter has a plate for each part of its board. `light` inks show on a dark page."""
    history, setup, story = chronicle.history, chronicle.setup, Story(chronicle)
    scenario, summary = shipped_scenario(setup), chronicle.game.summary()
    turns = [
        _turn(chronicle, story, chapter, own)
        for chapter, own in zip(chronicle.chapters, plates, strict=True)
    ]
    is_usual = setup.scenario == scenario.id
    names = player_names(setup, history.names)
    return fill(
        "battle.html",
        chronicle=chronicle,
        setup=setup,
        scenario=scenario,
        changed=options_in_words(scenario, setup.options) if is_usual else {},
        verdict=chronicle.result and verdict(setup, chronicle.result),
        summary=summary.rows if isinstance(summary, Table) else (),
        names=names,
        teams=_teams(chronicle, names),
        rosters=list(papers_named(setup.rules)(chronicle.chapters[0].state).rosters()),
        turns=turns,
        charts=figures.charts_of(_scores(chronicle), light.sides),
        casualties=_casualties(chronicle),
        deadliest=_deadliest(chronicle),
        luck=luck.luck_of(history, chronicle.viewer),
        feats=luck.feats(history, chronicle.viewer),
        listed=listed,
        inks=inks,
        light=light,
    )


def _turn(
    chronicle: Chronicle, story: Story, chapter: Chapter, plates: Mapping[str, Plate]
) -> Turn:
    title = f"{chronicle.analyst.round_name.capitalize()} {chapter.number}"
    lost: dict[int, float] = defaultdict(float)
    for toll in chronicle.tolls(*chapter.events):
        lost[toll.side] += toll.loss.cost
    shown = [
        Figure(name, plate, markings(chronicle, chapter, plate.box))
        for name, plate in plates.items()
    ]
    passages = story.passages(chapter)
    return Turn("The start" if chapter.number is None else title, shown, passages, chapter, lost)


def _teams(chronicle: Chronicle, names: Sequence[str]) -> dict[int | None, list[str]]:
    teams: dict[int | None, list[str]] = {side: [] for side in range(len(chronicle.setup.sides))}
    for seat, player in enumerate(chronicle.history.players):
        side = chronicle.game.side_of(seat)
        side = chronicle.setup.seats[seat].side if side is None else side
        is_the_side = (
            side is not None and chronicle.setup.seats[seat].name == chronicle.setup.sides[side]
        )
        name = chronicle.history.names[seat] if is_the_side else names[seat]
        if player != HUMAN:
            name = "the computer" if is_the_side else f"{name}*"
        elif is_the_side and name == chronicle.setup.seats[seat].name:
            name = "a person"
        teams.setdefault(side, []).append(name)
    return teams


def _scores(chronicle: Chronicle) -> dict[tuple[str, str, int | None], dict[int, float]]:
    lines: dict[tuple[str, str, int | None], dict[int, float]] = defaultdict(dict)
    first = next((each.number for each in chronicle.chapters if each.number), 1)
    for chapter in chronicle.chapters:
        for title, scores in chronicle.measures(chapter).items():
            for score in scores:
                lines[title, score.label, score.side][chapter.number or first - 1] = score.value
    return lines


def _casualties(chronicle: Chronicle) -> list[Casualties]:
    sides = [Casualties(Counter(), defaultdict(float)) for _ in chronicle.setup.sides]
    for chapter in chronicle.chapters:
        for side, number, loss in chronicle.tolls(*chapter.events):
            sides[side].numbers[loss.type.name] += number
            sides[side].costs[loss.type.name] += loss.cost
    return sides


def _deadliest(chronicle: Chronicle) -> list[tuple[UnitType, float]]:
    destroyed: dict[UnitType, float] = defaultdict(float)
    for chapter in chronicle.chapters:
        for _, _, loss in chronicle.tolls(*chapter.events):
            for kind, weight in loss.by.items():
                destroyed[kind] += loss.cost * weight / sum(loss.by.values())
    return sorted(destroyed.items(), key=lambda item: -item[1])[:_MOST_DEADLY]
