"""A game's table of which rule checks and resolves each kind of order."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from wartable.core.errors import Refusal
from wartable.core.orders import Order, Prompt
from wartable.core.state import AnyState, Steps


class Rule(Struct, frozen=True):
    prompts: type[Prompt] | tuple[type[Prompt], ...]
    check: Callable[[Any, Any, Any], None] | None
    resolve: Callable[[Any, Any, Any], Steps[None]] | None
    """None for the answer to a choice, which goes to the rule that asked."""


def check_by(
    rules: Mapping[type[Order], Rule],
    wanted: Mapping[type[Prompt], tuple[str, str]],
    state: AnyState,
    prompt: Prompt,
    order: Order,
) -> None:
    """`wanted` says what each kind of prompt waits for, and by which clause."""
    rule = rules.get(type(order))
    if rule is None or not isinstance(prompt, rule.prompts):
        what, clause = wanted[type(prompt)]
        raise Refusal(f"That cannot be done now: {what}.", clause)
    if rule.check:
        rule.check(state, prompt, order)


def resolve_by(
    rules: Mapping[type[Order], Rule], state: AnyState, prompt: Prompt, order: Order
) -> Steps[None]:
    resolve = rules[type(order)].resolve
    assert resolve is not None
    return resolve(state, prompt, order)
