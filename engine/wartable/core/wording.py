"""Small matters of English that sentences everywhere need."""


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves names within them as they are."""
    return words[:1].upper() + words[1:]


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
