"""The last phase of a turn: income, convoys, rail credits, and a capital in exile."""

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.europe_1914 import bases
from wartable.rules.europe_1914.orders import Exile, MoveCapital
from wartable.rules.europe_1914.position import US_TRACK, Stage, Standing
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import named
from wartable.rules.europe_1914.world import POWERS


def pays(war: War, land: int) -> bool:
    status = war.places[land].status
    return status == "regional" or (status == "minor" and war.options.income == "minors")


def land_income(war: War, power: int) -> int:
    return sum([war.places[land].value for land in war.controlled(power) if pays(war, land)])


def is_in_exile(war: War, power: int) -> bool:
    return war.position.books[power].capital != war.world.capitals[power]


def income(war: War, power: int) -> int:
    """What the power would collect now, without convoys."""
    if war.is_neutral_usa(power):
        return max(0, war.position.tracks[US_TRACK]) * war.tables.usa.income
    if war.position.sides[power] is None or not war.governs(power):
        return 0
    percent = war.tables.economy.exile_percent if is_in_exile(war, power) else 100
    return land_income(war, power) * percent // 100


def standings(war: War) -> list[Standing]:
    armies = [0] * len(POWERS)
    for host in war.position.forces:
        for power, army in host.items():
            armies[power] += war.worth(army)
    return [
        Standing(income(war, power), armies[power], books.rail, books.transport)
        for power, books in enumerate(war.position.books)
    ]


def refuges(war: War) -> list[int]:
    return [land for land in war.controlled(war.power) if war.places[land].status == "regional"]


def check_move_capital(war: War, prompt: Exile, order: MoveCapital) -> None:
    if order.land not in refuges(war):
        raise Refusal(
            f"A capital moves to regional land that {named(war.power)} controls.", "GW-13"
        )


def collect(war: War) -> Steps[None]:
    power, books = war.power, war.books
    if not war.governs(power) and war.kit.powers[power].moves_capital and refuges(war):
        answer = yield Exile(power)
        if isinstance(answer, MoveCapital):
            books.capital = answer.land
            percent = war.tables.economy.exile_percent
            yield war.event(Kind.STATUS, "capital_moved", "GW-13", power, answer.land, n=percent)
    amount = income(war, power)
    war.receive(power, amount)
    if war.is_neutral_usa(power):
        cause, clause = "income_neutral", "GW-38"
    elif not war.governs(power):
        cause, clause = "income_none", "GW-48"
    elif is_in_exile(war, power):
        cause, clause = "income_exile", "GW-13"
    else:
        cause, clause = "income", "GW-12"
    yield war.event(Kind.TRACK, cause, clause, power, ipc=amount, n=books.treasury)
    if war.governs(power):
        yield from _absorb_convoys(war)
    books.credits = books.rail
    war.position.stage = Stage.END


def _absorb_convoys(war: War) -> Steps[None]:
    power = war.power
    for zone in sorted(war.kit.ports):
        if (convoys := war.army(zone, power).get("convoy")) and bases.serves(war, power, zone):
            value = convoys * war.tables.economy.convoy_value
            war.receive(power, value)
            yield war.destroy(zone, {power: {"convoy": convoys}}, "absorbed", "GW-14", ipc=value)
