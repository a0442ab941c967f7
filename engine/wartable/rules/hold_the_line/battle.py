"""A position of Hold the Line, with the questions that every rule asks of it."""

from collections.abc import Iterable

import msgspec

from wartable.core.errors import Refusal
from wartable.core.events import Track
from wartable.core.setup import Setup
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line.ground import Country, country_of
from wartable.rules.hold_the_line.kit import (
    VEHICLE,
    Catalogue,
    Kit,
    Options,
    Profile,
    Roster,
    Skill,
    Tables,
)
from wartable.rules.hold_the_line.position import (
    COMMAND,
    SIDES,
    Company,
    Platoon,
    Position,
    Role,
    Team,
    Where,
)
from wartable.rules.minis.bars import in_play
from wartable.rules.minis.measured import Measured
from wartable.rules.minis.tracks import standing
from wartable.space.table.bases import Base
from wartable.space.table.measures import rounded


class Battle(Measured[Position]):
    def __init__(self, setup: Setup, position: Position) -> None:
        self.kit: Kit = setup.kit
        self.tables: Tables = self.kit.tables
        self.catalogue: Catalogue = self.kit.catalogue
        self.options = msgspec.convert(setup.options, Options)
        self.country: Country = self._country(position)
        self.platoons, self.teams = position.platoons, position.teams
        players = self.options.players
        self._seats = [range(side * players, (side + 1) * players) for side in SIDES]
        self._by_seat = [
            [platoon for platoon in self.platoons if platoon.seat == company.seat]
            for company in position.companies
        ]
        self.last_able: dict[int, Platoon | None] = {}
        """By seat, a platoon that could act when that was last asked. It is only a first guess."""
        bases = {team.id: team.base for team in self.teams if team.base and not team.gone}
        super().__init__(setup, position, self.country.shared, bases)

    def _country(self, position: Position) -> Country:
        sectors = tuple(self.kit.sectors[sector.map] for sector in position.sectors)
        return country_of(sectors, tuple(self.tables.terrain.items()))

    def lay_sectors(self) -> None:
        """After their order has changed, which is before anything stands on them."""
        self.country = self._country(self.position)
        self._shared = self.country.shared

    # Sides and companies

    @property
    def defenders(self) -> int:
        return 1 - self.position.attackers

    def side(self, platoon: Platoon) -> int:
        return platoon.seat // self.options.players

    def seats(self, side: int) -> range:
        return self._seats[side]

    def companies(self, side: int) -> list[Company]:
        seats = self._seats[side]
        return self.position.companies[seats.start : seats.stop]

    def company(self, platoon: Platoon) -> Company:
        return self.position.companies[platoon.seat]

    def company_in(self, sector: int, side: int) -> Company:
        return next(company for company in self.companies(side) if company.sector == sector)

    def roster(self, seat: int) -> Roster:
        roster = self.position.companies[seat].roster
        assert roster is not None
        return roster

    def skill(self, platoon: Platoon) -> Skill:
        return self.tables.skills[self.roster(platoon.seat).skill]

    def commander(self, seat: int) -> Platoon:
        return next(p for p in self._by_seat[seat] if p.role is COMMAND)

    # Platoons and teams

    def platoon_numbered(self, number: int, clause: str) -> Platoon:
        return in_play(self.platoons, number, "platoon", clause, lambda each: not each.teams)

    def own_platoon(self, seat: int, number: int, clause: str) -> Platoon:
        if (platoon := self.platoon_numbered(number, clause)).seat != seat:
            raise Refusal(f"{platoon.name} is not in your company.", clause, number)
        return platoon

    def platoons_of(self, seat: int, *places: Where) -> list[Platoon]:
        return [p for p in self._by_seat[seat] if p.where in places]

    def on_the_table(self, side: int) -> list[Platoon]:
        seats = self.seats(side)
        return [p for p in self.platoons if p.seat in seats and p.where is Where.TABLE]

    def platoon_of(self, team: int) -> Platoon:
        return self.platoons[self.teams[team].platoon]

    def platoon_name(self, team: int) -> str:
        return self.platoon_of(team).name

    def members(self, platoon: Platoon) -> list[Team]:
        return [self.teams[team] for team in platoon.teams]

    def profile(self, team: int) -> Profile:
        return self.catalogue.teams[self.teams[team].type]

    def is_active(self, team: int) -> bool:
        return not (self.teams[team].bailed or self.teams[team].bogged)

    def is_tank(self, team: int) -> bool:
        """An armoured vehicle that is no transport."""
        profile = self.profile(team)
        return profile.kind is VEHICLE and profile.armour is not None and not profile.carries

    def fighters(self, platoon: Platoon) -> list[int]:
        """All but the transports."""
        return [team for team in platoon.teams if not self.profile(team).carries]

    def passengers(self, transport: int) -> list[int]:
        return [t for t in self.platoon_of(transport).teams if self.teams[t].aboard == transport]

    # Where things are

    def standing(self, platoon: Platoon) -> dict[int, Base]:
        bases = self.bases
        return {team: bases[team] for team in platoon.teams if team in bases}

    def whereabouts(self, team: int) -> Base:
        aboard = self.teams[team].aboard
        return self.bases[team if aboard is None else aboard]

    def blank_base(self, team: int, facing: float = 0.0) -> Base:
        return Base((0, 0), *self.profile(team).size, facing)

    def base_at(self, team: int, at: Point, facing: float) -> Base:
        return Base(rounded(at), *self.profile(team).size, facing)

    def unit_numbers(self) -> list[int]:
        return [platoon.id for platoon in self.platoons if platoon.where is Where.TABLE]

    def unit_bases(self, number: int) -> list[Base]:
        return list(self.standing(self.platoons[number]).values())

    def near(self, platoon: Platoon, reach: float) -> list[Platoon]:
        return [self.platoons[number] for number in self.numbers_near(platoon, reach)]

    def around(self, point: Point, reach: float) -> list[Platoon]:
        return [self.platoons[number] for number in self.numbers_around(point, reach)]

    def enemies_near(self, platoon: Platoon, reach: float) -> list[Platoon]:
        friends = self.seats(self.side(platoon))
        return [other for other in self.near(platoon, reach) if other.seat not in friends]

    def enemy_bases(self, platoon: Platoon, point: Point, reach: float) -> list[Base]:
        """Of its enemies' teams, all that are within reach of a point, and some that are not."""
        friends = self.seats(self.side(platoon))
        others = (other for other in self.around(point, reach) if other.seat not in friends)
        return [base for other in others for base in self.unit_bases(other.id)]

    # Changes

    def raise_platoon(
        self, seat: int, key: str, name: str, role: Role, types: Iterable[str]
    ) -> Platoon:
        platoon = Platoon(len(self.platoons), seat, key, name, role, [])
        for kind in types:
            platoon.teams.append(len(self.teams))
            self.teams.append(Team(len(self.teams), platoon.id, kind))
        self.platoons.append(platoon)
        self._by_seat[seat].append(platoon)
        return platoon

    def put(self, number: int, base: Base) -> None:
        team = self.teams[number]
        team.base, team.aboard, self.platoons[team.platoon].where = base, None, Where.TABLE
        self.relocate(number, base, team.platoon)

    def embark(self, number: int, transport: int) -> None:
        team = self.teams[number]
        team.base, team.aboard, team.dug_in = None, transport, False
        self.relocate(number, None, team.platoon)

    def take_off(self, number: int) -> Track | None:
        """Out of the game, whether as a loss or not. Gives where it was, if on the table."""
        team, platoon = self.teams[number], self.platoon_of(number)
        if team.aboard in self.bases:
            team.base = self.blank_base(number).moved(self.whereabouts(number).at)
        team.gone, team.aboard, team.bailed, team.bogged = True, None, False, False
        platoon.teams.remove(number)
        if not platoon.teams:
            platoon.where, platoon.pinned = Where.GONE, False
        self.relocate(number, None, platoon.id)
        return standing(number, team.base) if team.base else None
