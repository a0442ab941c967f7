"""Why the bot would give an order, in a sentence for a player."""

from importlib import import_module

from wartable.core.orders import Order, Prompt
from wartable.core.state import AnyState
from wartable.core.wording import capitalised

NO_REASON = "That is not an order that the bot would give here."


def why(view: AnyState, prompt: Prompt, order: Order) -> str:
    """`order` is the bot's answer to `prompt`, and `view` what that seat may see."""
    reasons = import_module(f"{__package__}.{view.setup.rules}.reasons")
    words: str | None = reasons.reason(view, prompt, order)
    return f"{capitalised(words)}." if words else NO_REASON


def about(number: float, thing: str, plural: str = "") -> str:
    """An average, such as "1.4 teams"."""
    figure = f"{number:.2f}" if 0.005 < number < 0.095 else f"{round(number, 1):g}"
    return f"{figure} {thing if figure == '1' else plural or thing + 's'}"
