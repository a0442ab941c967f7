"""A position on a flat cross, with scripted dice and a referee. Only tables.toml is the scenario's.

Blue has the north square (x 24 to 48, y 0 to 24), Orange the east, Green the south and Purple the
west. The objective covers 35 to 37 each way. A trooper's base is 1" across, so two are 1" nearer
than their centres. Between troopers everything takes a 4+, there is no save, and Leadership is 7.
"""

import tomllib
from itertools import count, pairwise

import msgspec
import pytest
from msgspec.structs import replace

from wartable.content import places
from wartable.core.dice import ScriptedDice, SeededDice
from wartable.core.errors import Refusal
from wartable.core.events import Track
from wartable.core.orders import Prompt
from wartable.core.referee import Referee, Transcript
from wartable.core.setup import HUMAN, Setup
from wartable.core.tabletop import Area, Tabletop
from wartable.rules.mortalis import forces, kit, orders, sequence, squares
from wartable.rules.mortalis.game import Mortalis
from wartable.rules.mortalis.kit import Kind, Profile, UnitType, Weapon
from wartable.rules.mortalis.position import Stage, Way, Where

FOLDER = places.SCENARIOS / "mortalis"
SEATS = BLUE, ORANGE, GREEN, PURPLE = range(4)
EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270
PASS, FAIL = [3, 4], [4, 4]
"""At Leadership 7."""
STAYS = [3]

RIFLE = Weapon("Rifle", "assault", 3, range=24)
FLAMER = Weapon("Flamer", "assault", 3, area="template")
BOMB = Weapon("Bomb", "assault", 3, range=48, area="blast")
MORTAR = replace(BOMB, name="Mortar", barrage=True)
CANNON = Weapon("Cannon", "assault", 8, range=48)
_SKILLS = {"ws": 3, "bs": 3, "strength": 3, "initiative": 3, "attacks": 1}
TROOPER = Profile("Trooper", "", toughness=3, leadership=7, **_SKILLS)
CAPTAIN = replace(TROOPER, name="Captain", wounds=3, leadership=9, character="independent")
SERGEANT = replace(TROOPER, name="Sergeant", leadership=8, character="leader")
TANK = Profile("Tank", "", Kind.VEHICLE, width=2, length=4, bs=3, wounds=3, armour=(12, 11, 10))
TRUCK = replace(TANK, name="Truck", carries=3)
WALKER = Profile("Walker", "", Kind.WALKER, wounds=3, armour=(12, 11, 10), **_SKILLS)
FLYER = replace(TANK, name="Flyer", kind=Kind.FLYER)

COSTS = {"not_holding": 1, "opponent_holds": 1, "absent": 1}
NO_COSTS = dict.fromkeys((*COSTS, "leader_slain", "unit_lost", "invaded"), 0)


def box(kind, left, top, right, bottom, height=0):
    outline = (left, top), (right, top), (right, bottom), (left, bottom)
    return Area(kind, kind.title(), outline, height)


def _tables():
    table = tomllib.loads((FOLDER / "tables.toml").read_text("utf-8"))
    del table["format"]
    return msgspec.convert(table, kit.Tables)


TABLES = _tables()
_BOARD = squares.cross(
    Tabletop("Centre", 24, 24, (box("objective", 11, 11, 13, 13, 3),)),
    [Tabletop("Hill", 24, 24, ())] * 4,
)
ROCKS, WOOD = 0, 1
_TERRAIN_SET = box("rocks", -2, -2, 2, 2, 3), box("wood", -2, -2, 2, 2, 3)
_UNITS = {
    "chief": UnitType("Chief", "ours", 50, {"captain": 1}, "hq"),
    "squad": UnitType("Squad", "ours", 50, {"trooper": 2}, "troops"),
    "riders": UnitType("Riders", "ours", 50, {"trooper": 2}, "troops", "truck"),
    "truck": UnitType("Truck", "ours", 1, {"truck": 1}),
    "scouts": UnitType("Scouts", "ours", 50, {"trooper": 1}, "elites", talents=("infiltrate",)),
    "drop": UnitType("Drop", "ours", 50, {"trooper": 1}, "fast_attack", talents=("deep_strike",)),
    "flyer": UnitType("Flyer", "ours", 50, {"flyer": 1}, "heavy_support"),
    "giant": UnitType("Giant", "ours", 600, {"trooper": 1}, "heavy_support"),
    "stranger": UnitType("Stranger", "theirs", 50, {"trooper": 1}, "troops"),
}
_PROFILES = {"trooper": TROOPER, "captain": CAPTAIN, "truck": TRUCK, "flyer": FLYER}
_STAGES = {
    **dict.fromkeys((orders.Move, orders.Fly, orders.DeepStrike), Stage.MOVEMENT),
    **dict.fromkeys((orders.Run, orders.Shoot), Stage.SHOOTING),
    orders.Charge: Stage.ASSAULT,
}
_KEYS = (f"type_{number}" for number in count())


def row(x, y, number, step=1.5):
    return [(round(x + step * n, 2), y) for n in range(number)]


def column(x, y, number, step=1.5):
    return [(x, round(y + step * n, 2)) for n in range(number)]


def drifts(hour, *dice):
    """The throws of a scatter towards an hour of the clock: 3 is east, and 6 south."""
    return [1], [hour], list(dice)


def shoot(unit, target, **manner):
    return orders.Shoot(unit.id, target.id, **manner)


def charge(unit, target):
    return orders.Charge(unit.id, target.id)


class _Pausing(Mortalis):
    """Skips no phase, and waits before each turn. Unless a test `asks` for them, it declines to go
    to ground or pass wounds on, accepts the moves that the rules lay out, and does not consolidate.
    """

    asks = ()
    may_start = False

    def waiting(self):
        if self.position.stage is Stage.STARTING and not self.position.result:
            if not self.may_start:
                return (Prompt(self.position.seat),)
            self.may_start = False
        return super().waiting()

    def only_answer(self, prompt):
        if type(prompt) in (Prompt, *sequence.ABLE, *self.asks):
            return None
        if isinstance(prompt, orders.Adjust):
            return orders.Shift(() if prompt.occasion == "consolidate" else prompt.tracks)
        if isinstance(prompt, orders.GoToGround | orders.PassWound):
            return orders.Decline()
        return super().only_answer(prompt)


class _Script(ScriptedDice):
    """Keeps the rolls asked for. Once the script has run out, every die shows `rest`, if set."""

    rest = None

    def __init__(self):
        super().__init__()
        self.rolls = []

    def throw(self, roll, number):
        self.rolls.append(roll)
        if self.rest and not self.waiting:
            return tuple(min(self.rest, g.sides) for g in roll.groups for _ in range(g.count))
        return super().throw(roll, number)


class Table:
    """Blue's Movement phase of turn 2, with no units; or, if `fresh`, a game before any choice."""

    def __init__(self, *areas, fresh=False, points=750, costs=COSTS, asks=()):
        factions = {key: kit.Faction(key.title(), "") for key in ("ours", "theirs")}
        catalogue = kit.Catalogue(factions, {}, {}, dict(_PROFILES), dict(_UNITS))
        board = replace(_BOARD, areas=_BOARD.areas + areas)
        options = {f"cost_{key}": cost for key, cost in (NO_COSTS | costs).items()}
        options |= {"points": str(points), "setup": "full"}
        seats = Mortalis.seats_for(options)
        names = tuple(seat.name for seat in seats)
        options |= {f"{name.lower()}_army": "ours" for name in names}
        setup = Setup(
            scenario="mortalis",
            title="Mortalis",
            rules="mortalis",
            rules_version=Mortalis.version,
            options=options,
            sides=names,
            seats=seats,
            seed=0,
            kit=kit.Kit(TABLES, catalogue, (), board, _TERRAIN_SET),
        )
        self.battle = _Pausing.start(setup)
        self.battle.asks, self.position, self.dice = asks, self.battle.position, _Script()
        self.referee = Referee(self.battle, [HUMAN] * 4, self.dice)
        self.referee.transcript = Transcript()
        if not fresh:
            self.position.turn, self.position.stage = 2, Stage.MOVEMENT
            self.position.terrain_order = tuple(SEATS)
            for army in self.position.armies:
                army.arm, army.roster = army.seat, kit.Roster("ours", ())

    # Setting up

    def _profile(self, like, guns, blade, changes):
        catalogue, key = self.battle.catalogue, next(_KEYS)
        weapons = {next(_KEYS): gun for gun in guns}
        catalogue.weapons.update(weapons)
        if blade:
            catalogue.blades[key], changes = blade, changes | {"blade": key}
        catalogue.models[key] = replace(like, weapons=tuple(weapons), **changes)
        return key

    def unit(
        self,
        seat,
        *points,
        like=TROOPER,
        guns=(),
        blade=None,
        led_by=None,
        slot="troops",
        talents=(),
        size=1,
        facing=SOUTH,
        **changes,
    ):
        """Without points it is in reserve. `led_by` is the profile of its first model."""
        size, key = len(points) or size, next(_KEYS)
        models = {self._profile(led_by, guns, None, {}): 1} if led_by else {}
        models[self._profile(like, guns, blade, changes)] = size - len(models)
        name = f"Unit {len(self.battle.units)}"
        self.battle.catalogue.units[key] = UnitType(name, "ours", 1, models, slot, talents=talents)
        unit = forces.raise_unit(self.battle, seat, key)
        unit.where = Where.TABLE if points else Where.RESERVE
        for model, point in zip(unit.models, points, strict=False):
            self.battle.put(model, self.battle.blank_base(model, facing).moved(point))
        return unit

    def blue(self, *points, **more):
        return self.unit(BLUE, *points, **more)

    def orange(self, *points, **more):
        return self.unit(ORANGE, *points, **more)

    def green(self, *points, **more):
        return self.unit(GREEN, *points, **more)

    def purple(self, *points, **more):
        return self.unit(PURPLE, *points, **more)

    def arriving(self, way=Way.EDGE, seat=BLUE, **more):
        unit = self.unit(seat, **more)
        unit.where, unit.way = Where.ARRIVING, way
        return unit

    def aboard(self, transport, **more):
        unit = self.unit(transport.seat, **more)
        unit.where, unit.carrier = Where.ABOARD, transport.id
        return unit

    def joined(self, host, point, **more):
        """A captain, who joins without moving."""
        captain = self.unit(host.seat, point, like=CAPTAIN, slot="hq", **more)
        self.give(orders.Move(captain.id, (), host.id))
        captain.acted = False
        return captain

    def lock(self, *chain):
        for one, other in pairwise(chain):
            self.battle.lock(one, other)

    def thin(self, unit, left):
        """All but its first few models fell in an earlier turn."""
        for model in unit.models[left:]:
            self.battle.models[model].dead = True
            unit.models.remove(model)
            self.battle.put(model, None)
        unit.strength = left

    def set_points(self, *points):
        for army, left in zip(self.position.armies, points, strict=True):
            army.points = left

    # Looking

    @property
    def prompt(self):
        if not self.referee.prompts and not self.result:
            self.referee.begin()
        return self.referee.prompts[0]

    @property
    def asked(self):
        return type(self.prompt), self.prompt.seat

    @property
    def result(self):
        return self.referee.result

    @property
    def points(self):
        return [army.points for army in self.position.armies]

    def places(self, unit):
        return [base.at for base in self.battle.standing(unit).values()]

    def harm(self, unit):
        return sum(self.battle.models[model].harm for model in unit.own)

    def events(self, cause):
        return [event for event in self.referee.transcript.events if event.cause == cause]

    # Orders

    def tracks(self, unit, dx, dy):
        return tuple(
            Track(model, (base.at, base.moved((base.at[0] + dx, base.at[1] + dy)).at), base.facing)
            for model, base in self.battle.standing(unit).items()
        )

    def move(self, unit, dx, dy, onto=None):
        return orders.Move(unit.id, self.tracks(unit, dx, dy), onto and onto.id)

    def run(self, unit, dx, dy):
        return orders.Run(unit.id, self.tracks(unit, dx, dy))

    def walk(self, unit, *path):
        """For a unit of one model."""
        return orders.Move(unit.id, (Track(unit.own[0], path, SOUTH),))

    def go_to(self, stage, seat):
        self.position.seat = seat
        sequence.enter(self.battle, stage)
        self.referee.begin()

    def start(self, seat, *throws):
        """A player's turn, up to its Movement phase."""
        self.position.seat, self.position.stage, self.battle.may_start = seat, Stage.STARTING, True
        self._using(throws, self.referee.begin)

    def _seat_for(self, order):
        """Between orders, play first goes to the phase and the player that an order belongs to."""
        if self.position.turn and not self.referee.mid_order and type(order) in _STAGES:
            wanted = _STAGES[type(order)], self.battle.units[order.unit].seat
            if (self.position.stage, self.position.seat) != wanted:
                self.go_to(*wanted)
        return self.prompt.seat

    def _using(self, throws, action):
        self.dice.waiting.extend(map(tuple, throws))
        action()
        assert not self.dice.waiting, "the rules did not ask for every throw"
        assert self.referee.mid_order or self.battle.problems() == []

    def give(self, order, *throws):
        """Give an order that must use exactly these throws."""
        seat = self._seat_for(order)
        self._using(throws, lambda: self.referee.give(seat, order))

    def intervene(self, intervention, *throws):
        self._using(throws, lambda: self.referee.intervene(intervention))

    def end_phase(self, *throws):
        self.give(orders.Done(), *throws)

    def end_turn(self, *throws, seat=None):
        """From the end of the charges, through the combats and any adjustment."""
        self.go_to(Stage.ASSAULT, self.position.seat if seat is None else seat)
        self.end_phase(*throws)

    def adjust(self, *throws):
        """The end of the fourth player turn. Gives what each army loses."""
        before, self.position.player_turns = self.points, 3
        self.end_turn(*throws, seat=PURPLE)
        return [had - left for had, left in zip(before, self.points, strict=True)]

    def rolls(self, order, *throws, rest=1):
        """After `throws` all dice show `rest`. Gives each later roll as {score needed: dice}."""
        self.dice.rest, first = rest, len(self.dice.rolls) + len(throws)
        self.give(order, *throws)
        self.dice.rest, pools = None, []
        for roll in self.dice.rolls[first:]:
            needed = {group.needs for group in roll.groups}
            pools.append({n: sum(g.count for g in roll.groups if g.needs == n) for n in needed})
        return pools

    def allows(self, order):
        self.battle.check(self.referee.prompt_for(self._seat_for(order)), order)

    def refuses(self, order, clause, seat=None):
        """Gives the reason."""
        seat = self._seat_for(order) if seat is None else seat
        before = msgspec.json.encode(self.position)
        with pytest.raises(Refusal) as refusal:
            self.referee.give(seat, order)
        assert refusal.value.clause == clause, refusal.value
        assert msgspec.json.encode(self.position) == before
        return str(refusal.value)

    def trials(self, order, number):
        """Referees of copies of the game after an order, each with other seeded dice."""
        seat = self._seat_for(order)
        for seed in range(number):
            referee = Referee(self.battle.copy(), self.referee.players, SeededDice(seed))
            referee.begin()
            referee.give(seat, order)
            yield referee
