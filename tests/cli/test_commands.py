import json
import lzma
import shutil
import struct
import sys
from pathlib import Path

import pytest

from wartable.content import places

MAP = (
    '<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">'
    '<imagelayer><image source="a.png" width="9" height="9" {}/></imagelayer></map>'
)
PNG = next(places.MAPS.rglob("*.png")).read_bytes()


def test_list(run):
    code, out, err = run("list --json")
    listed = next(entry for entry in json.loads(out) if entry["id"] == "battlefield")
    assert (code, err, listed["seats"]) == (0, "", ["P1", "P2", "P3", "P4"])
    assert "turns=7" in run("list")[1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play batlefield", "did you mean battlefield"),
        ("play own --set turns=0", "from 1 to 50"),
        ("play own --size 1x1", "from 640x360"),
        ("play game.wartable --seed 1", "are fixed"),
        ("demo gone.wartable", "gone.wartable: there is no such file"),
        ("simulate own --games 0", "from 1 to"),
        ("simulate own --games 1 --players human", "no seat can be human"),
        ("simulate own --games 1 --players P9=bot", "no seat 'P9'"),
        ("simulate own --games 1 --players gone:decide", "cannot be loaded"),
        ("simulate own --games 1 --keep game.wartable/k", "cannot be written"),
        ("simulate game.wartable --games 1", "is over"),
        ("render own -o game.wartable/a.png --size 64x64", "cannot be written"),
        ("render own -o a.gif", "must end in .png"),
        ("render game.wartable -o a.png --at 9999", "--at must be from 0"),
        pytest.param("check " + "x" * 300, "xxx", id="long name"),
    ],
)
def test_bad_input_gets_one_message(run, line, message):
    code, out, err = run(line)
    assert (code, out, len(err.strip().splitlines())) == (2, "", 1)
    assert message in err


def test_check_goes_on_past_a_damaged_save(run):
    rows = Path("game.wartable").read_bytes().split(b"\n")
    Path("bad.wartable").write_bytes(b"\n".join([*rows[:3], b"?", *rows[3:]]))
    code, out, err = run("check bad.wartable game.wartable own/units.toml --json")
    assert (code, [report["ok"] for report in json.loads(out)]) == (2, [False, True, True])
    assert "bad.wartable: line 4" in err


@pytest.mark.parametrize("folder", ["battlefield", "club.v2"])
def test_check_reads_the_folder_that_it_is_given(run, folder):
    Path("own").rename(folder)
    assert "Skirmish" in run(f"check ./{folder}")[1]


@pytest.mark.parametrize("command", ["check", "render -o out.png"])
@pytest.mark.parametrize(
    ("image", "extra"),
    [(PNG[:99], ""), (PNG[:60] + b"????" + PNG[64:], ""), (b"text", ""), (PNG, 'trans="pink"')],
    ids=["cut", "corrupt", "no image", "no colour"],
)
def test_a_map_with_an_unusable_image_is_refused(run, command, image, extra):
    Path("a.png").write_bytes(image)
    Path("a.tmx").write_text(MAP.format(extra))
    code, _, err = run(f"{command} a.tmx")
    assert code == 2 and "a.tmx" in err and "a.png" in err


@pytest.mark.parametrize("what", ["own --at 3", "game.wartable --at 2"])
def test_render(run, what):
    assert run(f"render -o out.png {what} --size 160x90") == (0, "", "")
    assert struct.unpack_from(">II", Path("out.png").read_bytes(), 16) == (160, 90)


def test_a_save_outlives_its_scenario_and_its_own_images(run):
    shutil.copytree(places.MAPS / "battlefield", "own/battlefield")
    run("simulate own --games 1 --seed 1 --set turns=1 --players random --keep .")
    shutil.rmtree("own")
    assert b'"files":{"' in Path("own-1.wartable").read_bytes()
    assert run("check own-1.wartable")[0] == 0
    assert run("render own-1.wartable -o out.png --size 64x64")[0] == 0


def test_nothing_that_a_save_names_is_imported(run):
    Path("planted.py").write_text("open('ran', 'w')")
    rows = Path("game.wartable").read_text().splitlines(keepends=True)
    Path("a.wartable").write_text("".join(rows[:4]).replace('"random"', '"planted:f"'))
    Path("b.wartable").write_text(rows[0].replace('"rules":"battlefield"', '"rules":"planted"'))
    sys.path.append(str(Path.cwd()))
    assert run("simulate a.wartable --games 1")[0] == 0
    assert "no rules named 'planted'" in run("check b.wartable")[2]
    assert not Path("ran").exists()


def test_check_reads_a_packed_showcase(run):
    packed = lzma.compress(Path("game.wartable").read_bytes())
    Path("showcase.wartable.xz").write_bytes(packed)
    Path("torn.xz").write_bytes(packed[:-40])
    code, out, err = run("check showcase.wartable.xz torn.xz")
    assert code == 2 and "showcase.wartable.xz: a sound save" in out
    assert "torn.xz: it is cut short" in err


def test_render_makes_no_folder_for_arguments_that_it_refuses(run):
    assert run("render own --plain -o new/board.png")[0] == 2
    assert not Path("new").exists()
