"""Battle reports and handouts, with blank pictures; and the reckoning of luck."""

import re
from html.parser import HTMLParser

import pytest
from msgspec import structs

from tests.rehearsal.games import begun
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.content.variants import amend, new_variant
from wartable.core.dice import Group, Throw
from wartable.core.events import Event, Kind
from wartable.core.journal import Note, Sitter
from wartable.core.orders import StopNow
from wartable.core.scene import TableBoard
from wartable.core.state import PUBLIC
from wartable.lab.luck import Run, luck_of
from wartable.lab.report.battle import Inks, battle_page
from wartable.lab.report.chronicle import Chronicle
from wartable.lab.report.figures import Plate
from wartable.lab.report.handout import handout_for, handout_page
from wartable.rules import papers_named

ZOE, SUM = "<b>Zoë & Co</b>", "=1+1"
INKS = Inks(["#123456"] * 4, ["#654321"] * 9)


class Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.fetched = "", [], []
        self.feed(html)
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes).get("class")))
        addresses = (value for key, value in attributes if key in ("src", "href"))
        self.fetched += [each for each in addresses if not each.startswith(("data:", "#"))]

    def handle_data(self, data):
        self.text += data


def blank(scene):
    return Plate(scene.board, b"", (0, 0, 100, 80))


def report(recorder):
    chronicle = Chronicle(recorder.history, recorder.rules)
    plates = [{"": blank(chapter.scene)} for chapter in chronicle.chapters]
    return Read(battle_page(chronicle, plates, INKS, INKS))


def handout(game):
    made = handout_for(game)
    plate = blank(made.state.scene())
    return Read(
        handout_page(made, plate, None if isinstance(plate.board, TableBoard) else plate, INKS)
    )


@pytest.mark.parametrize("name", shipped_ids())
def test_both_papers_are_whole_and_keep_players_words_as_text(name):
    recorder = begun(name, answers=12, seed=1)
    head = recorder.history.head.id
    for line in Sitter(head, 0, ZOE), Sitter(head, 1, SUM), Note(head, "bookmark", "<i>Oh</i>"):
        recorder.remark(line)
    recorder.intervene(StopNow())
    told, printed = report(recorder), handout(recorder.history)
    for page in told, printed:
        assert ZOE in page.text and SUM in page.text
        assert not page.fetched and ("script", None) not in page.tags
    assert recorder.referee.result.reason in told.text and "<i>Oh</i>" in told.text
    assert ("path", "shaft") in told.tags
    assert printed.text.count("Roster: ") == len(recorder.setup.seats)
    assert "The rules in brief" in printed.text and "Score sheet" in printed.text


def test_a_plan_has_twelve_inch_squares_and_places_each_piece():
    page = handout(find_scenario("mortalis"))
    assert page.tags.count(("path", "grid")) == 2 * 72 // 12
    assert re.search(r"The beacon objective ?D4 ?35–37 ?35–37", page.text)


def test_a_roster_leaves_out_those_who_come_by_boat():
    _, attacker = papers_named("rising_tide")(begun("rising_tide").referee.state).rosters()
    assert sum(line.number for line in attacker.lines) == 20


def test_the_story_calls_players_by_name_but_not_a_hex():
    recorder = begun("battlefield", answers=70, seed=1)
    for seat in range(4):
        recorder.remark(Sitter(0, seat, f"Player {'ABCD'[seat]}"))
    text = report(recorder).text
    assert re.search(r"Player [A-D]'s \w+", text) and not re.search(r"P\d's", text)
    assert recorder.history.named("It moves to P2.") == "It moves to P2."


def test_an_ambush_is_told_only_when_the_game_is_over():
    recorder = begun("hold_the_line")
    (secret,) = [e for play in recorder.history.path for e in play.events if e.cause == "in_ambush"]
    assert not secret.visible_to(PUBLIC)
    assert "The game is not over" in (text := report(recorder).text) and secret.text not in text
    recorder.intervene(StopNow())
    assert secret.text in report(recorder).text


def test_successes_given_without_faces_count_for_luck_and_not_in_the_histogram():
    history = begun("battlefield").history
    high, low = Group(3, 5), Group(2, 2, or_less=True)
    (hit, miss), (low_hit, _) = high.untold_faces, low.untold_faces
    throws = Throw(0, (high, low), (hit, hit, miss, low_hit, low_hit)), Throw(0, (high,), (1, 5, 5))
    event = Event(Kind.REMARK, "", "", throws=throws)
    history.path = [structs.replace(history.head, events=[event])]
    _, run, faces = luck_of(history, PUBLIC)[0]
    assert (run.dice, run.successes, faces) == (8, 6, (1, 0, 0, 0, 2, 0))
    assert run.expected == pytest.approx(8 / 3)


@pytest.mark.parametrize(
    ("successes", "verdict", "ways"),
    [(10, "Very lucky", 1), (8, "Lucky", 56), (5, "About average", 638), (1, "Very unlucky", 11)],
)
def test_luck_is_the_binomial_tail(successes, verdict, ways):
    run = Run({0.5: 10}, successes)
    assert (run.verdict, run.rarity) == (verdict, pytest.approx(ways / 1024))


def test_a_variants_handout_lists_its_numbers(home):
    variant = new_variant("Slow", find_scenario("rising_tide"))
    amend(variant.folder / "tables.toml", ["moves", "walk"], 5)
    assert re.search(r"House rules.*Moves · walk ?5 ?6", handout(variant).text, re.DOTALL)
