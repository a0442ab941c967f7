"""What a person is shown of the turns that bots have played."""

from tests.rehearsal.games import begun
from wartable.rules.europe_1914.position import AUSTRIA
from wartable.ui.table import opening


def sit(window, tmp_path, name, seat, answers=0):
    recorder = begun(name, tmp_path / "game.wartable", answers)
    if seat is not None:
        recorder.set_player(seat, "human")
    opening.sit_down(window.app, recorder)


def test_a_turn_after_many_bots_opens_with_what_they_did_to_the_seat(window, tmp_path):
    sit(window, tmp_path, "europe_1914", AUSTRIA, answers=40)
    window.wait()
    window.frame()
    assert "Since Austria-Hungary's last turn" in window.text


def test_a_turn_after_one_bot_needs_no_recap(window, tmp_path):
    sit(window, tmp_path, "rising_tide", 0, answers=60)
    window.wait()
    window.frame()
    assert "last turn" not in window.text


def test_no_phase_is_lit_while_a_run_of_several_is_played(window, tmp_path):
    sit(window, tmp_path, "europe_1914", None)

    def is_playing_a_purchase_and_a_move():
        events = window.screen.animation.events if window.screen.animation else ()
        return {"bought", "march"} <= {event.cause for event in events}

    window.until(is_playing_a_purchase_and_a_move)
    assert window.screen.scene.phase is None
