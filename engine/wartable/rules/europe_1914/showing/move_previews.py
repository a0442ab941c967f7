"""What a move would do: its route, cost, risks, odds and political price."""

from collections.abc import Callable, Iterable

from wartable.core.guide import Draft, Preview, Refused, verdict_on
from wartable.core.odds import percent
from wartable.core.panels import Text, Widget, column
from wartable.core.wording import capitalised, counted, listed
from wartable.rules.europe_1914 import (
    battles,
    minors,
    movement,
    odds,
    routes,
    sailing,
    sea_odds,
    taking_back,
)
from wartable.rules.europe_1914.orders import Move, Moving, TakeBack
from wartable.rules.europe_1914.position import CENTRAL, ITALY, Moved, Way
from wartable.rules.europe_1914.sailing import Path
from wartable.rules.europe_1914.showing import battle_list, forecasts, prices
from wartable.rules.europe_1914.showing.choosing import Party, party_of
from wartable.rules.europe_1914.units import (
    FIGHTERS,
    SHIPS,
    SURFACE,
    TROOPS,
    WARSHIPS,
    Army,
    counts,
    has,
    number,
    only,
    together,
)
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import army_words

_VERBS: dict[Way, str] = {"march": "March", "rail": "By rail", "air": "Fly", "sea": "By sea"}


def preview(war: War, prompt: Moving, draft: Draft) -> Preview:
    if draft.arrow is not None:
        return _taking_back(war, prompt, draft.arrow)
    party, end = party_of(war, draft), draft.place
    if party is None and end is not None and end in battles.pending(war):
        return Preview(tip=battle_list.details(war, end))
    if party is None or end is None or end == party.origin or not war.is_space(end):
        return Preview()
    if move := party.moves(war, end).get(end):
        return _of_move(war, party, move)
    attempt = _likeliest(war, party, end)
    return Preview(outcome=verdict_on(war.check, prompt, attempt), explain=len(attempt.path) <= 4)


def _taking_back(war: War, prompt: Moving, arrow: int) -> Preview:
    move = taking_back.made(war, arrow)
    if move is None:
        return Preview()
    outcome = verdict_on(war.check, prompt, TakeBack(arrow))
    route = f"{war.name(move.path[0])} to {war.name(move.path[-1])}"
    tip = column(
        Text(f"{army_words(move.units)}: {route}", "strong"),
        None if isinstance(outcome, Refused) else Text("Click to take this move back.", "dim"),
        gap=4,
    )
    return Preview(outcome=outcome, tip=tip, explain=True)


def _shortest(war: War, origin: int, end: int, onward: Callable[[int], Iterable[int]]) -> Path:
    """However far it is, and whatever is in the way. Empty if there is none."""
    paths = routes.shortest_paths(origin, len(war.places), onward, lambda _: True)
    return next((path for path in paths if path[-1] == end), ())


def _likeliest(war: War, party: Party, end: int) -> Move:
    """The move that the player had in mind, so that its refusal tells him why not."""
    origin, places = party.origin, war.places

    def by_sea(space: int) -> Iterable[int]:
        return places[space].seas + (
            (end,) if war.is_sea(space) and end in places[space].lands else ()
        )

    voyage = _shortest(war, origin, end, by_sea)
    overland: Path = ()
    if not war.is_sea(origin) and not has(party.army, SHIPS) and party.way != "sea":
        overland = _shortest(war, origin, end, lambda land: places[land].lands)
    way: Way
    if FIGHTERS.issuperset(party.army) and not war.is_sea(origin) and party.way != "sea":
        way, path = "air", _shortest(war, origin, end, lambda space: places[space].neighbours)
    elif overland and (not voyage or len(overland) <= len(voyage) or party.way):
        far = len(overland) > 2 and war.books.rail and not has(party.army, FIGHTERS)
        way, path = party.way or ("rail" if far else "march"), overland
    else:
        way, path = party.way or ("sea" if voyage or war.is_sea(origin) else "march"), voyage
    return Move(way, path or (origin, end), counts(party.army), party.declared)


def _of_move(war: War, party: Party, move: Move) -> Preview:
    path, going = move.path, dict(move.units)
    lines: list[Widget | None] = [Text(f"{_VERBS[move.way]} to {war.name(path[-1])}", "strong")]
    if going == party.army:
        lines.append(Text(capitalised(army_words(going))))
    else:
        lines.append(Text(f"Of those chosen, only {army_words(going)} can go this way.", "accent"))
    if len(path) > 2:
        lines.append(Text(f"Through {listed([war.name(space) for space in path[1:-1]])}.", "dim"))
    if move.way == "rail":
        credits = counted(war.books.credits, "rail credit")
        only_one = " Only one unit a turn goes by rail." * (war.options.rail_units == "one")
        lines.append(Text(f"Uses {number(going)} of {credits}.{only_one}", "dim"))
    if move.way == "sea":
        lines += _at_sea(war, path, going)
    costs = prices.of_entry(war, path[-1])
    lines += [Text(price, "warning") for price in costs]
    lines += _on_arrival(war, move)
    provokes = movement.is_neutral_land(war, path[-1]) and costs
    if provokes or (move.way == "sea" and sailing.minefields(war, path)):
        lines.append(Text("This move cannot be taken back.", "small"))
    hazards, tip = tuple(routes.hazards(war, move)), column(*lines, gap=4)
    return Preview(outcome=move, path=path, way=move.way, hazards=hazards, tip=tip)


def _at_sea(war: War, path: Path, going: Army) -> list[Widget]:
    lines: list[Widget] = []
    last = sailing.zones_in(war, path)[-1]
    if (troops := number(going, TROOPS)) and (last != path[0] or war.options.transport == "nation"):
        where = f" in {war.name(last)}" if war.options.transport == "zone" else ""
        room = sailing.berths(war, path)
        lines.append(Text(f"Uses {troops} of the {room} transport capacity free{where}.", "dim"))
    if mined := sailing.minefields(war, path):
        safe = (1 - war.tables.combat.mines / 6) ** len(mined)
        zones = listed([war.name(zone) for zone in mined])
        risk = f"Mines in {zones} hit each unit {percent(1 - safe)} of the time."
        if number(going) > 1:
            risk += f" All get through unhit: {percent(safe ** number(going))}."
        lines.append(Text(risk, "warning"))
    if stalked := sailing.ambushes(war, path, going):
        zones = listed([war.name(zone) for zone in stalked])
        lines.append(Text(f"Submarines in {zones} may raid the convoys.", "warning"))
    if troops and last != path[-1]:
        lines += [Text(warning, "warning") for warning in _landing_risks(war, last, path[-1])]
    return lines


def _landing_risks(war: War, zone: int, land: int) -> list[str]:
    """A neutral's fleet turns on the troops between their sailing and their landing."""
    owner, name = war.position.owners[land], war.name(zone)
    roused: Army = {}
    if minors.is_asleep(war, land):
        roused = minors.troops_in(war, land, zone)
    elif owner is not None and war.position.sides[owner] is None:
        roused = war.army(zone, owner) if owner == ITALY or war.side == CENTRAL else {}
    risks = []
    if fleet := only(roused, SURFACE):
        risks.append(f"The attack brings {army_words(fleet)} against you in {name}.")
    if risks or war.is_hostile(zone, war.power):
        risks.append(f"They land only if your warships clear {name} first.")
    return risks


def _defenders(war: War, land: int) -> Army:
    """Those who are there, or would be once the attack has brought them into the war."""
    if minors.is_asleep(war, land):
        return minors.troops_in(war, land, land)
    return war.foe_army(land, war.power)


def _on_arrival(war: War, move: Move) -> list[Widget]:
    end, going = move.path[-1], dict(move.units)
    if war.is_sea(end):
        if not has(going, WARSHIPS) or not war.foes(end, war.power):
            return []
        forecast = sea_odds.battle(war, end, going)
        return [Text("You may attack there.", "dim"), forecasts.sea_panel(forecast)]
    defenders = _defenders(war, end)
    if not defenders:
        taken = minors.is_asleep(war, end) or war.are_enemies(war.power, war.position.owners[end])
        return [Text("Nobody defends it: it is taken at once.")] if taken else []
    joining = Moved(0, move.way, move.path, going)
    forecast = odds.on_land(war, end, joining, defenders)
    duty = "may" if end in war.position.turn.fronts else "must"
    ours = army_words(together((war.army(end, war.power), going)))
    against = Text(f"You {duty} attack, with {ours} against {army_words(defenders)}.", "dim")
    landing = forecasts.landing(war, end, defenders, joining)
    return [against, *([landing] if landing else []), forecasts.land_panel(forecast)]
