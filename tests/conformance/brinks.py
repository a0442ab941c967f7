"""Variants that begin on the brink of what random play would seldom reach in a whole game."""

from msgspec import structs

from wartable.rules.europe_1914.kit import Revolution
from wartable.rules.europe_1914.position import GERMANY


def _europe_1914(setup):
    """Russia is in revolution, and Paris is about to fall."""
    kit, powers = setup.kit, list(setup.kit.powers)
    forces = powers[GERMANY].forces | {"Paris": {"artillery": 60}}
    powers[GERMANY] = structs.replace(powers[GERMANY], forces=forces)
    tables = structs.replace(kit.tables, revolution=Revolution(1, neighbours=0, others=0))
    kit = structs.replace(kit, powers=tuple(powers), tables=tables)
    return structs.replace(setup, kit=kit, options=setup.options | {"revolution": "on"})


BRINKS = {"europe_1914": _europe_1914}
