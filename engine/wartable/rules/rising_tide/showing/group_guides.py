"""One queued order for several units."""

from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused
from wartable.core.panels import Button, Text
from wartable.core.shapes import Ray, Trail
from wartable.core.wording import counted
from wartable.rules.rising_tide import shots
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.naming import in_sentence
from wartable.rules.rising_tide.orders import ChooseUnit, Queue
from wartable.rules.rising_tide.position import AIRCRAFT, Aim, Task
from wartable.rules.rising_tide.showing import modes
from wartable.space.table.measures import rounded


def _group(battle: Battle, prompt: ChooseUnit, draft: Draft) -> tuple[int, ...]:
    handles = modes.handles(battle, prompt)
    return tuple(dict.fromkeys(handles[piece].id for piece in draft.group if piece in handles))


def guide(battle: Battle, prompt: ChooseUnit, draft: Draft) -> Guide:
    group = _group(battle, prompt, draft)

    def button(label: str, aim: Aim, key: str, tip: str = "") -> Button:
        order = Queue(group, Task(aim)) if group else None
        return Button(label, order, key, primary=key == "Enter", tip=tip)

    return Guide(
        text=f"{counted(len(group), 'unit')} chosen. Click a place or an enemy, or give an order: "
        "each unit carries it out when its go comes.",
        draft=Draft(group=group),
        gestures=(Gesture.PICK_POINT, Gesture.PICK_SEVERAL),
        ready=tuple(modes.handles(battle, prompt)),
        buttons=(
            button("Hold", Aim.HOLD, "H"),
            button("On guard", Aim.GUARD, "5"),
            button("Fire at will", Aim.FIRE, "W", "Those with no target go on guard"),
            button("Advance on the aircraft", Aim.ADVANCE, "Enter", "They fire as they go"),
        ),
    )


def preview(battle: Battle, prompt: ChooseUnit, draft: Draft) -> Preview:
    group, handles = _group(battle, prompt, draft), modes.handles(battle, prompt)
    starts = [battle.centre(battle.units[number]) for number in group]
    target = None if draft.target is None else battle.units[draft.target]
    if target and target.id in handles:
        number = handles[target.id].id
        others = tuple(each for each in group if each != number)
        return Preview(outcome=Draft(group=others if number in group else (*group, number)))
    if target and target.figures and target.side != prompt.seat and target.role is not AIRCRAFT:
        units = [battle.units[number] for number in group]
        able = [u for u in units if shots.can_fire(battle, u, shots.firers(battle, u), target)]
        name = in_sentence(target.name)
        if not able:
            return Preview(
                outcome=Refused(f"None of them can fire at {name}.", "RT-31"), explain=True
            )
        return Preview(
            outcome=Queue(tuple(unit.id for unit in able), Task(Aim.FIRE, target=target.id)),
            shapes=tuple(Ray(battle.centre(u), battle.centre(target), ink="accent") for u in able),
            tip=Text(f"{len(able)} of {len(units)} can fire at {name}"),
        )
    if draft.point is None or not battle.crowd.on_table(draft.point):
        return Preview()
    advances = target is not None and target.role is AIRCRAFT
    task = Task(Aim.ADVANCE) if advances else Task(Aim.GO, point=rounded(draft.point))
    return Preview(
        outcome=Queue(group, task),
        shapes=tuple(Trail((start, draft.point), ink="faint") for start in starts),
        tip=Text("All advance on the aircraft" if advances else "All walk this way, and fire"),
    )
