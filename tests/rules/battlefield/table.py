"""A position on two plain sheets, with scripted dice and a referee.

The board is A1 to N10. Even-numbered rows lie half a hex to the east, so E5 touches D4, E4, D5,
F5, D6 and E6. Blue's spawning point is B9 and Orange's is M2.
"""

from functools import cached_property
from itertools import pairwise

import msgspec
import pytest

from wartable.content import places
from wartable.content.textfiles import decode_each, read_table, read_toml
from wartable.core.art import Art
from wartable.core.dice import ScriptedDice
from wartable.core.errors import Refusal
from wartable.core.referee import Referee
from wartable.core.setup import HUMAN, Setup
from wartable.rules.battlefield import orders, suggestions
from wartable.rules.battlefield.game import Battlefield
from wartable.rules.battlefield.kit import Kit, Profile, Sheet, Tables
from wartable.rules.battlefield.position import (
    ABOARD,
    ALOFT,
    ON_MAP,
    Laid,
    Layout,
    Objective,
    Phase,
    Position,
    Stage,
    Unit,
)
from wartable.space.hexgrid import hex_grid

FOLDER = places.SCENARIOS / "battlefield"
PROFILES = decode_each(FOLDER / "units.toml", read_table(FOLDER / "units.toml"), Profile)
TABLES = read_toml(FOLDER / "tables.toml", Tables)
GRID = hex_grid(14, 10)
BOARD = Layout((Laid("west"), Laid("east")))
BLUE, ORANGE = 0, 1
EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST = range(6)
MOVEMENT, FLIGHT, AIRSTRIKE, ASSAULT = Phase.MOVEMENT, Phase.FLIGHT, Phase.AIRSTRIKE, Phase.ASSAULT
OPTIONS = {
    "players": 1,
    "soldiers": 6,
    "sheets": 2,
    "map": "standard",
    "objectives": 0,
    "turns": 7,
    "minutes": 0,
    "blue_force": "",
    "orange_force": "",
    "setup": "full",
}


def at(name):
    return GRID.at(ord(name[0]) - ord("A"), int(name[1:]) - 1)


def hexes(names):
    return tuple(map(at, names.split()))


def scoring(successes, of, needs=4):
    """A throw in which every die only just succeeds or only just fails."""
    return [needs] * successes + [needs - 1] * (of - successes)


def _hexsides(chains):
    bits = [0] * len(GRID.hexes)
    for chain in chains:
        for one, other in pairwise(hexes(chain)):
            bits[one] |= 1 << GRID.side_between(one, other)
            bits[other] |= 1 << GRID.side_between(other, one)
    return bits


def kit_with(terrain=None, roads=(), streams=(), hedges=(), profiles=None):
    """`terrain` maps a kind to its hexes. A stream or hedge is named by the hexes that it parts."""
    names = ["clear"] * len(GRID.hexes)
    for kind, where in (terrain or {}).items():
        for hex in hexes(where):
            names[hex] = kind
    layers = names, _hexsides(roads), _hexsides(streams), _hexsides(hedges)
    sheets = {}
    for title, left in ("west", 0), ("east", 7):
        own = [GRID.at(left + column, row) for row in range(10) for column in range(7)]
        cut = [tuple(layer[hex] for hex in own) for layer in layers]
        sheets[title] = Sheet(title, 7, 10, *cut, Art((), ()))
    return Kit(PROFILES | (profiles or {}), TABLES, {}, sheets)


class _Unhurried(Battlefield):
    """Waits for a player with nothing left to do, so that a test can try what he may not."""

    def only_answer(self, prompt):
        return None if isinstance(prompt, orders.Act) else super().only_answer(prompt)


class _Script(ScriptedDice):
    """Unless a test is about initiative, the seats win it in their own order."""

    rolls_initiative = False

    def throw(self, roll, number):
        if roll.clause == "BF-09" and not self.rolls_initiative:
            return ((6, 6), (5, 4), (3, 3), (2, 1))[roll.seat]
        return super().throw(roll, number)


class Table:
    """Turn 2, with seat 0 about to act in `phase`."""

    def __init__(self, phase=MOVEMENT, *, objectives=None, options=None, **ground):
        options = OPTIONS | (options or {})
        seats = Battlefield.seats_for(options)
        setup = Setup(
            scenario="battlefield",
            title="Battlefield",
            rules="battlefield",
            rules_version=Battlefield.version,
            options=options,
            sides=("Blue", "Orange"),
            seats=seats,
            seed=0,
            kit=kit_with(**ground),
        )
        self.position = Position(BOARD)
        if phase is not Phase.SHEETS:
            self.position = Position(
                BOARD,
                turn=2,
                phase=phase,
                queue=list(range(len(seats))),
                stage=Stage.OPENING if phase is MOVEMENT else Stage.UNDER_WAY,
                sheets_offered=True,
                objectives=[Objective(at(h), team) for h, team in (objectives or {}).items()],
                spawns=[at("B9"), at("M2")],
                order=list(range(len(seats))),
            )
        self.battle = _Unhurried(setup, self.position)
        self.dice = _Script()

    def _add(self, type, team, **state):
        unit = Unit(len(self.position.units), type, team, **state)
        self.position.units.append(unit)
        return unit

    def spare(self, type, team=BLUE):
        return self._add(type, team)

    def soldier(self, type, hex, seat=0, **state):
        team = self.battle.team_at(seat)
        return self._add(type, team, where=ON_MAP, hex=at(hex), seat=seat, **state)

    def empty(self, type, hex, team=BLUE, **state):
        return self._add(type, team, where=ON_MAP, hex=at(hex), **state)

    def aboard(self, vehicle, type="riflemen", seat=0, **state):
        team = self.battle.team_at(seat)
        soldier = self._add(type, team, where=ABOARD, carrier=vehicle.id, seat=seat, **state)
        vehicle.crew.append(soldier.id)
        return soldier

    def manned(self, type, hex, seat=0, pilot="riflemen", **state):
        vehicle = self.empty(type, hex, self.battle.team_at(seat), **state)
        self.aboard(vehicle, pilot, seat)
        return vehicle

    def model(self, type, hex, seat=0, **state):
        """A soldier on foot, or a vehicle with its pilot."""
        put = self.soldier if self.battle.profiles[type].kind == "soldier" else self.manned
        return put(type, hex, seat, **state)

    def flying(self, type, hex, seat=0, **state):
        return self.manned(type, hex, seat, took_off=1, **state)

    def aloft(self, type, seat=0, **state):
        model = self.flying(type, "A1", seat, **state)
        model.where = ALOFT
        return model

    def pilot(self, vehicle):
        return self.position.units[vehicle.crew[0]]

    @cached_property
    def referee(self):
        referee = Referee(self.battle, [HUMAN] * len(self.battle.setup.seats), self.dice)
        referee.begin()
        return referee

    @property
    def prompt(self):
        (prompt,) = self.referee.prompts
        return prompt

    def give(self, order, *throws):
        """Give an order that must use exactly these throws."""
        self.dice.waiting.extend(map(tuple, throws))
        self.referee.give(self.prompt.seat, order)
        assert not self.dice.waiting, "the rules did not ask for every throw"

    def refuses(self, order, clause):
        prompt, before = self.prompt, msgspec.json.encode(self.position)
        with pytest.raises(Refusal) as refusal:
            self.referee.give(prompt.seat, order)
        assert refusal.value.clause == clause, refusal.value
        assert msgspec.json.encode(self.position) == before
        assert self.prompt == prompt

    def _pass(self):
        prompt, order = self.prompt, orders.Done()
        if isinstance(prompt, orders.ChoosePlace):
            order = orders.TakePlace(first=True)
        elif isinstance(prompt, orders.Deploy):
            order = suggestions.suggestion(self.battle, prompt)
        self.referee.give(prompt.seat, order)

    def until(self, phase, seat=0):
        """Everybody passes until `seat` is asked something in `phase`."""
        while (self.prompt.seat, self.position.phase) != (seat, phase):
            self._pass()

    def end_turn(self, *throws):
        """Everybody passes until the next turn's first question, or the end of the game."""
        turn = self.position.turn
        self.dice.waiting.extend(map(tuple, throws))
        while self.position.turn == turn and not self.referee.result:
            self._pass()
        assert not self.dice.waiting, "the rules did not ask for every throw"

    def next_turn(self, phase=MOVEMENT, seat=0):
        self.end_turn()
        self.until(phase, seat)


def move(unit, path, facing=None):
    return orders.Move(unit.id, hexes(path), facing)


def board(soldier, vehicle):
    return orders.Board(soldier.id, vehicle.id)


def dismount(soldier):
    return orders.Dismount(soldier.id)


def attack(unit, target):
    return orders.Attack(unit.id, target.id)


def headshot(unit, target):
    return orders.Headshot(unit.id, target.id)


def fire(hex):
    return orders.Fire(at(hex))


def fly(aircraft, hex):
    return orders.Fly(aircraft.id, at(hex))


def drop(aircraft, hex):
    return orders.Drop(aircraft.id, at(hex))


def land(glider, hex, facing=EAST):
    return orders.Land(glider.id, at(hex), facing)


def spawn(soldier, hex):
    return orders.Spawn(soldier.id, at(hex))


def park(vehicle, hex, facing=EAST):
    return orders.PlaceVehicle(vehicle.id, at(hex), facing)
