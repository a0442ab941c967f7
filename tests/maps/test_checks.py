"""What `check` finds in a map, for each game."""

import json
import re

import pytest

from tests.maps.making import area_map, inspected, png, sheet, starter, table, thing
from wartable.cli.main import main
from wartable.content.mapfiles import load_map
from wartable.content.scenarios import find_scenario
from wartable.core.errors import BadInput
from wartable.lab.inspecting import purpose_of, with_maps
from wartable.rules import set_up

OBJECTIVE = thing("objective", 11, 11, 2, 2)
RIVER = thing("river", 0, 22, 72, 4)
FIELDS = ["....."] * 6
ISLET = [".....", ".~~..", ".~.~.", ".~~..", ".....", "....."]


@pytest.fixture
def write(tmp_path):
    (tmp_path / "photo.png").write_bytes(png(8, 8))

    def write(text):
        (tmp_path / "map.tmx").write_text(text, "utf-8")
        return tmp_path / "map.tmx"

    return write


def ring(kind, left, top, side, gap=0.0):
    """Four walls, with a gap at the end of the last."""
    boxes = (
        (0, 0, side, 1),
        (0, side - 1, side, 1),
        (0, 0, 1, side),
        (side - 1, 0, 1, side - 1 - gap),
    )
    return "".join(thing(kind, left + x, top + y, width, depth) for x, y, width, depth in boxes)


def island(things):
    """The starter has twice the pixels to an inch."""
    things = re.sub(
        r' (x|y|width|height)="([\d.]+)"', lambda m: f' {m[1]}="{2 * float(m[2])}"', things
    )
    return starter("island").replace(
        "</map>", f'<objectgroup name="shapes">{things}</objectgroup></map>'
    )


def square(things, **values):
    return table(things, 24, 24, **values)


def hills(*boxes):
    return "".join(thing("contour", *box, name=f"Hill {rise}", height=rise) for *box, rise in boxes)


@pytest.mark.parametrize(
    ("sound", "spoilt", "fault"),
    [
        (sheet([".....", "~~.~~"] * 2), sheet(["..~.."] * 4), "map: soldiers have no way across"),
        (sheet(["...."] * 4), sheet(["..."] * 4), "map: two such sheets leave too few hexes"),
        (
            square(thing("rocks", 0, 0, 12, 24)),
            square(thing("rocks", 0, 0, 18, 24)),
            ".*less than a third",
        ),
        (sheet(FIELDS), sheet(ISLET), "column 2, row 2: soldiers cannot reach this hex"),
        (sheet(FIELDS), sheet([". ...", *FIELDS[1:]]), "column 1, row 0: no tile in this hex"),
        (
            sheet(FIELDS, layer='offsetx="9"'),
            sheet(FIELDS, layer='offsetx="60"'),
            "layer 'ground': its offset",
        ),
        (
            sheet(FIELDS, thing("FOREST", 1, 2, 9, 9), "photo.png"),
            sheet(FIELDS, thing("forrest", 1, 2, 9, 9), "photo.png"),
            r"layer 'shapes' at \(10, 20\), object 'Forrest': .*did you mean forest",
        ),
        (
            island(ring("building", 32, 22, 16, gap=2)),
            island(ring("building", 32, 22, 16, gap=0.5)),
            "layer 'terrain' at .*'Pad': the VIPs cannot reach it from the boat: 'Building'",
        ),
        (island(""), re.sub('"(pad|boat)"', '"wood"', island("")), "map: the island has no pad"),
        (
            island(""),
            re.sub('"(pad|boat)"', '"wood"', island("")).replace('"kind"', '"x"'),
            "map: the island has no pad",
        ),
        (
            table(RIVER + thing("ford", 30, 20, 4, 8)),
            table(thing("ford", 30, 20, 4, 8) + RIVER),
            r"layer 'shapes' at \(0, 220\), object 'River': an objective .* could not be reached",
        ),
        (
            table(ring("river", 30, 8, 8, gap=2)),
            table(ring("river", 30, 8, 8)),
            ".*'River': an objective",
        ),
        (
            table(hills((5, 5, 9, 9, 1), (9, 9, 9, 9, 1))),
            table(hills((5, 5, 9, 9, 1), (9, 9, 9, 9, 2))),
            r"layer 'shapes' at \(90, 90\), object 'Hill 2': it crosses contour 'Hill 1' near",
        ),
        (
            square(hills((5, 5, 9, 9, 1), (7, 7, 3, 3, 2))),
            square(hills((5, 5, 9, 9, 2), (7, 7, 3, 3, 1))),
            ".*'Hill 1': it lies inside the higher contour 'Hill 2'",
        ),
        (
            square(thing("rocks", 0, 9, 22, 2)),
            square(thing("rocks", 0, 9, 24, 2)),
            ".*'Rocks': it leaves no way",
        ),
        (
            square(OBJECTIVE + ring("rocks", 6, 6, 12, gap=2)),
            square(OBJECTIVE + ring("rocks", 6, 6, 12)),
            ".*'Objective': impassable ground shuts it off from the top and",
        ),
        (
            square("", kind="Hill"),
            square("", kind="Killing Ground"),
            "map: the Killing Ground has one object",
        ),
        (table(""), table("").replace("<map", '<map infinite="1"'), "map: .*untick Infinite"),
        (
            table("", painted="TRUE", image="photo.png"),
            table("", painted="yes", image="photo.png"),
            "map: painted must be",
        ),
        (table(""), table("", titel="Mine"), r"map: unknown property 'titel' \(did you mean title"),
    ],
    ids=lambda value: "" if value.startswith("<") else value[-28:],
)
def test_a_fault_from_both_sides(write, sound, spoilt, fault):
    assert inspected(write(sound)).flaws == ()
    first = inspected(write(spoilt)).flaws[0]
    assert first.spoils and re.match(fault, str(first)), first


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (sheet(FIELDS, image="photo.png", layer='visible="0"'), "it is hidden"),
        (sheet(FIELDS, thing("forest", 1, 1, 9, 9)), "only tiles and images are drawn"),
        (sheet(FIELDS, thing("forest", 1, 1, 1, 1), "photo.png"), "it changes no hex"),
        (sheet([".~...", "~....", *FIELDS[2:]]), "only by way of another sheet"),
        (table(thing("wood", 5, 5, 4, 4, cover=4)), "do not read the property 'cover'"),
        (table(thing("wood", 5, 5, 4, 4) + thing("field", 4, 4, 9, 9)), "later shapes cover all"),
        (island(thing("wood", 1, 1, 3, 3)), "it stands in the sea"),
    ],
    ids=lambda value: "" if value.startswith("<") else value,
)
def test_what_has_no_effect_is_warned_of(write, text, warning):
    (flaw,) = inspected(write(text)).flaws
    assert warning in flaw.cause and not flaw.spoils


def test_a_map_of_spaces_has_all_its_faults_listed_and_none_twice(write):
    things = (
        thing("land", 0, 0, 4, 4, name="Kent", status="minor", owner="Britian")
        + thing("land", 4.06, 0, 4, 4, name="Essex", status="minor", rial="true")
        + thing("lnad", 10, 0, 4, 4, name="Fife")
        + thing("part", 10, 5, 2, 2, name="Fife")
    )
    found = inspected(write(area_map(things))).flaws
    assert [(flaw.place.split("object ")[1], flaw.spoils) for flaw in found] == [
        *(("'Fife'", True), ("'Kent'", True), ("'Essex'", False), ("'Kent'", False))
    ]
    assert "thin gap keeps Kent from bordering Essex" in found[-1].cause
    assert found[0].at == (12, 2)


def test_a_map_of_spaces_must_keep_what_the_set_up_names(write):
    (flaw,) = inspected(write(starter("world").replace('"Hanover"', '"Hannover"'))).flaws
    assert flaw.spoils and "powers.toml" in flaw.cause and "'Hanover'" in flaw.cause


def test_check_lists_every_finding_and_a_game_refuses_the_first(write, capsys):
    path = write(table(thing("woood", 1, 1, 3, 3) + RIVER + thing("field", 5, 5, 3, 3, crop="rye")))
    assert main(["check", "--json", str(path)]) == 2
    out, err = capsys.readouterr()
    (report,) = json.loads(out)
    assert [each["spoils"] for each in report["findings"]] == [True, True, True, False]
    assert err.count(str(path)) == 4 and "did you mean wood?" in report["message"]
    scenario = find_scenario("hold_the_line")
    with pytest.raises(BadInput) as caught:
        with_maps(scenario, set_up(scenario, {}, 0), [path])
    assert str(caught.value) == report["message"]


def test_an_unknown_kind_is_refused(write):
    with pytest.raises(BadInput, match=r"no kind 'iland' \(did you mean island"):
        purpose_of(load_map(write(table("", kind="iland"))))


def test_tiles_properties_are_read_in_any_case(write):
    tileset = (
        '<tileset firstgid="1"><tile id="20"><image source="photo.png"/><properties>'
        '<property name="{}" value="FOREST"/></properties></tile></tileset>'
    )
    text = re.sub("<tileset.*?/>", tileset, sheet(FIELDS))
    assert set(inspected(write(text.format("Terrain"))).board.notes) == {"forest"}
    assert "did you mean terrain?" in inspected(write(text.format("terain"))).flaws[0].cause


def test_an_infinite_sheet_is_as_large_as_its_tiles(write):
    text = sheet(FIELDS).replace("<map", '<map infinite="1"').replace("</data>", "</chunk></data>")
    text = text.replace('"csv">', '"csv"><chunk x="-3" y="2" width="5" height="6">')
    found = inspected(write(text))
    assert (found.flaws, found.board.columns, found.board.rows) == ((), 5, 6)
