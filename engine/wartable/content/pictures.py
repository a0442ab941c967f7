"""Names a board's images so that a save finds them on any machine."""

from hashlib import blake2b
from pathlib import Path

from msgspec import structs

from wartable.content import places
from wartable.core.art import Art, Image
from wartable.core.errors import BadInput
from wartable.tiled import ImageLayer, TiledMap, TileLayer, grid_box, map_art

_MOST_TILES = 100_000


def portable(art: Art) -> Art:
    """`art` with shipped images named from maps/, and the content of all others inside it."""
    names, files = {}, {}
    for file in dict.fromkeys(image.file for image in art.images):
        path = Path(file)
        if path.is_relative_to(places.MAPS):
            names[file] = path.relative_to(places.MAPS).as_posix()
        else:
            content = _read(path)
            names[file] = f"{blake2b(content, digest_size=6).hexdigest()}/{path.name}"
            files[names[file]] = content
    images = tuple(structs.replace(image, file=names[image.file]) for image in art.images)
    return Art(images, art.stamps, files)


def image_content(art: Art, file: str) -> bytes:
    """The bytes of one of a portable picture's files. It reads nothing outside maps/."""
    if file in art.files:
        return art.files[file]
    path = (places.MAPS / file).resolve()
    if not path.is_relative_to(places.MAPS):
        raise BadInput("a board may only use its own images and those of the program", file)
    return _read(path)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        raise BadInput("the image is not found", path) from None
    except OSError as error:
        raise BadInput(f"the image cannot be read: {error.strerror}", path) from error


def board_art(tiled: TiledMap) -> Art:
    """What the map's tile and image layers show, in map pixels. A photograph that is larger than
    the map is trimmed, or it would cover the board beside it."""
    drawn = (each for each in tiled.layers if isinstance(each, TileLayer) and each.visible)
    if sum(len(layer.cells) for layer in drawn) > _MOST_TILES:
        cause = f"it is too large: the limit is {_MOST_TILES:,} tiles on a board"
        raise BadInput(cause, tiled.path, "map")
    art, (left, top, right, bottom) = map_art(tiled), grid_box(tiled)
    images: dict[Image, int] = {}
    stamps = []
    for stamp in art.stamps:
        image = art.images[stamp.image]
        if isinstance(tiled.layers[stamp.layer], ImageLayer):
            x, y = stamp.x - stamp.width / 2, stamp.y - stamp.height / 2
            cut_x, cut_y = max(0, round(left - x)), max(0, round(top - y))
            width = round(min(stamp.width, right - x)) - cut_x
            height = round(min(stamp.height, bottom - y)) - cut_y
            if min(width, height) < 1:
                continue
            if (width, height) != (stamp.width, stamp.height):
                image = structs.replace(image, box=(cut_x, cut_y, width, height))
            x, y = x + cut_x + width / 2, y + cut_y + height / 2
            stamp = structs.replace(stamp, x=x, y=y, width=width, height=height)
        stamps.append(structs.replace(stamp, image=images.setdefault(image, len(images))))
    return portable(Art(tuple(images), tuple(stamps)))


def backdrop(tiled: TiledMap, scale: float) -> Art | None:
    """An orthogonal map's picture, if it has one, in units of `scale` pixels from its corner."""
    art, (left, top, *_) = board_art(tiled), grid_box(tiled)
    stamps = tuple(
        structs.replace(
            stamp,
            x=(stamp.x - left) / scale,
            y=(stamp.y - top) / scale,
            width=stamp.width / scale,
            height=stamp.height / scale,
        )
        for stamp in art.stamps
    )
    return structs.replace(art, stamps=stamps) if stamps else None
