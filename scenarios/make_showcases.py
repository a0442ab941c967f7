"""Remakes the showcase games: python scenarios/make_showcases.py [SCENARIO...]

Bots play the games that a scenario's showcase.toml asks for. The one that teaches most of its
lessons gets a note for each, made from the event that shows it. The replay is timed in the
window, and if it is too long, stretches far from any note are cut.
"""

import lzma
import os
import sys
import tempfile
from collections.abc import Iterator
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct, structs

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "engine"))

from wartable.bots.players import BOT
from wartable.content.briefings import Drawing
from wartable.content.scenarios import ScenarioData, find_scenario, shipped_ids
from wartable.content.showcases import read_showcase, showcase_path
from wartable.content.textfiles import read_toml
from wartable.core.events import Event
from wartable.core.history import History
from wartable.core.journal import Cut, Note, Play
from wartable.core.recorder import Recorder
from wartable.core.resume import state_after
from wartable.core.scene import Scene
from wartable.core.state import PUBLIC
from wartable.lab.briefings import figures_of, filled
from wartable.lab.games import play_on
from wartable.lab.landmarks import Landmarks, Spot, around, points_of
from wartable.lab.survey import point_of
from wartable.rules import rules_named, set_up
from wartable.ui.app import App
from wartable.ui.pace import time_to_tell
from wartable.ui.presenting.demo import replay
from wartable.ui.screens.home import Home

SECONDS, LEEWAY = 600, 30
SHORTEST_CUT, FOR_A_CUT = 20, 6
"""Seconds that a cut must save, and those that the note about it takes."""
FRAME = 1 / 60


class Lesson(Drawing, frozen=True, kw_only=True):
    """Its drawing may also name `from` and `here`, where the event began and ended, and `it`,
    where its first piece stands afterwards. Its words may have the event's `{text}`, `{detail}`
    and `{facts.NAME}`."""

    cause: str = ""
    say: str
    facts: dict[str, int | str] = msgspec.field(default_factory=dict)
    """Those that the event must have."""
    some: tuple[str, ...] = ()
    """Facts that must not be 0."""
    after: float = 0
    """The share of the game that must have gone by."""


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    games: int
    opening: Lesson
    lessons: tuple[Lesson, ...]
    """Where two fall on one order, the earlier in this list has it."""
    options: dict[str, str] = {}


class Taught(NamedTuple):
    lesson: Lesson
    event: Event | None


def played(scenario: ScenarioData, recipe: Recipe, seed: int) -> History:
    setup = set_up(scenario, recipe.options, seed)
    recorder = Recorder.start(rules_named(setup.rules), setup, [BOT] * len(setup.seats))
    while not recorder.referee.result:
        play_on(recorder)
    return recorder.history


def taught_by(history: History, recipe: Recipe) -> dict[int, Taught]:
    """By play. The last has none, since the result covers it."""
    taught = {0: Taught(recipe.opening, None)}
    for lesson in recipe.lessons:
        plays = history.path[round(lesson.after * len(history.path)) : -1]
        found = (
            (play.id, Taught(lesson, event))
            for play in plays
            for event in play.events
            if play.id not in taught and shows(event, lesson)
        )
        taught.update(filter(None, [next(found, None)]))
    return taught


def shows(event: Event, lesson: Lesson) -> bool:
    facts = event.facts or {}
    fits = lesson.facts.items() <= facts.items() and all(map(facts.get, lesson.some))
    return event.cause == lesson.cause and fits and event.visible_to(PUBLIC)


def merit(history: History, recipe: Recipe) -> tuple[int, float]:
    """Of two games that teach as much, the better needs less cutting."""
    events = (event for play in history.path for event in play.events)
    length = sum(max(0.6, time_to_tell(event)) for event in events)
    return len(taught_by(history, recipe)), -abs(length - 0.8 * SECONDS)


def notes_on(history: History, play: Play, taught: Taught) -> Iterator[Note]:
    lesson, event, setup = *taught, history.header.setup
    scene = state_after(rules_named(setup.rules), history, play).view(PUBLIC).scene()
    figures, landmarks = (
        figures_of(setup),
        Landmarks(scene, spots_of(event, scene) if event else {}),
    )
    if event:
        text, detail = (words.removesuffix(".") for words in (event.text, event.detail))
        figures |= {"text": text, "detail": detail, "facts": event.facts}
    labels = {name: filled(words, figures) for name, words in lesson.labels.items()}
    left, top, right, bottom = view = landmarks.view(lesson) or (0, 0, 0, 0)
    corners = ((round(left, 2), round(top, 2)), (round(right, 2), round(bottom, 2)))
    yield Note(play.id, "bookmark", filled(lesson.say, figures), corners if any(view) else ())
    yield from landmarks.marks(structs.replace(lesson, labels=labels), play.id)


def spots_of(event: Event, scene: Scene) -> dict[str, Spot]:
    board = scene.board
    places = [point_of(board, place) for place in event.places if place >= 0]
    own = (piece for piece in scene.pieces if piece.id in event.pieces[:1])
    points = {
        "from": places[:1] or [track.path[0] for track in event.tracks],
        "here": places[-1:] or [track.path[-1] for track in event.tracks],
        "it": [point for piece in own for point in points_of(board, piece)],
    }
    return {name: around(board, each) for name, each in points.items() if each}


def timed(app: App, scenario: ScenarioData) -> dict[int, float]:
    """The seconds of the presenter's view for each play that shows, with its notes."""
    replay(app, read_showcase(scenario, rules_named), unattended=False)
    table, seconds = app.table, dict[int, float]()
    assert table
    while not table.dialogs:
        table.update(FRAME)
        shown = table.playback.shown.id
        seconds[shown] = seconds.get(shown, 0) + FRAME
    return seconds


def cuts_for(history: History, noted: list[int], seconds: dict[int, float]) -> list[Cut]:
    """Each note, and the end, keeps the longest run-up that there is time for."""
    clock = list(accumulate(seconds.get(play.id, 0) for play in history.path))
    cuts: list[Cut] = []
    for run_up in range(round(clock[-1]), 0, -1):
        cuts = []
        for start, end in pairwise([*noted, history.head.id]):
            early = (n for n in range(end - 1, start, -1) if clock[end - 1] - clock[n] >= run_up)
            to = next((n for n in early if not history.plays[n].unfinished), start)
            cuts += [Cut(start, to)] * (clock[to] - clock[start] >= SHORTEST_CUT)
        if clock[-1] - sum(clock[c.to] - clock[c.at] - FOR_A_CUT for c in cuts) <= SECONDS:
            break
    return cuts if clock[-1] > SECONDS + LEEWAY else []


def note_for(cut: Cut, history: History) -> Note:
    was, now = history.plays[cut.at].status, history.plays[cut.to].status
    return Note(cut.to, "bookmark", "We skip a little." if was == now else f"We skip ahead. {now}.")


def write(scenario: ScenarioData, history: History, lines: list[Note | Cut]) -> None:
    content = msgspec.json.Encoder().encode_lines([history.header, *history.plays, *lines])
    showcase_path(scenario).write_bytes(lzma.compress(content, preset=6 | lzma.PRESET_EXTREME))


def make(app: App, scenario: ScenarioData) -> None:
    recipe = read_toml(scenario.folder / "showcase.toml", Recipe)
    games = (played(scenario, recipe, seed) for seed in range(recipe.games))
    history = max(games, key=lambda game: merit(game, recipe))
    taught = dict(sorted(taught_by(history, recipe).items()))
    notes = [n for at, each in taught.items() for n in notes_on(history, history.plays[at], each)]
    write(scenario, history, [*notes])
    seconds = timed(app, scenario)
    if cuts := cuts_for(history, list(taught), seconds):
        write(scenario, history, [*notes, *cuts, *(note_for(cut, history) for cut in cuts)])
        seconds = timed(app, scenario)
    given = [each.lesson for each in taught.values()]
    missed = [lesson.cause for lesson in recipe.lessons if lesson not in given]
    print(
        f"{scenario.id}: seed {history.header.setup.seed}, {len(taught)} notes, {len(cuts)} cuts, "
        f"{sum(seconds.values()) / 60:.1f} minutes, "
        f"{showcase_path(scenario).stat().st_size / 1000:.0f} kB; not shown: {missed or 'nothing'}"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WARTABLE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        app = App(Home, (1280, 720))
        app.presents = True
        try:
            for name in sys.argv[1:] or shipped_ids():
                make(app, find_scenario(name))
        finally:
            app.close()


if __name__ == "__main__":
    main()
