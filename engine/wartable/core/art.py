"""A board's picture as plain data: images, and where each is stamped."""

from collections.abc import Iterable

from msgspec import Struct, structs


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


def moved(art: Art | None, across: float, down: float, quarters: int = 0) -> Art | None:
    """Turned clockwise about (0, 0) by so many `quarters`, and then moved."""
    if art is None:
        return None
    cos, sin = ((1, 0), (0, 1), (-1, 0), (0, -1))[quarters % 4]
    stamps = tuple(
        structs.replace(
            stamp,
            x=stamp.x * cos - stamp.y * sin + across,
            y=stamp.x * sin + stamp.y * cos + down,
            turn=(stamp.turn + 90 * quarters) % 360,
        )
        for stamp in art.stamps
    )
    return structs.replace(art, stamps=stamps)


def together(arts: Iterable[Art | None]) -> Art | None:
    images: dict[Image, int] = {}
    files: dict[str, bytes] = {}
    stamps = []
    for art in filter(None, arts):
        files |= art.files
        numbers = [images.setdefault(image, len(images)) for image in art.images]
        stamps += [structs.replace(stamp, image=numbers[stamp.image]) for stamp in art.stamps]
    return Art(tuple(images), tuple(stamps), files) if stamps else None
