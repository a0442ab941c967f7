"""The list of battles, and the choices within one."""

import msgspec

from wartable.core.guide import Always, Draft, Gesture, Guide, Preview, verdict_on
from wartable.core.panels import (
    Button,
    Card,
    Effect,
    Row,
    Stepper,
    Text,
    Widget,
    column,
)
from wartable.core.wording import capitalised, counted, listed
from wartable.rules.europe_1914 import battles, losses, orders, sea_odds
from wartable.rules.europe_1914.showing import (
    battle_board,
    battle_list,
    diplomacy,
    forecasts,
    pieces,
)
from wartable.rules.europe_1914.units import CONVOYS, Unit, number
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.words import army_words, unit_name

FOR_GOOD = "Never ask again in this game"


def _raid_entry(war: War, zone: int) -> Widget:
    forecast = sea_odds.raid(war, zone, war.power)
    lines = forecasts.brief(forecast, "sink every convoy")
    body = column(Text(f"Raid in {war.name(zone)}", "strong"), *lines, gap=2)
    return Card(body, orders.Raid(zone), padding=8, tip=forecasts.raid_panel(forecast))


def _unfought(war: War, good: list[int]) -> str:
    """Only battles that the player is likely to win are worth a question."""
    names = listed([war.name(space) for space in good])
    return f"You can still attack in {names}, with the odds on your side." if good else ""


def fighting(war: War, prompt: orders.Fighting, draft: Draft) -> Guide:
    if political := diplomacy.guide(war, draft.mode):
        return political
    pending = battle_list.pending(war)
    ready = tuple(space for space in pending if not battles.attack_bar(war, space))
    due = [space for space in ready if battles.is_compulsory(war, space)]
    attacks: dict[int, Effect] = {
        space: verdict_on(war.check, prompt, orders.Attack(space)) for space in pending
    }
    raids = [_raid_entry(war, zone) for zone in ready if not battles.raid_bar(war, zone)]
    good = [] if due else [space for space in ready if forecasts.of_battle(war, space).win > 0.5]
    # Whoever has just sent units to a battle that they should win means to fight it.
    entered = {move.at for move in war.position.turn.moves if move.units}
    meant = due or [space for space in good if space in entered]
    end = verdict_on(war.check, prompt, orders.EndPhase())
    buttons = [
        *diplomacy.button(war),
        Button("End combat", end, "" if meant else "Enter", primary=not meant),
    ]
    if meant:
        label = f"Attack in {war.name(meant[0])}"
        buttons.append(Button(label, orders.Attack(meant[0]), "Enter", primary=True))
    return Guide(
        text="Choose the next battle." if due else "Choose a battle to fight, or end combat.",
        gestures=(Gesture.PICK_SPACE,),
        lit=ready,
        ways=tuple("battle" for _ in ready),
        panel=battle_list.panel(war, attacks, *raids),
        unused=_unfought(war, good),
        buttons=tuple(buttons),
    )


def fighting_preview(war: War, prompt: orders.Fighting, draft: Draft) -> Preview:
    if draft.mode or draft.place is None or draft.place not in battles.pending(war):
        return Preview()
    outcome = verdict_on(war.check, prompt, orders.Attack(draft.place))
    return Preview(outcome=outcome, tip=battle_list.details(war, draft.place), explain=True)


def _shifted(
    war: War, prompt: orders.Losses, order: orders.Lose, stack: tuple[int, Unit], by: int
) -> Draft | None:
    """A hit more on one stack is a hit less on the dearest other, and the reverse."""
    room = {(power, unit): most for power, unit, most in prompt.among}
    hits = dict.fromkeys(room, 0) | {(power, unit): n for power, unit, n in order.hits}
    others = [each for each in room if each != stack and 0 <= hits[each] - by <= room[each]]
    if not others or not 0 <= hits[stack] + by <= room[stack]:
        return None
    hits[stack] += by
    hits[max(others, key=lambda each: by * war.types[each[1]].cost)] -= by
    shifted = orders.Lose(tuple((power, unit, n) for (power, unit), n in hits.items() if n))
    return Draft(form=(msgspec.json.encode(shifted).decode(),))


def losing(war: War, prompt: orders.Losses, draft: Draft) -> Guide:
    cheapest = losses.cheapest(war, prompt)
    order = msgspec.json.decode(draft.form[0], type=orders.Lose) if draft.form else cheapest
    taken = {(power, unit): hits for power, unit, hits in order.hits}
    steppers = []
    for power, unit, _ in sorted(prompt.among, key=lambda share: war.types[share[1]].cost):
        less, more = (_shifted(war, prompt, order, (power, unit), by) for by in (-1, 1))
        stepper = Stepper(str(taken.get((power, unit), 0)), less, more)
        tough = " Each takes two hits." * (losses.toughness(unit, prompt.dug_in) > 1)
        row = Row((pieces.counter(war, power, unit), stepper), gap=4)
        steppers.append(Card(row, padding=4, tip=f"{capitalised(unit_name(unit, 2))}.{tough}"))
    label = "Cheapest first" if order == cheapest else "Take these losses"
    return Guide(
        text=f"Take {counted(prompt.hits, 'hit')} in {war.name(prompt.space)}.",
        draft=draft,
        gestures=(Gesture.FORM,),
        panel=column(
            None if battle_board.is_tracked(war) else battle_board.board(war),
            Row((Text("Hits on", "strong"), *steppers), wrap=True),
        ),
        buttons=(
            Button("Always cheapest", Always("losses", "cheapest first"), tip=FOR_GOOD),
            Button(label, verdict_on(war.check, prompt, order), "Enter", primary=True),
        ),
    )


def diving(war: War, prompt: orders.Diving, draft: Draft) -> Guide:
    boats = prompt.submarines
    some = [Button(str(n), orders.Submerge(n)) for n in range(1, boats)]
    foes = army_words(war.foe_army(prompt.space, prompt.seat))
    own = counted(boats, "submarine")
    return Guide(
        text=f"Your {own} in {war.name(prompt.space)} can fire, or submerge.",
        gestures=(Gesture.PICK_SPACE,),
        lit=(prompt.space,),
        ways=("battle",),
        panel=column(
            Text(f"The enemy has {foes}. A submarine that submerges leaves the battle."),
            Row((Text("Submerge only", "dim"), *some), wrap=True) if some else None,
        ),
        buttons=(
            Button("Always fight", Always("submarines", "fight"), tip=FOR_GOOD),
            Button("Submerge", orders.Submerge(boats), "S"),
            Button("Fight", orders.Submerge(0), "Enter", primary=True),
        ),
    )


def pressing_on(war: War, prompt: orders.PressingOn, draft: Draft) -> Guide:
    forecast = sea_odds.battle(war, prompt.space)
    return Guide(
        text=f"Fight another round in {war.name(prompt.space)}, or stop and stay there?",
        gestures=(Gesture.PICK_SPACE,),
        lit=(prompt.space,),
        ways=("battle",),
        panel=forecasts.sea_panel(forecast),
        buttons=(
            Button("Always fight on", Always("sea_battles", "always"), tip=FOR_GOOD),
            Button("Stop", orders.Decline(), "S"),
            Button("Fight on", orders.Attack(prompt.space), "Enter", primary=True),
        ),
    )


def raiding(war: War, prompt: orders.Raiding, draft: Draft) -> Guide:
    fleet = war.foe_army(prompt.space, prompt.seat)
    convoys = counted(number(fleet, CONVOYS), "convoy")
    return Guide(
        text=f"Your submarines in {war.name(prompt.space)} can raid {convoys}.",
        gestures=(Gesture.PICK_SPACE,),
        lit=(prompt.space,),
        ways=("battle",),
        panel=column(
            Text(f"The enemy has {army_words(fleet)} there."),
            forecasts.raid_panel(sea_odds.raid(war, prompt.space, prompt.seat)),
        ),
        buttons=(
            Button("Always raid", Always("raids", "always"), tip=FOR_GOOD),
            Button("Let them pass", orders.Decline(), "N"),
            Button("Raid", orders.Raid(prompt.space), "Enter", primary=True),
        ),
    )


def engaging_preview(
    war: War, prompt: orders.Diving | orders.PressingOn | orders.Raiding, draft: Draft
) -> Preview:
    """The zone in question is lit, and a click on it gives battle."""
    if draft.place != prompt.space:
        return Preview()
    match prompt:
        case orders.Diving():
            return Preview(outcome=orders.Submerge(0), tip=Text("Click to fight"))
        case orders.PressingOn():
            return Preview(outcome=orders.Attack(prompt.space), tip=Text("Click to fight on"))
        case orders.Raiding():
            return Preview(outcome=orders.Raid(prompt.space), tip=Text("Click to raid"))
