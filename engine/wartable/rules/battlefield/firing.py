"""The rolls of one shot: the attack dice (BF-45), then the target's cover (BF-46)."""

from wartable.core.dice import successes
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.battlefield import shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import Unit


def _roller(battle: Battle, unit: Unit) -> int:
    seat = battle.player_of(unit)
    return battle.first_seat(unit.team) if seat is None else seat


def fire(
    battle: Battle, attacker: Unit, target: Unit, at: int, cause: str, clause: str
) -> Steps[tuple[int, bool]]:
    """The hits scored on a target in hex `at`, and whether its cover worked."""
    shot = shots.aim(battle, attacker, target, attacker.hex, at)
    attacker.attacked_this_turn = True
    why, who = (
        "to attack" if cause == "attack" else "for defensive fire",
        battle.profiles[attacker.type].name,
    )
    scored = yield from successes(
        _roller(battle, attacker), shot.dice, shot.needs, clause, why, who
    )
    hits = shots.hits_for(scored, shot.defence)
    yield battle.event(
        Kind.ATTACKED,
        "close_assault" if shot.close_assault and cause == "attack" else cause,
        "BF-51" if shot.close_assault and cause == "attack" else clause,
        attacker,
        target,
        places=(attacker.hex, at),
        successes=scored,
        defence=shot.defence,
        aspect=shot.aspect,
        hits=hits,
    )
    if not hits or shot.cover is None:
        return hits, False
    who = battle.profiles[target.type].name
    covered = yield from successes(
        _roller(battle, target), 1, shot.cover, "BF-46", "for cover", who
    )
    outcome = f"cover_from_{cause}" if covered else "cover_failed"
    yield battle.event(Kind.REMARK, outcome, "BF-46", target, places=(at,), needs=shot.cover)
    return hits, bool(covered)
