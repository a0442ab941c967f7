"""Turns stamps into pixels. Nothing here needs a display."""

import math
from functools import cache, partial
from io import BytesIO
from pathlib import Path

import numpy as np
import pygame
from msgspec.structs import replace

from wartable.content.pictures import image_content
from wartable.core.art import Art, Image, Stamp
from wartable.core.errors import BadInput
from wartable.tiled.images import image_size, is_svg
from wartable.ui.kit.shapes import standard

_MOST_PIXELS = 128_000_000
_WHITE = (255, 255, 255, 255)


def stamp_surface(source: pygame.Surface, stamp: Stamp, size: tuple[int, int]) -> pygame.Surface:
    """A new surface: `source` scaled to `size`, then mirrored, turned and tinted.

    Its centre belongs on the stamp's. Its alpha is straight, ready for a plain `blit`.
    """
    size = max(1, size[0]), max(1, size[1])
    surface = pygame.Surface(source.get_size(), pygame.SRCALPHA)
    surface.blit(source)
    if stamp.mirrored:
        surface = pygame.transform.flip(surface, True, False)
    turn = stamp.turn % 360
    if size != surface.get_size():
        # Filters mix in the colour of clear pixels, unless colour is weighted by alpha first.
        surface = _straightened(_scaled(surface.premul_alpha(), size))
    if turn % 90:
        surface = _turned(surface, turn)
    elif turn:
        surface = pygame.transform.rotate(surface, -turn)
    if stamp.tint != _WHITE:
        surface.fill(stamp.tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def draw_plain(art: Art, box: tuple[int, int, int, int]) -> pygame.Surface:
    """The part of `art` in `box` (left, top, width, height), at scale 1, on transparency."""
    left, top, width, height = box
    if width * height > _MOST_PIXELS:
        raise BadInput(f"a picture of {width} x {height} pixels is too large to draw")
    load = cache(partial(load_file, art))

    @cache
    def pixels(look: Stamp) -> pygame.Surface:
        image = art.images[look.image]
        size = round(look.width), round(look.height)
        if size[0] * size[1] > _MOST_PIXELS:
            raise BadInput(f"{size[0]} x {size[1]} pixels is too large to draw", image.file)
        return stamp_surface(cut(load(image.file), image), look, size)

    canvas = pygame.Surface((width, height), pygame.SRCALPHA)
    for stamp in art.stamps:
        surface = pixels(replace(stamp, layer=0, x=0.0, y=0.0))
        x = math.floor(stamp.x - left - surface.width / 2 + 0.5)
        y = math.floor(stamp.y - top - surface.height / 2 + 0.5)
        if -surface.width < x < width and -surface.height < y < height:
            area = surface.get_rect(topleft=(x, y)).clip(canvas.get_rect())
            _lay_over(canvas.subsurface(area), surface.subsurface(area.move(-x, -y)))
    return canvas


def _lay_over(below: pygame.Surface, above: pygame.Surface) -> None:
    """A blit, mended where both surfaces are partly clear: there pygame gets the colour wrong."""
    doubtful = _partly_clear(above).overlap_mask(_partly_clear(below), (0, 0))
    if not doubtful.count():
        below.blit(above)
        return
    mixed = below.copy().premul_alpha()
    mixed.blit(above.copy().premul_alpha(), special_flags=pygame.BLEND_PREMULTIPLIED)
    below.blit(above)
    doubtful.to_surface(below, setsurface=_straightened(mixed), unsetcolor=None)


def _partly_clear(surface: pygame.Surface) -> pygame.Mask:
    mask = pygame.mask.from_surface(surface, 0)
    mask.erase(pygame.mask.from_surface(surface, 254), (0, 0))
    return mask


def load_file(art: Art, file: str) -> pygame.Surface:
    """One of the files of a portable picture. It may come from a save, so it is measured again."""
    content = image_content(art, file)
    try:
        size = image_size(content)
        if is_svg(content):
            return pygame.image.load_sized_svg(BytesIO(content), size)
        return pygame.image.load(BytesIO(content))
    except (pygame.error, BadInput) as error:
        raise BadInput(f"the image cannot be read ({error})", Path(file).name) from None


def cut(sheet: pygame.Surface, image: Image) -> pygame.Surface:
    if image.box and not sheet.get_rect().contains(image.box):
        cause = f"it lies outside the image, which is {sheet.width} x {sheet.height}"
        raise BadInput(cause, Path(image.file).name, f"tile at {image.box[:2]}")
    part = sheet.subsurface(image.box) if image.box else sheet
    if image.clear:
        part = standard(part)
        pixels = pygame.surfarray.pixels2d(part)
        pixels[pixels == part.map_rgb(image.clear) % 2**32] = 0
    return part


def _scaled(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """`smoothscale`, with what it rounds away put back, so that opaque stays opaque."""
    scaled = pygame.transform.smoothscale(surface, size)
    white = pygame.Surface(surface.size, pygame.SRCALPHA)
    white.fill(_WHITE)
    loss = pygame.Surface(size, pygame.SRCALPHA)
    loss.fill(_WHITE)
    loss.blit(pygame.transform.smoothscale(white, size), special_flags=pygame.BLEND_RGBA_SUB)
    loss.blit(scaled, special_flags=pygame.BLEND_RGBA_MIN)
    scaled.blit(loss, special_flags=pygame.BLEND_RGBA_ADD)
    return scaled


def _turned(surface: pygame.Surface, turn: float) -> pygame.Surface:
    """By the nearest pixel, about the exact centre, as Tiled does. `rotate` moves the centre."""
    width, height = surface.size
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    # Sides that are even or odd like the source's keep a stamp on the same whole pixels.
    across = width + 2 * math.ceil((abs(width * cos) + abs(height * sin) - width) / 2)
    down = height + 2 * math.ceil((abs(width * sin) + abs(height * cos) - height) / 2)
    xs, ys = np.arange(across)[:, None] + (1 - across) / 2, np.arange(down) + (1 - down) / 2
    from_x = np.floor(xs * cos + ys * sin + width / 2).astype(np.int32)
    from_y = np.floor(ys * cos - xs * sin + height / 2).astype(np.int32)
    inside = (from_x >= 0) & (from_x < width) & (from_y >= 0) & (from_y < height)
    turned = pygame.Surface((across, down), pygame.SRCALPHA)
    pixels = pygame.surfarray.array2d(surface)[from_x[inside], from_y[inside]]
    pygame.surfarray.pixels2d(turned)[inside] = pixels
    return turned


def _straightened(premultiplied: pygame.Surface) -> pygame.Surface:
    """Divides colour by alpha, for which pygame has no blend.

    Laid over itself often enough, a partly clear pixel turns opaque in its true colour.
    """
    surface = premultiplied.copy()
    for _ in range(10):
        surface.blit(surface.copy(), special_flags=pygame.BLEND_PREMULTIPLIED)
    premultiplied.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    surface.blit(premultiplied, special_flags=pygame.BLEND_RGBA_MIN)
    return surface
