"""What a player is told of the position: who fought, what pays, and how near the end is."""

import pytest

from tests.rules.europe_1914.reading import page, said, told
from tests.rules.europe_1914.table import (
    ALLIES,
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    OTTOMAN,
    USA,
    Table,
)
from wartable.core.guide import Draft
from wartable.core.orders import LastTurn
from wartable.rules.europe_1914 import orders
from wartable.rules.europe_1914.showing import battle_list, board


def guide(t):
    return t.war.guide(t.prompt, Draft())


def on_enter(t):
    (button,) = (button for button in guide(t).buttons if button.key == "Enter")
    return button.label


@pytest.mark.rule("GW-47")
def test_coastal_fire_is_credited_to_the_power_whose_guns_they_are():
    t = Table().put("Kiel", GERMANY, infantry=6).put("Kiel", AUSTRIA, artillery=2)
    t.put("SZ 10", BRITAIN, infantry=1).moving(BRITAIN, round=2)
    t.sail("SZ 10", "Kiel", infantry=1).attack("Kiel")
    assert "Austria-Hungary fires on the landing with 2 artillery: 0 hits." in told(t)


@pytest.mark.rule("GW-44")
def test_the_log_and_the_battle_board_name_every_power_in_the_air():
    t = Table().put("Paris", FRANCE, infantry=2, fighter=1).put("Paris", BRITAIN, fighter=1)
    t.put("Paris", GERMANY, infantry=1, fighter=1).moving(GERMANY, round=2)
    t.dice([6], [1, 6]).attack("Paris")
    assert "France and Britain fight in the air with 2 fighters: 1 hit." in told(t)
    assert '"France and Britain defend: 1 hit"' in page(t, "Last battle")
    assert '"Germany attacks: 0 hits"' in page(t, "Last battle")


@pytest.mark.rule("GW-33")
def test_a_shifts_cause_names_the_power_as_other_sentences_do():
    t = Table().moving(OTTOMAN).give(orders.Influence(0))
    assert t.war.narrate(t.referee.transcript.events[-1])[1] == (
        "The Ottoman Empire influenced Italy."
    )


@pytest.mark.rule("GW-12")
def test_only_land_that_somebody_controls_is_said_to_pay():
    t = Table().put("Ruhr", GERMANY, infantry=1).put("Ruhr", FRANCE, infantry=1)
    assert "Pays 8 IPC" in board.note(t.war, t["Berlin"])
    assert "Worth 6 IPC" in board.note(t.war, t["Ruhr"])
    assert "Worth 4 IPC" in board.note(t.war, t["Norway"])


@pytest.mark.rule("GW-11")
def test_a_chain_that_can_pay_for_nothing_is_not_promised():
    t = Table().buying(BRITAIN)
    assert "7 IPC (Egypt)" in said(guide(t).panel) and "Nigeria" not in said(guide(t).panel)
    panel = said(guide(t.until(orders.Placing)).panel)
    assert "Egypt's chain" in panel and "Nigeria" not in panel
    assert "1 unit (Nigeria)" in said(guide(Table(colonial_output="units").buying(BRITAIN)).panel)
    poor = Table().own(FRANCE, "Belgian Congo", "Angola", "Portuguese East Africa")
    assert "worth enough to raise a unit" in said(guide(poor.buying(GERMANY)).panel)


@pytest.mark.rule("GW-44")
@pytest.mark.parametrize(
    ("standing", "sent", "label"),
    [(1, 9, "Attack in Kiel"), (10, 0, "End combat"), (1, 1, "End combat")],
)
def test_enter_fights_a_good_battle_that_units_were_just_sent_to(standing, sent, label):
    t = Table().put("Kiel", GERMANY, infantry=standing).put("Kiel", BRITAIN, infantry=2)
    t.put("Berlin", GERMANY, infantry=9).moving(GERMANY, round=2)
    if sent:
        t.march("Berlin", "Kiel", infantry=sent)
    assert on_enter(t.end()) == label


@pytest.mark.rule("GW-33")
def test_ending_moves_asks_about_influence_only_when_it_is_free_and_would_tell():
    def asks(t):
        return "influence Italy" in guide(t).unused

    assert not asks(Table().moving(GERMANY))
    t = Table().at_war(USA, ALLIES).moving(GERMANY)
    assert asks(t)
    assert not asks(t.give(orders.Influence(0)))
    assert not asks(Table().at_war(USA, ALLIES).track(central=8, allies=-10).moving(GERMANY))


@pytest.mark.rule("GW-21")
def test_the_choice_of_a_protector_says_who_attacks_whom():
    t = Table().put("Ruhr", GERMANY, infantry=1).moving(GERMANY)
    asked = guide(t.march("Ruhr", "Holland", infantry=1))
    assert asked.text.startswith("Germany attacks Holland.")
    assert "Holland brings 3 infantry and 1 artillery." in said(asked.panel)


@pytest.mark.rule("GW-48", "GW-51")
def test_a_captured_capital_wins_while_contested_and_the_tracker_says_so():
    t = Table().own(GERMANY, "Moscow", "Paris").put("Paris", GERMANY, infantry=1).moving(BRITAIN)
    assert "not enough" not in said(t.war.scene().tracker)
    t.put("Paris", FRANCE, infantry=5)
    assert "Contesting Paris is not enough" in said(t.war.scene().tracker)
    assert t.at_war(USA, ALLIES).play(USA).position.result.winner == 0


@pytest.mark.rule("GW-51")
def test_the_last_round_says_who_would_win_and_why():
    t = Table(rounds=3).own(GERMANY, "Picardy").moving(GERMANY, round=2)
    assert "is scored" not in said(t.war.scene().tracker)
    ahead = "scored after this round. With capitals level, the Central Powers have done better"
    assert ahead in said(t.moving(GERMANY, round=3).war.scene().tracker)
    agreed = Table().own(GERMANY, "Picardy").moving(GERMANY)
    agreed.referee.intervene(LastTurn())
    assert ahead in said(agreed.war.scene().tracker)


@pytest.mark.rule("GW-47")
def test_a_landing_is_told_of_bombardment_and_coastal_fire_and_a_march_is_not():
    t = Table().put("Kiel", GERMANY, infantry=6, artillery=2)
    t.put("SZ 10", BRITAIN, infantry=1, battleship=1).moving(BRITAIN, round=2)
    kiel = t.war.numbers["Kiel"]
    assert "bombards" not in repr(battle_list.details(t.war, kiel))
    t.sail("SZ 10", "Kiel", infantry=1)
    warning = "1 battleship bombards first, at 4. Coastal fire: 2 dice at 3."
    assert warning in repr(battle_list.details(t.war, kiel))


def test_fire_that_hits_nobody_has_no_victims_and_the_unarmed_are_only_counted_as_lost():
    t = Table().put("Kiel", GERMANY, infantry=6, artillery=1)
    t.put("SZ 10", BRITAIN, infantry=1, battleship=1).moving(BRITAIN, round=2)
    t.sail("SZ 10", "Kiel", infantry=1).dice([6], [1]).attack("Kiel")
    fired = [e for e in t.referee.transcript.events if e.cause in ("bombard", "coastal")]
    assert [t.war.narrate(event)[1] for event in fired] == ["", "Its victims fall at once."]
    assert "lost without firing" in page(t, "Last battle")


def test_unrestricted_warfare_gives_its_price_when_it_is_pointed_at():
    t = Table().put("SZ 7", GERMANY, submarine=1).moving(GERMANY)
    offers = repr(t.war.guide(t.prompt, Draft(mode="diplomacy")).panel)
    assert "The US track moves +2, from 0 to 2. It asks first." in offers
