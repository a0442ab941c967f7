"""Every colour, size and font of the window. Sizes are pixels at an interface scale of 100%."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, int, int]


def _rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


BACKGROUND = _rgb(0x14171C)
PANEL = _rgb(0x1C2027)
CARD = _rgb(0x272C35)
CONTROL = _rgb(0x343B47)
LINE = _rgb(0x39404C)
TEXT = _rgb(0xECE9E1)
DIM = _rgb(0x9AA3B0)
FAINT = _rgb(0x69727F)
ACCENT = _rgb(0xF0B429)
DANGER = _rgb(0xF0705A)
INK = _rgb(0x15181D)
WHITE = _rgb(0xFFFFFF)
UNPAINTED_GROUND = _rgb(0x9CAD68)
GRID = _rgb(0x232B14)
SIDES = (_rgb(0x2F7FC1), _rgb(0xD1602A), _rgb(0x26B066), _rgb(0x7424C0))
"""Blue, orange, green and purple, which stay apart under each kind of colour blindness."""
NEUTRAL = _rgb(0xE9E6DC)
READY = _rgb(0xFFF0AA)
LEGAL = _rgb(0xB4FFF0)
GROUPED = _rgb(0x6FF0F0)
HOSTILE = _rgb(0xFF3B30)
GAIN = _rgb(0x2E7D46)
WAYS = {
    "march": WHITE,
    "rail": _rgb(0xEADCFF),
    "sea": _rgb(0x8FF2FF),
    "air": _rgb(0xFFDCEC),
    "battle": _rgb(0xFF8A70),
    "arrival": WHITE,
}
"""Of lit spaces on a map of areas."""
TERRACES = tuple(map(_rgb, (0xE4D19E, 0xADBC6A, 0x83A856, 0xA0A862, 0xB8A87C, 0xC4BEB0)))
"""From the shore to the summit, spread over however many contours there are."""
WATERS = tuple(map(_rgb, (0x5CC0D2, 0x369AC4, 0x257AAC, 0x1C6090, 0x184D78, 0x174466)))
"""From the shallows to the deep."""

LIVERIES = {
    "Blue": "#2f7fc1",
    "Orange": "#d1602a",
    "Green": "#26b066",
    "Purple": "#7424c0",
    "Yellow": "#f2dc3c",
    "Pink": "#f7a8d0",
    "Sky": "#8fe0f5",
    "Wine": "#7a1730",
    "Black": "#2b2b30",
}
"""What players may choose from."""

_LEGIBLE, _LIGHT = 175, 155
"""The brightness from which a colour reads on a panel, and from which it needs dark ink."""
LEAST_CONTRAST = 4.5

TOP_BAR = 48
BOTTOM_BAR = 86
CAPTION_BAR = 102
SIDEBAR = 320
NARROW_SIDEBAR = 280
ROOMY = 1500
"""From this width on, the sidebar reaches the bottom of the window."""
CRAMPED = 1150
MARGIN = 12
CONTROL_HEIGHT = 34
RADIUS = 7
DIE = 19
LEAST_WINDOW = (960, 540)
"""The interface is scaled down until the window holds this much."""

REGULAR, CONDENSED = "fontpkg_fira_sans", "fontpkg_fira_sans_condensed"


class TextStyle(NamedTuple):
    family: str
    weight: int
    size: float
    colour: Colour
    capitals: bool = False


STYLES = {
    "body": TextStyle(REGULAR, 400, 15, TEXT),
    "dim": TextStyle(REGULAR, 400, 15, DIM),
    "small": TextStyle(REGULAR, 400, 13, DIM),
    "strong": TextStyle(REGULAR, 600, 15, TEXT),
    "accent": TextStyle(REGULAR, 600, 14, ACCENT),
    "warning": TextStyle(REGULAR, 400, 13, ACCENT),
    "heading": TextStyle(CONDENSED, 600, 14, DIM, capitals=True),
    "title": TextStyle(CONDENSED, 600, 21, TEXT),
    "caption": TextStyle(REGULAR, 600, 23, TEXT),
    "aside": TextStyle(REGULAR, 400, 17, DIM),
    "score": TextStyle(CONDENSED, 600, 28, TEXT),
    "display": TextStyle(CONDENSED, 600, 44, TEXT),
    "figure": TextStyle(CONDENSED, 600, 22, TEXT),
    "label": TextStyle(REGULAR, 600, 12, TEXT),
    "counter": TextStyle(CONDENSED, 600, 15, WHITE),
}


@lru_cache(maxsize=1024)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour`, moved `share` of the way to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def spread(colours: tuple[Colour, ...], share: float) -> Colour:
    """The colour `share` of the way through a run of them."""
    place = share * (len(colours) - 1)
    first = min(int(place), len(colours) - 2)
    return mix(colours[first], colours[first + 1], place - first)


_worn_by_sides: dict[int, Colour] = {}
_worn_for: dict[str, Colour] = {}


def side_colour(side: int | None) -> Colour:
    return NEUTRAL if side is None else _worn_by_sides.get(side) or SIDES[side % len(SIDES)]


def parse(written: str) -> Colour:
    """From "#rrggbb"."""
    return _worn_for.get(written) or _rgb(int(written[1:], 16))


def wear(sides: Mapping[int, str], instead: Mapping[str, str]) -> bool:
    """Draw some sides, and some written colours, in the players' choices from now on.
    Gives whether that is a change, after which pictures that have been kept are out of date."""
    by_side = {side: _rgb(int(written[1:], 16)) for side, written in sides.items()}
    by_colour = {usual: _rgb(int(written[1:], 16)) for usual, written in instead.items()}
    if (by_side, by_colour) == (_worn_by_sides, _worn_for):
        return False
    _worn_by_sides.clear()
    _worn_by_sides.update(by_side)
    _worn_for.clear()
    _worn_for.update(by_colour)
    return True


def own_colour(written: str, side: int | None) -> Colour:
    """A seat's own colour if it has one, or else its side's."""
    return parse(written) if written else side_colour(side)


def brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def legible(written: str) -> Colour:
    """A colour, lightened as far as it must be to read on a panel."""
    colour = parse(written)
    lack = max(0, _LEGIBLE - brightness(colour))
    return mix(colour, WHITE, lack / (255 - _LEGIBLE + lack))


def ink_on(colour: Colour) -> Colour:
    return INK if brightness(colour) > _LIGHT else WHITE


def side_text(side: int) -> Colour:
    """A side's colour, light enough to read on a panel."""
    return readable(mix(side_colour(side), WHITE, 0.35), CARD)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Colour, other: Colour) -> float:
    """As WCAG 2 defines it: from 1 to 21."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=2048)
def readable(ink: Colour, behind: Colour) -> Colour:
    """`ink`, lightened or darkened no further than it must be to be read on `behind`."""
    end = max(WHITE, (0, 0, 0), key=lambda each: contrast(each, behind))
    tries = (mix(ink, end, step / 25) for step in range(26))
    return next((each for each in tries if contrast(each, behind) >= LEAST_CONTRAST), end)


def backing(colour: Colour) -> Colour:
    """`colour`, changed no further than it must be for `ink_on` it to be read."""
    return readable(colour, ink_on(colour))


class Palette(NamedTuple):
    """The colours of panels. A board looks the same in both palettes."""

    background: Colour = BACKGROUND
    panel: Colour = PANEL
    card: Colour = CARD
    control: Colour = CONTROL
    line: Colour = LINE
    text: Colour = TEXT
    dim: Colour = DIM
    faint: Colour = FAINT
    accent: Colour = ACCENT
    danger: Colour = DANGER
    alarm: Colour = mix(PANEL, DANGER, 0.16)
    ink: Colour = INK
    """On the accent, and on the text's colour."""

    def of(self, dark: Colour) -> Colour:
        """What stands here for a colour of the dark palette."""
        return self[DARK.index(dark)] if dark in DARK else dark

    def written(self, written: str) -> Colour:
        """A game's colour, as it shows on a panel."""
        return legible(written) if self is DARK else readable(parse(written), self.card)

    def side(self, side: int) -> Colour:
        return side_text(side) if self is DARK else readable(side_colour(side), self.card)


DARK = Palette()
LIGHT = Palette(
    background=_rgb(0xE6E2D8),
    panel=_rgb(0xFBFAF6),
    card=_rgb(0xEDEAE2),
    control=_rgb(0xDAD6CB),
    line=_rgb(0xC4BFB2),
    text=_rgb(0x16191E),
    dim=_rgb(0x454C57),
    faint=_rgb(0x7C838E),
    accent=_rgb(0x8A5300),
    danger=_rgb(0xB3261E),
    alarm=_rgb(0xFBE3DF),
    ink=WHITE,
)
