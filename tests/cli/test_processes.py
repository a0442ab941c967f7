"""What only a fresh process shows: its imports, a missing display, and an installed wheel."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def python(*arguments, path=ROOT / "engine"):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    environment["PYTHONPATH"] = str(path)
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("line", ["", "play own", "demo"])
def test_without_a_display_the_window_commands_say_so(run, line):
    done = python("-m", "wartable", *line.split())
    assert done.returncode == 1 and "no display" in done.stderr and "simulate" in done.stderr


def test_commands_without_a_picture_do_not_import_pygame(run):
    done = python(
        "-c",
        "import sys; from wartable.cli.main import main\n"
        "for line in 'list', 'check own game.wartable', 'simulate own --games 1 --set turns=1':\n"
        "    assert main(line.split()) == 0\n"
        "assert 'pygame' not in sys.modules",
    )
    assert done.returncode == 0, done.stderr


def test_output_that_nobody_reads_gives_no_traceback(run):
    command = [sys.executable, "-m", "wartable", "list"]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "engine")}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, **pipes) as program:
        program.stdout.close()
        assert program.stderr.read() == b""


def test_the_wheel_works_away_from_the_project(run, tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall("site")
    site = tmp_path / "site"
    assert "battlefield" in python("-m", "wartable", "list", path=site).stdout
    assert str(site) in python("-m", "wartable", "check", "battlefield", path=site).stdout
    python("-m", "wartable", "render", "battlefield", "-o", "a.png", "--size", "64x64", path=site)
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
