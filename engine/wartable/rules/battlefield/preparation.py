"""Laying the mapsheets, and placing objectives and spawning points (BF-05, BF-06)."""

from itertools import cycle, islice

from wartable.core.dice import pick, total
from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.battlefield.battle import TEAMS, Bar, Battle
from wartable.rules.battlefield.kit import Kit
from wartable.rules.battlefield.orders import LaySheets, PlaceObjective, PlaceSpawn
from wartable.rules.battlefield.position import NOWHERE, Laid, Layout, Objective


def letter(objective: int) -> str:
    return chr(ord("A") + objective)


def standard_layout(kit: Kit, sheets: int) -> Layout:
    return Layout(tuple(map(Laid, islice(cycle(kit.sheets), sheets))), square=sheets == 4)


def offer_sheets(battle: Battle) -> Steps[None]:
    """Put out sheets, by lot if the options say so, for the players to accept or change."""
    position = battle.position
    if battle.options.map == "random":
        drawn: list[Laid] = []
        for _ in position.layout.sheets:
            left = [s for s in battle.kit.sheets if all(laid.sheet != s for laid in drawn)]
            left = left or list(battle.kit.sheets)
            sheet = left[(yield from pick(0, len(left), "BF-05", "to draw a mapsheet"))]
            turned = yield from pick(0, 2, "BF-05", "for which way round the mapsheet lies")
            drawn.append(Laid(sheet, turned=bool(turned)))
        position.layout = Layout(tuple(drawn), position.layout.square)
        battle.sheets_changed()
        yield battle.event(Kind.REMARK, "sheets_drawn", "BF-05")
    position.sheets_offered = True
    position.queue = [0]


def check_sheets(battle: Battle, prompt: Prompt, order: LaySheets) -> None:
    sheets, wanted = order.layout.sheets, battle.options.sheets
    if len(sheets) != wanted:
        raise Refusal(f"This game is played on {wanted} mapsheets, not {len(sheets)}.", "BF-05")
    if order.layout.square and wanted != 4:
        raise Refusal("Only four mapsheets make a square.", "BF-05")
    for laid in sheets:
        if laid.sheet not in battle.kit.sheets:
            raise Refusal(f"There is no mapsheet {laid.sheet!r}.", "BF-05")


def lay_sheets(battle: Battle, prompt: Prompt, order: LaySheets) -> Steps[None]:
    battle.position.layout = order.layout
    battle.sheets_changed()
    battle.position.queue.pop(0)
    titles = (
        battle.kit.sheets[laid.sheet].title + (" (turned)" if laid.turned else "")
        for laid in order.layout.sheets
    )
    yield battle.event(Kind.REMARK, "sheets", "BF-05", sheets=", ".join(titles))


def home_hexes(battle: Battle, team: int) -> list[int]:
    """The hexes near enough to a team's edge (the first's is west) for its spawning point."""
    grid = battle.ground.grid
    depth = range(min(battle.tables.distances.spawn_from_edge, grid.columns // 2))
    columns = [grid.columns - 1 - column if team else column for column in depth]
    return [grid.at(column, row) for row in range(grid.rows) for column in columns]


def _site_bar(battle: Battle, hex: int) -> Bar | None:
    ground, clearance = battle.ground, battle.tables.distances.spawn_from_objective
    if not ground.passable(hex, vehicle=False):
        return "no soldier can stand there", "BF-43"
    for objective in battle.position.objectives:
        if ground.grid.distance[hex][objective.hex] <= clearance:
            return f"it is within {clearance} hexes of an objective", "BF-06"
    return None


def spawn_sites(battle: Battle, team: int) -> list[int]:
    return [hex for hex in home_hexes(battle, team) if not _site_bar(battle, hex)]


def objective_bar(battle: Battle, hex: int, sites: list[list[int]]) -> Bar | None:
    """`sites` are each team's `spawn_sites`."""
    if not battle.ground.passable(hex, vehicle=False):
        return "no soldier can stand there", "BF-43"
    if any(objective.hex == hex for objective in battle.position.objectives):
        return "there is one already", "BF-05"
    distance = battle.ground.grid.distance[hex]
    clearance = battle.tables.distances.spawn_from_objective
    for team in TEAMS:
        if all(distance[site] <= clearance for site in sites[team]):
            return f"it would leave {battle.setup.sides[team]} no spawning point", "BF-06"
    return None


def objective_sites(battle: Battle) -> list[int]:
    sites = [spawn_sites(battle, team) for team in TEAMS]
    return [hex for hex in battle.ground.grid.hexes if not objective_bar(battle, hex, sites)]


def check_objective(battle: Battle, prompt: Prompt, order: PlaceObjective) -> None:
    battle.require_hex(order.hex)
    if bar := objective_bar(battle, order.hex, [spawn_sites(battle, team) for team in TEAMS]):
        raise Refusal(f"No objective can go in {battle.hex_name(order.hex)}: {bar[0]}.", bar[1])


def place_objective(battle: Battle, prompt: Prompt, order: PlaceObjective) -> Steps[None]:
    objectives = battle.position.objectives
    name = letter(len(objectives))
    objectives.append(Objective(order.hex))
    battle.position.queue.pop(0)
    yield battle.event(
        Kind.CONTROL, "objective", "BF-05", places=(order.hex,), seat=prompt.seat, letter=name
    )


def roll_for_spawns(battle: Battle) -> Steps[None]:
    """The higher 2D6 places its spawning point first; the other team will deploy first."""
    seats = [battle.first_seat(team) for team in TEAMS]
    while True:
        first = yield from total(seats[0], 2, "BF-06", "for who places a spawning point first")
        second = yield from total(seats[1], 2, "BF-06", "for who places a spawning point first")
        if first != second:
            break
        yield battle.event(Kind.REMARK, "spawn_tie", "BF-06", roll=first)
    winner = int(second > first)
    battle.position.spawns = [NOWHERE, NOWHERE]
    battle.position.queue = [seats[winner], seats[1 - winner]]
    battle.position.deploys_first = 1 - winner
    high, low = max(first, second), min(first, second)
    yield battle.event(Kind.REMARK, "spawn_roll", "BF-06", seat=seats[winner], high=high, low=low)


def check_spawn_point(battle: Battle, prompt: Prompt, order: PlaceSpawn) -> None:
    battle.require_hex(order.hex)
    bar = _site_bar(battle, order.hex)
    if order.hex not in home_hexes(battle, battle.team_at(prompt.seat)):
        depth = battle.tables.distances.spawn_from_edge
        bar = f"it must be within {depth} hexes of the team's own edge", "BF-06"
    if bar:
        where = battle.hex_name(order.hex)
        raise Refusal(f"The spawning point cannot go in {where}: {bar[0]}.", bar[1])


def place_spawn_point(battle: Battle, prompt: Prompt, order: PlaceSpawn) -> Steps[None]:
    battle.position.spawns[battle.team_at(prompt.seat)] = order.hex
    battle.position.queue.pop(0)
    yield battle.event(Kind.CONTROL, "spawn_point", "BF-06", places=(order.hex,), seat=prompt.seat)
