"""Hold the Line as the referee sees it: which rule checks and resolves each order."""

from collections.abc import Mapping
from random import Random
from typing import Literal, Self

import msgspec

from wartable.core.dispatch import Rule, check_by, resolve_by
from wartable.core.events import Event
from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import Intervention, Order, Prompt, StandingOrder
from wartable.core.panels import Colour, Widget
from wartable.core.scene import Piece, Scene
from wartable.core.setup import OptionValue, Seat, Setup
from wartable.core.shapes import Shape
from wartable.core.state import Steps, Viewer, Waiting
from wartable.core.threats import Threats
from wartable.rules import Ruleset
from wartable.rules.hold_the_line import (
    air,
    artillery,
    assault,
    deployment,
    forces,
    movement,
    orders,
    preparation,
    problems,
    reading,
    reserves,
    secrets,
    sequence,
    shooting,
    spreading,
    suggestions,
    threats,
    transports,
    victory,
)
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import Kit, Options
from wartable.rules.hold_the_line.position import SIDES, Company, Position, Sector
from wartable.rules.hold_the_line.showing import cards, guides, phrases, pieces, scene, surveys
from wartable.rules.hold_the_line.umpiring import LineUmpire

_STEPS = (orders.Deploy, orders.Manoeuvre, orders.Fire, orders.ChooseStrike, orders.Charge)
_CHOICES = (orders.AirSupport, orders.Interception, orders.Stand)


def _check_move(battle: Battle, prompt: Prompt, order: orders.Move) -> None:
    if isinstance(prompt, orders.Consolidate):
        assault.check_consolidation(battle, prompt, order)
    else:
        movement.check_move(battle, prompt, order)


_RULES: dict[type[Order], Rule] = {
    orders.TakeForce: Rule(orders.ChooseForce, forces.check_force, forces.take_force),
    orders.TakeRole: Rule(orders.ChooseRole, None, preparation.take_role),
    orders.TakeEdge: Rule(orders.ChooseEdge, None, preparation.take_edge),
    orders.PlaceObjective: Rule(
        orders.ChooseObjective, preparation.check_objective, preparation.place_objective
    ),
    orders.Dispose: Rule(
        orders.ChooseDisposition, preparation.check_disposition, preparation.dispose
    ),
    orders.Place: Rule(
        (orders.Deploy, orders.SpringAmbush), deployment.check_place, deployment.place
    ),
    orders.PlaceRest: Rule(orders.Deploy, None, suggestions.place_rest),
    orders.Agree: Rule(_CHOICES, None, sequence.call_aircraft),
    orders.Decline: Rule((*_CHOICES, orders.SpringAmbush, orders.Consolidate), None, sequence.done),
    orders.BringOn: Rule(orders.ChooseReserve, reserves.check_bring_on, reserves.bring_on),
    orders.Move: Rule((orders.Manoeuvre, orders.Consolidate), _check_move, movement.move),
    orders.DigIn: Rule(orders.Manoeuvre, transports.check_halt, transports.dig_in),
    orders.Mount: Rule(orders.Manoeuvre, transports.check_halt, transports.mount),
    orders.Dismount: Rule(orders.Manoeuvre, transports.check_halt, transports.dismount),
    orders.SendToRear: Rule(orders.Manoeuvre, transports.check_halt, transports.send_to_rear),
    orders.Shoot: Rule(orders.Fire, shooting.check_shoot, shooting.shoot),
    orders.Bombard: Rule(orders.Fire, artillery.check_bombard, artillery.bombard),
    orders.Strike: Rule(orders.ChooseStrike, air.check_strike, air.strike),
    orders.Assault: Rule(orders.Charge, assault.check_assault, assault.assault),
    orders.Allocate: Rule(orders.SpreadHits, spreading.check_spread, None),
    orders.Done: Rule(_STEPS, sequence.check_done, sequence.done),
}

_WANTED: dict[type[Prompt], tuple[str, str]] = {
    orders.ChooseForce: ("a company is to be chosen", "HL-01"),
    orders.ChooseRole: ("the side is to choose to attack or defend", "HL-03"),
    orders.ChooseEdge: ("the attackers are to choose their edge", "HL-04"),
    orders.ChooseObjective: ("an objective is to be placed", "HL-05"),
    orders.ChooseDisposition: ("reserves and an ambush are to be named", "HL-06"),
    orders.Deploy: ("the defenders are to deploy", "HL-06"),
    orders.SpringAmbush: ("the ambush is to be sprung or kept", "HL-29"),
    orders.AirSupport: ("aircraft are to be called or not", "HL-30"),
    orders.Interception: ("the flight is to be intercepted or not", "HL-30"),
    orders.ChooseReserve: ("a platoon is to be brought from reserve", "HL-12"),
    orders.Manoeuvre: ("it is time to move", "HL-19"),
    orders.Fire: ("it is the shooting step", "HL-19"),
    orders.ChooseStrike: ("the aircraft are to be given a target", "HL-30"),
    orders.Charge: ("it is the assault step", "HL-19"),
    orders.SpreadHits: ("hits are to be spread", "HL-22"),
    orders.Stand: ("the platoon is to counterattack or break off", "HL-27"),
    orders.Consolidate: ("the winners are to consolidate", "HL-27"),
}


class HoldTheLine(Battle):
    version = 1
    kit_type = Kit
    position_type = Position
    order_types = tuple(_RULES)
    standing_orders = (
        StandingOrder("hits", "Spreading hits", ("automatic",)),
        StandingOrder("counterattack", "Counterattack", ("always", "never")),
        StandingOrder("aircraft", "Call for aircraft", ("always", "never")),
        StandingOrder("interception", "Intercept", ("always", "never")),
    )

    @classmethod
    def seats_for(cls, options: Mapping[str, OptionValue]) -> tuple[Seat, ...]:
        players = msgspec.convert(options, Options).players
        return tuple(Seat(f"P{n + 1}", n // players) for n in range(len(SIDES) * players))

    @classmethod
    def start(cls, setup: Setup) -> Self:
        maps, number = list(setup.kit.sectors), len(setup.seats) // len(SIDES)
        sectors = [Sector(maps[index % len(maps)]) for index in range(number)]
        companies = [Company(seat, sector=seat % number) for seat in range(len(setup.seats))]
        return cls(setup, Position(sectors, companies))

    def waiting(self) -> Waiting:
        return sequence.waiting(self)

    def only_answer(self, prompt: Prompt) -> Order | None:
        return sequence.only_answer(self, prompt)

    def check(self, prompt: Prompt, order: Order) -> None:
        check_by(_RULES, _WANTED, self, prompt, order)

    def resolve(self, prompt: Prompt, order: Order) -> Steps[None]:
        return resolve_by(_RULES, self, prompt, order)

    def intervene(self, intervention: Intervention) -> Steps[None]:
        return victory.intervene(self, intervention)

    def problems(self) -> list[str]:
        return list(problems.problems(self))

    def umpire(self) -> LineUmpire:
        return LineUmpire(self)

    def threats(self, seat: int, piece: int | None = None) -> Threats:
        return threats.threats(self, seat, piece)

    @property
    def round(self) -> int:
        return self.position.turn

    def standing_answer(self, prompt: Prompt, settings: Mapping[str, str]) -> Order | None:
        if isinstance(prompt, orders.SpreadHits) and settings.get("hits") == "automatic":
            return orders.Allocate(spreading.usual_spread(self, prompt.hits))
        keys = dict(zip(_CHOICES, ("aircraft", "interception", "counterattack"), strict=True))
        setting = next(
            (settings.get(k) for kind, k in keys.items() if isinstance(prompt, kind)), None
        )
        return {"always": orders.Agree(), "never": orders.Decline()}.get(setting or "")

    def view(self, viewer: Viewer) -> Self:
        return secrets.view(self, viewer)

    def guess(self, rng: Random) -> Self:
        return secrets.guess(self, rng)

    def colours(self) -> tuple[Colour, ...]:
        return tuple(pieces.livery(self, seat) for seat in range(len(self.setup.seats)))

    def status(self) -> str:
        return scene.status(self)

    def scene(self) -> Scene:
        return scene.scene(self)

    def piece(self, number: int) -> Piece:
        return pieces.piece(self, self.platoons[number], with_fallen=True)

    def card(self, piece: int) -> Widget:
        return cards.platoon_card(self, self.platoons[piece])

    def survey(self, model: int, what: Literal["sight", "ranges"]) -> tuple[Shape, ...]:
        return surveys.survey(self, model, what)

    def summary(self) -> Widget:
        return scene.summary(self)

    def guide(self, prompt: Prompt, draft: Draft) -> Guide:
        return guides.guide(self, prompt, draft)

    def preview(self, prompt: Prompt, draft: Draft) -> Preview:
        return guides.preview(self, prompt, draft)

    def narrate(self, event: Event) -> tuple[str, str]:
        return phrases.narrate(self, event)


RULESET = Ruleset(HoldTheLine, reading.read_kit, reading.check_force)
