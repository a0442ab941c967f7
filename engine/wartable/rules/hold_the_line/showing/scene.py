"""The table as a scene, with its scoreboard."""

from wartable.core.panels import Chip, Row, Table, Text, Widget, column
from wartable.core.scene import Scene, Score, TableBoard
from wartable.core.shapes import Ink, Label, Region, Ring, Shape, Trail
from wartable.rules.hold_the_line import layout, morale, preparation, reserves, victory
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import TerrainKind
from wartable.rules.hold_the_line.position import SIDES, Company, Stage, Where
from wartable.rules.hold_the_line.sectors import DEPTH, WIDTH
from wartable.rules.hold_the_line.showing import pieces
from wartable.rules.minis.drawing import region
from wartable.rules.minis.words import count, inches
from wartable.space.table.bases import footprint
from wartable.space.table.measures import rectangle

_STEPS = ("Starting", "Movement", "Shooting", "Assault")
_STEP = {
    **dict.fromkeys((Stage.STARTING, Stage.AMBUSH, Stage.AIR, Stage.RESERVES), 0),
    Stage.MOVEMENT: 1,
    Stage.SHOOTING: 2,
    Stage.STRIKE: 2,
    Stage.ASSAULT: 3,
}


def box_region(box: layout.Box, ink: Ink, side: int | None = None) -> Region:
    return Region(((rectangle(*box),),), ink=ink, side=side)


def sector_name(battle: Battle, number: int) -> str:
    return battle.kit.sectors[battle.position.sectors[number].map].title


def last_turn(battle: Battle) -> int:
    position = battle.position
    return position.turn if position.last_turn else battle.options.turns


def status(battle: Battle) -> str:
    position = battle.position
    if not position.turn:
        return "Recon moves" if position.stage is Stage.RECON else "Set-up"
    return f"Turn {position.turn} of {last_turn(battle)} · {battle.setup.sides[position.side]}"


def scene(battle: Battle) -> Scene:
    table, totals = battle.country.table, victory.scores(battle)
    notes = tuple((kind, _note(each)) for kind, each in battle.country.kinds.items())
    return Scene(
        status=status(battle),
        phases=_STEPS,
        phase=_STEP.get(battle.position.stage),
        score_title="If it ended now",
        scores=tuple(Score(battle.setup.sides[side], totals[side], side) for side in SIDES),
        board=TableBoard(table, notes, (0, 0, table.width, table.depth)),
        pieces=tuple(pieces.piece(battle, p) for p in battle.platoons if p.where is Where.TABLE),
        zones=(),
        tracker=_scoreboard(battle),
        shapes=tuple(_shapes(battle)),
    )


def _note(kind: TerrainKind) -> str:
    parts = [kind.going.replace("_", " ").replace("cross country", "cross-country").capitalize()]
    parts += ["conceals"] * kind.conceals + ["bulletproof"] * kind.bulletproof
    if kind.depth:
        parts.append(f"sight goes {inches(kind.depth)} into it")
    return ", ".join(parts)


def _shapes(battle: Battle) -> list[Shape]:
    position, width = battle.position, battle.country.table.width
    shapes: list[Shape] = [Trail(((0, DEPTH / 2), (width, DEPTH / 2)), ink="faint")]
    shapes += [Trail(((x, 0), (x, DEPTH)), ink="faint") for x in range(WIDTH, int(width), WIDTH)]
    for number, sector in enumerate(position.sectors):
        for letter, at in zip("AB", sector.objectives, strict=False):
            near = victory.sides_at(battle, at)
            holder = position.attackers if near == {position.attackers} else battle.defenders
            shapes.append(Ring(at, battle.tables.mission.holding, ink="side", side=holder))
            shapes.append(Label(at, f"Objective {number + 1}{letter}", ink="accent"))
    shapes += [region(footprint(smoke.area), "plain") for smoke in position.smoke]
    shapes += [region(footprint(template), "danger") for template in position.barrages]
    return shapes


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
        turn, side = position.ends
        parts.append(
            Text(f"The battle ends as {battle.setup.sides[side]} begins turn {turn}.", "warning")
        )
    for number in range(len(position.sectors)):
        parts.append(
            Row(
                (
                    Text(f"{number + 1} {sector_name(battle, number)}", "strong", one_line=True),
                    _verdict(battle, number),
                ),
                grow=(0,),
            )
        )
        parts += [_company(battle, battle.company_in(number, side)) for side in SIDES]
    return column(*parts, gap=3)


def _verdict(battle: Battle, number: int) -> Text:
    if not battle.position.turn:
        return Text("")
    now = victory.standing(battle, number)
    state = (
        "won"
        if battle.position.sectors[number].winner is not None
        else "level"
        if now.winner is None
        else "holding"
    )
    return Text(f"{state} {now.points[0]}–{now.points[1]}", "small", now.winner)


def _company(battle: Battle, company: Company) -> Widget:
    seat, side = company.seat, battle.side_of(company.seat)
    lost, present = morale.platoons_lost(battle, seat), morale.platoons_on_table(battle, seat)
    facts = [f"{present} on table", f"{lost} lost"]
    disposed = battle.position.stage not in (Stage.EDGE, Stage.OBJECTIVES, Stage.DISPOSITIONS)
    if side == battle.defenders and disposed and preparation.held_back(battle, seat):
        facts.append(f"{reserves.number_in_reserve(battle, company)} in reserve")
        facts += ["ambush"] * (company.ambush is not None)
    if company.air_dice:
        facts.append(count(company.air_dice, "air die", "air dice"))
    text = Text(" · ".join(facts), "small")
    if company.broken:
        text = Text("Broken, and out of the game", "warning")
    elif morale.is_below_half(battle, seat):
        text = Text(f"Below half, and must test: {' · '.join(facts)}", "warning")
    held = [platoon.name for platoon in preparation.held_back(battle, seat)]
    tip = f"Off the table: {', '.join(held)}" if held and disposed else ""
    return Row(
        (Chip(battle.setup.seats[seat].name, side, seat=seat, tip=tip), text), grow=(1,), gap=6
    )


def summary(battle: Battle) -> Widget:
    first, second = battle.setup.sides
    rows: list[tuple[str, ...]] = [("Sector", "Result", "Platoons lost", first, second)]
    for number, sector in enumerate(battle.position.sectors if battle.position.turn else ()):
        now = victory.standing(battle, number)
        how = {"objective_held": "took an objective", "company_broke": "broke the enemy"}.get(
            sector.cause, "held the line"
        )
        result = "Draw" if now.winner is None else f"{battle.setup.sides[now.winner]} {how}"
        lost = [
            morale.platoons_lost(battle, battle.company_in(number, side).seat) for side in SIDES
        ]
        rows.append(
            (sector_name(battle, number), result, f"{lost[0]} and {lost[1]}", *map(str, now.points))
        )
    rows.append(("Total", "", "", *map(str, victory.scores(battle))))
    return Table(tuple(rows))
