"""The war as a scene, with its tracker."""

from wartable.core.panels import Chip, Row, Text, Widget, column
from wartable.core.scene import Arrow, Scene, Score, Zone
from wartable.core.wording import capitalised, listed
from wartable.rules.europe_1914 import battles, income, victory
from wartable.rules.europe_1914.position import SIDES, Stage
from wartable.rules.europe_1914.showing import battle_board, board, pieces, politics
from wartable.rules.europe_1914.units import number
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import SIDE_NAMES, named
from wartable.rules.europe_1914.world import POWERS

_PHASES = ("Buy", "Move", "Rail", "Combat", "Place", "Income")
_PHASE = {
    Stage.BUY: 0,
    Stage.CALL_UP: 1,
    Stage.MOVE: 1,
    Stage.FIGHT: 3,
    Stage.DELIVER: 4,
    Stage.PLACE: 4,
    Stage.COLLECT: 5,
}
_SHORT = ("AH", "RU", "GE", "FR", "BR", "OT", "DO", "IT", "US")


def status(war: War) -> str:
    position, limit = war.position, war.options.rounds
    of = " (the last)" if position.last_round else f" of {limit}" if limit else ""
    return f"Round {position.round}{of}: {POWERS[position.power]}"


def _phase(war: War) -> int | None:
    position, moves = war.position, war.position.turn.moves
    if position.stage is Stage.MOVE and moves and moves[-1].way == "rail":
        return _PHASES.index("Rail")
    return None if position.result else _PHASE.get(position.stage)


def scene(war: War) -> Scene:
    moves = war.position.turn.moves if war.position.stage in (Stage.MOVE, Stage.FIGHT) else []
    tint = pieces.colour(war, war.power)
    return Scene(
        status=status(war),
        phases=_PHASES,
        phase=_phase(war),
        score_title="Capitals taken",
        scores=tuple(
            Score(war.setup.sides[side], len(victory.fallen_to(war, side)), side) for side in SIDES
        ),
        board=board.board(war),
        pieces=pieces.stacks(war),
        zones=_zones(war),
        tracker=_tracker(war),
        arrows=tuple(
            Arrow(move.id, move.path, move.way, tint, number(move.units))
            for move in moves
            if move.units and len(move.path) > 1
        ),
    )


def _zones(war: War) -> tuple[Zone, ...]:
    zones = [
        Zone("flag", books.capital, "", f"The capital of {named(power)}", war.side_of(power))
        for power, books in enumerate(war.position.books)
        if income.is_in_exile(war, power) and war.governs(power)
    ]
    if war.position.stage in (Stage.MOVE, Stage.FIGHT):
        for space in battles.pending(war):
            if battles.is_compulsory(war, space):
                zones.append(Zone("battle", space, "", "A battle that must be fought", war.side))
            else:
                zones.append(Zone("front", space, "", "A battle that may be fought", war.side))
    return tuple(zones)


def _chip(war: War, power: int) -> Chip:
    side, treasury = war.position.sides[power], war.position.books[power].treasury
    stance = "not at war" if side is None else SIDE_NAMES[side].removeprefix("the ")
    return Chip(
        _SHORT[power],
        war.side_of(power),
        lit=power == war.power,
        faded=side is None and power != war.power,
        tip=f"{POWERS[power]} ({stance}): {treasury} IPC",
        seat=power,
        colour=pieces.colour(war, power),
    )


def _brink(war: War, side: int) -> Widget | None:
    """So that the end of the game takes nobody by surprise."""
    if war.position.result or not victory.has_met_goal(war, side):
        return None
    last = named(POWERS.index(war.tables.victory.goal(side).checked_after))
    held = listed(victory.capitals_held(war, side))
    name = capitalised(SIDE_NAMES[side])
    warning = f"{name} hold {held}, and win if they still do after {last}'s turn."
    capitals = (war.world.capitals[power] for power in victory.fallen_to(war, side))
    if contested := [war.name(land) for land in capitals if war.is_contested(land)]:
        warning += f" Contesting {listed(contested)} is not enough: every defender must go."
    return Text(warning, "warning")


def _last_round(war: War) -> Widget | None:
    """The top bar counts only capitals, and land may decide."""
    position = war.position
    if position.result or not (position.last_round or position.round == war.options.rounds):
        return None
    return Text(f"The game is scored after this round. {victory.standing(war)[1]}", "warning")


def _tracker(war: War) -> Widget:
    position, books = war.position, war.books
    return column(
        Row(tuple(_chip(war, power) for power in range(len(POWERS))), gap=4, wrap=True),
        Text(
            f"{books.treasury} IPC, income {income.income(war, war.power)}. "
            f"Rail {books.credits} of {books.rail}, transport {books.transport}.",
            "small",
        ),
        *(_brink(war, side) for side in SIDES),
        _last_round(war),
        Text("Unrestricted submarine warfare", "warning") if position.unrestricted else None,
        *([battle_board.board(war)] if battle_board.is_tracked(war) else politics.gauges(war)),
        gap=6,
    )
