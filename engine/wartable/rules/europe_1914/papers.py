"""Europe 1914's part in battle reports and handouts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from types import MappingProxyType

from wartable.core.dice import Throw
from wartable.core.events import Event
from wartable.core.papers import Line, Listing, Papers, Roster, causes
from wartable.core.wording import capitalised
from wartable.rules.europe_1914 import income
from wartable.rules.europe_1914.units import BASIC, BASICS, Basic
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import army_words, named, unit_name
from wartable.rules.europe_1914.world import POWERS

_MOST_ROUNDS = 15
"""The rows of one sheet."""


class WarPapers(Papers[War]):
    told = causes(
        "minor_attacked minor_joins minor_follows minor_follows_italy capital_moved italy_joins "
        "italy_attacked usa_enters armistice_refused last_round"
    )
    explained = causes("capital_falls mexico_attacks telegram revolution ended")
    gathered = MappingProxyType(
        {
            "captured": "{who} takes {places}",
            "liberated": "{who} frees {places}",
            "unrestricted": "{who} declares unrestricted submarine warfare",
        }
    )
    battles = causes("battle raid")

    @classmethod
    def unwelcome(cls, event: Event) -> Sequence[Throw]:
        return event.throws if event.cause == "mines" else ()

    def subject(self, seat: int) -> str:
        return capitalised(named(seat))

    def rosters(self) -> Iterator[Roster]:
        war = self.game
        for power, books in enumerate(war.position.books):
            armies = {
                war.name(space): host[power]
                for space, host in enumerate(war.position.forces)
                if power in host
            }
            units = Counter[Basic]()
            for army in armies.values():
                for unit, number in army.items():
                    units[BASIC[unit]] += number
            lines = [
                Line(capitalised(unit_name(unit)), units[unit], units[unit] * war.types[unit].cost)
                for unit in BASICS
                if units[unit]
            ]
            about = (
                f"Capital {war.name(books.capital)}, treasury {books.treasury}, income "
                f"{income.income(war, power)}, rail capacity {books.rail}, transport capacity "
                f"{books.transport}."
            )
            rows = [(name, army_words(army)) for name, army in sorted(armies.items())]
            places = [Listing("Where they stand", ("Place", "Units"), rows)] if rows else []
            yield Roster((power,), about, lines, places)

    def score_sheet(self) -> Iterator[Listing]:
        rounds = min(_MOST_ROUNDS, self.game.options.rounds or _MOST_ROUNDS)
        tracks = "Italy: Central", "Italy: Allies", "US track"
        position = self.game.position
        now = ("Now", *(books.treasury for books in position.books), *position.tracks)
        yield Listing(
            "Treasuries and tracks, at the end of each round",
            ("Round", *POWERS, *tracks),
            [now, *((number,) for number in range(position.round, position.round + rounds))],
        )
        yield Listing(
            "At the end of the game",
            ("", *self.game.setup.sides),
            [("Enemy capitals held",), ("Land gained, in IPC",)],
            "At the round limit capitals decide, and then land.",
        )


PAPERS = WarPapers
