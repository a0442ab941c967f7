"""The units that a draft has chosen to move."""

from typing import get_args

from msgspec import Struct

from wartable.core.guide import Draft
from wartable.rules.europe_1914 import routes
from wartable.rules.europe_1914.orders import Move
from wartable.rules.europe_1914.position import Way
from wartable.rules.europe_1914.units import Army, counts, only, within
from wartable.rules.europe_1914.war import War, stack_id, stack_of

_ADJUSTED, _DECLARED = "adjusted", "declared"


class Party(Struct, frozen=True):
    piece: int
    origin: int
    power: int
    army: Army
    way: Way | None = None
    declared: bool = False

    def draft(self, adjusted: bool = True) -> Draft:
        """One that the tray makes is a form, so that a search of what is offered stops there."""
        form = (_DECLARED,) if self.declared else (_ADJUSTED,) if adjusted else ()
        chosen = tuple((stack_id(self.origin, self.power, u), n) for u, n in counts(self.army))
        return Draft(piece=self.piece, mode=self.way or "", form=form, counts=chosen)

    def moves(self, war: War, to: int | None = None) -> dict[int, Move]:
        ways = (self.way,) if self.way else ()
        return routes.best_moves(war, self.origin, self.army, ways, self.declared, to)


def party_of(war: War, draft: Draft) -> Party | None:
    if draft.piece is None:
        return None
    origin, power, unit = stack_of(draft.piece)
    fresh = war.position.turn.fresh.get(origin, {}) if power == war.power else {}
    army = dict(fresh) if draft.whole else only(fresh, (unit,))
    if draft.counts and not draft.whole:
        army = within({stack_of(piece)[2]: n for piece, n in draft.counts if n > 0}, fresh)
    way = next((way for way in get_args(Way) if way == draft.mode), None)
    return Party(draft.piece, origin, power, army, way, _DECLARED in draft.form) if army else None
