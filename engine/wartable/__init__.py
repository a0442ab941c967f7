"""A tabletop wargame simulator that knows the rules.

The names in `__all__` are for other programs; everything else in the package is internal.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wartable.api import Scenario, load_scenario, open_game
    from wartable.core.errors import BadInput, Refusal
    from wartable.core.facade import Game

__all__ = ["BadInput", "Game", "Refusal", "Scenario", "load_scenario", "open_game"]

_HOMES = {"BadInput": "core.errors", "Refusal": "core.errors", "Game": "core.facade"}


def __getattr__(name: str) -> object:
    """Imports a public name on first use, so that the window starts without them."""
    if name not in __all__:
        raise AttributeError(f"module 'wartable' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"wartable.{_HOMES.get(name, 'api')}"), name)
