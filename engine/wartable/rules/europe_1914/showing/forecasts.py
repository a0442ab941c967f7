"""Odds in words."""

from wartable.core.odds import percent
from wartable.core.panels import Gauge, Table, Text, Widget, column
from wartable.core.wording import counted
from wartable.rules.europe_1914 import odds, sea_odds
from wartable.rules.europe_1914.odds import Odds
from wartable.rules.europe_1914.position import Moved
from wartable.rules.europe_1914.units import GUNS, Army, number
from wartable.rules.europe_1914.war import War


def of_battle(war: War, space: int) -> Odds:
    return sea_odds.battle(war, space) if war.is_sea(space) else odds.on_land(war, space)


def panel(forecast: Odds, aim: str, basis: str) -> Widget:
    def row(label: str, pair: tuple[float, float]) -> tuple[str, ...]:
        return label, *(f"{value:.1f}" for value in pair)

    wiped = f" The attacker is wiped out: {percent(forecast.defeat)}."
    return column(
        Gauge(aim, min(1.0, forecast.win), percent(forecast.win)),
        Table(
            (
                ("Expected losses", "Attacker", "Defender"),
                row("Units", forecast.units),
                row("IPC", forecast.ipc),
            )
        ),
        Text(basis + wiped * (forecast.defeat >= 0.005), "small"),
        gap=6,
    )


def land_panel(forecast: Odds) -> Widget:
    return panel(forecast, "Clears the territory", "Exact for one round, cheapest lost first.")


def landing(war: War, land: int, defenders: Army, joining: Moved | None = None) -> Widget | None:
    """What comes before the battle when troops land, and is counted in its odds."""
    (landers, ships), combat = odds.assault_on(war, land, joining), war.tables.combat
    if not landers:
        return None
    shelling = f"{counted(ships, 'battleship bombards', 'battleships bombard')} first"
    told = f"{shelling}, at {combat.bombardment}." if ships else "No battleship bombards."
    if guns := number(defenders, GUNS):
        told += f" Coastal fire: {counted(guns, 'die', 'dice')} at {combat.coastal_fire}."
    return Text(told, "dim")


def sea_panel(forecast: Odds) -> Widget:
    return panel(forecast, "Clears the zone", "Exact if fought to the end, none submerging.")


def raid_panel(forecast: Odds) -> Widget:
    return panel(forecast, "Sinks every convoy", "Exact for the raid's one round.")


def brief(forecast: Odds, aim: str = "clear it") -> list[Widget]:
    ours, theirs = forecast.units
    return [
        Text(f"Chance to {aim}: {percent(forecast.win)}", "small"),
        Text(f"Expect to lose {ours:.1f}, kill {theirs:.1f}", "small"),
    ]
