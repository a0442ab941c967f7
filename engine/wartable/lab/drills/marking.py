"""What a drill points out on the board."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from wartable.content.drills import Mark
from wartable.core.scene import AreaBoard, HexBoard, Overlay, Scene, Wash, Zone
from wartable.core.shapes import Label, Ring, Shape
from wartable.core.state import AnyState
from wartable.lab.drills.names import Names, place_named

_RING = 1.5
_ABOVE_A_MODEL = 0.8


def marked(scene: Scene, view: AnyState, names: Names, marks: Sequence[Mark], tint: str) -> Scene:
    places = tuple(p for mark in marks if (p := place_named(view, mark.place)) is not None)
    if isinstance(scene.board, AreaBoard):
        overlay = Overlay("In this step", "", (Wash("", tint, places),))
        return structs.replace(scene, board=structs.replace(scene.board, imposed=overlay))
    if isinstance(scene.board, HexBoard):
        zones = (Zone("fire", place, "", "In this step") for place in places)
        return structs.replace(scene, zones=(*zones, *scene.zones))
    shapes = (shape for mark in marks for shape in _shapes(scene, view, names, mark))
    return structs.replace(scene, shapes=(*scene.shapes, *shapes))


def _shapes(scene: Scene, view: AnyState, names: Names, mark: Mark) -> Iterator[Shape]:
    if mark.at:
        yield Ring(mark.at, _RING, ink="accent")
        yield Label((mark.at[0], mark.at[1] - _RING), mark.text or "Here", ink="accent")
        return
    for piece in scene.pieces:
        if piece.models and names.matches(view, piece.id, mark.piece):
            xs, ys = zip(*(model.at for model in piece.models), strict=True)
            above = sum(xs) / len(xs), min(ys) - _ABOVE_A_MODEL
            yield Label(above, mark.text or piece.name, ink="accent")
