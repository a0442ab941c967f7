"""A cache of pictures that stays within a number of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

MEGABYTE = 1 << 20


def _bytes_of(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 256


class SurfaceCache:
    """Forgets first what was used longest ago."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self.bytes = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def clear(self) -> None:
        self._surfaces, self.bytes = OrderedDict(), 0

    def keys(self) -> list[Hashable]:
        return list(self._surfaces)

    def put(self, key: Hashable, surface: Surface) -> Surface:
        if (old := self._surfaces.pop(key, None)) is not None:
            self.bytes -= _bytes_of(old)
        self._surfaces[key] = surface
        self.bytes += _bytes_of(surface)
        while self.bytes > self.most_bytes and len(self._surfaces) > 1:
            self.bytes -= _bytes_of(self._surfaces.popitem(last=False)[1])
        return surface


_ALL: list[SurfaceCache] = []


def forget_pictures() -> None:
    """Of every `cached` function."""
    for cache in _ALL:
        cache.clear()


def cached(megabytes: int) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """Remember a function's pictures by its arguments. Callers must not draw on them."""

    def decorate(draw: Callable[P, Surface]) -> Callable[P, Surface]:
        cache = SurfaceCache(megabytes * MEGABYTE)
        _ALL.append(cache)

        @wraps(draw)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (args, *kwargs.items())
            found = cache.get(key)
            return cache.put(key, draw(*args, **kwargs)) if found is None else found

        return remembered

    return decorate
