"""Small matters of English that sentences everywhere need."""

from collections.abc import Sequence


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves names within them as they are."""
    return words[:1].upper() + words[1:]


def counted(number: int, thing: str, plural: str = "") -> str:
    return f"{number:,} {thing if number == 1 else plural or thing + 's'}"


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
