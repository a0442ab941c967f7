"""Names a board's images so that a save finds them on any machine."""

from hashlib import blake2b
from pathlib import Path

from msgspec import structs

from wartable.content import places
from wartable.core.art import Art
from wartable.core.errors import BadInput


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
