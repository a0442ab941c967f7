"""The panels that anyone can open."""

from wartable.core.panels import Chart, Link, Page, Series, Table, Text, Widget, column, labelled
from wartable.rules.europe_1914 import colonies, income
from wartable.rules.europe_1914.position import SIDES
from wartable.rules.europe_1914.showing import battle_board, cards, minor_powers, politics
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.world import POWERS

_CHARTS = {
    "income": "Income",
    "army": "Army value",
    "rail": "Rail capacity",
    "transport": "Transport capacity",
}


def pages(war: War) -> tuple[Page, ...]:
    return (
        Page("Powers", _powers(war), "chart"),
        Page("Politics", politics.page(war), "scales"),
        Page("Minor powers", minor_powers.page(war), "flag"),
        Page(
            "Last battle", battle_board.board(war) or Text("There has been none.", "dim"), "melee"
        ),
    )


def _powers(war: War) -> Widget:
    rows: list[tuple[str, ...]]
    rows = [("Power", "Side", "Treasury", "Income", "Colonies", "Army value", "Rail", "Transport")]
    for power, now in enumerate(income.standings(war)):
        side, books = war.position.sides[power], war.position.books[power]
        budget = 0 if side is None else sum(chain.budget for chain in colonies.chains(war, power))
        stance = "Neutral" if side is None else war.setup.sides[side]
        money = map(str, (books.treasury, now.income, budget, now.army))
        capacities = str(now.rail), str(now.transport)
        rows.append((POWERS[power], stance, *money, *capacities))
    charts = [
        Chart(
            title,
            tuple(
                Series(
                    name, tint, tuple(getattr(row[power], key) for row in war.position.standings)
                )
                for power, (name, tint) in enumerate(zip(POWERS, war.colours(), strict=True))
            ),
            "Rounds played",
        )
        for key, title in _CHARTS.items()
    ]
    return column(
        Table(tuple(rows), war.colours()),
        *charts[:2],
        labelled(Text("Victory", "heading"), Link("GW-51")),
        cards.summary(war),
        *(Text(cards.goal(war, side), "dim") for side in SIDES),
        *charts[2:],
        gap=14,
    )
