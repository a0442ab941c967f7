"""Battlefield as the referee sees it: which rule checks and resolves each order."""

from collections.abc import Mapping
from typing import Self

import msgspec

from wartable.core.dispatch import Rule, check_by, resolve_by
from wartable.core.events import Event
from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import Intervention, Order, Prompt, StandingOrder
from wartable.core.panels import Widget
from wartable.core.scene import Piece, Scene
from wartable.core.setup import OptionValue, Seat, Setup
from wartable.core.state import Steps, Waiting
from wartable.core.threats import Threats
from wartable.rules import Ruleset
from wartable.rules.battlefield import (
    aircraft,
    attacks,
    boarding,
    defensive_fire,
    forces,
    heroes,
    initiative,
    movement,
    orders,
    preparation,
    problems,
    reading,
    respawning,
    sequence,
    smoke,
    suggestions,
    threats,
    victory,
)
from wartable.rules.battlefield.battle import TEAMS, Battle
from wartable.rules.battlefield.kit import Kit, Options
from wartable.rules.battlefield.position import Position, Stage
from wartable.rules.battlefield.showing import cards, guides, phrases, scene
from wartable.rules.battlefield.umpiring import BattlefieldUmpire

_RULES: dict[type[Order], Rule] = {
    orders.LaySheets: Rule(orders.ChooseSheets, preparation.check_sheets, preparation.lay_sheets),
    orders.PlaceObjective: Rule(
        orders.ChooseObjective, preparation.check_objective, preparation.place_objective
    ),
    orders.TakeForce: Rule(orders.ChooseForce, forces.check_force, forces.take_force),
    orders.PlaceSpawn: Rule(
        orders.ChooseSpawn, preparation.check_spawn_point, preparation.place_spawn_point
    ),
    orders.PlaceVehicle: Rule(
        orders.Deploy, respawning.check_place_vehicle, respawning.place_vehicle
    ),
    orders.TakePlace: Rule(orders.ChoosePlace, None, initiative.take_place),
    orders.Spawn: Rule(orders.Reinforce, respawning.check_spawn, respawning.spawn),
    orders.Land: Rule(orders.Reinforce, aircraft.check_land, aircraft.land),
    orders.SendHero: Rule(orders.Act, heroes.check_hero, heroes.send_hero),
    orders.Move: Rule(orders.Act, movement.check_move, movement.move),
    orders.Board: Rule(orders.Act, boarding.check_board, boarding.board),
    orders.Dismount: Rule(orders.Act, boarding.check_dismount, boarding.dismount),
    orders.LaySmoke: Rule(orders.Act, smoke.check_smoke, smoke.order_smoke),
    orders.Attack: Rule(orders.Act, attacks.check_attack, attacks.attack),
    orders.Headshot: Rule(orders.Act, attacks.check_headshot, attacks.headshot),
    orders.Fly: Rule(orders.Act, aircraft.check_fly, aircraft.fly),
    orders.Drop: Rule(orders.Act, aircraft.check_drop, aircraft.drop),
    orders.Fire: Rule(orders.DefensiveFire, defensive_fire.check_fire, None),
    orders.HoldFire: Rule(orders.DefensiveFire, None, None),
    orders.Agree: Rule(orders.Consent, None, None),
    orders.Done: Rule(
        (orders.Act, orders.Reinforce, orders.Deploy), sequence.check_done, sequence.done
    ),
}

_WANTED: dict[type[Prompt], tuple[str, str]] = {
    orders.ChooseSheets: ("the mapsheets are to be laid", "BF-05"),
    orders.ChooseObjective: ("an objective is to be placed", "BF-05"),
    orders.ChooseForce: ("the team's force is to be chosen", "BF-02"),
    orders.ChooseSpawn: ("the spawning point is to be placed", "BF-06"),
    orders.Deploy: ("the team's vehicles are to be placed", "BF-25"),
    orders.ChoosePlace: ("the player is to go first or last", "BF-10"),
    orders.Reinforce: ("the player's soldiers and gliders are to arrive", "BF-27"),
    orders.Act: ("the player is to act with his models", "BF-42"),
    orders.DefensiveFire: ("defensive fire is to be used or held", "BF-49"),
    orders.Consent: ("the Hero is to be accepted or declined", "BF-35"),
}


class Battlefield(Battle):
    version = 1
    kit_type = Kit
    position_type = Position
    order_types = tuple(_RULES)
    standing_orders = (
        StandingOrder("defensive_fire", "Defensive fire", ("always", "never")),
        StandingOrder("initiative", "Place in the order", ("first", "last")),
        StandingOrder("vehicles", "Respawning vehicles", ("automatic",)),
        StandingOrder("hero", "Accept a Hero", ("always", "never")),
    )

    @classmethod
    def seats_for(cls, options: Mapping[str, OptionValue]) -> tuple[Seat, ...]:
        players = msgspec.convert(options, Options).players
        return tuple(Seat(f"P{n + 1}", n // players) for n in range(len(TEAMS) * players))

    def warnings(self) -> list[str]:
        soldiers = self.options.players * self.options.soldiers
        most = self.tables.forces.long_game_above
        if soldiers <= most:
            return []
        return [f"With {soldiers} soldiers a team, more than {most}, expect a long game (BF-01)."]

    @classmethod
    def start(cls, setup: Setup) -> Self:
        sheets = msgspec.convert(setup.options, Options).sheets
        return cls(setup, Position(preparation.standard_layout(setup.kit, sheets)))

    def waiting(self) -> Waiting:
        return sequence.waiting(self)

    def only_answer(self, prompt: Prompt) -> Order | None:
        return sequence.only_answer(self, prompt)

    def check(self, prompt: Prompt, order: Order) -> None:
        check_by(_RULES, _WANTED, self, prompt, order)

    def resolve(self, prompt: Prompt, order: Order) -> Steps[None]:
        if isinstance(prompt, orders.Act) and not isinstance(order, orders.SendHero | orders.Done):
            self.position.stage = Stage.UNDER_WAY
        return resolve_by(_RULES, self, prompt, order)

    def intervene(self, intervention: Intervention) -> Steps[None]:
        return victory.intervene(self, intervention)

    def problems(self) -> list[str]:
        return list(problems.problems(self))

    def umpire(self) -> BattlefieldUmpire:
        return BattlefieldUmpire(self)

    def threats(self, seat: int, piece: int | None = None) -> Threats:
        return threats.threats(self, seat, piece)

    @property
    def round(self) -> int:
        return self.position.turn

    @property
    def time_limit(self) -> int | None:
        running = self.options.minutes and self.position.turn and not self.position.time_up
        return self.options.minutes * 60 if running else None

    def standing_answer(self, prompt: Prompt, settings: Mapping[str, str]) -> Order | None:
        match prompt:
            case orders.DefensiveFire() if settings.get("defensive_fire") == "always":
                return defensive_fire.best_shot(self, prompt)
            case orders.DefensiveFire() if settings.get("defensive_fire") == "never":
                return orders.HoldFire()
            case orders.ChoosePlace() if settings.get("initiative") in ("first", "last"):
                return orders.TakePlace(settings["initiative"] == "first")
            case orders.Deploy() if settings.get("vehicles") == "automatic":
                return suggestions.suggestion(self, prompt)
            case orders.Consent() if settings.get("hero") in ("always", "never"):
                return orders.Agree(settings["hero"] == "always")
        return None

    def status(self) -> str:
        return scene.status(self)

    def scene(self) -> Scene:
        return scene.scene(self)

    def piece(self, number: int) -> Piece:
        return scene.piece(self, self.units[number])

    def card(self, piece: int) -> Widget:
        return cards.unit_card(self, self.units[piece])

    def summary(self) -> Widget:
        return scene.summary(self)

    def guide(self, prompt: Prompt, draft: Draft) -> Guide:
        return guides.guide(self, prompt, draft)

    def preview(self, prompt: Prompt, draft: Draft) -> Preview:
        return guides.preview(self, prompt, draft)

    def narrate(self, event: Event) -> tuple[str, str]:
        return phrases.narrate(self, event)


RULESET = Ruleset(Battlefield, reading.read_kit, reading.check_force)
