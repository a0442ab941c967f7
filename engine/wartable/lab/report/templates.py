"""Fills in a template of this folder. All that goes into one is escaped."""

from base64 import b64encode
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined


def fill(template: str, **given: object) -> str:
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
    return templates.get_template(template).render(given)


def _figure(number: float) -> str:
    places = 0 if abs(number) >= 100 else 1 if abs(number) >= 1 else 2
    written = f"{number:,.{places}f}"
    return (written.rstrip("0").rstrip(".") if places else written).replace("-", "−")
