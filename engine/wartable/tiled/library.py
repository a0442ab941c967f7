"""pytmx, loaded late and without pygame, and the plain elements that it is given."""

import builtins
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any
from xml.etree.ElementTree import Element


@cache
def pytmx() -> Any:
    """A private copy of pytmx's parser, to which pygame seems not to be installed.

    Hiding pygame in `sys.modules` instead would break another thread's import of it.
    """
    package = find_spec("pytmx")
    spec = package and PathFinder.find_spec("pytmx.pytmx", package.submodule_search_locations)
    if not spec or not spec.loader:
        raise ModuleNotFoundError("No module named 'pytmx'", name="pytmx")
    module = module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import_all_but_pygame}
    spec.loader.exec_module(module)
    return module


def _import_all_but_pygame(name: str, *arguments: Any, **options: Any) -> ModuleType:
    if name.partition(".")[0] == "pygame":
        raise ImportError("pygame is not needed to read a map")
    return __import__(name, *arguments, **options)


def plain(tag: str, *children: Element, **attributes: object) -> Element:
    """An element of checked values only: pytmx copies any attribute over its own fields."""
    node = Element(tag, {key: str(value) for key, value in attributes.items()})
    node.extend(children)
    return node
