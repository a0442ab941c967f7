"""Rising Tide as the referee sees it: which rule checks and resolves each order."""

from collections.abc import Mapping
from typing import Literal, Self

from wartable.core.dispatch import Rule, check_by, resolve_by
from wartable.core.events import Event
from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import Intervention, Order, Prompt, Sequel, StandingOrder
from wartable.core.panels import Widget
from wartable.core.scene import Piece, Scene
from wartable.core.setup import OptionValue, Seat, Setup
from wartable.core.shapes import Shape
from wartable.core.state import Steps, Waiting
from wartable.core.threats import Threats
from wartable.rules import Ruleset
from wartable.rules.rising_tide import (
    activation,
    boats,
    campaign,
    deployment,
    forces,
    losses,
    orders,
    problems,
    reactions,
    reading,
    sequence,
    sites,
    targeting,
    tasks,
    threats,
    victory,
)
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.kit import Kit
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, Position
from wartable.rules.rising_tide.showing import cards, guides, phrases, pieces, scene, surveys
from wartable.rules.rising_tide.umpiring import TideUmpire

_ACTING = (orders.ChooseUnit, orders.Command)
_ACTION = Rule(_ACTING, activation.check_action, activation.act)
_WALK = Rule((*_ACTING, orders.FreeMove), activation.check_action, activation.act)

_RULES: dict[type[Order], Rule] = {
    orders.Organise: Rule(orders.ChooseForce, forces.check_force, forces.organise),
    orders.Place: Rule(orders.Deploy, deployment.check_place, deployment.place),
    orders.PlaceRest: Rule(orders.Deploy, None, sites.place_rest),
    orders.Done: Rule(
        (orders.Deploy, orders.FreeMove, orders.Helm, orders.ChooseUnit),
        sequence.check_done,
        sequence.done,
    ),
    orders.Steer: Rule(orders.Helm, boats.check_steer, boats.steer),
    orders.Queue: Rule(orders.ChooseUnit, tasks.check_queue, tasks.queue),
    orders.Activate: _ACTION,
    orders.Move: _WALK,
    orders.Drive: _WALK,
    orders.Shoot: _ACTION,
    orders.Guard: _ACTION,
    orders.Hold: _ACTION,
    orders.React: Rule(orders.Reaction, reactions.check_react, None),
    orders.Lose: Rule(orders.Losses, losses.check_lose, None),
    orders.TakeOff: Rule(
        (orders.Departure, *_ACTING),
        victory.check_take_off,
        lambda battle, prompt, order: victory.take_off(battle),
    ),
    orders.Wait: Rule((orders.Reaction, orders.Departure), None, None),
}

_WANTED: dict[type[Prompt], tuple[str, str]] = {
    orders.ChooseForce: ("the force is to be split into units", "RT-02"),
    orders.Deploy: ("units are to be placed", "RT-03"),
    orders.FreeMove: ("the defender is to make his free moves", "RT-19"),
    orders.Helm: ("the boats are to move", "RT-08"),
    orders.ChooseUnit: ("a unit is to be activated", "RT-28"),
    orders.Command: ("the unit that has rolled is to act", "RT-28"),
    orders.Reaction: ("a reaction shot is to be taken or held", "RT-28"),
    orders.Losses: ("losses are to be picked", "RT-31"),
    orders.Departure: ("the aircraft is to take off or wait", "RT-17"),
}


class RisingTide(Battle):
    version = 1
    kit_type = Kit
    position_type = Position
    order_types = tuple(_RULES)
    standing_orders = (
        StandingOrder("losses", "Losses", ("cheapest first",)),
        StandingOrder("reactions", "Reaction shots", ("always", "never")),
        StandingOrder("boats", "Steering boats", ("automatic",)),
    )

    @classmethod
    def seats_for(cls, options: Mapping[str, OptionValue]) -> tuple[Seat, ...]:
        return Seat("Defender", DEFENDER), Seat("Attacker", ATTACKER)

    @classmethod
    def start(cls, setup: Setup) -> Self:
        battle = cls(setup, Position())
        forces.raise_fixtures(battle)
        return battle

    def waiting(self) -> Waiting:
        return sequence.waiting(self)

    def only_answer(self, prompt: Prompt) -> Order | None:
        return sequence.only_answer(self, prompt)

    def check(self, prompt: Prompt, order: Order) -> None:
        check_by(_RULES, _WANTED, self, prompt, order)

    def resolve(self, prompt: Prompt, order: Order) -> Steps[None]:
        return sequence.judged(self, resolve_by(_RULES, self, prompt, order))

    def intervene(self, intervention: Intervention) -> Steps[None]:
        return victory.intervene(self, intervention)

    def problems(self) -> list[str]:
        return list(problems.problems(self))

    def umpire(self) -> TideUmpire:
        return TideUmpire(self)

    def threats(self, seat: int, piece: int | None = None) -> Threats:
        return threats.threats(self, seat, piece)

    @property
    def round(self) -> int:
        return self.position.turn

    def standing_answer(self, prompt: Prompt, settings: Mapping[str, str]) -> Order | None:
        match prompt:
            case orders.Losses() if settings.get("losses") == "cheapest first":
                return losses.cheapest(self, prompt)
            case orders.Reaction() if settings.get("reactions") == "always":
                is_worth_it = any(
                    targeting.is_occupied(self, self.units[n]) for n in prompt.targets
                )
                return targeting.best_reaction(self, prompt) if is_worth_it else orders.Wait()
            case orders.Reaction() if settings.get("reactions") == "never":
                return orders.Wait()
            case orders.Helm() if settings.get("boats") == "automatic":
                return orders.Done()
        return None

    def sequel(self) -> Sequel | None:
        return campaign.sequel(self)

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

    def summary(self) -> Widget:
        return cards.summary(self)

    def guide(self, prompt: Prompt, draft: Draft) -> Guide:
        return guides.guide(self, prompt, draft)

    def preview(self, prompt: Prompt, draft: Draft) -> Preview:
        return guides.preview(self, prompt, draft)

    def narrate(self, event: Event) -> tuple[str, str]:
        return phrases.narrate(self, event)


RULESET = Ruleset(RisingTide, reading.read_kit, reading.check_force)
