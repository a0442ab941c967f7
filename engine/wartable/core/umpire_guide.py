"""What a gesture means to an umpire, on any kind of board."""

from typing import Any

from msgspec import structs

from wartable.core.edits import AddPiece, Edit, MovePiece
from wartable.core.errors import Refusal
from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused
from wartable.core.orders import Prompt
from wartable.core.scene import AreaBoard, Piece, Scene, TableBoard
from wartable.core.state import AnyState
from wartable.core.umpire import edited


class UmpireGuide:
    """Stands in for a game's own `guide` and `preview`. Its outcomes are edits."""

    def __init__(self, state: AnyState, scene: Scene, adding: AddPiece | None) -> None:
        self._state, self._adding = state, adding
        self._in_game = list(state.umpire().pieces())
        self._shown = {piece.id: piece for piece in scene.pieces if piece.id in self._in_game}
        self._is_table = isinstance(scene.board, TableBoard)
        self._has_stacks = isinstance(scene.board, AreaBoard)

    def guide(self, prompt: Prompt, draft: Draft) -> Guide:
        pointing = Gesture.PICK_POINT if self._is_table else Gesture.PICK_SPACE
        if self._adding:
            text = "Click where the new piece goes. Esc stops adding."
            return Guide(text=text, draft=Draft(turn=draft.turn), gestures=(pointing,))
        chosen = draft.piece if draft.piece in self._in_game else None
        draft = structs.replace(draft, piece=chosen, whole=False)
        if chosen is not None and chosen not in self._shown:
            text = "Click where it goes. Esc leaves it off the board."
            return Guide(text=text, draft=draft, gestures=(pointing,))
        if self._has_stacks and chosen is not None and not draft.counts:
            draft = structs.replace(draft, counts=((chosen, self._shown[chosen].count),))
        dragging = Gesture.CARRY if self._has_stacks else Gesture.PATH
        alone = " With Ctrl held, one model moves alone." * self._is_table
        return Guide(
            text=f"Drag any piece anywhere, or click one to change it.{alone}",
            draft=draft,
            gestures=(Gesture.PICK_PIECE, dragging),
            ready=tuple(self._shown),
        )

    def preview(self, prompt: Prompt, draft: Draft) -> Preview:
        if (edit := self._edit(draft)) is None:
            picks_land = self._has_stacks and draft.place is not None
            return Preview(outcome=Draft(place=draft.place) if picks_land else None)
        try:
            after, event = edited(self._state, edit)
        except Refusal as refusal:
            return Preview(outcome=Refused.of(refusal), explain=True)
        if self._has_stacks:
            start = None if draft.piece is None else self._shown[draft.piece].place
            path = () if start is None else (start, *event.places)
            return Preview(outcome=edit, path=path, way="march" if path else None)
        return Preview(outcome=edit, ghosts=(self._ghost(after, event.pieces[0], edit),))

    def _edit(self, draft: Draft) -> Edit | None:
        if draft.place is None and draft.point is None:
            return None
        where: dict[str, Any] = {"at": draft.point} if self._is_table else {"place": draft.place}
        if self._adding:
            return structs.replace(self._adding, facing=draft.turn % 360 or None, **where)
        if draft.piece is None:
            return None
        if (piece := self._shown.get(draft.piece)) is None:
            return MovePiece(draft.piece, **where)
        if self._is_table:
            return self._carried(piece, draft)
        count = dict(draft.counts).get(piece.id)
        is_elsewhere = draft.place != piece.place
        return MovePiece(piece.id, draft.place, count=count) if is_elsewhere else None

    def _carried(self, piece: Piece, draft: Draft) -> MovePiece | None:
        held = next((model for model in piece.models if model.id == draft.model), None)
        if not (draft.carrying and draft.point and held):
            return None
        facing = (held.facing + draft.turn) % 360 if draft.turn else None
        if draft.tentative:
            return MovePiece(piece.id, at=draft.point, model=held.id, facing=facing)
        afoot = [model.at for model in piece.models if model.carrier is None] or [held.at]
        x, y = (
            round(to - start + sum(each) / len(afoot), 2)
            for to, start, each in zip(draft.point, held.at, zip(*afoot, strict=True), strict=True)
        )
        return MovePiece(piece.id, at=(x, y), facing=facing)

    def _ghost(self, after: AnyState, number: int, edit: Edit) -> Piece:
        """The scene has only the living models."""
        piece = next((p for p in after.scene().pieces if p.id == number), after.piece(number))
        if isinstance(edit, MovePiece) and edit.model is not None:
            return structs.replace(
                piece, models=tuple(m for m in piece.models if m.id == edit.model)
            )
        return piece
