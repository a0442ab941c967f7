"""Which guide and preview belong to each kind of prompt."""

from collections.abc import Callable
from typing import Any

from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import Prompt
from wartable.rules.europe_1914 import orders
from wartable.rules.europe_1914.showing import (
    battle_guides,
    buy_guides,
    choice_guides,
    move_guides,
    move_previews,
    place_guides,
)
from wartable.rules.europe_1914.war import War

_GUIDES: dict[type[Prompt], Callable[[War, Any, Draft], Guide]] = {
    orders.Buying: buy_guides.guide,
    orders.Moving: move_guides.guide,
    orders.Fighting: battle_guides.fighting,
    orders.Placing: place_guides.guide,
    orders.Losses: battle_guides.losing,
    orders.Diving: battle_guides.diving,
    orders.PressingOn: battle_guides.pressing_on,
    orders.Raiding: battle_guides.raiding,
    orders.Protecting: choice_guides.protecting,
    orders.Seating: choice_guides.seating,
    orders.Exile: choice_guides.exile,
    orders.Armistice: choice_guides.armistice,
}
_PREVIEWS: dict[type[Prompt], Callable[[War, Any, Draft], Preview]] = {
    orders.Moving: move_previews.preview,
    orders.Fighting: battle_guides.fighting_preview,
    orders.Diving: battle_guides.engaging_preview,
    orders.PressingOn: battle_guides.engaging_preview,
    orders.Raiding: battle_guides.engaging_preview,
    orders.Placing: place_guides.preview,
    orders.Exile: choice_guides.exile_preview,
}


def guide(war: War, prompt: Prompt, draft: Draft) -> Guide:
    return _GUIDES[type(prompt)](war, prompt, draft)


def preview(war: War, prompt: Prompt, draft: Draft) -> Preview:
    shown = _PREVIEWS.get(type(prompt))
    return shown(war, prompt, draft) if shown else Preview()
