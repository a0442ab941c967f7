"""Small positions in which `hard` sees what `bot` does not."""

from random import Random

from tests.rules.battlefield import table as battlefield
from tests.rules.europe_1914 import table as europe
from tests.rules.hold_the_line import table as hold_the_line
from tests.rules.mortalis import table as mortalis
from tests.rules.rising_tide import table as rising_tide
from wartable.bots.players import BOT, HARD, built_in
from wartable.bots.search import Candidate, Search
from wartable.rules.battlefield import orders


def choice(kind, state, prompt, seed=0):
    order = built_in(state.setup.rules, kind)(state.view((prompt.seat,)), prompt, Random(seed))
    state.check(prompt, order)
    return order


def skirmish():
    table = battlefield.Table(battlefield.ASSAULT)
    rifleman = table.soldier("riflemen", "E5")
    hard, soft = table.soldier("paratroops", "F5", 1), table.soldier("sniper", "E6", 1)
    shots = [Candidate(battlefield.attack(rifleman, target)) for target in (hard, soft)]
    return table, [Candidate(None), *shots]


def hits(battle, seat):
    return sum(unit.hits for unit in battle.units)


def test_a_search_finds_the_order_that_does_best_on_average():
    table, candidates = skirmish()
    search = Search(hits, built_in("battlefield", BOT), rounds=(10, 10))
    assert search.best(table.battle, table.prompt, Random(0), candidates) == candidates[2].order
    assert hits(table.battle, 0) == 0


def test_a_search_drops_the_worse_half_each_round_and_tries_no_order_twice():
    (table, candidates), judged = skirmish(), []
    search = Search(lambda *position: judged.append(position) or 0, None, rounds=(2, 5, 1, 9))
    assert search.best(table.battle, table.prompt, Random(0), candidates * 2) is None
    assert len(judged) == 3 * 2 + 2 * 5


def test_a_merit_can_outweigh_the_judgement():
    table, candidates = skirmish()
    candidates[0] = Candidate(orders.Done(), merit=4)
    search = Search(hits, built_in("battlefield", BOT))
    assert search.best(table.battle, table.prompt, Random(0), candidates) == orders.Done()


def test_battlefield_in_the_last_phase_it_fires_where_the_result_can_change():
    """Its own objective is safe while it stands there; the neutral one falls if the enemy lives."""
    table = battlefield.Table(
        battlefield.ASSAULT, objectives={"E5": 0, "F5": None, "L5": 1}, options={"turns": 2}
    )
    rifleman = table.soldier("riflemen", "E5")
    intruder, captor = table.soldier("sniper", "E5", 1), table.soldier("riflemen", "F5", 1)
    table.position.queue = [0]
    assert choice(BOT, table.battle, table.prompt) == battlefield.attack(rifleman, intruder)
    assert choice(HARD, table.battle, table.prompt) == battlefield.attack(rifleman, captor)


def test_rising_tide_it_fires_at_the_rifles_that_reach_the_vips_and_not_at_nearer_clubs():
    table = rising_tide.Table()
    table.put_vips(*rising_tide.row(40, 60, 3))
    for door_gunner in table.battle.fighters(0):
        door_gunner.tried = True
    table.gun((50, 50))
    rifles = table.band(*rising_tide.row(57, 48.7, 3))
    clubs = table.band(*rising_tide.row(60, 52, 3), arms="club")
    table.play_to(0)
    targets = [choice(kind, table.battle, table.prompt).target for kind in (BOT, HARD)]
    assert targets == [clubs.id, rifles.id]


def test_hold_the_line_it_keeps_its_tanks_from_under_the_guns():
    table = hold_the_line.Table()
    table.blue("medium_tank", *hold_the_line.row(28, 2, 2, 3))
    for x in 18, 28:
        table.orange("anti_tank_gun", *hold_the_line.row(x, 43, 4, 2))
    ends = {
        kind: max((t.path[-1][1] for t in getattr(order, "tracks", ())), default=2)
        for kind in (BOT, HARD)
        for order in [choice(kind, table.battle, table.prompt)]
    }
    assert ends[BOT] > 43 - 32 > ends[HARD]


def test_mortalis_it_steps_into_a_rivals_square_when_that_costs_points():
    def ends_in_the_east(**costs):
        table = mortalis.Table(costs=costs)
        table.blue((45, 36), like=mortalis.TANK)
        table.go_to(mortalis.Stage.MOVEMENT, mortalis.BLUE)
        tracks = getattr(choice(HARD, table.battle, table.prompt), "tracks", ())
        return any(track.path[-1][0] > 47 for track in tracks)

    assert ends_in_the_east(invaded=1) and not ends_in_the_east(invaded=0)


def test_europe_in_the_last_round_it_spends_units_on_any_chance_of_land():
    """Two against two is a losing trade, but one time in nine it wins, and an ally holds on."""

    def attacks(kind, round):
        table = europe.Table(rounds=5).put("Finland", europe.RUSSIA, infantry=2)
        table.put("Finland", europe.GERMANY, infantry=2).put("Finland", europe.AUSTRIA, infantry=1)
        table.moving(europe.GERMANY, round)
        table.end()
        given = (choice(kind, table.war, table.prompt, seed) for seed in range(4))
        return any(not order.ends_phase for order in given)

    assert attacks(HARD, 5) and not attacks(BOT, 5) and not attacks(HARD, 4)
