"""What Germany may do at the price of America's goodwill, and the track's own recovery."""

from collections import Counter
from itertools import product

from wartable.core import dice
from wartable.core.events import Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps
from wartable.rules.europe_1914 import tracks
from wartable.rules.europe_1914.kit import Reply
from wartable.rules.europe_1914.position import GERMANY, US_TRACK, USA
from wartable.rules.europe_1914.war import Bar, War, enforce


def recover(war: War) -> Steps[None]:
    if war.position.tracks[US_TRACK] < 0:
        yield from tracks.shift_usa(war, war.tables.usa.recovery, "recovery")


def unrestricted_bar(war: War) -> Bar | None:
    if war.power != GERMANY:
        return "Only Germany can declare unrestricted submarine warfare.", "GW-19"
    if war.position.unrestricted:
        return "Unrestricted warfare is already declared for this round.", "GW-19"
    return None


def check_unrestricted(war: War, prompt: Prompt, order: Order) -> None:
    enforce(unrestricted_bar(war))


def unrestricted(war: War, prompt: Prompt, order: Order) -> Steps[None]:
    war.position.unrestricted = True
    yield war.event(Kind.STATUS, "unrestricted", "GW-19", GERMANY, n=war.tables.combat.unrestricted)
    yield from tracks.shift_usa(war, war.tables.usa.unrestricted, "unrestricted")


def telegram_bar(war: War) -> Bar | None:
    if war.power != GERMANY:
        return "Only Germany can send the telegram.", "GW-41"
    if war.position.telegram_sent:
        return "The telegram can be sent only once in a game.", "GW-41"
    if not war.is_neutral_usa(USA):
        return "The USA is already at war.", "GW-41"
    return None


def check_telegram(war: War, prompt: Prompt, order: Order) -> None:
    enforce(telegram_bar(war))


def reply_to(war: War, total: int) -> Reply:
    return next(reply for reply in war.tables.usa.telegram.replies if total <= reply.up_to)


def reply_chances(war: War) -> list[tuple[Reply, float]]:
    rules = war.tables.usa.telegram
    ways = Counter([0])
    for _ in range(rules.dice):
        before, ways = ways, Counter()
        for (total, count), face in product(before.items(), range(1, 7)):
            ways[total + face] += count
    return [
        (reply, sum(n for total, n in ways.items() if reply_to(war, total) is reply) / ways.total())
        for reply in rules.replies
    ]


def telegram(war: War, prompt: Prompt, order: Order) -> Steps[None]:
    rules, home = war.tables.usa.telegram, war.world.capitals[USA]
    war.position.telegram_sent = True
    total = yield from dice.total(
        GERMANY, rules.dice, "GW-41", "for what comes of the telegram to Mexico"
    )
    reply = reply_to(war, total)
    yield war.event(Kind.REMARK, "telegram", "GW-41", GERMANY, home, n=total)
    if reply.intercepted:
        yield war.enlist(home, USA, rules.americans, "alarmed", "GW-41")
        yield from tracks.shift_usa(war, war.tables.usa.intercepted, "intercepted")
    if reply.mexico:
        yield war.enlist(home, GERMANY, rules.mexicans, "mexicans", "GW-42")
        yield from tracks.usa_enters(war, "mexico_attacks", "GW-41")
