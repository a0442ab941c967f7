"""Powers and units in words."""

from wartable.core.wording import listed
from wartable.rules.europe_1914.units import Army, Unit, counts
from wartable.rules.europe_1914.world import POWERS

_IN_SENTENCES = {"Ottoman": "the Ottoman Empire", "Dominion": "the Dominion", "USA": "the USA"}
_UNITS: dict[Unit, tuple[str, str]] = {
    "infantry": ("infantry", "infantry"),
    "swiss_infantry": ("Swiss infantry", "Swiss infantry"),
    "mexican_infantry": ("Mexican infantry", "Mexican infantry"),
    "artillery": ("artillery", "artillery"),
    "mexican_artillery": ("Mexican artillery", "Mexican artillery"),
    "tank": ("tank", "tanks"),
    "fighter": ("fighter", "fighters"),
    "submarine": ("submarine", "submarines"),
    "cruiser": ("cruiser", "cruisers"),
    "battleship": ("battleship", "battleships"),
    "damaged_battleship": ("damaged battleship", "damaged battleships"),
    "convoy": ("convoy", "convoys"),
    "gift": ("gift convoy", "gift convoys"),
}
SIDE_NAMES = ("the Central Powers", "the Allies")


def named(power: int) -> str:
    """As it stands within a sentence."""
    return _IN_SENTENCES.get(POWERS[power], POWERS[power])


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def unit_name(unit: Unit, number: int = 1) -> str:
    return _UNITS[unit][number != 1]


def so_many(unit: Unit, number: int) -> str:
    return f"{number} {unit_name(unit, number)}"


def army_words(army: Army) -> str:
    return listed([so_many(unit, number) for unit, number in counts(army)]) or "nothing"
