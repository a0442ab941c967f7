"""Platoon and company morale, and recovering from being pinned, bailed out or bogged."""

from wartable.core.dice import successes
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.hold_the_line import command, damage
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import PLATOON, Company, Platoon, Where


def still_fighting(battle: Battle, platoon: Platoon) -> int:
    """A bailed-out tank counts neither as fighting nor as destroyed."""
    return sum(not battle.teams[team].bailed for team in battle.fighters(platoon))


def end_step(battle: Battle) -> Steps[None]:
    for platoon in battle.platoons:
        tests = platoon.shaken and platoon.teams and platoon.role is PLATOON
        if tests and platoon.destroyed > still_fighting(battle, platoon):
            if (
                yield from command.motivation_test(
                    battle, platoon, "HL-28", "to hold after heavy losses"
                )
            ):
                yield battle.event(Kind.REMARK, "held", "HL-28", platoon)
            else:
                yield from damage.destroy(battle, platoon, list(platoon.teams), "HL-28", "fled")
        platoon.shaken, platoon.hits, platoon.acted = False, 0, False


def platoons_lost(battle: Battle, seat: int) -> int:
    return sum(p.role is PLATOON and not p.withdrawn for p in battle.platoons_of(seat, Where.GONE))


def platoons_on_table(battle: Battle, seat: int) -> int:
    return sum(platoon.role is PLATOON for platoon in battle.platoons_of(seat, Where.TABLE))


def is_below_half(battle: Battle, seat: int) -> bool:
    return platoons_lost(battle, seat) > platoons_on_table(battle, seat)


def breaks(battle: Battle, company: Company) -> Steps[bool]:
    """A company below half strength tests, and if it fails leaves the game."""
    seat = company.seat
    if company.broken or not is_below_half(battle, seat):
        return False
    commander = battle.commander(seat)
    if commander.teams and (
        yield from successes(
            seat, 1, command.motivation(battle, commander), "HL-28", "for the company to fight on"
        )
    ):
        yield battle.event(Kind.REMARK, "fights_on", "HL-28", seat=seat)
        return False
    company.broken, company.ambush = True, None
    leaving = [platoon for platoon in battle.platoons if platoon.seat == seat and platoon.teams]
    teams = sorted((t for p in leaving for t in p.teams), key=lambda t: battle.profile(t).carries)
    on_table = [platoon for platoon in leaving if platoon.where is Where.TABLE]
    for platoon in leaving:
        platoon.withdrawn = True
    tracks = [battle.take_off(team) for team in teams]
    yield battle.event(
        Kind.REMOVED,
        "broke",
        "HL-28",
        *on_table,
        tracks=filter(None, tracks),
        seat=seat,
        leaderless=int(commander not in leaving),
    )
    return True


def recover(battle: Battle, side: int) -> Steps[None]:
    """Rally, then remount, then free bogged vehicles."""
    platoons = battle.on_the_table(side)
    for platoon in platoons:
        if platoon.pinned:
            platoon.pinned = not (
                yield from command.motivation_test(
                    battle, platoon, "HL-24", "to rally from being pinned"
                )
            )
            tracks = battle.stands(battle.standing(platoon))
            yield battle.event(
                Kind.STATUS,
                "still_pinned" if platoon.pinned else "rallied",
                "HL-24",
                platoon,
                tracks=tracks,
            )
    for platoon in platoons:
        for team in battle.members(platoon):
            if team.bailed:
                team.bailed = not (
                    yield from command.motivation_test(
                        battle, platoon, "HL-23", "to remount a vehicle"
                    )
                )
                cause = "still_bailed" if team.bailed else "remounted"
                yield battle.event(
                    Kind.STATUS, cause, "HL-23", platoon, tracks=battle.stands([team.id])
                )
    for platoon in platoons:
        for team in battle.members(platoon):
            if team.bogged and not team.bailed:
                team.bogged = not (
                    yield from command.skill_test(
                        battle, platoon, "HL-20", "to free a bogged vehicle"
                    )
                )
                cause = "still_bogged" if team.bogged else "freed"
                yield battle.event(
                    Kind.STATUS, cause, "HL-20", platoon, tracks=battle.stands([team.id])
                )
