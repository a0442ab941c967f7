"""How the names that people write are compared."""

import re
import unicodedata
from collections.abc import Iterable


def identifier(name: str) -> str:
    """Letter case, spaces, `-` for `_`, and the way in which an accent is put do not matter."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", name).strip().casefold())


def suggestion(word: str, known: Iterable[str], likeness: float = 0.6) -> str:
    from difflib import get_close_matches

    spelt = {identifier(each): each for each in known}
    nearest = get_close_matches(identifier(word)[:100], spelt, n=1, cutoff=likeness)
    return f" (did you mean {spelt[nearest[0]]}?)" if nearest else ""
