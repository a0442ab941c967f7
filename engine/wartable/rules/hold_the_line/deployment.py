"""Setting the defenders down: before the game, and from ambush."""

import math
from collections.abc import Mapping
from itertools import chain, combinations, islice

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import command, cover, forces, layout
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import VEHICLE
from wartable.rules.hold_the_line.orders import Deploy, Place, SpringAmbush
from wartable.rules.hold_the_line.position import Platoon, Stage, Where
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.words import fault_sentence, inches
from wartable.space.table.bases import Base, overlap, within
from wartable.space.table.checking import blocked, is_coordinate
from wartable.space.table.crowd import Passage
from wartable.space.table.gathering import lattice, pitch_of
from wartable.space.table.measures import rounded, step

_ROOM = 1.3
"""Between bases: within any command distance, and fewer of them under one template."""
_RANK = 4
_SPOTS = 37


def set_down_teams(battle: Battle, platoon: Platoon, mounted: bool) -> list[int]:
    return [team for team in platoon.teams if bool(battle.profile(team).carries) == mounted]


def spot_bar(battle: Battle, platoon: Platoon, team: int, base: Base) -> Bar | None:
    ambush = battle.position.stage is Stage.AMBUSH
    if not layout.holds_base(layout.defenders_half(battle, battle.company(platoon).sector), base):
        return (
            f"{platoon.name} must be wholly in your half of your sector.",
            "HL-29" if ambush else "HL-06",
        )
    if under := battle.crowd.overlaps(base, Passage(lifted=frozenset(platoon.teams))):
        fault = blocked(team, under[0])
        return fault_sentence(fault, platoon.name, battle.platoon_name), "HL-20"
    return _ambush_bar(battle, platoon, base) if ambush else None


def _ambush_bar(battle: Battle, platoon: Platoon, base: Base) -> Bar | None:
    rules, concealed = battle.tables.mission, battle.country.kind_at(base.at).conceals
    for other in battle.around(base.at, base.outer_radius + rules.ambush_in_view):
        enemies = battle.standing(other) if battle.side(other) != battle.side(platoon) else {}
        for enemy, theirs in enemies.items():
            least = rules.ambush_from_recon if battle.profile(enemy).recon else rules.ambush_hidden
            if within(base, theirs, least):
                return f"An ambush must be over {inches(least)} from {other.name}.", "HL-29"
            if (
                not concealed
                and within(base, theirs, rules.ambush_in_view)
                and cover.sees(battle, theirs, base)
            ):
                far = inches(rules.ambush_in_view)
                return (
                    f"{other.name} would see it: it must be concealed, or over {far} away.",
                    "HL-29",
                )
    return None


def placement_bar(battle: Battle, platoon: Platoon, bases: Mapping[int, Base]) -> Bar | None:
    for team, base in bases.items():
        if bar := spot_bar(battle, platoon, team, base):
            return bar
    if any(overlap(*pair) for pair in combinations(bases.values(), 2)):
        return "Bases may not overlap.", "HL-20"
    if command.out_of_command(battle, platoon, bases):
        reach = inches(command.distance(battle, platoon, bases))
        return f"Each team must be in command: in a chain of {reach} to the leader.", "HL-20"
    return None


def set_down(
    battle: Battle, platoon: Platoon, at: Point, facing: float, mounted: bool
) -> Place | Bar:
    """In ranks about a point, as far as there is room; the rest close by."""
    facing, teams = round(facing) % 360, set_down_teams(battle, platoon, mounted)
    if not teams:
        return f"{platoon.name} has no transports.", "HL-20"
    placed: dict[int, Base] = {}
    wide, deep = (max(battle.profile(t).size[way] for t in teams) + _ROOM for way in (0, 1))
    in_rank = math.ceil(len(teams) / math.ceil(len(teams) / _RANK))
    for index, team in enumerate(teams):
        blank = battle.blank_base(team, facing)
        rank, file = divmod(index, in_rank)
        aside = (file + 1) // 2 * (1 if file % 2 else -1) + rank % 2 / 2
        wish = rounded(step(at, facing, -deep * rank, wide * aside))
        spots = chain([wish], islice(lattice(at, pitch_of(blank)), _SPOTS if placed else 0))
        first_bar = None
        for base in map(blank.moved, spots):
            if not any(overlap(base, other) for other in placed.values()):
                if not (bar := spot_bar(battle, platoon, team, base)):
                    placed[team] = base
                    break
                first_bar = first_bar or bar
        else:
            return first_bar or (f"{platoon.name} has no room there.", "HL-20")
    points = tuple(base.at for base in placed.values())
    return placement_bar(battle, platoon, placed) or Place(platoon.id, points, facing, mounted)


def placeable(battle: Battle, prompt: Prompt) -> list[Platoon]:
    if isinstance(prompt, Deploy):
        return battle.platoons_of(prompt.seat, Where.DEPLOYING, Where.TABLE)
    ambush = battle.position.companies[prompt.seat].ambush
    return [] if ambush is None else [battle.platoons[ambush]]


def check_place(battle: Battle, prompt: Deploy | SpringAmbush, order: Place) -> None:
    clause = "HL-06" if isinstance(prompt, Deploy) else "HL-29"
    platoon = battle.own_platoon(prompt.seat, order.platoon, clause)
    if platoon not in placeable(battle, prompt):
        raise Refusal(f"{platoon.name} is not to be placed now.", clause, platoon.id)
    teams = set_down_teams(battle, platoon, order.mounted)
    sound = math.isfinite(order.facing) and all(map(is_coordinate, order.points))
    if not (sound and teams and len(order.points) == len(teams)):
        raise Refusal(f"{platoon.name} needs a point, in hundredths, for each team.", clause)
    refuse_if(placement_bar(battle, platoon, _bases(battle, platoon, order)), platoon)


def _bases(battle: Battle, platoon: Platoon, order: Place) -> dict[int, Base]:
    teams = set_down_teams(battle, platoon, order.mounted)
    blanks = (battle.blank_base(team, order.facing % 360) for team in teams)
    return {t: b.moved(at) for t, b, at in zip(teams, blanks, order.points, strict=True)}


def set_out(battle: Battle, order: Place) -> None:
    """Teams on foot are in prepared positions, and their transports stay in the rear."""
    platoon = battle.platoons[order.platoon]
    bases = _bases(battle, platoon, order)
    for team, base in bases.items():
        battle.put(team, base)
        battle.teams[team].dug_in = battle.profile(team).kind is not VEHICLE
    others = [team for team in platoon.teams if team not in bases]
    if order.mounted:
        for team, transport in zip(others, forces.seats_in(battle, list(bases)), strict=False):
            battle.embark(team, transport)
    for transport in () if order.mounted else others:
        battle.take_off(transport)


def place(battle: Battle, prompt: Deploy | SpringAmbush, order: Place) -> Steps[None]:
    set_out(battle, order)
    platoon, company = battle.platoons[order.platoon], battle.position.companies[prompt.seat]
    tracks = battle.stands(battle.standing(platoon))
    if isinstance(prompt, Deploy):
        yield battle.event(Kind.ARRIVED, "placed", "HL-07", platoon, tracks=tracks)
        return
    company.ambush, company.done = None, True
    event = battle.event(Kind.ARRIVED, "ambushed", "HL-29", platoon, tracks=tracks)
    event.reveals = True
    yield event
