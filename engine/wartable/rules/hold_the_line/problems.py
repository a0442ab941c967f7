"""What no position may hold."""

from collections.abc import Iterator

from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import VEHICLE
from wartable.rules.hold_the_line.position import UNKNOWN, Where
from wartable.rules.minis.measured import overlapping


def problems(battle: Battle) -> Iterator[str]:
    position = battle.position
    if not len(position.companies) == len(battle.setup.seats) == 2 * len(position.sectors):
        yield "the teams are not equal, with a sector for each pair"
    for team in battle.teams:
        platoon, profile = battle.platoons[team.platoon], battle.profile(team.id)
        if team.gone == (team.id in platoon.teams):
            yield f"{platoon.name} and its team {team.id} disagree on whether it is in the game"
        if team.gone:
            continue
        placed = team.id in battle.bases or team.aboard in battle.bases
        if placed != (platoon.where is Where.TABLE):
            yield f"a team of {platoon.name} is not where its platoon is"
        if len(battle.passengers(team.id)) > profile.carries:
            yield f"a team of {platoon.name} carries too many"
        if (team.bailed and not profile.armour) or (team.dug_in and profile.kind is VEHICLE):
            yield f"a team of {platoon.name} is in a state that its kind cannot be in"
    yield from overlapping(battle, battle.platoon_name)
    for platoon in battle.platoons:
        if bool(battle.fighters(platoon)) == (platoon.where is Where.GONE):
            yield f"{platoon.name} is neither in the game nor out of it"
    for company in position.companies:
        if (
            company.ambush not in (None, UNKNOWN)
            and battle.platoons[company.ambush or 0].where is not Where.HELD
        ):
            yield "a platoon in ambush is elsewhere too"
