"""Each event in words: what happened, and why."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from wartable.core.events import Event
from wartable.core.wording import counted, listed
from wartable.rules.minis.tracks import longest
from wartable.rules.minis.words import inches
from wartable.rules.rising_tide import vips, water
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.naming import in_sentence
from wartable.rules.rising_tide.position import Aim, Unit
from wartable.rules.rising_tide.showing import cards, pieces

Words = tuple[str, str]

_FIXED: dict[str, Words] = {
    "turn": ("Turn {turn}", ""),
    "raised": ("The defender has {troops} troops and {guns} emplacements", ""),
    "placed": ("{0} is in place", ""),
    "deployed": ("The {side} is deployed", ""),
    "no_room": ("{0} stays out of the game", "There is no legal place for it."),
    "no_berth": ("A boat turns back", "The sea round the island is full of others."),
    "initiative": ("The {side} wins the initiative", ""),
    "play_passes": ("The {side} goes on", "The other side has no unit left to activate."),
    "on_guard": ("{0} goes on guard", "It may fire once at an enemy that comes into view."),
    "ducked": ("{0} takes cover", "Its cover is one grade better."),
    "held_fire": ("{0} holds its fire", "{1} came into view."),
    "holed": ("{0} is holed", "Its hull is down to {hull}."),
    "wrecked": (
        "{1} is destroyed under {0}",
        "Each passenger is killed on {needs}+, unless saved.",
    ),
    "foundered": ("The sea takes {0}", "Only a crewed amphibian or grav carrier floats."),
    "gun_lost": ("The sea takes {name}", "Its crewman swims."),
    "slack_water": ("The water stands still", "It rises at the end of turn {due}."),
    "task_void": ("{0} needs a new order", "{reason}"),
    "last_turn": ("This turn is the last", "The aircraft then leaves with whoever is aboard."),
}
_PACES = {"walk": "walks", "run": "runs", "cover": "creeps", "assault": "charges"}


def narrate(battle: Battle, event: Event) -> Words:
    units, facts = [battle.units[number] for number in event.pieces], event.facts or {}
    if event.cause not in _FIXED:
        return _TELLERS[event.cause](battle, event, units, facts)
    side = "" if event.seat is None else battle.setup.sides[event.seat].lower()
    names = [unit.name for unit in units]
    text, detail = (part.format(*names, side=side, **facts) for part in _FIXED[event.cause])
    return text, detail


Facts = Mapping[str, Any]


def _far(event: Event) -> str:
    return inches(longest(event.tracks))


def _arms(battle: Battle, unit: Unit) -> str:
    weapons = Counter(battle.weapon(f).name.lower() for f in battle.raised(unit))
    return listed([f"{number} × {name}" for name, number in weapons.items()])


def _armed(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    return f"{units[0].name} has {_arms(battle, units[0])}", ""


def _benefits(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    numbers = {words: getattr(battle.options, key) for key, words in cards.BENEFITS.items()}
    brought = [words + f" (×{n})" * (n > 1) for words, n in numbers.items() if n]
    return "The last game's VIPs bring help", f"The defender has {listed(brought)}."


def _sighted(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    return (
        f"{facts['troops']} attackers approach in {counted(facts['boats'], 'craft', 'craft')}",
        "",
    )


def _appeared(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    boat, band = units
    return f"{boat.name} appears at {facts['hour']} o'clock", f"It carries {_arms(battle, band)}."


def _sailed(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    if event.cause == "drove":
        return f"{units[0].name} drives {_far(event)}", ""
    if facts["gap"] <= 2:
        return f"{units[0].name} reaches the shore", ""
    return f"{units[0].name} is {inches(max(0.1, facts['gap'] / 100))} from land", ""


def _rolled(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    reasons = [f"{facts['suppressed']} suppressed"] * bool(facts["suppressed"])
    reasons += [counted(facts["stragglers"], "straggler")] * bool(facts["stragglers"])
    reasons += ["no enemy in sight"] * facts["unseen"]
    why = f"Needed {facts['needs']}+" + (f", with {listed(reasons)}." if reasons else ".")
    if event.cause == "passed":
        return f"{units[0].name} activates", why if reasons else ""
    passes = ", and play passes" * facts["hands_over"]
    return f"{units[0].name} fails to activate", f"{why} It cannot fire{passes}."


def _moved(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    name, escorted = units[0].name, counted(facts["vips"], "VIP")
    if event.cause == "assault" and _far(event) == inches(0):
        return f"{name} fights on", ""
    if facts["vips"] == len(event.tracks):
        return f"{counted(facts['vips'], 'VIP moves', 'VIPs move')} {_far(event)} beside {name}", ""
    if event.cause == "landed":
        verb = "goes over the side" if facts["swimmers"] else "gets out"
    else:
        all_wet = facts["swimmers"] and facts["swimmers"] >= len(event.tracks) - facts["vips"]
        in_water = "wades" if water.is_powered(units[0]) else "swims"
        verb = f"{in_water if all_wet else _PACES[event.cause]} {_far(event)}"
    detail = "It takes cover there." if event.cause == "cover" else ""
    return f"{name} {verb}" + f" with {escorted}" * bool(facts["vips"]), detail


def _climbed(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    text = f"{len(event.tracks)} of {units[0].name} aboard {units[1].name}"
    return text, "Climbing on costs half a move."


def _weapons_lost(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    names = [battle.tables.weapons[key].name for key in facts["lost"].split(",")]
    return f"{units[0].name} loses its {listed(names)}", "Large weapons sink."


def _spilled(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    where = "in the water" if facts["wet"] else "on foot"
    return f"{len(event.tracks)} of {units[0].name} left {where}", ""


def _attacked(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    verb = {"fired": "fires at", "reacted": "reacts and fires at", "struck": "strikes at"}
    outcome = f"{counted(facts['hits'], 'hit')} from {counted(facts['dice'], 'die', 'dice')}"
    groups = event.throws[0].groups if event.throws else ()
    scores = sorted({group.needs for group in groups if group.count})
    if facts.get("needs", 0) > 6:
        scores = [facts["needs"]]
    if scores:
        outcome += f" needing {' or '.join(cards.score_words(battle, each) for each in scores)}"
    if event.cause != "struck" and (
        why := cards.modifiers(battle, facts["cover"], facts["aimed"], facts["wet"])
    ):
        outcome += f" ({', '.join(why)})"
    if facts["hits"] and battle.save(units[1]):
        outcome += f"; {facts['saved']} saved"
    spread = ""
    if units[1] is battle.vips and facts["hits"] and event.cause != "struck":
        spread = f" By lot, {facts['on_target'] or 'none'} fell on VIPs"
        if others := facts["hits"] - facts["on_target"]:
            spread += f" and {others} on those beside them, with {facts['saved']} saved"
        spread += "."
    target = in_sentence(units[1].name)
    return f"{units[0].name} {verb[event.cause]} {target}", f"{outcome}.{spread}"


def _suppressed(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    return f"{units[0].name} has {len(event.tracks)} suppressed", ""


def _killed(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    if facts["left"]:
        return f"{units[0].name} loses {counted(len(event.tracks), 'figure')}", ""
    alone = len(battle.raised(units[0])) == 1
    return f"{units[0].name} is {'killed' if alone else 'wiped out'}", ""


def _named_vips(battle: Battle, event: Event) -> str:
    names = [vips.name_of(battle, track.model) for track in event.tracks]
    return listed([names[0], *map(in_sentence, names[1:])])


def _vips_killed(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    verb = "is" if len(event.tracks) == 1 else "are"
    left = f"{counted(facts['left'], 'VIP')} left." if facts["left"] else "No VIP is left."
    return f"{_named_vips(battle, event)} {verb} killed", left


def _dashed(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    reach = inches(battle.tables.escape.dash)
    text = f"{counted(len(event.tracks), 'VIP runs', 'VIPs run')} for the aircraft"
    return text, f"Within {reach} of it they need no escort."


def _boarded(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    return (
        f"{counted(len(event.tracks), 'VIP boards', 'VIPs board')}",
        f"{_named_vips(battle, event)}.",
    )


def _sunk(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    return f"{units[0].name} {'sinks' if facts['wet'] else 'is wrecked'}", ""


def _tide(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    parts = [f"It catches {counted(facts['caught'], 'figure')}."] * bool(facts["caught"])
    if facts["cut_off"] > 0:
        parts.append(f"{counted(facts['cut_off'], 'peak is', 'peaks are')} cut off.")
    return f"Contour {facts['water_level']} goes under", " ".join(parts)


def _queued(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    who = units[0].name if len(units) == 1 else counted(len(units), "unit")
    return f"{who} will {pieces.TASKS[Aim(facts['aim'])]}", ""


def _took_off(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    return f"The aircraft takes off with {counted(facts['vips'], 'VIP')}", ""


def _ended(battle: Battle, event: Event, units: list[Unit], facts: Facts) -> Words:
    if event.seat is None:
        return "The game is a draw", facts["reason"]
    return f"The {battle.setup.sides[event.seat].lower()} wins", facts["reason"]


_TELLERS: dict[str, Callable[[Battle, Event, list[Unit], Facts], Words]] = {
    "armed": _armed,
    "benefits": _benefits,
    "sighted": _sighted,
    "appeared": _appeared,
    **dict.fromkeys(("sailed", "drove"), _sailed),
    **dict.fromkeys(("passed", "failed"), _rolled),
    **dict.fromkeys((*_PACES, "landed"), _moved),
    "climbed": _climbed,
    "weapons_lost": _weapons_lost,
    "spilled": _spilled,
    **dict.fromkeys(("fired", "reacted", "struck"), _attacked),
    "suppressed": _suppressed,
    "killed": _killed,
    "vips_killed": _vips_killed,
    "dashed": _dashed,
    "boarded": _boarded,
    "sunk": _sunk,
    "tide": _tide,
    "queued": _queued,
    "took_off": _took_off,
    "ended": _ended,
}
