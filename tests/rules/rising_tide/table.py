"""A position on a square island, with scripted dice and a referee.

The table is 120" square. The five contours are squares about (60, 60), whose western edges are at
x = 20, 36, 40, 44 and 48. The strip north of contour 2 is bare. The southern one has a wood, rocks,
a hut and a knoll. The VIPs' boat is in the west. The aircraft covers x 59.2 to 60.8 and y 57.7 to
62.3, with its gunners at (58.6, 60) and (61.4, 60). Troops' bases are 1.2" across, and VIPs' 1".
"""

import msgspec
import pytest

from wartable.content import places
from wartable.content.textfiles import read_table
from wartable.core.dice import ScriptedDice
from wartable.core.errors import Refusal
from wartable.core.events import Track
from wartable.core.orders import Prompt
from wartable.core.referee import Referee, Transcript
from wartable.core.setup import HUMAN, Setup
from wartable.core.tabletop import Area, Tabletop
from wartable.rules.rising_tide import forces, losses, orders
from wartable.rules.rising_tide.game import RisingTide
from wartable.rules.rising_tide.kit import Force, Kit, Squad, Tables
from wartable.rules.rising_tide.orders import Pace
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, GUN, TROOPS, Stage

FOLDER = places.SCENARIOS / "rising_tide"
PINNED = FOLDER.parents[1] / "tests/rules/rising_tide/pinned.toml"
EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270
WALK, RUN, COVER, ASSAULT = Pace.WALK, Pace.RUN, Pace.COVER, Pace.ASSAULT
PASS, FAIL = [6], [1]
GUNS = ("heavy_machine_gun", "missile", "anti_tank_gun") * 2 + ("missile",) * 2
OPTIONS = {
    "island": "squares",
    "defenders": "veteran",
    "armour": "light",
    "vehicles": "none",
    "weapons": "unit",
    "swim_penalty": "to_hit",
    "tide": 1,
    "extra_units": 0,
    "extra_guns": 0,
    "better_weapons": 0,
    "free_moves": 0,
    "setup": "full",
}


def box(kind, name, left, top, right, bottom, height=0):
    return Area(kind, name, ((left, top), (right, top), (right, bottom), (left, bottom)), height)


AREAS = (
    *(
        box("contour", f"Contour {height}", edge, edge, 120 - edge, 120 - edge, height)
        for height, edge in enumerate((20, 36, 40, 44, 48), 1)
    ),
    box("contour", "Knoll", 88, 88, 96, 96, 2),
    box("wood", "Wood", 30, 86, 38, 98, 2),
    box("rocks", "Rocks", 50, 88, 54, 96, 1),
    box("building", "Hut", 66, 88, 70, 96, 2),
    box("pad", "Pad", 56, 56, 64, 64),
    box("boat", "Launch", 16, 59, 20, 61),
)
ISLANDS = {
    "squares": Tabletop("Squares", 120, 120, AREAS),
    "twin": Tabletop("Twin", 120, 120, AREAS),
}
FORCE = Force("rising_tide", "veteran", "light", (Squad(5, ("saw",)),) * 4, GUNS)


def overlaid(table, changes):
    return table | {
        key: overlaid(table.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }


NUMBERS = overlaid(read_table(FOLDER / "tables.toml"), read_table(PINNED))


def scoring(successes, of, needs):
    """A throw in which every die only just succeeds or only just fails."""
    return [needs] * successes + [needs - 1] * (of - successes)


def row(x, y, number, step=1.5):
    return [(round(x + step * n, 2), y) for n in range(number)]


def column(x, y, number, step=1.5):
    return [(x, round(y + step * n, 2)) for n in range(number)]


class BetweenTurns(Prompt, frozen=True):
    pass


class _Pausing(RisingTide):
    """Stops before each turn, so that only the tests about boats need roll for them."""

    pauses = True

    def waiting(self):
        position = self.position
        if self.pauses and position.stage is Stage.NEW_TURN and not position.result:
            return (BetweenTurns(DEFENDER),)
        return super().waiting()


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
    """Turn 1's activations, with only the aircraft and the VIPs on the table."""

    def __init__(self, stage=Stage.ACTIVATIONS, *, flood=0, numbers=None, **options):
        options = OPTIONS | options
        tables = msgspec.convert(overlaid(NUMBERS, numbers or {}), Tables)
        setup = Setup(
            scenario="rising_tide",
            title="Rising Tide",
            rules="rising_tide",
            rules_version=RisingTide.version,
            options=options,
            sides=("Defender", "Attacker"),
            seats=RisingTide.seats_for(options),
            seed=0,
            kit=Kit(tables, (FORCE,), ISLANDS),
        )
        self.battle = _Pausing.start(setup)
        self.position = self.battle.position
        self.position.stage = stage
        for _ in range(flood):
            self.battle.flood()
        if stage is not Stage.ORGANISING:
            self.position.turn, self.position.vips_have_run = flood * options["tide"] + 1, True
        self.vips, self.aircraft = self.battle.vips, self.battle.aircraft
        self.gunners = self.battle.door_gunners
        self.dice = _Script()
        self.referee = Referee(self.battle, [HUMAN] * 2, self.dice)
        self.referee.transcript = Transcript()

    # Setting up

    def _unit(self, role, side, points, weapons, quality, armour, aboard=None, facing=EAST):
        weapons = weapons.split()
        weapons += weapons[-1:] * (len(points) - len(weapons))
        unit = self.battle.raise_unit(role, f"Unit {len(self.battle.units)}", side, weapons)
        unit.quality, unit.armour = quality, armour
        for figure, point in zip(unit.figures, points, strict=True):
            if aboard:
                self.battle.embark(figure, aboard)
            else:
                self.battle.put(figure, self.battle.blank_base(unit).moved(point, facing))
        return unit

    def squad(self, *points, arms="assault_rifle", quality="veteran", armour="light"):
        """Defenders. The last of the `arms` named goes to all the remaining figures."""
        return self._unit(TROOPS, DEFENDER, points, arms, quality, armour)

    def band(self, *points, arms="rifle", quality="regular"):
        return self._unit(TROOPS, ATTACKER, points, arms, quality, "")

    def gun(self, point, weapon="heavy_machine_gun", facing=EAST):
        return self._unit(GUN, DEFENDER, [point], weapon, "veteran", "light", facing=facing)

    def craft(self, kind, point, facing=EAST, side=ATTACKER):
        craft = forces.raise_craft(self.battle, kind, side)
        self.battle.put(craft.figures[0], self.battle.blank_base(craft).moved(point, facing))
        return craft

    def passengers(self, craft, number, arms="rifle"):
        quality, armour = ("regular", "") if craft.side == ATTACKER else ("veteran", "light")
        return self._unit(TROOPS, craft.side, [None] * number, arms, quality, armour, craft)

    def put_vips(self, *points, aboard=0):
        """These, and those aboard the aircraft, are the only ones alive."""
        for number, figure in enumerate(list(self.vips.figures)):
            if number < len(points):
                self.battle.put(figure, self.battle.bases[figure].moved(points[number]))
            elif number < len(points) + aboard:
                self.battle.embark(figure, self.aircraft)
            else:
                self.battle.kill(figure)

    def kill(self, *units):
        for figure in [figure for unit in units for figure in unit.figures]:
            self.battle.kill(figure)

    def suppress(self, unit, number):
        for figure in self.battle.members(unit)[:number]:
            figure.suppressed = True

    # Looking

    @property
    def prompt(self):
        if not self.referee.prompts:
            self.referee.begin()
        (prompt,) = self.referee.prompts
        return prompt

    @property
    def result(self):
        return self.referee.result

    def places(self, unit):
        return [base.at for base in self.battle.on_table(unit).values()]

    def arms(self, unit):
        return [figure.weapon for figure in self.battle.members(unit)]

    def suppressed(self, unit):
        return sum(figure.suppressed for figure in self.battle.members(unit))

    def events(self, cause):
        return [event for event in self.referee.transcript.events if event.cause == cause]

    # Orders

    def tracks(self, unit, dx, dy):
        """Straight ones, for all of a unit that is on the table."""
        return tuple(track(f, base.at, dx, dy) for f, base in self.battle.on_table(unit).items())

    def move(self, unit, dx, dy=0, pace=WALK, vips=None):
        following = self.tracks(self.vips, *vips) if vips else ()
        return orders.Move(unit.id, pace, self.tracks(unit, dx, dy), following)

    def play_to(self, side):
        self.position.side = side
        self.referee.begin()

    def _ready_for(self, order):
        between = not (self.position.active or self.referee.mid_order)
        if between and self.position.stage is Stage.ACTIVATIONS:
            units = getattr(order, "units", None) or [getattr(order, "unit", None)]
            if units[0] is not None:
                self.play_to(self.battle.units[units[0]].side)

    def _using(self, throws, action):
        self.dice.waiting.extend(map(tuple, throws))
        action()
        assert not self.dice.waiting, "the rules did not ask for every throw"

    def give(self, order, *throws):
        """Give an order that must use exactly these throws. Play first goes to its unit's side."""
        self._ready_for(order)
        self._using(throws, lambda: self.referee.give(self.prompt.seat, order))

    def _take_losses(self):
        while not self.result and isinstance(prompt := self.prompt, orders.Losses):
            self.referee.give(prompt.seat, losses.cheapest(self.battle, prompt))

    def do(self, order, *throws):
        """The unit passes its roll if it has yet to make one, and losses pick themselves."""
        self._ready_for(order)
        roll = [] if self.position.active else [PASS]
        self._using([*roll, *throws], lambda: (self.give(order), self._take_losses()))

    def pool(self, order):
        """The dice of an order's first attack, all of which miss, by the score that they need."""
        self.dice.rest, roll = 1, not self.position.active
        first = len(self.dice.rolls) + roll
        self.do(order)
        self.dice.rest, pool = None, {}
        for group in self.dice.rolls[first].groups:
            pool[group.needs] = pool.get(group.needs, 0) + group.count
        return pool

    def allows(self, order):
        self._ready_for(order)
        self.battle.check(self.prompt, order)

    def refuses(self, order, clause):
        """Gives the reason."""
        self._ready_for(order)
        prompt, before = self.prompt, msgspec.json.encode(self.position)
        with pytest.raises(Refusal) as refusal:
            self.referee.give(prompt.seat, order)
        assert refusal.value.clause == clause, refusal.value
        assert msgspec.json.encode(self.position) == before
        return str(refusal.value)

    # Time

    def end_turn(self, *throws):
        for unit in self.battle.units:
            unit.tried = True
        self.position.active = None
        self._using(throws, lambda: (self.referee.begin(), self._take_losses()))

    def new_turn(self, *throws):
        """Up to the first question of a new turn."""
        self.position.stage, self.battle.pauses = Stage.NEW_TURN, False
        self._using(throws, self.referee.begin)
        self.battle.pauses = True

    def again(self, unit):
        """Let a unit activate once more."""
        unit.tried, self.position.active = False, None


def track(figure, start, dx, dy, facing=EAST):
    return Track(figure, (start, (round(start[0] + dx, 2), round(start[1] + dy, 2))), facing)


def shoot(unit, target, aim=False, point=None):
    return orders.Shoot(unit.id, target.id, aim, point)
