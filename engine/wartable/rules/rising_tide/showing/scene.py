"""The island as a scene, with its tide gauge."""

import math
from functools import lru_cache

import shapely
from msgspec import structs

from wartable.core.panels import Strata, Stratum, Text, Widget, column
from wartable.core.scene import Scene, Score, TableBoard
from wartable.core.shapes import Label, Shape, Wedge
from wartable.core.wording import counted, listed
from wartable.rules.minis.drawing import region
from wartable.rules.minis.tracks import middle
from wartable.rules.minis.words import inches
from wartable.rules.rising_tide import embarking, shots, tide, victory
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.ground import Island
from wartable.rules.rising_tide.kit import TerrainKind
from wartable.rules.rising_tide.position import DEFENDER, GUN, SIDES, TROOPS, Stage
from wartable.rules.rising_tide.showing import pieces
from wartable.space.table.bases import Base, footprint

_SET_UP = {
    Stage.ORGANISING: "Forces",
    Stage.DEPLOYING: "Deployment",
    Stage.FREE_MOVES: "Free moves",
}
_PHASES = ("Boats", "Activations", "Tide")
_PHASE = {Stage.NEW_TURN: 0, Stage.BOATS: 0, Stage.ACTIVATIONS: 1, Stage.TIDE: 2}
_ARC_SHOWN = 4.5
_MARGIN = 3
_CUT_OFF = "Cut off by the tide"


def status(battle: Battle) -> str:
    position, top = battle.position, battle.island.top
    if not position.turn:
        return "Free moves" if position.stage is Stage.FREE_MOVES else "Set-up"
    if position.result:
        return f"Ended in turn {position.turn}"
    turn = f"Turn {position.turn} of {tide.floods_at(battle, top)}"
    return f"{turn} (the last)" if position.last_turn else turn


def _phases(battle: Battle) -> tuple[tuple[str, ...], int]:
    """Those of a turn or of the set-up, and which it is. Only a campaign has free moves."""
    stage = battle.position.stage
    if stage in _PHASE:
        return _PHASES, _PHASE[stage]
    steps = [each for each in _SET_UP if each is not Stage.FREE_MOVES or each is stage]
    return tuple(_SET_UP[each] for each in steps), steps.index(stage)


def scene(battle: Battle) -> Scene:
    position = battle.position
    in_play = [unit for unit in battle.units if unit.figures and battle.span(unit)]
    wrecks = [pieces.wreck(battle, figure) for figure in position.wrecks]
    phases, phase = _phases(battle)
    return Scene(
        status=status(battle),
        phases=phases,
        phase=phase,
        score_title="VIPs",
        scores=(
            Score("alive", len(battle.vips.figures)),
            Score("aboard", len(victory.aboard(battle)), DEFENDER),
            Score("needed", battle.tables.escape.to_win),
        ),
        board=_board(battle),
        pieces=(*wrecks, *(pieces.piece(battle, unit) for unit in in_play)),
        zones=(),
        tracker=_tracker(battle),
        shapes=tuple(_shapes(battle)),
    )


def _board(battle: Battle) -> TableBoard:
    tables, table = battle.tables, battle.island.table
    notes = {kind: terrain_note(each) for kind, each in tables.terrain.items()} | {
        "water": f"Figures swim {inches(tables.moves.swim)} and lose large weapons",
        "open": "Open ground",
        "pad": "The aircraft is lost when this floods",
    }
    return TableBoard(
        table,
        tuple(notes.items()),
        _focus(battle),
        battle.position.flood,
        hatched=not battle.position.result,
    )


def _focus(battle: Battle) -> tuple[float, float, float, float]:
    """The land and this turn's boats, landed or sunk, so that the view keeps still in a phase."""
    left, top, right, bottom = battle.shore.land.bounds
    sailing = battle.position.stage is Stage.BOATS
    manned = [
        figure.base.at
        for figure in battle.figures
        if figure.base and embarking.is_boat(battle, craft := battle.units[figure.unit])
        if craft.tried or (sailing and battle.is_manned(craft))
    ]
    xs, ys = zip((left, top), (right, bottom), *manned, strict=True)
    return (
        math.floor(min(xs) - _MARGIN),
        math.floor(min(ys) - _MARGIN),
        math.ceil(max(xs) + _MARGIN),
        math.ceil(max(ys) + _MARGIN),
    )


def terrain_note(kind: TerrainKind) -> str:
    parts = ["Impassable"] if kind.impassable else [f"{kind.cover.capitalize()} cover"]
    parts.append(f"sight goes {inches(kind.depth)} into it" if kind.depth else "blocks sight")
    if kind.cost != 1:
        parts.append(f"each inch costs {kind.cost:g}")
    return ", ".join(parts)


@lru_cache(maxsize=4)
def _dash_ring(aircraft: Base, dash: float) -> tuple[Shape, ...]:
    near = footprint(aircraft).buffer(dash)
    text = f"VIPs run for it inside {inches(dash)}"
    return structs.replace(region(near, "faint"), tinted=False), Label(
        (aircraft.at[0], near.bounds[1]), text, ink="faint"
    )


def _shapes(battle: Battle) -> list[Shape]:
    shapes = list(_dash_ring(battle.base_of(battle.aircraft), battle.tables.escape.dash))
    if battle.position.turn > 1:
        shapes.pop()  # Its label has been read by now, and the pad grows crowded.
    for gun in battle.fighters(DEFENDER):
        if gun.role is GUN and battle.span(gun):
            base, arc = battle.base_of(gun), shots.arc_of(battle, gun)
            shapes.append(Wedge(base.at, _ARC_SHOWN, base.facing, arc, ink="side", side=DEFENDER))
    standing = [b.at for f, b in battle.bases.items() if battle.unit_of(f).role is TROOPS]
    for islet in battle.shore.terrain.islands(battle.position.flood):
        if islet.equals(battle.shore.mainland):
            continue
        if stranded := [at for at in standing if shapely.intersects_xy(islet, *at)]:
            top = min(y for _, y in stranded)
            shapes.append(Label((middle(stranded)[0], top - 0.8), _CUT_OFF))
    return shapes


@lru_cache(maxsize=8)
def _widths(island: Island) -> list[float]:
    areas = [island.terrain.land_above(height).area ** 0.5 for height in range(island.top)]
    return [0.3 + 0.7 * area / areas[0] for area in areas]


def stake_in_words(stake: tide.Stake) -> str:
    names = ("gun", "vehicle", "VIP", "defender", "attacker")
    return listed([counted(n, name) for n, name in zip(stake, names, strict=True) if n])


def _tracker(battle: Battle) -> Widget:
    position, stakes = battle.position, tide.stakes(battle)
    layers = []
    for height, share in enumerate(_widths(battle.island), 1):
        due, here = tide.floods_at(battle, height), stake_in_words(stakes.get(height, tide.Stake()))
        if height <= position.flood:
            layers.append(Stratum(share, "under", tip=f"Contour {height} went under in turn {due}"))
            continue
        text = "Pad" if height == battle.island.top else ""
        tip = f"Contour {height} floods at the end of turn {due}" + (here and f": {here} on it")
        is_next = height == position.flood + 1
        if is_next and not position.result:
            text = "Floods this turn" if tide.rises_this_turn(battle) else f"Floods in turn {due}"
        layers.append(Stratum(share, "next" if is_next else "dry", text, tip))
    return column(
        Text("The tide", "heading"),
        Strata(tuple(layers)),
        None if position.result else _warning(battle, stakes.get(position.flood + 1, tide.Stake())),
        _to_go(battle) if position.stage is Stage.ACTIVATIONS and not position.result else None,
        gap=5,
    )


def _warning(battle: Battle, stake: tide.Stake) -> Widget:
    if battle.position.flood + 1 >= battle.island.top:
        return Text("The pad goes next: the aircraft must leave, or be lost.", "warning")
    lost = stake_in_words(tide.Stake(stake.guns, stake.vehicles))
    wet = stake_in_words(stake._replace(guns=0, vehicles=0))
    parts = [lost and f"It would take {lost}.", wet and f"It would leave {wet} in the water."]
    if not (lost or wet):
        return Text("Nothing stands on the hatched contour.", "small")
    return Text(" ".join(filter(None, parts)), "warning")


def _to_go(battle: Battle) -> Widget:
    left = [len(battle.untried(side)) for side in SIDES]
    return Text(f"Units yet to go: {left[0]} defending, {left[1]} attacking.", "small")
