"""The political price of an act, in words, for a player who has yet to commit to it."""

from wartable.rules.europe_1914 import italy, minors, tracks
from wartable.rules.europe_1914.position import ALLIES, CENTRAL, ITALY, US_TRACK
from wartable.rules.europe_1914.showing import minor_powers
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import SIDE_NAMES, named, signed
from wartable.rules.europe_1914.world import POWERS

TRACK_NAMES = (
    "Italy's track for the Central Powers",
    "Italy's track for the Allies",
    "The US track",
)


def minus(number: int) -> str:
    return str(number).replace("-", "−")


def of_shift(war: War, track: int, by: int) -> str:
    """What a shift would do now; nothing, once that power is at war."""
    if not by or not tracks.is_live(war, track):
        return ""
    was, now = war.position.tracks[track], tracks.after(war, track, by)
    price = f"{TRACK_NAMES[track]} moves {signed(by)}, from {minus(was)} to {minus(now)}"
    at_war = track == US_TRACK and now >= tracks.scale(war, track).most
    if at_war:
        return f"{price}{', which is its end' * (now != was + by)}: the USA enters the war."
    if now == was:
        return f"{TRACK_NAMES[track]} stays at {minus(now)}, which is its end."
    return f"{price}." if now == was + by else f"{price}, which is its end."


def of_entry(war: War, land: int) -> list[str]:
    """What entering a territory would set off, for the power whose turn it is."""
    side, owner, name = war.side, war.position.owners[land], war.name(land)
    rules, usa = war.tables.italy, war.tables.usa
    if side is None or war.is_sea(land):
        return []
    prices = []
    if minors.is_asleep(war, land):
        home = war.kit.home_of[land]
        among = minors.protectors(war, home)
        whom = named(among[0]) if len(among) == 1 else SIDE_NAMES[1 - side]
        prices.append(f"{war.name(home)} mobilises for {whom}: {minor_powers.troops(war, home)}.")
        if war.name(home) == rules.ward:
            prices.append(of_shift(war, side, rules.ward_attacked))
        if minors.is_violation(war, home):
            prices.append(of_shift(war, US_TRACK, usa.violation[side]))
    elif owner == ITALY and italy.is_neutral(war):
        prices.append(f"Italy joins {SIDE_NAMES[1 - side]} at once.")
    elif war.is_neutral_usa(owner) and not war.host(land, side):
        prices.append(of_shift(war, US_TRACK, usa.attacked[side]))
        if side == ALLIES:
            prices.append("An Ally can neither take nor contest the neutral USA.")
    if name == rules.buffer and italy.is_neutral(war) and not war.is_friendly(land, side):
        prices.append(f"Holding it moves your track in Italy {signed(rules.buffer_held)} a turn.")
    return [price for price in prices if price] + of_conquest(war, land)


def of_conquest(war: War, land: int) -> list[str]:
    """What would follow if the power whose turn it is took a territory."""
    side, place, position = war.side, war.places[land], war.position
    if side is None or war.is_sea(land) or war.is_friendly(land, side):
        return []
    prices, first = [], place.owner if place.capital else None
    allied = first is not None and position.sides[first] == ALLIES
    if first is not None and allied and side == CENTRAL and first not in position.fallen:
        prices.append(of_shift(war, CENTRAL, war.tables.italy.ally_fallen))
        prices.append(of_shift(war, US_TRACK, war.tables.usa.fallen.get(POWERS[first], 0)))
    for home, (power, joins) in war.kit.joining.items():
        others = [name for name in joins.at_once if name != place.name]
        follows = place.name in joins.at_once and war.holds_all(others, side)
        if follows and position.sides[power] == side and minors.is_asleep(war, home):
            prices.append(f"{war.name(home)} joins {named(power)}.")
            prices.append(of_shift(war, US_TRACK, minors.joining_shift(war, side)))
    told = " ".join(price for price in prices if price)
    return [f"If you take {place.name}: {told}"] if told else []
