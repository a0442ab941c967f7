"""A position on geometric sectors, with scripted dice and a referee.

Blue attacks from the top, so the defenders' half is y 24 to 48. West of x = 40 a sector is bare;
`AREAS` has the rest. Every base is 1" square, so two in a row are 1" nearer than their centres.
Everybody is trained and confident: hit on 3+, and passing both kinds of test on 4+.
"""

import msgspec
import pytest
from msgspec.structs import replace

from wartable.content import places
from wartable.content.scenarios import read_scenario
from wartable.core.dice import ScriptedDice, SeededDice
from wartable.core.errors import Refusal
from wartable.core.events import Track
from wartable.core.referee import Referee, Transcript
from wartable.core.setup import HUMAN
from wartable.core.tabletop import Area, Tabletop
from wartable.rules import set_up
from wartable.rules.hold_the_line import forces, orders, sequence, spreading
from wartable.rules.hold_the_line.game import HoldTheLine
from wartable.rules.hold_the_line.kit import Roster
from wartable.rules.hold_the_line.position import COMMAND, OBSERVER, PLATOON, Stage, Where

FOLDER = places.SCENARIOS / "hold_the_line"
EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270
BLUE, ORANGE = 0, 1
PASS, FAIL = [4], [3]
OBJECTIVES = (10, 38), (30, 38)


def box(kind, left, top, right, bottom, height=0):
    outline = (left, top), (right, top), (right, bottom), (left, bottom)
    return Area(kind, kind.title(), outline, height)


AREAS = (
    box("contour", 46, 28, 58, 34, 1),
    box("field", 46, 4, 52, 10),
    box("wood", 54, 6, 70, 22, 2),
    box("building", 46, 14, 52, 20, 2),
    box("stream", 46, 42, 52, 43),
    box("river", 60, 30, 72, 32),
    box("ford", 64, 29.5, 67, 32.5),
    box("road", 40, 0, 43, 48),
)
FIELD, WOOD, HOUSE = (49, 7), (56, 8), (49, 15)


def _kit(shipped):
    """A platoon or air support costs 100, and a headquarters or a warrior nothing."""
    old = shipped.catalogue
    catalogue = replace(
        old,
        teams={key: replace(team, size=(1, 1)) for key, team in old.teams.items()},
        platoons={k: replace(p, cost=100 * (not p.headquarters)) for k, p in old.platoons.items()},
        warriors={key: replace(each, cost=0) for key, each in old.warriors.items()},
        air_support={key: replace(each, cost=100) for key, each in old.air_support.items()},
    )
    sectors = {name: Tabletop(name, 72, 48, AREAS) for name in ("first", "second", "third")}
    return replace(shipped, catalogue=catalogue, sectors=sectors)


SCENARIO = read_scenario(FOLDER)
SHIPPED = set_up(SCENARIO, {}, 0)
KIT = _kit(SHIPPED.kit)
_STAGES = {
    orders.Shoot: Stage.SHOOTING,
    orders.Bombard: Stage.SHOOTING,
    orders.Assault: Stage.ASSAULT,
    **dict.fromkeys(
        (orders.Move, orders.DigIn, orders.Mount, orders.Dismount, orders.SendToRear),
        Stage.MOVEMENT,
    ),
}


def row(x, y, number, step=1.5):
    return [(round(x + step * n, 2), y) for n in range(number)]


def scoring(successes, of, needs):
    """A throw in which every die only just succeeds or only just fails."""
    return [needs] * successes + [needs - 1] * (of - successes)


def shoot(platoon, target, **manner):
    return orders.Shoot(platoon.id, target.id, **manner)


def bombard(battery, target, smoke=False):
    return orders.Bombard(battery.id, target.teams[0], smoke)


class _Pausing(HoldTheLine):
    """Skips no step, even one with nothing to do."""

    def only_answer(self, prompt):
        return None if type(prompt) in sequence.ABLE else super().only_answer(prompt)


class _Script(ScriptedDice):
    """Keeps the rolls asked for. Once the script has run out, every die shows `rest`, if set."""

    rest = None

    def __init__(self):
        super().__init__()
        self.rolls = []

    def throw(self, roll, number):
        self.rolls.append(roll)
        if self.rest and not self.waiting:
            return (self.rest,) * sum(group.count for group in roll.groups)
        return super().throw(roll, number)


class Table:
    """Blue's first movement step on an empty table; or, if `fresh`, a game before any choice."""

    def __init__(self, players=1, *, fresh=False, **options):
        options = SHIPPED.options | {"players": players, "points": "600", "setup": "full"} | options
        seats = HoldTheLine.seats_for(options)
        self.battle = _Pausing.start(replace(SHIPPED, options=options, seats=seats, kit=KIT))
        self.position, self.players = self.battle.position, players
        self.dice, self.spreads = _Script(), True
        self.referee = Referee(self.battle, [HUMAN] * len(seats), self.dice)
        self.referee.transcript = Transcript()
        if not fresh:
            self._skip_the_set_up()

    def _skip_the_set_up(self):
        position = self.position
        position.attackers_at_top, position.turn, position.stage = True, 1, Stage.MOVEMENT
        for number, sector in enumerate(position.sectors):
            sector.objectives = [(x + 72 * number, y) for x, y in OBJECTIVES]
        for company in position.companies:
            company.roster = Roster("trained", "confident", ("infantry_hq",))
            forces.raise_platoon(
                self.battle, company.seat, "infantry_hq", "HQ", COMMAND, ["command"]
            )

    # Setting up

    def rate(self, seat, **changes):
        company = self.position.companies[seat]
        company.roster = replace(company.roster, **changes)

    def platoon(self, seat, types, *points, facing=None, role=PLATOON):
        """The last of `types` goes to all the remaining points. Without points it is held back."""
        types = types.split()
        types += types[-1:] * (len(points) - len(types))
        name = f"Platoon {len(self.battle.platoons)}"
        platoon = forces.raise_platoon(self.battle, seat, "rifles", name, role, types)
        return self._stand(platoon, points, facing)

    def _stand(self, platoon, points, facing=None):
        """The points are for the last teams, so that those before them stay in their transports."""
        if facing is None:
            facing = NORTH if self.battle.side(platoon) else SOUTH
        for team, point in zip(reversed(platoon.teams), reversed(points), strict=False):
            self.battle.put(team, self.battle.blank_base(team, facing).moved(point))
        return platoon

    def blue(self, types, *points, **more):
        return self.platoon(0, types, *points, **more)

    def orange(self, types, *points, **more):
        return self.platoon(self.players, types, *points, **more)

    def commander(self, seat, *points, types="command"):
        old = self.battle.commander(seat)
        self.battle.take_off(old.teams[0])
        old.role = OBSERVER
        return self.platoon(seat, types, *points, role=COMMAND)

    def observer(self, battery, point):
        observer = self.platoon(battery.seat, "observer", point, role=OBSERVER)
        observer.battery = battery.id
        return observer

    def entering(self, seat, types):
        platoon = self.platoon(seat, types)
        platoon.where = Where.ENTERING
        return platoon

    def mark(self, platoon, first=None, **states):
        """Set the states of a platoon's teams, or of its `first` few."""
        for team in self.battle.members(platoon)[:first]:
            for state, value in states.items():
                setattr(team, state, value)
        self.battle.known.clear()
        return platoon

    def lose(self, seat, number):
        """Platoons that were destroyed earlier."""
        for _ in range(number):
            self.battle.take_off(self.platoon(seat, "rifle").teams[0])

    # Looking

    @property
    def prompts(self):
        if not self.referee.prompts and not self.referee.result:
            self.referee.begin()
        return self.referee.prompts

    @property
    def prompt(self):
        return self.prompts[0]

    @property
    def result(self):
        return self.referee.result

    def places(self, platoon):
        return [base.at for base in self.battle.standing(platoon).values()]

    def states(self, platoon, state):
        return [getattr(team, state) for team in self.battle.members(platoon)]

    def events(self, cause):
        return [event for event in self.referee.transcript.events if event.cause == cause]

    # Orders

    def tracks(self, platoon, dx, dy):
        return tuple(
            Track(team, (base.at, base.moved((base.at[0] + dx, base.at[1] + dy)).at), base.facing)
            for team, base in self.battle.standing(platoon).items()
        )

    def move(self, platoon, dx, dy, double=False):
        return orders.Move(platoon.id, self.tracks(platoon, dx, dy), double)

    def charge(self, platoon, dy):
        return orders.Assault(platoon.id, self.tracks(platoon, 0, dy))

    def entry(self, platoon, x, far, double=False):
        """Straight on, for a platoon with one team that moves."""
        y, way = (47.48, -1) if self.battle.side(platoon) else (0.52, 1)
        path = (x, y), (x, round(y + way * far, 2))
        return orders.Move(platoon.id, (Track(platoon.teams[-1], path, SOUTH),), double)

    def go_to(self, stage, side, *throws):
        self.position.side = side
        for platoon in self.battle.platoons:
            platoon.acted = False
        sequence.enter(self.battle, stage)
        self._using(throws, self.referee.begin)

    def start(self, side, *throws):
        """A turn's starting step, up to its first question."""
        self.go_to(Stage.STARTING, side, *throws)

    def _seat_for(self, order, seat):
        """Between orders, play first goes to the step and the side that an order belongs to."""
        playing = self.position.turn and not self.referee.mid_order
        if seat is None and playing and type(order) in _STAGES:
            platoon = self.battle.platoons[order.platoon]
            wanted = _STAGES[type(order)], self.battle.side(platoon)
            if (self.position.stage, self.position.side) != wanted or not self.referee.prompts:
                self.go_to(*wanted)
            return platoon.seat
        first = self.prompt.seat
        return first if seat is None else seat

    def _using(self, throws, action):
        self.dice.waiting.extend(map(tuple, throws))
        action()
        while self.spreads and self.referee.mid_order:
            if not isinstance(prompt := self.prompt, orders.SpreadHits):
                break
            spread = spreading.usual_spread(self.battle, prompt.hits)
            self.referee.give(prompt.seat, orders.Allocate(spread))
        assert not self.dice.waiting, "the rules did not ask for every throw"
        assert self.battle.problems() == []

    def give(self, order, *throws, seat=None):
        """Give an order that must use exactly these throws."""
        seat = self._seat_for(order, seat)
        self._using(throws, lambda: self.referee.give(seat, order))

    def end_step(self, *throws):
        for prompt in self.prompts[1:]:
            self.give(orders.Done(), seat=prompt.seat)
        self.give(orders.Done(), *throws)

    def end_turn(self, *throws):
        """The throws are those of the next starting step."""
        self.go_to(Stage.ASSAULT, self.position.side)
        self.end_step(*throws)

    def pool(self, order):
        """The dice of an order's first throw, by the score that they need. All dice show 1."""
        self.dice.rest, first = 1, len(self.dice.rolls)
        self.give(order)
        self.dice.rest, pool = None, {}
        for group in self.dice.rolls[first].groups:
            pool[group.needs] = pool.get(group.needs, 0) + group.count
        return pool

    def allows(self, order, seat=None):
        self.battle.check(self.referee.prompt_for(self._seat_for(order, seat)), order)

    def refuses(self, order, clause, seat=None):
        """Gives the reason."""
        seat = self._seat_for(order, seat)
        before = msgspec.json.encode(self.position)
        with pytest.raises(Refusal) as refusal:
            self.referee.give(seat, order)
        assert refusal.value.clause == clause, refusal.value
        assert msgspec.json.encode(self.position) == before
        return str(refusal.value)

    def trials(self, order, number):
        """Copies of the game after an order, each with other seeded dice."""
        seat = self._seat_for(order, None)
        for seed in range(number):
            referee = Referee(battle := self.battle.copy(), self.referee.players, SeededDice(seed))
            referee.begin()
            referee.give(seat, order)
            if referee.mid_order:
                (prompt,) = referee.prompts
                spread = spreading.usual_spread(battle, prompt.hits)
                referee.give(prompt.seat, orders.Allocate(spread))
            yield battle
