"""Placing new ships, and then raising units in the colonies."""

import msgspec

from wartable.core.guide import Always, Draft, Gesture, Guide, Preview, verdict_on
from wartable.core.panels import Button, Choice, Gauge, Grid, Row, Stepper, Text, Widget, column
from wartable.core.wording import capitalised, listed
from wartable.rules.europe_1914 import bases, colonies, placing
from wartable.rules.europe_1914.orders import EndPhase, Launch, Levy, Placing, Raise
from wartable.rules.europe_1914.showing import pieces
from wartable.rules.europe_1914.showing.battle_guides import FOR_GOOD
from wartable.rules.europe_1914.units import (
    BASICS,
    Army,
    Basic,
    Share,
    Unit,
    change,
    counts,
    together,
)
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import army_words, unit_name

_ALWAYS = Button("Always automatic", Always("placing", "automatic"), tip=FOR_GOOD)


def guide(war: War, prompt: Placing, draft: Draft) -> Guide:
    return _ships(war, draft) if placing.has_ships(war) else _colonies(war, draft)


def preview(war: War, prompt: Placing, draft: Draft) -> Preview:
    place = draft.place
    if place is None or not war.is_space(place):
        return Preview()
    if placing.has_ships(war):
        launch = _launch(war, _chosen_ships(war, draft), place)
        outcome = verdict_on(war.check, prompt, launch)
        return Preview(
            outcome=outcome, tip=Text(f"Launch in {war.name(place)}") if outcome is launch else None
        )
    choices = list(colonies.Levying(war).choices())
    unit = _unit(choices, draft)
    if levy := _sites(choices, unit).get(place):
        cost = colonies.measure(war, colonies.charge(war, unit))
        tip = Text(f"Raise 1 {unit_name(unit)} in {war.name(levy.land)}, for {cost} of the budget")
        return Preview(outcome=Raise((levy,)), tip=tip)
    coasts = [land for land in war.places[place].lands if war.controller(land) == war.power]
    attempt = Levy(unit, coasts[0], place) if war.is_sea(place) and coasts else Levy(unit, place)
    own = war.controller(place) == war.power and war.places[place].status == "colonial"
    return Preview(outcome=verdict_on(war.check, prompt, Raise((attempt,))), explain=own)


# Ships


def _waiting_ships(war: War) -> list[Share]:
    turn = war.position.turn
    convoy: Unit = "convoy"
    own = [(war.power, unit, number) for unit, number in counts(turn.bought)]
    return own + [(friend, convoy, number) for friend, number in sorted(turn.convoys.items())]


def _chosen_ships(war: War, draft: Draft) -> list[Share]:
    if draft.form:
        return msgspec.json.decode(draft.form[0], type=list[Share])
    return _waiting_ships(war)


def _launch(war: War, ships: list[Share], zone: int) -> Launch:
    own = tuple((unit, n) for power, unit, n in ships if n and power == war.power)
    return Launch(zone, own, tuple((power, n) for power, _, n in ships if n and power != war.power))


def _ships(war: War, draft: Draft) -> Guide:
    waiting, chosen = _waiting_ships(war), _chosen_ships(war, draft)

    def step(index: int, by: int) -> Draft | None:
        power, unit, number = chosen[index]
        if not 0 <= number + by <= waiting[index][2] or sum(s[2] for s in chosen) + by < 1:
            return None
        ships = [*chosen[:index], (power, unit, number + by), *chosen[index + 1 :]]
        return Draft(form=(msgspec.json.encode(ships).decode(),))

    steppers: list[Widget] = [
        Row(
            (
                pieces.counter(war, power, unit),
                Stepper(f"{chosen[index][2]}/{most}", step(index, -1), step(index, 1)),
            ),
            gap=4,
        )
        for index, (power, unit, most) in enumerate(waiting)
    ]
    yards, safest = bases.yards(war, war.power), placing.safest_yard(war)
    ships = army_words(together({unit: number} for _, unit, number in chosen if number))
    return Guide(
        text=f"Click a lit sea zone to place {ships}.",
        draft=draft,
        gestures=(Gesture.PICK_SPACE,),
        lit=tuple(yards),
        ways=tuple("arrival" for _ in yards),
        risky=tuple(zone for zone in yards if war.foes(zone, war.power)),
        panel=Row((Text("To launch", "strong"), *steppers), gap=12, wrap=True),
        buttons=(
            _ALWAYS,
            Button(f"All in {war.name(safest)}", placing.all_ships(war, safest), "Enter", True),
        ),
    )


# Colonies


def _unit(choices: list[Levy], draft: Draft) -> Basic:
    able = [levy.unit for levy in choices]
    return next((unit for unit in able if unit == draft.mode), able[0] if able else "infantry")


def _sites(choices: list[Levy], unit: Basic) -> dict[int, Levy]:
    """By the space in which the unit would appear. A territory's own chain pays if it can."""
    ranked = sorted(choices, key=lambda levy: levy.source is None)
    return {levy.space: levy for levy in ranked if levy.unit == unit}


def _described(war: War, order: Raise) -> str:
    armies: dict[int, Army] = {}
    for levy in order.levies:
        change(armies.setdefault(levy.space, {}), levy.unit, 1)
    return listed([f"{army_words(army)} in {war.name(space)}" for space, army in armies.items()])


def _priced(war: War, kind: Basic) -> str:
    price = f", {colonies.charge(war, kind)} IPC" * (war.options.colonial_output == "ipc")
    return capitalised(unit_name(kind)) + price


def _colonies(war: War, draft: Draft) -> Guide:
    levying = colonies.Levying(war)
    choices = list(levying.choices())
    unit, suggested = _unit(choices, draft), placing.suggested_levies(war)
    able, sites = {levy.unit for levy in choices}, _sites(choices, unit)
    kinds = [kind for kind in BASICS if kind in able]
    choice = Choice(
        tuple(_priced(war, kind) for kind in kinds),
        tuple(Draft(mode=kind) for kind in kinds),
        kinds.index(unit) if unit in kinds else None,
    )
    budgets = tuple(
        Gauge(
            war.name(colonies.chief(war, chain)) + "'s chain" * (len(chain.colonies) > 1),
            levying.left(chain) / chain.budget,
            f"{levying.left(chain)} of {colonies.measure(war, chain.budget)}",
        )
        for chain in levying.chains
        if colonies.can_pay(war, chain)
    )
    advice = Text(f"Suggested: {_described(war, suggested)}.", "small") if suggested else Text("")
    return Guide(
        text=f"Your colonies raise units free. Click a lit space for 1 {unit_name(unit)}.",
        draft=Draft(mode=unit),
        gestures=(Gesture.PICK_SPACE,),
        lit=tuple(sites),
        ways=tuple("arrival" for _ in sites),
        panel=column(Row((choice, advice), grow=(1,), gap=16), Grid(budgets, least=220, gap=12)),
        unused="What the colonies do not spend is lost.",
        buttons=(
            _ALWAYS,
            Button("End turn", EndPhase()),
            Button("As suggested", suggested, "Enter", primary=True),
        ),
    )
