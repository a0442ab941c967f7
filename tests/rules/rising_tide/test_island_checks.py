"""What makes an island unplayable."""

import pytest

from wartable.content.flaws import Flaws
from wartable.core.errors import BadInput
from wartable.core.tabletop import Area, Tabletop
from wartable.rules.rising_tide.islands import flaws_of_shape


def box(kind, left, top, right, bottom, height=0):
    return kind, ((left, top), (right, top), (right, bottom), (left, bottom)), height


SOUND = {
    "Shore": box("contour", 6, 6, 34, 34, 1),
    "Hill": box("contour", 12, 12, 26, 26, 2),
    "Top": box("contour", 15, 15, 23, 23, 3),
    "Knoll": box("contour", 28, 28, 32, 32, 2),
    "Pad": box("pad", 16, 16, 22, 22),
    "Launch": box("boat", 2, 19, 6, 21),
}


def check(**changes):
    areas = [Area(a[0], name, a[1], a[2]) for name, a in (SOUND | changes).items() if a]
    flaws = Flaws("isle.tmx")
    for flaw in flaws_of_shape(Tabletop("Test", 50, 40, tuple(areas))):
        flaws.add(flaw)
    flaws.settle()


@pytest.mark.parametrize(
    ("name", "allowed", "refused", "cause"),
    [
        ("Knoll", (28, 28, 34, 32, 2), (28, 28, 34.1, 32, 2), "it crosses contour 'Shore'"),
        ("Knoll", (26, 20, 32, 24, 2), (25.9, 20, 32, 24, 2), "it crosses contour 'Hill'"),
        ("Knoll", (8, 8, 10, 10, 2), (13, 13, 14, 14, 2), "overlaps contour 'Hill', which has"),
        ("Knoll", (13, 13, 14, 14, 3), (8, 8, 10, 10, 3), "not stand on a contour of height 2"),
        ("Knoll", (38, 8, 42, 12, 1), (38, 8, 42, 12, 2), "not stand on a contour of height 1"),
        ("Knoll", (8, 8, 10, 10, 2), (8, 8, 10, 10, 1.5), "whole number from 1 up, not 1.5"),
        ("Knoll", (38, 8, 42, 12, 1), (38, 8, 42, 12, 0), "whole number from 1 up, not 0"),
        ("Pad", (17, 17, 23, 23), (17, 17, 23.1, 23), "wholly on the highest contour, 'Top'"),
        ("Launch", (2, 19, 5.8, 21), (2, 19, 5.7, 21), "'Shore', but is 0.3\" out to sea"),
        ("Launch", (5, 19, 9, 21), (7, 19, 11, 21), "'Shore', but is 1.0\" inland"),
    ],
)
def test_each_limit_from_both_sides(name, allowed, refused, cause):
    kind = SOUND[name][0]
    check(**{name: box(kind, *allowed)})
    with pytest.raises(BadInput) as caught:
        check(**{name: box(kind, *refused)})
    assert str(caught.value).startswith(f"isle.tmx: {kind} '{name}': ")
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"Pad": None}, "the island has no pad"),
        ({"Launch": None}, "the island has no boat"),
        (dict.fromkeys(["Shore", "Hill", "Top", "Knoll"]), "the island has no contour"),
        ({"Spare": SOUND["Pad"]}, "pad 'Spare': an island has one pad, and 'Pad'"),
        ({"Spare": SOUND["Launch"]}, "boat 'Spare': an island has one boat, and 'Launch'"),
        (
            {"Islet": box("contour", 38, 8, 42, 12, 1), "Launch": box("boat", 42, 9, 46, 11)},
            "boat 'Launch': it must touch the shore of 'Shore'",
        ),
    ],
)
def test_something_missing_doubled_or_out_of_reach(changes, message):
    with pytest.raises(BadInput, match=rf"^isle\.tmx: (map: )?{message}"):
        check(**changes)
