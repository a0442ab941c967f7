"""The maps on which a scenario can be played: the user's own, the program's, and starters."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from wartable.content import mapfiles, ownmaps, places
from wartable.content.scenarios import ScenarioData
from wartable.core.errors import BadInput
from wartable.core.panels import Button, Card, Text, Widget, column, labelled
from wartable.core.setup import Setup
from wartable.lab.inspecting import NO_GAME, inspect_map, purpose_of, with_maps
from wartable.rules import map_rules_named, set_up
from wartable.ui.app import App
from wartable.ui.kit.widgets import Gap
from wartable.ui.mapping.desk import stamps_of
from wartable.ui.screens.map_preview import MapPreview
from wartable.ui.screens.page import Page
from wartable.ui.screens.saving import show_folder

_CARD, _LOOK_EVERY = 340, 1.0


class OwnMaps:
    """The new-game screen's choice of maps."""

    def __init__(self, scenario: ScenarioData) -> None:
        self.scenario = scenario
        """As it is without them."""
        self.paths: list[Path] = []

    @property
    def label(self) -> str:
        first, *more = [path.stem for path in self.paths] or ["Maps"]
        return first[:24] + f" and {len(more)} more" * bool(more)

    def taken(self, setup: Setup, paths: Sequence[Path]) -> tuple[ScenarioData, Setup]:
        """`setup` on these maps, read afresh, with its other options as they are."""
        known = self.scenario.options
        options = {
            key: value
            for key, value in setup.options.items()
            if known[key].parse(value) is not None
        }
        result = with_maps(self.scenario, set_up(self.scenario, options, setup.seed), paths)
        self.paths = list(paths)
        return result

    def reread(self, setup: Setup) -> Setup:
        """A map may have been saved again since it was chosen."""
        if not self.paths:
            return setup
        return structs.replace(setup, kit=self.taken(setup, self.paths)[1].kit)


class _Listing(NamedTuple):
    title: str
    about: str
    is_sound: bool = False


class MapChoice(Page):
    def __init__(
        self,
        app: App,
        scenario: ScenarioData,
        chosen: Sequence[Path],
        choose: Callable[[list[Path]], None],
    ) -> None:
        """`choose` raises BadInput if the maps cannot be played together."""
        super().__init__(app)
        self._scenario, self._chosen, self._choose = scenario, list(chosen), choose
        self._rules = map_rules_named(scenario.rules)
        self._shipped = mapfiles.maps_in(places.MAPS / scenario.rules)
        self._thread = ThreadPoolExecutor(1, "maps")
        self._stamps: dict[Path, object] = {}
        self._own: dict[Path, Future[_Listing | None]] = {}
        self._done, self._since_look = 0, 0.0
        self._look()

    def _look(self) -> None:
        stamps = stamps_of([*mapfiles.maps_in(places.maps_folder()), *self._chosen])
        fresh = (path for path, stamp in stamps.items() if self._stamps.get(path, 0) != stamp)
        self._own |= {path: self._thread.submit(self._listing, path) for path in fresh}
        if stamps != self._stamps:
            self._own, self._done = {path: self._own[path] for path in stamps}, -1
        self._stamps, self._since_look = dict(stamps), 0

    def _listing(self, path: Path) -> _Listing | None:
        """None for another game's map."""
        try:
            purpose = purpose_of(tiled := mapfiles.load_map(path), self._scenario)
            if purpose and purpose.scenario is not self._scenario:
                return None
            inspection = inspect_map(tiled, purpose)
        except BadInput as error:
            return _Listing(path.stem, error.cause)
        if purpose is None or not inspection.is_sound:
            return _Listing(inspection.title, inspection.flaws[0].cause if purpose else NO_GAME)
        return _Listing(inspection.title, self._rules.kinds[purpose.kind], is_sound=True)

    def update(self, seconds: float) -> bool:
        self._since_look += seconds
        if self._since_look > _LOOK_EVERY:
            self._look()
        if (done := sum(job.done() for job in self._own.values())) != self._done:
            self._done = done
            self.refresh()
        return False

    def leave(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def arrange(self) -> None:
        starters = [
            Button(
                f"New {words.partition(' ')[2]}", partial(self._name_new, path, words), icon="plus"
            )
            for kind, words in self._rules.kinds.items()
            if (path := ownmaps.starter(kind))
        ]
        own = [
            self._own_card(path, listing)
            for path, job in self._own.items()
            if job.done() and (listing := job.result())
        ]
        none = (
            "You have none yet. Begin a new one, or open one of those below and save it as yours."
        )
        body = column(
            Text("Your own", "heading"),
            self.cards(own, _CARD) if own else Text(none, "dim"),
            Gap(height=4),
            Text("The program's", "heading"),
            self.cards([self._shipped_card(path) for path in self._shipped], _CARD),
            gap=10,
        )
        where = Text(f"Your maps are in {places.maps_folder()}", "small", one_line=True)
        foot = labelled(
            where,
            Button("Show folder", partial(show_folder, places.maps_folder())),
            Button("Done", self.app.pop, "Enter", True),
        )
        self.show_page(self.heading(f"Maps for {self._scenario.title}", *starters), body, foot)

    def _own_card(self, path: Path, listing: _Listing) -> Widget:
        is_chosen, buttons = path in self._chosen, [Button("Open", partial(self._open, path))]
        if is_chosen or listing.is_sound:
            label, icon = ("In use", "check") if is_chosen else ("Use", "")
            buttons.append(Button(label, partial(self._toggle, path), icon=icon))
        about = Text(f"{path.name}: {listing.about}", "small" if listing.is_sound else "warning")
        heading = labelled(Text(listing.title, "strong", one_line=True), *buttons)
        return Card(column(heading, about), selected=is_chosen)

    def _shipped_card(self, path: Path) -> Widget:
        name = Text(path.stem.replace("_", " ").capitalize(), "strong", one_line=True)
        return Card(labelled(name, Button("Open", partial(self._open, path))))

    def _toggle(self, path: Path) -> None:
        others = [each for each in self._chosen if each != path]
        chosen = others if path in self._chosen else [*others, path][-self._rules.most :]
        self._choose(chosen)
        self._chosen = chosen

    def _open(self, path: Path) -> None:
        self.app.push(MapPreview(self.app, path, self._scenario, self._use))

    def _use(self, path: Path) -> None:
        """From the preview, back to the game's set-up."""
        if path not in self._chosen:
            self._toggle(path)
        self.app.pop()
        self.app.pop()

    def _name_new(self, starter: Path, words: str) -> None:
        def begin(title: str) -> None:
            tiled = mapfiles.load_map(starter)
            self._open(ownmaps.keep_as_own(tiled, tiled, title))

        noun, about = words.partition(" ")[2], "It begins as a plain one that can be played."
        self.ask_for_name(f"New {noun}", about, f"My {noun}", begin)
