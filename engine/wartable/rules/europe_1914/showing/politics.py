"""The political tracks, what shifts them, and the cause of every shift."""

from wartable.core.panels import (
    Card,
    Gauge,
    Grid,
    Link,
    Table,
    Text,
    Tick,
    Widget,
    column,
    labelled,
)
from wartable.core.wording import capitalised, counted, listed
from wartable.rules.europe_1914 import income, italy, minors, revolution, tracks
from wartable.rules.europe_1914.position import (
    ITALY,
    RUSSIA,
    SIDES,
    US_TRACK,
    USA,
)
from wartable.rules.europe_1914.showing import minor_powers
from wartable.rules.europe_1914.showing.pieces import colour, side_colour
from wartable.rules.europe_1914.showing.prices import minus
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import SIDE_NAMES, named, signed
from wartable.rules.europe_1914.world import POWERS

_CAUSES = {
    "influence": "{} influenced Italy",
    "borders": "A lead of {} IPC in units on Italy's borders",
    "gift": "Italy took in a gift of convoys",
    "claims_austrian": "Austria-Hungary holds {}",
    "claims_allied": "The Allies hold {}",
    "buffer": "That side holds {}",
    "ward": "That side attacked {}",
    "capital": "{} lost its capital",
    "revolution": "{} fell into revolution",
    "recovery": "A track below 0 recovers",
    "unrestricted": "Germany declared unrestricted submarine warfare",
    "violation": "The neutrality of {} was violated",
    "joined": "{} joined the Central Powers",
    "attacked": "{} attacked the USA",
    "intercepted": "The telegram was intercepted",
}


def cause_of(cause: str, who: str) -> str:
    subject = named(POWERS.index(who)) if who in POWERS else who
    return capitalised(_CAUSES[cause].format(subject))


def track_gauge(war: War, track: int, label: str) -> Gauge:
    ends, value = tracks.scale(war, track), war.position.tracks[track]

    def share(at: int) -> float:
        return max(0.0, min(1.0, (at - ends.least) / (ends.most - ends.least)))

    marks = {at: Tick(share(at), minus(at)) for at in (ends.least, 0, ends.most)}
    goal = ends.most
    if track != US_TRACK:
        goal = war.position.tracks[1 - track] + war.tables.italy.joins_at
    if ends.least <= goal <= ends.most:
        marks = {at: tick for at, tick in marks.items() if abs(at - goal) > 2}
        marks[goal] = Tick(share(goal), "war" if track == US_TRACK else "joins", strong=True)
    return Gauge(
        label,
        share(value),
        signed(value),
        marks=tuple(marks[at] for at in sorted(marks)),
        origin=share(0),
        colour=colour(war, USA) if track == US_TRACK else side_colour(war, track),
    )


def gauges(war: War) -> list[Widget]:
    """Those of the tracks that still matter."""
    labels = ("Italy: Central Powers", "Italy: Allies", "US entry")
    return [track_gauge(war, n, label) for n, label in enumerate(labels) if tracks.is_live(war, n)]


def _history(war: War, shown: tuple[int, ...]) -> list[Widget]:
    def line(track: int, by: int, to: int) -> str:
        whose = "" if track == US_TRACK else f"{('Central Powers', 'Allies')[track]} "
        return f"{whose}{signed(by)}, to {minus(to)}"

    return [
        labelled(
            Text(f"Round {shift.round}: {cause_of(shift.cause, shift.who)}", "small"),
            Text(line(shift.track, shift.by, shift.to), "small"),
        )
        for shift in reversed(war.position.shifts)
        if shift.track in shown
    ] or [Text("Nothing has shifted it yet.", "dim")]


def _section(title: str, clause: str, *body: Widget | None) -> Widget:
    return Card(column(labelled(Text(title, "heading"), Link(clause)), *body))


def _italy(war: War) -> Widget:
    rules, side = war.tables.italy, war.position.sides[ITALY]
    if side is not None:
        joined = Text(f"Italy has joined {SIDE_NAMES[side]}.")
        return _section("Italy", "GW-32", joined, *_history(war, SIDES))
    ahead = max(SIDES, key=lambda each: tracks.lead(war, each))
    lead, leaning = tracks.lead(war, ahead), rules.leaning(ahead)
    standing = (
        f"{capitalised(SIDE_NAMES[ahead])} lead by {lead}." if lead else "The tracks are level."
    )
    due = [
        f"{signed(by)} for {SIDE_NAMES[whose]} ({cause_of(cause, who)})"
        for whose, by, cause, _, who in italy.standing_pulls(war) + italy.border_pulls(war)
    ]
    for each in SIDES:
        if gifts := italy.whole_gifts(war, each):
            waiting = f"{counted(gifts, 'gift')} in {war.name(italy.harbour(war))}, unless sunk"
            due.append(f"{signed(gifts * rules.gift)} for {SIDE_NAMES[each]} ({waiting})")
    stronger, margin = italy.border_lead(war)
    return _section(
        "Italy",
        "GW-32",
        *(track_gauge(war, each, capitalised(SIDE_NAMES[each])) for each in SIDES),
        Text(
            f"{standing} Italy joins a side that leads by {rules.joins_at} in Italy's turn. "
            f"At {leaning.redeploys_at} its army leaves {leaning.leaves} for {leaning.goes_to}."
        ),
        Text(f"Due in its next turn: {listed(due) or 'nothing'}.", "dim"),
        Text(
            f"On its borders {SIDE_NAMES[stronger]} have {margin} IPC more in units; "
            f"each full {rules.border_ipc} gives {signed(rules.border)}.",
            "dim",
        ),
        _italian_shifts(war),
        *_history(war, SIDES),
    )


def _italian_shifts(war: War) -> Widget:
    rules = war.tables.italy
    claims = signed(rules.claims_austrian), signed(rules.claims_allied)

    def both(by: int) -> tuple[str, str]:
        return signed(by), signed(by)

    return Table(
        (
            ("What shifts a track", "Central Powers", "Allies"),
            ("Influence", *both(rules.influence)),
            ("A gift taken in", *both(rules.gift)),
            (f"Holding {listed(rules.claims)}", *claims),
            (f"Holding {rules.buffer}", *both(rules.buffer_held)),
            (f"Attacking {rules.ward}", *both(rules.ward_attacked)),
            ("The fall of an Ally", signed(rules.ally_fallen), ""),
        )
    )


def _usa(war: War) -> Widget:
    rules = war.tables.usa
    if not tracks.is_live(war, US_TRACK):
        return _section("The USA", "GW-39", Text("It is at war."), *_history(war, (US_TRACK,)))
    rows = (
        ("What shifts it", "Central Powers", "Allies"),
        ("Influencing Italy", *map(signed, rules.influence)),
        ("Violating a neutral", *map(signed, rules.violation)),
        ("Attacking the USA", *map(signed, rules.attacked)),
        ("Unrestricted warfare", signed(rules.unrestricted), ""),
        ("Gaining a new member", signed(rules.joined), ""),
        ("An intercepted telegram", signed(rules.intercepted), ""),
        *((f"The fall of {name}", signed(by), "") for name, by in rules.fallen.items()),
    )
    return _section(
        "The USA",
        "GW-40",
        track_gauge(war, US_TRACK, "Entry"),
        Text(
            f"It goes to war at {rules.track.most}, and now earns {income.income(war, USA)} IPC. "
            f"Below 0 the track moves {signed(rules.recovery)} a turn."
        ),
        Table(rows),
        *_history(war, (US_TRACK,)),
    )


def _russia(war: War) -> Widget | None:
    if war.options.revolution == "off":
        return None
    if war.position.revolution:
        return _section("The Russian Revolution", "GW-50", Text("Russia has left the war."))
    first = war.tables.revolution.from_round
    needs = [minors.Need("round", min(war.position.round, first), first), *revolution.needs(war)]
    return _section(
        "The Russian Revolution",
        "GW-50",
        Text("It comes at the end of a Russian turn in which all of this holds.", "dim"),
        *(minor_powers.need_gauge(need, colour(war, RUSSIA)) for need in needs),
    )


def page(war: War) -> Widget:
    return column(Grid((_italy(war), _usa(war)), least=340), _russia(war), gap=8)
