"""Moving a platoon: formations, the double, transports, and coming on to the table."""

import math
from collections.abc import Sequence

from msgspec import structs

from wartable.core.events import Track
from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused, verdict_on
from wartable.core.odds import chance_of, percent
from wartable.core.orders import Prompt
from wartable.core.panels import Button, Text, Widget, column
from wartable.core.shapes import Shape
from wartable.core.tabletop import Point
from wartable.core.wording import counted
from wartable.rules.hold_the_line import (
    artillery,
    going,
    layout,
    movement,
    planning,
    sequence,
    transports,
)
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import DigIn, Dismount, Done, Mount, Move, SendToRear
from wartable.rules.hold_the_line.planning import Formation
from wartable.rules.hold_the_line.position import OBSERVER, PLATOON, Platoon, Stage, Where
from wartable.rules.hold_the_line.showing import cards, pieces
from wartable.rules.hold_the_line.showing.scene import EDGE_STRIP, objective_warning
from wartable.rules.hold_the_line.showing.trays import tray
from wartable.rules.minis import guiding
from wartable.rules.minis.drawing import box_region
from wartable.rules.minis.words import inches, named
from wartable.space.table.bases import within
from wartable.space.table.gathering import gather
from wartable.space.table.going import Going
from wartable.space.table.measures import bearing, length, rounded, step
from wartable.space.table.terrain import OPEN

_DOUBLE = "double"
_STEP_BACK = 0.25
_FORMATIONS = {Formation.LINE: "1", Formation.COLUMN: "2", Formation.WEDGE: "3"}


def _chosen(battle: Battle, prompt: Prompt, draft: Draft) -> Platoon | None:
    """With none chosen, the next that has to come on."""
    able = list(sequence.able(battle, prompt))
    first = next(iter(_entering(able)), None)
    return next((platoon for platoon in able if platoon.id == draft.piece), first)


def _entering(able: list[Platoon]) -> list[Platoon]:
    """Leaders and observers last, so that they can go where the others have gone."""
    entering = (platoon for platoon in able if platoon.where is Where.ENTERING)
    return sorted(entering, key=lambda platoon: platoon.role is not PLATOON)


def guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    able, platoon = list(sequence.able(battle, prompt)), _chosen(battle, prompt, draft)
    entering, recon = _entering(able), battle.position.stage is Stage.RECON
    if platoon is None or platoon.id != draft.piece:
        draft = Draft(piece=platoon.id if platoon else None)
    label = "End recon moves" if recon else "Bring on the rest" if entering else "End movement"
    tip = "They come on by themselves, and your movement ends" if entering and not recon else ""
    guide = Guide(
        text="Drag a platoon to move it, or click it for formations and other orders.",
        draft=draft,
        gestures=(Gesture.PICK_PIECE, Gesture.PATH),
        ready=tuple(each.id for each in able if each.where is Where.TABLE),
        panel=tray(battle, entering, lambda each: Draft(piece=each.id), platoon),
        buttons=(
            *(_buttons(battle, platoon, draft) if platoon else ()),
            Button(label, Done(), "Enter", primary=True, tip=tip),
        ),
        unused=_unused(battle, prompt, able),
    )
    if platoon is None:
        return guide
    if draft.staged:
        order = verdict_on(
            battle.check, prompt, Move(platoon.id, draft.staged, _DOUBLE in draft.form)
        )
        text = "Drag single teams' ghosts, then make the move."
        ghosts = pieces.ghosts(battle, platoon, draft.staged)
        return guiding.staged(text, platoon.id, draft, ghosts, order)
    gestures = (*guide.gestures, Gesture.AIM)
    if platoon.where is Where.TABLE:
        pinned = " It is pinned, and may not advance." * platoon.pinned
        text = f"Drag {platoon.name}, or press where it should go and drag to point it.{pinned}"
        return structs.replace(guide, text=text, gestures=gestures)
    left, right = layout.entry(battle, battle.company(platoon).sector)
    top, bottom = sorted(layout.inwards(battle, battle.side(platoon), y) for y in (0, EDGE_STRIP))
    verb = "may scout ahead" if recon else "comes on"
    text = f"{platoon.name} {verb} from the lit edge: click where it should go."
    return structs.replace(
        guide,
        text=text,
        gestures=gestures,
        shapes=(box_region((left, top, right, bottom), "legal"),),
    )


def _unused(battle: Battle, prompt: Prompt, able: list[Platoon]) -> str:
    if battle.side_of(prompt.seat) == battle.defenders:
        # Defenders mostly do well to keep still.
        warning = objective_warning(battle, battle.position.companies[prompt.seat].sector)
        reach = inches(battle.tables.mission.holding)
        return f"{warning} A team within {reach} contests it." if warning and able else ""
    on_table = (platoon for platoon in able if platoon.where is Where.TABLE)
    idle = [platoon.name for platoon in on_table if not _does_well_to_stay(battle, platoon)]
    verb = "has" if len(idle) == 1 else "have"
    return f"{named(idle, 'platoon')} {verb} not moved." if idle else ""


def _does_well_to_stay(battle: Battle, platoon: Platoon) -> bool:
    if platoon.pinned or platoon.role is OBSERVER or artillery.guns(battle, platoon):
        return True
    return any(team.dug_in for team in battle.members(platoon))


def _buttons(battle: Battle, platoon: Platoon, draft: Draft) -> list[Button]:
    buttons = []
    if len(movement.movers(battle, platoon)) > 1:
        for formation, key in _FORMATIONS.items():
            lit = draft.mode == formation
            does = Draft(piece=platoon.id, mode="" if lit else formation, form=draft.form)
            buttons.append(Button(formation.capitalize(), does, key, lit))
    if not movement.doubling_bar(battle, platoon):
        lit = _DOUBLE in draft.form
        does = Draft(piece=platoon.id, mode=draft.mode, form=() if lit else (_DOUBLE,))
        tip = "Twice as far on good ground, but no firing, and fire at it is doubled"
        buttons.append(Button("At the double", does, "4", lit, tip=tip))
    digs = f"It passes on {battle.skill(platoon).test}+, and cannot move or fire this turn"
    halts: tuple[tuple[str, transports.Halt, str, str], ...] = (
        ("Dig in", DigIn(platoon.id), "5", digs),
        ("Mount", Mount(platoon.id), "6", "It may then drive"),
        ("Dismount", Dismount(platoon.id), "7", "It may then move on foot"),
        (
            "Transports to the rear",
            SendToRear(platoon.id),
            "8",
            "They leave the game, and are no loss",
        ),
    )
    for label, order, key, tip in halts:
        if not transports.halt_bar(battle, platoon, order):
            buttons.append(Button(label, order, key, tip=tip))
    return buttons


def preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    platoon, double = _chosen(battle, prompt, draft), _DOUBLE in draft.form
    if platoon and draft.staged:
        return _one_team(battle, platoon, draft)
    if platoon is None or (point := guiding.dragged_to(battle, platoon.teams, draft)) is None:
        return Preview()
    if draft.mode and draft.point:
        point = draft.point  # A formation is made about the pointer, whichever team is held.
    facing = bearing(point, draft.towards) if draft.towards else None
    if facing is None and platoon.where is Where.ENTERING and not draft.via:
        facing = layout.forwards(battle, battle.side(platoon))
    # The wide berth of the double is better gone round than stopped at.
    if platoon.where is Where.TABLE and not (draft.mode or draft.via or double):
        point = _short_of_the_enemy(battle, platoon, point)
    order = planning.plan(
        battle, platoon, point, Formation(draft.mode), facing, draft.via, double, draft.turn
    )
    if not isinstance(order, Move):
        return Preview(outcome=Refused(*order), explain=True)
    paces = movement.goings_of(battle, platoon, double)
    laid_out = Draft(piece=platoon.id, form=draft.form, staged=order.tracks)
    ends = movement.ends_of(battle, platoon, order.tracks)
    seen = [] if double else cards.prospects(battle, platoon, ends)
    notes = cards.prospects_tip(seen) if seen else None, risks_tip(battle, platoon, order.tracks)
    return Preview(
        outcome=laid_out if draft.tentative else order,
        ghosts=pieces.ghosts(battle, platoon, order.tracks),
        shapes=measure(order.tracks, paces),
        tip=column(*notes, gap=2) if any(notes) else None,
    )


def _short_of_the_enemy(battle: Battle, platoon: Platoon, point: Point) -> Point:
    """A platoon that is sent too near stops in its own shape, where its teams would scatter."""
    centre, gap = battle.centre(platoon), battle.tables.moving.berth
    heading, far = bearing(centre, point), math.dist(centre, point)
    own = [battle.bases[team] for team in movement.movers(battle, platoon)]
    spread = max((math.dist(centre, base.at) + base.outer_radius for base in own), default=0)
    enemies = battle.enemy_bases(platoon, point, 2 * (gap + spread))
    for steps in range(int(min(far, 2 * gap) / _STEP_BACK) if enemies else 0):
        left = far - steps * _STEP_BACK
        ends = (base.moved(step(base.at, heading, left), round(heading)) for base in own)
        if not any(within(end, enemy, gap) for end in ends for enemy in enemies):
            return step(centre, heading, left) if steps else point
    return point


def measure(tracks: Sequence[Track], paces: dict[int, Going]) -> tuple[Shape, ...]:
    """The path that uses most of its limit, with the ground that sets the limit."""
    if not tracks:
        return ()
    track = max(tracks, key=lambda t: paces[t.model].cost(t.path) / paces[t.model].allowance)
    most, kind = movement.limit_on(paces[track.model], track.path)
    slowed = paces[track.model].rate(kind) != paces[track.model].rate(OPEN)
    text = f"{inches(length(track.path))} of {inches(most)}" + f" · {kind}" * slowed
    return guiding.measured(track, tracks, text)


def risks_tip(battle: Battle, platoon: Platoon, tracks: Sequence[Track]) -> Widget | None:
    risks = [movement.bog_risk(battle, track) for track in tracks]
    needs = dict(
        zip(going.ROUGH, (battle.tables.moving.bog_test, battle.skill(platoon).test), strict=True)
    )
    warnings = [
        f"{counted(risks.count(kind), 'vehicle')} must pass {score}+ or bog "
        f"({percent(1 - chance_of(score))}{' each' * (risks.count(kind) > 1)})"
        for kind, score in needs.items()
        if kind in risks
    ]
    if any(battle.teams[track.model].dug_in for track in tracks):
        warnings.append("It leaves its foxholes")
    return column(*(Text(warning, "warning") for warning in warnings), gap=2) if warnings else None


def _one_team(battle: Battle, platoon: Platoon, draft: Draft) -> Preview:
    """Adjusting: a team's path is found afresh from where its move begins."""
    team, double = draft.model, _DOUBLE in draft.form
    paces = movement.goings_of(battle, platoon, double)
    if team is None or team not in paces or not draft.carrying or draft.point is None:
        return Preview()
    others = tuple(track for track in draft.staged if track.model != team)
    old = next((track for track in draft.staged if track.model == team), None)
    start = battle.bases.get(team) or movement.entry_base(battle, platoon, team, draft.point[0])
    start = start.moved(start.at, ((old.facing if old else start.facing) + draft.turn) % 360)
    taken = {t.model: battle.blank_base(t.model).moved(t.path[-1], t.facing) for t in others}
    passage = movement.passage_for(
        battle, platoon, (start,), paces[team].farthest, movement.berth(battle, double)
    )
    walks = gather(
        battle.crowd,
        {team: start},
        {team: rounded(draft.point)},
        paces[team],
        passage.lifting(list(taken)),
        taken=taken,
    )
    if not walks:
        return Preview(outcome=Refused("That team has no room there.", "HL-20"), explain=True)
    track = Track(team, walks[team].path, start.facing)
    return Preview(
        outcome=Draft(piece=platoon.id, form=draft.form, staged=(*others, track)),
        ghosts=pieces.ghosts(battle, platoon, [track]),
        shapes=measure([track], paces),
    )
