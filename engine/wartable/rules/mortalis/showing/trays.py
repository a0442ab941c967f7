"""Units that cannot be clicked on the board, as cards to choose from."""

from collections.abc import Sequence

from wartable.core.guide import Draft
from wartable.core.panels import Widget
from wartable.rules.minis import guiding
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import ABOARD, JOINED, Unit
from wartable.rules.mortalis.showing import cards, pieces

_VERBS = {ABOARD: "Get out: ", JOINED: "Detach: "}


def tray(battle: Battle, units: Sequence[Unit], chosen: Unit | None) -> Widget | None:
    return guiding.tray(
        guiding.tray_card(
            pieces.icon(battle, unit, 26),
            _VERBS.get(unit.where, "") + unit.name,
            Draft(piece=unit.id),
            unit is chosen,
            cards.unit_card(battle, unit),
        )
        for unit in units
    )
