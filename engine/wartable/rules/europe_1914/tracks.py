"""Shifts of Italy's two tracks and of the USA's, and the USA's entry into the war."""

from wartable.core.events import Event, Kind
from wartable.core.state import Steps
from wartable.rules.europe_1914.kit import Track
from wartable.rules.europe_1914.position import ALLIES, CENTRAL, ITALY, US_TRACK, USA, Shifted
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.world import POWERS


def scale(war: War, track: int) -> Track:
    return war.tables.usa.track if track == US_TRACK else war.tables.italy.leaning(track).track


def is_live(war: War, track: int) -> bool:
    return war.position.sides[USA if track == US_TRACK else ITALY] is None


def after(war: War, track: int, by: int) -> int:
    """Where a shift would leave a track."""
    ends = scale(war, track)
    return max(ends.least, min(ends.most, war.position.tracks[track] + by))


def lead(war: War, side: int) -> int:
    """A side's lead in Italy's favour."""
    return war.position.tracks[side] - war.position.tracks[1 - side]


def _shift(war: War, track: int, by: int, cause: str, clause: str, who: str) -> Event:
    position = war.position
    was, now = position.tracks[track], after(war, track, by)
    position.tracks[track] = now
    position.shifts.append(Shifted(position.round, track, by, now, cause, who))
    seat = USA if track == US_TRACK else ITALY
    return war.event(
        Kind.TRACK, "shift", clause, seat, track=track, by=by, was=was, now=now, why=cause, of=who
    )


def shift_italy(
    war: War, side: int, by: int, cause: str, clause: str, who: str = ""
) -> Steps[None]:
    if by and is_live(war, side):
        yield _shift(war, side, by, cause, clause, who)


def shift_usa(war: War, by: int, cause: str, who: str = "") -> Steps[None]:
    if by and is_live(war, US_TRACK):
        yield _shift(war, US_TRACK, by, cause, "GW-40", who)
        if war.position.tracks[US_TRACK] >= war.tables.usa.track.most:
            yield from usa_enters(war, "usa_enters", "GW-38")


def enrol(war: War, power: int, side: int) -> None:
    """A neutral power goes to war. The land that it brings is no gain of its side's."""
    war.position.baseline[side] += sum(war.places[land].value for land in war.controlled(power))
    war.position.sides[power] = side


def usa_enters(war: War, cause: str, clause: str) -> Steps[None]:
    if not is_live(war, US_TRACK):
        return
    enrol(war, USA, ALLIES)
    books = war.position.books[USA]
    books.transport += war.tables.usa.war_transport
    yield war.event(Kind.STATUS, cause, clause, USA, books.capital)
    yield war.event(Kind.TRACK, "usa_mobilises", "GW-39", USA, transport=books.transport)


def ally_falls(war: War, power: int, cause: str) -> Steps[None]:
    """Its capital is captured, or it is in revolution. That counts once."""
    if power in war.position.fallen:
        return
    war.position.fallen.append(power)
    name = POWERS[power]
    yield from shift_italy(war, CENTRAL, war.tables.italy.ally_fallen, cause, "GW-36", name)
    yield from shift_usa(war, war.tables.usa.fallen.get(name, 0), cause, name)
