"""A move in the making: ghosts, the distance used, and what it would cost."""

from msgspec import structs

from wartable.core.events import Track
from wartable.core.guide import Draft, Preview, Refused, verdict_on
from wartable.core.orders import Prompt
from wartable.core.panels import Text, Widget, column
from wartable.core.shapes import Shape, Trail
from wartable.core.tabletop import Point
from wartable.core.wording import counted, listed
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.guiding import measured
from wartable.rules.minis.tracks import tracks_of
from wartable.rules.minis.words import inches
from wartable.rules.rising_tide import (
    embarking,
    movement,
    planning,
    spacing,
    tide,
    victory,
    vips,
    water,
)
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Move, Pace
from wartable.rules.rising_tide.position import AIRCRAFT, ATTACKER, CRAFT, Unit
from wartable.rules.rising_tide.showing import cards, modes, pieces
from wartable.space.table.bases import within
from wartable.space.table.gathering import gather
from wartable.space.table.going import Going
from wartable.space.table.measures import length, rounded
from wartable.space.table.terrain import OPEN


def onto(battle: Battle, unit: Unit, target: Unit, pace: Pace) -> Move | Bar | None:
    """The move that pointing at a craft or at the aircraft asks for."""
    if target.role is CRAFT and pace is Pace.WALK and battle.on_table(unit):
        return planning.plan_boarding(battle, unit, target)
    if target.role is AIRCRAFT and unit.side == ATTACKER and not victory.gunners_left(battle):
        return planning.plan_contact(battle, unit, pace)
    return None


def of_move(battle: Battle, prompt: Prompt, unit: Unit, order: Move | Bar, draft: Draft) -> Preview:
    if not isinstance(order, Move):
        line = (Trail((battle.centre(unit), draft.point), ink="danger"),) if draft.point else ()
        return Preview(outcome=Refused(*order), shapes=line, explain=True)
    outcome = verdict_on(battle.check, prompt, order)
    legal, tracks = not isinstance(outcome, Refused), order.tracks + order.climbers + order.vips
    if not tracks and order.pace is Pace.WALK:
        return Preview()
    preview = Preview(
        outcome=outcome,
        ghosts=pieces.ghosts(battle, tracks),
        shapes=_measure(order.tracks or tracks, movement.going(battle, unit, order.pace), legal),
        tip=_consequences(battle, unit, order, draft.point) if legal else None,
        explain=True,
    )
    if draft.tentative and legal and not order.climbers:
        laid_out = Draft(piece=unit.id, mode=order.pace if order.pace != Pace.WALK else "")
        return structs.replace(preview, outcome=structs.replace(laid_out, staged=tracks))
    return preview


def _measure(tracks: tuple[Track, ...], going: Going, legal: bool = True) -> tuple[Shape, ...]:
    """The dearest path, with what it spends on each kind of ground."""
    if not tracks:
        return ()
    dearest = max(tracks, key=lambda track: going.cost(track.path))
    text = f"{inches(going.cost(dearest.path))} of {inches(going.allowance)}"
    for kind, far in going.terrain.lengths(dearest.path).items():
        if kind != OPEN and going.rate(kind) != 1 and far >= 0.05:
            text += f" · {inches(far)} of {kind} costs {inches(far * going.rate(kind))}"
    return measured(dearest, tracks, text, "accent" if legal else "danger", clear=0.8)


def _why_short(battle: Battle, unit: Unit, pace: Pace, ends: list[Point], aim: Point) -> list[str]:
    """What keeps a move from where it was sent, other than its length."""
    height, reach = battle.island.terrain.height_at, battle.tables.close_combat.engaged
    if pace is Pace.RUN and ends and height(aim) > max(map(height, ends)):
        return ["A run stops at the foot of a slope: walk, to climb"]
    shunned, base = movement.passage(battle, unit, pace).shunned, battle.blank_base(unit).moved(aim)
    if any(within(base, battle.bases[figure], reach) for figure in shunned):
        return [f"Only an assault comes within {inches(reach)} of the enemy"]
    return []


def _left_aboard(battle: Battle, unit: Unit, order: Move) -> list[str]:
    craft = battle.carrier_of(unit)
    if craft is None or not order.tracks:
        return []
    moving = {track.model for track in order.tracks}
    aboard = [figure for figure in battle.passengers(craft) if figure.id not in moving]
    if left := sum(figure.unit == unit.id for figure in aboard):
        return [f"{left} would stay aboard"]
    gun = battle.craft(craft).gun
    return [f"The {battle.tables.weapons[gun].name} stays on {craft.name}"] if gun else []


def _consequences(battle: Battle, unit: Unit, order: Move, aim: Point | None) -> Widget | None:
    ends, warnings = movement.ends_of(battle, unit, order), _left_aboard(battle, unit, order)
    if aim and order.tracks:
        warnings += _why_short(battle, unit, order.pace, [t.path[-1] for t in order.tracks], aim)
    if lost := water.wetted(battle, order.tracks + order.climbers):
        names = listed([battle.weapon(battle.figures[figure]).name for figure in lost])
        warnings.append(f"The {names} will be lost in the water")
    if left := vips.abandoned(battle, unit, ends, order.vips):
        warnings.append(f"Leaves {counted(len(left), 'VIP')} without an escort")
    heights = [battle.island.terrain.height_at(t.path[-1]) for t in order.tracks + order.vips]
    if tide.rises_this_turn(battle) and (low := heights.count(battle.position.flood + 1)):
        warnings.append(f"{low} would end on the contour that floods this turn")
    head: Widget | None = None
    if order.pace is Pace.ASSAULT:
        head = cards.assault_tip(battle, order)
    elif order.onto is not None:
        head = Text(f"{len(order.climbers)} of {len(unit.figures)} can climb aboard", "strong")
    if not (head or warnings):
        return None
    return column(head, *(Text(warning, "warning") for warning in warnings), gap=2)


def staged_order(battle: Battle, unit: Unit, draft: Draft) -> Move:
    own = tuple(track for track in draft.staged if track.model in unit.figures)
    others = tuple(track for track in draft.staged if track.model not in unit.figures)
    return Move(unit.id, modes.pace_of(draft), own, others)


def one_figure(battle: Battle, unit: Unit, draft: Draft) -> Preview:
    """Adjusting: a figure's path is found afresh from where it really stands."""
    figure, pace = draft.model, modes.pace_of(draft)
    starts = embarking.starts(battle, unit) | (
        vips.waiting(battle) if vips.can_escort(unit) else {}
    )
    if figure is None or figure not in starts or not draft.carrying or draft.point is None:
        return Preview()
    going, passage = movement.going(battle, unit, pace), movement.passage(battle, unit, pace)
    if figure not in unit.figures:
        going = vips.going(battle, going.allowance)
        passage = spacing.passage(battle, battle.vips, going.allowance)
    others = tuple(track for track in draft.staged if track.model != figure)
    taken = {track.model: starts[track.model].moved(track.path[-1]) for track in others}
    aims, passage = {figure: rounded(draft.point)}, passage.lifting(list(taken))
    tracks = tracks_of(gather(battle.crowd, starts, aims, going, passage, taken=taken))
    if not tracks:
        return Preview(outcome=Refused("That figure has no room there.", "RT-29"), explain=True)
    staged = others + tracks * (length(tracks[0].path) > 0)
    laid_out = Draft(piece=unit.id, mode=draft.mode, form=(modes.BY_FIGURE,), staged=staged)
    why = _why_short(battle, unit, pace, [tracks[0].path[-1]], draft.point)
    return Preview(
        outcome=laid_out,
        ghosts=pieces.ghosts(battle, tracks),
        shapes=_measure(tracks, going),
        tip=Text(why[0], "warning") if why else None,
    )
