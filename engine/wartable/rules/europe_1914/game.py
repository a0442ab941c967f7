"""Europe 1914 as the referee sees it: which rule checks and resolves each order."""

from collections.abc import Mapping
from typing import Self

from wartable.core.dispatch import Rule, check_by, resolve_by
from wartable.core.events import Event
from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import Intervention, Order, Prompt, StandingOrder
from wartable.core.panels import Colour, Page, Widget
from wartable.core.scene import Piece, Scene
from wartable.core.setup import OptionValue, Seat, Setup
from wartable.core.state import Steps, Waiting
from wartable.core.threats import Threats
from wartable.rules import Ruleset
from wartable.rules.europe_1914 import (
    battles,
    buying,
    colonies,
    income,
    italy,
    losses,
    minors,
    movement,
    orders,
    placing,
    problems,
    reading,
    sea_battle,
    sequence,
    setting_up,
    taking_back,
    threats,
    usa,
    victory,
)
from wartable.rules.europe_1914.kit import Kit
from wartable.rules.europe_1914.position import ALLIES, SEAT_SIDES, USA, Position
from wartable.rules.europe_1914.showing import cards, guides, pages, phrases, pieces, scene
from wartable.rules.europe_1914.umpiring import WarUmpire
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.world import POWERS

_OWN_TURN = (orders.Buying, orders.Moving, orders.Fighting, orders.Placing)
_OFFERS = (orders.PressingOn, orders.Raiding, orders.Exile, orders.Armistice)

_RULES: dict[type[Order], Rule] = {
    orders.Buy: Rule(orders.Buying, buying.check_buy, buying.buy),
    orders.Move: Rule(orders.Moving, movement.check_move, movement.move),
    orders.TakeBack: Rule(orders.Moving, taking_back.check_take_back, taking_back.take_back),
    orders.Attack: Rule((orders.Fighting, orders.PressingOn), battles.check_attack, battles.attack),
    orders.Raid: Rule((orders.Fighting, orders.Raiding), battles.check_raid, battles.raid),
    orders.Lose: Rule(orders.Losses, losses.check_lose, None),
    orders.Submerge: Rule(orders.Diving, sea_battle.check_submerge, None),
    orders.Launch: Rule(orders.Placing, placing.check_launch, placing.launch),
    orders.Raise: Rule(orders.Placing, colonies.check_raise, colonies.levy_units),
    orders.Influence: Rule(_OWN_TURN, italy.check_influence, italy.influence),
    orders.Unrestricted: Rule(_OWN_TURN, usa.check_unrestricted, usa.unrestricted),
    orders.Telegram: Rule(_OWN_TURN, usa.check_telegram, usa.telegram),
    orders.Protect: Rule(orders.Protecting, minors.check_protect, None),
    orders.TakeSeat: Rule(orders.Seating, italy.check_take_seat, italy.take_seat),
    orders.MoveCapital: Rule(orders.Exile, income.check_move_capital, None),
    orders.Accept: Rule(orders.Armistice, None, None),
    orders.Decline: Rule(_OFFERS, None, None),
    orders.EndPhase: Rule(_OWN_TURN, sequence.check_end_phase, sequence.end_phase),
}

_WANTED: dict[type[Prompt], tuple[str, str]] = {
    orders.Buying: ("it is the buying phase", "GW-07"),
    orders.Moving: ("it is the time for moves", "GW-07"),
    orders.Fighting: ("battles have begun", "GW-07"),
    orders.Placing: ("new units are to be placed", "GW-07"),
    orders.Losses: ("losses are to be picked", "GW-44"),
    orders.Diving: ("submarines are to fight or submerge", "GW-46"),
    orders.PressingOn: ("the attacker is to fight on or stop", "GW-46"),
    orders.Raiding: ("submarines are to raid or let the convoys pass", "GW-18"),
    orders.Protecting: ("a power is to be chosen for the attacked minor", "GW-21"),
    orders.Seating: ("a player is to be chosen for Italy", "GW-07"),
    orders.Exile: ("the capital is to be moved or not", "GW-13"),
    orders.Armistice: ("the armistice is to be accepted or refused", "GW-50"),
}


class Europe1914(War):
    version = 1
    kit_type = Kit
    position_type = Position
    order_types = tuple(_RULES)
    standing_orders = (
        StandingOrder("losses", "Losses", ("cheapest first",)),
        StandingOrder("submarines", "Submarines in battle", ("fight", "submerge")),
        StandingOrder("raids", "Raids on passing convoys", ("always", "never")),
        StandingOrder("sea_battles", "Further rounds at sea", ("always",)),
        StandingOrder("placing", "Ships and colonial units", ("automatic",)),
    )

    @classmethod
    def seats_for(cls, options: Mapping[str, OptionValue]) -> tuple[Seat, ...]:
        return tuple(map(Seat, POWERS, SEAT_SIDES))

    @classmethod
    def start(cls, setup: Setup) -> Self:
        war = cls(setup, setting_up.empty_board(setup.kit))
        setting_up.deploy(war)
        return war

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

    def umpire(self) -> WarUmpire:
        return WarUmpire(self)

    def threats(self, seat: int, piece: int | None = None) -> Threats:
        return threats.threats(self, seat, piece)

    @property
    def round(self) -> int:
        return self.position.round

    def side_of(self, seat: int) -> int | None:
        """The USA's player is with the Allies before the USA is."""
        return ALLIES if seat == USA else self.position.sides[seat]

    def standing_answer(self, prompt: Prompt, settings: Mapping[str, str]) -> Order | None:
        match prompt:
            case orders.Losses() if settings.get("losses") == "cheapest first":
                return losses.cheapest(self, prompt)
            case orders.Diving() if settings.get("submarines") == "fight":
                return orders.Submerge(0)
            case orders.Diving() if settings.get("submarines") == "submerge":
                return orders.Submerge(prompt.submarines)
            case orders.Raiding() if settings.get("raids") == "always":
                return orders.Raid(prompt.space)
            case orders.Raiding() if settings.get("raids") == "never":
                return orders.Decline()
            case orders.PressingOn() if settings.get("sea_battles") == "always":
                return orders.Attack(prompt.space)
            case orders.Placing() if settings.get("placing") == "automatic":
                return placing.suggested_levies(self) or orders.EndPhase()
        return None

    def status(self) -> str:
        return scene.status(self)

    def scene(self) -> Scene:
        return scene.scene(self)

    def piece(self, number: int) -> Piece:
        return pieces.piece(self, number)

    def card(self, piece: int) -> Widget:
        return cards.stack_card(self, piece)

    def colours(self) -> tuple[Colour, ...]:
        return tuple(power.colour for power in self.kit.powers)

    def pages(self) -> tuple[Page, ...]:
        return pages.pages(self)

    def summary(self) -> Widget:
        return cards.summary(self)

    def guide(self, prompt: Prompt, draft: Draft) -> Guide:
        return guides.guide(self, prompt, draft)

    def preview(self, prompt: Prompt, draft: Draft) -> Preview:
        return guides.preview(self, prompt, draft)

    def narrate(self, event: Event) -> tuple[str, str]:
        return phrases.narrate(self, event)


RULESET = Ruleset(Europe1914, reading.read_kit, reading.check_force)
