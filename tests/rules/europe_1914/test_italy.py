"""Neutral Italy, what sways it, and its entry on either side."""

import pytest

from tests.rules.europe_1914.table import (
    ALLIES,
    AUSTRIA,
    BRITAIN,
    CENTRAL,
    FRANCE,
    GERMANY,
    ITALY,
    OTTOMAN,
    RUSSIA,
    USA,
    Table,
)
from wartable.core.setup import HUMAN
from wartable.rules.europe_1914 import orders


def calm(**options):
    """Germany holds Tyrolia, so that no shift comes of the land."""
    return Table(**options).own(GERMANY, "Tyrolia")


@pytest.mark.rule("GW-31")
def test_neutral_italy_only_gains_an_infantry():
    t = calm().buying(ITALY)
    assert t.prompt == orders.Buying(USA)
    assert t.everything() == {"Rome": {ITALY: {"infantry": 1}}}
    assert (t.treasury(ITALY), t.italy) == (0, (2, -2))


@pytest.mark.rule("GW-31")
@pytest.mark.parametrize("power", [AUSTRIA, FRANCE])
def test_its_ships_and_mines_trouble_nobody(power):
    t = Table().put("SZ 17.3", ITALY, battleship=1).put("SZ 17.6", power, cruiser=2).moving(power)
    t.own(power, "Marseilles").sail("SZ 17.6", "SZ 17.3", "SZ 16", cruiser=1)
    t.sail("SZ 17.6", "SZ 17.3", cruiser=1).end()
    with t.refused("GW-46", "no battle"):
        t.attack("SZ 17.3")
    assert not t.rolls


@pytest.mark.rule("GW-31", "GW-32")
@pytest.mark.parametrize(
    ("power", "path", "side"),
    [(GERMANY, ("Tyrolia", "Venice"), ALLIES), (FRANCE, ("Tunisia", "Libya"), CENTRAL)],
)
def test_attacked_it_joins_the_other_side_at_once(power, path, side):
    t = Table().put(path[0], power, infantry=1).put(path[1], ITALY, infantry=2).moving(power)
    t.march(*path, infantry=1).give(orders.TakeSeat(ITALY))
    assert (t.side(ITALY), t.usa) == (side, 0)
    with t.refused("GW-43", "changed the politics"):
        t.take_back(1)
    assert t.attack(path[1]).rolls == [[(1, 2)], [(2, 3)]]


@pytest.mark.rule("GW-32", "GW-40", "GW-22")
@pytest.mark.parametrize(
    ("central", "allies", "side"),
    [(8, -3, None), (8, -4, CENTRAL), (8, -10, CENTRAL), (2, 13, None), (2, 14, ALLIES)],
)
def test_it_joins_the_side_that_leads_by_12_with_albania_and_plays_that_turn(central, allies, side):
    t = calm().track(central, allies).play(OTTOMAN, round=2)
    assert t.side(ITALY) is None
    assert t.finish().side(ITALY) == side
    assert t.usa == (2 if side == CENTRAL else 0)
    if side is not None:
        assert t.give(orders.TakeSeat(ITALY)).prompt == orders.Buying(ITALY)
        assert (t.at("Albania"), t.at("Rome")) == ({ITALY: {"infantry": 2}}, {})
        assert t.finish().treasury(ITALY) == 12 + 2


@pytest.mark.rule("GW-07", "GW-32")
@pytest.mark.parametrize(
    ("tracks", "person", "taker", "stranger"),
    [((8, -4), GERMANY, OTTOMAN, FRANCE), ((-2, 10), BRITAIN, FRANCE, GERMANY)],
)
def test_the_sides_first_person_says_who_takes_italys_seat(tracks, person, taker, stranger):
    t = calm().track(*tracks)
    t.referee.players = [HUMAN if seat == person else f"bot {seat}" for seat in range(9)]
    assert t.buying(ITALY).prompt == orders.Seating(person)
    with t.refused("GW-07", "goes to a player of"):
        t.give(orders.TakeSeat(stranger))
    assert t.give(orders.TakeSeat(taker)).referee.players[ITALY] == f"bot {taker}"


@pytest.mark.rule("GW-33", "GW-40")
@pytest.mark.parametrize(
    ("power", "track", "italy", "usa"),
    [
        (OTTOMAN, CENTRAL, (3, -2), 1),
        (OTTOMAN, ALLIES, (2, -3), 1),
        (RUSSIA, ALLIES, (2, -1), -1),
        (RUSSIA, CENTRAL, (1, -2), -1),
    ],
)
def test_influence_is_one_step_once_a_turn(power, track, italy, usa):
    t = Table().buying(power)
    with t.refused("GW-33", "tracks are 0"):
        t.give(orders.Influence(2))
    t.give(orders.Influence(track)).end()
    assert (t.italy, t.usa) == (italy, usa)
    with t.refused("GW-33", "once in a turn"):
        t.give(orders.Influence(track))


@pytest.mark.rule("GW-32")
@pytest.mark.parametrize(
    ("power", "track", "end"),
    [(GERMANY, CENTRAL, 8), (GERMANY, ALLIES, -10), (FRANCE, ALLIES, 15), (FRANCE, CENTRAL, -10)],
)
def test_the_ends_of_the_tracks(power, track, end):
    t = Table()
    t.position.tracks[track] = end - (1 if end > 0 else -1)
    for _ in range(2):
        assert t.buying(power).give(orders.Influence(track)).italy[track] == end


@pytest.mark.rule("GW-33")
def test_who_may_not_influence():
    for t, words in [
        (Table().buying(USA), "not at war"),
        (Table().own(GERMANY, "Moscow").buying(RUSSIA), "lost its capital"),
        (Table().at_war(ITALY, ALLIES).buying(FRANCE), "already chosen"),
    ]:
        with t.refused("GW-33", words):
            t.give(orders.Influence(ALLIES))
    t = Table().at_war(USA, ALLIES).own(GERMANY, "Paris")
    for power in (FRANCE, USA):
        t.buying(power).give(orders.Influence(ALLIES))
    assert (t.italy, t.usa) == ((2, 0), 0)


@pytest.mark.rule("GW-33")
@pytest.mark.parametrize(("power", "holder"), [(RUSSIA, RUSSIA), (FRANCE, GERMANY)])
def test_only_russia_is_silenced_by_the_fall_of_moscow_and_only_then(power, holder):
    t = Table().own(holder, "Moscow").buying(power)
    before = t.italy[ALLIES]
    assert t.give(orders.Influence(ALLIES)).italy[ALLIES] == before + 1


@pytest.mark.rule("GW-34")
@pytest.mark.parametrize(
    ("austrian", "french", "italy"),
    [(11, 1, (2, -2)), (14, 3, (3, -2)), (21, 1, (3, -2)), (24, 3, (4, -2)), (2, 9, (2, -1))],
)
def test_each_full_30_ipc_of_lead_on_the_borders_is_a_step(austrian, french, italy):
    t = (
        calm()
        .put("Trieste", AUSTRIA, infantry=austrian)
        .put("Marseilles", FRANCE, artillery=french)
    )
    t.put("Tunisia", FRANCE, infantry=30).put("Vienna", AUSTRIA, infantry=30)
    assert t.put("SZ 18", AUSTRIA, battleship=5).buying(ITALY).italy == italy


@pytest.mark.rule("GW-35")
def test_a_gift_is_three_convoys_which_italy_banks_for_three_steps():
    t = calm().buying(RUSSIA)
    with t.refused("GW-35", "2 gifts a turn, not 3"):
        t.buy(gifts=3)
    t.buy(gifts=2).until(orders.Placing)
    assert (t.treasury(RUSSIA), t.at("SZ 17.3")) == (25 - 12, {RUSSIA: {"gift": 6}})
    assert t.moving(RUSSIA).italy == (2, -2)
    with t.refused("GW-43", "can still move"):
        t.sail("SZ 17.3", "SZ 16", gift=1)
    t.buying(GERMANY).buy(gifts=1).finish().buying(ITALY)
    assert (t.italy, t.usa, t.treasury(ITALY), t.at("SZ 17.3")) == ((5, 4), 0, 18, {})
    t.at_war(ITALY, ALLIES).buying(FRANCE)
    with t.refused("GW-35", "only while it is neutral"):
        t.buy(gifts=1)


@pytest.mark.rule("GW-35")
def test_gifts_can_be_sunk_and_a_remainder_waits():
    t = calm().put("SZ 17.3", FRANCE, gift=6).put("SZ 17.3", AUSTRIA, submarine=1)
    t.moving(AUSTRIA).end().dice([2]).give(orders.Raid(t["SZ 17.3"])).buying(ITALY)
    assert (t.italy, t.at("SZ 17.3")[FRANCE]) == ((2, 1), {"gift": 2})
    assert t.put("SZ 17.3", BRITAIN, gift=1).buying(ITALY).italy == (2, 4)


@pytest.mark.rule("GW-36")
@pytest.mark.parametrize(
    ("owners", "italy"),
    [
        ({}, (1, -2)),
        ({"Trieste": GERMANY}, (2, -2)),
        ({"Trieste": FRANCE}, (2, -2)),
        ({"Trieste": FRANCE, "Tyrolia": RUSSIA}, (2, 0)),
        ({"Switzerland": GERMANY}, (-1, -2)),
        ({"Switzerland": FRANCE}, (1, -4)),
    ],
)
def test_standing_shifts_come_in_italys_turn(owners, italy):
    t = Table()
    for land, power in owners.items():
        t.own(power, land)
    assert t.play(RUSSIA).italy == (2, -2)
    assert t.buying(ITALY).italy == italy


@pytest.mark.rule("GW-36", "GW-40")
def test_the_option_of_standing_shifts_in_every_powers_turn():
    t = Table(every_turn="turn").track(usa=-5).play(AUSTRIA).finish()
    assert (t.italy, t.usa) == ((2 - 3, -2), -5 + 3)


@pytest.mark.rule("GW-36")
@pytest.mark.parametrize(
    ("power", "protector", "italy"), [(GERMANY, FRANCE, (-1, -2)), (FRANCE, GERMANY, (2, -5))]
)
def test_attacking_albania_costs_three(power, protector, italy):
    t = Table().put("SZ 17.6", power, infantry=1).moving(power)
    assert t.sail("SZ 17.6", "Albania", infantry=1).give(orders.Protect(protector)).italy == italy


@pytest.mark.rule("GW-37")
@pytest.mark.parametrize(
    ("central", "allies", "venice", "piedmont"),
    [(5, -2, 1, 2), (6, -2, 0, 3), (2, 7, 1, 2), (2, 8, 3, 0)],
)
def test_its_army_changes_frontier_at_a_lead_of_8_or_6(central, allies, venice, piedmont):
    t = calm().put("Venice", ITALY, artillery=1).put("Piedmont", ITALY, artillery=2)
    t.track(central, allies).buying(ITALY)
    guns = [t.at(land).get(ITALY, {}).get("artillery", 0) for land in ("Venice", "Piedmont")]
    assert guns == [venice, piedmont]


@pytest.mark.rule("GW-35")
def test_when_italy_joins_it_banks_the_gifts_that_wait_and_the_rest_are_refunded():
    t = Table().put("SZ 17.3", FRANCE, gift=3).put("Tyrolia", GERMANY, infantry=1)
    t.buying(GERMANY).buy(gifts=1).march("Tyrolia", "Venice", infantry=1)
    t.give(orders.TakeSeat(ITALY)).until(orders.Placing)
    assert (t.treasury(ITALY), t.treasury(GERMANY), t.at("SZ 17.3")) == (6, 35, {})
