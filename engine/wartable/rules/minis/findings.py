"""Who is credited with a loss on a measured table."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import ClassVar, NamedTuple

from wartable.core.events import Event, Kind
from wartable.core.findings import Analyst, GameT, Loss, UnitType, fact

CREDIT = (
    "A loss is shared among the enemies whose latest attacks on the unit led to it, by their hits; "
    "so is that of a unit that flees."
)


class _Blow(NamedTuple):
    by: UnitType
    side: int | None
    hits: int


class MeasuredAnalyst(Analyst[GameT]):
    struck_down: ClassVar[tuple[str, ...]]
    """The causes of losses that follow an attack at once, even one aimed at another unit."""
    routed: ClassVar[tuple[str, ...]] = ()
    """The causes of those that follow from earlier attacks."""

    @abstractmethod
    def type_of(self, piece: int) -> UnitType: ...

    @abstractmethod
    def fallen(self, event: Event) -> Iterable[Loss]:
        """What a REMOVED event cost, if anything, without saying by whom."""

    def attack_of(self, event: Event) -> tuple[UnitType, int] | None:
        """The attacker's type and the target of an ATTACKED event, unless it earns no credit."""
        return (self.type_of(event.pieces[0]), event.pieces[1]) if len(event.pieces) > 1 else None

    def losses(self) -> Iterator[Loss]:
        on_unit: dict[int, list[_Blow]] = {}
        volley: set[int] = set()
        """The targets of the latest unbroken run of attacks."""
        latest: list[_Blow] = []
        is_unbroken = False
        for event in self.events:
            if event.kind is Kind.ATTACKED and (attack := self.attack_of(event)):
                volley = volley if is_unbroken else set()
                by, target = attack
                latest = [_Blow(by, self._side(event.seat), fact(event, "hits"))]
                if latest[0].hits:
                    on_unit[target] = (on_unit[target] if target in volley else []) + latest
                    volley.add(target)
            elif event.kind is Kind.REMOVED and event.pieces:
                victim, blows = event.pieces[0], []
                if event.cause in self.struck_down and victim not in volley:
                    blows = latest
                elif event.cause in (*self.struck_down, *self.routed):
                    blows = on_unit.get(victim, [])
                credit = Counter[UnitType]()
                for blow in blows:
                    if blow.side != self._side(event.owners[0]):
                        credit[blow.by] += max(1, blow.hits)
                yield from (loss._replace(by=credit, event=event) for loss in self.fallen(event))
            is_unbroken = event.kind is Kind.ATTACKED

    def _side(self, seat: int | None) -> int | None:
        return None if seat is None else self.game.side_of(seat)
