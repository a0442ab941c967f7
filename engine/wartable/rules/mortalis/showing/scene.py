"""The board as a scene."""

from collections.abc import Iterator

from wartable.core.scene import Scene, Score, TableBoard
from wartable.core.shapes import Label, Ring, Shape, Trail
from wartable.core.tabletop import Point
from wartable.rules.minis.drawing import box_region
from wartable.rules.mortalis import countdown, layout, victory
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.ground import table_of
from wartable.rules.mortalis.kit import NO_SAVE, TerrainKind
from wartable.rules.mortalis.position import SEATS, TABLE, Stage
from wartable.rules.mortalis.showing import panels, pieces
from wartable.space.table.measures import step

_SET_UP = "Armies", "Terrain", "Reserves", "Deployment", "First turn"
_PHASES = "Movement", "Shooting", "Assault"
_PHASE = {
    Stage.FORCES: 0,
    Stage.CORNERS: 1,
    Stage.TERRAIN: 1,
    Stage.RESERVES: 2,
    Stage.DEPLOYMENT: 3,
    Stage.INFILTRATORS: 3,
    Stage.FIRST_TURN: 4,
    Stage.SEIZING: 4,
    Stage.STARTING: 0,
    Stage.MOVEMENT: 0,
    Stage.SHOOTING: 1,
    Stage.ASSAULT: 2,
    Stage.FIGHTING: 2,
}
_HEM = 0.7
"""The depth of the strip of an army's colour along its edge."""


def status(battle: Battle) -> str:
    position = battle.position
    if not position.turn:
        return "Set-up"
    last = victory.last_possible_turn(battle)
    least = min(max(battle.tables.mission.sure_turns, position.turn), last)
    of = f"{least}–{last}" if least < last else last
    return f"Turn {position.turn} of {of} · {battle.name(position.seat)}"


def is_dealt(battle: Battle) -> bool:
    return all(army.arm is not None for army in battle.armies)


def scene(battle: Battle) -> Scene:
    notes = tuple((kind, note(each)) for kind, each in battle.field.kinds.items())
    seats_at = tuple(layout.outwards(battle.arm(seat)) for seat in SEATS if is_dealt(battle))
    board = TableBoard(
        table_of(battle.kit, battle.position.terrain),
        (*notes, ("gap", "Off the board: no sight, move or shot crosses it")),
        (0, 0, layout.WHOLE, layout.WHOLE),
        seats_at=seats_at,
    )
    return Scene(
        status=status(battle),
        phases=_PHASES if battle.position.turn else _SET_UP,
        phase=_PHASE.get(battle.position.stage),
        score_title="Countdown",
        scores=tuple(Score(battle.name(a.seat), a.points, a.seat) for a in battle.armies),
        board=board,
        pieces=tuple(pieces.piece(battle, unit) for unit in battle.units if unit.where is TABLE),
        zones=(),
        tracker=panels.tracker(battle),
        shapes=tuple(_shapes(battle)),
    )


def note(kind: TerrainKind) -> str:
    parts = [kind.going] * (kind.going != "open") + [f"cover {kind.cover}+"] * (
        kind.cover < NO_SAVE
    )
    return ", ".join(parts + ["seen into, but not through"] * bool(kind.depth)).capitalize()


def _beside_square(arm: int) -> Point:
    """In the gap, where a name hides no model."""
    outwards = layout.outwards(arm)
    aside = 20 if outwards % 180 else 17.5  # A name is wider than it is tall.
    return step(step(layout.OUTER_EDGES[arm].point(0, 0), outwards, -5), outwards - 90, aside)


def _shapes(battle: Battle) -> Iterator[Shape]:
    held = countdown.holder(battle)
    reach = battle.field.plinth + battle.tables.mission.holding
    yield Ring(layout.MIDDLE, reach, ink="faint" if held is None else "side", side=held)
    for seat in SEATS if is_dealt(battle) else ():
        yield box_region(layout.OUTER_EDGES[battle.arm(seat)].strip(_HEM), "side", seat)
        name = panels.faction_of(battle, seat).name
        yield Label(_beside_square(battle.arm(seat)), name, ink="side", side=seat)
    is_blast = battle.position.stage is not Stage.MOVEMENT  # Or else a deep strike.
    for scatter in battle.position.scatters:
        aim, landed, radius = scatter.aim, scatter.landed, scatter.radius
        if aim != landed:
            yield Trail((aim, landed), ink="danger" if is_blast else "faint")
            yield Ring(aim, radius or 0.3, ink="faint")
        if radius and is_blast:
            yield Ring(landed, radius, ink="danger")
