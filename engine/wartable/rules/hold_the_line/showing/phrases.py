"""Each event in words: what happened, and why."""

from collections.abc import Mapping
from typing import Any

from wartable.core.events import Event
from wartable.core.wording import counted, listed
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.showing.scene import end_in_words, sector_name
from wartable.rules.minis.tracks import longest
from wartable.rules.minis.words import inches, scores_needed

_FIRE = "{hit_count} from {dice_count}{needing}."
_TEMPLATE = "{ranged_in}{hit_count} on {teams_under} under the template, needing {needs}+."
_TEMPLATES = "bombarded", "struck"

_PHRASES: dict[str, tuple[str, str]] = {
    "raised": ("{player} takes {an_arm} company", "{points} points."),
    "paired": ("{pair} meet in {place}", ""),
    "chooses": ("{side} wins the roll, {high} to {low}", "Each infantry company adds 1."),
    "attacks": ("{side} attacks", ""),
    "edge": ("{side} comes from the {edge}", ""),
    "objective": ("{player} places an objective in {place}", ""),
    "held_back": ("{player} holds back {names}", "{reserves} of them in reserve."),
    "in_ambush": ("{0} lies in ambush", "Only your side knows."),
    "placed": ("{0} is in place", ""),
    "deployed": ("{player} is deployed", "Teams on foot are dug in."),
    "ambushed": ("{0} springs its ambush", "It counts as having kept still."),
    "turn": ("Turn {turn}: {side}", ""),
    "reserves": ("{player} rolls for reserves", "{arrivals}: each {reserves_on}+ brings one."),
    "called_up": ("{0} comes from reserve", ""),
    "no_room": ("{0} finds no room to come on", "It tries again next turn."),
    "entered": ("{0} comes on", ""),
    "moved": ("{0} moves {far}", "{bog_tests}"),
    "doubled": ("{0} moves {far} at the double", "Fire at it rolls twice the dice."),
    "bogged": ("{0} has {vehicles} bogged", ""),
    "dug_in": ("{0} digs in", ""),
    "failed_to_dig": ("{0} fails to dig in", "{needed}"),
    "mounted": ("{0} mounts", ""),
    "dismounted": ("{0} dismounts", ""),
    "on_foot": ("{0} will come on by foot", "Its transports stay in the rear."),
    "to_rear": ("{0} sends its transports to the rear", "They are no loss."),
    "fired": ("{0} fires at {1}", _FIRE),
    "defensive_fire": ("{0} meets the charge of {1} with fire", _FIRE),
    "no_targets": ("{player}'s company has no target", ""),
    "smoked": ("{0} fires smoke at {1}", "{marker_count}."),
    "smoke_screen": ("{0} lays a smoke screen on {1}", ""),
    "smoke_clears": ("{side}'s smoke clears", ""),
    "unharmed": ("{0} is unharmed", "{saves}"),
    "bailed": ("{0} has {vehicles} bailed out", "{saves}"),
    "stayed": (
        "A crew of {0} stays with its tank",
        "Bailed out again, it passed a motivation test.",
    ),
    "destroyed": ("{0} {loses}", "{saves}"),
    "captured": ("{0} {loses}", "They could not get clear of the assault."),
    "fled": ("{0} flees the field", "With more teams destroyed than fighting, it failed its test."),
    "spilled": ("{0} has {teams} out of the wreck", ""),
    "took_over": ("{0} survives, and takes over a team of {1}", ""),
    "pinned": ("{0} is pinned", "It cannot advance, assault or bombard until it rallies."),
    "off_target": ("{0} fails to range in on {1}", "It needed {needs}+."),
    "bombarded": ("{0} bombards {1}", _TEMPLATE),
    "struck": ("The aircraft strike {0}", _TEMPLATE),
    "flight": ("{player}'s aircraft are on their way", "The pool now has {dice_count}."),
    "no_flight": ("No aircraft come for {player}", "The pool now has {dice_count}."),
    "intercepted": (
        "{player}'s fighters drive the aircraft off",
        "Their pool now has {dice_count}.",
    ),
    "slipped_past": (
        "The aircraft slip past {player}'s fighters",
        "Their pool now has {dice_count}.",
    ),
    "no_strike": (
        "The aircraft go home without a strike",
        "They attack nothing near their own side.",
    ),
    "swooped": ("{diving} on {0}", ""),
    "flak": ("{0} fires at the aircraft", "{downed} shot down."),
    "missed": ("The aircraft fail to find {0}", "They needed {needs}+."),
    "balked": ("{0} will not charge tanks", "It failed a motivation test."),
    "charged": ("{0} charges", "{bog_tests}"),
    "repelled": ("{0} is driven back by the fire", ""),
    "fought": ("{0} fights {1}", _FIRE),
    "counterattacks": ("{0} counterattacks", ""),
    "countercharged": ("{0} closes in", "{bog_tests}"),
    "breaks_off": ("{0} breaks off", "{why_it_broke}"),
    "withdrew": ("{0} falls back {far}", "{bog_tests}"),
    "consolidated": ("{0} consolidates", "{bog_tests}"),
    "held": ("{0} holds on", "It has more teams destroyed than fighting, and passed its test."),
    "fights_on": (
        "{player}'s company fights on",
        "It is below half strength, and passed its test.",
    ),
    "broke": ("{player}'s company breaks", "It is below half strength, and {why_it_failed}."),
    "rallied": ("{0} rallies", ""),
    "still_pinned": ("{0} stays pinned", "{needed}"),
    "remounted": ("A crew of {0} gets back in", ""),
    "still_bailed": ("A crew of {0} stays out", "{needed}"),
    "freed": ("A vehicle of {0} gets free", ""),
    "still_bogged": ("A vehicle of {0} stays bogged", "{needed}"),
    "objective_held": ("{side} wins {place}", "It holds an objective there."),
    "company_broke": ("{side} wins {place}", "The enemy's company there has broken."),
    "countdown": ("The countdown begins", "{end}"),
    "last_turn": ("This turn is the last", ""),
    "ended": ("{verdict}", "{reason}"),
}


def narrate(battle: Battle, event: Event) -> tuple[str, str]:
    names = [_title(battle, number) for number in event.pieces]
    words = {**_derived(battle, event, event.facts or {}), **(event.facts or {})}
    text, detail = (part.format(*names, **words) for part in _PHRASES[event.cause])
    return text, detail


def _title(battle: Battle, number: int) -> str:
    platoon = battle.platoons[number]
    return f"{battle.setup.seats[platoon.seat].name}'s {platoon.name.removeprefix('The ')}"


def _saves(facts: Mapping[str, Any]) -> str:
    """What became of the hits on a platoon, which is what the dice beside the line decided."""
    if "saved" not in facts:
        return ""
    parts = [f"{facts['saved'] or 'none'} saved"]
    if glanced := facts.get("glanced"):
        parts.append(f"{glanced} only equalled the armour")
    if weak := facts.get("weak"):
        parts.append(f"{weak} failed the firepower roll")
    return f"{counted(facts['hits'], 'hit')}: {', '.join(parts)}."


def _ranged_in(event: Event) -> str:
    """The dice beside a template's hits begin with one for each attempt to range in."""
    for failed, throw in enumerate(event.throws if event.cause in _TEMPLATES else ()):
        if (die := throw.groups[0]).succeeds(throw.faces[0]):
            which = f"Die {failed + 1}" if failed else "The first die"
            return f"{which} ranges in, needing {die.needs}+. "
    return ""


def _derived(battle: Battle, event: Event, facts: Mapping[str, Any]) -> dict[str, str]:
    seats = battle.setup.seats
    side = None if event.seat is None else seats[event.seat].side
    lost, arm = facts.get("lost", 0), facts.get("arm", "")
    arriving = facts.get("arriving", 0)
    scores = scores_needed(event)
    return {
        "needing": scores and f" needing {scores}",
        "needed": scores and f"It needed {scores}.",
        "player": "" if event.seat is None else seats[event.seat].name,
        "side": "" if side is None else battle.setup.sides[side],
        "verdict": "The battle is a draw" if side is None else f"{battle.setup.sides[side]} wins",
        "end": end_in_words(battle, facts.get("turn", 0), side or 0, battle.options.turns),
        "names": listed([battle.platoons[number].name for number in event.pieces]),
        "teams": counted(len(event.tracks), "team"),
        "vehicles": counted(len(event.tracks), "vehicle"),
        "teams_under": counted(facts.get("under", 0), "team"),
        "ranged_in": _ranged_in(event),
        "saves": _saves(facts),
        "reserves_on": str(battle.tables.mission.reserves_on),
        "far": inches(longest(event.tracks)),
        "place": sector_name(battle, facts.get("sector", 0)),
        "pair": f"{seats[facts.get('one', 0)].name} and {seats[facts.get('other', 0)].name}",
        "an_arm": f"{'an' if arm[:1] in 'aeiou' else 'a'} {arm}",
        "diving": counted(facts.get("aircraft", 0), "aircraft dives", "aircraft dive"),
        "hit_count": counted(facts.get("hits", 0), "hit"),
        "dice_count": counted(facts.get("dice", 0), "die", "dice"),
        "marker_count": counted(facts.get("markers", 0), "marker"),
        "arrivals": counted(arriving, "platoon comes", "platoons come")
        if arriving
        else "None come",
        "loses": f"loses {counted(lost, 'team')}" if facts.get("left") else "is destroyed",
        "bog_tests": f"{counted(facts['tested'], 'vehicle')} rolled for rough going."
        if facts.get("tested")
        else "",
        "why_it_broke": "It failed its motivation test." * facts.get("tested", 0),
        "why_it_failed": "has no commander" if facts.get("leaderless") else "failed its test",
    }
