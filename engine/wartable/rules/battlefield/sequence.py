"""The steps of set-up and the phases of a turn, each finished by all before the next (BF-42)."""

from collections.abc import Callable

from wartable.core.errors import Refusal
from wartable.core.events import Event, Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps, Waiting
from wartable.rules.battlefield import (
    actions,
    aircraft,
    casualties,
    heroes,
    initiative,
    preparation,
    respawning,
    smoke,
    suggestions,
    victory,
)
from wartable.rules.battlefield.battle import TEAMS, Battle
from wartable.rules.battlefield.orders import (
    Act,
    ChooseForce,
    ChooseObjective,
    ChoosePlace,
    ChooseSheets,
    ChooseSpawn,
    Deploy,
    Done,
    PlaceSpawn,
    Reinforce,
    Spawn,
    TakePlace,
)
from wartable.rules.battlefield.position import ALOFT, MOVEMENT, ON_MAP, Phase, Stage

_PROMPTS: dict[Phase, Callable[[int], Prompt]] = {
    Phase.SHEETS: ChooseSheets,
    Phase.OBJECTIVES: ChooseObjective,
    Phase.FORCES: ChooseForce,
    Phase.SPAWNS: ChooseSpawn,
    Phase.VEHICLES: Deploy,
    Phase.RESPAWN: Deploy,
    Phase.INITIATIVE: ChoosePlace,
}
_NEXT = dict(zip(Phase, [*list(Phase)[1:], Phase.RESPAWN], strict=True))
_DONE = Done()


def waiting(battle: Battle) -> Waiting:
    position = battle.position
    if position.result:
        return position.result
    if not position.sheets_offered:
        return preparation.offer_sheets(battle)
    if not position.queue:
        return _next_phase(battle)
    seat = position.queue[0]
    if position.phase is MOVEMENT and position.stage is Stage.ARRIVALS:
        return (Reinforce(seat),)
    return (_PROMPTS.get(position.phase, Act)(seat),)


def _next_phase(battle: Battle) -> Steps[None]:
    position = battle.position
    if position.phase is Phase.CASUALTY and battle.is_last_turn:
        yield from victory.end_game(battle)
        return
    if position.phase not in _PROMPTS:
        clear_phase(battle)
    phase = position.phase = _NEXT[position.phase]
    first, second = (battle.first_seat(team) for team in TEAMS)
    match phase:
        case Phase.OBJECTIVES:
            position.queue = [(first, second)[n % 2] for n in range(battle.options.objectives)]
        case Phase.FORCES:
            position.queue = [first, second]
        case Phase.SPAWNS:
            yield from preparation.roll_for_spawns(battle)
        case Phase.VEHICLES | Phase.RESPAWN:
            position.queue = [second, first] if position.deploys_first else [first, second]
            if phase is Phase.RESPAWN:
                position.turn += 1
                position.order = []
                yield Event(Kind.PHASE, "turn_begins", "BF-42", facts={"turn": position.turn})
                yield from respawning.turn_upright(battle)
        case Phase.INITIATIVE:
            yield from initiative.roll_initiative(battle)
        case Phase.CASUALTY:
            yield Event(Kind.PHASE, "phase", "BF-42", facts={"phase": phase.value})
            yield from _end_turn(battle)
        case _:
            yield from _open_play(battle)


def _open_play(battle: Battle) -> Steps[None]:
    position = battle.position
    position.queue = [seat for seat in position.order if seat is not None]
    position.stage = Stage.ARRIVALS if position.phase is MOVEMENT else Stage.OPENING
    if position.phase in (Phase.FLIGHT, Phase.AIRSTRIKE):
        where = ALOFT if position.phase is Phase.FLIGHT else ON_MAP
        flying = [u for u in battle.units if u.where is where and 0 < u.took_off < position.turn]
        pilots = [battle.player_of(unit) for unit in flying]
        position.queue = [seat for seat in position.queue if seat in pilots]
    if position.queue:
        yield Event(Kind.PHASE, "phase", "BF-42", facts={"phase": position.phase.value})


def clear_phase(battle: Battle) -> None:
    for unit in battle.units:
        unit.points, unit.attacks = None, 0
        unit.moved = unit.fired_defensively = unit.boarded = unit.new_pilot = unit.unloaded = False


def _end_turn(battle: Battle) -> Steps[None]:
    yield from casualties.flip_counters(battle)
    yield from aircraft.leave_map(battle)
    yield from victory.settle_objectives(battle)
    battle.position.smoke = []
    for unit in battle.units:
        unit.attacked_this_turn = False


def only_answer(battle: Battle, prompt: Prompt) -> Order | None:
    seat = prompt.seat
    if isinstance(prompt, Act):
        for model in battle.models_of(seat):
            if actions.can_act(battle, model, seat):
                return None
        return None if heroes.ready_heroes(battle, seat) else _DONE
    if isinstance(prompt, Reinforce):
        return _only_arrival(battle, seat)
    if isinstance(prompt, ChoosePlace):
        return TakePlace(first=True) if len(battle.position.queue) == 1 else None
    if not battle.position.turn and battle.options.setup == "quick":
        return suggestions.suggestion(battle, prompt)
    if isinstance(prompt, Deploy):
        return None if _can_deploy(battle, battle.team_at(seat)) else _DONE
    if isinstance(prompt, ChooseSpawn):
        sites = preparation.spawn_sites(battle, battle.team_at(seat))
        return PlaceSpawn(sites[0]) if len(sites) == 1 else None
    return None


def _can_deploy(battle: Battle, team: int) -> bool:
    return bool(
        respawning.waiting_vehicles(battle, team) and respawning.vehicle_sites(battle, team)
    )


def _only_arrival(battle: Battle, seat: int) -> Order | None:
    if aircraft.gliders_due(battle, seat):
        return None
    free = respawning.recruits(battle, seat)
    if not free:
        return _DONE
    if battle.position.turn == 1 and all(soldier.type == free[0].type for soldier in free):
        sites = respawning.spawn_sites(battle, free[0])
        return Spawn(free[0].id, sites[0]) if len(sites) == 1 else None
    return None


def check_done(battle: Battle, prompt: Prompt, order: Done) -> None:
    seat = prompt.seat
    if isinstance(prompt, Deploy) and _can_deploy(battle, battle.team_at(seat)):
        clause = "BF-25" if battle.position.turn else "BF-07"
        raise Refusal("A waiting vehicle must be placed while there is a free hex for it.", clause)
    if isinstance(prompt, Reinforce):
        if gliders := aircraft.gliders_due(battle, seat):
            raise battle.refusal(gliders[0], "stay up", ("it lands now", "BF-33"))
        if battle.position.turn == 1 and respawning.recruits(battle, seat):
            raise Refusal("In turn 1 a player takes as many soldiers as he can.", "BF-11")


def done(battle: Battle, prompt: Prompt, order: Done) -> Steps[None]:
    position, seat = battle.position, prompt.seat
    if isinstance(prompt, Reinforce):
        position.stage = Stage.OPENING
        if respawning.vacancies(battle, seat):
            cause = "declines" if respawning.free_soldiers(battle, seat) else "goes_without"
            yield battle.event(Kind.REMARK, cause, "BF-21", seat=seat)
        return
    position.queue.pop(0)
    if isinstance(prompt, Deploy):
        if left := len(respawning.waiting_vehicles(battle, battle.team_at(seat))):
            yield battle.event(Kind.REMARK, "no_room", "BF-25", seat=seat, count=left)
        return
    if position.stage is Stage.OPENING:
        unable = "cannot_fly" if position.phase is Phase.FLIGHT else "cannot_act"
        cause = "passes" if actions.ready_models(battle, seat) else unable
        yield battle.event(Kind.REMARK, cause, "BF-42", seat=seat)
    position.stage = Stage.ARRIVALS if position.phase is MOVEMENT else Stage.OPENING
    position.refused_hero = []
    yield from smoke.lay_ordered_smoke(battle)
