"""What the balance lab asks of a game of Battlefield."""

from collections import Counter
from collections.abc import Iterator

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
    fact,
    numbered,
)
from wartable.rules.battlefield import victory
from wartable.rules.battlefield.battle import TEAMS, Battle
from wartable.rules.battlefield.preparation import letter

_NOBODY = "Nobody"
_LOSSES = "killed", "shot_dead", "drop_failed", "crew_killed", "wrecked", "stolen_wrecked"
_IMPLIES = {"paradrop": "BF-37", "respawns": "BF-26"}
_SIGHTS = {
    "A captured objective was lost": ("neutralised",),
    "An aircraft took off": ("take_off",),
    "A soldier made a combat drop": ("paradrop", "drops", "drop_failed"),
    "A vehicle was stolen": ("steal",),
    "A Hero came": ("hero",),
}


class BattlefieldAnalyst(Analyst[Battle]):
    about_units = (
        "A model is paid for once and may be lost in each of its lives. A loss is shared among the "
        "enemies who put counters on it in that life, or on its vehicle. Taking objectives, which "
        "wins the game, earns nothing here."
    )
    about_first = "The player who was first in the order of play in turn 1, by his own choice."
    silent = numbered("BF", 1, 3, 4, 8, 11, 32, 36, 40, 41, 44)

    @classmethod
    def questions(cls, sides: tuple[str, ...]) -> tuple[Question, ...]:
        return (
            Question(
                "objective",
                "Who held each objective at the end?",
                "Objectives are lettered in the order in which they were placed.",
                (sides[0], _NOBODY, sides[1]),
                when="First captured",
            ),
            Question(
                "lead",
                "Does the first capture decide the game?",
                "The winner, by the team that first captured an objective.",
                (sides[0], DRAW, sides[1]),
                cells="row",
            ),
            Question(
                "seen",
                "How often do the special rules come into it?",
                "Games in which each happened at least once.",
                (YES, NO),
                tuple(_SIGHTS),
                when="First",
            ),
        )

    def answers(self) -> Iterator[Answer]:
        captures = list(self.dated("captured"))
        for number, objective in enumerate(self.game.position.objectives):
            holder = next((t for t in TEAMS if victory.counts_for(self.game, objective, t)), None)
            when = next((when for when, e in captures if e.places == (objective.hex,)), None)
            row = f"Objective {letter(number)}"
            yield Answer("objective", row, self.side_name(holder, _NOBODY), when)
        first = {self._side(event.seat) for when, event in captures if when == captures[0][0]}
        row = "Both in the same turn" if first else "Nothing was captured"
        if len(first) == 1:
            row = f"{self.side_name(first.pop())} captured first"
        yield Answer("lead", row, self.side_name(self.result.winner))
        for row, causes in _SIGHTS.items():
            yield self.whether("seen", row, *causes)

    def implied(self) -> Iterator[str]:
        yield "BF-30"
        for event in self.events:
            if event.cause in _IMPLIES:
                yield _IMPLIES[event.cause]
            if event.facts and event.facts.get("aspect"):
                yield "BF-48"
            if event.kind is Kind.ATTACKED and event.owners[1] is None:
                is_own = self._side(event.owners[0]) == self.game.units[event.pieces[1]].team
                yield from ["BF-15"] * is_own

    def first_seat(self) -> int | None:
        places = (event for when, event in self.dated("place") if when == 1)
        return next((event.seat for event in places if fact(event, "place") == 1), None)

    def ending(self) -> str:
        if self.result.winner is None:
            return "Level in objectives and in points"
        lead = max(self.result.scores) - min(self.result.scores)
        if not lead:
            return "Level in objectives, so by points in play"
        return "By one objective" if lead == 1 else "By two objectives or more"

    def forces(self) -> Iterator[Fielded]:
        for unit in self.game.units:
            yield Fielded(self._type(unit.id), 1, self._price(unit.id))

    def losses(self) -> Iterator[Loss]:
        assailants: dict[int, Counter[UnitType]] = {}
        of_vehicle = Counter[UnitType]()
        for event in self.events:
            piece, cause = event.pieces[0] if event.pieces else -1, event.cause
            if cause == "face_down":
                assailants.setdefault(piece, Counter()).update(self._credit(event, 1))
            elif cause == "headshot":
                of_vehicle = self._credit(event, 0)
            elif cause == "damaged":
                of_vehicle = assailants.get(piece, Counter())
            elif event.kind is Kind.REMOVED and cause in (*_LOSSES, "abandoned"):
                by = assailants.pop(piece, Counter())
                if cause in ("wrecked", "stolen_wrecked"):
                    of_vehicle = by
                elif cause in ("crew_killed", "shot_dead"):
                    by = of_vehicle
                spots = [place for place in event.places if place >= 0]
                yield Loss(self._type(piece), self._price(piece), spots, by.copy(), event)

    def _credit(self, event: Event, attacker: int) -> Counter[UnitType]:
        """None for what a stolen vehicle does, nor for harm to a team's own."""
        own, other = (self.game.units[event.pieces[n]] for n in (attacker, 1 - attacker))
        is_earned = self._side(event.owners[attacker]) == own.team != other.team
        return Counter({self._type(own.id): 1} if is_earned else {})

    def _side(self, seat: int | None) -> int | None:
        return None if seat is None else self.game.side_of(seat)

    def _type(self, piece: int) -> UnitType:
        unit = self.game.units[piece]
        return UnitType(self.side_name(unit.team), self.game.profiles[unit.type].name)

    def _price(self, piece: int) -> int:
        return self.game.kit.price(self.game.units[piece].type)


ANALYST = BattlefieldAnalyst
