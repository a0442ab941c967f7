"""The table as a scene, with its scoreboard."""

from msgspec import structs

from wartable.core.panels import Chip, Row, Table, Text, Widget, column
from wartable.core.scene import Part, Scene, Score, TableBoard
from wartable.core.shapes import Label, Ray, Ring, Shape, Trail
from wartable.core.wording import counted, listed
from wartable.rules.hold_the_line import morale, preparation, reserves, victory
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import TerrainKind
from wartable.rules.hold_the_line.position import SIDES, UNKNOWN, Company, Stage, Where
from wartable.rules.hold_the_line.sectors import DEPTH, WIDTH
from wartable.rules.hold_the_line.showing import pieces
from wartable.rules.minis.drawing import region
from wartable.rules.minis.words import inches
from wartable.space.table.bases import Base, footprint
from wartable.space.table.measures import step

EDGE_STRIP = 1.5
"""The depth of the strip that shows where platoons come on."""

_LETTERS = "AB"
_SET_UP_STEPS = ("Companies", "Sides", "Objectives", "Reserves", "Deployment", "Recon")
_STEPS = ("Starting", "Movement", "Shooting", "Assault")
_STEP = {
    Stage.FORCES: 0,
    Stage.ROLES: 1,
    Stage.EDGE: 1,
    Stage.OBJECTIVES: 2,
    Stage.DISPOSITIONS: 3,
    Stage.DEPLOYMENT: 4,
    Stage.RECON: 5,
    **dict.fromkeys((Stage.STARTING, Stage.AMBUSH, Stage.AIR, Stage.RESERVES), 0),
    Stage.MOVEMENT: 1,
    Stage.SHOOTING: 2,
    Stage.STRIKE: 2,
    Stage.ASSAULT: 3,
}


def sector_name(battle: Battle, number: int) -> str:
    return battle.kit.sectors[battle.position.sectors[number].map].title


def last_turn(battle: Battle) -> int:
    position = battle.position
    return position.turn if position.last_turn else battle.options.turns


def end_in_words(battle: Battle, turn: int, side: int, limit: int) -> str:
    """For a countdown that runs out as a side begins a turn, unless the limit comes first."""
    if turn > limit:
        return f"The battle ends after turn {limit}, the last."
    return f"The battle ends as {battle.setup.sides[side]} begins turn {turn}."


def status(battle: Battle) -> str:
    position = battle.position
    if not position.turn:
        return "Recon moves" if position.stage is Stage.RECON else "Set-up"
    if position.result:
        return f"Ended in turn {position.turn}"
    last = last_turn(battle)
    if position.ends:
        turn, side = position.ends
        # The attackers play first, so a turn that ends as they begin it is not played.
        last = min(last, turn - (side == position.attackers))
    return (
        f"Turn {position.turn} of {max(last, position.turn)} · {battle.setup.sides[position.side]}"
    )


def scene(battle: Battle) -> Scene:
    table, totals = battle.country.table, victory.scores(battle)
    notes = tuple((kind, terrain_note(each)) for kind, each in battle.country.kinds.items())
    return Scene(
        status=status(battle),
        phases=_STEPS if battle.position.turn else _SET_UP_STEPS,
        phase=_STEP.get(battle.position.stage),
        score_title="Final score" if battle.position.result else "If it ended now",
        scores=tuple(Score(battle.setup.sides[side], totals[side], side) for side in SIDES),
        board=TableBoard(table, notes, (0, 0, table.width, table.depth), parts=_parts(battle)),
        pieces=tuple(pieces.piece(battle, p) for p in battle.platoons if p.where is Where.TABLE),
        zones=(),
        tracker=_scoreboard(battle),
        shapes=tuple(_shapes(battle)),
    )


def _parts(battle: Battle) -> tuple[Part, ...]:
    position = battle.position
    # The view goes to a seat's sector once, so it must not be told one before the draw.
    paired = () if position.stage is Stage.FORCES else position.companies
    parts = tuple(
        Part(
            sector_name(battle, number),
            (number * WIDTH, 0, (number + 1) * WIDTH, DEPTH),
            tuple(company.seat for company in paired if company.sector == number),
        )
        for number in range(len(position.sectors))
    )
    return parts if len(parts) > 1 else ()


def terrain_note(kind: TerrainKind) -> str:
    parts = [kind.going.replace("_", " ").replace("cross country", "cross-country").capitalize()]
    parts += ["conceals"] * kind.conceals + ["bulletproof"] * kind.bulletproof
    if kind.depth:
        parts.append(f"sight goes {inches(kind.depth)} into it")
    return ", ".join(parts)


def _shapes(battle: Battle) -> list[Shape]:
    position, width = battle.position, battle.country.table.width
    shapes: list[Shape] = [Ray((0, DEPTH / 2), (width, DEPTH / 2), ink="faint")]
    shapes += [Trail(((x, 0), (x, DEPTH)), ink="faint") for x in range(WIDTH, int(width), WIDTH)]
    for number, sector in enumerate(position.sectors):
        for letter, at in zip(_LETTERS, sector.objectives, strict=False):
            near = victory.sides_at(battle, at)
            holder = position.attackers if near == {position.attackers} else battle.defenders
            shapes.append(Ring(at, battle.tables.mission.holding, ink="side", side=holder))
            shapes.append(Label(at, f"{number + 1}{letter}", flag=True, ink="side", side=holder))
        name = f"{number + 1} · {sector_name(battle, number)}"
        shapes.append(Label(((number + 1) * WIDTH - 9, 2), name))
    for smoke in position.smoke:
        screen = region(footprint(smoke.area), "faint")
        shapes.append(structs.replace(screen, tinted=False, smoke=True))
    return [*shapes, *(shape for base in position.barrages for shape in template(base))]


def template(base: Base) -> tuple[Shape, ...]:
    """With cross-hairs on its middle."""
    arms = (
        Ray(
            step(base.at, base.facing + turn, 0.5),
            step(base.at, base.facing + turn, base.width / 2),
            ink="danger",
        )
        for turn in range(0, 360, 90)
    )
    return region(footprint(base), "danger"), *arms


def _scoreboard(battle: Battle) -> Widget:
    position = battle.position
    if position.stage in (Stage.FORCES, Stage.ROLES):
        return column(
            Text("Sectors", "heading"), Text("The companies have yet to be paired.", "small")
        )
    parts: list[Widget | None] = [
        Text(f"{battle.setup.sides[position.attackers]} attacks", "heading")
    ]
    if position.ends and not position.result:
        parts.append(Text(end_in_words(battle, *position.ends, last_turn(battle)), "warning"))
    if position.flight is not None and position.stage in (Stage.MOVEMENT, Stage.SHOOTING):
        name = battle.setup.seats[position.flight].name
        parts.append(Text(f"{name}'s aircraft strike after the shooting.", "warning"))
    parts += [_sector(battle, number) for number in range(len(position.sectors))]
    return column(*parts, gap=5)


def _sector(battle: Battle, number: int) -> Widget:
    """Two lines, so that four sectors leave room for a card. The chips have the rest on hover."""
    companies = [battle.company_in(number, side) for side in SIDES]
    name = Text(f"{number + 1} {sector_name(battle, number)}", "strong", one_line=True)
    losses = [
        f"{battle.setup.seats[each.seat].name} lost {lost}"
        for each in companies
        if (lost := morale.platoons_lost(battle, each.seat))
    ]
    held = _off_table(battle, battle.company_in(number, battle.defenders))
    facts = " · ".join([*held, *losses])
    words = column(
        Row((name, _verdict(battle, number)), grow=(0,), gap=4),
        Text(facts or "No platoon lost", "small", one_line=True),
        gap=0,
    )
    chips = (_chip(battle, company) for company in companies)
    warnings = [_morale(battle, company) for company in companies]
    if danger := objective_warning(battle, number):
        warnings.append(Text(danger, "warning"))
    return column(Row((*chips, words), grow=(2,), gap=4), *warnings, gap=1)


def objective_warning(battle: Battle, number: int) -> str:
    """For a sector that the attackers will win, unless the defenders do something first."""
    position = battle.position
    sector, attackers = position.sectors[number], position.attackers
    held = [
        f"{number + 1}{letter}"
        for letter, at in zip(_LETTERS, sector.objectives, strict=False)
        if victory.sides_at(battle, at) == {attackers}
    ]
    is_open = sector.winner is None and not position.result
    if not (held and is_open and victory.objectives_can_count(battle)):
        return ""
    side = battle.setup.sides[attackers]
    return f"{side} holds {listed(held)}, and wins the sector if it still does next turn."


def _verdict(battle: Battle, number: int) -> Text:
    if not battle.position.turn:
        return Text("")
    now = victory.standing(battle, number)
    final = "final " * (battle.position.sectors[number].winner is not None)
    return Text(f"{final}{now.points[0]}–{now.points[1]}", "strong", now.winner)


def _off_table(battle: Battle, company: Company) -> list[str]:
    disposed = battle.position.stage not in (Stage.EDGE, Stage.OBJECTIVES, Stage.DISPOSITIONS)
    defends = battle.side_of(company.seat) == battle.defenders
    if not (defends and disposed and preparation.held_back(battle, company.seat)):
        return []
    waiting = reserves.number_in_reserve(battle, company)
    return [f"{waiting} in reserve"] * bool(waiting) + ["1 in ambush"] * (
        company.ambush is not None
    )


def _chip(battle: Battle, company: Company) -> Chip:
    seat = company.seat
    lost, present = morale.platoons_lost(battle, seat), morale.platoons_on_table(battle, seat)
    facts = [f"{counted(present, 'platoon')} on the table, and {lost} lost"]
    if company.air_dice:
        facts.append(counted(company.air_dice, "air die", "air dice"))
    if _off_table(battle, company):
        held = (platoon.name for platoon in preparation.held_back(battle, seat))
        facts.append(f"Off the table: {', '.join(held)}")
    if company.ambush is not None and company.ambush != UNKNOWN:
        facts.append(f"In ambush: {battle.platoons[company.ambush].name}")
    name, colour = battle.setup.seats[seat].name, pieces.livery(battle, seat)
    return Chip(name, battle.side_of(seat), seat=seat, tip=". ".join(facts) + ".", colour=colour)


def _morale(battle: Battle, company: Company) -> Text | None:
    name = battle.setup.seats[company.seat].name
    if company.broken:
        return Text(f"{name} is broken, and out of the game", "warning")
    is_shaken = morale.is_below_half(battle, company.seat) and not battle.position.result
    return Text(f"{name} is below half, and must test", "warning") if is_shaken else None


def summary(battle: Battle) -> Widget:
    heads = (f"{side} {what}" for what in ("lost", "points") for side in battle.setup.sides)
    rows: list[tuple[str, ...]] = [("Sector", "Result", *heads)]
    for number, sector in enumerate(battle.position.sectors if battle.position.turn else ()):
        now = victory.standing(battle, number)
        how = {"objective_held": "took an objective", "company_broke": "broke the enemy"}.get(
            sector.cause, "held the line"
        )
        result = "Draw" if now.winner is None else f"{battle.setup.sides[now.winner]} {how}"
        lost = [
            morale.platoons_lost(battle, battle.company_in(number, side).seat) for side in SIDES
        ]
        losses = (counted(each, "platoon") if each else "–" for each in lost)
        rows.append((sector_name(battle, number), result, *losses, *map(str, now.points)))
    rows.append(("Total", "", "", "", *map(str, victory.scores(battle))))
    return Table(tuple(rows))
