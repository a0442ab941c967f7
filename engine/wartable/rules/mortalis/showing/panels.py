"""The countdown panel, the pages for reference, and the result's table."""

from wartable.core.panels import (
    Card,
    Grid,
    Icon,
    Link,
    Page,
    Row,
    Table,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.core.wording import counted
from wartable.rules.mortalis import countdown, layout, victory
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.forces import usual_force
from wartable.rules.mortalis.kit import Faction
from wartable.rules.mortalis.position import ABOARD, GONE, JOINED, SEATS, Unit, Way, Where
from wartable.rules.mortalis.showing import cards, pieces

_BRIEF = {
    "not_holding": "not holding",
    "opponent_holds": "rival holds",
    "absent": "not in centre",
    "leader_slain": "leader slain",
    "unit_lost": "units lost",
    "invaded": "invaded",
}
WAYS = {Way.EDGE: "by its edge", Way.OUTFLANK: "outflanking", Way.DEEP_STRIKE: "by deep strike"}


def faction_of(battle: Battle, seat: int) -> Faction:
    roster = battle.armies[seat].roster
    return battle.catalogue.factions[(roster or usual_force(battle, seat).roster).faction]


def army_name(battle: Battle, seat: int) -> str:
    return f"{battle.name(seat)} · {faction_of(battle, seat).name}"


def _in_order(battle: Battle) -> list[int]:
    position = battle.position
    return (
        battle.clockwise(position.first) if position.turn else list(position.terrain_order or SEATS)
    )


def next_adjustment(battle: Battle) -> str:
    turns = countdown.turns_to_adjustment(battle)
    if not battle.position.turn:
        return f"First adjustment after {counted(turns, 'player turn')}"
    seat = battle.clockwise(battle.position.seat)[(turns - 1) % len(SEATS)]
    when = (
        "Adjusted after this turn" if turns == 1 else f"Adjusted after {battle.name(seat)}'s turn"
    )
    if turns <= len(SEATS) - _in_order(battle).index(battle.position.seat):
        return when
    if battle.position.turn >= victory.last_possible_turn(battle):
        return "The game ends before another adjustment"
    return when + ", if play goes on" * (battle.position.turn >= battle.tables.mission.sure_turns)


def tracker(battle: Battle) -> Widget:
    held, is_on = countdown.holder(battle), bool(battle.position.turn)
    is_over = battle.position.result is not None
    is_counting = is_on and not is_over
    losses = countdown.losses(battle) if is_counting else [{} for _ in SEATS]
    holding = (
        "Nobody holds the objective" if held is None else f"{battle.name(held)} holds the objective"
    )
    is_due = is_on and countdown.turns_to_adjustment(battle) == 1
    return column(
        labelled(Text("Countdown", "heading"), Text("loss if adjusted now" * is_counting, "small")),
        *(_army_row(battle, seat, losses[seat]) for seat in _in_order(battle)),
        None if is_over else Text(next_adjustment(battle), "warning" if is_due else "small"),
        Text(holding, "small", held) if is_on else None,
        gap=2,
    )


def _army_row(battle: Battle, seat: int, loss: dict[str, int]) -> Widget:
    army, position = battle.armies[seat], battle.position
    waiting = len(battle.units_of(seat, Where.RESERVE))
    facts = [_BRIEF[key] for key in loss]
    if position.turn and all(unit.where is GONE for unit in battle.by_seat[seat]):
        facts = ["wiped out"]
    if not army.points:
        facts = ["conceded" if army.conceded else "shut out"]
    lost = min(army.points, sum(loss.values()))
    row = Row(
        (
            Icon(faction_of(battle, seat).emblem, 22, seat),
            Text(battle.name(seat), "strong", seat),
            Text(", ".join(facts) or faction_of(battle, seat).name, "small", one_line=True),
            *([Row((Icon("reserve", 13), Text(str(waiting), "small")), gap=2)] * bool(waiting)),
            Text(str(army.points), "strong"),
            Text(f"−{lost}" if lost else "", "warning"),
            *[Row(())] * bool(lost),  # Its gap keeps the loss off the card's ring.
        ),
        grow=(2,),
        gap=6,
    )
    tip = f"{army_name(battle, seat)}."
    tip += f" {counted(waiting, 'unit')} in reserve." * bool(waiting)
    tip += f" It would lose: {countdown.in_words(loss)}." * bool(loss)
    is_active = bool(position.turn) and seat == position.seat and not position.result
    return Card(row, selected=is_active, faded=not army.points, padding=4, tip=tip)


def pages(battle: Battle) -> tuple[Page, ...]:
    return (
        Page("Countdown", _countdown(battle), "hourglass"),
        Page("Armies", _armies(battle), "reserve"),
    )


def _countdown(battle: Battle) -> Widget:
    rules = battle.tables.mission
    costs = [
        (cause.title, str(countdown.cost_of(battle, key) or "not in play"))
        for key, cause in countdown.CAUSES.items()
    ]
    return column(
        Text("The countdown", "heading"),
        Text(
            f"Each army begins with {rules.countdown} points, and the one with the most at the end "
            f"wins. They are adjusted after player turn {rules.first_adjustment}, and then after "
            f"every {counted(rules.adjustment_every, 'player turn')}. An army at zero is "
            "driven from the Killing Ground."
        ),
        Text(
            "The author's list of the events that cost points is lost. This list is ours, and its "
            "costs can be changed when a game is set up.",
            "warning",
        ),
        Table((("At each adjustment", "Points lost"), *costs)),
        Row(
            (Link("MO-12", "The objective"), Link("MO-14", "The events"), Link("MO-15", "At zero")),
            gap=16,
        ),
        Text("Left out", "heading"),
        Text("Psychic powers, challenges and warlord traits. The four armies are our own."),
    )


def _whereabouts(battle: Battle, unit: Unit) -> str:
    if unit.where is ABOARD:
        return f"in {battle.transport_of(unit).name}"
    if unit.where is JOINED:
        return f"with {battle.unit_of(unit.own[0]).name}"
    if unit.where in (Where.RESERVE, Where.ARRIVING):
        return f"in reserve, {WAYS[unit.way]}"
    if unit.where in (GONE, Where.WAITING):
        return "destroyed" if unit.where is GONE else "not yet deployed"
    square = layout.square_at(battle.unit_bases(unit.id)[0].at)
    alive = sum(model in unit.own for model in unit.models)
    size = f"{alive} of {len(unit.own)}, " * (len(unit.own) > 1)
    return f"{size}in {layout.square_name(square or 0)}"


def _armies(battle: Battle) -> Widget:
    def line(unit: Unit) -> Widget:
        words = column(
            Text(unit.name, one_line=True), Text(_whereabouts(battle, unit), "small"), gap=0
        )
        row = Row((pieces.icon(battle, unit, 28), words), grow=(1,))
        return Card(row, faded=unit.where is GONE, padding=3, tip=cards.unit_card(battle, unit))

    lists = (
        column(
            Text(army_name(battle, seat), "strong", seat),
            *(line(unit) for unit in battle.by_seat[seat]),
            gap=3,
        )
        for seat in SEATS
    )
    return Grid(tuple(lists), least=220, gap=14)


def summary(battle: Battle) -> Widget:
    rows: list[tuple[str, ...]] = [("Army", "Countdown points", "Units left", "Units lost")]
    for army in sorted(battle.armies, key=lambda each: -each.points):
        units = battle.by_seat[army.seat]
        lost = sum(unit.where is GONE for unit in units)
        rows.append(
            (army_name(battle, army.seat), str(army.points), str(len(units) - lost), str(lost))
        )
    return Table(tuple(rows))
