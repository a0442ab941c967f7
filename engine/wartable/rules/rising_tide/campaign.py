"""What the VIPs who escape bring to the next game."""

from collections import Counter
from typing import get_args

from wartable.core.orders import Sequel
from wartable.rules.rising_tide import vips
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.kit import Benefit


def sequel(battle: Battle) -> Sequel | None:
    """On the next island, with the benefits of this game's survivors and no others."""
    if battle.position.result is None:
        return None
    brought = Counter(vips.profile(battle, figure).benefit for figure in battle.position.escaped)
    islands = list(battle.kit.islands)
    island = islands[(islands.index(battle.options.island) + 1) % len(islands)]
    options: dict[str, int | str] = {benefit: brought[benefit] for benefit in get_args(Benefit)}
    return Sequel(f"On to {battle.kit.islands[island].title}", options | {"island": island})
