"""Turns what a drill says to do with the mouse into the order that the window would give."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import structs

from wartable.bots.deciding import decide
from wartable.bots.players import BOT
from wartable.content.drills import Deed
from wartable.core.errors import Refusal
from wartable.core.guide import Draft, Guide, Refused, verdict_on
from wartable.core.orders import Order, Prompt
from wartable.core.panels import (
    Button,
    Card,
    Choice,
    Column,
    Effect,
    Grid,
    Row,
    Stepper,
    Text,
    Widget,
)
from wartable.core.state import AnyState
from wartable.lab.drills.coaching import Coach
from wartable.lab.drills.names import Names, place_named

_MOST_ANSWERS = 2000


def order_for(view: AnyState, prompt: Prompt, names: Names, deed: Deed) -> Order:
    """Raises `Refusal` if the position does not allow it."""
    guide = view.guide(prompt, Draft())
    outcome: Effect = None
    if deed.piece != "" or deed.within:
        found = names.some(view, deed.piece, within=deed.within)
        piece = next((each for each in found if each in guide.ready), found[0])
        counts = ((piece, deed.count),) if deed.count else ()
        guide = view.guide(prompt, Draft(piece=piece, whole=deed.whole, counts=counts))
    for label in filter(None, map(str.strip, deed.button.split(">"))):
        outcome = _press(guide, label)
        if isinstance(outcome, Draft):
            guide = view.guide(prompt, outcome)
    if (pointed := _pointed(view, names, guide, deed)) != guide.draft:
        outcome = view.preview(prompt, pointed).outcome
    if isinstance(outcome, Refused):
        raise Refusal(outcome.reason, outcome.clause)
    if not isinstance(outcome, Order):
        raise Refusal("What the drill would show cannot be done now.")
    return outcome


def _pointed(view: AnyState, names: Names, guide: Guide, deed: Deed) -> Draft:
    draft = structs.replace(guide.draft, place=place_named(view, deed.place), point=deed.at)
    if deed.target != "":
        found = names.some(view, deed.target)
        target = view.piece(next((each for each in found if each in guide.targets), found[0]))
        draft = structs.replace(draft, target=target.id)
        if model := next(iter(target.models), None):
            draft = structs.replace(draft, model=model.id, point=deed.at or model.at)
        elif draft.place is None:
            draft = structs.replace(draft, place=target.place)
    if deed.drag and draft.piece is not None:
        shown = (piece for piece in view.scene().pieces if piece.id == draft.piece)
        held = next((model.id for piece in shown for model in piece.models), None)
        draft = structs.replace(draft, point=deed.drag, model=held, carrying=True)
    return draft


def _press(guide: Guide, label: str) -> Effect:
    """A button, or a card or a stepper's plus, by how its words begin."""
    controls = [each for part in (*guide.buttons, guide.panel) for each in _controls(part, "")]
    for words, effect in controls:
        if words.casefold().startswith(label.casefold()):
            return effect
    offered = ", ".join(words for words, _ in controls) or "none"
    raise Refusal(f"There is no button {label!r} now; there are: {offered}.")


def _words(widget: Widget) -> str:
    match widget:
        case Text():
            return widget.text
        case Card():
            return _words(widget.body)
        case Column(items=items) | Row(items=items) | Grid(items=items):
            return next(filter(None, map(_words, items)), "")
    return ""


def _controls(widget: Widget | None, beside: str) -> Iterator[tuple[str, Effect]]:
    match widget:
        case Button():
            yield widget.label, widget.does
        case Choice():
            yield from zip(widget.labels, widget.effects, strict=True)
        case Stepper():
            yield beside, widget.more
        case Card():
            if widget.does is not None:
                yield _words(widget), widget.does
            yield from _controls(widget.body, _words(widget))
        case Column(items=items) | Row(items=items) | Grid(items=items):
            for item in items:
                yield from _controls(item, _words(widget) or beside)


def scripted_reply(coach: Coach, prompt: Prompt) -> Order | None:
    """The opponent's answer, unless it is left to his bot.

    A passive one ends every phase, and otherwise presses the usual button.
    """
    coach.follow()
    view = coach.recorder.referee.state.view((prompt.seat,))
    if coach.replies:
        with suppress(Refusal):  # The player may have left the drill's own line.
            order = order_for(view, prompt, coach.stage.names, coach.replies[0])
            view.check(prompt, order)
            coach.use_reply()
            return order
    if coach.stage.drill.opponent == "passive":
        buttons = view.guide(prompt, Draft()).buttons
        offered = [(each.does, each.primary) for each in buttons if isinstance(each.does, Order)]
        ending = [order for order, _ in offered if order.ends_phase]
        for order in ending + [order for order, is_usual in offered if is_usual]:
            if isinstance(verdict_on(view.check, prompt, order), Order):
                return order
    return None


def play_through(coach: Coach) -> None:
    """Does what the drill shows, and leaves the rest to the bot, until there is a verdict."""
    recorder, you = coach.recorder, coach.stage.you
    for _ in range(_MOST_ANSWERS):
        while coach.step and not coach.step.until:
            coach.read_on()
        if coach.verdict != "going":
            return
        prompt = min(recorder.referee.prompts, key=lambda each: each.seat not in you)
        view, is_yours = recorder.referee.state.view((prompt.seat,)), prompt.seat in you
        if order := view.standing_answer(prompt, {}):
            recorder.give(prompt.seat, order, "standing order")
        elif is_yours and coach.deeds:
            recorder.give(prompt.seat, order_for(view, prompt, coach.stage.names, coach.deeds[0]))
        else:
            kind = BOT if is_yours else recorder.history.players[prompt.seat]
            order = None if is_yours else scripted_reply(coach, prompt)
            order = order or decide(kind, recorder, prompt)
            recorder.give(prompt.seat, order, "person" if is_yours else "bot")
        coach.follow()
