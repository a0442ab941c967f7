"""A turn in a few paragraphs: what the game thinks worth telling, and the costliest fights."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wartable.core.events import Event, Kind
from wartable.core.findings import fact
from wartable.core.journal import Note
from wartable.core.scene import AreaBoard
from wartable.core.wording import capitalised, counted, listed
from wartable.lab.report.chronicle import Aside, Chapter, Chronicle

_MOST_FIGHTS, _MOST_ALIKE, _MOST_EDITS = 4, 4, 3
_PARAGRAPH = 3
"""With so many sentences, a paragraph ends at the next change of phase or player."""

_Placed = tuple[int, str]
"""A sentence, after the place among a turn's happenings at which it belongs."""


class Passage(NamedTuple):
    text: str
    is_note: bool = False


def sentence(words: str) -> str:
    return words and capitalised(words).removesuffix(".") + "."


class Story:
    def __init__(self, chronicle: Chronicle) -> None:
        self._chronicle, self._papers = chronicle, chronicle.papers

    def passages(self, chapter: Chapter) -> list[Passage]:
        events = {n: each for n, each in enumerate(chapter.happenings) if isinstance(each, Event)}
        told: dict[int, list[str]] = defaultdict(list)
        fights = list(self._fights(events))
        headlines = (*self._headlines(events), *self._gathered(events), *self._asides(chapter))
        for place, words in (*fights, *headlines):
            told[place].append(sentence(self._chronicle.history.named(words)))
        passages: list[Passage] = []
        open_ones: list[str] = []

        def end_paragraph() -> None:
            passages.extend([Passage(" ".join(open_ones))] * bool(open_ones))
            open_ones.clear()

        for place, each in enumerate(chapter.happenings):
            open_ones += [words for words in told[place] if words and words not in open_ones]
            if isinstance(each, Note) and each.text:
                end_paragraph()
                passages.append(Passage(each.text, is_note=True))
            elif len(open_ones) >= _PARAGRAPH * (1 if _is_phase(each) else 2):
                end_paragraph()
        end_paragraph()
        if not fights and (lull := self._lull(chapter)):
            passages.insert(0, Passage(lull))
        return passages

    def _headlines(self, events: dict[int, Event]) -> Iterator[_Placed]:
        said = Counter[str]()
        for place, event in events.items():
            said[event.cause] += 1
            if event.cause in self._papers.explained:
                yield place, f"{sentence(event.text)} {sentence(event.detail)}".strip()
            elif event.cause in self._papers.told:
                is_routine = event.kind is not Kind.CONTROL and said[event.cause] > _MOST_ALIKE
                yield from [(place, event.text)] * (not is_routine)

    def _gathered(self, events: dict[int, Event]) -> Iterator[_Placed]:
        alike: dict[tuple[str, str], list[int]] = defaultdict(list)
        for place, event in events.items():
            if event.cause in self._papers.gathered:
                seat = self._chronicle.seat_of(event)
                alike[event.cause, self._papers.subject(seat or 0)].append(place)
        board = self._chronicle.chapters[-1].scene.board
        spaces = board.map.spaces if isinstance(board, AreaBoard) else ()
        for (cause, who), places in alike.items():
            names = [spaces[at].name for n in places for at in events[n].places if spaces]
            number, where = len(places), listed(list(dict.fromkeys(names)) or [""])
            words = self._papers.gathered[cause]
            yield places[-1], words.format(who=who, places=where, n=number, s="s" * (number > 1))

    def _asides(self, chapter: Chapter) -> Iterator[_Placed]:
        asides = [(n, each) for n, each in enumerate(chapter.happenings) if isinstance(each, Aside)]
        edits = [(n, each.event.text) for n, each in asides if each.is_edit]
        if len(edits) > _MOST_EDITS:
            edits = [(edits[0][0], f"The umpire makes {len(edits)} changes")]
        yield from edits
        known = self._papers.told | self._papers.explained
        for place, (event, is_edit) in asides:
            yield from [(place, event.text)] * (not is_edit and event.cause not in known)

    def _fights(self, events: dict[int, Event]) -> Iterator[_Placed]:
        """Losses go by the battle in which they fell, or else each by itself."""
        tolls, battle = self._chronicle.tolls, None
        fights: dict[int, list[Event]] = defaultdict(list)
        for place, event in events.items():
            if event.cause in self._papers.battles or event.kind is Kind.PHASE:
                battle = None if event.kind is Kind.PHASE else place
            elif tolls(event):
                is_there = battle is not None and event.places[0] in events[battle].places
                fights[battle if battle is not None and is_there else place].append(event)
        costs = {place: sum(t.loss.cost for t in tolls(*lost)) for place, lost in fights.items()}
        for place in sorted(costs, key=lambda place: -costs[place])[:_MOST_FIGHTS]:
            if events[place].cause in self._papers.battles:
                yield place, self._battle(events[place], fights[place])
            else:
                yield place, self._blow(events[place], [e for n, e in events.items() if n < place])

    def _battle(self, opening: Event, lost: list[Event]) -> str:
        side = self._chronicle.game.side_of(opening.seat or 0)
        tolls = self._chronicle.tolls(*lost)
        own = sum(toll.number for toll in tolls if toll.side == side)
        theirs = sum(toll.number for toll in tolls) - own
        outcome = f"destroying {counted(theirs, 'unit')} for the loss of {own}"
        if not own:
            outcome = f"and destroys {counted(theirs, 'unit')} without loss"
        elif not theirs:
            outcome = f"and loses {counted(own, 'unit')} for nothing"
        elif own > theirs:
            outcome = f"but loses {counted(own, 'unit')} to the enemy's {theirs}"
        return f"{opening.text.removesuffix('.')}, {outcome}"

    def _blow(self, loss: Event, before: list[Event]) -> str:
        """A loss, after the attack that did most to cause it."""
        attacks = []
        for event in reversed(before):
            if event.kind is Kind.REMOVED and event.pieces[:1] == loss.pieces[:1]:
                break
            if event.kind is Kind.ATTACKED and event.pieces[-1:] == loss.pieces[:1]:
                attacks += [event] * bool(fact(event, "hits"))
        is_headline = loss.cause in self._papers.explained
        if not (attacks and any(toll.loss.by for toll in self._chronicle.tolls(loss))):
            return "" if is_headline else loss.text
        attack = max(attacks, key=lambda event: fact(event, "hits")).text
        if is_headline:
            return attack
        words = loss.text.split()
        for length in range(len(words) - 1, 0, -1):
            if attack.endswith(" " + " ".join(words[:length])):
                return f"{attack}, which {' '.join(words[length:])}"
        return f"{sentence(attack)} {loss.text}"

    def _lull(self, chapter: Chapter) -> str:
        kinds = {event.kind for event in chapter.events}
        if chapter.number is None or not kinds & {Kind.ATTACKED, Kind.MOVED}:
            return ""
        if Kind.ATTACKED in kinds:
            return "There is fighting, but nothing is destroyed."
        return "The forces move, and not a shot is fired."


def _is_phase(happening: object) -> bool:
    return isinstance(happening, Event) and happening.kind is Kind.PHASE
