"""How much one map may hold, with all the files that it names. docs/maps.md lists these."""

from collections import Counter
from enum import Enum

from wartable.core.errors import BadInput

MEGABYTE = 1_000_000


class Limit(Enum):
    """The most that is allowed, and of what."""

    TEXT = 16 * MEGABYTE, "bytes in a map, its tilesets and its templates"
    PARTS = 350_000, "XML elements or JSON objects and lists"
    VALUES = 2_500_000, "XML attributes or JSON values"
    DEPTH = 64, "levels of nesting"
    FILES = 2_000, "tilesets, templates and images"
    LAYERS = 1_000, "layers"
    CELLS = 1_200_000, "cells in all layers"
    TILES = 50_000, "different tiles in one layer"
    OBJECTS = 10_000, "objects"
    OUTLINE = 10_000, "points in one polygon"
    POINTS = 300_000, "points in all polygons"
    IMAGE_BYTES = 100 * MEGABYTE, "bytes in all images"
    IMAGE_PIXELS = 52_000_000, "pixels in one image"
    PIXELS = 150_000_000, "pixels in all images"

    def __init__(self, most: int, what: str) -> None:
        self.most, self.what = most, what

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise BadInput(f"it is too large: the limit is {self.most:,} {self.what}")


class Budget:
    """What one reading has used so far. Spend before doing the work."""

    def __init__(self) -> None:
        self._spent: Counter[Limit] = Counter()

    def spend(self, limit: Limit, amount: int = 1) -> None:
        self._spent[limit] += amount
        limit.check(self._spent[limit])
