"""Fills in the report's template."""

from collections.abc import Mapping, Sequence

from wartable.bots.deciding import decide_unrecorded
from wartable.bots.players import BOT
from wartable.core.panels import Colour
from wartable.core.resume import Moment, referee_at
from wartable.core.setup import Setup
from wartable.core.state import PUBLIC, AnyState
from wartable.lab import comparing
from wartable.lab.report import figures, tables
from wartable.lab.report.figures import Plate
from wartable.lab.report.templates import fill
from wartable.lab.study import Study
from wartable.rules import analyst_named, rules_named


def opening(setup: Setup, moment: Moment) -> AnyState:
    """The public's view of a game as play begins. Bots do what set-up is left."""
    referee = referee_at(rules_named(setup.rules), setup, [BOT] * len(setup.seats), moment)
    while referee.prompts and not referee.state.round:
        prompt = referee.prompts[0]
        referee.give(prompt.seat, decide_unrecorded(BOT, referee, prompt))
    return referee.state.view(PUBLIC)


def page(
    study: Study,
    changed: Mapping[str, str] | None,
    plates: Sequence[Plate | None],
    colours: Sequence[Colour],
) -> str:
    """`changed` has the options that are not as usual, if that is known. Each plan has a plate."""
    if changed is not None and study.varied:
        changed = {label: value for label, value in changed.items() if label != study.varied.label}
    return fill(
        "page.html",
        study=study,
        setup=study.setup,
        analyst=analyst_named(study.setup.rules),
        changed=changed,
        players=list(dict.fromkeys(kind for plan in study.plans for kind in plan.players)),
        plates=plates,
        colours=colours[: len(study.setup.sides)],
        comparing=comparing,
        figures=figures,
        tables=tables,
    )
