"""Neutral Italy: its turn, the powers' influence on it, and its entry."""

from wartable.core.errors import Refusal
from wartable.core.events import TAKEN_BY, Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.wording import capitalised, listed
from wartable.rules.europe_1914 import minors, tracks
from wartable.rules.europe_1914.orders import Influence, Seating, TakeSeat
from wartable.rules.europe_1914.position import ALLIES, AUSTRIA, CENTRAL, ITALY, RUSSIA, SIDES
from wartable.rules.europe_1914.units import Host, shares
from wartable.rules.europe_1914.war import Bar, War, enforce
from wartable.rules.europe_1914.words import SIDE_NAMES, named
from wartable.rules.europe_1914.world import POWERS

Pull = tuple[int, int, str, str, str]
"""A shift that is due: the side, the amount, its cause, its clause, and of whom it speaks."""


def is_neutral(war: War) -> bool:
    return war.position.sides[ITALY] is None


def influence_bar(war: War) -> Bar | None:
    if not is_neutral(war):
        return "Italy has already chosen its side.", "GW-33"
    if war.side is None:
        return (
            f"{capitalised(named(war.power))} is not at war, and cannot influence Italy.",
            "GW-33",
        )
    if war.power == RUSSIA and war.has_lost_capital(RUSSIA):
        return "Russia has lost its capital, and cannot influence Italy.", "GW-33"
    if war.position.turn.influenced:
        return "Italy can be influenced only once in a turn.", "GW-33"
    return None


def check_influence(war: War, prompt: Prompt, order: Influence) -> None:
    enforce(influence_bar(war))
    if order.track not in SIDES:
        raise Refusal("Italy's tracks are 0 (Central Powers) and 1 (Allies).", "GW-33")


def influence(war: War, prompt: Prompt, order: Influence) -> Steps[None]:
    side, step, name = war.side, war.tables.italy.influence, POWERS[war.power]
    assert side is not None
    war.position.turn.influenced = True
    by = step if order.track == side else -step
    yield from tracks.shift_italy(war, order.track, by, "influence", "GW-33", name)
    yield from tracks.shift_usa(war, war.tables.usa.influence[side], "influence", name)


def borderlands(war: War) -> list[int]:
    own = [p for p in war.places if p.owner == ITALY and p.status == "regional"]
    return sorted({n for place in own for n in place.lands if war.places[n].owner != ITALY})


def standing_pulls(war: War) -> list[Pull]:
    """What the holding of land does every turn."""
    rules = war.tables.italy
    found: list[Pull] = []
    claims = listed(rules.claims)
    if all(war.controller(war.numbers[name]) == AUSTRIA for name in rules.claims):
        found.append((CENTRAL, rules.claims_austrian, "claims_austrian", "GW-36", claims))
    if war.holds_all(rules.claims, ALLIES):
        found.append((ALLIES, rules.claims_allied, "claims_allied", "GW-36", claims))
    for side in SIDES:
        if war.holds_all([rules.buffer], side):
            found.append((side, rules.buffer_held, "buffer", "GW-36", rules.buffer))
    return found


def border_lead(war: War) -> tuple[int, int]:
    """The side that has more on Italy's borders, and by how many IPC."""
    lands = borderlands(war)
    ahead = minors.strength(war, lands, CENTRAL) - minors.strength(war, lands, ALLIES)
    return (CENTRAL, ahead) if ahead > 0 else (ALLIES, -ahead)


def border_pulls(war: War) -> list[Pull]:
    (side, ahead), rules = border_lead(war), war.tables.italy
    by = ahead // rules.border_ipc * rules.border
    return [(side, by, "borders", "GW-34", str(ahead))] if by else []


def pull(war: War, pulls: list[Pull]) -> Steps[None]:
    for each in pulls:
        yield from tracks.shift_italy(war, *each)


def harbour(war: War) -> int:
    """The zone in which gifts wait."""
    return war.places[war.world.capitals[ITALY]].bases[0]


def gifts_waiting(war: War, side: int) -> dict[int, int]:
    """Convoys, by donor."""
    host = war.host(harbour(war), side)
    return {power: host[power]["gift"] for power in sorted(host) if "gift" in host[power]}


def whole_gifts(war: War, side: int) -> int:
    """Those that Italy would take in now. A remainder of convoys waits."""
    return sum(gifts_waiting(war, side).values()) // war.tables.italy.gift_convoys


def _absorb(war: War, side: int, convoys: int) -> Steps[None]:
    taken: Host = {}
    left = convoys
    for donor, waiting in gifts_waiting(war, side).items():
        if share := min(left, waiting):
            taken[donor], left = {"gift": share}, left - share
    if taken:
        value = convoys * war.tables.economy.convoy_value
        war.receive(ITALY, value)
        yield war.destroy(harbour(war), taken, "gift_taken", "GW-35", ipc=value)


def neutral_turn(war: War) -> Steps[None]:
    """It ends with Italy still neutral, or at war and about to play."""
    rules = war.tables.italy
    yield from pull(war, border_pulls(war))
    for side in SIDES:
        gifts = whole_gifts(war, side)
        yield from _absorb(war, side, gifts * rules.gift_convoys)
        yield from tracks.shift_italy(war, side, gifts * rules.gift, "gift", "GW-35")
    for side in SIDES:
        if tracks.lead(war, side) >= rules.joins_at:
            yield from join(war, side, attacked=False)
            return
        yield from _redeploy(war, side)
    if rules.infantry:
        rome = war.world.capitals[ITALY]
        yield war.enlist(rome, ITALY, {"infantry": rules.infantry}, "italy_drafts", "GW-31")


def _redeploy(war: War, side: int) -> Steps[None]:
    leaning, lead = war.tables.italy.leaning(side), tracks.lead(war, side)
    path = war.numbers[leaning.leaves], war.numbers[leaning.goes_to]
    if lead >= leaning.redeploys_at and (army := war.army(path[0], ITALY)):
        stacks = shares({ITALY: army})
        war.transfer(ITALY, army, *path)
        yield war.about(Kind.MOVED, "redeployed", "GW-37", ITALY, path, stacks, side=side, n=lead)


def join(war: War, side: int, attacked: bool) -> Steps[None]:
    lead = tracks.lead(war, side)
    for donors in SIDES:
        yield from _absorb(war, donors, sum(gifts_waiting(war, donors).values()))
    tracks.enrol(war, ITALY, side)
    cause = "italy_attacked" if attacked else "italy_joins"
    yield war.event(
        Kind.STATUS, cause, "GW-32", ITALY, war.world.capitals[ITALY], side=side, n=lead
    )
    ward = war.numbers[war.tables.italy.ward]
    if minors.is_asleep(war, ward):
        yield from minors.mobilise(war, ward, ITALY, "minor_follows_italy")
    if side == CENTRAL and not attacked:
        yield from tracks.shift_usa(war, war.tables.usa.joined, "joined", POWERS[ITALY])


def seating(war: War) -> Seating | None:
    side = war.position.sides[ITALY]
    if side is None or war.position.italy_seated:
        return None
    return Seating(war.members(side)[0])


def seats_for_italy(war: War) -> list[int]:
    side = war.side_of(ITALY)
    return [seat for seat in range(len(POWERS)) if war.side_of(seat) == side]


def check_take_seat(war: War, prompt: Seating, order: TakeSeat) -> None:
    if order.by not in seats_for_italy(war):
        side = SIDE_NAMES[war.side_of(ITALY) or 0]
        raise Refusal(f"Italy's seat goes to a player of {side}.", "GW-07")


def take_seat(war: War, prompt: Seating, order: TakeSeat) -> Steps[None]:
    war.position.italy_seated = True
    cause = "seat_kept" if order.by == ITALY else "seat_taken"
    yield war.event(Kind.REMARK, cause, "GW-07", ITALY, **{TAKEN_BY: order.by})
