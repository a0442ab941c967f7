"""`wartable simulate`."""

import json
import signal
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from msgspec import structs
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from wartable.bots.players import BOT
from wartable.cli import targets
from wartable.content import places
from wartable.content.names import identifier
from wartable.content.options import check_needs
from wartable.content.scenarios import find_scenario
from wartable.core.dice import fresh_seed
from wartable.core.errors import BadInput
from wartable.core.files import check_writable, writing
from wartable.core.journal import SUFFIX
from wartable.core.resume import BEGINNING, Moment, moment_of
from wartable.core.saves import read_save, resume
from wartable.core.setup import HUMAN, Setup
from wartable.core.wording import counted
from wartable.lab.batch import Batch, all_cores
from wartable.lab.comparing import differences, verdicts
from wartable.lab.games import Outcome, Plan
from wartable.lab.spreadsheet import Spreadsheet
from wartable.lab.study import Study, options_in_words, players_of_side, varied
from wartable.lab.tally import Tally
from wartable.rules import rules_named, with_forces, with_options

_FAILED, _INTERRUPTED = 1, 130


def run(given: Namespace) -> int:
    study = _from_save(given) if targets.is_save(given.game) else _from_scenario(given)
    _check_outputs(given)
    with ExitStack() as stack:
        sheet = stack.enter_context(closing(Spreadsheet(study))) if given.csv else None
        batch = _play(study, given.jobs or all_cores(), sheet)
        targets.tell(study.failures())
        if batch.trouble:
            targets.tell([f"{batch.trouble}; --jobs 1 plays without any"])
        if is_cut_short := study.games < study.wanted:
            targets.tell([f"stopped after {study.games:,} of {study.wanted:,} games"])
        print(_as_json(study) if given.json else _as_text(study), flush=True)
        if study.games:
            _write_files(given, study, sheet)
    if batch.trouble or study.failures():
        return _FAILED
    return _INTERRUPTED if is_cut_short else 0


def _from_scenario(given: Namespace) -> Study:
    setup = targets.new_setup(given)
    seeds = range(setup.seed, setup.seed + given.games)
    if not given.vary:
        return Study([_plan(given, setup, BEGINNING)], seeds)
    if len(given.vary) > 1:
        raise BadInput("--vary compares one option at a time, so give it once")
    scenario = with_forces(find_scenario(given.game))[0]
    option = varied(scenario, *given.vary[0])
    if option.key in (identifier(key) for key, _ in given.set):
        raise BadInput(f"option {option.key} is given to both --set and --vary")
    rules, plans = rules_named(setup.rules), []
    for value in option.values:
        other = with_options(setup, setup.options | {option.key: value})
        check_needs(scenario.options, other.options)
        told = rules.start(setup).warnings()
        targets.tell([warning for warning in rules.start(other).warnings() if warning not in told])
        plans.append(_plan(given, other, BEGINNING, option.file_name(value)))
    return Study(plans, seeds, option)


def _from_save(given: Namespace) -> Study:
    if given.set or given.vary:
        flag = "--set" if given.set else "--vary"
        raise BadInput(f"a save's options are fixed, so {flag} cannot be used with it", given.game)
    recorder = resume(read_save(Path(given.game), rules_named), writing=False)
    targets.tell(recorder.notices)
    if recorder.referee.result:
        raise BadInput("this game is over, so there is nothing to play on", given.game)
    seed = fresh_seed() if given.seed is None else given.seed
    plan = _plan(given, structs.replace(recorder.setup, seed=seed), moment_of(recorder.history))
    start = f"{Path(given.game).name}, {recorder.history.head.status}"
    return Study([plan], range(seed, seed + given.games), start=start)


def _plan(given: Namespace, setup: Setup, moment: Moment, name: str = "") -> Plan:
    players = targets.players_of(given, setup, [BOT] * len(setup.seats))
    if HUMAN in players:
        raise BadInput("simulate has no window, so no seat can be human")
    failures, surveyed = places.failures_folder(), bool(given.csv or given.report)
    return Plan(setup, tuple(players), moment, given.keep, failures, surveyed, name=name)


def _check_outputs(given: Namespace) -> None:
    if given.csv:
        targets.check_output(given.csv, "spreadsheet", ".csv")
    if given.report:
        targets.check_output(given.report, "report", *targets.PAGE)
    if given.keep:
        try:
            check_writable(given.keep / f"new{SUFFIX}")
        except BadInput as error:
            raise BadInput(error.cause, given.keep) from error


def _play(study: Study, jobs: int, sheet: Spreadsheet | None) -> Batch:
    def each_seed(outcomes: list[Outcome]) -> None:
        progress.advance(task, len(outcomes))
        if sheet:
            sheet.add(outcomes)

    batch = Batch(study, jobs, each_seed)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
    with _stopped_by_ctrl_c(batch), progress:
        task = progress.add_task("Playing", total=study.wanted)
        try:
            batch.run()
        except BadInput:
            progress.remove_task(task)
            raise
    return batch


@contextmanager
def _stopped_by_ctrl_c(batch: Batch) -> Iterator[None]:
    """A second press gives up at once."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGINT, usual)
        batch.stop.set()

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _write_files(given: Namespace, study: Study, sheet: Spreadsheet | None) -> None:
    if sheet:
        with writing(given.csv):
            sheet.write(given.csv)
    if given.report:
        from wartable.ui.reporting import write_report

        changed = None
        if not study.start:
            changed = options_in_words(
                with_forces(find_scenario(given.game))[0], study.setup.options
            )
        write_report(study, changed, given.report)


def _counts(tallies: list[Tally]) -> dict[str, Any]:
    return {
        "games": sum(tally.games for tally in tallies),
        "wins": [sum(wins) for wins in zip(*(tally.wins for tally in tallies), strict=True)],
        "draws": sum(tally.draws for tally in tallies),
        "failed": sorted(outcome.seed for tally in tallies for outcome in tally.failed),
        "orders": sum(tally.orders for tally in tallies),
    }


def _as_json(study: Study) -> str:
    setup, option = study.setup, study.varied
    report = {
        "scenario": setup.scenario,
        "options": {k: v for k, v in setup.options.items() if not (option and k == option.key)},
        "sides": setup.sides,
        "players": study.plans[0].players,
        "seed": setup.seed,
        **_counts(study.tallies),
        "seconds": round(study.seconds, 4),
        "stopped": study.games < study.wanted,
    }
    if option:
        report["vary"] = {
            "key": option.key,
            "results": [
                {"value": value, "players": tally.plan.players, **_counts([tally])}
                for value, tally in zip(option.values, study.tallies, strict=True)
            ],
            "differences": [
                {
                    "from": option.values[each.first],
                    "to": option.values[each.second],
                    "side": setup.sides[each.side],
                    "better": each.better,
                    "worse": each.worse,
                    "p": each.p,
                    "beyond_chance": each.is_beyond_chance,
                }
                for each in differences(study)
            ],
        }
    return json.dumps(report, indent=2)


def _as_text(study: Study) -> str:
    games = counted(study.games, "game")
    lines = [f"{study.setup.title}: {games} from seed {study.setup.seed}"]
    if study.games:
        for number, tally in enumerate(study.tallies):
            lines += [*filter(None, [study.label(number)]), *_rates(tally)]
        lines += [f"{verdict.title}? {verdict.words}" for verdict in verdicts(study)]
    return "\n".join([*lines, f"{study.orders:,} orders in {study.seconds:.1f} s"])


def _rates(tally: Tally) -> list[str]:
    rows = [
        (f"{name} ({players_of_side(tally.plan, side)}) wins", tally.rate(side))
        for side, name in enumerate(tally.plan.setup.sides)
    ]
    rows.append(("Draws", tally.rate(None)))
    width = max(len(label) for label, _ in rows)
    lines = [
        f"  {label:<{width}}  {rate.times:>7,}  {rate.share:6.1%}  (95% interval {rate.range})"
        for label, rate in rows
    ]
    return lines + [f"  {'Failed':<{width}}  {len(tally.failed):>7,}"] * bool(tally.failed)
