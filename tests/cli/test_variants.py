"""Variants and forces from the command line, and the manual's walk-throughs."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from wartable.content import bundles, places
from wartable.content.portraits import content_of
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.content.variants import amend
from wartable.core.saves import read_save
from wartable.lab.variants import add_map
from wartable.rules import rules_named, set_up

MANUAL = (Path(__file__).parents[2] / "docs/variants.md").read_text(encoding="utf-8")
BUNDLE = "club_night.wartable-variant"


def kit(name):
    return set_up(find_scenario(name), {}, seed=0).kit


def test_the_walk_throughs_make_a_variant_that_plays_on_a_friends_machine(
    run, home, tmp_path, monkeypatch
):
    for file, kind, text in re.findall(r"(?s)(?:`([\w/.]+)`:\n\n)?```(\w+)\n(.*?)```", MANUAL):
        if kind == "sh":
            for line in text.splitlines():
                assert run(line.removeprefix("wartable "))[0] == 0, line
        else:
            (path := home / "scenarios" / file).parent.mkdir(exist_ok=True)
            path.write_text(text)

    monkeypatch.setenv("WARTABLE_HOME", str(tmp_path / "friend"))
    assert run(f"check {BUNDLE}")[0] == run(f"add {BUNDLE}")[0] == 0
    listed = {each["id"]: each for each in json.loads(run("list --json")[1])}
    assert listed["club_night"]["options"]["turns"] == 5
    assert (
        run("simulate Club-Night --games 1 --jobs 1 --set blue_force=volunteers --keep .")[0] == 0
    )

    shutil.rmtree(tmp_path / "friend")
    save = read_save(next(tmp_path.glob("club_night-*.wartable")), rules_named)
    played = save.history.header.setup.kit
    assert (played.tables.rolls.soldier_cover, played.tables.rolls.vehicle_cover) == (3, 5)
    assert b"gold" in content_of(played.profiles["home_guard"].icon)
    assert "home_guard" in str(save.history.path[0].position)


@pytest.mark.parametrize("name", shipped_ids())
def test_a_new_variant_plays_as_its_base_and_copies_none_of_it(run, home, name):
    assert run(f"new mine --from {name}")[0] == 0
    assert sum(file.stat().st_size for file in (home / "scenarios/mine").iterdir()) < 1000
    assert repr(kit("mine")) == repr(kit(name))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new Battlefield --from mortalis", "already a scenario named battlefield"),
        ("new ../out --from mortalis", "cannot name a variant"),
        ("new mine --from mortals", "did you mean mortalis"),
        ("export battlefield -o a.wartable-variant", "is no variant"),
        ("add game.wartable", "neither a force nor"),
    ],
)
def test_bad_input_is_refused_and_leaves_nothing(run, home, line, cause):
    code, _, errors = run(line)
    assert code == 2 and cause in errors and not list(home.rglob("*.toml"))


def test_a_broken_variant_is_named_and_the_rest_are_listed(run, home):
    run("new mine --from battlefield")
    (home / "scenarios/mine/tables.toml").write_text("format = 1\n[rolls]\nattack = 9")
    code, listed, errors = run("list --json")
    assert code == 0 and len(json.loads(listed)) == 5 and "line 3, rolls.attack" in errors


def test_a_price_that_breaks_a_ready_made_force_says_how_to_mend_it(run, home):
    run("new dear --from mortalis")
    amend(home / "scenarios/dear/units.toml", ["units", "captain", "cost"], 400)
    code, _, errors = run("check dear")
    assert code == 2 and "force wardens_1000 is not legal" in errors and "Mend it" in errors


@pytest.mark.parametrize(
    ("name", "kind", "holds"),
    [
        ("battlefield", "mapsheet", lambda kit: next(iter(kit.sheets)) == "mapsheet"),
        ("rising_tide", "island", lambda kit: "island" in kit.islands),
    ],
)
def test_a_map_travels_with_its_variant(run, tmp_path, monkeypatch, name, kind, holds):
    run(f"new mine --from {name}")
    add_map(find_scenario("mine"), places.MAPS / f"starters/{kind}.tmx")
    assert run(f"export mine -o {BUNDLE}")[0] == 0
    monkeypatch.setenv("WARTABLE_HOME", str(tmp_path / "friend"))
    assert run(f"add {BUNDLE}")[0] == 0 and holds(kit("mine"))


def bundle_of(files, **scenario):
    lines = "".join(f"{key} = {value}\n" for key, value in scenario.items())
    with zipfile.ZipFile(BUNDLE, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mine/scenario.toml", f'format = 1\nbased_on = "battlefield"\n{lines}')
        for name, content in files.items():
            archive.writestr(name, content)


def test_a_friends_variant_never_replaces_ones_own(run, home):
    for title in '"First"', '"First"', '"Second"':
        bundle_of({}, title=title)
        assert run(f"add {BUNDLE}")[0] == 0
    assert [find_scenario(each.name).title for each in places.entries(home / "scenarios")] == [
        "First",
        "Second",
    ]


def link():
    member = zipfile.ZipInfo("mine/tables.toml")
    member.external_attr = 0o120777 << 16
    return member


OUTSIDE = 'format = 1\n[riflemen]\nicon = "../../outside.svg"'


@pytest.mark.parametrize(
    ("files", "scenario", "cause"),
    [
        ({"mine/../../out.toml": ""}, {}, "stay in its folder"),
        ({"/out.toml": ""}, {}, "stay in its folder"),
        ({"mine\\..\\out.toml": ""}, {}, "stay in its folder"),
        ({"mine/bot.py": ""}, {}, "only data"),
        ({link(): "../../tables.toml"}, {}, "not an ordinary file"),
        ({"other/tables.toml": ""}, {}, "one folder"),
        ({"mine/big.png": "0" * 2000}, {}, "too large"),
        ({"mine/units.toml": OUTSIDE}, {}, "mine/units.toml: line 3.*own folder"),
        ({}, {"picture": '"../../outside.png"'}, "own folder"),
        ({}, {"data": '{ sheets = ["../../outside.tmx"] }'}, "own folder"),
    ],
)
def test_a_shared_variant_holds_data_and_keeps_to_its_folder(
    run, home, monkeypatch, files, scenario, cause
):
    monkeypatch.setattr(bundles, "MOST_BYTES", 1500)
    bundle_of(files, **scenario)
    code, _, errors = run(f"add {BUNDLE}")
    assert code == 2 and re.search(cause, errors) and not list(home.iterdir())


def test_a_bundle_that_is_cut_short_is_refused(run):
    bundle_of({})
    Path(BUNDLE).write_bytes(Path(BUNDLE).read_bytes()[:-30])
    assert "damaged or cut short" in run(f"add {BUNDLE}")[2]


def test_a_force_is_not_claimed_by_a_scenario_that_happens_to_lie_above_it(run):
    Path("own/post").mkdir()
    shutil.copy(places.SCENARIOS / "mortalis/forces/levy_750.toml", "own/post/levy.toml")
    assert "a sound force for Mortalis" in run("check own/post/levy.toml")[1]


def test_a_force_brings_its_points_and_prints_with_its_name_as_text(run):
    ready = (places.SCENARIOS / "mortalis/forces/levy_1000.toml").read_text()
    Path("Zoë.toml").write_text(ready.replace("Furnace Levy", "<b>Zoë & Co</b>"), "utf-8")
    assert run("add Zoë.toml")[0] == run("handout Zoë.toml -o roster.html")[0] == 0
    assert "&lt;b&gt;Zoë &amp; Co" in Path("roster.html").read_text("utf-8")
    assert set_up(find_scenario("mortalis"), {"green_army": "ZOË"}, 0).options["points"] == "1000"
    errors = run("simulate mortalis --games 1 --set green_army=zoë --set points=750")[2]
    assert "made for points=1000" in errors


def test_a_maps_files_travel_with_a_variant_from_wherever_they_lay(run, tmp_path):
    """The user's folder is a hidden one on Linux, and Tiled names a file on another drive whole."""
    far = tmp_path / "far"
    for folder in ".local/maps", "Pictures", "Tiles":
        (far / folder).mkdir(parents=True)
    (far / "Pictures/Été.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    )
    (far / "Tiles/own.tsx").write_text(
        '<tileset name="own" tilewidth="9" tileheight="9" tilecount="1" columns="1">'
        '<image source="..\\pictures\\Été.svg" width="9" height="9"/></tileset>',
        "utf-8",
    )
    head = (
        f'<tileset firstgid="1" source="{far}/Tiles/own.tsx"/><imagelayer id="99" name="scan">'
        '<image source="../../Pictures/Été.svg"/></imagelayer><objectgroup'
    )
    starter = (places.MAPS / "starters/island.tmx").read_text("utf-8")
    (own := far / ".local/maps/skerry.tmx").write_text(
        starter.replace("<objectgroup", head, 1), "utf-8"
    )
    run("new mine --from rising_tide")
    add_map(find_scenario("mine"), own)
    shutil.rmtree(far)
    assert run("export mine -o mine.wartable-variant")[0] == 0
    assert run("check mine.wartable-variant")[0] == 0
