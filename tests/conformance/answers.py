"""Checks of one prompt: what is offered is legal, and what is refused changes nothing."""

from itertools import islice

from msgspec import ValidationError

from tests.conformance.subject import Nonconformity, require, standing
from wartable.core.codec import order_from, plain
from wartable.core.errors import Refusal
from wartable.core.guide import Draft
from wartable.core.offers import outcomes
from wartable.core.orders import Order


def check_legal(state, prompt, order, check):
    try:
        state.check(prompt, order)
    except Refusal as refusal:
        raise Nonconformity(check, f"{order} is refused at {prompt}: {refusal}") from refusal


def check_offers(referee, prompt, most):
    before = standing(referee)
    view = referee.state.view((prompt.seat,))
    found = list(islice(outcomes(view, prompt), most))
    for outcome in found:
        require(isinstance(outcome, Order), "offer", f"at {prompt}, a lit place gives {outcome}")
        check_legal(referee.state, prompt, outcome, "offer")
    # A drag has no list of outcomes.
    require(found or view.guide(prompt, Draft()).gestures, "answer", f"{prompt} offers nothing")
    require(standing(referee) == before, "offer", f"showing {prompt} changed the position")


def mutations(rules, order):
    """The order with each of its values made wrong in turn."""
    data = plain(order)
    for wrong in _wrong(data):
        try:
            yield order_from(rules, wrong)
        except ValidationError:
            continue


def _wrong(value):
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int | float):
        yield from (value + 1, -1, 10**6)
    elif isinstance(value, str):
        yield "nonesuch"
    elif isinstance(value, list):
        yield from ([], value * 2)
        yield from ([*value[:-1], wrong] for last in value[-1:] for wrong in _wrong(last))
    elif isinstance(value, dict):
        yield from (value | {key: wrong} for key in value for wrong in _wrong(value[key]))


def check_refusals(subject, referee, prompt, orders):
    """Gives how many of the orders were refused."""
    before, refused = standing(referee), 0
    for order in orders:
        try:
            referee.state.check(prompt, order)
        except Refusal as refusal:
            refused += 1
            require(refusal.reason, "refusal", f"{order} is refused without a reason")
            cited = not refusal.clause or refusal.clause in subject.clauses
            require(cited, "clause", f"the rulebook has no {refusal.clause}")
    require(standing(referee) == before, "refusal", f"checking at {prompt} changed the position")
    return refused
