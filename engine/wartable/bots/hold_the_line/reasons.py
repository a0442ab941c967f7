"""Why Hold the Line's bot gives an order."""

import math

from wartable.bots.hints import about
from wartable.bots.hold_the_line import fighting, goals
from wartable.bots.hold_the_line.neighbours import sector_for
from wartable.core.odds import percent
from wartable.core.orders import Order, Prompt
from wartable.rules.hold_the_line import air, artillery, odds, orders, shots
from wartable.rules.hold_the_line.artillery import Barrage
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import COMMAND, OBSERVER, Platoon, Where
from wartable.rules.minis.tracks import middle
from wartable.rules.minis.words import inches

_PLAIN: dict[type[Order], str] = {
    orders.TakeForce: "this is the company named for the seat, and it fits the points",
    orders.TakeEdge: "this is the edge from which your side usually attacks",
    orders.Dispose: "infantry holds the objectives, the best tank killer lies in ambush if one may,"
    " and the rest can come up later",
    orders.PlaceRest: "this puts a platoon on each objective, the others on the flanks, and"
    " artillery behind",
    orders.Allocate: "this spreads the hits as the rules ask, where they should do least harm",
}
_ANSWERS: dict[tuple[type[Prompt], type[Order]], str] = {
    (orders.Manoeuvre, orders.Done): "the platoons that have not moved do best where they are",
    (
        orders.Fire,
        orders.Done,
    ): "no shot that is left is worth taking, or worth coming out of hiding for",
    (orders.Charge, orders.Done): "no assault in reach should kill more than it would cost",
    (orders.ChooseStrike, orders.Done): "the aircraft have no target that they may strike",
    (orders.Deploy, orders.Done): "every platoon that deploys is on the table",
    (
        orders.AirSupport,
        orders.Agree,
    ): "the enemy is on the table, and unused air dice gain nothing",
    (
        orders.Interception,
        orders.Agree,
    ): "one die from the pool is a small price for a chance to stop the strike",
    (
        orders.Stand,
        orders.Agree,
    ): "it can hurt the attackers, and breaking off loses any team that cannot get clear",
    (orders.Stand, orders.Decline): "it has nothing that can hurt the attackers' armour",
    (orders.Consolidate, orders.Decline): "it is at its objective already, or can get no nearer",
    (
        orders.SpringAmbush,
        orders.Decline,
    ): "the ambush has no good place within easy range of the enemy yet, so stay hidden",
}


def reason(battle: Battle, prompt: Prompt, order: Order) -> str | None:
    match order:
        case orders.Move():
            return _move(battle, battle.platoons[order.platoon], order)
        case orders.Shoot():
            return _shot(battle, order)
        case orders.Bombard():
            falling = artillery.barrage(battle, battle.platoons[order.platoon], order.team)
            return _barrage(battle, falling, order.team) if isinstance(falling, Barrage) else None
        case orders.Strike():
            return _barrage(
                battle, air.barrage(battle, order.team, air.usual_flight(battle)), order.team
            )
        case orders.Assault():
            platoon = battle.platoons[order.platoon]
            gets_in, kills, lost = fighting.prospects(battle, platoon, order)
            return (
                f"{platoon.name} has about a {percent(gets_in)} chance to get in, should then hit"
                f" {about(kills, 'team')}, and should lose {lost:.1f} to defensive fire"
            )
        case orders.DigIn():
            name = battle.platoons[order.platoon].name
            return (
                f"{name} is staying put with nothing to fire at, and foxholes are bulletproof cover"
            )
        case orders.Dismount():
            name = battle.platoons[order.platoon].name
            return f"{name} has ridden as far as is of use, and cannot fight until it dismounts"
        case orders.SendToRear():
            return "empty transports are only a target, and sent to the rear they are no loss"
        case orders.BringOn():
            return (
                f"{battle.platoons[order.platoon].name} is the strongest platoon still in reserve"
            )
        case orders.Place():
            platoon = battle.platoons[order.platoon]
            return (
                f"{_objective(battle, platoon)} needs it most, so {platoon.name} springs its"
                " ambush there"
            )
        case orders.TakeRole(attack=True):
            return (
                "your side has no more infantry than the enemy, and infantry is what defends best"
            )
        case orders.TakeRole():
            return "your side has more infantry, which is at its best dug in"
        case orders.PlaceObjective() if battle.side_of(prompt.seat) == battle.defenders:
            return "far back, and in cover if there is any, it is hardest to reach"
        case orders.PlaceObjective():
            return (
                "well forward and far from the other, it is quick to reach and splits the defence"
            )
    return _ANSWERS.get((type(prompt), type(order))) or _PLAIN.get(type(order))


def _objective(battle: Battle, platoon: Platoon) -> str:
    number = sector_for(battle, platoon)
    letter = "AB"[
        battle.position.sectors[number].objectives.index(goals.objective_for(battle, platoon))
    ]
    is_own = number == battle.company(platoon).sector
    return f"objective {letter}" if is_own else f"a neighbour's objective {letter}"


def _move(battle: Battle, platoon: Platoon, order: orders.Move) -> str | None:
    if not order.tracks:
        return None
    if platoon.role is COMMAND and platoon.where is Where.TABLE:
        return "the commander keeps up with a strong platoon, which can then reroll its motivation"
    if platoon.role is OBSERVER and platoon.where is Where.TABLE:
        return "the observer sees no enemy from where he is, so he goes forward"
    end = middle(track.path[-1] for track in order.tracks)
    left = inches(math.dist(end, goals.objective_for(battle, platoon)))
    attacks = battle.side(platoon) != battle.defenders
    merit = "is the easier to take" if attacks else "most needs defenders"
    pace = ", going at the double with no enemy near" if order.double else ""
    return f"{_objective(battle, platoon)} {merit}, and {platoon.name} ends {left} from it{pace}"


def _effect(chances: odds.Odds) -> str:
    words = f"{about(chances.destroyed, 'team')} destroyed on average"
    words += f", {chances.bailed:.1f} bailed out" * (chances.bailed >= 0.05)
    return words + f", and {percent(chances.pinned)} to pin" * (chances.pinned > 0)


def _shot(battle: Battle, order: orders.Shoot) -> str | None:
    platoon, target = battle.platoons[order.platoon], battle.platoons[order.target]
    shot = shots.shot(battle, platoon, target, shots.Manner(order.arms, order.hurried))
    if not isinstance(shot, shots.Shot):
        return None
    then = ", at a rate that lets it assault" * order.hurried
    effect = _effect(odds.shot_odds(battle, shot))
    return f"{target.name} is the best target for {platoon.name}{then}: {effect}"


def _barrage(battle: Battle, falling: Barrage, team: int) -> str:
    target = battle.platoon_of(team)
    ranging, chances = odds.barrage_odds(battle, falling, battle.side(target))
    return (
        f"the template does most on {target.name}: {percent(ranging)} to range in,"
        f" {_effect(chances)}"
    )
