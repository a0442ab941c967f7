"""`wartable check`."""

import json
from argparse import Namespace
from pathlib import Path

from wartable.cli import targets
from wartable.content import places
from wartable.content.drills import drill_files, is_drill
from wartable.content.flaws import Flaw
from wartable.content.forces import is_force, offered
from wartable.content.mapfiles import load_map
from wartable.content.scenarios import (
    BASED_ON,
    DRILLS,
    SCENARIO_FILE,
    check_belongs,
    find_scenario,
    read_scenario,
)
from wartable.content.showcases import SHOWCASE_FILE, read_packed
from wartable.content.textfiles import fault, read_table
from wartable.core.audit import audit
from wartable.core.errors import BadInput, Refusal
from wartable.lab import variants
from wartable.lab.drills.coaching import Coach
from wartable.lab.drills.showing import play_through
from wartable.lab.drills.staging import stage
from wartable.lab.inspecting import inspect_map, purpose_of
from wartable.rules import rules_named, ruleset_of, with_forces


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
    is_packed = Path(name).suffix.lower() == Path(SHOWCASE_FILE).suffix
    save = read_packed(Path(name), rules_named) if is_packed else targets.sound_save(name)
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
    if is_force(table):
        return _check_force(path)
    beside = places.file_named(path.parent, SCENARIO_FILE)
    is_part = is_file and {"rules", BASED_ON}.isdisjoint(table) and beside.exists()
    scenario = read_scenario(beside) if is_part else find_scenario(name)
    variants.try_out(scenario)
    for error in with_forces(scenario)[1].values():
        if Path(error.file or "").is_relative_to(scenario.folder):
            raise error
    for drill in drill_files(places.file_named(scenario.folder, DRILLS)) if scenario.base else ():
        _check_drill(drill)
    return f"a sound scenario, {scenario.title}, as read from {scenario.path}"


def _check_bundle(name: str) -> str:
    with variants.opened(Path(name)) as variant:
        return f"a sound variant, {variant.title}"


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


def _check_force(path: Path) -> str:
    scenario = variants.scenario_of_force(path)
    check_belongs(scenario, path)
    ruleset_of(scenario).check_force(scenario, path)
    offered(scenario, {"checked": path})
    return f"a sound force for {scenario.title}"


_CHECKS = {"save": _check_save, "scenario": _check_toml, "bundle": _check_bundle}
