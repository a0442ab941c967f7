"""Platoons and teams as the window draws them."""

from collections.abc import Iterable, Mapping

from msgspec import structs

from wartable.core.events import Track
from wartable.core.panels import Icon
from wartable.core.scene import Mark, Model, Piece
from wartable.rules.hold_the_line import cover, forces, shots
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import COMMAND, PLATOON, Platoon, Stage, Team
from wartable.space.table.bases import Base
from wartable.space.table.measures import rounded, step

_RIDER = 0.85
_LIVERIES = (
    ("#2f7fc1", "#22b0b8", "#6a62d8", "#93bdf0"),
    ("#d1602a", "#d9608c", "#bf2f3c", "#e6a52a"),
)


def livery(battle: Battle, seat: int) -> str:
    """Cold colours for one side's companies, and warm ones for the other's."""
    side = battle.side_of(seat) or 0
    return _LIVERIES[side][battle.seats(side).index(seat)]


def _label(battle: Battle, platoon: Platoon) -> str:
    """A commander carries his player's name, so that more than colour tells companies apart."""
    is_named = platoon.role is COMMAND and len(battle.position.sectors) > 1
    return "Pinned" if platoon.pinned else battle.setup.seats[platoon.seat].name * is_named


def icon_of(battle: Battle, platoon: Platoon) -> str:
    kind = battle.catalogue.platoons[platoon.type]
    return battle.catalogue.teams[kind.teams[0] if platoon.battery is None else kind.observer].icon


def counter(battle: Battle, platoon: Platoon, size: int) -> Icon:
    colour = livery(battle, platoon.seat)
    return Icon(icon_of(battle, platoon), size, battle.side(platoon), colour=colour)


def team_marks(battle: Battle, team: Team) -> tuple[Mark, ...]:
    found = []
    if team.bailed:
        found.append(Mark("bailed", "Bailed out"))
    if team.bogged:
        found.append(Mark("bogged", "Bogged"))
    if team.dug_in:
        found.append(Mark("dug_in", "Dug in", look="earthwork"))
    if team.id in battle.bases and cover.is_gone_to_ground(battle, team.id):
        found.append(Mark("to_ground", "Gone to ground", look="foliage"))
    return tuple(found)


def marks(platoon: Platoon) -> tuple[Mark, ...]:
    states = (platoon.pinned, "suppressed", "Pinned"), (platoon.doubled, "doubled", "At the double")
    return tuple(Mark(icon, name) for applies, icon, name in states if applies)


def piece(battle: Battle, platoon: Platoon, with_fallen: bool = False) -> Piece:
    teams = (
        [t for t in battle.teams if t.platoon == platoon.id]
        if with_fallen
        else battle.members(platoon)
    )
    models = [model for team in teams if (model := _placed(battle, team))]
    position = battle.position
    spent = platoon.acted
    if position.stage is Stage.SHOOTING and any(team.fired for team in teams):
        spent = battle.side(platoon) == position.side and not shots.has_target(battle, platoon)
    return structs.replace(
        _bare(battle, platoon, models),
        marks=marks(platoon),
        label=_label(battle, platoon),
        faded=spent and battle.side(platoon) == position.side,
    )


def ghost(battle: Battle, platoon: Platoon, bases: Mapping[int, Base]) -> Piece:
    return _bare(battle, platoon, (_model(battle, battle.teams[t], b) for t, b in bases.items()))


def ghosts(battle: Battle, platoon: Platoon, tracks: Iterable[Track]) -> tuple[Piece, ...]:
    ends = {t.model: battle.blank_base(t.model).moved(t.path[-1], t.facing) for t in tracks}
    return (ghost(battle, platoon, ends),) if ends else ()


def _bare(battle: Battle, platoon: Platoon, models: Iterable[Model]) -> Piece:
    paid = platoon.battery is None
    return Piece(
        id=platoon.id,
        type=platoon.type,
        name=platoon.name,
        icon=icon_of(battle, platoon),
        side=battle.side(platoon),
        seat=platoon.seat,
        cost=forces.platoon_cost(battle.kit, battle.roster(platoon.seat), platoon.type) * paid,
        models=tuple(models),
        label="",
        colour=livery(battle, platoon.seat),
    )


def _placed(battle: Battle, team: Team) -> Model | None:
    if team.aboard is None:
        if team.base is None:
            return None
        return structs.replace(_model(battle, team, team.base), marks=team_marks(battle, team))
    if (transport := battle.bases.get(team.aboard)) is None:
        return None
    behind = 0.8 - _RIDER * (
        len(battle.passengers(team.aboard)) - battle.passengers(team.aboard).index(team.id)
    )
    seat = Base(
        rounded(step(transport.at, transport.facing, behind - 0.1)), _RIDER, None, transport.facing
    )
    return structs.replace(
        _model(battle, team, seat),
        picture="",
        icon=battle.profile(team.id).icon,
        carrier=team.aboard,
    )


def _model(battle: Battle, team: Team, base: Base) -> Model:
    profile, platoon = battle.profile(team.id), battle.platoons[team.platoon]
    leads = platoon.role is COMMAND or (platoon.role is PLATOON and platoon.teams[:1] == [team.id])
    return Model(
        id=team.id,
        name=f"{platoon.name}: {profile.name}"
        + ", the leader" * (leads and platoon.role is PLATOON),
        at=base.at,
        width=base.width,
        length=base.length,
        facing=base.facing,
        icon="" if profile.picture else profile.icon,
        picture=profile.picture,
        role="special" if leads and not profile.carries else "plain",
    )
