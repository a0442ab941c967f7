"""Mortalis as the referee sees it: which rule checks and resolves each order."""

from collections.abc import Mapping
from random import Random
from typing import Literal, Self

from wartable.core.dispatch import Rule, check_by, resolve_by
from wartable.core.events import Event
from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import ASK, Intervention, Order, Prompt, StandingOrder
from wartable.core.panels import Page, Widget
from wartable.core.scene import Piece, Scene
from wartable.core.setup import OptionValue, Seat, Setup
from wartable.core.shapes import Shape
from wartable.core.state import Steps, Viewer, Waiting
from wartable.core.threats import Threats
from wartable.rules import Ruleset
from wartable.rules.mortalis import (
    charges,
    deep_strike,
    deployment,
    flying,
    forces,
    melee,
    movement,
    orders,
    precedence,
    problems,
    reading,
    reserves,
    secrets,
    sequence,
    shooting,
    terrain,
    threats,
    victory,
)
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import Kit
from wartable.rules.mortalis.position import SEATS, Army, Position
from wartable.rules.mortalis.showing import cards, guides, panels, phrases, pieces, scene, surveys
from wartable.rules.mortalis.umpiring import MortalisUmpire

_NAMES = "Blue", "Orange", "Green", "Purple"
_STEPS = orders.ChooseTerrain, orders.Deploy, orders.Manoeuvre, orders.Fire, orders.Assault
_REACTIONS: dict[type[Prompt], str] = {
    orders.Overwatch: "overwatch",
    orders.GoToGround: "ground",
    orders.PassWound: "wounds",
}
_CHOICES: tuple[type[Prompt], ...] = orders.GoFirst, orders.Seize, orders.Rescatter, *_REACTIONS

_RULES: dict[type[Order], Rule] = {
    orders.TakeForce: Rule(orders.ChooseForce, forces.check_force, forces.take_force),
    orders.LayTerrain: Rule(orders.ChooseTerrain, terrain.check_piece, terrain.lay),
    orders.MarkReserves: Rule(orders.ChooseReserves, reserves.check_marks, reserves.mark),
    orders.Place: Rule(orders.Deploy, deployment.check_place, deployment.place),
    orders.PlaceRest: Rule(orders.Deploy, None, deployment.place_rest),
    orders.Agree: Rule(_CHOICES, None, precedence.answer),
    orders.Decline: Rule(_CHOICES, None, precedence.answer),
    orders.Move: Rule(orders.Manoeuvre, movement.check_move, movement.move),
    orders.Fly: Rule(orders.Manoeuvre, flying.check_flight, flying.fly),
    orders.DeepStrike: Rule(
        (orders.Manoeuvre, orders.Misplace), deep_strike.check_strike, deep_strike.strike
    ),
    orders.Run: Rule(orders.Fire, movement.check_run, movement.run),
    orders.Shoot: Rule(orders.Fire, shooting.check_shoot, shooting.shoot),
    orders.Charge: Rule(orders.Assault, charges.check_charge, charges.charge),
    orders.Shift: Rule(orders.Adjust, melee.check_shift, None),
    orders.StrikeAt: Rule(orders.ChooseFoe, melee.check_foe, None),
    orders.Done: Rule(_STEPS, sequence.check_done, sequence.done),
}

_WANTED: dict[type[Prompt], tuple[str, str]] = {
    orders.ChooseForce: ("an army is to be chosen", "MO-01"),
    orders.ChooseTerrain: ("terrain is to be placed", "MO-05"),
    orders.ChooseReserves: ("reserves are to be marked down", "MO-06"),
    orders.Deploy: ("a unit is to be deployed", "MO-07"),
    orders.GoFirst: ("the first turn is to be taken or passed on", "MO-09"),
    orders.Seize: ("the initiative is to be seized or not", "MO-10"),
    orders.Manoeuvre: ("it is the Movement phase", "MO-26"),
    orders.Fire: ("it is the Shooting phase", "MO-27"),
    orders.Assault: ("it is the Assault phase", "MO-31"),
    orders.Adjust: ("a move is to be accepted or changed", "MO-26"),
    orders.Rescatter: ("the scatter is to be rolled again or kept", "MO-25"),
    orders.Misplace: ("the deep strikers are to be placed", "MO-34"),
    orders.GoToGround: ("the unit is to go to ground or not", "MO-27"),
    orders.PassWound: ("the wound is to be passed on or taken", "MO-35"),
    orders.Overwatch: ("overwatch is to be fired or held", "MO-31"),
    orders.ChooseFoe: ("the unit's foe is to be chosen", "MO-32"),
}


class Mortalis(Battle):
    version = 1
    kit_type = Kit
    position_type = Position
    order_types = tuple(_RULES)
    standing_orders = (
        StandingOrder("overwatch", "Overwatch", ("always",)),
        StandingOrder("ground", "Go to ground", ("always", "never")),
        StandingOrder("wounds", "Characters pass wounds on", ("always", "never"), "always"),
        StandingOrder("short", "Moves cut short by the dice", ("automatic",), "automatic"),
        StandingOrder("pile_in", "Piling in", ("automatic",), "automatic"),
        StandingOrder("consolidate", "Consolidating", ("automatic",)),
    )

    @classmethod
    def seats_for(cls, options: Mapping[str, OptionValue]) -> tuple[Seat, ...]:
        return tuple(Seat(name, side) for side, name in enumerate(_NAMES))

    @classmethod
    def start(cls, setup: Setup) -> Self:
        points = setup.kit.tables.mission.countdown
        return cls(setup, Position([Army(seat, points) for seat in SEATS]))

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

    def umpire(self) -> MortalisUmpire:
        return MortalisUmpire(self)

    def threats(self, seat: int, piece: int | None = None) -> Threats:
        return threats.threats(self, seat, piece)

    @property
    def round(self) -> int:
        return self.position.turn

    def standing_answer(self, prompt: Prompt, settings: Mapping[str, str]) -> Order | None:
        settings = {each.key: each.default for each in self.standing_orders} | dict(settings)
        if isinstance(prompt, orders.Adjust):
            is_asked = settings[orders.STANDING_KEYS[prompt.occasion]] == ASK
            return None if is_asked else orders.Shift(prompt.tracks)
        setting = settings.get(_REACTIONS.get(type(prompt), ""), ASK)
        return {"always": orders.Agree(), "never": orders.Decline()}.get(setting)

    def view(self, viewer: Viewer) -> Self:
        return secrets.view(self, viewer)

    def guess(self, rng: Random) -> Self:
        return secrets.guess(self, rng)

    def status(self) -> str:
        return scene.status(self)

    def scene(self) -> Scene:
        return scene.scene(self)

    def piece(self, number: int) -> Piece:
        return pieces.piece(self, self.units[number], with_fallen=True)

    def card(self, piece: int) -> Widget:
        return cards.unit_card(self, self.units[piece])

    def survey(self, model: int, what: Literal["sight", "ranges"]) -> tuple[Shape, ...]:
        return surveys.survey(self, model, what)

    def pages(self) -> tuple[Page, ...]:
        return panels.pages(self)

    def summary(self) -> Widget:
        return panels.summary(self)

    def guide(self, prompt: Prompt, draft: Draft) -> Guide:
        return guides.guide(self, prompt, draft)

    def preview(self, prompt: Prompt, draft: Draft) -> Preview:
        return guides.preview(self, prompt, draft)

    def narrate(self, event: Event) -> tuple[str, str]:
        return phrases.narrate(self, event)


RULESET = Ruleset(Mortalis, reading.read_kit, reading.check_force)
