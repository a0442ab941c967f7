"""The log's sentences: for each cause, what happened and why."""

from wartable.core.events import Event
from wartable.core.wording import capitalised
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import AIRCRAFT

_SHOT = "{scored}{needing} against {defence}: {result}"
_AT_ONCE = "can only disrupt, but does so at once"

# {a} and {b} are the event's first and second piece, {here} and {there} its first and last place.
PHRASES = {
    "turn_begins": ("Turn {turn}", ""),
    "phase": ("{Phase} phase", ""),
    "sheets_drawn": ("The mapsheets are drawn by lot", ""),
    "sheets": ("The mapsheets are laid", "{sheets}"),
    "objective": ("{team} places objective {letter} in {here}", ""),
    "force": (
        "{team} musters its force",
        "Soldiers: {soldiers}, for {soldier_points} points. "
        "Vehicles and aircraft: {vehicles}, for {vehicle_points}",
    ),
    "spawn_tie": ("The teams tie for the first spawning point", "Both roll {roll}, and roll again"),
    "spawn_roll": ("{team} places its spawning point first", "It rolls {high} against {low}"),
    "spawn_point": ("{team}'s spawning point is {here}", ""),
    "deployed": ("{a} parks in {here}", ""),
    "no_room": ("{team}'s other vehicles wait", "No hex is free; {count} still to come"),
    "respawns": ("{a} respawns in {here}", "It can be used from the next turn"),
    "upright": ("{a} is ready", "It respawned in the last turn"),
    "initiative": ("{player} rolls {roll} for initiative", ""),
    "initiative_led": ("{player} rolls {roll} for initiative", "With +{bonus} for a commander"),
    "reroll": ("{player} rolls {roll} to break a tie", ""),
    "reroll_led": ("{player} rolls {roll} to break a tie", "With +{bonus} for a commander"),
    "place": ("{player} will play {nth} of {of}", ""),
    "spawns": ("{a} enters play in {here}", ""),
    "infiltrates": ("{a} slips in at {here}", "A Partisan may enter at the map's edge"),
    "goes_without": ("{player} goes without a soldier", "None is free in this turn"),
    "declines": ("{player} brings no soldier into play", "By choice"),
    "relieved": ("{a} makes way for a Hero", "It is free to be chosen again at once"),
    "hero": ("{a} takes over in {here}", ""),
    "hero_refused": ("{a} stays", "Its player declines the Hero"),
    "passes": ("{player} passes", "By choice"),
    "cannot_act": ("{player} does nothing", "No model can act in this phase"),
    "move": ("{a} moves to {there}", ""),
    "turn": ("{a} turns on the spot", ""),
    "fall_back": ("{a} falls back to {there}", "It was stopped in a hex that is full"),
    "roll_passed": ("{a} gets past the {what}", "It needed {needs}+"),
    "roll_failed": ("{a} is held up by the {what}", "It needed {needs}+, and stops in {here}"),
    "board": ("{a} boards the {b_noun}", ""),
    "steal": ("{a} steals {b}", "It stood empty, away from its spawning point"),
    "ride": ("{a} climbs into {b}", "As a passenger"),
    "dismount": ("{a} dismounts in {here}", ""),
    "takes_over": ("{a} takes the wheel of the {b_noun}", "Its pilot has gone"),
    "cannot_fly": ("{player} does nothing", "A disrupted aircraft cannot fly"),
    "take_off": ("{a} takes off", "It flies from the next turn"),
    "glider_off": ("{a} is towed aloft", "It lands in its player's next Movement phase"),
    "lands": ("{a} lands in {here}", ""),
    "flies": ("{a} flies to {here}", ""),
    "flies_off": ("{a} leaves the map", "Aircraft do so at the end of each turn"),
    "drops": ("{a} drops into {here}", "He needed {needs}+, and lands disrupted"),
    "paradrop": ("{a} drops into {here}", "A Paratrooper always lands safely"),
    "drop_failed": ("{a} is killed in the drop", "The roll failed"),
    "abandoned": ("{a} is lost", "Nobody is left to fly it; it will respawn"),
    "smoke_ordered": ("{a} readies its smoke", "It is laid when {player} ends the move"),
    "smoke": ("{a} lays smoke in {here}", "It blocks sight until the turn ends"),
    "attack": ("{a} fires on {b}", _SHOT),
    "close_assault": ("{a} close-assaults {b}", _SHOT),
    "defensive_fire": ("{a} fires defensively on {b}", _SHOT),
    "holds_fire": ("{a} holds its fire", ""),
    "no_defensive_fire": ("No defensive fire from {a}", "{Why}"),
    "halted": ("{a} is disrupted, and must stop in {here}", f"Defensive fire {_AT_ONCE}"),
    "flak": ("{a} is disrupted", f"Anti-aircraft fire {_AT_ONCE}"),
    "shrugged_off": ("{a} presses on", "A Hero ignores a face-up Disrupted counter"),
    "cover_from_attack": ("{a} finds cover", "On {needs}+; it is disrupted at worst"),
    "cover_from_defensive_fire": ("{a} finds cover", "On {needs}+; the fire has no effect"),
    "cover_failed": ("{a} finds no cover", "It needed {needs}+"),
    "face_down": ("{a} will be {fate}", "Its counters flip in the Casualty phase"),
    "headshot": ("{a} hits the pilot of {b}", "Headshot: {scored}, and {wanted} were needed"),
    "headshot_missed": ("{a} misses the pilot of {b}", "Headshot: {scored}, not {wanted}"),
    "shot_dead": ("{a} is killed at the controls", "The vehicle is unharmed"),
    "recovers": ("{a} is no longer disrupted", ""),
    "disrupted": ("{a} is disrupted", "Until the next Casualty phase"),
    "damaged": ("{a} is damaged", "For good, and disrupted for a turn too"),
    "killed": ("{a} is destroyed", "Teammates may take it next turn, {player} a turn later"),
    "wrecked": ("{a} is destroyed", "It respawns in the next turn"),
    "stolen_wrecked": ("{a} is destroyed", "It was stolen, and respawns for its owners"),
    "crew_unhurt": ("{a} is unhurt inside", "He needed {needs}+"),
    "crew_killed": ("{a} is killed inside", "He needed {needs}+"),
    "bails_out": ("{a} bails out", "He survives on {needs}+, and is disrupted"),
    "parachutes": ("{a} parachutes into {here}", "He survives on {needs}+, and is disrupted"),
    "captured": ("{team} captures objective {letter}", "It stood there alone at the turn's end"),
    "neutralised": ("{team} turns objective {letter} neutral", "Another turn there captures it"),
    "contested": ("Objective {letter} does not change", "Both teams are in its hex"),
    "last_turn": ("This turn is the last", "The players agree on it"),
    "time_up": ("Time is up", "This turn is played to its end"),
    "victory": ("{team} wins", "{reason}"),
    "draw": ("The game is a draw", "{reason}"),
}

# In the last turn these replace reasons that speak of the next.
_AT_THE_END = {
    "respawns": "It is too late to be used",
    "take_off": "It is too late to fly",
    "glider_off": "It is too late to land",
    "abandoned": "Nobody is left to fly it",
    "damaged": "",
    "disrupted": "",
    "killed": "",
    "wrecked": "",
    "stolen_wrecked": "",
    "neutralised": "It stood there alone at the turn's end",
}


def ordinal(number: int) -> str:
    suffix = "th" if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def _is_aircraft(battle: Battle, unit: int) -> bool:
    return battle.profiles[battle.units[unit].type].kind is AIRCRAFT


def narrate(battle: Battle, event: Event) -> tuple[str, str]:
    words = {key: str(fact) for key, fact in (event.facts or {}).items()}
    words |= {key.capitalize(): capitalised(word) for key, word in words.items()}
    for key, number, seat in zip("ab", event.pieces, event.owners, strict=False):
        unit = battle.units[number]
        words[key], words[f"{key}_noun"] = battle.title_under(unit, seat), battle.noun(unit)
    if event.places:
        words["here"] = battle.hex_name(event.places[0])
        words["there"] = battle.hex_name(event.places[-1])
    if event.seat is not None:
        words["player"] = battle.setup.seats[event.seat].name
        words["team"] = battle.setup.sides[battle.team_at(event.seat)]
    if "place" in words:
        words["nth"] = ordinal(int(words["place"]))
    if "successes" in words:
        words["scored"] = words["successes"] + " success" + "es" * (words["successes"] != "1")
    if "hits" in words:
        words["defence"] = f"{words['aspect']} defence {words['defence']}".strip()
        words["needing"] = "".join(f" on {t.groups[0].needs}+" for t in event.throws[-1:])
        hits = int(words["hits"])
        words["result"] = f"{hits} hit{'s' * (hits > 1)}" if hits else "no effect"
    text, detail = PHRASES[event.cause]
    if event.cause in _AT_THE_END and "last_turn" in words:
        detail = _AT_THE_END[event.cause]
    elif event.cause == "disrupted" and _is_aircraft(battle, event.pieces[0]):
        detail += ": it cannot fly in the next turn"
    return text.format_map(words), detail.format_map(words)
