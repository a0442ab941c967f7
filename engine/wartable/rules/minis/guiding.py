"""What the guides of measured games share."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from msgspec import structs

from wartable.core.events import Track
from wartable.core.guide import Always, Draft, Gesture, Guide, Refused
from wartable.core.orders import Order
from wartable.core.panels import Button, Card, Effect, Icon, Row, Text, Widget
from wartable.core.scene import Piece
from wartable.core.shapes import Ink, Label, Shape, Trail
from wartable.core.tabletop import Point
from wartable.rules.minis.measured import Measured
from wartable.rules.minis.tracks import middle
from wartable.rules.minis.words import FOR_GOOD


def dragged_to(game: Measured[Any], models: Collection[int], draft: Draft) -> Point | None:
    """Where a drag of one of a unit's models, or a click, would bring the unit's middle."""
    if draft.point is None or (draft.model in models and not draft.carrying):
        return None
    if not draft.carrying or draft.model is None or draft.model not in models:
        return draft.point
    centre = middle(game.bases[model].at for model in models if model in game.bases)
    return carried(centre, game.whereabouts(draft.model).at, draft.point)


def carried(centre: Point, held: Point, point: Point) -> Point:
    """Where a group's centre goes when the model at `held` is brought to `point`."""
    return point[0] + centre[0] - held[0], point[1] + centre[1] - held[1]


def measured(
    longest: Track, tracks: Sequence[Track], text: str, ink: Ink = "accent", clear: float = 1.5
) -> tuple[Shape, ...]:
    """One path of a move, and words `clear` inches above where the move ends."""
    ends = [each.path[-1] for each in tracks]
    above = middle(ends)[0], min(y for _, y in ends) - clear
    return Trail(longest.path, ink=ink), Label(above, text, ink=ink)


def staged(
    text: str, unit: int, draft: Draft, ghosts: tuple[Piece, ...], order: Order | Refused | None
) -> Guide:
    """A move that is laid out but not made, in which single models can be dragged."""
    return Guide(
        text=order.reason if isinstance(order, Refused) else text,
        draft=draft,
        gestures=(Gesture.PATH,),
        ready=(unit,),
        ghosts=ghosts,
        buttons=(
            Button("Start again", Draft(piece=unit)),
            Button("Make the move", order, "Enter", primary=True),
        ),
    )


def with_name(guide: Guide, name: str, places: Iterable[Point]) -> Guide:
    """In a crowd of glowing units, a ring is too little to show which is chosen."""
    if guide.ghosts or (lowest := max(places, key=lambda at: at[1], default=None)) is None:
        return guide
    label = Label((lowest[0], lowest[1] + 1.2), name, piece=guide.draft.piece, ink="accent")
    return structs.replace(guide, shapes=(*guide.shapes, label))


def tray_card(icon: Icon, name: str, does: Effect, chosen: bool, tip: Widget | str) -> Card:
    margin = Row(())  # With its gap, it keeps the name off the chosen card's ring.
    body = Row((icon, Text(name, "small"), margin), gap=4) if name else icon
    return Card(body, does, chosen, padding=4, tip=tip)


def tray(cards: Iterable[Card]) -> Widget | None:
    return Row(items, gap=4, wrap=True) if (items := tuple(cards)) else None


def yes_or_no(
    text: str, yes: tuple[str, Order], no: tuple[str, Order], standing: str = ""
) -> Guide:
    """`standing` is the key of a standing order that can say yes for good."""
    always = [Button("Always", Always(standing, "always"), tip=FOR_GOOD)] if standing else []
    return Guide(
        text=text, buttons=(*always, Button(*no, "N"), Button(*yes, "Enter", primary=True))
    )
