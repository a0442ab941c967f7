"""The buying panel. It is a tray, so that the map stays in view."""

from collections.abc import Callable

import msgspec
from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, Refused, verdict_on
from wartable.core.panels import (
    Button,
    Card,
    Choice,
    Effect,
    Gauge,
    Grid,
    Icon,
    Row,
    Stepper,
    Text,
    Widget,
    column,
)
from wartable.core.wording import capitalised, listed
from wartable.rules.europe_1914 import buying, colonies, italy
from wartable.rules.europe_1914.orders import Buy, Buying, EndPhase
from wartable.rules.europe_1914.position import ITALY
from wartable.rules.europe_1914.showing import cards, pieces
from wartable.rules.europe_1914.units import Unit, change, counts
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import named, signed, unit_name
from wartable.rules.europe_1914.world import POWERS

_TABS = {"units": "Units", "support": "Capacities and convoys"}
_CARD_WIDTH, _GAP = 124, 6


def _with_units(cart: Buy, unit: Unit, by: int) -> Buy:
    army = dict(cart.units)
    change(army, unit, by)
    return structs.replace(cart, units=counts(army))


def _with_convoys(cart: Buy, friend: int, by: int) -> Buy:
    convoys = dict(cart.convoys) | {friend: dict(cart.convoys).get(friend, 0) + by}
    return structs.replace(cart, convoys=tuple((p, n) for p, n in sorted(convoys.items()) if n))


class _Shop:
    def __init__(self, war: War, draft: Draft) -> None:
        self.war = war
        self.cart = msgspec.json.decode(draft.form[0], type=Buy) if draft.form else Buy()
        self.tab = draft.mode or ("support" if war.is_neutral_usa(war.power) else "units")

    def draft(self, cart: Buy, tab: str = "") -> Draft:
        return Draft(mode=tab or self.tab, form=(msgspec.json.encode(cart).decode(),))

    def _effect(self, cart: Buy) -> Effect:
        bar = buying.buy_bar(self.war, cart)
        return Refused(*bar) if bar else self.draft(cart)

    def item(
        self, icon: Icon, name: str, price: int, tip: str, have: int, more: Callable[[int], Buy]
    ) -> Widget:
        label = column(Text(name, "small", one_line=True), Text(f"{price} IPC", "strong"), gap=0)
        stepper = Stepper(str(have), self.draft(more(-1)) if have else None, self._effect(more(1)))
        shut = not have and isinstance(stepper.more, Refused)
        body = column(Row((icon, label), grow=(1,), gap=6), stepper, gap=4)
        return Card(body, selected=bool(have), faded=shut, padding=8, tip=tip)

    def unit(self, unit: Unit) -> Widget:
        war, kind = self.war, self.war.types[unit]
        values = f"Attack {kind.attack}, defence {kind.defence}, move {kind.move}."
        return self.item(
            pieces.counter(war, war.power, unit, 32),
            capitalised(unit_name(unit)),
            kind.cost,
            f"{values} {cards.ability(war, unit)[0]}",
            dict(self.cart.units).get(unit, 0),
            lambda by: _with_units(self.cart, unit, by),
        )

    def capacity(self, kind: str, icon: str, use: str) -> Widget:
        held, bought = getattr(self.war.books, kind), getattr(self.cart, kind)
        return self.item(
            Icon(icon, 24),
            f"{capitalised(kind)} {held + bought}",
            buying.capacity_price(self.war, held + bought),
            f"One more {kind} capacity, from next turn: {use}. You have {held}.",
            bought,
            lambda by: structs.replace(self.cart, **{kind: bought + by}),
        )

    def convoy(self, friend: int) -> Widget:
        war, economy = self.war, self.war.tables.economy
        return self.item(
            pieces.counter(war, friend, "convoy", 32),
            POWERS[friend],
            war.types["convoy"].cost,
            f"A convoy for {named(friend)}. It appears at your base, and pays "
            f"{economy.convoy_value} IPC at theirs. At most {economy.convoy_limit} IPC a turn.",
            dict(self.cart.convoys).get(friend, 0),
            lambda by: _with_convoys(self.cart, friend, by),
        )

    def gift(self) -> Widget:
        war, rules = self.war, self.war.tables.italy
        return self.item(
            pieces.counter(war, ITALY, "gift", 32),
            "Gift to Italy",
            buying.gift_price(war),
            f"{rules.gift_convoys} convoys that move your side's track in Italy "
            f"{signed(rules.gift)}, unless they are sunk. At most {rules.gifts_a_turn} a turn.",
            self.cart.gifts,
            lambda by: structs.replace(self.cart, gifts=self.cart.gifts + by),
        )

    def shelf(self) -> list[Widget]:
        war = self.war
        if self.tab == "units":
            return [self.unit(unit) for unit in buying.FOR_SALE]
        per = "each sea zone" if war.options.transport == "zone" else "a turn"
        use = "one more unit a turn can go by rail"
        if war.options.rail_units == "one" and war.books.rail:
            use = "of no use, since in this game only one unit a turn goes by rail"
        return [
            self.capacity("rail", "rail", use),
            self.capacity("transport", "wave", f"one more land unit at sea in {per}"),
            *(self.convoy(friend) for friend in buying.friends(war)),
            *([self.gift()] if italy.is_neutral(war) else []),
        ]


def _shelved(items: list[Widget]) -> Widget:
    """A short shelf is as wide as the units', so that the tabs stay under the pointer."""
    whole = len(buying.FOR_SALE) * (_CARD_WIDTH + _GAP)
    return Grid(tuple(items), least=max(_CARD_WIDTH, whole // len(items) - _GAP), gap=_GAP)


def budgets(war: War) -> str:
    chains = colonies.working_chains(war)
    parts = [
        f"{colonies.measure(war, chain.budget)} ({war.name(colonies.chief(war, chain))})"
        for chain in chains
        if colonies.can_pay(war, chain)
    ]
    if parts:
        return f"Colonies add, free, when you place: {listed(parts)}."
    return "No chain of your colonies is worth enough to raise a unit." if chains else ""


def guide(war: War, prompt: Buying, draft: Draft) -> Guide:
    shop, treasury = _Shop(war, draft), war.books.treasury
    cart, cost = shop.cart, buying.price(war, shop.cart)
    tabs = Choice(
        tuple(_TABS.values()),
        tuple(shop.draft(cart, tab) if draft.form else Draft(mode=tab) for tab in _TABS),
        list(_TABS).index(shop.tab),
    )
    left = treasury - cost
    purse = Gauge("Treasury", left / max(1, treasury), f"{left} of {treasury} IPC left")
    buttons = [Button("Buy nothing", EndPhase())]
    men = left // war.types["infantry"].cost
    if men and not buying.buy_bar(war, filled := _with_units(cart, "infantry", men)):
        label = f"Buy, with {men} more infantry" if cost else f"Buy {men} infantry"
        buttons.append(Button(label, filled, "I", tip="Spend what is left on infantry"))
    bought = verdict_on(war.check, prompt, cart) if cost else None
    buttons.append(Button("Buy", bought, "Enter", primary=True))
    return Guide(
        text=f"Buy {buying.described(cart)}, for {cost} IPC." if cost else "Choose what to buy.",
        draft=draft,
        gestures=(Gesture.FORM,),
        panel=column(
            Row((tabs, purse), grow=(1,), gap=24),
            _shelved(shop.shelf()),
            Text(note, "small") if (note := budgets(war)) else None,
            gap=6,
        ),
        buttons=tuple(buttons),
    )
