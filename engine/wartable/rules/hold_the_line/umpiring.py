"""An umpire's edits. What he removes does not count against morale."""

from collections.abc import Iterator, Sequence
from functools import partial

from wartable.core.edits import AddPiece
from wartable.core.errors import Refusal
from wartable.core.tabletop import Point
from wartable.core.umpire import Dial, Stock, field_dial, named_dial
from wartable.rules.hold_the_line import forces, layout, reserves, sequence
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import VEHICLE
from wartable.rules.hold_the_line.position import PLATOON, UNKNOWN, Platoon, Stage, Where
from wartable.rules.minis.umpiring import TableUmpire, flag_dial
from wartable.space.table.bases import Base
from wartable.space.table.measures import rectangle

_STEPS = {
    Stage.STARTING: "Starting",
    Stage.MOVEMENT: "Movement",
    Stage.SHOOTING: "Shooting",
    Stage.ASSAULT: "Assault",
}
_MOST_AIR_DICE = 12


class LineUmpire(TableUmpire[Battle]):
    def pieces(self) -> list[int]:
        return [p.id for p in self.state.platoons if p.teams and not self._may_be_hidden(p)]

    def _may_be_hidden(self, platoon: Platoon) -> bool:
        return platoon.where is Where.HELD and self.state.company(platoon).ambush == UNKNOWN

    def withheld(self) -> str:
        if not any(map(self._may_be_hidden, self.state.platoons)):
            return ""
        return (
            "Platoons that may be in ambush are not listed. "
            "Change them in the defenders' turn, or with Open table in the settings."
        )

    def outline(self) -> Sequence[Point]:
        table = self.state.country.table
        return rectangle(0, 0, table.width, table.depth)

    def stock(self, seat: int) -> list[Stock]:
        kinds = self.state.catalogue.platoons
        return [Stock(key, kind.name) for key, kind in kinds.items() if not kind.headquarters]

    def raise_unit(self, edit: AddPiece) -> int:
        """A battery's observer waits off the table, to be moved on."""
        battle, kind = self.state, self.state.catalogue.platoons[edit.kind]
        own = (each for each in battle.platoons if each.seat == edit.seat and each.role is PLATOON)
        alike = sum(each.type == edit.kind and bool(each.teams) for each in own)
        name = f"{kind.name} {alike + 1}" if alike else kind.name
        return forces.enlist(battle, edit.seat, edit.kind, name).id

    def living(self, piece: int) -> list[int]:
        return list(self.state.platoons[piece].teams)

    def to_stand(self, piece: int) -> dict[int, Base]:
        battle, platoon = self.state, self.state.platoons[piece]
        forwards = layout.forwards(battle, battle.side(platoon))
        afoot = (team.id for team in battle.members(platoon) if team.aboard is None)
        return {t: battle.bases.get(t) or battle.blank_base(t, forwards) for t in afoot}

    def put(self, piece: int, bases: dict[int, Base]) -> None:
        self._leave_ambush(self.state.platoons[piece])
        for team, base in bases.items():
            self.state.put(team, base)
        self._limit_arrivals()

    def take_off(self, piece: int, models: list[int]) -> None:
        battle, platoon = self.state, self.state.platoons[piece]
        lost = {*models, *(team for model in models for team in battle.passengers(model))}
        if lost.issuperset(battle.fighters(platoon)):
            lost, platoon.withdrawn = set(platoon.teams), True
            self._leave_ambush(platoon)
        for team in sorted(lost):
            battle.take_off(team)
        self._limit_arrivals()

    def _limit_arrivals(self) -> None:
        """No more can be called from reserve than an edit has left there."""
        for company in self.state.position.companies:
            company.arriving = min(
                company.arriving, reserves.number_in_reserve(self.state, company)
            )

    def _leave_ambush(self, platoon: Platoon) -> None:
        if (company := self.state.company(platoon)).ambush == platoon.id:
            company.ambush = None

    def dials(self) -> Iterator[Dial]:
        battle, position = self.state, self.state.position
        sides = dict(enumerate(battle.setup.sides))
        yield field_dial(position, "turn", "Turn", range(1, battle.options.turns + 1))
        yield named_dial("side", "To play", position.side, sides, self._pass_to)
        yield named_dial("step", "Step", position.stage, _STEPS, self._open)
        for company in position.companies:
            if company.roster and company.roster.air:
                name = battle.setup.seats[company.seat].name
                dial = field_dial(company, "air_dice", name, range(_MOST_AIR_DICE + 1))
                yield dial._replace(key=f"air_dice_{company.seat + 1}", group="Air support dice")

    def _pass_to(self, side: int) -> None:
        self.state.position.side = side
        self._open(Stage.MOVEMENT)

    def _open(self, stage: Stage) -> None:
        battle = self.state
        sequence.enter(battle, stage)
        for company in battle.position.companies:
            company.arriving = 0
        for platoon in battle.platoons:
            if battle.side(platoon) == battle.position.side:
                self._spend(platoon, False)

    def dials_of(self, piece: int) -> Iterator[Dial]:
        battle, platoon = self.state, self.state.platoons[piece]
        if platoon.where is not Where.TABLE:
            if platoon.role is PLATOON and battle.side(platoon) == battle.defenders:
                lies = battle.company(platoon).ambush == piece
                hide, name = partial(self._hide, platoon), battle.setup.seats[platoon.seat].name
                secret = f"{name}'s ambush"
                yield Dial("ambush", "In ambush", lies, (False, True), hide, secret=secret)
            return
        teams = [battle.teams[team] for team in battle.standing(platoon)]
        has_acted = platoon.acted or any(team.fired for team in teams)
        yield Dial("acted", "Has acted", has_acted, (False, True), partial(self._spend, platoon))
        yield field_dial(platoon, "pinned", "Pinned")
        yield field_dial(platoon, "destroyed", "Teams lost, for morale", range(20))
        yield flag_dial("moved", "Moved this turn", teams)
        vehicles = [team for team in teams if battle.profile(team.id).kind is VEHICLE]
        for key, label, members in (
            ("dug_in", "Dug in", [team for team in teams if team not in vehicles]),
            ("bailed", "Bailed out", [team for team in vehicles if battle.profile(team.id).armour]),
            ("bogged", "Bogged", vehicles),
        ):
            if members:
                yield flag_dial(key, label, members)

    def _hide(self, platoon: Platoon, lies: bool) -> None:
        if lies and platoon.where is not Where.HELD:
            raise Refusal(f"{platoon.name} is coming on, and cannot lie in ambush.")
        self._leave_ambush(platoon)
        if lies:
            self.state.company(platoon).ambush = platoon.id
            self._limit_arrivals()

    def _spend(self, platoon: Platoon, spent: bool) -> None:
        platoon.acted = spent
        platoon.doubled = platoon.committed = platoon.remounted = False
        for team in self.state.members(platoon):
            team.fired, team.moved, team.digging = spent, team.moved and spent, False
