"""Each check passes the toy game, and catches a variant that is broken on purpose."""

import pytest
from msgspec import structs

from tests.conformance.subject import Nonconformity, Subject, Trial
from tests.conformance.watching import check_every_kind_is_given, watch
from tests.core import toy
from tests.core.toy import Cups
from wartable.core.dice import Group, successes_by_group, total
from wartable.core.orders import Order
from wartable.core.panels import Button


def trial_of(rules, seed=1, decide=toy.decide):
    subject = Subject(rules, {"random": decide}, toy.CLAUSES, most_answers=300)
    return Trial(subject, toy.setup(seed))


class Raises(Cups):
    def raid(self, seat, target):
        raise KeyError(target)


class HasNoLegalAnswer(Cups):
    def check(self, prompt, order):
        super().check(prompt, None if isinstance(prompt, toy.Defend) else order)


class OffersNothing(Cups):
    def guide(self, prompt, draft):
        return structs.replace(super().guide(prompt, draft), buttons=())


class NeverEnds(Cups):
    def end_round(self):
        self.position.last_round += 1
        return super().end_round()


class OffersAnIllegalOrder(Cups):
    def guide(self, prompt, draft):
        return structs.replace(super().guide(prompt, draft), panel=Button("", toy.Hide(9)))


class LightsADeadSpace(Cups):
    def guide(self, prompt, draft):
        return structs.replace(super().guide(prompt, draft), lit=(0,))


class FinesARefusal(Cups):
    def check(self, prompt, order):
        self.position.points[0] += order not in self.legal(prompt)
        super().check(prompt, order)


class RefusesNothing(Cups):
    def check(self, prompt, order):
        pass


class GoesIntoDebt(Cups):
    def raid(self, seat, target):
        yield from super().raid(seat, target)
        self.position.points[0] = -1


class LosesAPiece(Cups):
    def scene(self):
        scene = super().scene()
        return structs.replace(scene, pieces=scene.pieces[self.position.stake :])


class KeepsItsPromptOutsideThePosition(Cups):
    staked = False

    def resolve(self, prompt, order):
        self.staked = True
        return super().resolve(prompt, order)

    def waiting(self):
        return super().waiting() if self.staked else (toy.ChooseStake(0),)


class KeepsAScoreOutsideThePosition(Cups):
    orders = 0

    def resolve(self, prompt, order):
        self.orders += 1
        return super().resolve(prompt, order)

    def finish(self, winner):
        self.position.points[0] += self.orders
        return super().finish(winner)


class ShowsASecret(Cups):
    def view(self, viewer):
        return self


class LogsASecret(Cups):
    def narrate(self, event):
        return event.cause, str(self.position.cups)


class TellsItsBotASecret(Cups):
    def view(self, viewer):
        view = super().view(viewer)
        view.peeked = sum(self.position.cups)
        return view

    def legal(self, prompt):
        legal = super().legal(prompt)
        turn = getattr(self, "peeked", 0) % len(legal)
        return legal[turn:] + legal[:turn]


class GuessesWhatIsKnown(Cups):
    def guess(self, rng):
        guess = super().guess(rng)
        guess.position.round += 1
        return guess


class CitesNoRealClause(Cups):
    def resolve(self, prompt, order):
        yield toy.Event(toy.Kind.REMARK, "aside", "CU-99")
        yield from super().resolve(prompt, order)


class SaysNothing(Cups):
    def narrate(self, event):
        return "", ""


class RollsForNoReason(Cups):
    def raid(self, seat, target):
        yield from total(seat, 1, "CU-03", "")
        yield from super().raid(seat, target)


class RollsGroupsThatLookAlike(Cups):
    def raid(self, seat, target):
        yield from successes_by_group(seat, [Group(1, 4), Group(1, 4)], "CU-03", "to hit")
        yield from super().raid(seat, target)


class HasNoCards(Cups):
    def card(self, piece):
        return None


@pytest.mark.parametrize("seed", range(5))
def test_the_sound_toy_conforms(seed, tmp_path):
    assert watch(trial_of(Cups, seed), tmp_path) >= {toy.Stake, toy.Hide}


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (Raises, "exception: KeyError"),
        (HasNoLegalAnswer, "answer: .* is refused"),
        (OffersNothing, "answer: .* offers nothing"),
        (NeverEnds, "ending"),
        (OffersAnIllegalOrder, "offer: .* is refused"),
        (LightsADeadSpace, "offer: .* a lit place"),
        (FinesARefusal, "refusal: .* changed the position"),
        (RefusesNothing, "refusal: no stale"),
        (GoesIntoDebt, "invariant: .*negative"),
        (LosesAPiece, "invariant: .*vanished"),
        (KeepsItsPromptOutsideThePosition, "reopening"),
        (KeepsAScoreOutsideThePosition, "resuming"),
        (ShowsASecret, "secret: .* scene"),
        (LogsASecret, "secret: .* log"),
        (TellsItsBotASecret, "secret: .* bot order"),
        (GuessesWhatIsKnown, "secret: a guess"),
        (CitesNoRealClause, "clause"),
        (SaysNothing, "narration"),
        (RollsForNoReason, "reason: none"),
        (RollsGroupsThatLookAlike, "reason: unnamed"),
        (HasNoCards, "showing"),
    ],
)
def test_a_broken_toy_is_caught(rules, message, tmp_path):
    with pytest.raises(Nonconformity, match=f"^{message}"):
        watch(trial_of(rules), tmp_path)


def test_a_kind_of_order_that_is_never_given_is_caught():
    class Bribe(Order, frozen=True):
        pass

    class HasAnUnusedOrder(Cups):
        order_types = (*Cups.order_types, Bribe)

    check_every_kind_is_given(Cups, (trial_of(Cups, seed) for seed in range(5)))
    with pytest.raises(Nonconformity, match=r"never given: \['bribe'\]"):
        check_every_kind_is_given(HasAnUnusedOrder, (trial_of(Cups, seed) for seed in range(5)))
