"""Odds in words."""

from wartable.core.odds import percent
from wartable.core.panels import Gauge, Table, Text, Widget, column
from wartable.rules.europe_1914 import odds, sea_battle
from wartable.rules.europe_1914.odds import Odds
from wartable.rules.europe_1914.units import Army, counts, shares
from wartable.rules.europe_1914.war import War

_SAMPLES = 100
_MOST_KEPT = 256
_SAMPLED: dict[object, Odds] = {}


def at_sea(war: War, zone: int, joining: Army | None = None, raider: int | None = None) -> Odds:
    """Kept, because sampling takes longer than a frame."""
    host, needs = war.position.forces[zone], raider is None or sea_battle.raid_value(war, raider)
    fleets = tuple(shares(host)), counts(joining or {}), tuple(war.position.sides)
    key = tuple(war.types.values()), war.power, raider, needs, fleets
    if key not in _SAMPLED:
        if len(_SAMPLED) >= _MOST_KEPT:
            _SAMPLED.clear()
        _SAMPLED[key] = odds.at_sea(war, zone, joining, raider, _SAMPLES)
    return _SAMPLED[key]


def of_battle(war: War, space: int) -> Odds:
    return at_sea(war, space) if war.is_sea(space) else odds.on_land(war, space)


def chance(forecast: Odds, share: float) -> str:
    return percent(share) if forecast.exact else f"about {round(share * 20) * 5}%"


def panel(forecast: Odds, aim: str, basis: str) -> Widget:
    def row(label: str, pair: tuple[float, float]) -> tuple[str, ...]:
        return label, *(f"{value:.1f}" for value in pair)

    wiped = f" The attacker is wiped out: {chance(forecast, forecast.defeat)}."
    return column(
        Gauge(aim, min(1.0, forecast.win), chance(forecast, forecast.win)),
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


def battle_panel(forecast: Odds) -> Widget:
    if forecast.exact:
        return panel(forecast, "Clears the territory", "Exact for one round, cheapest lost first.")
    return panel(forecast, "Clears the zone", "Approximate: fought to the end, none submerging.")


def raid_panel(forecast: Odds) -> Widget:
    return panel(forecast, "Sinks every convoy", "Approximate, for the raid's one round.")


def brief(forecast: Odds) -> list[Widget]:
    ours, theirs = forecast.units
    return [
        Text(f"Chance to clear it: {chance(forecast, forecast.win)}", "small"),
        Text(f"Expect to lose {ours:.1f}, kill {theirs:.1f}", "small"),
    ]
