"""Why the bot would give an order, in a sentence for a player."""

from importlib import import_module

from wartable.core.orders import Order, Prompt
from wartable.core.state import AnyState


def why(view: AnyState, prompt: Prompt, order: Order) -> str:
    """`order` is the bot's answer to `prompt`, and `view` what that seat may see."""
    reason: str = import_module(f"{__package__}.{view.setup.rules}.reasons").why(
        view, prompt, order
    )
    return reason
