"""Setting up the terrain, and dealing the hill squares."""

from collections.abc import Iterator

import shapely
from shapely import Polygon

from wartable.core.dice import pick, total
from wartable.core.events import Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.core.wording import listed
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.mortalis import layout, precedence
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.ground import laid_area
from wartable.rules.mortalis.layout import CENTRE, INNER_CORNERS
from wartable.rules.mortalis.orders import LayTerrain
from wartable.rules.mortalis.position import SEATS, Laid, Stage
from wartable.space.table.checking import is_coordinate
from wartable.space.table.measures import rounded, step

_HILL_SPOTS = (6, 17), (-6, 17), (0, 8), (-7, 6), (7, 6), (0, 19)
"""Along and in from the outer edge."""
_CENTRE_SPOT = 7.5
"""From the middle."""


def roll_for_order(battle: Battle) -> Steps[None]:
    position = battle.position
    yield battle.event(Kind.PHASE, "terrain_roll", "MO-03")
    position.terrain_order = tuple(
        (
            yield from precedence.ranked(
                battle, SEATS, 2, "MO-03", "for the order of placing terrain"
            )
        )
    )
    position.stage, position.seat = Stage.CORNERS, position.terrain_order[0]
    names = listed([battle.name(seat) for seat in position.terrain_order])
    yield battle.event(Kind.REMARK, "terrain_order", "MO-03", seat=position.seat, names=names)


def is_impassable(battle: Battle, piece: int) -> bool:
    return battle.tables.terrain[battle.kit.terrain_set[piece].kind].going == "impassable"


def pieces_on_offer(battle: Battle) -> list[int]:
    pieces = range(len(battle.kit.terrain_set))
    return [p for p in pieces if battle.position.stage is Stage.TERRAIN or is_impassable(battle, p)]


def _shapes(battle: Battle) -> list[Polygon]:
    """Of the pieces that are down."""
    shapes: list[Polygon] = battle.known.setdefault(_shapes, [])
    for laid in battle.position.terrain[len(shapes) :]:
        shapes.append(Polygon(laid_area(battle.kit, laid).outline))
    return shapes


def bare_corners(battle: Battle) -> list[Point]:
    shapes = _shapes(battle)
    return [at for at in INNER_CORNERS if not any(shapely.intersects_xy(s, *at) for s in shapes)]


def piece_bar(battle: Battle, order: LayTerrain) -> Bar | None:
    position = battle.position
    clause = "MO-04" if position.stage is Stage.CORNERS else "MO-05"
    if not 0 <= order.piece < len(battle.kit.terrain_set):
        return f"The terrain set has no piece {order.piece}.", clause
    if not is_coordinate(order.at) or not abs(order.turn) <= 360:
        return "A piece stands at a point given in hundredths, and turns by at most 360°.", clause
    area = laid_area(battle.kit, Laid(order.piece, order.at, order.turn))
    shape = Polygon(area.outline)
    if position.stage is Stage.CORNERS:
        if not is_impassable(battle, order.piece):
            return f"The corners take impassable terrain, and {area.name} is not.", clause
        if sum(shapely.intersects_xy(shape, *at) for at in bare_corners(battle)) != 1:
            return "The piece must cover a bare corner of the Killing Ground.", clause
    elif (square := layout.square_at(order.at)) is None:
        return "That is off the board.", clause
    elif not position.wanted[square]:
        return f"{layout.square_name(square).replace('the', 'The', 1)} has all its pieces.", clause
    elif not all(layout.holds(layout.SQUARES[square], point) for point in area.outline):
        return f"The piece must lie wholly on the board, in {layout.square_name(square)}.", clause
    if shape.intersects(battle.field.objective):
        return "The piece would cover the objective.", clause
    if any(shape.intersects(other) for other in _shapes(battle)):
        return "The piece would overlap another.", clause
    return None


def check_piece(battle: Battle, prompt: Prompt, order: LayTerrain) -> None:
    refuse_if(piece_bar(battle, order))


def lay(battle: Battle, prompt: Prompt, order: LayTerrain) -> Steps[None]:
    position, name = battle.position, battle.kit.terrain_set[order.piece].name
    position.terrain += (Laid(order.piece, order.at, order.turn),)
    if position.stage is Stage.CORNERS:
        yield battle.event(Kind.REMARK, "corner", "MO-04", seat=prompt.seat, piece=name)
        if not bare_corners(battle):
            yield from _roll_for_pieces(battle)
        return
    square = layout.square_at(order.at)
    assert square is not None
    position.wanted[square] -= 1
    yield battle.event(Kind.REMARK, "laid", "MO-05", seat=prompt.seat, piece=name, square=square)
    order_of_play = position.terrain_order
    position.seat = order_of_play[(order_of_play.index(position.seat) + 1) % len(SEATS)]
    if not any(position.wanted):
        yield from _deal_squares(battle)


def _roll_for_pieces(battle: Battle) -> Steps[None]:
    position = battle.position
    position.wanted, position.stage = [0] * len(layout.SQUARES), Stage.TERRAIN
    for square, seat in (CENTRE, position.seat), *enumerate(position.terrain_order):
        why = "for the number of terrain pieces in a square"
        pieces = (yield from total(seat, 1, "MO-05", why, sides=3)) - (square == CENTRE)
        position.wanted[square] = pieces
        yield battle.event(Kind.REMARK, "wanted", "MO-05", seat=seat, square=square, number=pieces)


def enough_bar(battle: Battle) -> Bar | None:
    if battle.position.stage is Stage.CORNERS:
        return "Each corner of the Killing Ground must have its impassable terrain.", "MO-04"
    return None


def enough(battle: Battle, prompt: Prompt, order: Order) -> Steps[None]:
    yield battle.event(Kind.REMARK, "enough_terrain", "MO-05", seat=prompt.seat)
    yield from _deal_squares(battle)


def _deal_squares(battle: Battle) -> Steps[None]:
    position, arms = battle.position, list(layout.ARMS)
    position.wanted, position.stage = [], Stage.RESERVES
    battle.furnish()
    for seat in position.terrain_order:
        arm = arms.pop(
            (yield from pick(seat, len(arms), "MO-05", "to draw a hill square"))
            if len(arms) > 1
            else 0
        )
        battle.armies[seat].arm = arm
        yield battle.event(Kind.REMARK, "dealt", "MO-05", seat=seat, square=arm)


def usual_piece(battle: Battle) -> LayTerrain | None:
    """The rolls so far pick among the pieces least used, so that no two tables are alike."""
    position, offered = battle.position, pieces_on_offer(battle)
    mix = 3 * len(position.terrain) + position.terrain_order[0]
    if position.stage is Stage.TERRAIN:
        mix += sum(square * lacking for square, lacking in enumerate(position.wanted))
        offered = [piece for piece in offered if not is_impassable(battle, piece)] or offered
    used, start = [laid.piece for laid in position.terrain], mix % len(offered)
    for piece in sorted(offered[start:] + offered[:start], key=used.count):
        for at in _usual_spots(battle, mix):
            order = LayTerrain(piece, at, 30 * mix % 360)
            if not piece_bar(battle, order):
                return order
    return None


def _usual_spots(battle: Battle, mix: int) -> Iterator[Point]:
    position = battle.position
    if position.stage is Stage.CORNERS:
        yield from bare_corners(battle)
    for square in (n for n, lacking in enumerate(position.wanted) if lacking):
        if square == CENTRE:
            turns = (45 + 90 * (mix + quarter) for quarter in range(4))
            yield from (rounded(step(layout.MIDDLE, turn, _CENTRE_SPOT)) for turn in turns)
        else:
            edge, hand = layout.OUTER_EDGES[square], 1 if mix % 2 else -1
            yield from (edge.point(hand * along, depth) for along, depth in _HILL_SPOTS)
