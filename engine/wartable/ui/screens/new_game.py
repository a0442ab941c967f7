"""Setting up a game: who plays, the scenario's options, and the two ways to start."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame

from wartable.bots.players import BOT, by_seat
from wartable.content.covers import cover_of
from wartable.content.forces import own_files, takes_forces
from wartable.content.house_rules import rulebook_for
from wartable.content.options import changed
from wartable.content.scenarios import ScenarioData, read_scenario
from wartable.content.showcases import read_showcase, showcase_path
from wartable.core.dice import fresh_seed
from wartable.core.errors import BadInput
from wartable.core.panels import (
    Button,
    Card,
    Choice,
    Colour,
    Divider,
    Grid,
    Icon,
    Row,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.core.setup import HUMAN, OptionValue, Seat
from wartable.lab import variants
from wartable.rules import rules_named, set_up, with_forces, with_options
from wartable.ui import exporting, liveries
from wartable.ui.app import App
from wartable.ui.kit.widgets import Entry, Picture
from wartable.ui.presenting import demo
from wartable.ui.screens.drills import Drills
from wartable.ui.screens.forces import Forces
from wartable.ui.screens.lab import Lab
from wartable.ui.screens.map_choice import MapChoice, OwnMaps
from wartable.ui.screens.options import option_row
from wartable.ui.screens.page import Page
from wartable.ui.screens.rulebook import Rulebook
from wartable.ui.screens.seating import player_choice, same_seats, seat_name
from wartable.ui.screens.sitters import SitterDialog, remember, seated
from wartable.ui.screens.workshop import Workshop
from wartable.ui.settings import Person
from wartable.ui.table import opening

_COLUMN, _GAP = 440, 18
_COMPANY = {"Against bots": (HUMAN, BOT), "With friends": (HUMAN,), "Watch bots": (BOT,)}


def _company_of(players: Sequence[str]) -> str:
    against_bots, with_friends, watching = _COMPANY
    if HUMAN not in players:
        return watching
    return with_friends if set(players) == {HUMAN} else against_bots


class NewGame(Page):
    def __init__(self, app: App, scenario: ScenarioData) -> None:
        super().__init__(app)
        scenario, self._unfit = with_forces(scenario)
        self._scenario, self._fault = scenario, ""
        self._setup = set_up(scenario, {}, fresh_seed())
        self._maps = OwnMaps(scenario)
        self._company = next(iter(_COMPANY))
        self._players = by_seat(self._setup, _COMPANY[self._company])
        self._chosen: dict[int, Person] = {}
        self._people: list[Person] = []
        app.thinker()  # The bots' process starts while the players choose.

    def arrange(self) -> None:
        scenario, setup = self._scenario, self._setup
        state = rules_named(setup.rules).start(setup)
        self._people = seated(state, self._players, self.app.settings.people, self._chosen)
        head = self.heading(
            scenario.title,
            Button("Tutorial and drills", self._learn, icon="bulb"),
            Button("Balance lab", None if self._fault else self._study, icon="scales"),
            Button("Rulebook", partial(self._read, ""), icon="book"),
        )
        layout, columns = self.app.layout, 2 if self.room >= 2 * _COLUMN + _GAP else 1
        room = layout.px((self.room + _GAP) / columns - _GAP - 34)
        options = [
            option_row(layout, room, option, setup.options[key], partial(self._set, key))
            for key, option in scenario.options.items()
            if option.quick_start is None and (option.forces is None or len(option.choices) > 1)
        ]
        body = Grid(
            (
                column(
                    Text("Who plays", "heading"), Card(self._seats(state.colours())), self._about()
                ),
                column(
                    Text("Your own", "heading"),
                    self._own_things(),
                    Text("Options", "heading"),
                    Card(column(*options, gap=6)),
                ),
            ),
            least=_COLUMN,
            gap=_GAP,
        )
        warnings = self._fault or " ".join(state.warnings())
        hint = "Quick start sets everything up for you. In the full set-up the players do it."
        if all(option.full_setup is None for option in scenario.options.values()):
            hint = "This scenario's set-up is fixed, so either button begins the first turn."
        foot = labelled(
            Text(warnings, "warning") if warnings else Text(hint, "dim"),
            Button("Full set-up", None if self._fault else partial(self._start, full=True)),
            Button(
                "Quick start",
                None if self._fault else partial(self._start, full=False),
                "Enter",
                primary=True,
            ),
        )
        self.show_page(head, body, foot)

    def _about(self) -> Widget:
        scenario = self._scenario
        picture = Picture(str(cover_of(scenario)), 2.4)
        credit = Text(scenario.credit, "small")
        brief = partial(demo.brief, self.app, self._setup, scenario.folder)
        watch = self._watch if showcase_path(scenario).is_file() else None
        handout = partial(exporting.save_handout, self, self._setup, scenario)
        extras = (
            Button("Briefing", brief, icon="flag", tip="The scenario in a few slides"),
            Button("Showcase", watch, icon="play", tip="A ten-minute game, with notes"),
            Button("Handout", handout, tip="A map, rosters and rules to print"),
        )
        return Card(column(Row(extras, wrap=True), Text(scenario.summary), credit, picture))

    def _seats(self, colours: Sequence[Colour]) -> Widget:
        setup, names = self._setup, list(_COMPANY)
        company = Choice(
            tuple(names),
            tuple(partial(self._seat_all, name) for name in names),
            names.index(_company_of(self._players)),
        )
        rows = [
            self._seat(self._sitter(number, seat.side, ""), [number])
            for number, seat in enumerate(setup.seats)
        ]
        if colours:
            rows = self._seats_by_side(colours)
        note = Text(
            "Easy makes mistakes, and Hard looks ahead. Random makes any legal move. "
            "Click a seat for its player's name, colour and real dice.",
            "small",
        )
        return column(company, Divider(), *rows, note, gap=5 if colours else 8)

    def _seats_by_side(self, colours: Sequence[Colour]) -> list[Widget]:
        """For seats with colours of their own. A side's heading sets all of its seats."""
        seats, rows = self._setup.seats, list[Widget]()
        for side, title in (*enumerate(self._setup.sides), (None, "On neither side")):
            if members := [number for number, seat in enumerate(seats) if seat.side == side]:
                heading = Text(title, "heading")
                rows.append(self._seat(heading, members) if len(members) > 1 else heading)
                rows += [
                    Entry(
                        self._seat(self._sitter(n, None, colours[n]), [n]),
                        colour=self._people[n].colour or colours[n],
                    )
                    for n in members
                ]
        return rows

    def _sitter(self, seat: int, side: int | None, colour: Colour) -> Widget:
        person = self._people[seat]
        name = seat_name(self._setup, seat, side, person.name)
        label = Text(name, "strong", side, one_line=True, colour=person.colour or colour)
        sign = Icon("die" if person.own_dice else "pencil", 13, style="dim")
        return Card(Row((sign, label), grow=(1,), gap=6), partial(self._ask_who, seat), padding=0)

    def _ask_who(self, seat: int) -> None:
        setup, chosen = self._setup, [person.colour for person in self._people]
        usual = liveries.usual_colours(rules_named(setup.rules).start(setup))
        is_free = partial(liveries.is_free, seat=seat, usual=usual, chosen=chosen)
        sit = partial(self._chosen.__setitem__, seat)
        self.open_dialog(
            SitterDialog(self, setup.seats[seat].name, self._people[seat], sit, is_free)
        )

    def _seat(self, label: Widget, seats: list[int]) -> Widget:
        def choose(player: str) -> None:
            for seat in seats:
                self._players[seat] = player

        players = {self._players[seat] for seat in seats}
        return labelled(label, player_choice(players.pop() if len(players) == 1 else "", choose))

    def _set(self, key: str, value: OptionValue) -> None:
        seats = self._setup.seats
        options = changed(self._scenario.options, self._setup.options, key, value)
        self._setup = with_options(self._setup, options)
        self._reseat(seats)

    def _read_again(self) -> None:
        """Its files, or the user's forces, may have changed. Choices that still fit are kept."""
        known, seats = self._maps.scenario.options, self._setup.seats
        chosen = {k: v for k, v in self._setup.options.items() if v != known[k].default}
        try:
            scenario, self._unfit = with_forces(read_scenario(self._scenario.path))
            setup = set_up(scenario, {}, self._setup.seed)
            for key, value in chosen.items():
                if (option := scenario.options.get(key)) and option.parse(value) is not None:
                    setup = with_options(
                        setup, changed(scenario.options, setup.options, key, value)
                    )
            self._maps.scenario = scenario
            self._scenario, self._setup = self._maps.taken(setup, self._maps.paths)
            self._fault = ""
        except BadInput as error:
            self._fault = str(error)
        self._reseat(seats)

    def on_other(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED and self._scenario.base:
            self.activate(self._read_again)

    def open_forces(self) -> Forces:
        self.app.push(
            forces := Forces(self.app, self._maps.scenario, self._setup.options, self._read_again)
        )
        return forces

    def _own_things(self) -> Widget:
        scenario = self._scenario
        maps = self._maps.label if self._maps.paths else "Maps"
        forces = Button("Forces", self.open_forces, icon="flag")
        rules = Button("House rules", self._amend, icon="pencil")
        vary = Button("Make a variant", self._name_variant, icon="branch")
        buttons = (
            Button(maps, self._choose_maps, icon="layers"),
            *[forces] * takes_forces(scenario),
            *[rules] * bool(scenario.base),
            vary,
        )
        # A fault in the variant's own tables is no fault of a force, and is told at the foot.
        blamed = {Path(error.file or "") for error in self._unfit.values()}
        unfit = ", ".join(file.name for file in own_files(scenario).values() if file in blamed)
        note = Text(f"Not legal, so not offered: {unfit}. Forces says why.", "warning")
        return Card(column(Row(buttons, wrap=True), note if unfit else None))

    def _amend(self) -> None:
        self.app.push(Workshop(self.app, self._maps.scenario, self._read_again))

    def _name_variant(self) -> None:
        def make(name: str) -> None:
            known = self._maps.scenario
            variant = variants.made_from(name, known, self._setup.options, self._maps.paths)
            self.app.go_home(then=(screen := NewGame(self.app, variant)))
            screen._amend()

        about = "It begins with the options and maps chosen here, and goes on your home screen."
        self.ask_for_name("Make a variant", about, f"My {self._scenario.title}", make)

    def use_maps(self, paths: Sequence[Path]) -> None:
        self._scenario, self._setup = self._maps.taken(self._setup, paths)

    def _choose_maps(self) -> None:
        self.app.push(MapChoice(self.app, self._maps.scenario, self._maps.paths, self.use_maps))

    def _seat_all(self, company: str) -> None:
        self._company, self._players = company, by_seat(self._setup, _COMPANY[company])

    def _reseat(self, before: Sequence[Seat]) -> None:
        """A side may have gained or lost seats. Those that it keeps keep their players."""
        kept, players, chosen = same_seats(before, self._setup.seats), self._players, self._chosen
        self._seat_all(self._company)
        for seat, old in kept.items():
            self._players[seat] = players[old]
        self._chosen = {seat: chosen[old] for seat, old in kept.items() if old in chosen}

    def _watch(self) -> None:
        demo.replay(self.app, read_showcase(self._scenario, rules_named), unattended=False)

    def _learn(self) -> None:
        self.app.push(Drills(self.app, self._scenario))

    def _study(self) -> None:
        self.app.push(Lab.of_scenario(self.app, self._scenario, self._setup))

    def _read(self, clause: str) -> None:
        self.app.push(Rulebook(self.app, rulebook_for(self._scenario), clause))

    def _start(self, full: bool) -> None:
        self._setup = self._maps.reread(self._setup)
        options = dict(self._setup.options)
        for key, option in self._scenario.options.items():
            if (value := option.full_setup if full else option.quick_start) is not None:
                options[key] = value
        opening.start(self.app, with_options(self._setup, options), self._players, self._people)
        remember(self.app, self._people)
