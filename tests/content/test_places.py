"""Finding a file by a name that a user has written."""

import pytest

from wartable.content.places import file_named
from wartable.core.errors import BadInput


@pytest.mark.parametrize("name", ["army\0.toml", "army" * 2000], ids=["null", "long"])
def test_an_impossible_name_is_quoted_in_short(tmp_path, name):
    with pytest.raises(BadInput, match=r"^no file can have such a name as 'army.{5,30}$"):
        file_named(tmp_path, name)
