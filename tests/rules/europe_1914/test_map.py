"""The shipped map against the published board and the house changes; and faulty copies of it."""

import tomllib
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pytest
import shapely

from wartable.content.areamaps import areas_of
from wartable.core.errors import BadInput
from wartable.rules.europe_1914.reading_map import read_world
from wartable.rules.europe_1914.world import POWERS, World
from wartable.tiled import read_map

MAP = Path(__file__).parents[3] / "maps" / "europe_1914" / "europe_1914.tmx"
PUBLISHED = tomllib.loads(Path(__file__).with_name("published_board.toml").read_text("utf-8"))
HOUSE_BORDERS = {
    "SZ 17.3": "Piedmont, Tuscany, Sardinia, Sicily, Naples, Rome, SZ 17.6, SZ 16",
    "SZ 17.6": "Sicily, Naples, Albania, Greece, Egypt, Libya, SZ 16, SZ 18, SZ 19, SZ 20",
    "SZ 31": "SZ 29, SZ 32",
    "SZ 33": "SZ 32, Japan/Australia",
}
BORDERS = {
    frozenset((name, other))
    for name, facts in PUBLISHED.items()
    for other in facts.get("borders", ())
    if "SZ 17" not in (name, other)
} | {frozenset((name, o)) for name, others in HOUSE_BORDERS.items() for o in others.split(", ")}


@pytest.fixture(scope="module")
def world():
    return read_world(read_map(MAP))


@pytest.fixture(scope="module")
def areas(world):
    return areas_of(world.map)


def names(world, numbers):
    return [world.places[number].name for number in numbers]


def place(world, name):
    return world.places[world.numbers[name]]


@pytest.mark.rule("GW-01", "GW-03", "GW-04")
def test_the_drawn_borders_are_the_boards(world):
    assert set(world.numbers) == set().union(*BORDERS)
    drawn = {
        frozenset((space.name, other))
        for space in world.map.spaces
        for other in names(world, space.neighbours)
    }
    assert drawn == BORDERS
    usable = {
        frozenset((each.name, other))
        for each in world.places
        for other in names(world, each.neighbours)
    }
    assert usable == {pair for pair in BORDERS if not pair & {"Sahara", "Himalayas"}}


def test_every_border_can_be_seen_and_nothing_else_looks_like_one(world, areas):
    lengths = {frozenset(names(world, pair)): n for pair, n in areas.borders().items()}
    linked_only = {frozenset(("SZ 19", "SZ 28")), frozenset(("SZ 29", "SZ 31"))}
    assert {pair for pair in BORDERS if lengths.get(pair, 0) < 0.55} == linked_only
    assert max(length for pair, length in lengths.items() if pair not in BORDERS) < 0.2


def test_the_only_gap_is_the_margin_of_the_pacific_inset(world, areas):
    covered = shapely.union_all([*areas.shapes, *areas.dry])
    gaps = shapely.get_parts((shapely.envelope(covered) - covered).buffer(-0.03))
    assert len(gaps) == 1 and gaps[0].distance(areas.shapes[world.numbers["SZ 31"]]) < 0.1


@pytest.mark.rule("GW-01")
def test_values_owners_minors_and_bases_are_as_published(world):
    house = {"India": {"owner": "Dominion"}, "Rome": {"bases": ["SZ 17.3"]}}
    for name in PUBLISHED.keys() - {"SZ 17"}:
        ours = place(world, name)
        found = {
            "value": ours.value,
            "owner": ours.owner is not None and POWERS[ours.owner],
            "minor": ours.minor is not None and world.places[ours.minor].name,
            "patron": ours.patron is not None and POWERS[ours.patron],
            "capital": ours.capital,
            "impassable": ours.kind == "impassable",
            "bases": names(world, ours.bases),
            "borders": PUBLISHED[name].get("borders"),
        }
        assert {k: v for k, v in found.items() if v} == PUBLISHED[name] | house.get(name, {}), name


@pytest.mark.rule("GW-04")
def test_the_dominion_has_its_capital_in_the_pacific(world):
    home = world.places[world.capitals[POWERS.index("Dominion")]]
    assert (home.name, home.value, names(world, home.bases)) == ("Japan/Australia", 6, ["SZ 33"])


@pytest.mark.rule("GW-05")
def test_regional_land_gives_the_house_incomes(world):
    regional = [each for each in world.places if each.status == "regional"]
    incomes = [sum(each.value for each in regional if each.owner == n) for n in range(len(POWERS))]
    assert incomes == [26, 25, 31, 18, 14, 16, 6, 12, 20]
    paying = {each.name for each in world.places if each.status == "minor"}
    assert paying == set(names(world, world.minors)) - {"Ethiopia"}


@pytest.mark.rule("GW-15")
def test_rail_land_is_regional_land_and_a_list(world):
    listed = "Egypt India Belgium Holland Denmark Spain Portugal Albania Greece Bulgaria Romania"
    regional = {each.name for each in world.places if each.status == "regional"} - {"Ireland"}
    rail = {each.name for each in world.places if each.rail}
    assert rail == regional | {*listed.split(), "Serbia", "Canada"}


def test_canals_colonies_and_the_greek_base(world):
    def keys(*ends):
        canal = world.canal_between[tuple(world.numbers[end] for end in ends)]
        return [names(world, group) for group in canal.keys]

    assert len(world.canals) == 2
    assert keys("SZ 19", "SZ 28") == keys("SZ 28", "SZ 19") == [["Egypt"]]
    assert keys("SZ 10", "SZ 11") == [["Kiel"], ["Denmark", "Sweden"]]
    assert names(world, world.minors[world.numbers["Belgium"]]) == ["Belgium", "Belgian Congo"]
    assert names(world, place(world, "Greece").planned_bases) == ["SZ 20"]


def test_the_world_is_small_plain_data(world):
    text = msgspec.json.encode(world)
    assert len(text) < 400_000
    assert msgspec.json.decode(text, type=World) == world


def edited(tmp_path, edit):
    document = ElementTree.parse(MAP)
    edit(document.getroot())
    document.write(tmp_path / "mine.tmx")
    return read_map(tmp_path / "mine.tmx")


def setting(name, key, value):
    def edit(root):
        found = root.find(f".//object[@name='{name}']/properties/property[@name='{key}']")
        found.attrib = {"name": key, "value": value}

    return edit


def without(kind, name):
    def edit(root):
        path = f"object[@type='{kind}'][@name='{name}']"
        root.find(f".//{path}/..").remove(root.find(f".//{path}"))

    return edit


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (setting("Ruhr", "owner", "Germny"), "'Ruhr': unknown owner 'Germny'"),
        (setting("Ruhr", "status", "rich"), "'Ruhr': status must be one of"),
        (setting("Ruhr", "rail", "maybe"), "'Ruhr': rail must be true or false"),
        (setting("Angola", "parent", "Paris"), "'Angola': its parent Paris is not the home"),
        (setting("Paris", "owner", "Russia"), "'Paris': Russia already has a capital, Moscow"),
        (setting("Suez Canal", "needs", "Sahara"), "'Suez Canal': it needs Sahara"),
        (without("capital", "Rome"), "Italy has no capital"),
        (without("link", "To the Pacific"), "'SZ 31': SZ 31 cannot be reached"),
    ],
)
def test_an_unplayable_map_is_refused_by_file_and_name(tmp_path, edit, words):
    with pytest.raises(BadInput) as caught:
        read_world(edited(tmp_path, edit))
    assert "mine.tmx" in str(caught.value) and words in str(caught.value)
