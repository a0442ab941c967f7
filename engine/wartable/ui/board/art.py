"""Lays a board's tiles and photographs on any patch of its ground. Only the thread that paints
may use this."""

import math
from collections import defaultdict
from functools import cached_property

import pygame
from pygame import Rect, Surface

from wartable.core.art import Art, Image, Stamp
from wartable.core.tabletop import Point
from wartable.ui.caches import MEGABYTE, SurfaceCache
from wartable.ui.frames import give_way
from wartable.ui.kit.shapes import standard
from wartable.ui.stamps import cut, load_file

Size = tuple[int, int]

_WHITE = (255, 255, 255, 255)
_LARGEST_TILE = 1024
"""Pixels across or down. Of anything larger, only the part that shows is scaled."""
_PHOTO_PIXELS = 8_000_000
"""A photograph is kept no finer than this."""

# The alpha of all these is premultiplied, so that scaling is clean.
_SOURCES, _HALVES, _LOOKS = (SurfaceCache(each * MEGABYTE) for each in (40, 24, 32))
_PHOTOS = SurfaceCache(220 * MEGABYTE)


class ArtLayer:
    def __init__(self, art: Art, size: Point) -> None:
        self._art, self._size = art, size

    def lay(self, surface: Surface, area: Rect, zoom: float) -> None:
        """`surface` shows `area`, which is in pixels from the board's corner."""
        for stamp in self._near(area, zoom):
            x, y = stamp.x * zoom - area.x, stamp.y * zoom - area.y
            # Rounded up, so that no seam opens between square tiles.
            size = math.ceil(stamp.width * zoom), math.ceil(stamp.height * zoom)
            is_large = max(size) > _LARGEST_TILE or max(stamp.width, stamp.height) > 4
            if is_large and not stamp.turn % 90:
                _lay_part(surface, self._art, stamp, (x, y), zoom)
            else:
                look = _look(self._art, stamp, size)
                corner = math.floor(x - look.width / 2 + 0.5), math.floor(y - look.height / 2 + 0.5)
                surface.blit(look, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
            give_way()

    def _near(self, area: Rect, zoom: float) -> list[Stamp]:
        across = range(math.floor(area.left / zoom), math.floor(area.right / zoom) + 1)
        down = range(math.floor(area.top / zoom), math.floor(area.bottom / zoom) + 1)
        near = {n for x in across for y in down for n in self._squares.get((x, y), ())}
        return [self._art.stamps[number] for number in sorted(near)]

    @cached_property
    def _squares(self) -> dict[Size, list[int]]:
        """The stamps that may touch each square of the board's unit."""
        squares, (width, height) = defaultdict(list), self._size
        for number, stamp in enumerate(self._art.stamps):
            reach = (math.hypot if stamp.turn % 90 else max)(stamp.width, stamp.height) / 2
            across, down = (
                range(math.floor(max(-1, middle - reach)), int(min(side, middle + reach)) + 1)
                for middle, side in ((stamp.x, width), (stamp.y, height))
            )
            for y in down:
                for x in across:
                    squares[x, y].append(number)
        return squares


def _look(art: Art, stamp: Stamp, size: Size) -> Surface:
    image = art.images[stamp.image]
    size = min(max(1, size[0]), 4 * _LARGEST_TILE), min(max(1, size[1]), 4 * _LARGEST_TILE)
    key = image, size, stamp.mirrored, stamp.turn, stamp.tint
    return _LOOKS.get(key) or _LOOKS.put(key, _posed(_scaled(art, image, size), stamp))


def _posed(surface: Surface, stamp: Stamp) -> Surface:
    if stamp.mirrored:
        surface = pygame.transform.flip(surface, True, False)
    if stamp.turn % 90:
        surface = pygame.transform.rotozoom(surface, -stamp.turn, 1)
    elif stamp.turn:
        surface = pygame.transform.rotate(surface, -stamp.turn)
    if stamp.tint != _WHITE:
        *colour, alpha = stamp.tint
        surface = surface.copy()
        surface.fill([*(c * alpha // 255 for c in colour), alpha], None, pygame.BLEND_RGBA_MULT)
    return surface


def _halved(surface: Surface) -> Surface:
    return pygame.transform.smoothscale(surface, [(side + 1) // 2 for side in surface.size])


def _scaled(art: Art, image: Image, size: Size) -> Surface:
    if (found := _LOOKS.get((image, size))) is not None:
        return found
    source = _HALVES.get(image) or _HALVES.put(image, _halved(_whole(art, image)))
    if size[0] > source.width:
        source = _whole(art, image)
    return _LOOKS.put((image, size), pygame.transform.smoothscale(source, size))


def _whole(art: Art, image: Image) -> Surface:
    key = Image(image.file, clear=image.clear)
    if (source := _SOURCES.get(key)) is None:
        source = _SOURCES.put(key, standard(cut(load_file(art, key.file), key)).premul_alpha())
    return cut(source, Image(image.file, image.box))


def _photo(art: Art, stamp: Stamp, halvings: int) -> Surface:
    image = art.images[stamp.image]
    key = image, stamp.mirrored, stamp.turn, stamp.tint, halvings
    if (found := _PHOTOS.get(key)) is not None:
        return found
    if halvings:
        return _PHOTOS.put(key, _halved(_photo(art, stamp, halvings - 1)))
    source = cut(load_file(art, image.file), image)
    if (shrink := math.sqrt(_PHOTO_PIXELS / (source.width * source.height))) < 1:
        size = [max(1, round(side * shrink)) for side in source.size]
        is_smooth = source.get_bitsize() >= 24 and source.get_colorkey() is None
        source = (pygame.transform.smoothscale if is_smooth else pygame.transform.scale)(
            source, size
        )
    give_way()
    return _PHOTOS.put(key, _posed(standard(source).premul_alpha(), stamp))


def _lay_part(surface: Surface, art: Art, stamp: Stamp, centre: Point, zoom: float) -> None:
    sides = (stamp.height, stamp.width) if stamp.turn % 180 else (stamp.width, stamp.height)
    whole = pygame.FRect((0, 0), [side * zoom for side in sides]).move_to(center=centre)
    if not (seen := whole.clip(surface.get_rect())):
        return
    halvings = int(math.log2(max(1, _photo(art, stamp, 0).width / max(1, whole.width))))
    source = _photo(art, stamp, halvings)
    across, down = whole.width / source.width, whole.height / source.height
    part = Rect(
        (seen.x - whole.x) / across, (seen.y - whole.y) / down, seen.w / across, seen.h / down
    )
    part = part.inflate(6, 6).clip(source.get_rect())
    left, top = round(whole.x + part.left * across), round(whole.y + part.top * down)
    size = round(whole.x + part.right * across) - left, round(whole.y + part.bottom * down) - top
    if part and min(size) > 0 and max(size) < 8 * _LARGEST_TILE + max(surface.size):
        look = pygame.transform.smoothscale(source.subsurface(part), size)
        surface.blit(look, (left, top), special_flags=pygame.BLEND_PREMULTIPLIED)
