"""Why Rising Tide's bot gives an order."""

import math

from wartable.bots.hints import about
from wartable.bots.rising_tide import attacking, defending, footing
from wartable.core.odds import percent
from wartable.core.orders import Order, Prompt
from wartable.core.tabletop import Point
from wartable.core.wording import counted
from wartable.rules.minis.tracks import middle
from wartable.rules.minis.words import inches
from wartable.rules.rising_tide import odds, orders, shots, spacing, tasks, victory, vips
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import ATTACKER, CRAFT, Unit

_PLAIN: dict[type[Order], str] = {
    orders.Organise: "this is the usual force, and it takes all the troops that are allowed",
    orders.PlaceRest: "the program can find room for the units that are left",
    orders.Lose: "the worst armed are missed least, and of those the farthest from the pad",
}
_DONE: dict[type[Prompt], str] = {
    orders.Helm: "left to itself, each boat makes for the nearest shore of the land with the pad",
    orders.Deploy: "every unit is on the table",
    orders.FreeMove: "no unit that is left can bring the VIPs any nearer to the pad",
}


def reason(battle: Battle, prompt: Prompt, order: Order) -> str | None:
    match order:
        case orders.Shoot():
            return _shot(battle, battle.units[order.unit], order.target, order.aim, order.point)
        case orders.React() if isinstance(prompt, orders.Reaction):
            return _shot(battle, battle.units[prompt.unit], order.target, False, order.point)
        case orders.Move(pace=orders.Pace.ASSAULT):
            return _assault(battle, order)
        case orders.Move() | orders.Drive():
            return _move(battle, order)
        case orders.Guard():
            name = battle.units[order.unit].name
            return f"{name} has no target, and on guard can fire at the first to come into view"
        case orders.Hold():
            return _hold(battle, battle.units[order.unit])
        case orders.TakeOff() | orders.Wait():
            return _departure(battle, isinstance(order, orders.TakeOff))
        case orders.Place() if prompt.seat == ATTACKER:
            return (
                f"this stretch of shore keeps {battle.units[order.unit].name} legally clear of"
                " the rest"
            )
        case orders.Place():
            return f"from here {battle.units[order.unit].name} helps to cover the way up to the pad"
        case orders.Done():
            return _DONE.get(type(prompt))
    return _PLAIN.get(type(order))


def _shot(battle: Battle, unit: Unit, at: int, aimed: bool, point: Point | None) -> str | None:
    target = battle.units[at]
    if not isinstance(shot := shots.shot(battle, unit, target, aimed, point), shots.Shot):
        return None
    chances = odds.shot_odds(battle, shot)
    if target is battle.vips:
        return (
            f"only the VIPs count, and {unit.name} can expect to kill"
            f" {about(chances.killed, 'VIP')}"
        )
    if target.role is CRAFT:
        aboard = len(battle.passengers(target))
        return (
            f"{target.name} has {aboard} aboard, and this has a {percent(chances.kill)} chance"
            " to sink it"
        )
    effect = (
        f"{percent(chances.harm)} to suppress or kill, and {about(chances.killed, 'kill')} on"
        " average"
    )
    if vips.is_escort(battle, target):
        return f"suppressing {target.name} holds up the VIPs whom it escorts: {effect}"
    return f"{target.name} is the best target for {unit.name}: {effect}"


def _assault(battle: Battle, order: orders.Move) -> str:
    unit = battle.units[order.unit]
    own, theirs = odds.assault_losses(battle, order)
    trade = f"it can expect to kill {theirs:.1f} and lose {own:.1f}"
    if spacing.is_locked(battle, unit):
        return f"{unit.name} is in close combat and can only fight on: {trade}"
    after = odds.after_move(battle, order)
    foes = spacing.foes(after, after.units[unit.id])
    if after.vips in foes:
        return f"{unit.name} can get at the VIPs: {trade}"
    if any(vips.is_escort(after, foe) for foe in foes):
        return f"an escort in close combat cannot move the VIPs, so {unit.name} charges: {trade}"
    return f"those whom {unit.name} charges stand between it and the aircraft: {trade}"


def _move(battle: Battle, order: orders.Move | orders.Drive) -> str | None:
    unit, pad = battle.units[order.unit], battle.island.pad_centre
    if isinstance(order, orders.Move) and order.vips:
        left = inches(math.dist(middle(track.path[-1] for track in order.vips), pad))
        party = counted(len(order.vips), "VIP")
        return (
            f"VIPs move only with an escort, and {unit.name} brings {party} to {left} from the pad"
        )
    tracks = order.own_tracks
    end = middle(track.path[-1] for track in tracks) if tracks else battle.centre(unit)
    to_pad = inches(math.dist(end, pad))
    if unit.side == ATTACKER:
        if not victory.gunners_left(battle):
            return f"the door gunners are dead, so {unit.name} goes to seize the aircraft"
        if attacking.is_hunting(battle, unit):
            gap = inches(math.dist(end, battle.centre(battle.vips)))
            return f"{unit.name} moves to head off the VIPs, and ends {gap} from them"
        return f"{unit.name} has no shot worth stopping for, and gets to {to_pad} from the pad"
    if defending.charges(battle, unit):
        return (
            f"{unit.name} goes on ahead, and leaves the VIPs to an escort that may take them"
            " farther"
        )
    if defending.vips_need(battle, unit):
        return f"the VIPs are short of an escort, and {unit.name} is the nearest that could be one"
    if not footing.is_safe(battle, unit):
        return (
            f"the tide will flood the ground under {unit.name}, so it climbs to {to_pad} from"
            " the pad"
        )
    return None


def _hold(battle: Battle, unit: Unit) -> str:
    if spacing.is_locked(battle, unit):
        return f"{unit.name} is held in close combat, and can do nothing else"
    if tasks.is_at_sea(battle, unit):
        return f"{unit.name} is still at sea, and has no shot"
    return f"{unit.name} has no shot to take and nowhere better to go"


def _departure(battle: Battle, leaves: bool) -> str:
    aboard, needed = len(victory.aboard(battle)), battle.tables.escape.to_win
    party = counted(aboard, "VIP")
    if not leaves:
        return f"with {party} aboard, leaving would only draw: a win takes {needed}"
    if aboard >= needed:
        return f"with {party} aboard, taking off wins the game"
    if len(battle.vips.figures) < needed:
        return f"too few VIPs are alive for a win, so take the draw with {party}"
    return f"the aircraft is about to be captured, so take the draw with {party}"
