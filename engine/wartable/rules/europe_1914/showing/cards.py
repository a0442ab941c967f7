"""A stack's card, and how the sides stand."""

from wartable.core.panels import Link, Row, Table, Text, Widget, column, labelled
from wartable.core.wording import counted, listed
from wartable.rules.europe_1914 import income, victory
from wartable.rules.europe_1914.position import SIDES
from wartable.rules.europe_1914.showing import pieces
from wartable.rules.europe_1914.units import BASIC, TROOPS, Unit
from wartable.rules.europe_1914.war import War, stack_of
from wartable.rules.europe_1914.words import named, signed, so_many
from wartable.rules.europe_1914.world import POWERS


def ability(war: War, unit: Unit) -> tuple[str, str]:
    """What is special about a kind of unit, and the clause."""
    combat, value = war.tables.combat, war.tables.economy.convoy_value
    if unit == "swiss_infantry":
        return f"Defends {combat.swiss_home} at {combat.swiss_defence}, with two hits.", "GW-25"
    if unit == "gift":
        rules = war.tables.italy
        return f"Each {rules.gift_convoys} that Italy takes in give {signed(rules.gift)}.", "GW-35"
    cancels = counted(combat.tank_cancels, "hit")
    return {
        "infantry": (f"Attacks at {combat.supported} with an artillery's support.", "GW-44"),
        "artillery": (
            f"Supports one infantry or tank. Rolls at {combat.supremacy} with air supremacy.",
            "GW-44",
        ),
        "tank": (f"Cancels {cancels} when attacking; {combat.supported} if supported.", "GW-44"),
        "fighter": ("Fights for air supremacy. Dies if left without ground units.", "GW-20"),
        "submarine": ("Can submerge, pass enemy warships and raid convoys.", "GW-18"),
        "cruiser": ("Stops enemy ships and troops at sea.", "GW-45"),
        "battleship": (f"Takes two hits, and bombards at {combat.bombardment}.", "GW-47"),
        "convoy": (f"Pays {value} IPC when a turn ends with it at its own naval base.", "GW-14"),
    }[BASIC[unit]]


def stack_card(war: War, number: int) -> Widget:
    space, power, unit = stack_of(number)
    piece, kind, (text, clause) = pieces.piece(war, number), war.types[unit], ability(war, unit)
    afloat = unit in TROOPS and war.is_sea(space)
    values = (
        (0, 0, war.tables.seas.troop_move) if afloat else (kind.attack, kind.defence, kind.move)
    )
    heading = column(
        Text(so_many(unit, piece.count), "strong", one_line=True),
        Text(f"{POWERS[power]}, in {war.name(space)}", "dim", one_line=True),
        gap=0,
    )
    return column(
        Row((pieces.counter(war, power, unit, 40), heading), grow=(1,)),
        Text("Attack {}, defence {}, move {}, price {}".format(*values, kind.cost), "small"),
        None
        if piece.movable is None
        else Text(f"{piece.movable or 'None'} can still move.", "small"),
        *(Text(f"{mark.name}.", "small") for mark in piece.marks),
        labelled(Text(text, "small"), Link(clause)),
        gap=4,
    )


def goal(war: War, side: int) -> str:
    aim = war.tables.victory.goal(side)
    capitals = [war.name(war.world.capitals[POWERS.index(name)]) for name in aim.including]
    return (
        f"{war.setup.sides[side]}: hold {counted(aim.capitals, 'enemy capital')}, among them "
        f"{listed(capitals, 'or')}, after the turn of {named(POWERS.index(aim.checked_after))}."
    )


def summary(war: War) -> Widget:
    held = [", ".join(victory.capitals_held(war, side)) or "none" for side in SIDES]
    standings = income.standings(war)
    members = [[standings[power] for power in war.members(side)] for side in SIDES]
    return Table(
        (
            ("", *war.setup.sides),
            ("Enemy capitals held", *held),
            ("Land gained, in IPC", *(signed(victory.growth(war, side)) for side in SIDES)),
            ("Income", *(str(sum(each.income for each in side)) for side in members)),
            ("Army value", *(str(sum(each.army for each in side)) for side in members)),
        )
    )
