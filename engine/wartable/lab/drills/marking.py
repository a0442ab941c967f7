"""What a drill points out on the board."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from wartable.content.drills import Mark
from wartable.core.scene import Scene
from wartable.core.shapes import Label, Ring, Shape
from wartable.core.state import AnyState
from wartable.lab.drills.names import Names, place_named

_BULLSEYE = 0.3, 0.9, 1.5
_ABOVE_A_MODEL = 0.8


def places_marked(view: AnyState, marks: Sequence[Mark]) -> tuple[int, ...]:
    return tuple(place for mark in marks if (place := place_named(view, mark.place)) is not None)


def marked(scene: Scene, view: AnyState, names: Names, marks: Sequence[Mark]) -> Scene:
    """A measured table, with rings and labels."""
    shapes = (s for mark in marks if not mark.place for s in _shapes(scene, view, names, mark))
    return structs.replace(scene, shapes=(*scene.shapes, *shapes))


def _shapes(scene: Scene, view: AnyState, names: Names, mark: Mark) -> Iterator[Shape]:
    if mark.at:
        yield from (Ring(mark.at, radius, ink="accent") for radius in _BULLSEYE)
        if mark.text:
            yield Label((mark.at[0], mark.at[1] - max(_BULLSEYE)), mark.text, ink="accent")
        return
    for piece in scene.pieces:
        if piece.models and names.matches(view, piece.id, mark.piece):
            xs, ys = zip(*(model.at for model in piece.models), strict=True)
            above = sum(xs) / len(xs), min(ys) - _ABOVE_A_MODEL
            yield Label(above, mark.text or piece.name, ink="accent")
