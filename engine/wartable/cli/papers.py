"""`wartable report` and `wartable handout`."""

from argparse import Namespace
from pathlib import Path

from wartable.cli import targets
from wartable.content.forces import is_force
from wartable.content.scenarios import find_scenario
from wartable.content.textfiles import read_table
from wartable.core.errors import BadInput
from wartable.core.files import write_page
from wartable.lab.report.handout import handout_for
from wartable.lab.report.roster import roster_page
from wartable.lab.variants import scenario_of_force
from wartable.ui.reporting import write_battle_report, write_handout


def report(given: Namespace) -> int:
    if not targets.is_save(given.game):
        raise BadInput("a report is made from a save, and this is none", given.game)
    save = targets.sound_save(given.game)
    if not save.history.path:
        raise BadInput("the game has not begun, so there is nothing to report", given.game)
    targets.check_output(given.output, "report", *targets.PAGE)
    write_battle_report(save.history, save.rules, given.output)
    return 0


def handout(given: Namespace) -> int:
    path = Path(given.game)
    if path.suffix.lower() == ".toml" and is_force(read_table(path)):
        if given.set or given.seed is not None:
            raise BadInput("a force has no options, so --set and --seed cannot be used", path)
        page = roster_page(scenario_of_force(path), path)
        targets.check_output(given.output, "roster", *targets.PAGE)
        write_page(given.output, page)
        return 0
    if not targets.is_save(given.game):
        given.seed = given.seed or 0
        made = handout_for(targets.new_setup(given), find_scenario(given.game))
    elif given.set or given.seed is not None:
        raise BadInput("a save's options are fixed, so --set and --seed cannot be used", given.game)
    else:
        made = handout_for(targets.sound_save(given.game).history)
    targets.check_output(given.output, "handout", *targets.PAGE)
    write_handout(made, given.output)
    return 0
