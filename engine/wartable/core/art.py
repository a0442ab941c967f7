"""A board's picture as plain data: images, and where each is stamped."""

from msgspec import Struct


class Image(Struct, frozen=True, omit_defaults=True):
    """A picture file, or the `box` (x, y, width, height) cut from one."""

    file: str
    box: tuple[int, int, int, int] | None = None
    clear: tuple[int, int, int] | None = None
    """A colour that stands for transparency."""


class Stamp(Struct, frozen=True, array_like=True, omit_defaults=True):
    """An image scaled to a size, mirrored left to right, turned clockwise, centred on (x, y)."""

    image: int
    layer: int
    x: float
    y: float
    width: float
    height: float
    upright: bool = False
    """Keeps its bearing when its sheet is turned, so that shadows all fall one way."""
    turn: float = 0.0
    mirrored: bool = False
    tint: tuple[int, int, int, int] = (255, 255, 255, 255)
    """Multiplies red, green, blue and alpha."""


class Art(Struct, frozen=True, omit_defaults=True):
    """Stamps in drawing order. `Stamp.image` indexes `images`."""

    images: tuple[Image, ...]
    stamps: tuple[Stamp, ...]
    files: dict[str, bytes] = {}
    """The content of those image files that the program does not ship, by `Image.file`."""

    def __hash__(self) -> int:
        """Boards are keys of caches, and may hold a picture."""
        return hash((self.images, len(self.stamps)))
