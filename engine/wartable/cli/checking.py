"""`wartable check`."""

import json
from argparse import Namespace
from pathlib import Path

from wartable.cli import targets
from wartable.content.briefings import BRIEFING_FILE
from wartable.content.drills import is_drill
from wartable.content.flaws import Flaw
from wartable.content.mapfiles import load_map
from wartable.content.scenarios import (
    SCENARIO_FILE,
    check_belongs,
    find_scenario,
    read_scenario,
)
from wartable.content.showcases import read_showcase, showcase_path
from wartable.content.textfiles import fault, read_table
from wartable.core.audit import audit
from wartable.core.errors import BadInput, Refusal
from wartable.core.referee import Referee
from wartable.core.setup import HUMAN
from wartable.core.state import PUBLIC
from wartable.lab.briefings import check_briefing
from wartable.lab.drills.coaching import Coach
from wartable.lab.drills.showing import play_through
from wartable.lab.drills.staging import stage
from wartable.lab.inspecting import inspect_map, purpose_of
from wartable.rules import rules_named, ruleset_of, set_up


def run(given: Namespace) -> int:
    reports = []
    for name in given.files:  # Not as paths, which would turn ./NAME into a shipped NAME.
        kind, flaws = targets.kind_of(name), list[Flaw]()
        try:
            ok, message = True, _check_map(name, flaws) if kind == "map" else _CHECKS[kind](name)
        except BadInput as error:
            ok, message = False, str(error)
        reports.append({"file": name, "ok": ok, "message": message})
        if kind == "map":
            fields = "place", "cause", "spoils"
            reports[-1]["findings"] = [{key: getattr(f, key) for key in fields} for f in flaws]
        lines = [f"{name}: {'' if flaw.spoils else 'warning: '}{flaw}" for flaw in flaws]
        targets.tell(lines or ([] if ok else [message]))
        if ok and not given.json:
            print(f"{name}: {message}")
    if given.json:
        print(json.dumps(reports, indent=2))
    return 0 if all(report["ok"] for report in reports) else 2


def _check_save(name: str) -> str:
    save = targets.sound_save(name)
    report = audit(save)
    message = (
        f"a sound save of {save.history.header.setup.title}; {report.refereed} lines refereed again"
    )
    if report.trusted:
        message += f", and {report.trusted} from other rules or another game only read"
    return message


def _check_map(name: str, flaws: list[Flaw]) -> str:
    """Adds all that it finds to `flaws`, and raises the first fault."""
    purpose = purpose_of(tiled := load_map(Path(name)))
    inspection = inspect_map(tiled, purpose)
    flaws += inspection.flaws
    if not inspection.is_sound:
        raise BadInput(flaws[0].cause, name, flaws[0].place)
    if purpose is None:
        return "a sound Tiled map, without the properties that any scenario needs"
    return f"a sound map for {purpose.scenario.title}"


def _check_toml(name: str) -> str:
    """A force names its scenario. Any other file is a scenario, or a part of the one beside it."""
    path = Path(name)
    is_file = bool(path.suffix) and not path.is_dir()
    table = read_table(path) if is_file else {}
    if is_drill(path):
        return _check_drill(path)
    if "scenario" in table:
        return _check_force(path, str(table["scenario"]))
    if is_file and "rules" not in table and (path.parent / SCENARIO_FILE).exists():
        name = str(path.parent / SCENARIO_FILE)
    scenario = find_scenario(name)
    setup = set_up(scenario, {}, seed=0)
    referee = Referee(rules_named(setup.rules).start(setup), [HUMAN] * len(setup.seats))
    referee.begin()
    if (scenario.folder / BRIEFING_FILE).is_file():
        check_briefing(referee.state.view(PUBLIC), scenario.folder)
    if showcase_path(scenario).is_file():
        read_showcase(scenario, rules_named)
    return f"a sound scenario, {scenario.title}, as read from {scenario.path}"


def _check_drill(path: Path) -> str:
    coach = Coach(stage(path))
    drill = coach.stage.drill
    if drill.goal.show or any(step.show for step in drill.steps):
        try:
            play_through(coach)
        except Refusal as refusal:
            key, entry = ("steps", coach.number) if coach.step else ("goal", None)
            raise fault(path, key, f"what it shows is refused: {refusal}", entry=entry) from None
        if coach.verdict != "met":
            raise fault(path, "goal", "doing what the drill shows does not reach its goal")
    return f"a sound drill for {coach.stage.setup.title}, {drill.title}"


def _check_force(path: Path, name: str) -> str:
    home = path.absolute().parent.parent / SCENARIO_FILE
    try:
        scenario = read_scenario(home) if home.exists() else find_scenario(name)
    except BadInput as error:
        raise error if error.file else fault(path, "scenario", error.cause) from None
    ruleset = ruleset_of(scenario)
    if home.exists():
        check_belongs(scenario, path)
    ruleset.check_force(scenario, path)
    return f"a sound force for {scenario.title}"


_CHECKS = {"save": _check_save, "scenario": _check_toml}
