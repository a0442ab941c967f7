"""Every order that the window would offer, found as a person would find it."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from wartable.core.guide import Draft, Guide
from wartable.core.orders import Order, Prompt
from wartable.core.panels import Button, Card, Choice, Column, Effect, Grid, Row, Stepper, Widget
from wartable.core.state import AnyState


def effects_in(widget: Widget | None) -> Iterator[Any]:
    """What each control of a panel does."""
    match widget:
        case Column(items=items) | Row(items=items) | Grid(items=items):
            for item in items:
                yield from effects_in(item)
        case Card():
            yield widget.does
            yield from effects_in(widget.body)
        case Button():
            yield widget.does
        case Stepper():
            yield from (widget.less, widget.more)
        case Choice():
            yield from widget.effects


def gestures_of(guide: Guide) -> Iterator[Draft]:
    """The draft of a click on each lit space and each marked target."""
    for place in guide.lit:
        yield structs.replace(guide.draft, place=place)
    for target in guide.targets:
        yield structs.replace(guide.draft, target=target)


def outcomes(view: AnyState, prompt: Prompt) -> Iterator[Effect]:
    """What comes of each thing that lights up. Forms are taken as they first stand."""
    drafts, seen = [Draft()], {Draft()}
    while drafts:
        guide = view.guide(prompt, drafts.pop())
        for draft in gestures_of(guide):
            yield view.preview(prompt, draft).outcome
        effects = [button.does for button in guide.buttons]
        effects += effects_in(guide.panel)
        effects += [Draft(piece=piece) for piece in guide.ready]
        for effect in effects:
            if isinstance(effect, Order):
                yield effect
            elif isinstance(effect, Draft) and not effect.form and effect not in seen:
                seen.add(effect)
                drafts.append(effect)


def offered(view: AnyState, prompt: Prompt) -> list[Order]:
    return list(dict.fromkeys(o for o in outcomes(view, prompt) if isinstance(o, Order)))
