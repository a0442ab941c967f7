import csv
import json
import re
from pathlib import Path

import pytest

SHORT = "simulate own --seed 5 --set turns=2 --set players=1"
ANY_ORDER = "return rng.choice(game.orders(prompt['seat']))"


def results(run, line):
    code, out, _ = run(f"{line} --json")
    assert code == 0
    return json.loads(out) | {"seconds": 0}


def test_a_seed_gives_the_same_results_however_they_are_played(run):
    line = f"{SHORT} --games 5 --players random,bot"
    alone = results(run, f"{line} --jobs 1")
    assert sum(alone["wins"]) + alone["draws"] == 5 < alone["orders"]
    assert results(run, f"{line} --jobs 2") == results(run, f"{line} --jobs 1 --keep k") == alone
    assert run("check " + " ".join(f"k/own-{seed}.wartable" for seed in range(5, 10)))[0] == 0


@pytest.mark.parametrize("mid_order", [False, True])
def test_games_go_on_from_a_save(run, mid_order):
    run("simulate own --games 1 --seed 1 --players bot --keep .")
    rows = Path("own-1.wartable").read_bytes().splitlines(keepends=True)
    last = next(n for n in range(9, len(rows)) if (b'"unfinished"' in rows[n]) == mid_order)
    Path("part.wartable").write_bytes(b"".join(rows[: last + 1]))
    line = "simulate part.wartable --games 1 --seed 9 --players random"
    assert results(run, line) == results(run, f"{line} --keep k")
    assert "only read" in run("check k/own-9.wartable")[1]


def test_what_a_users_player_prints_stays_out_of_the_results(run):
    Path("chatty.py").write_text(
        "def f(game, prompt, rng):\n print('hm')\n return rng.choice(game.orders(prompt['seat']))"
    )
    assert results(run, f"{SHORT} --games 1 --players chatty:f,random")["failed"] == []


def test_a_failing_game_is_saved_and_reported_even_if_it_fails_only_once(run, home):
    Path("flaky.py").write_text(
        "once = [1]\ndef f(game, prompt, rng):\n if once: raise KeyError(once.pop())\n"
        " return rng.choice(game.orders(prompt['seat']))"
    )
    code, _, err = run(f"{SHORT} --games 1 --players flaky:f")
    assert code == 1 and "seed 5 failed: KeyError" in err
    assert (home / "failed games/own-5.wartable").exists()


def test_a_worker_that_dies_gets_a_message(run):
    Path("fatal.py").write_text("import os\ndef f(game, prompt, rng):\n os._exit(3)")
    code, _, err = run(f"{SHORT} --games 2 --jobs 2 --players fatal:f")
    assert code == 1 and "a worker process was stopped" in err


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_other_games_go_on_after_a_failure(run):
    Path("touchy.py").write_text(
        "calls = []\ndef f(game, prompt, rng):\n calls.append(1)\n"
        f" if len(calls) <= 2: raise KeyError('<b>')\n {ANY_ORDER}"
    )
    line = f"{SHORT} --set turns=1 --games 2 --jobs 1 --players touchy:f,random --csv a.csv --json"
    code, out, _ = run(line)
    totals = json.loads(out)
    assert code == 1 and totals["failed"] == [5] and sum(totals["wins"]) + totals["draws"] == 1
    failed, sound = rows_of("a.csv")
    assert failed["winner"] == "failed" != sound["winner"] and Path(failed["save"]).exists()


def test_each_value_is_played_on_the_same_seeds(run):
    line = "simulate own --seed 5 --set turns=2 --games 3 --jobs 1 --players random"
    varied = results(run, f"{line} --vary Players=1,2 --csv a.csv --keep k")
    assert varied["games"] == 6 and "players" not in varied["options"]
    for each in varied["vary"]["results"]:
        alone = results(run, f"{line} --set players={each['value']}")
        assert all(each[key] == alone[key] for key in ("wins", "draws", "orders", "players"))
    rows = rows_of("a.csv")
    assert [row["seed"] + row["option: players"] for row in rows] == [
        "51",
        "52",
        "61",
        "62",
        "71",
        "72",
    ]
    assert Path("k/own-players=2-7.wartable").exists()
    assert "Players in each team: 1 or 2? " in run(f"{line} --vary players=1,2")[1]


def test_ctrl_c_keeps_what_is_done(run):
    Path("impatient.py").write_text(
        "import pathlib, signal\ndef f(game, prompt, rng):\n"
        " if pathlib.Path('k/own-7.wartable').exists(): signal.raise_signal(signal.SIGINT)\n"
        f" {ANY_ORDER}"
    )
    line = f"{SHORT} --set turns=1 --games 500 --jobs 1 --players impatient:f,random --keep k"
    code, out, err = run(f"{line} --csv a.csv --json")
    assert code == 130 and "stopped after 2 of 500 games" in err
    assert json.loads(out)["games"] == len(rows_of("a.csv")) == 2 and json.loads(out)["stopped"]


def test_the_report_stands_alone_and_users_text_stays_text(run):
    file = Path("own/scenario.toml")
    text = re.sub(r"(?m)^title = .*", 'title = "<script>x</script>"', file.read_text())
    file.write_text(re.sub(r"(?m)^sides = .*", 'sides = ["=1+1", "@\'><img>"]', text))
    assert run(f"{SHORT} --games 2 --jobs 1 --report out/r.html --csv r.csv")[0] == 0
    html = Path("out/r.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in html and "<script" not in html and "<img" not in html
    assert re.findall(r'(?:href|src)="([^#]{15})', html) == ["data:image/jpeg"]
    assert "Bots are not people" in html and "Players in each team: 1" in html
    rows = rows_of("r.csv")
    assert {row["winner"] for row in rows} & {"'=1+1", "'@'><img>"}
    assert not any(cell.startswith(("=", "@")) for row in rows for cell in (*row, *row.values()))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("own --vary turn=3,4", "there is no option turn"),
        ("own --vary turns=3,x", "must be a whole number"),
        ("own --vary turns=3", "needs 2 to 12 values"),
        ("own --vary turns", "must be KEY=A,B"),
        ("own --vary turns=3,03", "more than once"),
        ("own --vary turns=3,4 --set Turns=5", "both --set and --vary"),
        ("own --vary turns=3,4 --vary sheets=2,3", "one option at a time"),
        ("own --vary players=2,1 --players P4=random", "there is no seat 'P4'"),
        ("game.wartable --vary turns=3,4", "a save's options are fixed"),
        ("own --players clever", "there is no player 'clever'"),
        ("own --csv game.wartable", "must end in .csv"),
        ("own --report game.wartable/r.html", "game.wartable is not a folder"),
        ("own --report folder.html", "it is not a file"),
        ("own --keep game.wartable", "game.wartable is not a folder"),
    ],
)
def test_bad_input_is_refused_before_any_game(run, flags, cause):
    Path("folder.html").mkdir()
    code, out, err = run(f"simulate --games 1 --keep k {flags}")
    assert (code, out) == (2, "") and cause in err and not list(Path().glob("k/*"))
