"""Games from the home screen to the result, with mouse and key events alone."""

from random import Random

from wartable.cli.main import main


def decide(window, rng):
    """One answer, as a player without much of a plan would give it."""
    guide, pieces = window.guide, window.pieces
    if window.screen.dialogs:
        window.press("Enter")
    elif "Choose a soldier" in guide.text:
        window.click_at(min(window.all_of(r"\d+ points"), key=lambda rect: rect.x).center)
    elif guide.ready and guide.draft.piece is None:
        window.click_at(window.piece(guide.ready[0]))
    elif guide.targets:
        window.click_at(window.piece(rng.choice(guide.targets)))
    elif guide.lit:
        flags = [zone.place for zone in window.screen.board.zones if zone.look == "flag"]
        distance = window.screen.board.grid.distance
        goal = min(guide.lit, key=lambda hex: min(distance[hex][flag] for flag in flags))
        if guide.draft.piece in pieces and guide.ready and rng.random() < 0.5:
            window.drag(window.piece(guide.draft.piece), window.hex(goal))
        else:
            window.click_at(window.hex(goal))
    else:
        window.press("Enter")


def play_out(window):
    rng = Random(1)
    for _ in range(1500):
        window.wait()
        if window.all_of("Look at the board"):
            return
        decide(window, rng)
    raise AssertionError(f"the game does not end: {window.text}")


def test_a_quick_start_game_against_bots_to_its_result(window, home, capsys):
    window.click("Battlefield")
    window.click("Quick start")
    play_out(window)
    assert window.all_of("(Blue|Orange) wins|A draw")
    assert window.all_of("Objectives held")
    window.click("Look at the board")
    assert window.all_of("Turn 7, the last")

    (save,) = (home / "saves").iterdir()
    mine = [line for line in save.read_text().splitlines() if '"by":"person"' in line]
    for kind in "spawn", "move", "board", "attack":
        assert any(f'"order":{{"type":"{kind}"' in line for line in mine), kind
    assert main(["check", str(save)]) == 0

    window.press("Enter")
    window.click("Home screen")
    assert window.all_of(".* wins|A draw")
    assert not window.all_of("Continue")


def test_the_first_decision_is_two_clicks_from_the_home_screen(window):
    window.click("Battlefield")
    window.click("Quick start")
    window.wait()
    assert window.all_of("P[12] · BLUE")
    assert window.all_of("Do it for me")


def test_the_full_set_up_between_friends(window):
    window.click("New game")
    window.click("With friends")
    window.click_at(window.beside("Players in each team", 0))
    window.click_at(window.beside("Objectives", 0))
    window.click("Full set-up")

    window.click_at(window.control("The sheet after The Ford"))
    window.click_at(window.control("Turn The Village round"))
    window.click("Play on these")
    window.wait()
    assert "The Village (turned), The Bocage" in window.text

    for name in "G3", "H8":
        window.click_at(window.hex(name))
        window.wait()
    assert "Orange places objective B in H8" in window.text

    window.click_at(window.beside("Rifleman", 1))
    window.click("Take this force")
    assert "The pool is 4 soldiers, not 5." in window.text
    window.click("Airborne")
    window.click("Take this force")
    window.wait()
    assert window.all_of("Orange's force")
    window.press("Enter")
    window.wait()

    for _ in range(2):
        window.click_at(window.hex(window.guide.lit[len(window.guide.lit) // 2]))
        window.wait()
    while window.all_of("Set-up"):
        window.click_at(window.hex(window.guide.lit[0]))
        window.wait()
    assert window.all_of("Turn 1 of 7")
    assert "Blue's glider tankette" in [piece.name for piece in window.pieces.values()]


def test_a_large_team_draws_a_warning(window):
    window.click("Battlefield")
    window.click_at(window.beside("Players in each team", 1))
    assert window.all_of("P6 · Orange")
    assert "long game" not in window.text
    window.click_at(window.beside("Players in each team", 1))
    assert "With 8 soldiers a team, more than 6, expect a long game" in window.text


def test_continue_returns_to_the_same_decision(window, home):
    window.click("Battlefield")
    window.click("With friends")
    window.click("Quick start")
    for _ in range(3):
        window.press("Enter")
        window.wait()
    window.click("Sniper")
    window.wait()
    pieces, asked = window.pieces, window.guide.text
    window.click_at(window.control("Menu"))
    window.click("Home screen")
    assert window.all_of("Turn 1 of 7")
    assert len(list((home / "thumbnails").iterdir())) == 1
    window.click("Continue")
    assert (window.pieces, window.guide.text) == (pieces, asked)
    assert "sniper enters play" in window.text
