"""A position with its kit and ground, and the questions that every rule asks of them."""

from abc import ABC
from functools import cached_property

import msgspec

from wartable.core.errors import Refusal
from wartable.core.events import Event, Fact, Kind
from wartable.core.setup import Setup
from wartable.core.state import State
from wartable.rules.battlefield.kit import Ability, Kit, Options, Profile, Tables
from wartable.rules.battlefield.position import ABOARD, ON_MAP, Position, Unit
from wartable.rules.battlefield.terrain import Ground, ground_of

Bar = tuple[str, str]
"""Why something is not allowed, and the clause. Functions named `..._bar` give None if it is."""

TEAMS = (0, 1)


class Battle(State[Position], ABC):
    def __init__(self, setup: Setup, position: Position) -> None:
        super().__init__(setup, position)
        self.kit: Kit = setup.kit
        self.options = msgspec.convert(setup.options, Options)
        self.profiles: dict[str, Profile] = self.kit.profiles
        self.tables: Tables = self.kit.tables
        self.units = position.units

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.kit, self.position.layout)

    def sheets_changed(self) -> None:
        self.__dict__.pop("ground", None)

    def team_at(self, seat: int) -> int:
        return seat // self.options.players

    def first_seat(self, team: int) -> int:
        return team * self.options.players

    def team_of(self, unit: Unit) -> int:
        """The team that a unit fights for: its pilot's, or else its owner's."""
        return self.units[unit.crew[0]].team if unit.crew else unit.team

    def player_of(self, unit: Unit) -> int | None:
        """The seat that commands a unit. An empty vehicle has none."""
        return self.units[unit.crew[0]].seat if unit.crew else unit.seat

    def has(self, unit: Unit, ability: Ability) -> bool:
        return ability in self.profiles[unit.type].abilities

    def is_shaken(self, unit: Unit) -> bool:
        """Whether it suffers from a face-up Disrupted counter, which a Hero does not (BF-35)."""
        return unit.disrupted and not self.has(unit, Ability.HERO)

    def outside(self, unit: Unit) -> Unit:
        """The model that stands for a unit: its carrier, or itself."""
        return unit if unit.carrier is None else self.units[unit.carrier]

    def soldiers_of(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units if unit.seat == seat]

    def models_of(self, seat: int) -> list[Unit]:
        """A player's soldiers on foot, and whatever carries the others."""
        models: list[Unit] = []
        for unit in self.units:
            if unit.seat == seat:
                if unit.where is not ABOARD:
                    models.append(unit)
                elif (carrier := self.outside(unit)) not in models:
                    models.append(carrier)
        return models

    def at(self, hex: int) -> list[Unit]:
        return [unit for unit in self.units if unit.hex == hex and unit.where is ON_MAP]

    def unit(self, number: int) -> Unit:
        if not 0 <= number < len(self.units):
            raise Refusal(f"There is no unit {number}.")
        return self.units[number]

    def require_hex(self, hex: int) -> None:
        if hex not in self.ground.grid.hexes:
            raise Refusal("That is off the map.", "BF-43")

    def require_facing(self, facing: int | None) -> None:
        if facing is not None and not 0 <= facing < 6:
            raise Refusal("A vehicle faces one of its six hexsides, 0 to 5.", "BF-48")

    def hex_name(self, hex: int) -> str:
        return self.ground.grid.name(hex)

    def noun(self, unit: Unit) -> str:
        name = self.profiles[unit.type].name
        return name[:1].lower() + name[1:] if name[1:2].islower() else name

    def title(self, unit: Unit) -> str:
        """Such as "P1's sniper"."""
        return self.title_under(unit, self.player_of(unit))

    def title_under(self, unit: Unit, seat: int | None) -> str:
        owner = self.setup.sides[unit.team] if seat is None else self.setup.seats[seat].name
        return f"{owner}'s {self.noun(unit)}"

    def refusal(self, unit: Unit, doing: str, bar: Bar) -> Refusal:
        return Refusal(f"{self.title(unit)} cannot {doing}: {bar[0]}.", bar[1], unit.id)

    @property
    def is_last_turn(self) -> bool:
        position, options = self.position, self.options
        timed_out = position.time_up if options.minutes else position.turn >= options.turns
        return timed_out or bool(position.last_turn)

    def event(
        self,
        kind: Kind,
        cause: str,
        clause: str,
        *units: Unit,
        places: tuple[int, ...] | None = None,
        seat: int | None = None,
        **facts: Fact,
    ) -> Event:
        """An event about `units`. Its seat and place are the first one's, unless given."""
        owners = tuple(map(self.player_of, units))
        if units and seat is None:
            seat = self.first_seat(units[0].team) if owners[0] is None else owners[0]
        if places is None:
            places = (self.outside(units[0]).hex,) if units else ()
        if self.is_last_turn:  # By the time that it is told, another turn may have begun.
            facts["last_turn"] = 1
        ids = tuple([unit.id for unit in units])
        return Event(kind, cause, clause, seat, ids, owners, places=places, facts=facts or None)
