"""The VIPs: moving with an escort, the dash for the aircraft, and boarding it."""

from collections.abc import Mapping, Sequence

from wartable.core.events import Kind, Track
from wartable.core.state import Steps
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.tracks import moves_of, track_along
from wartable.rules.minis.words import fault_sentence, inches
from wartable.rules.rising_tide import reactions, spacing, victory, water
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.kit import Vip
from wartable.rules.rising_tide.position import DEFENDER, TROOPS, Unit
from wartable.space.table.bases import Base, any_within, distance, in_contact, within
from wartable.space.table.checking import Why, check_moves
from wartable.space.table.gathering import gather, into_contact
from wartable.space.table.going import Going
from wartable.space.table.measures import in_range
from wartable.space.table.settling import Walk


def profile(battle: Battle, figure: int) -> Vip:
    return battle.tables.vips[figure - battle.raised(battle.vips)[0].id]


def name_of(battle: Battle, figure: int) -> str:
    return profile(battle, figure).name


def waiting(battle: Battle) -> dict[int, Base]:
    """The VIPs who have yet to move this turn."""
    outside = battle.on_table(battle.vips).items()
    return {figure: base for figure, base in outside if not battle.figures[figure].moved}


def is_escorted(battle: Battle, vip: Base, escort: Mapping[int, Base]) -> bool:
    return any_within(vip, escort.values(), battle.tables.escape.escort)


def can_escort(unit: Unit) -> bool:
    return unit.side == DEFENDER and unit.role is TROOPS


def is_escort(battle: Battle, unit: Unit) -> bool:
    """Whether the unit stands within escorting distance of a VIP."""
    own = battle.on_table(unit) if can_escort(unit) else {}
    return any(is_escorted(battle, vip, own) for vip in battle.on_table(battle.vips).values())


def escorts(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.fighters(DEFENDER) if is_escort(battle, unit)]


def in_care_of(battle: Battle, *stands: Mapping[int, Base]) -> dict[int, Base]:
    """The VIPs who may go with a unit that stands, or is about to stand, on these bases."""
    escort = [base for stand in stands for base in stand.values()]
    reach = battle.tables.escape.escort
    return {f: base for f, base in waiting(battle).items() if any_within(base, escort, reach)}


def charges(battle: Battle, unit: Unit) -> dict[int, Base]:
    """The VIPs who may set out with a unit from where it stands."""
    return in_care_of(battle, battle.on_table(unit)) if can_escort(unit) else {}


def going(battle: Battle, escorts_allowance: float) -> Going:
    return water.going(battle, battle.vips, min(escorts_allowance, battle.tables.moves.walk))


def follow_bar(
    battle: Battle, unit: Unit, ends: Mapping[int, Base], tracks: Sequence[Track], allowance: float
) -> Bar | None:
    """`ends` is where the figures of the escorting unit will stand."""
    reach = inches(battle.tables.escape.escort)
    if not can_escort(unit):
        return "Only the defender's troops can escort the VIPs.", "RT-12"
    able = in_care_of(battle, battle.on_table(unit), ends)
    for track in tracks:
        if track.model not in battle.on_table(battle.vips):
            return f"Figure {track.model} is no VIP on the ground.", "RT-12"
        if battle.figures[track.model].moved:
            return f"{name_of(battle, track.model)} has already moved this turn.", "RT-12"
        if track.model not in able:
            return f"{name_of(battle, track.model)} has no escort within {reach}.", "RT-13"
    passage = spacing.passage(battle, battle.vips, allowance).lifting(unit.figures)
    pace = going(battle, allowance)
    if fault := check_moves(battle.crowd, moves_of(tracks), pace, passage, taken=ends):
        sentence = fault_sentence(fault, name_of(battle, fault.figure), battle.unit_name)
        return sentence, "RT-12" if fault.why is Why.TOO_FAR else "RT-29"
    for track in tracks:
        if not is_escorted(battle, able[track.model].moved(track.path[-1]), ends):
            return f"{name_of(battle, track.model)} must end within {reach} of the escort.", "RT-12"
    return None


def abandoned(
    battle: Battle, unit: Unit, ends: Mapping[int, Base], tracks: Sequence[Track]
) -> list[int]:
    """The VIPs whom a unit's move would leave without any escort, and too far out to dash."""
    own = battle.on_table(unit) if can_escort(unit) else {}
    going_along, aircraft = [track.model for track in tracks], battle.base_of(battle.aircraft)
    others = (
        [u for u in battle.fighters(DEFENDER) if can_escort(u) and u is not unit] if own else []
    )
    return [
        figure
        for figure, base in battle.on_table(battle.vips).items()
        if figure not in going_along and is_escorted(battle, base, own)
        if not within(base, aircraft, battle.tables.escape.dash)
        if not any(is_escorted(battle, base, e) for e in (ends, *map(battle.on_table, others)))
    ]


def dashing(battle: Battle) -> dict[int, Base]:
    """Those who are near enough to run for the aircraft, the nearest first."""
    aircraft, reach = battle.base_of(battle.aircraft), battle.tables.escape.dash
    gaps = {figure: distance(base, aircraft) for figure, base in waiting(battle).items()}
    near = [
        figure for figure in sorted(gaps, key=gaps.__getitem__) if in_range(gaps[figure], reach)
    ]
    return {figure: battle.bases[figure] for figure in near}


def dash(battle: Battle) -> Steps[None]:
    battle.position.vips_have_run = True
    if not (runners := dashing(battle)):
        return
    before = reactions.marks(battle, [battle.vips])
    walks = _ways_to_aircraft(battle, runners)
    tracks = [track_along(figure, walk.path) for figure, walk in walks.items()]
    for figure in runners:
        battle.figures[figure].moved = True
    for track in tracks:
        battle.put(track.model, runners[track.model].moved(track.path[-1]))
    yield battle.event(Kind.MOVED, "dashed", "RT-14", battle.vips, tracks=tracks)
    yield from board(battle)
    if not battle.position.result:
        yield from reactions.offer(battle, [battle.vips], before)


def _ways_to_aircraft(battle: Battle, runners: dict[int, Base]) -> dict[int, Walk]:
    crowd, walk = battle.crowd, battle.tables.moves.walk
    aircraft = battle.base_of(battle.aircraft)
    pace, passage = going(battle, walk), spacing.passage(battle, battle.vips, walk)
    # Whoever reaches the aircraft goes aboard, so he may end on a friend, such as a door gunner.
    boarding = passage.lifting([*passage.through])
    reached = {
        figure: into_contact(crowd, base, battle.aircraft.figures[0], pace, boarding)
        for figure, base in runners.items()
    }
    walks = {figure: way for figure, way in reached.items() if way}
    aims = {figure: aircraft.at for figure in runners if figure not in walks}
    return walks | gather(crowd, runners, aims, pace, passage.lifting(list(walks)))


def board(battle: Battle) -> Steps[None]:
    aircraft = battle.base_of(battle.aircraft)
    outside = battle.on_table(battle.vips).items()
    if touching := [figure for figure, base in outside if in_contact(base, aircraft)]:
        tracks = list(battle.stands(touching))
        for figure in touching:
            battle.embark(figure, battle.aircraft)
        aboard = len(victory.aboard(battle))
        yield battle.event(Kind.REMOVED, "boarded", "RT-14", battle.vips, tracks=tracks, all=aboard)
        yield from victory.offer_take_off(battle)
