"""The rarer decisions: a minor's protector, Italy's player, a new capital, the armistice."""

from wartable.core.guide import Draft, Gesture, Guide, Preview, verdict_on
from wartable.core.panels import Button, Card, Grid, Link, Text, Widget, column, labelled
from wartable.core.wording import capitalised
from wartable.rules.europe_1914 import income, italy, orders
from wartable.rules.europe_1914.position import CENTRAL, ITALY, RUSSIA, US_TRACK
from wartable.rules.europe_1914.showing import minor_powers, pieces, prices
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import SIDE_NAMES, named
from wartable.rules.europe_1914.world import POWERS


def _powers(war: War, choices: dict[int, orders.Protect] | dict[int, orders.TakeSeat]) -> Widget:
    cards = [
        Card(Text(POWERS[power], "strong", colour=pieces.colour(war, power)), order, padding=10)
        for power, order in choices.items()
    ]
    return Grid(tuple(cards), least=150)


def protecting(war: War, prompt: orders.Protecting, draft: Draft) -> Guide:
    name, attacker = war.name(prompt.minor), capitalised(named(war.power))
    troops = Text(f"{name} brings {minor_powers.troops(war, prompt.minor)}.")
    return Guide(
        text=f"{attacker} attacks {name}. Choose the power that takes its land and troops.",
        panel=column(
            labelled(troops, Link("GW-21")),
            _powers(war, {power: orders.Protect(power) for power in prompt.among}),
        ),
    )


def seating(war: War, prompt: orders.Seating, draft: Draft) -> Guide:
    seats = [seat for seat in italy.seats_for_italy(war) if seat != ITALY]
    return Guide(
        text=f"Italy has joined {SIDE_NAMES[war.side_of(ITALY) or 0]}. Whose player takes it?",
        panel=_powers(war, {seat: orders.TakeSeat(seat) for seat in seats}),
        buttons=(
            Button("Its own player", orders.TakeSeat(ITALY), tip="Whoever was given Italy's seat"),
            Button("I will", orders.TakeSeat(prompt.seat), "Enter", primary=True),
        ),
    )


def exile(war: War, prompt: orders.Exile, draft: Draft) -> Guide:
    lands, percent = tuple(income.refuges(war)), war.tables.economy.exile_percent
    ipc = income.land_income(war, war.power) * percent // 100
    return Guide(
        text=f"Your capital is lost. Click a new one, to collect {percent}% of income: {ipc} IPC.",
        gestures=(Gesture.PICK_SPACE,),
        lit=lands,
        ways=tuple("arrival" for _ in lands),
        buttons=(Button("Collect nothing", orders.Decline()),),
    )


def exile_preview(war: War, prompt: orders.Exile, draft: Draft) -> Preview:
    if draft.place is None:
        return Preview()
    order = orders.MoveCapital(draft.place)
    outcome = verdict_on(war.check, prompt, order)
    tip = Text(f"Govern from {war.name(draft.place)}") if outcome is order else None
    return Preview(outcome=outcome, tip=tip)


def armistice(war: War, prompt: orders.Armistice, draft: Draft) -> Guide:
    shifts = {
        CENTRAL: war.tables.italy.ally_fallen,
        US_TRACK: war.tables.usa.fallen.get(POWERS[RUSSIA], 0),
    }
    counted = RUSSIA in war.position.fallen
    costs = [] if counted else [prices.of_shift(war, *shift) for shift in shifts.items()]
    terms = (
        "Russia leaves the war, and you keep your conquests. You can take no more of its land, "
        "so Moscow will not count as a captured capital."
    )
    return Guide(
        text="Russia is in revolution, and asks for an armistice.",
        panel=column(
            labelled(Text(terms), Link("GW-50")), *(Text(p, "warning") for p in costs if p), gap=4
        ),
        buttons=(
            Button("Fight on", orders.Decline()),
            Button("Grant it", orders.Accept(), "Enter", primary=True),
        ),
    )
