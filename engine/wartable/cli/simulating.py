"""`wartable simulate`."""

import json
import os
from argparse import Namespace
from concurrent.futures import BrokenExecutor
from pathlib import Path

from msgspec import structs
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from wartable.bots.players import BOT
from wartable.cli import targets
from wartable.content import places
from wartable.core.dice import fresh_seed
from wartable.core.errors import BadInput
from wartable.core.resume import Moment, moment_of
from wartable.core.saves import read_save, resume
from wartable.core.setup import HUMAN, Setup
from wartable.lab.batch import Totals, run_batch
from wartable.lab.games import Plan
from wartable.rules import rules_named


def run(given: Namespace) -> int:
    setup, moment = _starting_point(given)
    players = targets.players_of(given, setup, [BOT] * len(setup.seats))
    if HUMAN in players:
        raise BadInput("simulate has no window, so no seat can be human")
    plan = Plan(setup, tuple(players), moment, given.keep, places.user_folder() / "failed games")
    seeds = range(setup.seed, setup.seed + given.games)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        task = progress.add_task("Playing", total=given.games)
        jobs = given.jobs or min(os.cpu_count() or 1, 61)
        try:
            totals = run_batch(plan, seeds, jobs, lambda: progress.advance(task))
        except BadInput:
            progress.remove_task(task)
            raise
        except BrokenExecutor:
            targets.tell(["a worker process was stopped; --jobs 1 plays without any"])
            return 1
    targets.tell(
        [f"seed {g.seed} failed: {g.failure}. It is saved in {g.save}" for g in totals.failed]
    )
    print(_as_json(plan, totals) if given.json else _as_text(plan, totals))
    return int(bool(totals.failed))


def _starting_point(given: Namespace) -> tuple[Setup, Moment]:
    if not targets.is_save(given.game):
        return targets.new_setup(given), Moment(None, None, [])
    if given.set:
        raise BadInput("a save's options are fixed, so --set cannot be used with it", given.game)
    recorder = resume(read_save(Path(given.game), rules_named), writing=False)
    targets.tell(recorder.notices)
    if recorder.referee.result:
        raise BadInput("this game is over, so there is nothing to play on", given.game)
    seed = fresh_seed() if given.seed is None else given.seed
    return structs.replace(recorder.setup, seed=seed), moment_of(recorder.history)


def _as_json(plan: Plan, totals: Totals) -> str:
    report = {
        "scenario": plan.setup.scenario,
        "options": plan.setup.options,
        "sides": plan.setup.sides,
        "players": plan.players,
        "seed": plan.setup.seed,
        "games": totals.games,
        "wins": totals.wins,
        "draws": totals.draws,
        "failed": [outcome.seed for outcome in totals.failed],
        "orders": totals.orders,
        "seconds": round(totals.seconds, 4),
    }
    return json.dumps(report, indent=2)


def _as_text(plan: Plan, totals: Totals) -> str:
    setup = plan.setup
    rows = []
    for side, name in enumerate(setup.sides):
        kinds = [k for k, seat in zip(plan.players, setup.seats, strict=True) if seat.side == side]
        rows.append((f"{name} ({', '.join(dict.fromkeys(kinds))}) wins", totals.wins[side]))
    rows.append(("Draws", totals.draws))
    if totals.failed:
        rows.append(("Failed", len(totals.failed)))
    games = f"{totals.games:,} game{'s' * (totals.games > 1)}"
    width = max(len(label) for label, _ in rows)
    return "\n".join(
        [
            f"{setup.title}: {games} from seed {setup.seed}",
            *(f"  {label:<{width}}  {n:>7,}  {n / totals.games:6.1%}" for label, n in rows),
            f"{totals.orders:,} orders in {totals.seconds:.1f} s",
        ]
    )
