"""Steering the boats."""

from wartable.core.events import Track
from wartable.core.guide import Always, Draft, Gesture, Guide, Preview, verdict_on
from wartable.core.orders import Order, Prompt
from wartable.core.panels import Button
from wartable.core.shapes import Trail
from wartable.rules.minis.guiding import measured
from wartable.rules.minis.words import FOR_GOOD, inches
from wartable.rules.rising_tide import boats, courses, embarking
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Done, Helm, Steer
from wartable.rules.rising_tide.position import Unit
from wartable.rules.rising_tide.showing import pieces
from wartable.space.table.bases import gap_to_shape
from wartable.space.table.measures import in_range


def _handles(battle: Battle, prompt: Helm) -> dict[int, Unit]:
    """A boat is taken by its hull or by a passenger."""
    return {
        number: boat
        for boat in boats.to_steer(battle, prompt.seat)
        for number in (boat.id, *(figure.unit for figure in battle.passengers(boat)))
    }


def guide(battle: Battle, prompt: Helm, draft: Draft) -> Guide:
    handles = _handles(battle, prompt)
    boat = None if draft.piece is None else handles.get(draft.piece)
    usual = [courses.usual_course(battle, each) for each in boats.to_steer(battle, prompt.seat)]
    buttons = [
        Button("Always sail on", Always("boats", "automatic"), tip=FOR_GOOD),
        Button("Sail on", Done(), "Enter", primary=True, tip="Each takes its dashed course"),
    ]
    if boat:
        base = battle.base_of(boat)
        stay = Steer(boat.id, Track(boat.figures[0], (base.at,), base.facing))
        buttons.insert(0, Button("Stay there", stay, "H"))
    return Guide(
        text="The boats make for the nearest shore. Drag any that should go elsewhere.",
        draft=Draft(piece=draft.piece, via=draft.via) if boat else Draft(),
        gestures=(Gesture.PICK_PIECE, Gesture.PATH),
        ready=tuple(handles),
        shapes=tuple(Trail(track.path, ink="faint") for track in usual if len(track.path) > 1),
        buttons=tuple(buttons),
    )


def preview(battle: Battle, prompt: Helm, draft: Draft) -> Preview:
    boat = None if draft.piece is None else _handles(battle, prompt).get(draft.piece)
    if boat is None or draft.point is None:
        return Preview()
    track = courses.plan(battle, boat, draft.point, draft.via)
    return course_preview(battle, prompt, boat, track, Steer(boat.id, track))


def course_preview(
    battle: Battle, prompt: Prompt, craft: Unit, track: Track, order: Order
) -> Preview:
    going, end = (
        courses.going(battle, craft),
        battle.base_of(craft).moved(track.path[-1], track.facing),
    )
    text = f"{inches(going.cost(track.path))} of {inches(going.allowance)}"
    if embarking.is_boat(battle, craft):
        gap = gap_to_shape(end, battle.shore.land)
        text += " · lands" if in_range(gap, 0) else f" · {inches(max(0.1, gap))} from land"
    shapes = measured(track, [track], text, clear=end.outer_radius)
    outcome = verdict_on(battle.check, prompt, order)
    return Preview(
        outcome=outcome, ghosts=pieces.laden_ghost(battle, craft, end), shapes=shapes, explain=True
    )
