"""What would bring each minor power in, and how near that is."""

from wartable.core.panels import Card, Chip, Gauge, Grid, Link, Text, Widget, column, labelled
from wartable.core.wording import capitalised, listed
from wartable.rules.europe_1914 import italy, minors
from wartable.rules.europe_1914.showing.pieces import colour
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import army_words, named
from wartable.rules.europe_1914.world import POWERS


def troops(war: War, home: int) -> str:
    forces = war.kit.minor_at[home].troops
    parts = [
        army_words(army) + ("" if name == war.name(home) else f" in {name}")
        for name, army in forces.items()
    ]
    return "; ".join(parts) or "no troops"


def _can_join(war: War, home: int) -> bool:
    if home not in war.kit.joining:
        return False
    power, joins = war.kit.joining[home]
    past = (war.position.round, war.power) > (joins.round, power)
    return war.position.sides[power] is not None and not (past and minors.is_asked_once(war, home))


def entry(war: War, home: int) -> str:
    if war.name(home) == war.tables.italy.ward and italy.is_neutral(war):
        return "It comes in with Italy, or if attacked."
    if not _can_join(war, home):
        return "Only an attack brings it in."
    return terms(war, home)


def terms(war: War, home: int) -> str:
    power, joins = war.kit.joining[home]
    held = [listed(joins.holding)] if joins.holding else []
    held += [f"{joins.neighbours} of its neighbours"] * bool(joins.neighbours)
    held += [f"a lead of {joins.lead} IPC in units there"] * bool(joins.lead)
    when = f" in round {joins.round}" if joins.round else ""
    if held and joins.round and not minors.is_asked_once(war, home):
        when = f" from round {joins.round}"
    condition = f" if that side holds {listed(held)}" if held else ""
    sooner = f", or as soon as that side holds {listed(joins.at_once)}" if joins.at_once else ""
    return f"It joins {named(power)}{when}{condition}{sooner}."


def need_gauge(need: minors.Need, tint: str = "") -> Gauge:
    share = max(0.0, min(1.0, need.have / need.needed)) if need.needed else 1.0
    return Gauge(capitalised(need.what), share, f"{need.have:d} of {need.needed}", colour=tint)


def _card(war: War, home: int) -> Widget:
    patron, gauges = war.kit.patron_of(home), []
    if _can_join(war, home):
        power, joins = war.kit.joining[home]
        needs = minors.needs(war, home)
        if joins.round:
            needs.insert(0, minors.Need("round", min(war.position.round, joins.round), joins.round))
        if joins.at_once:
            held = sum(war.holds_all([name], war.position.sides[power]) for name in joins.at_once)
            needs.append(minors.Need(f"or {listed(joins.at_once)} held", held, len(joins.at_once)))
        gauges = [need_gauge(need, colour(war, power)) for need in needs]
    title = Text(war.name(home), "strong", one_line=True)
    emblem = (
        ()
        if patron is None
        else (Chip(POWERS[patron], None, colour=colour(war, patron), tip="Its emblem"),)
    )
    return Card(
        column(
            labelled(title, *emblem, Link(war.kit.minor_at[home].clause)),
            Text(entry(war, home)),
            *gauges,
            Text(f"Brings {troops(war, home)}.", "dim"),
            gap=6,
        )
    )


def page(war: War) -> Widget:
    homes = sorted(war.kit.minor_at, key=lambda home: (not _can_join(war, home), war.name(home)))
    waiting = [home for home in homes if minors.is_asleep(war, home)]
    at_war = [
        f"{war.name(home)} ({POWERS[owner]})"
        for home in homes
        if (owner := war.position.owners[home]) is not None
    ]
    port = war.kit.minors.early_port
    opens = f"opens once they hold {port.holding} after {port.power}'s moves of round {port.round}"
    due = not war.position.early_port and minors.is_asleep(war, war.numbers[port.minor])
    return column(
        labelled(
            Text("An attacked minor mobilises against the attacker, colonies and all.", "dim"),
            Link("GW-21"),
        ),
        Grid(tuple(_card(war, home) for home in waiting), least=300) if waiting else None,
        Text(f"A port for the Allies in {port.minor} {opens}.", "dim") if due else None,
        Text(f"In the war, with who holds them: {listed(at_war)}.", "dim") if at_war else None,
        gap=12,
    )
