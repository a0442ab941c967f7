import json
from pathlib import Path

import pytest

SHORT = "simulate own --seed 5 --set turns=2 --set players=1"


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
