"""Platoons that are not on the table, as cards to choose from."""

from collections.abc import Callable, Sequence

from wartable.core.panels import Effect, Widget
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import Platoon
from wartable.rules.hold_the_line.showing import cards, pieces
from wartable.rules.minis import guiding


def tray(
    battle: Battle,
    platoons: Sequence[Platoon],
    does: Callable[[Platoon], Effect],
    chosen: Platoon | None = None,
) -> Widget | None:
    return guiding.tray(
        guiding.tray_card(
            pieces.counter(battle, platoon, 26),
            platoon.name.replace(" platoon", ""),
            does(platoon),
            platoon is chosen,
            cards.platoon_card(battle, platoon),
        )
        for platoon in platoons
    )
