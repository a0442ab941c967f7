"""The battles that are pending, with their odds: while moving, and when choosing the next."""

from wartable.core.panels import Card, Chip, Effect, Grid, Text, Widget, column, labelled
from wartable.rules.europe_1914 import battles
from wartable.rules.europe_1914.odds import Odds
from wartable.rules.europe_1914.showing import forecasts, pieces, prices
from wartable.rules.europe_1914.units import SUBMARINES, has
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import army_words

_MOST_LISTED = 10


def pending(war: War) -> list[int]:
    """The compulsory ones first."""
    return sorted(battles.pending(war), key=lambda space: not battles.is_compulsory(war, space))


def details(war: War, space: int, forecast: Odds | None = None) -> Widget:
    foes = war.foe_army(space, war.power)
    told = forecasts.sea_panel if war.is_sea(space) else forecasts.land_panel
    return column(
        Text(f"Attack in {war.name(space)}", "strong"),
        Text(f"{army_words(war.army(space, war.power))} against {army_words(foes)}.", "dim"),
        None if war.is_sea(space) else forecasts.landing(war, space, foes),
        *(Text(price, "warning") for price in prices.of_conquest(war, space)),
        told(forecast or forecasts.of_battle(war, space)),
        gap=4,
    )


def _entry(war: War, space: int, does: Effect) -> Widget:
    must, forecast = battles.is_compulsory(war, space), forecasts.of_battle(war, space)
    title = labelled(
        Text(war.name(space), "strong", one_line=True),
        Chip("must" if must else "may", war.side, lit=must, colour=pieces.colour(war, war.power)),
    )
    dives = has(war.foe_army(space, war.power), SUBMARINES)
    warning = Text("Its submarines may submerge", "small") if dives else None
    body = column(title, *forecasts.brief(forecast), warning, gap=2)
    return Card(body, does, padding=8, tip=details(war, space, forecast))


def panel(war: War, effects: dict[int, Effect], *others: Widget) -> Widget:
    """A card for each space of `effects`, and then the others."""
    entries = [_entry(war, *each) for each in list(effects.items())[:_MOST_LISTED]]
    more = len(effects) - _MOST_LISTED
    return column(
        Grid((*entries, *others), least=200, gap=6),
        Text(f"And {more} more, marked on the map.", "small") if more > 0 else None,
    )
