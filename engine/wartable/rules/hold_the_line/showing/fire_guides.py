"""The shooting step: direct fire, bombardments, smoke, and the air strike."""

from collections.abc import Iterable

from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused
from wartable.core.orders import Order, Prompt
from wartable.core.panels import Button, Text, Widget, column
from wartable.core.shapes import Ray
from wartable.core.tabletop import Point
from wartable.core.wording import counted
from wartable.rules.hold_the_line import air, artillery, assault, sequence, shots
from wartable.rules.hold_the_line.artillery import Barrage
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Arms, Bombard, Done, Shoot, Strike
from wartable.rules.hold_the_line.position import PLATOON, Platoon
from wartable.rules.hold_the_line.sectors import WIDTH
from wartable.rules.hold_the_line.shots import Manner, Shot
from wartable.rules.hold_the_line.showing import cards
from wartable.rules.hold_the_line.showing.scene import sector_name, template
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.drawing import blocked_line
from wartable.rules.minis.words import inches, named

_SMOKE, _HURRIED, _DIRECT = "smoke", "hurried", "direct"
_ARMS: dict[Arms, tuple[str, str]] = {
    "main": ("Main guns", "1"),
    "machine_guns": ("Machine guns", "2"),
}


def _manner(draft: Draft) -> Manner:
    arms: Arms = next((each for each in _ARMS if each == draft.mode), "best")
    return Manner(arms, _HURRIED in draft.form, _SMOKE in draft.form)


def _bombards(battle: Battle, platoon: Platoon, draft: Draft) -> bool:
    return _DIRECT not in draft.form and not artillery.battery_bar(
        battle, platoon, _SMOKE in draft.form
    )


def _sector_at(point: Point) -> int:
    return int(point[0] // WIDTH)


def _elsewhere(battle: Battle, teams: Iterable[int], in_view: int) -> str:
    """Where to look for targets, if none is in the sector that the window shows."""
    sectors = sorted({_sector_at(battle.bases[team].at) for team in teams})
    names = " or ".join(sector_name(battle, number) for number in sectors)
    return "" if in_view in sectors else f" in {names}"


def guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    # Smoke must come first, and a commander's carbines matter least.
    able = sorted(
        sequence.able(battle, prompt),
        key=lambda each: (not artillery.guns(battle, each), each.role is not PLATOON),
    )
    platoon = next((each for each in able if each.id == draft.piece), able[0] if able else None)
    end = Button("End shooting", Done(), "Enter", primary=True)
    if platoon is None:
        return Guide(text="Nothing more can fire.", buttons=(end,))
    draft = draft if platoon.id == draft.piece else Draft(piece=platoon.id)
    if _bombards(battle, platoon, draft):
        targets, verb = (
            [battle.platoon_of(team).id for team, _ in artillery.targets(battle, platoon)],
            "bombard",
        )
    else:
        targets, verb = (
            [shot.target.id for shot in shots.targets(battle, platoon, _manner(draft))],
            "fire at",
        )
    verb = "lay smoke on" if _SMOKE in draft.form else verb
    teams = (team for target in targets for team in battle.standing(battle.platoons[target]))
    where = _elsewhere(battle, teams, _sector_at(battle.centre(platoon)))
    rest = "the rest of " * any(team.fired for team in battle.members(platoon))
    text = f"Click a marked enemy{where} for {rest}{platoon.name} to {verb}"
    if not targets:
        text = f"{platoon.name} has no target for such fire: choose another kind"
    return Guide(
        text=text + ", or click another platoon" * (len(able) > 1) + ".",
        draft=draft,
        gestures=(Gesture.PICK_PIECE,),
        ready=tuple(each.id for each in able),
        targets=tuple(targets),
        buttons=(*_buttons(battle, platoon, draft), end),
        unused=f"{named([each.name for each in able], 'platoon')} can still fire.",
    )


def _buttons(battle: Battle, platoon: Platoon, draft: Draft) -> list[Button]:
    profiles, buttons = (
        [battle.profile(team) for team in shots.firers(battle, platoon, Manner())],
        [],
    )

    def flag(label: str, name: str, key: str, tip: str) -> None:
        lit = name in draft.form
        form = tuple(sorted(set(draft.form) ^ {name}))
        buttons.append(
            Button(label, Draft(piece=platoon.id, mode=draft.mode, form=form), key, lit, tip=tip)
        )

    if any(profile.weapon and profile.machine_guns for profile in profiles):
        for arms, (label, key) in _ARMS.items():
            lit = draft.mode == arms
            does = Draft(piece=platoon.id, mode="" if lit else arms, form=draft.form)
            buttons.append(
                Button(label, does, key, lit, tip="Otherwise each vehicle picks the better")
            )
    if not artillery.battery_bar(battle, platoon, False) and profiles:
        flag("Over open sights", _DIRECT, "3", "Fire directly, and do not bombard")
    if not artillery.battery_bar(battle, platoon, True) or not shots.firing_bar(
        battle, platoon, Manner(smoke=True)
    ):
        flag("Smoke", _SMOKE, "4", "It must come before the company's other shooting")
    if assault.in_reach(battle, platoon) and not all(
        team.moved for team in battle.members(platoon)
    ):
        flag("Then assault", _HURRIED, "5", "Fire as if on the move, so that it may still charge")
    return buttons


def _aimed_at(battle: Battle, draft: Draft) -> list[int]:
    """The team under the pointer; failing that, those of the platoon, from its middle."""
    if draft.target is None or not battle.span(target := battle.platoons[draft.target]):
        return []
    teams = artillery.central_first(battle, target)
    return [draft.model, *teams] if draft.model in teams else teams


def preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    teams = _aimed_at(battle, draft)
    if draft.piece is None or not teams:
        return Preview()
    platoon, target, manner = (
        battle.platoons[draft.piece],
        battle.platoon_of(teams[0]),
        _manner(draft),
    )
    if battle.side(target) == battle.side(platoon):
        return Preview()
    if _bombards(battle, platoon, draft):
        found = [(team, artillery.barrage(battle, platoon, team)) for team in teams]
        team, falling = next((each for each in found if isinstance(each[1], Barrage)), found[0])
        if not isinstance(falling, Barrage):
            return _refused(battle, platoon, target, falling)
        title = f"{'Smoke on' if manner.smoke else 'Bombard'} {target.name}"
        tip = cards.barrage_tip(battle, falling, battle.side(platoon), title, manner.smoke)
        return _template(battle, falling, Bombard(platoon.id, team, manner.smoke), tip)
    shot = shots.firing_bar(battle, platoon, manner) or shots.shot(battle, platoon, target, manner)
    if not isinstance(shot, Shot):
        return _refused(battle, platoon, target, shot)
    return Preview(
        outcome=Shoot(platoon.id, target.id, manner.arms, manner.hurried, manner.smoke),
        shapes=tuple(Ray(*line.path, ink="accent") for line in shot.lines),
        tip=cards.shot_tip(battle, shot, manner.smoke),
    )


def _template(battle: Battle, falling: Barrage, order: Order, tip: Widget) -> Preview:
    return Preview(
        outcome=order,
        shapes=template(falling.template),
        models=tuple(artillery.under(battle, falling.template)),
        tip=tip,
    )


def _refused(battle: Battle, platoon: Platoon, target: Platoon, bar: Bar) -> Preview:
    start, end = battle.centre(platoon), battle.centre(target)
    shapes = blocked_line(battle.country.sight, start, end, bar[0])
    return Preview(outcome=Refused(*bar), shapes=shapes, explain=True)


def strike(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    teams = list(air.targets(battle, prompt.seat))
    where = _elsewhere(battle, teams, battle.position.companies[prompt.seat].sector)
    return Guide(
        text=f"Click a marked enemy{where} for the aircraft to strike. "
        f"They keep {inches(battle.tables.air.safety)} from your side.",
        gestures=(Gesture.PICK_PIECE,),
        targets=tuple(sorted({battle.teams[team].platoon for team in teams})),
        buttons=(Button("No strike", Done(), "Enter"),),
        unused="The aircraft have a target.",
    )


def strike_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if not (teams := _aimed_at(battle, draft)):
        return Preview()
    team = next((team for team in teams if not air.strike_bar(battle, prompt.seat, team)), teams[0])
    if bar := air.strike_bar(battle, prompt.seat, team):
        return Preview(outcome=Refused(*bar), explain=True)
    flight, guns = air.usual_flight(battle), len(air.flak(battle, team))
    falling, title = air.barrage(battle, team, flight), f"If {flight} aircraft get through"
    title += f" {counted(guns, 'anti-aircraft gun')}" * bool(guns)
    side = 1 - battle.side(battle.platoon_of(team))
    tip = cards.barrage_tip(battle, falling, side, title)
    if draft.model in teams and (bar := air.strike_bar(battle, prompt.seat, draft.model)):
        tip = column(Text(f"Aimed at another team. {bar[0]}", "warning"), tip, gap=4)
    return _template(battle, falling, Strike(team), tip)
