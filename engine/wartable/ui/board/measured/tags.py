"""Words and badges on the table, placed so that they keep off one another."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from pygame import Rect, Surface

from wartable.core.scene import Mark
from wartable.core.shapes import Label, Ring, Shape
from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board.camera import Camera
from wartable.ui.board.measured.markings import colour_of, stroke
from wartable.ui.board.measured.models import turned
from wartable.ui.caches import cached
from wartable.ui.kit import lettering, shapes
from wartable.ui.kit.distances import CENTIMETRES
from wartable.ui.kit.layout import Layout
from wartable.ui.theme import Colour

_HEIGHT, _BARE = 19, 16
"""Of a pill with words, and of one with marks alone."""
_LONGEST = 300
_PILL_ON_WHITE = theme.mix(theme.WHITE, theme.BACKGROUND, 222 / 255)
_BADGES = {
    "bailed": theme.DANGER,
    "bogged": theme.ACCENT,
    "suppressed": theme.ACCENT,
    "melee": theme.DANGER,
    "queued": theme.GROUPED,
}
_ON_A_RIM = (-90, 90, -60, -120, 60, 120, -30, -150, 30, 150, 0, 180)
_BAR_LENGTHS = {False: (1, 2, 3, 6, 12, 24, 48), True: (2, 5, 10, 20, 30, 50, 100)}
_LEAST_BAR = 64
_NEAR_SPOTS = 4
_SEEN_THROUGH = 70
_NORTH = "up", "right", "down", "left"


class Tag(NamedTuple):
    picture: Surface
    spots: Iterable[Rect]
    """Where it may go, the best first."""
    may_hide_models: bool = False
    about: Rect | None = None
    """What it names."""
    follows_pointer: bool = False


@cached(megabytes=1)
def badge(mark: Mark, size: int) -> Surface:
    colour = _BADGES.get(mark.icon, theme.NEUTRAL)
    rim, face = (colour, theme.INK) if mark.pending else (theme.INK, colour)
    surface, middle = shapes.disc(rim, size).copy(), (size / 2, size / 2)
    shapes.centred(surface, shapes.disc(face, size - 2), middle)
    shapes.centred(surface, shapes.icon(mark.icon, size - 2 * round(size * 0.17), rim), middle)
    return surface


@cached(megabytes=3)
def _pill(text: str, colour: Colour, marks: tuple[Mark, ...], scale: float) -> Surface:
    """A unit's marks go in its pill, where they cannot be taken for figures."""
    height, sign, pad = round((_HEIGHT if text else _BARE) * scale), round(12 * scale), 3 * scale
    text = lettering.shortened(text, "label", scale, round(_LONGEST * scale))
    words = lettering.width(text, "label", scale) + 4 * pad if text else pad
    width = round(words + len(marks) * (sign + pad) + pad * bool(text and marks))
    surface = shapes.veil((width, height), theme.BACKGROUND, 222, height if text else 4).copy()
    letters = lettering.rendered(text, "label", scale, theme.readable(colour, _PILL_ON_WHITE))
    shapes.centred(surface, letters, (words / 2, height / 2))
    for number, mark in enumerate(marks):
        icon = shapes.icon(mark.icon, sign, _BADGES.get(mark.icon, theme.NEUTRAL))
        shapes.centred(surface, icon, (words + number * (sign + pad) + sign / 2, height / 2))
    return surface


def _around(about: Rect, size: Rect) -> Iterator[Rect]:
    for out in range(4):
        gap = 6 + 2 * out * (size.height + 2)
        near = about.inflate(gap, gap)
        yield size.move_to(midbottom=near.midtop)
        yield size.move_to(midtop=near.midbottom)
        yield size.move_to(midleft=near.midright)
        yield size.move_to(midright=near.midleft)


def tag_on(about: Rect, text: str, colour: Colour, marks: tuple[Mark, ...], layout: Layout) -> Tag:
    pill = _pill(layout.worded(text), colour, marks, layout.scale)
    return Tag(pill, _around(about, pill.get_rect()), about=about)


def _clear_of(tag: Tag, ghosts: Sequence[Rect]) -> Tag:
    """It is left out rather than hide a ghost, or stray from what it names."""
    near = islice(tag.spots, _NEAR_SPOTS)
    return tag._replace(spots=[spot for spot in near if spot.collidelist(ghosts) < 0])


def _flag_at(label: Label, camera: Camera) -> Rect:
    (x, y), zoom = camera.to_window(label.at), camera.zoom
    return Rect(x - 1.6 * zoom, y - 1.9 * zoom, 3.2 * zoom, 2.9 * zoom)


def flags_of(drawn: Iterable[Shape], camera: Camera) -> list[Rect]:
    return [_flag_at(shape, camera) for shape in drawn if isinstance(shape, Label) and shape.flag]


def tags_of(
    drawn: Iterable[Shape],
    camera: Camera,
    layout: Layout,
    pickable: Collection[Point] = (),
    ghosts: Sequence[Rect] = (),
    units: Mapping[int | None, Rect] = {},
) -> Iterator[Tag]:
    """A label at the middle of a `pickable` model lies on it, where no neighbour can claim it."""
    for shape in drawn:
        colour = theme.mix(colour_of(shape), theme.WHITE, 0.3 * (shape.ink in ("side", "danger")))
        if isinstance(shape, Label) and shape.text:
            about = Rect(camera.to_window(shape.at), (0, 0)).inflate(4, 4)
            about = _flag_at(shape, camera) if shape.flag else units.get(shape.piece, about)
            if camera.view.colliderect(about):
                tag = tag_on(about, shape.text, colour, (), layout)
                if shape.at in pickable:
                    on_it = tag.picture.get_rect(center=about.center)
                    tag = Tag(tag.picture, chain([on_it], tag.spots), may_hide_models=True)
                yield _clear_of(tag, ghosts) if ghosts else tag
        elif isinstance(shape, Ring) and shape.label:
            pill = _pill(layout.worded(shape.label), colour, (), layout.scale)
            x, y = camera.to_window(shape.centre)
            rim = (turned((shape.radius * camera.zoom, 0), turn) for turn in _ON_A_RIM)
            spots = [pill.get_rect(center=(x + across, y + down)) for across, down in rim]
            yield Tag(pill, [spot for spot in spots if camera.view.contains(spot)])


def place(
    tags: Iterable[Tag], view: Rect, models: Sequence[Rect], taken: list[Rect]
) -> list[tuple[Tag, Rect]]:
    """Each goes where it hides fewest models, and is left out if it can only hide another tag."""
    placed = []
    for tag in tags:
        best, fewest = None, len(models) + 1
        for spot in tag.spots:
            spot = spot.clamp(view)
            if (
                spot.collidelist(taken) < 0
                and (hidden := len(spot.collidelistall(models))) < fewest
            ):
                best, fewest = spot, hidden
                if tag.may_hide_models or not hidden:
                    break
        if best:
            taken.append(best.inflate(2, 2))
            placed.append((tag, best))
    return placed


def draw(window: Surface, placed: Sequence[tuple[Tag, Rect]], pointer: Point | None = None) -> None:
    """One that stands apart from what it names has a line to it. One that is pointed at fades."""
    for tag, spot in placed:
        if tag.about and not spot.inflate(spot.height, spot.height).colliderect(tag.about):
            end = Rect(spot.center, (1, 1)).clamp(tag.about).topleft
            stroke(window, spot.center, end, theme.WHITE, 1, edged=True)
    for tag, spot in placed:
        picture = tag.picture
        if (
            pointer
            and spot.collidepoint(pointer)
            and not (tag.may_hide_models or tag.follows_pointer)
        ):
            picture = picture.copy()
            picture.set_alpha(_SEEN_THROUGH)
        window.blit(picture, spot)


def scale_bar(camera: Camera, layout: Layout) -> tuple[str, float]:
    """A round distance in the player's unit, and its length in pixels."""
    pixels = camera.zoom / (CENTIMETRES if layout.metric else 1)
    lengths = _BAR_LENGTHS[layout.metric]
    length = next((n for n in lengths if n * pixels >= layout.px(_LEAST_BAR)), lengths[-1])
    return f"{length} cm" if layout.metric else f'{length}"', length * pixels


def draw_scale_bar(
    window: Surface, camera: Camera, layout: Layout, covered: Rect, room: Rect
) -> None:
    (text, length), px = scale_bar(camera, layout), layout.px
    right, y = room.right - px(20), room.bottom - px(18)
    left = round(right - length)
    if covered.clipline(left, y, right, y):
        y = covered.top - px(12)
    for colour, width in (theme.INK, px(1.5) + 2), (theme.WHITE, px(1.5)):
        stroke(window, (left, y), (right, y), colour, width)
        for x in left, right:
            stroke(window, (x, y - px(4)), (x, y + px(4)), colour, width)
    if camera.turn:
        text += f" · north is {_NORTH[camera.turn]}"
    shapes.centred(
        window, _pill(text, theme.TEXT, (), layout.scale), (right - length / 2, y - px(14))
    )
