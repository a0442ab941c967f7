"""Plays a recorded game under every check. Costly checks are made at a seeded sample of prompts."""

from collections import Counter
from random import Random

from tests.conformance import answers, secrecy
from tests.conformance.subject import Nonconformity, QuestioningDice, require, standing
from wartable.core.audit import audit
from wartable.core.dice import SeededDice
from wartable.core.errors import BadInput
from wartable.core.orders import LastTurn
from wartable.core.recorder import Recorder
from wartable.core.referee import Referee
from wartable.core.resume import moment_of, referee_at
from wartable.core.saves import read_save, resume
from wartable.core.state import PUBLIC

ALWAYS_FIRST = 2
"""So many prompts of each kind are always in the sample."""
RESUMES = 3


def watch(trial, folder):
    """Raises Nonconformity at the first fault. Gives the kinds of order that were given."""
    try:
        game = _Watched(trial, folder / "game.wartable")
        game.play()
        game.check_save(folder / "part.wartable")
    except Nonconformity:
        raise
    except Exception as error:
        raise Nonconformity("exception", f"{error!r}, with {trial.setup.options}") from error
    return set(game.latest)


def check_every_kind_is_given(rules, trials, given=()):
    """Plays further games, unwatched, only while some kind of order is missing."""
    missing = set(rules.order_types) - set(given)
    for trial in trials:
        if not missing:
            break
        referee = Referee(rules.start(trial.setup), trial.players)
        referee.begin()
        missing -= trial.play_out(referee)
    require(not missing, "coverage", f"never given: {sorted(k.type_name() for k in missing)}")


class _Watched:
    def __init__(self, trial, path):
        self.trial, self.subject, self.path = trial, trial.subject, path
        self.recorder = Recorder.start(self.subject.rules, trial.setup, trial.players, path)
        self.rng = Random(trial.setup.seed)
        self.asked = Counter()
        self.latest = {}
        """The last order of each kind, which is stale by now."""
        self.refused = 0
        self.stops = []
        """For each kind of prompt, the size of the save at the first, and where the game stood."""

    def play(self):
        recorder, called = self.recorder, False
        self.check_play(recorder.history.head)
        self.check_opening_rolls()
        while not (referee := recorder.referee).result:
            seat, answer = self.trial.next_answer(referee, called)
            if seat is None:
                called |= isinstance(answer, LastTurn)
                self.check_play(recorder.intervene(answer))
            else:
                self.give(referee, referee.prompt_for(seat), answer)
        require(self.refused, "refusal", "no stale or mutated order was ever refused")
        require(referee.result.clause in self.subject.clauses, "clause", referee.result)
        self.check_showing(referee.state)

    def check_opening_rolls(self):
        """The recorder threw these before its dice could be questioned."""
        setup = self.trial.setup
        dice = QuestioningDice(SeededDice(setup.seed))
        Referee(self.subject.rules.start(setup), self.trial.players, dice).begin()

    def give(self, referee, prompt, order):
        answers.check_legal(referee.state, prompt, order, "answer")
        self.asked[type(prompt)] += 1
        if self.asked[type(prompt)] == 1:
            self.stops.append((self.path.stat().st_size, standing(referee)))
        share = self.subject.effort.sampled
        sampled = self.asked[type(prompt)] <= ALWAYS_FIRST or self.rng.random() < share
        if sampled:
            answers.check_offers(referee, prompt, self.subject.effort.most_offers)
            pieces = self.check_showing(referee.state)
            moment = moment_of(self.recorder.history)
            if not referee.mid_order:
                secrecy.check_guess(self.trial, referee.state, self.rng)
        if sampled or type(order) not in self.latest:
            wrong = [*self.latest.values(), *answers.mutations(self.subject.rules, order)]
            self.refused += answers.check_refusals(self.subject, referee, prompt, wrong)
        between_orders = not referee.mid_order
        if not isinstance(referee.dice, QuestioningDice):
            referee.dice = QuestioningDice(referee.dice)
        play = self.recorder.give(prompt.seat, order, by="bot")
        self.latest[type(order)] = order
        self.check_play(play)
        if sampled and between_orders and not referee.mid_order:
            named = {piece for event in play.events for piece in event.pieces}
            lost = pieces - named - self.pieces(referee.state)
            require(not lost, "invariant", f"pieces {lost} vanished without an event at {order}")
        if sampled and any(event.seen_by is not None for event in play.events):
            secrecy.check_twins(self.trial, moment, prompt.seat, referee, play.events)

    def check_play(self, play):
        for event in play.events:
            require(event.clause in self.subject.clauses, "clause", f"no entry for {event}")
            require(event.text.strip(), "narration", f"no sentence for {event}")
        if not play.unfinished:
            problems = self.recorder.referee.state.problems()
            require(not problems, "invariant", f"{problems} after {play.order}")

    def pieces(self, state):
        everybody = tuple(range(len(state.setup.seats)))
        return {piece.id for piece in state.view(everybody).scene().pieces}

    def check_showing(self, state):
        view = state.view(PUBLIC)
        cards = [view.card(piece.id) for piece in view.scene().pieces]
        require(all(cards) and view.summary() and view.status(), "showing", "a panel is missing")
        return self.pieces(state)

    def check_save(self, part):
        rules, content = self.subject.rules, self.path.read_bytes()
        end = standing(self.recorder.referee)
        try:
            for size, stood in [*self.stops, (len(content), end)]:
                part.write_bytes(content[:size])
                save = read_save(part, lambda name: rules)
                reopened = resume(save, writing=False)
                same = standing(reopened.referee) == stood and not reopened.notices
                require(same, "reopening", f"it differs at {stood[1]}")
            lines = save.history.path[-self.subject.effort.resumed_within :]
            for play in self.rng.choices(lines, k=RESUMES):
                moment = moment_of(save.history, play)
                referee = referee_at(rules, save.history.header.setup, self.trial.players, moment)
                path = save.history.path_to(play)
                self.trial.play_out(referee, any(p.intervention == LastTurn() for p in path))
                require(standing(referee) == end, "resuming", f"another end from play {play.id}")
            audit(save)
        except BadInput as error:
            raise Nonconformity("reopening", error) from error
