"""A unit's name within a sentence. The VIPs' begins with an article, and is plural."""

from wartable.rules.rising_tide.position import VIPS, Unit


def in_sentence(name: str) -> str:
    return name.replace("The ", "the ", 1)


def with_verb(unit: Unit, singular: str = "is", plural: str = "are") -> str:
    return f"{unit.name} {plural if unit.role is VIPS else singular}"
