"""Starters, photographs and maps of one's own, in a game."""

import json
from functools import cache
from pathlib import Path

import pytest
from pygame import Rect

from maps import make_starters
from tests.maps.making import area_map, inspected, png, sheet, table, thing
from wartable.cli.main import main
from wartable.content import ownmaps, places
from wartable.content.scenarios import find_scenario
from wartable.core.art import moved
from wartable.core.codec import plain
from wartable.core.errors import BadInput
from wartable.core.referee import Referee
from wartable.core.state import PUBLIC
from wartable.lab.inspecting import with_maps
from wartable.rules import rules_named, set_up
from wartable.space.hexgrid import SIDES
from wartable.ui.board.atlas import AtlasPainter
from wartable.ui.board.hexes.painter import HexPainter
from wartable.ui.board.tabletop import TabletopPainter

PINK = (250, 20, 200)


@cache
def usual(game):
    scenario = find_scenario(game)
    return scenario, set_up(scenario, {}, 0)


def on(game, *paths):
    return with_maps(*usual(game), paths)[1]


def board_of(setup):
    return rules_named(setup.rules).start(setup).view(PUBLIC).scene().board


@pytest.fixture
def write(tmp_path):
    def write(text, photo):
        (tmp_path / "photo.png").write_bytes(png(*photo, PINK))
        (tmp_path / "map.tmx").write_text(text)
        return tmp_path / "map.tmx"

    return write


@pytest.mark.parametrize(
    ("game", "kind", "shown"),
    [
        ("battlefield", "mapsheet", "Plain mapsheet"),
        ("rising_tide", "island", "Boulders"),
        ("hold_the_line", "sector", "Wheat"),
        ("mortalis", "hill", "Slope"),
        ("europe_1914", "world", "Plain Europe"),
    ],
)
def test_a_starter_can_be_played(game, kind, shown):
    setup = on(game, ownmaps.starter(kind))
    referee = Referee(rules_named(game).start(setup), ["human"] * len(setup.seats))
    referee.begin()
    if game == "battlefield":
        assert setup.kit.sheets[referee.state.position.layout.sheets[0].sheet].title == shown
    else:
        assert shown in repr(referee.state.view(PUBLIC).scene().board)
    assert referee.prompts


@pytest.mark.parametrize("name", ["wartable.tiled-project", "objecttypes.xml"])
def test_tileds_menus_are_those_of_todays_rules(name):
    assert (places.MAPS / name).read_text("utf-8") == make_starters.FILES[name]()


def test_no_default_in_the_project_would_be_lost():
    """Tiled does not save a value that is left at its default."""
    types = json.loads((places.MAPS / "wartable.tiled-project").read_text("utf-8"))["propertyTypes"]
    assert {"contour", "land", "hex", "Terrain"} <= {each["name"] for each in types}
    assert not any(member["value"] for each in types for member in each.get("members", ()))


def test_another_games_map_and_a_save_are_refused(capsys):
    with pytest.raises(BadInput, match="it is an island for Rising Tide, not a map for Mortalis"):
        on("mortalis", ownmaps.starter("island"))
    assert main(["simulate", "a.wartable", "--games", "1", "--map", "a.tmx"]) == 2
    assert "--map cannot be used" in capsys.readouterr().err


def test_shapes_over_a_photograph_make_a_mapsheet(write):
    things = (
        thing("forest", 0, 0, 20, 10)
        + thing("road", points=[(5, 23), (25, 23)], shape="polyline")
        + thing("stream", points=[(30, 3), (30, 9)], shape="polyline")
    )
    setup = on("battlefield", write(sheet(["    "] * 4, things, "photo.png"), (450, 400)))
    (found,) = setup.kit.sheets.values()
    east, west = (1 << SIDES.index(side) for side in "EW")
    assert found.terrain == ("forest", "forest", *["clear"] * 14)
    assert found.roads[8:12] == (east, east | west, west, 0) and sum(map(bool, found.roads)) == 3
    assert found.streams[:4] == (0, 0, east, west)
    picture = HexPainter(board_of(setup), names=False).paint(Rect(0, 0, 90, 90), 40)
    assert picture.get_at((20, 23))[:3] == pytest.approx(PINK, abs=4)


@pytest.mark.parametrize("painted", [False, True])
def test_a_photograph_shows_on_its_own_sector_alone(write, painted):
    text = table(thing("building", 60, 0, 8, 8), image="photo.png", painted=painted)
    setup = on("hold_the_line", ownmaps.starter("sector"), write(text, (2000, 480)))
    board = board_of(setup)
    picture = TabletopPainter(board.table, None).paint(Rect(0, 0, 800, 24), 4)

    def is_pink(inches):
        return picture.get_at((4 * inches, 16))[:3] == pytest.approx(PINK, abs=30)

    assert [is_pink(x) for x in (70, 74, 136, 142, 146)] == [False, True, not painted, True, False]
    assert len(plain(board.table.art)["files"]) == 1


def test_a_photograph_turns_with_its_hill(write):
    hill = write(table("", 24, 24, "photo.png"), (240, 60))
    north, east = board_of(on("mortalis", hill, hill)).table.art.stamps
    assert (north.x, north.y, north.turn) == (36, 3, 0)
    assert (east.x, east.y, east.turn) == pytest.approx((69, 36, 90))
    assert moved(None, 1, 1) is None


def test_a_scan_shows_under_a_map_of_spaces(write):
    text = area_map(thing("land", 2, 2, 8, 6, status="minor"), image="photo.png")
    painter = AtlasPainter(inspected(write(text, (200, 100))).board.map, {})
    picture = painter.paint(Rect(0, 0, 100, 100), 10)
    assert picture.get_at((50, 50))[:3] == pytest.approx(PINK, abs=30)


def test_a_sheet_finds_the_shipped_tiles_on_another_machine(tmp_path):
    text = sheet(["..", ".f"]).replace(str(places.MAPS), r"C:\Games\wartable\data\Maps")
    Path(path := tmp_path / "sent.tmx").write_text(text)
    assert inspected(path).board.notes[-1] == "forest"
