"""Fills in the report's template."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from wartable.bots.deciding import decide_unrecorded
from wartable.bots.players import BOT
from wartable.core.panels import Colour
from wartable.core.resume import referee_at
from wartable.core.scene import Scene
from wartable.core.state import PUBLIC
from wartable.lab import comparing
from wartable.lab.games import Plan
from wartable.lab.report import figures, tables
from wartable.lab.report.figures import Plate
from wartable.lab.study import Study
from wartable.rules import analyst_named, rules_named


def opening_scene(plan: Plan) -> Scene:
    """The first game as play begins, for a picture of its board."""
    setup = plan.setup
    referee = referee_at(rules_named(setup.rules), setup, [BOT] * len(setup.seats), plan.moment)
    while referee.prompts and not referee.state.round:
        prompt = referee.prompts[0]
        referee.give(prompt.seat, decide_unrecorded(BOT, referee, prompt))
    return referee.state.view(PUBLIC).scene()


def page(
    study: Study,
    changed: Mapping[str, str] | None,
    plates: Sequence[Plate | None],
    colours: Sequence[Colour],
) -> str:
    """`changed` has the options that are not as usual, if that is known. Each plan has a plate."""
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "base64": lambda content: b64encode(content).decode(),
        "width": lambda share: f"{100 * share:.2f}%",
        "whole": lambda number: f"{number:,.0f}",
        "figure": _figure,
    }
    if changed is not None and study.varied:
        changed = {label: value for label, value in changed.items() if label != study.varied.label}
    return templates.get_template("page.html").render(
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


def _figure(number: float) -> str:
    places = 0 if abs(number) >= 100 else 1 if abs(number) >= 1 else 2
    written = f"{number:,.{places}f}"
    return (written.rstrip("0").rstrip(".") if places else written).replace("-", "−")
