"""Events in words: what happened, and why."""

from wartable.core.events import TAKEN_BY, Event
from wartable.core.wording import capitalised, counted, listed
from wartable.rules.europe_1914 import usa
from wartable.rules.europe_1914.showing import minor_powers, politics, prices
from wartable.rules.europe_1914.units import together
from wartable.rules.europe_1914.war import War, stack_of
from wartable.rules.europe_1914.words import SIDE_NAMES, army_words, named, signed

_SENTENCES = {
    "turn": ("Round {n}: {who}", ""),
    "idle": ("{who} has no turn yet.", "It plays from round {n}."),
    "repaired": ("{who} repairs {units} in {place}.", "Repairs at one's own base are free."),
    "bought": ("{who} buys {what}.", "That costs {ipc} IPC, and leaves {n}."),
    # Moving
    "march": ("{who} marches {units} from {origin} to {place}.", ""),
    "air": ("{who} flies {units} from {origin} to {place}.", ""),
    "rail": ("{who} sends {units} by rail from {origin} to {place}.", "Each takes a credit."),
    "sailed": ("{who} sails {units} from {origin} to {place}.", ""),
    "landed": ("{who} lands {units} in {place} from {origin}.", ""),
    "docked": ("{who} brings {units} into port in {place}.", "There they fight as land units."),
    "taken_back": ("{who} takes a move back: {units} from {origin} to {place}.", ""),
    "handed_back": ("{place} is held by {other} again.", "The move that took it was taken back."),
    "mines": ("Mines in {place}: {hits}.", "Each unit that enters is hit on {needs_words}."),
    "mined": ("{losers} in {place}.", "They struck mines."),
    "landing_waits": ("The landing in {place} waits.", "{origin} must be cleared of warships."),
    "landing_off": ("The landing in {place} is off.", "{origin} was not cleared for it."),
    # Fighting
    "battle": ("{who} attacks {other} in {place}.", ""),
    "raid": ("{who} raids the convoys of {other} in {place}.", "Submarines hit on {n} or less."),
    "no_raid": ("{who} lets the convoys in {place} pass.", ""),
    "fire": ("{firing} with {units}: {hits}.", ""),
    "bombard": ("{who} bombards {place} with {units}: {hits}.", "Its victims still fire back."),
    "coastal": ("{firing} on the landing with {units}: {hits}.", "Its victims fall at once."),
    "dogfight": ("{firing} in the air with {units}: {hits}.", ""),
    "supremacy": ("{who} has air supremacy.", "That side's artillery hits on {n} or less."),
    "undecided": ("{place} stays contested.", "Both sides still have units there."),
    "tanks": ("Tanks cancel {hits}.", ""),
    "lost": ("{losers} in {place}.", ""),
    "damaged": ("{harmed} in {place}.", "A second hit sinks a battleship."),
    "fighters_alone": ("{losers} in {place}.", "Fighters die when they face ground units alone."),
    "unescorted": ("{losers} in {place}.", "No warship was left to protect them."),
    "submerged": ("{who} submerges {units} in {place}.", "They leave the battle, but stay there."),
    "broke_off": ("{who} breaks off the battle in {place}.", ""),
    # Control
    "captured": ("{who} takes {place} from {other}.", "No enemy is left to hold it."),
    "liberated": ("{place} is liberated.", "It goes back to {other}."),
    "capital_falls": ("{who} seizes {ipc} IPC from {other}.", "{place} was its capital."),
    "empty_capital_falls": ("{other} loses its capital, {place}.", "It had no IPC to be seized."),
    "restored": ("{who} gets back {places}.", "Its capital is free again."),
    "capital_moved": ("{who} moves its capital to {place}.", "It collects {n}% of its income."),
    # Placing and income
    "capacity": ("{who} now has rail capacity {rail} and transport capacity {transport}.", ""),
    "placed": ("{who} places {units} in {place}.", ""),
    "launched": ("{who} launches {units} in {place}.", ""),
    "convoy_sent": ("{other} builds {units} for {who} in {place}.", ""),
    "gift_sent": ("{who} sends {units} to {place}.", "Italy takes them in during its turn."),
    "levied": ("{who} raises {units} in {of}.", "Its colonies pay."),
    "barren": ("{who}'s colonies raise nothing.", "No chain of them can pay for a unit."),
    "refunded": ("{who} gets {ipc} IPC back.", "What it bought has nowhere to appear."),
    "income": ("{who} collects {ipc} IPC.", "It now has {n}."),
    "income_exile": ("{who} collects {ipc} IPC.", "With a moved capital it gets only a part."),
    "income_none": ("{who} collects nothing.", "It has no capital."),
    "income_neutral": ("{who} collects {ipc} IPC.", "While neutral it earns by its track."),
    "absorbed": ("{who} takes in {units} in {place}.", "They bring {ipc} IPC."),
    # Minor powers
    "minor_attacked": ("{minor} mobilises for {who}.", "It was attacked."),
    "minor_joins": ("{minor} enters the war.", "{terms}"),
    "minor_follows": ("{minor} enters the war.", "{terms}"),
    "minor_follows_italy": ("{minor} joins {who}.", "It follows Italy into the war."),
    "minor_stays": ("{place} stays out of the war.", "Its terms are not met: {unmet}."),
    "mobilised": ("{who} gains {units} in {place}.", "{minor} has mobilised."),
    "revolt": ("{who} gains {units} in {place}.", "The Allies hold it for the first time."),
    "port_opens": ("{place} opens a port to the Allies.", "They hold {held}. It has no mines."),
    # Italy and the USA
    "shift": ("{track_name} moves {shift}.", "{because}."),
    "italy_drafts": ("Italy places {units} in {place}.", "While neutral it has no income."),
    "redeployed": ("Italy moves {units} from {origin} to {place}.", "{side_name} lead by {n}."),
    "gift_taken": ("Italy takes in {units}.", "It banks {ipc} IPC."),
    "italy_joins": ("Italy joins {side_name}.", "Their track leads by {n}."),
    "italy_attacked": ("Italy joins {side_name}.", "It was attacked."),
    "seat_taken": ("The player of {taker} takes Italy's seat.", ""),
    "seat_kept": ("Italy keeps its own player.", ""),
    "usa_enters": ("The USA enters the war.", "Its track has reached the top."),
    "mexico_attacks": ("The USA enters the war.", "Mexico has attacked it."),
    "usa_mobilises": ("The USA has transport capacity {transport}.", "It earns its full income."),
    "unrestricted": (
        "Germany declares unrestricted submarine warfare.",
        "Until its next turn its submarines hit on {n} or less in raids.",
    ),
    "telegram": ("Germany sends the Zimmermann telegram, and rolls {n}.", "{reply}."),
    "alarmed": ("The USA raises {units}.", "It has read the telegram."),
    "mexicans": ("{units} attack the United States.", "Alone they cannot take or contest it."),
    # The revolution, and the end
    "revolution": ("Revolution: Russia leaves the war.", "The Central Powers grant an armistice."),
    "armistice_refused": ("The Central Powers refuse an armistice.", "Russia fights on."),
    "went_home": ("Russia disbands {units} in {place}.", "They were outside its own land."),
    "given_up": ("Russia gives {place} up to {other}.", ""),
    "neutral_again": ("{place} is neutral again.", "Russia has given it up."),
    "interned": ("{losers} in {place}.", "They did not leave Russia after the armistice."),
    "last_round": ("This round is the last.", "The players have agreed on it."),
    "ended": ("The game is over.", "{reason}"),
}
_VERBS = {"coastal": "fire", "dogfight": "fight"}


def reply_words(mexico: bool, intercepted: bool) -> str:
    read = "the USA intercepts it" if intercepted else "the USA hears nothing"
    return f"Mexico {'agrees' if mexico else 'refuses'}, and {read}"


def _stack_words(event: Event) -> dict[str, object]:
    stacks = [(stack_of(piece), n) for piece, n in zip(event.pieces, event.counts, strict=True)]

    def army(power: int | None) -> str:
        return army_words(together({u: n} for (_, p, u), n in stacks if power in (p, None)))

    owners = dict.fromkeys(power for (_, power, _), _ in stacks)
    losers = "; ".join(f"{named(power)} loses {army(power)}" for power in owners)
    harmed = "; ".join(f"{named(power)} has {army(power)} damaged" for power in owners)
    return {"units": army(None), "losers": losers, "harmed": harmed}


def _cause_words(war: War, event: Event) -> dict[str, object]:
    facts = event.facts or {}
    match event.cause:
        case "shift":
            was, now, by = (int(facts[key]) for key in ("was", "now", "by"))
            end = "" if now == was + by else ", which is its end"
            return {
                "track_name": prices.TRACK_NAMES[int(facts["track"])],
                "shift": f"{signed(by)}, to {prices.minus(now)}{end}",
                "because": politics.cause_of(str(facts["why"]), str(facts["of"])),
            }
        case "telegram":
            reply = usa.reply_to(war, int(facts["n"]))
            return {"reply": reply_words(reply.mexico, reply.intercepted)}
        case "minor_joins" | "minor_follows":
            return {"terms": minor_powers.terms(war, war.numbers[str(facts["minor"])])}
        case "mines":
            return {"needs_words": "a 1" if facts["needs"] == 1 else f"{facts['needs']} or less"}
        case "seat_taken":
            return {"taker": named(int(facts[TAKEN_BY]))}
        case "fire" | "coastal" | "dogfight":
            powers = dict.fromkeys(named(stack_of(piece)[1]) for piece in event.pieces)
            verb = _VERBS.get(event.cause, "attack" if facts["attacking"] else "defend")
            return {"firing": f"{listed(list(powers))} {verb}{'s' * (len(powers) == 1)}"}
    return {}


def narrate(war: War, event: Event) -> tuple[str, str]:
    facts = event.facts or {}
    words: dict[str, object] = {**facts, **_stack_words(event), **_cause_words(war, event)}
    if event.seat is not None:
        words["who"] = named(event.seat)
    if names := [war.name(place) for place in event.places]:
        words |= {"origin": names[0], "place": names[-1], "places": listed(names)}
    if "other" in facts:
        words["other"] = named(int(facts["other"]))
    if "side" in facts:
        words["side_name"] = SIDE_NAMES[int(facts["side"])]
    if "n" in facts:
        words["hits"] = counted(int(facts["n"]), "hit")
    is_penniless = event.cause == "capital_falls" and not facts["ipc"]
    what, why = _SENTENCES["empty_capital_falls" if is_penniless else event.cause]
    if event.cause in ("bombard", "coastal") and not facts["n"]:
        why = ""  # It tells what becomes of the victims.
    return capitalised(what.format_map(words)), capitalised(why.format_map(words))
