"""Choosing units, and seeing where they can go."""

from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, verdict_on
from wartable.core.panels import Button, Choice, Row, Stepper, Text, Widget, column
from wartable.core.wording import counted
from wartable.rules.europe_1914 import battles, movement, routes
from wartable.rules.europe_1914.orders import EndPhase, Move, Moving, TakeBack
from wartable.rules.europe_1914.position import Way
from wartable.rules.europe_1914.showing import battle_list, diplomacy, pieces
from wartable.rules.europe_1914.showing.choosing import Party, party_of
from wartable.rules.europe_1914.units import TROOPS, Unit, change, counts, has, number
from wartable.rules.europe_1914.war import War, stack_id
from wartable.rules.europe_1914.words import army_words

_WAYS: dict[Way, str] = {"march": "March", "rail": "Rail", "air": "Air", "sea": "Sea"}
_BATTLES = "battles"


def _ready(war: War) -> tuple[int, ...]:
    return tuple(
        stack_id(space, war.power, unit)
        for space, army in sorted(war.position.turn.fresh.items())
        for unit, _ in counts(army)
        if routes.can_leave(war, space, {unit: 1})
    )


def _is_risky(war: War, move: Move) -> bool:
    return bool(routes.hazards(war, move)) or _is_fought_for(war, move.path[-1])


def _is_fought_for(war: War, end: int) -> bool:
    if war.is_sea(end) or end in war.position.turn.fronts:
        return False
    return movement.is_neutral_land(war, end) or bool(war.foes(end, war.power))


def _buttons(war: War, prompt: Moving, listing: bool) -> tuple[Button, ...]:
    moves = war.position.turn.moves
    back = verdict_on(war.check, prompt, TakeBack(moves[-1].id)) if moves else None
    pending = len(battles.pending(war))
    label = "To battle" if pending else "End moves"
    odds = Button(
        "Hide odds" if listing else f"Odds ({pending})",
        Draft() if listing else Draft(mode=_BATTLES),
        "B",
        tip="The battles that your moves have led to so far",
    )
    return (
        *diplomacy.button(war),
        *([odds] if pending else []),
        Button("Take back", back, "Backspace", tip="The last move. Click an arrow for any other."),
        Button(label, verdict_on(war.check, prompt, EndPhase()), "Enter", primary=True),
    )


def guide(war: War, prompt: Moving, draft: Draft) -> Guide:
    if political := diplomacy.guide(war, draft.mode):
        return political
    turn, ready, target = war.position.turn, _ready(war), movement.first_target(war)
    text = "Drag a counter by its letter to move it all, or click it to send only some."
    if target is not None:
        text = f"You must attack {war.name(target)} in this turn. {text}"
    if not ready:
        text = "Nothing more can move."
    listed = battle_list.pending(war) if draft.mode == _BATTLES else []
    idle = "You have moved nothing in this turn." if ready and not turn.moves else ""
    resting = Guide(
        text=text,
        draft=Draft(mode=_BATTLES) if listed else Draft(),
        gestures=(Gesture.CARRY,),
        ready=ready,
        arrows=tuple(move.id for move in turn.moves if move.units),
        buttons=_buttons(war, prompt, bool(listed)),
        unused=f"{idle} {diplomacy.unused(war)}".strip(),
        panel=battle_list.panel(war, dict.fromkeys(listed)) if listed else None,
    )
    party = party_of(war, draft)
    if party is None:
        return resting
    moves = party.moves(war)
    chosen = f"{army_words(party.army)} in {war.name(party.origin)}"
    return structs.replace(
        resting,
        text=f"Send {chosen} to a lit space." if moves else f"No way is open to {chosen}.",
        draft=party.draft(adjusted=bool(draft.form)),
        lit=tuple(moves),
        ways=tuple(move.way for move in moves.values()),
        risky=tuple(end for end, move in moves.items() if _is_risky(war, move)),
        arrows=(),
        panel=_tray(war, party),
    )


def _stepper(war: War, party: Party, unit: Unit, most: int) -> Widget:
    def step(by: int) -> Draft:
        army = dict(party.army)
        change(army, unit, by)
        return structs.replace(party, army=army).draft()

    chosen = party.army.get(unit, 0)
    less = step(-1) if chosen and number(party.army) > 1 else None
    stepper = Stepper(f"{chosen}/{most}", less, step(1) if chosen < most else None)
    return Row((pieces.counter(war, war.power, unit), stepper), gap=4)


def _could_betray(war: War, party: Party) -> bool:
    """Whether land that leans to its own side is within a party's reach."""
    ends = {
        path[-1]
        for way, army in routes.parties(war, party.origin, party.army)
        for path in routes.candidates(war, party.origin, army, way)
    }
    declared = structs.replace(party, declared=True)
    return any(movement.needs_declaring(war, end) and declared.moves(war, end) for end in ends)


def _tray(war: War, party: Party) -> Widget:
    fresh, books = war.position.turn.fresh[party.origin], war.books
    half = {unit: (n + 1) // 2 for unit, n in party.army.items()}
    counting = [_stepper(war, party, unit, most) for unit, most in counts(fresh)]
    whole = "Whole fleet" if war.is_sea(party.origin) else "Whole army"
    for label, army in (("Half", half), (whole, fresh)):
        does = structs.replace(party, army=army).draft() if army != party.army else None
        counting.append(Button(label, does))
    options: list[Widget] = []
    ways = [None, *dict.fromkeys(way for way, _ in routes.parties(war, party.origin, party.army))]
    if len(ways) > 2:
        options.append(
            Choice(
                tuple(_WAYS[way] if way else "Any way" for way in ways),
                tuple(structs.replace(party, way=way).draft() for way in ways),
                ways.index(party.way) if party.way in ways else None,
            )
        )
    if party.declared or _could_betray(war, party):
        label = "Spare friends" if party.declared else "Attack a friend…"
        tip = "Land that leans to your side is entered only by a declared attack."
        options.append(
            Button(label, structs.replace(party, declared=not party.declared).draft(), tip=tip)
        )
    per = "in each zone" if war.options.transport == "zone" else "a turn"
    rail = f"{counted(books.credits, 'rail credit')} left"
    if war.options.rail_units == "one" and books.rail:
        rail = f"Rail: one unit a turn{'' if movement.rail_room(war) else ', already sent'}"
    means = f"{rail}. Transport: {books.transport} {per}."
    if has(fresh, TROOPS):
        options.append(Text(means, "small"))
    return column(
        Row(tuple(counting), gap=12, wrap=True),
        Row(tuple(options), gap=12, wrap=True) if options else None,
        gap=6,
    )
