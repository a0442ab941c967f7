"""Spoils saves, scenarios, forces, drills and variants' files at random, and lists whatever
comes of it but a clear refusal or a game that plays.

    python tests/bench/fuzz_files.py [SEED COUNT [scenario|force|drill|save|bundle|extreme]...]

`extreme`, which runs only when named, puts many of a variant's numbers at the ends of their ranges.
With `limits` in place of the seed, it times the refusal of input that is past a limit.
"""

import contextlib
import io
import json
import os
import re
import resource
import shutil
import signal
import sys
import tempfile
import time
import traceback
import zipfile
from collections import Counter
from copy import deepcopy
from functools import reduce
from importlib import import_module
from operator import getitem
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "engine")]

SAMPLES, SCENARIOS = ROOT / "tests/samples", ROOT / "scenarios"
VALUES = (
    *("0", "1", "-1", "2", "7", "30", "100", "1000", "99999999999999999999", "0.001", "1e300"),
    *('""', '"x"', '"\\u0000"', '"../x.png"', "true", "[]", "[0]", "[[]]", '["x"]', "{}"),
)
TOKEN = re.compile(r'"[^"\n]*"|-?\d+(?:\.\d+)?|\btrue\b|\bfalse\b|\[[^\[\]\n]*\]|\{[^{}\n]*\}')
PATIENCE, ORDERS = 20, 60
MOST_CHANGES, SECONDS_OF_PLAY = 7, 1.5
KINDS = {
    "tables.toml": "Tables",
    "units.toml": "Catalogue",
    "minors.toml": "Minors",
    "powers.toml": "",
}
ENTRIES = {"units.toml": "Profile", "powers.toml": "Power"}


def spoilt_toml(text, rng):
    lines = text.split("\n")
    number = rng.choice([n for n, line in enumerate(lines) if line and line[0] != "#"])
    tokens = list(TOKEN.finditer(lines[number].partition("#")[0]))
    if not tokens or rng.random() < 0.15:
        lines[number] = rng.choice(("", rng.choice(lines), lines[number].upper()))
    else:
        found = rng.choice(tokens)
        numbers = VALUES[:8] if found[0].isdigit() else VALUES
        new = rng.choice(numbers if rng.random() < 0.7 else TOKEN.findall(text))
        lines[number] = lines[number][: found.start()] + new + lines[number][found.end() :]
    return "\n".join(lines), f"line {number + 1}: {lines[number][:80]}"


def spoilt_json(data, rng, at=""):
    if isinstance(data, dict | list) and data and rng.random() < 0.93:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        data[key], what = spoilt_json(data[key], rng, f"{at}.{key}")
        return data, what
    new = json.loads(rng.choice((*VALUES, "null")))
    return new, f"{at} = {new!r}"


def play(setup, orders=ORDERS):
    from wartable.core.recorder import Recorder
    from wartable.rules import rules_named

    go_on(Recorder.start(rules_named(setup.rules), setup, ["bot"] * len(setup.seats)), orders)


def go_on(recorder, orders):
    from wartable.lab.games import play_on

    for _ in range(orders):
        recorder.referee.state.view(()).scene()
        if recorder.referee.prompts:
            play_on(recorder)


def scenario(folder, rng, told, pattern="*.toml"):
    from wartable.content.scenarios import read_scenario
    from wartable.lab.variants import try_out
    from wartable.rules import set_up

    base = rng.choice([each for each in sorted(SCENARIOS.iterdir()) if any(each.glob(pattern))])
    shutil.copytree(base, own := folder / "own", ignore=shutil.ignore_patterns("showcase*"))
    file = rng.choice(sorted(own.glob(pattern)))
    text, what = spoilt_toml(file.read_text("utf-8"), rng)
    told(f"{base.name}/{file.name} {what}")
    file.write_text(text, "utf-8")
    try_out(read_scenario(own))
    play(set_up(read_scenario(own), {}, seed=1))


def ends_of(data, info, keys=()):
    """The keys of each number, with the least and the most that it may be."""
    from wartable.content.schemas import _fitting, _within

    info = _fitting(info, data)
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from ends_of(data[key], _within(info, key), (*keys, key))
    elif type(data) in (int, float):
        least, most = getattr(info, "ge", None), getattr(info, "le", None)
        yield keys, (-(10**9) if least is None else least, 10**9 if most is None else most)


def extreme(folder, rng, told):
    import tomlkit
    from msgspec.inspect import type_info

    from wartable.content.scenarios import find_scenario, read_scenario, shipped_ids
    from wartable.content.variants import data_files
    from wartable.core.errors import BadInput
    from wartable.core.recorder import Recorder
    from wartable.lab.variants import try_out
    from wartable.rules import rules_named, set_up

    base = find_scenario(rng.choice(shipped_ids()))
    kit, numbers = import_module(f"wartable.rules.{base.id}.kit"), []
    for name in data_files(base):
        table = base.read(name).table
        kind = getattr(kit, KINDS[name], None) or dict[str, getattr(kit, ENTRIES[name])]
        numbers += [(name, *each) for each in ends_of(table, type_info(kind))]
    rules = [each for each in numbers if each[0] == "tables.toml"]
    chosen = rng.sample(rules, MOST_CHANGES) + rng.sample(numbers, MOST_CHANGES)
    changes = {(name, keys): rng.choice(ends) for name, keys, ends in chosen}
    (file := folder / "scenario.toml").write_text(f'format = 1\nbased_on = "{base.id}"')
    while True:
        tables = {name: deepcopy(base.read(name).table) for name in data_files(base)}
        for (name, keys), value in changes.items():
            reduce(getitem, keys[:-1], tables[name])[keys[-1]] = value
        for name, table in tables.items():
            (folder / name).write_text(tomlkit.dumps({"format": 1} | table), "utf-8")
        told(
            f"{base.id} "
            + " ".join(f"{'.'.join(map(str, k))}={v}" for (_, k), v in changes.items())
        )
        try:
            try_out(variant := read_scenario(file))
            break
        except BadInput as error:
            if not changes:
                raise
            said = str(error) + " cost chart" * ("forces/" in str(error))
            del changes[max(changes, key=lambda at: sum(str(key) in said for key in at[1]))]
    setup = set_up(variant, {}, seed=rng.randrange(1000))
    players = [rng.choice(("bot", "bot", "easy", "random", "hard")) for _ in setup.seats]
    recorder, start = Recorder.start(rules_named(setup.rules), setup, players), time.process_time()
    while recorder.referee.prompts and time.process_time() - start < SECONDS_OF_PLAY:
        go_on(recorder, 1)


def force(folder, rng, told):
    scenario(folder, rng, told, "forces/*.toml")


def drill(folder, rng, told):
    from wartable.cli.checking import _check_drill

    source = rng.choice(sorted(SCENARIOS.glob("*/drills/*.toml")))
    text, what = spoilt_toml(source.read_text("utf-8"), rng)
    told(f"{source.parent.parent.name}/{source.name} {what}")
    (file := folder / "drill.toml").write_text(text, "utf-8")
    _check_drill(file)


def save(folder, rng, told):
    from wartable.core.resume import state_after
    from wartable.core.saves import resume, salvage
    from wartable.rules import rules_named

    source = rng.choice(sorted(SAMPLES.glob("*.wartable")))
    rows = source.read_text("utf-8").splitlines()[: rng.choice((3, 12, 40))]
    number = rng.choice((0, 1, len(rows) - 1, rng.randrange(len(rows))))
    row, what = spoilt_json(json.loads(rows[number]), rng)
    told(f"{source.name} line {number + 1} of {len(rows)} {what}")
    rows[number] = json.dumps(row)
    (file := folder / "game.wartable").write_text("\n".join(rows) + "\n", "utf-8")
    found = salvage(file, rules_named)
    recorder = resume(found, writing=False)
    recorder.referee.state.view(()).scene()
    for line in found.history.path[-1:]:
        state_after(found.rules, found.history, line).view(()).scene()


def bundle(folder, rng, told):
    from wartable.lab.variants import opened

    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mine/scenario.toml", 'format = 1\nbased_on = "battlefield"')
        archive.writestr("mine/tables.toml", "format = 1\n[rolls]\nattack = 3")
    data = bytearray(content.getvalue())
    data[at := rng.randrange(len(data))] = rng.randrange(256)
    told(f"byte {at} = {data[at]}")
    (file := folder / "mine.wartable-variant").write_bytes(data)
    with opened(file):
        pass


def too_long(*_):
    raise TimeoutError(f"no end in {PATIENCE} s")


def fuzz(first, count, readers):
    from wartable.core.errors import BadInput

    outcomes = Counter()
    signal.signal(signal.SIGPROF, too_long)
    for seed in range(first, first + count):
        reader, what = readers[seed % len(readers)], []
        with tempfile.TemporaryDirectory() as folder:
            signal.setitimer(signal.ITIMER_PROF, PATIENCE)
            try:
                reader(Path(folder), Random(seed), what.append)
                outcomes[reader.__name__, "taken"] += 1
            except BadInput:
                outcomes[reader.__name__, "refused"] += 1
            except Exception as error:
                outcomes[reader.__name__, "FAILED"] += 1
                frames = traceback.extract_tb(error.__traceback__)[:-7:-1]
                where = " < ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames)
                print(
                    f"{seed} {reader.__name__} {what[-1:]}: {error!r:.110} at {where}", flush=True
                )
            signal.setitimer(signal.ITIMER_PROF, 0)
    print(*(f"{name} {outcome}: {n}" for (name, outcome), n in sorted(outcomes.items())), sep="\n")
    return any(outcome == "FAILED" for _, outcome in outcomes)


def limits(folder):
    from wartable.cli.main import main

    def zipped(file, sizes):
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for number, size in enumerate(sizes):
                archive.writestr(f"mine/{number}.png", bytes(size))

    def sparse(file):
        with file.open("wb") as opened:
            opened.truncate(3_000_000_000)

    for name, make in {
        "long.toml": sparse,
        "long.wartable": sparse,
        "long.wartable-variant": sparse,
        "keys.toml": lambda file: file.write_text("a." * 140_000 + "b = 1"),
        "lists.toml": lambda file: file.write_text("a = " + "[" * 290_000),
        "lists.wartable": lambda file: file.write_text("[" * 50_000_000),
        "bomb.wartable-variant": lambda file: zipped(file, [10_000_000] * 100),
        "many.wartable-variant": lambda file: zipped(file, [0] * 60_000),
    }.items():
        make(file := folder / name)
        start = time.perf_counter()
        with contextlib.redirect_stderr(io.StringIO()) as said:
            code = main(["check", str(file)])
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        cause = said.getvalue().partition(f"{name}: ")[2].strip()
        print(f"{name}: exit {code}, {time.perf_counter() - start:.2f} s, {peak:.0f} MB. {cause}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARTABLE_HOME"] = home
        if sys.argv[1:] == ["limits"]:
            sys.exit(limits(Path(home)))
        first, count = (*map(int, sys.argv[1:3]), *(0, 1000)[len(sys.argv[1:3]) :])
        known = scenario, save, drill, scenario, force, save, bundle
        chosen = [each for each in (*known, extreme) if each.__name__ in sys.argv[3:]] or known
        sys.exit(fuzz(first, count, chosen))
