"""What the measured games' forms for forces share."""

from collections.abc import Callable, Mapping

from wartable.core.panels import Choice, Effect


def option_choice(choices: Mapping[str, str], chosen: str, to: Callable[[str], Effect]) -> Choice:
    """`choices` has each value's label."""
    index = list(choices).index(chosen) if chosen in choices else None
    return Choice(tuple(choices.values()), tuple(map(to, choices)), index)
