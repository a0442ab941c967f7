"""Hold the Line's part in battle reports and handouts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from types import MappingProxyType

from wartable.core.dice import Throw
from wartable.core.events import Event, Kind
from wartable.core.findings import fact
from wartable.core.papers import Line, Listing, Papers, Roster, causes
from wartable.rules.hold_the_line import forces, kit
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.showing.cards import GIFTS
from wartable.rules.hold_the_line.showing.scene import sector_name
from wartable.rules.minis.words import inches

_MOST_TURNS = 12
"""A limit may be far beyond any real game's length."""


class LinePapers(Papers[Battle]):
    told = causes("paired attacks edge in_ambush ambushed intercepted repelled broke last_turn")
    explained = causes("objective_held company_broke countdown ended")
    gathered = MappingProxyType({"called_up": "{who} brings {n} platoon{s} out of reserve"})

    @classmethod
    def unwelcome(cls, event: Event) -> Sequence[Throw]:
        """The roll for a commander's life: the only own die whose success destroys a last team."""
        if not event.throws or event.kind is not Kind.REMOVED:
            return ()
        last = event.throws[-1]
        is_met = last.groups[0].needs and last.groups[0].succeeds(last.faces[0])
        is_alone = len(last.faces) == fact(event, "lost") == 1 and not fact(event, "left")
        has_died = is_met and is_alone and last.seat == event.seat
        return [last] if has_died or event.cause == "took_over" else ()

    def rosters(self) -> Iterator[Roster]:
        for company in self.game.position.companies:
            if roster := company.roster:
                lines, teams = list(self._lines(roster)), self._teams(roster)
                listings = self._speeds(teams), self._weapons(teams)
                yield Roster((company.seat,), self._about(roster), lines, listings)

    def _about(self, roster: kit.Roster) -> str:
        tables = self.game.tables
        skill, motivation = tables.skills[roster.skill], tables.motivations[roster.motivation]
        return (
            f"A {roster.motivation} {roster.skill} {forces.arm_of(self.game.kit, roster)} company. "
            f"It is hit on {skill.hit_on}+, and passes skill tests on {skill.test}+ and "
            f"motivation tests on {motivation.test}+."
        )

    def _lines(self, roster: kit.Roster) -> Iterator[Line]:
        catalogue = self.game.kit.catalogue
        for key in roster.platoons:
            platoon = catalogue.platoons[key]
            teams = Counter(catalogue.teams[team].name for team in _members(platoon))
            about = ", ".join(f"{n} × " * (n > 1) + name for name, n in teams.items())
            cost = forces.platoon_cost(self.game.kit, roster, key)
            yield Line(platoon.name, 1, cost, about, len(platoon.teams))
        if warrior := catalogue.warriors.get(roster.warrior):
            yield Line(warrior.name, 1, warrior.cost, GIFTS[warrior.gift])
        if air := catalogue.air_support.get(roster.air):
            yield Line(
                f"{air.name} air support", 1, air.cost, f"A pool of {air.dice} dice", air.dice - 1
            )

    def _teams(self, roster: kit.Roster) -> list[kit.Profile]:
        catalogue = self.game.kit.catalogue
        keys = (team for key in roster.platoons for team in _members(catalogue.platoons[key]))
        return [catalogue.teams[key] for key in dict.fromkeys(keys)]

    def _speeds(self, teams: list[kit.Profile]) -> Listing:
        rows = []
        for team in teams:
            pace = self.game.tables.mobility[team.mobility]
            arms = [weapon.name for weapon in (team.weapon, team.bombardment) if weapon]
            notes = (
                *dict.fromkeys(arms),
                f"{team.machine_guns} MG" * bool(team.machine_guns),
                "gun shield" * team.gun_shield,
                f"carries {team.carries}" * bool(team.carries),
                f"tank assault {team.tank_assault}" * (team.tank_assault > 2),
                "recon" * team.recon,
            )
            moves = " / ".join(map(inches, (pace.road, pace.cross_country, pace.rough)))
            armour = " / ".join(map(str, team.armour or "–"))
            rows.append((team.name, moves, armour, ", ".join(filter(None, notes))))
        note = "Moves are road / cross-country / rough. Armour is front / side / top."
        return Listing("Teams", ("Team", "Moves", "Armour", "Equipment"), rows, note)

    def _weapons(self, teams: list[kit.Profile]) -> Listing:
        rules, rates = self.game.tables.shooting, dict[kit.Weapon, str]()
        for team in teams:
            rates |= {team.weapon: str(team.weapon.rate)} if team.weapon else {}
            rates |= {team.bombardment: "Bombards"} if team.bombardment else {}
        if any(team.machine_guns for team in teams):
            rates[rules.machine_gun] = f"{rules.first_machine_gun}, and 1 for each more"
        rows = [
            (
                weapon.name + ", smoke" * weapon.smoke + ", anti-aircraft" * weapon.anti_aircraft,
                inches(weapon.range),
                rate,
                weapon.anti_tank,
                f"{weapon.firepower}+",
            )
            for weapon, rate in rates.items()
        ]
        return Listing("Weapons", ("Weapon", "Range", "Dice", "Anti-tank", "Firepower"), rows)

    def score_sheet(self) -> Iterator[Listing]:
        battle, sides = self.game, self.game.setup.sides
        sectors = [sector_name(battle, n) for n in range(len(battle.position.sectors))]
        yield Listing(
            "Each turn",
            ("Turn", *sectors),
            [(turn,) for turn in range(1, min(_MOST_TURNS, battle.options.turns) + 1)],
            "Note reserves that arrive, an objective held and a company broken. The first of the "
            f"last two ends the battle {battle.tables.mission.countdown} turns later.",
        )
        mission = battle.tables.mission
        scores = [f"{won}–{mission.sector_points - won}" for won in mission.winner_points]
        yield Listing(
            "The sectors",
            (
                "Sector",
                "Won by",
                *(f"{side}'s platoons lost" for side in sides),
                *(f"{side}'s score" for side in sides),
            ),
            [(name,) for name in (*sectors, "Total")],
            f"A winner who lost no platoon scores {scores[0]}; with more lost, "
            f"{', and then '.join(scores[1:] or scores)}. In a draw each side scores as a loser.",
        )


def _members(platoon: kit.PlatoonType) -> list[str]:
    return [team for team in (*platoon.teams, *platoon.transports, platoon.observer) if team]


PAPERS = LinePapers
