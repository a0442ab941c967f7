"""Small parts that all guides and previews share."""

from collections.abc import Iterable

from msgspec import structs

from wartable.core.guide import Draft, Refused, verdict_on
from wartable.core.orders import Order, Prompt
from wartable.core.panels import Card, Effect, Icon, Row, Text, Widget, column
from wartable.core.scene import Piece
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import Unit
from wartable.rules.battlefield.showing import cards, scene
from wartable.rules.battlefield.suggestions import facing_the_enemy


def checked(battle: Battle, prompt: Prompt, order: Order) -> Order | Refused:
    """Everything that is offered goes through the referee's own check."""
    return verdict_on(battle.check, prompt, order)


def chosen(units: list[Unit], draft: Draft) -> Unit | None:
    return next((unit for unit in units if unit.id == draft.piece), None)


def place_of(battle: Battle, draft: Draft) -> int | None:
    """The hex that is pointed at, directly or through a piece in it."""
    if draft.place is None and draft.target is not None:
        return battle.units[draft.target].hex
    return draft.place


def facing_for(battle: Battle, unit: Unit, hex: int, draft: Draft) -> int:
    if draft.aim is not None and draft.aim != hex:
        return battle.ground.grid.side_towards(hex, draft.aim)
    return facing_the_enemy(battle, battle.team_of(unit), hex)


def ghost(battle: Battle, unit: Unit, hex: int, facing: int = 0) -> tuple[Piece, ...]:
    piece = scene.piece(battle, unit)
    turned = None if piece.facing is None else facing * 60.0
    return (structs.replace(piece, place=hex, facing=turned, marks=()),)


def tray_card(battle: Battle, unit: Unit, does: Effect, selected: bool, note: str = "") -> Widget:
    team, kit = battle.team_of(unit), battle.kit
    name = Text(battle.profiles[unit.type].name, "strong", one_line=True)
    body = column(name, Text(note or f"{kit.price(unit.type)} points", "small"), gap=0)
    return Card(
        Row((Icon(scene.icon_of(kit, unit.type), 34, team), body), grow=(1,)),
        does=does,
        selected=selected,
        faded=isinstance(does, Refused),
        padding=5,
        tip=cards.profile_card(kit, unit.type, team),
    )


def by_type(units: Iterable[Unit]) -> list[list[Unit]]:
    groups: dict[str, list[Unit]] = {}
    for unit in units:
        groups.setdefault(unit.type, []).append(unit)
    return list(groups.values())


def tally(battle: Battle, group: list[Unit]) -> str:
    points = f"{battle.kit.price(group[0].type)} points"
    return points if len(group) == 1 else f"{points} · ×{len(group)}"
