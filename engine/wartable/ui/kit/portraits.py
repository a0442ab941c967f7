"""Users' own pictures for pieces: bringing one into a variant, and decoding it."""

from io import BytesIO
from pathlib import Path

import pygame
from pygame import Rect, Surface

from wartable.content import portraits
from wartable.core.errors import BadInput
from wartable.core.files import fit_name, read_file, unused_path, write_whole, writing

_KEPT_SIDE, _LARGEST_PHOTOGRAPH = 256, 50_000_000


def _fitted(content: bytes, within: tuple[int, int]) -> Surface:
    try:
        source = pygame.image.load(BytesIO(content))
    except pygame.error as error:
        raise BadInput(f"the picture cannot be read: {error}") from None
    (plain := Surface(source.size, pygame.SRCALPHA)).blit(source)
    size = Rect((0, 0), source.size).fit(Rect((0, 0), within)).size
    return pygame.transform.smoothscale(plain, (max(1, size[0]), max(1, size[1])))


def portrait(name: str, within: tuple[int, int]) -> Surface | None:
    """As large as fits. None if it is damaged."""
    try:
        return _fitted(portraits.content_of(name), within)
    except BadInput:
        return None


def keep_portrait(path: Path, folder: Path) -> str:
    """A small copy, since every save will carry it. Gives its name within the folder."""
    from wartable.tiled.images import image_size

    try:
        image_size(content := read_file(path, _LARGEST_PHOTOGRAPH))
        picture = _fitted(content, (_KEPT_SIDE, _KEPT_SIDE))
    except BadInput as error:
        raise BadInput(error.cause, path) from None
    pygame.image.save(picture, written := BytesIO(), "png")
    with writing(folder):
        kept = unused_path(folder / "pictures" / f"{fit_name(path.stem)[:50] or 'piece'}.png")
        write_whole(kept, written.getvalue())
    return kept.relative_to(folder).as_posix()
