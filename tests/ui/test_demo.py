"""Tables that run by themselves."""

from tests.ui.club import played, setup_of, still
from wartable.core.events import Kind
from wartable.core.saves import read_save
from wartable.rules import rules_named
from wartable.ui.presenting import demo


def orders(window):
    return len(window.screen.match.path) - 1


def begin(window, *setups):
    still(window)
    window.app.presents = True
    demo.demonstrate(window.app, setups)
    window.frame()
    while window.screen.presenter.briefing:
        window.press("Page Down")


def test_the_demo_goes_from_a_result_to_the_next_scenario(window, home):
    begin(window, setup_of("battlefield", turns=1, players=1), setup_of("rising_tide"))
    for _ in range(4):
        window.press("]")
    assert "No pauses" in window.text
    window.until(lambda: "RISING TIDE" in window.text)
    assert not list(home.glob("saves/*"))


def test_for_a_room_the_phase_keeps_up_with_a_bots_turn(window, tmp_path):
    played("europe_1914", 4, path := tmp_path / "game.wartable")
    window.app.presents = True
    demo.replay(window.app, read_save(path, rules_named))
    playback = window.screen.playback
    window.until(lambda: playback.animation and playback.told.kind is Kind.MOVED, seconds=2)
    assert playback.scene.phases[playback.scene.phase] == "Move"


def test_a_visitor_pauses_steps_takes_a_seat_and_walks_away(window):
    begin(window, setup_of("battlefield"))
    window.press("P")
    window.press("Right")  # This finishes any order that the bots were quick enough to give.
    window.until(lambda: window.screen.match.paused, seconds=1)
    before = orders(window)
    for _ in range(20):
        window.frame(1)
    assert orders(window) == before
    window.press("Right")
    window.until(lambda: window.screen.match.paused, seconds=1)
    assert orders(window) == before + 1

    window.press("T")
    window.press("1")
    window.until(lambda: window.guide, seconds=1)
    assert window.screen.match.people == [0]
    window.frame(200)
    assert not window.screen.match.people


def test_a_replay_steps_by_order_turn_and_highlight_and_keeps_later_luck_back(window, tmp_path):
    path = tmp_path / "game.wartable"
    played("battlefield", 60, path)
    still(window)
    window.app.presents = True
    demo.replay(window.app, read_save(path, rules_named))
    window.press("P")
    window.press("Ctrl+L")
    assert "succeeded" not in window.text and "No die has had a score to reach" in window.text
    window.press("Esc")
    window.press("Shift+Right")
    turn, at = window.screen.view.round, orders(window)
    assert turn == 2 and at > 1
    window.press("Left")
    assert (window.screen.view.round, orders(window)) == (1, at - 1)
    window.press("Page Down")
    kinds = {event.kind.name for event in window.screen.match.path[-1].events}
    assert orders(window) >= at and kinds & {"CONTROL", "SCORE", "REMOVED", "HARMED"}
    while not window.screen.match.is_finished:
        window.press("Page Down")
    window.press("Ctrl+L")
    assert "succeeded" in window.text
