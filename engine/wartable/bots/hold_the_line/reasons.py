"""Why the bot gives an order."""

from wartable.core.orders import Order, Prompt
from wartable.core.state import AnyState


def why(view: AnyState, prompt: Prompt, order: Order) -> str:
    if order.ends_phase:
        return "Nothing else is worth doing in this phase."
    return "The bot rates this above the other orders that it weighed."
