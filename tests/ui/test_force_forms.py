"""The forms in which Battlefield's and Mortalis's forces are built at the table."""

import pytest

from wartable.content.scenarios import find_scenario
from wartable.rules import set_up
from wartable.ui.table import opening


def go_on_until(window, scenario, sentence):
    window.app.settings.animation = "off"
    setup = set_up(find_scenario(scenario), {"setup": "full"}, 3)
    opening.start(window.app, setup, ["human"] * len(setup.seats))
    window.wait()
    for _ in range(12):
        if sentence in window.guide.text:
            return
        window.press("a")
        window.wait()
    pytest.fail(f"The window never says {sentence!r}")


@pytest.mark.parametrize(
    ("scenario", "unit", "breach"),
    [("battlefield", "Rifleman", "The pool is 6"), ("mortalis", "Line squad", "The limit is 750")],
)
def test_the_steppers_stay_under_the_pointer_as_breaches_come_and_go(
    window, scenario, unit, breach
):
    go_on_until(window, scenario, "Take a ready-made")
    place, fewer, more = window.find(unit), window.beside(unit, 0), window.beside(unit, 1)
    for _ in range(3):
        window.click_at(more)
        assert window.find(unit) == place and breach in window.text
    for _ in range(3):
        window.click_at(fewer)
    assert window.find(unit) == place and breach not in window.text


def test_vehicles_come_up_in_the_order_of_their_tray(window):
    go_on_until(window, "battlefield", "Click a lit hex for the medium tank")
    while cards := window.guide.panel.items[1:]:
        assert window.guide.panel.items[0].selected and not any(c.selected for c in cards)
        window.press("a")
        window.wait()
