"""Platoons that are not on the table, as cards to choose from."""

from collections.abc import Callable, Sequence

from wartable.core.panels import Card, Effect, Row, Text, Widget
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import Platoon
from wartable.rules.hold_the_line.showing import cards, pieces


def tray(
    battle: Battle,
    platoons: Sequence[Platoon],
    does: Callable[[Platoon], Effect],
    chosen: Platoon | None = None,
) -> Widget | None:
    def card(platoon: Platoon) -> Card:
        icon = pieces.counter(battle, platoon, 26)
        body = Row((icon, Text(platoon.name.replace(" platoon", ""), "small")), gap=5)
        return Card(
            body,
            does(platoon),
            platoon is chosen,
            padding=5,
            tip=cards.platoon_card(battle, platoon),
        )

    return Row(tuple(map(card, platoons)), gap=4, wrap=True) if platoons else None
