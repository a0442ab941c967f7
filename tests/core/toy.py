"""Cups, a tiny game with all that the referee must carry.

The first side sets the stake. Each round, all seats at once hide a coin under a cup. Then each
in turn may raid another, who chooses whether to spend his only shield before the last die falls.
"""

from typing import ClassVar

from msgspec import Struct

from wartable.core.art import Art
from wartable.core.dice import successes, total
from wartable.core.errors import Refusal
from wartable.core.events import Event, Kind
from wartable.core.guide import Guide, Preview
from wartable.core.orders import Concede, Decider, LastTurn, Order, Prompt, Result
from wartable.core.panels import Button, Text
from wartable.core.scene import HexBoard, Piece, Scene, Score
from wartable.core.setup import Seat, Setup
from wartable.core.state import State

CLAUSES = {"CU-01", "CU-02", "CU-03"}
SEATS = (Seat("Ann", 0), Seat("Abe", 0), Seat("Bea", 1))
CUPS = (1, 2, 3)
UNHIDDEN, BLANK = 0, -1


class ChooseStake(Prompt, frozen=True):
    decider: ClassVar[Decider] = Decider.SIDE


class ChooseCup(Prompt, frozen=True):
    pass


class Act(Prompt, frozen=True):
    pass


class Defend(Prompt, frozen=True):
    pass


class Stake(Order, frozen=True):
    points: int


class Hide(Order, frozen=True):
    cup: int


class Raid(Order, frozen=True):
    target: int


class Shield(Order, frozen=True):
    used: bool


class Rest(Order, frozen=True):
    ends_phase: ClassVar[bool] = True


class Kit(Struct, frozen=True):
    motto: str = "Três copos"  # Not ASCII, so that a line can be torn inside a letter.


class Position(Struct):
    cups: list[int]
    shields: list[int]
    points: list[int]
    queue: list[int]
    last_round: int
    round: int = 1
    stake: int = 0
    result: Result | None = None


class Cups(State[Position]):
    version = 1
    kit_type = Kit
    position_type = Position
    order_types = (Stake, Hide, Raid, Shield, Rest)

    @classmethod
    def seats_for(cls, options):
        return SEATS

    @classmethod
    def start(cls, setup):
        rounds = setup.options["rounds"]
        return cls(setup, Position([UNHIDDEN] * 3, [1] * 3, [0, 0], [0, 1, 2], rounds))

    def waiting(self):
        now = self.position
        if now.result:
            return now.result
        if not now.stake:
            return (ChooseStake(0),)
        hiding = tuple(ChooseCup(seat) for seat, cup in enumerate(now.cups) if cup == UNHIDDEN)
        return hiding or ((Act(now.queue[0]),) if now.queue else self.end_round())

    def end_round(self):
        now = self.position
        if now.round >= now.last_round:
            yield from self.finish(self.leader())
        else:
            now.round, now.cups, now.queue = now.round + 1, [UNHIDDEN] * 3, [0, 1, 2]
            yield Event(Kind.PHASE, "round", "CU-01")

    def leader(self):
        first, second = self.position.points
        return None if first == second else int(second > first)

    def finish(self, winner):
        self.position.result = Result(winner, "Points", "CU-01", tuple(self.position.points))
        yield Event(Kind.PHASE, "end", "CU-01")

    def legal(self, prompt):
        match prompt:
            case ChooseStake():
                return [Stake(1), Stake(2)]
            case ChooseCup():
                return [Hide(cup) for cup in CUPS]
            case Act():
                side = self.side_of(prompt.seat)
                return [*(Raid(n) for n, seat in enumerate(SEATS) if seat.side != side), Rest()]
        return [Shield(False), *[Shield(True)] * self.position.shields[prompt.seat]]

    def only_answer(self, prompt):
        legal = self.legal(prompt)
        return legal[0] if len(legal) == 1 else None

    def check(self, prompt, order):
        if order not in self.legal(prompt):
            raise Refusal("That cannot be done now.", "CU-01")

    def resolve(self, prompt, order):
        now, seat = self.position, prompt.seat
        match order:
            case Stake():
                now.stake = order.points
                yield Event(Kind.REMARK, "stake", "CU-01", seat)
            case Hide():
                now.cups[seat] = order.cup
                facts = {"cup": order.cup}
                yield Event(Kind.STATUS, "cup", "CU-02", seat, facts=facts, seen_by=(seat,))
                yield Event(Kind.REMARK, "hidden", "CU-02", seat)
            case Raid():
                now.queue.pop(0)
                yield from self.raid(seat, order.target)
            case Rest():
                now.queue.pop(0)

    def raid(self, seat, target):
        now = self.position
        hits = yield from successes(seat, 4, 4, "CU-03", "to raid")
        shield = yield Defend(target)
        now.shields[target] -= shield.used
        found = (yield from total(seat, 1, "CU-03", "for the cup", sides=3)) == now.cups[target]
        now.points[self.side_of(seat)] += 0 if shield.used else (hits + found) * now.stake
        yield Event(Kind.ATTACKED, "raid", "CU-03", seat, (seat, target), facts={"hits": hits})

    def intervene(self, intervention):
        if isinstance(intervention, LastTurn):
            self.position.last_round = self.position.round
        else:
            conceded = isinstance(intervention, Concede)
            yield from self.finish(1 - intervention.side if conceded else self.leader())

    def problems(self):
        return ["a side has negative points"] if min(self.position.points) < 0 else []

    @property
    def round(self):
        return self.position.round

    def view(self, viewer):
        view = self.copy()
        view.position.cups = [
            cup if seat in viewer or cup == UNHIDDEN else BLANK
            for seat, cup in enumerate(self.position.cups)
        ]
        return view

    def guess(self, rng):
        guess = self.copy()
        guess.position.cups = [rng.choice(CUPS) if c == BLANK else c for c in self.position.cups]
        return guess

    def status(self):
        return f"Round {self.round}"

    def scene(self):
        return Scene(
            status=self.status(),
            phases=(),
            phase=None,
            score_title="Points",
            scores=tuple(Score("", n, side) for side, n in enumerate(self.position.points)),
            board=HexBoard(3, 1, Art((), ()), ("",) * 3),
            pieces=tuple(map(self.piece, range(3))),
            zones=(),
            tracker=self.summary(),
        )

    def piece(self, number):
        return Piece(
            id=number,
            type="coin",
            name="Coin",
            icon="",
            side=self.side_of(number),
            seat=number,
            cost=1,
            place=number,
            label=str(self.position.cups[number]),
        )

    def card(self, piece):
        return Text(SEATS[piece].name)

    def summary(self):
        return Text(str(self.position.points))

    def guide(self, prompt, draft):
        buttons = tuple(Button(order.type_name(), order) for order in self.legal(prompt))
        return Guide(text=prompt.type_name(), buttons=buttons)

    def preview(self, prompt, draft):
        return Preview()

    def narrate(self, event):
        return f"{self.setup.kit.motto}: {event.cause}", str(event.facts or "")


def setup(seed=1, rounds=3):
    return Setup(
        scenario="cups",
        title="Cups",
        rules="cups",
        rules_version=1,
        options={"rounds": rounds},
        sides=("A", "B"),
        seats=SEATS,
        seed=seed,
        kit=Kit(),
    )


def decide(view, prompt, rng):
    return rng.choice(view.legal(prompt))


def to_first_raid(game):
    """Takes a referee or a recorder to Ann's first turn."""
    game.give(0, Stake(1))
    for seat in range(3):
        game.give(seat, Hide(seat + 1))


def answer(recorder):
    referee = recorder.referee
    prompt = referee.prompts[0]
    view = referee.state.view((prompt.seat,))
    return recorder.give(prompt.seat, decide(view, prompt, referee.rng_for(prompt.seat)))


def play_out(recorder):
    while recorder.referee.prompts:
        answer(recorder)
    return recorder
