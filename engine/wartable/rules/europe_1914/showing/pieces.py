"""Stacks, and the colours and pictures of powers and units."""

from wartable.content.portraits import of_piece
from wartable.core.panels import Colour, Icon
from wartable.core.scene import Mark, Piece
from wartable.core.wording import capitalised
from wartable.rules.europe_1914.position import ALLIES, BRITAIN, GERMANY, Stage
from wartable.rules.europe_1914.units import BASIC, MEXICAN, TROOPS, WARSHIPS, Unit, shares
from wartable.rules.europe_1914.war import War, stack_id, stack_of
from wartable.rules.europe_1914.words import unit_name
from wartable.rules.europe_1914.world import POWERS

_MEXICAN = Mark("flag", "Mexican: cannot take or contest the United States alone")
_MARKS: dict[Unit, Mark] = {
    "damaged_battleship": Mark("damaged", "Damaged: the next hit sinks it"),
    "swiss_infantry": Mark("cover", "Swiss: stronger when defending Switzerland"),
    "gift": Mark("star", "A gift that waits for Italy"),
    **dict.fromkeys(MEXICAN, _MEXICAN),
}
_AFLOAT = Mark("wave", "At sea: defenceless, and lost last")
_IN_PORT = Mark("guard", "In port: fights as a land unit")


def colour(war: War, power: int) -> Colour:
    return war.kit.powers[power].colour


def side_colour(war: War, side: int) -> Colour:
    return colour(war, BRITAIN if side == ALLIES else GERMANY)


def silhouette(war: War, unit: Unit) -> str:
    return war.types[unit].icon or f"gw_{BASIC[unit]}"


def picture(war: War, unit: Unit) -> str:
    return of_piece(silhouette(war, unit))


def counter(war: War, power: int, unit: Unit, size: int = 28) -> Icon:
    return Icon(picture(war, unit), size, colour=colour(war, power))


def piece(war: War, number: int) -> Piece:
    space, power, unit = stack_of(number)
    position, count = war.position, war.army(space, power).get(unit, 0)
    marks = [_MARKS[unit]] if unit in _MARKS else []
    if unit in (TROOPS if war.is_sea(space) else WARSHIPS):
        marks.append(_AFLOAT if war.is_sea(space) else _IN_PORT)
    moving = position.stage is Stage.MOVE and power == war.power and not position.result
    movable = position.turn.fresh.get(space, {}).get(unit, 0) if moving else None
    side = war.side_of(power)
    return Piece(
        id=number,
        type=unit,
        name=f"{capitalised(unit_name(unit, count))}, {POWERS[power]}",
        icon=silhouette(war, unit),
        side=ALLIES if side is None else side,
        seat=power,
        cost=war.types[unit].cost,
        place=space,
        label=POWERS[power][0],
        faded=movable == 0,
        marks=tuple(marks),
        count=count,
        movable=movable,
        colour=colour(war, power),
    )


def stacks(war: War) -> tuple[Piece, ...]:
    """In each space, one side's stand together."""
    return tuple(
        piece(war, stack_id(space, power, unit))
        for space, host in enumerate(war.position.forces)
        for power, unit, _ in sorted(shares(host), key=lambda share: war.side_of(share[0]) or 0)
    )
