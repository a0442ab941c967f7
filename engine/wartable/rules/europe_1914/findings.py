"""What the balance lab asks of a game of Europe 1914."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from wartable.core.events import Event, Kind
from wartable.core.findings import (
    DRAW,
    NO,
    YES,
    Analyst,
    Answer,
    Fielded,
    Loss,
    Question,
    UnitType,
    numbered,
)
from wartable.core.scene import Score
from wartable.core.wording import capitalised
from wartable.rules.europe_1914 import victory
from wartable.rules.europe_1914.position import ALLIES, AUSTRIA, ITALY, SEAT_SIDES, SIDES, USA
from wartable.rules.europe_1914.units import BASIC, Unit, shares
from wartable.rules.europe_1914.war import War, stack_of
from wartable.rules.europe_1914.words import unit_name
from wartable.rules.europe_1914.world import POWERS

_NEUTRAL = "Stayed out"
_ENTRIES = {ITALY: ("italy_joins", "italy_attacked"), USA: ("usa_enters", "mexico_attacks")}
_MOBILISED = "minor_attacked", "minor_joins", "minor_follows", "minor_follows_italy"
_NO_LOSS = "absorbed", "gift_taken", "went_home", "interned"
_CRISES = {
    "Russia left the war": "revolution",
    "Germany sent the telegram": "telegram",
    "Germany declared unrestricted warfare": "unrestricted",
    "The Arabs revolted": "revolt",
}


class WarAnalyst(Analyst[War]):
    round_name, round_fact, currency = "round", "n", "IPC"
    about_units = (
        "All that a side had or raised in a game is counted. A battle's losses are shared among "
        "the enemy's units by the hits that each kind scored. Mines, and convoys that are sunk "
        "without a fight, are credited to nobody."
    )
    about_first = "Austria-Hungary always has the first turn."
    silent = numbered("GW", 1, 2, 3, 5, 6, 49)

    @classmethod
    def measures(cls, game: War) -> dict[str, tuple[Score, ...]]:
        land = tuple(Score(game.setup.sides[s], victory.growth(game, s), s) for s in SIDES)
        return {"Land gained, in IPC": land, **super().measures(game)}

    @classmethod
    def questions(cls, sides: tuple[str, ...]) -> tuple[Question, ...]:
        joined = sides[0], _NEUTRAL, sides[1]
        return (
            Question(
                "entry",
                "When, and on which side, do Italy and the USA come in?",
                "The side that each joined.",
                joined,
                when="Came in",
            ),
            Question(
                "minor",
                "When, and on which side, does each minor come in?",
                "The side for which it mobilised, of itself or because it was attacked.",
                joined,
                when="Came in",
            ),
            Question(
                "winner",
                "Do Italy and the USA decide the war?",
                "The winner, by what Italy and the USA did. A side that is ahead may also be the "
                "one that draws them in.",
                (sides[0], DRAW, sides[1]),
            ),
            Question(
                "capital",
                "Whose capital falls?",
                "Games in which it was captured at least once.",
                (YES, NO),
                tuple(POWERS),
                when="First fell",
            ),
            Question(
                "crisis",
                "How often do the great events happen?",
                "Games in which each happened at least once.",
                (YES, NO),
                tuple(_CRISES),
                when="First",
            ),
        )

    def answers(self) -> Iterator[Answer]:
        war, winner = self.game, self.side_name(self.result.winner)
        for power, causes in _ENTRIES.items():
            side, name = war.position.sides[power], POWERS[power]
            when = next((when for when, _ in self.dated(*causes)), None)
            yield Answer("entry", name, self.side_name(side, _NEUTRAL), when)
            did = "stayed out" if side is None else f"joined the {self.side_name(side)}"
            yield Answer("winner", f"{name} {did}", winner)
        yield from self._minors()
        for power, capital in enumerate(war.world.capitals):
            falls = (when for when, e in self.dated("capital_falls") if capital in e.places)
            when = next(falls, None)
            has_fallen = when is not None or war.has_lost_capital(power)
            yield Answer("capital", POWERS[power], YES if has_fallen else NO, when)
        for row, cause in _CRISES.items():
            yield self.whether("crisis", row, cause)

    def _minors(self) -> Iterator[Answer]:
        war, entries = self.game, dict[int | str, tuple[int, int]]()
        for when, event in self.dated(*_MOBILISED):
            if event.facts and event.seat is not None:
                entries.setdefault(event.facts["minor"], (self._side(event.seat), when))
        for home in war.kit.minor_at:
            name = war.name(home)
            if entry := entries.get(name):
                yield Answer("minor", name, self.side_name(entry[0]), entry[1])
            elif war.position.owners[home] is None:
                yield Answer("minor", name, _NEUTRAL)
            # Otherwise it came in before the position from which these games were played.

    def implied(self) -> Iterator[str]:
        if any(event.seat == ITALY for _, event in self.dated("shift")):
            yield "GW-32"

    def first_seat(self) -> int:
        return AUSTRIA

    def ending(self) -> str:
        war, winner = self.game, self.result.winner
        if winner is None:
            return "The round limit, level in capitals and land"
        if victory.has_met_goal(war, winner):
            return "The capitals that a side needs were taken"
        by = "land gained" if len(set(self.result.scores)) == 1 else "capitals"
        return f"The round limit, decided by {by}"

    def forces(self) -> Iterator[Fielded]:
        """Those that are left, and those that have gone."""
        stacks = [share for host in self.game.position.forces for share in shares(host)]
        for event in self.events:
            if event.kind is Kind.REMOVED:
                stacks += _shares(event)
        for power, unit, count in stacks:
            yield Fielded(self._type(power, unit), count, count * self._price(unit))

    def losses(self) -> Iterator[Loss]:
        hits: list[Counter[UnitType]] = [Counter() for _ in SIDES]
        field = None
        for event in self.events:
            if event.kind is Kind.ATTACKED:
                if event.places[-1] != field:
                    hits, field = [Counter() for _ in SIDES], event.places[-1]
                self._note_hits(event, hits)
            elif event.kind is Kind.PHASE:
                field = None
            elif event.kind is Kind.REMOVED and event.cause not in _NO_LOSS:
                foe, by = 1 - self._side(_shares(event)[0][0]), Counter[UnitType]()
                if event.places[0] == field and event.cause != "mined":
                    by, hits[foe] = +hits[foe], Counter()
                for power, unit, count in _shares(event):
                    cost = count * self._price(unit)
                    yield Loss(self._type(power, unit), cost, event.places[:1] * count, by, event)

    def _note_hits(self, event: Event, hits: list[Counter[UnitType]]) -> None:
        """Each unit that fires has one die, in the order of the event's stacks."""
        throw = event.throws[-1]
        groups = (group for group in throw.groups for _ in range(group.count))
        dice = (group.succeeds(face) for group, face in zip(groups, throw.faces, strict=True))
        for power, unit, count in _shares(event):
            hits[self._side(power)][self._type(power, unit)] += sum(islice(dice, count))

    def _side(self, power: int) -> int:
        """Russia's stays its own after the armistice. A neutral Italy counts with the Allies."""
        sides = SEAT_SIDES[power], self.game.position.sides[power], ALLIES
        return next(side for side in sides if side is not None)

    def _type(self, power: int, unit: Unit) -> UnitType:
        is_neutral = power == ITALY and self.game.position.sides[power] is None
        army = "Neutral Italy" if is_neutral else self.side_name(self._side(power))
        return UnitType(army, capitalised(unit_name(BASIC[unit])))

    def _price(self, unit: Unit) -> int:
        return self.game.types[unit].cost


def _shares(event: Event) -> list[tuple[int, Unit, int]]:
    stacks = zip(map(stack_of, event.pieces), event.counts, strict=True)
    return [(power, unit, count) for (_, power, unit), count in stacks]


ANALYST = WarAnalyst
