"""Fills in a handout: all that is needed on paper to play a scenario at a real table."""

from collections.abc import Sequence
from typing import NamedTuple

from wartable.content import places
from wartable.content.house_rules import listing
from wartable.content.rulebook import Entry, Paragraph, read_rulebook
from wartable.content.scenarios import SUMMARY_FILE, ScenarioData
from wartable.core.history import History
from wartable.core.resume import BEGINNING
from wartable.core.scene import TableBoard
from wartable.core.setup import Setup
from wartable.core.state import AnyState
from wartable.lab.report.battle import Inks, player_names, shipped_scenario
from wartable.lab.report.chronicle import Chronicle
from wartable.lab.report.figures import Plate
from wartable.lab.report.groundplans import SQUARE, groundplans
from wartable.lab.report.page import opening
from wartable.lab.report.templates import fill
from wartable.lab.study import options_in_words
from wartable.rules import analyst_named, papers_named, rules_named, set_up


class Handout(NamedTuple):
    scenario: ScenarioData
    state: AnyState
    """As play begins."""
    names: Sequence[str]
    colours: Sequence[str] = ()
    """Those that the players chose."""


def handout_for(
    game: ScenarioData | Setup | History, scenario: ScenarioData | None = None
) -> Handout:
    """A set-up or a save goes by its shipped scenario's words, unless another is given."""
    if isinstance(game, ScenarioData):
        return handout_for(set_up(game, {}, seed=0), game)
    if isinstance(game, History) and game.path:
        setup = game.header.setup
        state = Chronicle(game, rules_named(setup.rules)).chapters[0].state
        return Handout(shipped_scenario(setup), state, game.names, game.colours)
    setup = game.header.setup if isinstance(game, History) else game
    names = [seat.name for seat in setup.seats]
    return Handout(scenario or shipped_scenario(setup), opening(setup, BEGINNING), names)


def summary_of(scenario: ScenarioData) -> list[Entry]:
    """A variant may have its own, beside its scenario.toml."""
    own = places.file_named(scenario.folder, SUMMARY_FILE)
    return read_rulebook(own if own.is_file() else places.SCENARIOS / scenario.rules / SUMMARY_FILE)


def handout_page(handout: Handout, cover: Plate, bare: Plate | None, inks: Inks) -> str:
    """`bare` is the board without its pieces. A measured table needs none: it gets plans."""
    scenario, state, names, _ = handout
    setup, scene = state.setup, state.scene()
    papers = papers_named(setup.rules)(state)
    rosters = {seat: roster for roster in papers.rosters() for seat in roster.seats}
    is_own = setup.scenario == scenario.id
    return fill(
        "handout.html",
        setup=setup,
        scenario=scenario,
        changed=options_in_words(scenario, setup.options) if is_own else {},
        is_variant=setup.scenario != setup.rules
        and not (is_own and places.file_named(scenario.folder, SUMMARY_FILE).is_file()),
        names=player_names(setup, names),
        rosters=sorted(rosters.items()),
        currency=analyst_named(setup.rules).currency,
        cover=cover,
        bare=bare,
        plans=list(groundplans(scene)),
        terrain=dict(scene.board.notes) if isinstance(scene.board, TableBoard) else {},
        square=SQUARE,
        summary=[*summary_of(scenario), *listing(scenario)],
        is_paragraph=lambda block: isinstance(block, Paragraph),
        sheets=list(papers.score_sheet()),
        inks=inks,
    )
