"""Chains of colonies, and the units that they raise free."""

from collections.abc import Iterator

from msgspec import Struct

from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.wording import capitalised, counted, listed
from wartable.rules.europe_1914.orders import Levy, Raise
from wartable.rules.europe_1914.units import Basic
from wartable.rules.europe_1914.war import Bar, War, enforce
from wartable.rules.europe_1914.words import named, unit_name


class Chain(Struct, frozen=True):
    colonies: tuple[int, ...]
    """The power's own, in order. The first is the key of its budget."""
    links: tuple[tuple[int, int], ...]
    """How they are traced, through friendly and neutral colonies too."""
    budget: int


def _is_open(war: War, power: int, land: int) -> bool:
    if land not in war.passable:
        return war.options.chains == "sahara"
    return not war.are_enemies(power, war.position.owners[land]) and not war.is_contested(land)


def chains(war: War, power: int) -> list[Chain]:
    """Not to be changed. They are asked for several times at each levy, so the last are kept."""
    position = war.position
    forces, owners = position.forces, position.owners
    contested = [
        land
        for land in war.kit.colonial
        if len(forces[land]) > (owners[land] in forces[land]) and war.is_contested(land)
    ]
    if war.traced[0] != (power, owners, position.sides, contested):
        war.traced = (power, list(owners), list(position.sides), contested), _trace(war, power)
    found: list[Chain] = war.traced[1]
    return found


def _trace(war: War, power: int) -> list[Chain]:
    trails, found = war.kit.trails, []
    owners = war.position.owners
    own = [
        land for land in war.kit.colonial if owners[land] == power and not war.is_contested(land)
    ]
    came_from: dict[int, int] = {}
    for first in own:
        if first in came_from:
            continue
        came_from[first], reached = first, [first]
        for land in reached:
            for near in trails[land]:
                if near not in came_from and _is_open(war, power, near):
                    came_from[near] = land
                    reached.append(near)
        colonies = tuple(land for land in own if land in reached)
        links: dict[int, int] = {}
        for land in colonies:
            while land != first and land not in links:
                links[land] = came_from[land]
                land = came_from[land]
        if budget := sum(war.places[land].value for land in colonies):
            found.append(Chain(colonies, tuple(links.items()), budget))
    return found


def chief(war: War, chain: Chain) -> int:
    """The colony by which players know a chain."""
    return max(chain.colonies, key=lambda land: war.places[land].value)


def working_chains(war: War) -> list[Chain]:
    """Those of the power whose turn it is, if it can use them."""
    return chains(war, war.power) if war.side is not None and war.governs(war.power) else []


def charge(war: War, unit: Basic) -> int:
    """What a unit takes from its chain's budget."""
    return war.types[unit].cost if war.options.colonial_output == "ipc" else 1


def can_pay(war: War, chain: Chain) -> bool:
    """Whether its whole budget buys anything."""
    return any(charge(war, unit) <= chain.budget for unit in war.tables.economy.colonial_units)


def measure(war: War, amount: int) -> str:
    return f"{amount} IPC" if war.options.colonial_output == "ipc" else counted(amount, "unit")


class Levying:
    """The turn's levies so far, to which more can be added on trial."""

    def __init__(self, war: War) -> None:
        self.war = war
        self.chains = working_chains(war)
        self.chain_of = {land: chain for chain in self.chains for land in chain.colonies}
        self.levied = dict(war.position.turn.levied)
        self.drawn = dict(war.position.turn.drawn)

    def left(self, chain: Chain) -> int:
        return chain.budget - self.drawn.get(chain.colonies[0], 0)

    def room(self, land: int) -> int:
        return self.war.places[land].value - self.levied.get(land, 0)

    def _payer(self, levy: Levy) -> Chain | None:
        return self.chain_of.get(levy.land if levy.source is None else levy.source)

    def spare(self, levy: Levy) -> int:
        """What the chain that pays for a legal levy would have over, if it raised only infantry."""
        chain = self._payer(levy)
        assert chain is not None
        return self.left(chain) % charge(self.war, "infantry")

    def bar(self, levy: Levy) -> Bar | None:
        war, chain, kinds = self.war, self._payer(levy), self.war.tables.economy.colonial_units
        if levy.unit not in kinds:
            return f"Colonies raise only {listed([unit_name(k, 2) for k in kinds])}.", "GW-11"
        if not war.is_space(levy.land) or war.controller(levy.land) != war.position.power:
            return f"Units are raised only in land that {named(war.power)} controls.", "GW-11"
        name = war.name(levy.land)
        anywhere = war.options.colonial_placing == "anywhere"
        if chain is None or not (anywhere or levy.land in chain.colonies):
            return f"{name} is not in a chain of colonies that can pay for that.", "GW-11"
        if self.room(levy.land) < 1:
            value = war.places[levy.land].value
            return (
                f"{name} is worth {value}, so it raises {counted(value, 'unit')} a turn.",
                "GW-11",
            )
        if (cost := charge(war, levy.unit)) > self.left(chain):
            left = f"the chain has {self.left(chain)} of its {chain.budget} left"
            return (
                f"{capitalised(unit_name(levy.unit))} takes {measure(war, cost)}; {left}.",
                "GW-11",
            )
        if levy.zone not in (war.places[levy.land].seas if levy.unit == "convoy" else (None,)):
            return f"Only a convoy appears at sea, and that in a zone beside {name}.", "GW-11"
        return None

    def add(self, levy: Levy) -> None:
        chain = self._payer(levy)
        assert chain is not None
        self.levied[levy.land] = self.levied.get(levy.land, 0) + 1
        first = chain.colonies[0]
        self.drawn[first] = self.drawn.get(first, 0) + charge(self.war, levy.unit)

    def choices(self) -> Iterator[Levy]:
        """Every single levy that is legal now."""
        war = self.war
        anywhere = war.options.colonial_placing == "anywhere"
        for chain in self.chains:
            for unit in war.tables.economy.colonial_units:
                if charge(war, unit) > self.left(chain):
                    continue
                for land in war.controlled(war.power) if anywhere else chain.colonies:
                    source = None if land in chain.colonies else chain.colonies[0]
                    for zone in war.places[land].seas if unit == "convoy" else (None,):
                        if not self.bar(levy := Levy(unit, land, zone, source)):
                            yield levy


def raise_bar(war: War, order: Raise) -> Bar | None:
    if not order.levies:
        return "Name at least one unit to raise.", "GW-11"
    levying = Levying(war)
    for levy in order.levies:
        if bar := levying.bar(levy):
            return bar
        levying.add(levy)
    return None


def check_raise(war: War, prompt: Prompt, order: Raise) -> None:
    enforce(raise_bar(war, order))


def levy_units(war: War, prompt: Prompt, order: Raise) -> Steps[None]:
    levying, turn = Levying(war), war.position.turn
    turn.levied, turn.drawn = levying.levied, levying.drawn
    for levy in order.levies:
        levying.add(levy)
        colony = war.name(levy.land)
        yield war.enlist(levy.space, war.power, {levy.unit: 1}, "levied", "GW-11", of=colony)


def explain_idle(war: War) -> Steps[None]:
    """As placing ends: a chain can be cut between buying and placing, and nothing would show it."""
    if not war.position.turn.drawn:
        levying = Levying(war)
        if levying.chains and next(levying.choices(), None) is None:
            yield war.event(Kind.REMARK, "barren", "GW-11", war.power)
