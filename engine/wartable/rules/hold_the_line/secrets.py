"""The one secret: which of a defender's platoons off the table is in ambush."""

from copy import copy
from random import Random
from typing import TypeVar

from msgspec import structs

from wartable.core.state import Viewer
from wartable.rules.hold_the_line import preparation
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import UNKNOWN

BattleT = TypeVar("BattleT", bound=Battle)


def view(battle: BattleT, viewer: Viewer) -> BattleT:
    position = battle.position
    defends = any(seat in battle.seats(battle.defenders) for seat in viewer)
    if defends or position.result or all(company.ambush is None for company in position.companies):
        return battle
    # All else is the same, so the view shares the state's caches.
    blanked = copy(battle)
    companies = [
        c if c.ambush is None else structs.replace(c, ambush=UNKNOWN) for c in position.companies
    ]
    blanked.position = structs.replace(position, companies=companies)
    return blanked


def guess(battle: BattleT, rng: Random) -> BattleT:
    guessed = battle.copy()
    for company in guessed.position.companies:
        if company.ambush == UNKNOWN:
            company.ambush = rng.choice(preparation.held_back(guessed, company.seat)).id
    return guessed
