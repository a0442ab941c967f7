"""The balance lab's speed and memory, on a quiet machine: python tests/bench/lab.py [PART...]

The parts are `rates`, `jobs` and `memory`. WARTABLE_BENCH_SCALE=0.1 makes each a tenth as long.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ENGINE = Path(__file__).resolve().parents[2] / "engine"
SCALE = float(os.environ.get("WARTABLE_BENCH_SCALE", 1))
RATES = {  # The games to play, and the least that are wanted in a minute.
    "battlefield": (300, 100),
    "rising_tide": (40, 30),
    "hold_the_line --set players=1": (60, 10),
    "mortalis": (20, 10),
    "europe_1914": (12, 10),
}
ONE_JOB_SECONDS, LEAST_GAIN = 30, 1.8

# Gives the peak memory of play, before the report's picture is painted. Linux counts it in kB.
MEASURED = """
import resource, sys
from wartable.cli import main, simulating
write = simulating._write_files
def measure(*given):
    who = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
    print(*(resource.getrusage(each).ru_maxrss for each in who))
    write(*given)
simulating._write_files = measure
sys.exit(main.main(sys.argv[1:]))
"""


def simulate(line, games, program=("-m", "wartable")):
    flags = f"simulate {line} --games {max(2, round(games))} --seed 1 --json".split()
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [sys.executable, *program, *flags],
            env=os.environ | {"PYTHONPATH": str(ENGINE), "WARTABLE_HOME": folder},
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
        )
    assert done.returncode == 0, done.stderr
    totals, end = json.JSONDecoder().raw_decode(done.stdout)
    return totals, done.stdout[end:]


def rates():
    for line, (games, wanted) in RATES.items():
        totals, _ = simulate(f"{line} --jobs 2", games * SCALE)
        rate = 60 * totals["games"] / totals["seconds"]
        print(f"{line}: {rate:,.0f} games a minute with two jobs (at least {wanted})")
        yield rate >= wanted


def jobs():
    # The first games are the slowest, so it takes a second try to fill the time.
    games, seconds = 50 * SCALE, ONE_JOB_SECONDS * SCALE
    while (one := simulate("battlefield --jobs 1", games)[0])["seconds"] < seconds:
        games = math.ceil(1.1 * one["games"] * seconds / one["seconds"])
    two, _ = simulate("battlefield --jobs 2", games)
    assert one | {"seconds": 0} == two | {"seconds": 0}
    gain = one["seconds"] / two["seconds"]
    print(
        f"battlefield, {one['games']} games: {one['seconds']:.1f} s with one job and "
        f"{two['seconds']:.1f} s with two, {gain:.2f} times as fast (at least {LEAST_GAIN})"
    )
    yield gain >= LEAST_GAIN


def memory():
    line = "battlefield --set turns=3 --players random --jobs 2 --csv a.csv --report a.html"
    peaks = []
    for games in 500 * SCALE, 5000 * SCALE:
        totals, rest = simulate(line, games, ("-c", MEASURED))
        peaks.append([int(size) / 1024 for size in rest.split()])
        print("{:,} games: {:.1f} MB, and {:.1f} MB a worker".format(totals["games"], *peaks[-1]))
    yield all(many < 1.1 * few for few, many in zip(*peaks, strict=True))


if __name__ == "__main__":
    parts = {"rates": rates, "jobs": jobs, "memory": memory}
    met = [each for name in sys.argv[1:] or parts for each in parts[name]()]
    sys.exit(0 if all(met) else "A target was missed.")
