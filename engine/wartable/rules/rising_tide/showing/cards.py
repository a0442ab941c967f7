"""A unit's card, the odds of a shot or an assault, and the result's summary."""

from collections import Counter

from wartable.core.odds import percent
from wartable.core.panels import Divider, Gauge, Icon, Link, Row, Table, Text, Widget, column
from wartable.core.wording import counted, listed
from wartable.rules.minis.words import inches
from wartable.rules.rising_tide import courses, odds, shots, spacing, victory, vips, water
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.kit import GRADES, Benefit, Weapon
from wartable.rules.rising_tide.naming import in_sentence
from wartable.rules.rising_tide.orders import Move
from wartable.rules.rising_tide.position import AIRCRAFT, CRAFT, FIGHTERS, TROOPS, VIPS, Unit
from wartable.rules.rising_tide.shots import Shot
from wartable.rules.rising_tide.showing import pieces
from wartable.space.table.bases import distance

BENEFITS: dict[Benefit, str] = {
    "extra_units": "a further unit",
    "extra_guns": "a further emplacement",
    "better_weapons": "better weapons for a unit",
    "free_moves": "a free move",
}


def unit_card(battle: Battle, unit: Unit) -> Widget:
    make = {VIPS: _vips, CRAFT: _craft, AIRCRAFT: _aircraft}.get(unit.role, _fighters)
    about, *body = make(battle, unit)
    head = column(Text(unit.name, "title", one_line=True), about, gap=0)
    icon = Icon(pieces.card_icon(battle, unit), 42, unit.side)
    return column(Row((icon, head), grow=(1,), gap=10), *body, gap=4)


def _fighters(battle: Battle, unit: Unit) -> list[Widget | None]:
    quality, members = battle.quality(unit), battle.members(unit)
    raised = len(battle.raised(unit))
    size = f"{len(members)} of {counted(raised, 'figure')}" if unit.role is TROOPS else "fixed"
    states = [mark.name for mark in pieces.marks(battle, unit)]
    numbers = {
        "suppressed": battle.suppressed(unit),
        "under water" if water.is_powered(unit) else "swimming": sum(
            map(battle.is_in_water, unit.figures)
        ),
        "straggling": spacing.stragglers(battle, unit) if battle.span(unit) else 0,
    }
    states += [f"{number} {state}" for state, number in numbers.items() if number]
    save = f"saves on {battle.save(unit)}+" if battle.save(unit) else "no save"
    in_hand = {f.figure: f.weapon for f in shots.firers(battle, unit)} if battle.span(unit) else {}
    weapons = Counter(in_hand.get(figure.id) or battle.weapon(figure) for figure in members)
    if carrier := battle.carrier_of(unit):
        states.append(f"Aboard {carrier.name}")
    if unit.role is not TROOPS and members and battle.span(unit):
        size += f", in {GRADES[shots.cover_of(battle, members[0].id)]} cover".replace("none", "no")
    return [
        Text(f"{unit.quality.capitalize()} · {size}", "small"),
        Text(" · ".join(states), "warning") if states else None,
        Text(
            f"Activates on {quality.activation}+ · hits on {quality.expertise}+ · {save}", "small"
        ),
        Divider(),
        weapons_table(weapons),
    ]


def weapons_table(weapons: Counter[Weapon]) -> Widget:
    rows = [
        (
            f"{number} × {weapon.name}",
            inches(weapon.range) if weapon.dice else "–",
            f"area {inches(weapon.area)}" if weapon.area else str(weapon.dice or "–"),
        )
        for weapon, number in weapons.items()
    ]
    return Table((("Weapon", "Range", "Dice"), *rows))


def _craft(battle: Battle, unit: Unit) -> list[Widget | None]:
    craft = battle.craft(unit)
    if not unit.figures:
        if battle.raised(unit)[0].id not in battle.position.wrecks:
            return [Text("Lost", "small")]
        shelter = inches(battle.tables.boats.shelter)
        return [Text("Sunk", "small"), Text(f"Hard cover for swimmers within {shelter}.", "small")]
    aboard = Counter(battle.unit_of(figure.id).name for figure in battle.passengers(unit))
    facts = [
        f"Moves {inches(courses.speed(battle, unit))}",
        f"{craft.cover} cover".replace("none", "no"),
    ]
    facts.append(f"saves on {craft.save}+" if craft.save else "no save")
    return [
        Text(listed([f"{n} of {name}" for name, n in aboard.items()]) or "Empty", "small"),
        Gauge("Hull", unit.hull / craft.hull, f"{unit.hull} of {craft.hull}"),
        Text(" · ".join(facts), "small"),
        weapons_table(Counter([battle.tables.weapons[craft.gun]])) if craft.gun else None,
    ]


def _aircraft(battle: Battle, unit: Unit) -> list[Widget | None]:
    aboard = [vips.name_of(battle, figure) for figure in victory.aboard(battle)]
    return [
        Text(f"{counted(victory.gunners_left(battle), 'door gunner')} left", "small"),
        Text(f"Aboard: {listed(aboard) or 'no VIP yet'}.", "small"),
        Link("RT-16", "How it is captured (RT-16)"),
    ]


def _vips(battle: Battle, unit: Unit) -> list[Widget | None]:
    outside, aircraft = battle.on_table(unit), battle.base_of(battle.aircraft)
    gaps = [distance(base, aircraft) for base in outside.values()]
    names = [vips.name_of(battle, figure).removeprefix("The ") for figure in outside]
    moved = len(outside) - len(vips.waiting(battle))
    return [
        Text(f"{len(unit.figures)} of {len(battle.tables.vips)} alive · unarmed", "small"),
        Text(f"The nearest is {inches(min(gaps))} from the aircraft.", "small") if gaps else None,
        Text(f"{moved} moved this turn", "warning") if moved else None,
        Text(", ".join(names), "small") if names else None,
        Link("RT-12", "How they move (RT-12)"),
    ]


def score_words(battle: Battle, needs: int) -> str:
    return f"6 then {battle.tables.shooting.beyond_six}+" if needs > 6 else f"{max(2, needs)}+"


def modifiers(battle: Battle, cover: int, aimed: bool, wet: bool) -> list[str]:
    rules = battle.tables.shooting
    found = [f"{GRADES[cover]} cover +{rules.cover[GRADES[cover]]}"] if cover else []
    if aimed:
        found.append(f"aimed −{rules.aim}")
    if wet:
        by_die = battle.options.swim_penalty == "die"
        found.append("in water: a die fewer" if by_die else f"in water +{rules.swimming}")
    return found


def shot_tip(battle: Battle, shot: Shot) -> Widget:
    target, chances = shot.target, odds.shot_odds(battle, shot)
    pools = Counter(die.needs for die in shot.dice)
    dice = [
        f"{counted(n, 'die', 'dice')} needing {score_words(battle, needs)}"
        for needs, n in sorted(pools.items())
    ]
    marks = shots.exposed(battle, target).values()
    apart = min(distance(battle.whereabouts(line.model), m) for line in shot.lines for m in marks)
    facts = [f"Range {inches(apart)}"]
    if (size := len(shot.unit.figures)) > 1:
        facts.append(f"{len(shot.lines)} of {size} can fire")
    # Beside the score that they change, so that a minus reads as the help that it is.
    why = ", ".join(modifiers(battle, shot.cover, shot.aimed, shot.wet))
    if target.role is CRAFT:
        gauges = [("Holed", chances.harm), ("Destroyed", chances.kill)]
        expected = f"Hull {target.hull}"
    elif target.role is VIPS:
        gauges = [("A VIP killed", chances.kill)]
        expected = f"{chances.killed:.1f} VIPs killed on average"
    else:
        gauges = [("Any harm", chances.harm), ("Any killed", chances.kill)]
        expected = f"{chances.killed:.1f} killed on average"
    struck = {die.victim for die in shot.dice if die.victim is not None}
    friends = sum(battle.unit_of(figure).side == shot.unit.side for figure in struck)
    return column(
        Text(f"Fire at {in_sentence(target.name)}", "strong"),
        Text(" · ".join(facts), "small"),
        Text(listed(dice) + (why and f" ({why})"), "small"),
        Text(f"{friends} of your own under the blast", "warning") if friends else None,
        *(Gauge(label, chance, percent(chance)) for label, chance in gauges),
        Text(expected, "small"),
        gap=3,
    )


def assault_tip(battle: Battle, order: Move) -> Widget:
    after, (own, theirs) = odds.after_move(battle, order), odds.assault_losses(battle, order)
    foes = listed([in_sentence(foe.name) for foe in spacing.foes(after, after.units[order.unit])])
    return column(
        Text(f"Assault {foes}", "strong"),
        Text(f"On average you kill {theirs:.1f} and lose {own:.1f}", "small"),
        gap=2,
    )


def summary(battle: Battle) -> Widget:
    position, rows = battle.position, [("VIP", "Fate", "Brings to the next game")]
    columns = 3 if position.escaped else 2
    for figure in battle.raised(battle.vips):
        vip, escaped = vips.profile(battle, figure.id), figure.id in position.escaped
        fate = "Escaped" if escaped else "Killed" if figure.dead else "Left behind"
        brings = f"{vip.carries}: {BENEFITS[vip.benefit]}" if escaped else "–"
        rows.append((vip.name, fate if position.result or figure.dead else "Alive", brings))
    return column(Table(tuple(row[:columns] for row in rows)), Text(_toll(battle), "small"))


def _toll(battle: Battle) -> str:
    tolls = []
    for side, name in enumerate(battle.setup.sides):
        units = (unit for unit in battle.units if unit.side == side and unit.role in FIGHTERS)
        fates = [figure.dead for unit in units for figure in battle.raised(unit)]
        tolls.append(f"the {name.lower()} {sum(fates)} of {len(fates)}")
    return f"Figures lost: {', '.join(tolls)}."
