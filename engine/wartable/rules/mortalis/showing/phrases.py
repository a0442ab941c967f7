"""Each event in words: what happened, and why."""

from collections.abc import Mapping
from typing import Any

from wartable.core.events import Event
from wartable.core.wording import capitalised, counted, listed
from wartable.rules.minis.tracks import longest
from wartable.rules.minis.words import inches, scores_needed
from wartable.rules.mortalis import layout, morale
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import Way
from wartable.rules.mortalis.showing.panels import WAYS

_FIRE = "{hit_count} from {shot_count}{needing}."
_SAVES = "{saves}"
_CHARGE = "It rolled {score}{lowest_two}, and had {needs} to go."

_PHRASES: dict[str, tuple[str, str]] = {
    "raised": ("{player} takes the {army}", "{points} points."),
    "terrain_roll": ("Rolling for terrain", ""),
    "rolled": ("{player} rolls {score}", ""),
    "rolled_off": ("{player} rolls {score} to break a tie", ""),
    "terrain_order": ("{player} sets up terrain first", "The order is {names}."),
    "corner": ("{player} puts the {piece} on a corner", ""),
    "wanted": ("{player} rolls {piece_count} for {place}", ""),
    "laid": ("{player} puts the {piece} in {place}", ""),
    "enough_terrain": ("{player} says that the board is ready", ""),
    "dealt": ("{player} is dealt {place}", ""),
    "marked": ("{player} has marked down reserves", "They are secret until all have deployed."),
    "own_marks": ("Your reserves: {reserves}", "Only you know."),
    "revealed": ("{player}'s reserves: {reserves}", ""),
    "deployment": ("Deployment", ""),
    "placed": ("{0} is deployed", ""),
    "infiltrated": ("{0} infiltrates", ""),
    "hands_off": ("{player}'s other units will be deployed automatically", ""),
    "no_room": ("{0} finds no room on the board", "It waits in reserve."),
    "first_turn_roll": ("Rolling for the first turn", ""),
    "declined_first": ("{player} declines the first turn", ""),
    "took_first": ("{player} claims the first turn", ""),
    "must_go_first": ("{player} must go first", "All who rolled higher have declined."),
    "let_it_be": ("{player} does not try to seize the initiative", ""),
    "failed_to_seize": ("{player} fails to seize the initiative", "It takes a {needs}."),
    "seized": ("{player} seizes the initiative", ""),
    "order_of_play": ("{player} goes first", "Play runs clockwise: {names}."),
    "turn": ("Turn {turn}: {player}", ""),
    "delayed": ("{0} stays in reserve", "It needed {needs}+."),
    "available": ("{0} comes from reserve", ""),
    "flank": ("{0} outflanks into {place}", ""),
    "free_flank": ("{0} may outflank into any hill square", ""),
    "appeared": ("{0} {appears}", ""),
    "moved": ("{0} moves {far}", ""),
    "entered": ("{0} moves {far} into {place}", ""),
    "disembarked": ("{0} forms up", "It cannot charge this turn."),
    "slowed": ('{0} may move {reach}" in difficult terrain', "The higher of two dice."),
    "ran": ("{0} runs {far}", ""),
    "flat_out": ("{0} goes flat out, {far}", ""),
    "safely_through": ("{0} passes the dangerous terrain", ""),
    "stuck": ("{0} is immobilised", "It rolled a 1 in dangerous terrain."),
    "came_to_grief": ("{0} comes to grief in dangerous terrain", "Each 1 is a wound."),
    "fell_short": ("{0} does not reach {1}", ""),
    "embarked": ("{0} boards {1}", ""),
    "joined": ("{0} joins {1}", ""),
    "left": ("{0} leaves {1}", ""),
    "flew": ("{0} flies {far}", ""),
    "left_airspace": ("{0} leaves combat airspace", "It returns next turn."),
    "crashed": ("{0} crashes", "It had no legal flight."),
    "on_target": ("{0} comes down on target", ""),
    "drifted": ('{0} scatters {drift}"', "The dice give a miss, its direction and its length."),
    "mishap": ("{0} has a mishap", "{reason}"),
    "lost_in_transit": ("{0} is destroyed by the mishap", ""),
    "held_over": ("{0} is delayed", "It tries again next turn."),
    "dropped": ("{0} arrives by deep strike", "It may shoot, but not move or charge."),
    "fired": ("{0} shoots at {1}", _FIRE),
    "overwatch": ("{0} fires overwatch at {1}", _FIRE),
    "flamed": ("{0} lays its {weapon} on {1}", "{hit_count}, with no cover."),
    "blasted": ("{0} fires its {weapon} at {1}", "{scatter}: {hit_count}."),
    "shell_lost": ("{0}'s {weapon} misses the board", "A blast cannot cross an edge or a gap."),
    "shared_out": ("The {weapon}'s hits fall into the combat", "{shares}."),
    "grounded": (
        "{0} goes to ground",
        "The dice are to wound it. It has better cover, but next turn stays still and snap-fires.",
    ),
    "pinned": ("{0} is pinned, and goes to ground", ""),
    "passed_on": ("{character} passes a wound on", "He needed {needs}+{last_die}."),
    "not_passed_on": ("{character} fails to pass a wound on", "He needed {needs}+{last_die}."),
    "unharmed": ("{0} is unharmed", _SAVES),
    "wounded": ("{0} loses {unsaved_count}", _SAVES),
    "killed": ("{0} {loses}", _SAVES),
    "character_slain": ("{0} is slain", ""),
    "outlived": ("{0} fights on alone", ""),
    "too_weak": ("{0} is unharmed", "Its {face} armour is too thick."),
    "struck": ("{0} {takes_hits}", "{on_armour}"),
    "shaken": ("{0} is shaken", "It fires only snap shots in its next turn."),
    "stunned": ("{0} is stunned", "In its next turn it cannot move, and fires only snap shots."),
    "weapon_lost": ("{0} loses its {weapon}", ""),
    "immobilised": ("{0} is immobilised", ""),
    "immobilised_again": ("{0} loses another hull point", "It was already immobilised."),
    "wrecked": ("{0} is destroyed", ""),
    "explodes": ("{0} explodes", 'Every model within {reach}" is hit.'),
    "bailed_out": ("{0} gets out of the wreck", ""),
    "no_way_out": ("{0} {loses}", "There was no room to get out of the wreck."),
    "fearless": ("{0} is fearless", "It needs no test for {why}."),
    "passed": ("{0} passes its test for {why}", "{test_needs}."),
    "failed": ("{0} fails its test for {why}", "{test_needs}."),
    "fell_back": ("{0} falls back {far}", ""),
    "ran_off": ("{0} flees off the board", ""),
    "trapped": (
        "{0} is trapped, and destroyed",
        "It could not fall back half as far as it rolled.",
    ),
    "regrouped": ("{0} regroups", ""),
    "not_home": ("{0} cannot regroup", "It must first be wholly in its own square."),
    "declared": ("{0} declares a charge on {1}", ""),
    "stopped": ("{0}'s charge is stopped by the overwatch", ""),
    "charge_failed": ("{0} fails to reach {1}", _CHARGE),
    "charged": ("{0} charges in", _CHARGE),
    "run_down": ("{0} is run down", "It was charged while falling back, and did not regroup."),
    "combat": ("Combat: {sides}", ""),
    "piled_in": ("{0} piles in", ""),
    "fought": (
        "{0} strikes {1}",
        "Initiative {initiative}: {hit_count} from {attack_count}{needing}.",
    ),
    "combat_drawn": ("The combat is drawn", "{tally}."),
    "combat_won": ("{names} {wins} the combat", "{tally}."),
    "caught": ("{0} catches {1}", "{ours} against {theirs}, with Initiative."),
    "escaped": ("{1} gets away from {0}", "{theirs} against {ours}, with Initiative."),
    "swept": ("{0} is swept away", ""),
    "may_consolidate": ('{0} may consolidate {reach}"', ""),
    "consolidated": ("{0} consolidates {far}", ""),
    "adjustment": ("Countdown adjustment", ""),
    "held": ("{player} holds the objective", ""),
    "unheld": ("Nobody holds the objective", ""),
    "counted_down": ("{player} loses {lost}, and has {points} left", "{Why}."),
    "kept_points": ("{player} keeps {points}", ""),
    "shut_out": ("{player} is shut out of the Killing Ground", "The army has no points left."),
    "overstayed": ("{0} is destroyed", "Without points, it did not leave the Killing Ground."),
    "goes_on": ("The game goes on", "It needed {needs}+."),
    "stops": ("The game ends", "It needed {needs}+ to go on."),
    "last_turn": ("This game turn is the last", ""),
    "conceded": ("{player} concedes", ""),
    "withdrawn": ("{0} leaves the field", ""),
    "ended": ("{verdict}", "{reason}"),
}


def narrate(battle: Battle, event: Event) -> tuple[str, str]:
    units = [battle.units[number] for number in event.pieces]
    names = [f"{battle.name(unit.seat)} {unit.name}" for unit in units]
    words = {**_derived(battle, event, event.facts or {}), **(event.facts or {})}
    text, detail = (part.format(*names, **words) for part in _PHRASES[event.cause])
    return text, detail


def _test_needs(why: str, needs: object) -> str:
    if why == "regrouping" and needs == morale.DOUBLE_ONE:
        return "With under a quarter of its models left, it needed a double 1"
    return f"It needed {needs} or less"


def _derived(battle: Battle, event: Event, facts: Mapping[str, Any]) -> dict[str, str]:
    player = "" if event.seat is None else battle.name(event.seat)
    why, drift, made = facts.get("why", ""), facts.get("drift", 0), facts.get("wounds", 0)
    reserves = [
        battle.units[number].name + ("" if way == Way.EDGE else f" ({WAYS[Way(way)]})")
        for number, way in zip(event.pieces, facts.get("ways", "").split(), strict=False)
    ]
    harm = [
        counted(facts[key], f"{word} hit")
        for key, word in (("glancing", "glancing"), ("piercing", "penetrating"))
        if facts.get(key)
    ]
    got_through = (
        f"{facts['unsaved']} not saved" if facts.get("unsaved") else "all " * (made > 1) + "saved"
    )
    if facts.get("unsaved", 0) > made:  # A model that is killed outright loses all that it has.
        got_through = "killing outright"
    elif event.cause == "killed" and not facts.get("left"):  # Spare wounds meet no save.
        got_through = "enough to finish it"
    armour = f"its {facts.get('face')} armour"
    on_armour = f"On {armour}."
    if bonus := facts.get("bonus"):
        on_armour += f" Add {bonus} to each roll for damage."
    if not harm:
        was_saved = len(event.throws) > 1
        on_armour = f"On {armour}, but its save holds." if was_saved else f"No hit harms {armour}."
    square = facts.get("square", 0)
    if event.cause == "entered" and event.tracks:
        square = layout.square_at(event.tracks[0].path[-1]) or 0
    return {
        "player": player,
        "verdict": f"{player} wins" if player else "The game is a draw",
        "far": inches(longest(event.tracks)),
        "place": layout.square_name(square),
        "piece_count": counted(facts.get("number", 0), "piece"),
        "reserves": listed(reserves) or "none",
        "appears": "gets out" if facts.get("how") == "disembarked" else "reaches the edge",
        "hit_count": counted(facts.get("hits", 0), "hit"),
        "shot_count": counted(facts.get("dice", 0), "shot"),
        "attack_count": counted(facts.get("dice", 0), "attack"),
        "lowest_two": " on the lowest two dice, in difficult terrain"
        * any(len(throw.faces) == 3 for throw in event.throws[-1:]),
        "needing": f" needing {scores}" if (scores := scores_needed(event)) else "",
        "test_needs": _test_needs(why, facts.get("needs")),
        "unsaved_count": counted(facts.get("unsaved", 0), "wound"),
        "scatter": f'It scatters {drift}"' if drift else "On target",
        "saves": f"{counted(made, 'wound')}, {got_through}." if made else "No hit wounded.",
        "loses": f"loses {counted(facts.get('lost', 0), 'model')}"
        if facts.get("left")
        else "is destroyed",
        "last_die": " on the last die; the others are wounds and saves" * (len(event.throws) > 1),
        "on_armour": on_armour,
        "takes_hits": f"takes {listed(harm)}" if harm else "is unharmed",
        "wins": "wins" if facts.get("winners") == 1 else "win",
        "Why": capitalised(why),
    }
