"""The long view: which way the war lies, and who could be home in time to save the capital."""

from heapq import heapify, heappop, heappush
from math import inf

from wartable.bots.europe_1914.force import NOBODY, force_of
from wartable.bots.europe_1914.survey import Survey, combined
from wartable.rules.europe_1914 import income, italy, tracks
from wartable.rules.europe_1914.position import ITALY
from wartable.rules.europe_1914.war import War
from wartable.rules.europe_1914.world import POWERS

FAR = 12
_STAKES = {2: 120, 3: 80, 4: 45}
"""By the turns that the enemy needs to reach the capital, the IPC that being too weak costs."""
_ALLIES_HELP = 0.7
_SAFE = 0.9
AN_ARMY = 8
_DISTANT_AIM = 0.7
"""How much less an aim draws, for each step that it lies from the capital."""


def steps_from(survey: Survey, start: int, most: int) -> dict[int, int]:
    """Overland."""
    found, queue = {start: 0}, [start]
    for land in queue:
        if found[land] < most:
            for near in survey.war.places[land].lands:
                if near not in found and near in survey.open:
                    found[near] = found[land] + 1
                    queue.append(near)
    return found


def _italy_looms(war: War) -> bool:
    lead = tracks.lead(war, 1 - (war.side or 0))
    return italy.is_neutral(war) and lead >= war.tables.italy.joins_at / 2


class Home:
    """A race to one power's capital, between the enemy's armies and the side's own."""

    def __init__(self, survey: Survey, power: int) -> None:
        war = survey.war
        self.survey = survey
        capital = war.position.books[power].capital
        self.steps = steps_from(survey, capital, max(_STAKES)) if war.governs(power) else {}
        self.invaders = {land: n for land, n in self.steps.items() if land in survey.foe_powers}
        armies = [
            (n, *army) for land, n in self.invaders.items() for army in survey.foe_powers[land]
        ]
        if _italy_looms(war):
            borders = {n for land in self.steps for n in war.places[land].lands} - set(self.steps)
            for land in sorted(borders):
                if army := war.army(land, ITALY):
                    near = min(self.steps.get(n, FAR) for n in war.places[land].lands)
                    armies.append((near + 1, ITALY, force_of(war, army).menace))
        self.races: list[tuple[int, float, float]] = []
        """The turns, and the pips of attack and of defence that could be there by then."""
        own = power == survey.power
        earned = income.income(war, power) if armies else 0
        for turns in _STAKES if armies else ():
            coming: dict[int, float] = {}
            for steps, foe, pips in armies:
                if steps <= turns:
                    coming[foe] = coming.get(foe, 0) + pips
            defence = 1.0 + earned * turns
            for forces, share in ((survey.own, 1), (survey.allies, _ALLIES_HELP if own else 1)):
                near_enough = (f for land, f in forces.items() if self._delay(land) < turns)
                defence += share * sum(force.defence for force in near_enough)
            if coming:
                self.races.append((turns, combined(coming), defence))

    def _delay(self, land: int) -> int:
        """An army that grips the enemy holds it back, and so is as good as a step nearer."""
        return self.steps.get(land, FAR) - (land in self.survey.foe_powers)

    @property
    def pressure(self) -> float:
        return max((attack / defence for _, attack, defence in self.races), default=0)

    def spare(self, origin: int) -> float:
        """The pips that could leave a territory for good, and the capital still be safe."""
        needed = [race for race in self.races if self._delay(origin) < race[0]]
        return min((defence - attack / _SAFE for _, attack, defence in needed), default=inf)

    def gain(self, origin: int, end: int, pips: float) -> float:
        """In IPC, of moving some defence from one space to another."""
        was, now, gain = self._delay(origin), self._delay(end), 0.0
        for turns, attack, defence in self.races:
            if change := (now < turns) - (was < turns):
                after = max(1, defence + change * pips)
                gain += _STAKES[turns] * (_peril(attack, defence) - _peril(attack, after))
        return gain


def _peril(attack: float, defence: float) -> float:
    return max(0, 1 - (_SAFE * defence / attack) ** 2) if attack else 0


def axis(survey: Survey, home: Home) -> dict[int, float]:
    """The steps overland to an enemy capital, or to an army that menaces one of the side's."""
    war = survey.war
    distance, spaces = {survey.capital: 0}, [survey.capital]
    for space in spaces:
        for near in war.places[space].neighbours:
            if near not in distance:
                distance[near] = distance[space] + 1
                spaces.append(near)
    aims: list[tuple[float, int]] = []
    for power, capital in enumerate(war.world.capitals):
        counts = POWERS[power] not in war.tables.victory.never_counts
        if counts and capital in survey.hostile:
            aims.append((-1 if war.are_enemies(survey.power, power) else -2, capital))
    for land, steps in home.invaders.items():
        if steps <= 3 and survey.foes[land].units >= AN_ARMY:
            aims.append((-min(3, 2.5 * home.pressure), land))
    for friend in war.members(war.side):
        capital = war.position.books[friend].capital
        for land, steps in steps_from(survey, capital, 2).items():
            army = survey.foes.get(land, NOBODY)
            if army.units >= AN_ARMY and army.menace > survey.defence(capital):
                aims.append((steps - 2, land))
    queue = [(urge + _DISTANT_AIM * distance.get(land, FAR), land) for urge, land in aims]
    heapify(queue)
    least, found = queue[0][0] if queue else 0, {}
    while queue:
        length, land = heappop(queue)
        if land not in found:
            found[land] = length - least
            for near in war.places[land].lands:
                if near not in found and near in survey.open:
                    heappush(queue, (length + 1, near))
    return found
