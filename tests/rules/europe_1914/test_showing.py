"""What the window is given to say before a player commits."""

import pytest

from tests.rules.europe_1914.reading import page, said, told
from tests.rules.europe_1914.table import AUSTRIA, BRITAIN, FRANCE, GERMANY, ITALY, RUSSIA, Table
from wartable.core.events import Kind
from wartable.core.guide import Draft
from wartable.core.offers import offered
from wartable.core.referee import Transcript
from wartable.rules.europe_1914 import orders
from wartable.rules.europe_1914.showing import prices
from wartable.rules.europe_1914.war import stack_id


@pytest.mark.rule("GW-36", "GW-40")
def test_a_capitals_price_on_both_tracks_is_shown_before_the_move_and_the_battle():
    t = Table().own(GERMANY, "Picardy").put("Picardy", GERMANY, infantry=1)
    t.put("Paris", FRANCE, infantry=1).moving(GERMANY)
    draft = Draft(piece=stack_id(t["Picardy"], GERMANY, "infantry"), place=t["Paris"])
    tips = [said(t.war.preview(t.prompt, draft).tip)]
    t.march("Picardy", "Paris", infantry=1).end()
    tips.append(said(t.war.preview(t.prompt, Draft(place=t["Paris"])).tip))
    for tip in tips:
        assert "Central Powers moves +3, from 2 to 5" in tip
        assert "from 0 to 10: the USA enters the war" in tip
    t.dice([1], [6]).attack("Paris")
    assert (t.italy[0], t.usa) == (5, 10)


@pytest.mark.rule("GW-27", "GW-40")
def test_a_battle_for_serbia_says_what_bulgaria_will_do_and_cost():
    t = Table().own(RUSSIA, "Serbia").put("Serbia", RUSSIA, infantry=1)
    t.put("Serbia", AUSTRIA, infantry=1).moving(AUSTRIA, round=2)
    tip = said(t.war.preview(t.prompt, Draft(place=t["Serbia"])).tip)
    assert "Bulgaria joins Germany. The US track moves +2, from 0 to 2." in tip
    assert "Or Serbia held" in page(t, "Minor powers")


@pytest.mark.rule("GW-35")
def test_waiting_gifts_are_among_the_shifts_due_in_italys_turn():
    t = Table().put("SZ 17.3", BRITAIN, gift=7)
    assert "+6 for the Allies (2 gifts in SZ 17.3, unless sunk)" in page(t, "Politics")
    assert "Holding Switzerland" in page(t, "Politics")


@pytest.mark.rule("GW-07", "GW-19")
def test_politics_are_still_offered_in_combat():
    t = Table().put("SZ 22", GERMANY, submarine=1).put("SZ 22", FRANCE, convoy=1)
    t.moving(GERMANY).end()
    acts = {orders.Unrestricted(), orders.Telegram(), orders.Influence(0), orders.Raid(t["SZ 22"])}
    assert acts <= set(offered(t.war, t.prompt))


@pytest.mark.rule("GW-47", "GW-21", "GW-31")
@pytest.mark.parametrize(
    ("zone", "land", "is_barred"),
    [("SZ 17.3", "Sardinia", True), ("SZ 12", "Sweden", True), ("SZ 11", "Sweden", False)],
)
def test_a_landing_on_a_neutral_warns_of_the_fleet_that_it_rouses(zone, land, is_barred):
    t = Table().put("SZ 17.3", ITALY, cruiser=1).put(zone, GERMANY, infantry=1).moving(GERMANY)
    draft = Draft(piece=stack_id(t[zone], GERMANY, "infantry"), place=t[land])
    preview = t.war.preview(t.prompt, draft)
    assert (f"only if your warships clear {zone}" in said(preview.tip)) == is_barred
    t.give(preview.outcome)
    if isinstance(t.prompt, orders.Protecting):
        t.give(orders.Protect(RUSSIA))
    assert (GERMANY not in t.at(land)) == is_barred


def lit_and_its_click(t):
    (zone,) = t.war.guide(t.prompt, Draft()).lit
    return t.war.name(zone), t.war.preview(t.prompt, Draft(place=zone)).outcome


@pytest.mark.rule("GW-18", "GW-46")
def test_a_question_at_sea_lights_its_zone():
    t = Table().put("SZ 7", GERMANY, submarine=1).put("SZ 2", BRITAIN, convoy=1, cruiser=1)
    t.own(BRITAIN, "Canada").moving(BRITAIN).sail("SZ 2", "SZ 7", convoy=1, cruiser=1)
    assert lit_and_its_click(t) == ("SZ 7", orders.Raid(t["SZ 7"]))
    t.give(orders.Decline()).attack("SZ 7")
    assert lit_and_its_click(t) == ("SZ 7", orders.Submerge(0))
    t.give(orders.Submerge(0))
    assert lit_and_its_click(t) == ("SZ 7", orders.Attack(t["SZ 7"]))


@pytest.mark.rule("GW-46")
def test_the_log_says_whose_battleship_is_damaged():
    t = Table().put("SZ 22", GERMANY, cruiser=1).put("SZ 22", FRANCE, battleship=1)
    t.moving(GERMANY).dice([1], [6]).attack("SZ 22")
    assert "France has 1 battleship damaged in SZ 22." in told(t)


@pytest.mark.rule("GW-11")
def test_the_log_says_when_colonies_are_too_poor_to_raise_anything():
    t = Table().own(FRANCE, "Belgian Congo", "Angola", "Portuguese East Africa")
    poor = "Germany's colonies raise nothing."
    assert poor in told(t.play(GERMANY))
    assert poor not in told(Table().play(GERMANY))


@pytest.mark.rule("GW-15")
def test_one_unit_a_turn_by_rail_is_said_in_the_tray_and_before_the_move():
    t = Table(rail_units="one").put("Berlin", GERMANY, infantry=3).moving(GERMANY)
    draft = Draft(piece=stack_id(t["Berlin"], GERMANY, "infantry"), place=t["Ruhr"])
    tip = said(t.war.preview(t.prompt, draft).tip)
    assert "only 1 infantry can go" in tip and "Only one unit a turn goes by rail" in tip
    guide = t.rail("Berlin", "Kiel", infantry=1).war.guide(t.prompt, draft)
    assert "one unit a turn, already sent" in said(guide.panel) and "rail" not in guide.ways


@pytest.mark.rule("GW-46")
def test_the_battle_board_marks_battleships_that_were_damaged_and_that_have_just_been():
    t = Table().put("SZ 3", GERMANY, damaged_battleship=1).put("SZ 3", BRITAIN, battleship=1)
    t.moving(GERMANY, round=2).end().dice([1], [6]).attack("SZ 3")
    ours, theirs = page(t, "Last battle").split("Britain defends")
    assert "damaged; hit on 4 or less" in ours and "in this round" not in ours
    assert '"1 damaged; hit on 4 or less"' in theirs and theirs.count("Britain") == 1


@pytest.mark.parametrize(("land", "loser"), [("Poland", RUSSIA), ("Prussia", FRANCE)])
def test_a_capture_or_liberation_names_the_power_that_lost_the_land(land, loser):
    t = Table().own(loser, land).put("Silesia", GERMANY, infantry=1).moving(GERMANY)
    events = t.march("Silesia", land, infantry=1).referee.transcript.events
    assert [event.owners for event in events if event.kind is Kind.CONTROL] == [(loser,)]


@pytest.mark.rule("GW-51")
def test_the_tracker_warns_that_a_side_is_about_to_win():
    t = Table().own(GERMANY, "Moscow").moving(BRITAIN)
    assert "win if" not in said(t.war.scene().tracker)
    tracker = said(t.own(GERMANY, "Paris").war.scene().tracker)
    assert "hold Moscow and Paris, and win if they still do after the USA's turn" in tracker


@pytest.mark.parametrize(("battleships", "asks"), [(0, False), (3, True)])
def test_ending_combat_asks_only_if_a_good_battle_is_left(battleships, asks):
    t = Table().put("SZ 5", GERMANY, submarine=2, cruiser=1).put("SZ 5", BRITAIN, cruiser=1)
    guide = t.put("SZ 5", BRITAIN, battleship=battleships).moving(BRITAIN).end().war.guide
    assert ("attack in SZ 5" in guide(t.prompt, Draft()).unused) == asks
    assert "submarines may submerge" in said(guide(t.prompt, Draft()).panel)


@pytest.mark.rule("GW-45")
def test_a_voyage_through_mines_gives_the_chance_for_each_ship_and_for_all():
    t = Table().put("SZ 9", BRITAIN, cruiser=2).moving(BRITAIN)
    draft = Draft(piece=stack_id(t["SZ 9"], BRITAIN, "cruiser"), place=t["SZ 10"])
    # 25 of the 36 ways that two dice fall have no 1.
    assert "each unit 17% of the time. All get through unhit: 69%" in said(
        t.war.preview(t.prompt, draft).tip
    )


def test_the_battle_board_counts_no_hits_before_dice_are_thrown():
    t = Table().put("SZ 3", GERMANY, submarine=1, cruiser=1).put("SZ 3", BRITAIN, cruiser=1)
    t.moving(GERMANY).end().give(orders.Attack(t["SZ 3"]))
    assert isinstance(t.prompt, orders.Diving)
    tracker = said(t.war.scene().tracker)
    assert "No dice thrown" in tracker and "0 hits" not in tracker


@pytest.mark.parametrize(
    ("was", "words"),
    [
        (5, "moves +3, from 5 to 8."),
        (6, "moves +3, from 6 to 8, which is its end."),
        (8, "stays at 8, which is its end."),
    ],
)
def test_a_shift_that_the_tracks_end_cuts_short_says_so(was, words):
    assert prices.of_shift(Table().track(central=was).war, 0, 3).endswith(words)


def test_the_log_names_every_power_that_defends():
    t = Table().put("Paris", FRANCE, infantry=2).put("Paris", BRITAIN, artillery=1)
    t.put("Paris", GERMANY, infantry=1).moving(GERMANY, round=2).end()
    t.referee.transcript = Transcript()
    t.attack("Paris")
    lines = [t.war.narrate(e)[0] for e in t.referee.transcript.events if e.cause == "fire"]
    assert lines == [
        "Germany attacks with 1 infantry: 0 hits.",
        "France and Britain defend with 2 infantry and 1 artillery: 0 hits.",
    ]
