"""The US track, each way into the war, the telegram and Mexico."""

import pytest

from tests.rules.europe_1914.table import (
    ALLIES,
    AUSTRIA,
    BRITAIN,
    CENTRAL,
    FRANCE,
    GERMANY,
    RUSSIA,
    USA,
    Table,
)
from wartable.rules.europe_1914 import orders

HOME = "United States"
MEXICANS = {"mexican_infantry": 3, "mexican_artillery": 1}


@pytest.mark.rule("GW-38", "GW-40")
@pytest.mark.parametrize(
    ("track", "after", "income"), [(-8, -7, 0), (-1, 0, 0), (0, 0, 0), (1, 1, 2), (9, 9, 18)]
)
def test_the_neutral_usa_recovers_from_below_0_and_earns_twice_its_track(track, after, income):
    t = Table().track(usa=track).play(FRANCE, round=5)
    assert t.usa == track
    assert (t.collects(USA), t.usa, t.side(USA)) == (income, after, None)


@pytest.mark.rule("GW-38")
def test_the_neutral_usa_stays_put_and_builds_only_british_convoys():
    t = Table().put(HOME, USA, infantry=1).fund(USA, 30).buying(USA)
    for wish in ({"infantry": 1}, {"rail": 1}, {"gifts": 1}, {"convoys": ((FRANCE, 1),)}):
        with t.refused("GW-38", "for Britain"):
            t.buy(**wish)
    t.buy(convoys=((BRITAIN, 2),))
    with t.refused("GW-43", "can still move"):
        t.sail(HOME, "SZ 1", infantry=1)
    assert t.finish().at("SZ 1") == {BRITAIN: {"convoy": 2}}


@pytest.mark.rule("GW-38", "GW-39", "GW-40")
def test_at_10_it_enters_for_good_with_20_ipc_and_five_more_transports():
    t = Table().put(HOME, USA, infantry=7).track(usa=7).buying(GERMANY).give(orders.Unrestricted())
    assert (t.usa, t.side(USA)) == (9, None)
    assert t.give(orders.Influence(CENTRAL)).side(USA) == ALLIES
    t.buying(FRANCE).give(orders.Influence(ALLIES)).buying(GERMANY).give(orders.Unrestricted())
    assert t.collects(USA) == 20
    t.buying(USA).buy(infantry=1)
    with t.refused("GW-16", "room for 6, not 7"):
        t.sail(HOME, "SZ 1", infantry=7)
    assert t.sail(HOME, "SZ 1", infantry=6).finish().at(HOME) == {USA: {"infantry": 2}}


@pytest.mark.rule("GW-40")
@pytest.mark.parametrize(
    ("power", "path", "round", "option", "shift"),
    [
        (GERMANY, ("Ruhr", "Belgium"), 1, "any", 4),
        (GERMANY, ("Ruhr", "Belgium"), 1, "unaligned", 0),
        (GERMANY, ("Ruhr", "Holland"), 1, "unaligned", 4),
        (FRANCE, ("Bordeaux", "Spain"), 1, "any", -4),
        (AUSTRIA, ("Trieste", "Serbia"), 1, "any", 0),
        (AUSTRIA, ("Trieste", "Serbia"), 1, "serbia", 4),
        (GERMANY, ("Ruhr", "Belgium"), 1, "serbia", 4),
        (AUSTRIA, ("Trieste", "Serbia"), 2, "any", 4),
        (GERMANY, ("Trieste", "Serbia"), 1, "any", 4),
    ],
)
def test_only_the_first_attack_on_a_minor_is_a_violation(power, path, round, option, shift):
    t = Table(violation=option).put(path[0], power, infantry=2).moving(power, round)
    if isinstance(t.march(*path, infantry=1).prompt, orders.Protecting):
        t.give(orders.Protect(t.prompt.among[0]))
    assert t.march(*path, infantry=1).usa == shift


@pytest.mark.rule("GW-40")
@pytest.mark.parametrize(("joiners", "shift"), [("minors", 2), ("italy", 0)])
def test_bulgaria_moves_the_track_and_minors_that_join_the_allies_do_not(joiners, shift):
    t = Table(joiners=joiners).play(BRITAIN, round=4).play(FRANCE)
    assert t.usa == 0
    assert (t.moving(GERMANY).usa, t.holder("Bulgaria")) == (shift, GERMANY)


@pytest.mark.rule("GW-40", "GW-36")
@pytest.mark.parametrize(
    ("path", "shift", "usa"),
    [(("Wales", "London"), 20, 10), (("Brest", "Paris"), 10, 2), (("Belarus", "Moscow"), 4, -4)],
)
def test_an_allied_capital_shifts_both_tracks_the_first_time_that_it_falls(path, shift, usa):
    t = Table().track(usa=-8).own(GERMANY, path[0]).put(path[0], GERMANY, infantry=1)
    owner = t.holder(path[1])
    t.moving(GERMANY).march(*path, infantry=1)
    assert (t.position.shifts[-1].by, t.side(USA)) == (shift, ALLIES if usa == 10 else None)
    t.moving(GERMANY).march(*path[::-1], infantry=1).own(owner, path[1])
    t.moving(GERMANY).march(*path, infantry=1)
    assert (t.usa, t.italy) == (usa, (2 + 3, -2))


@pytest.mark.rule("GW-36")
def test_a_central_capital_shifts_nothing():
    t = Table().own(RUSSIA, "Galicia").put("Galicia", RUSSIA, infantry=1).moving(RUSSIA)
    assert (t.march("Galicia", "Vienna", infantry=1).italy, t.usa) == ((2, -2), 0)


@pytest.mark.rule("GW-40")
def test_a_central_attack_brings_it_in_from_the_bottom_of_the_track():
    t = Table().track(usa=-8).put(HOME, USA, infantry=1).put("SZ 1", GERMANY, infantry=1)
    t.moving(GERMANY).sail("SZ 1", HOME, infantry=1)
    assert (t.position.shifts[-1].by, t.side(USA), t.holder(HOME)) == (20, ALLIES, None)


@pytest.mark.rule("GW-40")
def test_an_allied_attack_must_be_declared_and_fought_and_takes_nothing():
    t = Table().track(usa=9).put(HOME, USA, infantry=1).moving(BRITAIN)
    with t.refused("GW-40", "declare an attack"):
        t.march("Canada", HOME, infantry=1)
    for _ in range(2):
        t.march("Canada", HOME, infantry=1, declared=True)
    assert ([shift.by for shift in t.end().position.shifts], t.usa) == ([-20], -8)
    with t.refused("GW-44", "must still be fought"):
        t.end()
    t.dice([1, 6], [6]).attack(HOME)
    assert (t.at(HOME), t.holder(HOME)) == ({BRITAIN: {"infantry": 2}}, USA)


def telegram(total, track=0):
    first = min(6, total - 2)
    second = min(6, total - first - 1)
    t = Table().track(usa=track).dice([first, second, total - first - second])
    return t.moving(GERMANY).give(orders.Telegram())


@pytest.mark.rule("GW-41", "GW-40")
@pytest.mark.parametrize(
    ("totals", "mexico", "intercepted"),
    [((3, 5), True, False), ((6, 8), True, True), ((9, 10), False, False), ((11, 18), False, True)],
)
def test_the_telegrams_four_results(totals, mexico, intercepted):
    for total in totals:
        t = telegram(total, track=-3)
        assert t.at(HOME).get(GERMANY) == (MEXICANS if mexico else None)
        assert t.at(HOME).get(USA) == ({"infantry": 6, "artillery": 2} if intercepted else None)
        assert (t.usa, t.side(USA)) == (9 if intercepted else -3, ALLIES if mexico else None)


@pytest.mark.rule("GW-41", "GW-39")
@pytest.mark.parametrize("total", [8, 11])
def test_an_interception_brings_war_from_minus_2(total):
    t = telegram(total, track=-2)
    assert (t.side(USA), t.position.books[USA].transport) == (ALLIES, 6)


@pytest.mark.rule("GW-41")
def test_only_germany_sends_it_once_and_before_the_usa_is_at_war():
    for t, words in [
        (telegram(9).buying(GERMANY, round=2), "only once"),
        (Table().buying(AUSTRIA), "Only Germany"),
        (Table().at_war(USA, ALLIES).buying(GERMANY), "already at war"),
    ]:
        with t.refused("GW-41", words):
            t.give(orders.Telegram())


@pytest.mark.rule("GW-42")
def test_mexicans_may_attack_but_neither_take_contest_nor_leave():
    t = telegram(3).put(HOME, USA, infantry=1).put("Berlin", GERMANY, infantry=1)
    t.moving(GERMANY).march("Berlin", "Kiel", infantry=1).finish()
    assert t.collects(USA) == 20
    t.moving(GERMANY)
    with t.refused("GW-42", "do not leave"):
        t.sail(HOME, "SZ 1", mexican_infantry=1)
    t.dice([1] * 4, [6]).attack(HOME)
    assert t.rolls[1] == [(1, 3), (2, 2), (1, 3)]
    assert (t.at(HOME), t.holder(HOME)) == ({GERMANY: MEXICANS}, USA)


@pytest.mark.rule("GW-42")
def test_with_other_central_troops_they_contest_and_take_it():
    t = telegram(3).put(HOME, USA, infantry=1).put("SZ 1", GERMANY, infantry=1).moving(GERMANY)
    assert t.sail("SZ 1", HOME, infantry=1).end().holder(HOME) is None
    with t.refused("GW-44", "must still be fought"):
        t.end()
    assert t.dice([6, 6, 6, 6, 1], [6]).attack(HOME).holder(HOME) == GERMANY
