"""Finds what a game supplies for its reports and handouts."""

from functools import cache
from importlib import import_module
from typing import Any

from wartable.core.papers import Papers
from wartable.rules import ruleset_named


@cache
def papers_named(rules: str) -> type[Papers[Any]]:
    ruleset_named(rules)  # It refuses a name that is not one of the games'.
    papers: type[Papers[Any]] = import_module(f"wartable.rules.{rules}.papers").PAPERS
    return papers
