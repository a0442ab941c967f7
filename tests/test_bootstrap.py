"""Runs main.py and tests/run.py in a tiny clone, whose one dependency is a local wheel."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from bootstrap import check_requirements

ROOT = Path(__file__).parents[1]
PROGRAM = """
import multiprocessing, sys

def main():
    if "spawn" in sys.argv:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            print(pool.apply(abs, [-5]))
    if "pebble" in sys.argv:
        import wartable_pebble
    print(sys.prefix, sys.argv[1:])
    return 7
"""


@pytest.fixture
def clone(tmp_path):
    clone = tmp_path / "a clone"
    (clone / "engine/wartable/cli").mkdir(parents=True)
    (clone / "tests").mkdir()
    for name in ("main.py", "engine/bootstrap.py", "tests/run.py"):
        shutil.copy(ROOT / name, clone / name)
    (clone / "engine/wartable/__init__.py").touch()
    (clone / "engine/wartable/cli/main.py").write_text(PROGRAM)
    require(clone, "wartable-pebble>=1")
    return clone


def require(clone, requirement):
    (clone / "pyproject.toml").write_text(
        f'[project]\ndependencies = ["{requirement}"]\noptional-dependencies.dev = []\n'
    )


def run(clone, *arguments, script="main.py"):
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": clone.parent.as_uri()}
    return subprocess.run(
        [sys.executable, clone / script, *arguments],
        cwd=clone.parent,
        env=os.environ | offline | {"PYTHONPATH": str(clone.parent / "path")},
        capture_output=True,
        text=True,
    )


def put_on_path(clone, name, text):
    file = clone.parent / "path" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def publish_pebble(folder):
    with zipfile.ZipFile(folder / "wartable_pebble-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("wartable_pebble.py", "")
        for name, text in {
            "METADATA": "Metadata-Version: 2.1\nName: wartable-pebble\nVersion: 1.0\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "RECORD": "",
        }.items():
            wheel.writestr(f"wartable_pebble-1.0.dist-info/{name}", text)


@pytest.mark.parametrize(
    ("requirement", "entry", "verdict"),
    [
        ("py-tmx>=3.32", "Py_TMX-3.32.dist-info", True),
        ("a >= 3.9", "a-3.10.dist-info", True),
        ("a>=3.10", "a-3.9.9.dist-info", False),
        ("a>=4.0.0", "a-4-py3.11.egg-info", True),
        ("a>=2.5.8", "a-2.5.8.dev1.dist-info", False),
        ("a>=2.5.8", "a-2.5.8.post1.dist-info", True),
        ("a", "a-0.1.dist-info", True),
        ("a", "ab-1.dist-info", False),
        ("a>=1,<2", "a-3.dist-info", None),
        ("a[b]>=1", "a-3.dist-info", None),
    ],
)
def test_versions_are_compared(tmp_path, requirement, entry, verdict):
    (tmp_path / entry).mkdir()
    assert check_requirements([requirement], [str(tmp_path / "no"), str(tmp_path)]) == [verdict]


def test_the_newest_version_in_the_first_folder_counts(tmp_path):
    for entry in ("first/a-1", "first/a-3", "first/a-2", "second/a-4"):
        (tmp_path / f"{entry}.dist-info").mkdir(parents=True)
    folders = [str(tmp_path / "first"), str(tmp_path / "second")]
    assert check_requirements(["a>=3", "a>=4"], folders) == [True, False]


def test_plain_pygame_does_not_pass_for_pygame_ce(tmp_path):
    (tmp_path / "pygame").mkdir()
    (tmp_path / "pygame/__init__.py").write_text("print('pygame 2.6.1')")
    assert check_requirements(["pygame-ce>=2"], sys.path) == [True]
    assert check_requirements(["pygame-ce>=2"], [str(tmp_path), *sys.path]) == [False]


def test_a_ready_interpreter_runs_the_program_once_even_with_workers(clone):
    require(clone, "pytest>=1")
    done = run(clone, "spawn", "a b")
    assert (done.returncode, done.stderr) == (7, "")
    assert done.stdout == f"5\n{sys.prefix} ['spawn', 'a b']\n"
    assert not (clone / ".venv").exists()


def test_a_failed_install_is_mended_and_then_reused(clone):
    venv = clone.resolve() / ".venv"
    failed = run(clone)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "the install failed" in failed.stderr and "Traceback" not in failed.stderr

    # What an interruption can leave: a package's metadata without its code.
    (packages,) = venv.glob("**/site-packages")
    metadata = packages / "wartable_pebble-1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: wartable-pebble\nVersion: 1.0\n")
    publish_pebble(clone.parent)
    expected = 7, f"5\n{venv} ['pebble', 'spawn']\n"
    mended = run(clone, "pebble", "spawn")
    assert (mended.returncode, mended.stdout) == expected
    assert mended.stderr.count("Installing") == 1

    again = run(clone, "pebble", "spawn")
    assert (again.returncode, again.stdout, again.stderr) == (*expected, "")

    shutil.rmtree(metadata)
    (packages / "wartable_pebble.py").unlink()
    assert run(clone, "pebble").returncode == 7

    require(clone, "wartable-pebble>=2")
    assert "wartable-pebble>=2" in run(clone).stderr


@pytest.mark.parametrize(
    ("module", "text", "code", "words"),
    [
        ("ensurepip", "raise ImportError", 1, "has no ensurepip module"),
        ("venv", "def create(*_, **__): raise KeyboardInterrupt", 130, "was interrupted"),
        ("venv", "def create(*_, **__): raise OSError(30, 'Read-only')", 1, "set up: Read-only"),
        ("sitecustomize", "import sys; sys.version_info = (3, 10)", 1, "Python 3.11 or later"),
    ],
)
def test_an_obstacle_gets_one_line(clone, module, text, code, words):
    put_on_path(clone, f"{module}.py", text)
    done = run(clone)
    (line,) = done.stderr.splitlines()
    assert done.returncode == code and words in line


def test_a_broken_project_file_is_named(clone):
    (clone / "pyproject.toml").write_text("[project]\nname = ?")
    (line,) = run(clone).stderr.splitlines()
    assert "pyproject.toml: " in line and "line 2" in line


@pytest.mark.parametrize("failing", [None, "ruff", "importlinter", "pytest"])
def test_every_check_runs_and_any_failure_counts(clone, failing):
    require(clone, "pytest>=1")
    for tool in ("ruff", "mypy", "pytest", "importlinter"):
        body = f"import sys; print('ran {tool}', *sys.argv[1:]); sys.exit({int(tool == failing)})"
        put_on_path(clone, f"{tool}.py", body)
    done = run(clone, "-k", "dice", script="tests/run.py")
    assert [line for line in done.stdout.splitlines() if not line.startswith("==")] == [
        "ran ruff check",
        "ran ruff format --check",
        "ran mypy",
        "ran importlinter",
        "ran pytest -n auto -k dice",
    ]
    assert done.returncode == (1 if failing else 0)
