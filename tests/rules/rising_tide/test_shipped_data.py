"""The shipped tables hold every number that is the scenario's own, or FUBAR's."""

import pytest

from tests.rules.rising_tide.table import FOLDER, overlaid
from wartable.content.textfiles import read_table

FIXED = {
    "saves": {"light": 5},
    "qualities": {
        "green": {"activation": 5, "expertise": 6, "suppression": 1},
        "regular": {"activation": 4, "expertise": 5, "suppression": 2},
        "veteran": {"activation": 3, "expertise": 4, "suppression": 3},
    },
    "defenders": {
        "veteran": {"troops": 20, "attackers": "regular"},
        "regular": {"troops": 30, "attackers": "green"},
    },
    "forces": {
        "unit_size": [4, 6],
        "support_weapons": [1, 2],
        "guns": 8,
        "guns_per_contour": [2, 3],
        "door_gun": "saw",
        "attackers": 20,
        "attacker_weapons": ["club", "pistol", "pistol", "shotgun", "rifle", "rifle"],
    },
    "deployment": {"between_units": 6, "from_vips": 18},
    "moves": {
        "walk": 6,
        "run": 12,
        "cover": 3,
        "assault": 8,
        "swim": 2,
        "under_water": 3,
        "coherency": 3,
    },
    "boats": {
        "passenger_dice": 4,
        "number_die": 4,
        "offshore": 6,
        "speed": 5,
        "kinds": ["raft", "raft", "boat", "boat", "boat", "armed_boat"],
    },
    "shooting": {
        "cover": {"none": 0, "soft": 1, "solid": 2, "hard": 3},
        "aim": 1,
        "swimming": 1,
        "gun_arc": 90,
        "door_arc": 180,
    },
    "escape": {"escort": 4, "dash": 8, "to_win": 2},
    "weapons": {
        "pistol": {"range": 8, "dice": 1},
        "rifle": {"range": 24, "dice": 1},
        "assault_rifle": {"range": 24, "dice": 2},
        "submachine_gun": {"range": 16, "dice": 3},
        "saw": {"size": "support"},
        "rocket": {"size": "support"},
    },
    "craft": {"armed_boat": {"gun": "heavy_machine_gun"}},
}
SHIPPED = read_table(FOLDER / "tables.toml")


@pytest.mark.parametrize("section", FIXED)
def test_a_fixed_number_has_not_been_tuned(section):
    assert SHIPPED[section] == overlaid(SHIPPED[section], FIXED[section])


@pytest.mark.rule("RT-03", "RT-19")
def test_ten_vips_have_names_of_their_own_and_carry_something():
    assert len({vip["name"] for vip in SHIPPED["vips"] if vip["carries"]}) == 10
    assert len(SHIPPED["vips"]) == 10
