"""Air support: the pool of dice, interception, anti-aircraft fire and the strike."""

from collections.abc import Iterator
from statistics import median_low

from wartable.core.dice import Group, successes, successes_by_group, total
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.hold_the_line import artillery
from wartable.rules.hold_the_line.artillery import Barrage
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Agree, Interception, Strike
from wartable.rules.hold_the_line.position import Company
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.words import inches
from wartable.space.table.bases import any_within, within


def owner(battle: Battle, side: int) -> Company | None:
    return next((c for c in battle.companies(side) if c.air_dice and not c.broken), None)


def _attempt(company: Company, needs: int, why: str) -> Steps[bool]:
    scored = yield from successes(company.seat, company.air_dice, needs, "HL-30", why)
    company.air_dice = max(1, company.air_dice - 1)
    return scored > 0


def call(battle: Battle, seat: int) -> Steps[None]:
    position, rules = battle.position, battle.tables.air
    company = position.companies[seat]
    came = yield from _attempt(company, rules.arrives_on, "to call for aircraft")
    yield battle.event(
        Kind.REMARK, "flight" if came else "no_flight", "HL-30", seat=seat, dice=company.air_dice
    )
    rival = owner(battle, 1 - position.side)
    if came and rival and isinstance((yield Interception(rival.seat)), Agree):
        came = not (yield from _attempt(rival, rules.intercepts_on, "to intercept the aircraft"))
        cause = "slipped_past" if came else "intercepted"
        yield battle.event(Kind.REMARK, cause, "HL-30", seat=rival.seat, dice=rival.air_dice)
    position.flight = seat if came else None


def strike_bar(battle: Battle, seat: int, team: int) -> Bar | None:
    if bar := artillery.enemy_bar(battle, seat, team, "HL-30"):
        return bar
    mark, safety = battle.bases[team], battle.tables.air.safety
    for other in battle.around(mark.at, safety + mark.outer_radius):
        friendly = battle.side(other) == battle.side_of(seat)
        if friendly and any_within(mark, battle.standing(other).values(), safety):
            return f"The aircraft would abort: {other.name} is within {inches(safety)}.", "HL-30"
    if (ranging := artillery.ranging_score(battle, team)) > 6:
        return f"It would take a {ranging} to range in.", "HL-30"
    return None


def targets(battle: Battle, seat: int) -> Iterator[int]:
    """The teams that a seat's aircraft may strike."""
    enemies = battle.on_the_table(1 - seat // battle.options.players)
    teams = sorted(team for platoon in enemies for team in battle.standing(platoon))
    return (team for team in teams if not strike_bar(battle, seat, team))


def check_strike(battle: Battle, prompt: Prompt, order: Strike) -> None:
    refuse_if(strike_bar(battle, prompt.seat, order.team))


def flak(battle: Battle, team: int) -> list[int]:
    """The anti-aircraft teams that can protect a team."""
    mark, side = battle.bases[team], battle.side(battle.platoon_of(team))
    return [
        gun
        for platoon in battle.on_the_table(side)
        if not platoon.doubled
        for gun, base in battle.standing(platoon).items()
        if (weapon := battle.profile(gun).weapon) and weapon.anti_aircraft
        if battle.is_active(gun) and within(base, mark, weapon.range)
    ]


def flak_dice(battle: Battle, gun: int) -> tuple[int, int, int]:
    """Its dice, and the scores for skill and for firepower."""
    platoon, profile = battle.platoon_of(gun), battle.profile(gun)
    assert profile.weapon is not None
    dice = 1 if platoon.pinned and profile.armour is None else profile.weapon.rate
    return dice, battle.skill(platoon).test, profile.weapon.firepower


def usual_flight(battle: Battle) -> int:
    return median_low(battle.tables.air.flight)


def barrage(battle: Battle, team: int, aircraft: int) -> Barrage:
    rules, template = battle.tables.air, artillery.template_on(battle, team)
    reroll = (aircraft >= 3) - (aircraft == 1)
    return Barrage(
        rules.weapon, template, artillery.ranging_score(battle, team), 1, rules.hit_on, reroll
    )


def strike(battle: Battle, prompt: Prompt, order: Strike) -> Steps[None]:
    seat, target = prompt.seat, battle.platoon_of(order.team)
    battle.position.flight = None
    aircraft = battle.tables.air.flight[
        (yield from total(seat, 1, "HL-30", "for the number of aircraft")) - 1
    ]
    yield battle.event(
        Kind.REMARK,
        "swooped",
        "HL-30",
        target,
        seat=seat,
        aircraft=aircraft,
        tracks=battle.stands([order.team]),
    )
    if guns := flak(battle, order.team):
        each = [flak_dice(battle, gun) for gun in guns]
        names = [battle.profile(gun).name for gun in guns]
        groups = [Group(n, skill) for n, skill, _ in each]
        hits = yield from successes_by_group(
            target.seat, groups, "HL-30", "to hit the aircraft", names=names
        )
        groups = [
            Group(number, firepower) for number, (_, _, firepower) in zip(hits, each, strict=True)
        ]
        why = "for firepower, to shoot aircraft down"
        kills = yield from successes_by_group(target.seat, groups, "HL-30", why, names=names)
        downed = min(aircraft, sum(kills))
        for gun in guns:
            battle.teams[gun].fired = True
        aircraft -= downed
        yield battle.event(
            Kind.REMARK,
            "flak",
            "HL-30",
            battle.platoon_of(guns[0]),
            downed=downed,
            tracks=battle.stands(guns),
        )
    if not aircraft:
        return
    falling = barrage(battle, order.team, aircraft)
    if (yield from artillery.range_in(seat, falling, "HL-30")) is None:
        yield battle.event(Kind.REMARK, "missed", "HL-30", target, seat=seat, needs=falling.ranging)
    else:
        yield from artillery.fall(battle, seat, falling, 0, "HL-30", [target])
