"""TOML as people type it."""

import tomllib

import pytest

from wartable.content import places
from wartable.content.syntax import put_right
from wartable.content.textfiles import read_table, read_toml
from wartable.core.errors import BadInput
from wartable.rules.battlefield.kit import Profile, Tables


def test_keys_may_have_spaces_and_accents_and_text_is_left_as_it_is(tmp_path):
    (file := tmp_path / "a.toml").write_bytes(
        (
            "Format = 1\n[Légion étrangère.Belgian Congo]  # it's True\n"
            'close assault = { old guard = TRUE, say = "a b = True" }\n'
            "text = '''\n[a b]\nc d = False'''\n"
        ).encode("utf-16-le")
    )
    assert read_table(file)["Légion étrangère"]["Belgian Congo"] == {
        "close assault": {"old guard": True, "say": "a b = True"},
        "text": "[a b]\nc d = False",
    }


def test_a_clean_file_means_what_it_did():
    for file in places.SCENARIOS.glob("*/*.toml"):
        text = file.read_text("utf-8")
        assert put_right(text) == text or tomllib.loads(put_right(text)) == tomllib.loads(text)


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("speed = 3+", "the number alone"),
        ("speed: 3", "= in place of the colon"),
        ("speed = .5", "a 0 before"),
        ("speed = \u20132", "plain hyphen"),
        ("cost = 3", "written twice"),
        ("has_nationality = no", "true or false"),
        ("icon = truck", "text in quotes"),
        ('icon = "truck', "quote .* is missing"),
        ("against_soldiers = 7, 5, 0", "square brackets"),
        ("against_soldiers = [7, 5", "closing ]"),
        ("against_soldiers = [7, 5]", "a list of 3 items"),
        ("speed = 21", "a whole number from 0 to 20"),
        ('speed = "2"', "without quotes"),
    ],
)
def test_a_slip_gets_its_line_and_the_likely_fix(tmp_path, line, fix):
    (file := tmp_path / "a.toml").write_text(
        f'format = 1\nname = "A"\nkind = "soldier"\ncost = 2\n{line}\n', "utf-8"
    )
    with pytest.raises(BadInput, match=f"line 5.*{fix}"):
        read_toml(file, Profile)


def test_a_line_without_its_heading_is_told_where_it_belongs(tmp_path):
    (file := tmp_path / "a.toml").write_text("format = 1\nSoldier_Cover = 3")
    with pytest.raises(BadInput, match=r"line 2.*belongs under \[rolls\]"):
        read_toml(file, Tables)
