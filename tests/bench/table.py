"""CPU time of a measured table with 150 figures: python tests/bench/table.py [SEED]"""

import math
import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

from wartable.space.table.bases import Base
from wartable.space.table.checking import Fault, check_moves
from wartable.space.table.corners import wall_graph
from wartable.space.table.crowd import NO_PASSAGE, Crowd, Wall
from wartable.space.table.dragging import centre, plan_move
from wartable.space.table.going import Going
from wartable.space.table.measures import rectangle, rounded, step
from wartable.space.table.placing import place_unit
from wartable.space.table.sight import Blocker, Sight
from wartable.space.table.terrain import WATER, Contour, Ground, Terrain
from wartable.space.table.viewshed import viewshed

FIGURES = 150
SIDE = 60
COHERENCY = 2
ORDERS = 3000


def blob(rng, middle, radius, corners):
    phase = rng.uniform(0, math.tau)
    angles = [360 * corner / corners for corner in range(corners)]
    radii = [radius * (1 + 0.06 * math.sin(5 * math.radians(a) + phase)) for a in angles]
    return tuple(rounded(step(middle, a, r)) for a, r in zip(angles, radii, strict=True))


def anywhere(rng):
    return rng.uniform(6, SIDE - 6), rng.uniform(6, SIDE - 6)


def island(rng):
    """Six contours of 64 corners, four woods and ten buildings, with the lowest band flooded."""
    contours = [
        Contour(f"contour {n}", blob(rng, (30, 30), 32 - 4 * n, 64), n) for n in range(1, 7)
    ]
    woods = [Ground(f"wood {n}", blob(rng, anywhere(rng), 4, 16), "wood") for n in range(4)]
    plots = [anywhere(rng) for _ in range(10)]
    walls = [Wall(f"house {n}", rectangle(x, y, x + 4, y + 3)) for n, (x, y) in enumerate(plots)]
    terrain = Terrain(contours, woods).flooded(1)
    blockers = [Blocker(wall.name, wall.outline, 2) for wall in walls]
    blockers += [Blocker(wood.name, wood.outline, 2, depth=3) for wood in woods]
    return terrain, Crowd(rectangle(0, 0, SIDE, SIDE), walls), Sight(terrain, blockers)


def deploy(rng, crowd):
    units = []
    while (left := FIGURES - len(crowd.bases)) > 0:
        size = left if left <= 10 else rng.randint(6, min(10, max(6, left - 6)))
        unit = {len(crowd.bases) + n: Base((0, 0), 1) for n in range(size)}
        placed = place_unit(crowd, unit, anywhere(rng), crowd.table, COHERENCY, spacing=0.5)
        if not isinstance(placed, Fault):
            crowd.sync(crowd.bases | placed)
            units.append(list(placed))
    return units


def timed(times, function, *arguments):
    start = time.process_time()
    result = function(*arguments)
    times.append(time.process_time() - start)
    return result


def report(name, times):
    times = sorted(1000 * seconds for seconds in times)
    print(
        f"{name:<32}{len(times):>6} runs   mean {statistics.mean(times):6.2f}   "
        f"median {statistics.median(times):6.2f}   99% {times[len(times) * 99 // 100]:6.2f}   "
        f"worst {times[-1]:6.2f} ms"
    )


def drag(crowd, unit, target, going):
    plan = plan_move(crowd, unit, target, going, COHERENCY)
    if not isinstance(plan, Fault):
        assert check_moves(crowd, plan.moves, going) is None
    return plan


def main(seed=1):
    rng = random.Random(seed)
    terrain, crowd, sight = island(rng)
    graph, drags, clear, syncs, shots, overlays = [], [], [], [], [], []
    timed(graph, wall_graph, crowd, 0.5, NO_PASSAGE)
    units, refused = deploy(rng, crowd), Counter()
    for order in range(ORDERS):
        unit, enemy = rng.sample(units, 2)
        going = Going(terrain, rng.choice([6, 6, 12]), {WATER: 3, "wood": 2})
        # A third of the drags go beyond the allowance even on open ground.
        far = rng.uniform(0, 1.5 * going.allowance)
        target = step(centre(crowd, unit), rng.uniform(0, 360), far)
        target = tuple(min(SIDE - 4, max(4, coordinate)) for coordinate in target)
        plan = timed(drags, drag, crowd, unit, target, going)
        if isinstance(plan, Fault):
            refused[str(plan.why)] += 1
        else:
            if not plan.limited and all(len(move.path) <= 2 for move in plan.moves):
                clear.append(drags[-1])
            ends = {m.figure: crowd.bases[m.figure].moved(m.path[-1]) for m in plan.moves}
            timed(syncs, crowd.sync, crowd.bases | ends)
        eyes, marks = ([crowd.bases[figure].at for figure in side] for side in (unit, enemy))
        timed(shots, sight.sees_each, [(eye, mark) for eye in eyes for mark in marks])
        if order % 100 == 0:
            timed(overlays, viewshed, sight, eyes[0], 48)
    report("drag, planned and checked", drags)
    report("  of which unobstructed", clear)
    report("sync after a move", syncs)
    report("sight, unit against unit", shots)
    report("what one figure sees", overlays)
    report("graph of the walls", graph)
    print(f"refused drags: {refused.total()} {dict(refused)}")
    rate = 2 * ORDERS / (sum(drags) + sum(syncs) + sum(shots))
    print(f"{rate:.0f} orders a second, half of them moves and half shots (geometry alone)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
