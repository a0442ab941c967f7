"""What the balance lab asks of a game of Mortalis."""

from collections.abc import Iterator

from wartable.core.events import Event
from wartable.core.findings import (
    DRAW,
    NO,
    YES,
    Answer,
    Fielded,
    Loss,
    Question,
    UnitType,
    fact,
    numbered,
)
from wartable.rules.minis.findings import CREDIT, MeasuredAnalyst
from wartable.rules.mortalis import countdown, layout
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import SEATS

_WON, _LOST = "Won", "Lost"
_OUTCOMES = _WON, DRAW, _LOST
_PLACES = "First", "Second", "Third", "Fourth"
_HILLS = tuple(f"The {name} hill" for name in layout.ARM_NAMES)
_NOBODY = "Nobody"
_NO_LOSS = "embarked", "left_airspace", "withdrawn"


class MortalisAnalyst(MeasuredAnalyst[Battle]):
    about_units = (
        f"A unit's price is divided evenly among its models. {CREDIT} A character's blows count "
        "for the unit that he has joined. Holding the objective earns nothing here."
    )
    about_first = "The army that began turn 1, after any try to seize the initiative."
    silent = numbered("MO", 2, 18, 19, 23)
    struck_down = "killed", "wrecked", "no_way_out"
    routed = "swept", "run_down", "ran_off", "trapped"

    @classmethod
    def questions(cls, sides: tuple[str, ...]) -> tuple[Question, ...]:
        alike = "Those of one game are alike, so their intervals are a little too narrow."
        return (
            Question(
                "army",
                "How does each army fare?",
                "A draw is a share of the lead.",
                _OUTCOMES,
                cells="count",
            ),
            Question(
                "place",
                "Does the order of play matter?",
                "By place in each turn.",
                _OUTCOMES,
                _PLACES,
            ),
            Question("hill", "Does the hill matter?", "By starting square.", _OUTCOMES, _HILLS),
            Question(
                "objective",
                "Who holds the objective?",
                f"At each adjustment of the countdown. {alike}",
                (*sides, _NOBODY),
                cells="count",
            ),
            Question(
                "cost",
                "What drains the countdown?",
                f"How often each event cost an army points, at an adjustment. {alike}",
                (YES, NO),
                cells="count",
            ),
            Question(
                "zero",
                "Who is shut out of the Killing Ground?",
                "Games in which the army's countdown reached zero.",
                (YES, NO),
                sides,
                when="Reached zero",
            ),
        )

    def answers(self) -> Iterator[Answer]:
        battle, result = self.game, self.result
        zeros = {e.seat: when for when, e in self.dated("counted_down") if not fact(e, "points")}
        for seat, army in zip(SEATS, battle.armies, strict=True):
            leads = result.winner is None and army.points == max(result.scores)
            outcome = _WON if result.winner == seat else DRAW if leads else _LOST
            place = (battle.arm(seat) - battle.arm(battle.position.first)) % len(SEATS)
            yield Answer("army", self._faction(seat), outcome)
            yield Answer("place", _PLACES[place], outcome)
            yield Answer("hill", _HILLS[battle.arm(seat)], outcome)
            yield Answer("zero", self.side_name(seat), NO if army.points else YES, zeros.get(seat))
        for when, event in self.dated("held", "unheld"):
            yield Answer("objective", f"Turn {when}", self.side_name(event.seat, _NOBODY))
        priced = [
            cause for key, cause in countdown.CAUSES.items() if countdown.cost_of(battle, key)
        ]
        for _, event in self.dated("counted_down", "kept_points"):
            why = str((event.facts or {}).get("why", ""))
            for cause in priced:
                yield Answer("cost", cause.title, YES if cause.words in why else NO)

    def first_seat(self) -> int:
        return self.game.position.first

    def ending(self) -> str:
        is_won = self.result.winner is not None
        if self.result.clause == "MO-17":
            return "One army had points left" if is_won else "The last armies reached zero together"
        return "Time ran out, with one army ahead" if is_won else "Time ran out, with a shared lead"

    def forces(self) -> Iterator[Fielded]:
        for unit in self.game.units:
            yield Fielded(self.type_of(unit.id), 1, self.game.type_of(unit).cost)

    def type_of(self, piece: int) -> UnitType:
        unit = self.game.units[piece]
        return UnitType(self._faction(unit.seat), self.game.type_of(unit).name)

    def fallen(self, event: Event) -> Iterator[Loss]:
        if event.cause in _NO_LOSS:
            return
        battle = self.game
        # A character who has joined the unit is his own loss. Passengers have no place.
        fallen = [(battle.models[t.model].home, [t.path[-1]]) for t in event.tracks]
        fallen += [(event.pieces[0], [])] * (fact(event, "lost") - len(fallen))
        for home, spots in fallen:
            unit = battle.units[home]
            yield Loss(self.type_of(home), battle.type_of(unit).cost / len(unit.own), spots, {})

    def _faction(self, seat: int) -> str:
        roster = self.game.armies[seat].roster
        return self.game.kit.catalogue.factions[roster.faction].name if roster else _NOBODY


ANALYST = MortalisAnalyst
