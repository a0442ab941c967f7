"""The political acts that a power can make in its turn, each with its price."""

from wartable.core.guide import Draft, Guide
from wartable.core.odds import percent
from wartable.core.orders import Order
from wartable.core.panels import Button, Link, Row, Table, Text, Widget, column, labelled
from wartable.rules.europe_1914 import italy, tracks, usa
from wartable.rules.europe_1914.orders import Influence, Telegram, Unrestricted
from wartable.rules.europe_1914.position import US_TRACK
from wartable.rules.europe_1914.showing import phrases, prices
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import army_words, signed

_OFFERS = "diplomacy"
_FREE = "The USA is at war, so it costs nothing."
_ASKS = "It asks first."


def button(war: War) -> tuple[Button, ...]:
    """It calls up the acts that are open, if any are."""
    tip = "Influence Italy, and the other political acts that are open to you"
    return (Button("Diplomacy", Draft(mode=_OFFERS), "D", tip=tip),) if _offers(war) else ()


def unused(war: War) -> str:
    """Influence is worth a question once it no longer moves the US track."""
    if war.side is None or italy.influence_bar(war) or tracks.is_live(war, US_TRACK):
        return ""
    step, now = war.tables.italy.influence, war.position.tracks
    shifts = (war.side, step), (1 - war.side, -step)
    tells = any(tracks.after(war, track, by) != now[track] for track, by in shifts)
    return "You can still influence Italy, free, under Diplomacy." if tells else ""


def _offers(war: War) -> Widget | None:
    items: list[Widget] = []
    side = war.side
    if side is not None and not italy.influence_bar(war):
        step, by = war.tables.italy.influence, war.tables.usa.influence[side]
        price = prices.of_shift(war, US_TRACK, by)
        enters = tracks.after(war, US_TRACK, by) >= war.tables.usa.track.most
        cost = "the USA enters the war" if enters else f"US track {signed(by)}"
        items.append(Text(f"Influence Italy ({cost}):" if price else "Influence Italy:", "strong"))
        for track, shift, whose in ((side, step, "Ours"), (1 - side, -step, "Theirs")):
            tip = f"{prices.of_shift(war, track, shift)} {price}".strip()
            items.append(Button(f"{whose} {signed(shift)}", Influence(track), tip=tip))
    others: list[Widget] = []
    if not usa.unrestricted_bar(war):
        tip = f"{_price_of_unrestricted(war)} {_ASKS}"
        others.append(Button("Unrestricted warfare…", Draft(mode="unrestricted"), tip=tip))
    if not usa.telegram_bar(war):
        tip = f"A roll may bring the USA into the war. {_ASKS}"
        others.append(Button("The telegram…", Draft(mode="telegram"), tip=tip))
    rows = [Row(tuple(row), wrap=True) for row in (items, others) if row]
    return column(*rows, gap=6) if rows else None


def _price_of_unrestricted(war: War) -> str:
    return prices.of_shift(war, US_TRACK, war.tables.usa.unrestricted) or _FREE


def _unrestricted(war: War) -> list[Widget]:
    needs, usual = war.tables.combat.unrestricted, war.types["submarine"].attack
    price = _price_of_unrestricted(war)
    return [
        labelled(Text("Unrestricted submarine warfare", "heading"), Link("GW-19")),
        Text(f"Until your next turn, your submarines raid convoys at {needs} in place of {usual}."),
        Text(price, "dim" if price == _FREE else "warning"),
    ]


def _telegram(war: War) -> list[Widget]:
    rules, rows = war.tables.usa.telegram, []
    least = rules.dice
    for reply, chance in usa.reply_chances(war):
        told = [f"{phrases.reply_words(reply.mexico, reply.intercepted)}."]
        if reply.intercepted:
            told.append(f"It raises {army_words(rules.americans)}.")
        if reply.mexico:
            told.append(f"{army_words(rules.mexicans)} attack, and the USA enters the war.")
        elif reply.intercepted:
            told.append(prices.of_shift(war, US_TRACK, war.tables.usa.intercepted))
        rows.append((f"{least}–{reply.up_to}", percent(chance), " ".join(told)))
        least = reply.up_to + 1
    table = Table((("Roll", "Chance", "What follows"), *rows))
    return [labelled(Text("The Zimmermann telegram", "heading"), Link("GW-41")), table]


def guide(war: War, act: str) -> Guide | None:
    """For choosing an act, or for confirming the one that is chosen."""
    order: Order
    if act == _OFFERS and (offers := _offers(war)):
        return Guide(
            text="Choose a political act. Point at one for its price.",
            draft=Draft(mode=act),
            panel=offers,
            buttons=(Button("Not now", Draft(), "D"),),
        )
    if act == "unrestricted" and not usa.unrestricted_bar(war):
        lines, label, order = _unrestricted(war), "Declare it", Unrestricted()
    elif act == "telegram" and not usa.telegram_bar(war):
        lines, label, order = _telegram(war), "Send it", Telegram()
    else:
        return None
    return Guide(
        text="This cannot be taken back.",
        draft=Draft(mode=act),
        panel=column(*lines, gap=6),
        buttons=(Button("Not now", Draft()), Button(label, order, primary=True)),
    )
