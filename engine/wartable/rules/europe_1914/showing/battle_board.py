"""The latest battle: who rolled what, and who fell."""

from collections import Counter

from msgspec import structs

from wartable.core.dice import Group, Throw
from wartable.core.panels import Grid, Rank, Ranks, Text, Widget, column
from wartable.core.wording import capitalised, counted, listed
from wartable.rules.europe_1914.firing import hits_in
from wartable.rules.europe_1914.position import Report, Stage
from wartable.rules.europe_1914.showing.pieces import colour, picture
from wartable.rules.europe_1914.units import Unit
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import unit_name
from wartable.rules.europe_1914.world import POWERS

_STEPS = {"bombard": "bombard on", "coastal": "coastal fire on", "dogfight": "in the air on"}


def _rank(war: War, power: int, unit: Unit, number: int, note: str) -> Rank:
    """A damaged battleship has a sound one's silhouette, so the note tells them apart."""
    name = f"{capitalised(unit_name(unit, number))}, {POWERS[power]}"
    note = f"damaged; {note}" if unit == "damaged_battleship" else note
    return Rank(picture(war, unit), colour(war, power), number, name, note)


def _side(war: War, report: Report, attacking: bool) -> Ranks:
    # The rounds of an air battle share one row.
    rows: dict[tuple[str, int, Unit, int], tuple[int, tuple[int, ...]]] = {}
    for volley in report.volleys:
        if volley.attacking == attacking:
            key = volley.step, volley.power, volley.unit, volley.needs
            number, faces = rows.get(key, (len(volley.faces), ()))
            rows[key] = number, faces + volley.faces
    ranks: list[Rank] = []
    latest, hits = {}, 0
    for (step, power, unit, needs), (number, faces) in rows.items():
        throw = Throw(power, (Group(len(faces), needs, or_less=True),), faces)
        note = f"{_STEPS.get(step, 'hit on')} {needs}{' or less' * (needs > 1)}"
        latest[power, unit] = len(ranks)
        ranks.append(structs.replace(_rank(war, power, unit, number, note), throw=throw))
        hits += hits_in(faces, needs)
    unfired: Counter[tuple[int, Unit]] = Counter()
    for power, unit, lost in report.lost:
        if (power == report.attacker) != attacking:
            continue
        if (row := latest.get((power, unit))) is None:
            unfired[power, unit] += lost
        else:
            ranks[row] = structs.replace(ranks[row], lost=ranks[row].lost + lost)
    for (power, unit), lost in unfired.items():
        latest[power, unit] = len(ranks)
        ranks.append(_rank(war, power, unit, lost, "lost without firing"))
    for power, unit, hurt in report.damaged:
        if (power == report.attacker) != attacking:
            continue
        if (row := latest.get((power, unit), -1)) < 0:
            ranks.append(_rank(war, power, "damaged_battleship", hurt, "hit in this round"))
        else:  # A row of its own would look like one more ship.
            ranks[row] = structs.replace(ranks[row], note=f"{hurt} damaged; {ranks[row].note}")
    cancelled = f", {report.cancelled} cancelled by tanks" * bool(
        report.cancelled and not attacking
    )
    power = report.attacker if attacking else report.defender
    engaged = [POWERS[each] for each in sorted({power, *(each for each, _ in latest)})]
    verb = ("attack" if attacking else "defend") + "s" * (len(engaged) == 1)
    # The total heads the rows, since in a low window the last of them must be scrolled to.
    title = f"{listed(engaged)} {verb}" + f": {counted(hits, 'hit')}{cancelled}" * bool(rows)
    return Ranks(title, colour(war, power), tuple(ranks), "" if rows else "No dice thrown")


def is_tracked(war: War) -> bool:
    """Whether the tracker shows the board, as it does once this turn's battles have begun."""
    return war.position.stage is Stage.FIGHT and bool(war.position.turn.fought)


def board(war: War) -> Widget | None:
    report = war.position.report
    if report is None:
        return None
    return column(
        Text(
            f"The battle {'in' if war.is_sea(report.space) else 'for'} {war.name(report.space)}",
            "heading",
        ),
        Grid((_side(war, report, True), _side(war, report, False)), least=240, gap=16),
        gap=6,
    )
