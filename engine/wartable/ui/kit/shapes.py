"""Smooth-edged shapes, icons and dice."""

import re
from io import BytesIO

import pygame
from pygame import Rect, Surface

from wartable.content.places import ASSETS
from wartable.content.portraits import is_own
from wartable.ui import theme
from wartable.ui.caches import cached
from wartable.ui.kit import lettering
from wartable.ui.kit.portraits import portrait
from wartable.ui.theme import Colour

# A side's counters differ in outline as well as in colour. Each fills a box of 100.
SIDE_OUTLINES = (
    "M13 0H87Q100 0 100 13V87Q100 100 87 100H13Q0 100 0 87V13Q0 0 13 0Z",
    "M24 0H76L100 24V76L76 100H24L0 76V24Z",
    "M38 5Q50-5 62 5L95 38Q105 50 95 62L62 95Q50 105 38 95L5 62Q-5 50 5 38Z",
    "M0 50a50 50 0 1 0 100 0a50 50 0 1 0-100 0Z",
)
_DIE_OUTLINES = {
    4: "M50 0L104 96H-4Z",
    8: "M50 -4L102 50L50 104L-2 50Z",
    10: "M50 -2L102 58L50 102L-2 58Z",
    12: "M50 0L101 38L82 98H18L-1 38Z",
    20: "M50 -2L97 24V76L50 102L3 76V24Z",
}
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def svg(body: str, size: tuple[int, int], box: str = "0 0 100 100") -> Surface:
    width, height = max(1, size[0]), max(1, size[1])
    text = f'<svg width="{width}" height="{height}" viewBox="{box}">{body}</svg>'
    return standard(pygame.image.load(BytesIO(text.encode()), "shape.svg"))


def standard(surface: Surface) -> Surface:
    """A copy in the pixel format that blits fastest. Unlike `convert_alpha`, it needs no window."""
    return surface.convert(Surface((1, 1), pygame.SRCALPHA))


@cached(megabytes=2)
def disc(colour: Colour, diameter: int) -> Surface:
    return svg(f'<circle cx="50" cy="50" r="50" fill="{css(colour)}"/>', (diameter, diameter))


def rounded(surface: Surface, rect: Rect, colour: Colour, radius: int) -> None:
    radius = min(radius, rect.width // 2, rect.height // 2)
    # `fill` mishandles a rectangle that starts above or left of the surface.
    for part in rect.inflate(0, -2 * radius), rect.inflate(-2 * radius, 0):
        surface.fill(colour, part.clip(surface.get_clip()))
    if radius > 0:
        corners = disc(colour, 2 * radius)
        for x, left in (rect.left, 0), (rect.right - radius, radius):
            for y, top in (rect.top, 0), (rect.bottom - radius, radius):
                surface.blit(corners, (x, y), (left, top, radius, radius))


def strips_around(area: Rect, hole: Rect) -> list[Rect]:
    hole = hole.clip(area) or Rect(area.topleft, (0, 0))
    return [
        Rect(area.left, area.top, area.width, hole.top - area.top),
        Rect(area.left, hole.bottom, area.width, area.bottom - hole.bottom),
        Rect(area.left, hole.top, hole.left - area.left, hole.height),
        Rect(hole.right, hole.top, area.right - hole.right, hole.height),
    ]


def framed(
    surface: Surface, rect: Rect, fill: Colour, edge: Colour, radius: int, line: int
) -> None:
    rounded(surface, rect, edge, radius)
    rounded(surface, rect.inflate(-2 * line, -2 * line), fill, max(0, radius - line))


@cached(megabytes=8)
def veil(size: tuple[int, int], colour: Colour, opacity: int, radius: int) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    rounded(surface, surface.get_rect(), colour, radius)
    surface.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def asset(name: str, within: tuple[int, int], paint: Colour | None = None) -> Surface:
    """A drawing under assets/, as large as fits, with `paint` for its `currentColor`."""
    if is_own(name) and (own := portrait(name, (max(1, within[0]), max(1, within[1])))):
        return standard(own)
    name = "star" if is_own(name) else name
    file = ASSETS / f"{name if '/' in name else f'icons/{name}'}.svg"
    if not re.fullmatch(r"(\w+/)*\w+", name) or not file.is_file():
        file = ASSETS / "icons/star.svg"
    text = file.read_bytes()
    source = BytesIO(text.replace(b"currentColor", css(paint).encode()) if paint else text)
    return standard(pygame.image.load_sized_svg(source, (max(1, within[0]), max(1, within[1]))))


@cached(megabytes=1)
def hatching(size: tuple[int, int], colour: Colour, pitch: int) -> Surface:
    width, height = size
    lines = "".join(f"M{x} {height}l{height} {-height}" for x in range(-height, width, pitch))
    body = f'<path d="{lines}" stroke="{css(colour)}" stroke-width="{pitch / 5}" opacity="0.4"/>'
    return svg(body, size, f"0 0 {width} {height}")


@cached(megabytes=12)
def icon(name: str, size: int, colour: Colour = theme.WHITE) -> Surface:
    """A picture under assets/: "pieces/jeep", or plain "undo" for one of icons/."""
    surface = asset(name, (size, size))
    if not is_own(name):
        surface.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def centred(surface: Surface, picture: Surface, centre: tuple[float, float]) -> None:
    surface.blit(
        picture, (round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2))
    )


@cached(megabytes=4)
def side_tile(name: str, size: int, side: int, colour: Colour | None = None) -> Surface:
    """An icon on a side's counter, which may have another colour than the side's."""
    colour = colour or theme.side_colour(side)
    outline = SIDE_OUTLINES[side % len(SIDE_OUTLINES)]
    tile = svg(f'<path d="{outline}" fill="{css(colour)}"/>', (size, size))
    centred(tile, icon(name, round(size * 0.76), theme.ink_on(colour)), (size / 2, size / 2))
    return tile


@cached(megabytes=2)
def die(
    face: int, sides: int, size: int, counts: bool, hues: theme.Palette = theme.DARK
) -> Surface:
    """A die that `counts` stands out from the panel, and a miss sinks into it. One of which only
    the success is known has a tick or a cross."""
    body = hues.text if counts else theme.mix(hues.line, hues.dim, 0.15)
    ink = hues.ink if counts else theme.readable(hues.dim, body)
    shape = f'<rect width="100" height="100" rx="20" fill="{css(body)}"/>'
    if sides in _DIE_OUTLINES:
        shape = f'<path d="{_DIE_OUTLINES[sides]}" fill="{css(body)}"/>'
    for pip in _PIPS[face] if sides == 6 and face in _PIPS else ():
        x, y = 25 + pip % 3 * 25, 25 + pip // 3 * 25
        shape += f'<circle cx="{x}" cy="{y}" r="10.5" fill="{css(ink)}"/>'
    surface = svg(shape, (size, size))
    if not 1 <= face <= sides:
        sign = icon("check" if counts else "close", round(size * 0.6), ink)
        centred(surface, sign, (size / 2, size / 2))
    elif sides != 6:
        small = sides == 4 or face > 9
        figure = lettering.rendered(str(face), "counter", size / (23 if small else 19), ink)
        centred(surface, figure, (size / 2, size * (0.66 if sides == 4 else 0.55)))
    return surface


@cached(megabytes=24)
def picture(file: str, size: tuple[int, int], radius: int, changed: int = 0) -> Surface:
    """An image file, cropped to fill `size`. `changed` tells versions of the file apart."""
    surface = Surface(size, pygame.SRCALPHA)
    rounded(surface, surface.get_rect(), theme.WHITE, radius)
    try:
        source = pygame.image.load(file)
    except (pygame.error, OSError):
        surface.fill((*theme.PANEL, 255), special_flags=pygame.BLEND_RGBA_MULT)
        return surface
    part = standard(source).subsurface(
        Rect((0, 0), size).fit(source.get_rect()).clip(source.get_rect())
    )
    surface.blit(pygame.transform.smoothscale(part, size), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
