"""The full set-up: roles, the edge, objectives, and who is held back."""

from wartable.core.guide import Draft, Gesture, Guide, Preview, verdict_on
from wartable.core.orders import Prompt
from wartable.core.panels import Button, Card, Choice, Grid, Row, Text, Widget, column
from wartable.core.shapes import Ring
from wartable.rules.hold_the_line import layout, preparation, suggestions
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Dispose, PlaceObjective, TakeEdge, TakeRole
from wartable.rules.hold_the_line.sectors import DEPTH
from wartable.rules.hold_the_line.showing import cards, pieces
from wartable.rules.hold_the_line.showing.scene import EDGE_STRIP, sector_name
from wartable.rules.minis.drawing import box_region
from wartable.space.table.measures import rounded

_POSTS = _TABLE, _RESERVE, _AMBUSH = "On the table", "Reserve", "Ambush"
_POSTS_EXPLAINED = (
    "Reserves come on from your edge as the dice allow. "
    "One platoon may lie in ambush, and appear in your half at the start of any of your turns."
)


def role(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    return Guide(
        text="Your side won the roll. Will it attack or defend?",
        buttons=(
            Button("Defend", TakeRole(False), "D"),
            Button("Attack", TakeRole(True), "Enter", primary=True),
        ),
    )


def _strip(battle: Battle, top: bool) -> tuple[float, float, float, float]:
    y = 0 if top else DEPTH - EDGE_STRIP
    return 0, y, battle.country.table.width, y + EDGE_STRIP


def edge(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    return Guide(
        text="Click the long edge from which your side attacks. The far half is the defenders'.",
        gestures=(Gesture.PICK_POINT,),
        shapes=tuple(box_region(_strip(battle, top), "legal") for top in (True, False)),
        buttons=(
            Button("From the top", TakeEdge(True), "T"),
            Button("From the bottom", TakeEdge(False), "Enter", primary=True),
        ),
    )


def edge_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if draft.point is None or min(draft.point[1], DEPTH - draft.point[1]) > 2 * EDGE_STRIP:
        return Preview()
    top = draft.point[1] < DEPTH / 2
    return Preview(outcome=TakeEdge(top), shapes=(box_region(_strip(battle, top), "accent"),))


def objective(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    sector = battle.position.companies[prompt.seat].sector
    return Guide(
        text=f"Click in the lit band to place your objective in {sector_name(battle, sector)}. "
        "The attackers win the sector by holding either of its two.",
        gestures=(Gesture.PICK_POINT,),
        shapes=(box_region(layout.objective_band(battle, sector), "legal"),),
        buttons=(
            Button(
                "Place it for me", suggestions.objective(battle, prompt.seat), "Enter", primary=True
            ),
        ),
    )


def objective_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if draft.point is None:
        return Preview()
    order = PlaceObjective(rounded(draft.point))
    outcome = verdict_on(battle.check, prompt, order)
    ring = Ring(
        order.point, battle.tables.mission.holding, ink="accent" if outcome is order else "faint"
    )
    return Preview(outcome=outcome, shapes=(ring,))


def disposition(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    platoons, usual = (
        preparation.held_back(battle, prompt.seat),
        suggestions.disposition(battle, prompt.seat),
    )
    posts = draft.form or tuple(
        _AMBUSH if p.id == usual.ambush else _RESERVE if p.id in usual.reserves else _TABLE
        for p in platoons
    )
    at = {
        post: [p.id for p, own in zip(platoons, posts, strict=True) if own == post]
        for post in _POSTS
    }
    order = Dispose(tuple(at[_RESERVE]), next(iter(at[_AMBUSH]), None))

    def posted(index: int, post: str) -> Draft:
        # There is one ambush: naming another puts the first on the table.
        others = [_TABLE if post == own == _AMBUSH else own for own in posts]
        return Draft(form=(*others[:index], post, *others[index + 1 :]))

    rows: list[Widget] = []
    for index, platoon in enumerate(platoons):
        choice = Choice(
            _POSTS, tuple(posted(index, post) for post in _POSTS), _POSTS.index(posts[index])
        )
        icon = pieces.counter(battle, platoon, 30)
        row = Row((icon, Text(platoon.name, one_line=True), choice), grow=(1,))
        rows.append(Card(row, padding=6, tip=cards.platoon_card(battle, platoon)))
    least = preparation.least_reserves(battle, prompt.seat)
    title = f"Hold back at least {least} in reserve. You have named {len(order.reserves)}"
    return Guide(
        text="The attackers will see which platoons are off the table, but not which is in ambush.",
        draft=Draft(form=posts),
        gestures=(Gesture.FORM,),
        secret=True,
        header=column(Text(title, "title"), Text(_POSTS_EXPLAINED, "small"), gap=2),
        panel=Grid(tuple(rows), least=440),
        buttons=(
            Button(
                "Hold these back", verdict_on(battle.check, prompt, order), "Enter", primary=True
            ),
        ),
    )
