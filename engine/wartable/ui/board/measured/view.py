"""A measured table on screen: its ground, and where its models are."""

from collections.abc import Collection, Sequence

from pygame import Rect, Surface

from wartable.core.events import Event
from wartable.core.guide import Guide
from wartable.core.scene import Model, Part, Piece, Scene, TableBoard
from wartable.core.shapes import Region, Shape
from wartable.core.tabletop import Point
from wartable.ui.board.backdrop import Backdrop
from wartable.ui.board.camera import Box, Camera
from wartable.ui.board.measured import models
from wartable.ui.board.measured.layers import Action, Layers, Moment, Overlay
from wartable.ui.board.measured.markings import box_of
from wartable.ui.board.measured.models import Stand, stands_of
from wartable.ui.board.measured.pictures import Brush
from wartable.ui.board.measured.roll_call import RollCall
from wartable.ui.board.measured.tide import Tide
from wartable.ui.board.measured.turning import Aspects, turn_for
from wartable.ui.board.view import BoardView, Words

_LARGEST_ZOOM, _ZOOM_GRAIN = 96, 0.25
_WALL = 1.6
"""Inches of a gap that stay in sight beside a floating pane."""
_OPPOSITE = {
    "topright": "bottomleft",
    "topleft": "bottomright",
    "bottomright": "topleft",
    "bottomleft": "topright",
}


def middle_of(points: Collection[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


class TableView(BoardView[TableBoard]):
    def __init__(self, board: TableBoard, words: Words) -> None:
        super().__init__(board, words, Camera(_LARGEST_ZOOM, _ZOOM_GRAIN))
        self._aspects = Aspects(board)
        self.ground = self.tide.ground
        self._faced: float | None = None
        """The bearing of the seat that was last turned to the bottom."""
        self._roll = RollCall(())
        self.overlay, self.action = Overlay(), Action()
        self.tags: list[Rect] = []
        """Where words and badges were last drawn."""
        self._shapes: tuple[Shape, ...] = ()
        self._pieces: tuple[Piece, ...] = ()
        self._bare, self._with_models = Backdrop(), Backdrop()
        self._part: int | None = 0
        """That which the view fits; None for the whole table."""
        self._attended: int | None = None
        self._left_at: tuple[int | None] | None = None
        """The part that showed before the view went after an event."""

    def show(self, scene: Scene, board: TableBoard, area: Rect, words: Words) -> None:
        self._aspects.show(board, self.camera.turn)
        self.board, self.words, self.ground = board, words, self.tide.ground
        self._pieces = scene.pieces
        self.set_out(scene.pieces)
        self._shapes = scene.shapes
        self.overlay, self.action = Overlay(), Action()
        self.camera.frame(area, (board.table.width, board.table.depth), self._focus)

    @property
    def tide(self) -> Tide:
        return self._aspects.tide

    def set_out(self, pieces: Sequence[Piece]) -> None:
        if list(pieces) != self._roll.pieces:
            self._roll = RollCall(pieces)

    @property
    def stands(self) -> list[Stand]:
        return self._roll.stands

    def can_play_on_to(self, board: TableBoard) -> bool:
        return board.table == self.board.table

    def follow(self, event: Event) -> None:
        """A view that is wide enough for all that is in play stays as it is."""
        if spot := self.scene_of(event):
            self._go_after(spot)

    def follow_piece(self, piece: int) -> None:
        if self.parts and (spot := self.spot_of(piece)):
            self._go_after(spot)

    def show_one_of(self, pieces: Sequence[int]) -> None:
        spots = list(filter(None, map(self.spot_of, pieces))) if self.parts else []
        if spots and not any(self.camera.will_show((*spot, *spot), 1) for spot in spots):
            self._visit(spots[0])

    def _go_after(self, spot: Point) -> None:
        if self.camera.is_close:
            self.camera.nudge_to(spot)
        elif self.parts and not self.camera.view.collidepoint(self.camera.to_window(spot)):
            self._visit(spot)

    def _visit(self, spot: Point) -> None:
        part, camera = self._part_at(spot), self.camera
        if part != self._part or not camera.is_fitted:
            left_at = self._left_at or (self._part,)
            if not camera.is_fitted and self._part is not None:  # The player has looked elsewhere.
                left_at = (self._part_at(camera.to_board(camera.view.center)),)
            self.go_to(part)
            self._left_at = left_at

    def _part_at(self, spot: Point) -> int | None:
        return next((n for n, part in enumerate(self.parts) if spot[0] <= part.box[2]), self._part)

    # Turning

    def turn_by(self, way: int) -> None:
        """A long table is not stood on its end."""
        self._turn_to(self.camera.turn + way * (2 if self.parts else 1))

    def face(self, seat: int | None) -> None:
        bearing = self.board.seats_at[seat] if self.board.seats_at and seat is not None else None
        if bearing is not None and bearing != self._faced:
            self._turn_to(turn_for(bearing))
        self._faced = bearing

    def _turn_to(self, turn: int) -> None:
        self.camera.turn_to(turn)
        self._aspects.show(self.board, self.camera.turn)
        self.ground = self.tide.ground

    # A long table

    @property
    def parts(self) -> Sequence[Part]:
        return self.board.parts

    @property
    def _focus(self) -> Box:
        is_whole = self._part is None or not self.parts
        return self.board.focus if is_whole else self.parts[self._part or 0].box

    def go_to(self, part: int | None) -> None:
        self._part, self._left_at = part, None
        self.camera.glide_to(self._focus)

    def attend(self, seat: int, stay: bool = False) -> None:
        own = next((n for n, part in enumerate(self.parts) if seat in part.seats), None)
        is_new, self._attended = seat != self._attended, seat if own is not None else None
        if stay or own is None:
            self._left_at = None
        elif is_new and (own != self._part or not self._shows_part(own)):
            self.go_to(own)
        elif self._left_at and not is_new:
            self.go_to(*self._left_at)

    def _shows_part(self, part: int) -> bool:
        left, _, right, _ = self.parts[part].box
        return left <= self.camera.to_board(self.camera.view.center)[0] <= right

    def draw_minimap(self, window: Surface) -> None:
        if self.parts:
            self.minimap.draw(window, self.ground, self.parts, self._pieces)

    @property
    def is_painting(self) -> bool:
        return self.tide.is_painting

    def update(self, seconds: float) -> bool:
        was_zooming = self.ground.is_zooming
        changed = self.camera.update(seconds) | self.tide.update(self.camera, seconds)
        self.ground = self.tide.ground
        return changed or (was_zooming and not self.ground.is_zooming)  # Previews have waited.

    def cancel(self) -> None:
        self._aspects.cancel()

    # Where things are

    def stand_at(self, point: Point) -> Stand | None:
        return self._roll.in_view(self.camera).stand_at(point)

    def piece_at(self, point: Point) -> Piece | None:
        return stand.piece if (stand := self.stand_at(point)) else None

    def spot_of(self, piece: int) -> Point | None:
        points = [stand.model.at for stand in self.stands if stand.piece.id == piece]
        return middle_of(points) if points else None

    def scene_of(self, event: Event) -> Point | None:
        ends = [track.path[-1] for track in event.tracks] + [centre for centre, _ in event.blasts]
        return middle_of(ends) if ends else None

    def rect_of(self, model: Model) -> Rect:
        return models.rect_of(model, self.camera)

    def things(self) -> list[Rect]:
        return list(self._roll.in_view(self.camera).rects.values())

    def lit(self, guide: Guide) -> list[Rect]:
        wanted = {guide.draft.piece, *guide.targets}
        return [
            self.rect_of(model)
            for piece, model in (*self.stands, *stands_of(guide.ghosts))
            if piece.id in wanted or model.id in guide.models
        ]

    def lit_ground(self, guide: Guide) -> list[Rect]:
        lit = (
            shape for shape in guide.shapes if isinstance(shape, Region) and shape.ink == "legal"
        )
        outlines = (rings[0] for region in lit for rings in region.polygons if rings and rings[0])
        return [box_of(list(map(self.camera.to_window, outline))) for outline in outlines]

    def nooks(self) -> dict[str, Rect]:
        """A gap at a corner of the table, with all that lies beyond it."""
        camera, room, found = self.camera, self.uncovered, {}
        table = box_of([camera.to_window((0, 0)), camera.to_window(camera.size)])
        wall = 2 * _WALL * camera.zoom
        outlines = (area.outline for area in self.board.table.areas if area.kind == "gap")
        gaps = [box_of(list(map(camera.to_window, outline))) for outline in outlines]
        for corner, inner in _OPPOSITE.items():
            for gap in gaps:
                if gap.inflate(6, 6).collidepoint(getattr(table, corner)):
                    beyond = room.move_to(**{inner: getattr(gap.inflate(-wall, -wall), inner)})
                    found[corner] = beyond.clip(room)
        return found

    # Drawing

    def _moment(self) -> Moment:
        seen, layout = self._roll.in_view(self.camera), self.words.layout
        return Moment(self._roll, seen, self._shapes, self.overlay, self.action, layout)

    def _draw_all(self, window: Surface) -> None:
        """A drag changes little but its ghosts, so what lies under them is kept as a picture."""
        camera, moment = self.camera, self._moment()
        layers = Layers(Brush(window, camera, self.sprites), moment)
        ground = self.ground, self.ground.version, self.action.rising, self.words
        under = ground, camera.place, moment.still_shapes
        resting = not self.ground.is_zooming
        shows = under, moment.seen.stands, moment.marks
        if not self._with_models.restore(window, camera.view, shows):
            if not self._bare.restore(window, camera.view, under):
                if self.action.rising is None:
                    self.ground.draw(window, camera)
                else:
                    self.tide.draw_rising(window, camera, self.action.rising)
                layers.draw_still_shapes()
                # One copy in a frame is enough, and that with the models saves more.
                self._bare.offer(window, camera.view, resting and not self._with_models.has_stayed)
            layers.draw_models()
            self._with_models.offer(window, camera.view, resting and not self.sprites.are_rough)
        self.tags = layers.draw_the_rest(self.covered, self.uncovered)

    def draw_contents(self, window: Surface) -> None:
        layers = Layers(Brush(window, self.camera, self.sprites), self._moment())
        layers.draw_models()
        layers.draw_the_rest(self.covered, self.uncovered)
