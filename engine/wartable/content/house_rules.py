"""What a variant changes, written into its rulebook and its handout."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from wartable.content.amendments import Amendments, Line, as_typed
from wartable.content.rulebook import CLAUSE, Entry, Paragraph, Rows, rulebook_of
from wartable.content.scenarios import ScenarioData, known_folders, read_scenario
from wartable.content.variants import data_files
from wartable.core.errors import BadInput
from wartable.core.setup import Setup
from wartable.core.wording import capitalised

_TITLE = "House rules"
_LONGEST_VALUE = 60


class HouseRule(NamedTuple):
    what: str
    now: str
    usual: str
    clauses: Sequence[str]


def house_rules(variant: ScenarioData) -> list[HouseRule]:
    return [rule for name in data_files(variant) for rule in _in_file(variant, name)]


def _in_file(variant: ScenarioData, name: str) -> Iterator[HouseRule]:
    file = Amendments(variant, name)
    for line in file.changes():
        keys = line.keys if len(line.keys) > 1 else (Path(name).stem, *line.keys)
        what = capitalised(" · ".join(keys).replace("_", " "))
        clauses = CLAUSE.findall(line.comment) or CLAUSE.findall(file.remark(line.keys))
        yield HouseRule(what, _now(line), _in_words(line.usual), clauses)


def _now(line: Line) -> str:
    if line.value is None:
        return "taken out"
    return "new" if line.usual is None and isinstance(line.value, dict) else _in_words(line.value)


def _in_words(value: Any) -> str:
    if value is None:
        return "none"
    if isinstance(value, dict):
        return "in the game"
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return f"a list of {len(value)}"
    words = as_typed(value).replace("_", " ") or "none"
    return words if len(words) <= _LONGEST_VALUE else f"{words[: _LONGEST_VALUE - 1]}…"


def listing(variant: ScenarioData) -> list[Entry]:
    """One entry, or none if no number differs."""
    return _listing(variant, house_rules(variant)) if variant.base else []


def _listing(variant: ScenarioData, rules: Sequence[HouseRule]) -> list[Entry]:
    lead = f"{variant.title} changes these, as its files stand now. Elsewhere the numbers are "
    rows = (("What", "Here", "Usually"), *((r.what, r.now, r.usual) for r in rules))
    blocks = Paragraph(f"{lead}the usual ones."), Rows(rows)
    return [Entry(_TITLE, "", _TITLE, blocks)] if rules else []


def rulebook_for(scenario: ScenarioData) -> list[Entry]:
    """A house rule is listed at the start, and heads each clause that its line names."""
    entries = rulebook_of(scenario.rules)
    if scenario.base is None:
        return entries if scenario.id == scenario.rules else _warned(entries, scenario.title)
    try:
        rules = house_rules(scenario)
    except BadInput:
        return _warned(entries, scenario.title)
    return [*_listing(scenario, rules), *(_headed(entry, rules) for entry in entries)]


def rulebook_for_game(setup: Setup) -> list[Entry]:
    """A save may be of a variant that is not here."""
    try:
        scenario = (
            read_scenario(folder) if (folder := known_folders().get(setup.scenario)) else None
        )
    except BadInput:
        scenario = None
    if scenario and scenario.rules == setup.rules:
        return rulebook_for(scenario)
    return _warned(rulebook_of(setup.rules), setup.title)


def _headed(entry: Entry, rules: Sequence[HouseRule]) -> Entry:
    notes = (
        Paragraph(f"House rule. {rule.what}: {rule.now} (usually {rule.usual}).", ruling=True)
        for rule in rules
        if entry.clause in rule.clauses
    )
    return structs.replace(entry, blocks=(*notes, *entry.blocks))


def _warned(entries: list[Entry], title: str) -> list[Entry]:
    words = f"{title} may change the numbers that follow. Its cards and odds give its own."
    return [Entry(_TITLE, "", _TITLE, (Paragraph(words),)), *entries]
