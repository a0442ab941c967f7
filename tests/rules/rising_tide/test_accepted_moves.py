"""No move that the referee accepts breaks the geometry, as judged by shapely alone."""

import random
from itertools import combinations, pairwise

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.rules.rising_tide.table import ASSAULT, COVER, RUN, WALK, Table
from tests.space.table.oracle import apart, core, trace
from wartable.core.errors import Refusal
from wartable.rules.rising_tide import planning
from wartable.rules.rising_tide.orders import Move
from wartable.space.table.bases import Base

LAND, HUT = shapely.box(20, 20, 100, 100), shapely.box(66, 88, 70, 96)
ALLOWANCES = {WALK: 6, RUN: 12, COVER: 3, ASSAULT: 8}
TOLERANCE = 0.021


def spot(rng, near=(68, 95), spread=8):
    return tuple(round(value + rng.uniform(-spread, spread), 2) for value in near)


def free_spots(rng, table, number, near, spread):
    found = []
    while len(found) < number:
        base, spread = Base(spot(rng, near, spread), 1.2), spread + 0.1
        others = [*table.battle.bases.values(), *found]
        if HUT.distance(core(base)[0]) > 0.6 and all(apart(base, b) > 0 for b in others):
            found.append(base)
    return [base.at for base in found]


def crowded(rng):
    """An escort with its VIPs, friends, an enemy and a boat, between the hut and the sea."""
    table, near = Table(), spot(rng, spread=5)
    table.put_vips((21, 60), (21, 62), (21, 64))
    table.craft("boat", (64, 102))
    squad = table.squad(*free_spots(rng, table, 4, near, 1.5))
    table.put_vips(*free_spots(rng, table, 3, near, 3))
    table.squad(*free_spots(rng, table, 3, spot(rng), 2))
    return table, squad, table.band(*free_spots(rng, table, 2, spot(rng, spread=12), 1.5))


def mutated(rng, order):
    """One track is bent, stretched, cut straight or dropped."""
    field = rng.choice([name for name in ("tracks", "vips") if getattr(order, name)])
    tracks = list(getattr(order, field))
    track = tracks.pop(rng.randrange(len(tracks)))
    start, end = track.path[0], track.path[-1]
    for path in rng.choice(
        [
            [(*track.path, spot(rng, end, 1))],
            [(start, spot(rng, start, 3), end)],
            [(start, spot(rng, end, 2))],
            [],
        ]
    ):
        tracks.append(structs.replace(track, path=path))
    return structs.replace(order, **{field: tuple(tracks)})


def assert_lawful(table, order, enemy):
    before = table.battle.bases
    after = dict(before)
    allowance = ALLOWANCES[order.pace]
    for tracks, most in (order.tracks, allowance), (order.vips, min(allowance, 6)):
        for track in tracks:
            base, line = before[track.model], trace(track.path)
            assert track.path[0] == base.at
            wet = sum((trace(leg) - LAND).length for leg in pairwise(track.path))
            assert line.length - wet + wet * max(most, 6) / 2 <= most + TOLERANCE
            assert line.distance(HUT) >= base.width / 2 - TOLERANCE
            for foe in enemy.figures:
                assert line.distance(core(before[foe])[0]) >= base.width / 2 + 0.6 - TOLERANCE
            after[track.model] = structs.replace(base, at=track.path[-1])
    near = [base for base in after.values() if base.at[1] > 70]
    assert all(apart(*pair) >= -TOLERANCE for pair in combinations(near, 2))


@pytest.mark.rule("RT-29", "RT-28")
@settings(derandomize=True, database=None, deadline=None, max_examples=20)
@given(st.integers(0, 2**32))
def test_no_accepted_move_overlaps_bases_crosses_a_wall_or_exceeds_its_allowance(seed):
    rng = random.Random(seed)
    table, squad, enemy = crowded(rng)
    accepted = 0
    for pace in ALLOWANCES:
        if pace is ASSAULT:
            planned = planning.plan_assault(table.battle, squad, enemy)
        else:
            planned = planning.plan(table.battle, squad, pace, spot(rng), escorting=True)
        if not (isinstance(planned, Move) and planned.tracks):
            continue
        for order in planned, *(mutated(rng, planned) for _ in range(8)):
            try:
                table.allows(order)
            except Refusal:
                continue
            assert_lawful(table, order, enemy)
            accepted += 1
    assert accepted
