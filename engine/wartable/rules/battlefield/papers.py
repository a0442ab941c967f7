"""Battlefield's part in battle reports and handouts."""

from collections import Counter
from collections.abc import Iterator
from types import MappingProxyType

from wartable.core.papers import Line, Listing, Papers, Roster, causes
from wartable.rules.battlefield.battle import TEAMS, Battle
from wartable.rules.battlefield.kit import SOLDIER, VEHICLE, Profile
from wartable.rules.battlefield.preparation import letter
from wartable.rules.battlefield.showing.cards import band_names, traits_of

_TIMED_TURNS = 12
"""The rows for a game that the clock ends."""


class BattlefieldPapers(Papers[Battle]):
    told = causes(
        "spawn_point objective steal hero take_off lands paradrop drops headshot smoke bails_out "
        "parachutes damaged captured neutralised"
    )
    explained = causes("sheets last_turn time_up victory draw")
    gathered = MappingProxyType({"respawns": "{who} gets {n} lost vehicle{s} back"})

    def rosters(self) -> Iterator[Roster]:
        battle = self.game
        for team in TEAMS:
            types = Counter(unit.type for unit in battle.units if unit.team == team)
            lines = [
                Line(battle.profiles[key].name, n, n * battle.kit.price(key), self._kind(key))
                for key, n in types.items()
            ]
            seats = [s for s in range(len(battle.setup.seats)) if battle.team_at(s) == team]
            about = (
                f"The team shares this force. A player has at most {battle.options.soldiers} of "
                "its soldiers in play."
            )
            if types:
                profiles = self._profiles([battle.profiles[key] for key in types])
                yield Roster(tuple(seats), about, lines, [profiles])

    def subject(self, seat: int) -> str:
        return self.game.setup.sides[self.game.team_at(seat)]

    def _kind(self, key: str) -> str:
        kind = self.game.profiles[key].kind
        return "In the pool" if kind is SOLDIER else "Parked by the spawning point"

    def _profiles(self, profiles: list[Profile]) -> Listing:
        bands = " / ".join(band_names(self.game.kit))
        rows = [
            (
                each.name,
                each.speed or "–",
                f"{each.defence}" + f" / {each.rear or each.defence}" * (each.kind is VEHICLE),
                " / ".join(str(dice or "–") for dice in each.against_soldiers),
                " / ".join(str(dice or "–") for dice in each.against_vehicles),
                ", ".join(trait.label for trait in traits_of(each)),
            )
            for each in profiles
        ]
        heads = "Model", "Speed", "Defence", "At soldiers", "At vehicles", "Abilities"
        note = f"Attack dice are for ranges of {bands} hexes. A vehicle's defence is front / rear."
        return Listing("Values", heads, rows, note)

    def score_sheet(self) -> Iterator[Listing]:
        options, sides = self.game.options, self.game.setup.sides
        letters = [letter(number) for number in range(options.objectives)]
        turns = range(1, 1 + (_TIMED_TURNS if options.minutes else options.turns))
        yield Listing(
            "At the end of each turn",
            ("Turn", "Order of play", *letters, "Soldiers lost, and by whom"),
            [(turn,) for turn in turns],
            "Under each objective's letter, write who holds it. A lost soldier is free for a "
            "teammate in the next turn, and for his own player a turn later.",
        )
        yield Listing(
            "At the end of the game",
            ("", *sides),
            [("Objectives held",), ("Points in play",)],
            "Points in play decide only if the objectives are level.",
        )


PAPERS = BattlefieldPapers
