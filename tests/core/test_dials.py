"""What the umpire is told when a value cannot be set."""

import pytest

from wartable.core.edits import SetValue
from wartable.core.errors import Refusal
from wartable.core.umpire import Dial, edited


class OneDial:
    """A state that is its own umpire."""

    round = 1

    def __init__(self, values):
        self.values = values

    def copy(self):
        return self

    umpire = copy

    def dials(self):
        return [Dial("fuel", "Fuel", 0, self.values, pytest.fail)]


@pytest.mark.parametrize(
    ("values", "told"),
    [
        (range(1, 7), "from 1 to 6"),
        (range(0), "fixed"),
        ((), "fixed"),
        ((False, True), "one of no, yes"),
        (list("abcdefghijkl"), "one of a, b, c, d, e, f, g, h, i, j, k, l"),
        (list("abcdefghijklm"), "one of a, b, c, d, e, f, g, h, i, j, k, l, …"),
    ],
)
def test_a_refused_value_is_answered_with_those_that_are_allowed(values, told):
    with pytest.raises(Refusal) as refusal:
        edited(OneDial(values), SetValue("fuel", 99))
    assert str(refusal.value) == f"Fuel cannot be 99; it is {told}."
