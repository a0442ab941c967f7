"""Moving in water, and what it costs a figure to be in it."""

from collections.abc import Iterable

from wartable.core.events import Kind, Track
from wartable.core.state import Steps
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import Unit
from wartable.space.table.bases import Base, overlap, within
from wartable.space.table.crowd import Passage
from wartable.space.table.gathering import lattice, pitch_of
from wartable.space.table.going import Going
from wartable.space.table.terrain import WATER


def is_powered(unit: Unit) -> bool:
    return unit.armour == "powered"


def going(battle: Battle, unit: Unit, allowance: float, may_climb: bool = True) -> Going:
    """However fast or slow on land, a whole move swims as far as a walk would."""
    moves = battle.tables.moves
    whole = moves.failed if battle.has_failed else max(allowance, moves.walk)
    rate = max(1, whole / (moves.under_water if is_powered(unit) else moves.swim))
    return battle.shore.going(allowance, rate, may_climb=may_climb)


def would_lose_weapon(battle: Battle, figure: int) -> bool:
    large = battle.weapon(battle.figures[figure]).size != "small"
    return large and not is_powered(battle.unit_of(figure))


def wetted(battle: Battle, tracks: Iterable[Track]) -> list[int]:
    """The figures whose tracks would cost them their weapons."""
    return [
        track.model
        for track in tracks
        if would_lose_weapon(battle, track.model)
        if battle.shore.is_wet(track.path[-1]) or WATER in battle.shore.terrain.lengths(track.path)
    ]


def lose_weapons(battle: Battle, unit: Unit, figures: list[int]) -> Steps[None]:
    if figures:
        lost = ",".join(battle.figures[figure].weapon for figure in figures)
        for figure in figures:
            battle.figures[figure].weapon = ""
        tracks = battle.stands(figures)
        yield battle.event(Kind.STATUS, "weapons_lost", "RT-21", unit, tracks=tracks, lost=lost)


def is_sheltered(battle: Battle, figure: int) -> bool:
    """A swimmer who keeps his head down by a raft or a wreck."""
    unit = battle.unit_of(figure)
    if unit.fired or is_powered(unit) or not battle.is_in_water(figure):
        return False
    rafts = [c.figures[0] for c in battle.all_craft() if battle.craft(c).shelters_swimmers]
    shelters = (battle.figures[each].base for each in (*rafts, *battle.position.wrecks))
    reach = battle.tables.boats.shelter
    return any(base and within(battle.bases[figure], base, reach) for base in shelters)


def spill(battle: Battle, figures: list[int], spot: Base) -> Steps[None]:
    """Set passengers down about the spot where their craft was, in the water if that is wet."""
    if not figures:
        return
    shore, crowd = battle.shore, battle.crowd
    blank = battle.blank_base(battle.unit_of(figures[0]))
    spots = list(lattice(spot.at, pitch_of(blank)))
    nearest, wet = 4 * len(figures) + 12, shore.is_wet(spot.at)
    spots[:nearest] = sorted(spots[:nearest], key=lambda at: shore.is_wet(at) != wet)
    passage, placed = Passage(into=shore.drowned_walls), list[Base]()
    for base in map(blank.moved, spots):
        if not crowd.overlaps(base, passage) and not any(overlap(base, b) for b in placed):
            placed.append(base)
            if len(placed) == len(figures):
                break
    for figure, base in zip(figures, placed, strict=True):
        battle.put(figure, base)
    for number in dict.fromkeys(battle.figures[figure].unit for figure in figures):
        unit = battle.units[number]
        tracks = list(battle.stands(figure for figure in figures if figure in unit.figures))
        yield battle.event(Kind.ARRIVED, "spilled", "RT-11", unit, tracks=tracks, wet=int(wet))
        yield from lose_weapons(battle, unit, wetted(battle, tracks))
