"""What the balance lab asks of a game of Hold the Line."""

from collections.abc import Iterator

from wartable.core.events import Event
from wartable.core.findings import DRAW, Answer, Fielded, Loss, Question, UnitType, fact, numbered
from wartable.core.scene import Score
from wartable.core.wording import counted
from wartable.rules.hold_the_line import forces, victory
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.minis.findings import CREDIT, MeasuredAnalyst

_ATTACKERS, _DEFENDERS = "Attackers", "Defenders"
_ROLES = _ATTACKERS, DRAW, _DEFENDERS
_WON, _LOST = "Won", "Lost"
_FATES = {
    "objective_held": "Objective taken",
    "company_broke": "A company broke",
    "countdown": "Cut short",
    "limit": "Turn limit",
}
_ALL = "All sectors"
_ALIKE = "Sectors of one game share its countdown, so their intervals are a little too narrow."


class LineAnalyst(MeasuredAnalyst[Battle]):
    about_units = (
        "A platoon's price is divided evenly among its teams. Those that leave with a broken "
        "company are no loss. " + CREDIT
    )
    about_first = "The attackers always have the first turn."
    silent = numbered("HL", 9, 13, 17, 31)
    struck_down = "destroyed", "took_over"
    routed = "fled", "captured"

    @classmethod
    def measures(cls, game: Battle) -> dict[str, tuple[Score, ...]]:
        """The sides change roles from game to game, so their averages would hide the battle."""
        totals, roles = victory.scores(game), (game.position.attackers, game.defenders)
        by_role = zip((_ATTACKERS, _DEFENDERS), roles, strict=True)
        return {"If it ended now": tuple(Score(name, totals[side]) for name, side in by_role)}

    @classmethod
    def questions(cls, sides: tuple[str, ...]) -> tuple[Question, ...]:
        return (
            Question(
                "role",
                "Do the attackers or the defenders win?",
                "The result of the whole battle.",
                _ROLES,
                ("All games",),
            ),
            Question(
                "sector",
                "Who wins each sector?",
                f"By its map. {_ALIKE}",
                _ROLES,
                (_ALL,),
                when="Settled",
                cells="count",
            ),
            Question(
                "company",
                "How does each type of company fare?",
                "In its own sector.",
                (_WON, DRAW, _LOST),
                cells="count",
            ),
            Question(
                "pairing",
                "Which type of company beats which?",
                "The sector's result.",
                _ROLES,
                cells="count",
            ),
            Question(
                "fate",
                "How does the fight for a sector end?",
                "A sector is cut short if it is unsettled when the countdown ends the battle.",
                tuple(_FATES.values()),
                (_ALL,),
                cells="count",
            ),
            Question(
                "cut short",
                "How many sectors does the countdown cut short?",
                "The games with each number, and who won them.",
                _ROLES,
                cells="row",
            ),
        )

    def answers(self) -> Iterator[Answer]:
        battle, position = self.game, self.game.position
        winner = self._role(self.result.winner)
        yield Answer("role", "All games", winner)
        yield Answer("role", f"{self.side_name(position.attackers)} attacking", winner)
        settled = {
            fact(event, "sector"): when
            for when, event in self.dated("objective_held", "company_broke")
            if "sector" in (event.facts or {})
        }
        open_fate = "countdown" if self._has_counted_down else "limit"
        for number, sector in enumerate(position.sectors):
            fate = _FATES[open_fate if sector.winner is None else sector.cause]
            side = victory.standing(battle, number).winner
            for row in _ALL, battle.kit.sectors[sector.map].title:
                yield Answer("sector", row, self._role(side), settled.get(number))
                yield Answer("fate", row, fate)
            yield from self._companies(number, side)
        cut = sum(sector.winner is None for sector in position.sectors) * self._has_counted_down
        yield Answer("cut short", counted(cut, "sector"), winner)

    def _companies(self, sector: int, winner: int | None) -> Iterator[Answer]:
        battle, arms = self.game, []
        for side, doing in (
            (battle.position.attackers, "attacking"),
            (battle.defenders, "defending"),
        ):
            roster = battle.roster(battle.company_in(sector, side).seat)
            arms.append(str(forces.arm_of(battle.kit, roster)))
            outcome = DRAW if winner is None else _WON if winner == side else _LOST
            yield Answer("company", f"{arms[-1].capitalize()}, {doing}", outcome)
        yield Answer("pairing", f"{arms[0].capitalize()} attacks {arms[1]}", self._role(winner))

    def _role(self, side: int | None) -> str:
        attackers = self.game.position.attackers
        return DRAW if side is None else _ATTACKERS if side == attackers else _DEFENDERS

    @property
    def _has_counted_down(self) -> bool:
        return victory.has_counted_down(self.game)

    def implied(self) -> Iterator[str]:
        if any(sector.winner is None for sector in self.game.position.sectors):
            yield "HL-16"
        if any(self.dated("flight", "no_flight")):
            yield "HL-08"

    def first_seat(self) -> int:
        return self.game.seats(self.game.position.attackers)[0]

    def ending(self) -> str:
        if self._has_counted_down:
            return "The countdown ran out"
        if self.result.ended_early:
            return "Play was stopped"
        running = self.game.position.ends is not None
        return f"The turn limit, with {'the countdown running' if running else 'no sector settled'}"

    def forces(self) -> Iterator[Fielded]:
        battle = self.game
        for platoon in battle.platoons:
            if platoon.battery is None:
                yield Fielded(self.type_of(platoon.id), 1, self._cost(platoon.id))
        for seat in range(len(battle.setup.seats)):
            if air := battle.kit.catalogue.air_support.get(battle.roster(seat).air):
                yield Fielded(self._aircraft(seat), 1, air.cost)

    def type_of(self, piece: int) -> UnitType:
        platoon = self.game.platoons[piece]
        kind = self.game.kit.catalogue.platoons[platoon.type]
        name = f"{(kind.arm or '').capitalize()} headquarters" if kind.headquarters else kind.name
        return UnitType(self._role(self.game.side(platoon)), name)

    def attack_of(self, event: Event) -> tuple[UnitType, int] | None:
        if event.cause == "struck" and event.seat is not None:
            return self._aircraft(event.seat), event.pieces[-1]
        return None if "smoke" in event.cause else super().attack_of(event)

    def fallen(self, event: Event) -> Iterator[Loss]:
        if event.cause in (*self.struck_down, *self.routed):
            # A commander who takes over a team costs its platoon that team.
            piece, teams = event.pieces[-1], fact(event, "lost") or 1
            spots = [track.path[-1] for track in event.tracks[:teams]]
            battery = self.game.platoons[piece].battery
            paid = piece if battery is None else battery
            yield Loss(self.type_of(paid), self._cost(paid) * teams / self._teams(paid), spots, {})

    def _aircraft(self, seat: int) -> UnitType:
        return UnitType(self._role(self.game.side_of(seat)), "Air support")

    def _cost(self, piece: int) -> int:
        battle, platoon = self.game, self.game.platoons[piece]
        return forces.platoon_cost(battle.kit, battle.roster(platoon.seat), platoon.type)

    def _teams(self, piece: int) -> int:
        kind = self.game.kit.catalogue.platoons[self.game.platoons[piece].type]
        return len(kind.teams) + len(kind.transports) + bool(kind.observer)


ANALYST = LineAnalyst
