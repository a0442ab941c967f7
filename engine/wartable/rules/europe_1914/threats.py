"""Where a power's enemies can move in their next turns, by the referee's own checks."""

from wartable.core.threats import Threats
from wartable.rules.europe_1914 import routes, sequence
from wartable.rules.europe_1914.position import Turn
from wartable.rules.europe_1914.war import War, stack_of


def threats(now: War, seat: int, piece: int | None) -> Threats:
    war, reach, fire = now.copy(), set[int](), set[int]()
    chosen = None if piece is None else stack_of(piece)[:2]
    for power in (each for each in range(len(war.position.books)) if war.are_enemies(seat, each)):
        war.position.power, war.position.turn = power, Turn()
        war.books.credits = war.books.rail
        sequence.note_canals(war)
        sequence.muster(war)
        for space, army in war.position.turn.fresh.items():
            if army and chosen in (None, (space, power)):
                ends = {space, *(move.path[-1] for move in routes.moves(war, space, army))}
                for end in ends:
                    is_held = war.is_friendly(end, war.side_of(seat))
                    (reach if is_held or war.foes(end, power) else fire).add(end)
    return Threats(
        reach=tuple(sorted(reach)),
        fire=tuple(sorted(fire - reach)),
        reach_words="The enemy can attack there next turn",
        fire_words="The enemy can move there",
        note="By march, rail, air or sea, with the units that he has now.",
    )
