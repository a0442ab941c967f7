"""What the balance lab asks of a game of Rising Tide."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from wartable.core.events import Event, Kind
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
from wartable.core.wording import counted
from wartable.rules.minis.findings import CREDIT, MeasuredAnalyst
from wartable.rules.rising_tide import embarking
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import ATTACKER, CRAFT, DEFENDER, DOOR_GUNNER, TROOPS

_MILESTONES = {
    "A VIP was killed": ("vips_killed",),
    "A VIP boarded": ("boarded",),
    "The aircraft took off": ("took_off",),
    "There was close combat": ("struck",),
    "The flood took an emplacement": ("gun_lost",),
}
_LANDED, _SUNK, _AT_SEA = "Landed", "Sunk first", "Still at sea"


class TideAnalyst(MeasuredAnalyst[Battle]):
    currency = "figures"
    about_units = (
        "The scenario has no points, so each figure, VIP, gun and boat counts as one. " + CREDIT
    )
    about_first = "The side that won the initiative in turn 1."
    silent = numbered("RT", 1, 4, 12, 13, 22, 23, 26, 29, 30)
    struck_down = "killed", "vips_killed", "sunk"

    @classmethod
    def questions(cls, sides: tuple[str, ...]) -> tuple[Question, ...]:
        winners = sides[DEFENDER], DRAW, sides[ATTACKER]
        return (
            Question(
                "escort",
                "How far does the evacuation get?",
                "Games in which each happened at least once.",
                (YES, NO),
                tuple(_MILESTONES),
                when="First",
            ),
            Question(
                "escaped",
                "How many VIPs escape?",
                "The games with each number, and who won them.",
                winners,
                cells="row",
            ),
            Question(
                "boats",
                "Do the boats reach the island?",
                "Each boat that appeared during play. Those of one game share its luck, so their "
                "intervals are a little too narrow.",
                (_LANDED, _SUNK, _AT_SEA),
                when="Landed",
                cells="count",
            ),
            Question(
                "arrivals",
                "Do the rolls for new arrivals decide the game?",
                "The winner, by how many attackers came in boats in the first three turns.",
                winners,
                cells="row",
            ),
        )

    def answers(self) -> Iterator[Answer]:
        for row, causes in _MILESTONES.items():
            yield self.whether("escort", row, *causes)
        winner = self.side_name(self.result.winner)
        yield Answer("escaped", counted(len(self.game.position.escaped), "VIP"), winner)
        boats, ends = list(self.dated("appeared")), list(self.dated("landed", "sunk"))
        for _, event in boats:
            # It is the boat that is sunk, and its band that lands.
            fates = (
                (_SUNK, None) if end.cause == "sunk" else (_LANDED, when)
                for when, end in ends
                if end.pieces[0] in event.pieces
            )
            boat, fate = event.pieces[0], next(fates, (_AT_SEA, None))
            yield Answer("boats", self.type_of(boat).name, *fate)
        if self.began <= 1:
            tens = sum(fact(event, "load") for when, event in boats if when <= 3) // 10 * 10
            yield Answer("arrivals", f"{tens} to {tens + 9}", winner)

    def implied(self) -> Iterator[str]:
        yield "RT-18"
        if any(fact(event, "swimmers") or fact(event, "wet") for event in self.events):
            yield "RT-20"
        fights = (event for event in self.events if event.kind is Kind.ATTACKED)
        if any(self.game.units[n].role is DOOR_GUNNER for event in fights for n in event.pieces):
            yield "RT-15"

    def first_seat(self) -> int | None:
        return next((event.seat for when, event in self.dated("initiative") if when == 1), None)

    def ending(self) -> str:
        if self.game.position.escaped:
            enough = "enough" if self.result.winner == DEFENDER else "too few"
            return f"The aircraft left with {enough} VIPs"
        if not self.game.vips.figures:
            return "Every VIP was killed"
        if self.result.clause == "RT-16":
            return "The aircraft was captured"
        if self.result.ended_early:
            return "Play was stopped, with no VIP aboard"
        return "The sea took the aircraft, with no VIP aboard"

    def forces(self) -> Iterator[Fielded]:
        for unit, figures in Counter(figure.unit for figure in self.game.figures).items():
            if self.game.units[unit] is not self.game.aircraft:
                yield Fielded(self.type_of(unit), figures, figures)

    def type_of(self, piece: int) -> UnitType:
        unit = self.game.units[piece]
        if unit.role is CRAFT:
            # A craft changes sides with its passengers.
            owner = ATTACKER if embarking.is_boat(self.game, unit) else DEFENDER
            return UnitType(self.side_name(owner), self.game.craft(unit).name)
        if unit.role is DOOR_GUNNER:
            return UnitType(self.side_name(DEFENDER), "Door gunners")
        name = self._drowned_guns.get(piece, "" if unit.role is TROOPS else unit.name)
        if not name:
            name = "Troops" if unit.side == DEFENDER else "First wave"
            name = "Arrivals by boat" if piece in self._arrived else name
        return UnitType(self.side_name(unit.side), name.rstrip("0123456789 "))

    def fallen(self, event: Event) -> Iterator[Loss]:
        if event.cause != "boarded":
            is_craft = self.game.units[event.pieces[0]].role is CRAFT
            spots = [track.path[-1] for track in (event.tracks[-1:] if is_craft else event.tracks)]
            yield Loss(self.type_of(event.pieces[0]), len(spots), spots, {})

    @cached_property
    def _arrived(self) -> set[int]:
        return {piece for _, event in self.dated("appeared") for piece in event.pieces}

    @cached_property
    def _drowned_guns(self) -> dict[int, str]:
        """Their crews go on as troops, under another name."""
        lost = (event for _, event in self.dated("gun_lost"))
        return {event.pieces[0]: str(event.facts["name"]) for event in lost if event.facts}


ANALYST = TideAnalyst
