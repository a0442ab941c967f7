"""Every scenario's briefing and showcase."""

import lzma
import shutil

import pytest

from tests.ui.club import played, setup_of, sit, still
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.content.showcases import read_showcase, showcase_path
from wartable.core.errors import BadInput
from wartable.core.journal import Cut, Note
from wartable.core.saves import read_save
from wartable.core.state import PUBLIC
from wartable.lab.briefings import check_briefing, slides_for
from wartable.rules import rules_named
from wartable.ui.pace import time_to_tell
from wartable.ui.presenting import demo


def opening(name, **options):
    return played(name, 0, **options).referee.state.view(PUBLIC)


@pytest.mark.parametrize("name", shipped_ids())
def test_a_briefing_points_at_what_is_there(name):
    view = opening(name)
    check_briefing(view, find_scenario(name).folder)
    slides = slides_for(view)
    titles = [slide.title for slide in slides]
    assert titles[:2] == ["The map", "The forces"] and titles.index("How to win") == len(titles) - 1
    assert slides[0].marks and slides[1].panel


def test_a_briefing_follows_the_options():
    def words(**options):
        return str(slides_for(opening("battlefield", **options)))

    assert "'1 turn'" in words(turns=1) and "7 turns" not in (timed := words(minutes=45))
    assert "45 minutes" in timed
    assert "no objectives" in (bare := words(objectives=0)) and "0 objectives" not in bare


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('rings = ["flga"]', "nothing on the board is called 'flga' .did you mean flag"),
        ('points = ["{options.turn}"]', "no figure {options.turn} .did you mean turns"),
        ('points = ["{tables.rolls}"]', "is not one number"),
        ("when = { colour = 1 }", "no option 'colour'"),
        ('ring = ["flag"]', "no such key"),
    ],
)
def test_a_slip_in_a_briefing_is_placed(line, complaint, tmp_path):
    slide = '[[slides]]\ntitle = "A"\ntext = "B"\n'
    (tmp_path / "briefing.toml").write_text(f"format = 1\n{slide}{slide}{line}\n")
    with pytest.raises(BadInput, match=rf"briefing.toml.*line [58].*{complaint}"):
        check_briefing(opening("battlefield"), tmp_path)


@pytest.mark.parametrize("name", shipped_ids())
def test_a_showcase_is_a_whole_game_with_notes_that_no_cut_hides(name):
    history = read_showcase(find_scenario(name), rules_named).history
    noted = [play.id for play in history.path if history.notes_at(play)]
    looks = {note.look for play in history.path for note in history.notes_at(play)}
    assert history.head.over and len(noted) >= 8 and looks >= {"bookmark", "circle", "arrow"}
    assert not [n for at, to in history.cuts.items() for n in noted if at < n < to]
    cut = {n for at, to in history.cuts.items() for n in range(at + 1, to + 1)}
    shown = (event for play in history.path if play.id not in cut for event in play.events)
    assert 4 * 60 < sum(map(time_to_tell, shown)) < 11 * 60


def test_a_damaged_showcase_is_refused(tmp_path):
    scenario = find_scenario(
        str(shutil.copytree(find_scenario("battlefield").folder, tmp_path / "a"))
    )
    for content in b"not packed at all", lzma.compress(b"{}" * 99)[:-9]:
        showcase_path(scenario).write_bytes(content)
        with pytest.raises(BadInput, match=r"showcase.wartable.xz: it is (damaged|cut short)"):
            read_showcase(scenario, rules_named)


def test_a_scenarios_screen_briefs_and_shows_its_showcase(window, home):
    still(window)
    window.click("Battlefield")
    window.click("Briefing")
    assert "The map · 1 of 5" in window.text and "WHAT HAPPENED" not in window.text.upper()
    assert window.screen.view.setup.seed != 11, "the dice of the game to come stay unseen"
    for _ in range(5):
        window.press("Page Down")
    window.click("Showcase")
    window.press("Page Down")
    assert window.screen.presenter.slide.text.endswith("until a soldier drives it.")
    assert not list(home.glob("saves/*"))


def test_the_menu_briefs_and_the_game_then_goes_on(window):
    sit(window, "battlefield")
    window.click_at(window.control("Menu"))
    window.click("Briefing")
    assert "The map · 1 of 5" in window.text
    window.click("Skip")
    assert "The map" not in window.text and window.guide


def test_the_demo_briefs_by_itself_before_the_bots_play(window):
    still(window)
    demo.demonstrate(window.app, [setup_of("battlefield")])
    window.until(lambda: "How to win · 5 of 5" in window.text, seconds=10)
    assert len(window.screen.match.path) == 1
    window.until(lambda: not window.screen.presenter.briefing, seconds=10)


def test_a_replay_stops_at_a_note_and_passes_over_a_cut(window, tmp_path):
    played("battlefield", 30, tmp_path / "a.wartable")
    save = read_save(tmp_path / "a.wartable", rules_named)
    for line in (
        Note(0, "bookmark", "Look", ((0, 0), (3, 3))),
        Cut(1, 25),
        Note(25, "bookmark", "On"),
    ):
        save.history.add(line)
    demo.replay(window.app, save, unattended=False)
    window.frame()
    table, animated = window.screen, set()
    assert not table.board.camera.is_fitted and table.board.camera.aim.step > 0
    while len(table.match.path) < 28:
        window.frame(2)
        animated |= {table.playback.shown.id} if table.animation else set()
    assert animated <= {1, 26, 27} and 26 in animated
