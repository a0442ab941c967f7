"""Orders and positions to and from plain JSON."""

import operator
from functools import cache, reduce
from typing import Any

import msgspec

from wartable.core.orders import Order
from wartable.core.setup import Setup
from wartable.core.state import AnyState


def plain(value: Any) -> Any:
    """`value` as JSON would give it back: lists for tuples, dicts for structs."""
    return msgspec.json.decode(msgspec.json.encode(value))


@cache
def _any_of(order_types: tuple[type[Order], ...]) -> Any:
    return reduce(operator.or_, order_types)


def order_from(rules: type[AnyState], data: Any) -> Order:
    """Raises msgspec.ValidationError for what is no order of this game."""
    order: Order = msgspec.convert(data, _any_of(rules.order_types))
    return order


def state_from(rules: type[AnyState], setup: Setup, data: Any, version: int) -> AnyState:
    position_type: Any = rules.position_type
    # JSON writes whole numbers that are keys as strings.
    position = msgspec.convert(rules.upgrade(data, version), position_type, str_keys=True)
    return rules(setup, position)
