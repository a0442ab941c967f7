"""A position on the shipped map, with scripted dice and a referee. Spaces go by their names."""

from contextlib import contextmanager
from functools import cache

import pytest
from msgspec import structs

from wartable.content.scenarios import find_scenario
from wartable.core.codec import plain
from wartable.core.dice import ScriptedDice
from wartable.core.errors import Refusal
from wartable.core.referee import Referee, Transcript
from wartable.core.setup import HUMAN
from wartable.rules import set_up
from wartable.rules.europe_1914 import orders
from wartable.rules.europe_1914.game import Europe1914
from wartable.rules.europe_1914.position import US_TRACK, Stage, Turn

AUSTRIA, RUSSIA, GERMANY, FRANCE, BRITAIN, OTTOMAN, DOMINION, ITALY, USA = range(9)
CENTRAL, ALLIES = 0, 1
PHASES = (orders.Buying, orders.Moving, orders.Fighting, orders.Placing)


@cache
def _shipped():
    return set_up(find_scenario("europe_1914"), {}, 0)


def setup_with(**options):
    assert options.keys() <= _shipped().options.keys()
    return structs.replace(_shipped(), options=_shipped().options | options)


class _Patient(Europe1914):
    """Stops at every phase, even one with nothing to do, so that a test can look."""

    def only_answer(self, prompt):
        return None if isinstance(prompt, PHASES) else super().only_answer(prompt)


class _Script(ScriptedDice):
    """Keeps the rolls asked for. Once the script has run out, every die is a 6, and misses."""

    def __init__(self):
        super().__init__()
        self.rolls = []

    def throw(self, roll, number):
        self.rolls.append([(group.count, group.needs) for group in roll.groups])
        if self.waiting:
            return super().throw(roll, number)
        return (6,) * sum(group.count for group in roll.groups)


class Table:
    """The opening position; without its units, unless `deployed`."""

    def __init__(self, deployed=False, patient=True, **options):
        self.war = (_Patient if patient else Europe1914).start(setup_with(**options))
        self.position = self.war.position
        if not deployed:
            for host in self.position.forces:
                host.clear()
            for books in self.position.books:
                books.raised = 0
        self.script = _Script()
        self.referee = Referee(self.war, [HUMAN] * 9, self.script)
        self.referee.transcript = Transcript()

    def __getitem__(self, name):
        return self.war.numbers[name]

    # Arranging

    def put(self, space, power, **units):
        self.war.enlist(self[space], power, units, "placed", "GW-01")
        return self

    def own(self, power, *lands):
        for land in lands:
            self.position.owners[self[land]] = power
        return self

    def fund(self, power, treasury):
        self.war.receive(power, treasury - self.treasury(power))
        return self

    def track(self, central=None, allies=None, usa=None):
        for track, value in enumerate((central, allies, usa)):
            if value is not None:
                self.position.tracks[track] = value
        return self

    def at_war(self, power, side):
        self.position.sides[power] = side
        self.position.italy_seated |= power == ITALY
        return self

    def dice(self, *throws):
        self.script.waiting.extend(map(tuple, throws))
        return self

    def buying(self, power, round=None):
        """Begins a power's turn. One that asks nothing runs on into the next."""
        position = self.position
        position.power, position.stage, position.turn = power, Stage.START, Turn()
        position.round = round or position.round
        self.referee.begin()
        return self

    def moving(self, power, round=None):
        return self.buying(power, round).until(orders.Moving)

    def placing(self, power, round=None):
        return self.buying(power, round).until(orders.Placing)

    def play(self, power, round=None):
        """A whole turn in which the power does nothing."""
        return self.buying(power, round).finish()

    # Playing

    def give(self, order):
        self.referee.give(self.prompt.seat, order)
        assert self.referee.mid_order or not self.war.problems()
        return self

    def end(self):
        return self.give(orders.EndPhase())

    def until(self, kind):
        while not isinstance(self.prompt, kind):
            self.end()
        return self

    def finish(self):
        return self.until(orders.Placing).end()

    def buy(self, rail=0, transport=0, convoys=(), gifts=0, **units):
        return self.give(orders.Buy(tuple(units.items()), rail, transport, convoys, gifts))

    def move(self, way, *path, declared=False, **units):
        route = tuple(self[name] for name in path)
        return self.give(orders.Move(way, route, tuple(units.items()), declared))

    def march(self, *path, **units):
        return self.move("march", *path, **units)

    def rail(self, *path, **units):
        return self.move("rail", *path, **units)

    def sail(self, *path, **units):
        return self.move("sea", *path, **units)

    def fly(self, *path, fighter=1):
        return self.move("air", *path, fighter=fighter)

    def take_back(self, move):
        return self.give(orders.TakeBack(move))

    def attack(self, space):
        if isinstance(self.prompt, orders.Moving):
            self.end()
        return self.give(orders.Attack(self[space]))

    def lose(self, **hits):
        seat = self.prompt.seat
        return self.give(orders.Lose(tuple((seat, unit, n) for unit, n in hits.items())))

    def levy(self, *levies):
        """Each is a unit and a land, and perhaps a zone and the colony that pays."""
        made = [orders.Levy(unit, *(n and self[n] for n in names)) for unit, *names in levies]
        return self.give(orders.Raise(tuple(made)))

    @contextmanager
    def refused(self, clause, words=""):
        before = plain(self.position)
        with pytest.raises(Refusal) as caught:
            yield
        assert words in caught.value.reason
        assert caught.value.clause == clause
        assert plain(self.position) == before

    # Looking

    @property
    def prompt(self):
        (prompt,) = self.referee.prompts
        return prompt

    @property
    def rolls(self):
        """For each throw so far, its groups as (dice, the most that hits)."""
        assert not self.script.waiting, "a scripted throw was not asked for"
        return self.script.rolls

    @property
    def italy(self):
        """The tracks of the Central Powers and of the Allies."""
        return self.position.tracks[CENTRAL], self.position.tracks[ALLIES]

    @property
    def usa(self):
        return self.position.tracks[US_TRACK]

    def at(self, space):
        return self.position.forces[self[space]]

    def holder(self, land):
        return self.war.controller(self[land])

    def treasury(self, power):
        return self.position.books[power].treasury

    def side(self, power):
        return self.position.sides[power]

    def collects(self, power, round=None):
        """What an idle turn adds to the power's treasury."""
        before = self.treasury(power)
        return self.play(power, round).treasury(power) - before

    def everything(self):
        names = (place.name for place in self.war.places)
        return {name: self.at(name) for name in names if self.at(name)}
