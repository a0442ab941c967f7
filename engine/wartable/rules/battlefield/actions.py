"""Which of a player's models can still do something in the phase."""

from wartable.rules.battlefield import aircraft, attacks, boarding, movement, smoke
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import ON_MAP, Unit


def leavers(battle: Battle, model: Unit, seat: int) -> list[Unit]:
    """The player's soldiers who can dismount from a model."""
    crew = [battle.units[number] for number in model.crew]
    return [soldier for soldier in crew if not boarding.dismount_bar(battle, soldier, seat)]


def can_attack(battle: Battle, model: Unit, seat: int) -> bool:
    return not attacks.attacker_bar(battle, model, seat) and any(
        target.where is ON_MAP and not attacks.target_bar(battle, model, target)
        for target in battle.units
    )


def can_act(battle: Battle, model: Unit, seat: int) -> bool:
    if model.took_off:
        return (
            not aircraft.flight_bar(battle, model, seat)
            or can_attack(battle, model, seat)
            or (
                not aircraft.drop_bar(battle, model, seat)
                and bool(aircraft.drop_sites(battle, model))
            )
        )
    if movement.can_move(battle, model, seat) or can_attack(battle, model, seat):
        return True
    if model.crew:
        return bool(leavers(battle, model, seat)) or not smoke.smoke_bar(battle, model, seat)
    return model.points != 0 and bool(boarding.boardable(battle, model, seat))


def ready_models(battle: Battle, seat: int) -> list[Unit]:
    return [model for model in battle.models_of(seat) if can_act(battle, model, seat)]
