"""Guides for placing vehicles, spawning soldiers and landing gliders."""

from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused
from wartable.core.orders import Order, Prompt
from wartable.core.panels import Button, Effect, Row
from wartable.rules.battlefield import aircraft, movement, respawning
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.orders import Done, Land, PlaceVehicle, Spawn
from wartable.rules.battlefield.position import Unit
from wartable.rules.battlefield.showing.pointing import (
    by_type,
    checked,
    chosen,
    facing_for,
    ghost,
    place_of,
    tally,
    tray_card,
)

_AIMING = "press and drag to choose its facing"


def _next_vehicle(battle: Battle, prompt: Prompt, draft: Draft) -> Unit:
    waiting = respawning.waiting_vehicles(battle, battle.team_at(prompt.seat))
    return chosen(waiting, draft) or respawning.dearest(battle, waiting)


def deploy(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    team, unit = battle.team_at(prompt.seat), _next_vehicle(battle, prompt, draft)
    waiting = respawning.dearest_first(battle, respawning.waiting_vehicles(battle, team))
    tray = tuple(
        tray_card(battle, g[0], Draft(piece=g[0].id), g[0].type == unit.type, tally(battle, g))
        for g in by_type(waiting)
    )
    aiming = f", or {_AIMING}" if movement.is_vehicle(battle, unit) else ""
    is_late = battle.position.turn > 0 and battle.is_last_turn
    too_late = " It is too late to be used, but takes up room." * is_late
    return Guide(
        text=f"Click a lit hex for the {battle.noun(unit)}{aiming}.{too_late}",
        draft=Draft(piece=unit.id),
        gestures=(Gesture.PICK_SPACE, Gesture.AIM),
        lit=tuple(respawning.vehicle_sites(battle, team)),
        panel=Row(tray, gap=5, wrap=True),
    )


def deploy_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    unit, hex = _next_vehicle(battle, prompt, draft), place_of(battle, draft)
    if hex is None:
        return Preview()
    facing = facing_for(battle, unit, hex, draft)
    return _placing(battle, prompt, PlaceVehicle(unit.id, hex, facing), unit, hex, facing)


def _placing(
    battle: Battle, prompt: Prompt, order: Order, unit: Unit, hex: int, facing: int = 0
) -> Preview:
    outcome = checked(battle, prompt, order)
    ghosts = () if isinstance(outcome, Refused) else ghost(battle, unit, hex, facing)
    return Preview(outcome=outcome, ghosts=ghosts)


def reinforce(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    seat = prompt.seat
    if gliders := aircraft.gliders_due(battle, seat):
        return Guide(
            text=f"Click a lit hex to land the {battle.noun(gliders[0])}, or {_AIMING}.",
            draft=Draft(piece=gliders[0].id),
            gestures=(Gesture.PICK_SPACE, Gesture.AIM),
            lit=tuple(aircraft.landing_sites(battle, gliders[0])),
        )
    free = respawning.free_soldiers(battle, seat)
    soldier = chosen(free, draft)
    tray = []
    for group in by_type(free):
        sites = respawning.spawn_sites(battle, group[0])
        does: Effect = Draft(piece=group[0].id) if len(sites) > 1 else Spawn(group[0].id, sites[0])
        tray.append(tray_card(battle, group[0], does, soldier in group, tally(battle, group)))
    for unit in respawning.reserve(battle, battle.team_at(seat), soldiers=True):
        if unit not in free:
            order = Spawn(unit.id, respawning.bases(battle, unit.team)[0])
            tray.append(tray_card(battle, unit, checked(battle, prompt, order), False, "Just lost"))
    wanted = min(respawning.vacancies(battle, seat), len(free))
    text = "Choose a soldier to bring into play" + (f" ({wanted} to come)." if wanted > 1 else ".")
    may_decline = not isinstance(checked(battle, prompt, Done()), Refused)
    return Guide(
        text=f"Click a lit hex where the {battle.noun(soldier)} enters play." if soldier else text,
        draft=Draft(piece=soldier.id if soldier else None),
        gestures=(Gesture.PICK_SPACE,),
        lit=tuple(respawning.spawn_sites(battle, soldier)) if soldier else (),
        panel=Row(tuple(tray), gap=5, wrap=True),
        buttons=(Button("Go without", Done()),) if may_decline else (),
        unused="A soldier is free for you to bring into play.",
    )


def reinforce_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    hex = place_of(battle, draft)
    if hex is None:
        return Preview()
    if gliders := aircraft.gliders_due(battle, prompt.seat):
        facing = facing_for(battle, gliders[0], hex, draft)
        return _placing(battle, prompt, Land(gliders[0].id, hex, facing), gliders[0], hex, facing)
    soldier = chosen(respawning.free_soldiers(battle, prompt.seat), draft)
    return _placing(battle, prompt, Spawn(soldier.id, hex), soldier, hex) if soldier else Preview()
