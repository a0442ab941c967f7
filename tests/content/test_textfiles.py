import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wartable.content.scenarios import read_scenario
from wartable.content.textfiles import decode_each, fault
from wartable.core.errors import BadInput
from wartable.rules.battlefield.kit import Profile

SOUND = 'format = 1\ntitle = "É"\nrules = "r"\nsides = ["A"]\n'
OPTION = '[options.turns]\nlabel = "T"\ndefault = 1\nmost = 5\n'


def read(folder, content):
    (folder / "scenario.toml").write_bytes(content)
    return read_scenario(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_from_windows_are_read(tmp_path, encoding):
    assert read(tmp_path, SOUND.replace("\n", "\r\n").encode(encoding)).title == "É"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SOUND.replace("= 1", "= 2"), "line 1, format: .*newer"),
        (SOUND + "autor = 'x'", "line 5, autor: .*did you mean author"),
        (SOUND + "author = “x”", "line 5: .*straight quotes"),
        (SOUND + OPTION.replace("= 1", "= 6"), "line 5, options.turns: .*from 0 to 5"),
        (SOUND + OPTION + OPTION.replace("turns", "Turns"), "line 9, .*same name as turns"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(BadInput, match=message):
        read(tmp_path, text.encode())


@settings(derandomize=True, database=None, deadline=None)
@given(at=st.integers(0, 100), cut=st.integers(0, 9), junk=st.binary(max_size=3))
def test_any_damage_is_read_or_refused_by_name(tmp_path_factory, at, cut, junk):
    folder, sound = tmp_path_factory.mktemp("spoiled"), (SOUND + OPTION).encode()
    try:
        assert read(folder, sound[:at] + junk + sound[at + cut :]).folder == folder
    except BadInput as error:
        assert error.file == folder / "scenario.toml"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("kind = 'solder'", r"line 4, a.kind: .*did you mean soldier.*vehicle, aircraft"),
        (
            "kind = 'soldier'\nabilities = ['heros']",
            r"line 5, a.abilities\[0\]: .*did you mean hero",
        ),
    ],
)
def test_a_wrong_word_is_told_the_right_ones(tmp_path, entry, message):
    path = tmp_path / "units.toml"
    path.write_text(f"[a]\nname = 'A'\ncost = 1\n{entry}")
    with pytest.raises(BadInput, match=message):
        decode_each(path, tomllib.loads(path.read_text()), Profile)


def test_a_fault_in_a_table_is_placed_at_its_heading_and_not_at_a_key_of_the_same_name(tmp_path):
    path = tmp_path / "forces.toml"
    path.write_text("[minors.Portugal]\ntroops.Angola = 1\n\n[minors.Angola]\nsize = 2\n", "utf-8")
    assert fault(path, "minors.Angola", "no such minor").place.startswith("line 4")
