"""Why the bot of Europe 1914 gives an order other than a move."""

from wartable.bots.europe_1914 import move_reasons, politics
from wartable.bots.europe_1914.force import fleet_strength
from wartable.bots.europe_1914.staff import Staff
from wartable.core.orders import Order, Prompt
from wartable.core.wording import counted
from wartable.rules.europe_1914 import battles, losses, odds, orders, sea_odds
from wartable.rules.europe_1914.units import SHIPS, TROOPS, only
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import army_words, named, signed

_PLAIN: dict[type[Order], str] = {
    orders.Raise: "colonial units are free, so raise all that are of use, nearest to the fighting",
    orders.Unrestricted: "the extra convoys sunk this turn are worth more than America's anger",
    orders.Telegram: (
        "over all the rolls, Mexico's army is worth more than the risk of being found out"
    ),
    orders.Accept: "Moscow is not about to fall, and an armistice frees the armies in the east",
    orders.TakeSeat: (
        "any player of the side may run Italy, and it makes no difference to the rules"
    ),
}
_ENDINGS: dict[type[Prompt], str] = {
    orders.Buying: "nothing that can be bought now would be of use, and savings carry over",
    orders.Moving: "the units that have not moved are worth most where they stand",
    orders.Fighting: (
        "the battles that are left are optional, and none should gain more than it costs"
    ),
    orders.Placing: "there is nothing more worth placing or raising",
    orders.Raiding: "the escorts should sink more in submarines than the raid would in convoys",
    orders.Armistice: "Moscow is about to fall, and would count as one of the two capitals",
}
"""For ending a phase, or declining an offer."""


def reason(war: War, prompt: Prompt, order: Order) -> str | None:
    match order, prompt:
        case orders.Move(), _:
            return move_reasons.reason(Staff(war), order)
        case orders.Buy(), _:
            return _purchase(war, order)
        case orders.Attack() | orders.Decline(), orders.PressingOn():
            ours = fleet_strength(war, war.army(prompt.space, prompt.seat))
            theirs = fleet_strength(war, war.foe_army(prompt.space, prompt.seat))
            verdict = "fight on" if isinstance(order, orders.Attack) else "break off"
            return (
                f"by guns and hulls your fleet rates {ours:.1f} to the enemy's {theirs:.1f}, so"
                f" {verdict}"
            )
        case orders.Attack(), _:
            return _battle(war, order.space)
        case orders.Raid(), _:
            chances = sea_odds.raid(war, order.space, prompt.seat)
            return f"a raid should sink {chances.ipc[1]:.1f} IPC for {chances.ipc[0]:.1f} lost"
        case orders.Lose(), orders.Losses():
            if order == losses.cheapest(war, prompt):
                return f"these are the cheapest units that can take {counted(prompt.hits, 'hit')}"
            return "fighters left alone would die anyway, so they go before the last soldier"
        case orders.Submerge(submarines=0), _:
            return "your side's ships there are strong enough to fight, so the submarines stay up"
        case orders.Submerge(), _:
            return "the attacking fleet is too strong, and submerged submarines are safe from it"
        case orders.Influence(), _:
            step = war.tables.italy.influence * (1 if order.track == war.side else -1)
            lead = politics.forecast(war, order.track, step, war.position.turn.gifts)
            return (
                f"your side's lead on Italy's next turn would be {signed(lead)}, and it joins"
                f" whoever leads by {war.tables.italy.joins_at}"
            )
        case orders.Launch(), _:
            return (
                f"{war.name(order.zone)} is the best yard for safety and for the way to your"
                " friends' ports"
            )
        case orders.Protect(), _:
            return f"{named(order.power)} has the nearest land, and so can best help it"
        case orders.MoveCapital(), _:
            return (
                f"{war.name(order.land)} is the refuge that is best defended against the armies"
                " near it"
            )
        case orders.EndPhase() | orders.Decline(), _:
            return _ENDINGS.get(type(prompt))
    return _PLAIN.get(type(order))


def _battle(war: War, space: int) -> str:
    chances = sea_odds.battle(war, space) if war.is_sea(space) else odds.on_land(war, space)
    verdict = "must be fought" if battles.is_compulsory(war, space) else "is worth fighting"
    return f"the battle in {war.name(space)} {verdict}: {move_reasons.odds_words(chances)}"


def _purchase(war: War, order: orders.Buy) -> str:
    bought, parts = dict(order.units), []
    if troops := only(bought, TROOPS):
        staff = Staff(war)
        if staff.threat(staff.capital) > staff.defence(staff.capital):
            parts.append(
                f"{army_words(troops)}, the cheapest defence for threatened"
                f" {war.name(staff.capital)}"
            )
        else:
            parts.append(
                f"{army_words(troops)}, to keep a mix of guns to hit with and infantry to"
                " take losses"
            )
    if ships := only(bought, SHIPS):
        parts.append(f"{army_words(ships)} against the enemy's ships in home waters")
    if order.gifts:
        lead = signed(politics.forecast(war, gifts=order.gifts))
        parts.append(
            f"{counted(order.gifts, 'gift')} to bring your side's lead with Italy to {lead}"
        )
    for friend, convoys in order.convoys:
        parts.append(
            f"{counted(convoys, 'convoy')} for {named(friend)}, which can use the money better"
        )
    if order.transport:
        parts.append("more transport, as troops are queueing for ships")
    if order.rail:
        parts.append("more rail, as the capital is far from the front")
    return f"buy {'; '.join(parts)}"
