"""The map: who holds what, a note for each space, and the overlays."""

from wartable.core.scene import AreaBoard, Overlay, Tint, Wash
from wartable.core.wording import capitalised, listed
from wartable.rules.europe_1914 import bases, colonies, control, income
from wartable.rules.europe_1914.position import SIDES
from wartable.rules.europe_1914.showing import minor_powers
from wartable.rules.europe_1914.showing.pieces import colour
from wartable.rules.europe_1914.war import War, holds_land
from wartable.rules.europe_1914.words import SIDE_NAMES, named
from wartable.rules.europe_1914.world import POWERS

_OPEN, _SHUT, _THIRD = "#3F9D6B", "#B9AE94", "#D9973B"
_BARE = Tint()


def board(war: War) -> AreaBoard:
    spaces, early = range(len(war.places)), bases.early_port(war)
    return AreaBoard(
        map=war.world.map,
        tints=tuple(_tint(war, space) for space in spaces),
        notes=tuple(note(war, space) for space in spaces),
        opened=(*war.position.opened, *([] if early is None else [early])),
        overlays=(_rail(war), _standing(war), _chains(war)),
    )


def _rival(war: War, land: int, owner: int) -> int | None:
    if war.controller(land) is not None:
        return None
    sides, host = war.position.sides, war.position.forces[land]
    others = {p: army for p, army in host.items() if sides[p] != sides[owner] and holds_land(army)}
    return control.strongest(war, others) if others else None


def _tint(war: War, space: int) -> Tint:
    owner = war.position.owners[space]
    if owner is not None:
        rival = _rival(war, space, owner)
        return Tint(colour(war, owner), rival="" if rival is None else colour(war, rival))
    patron = war.kit.patron_of(war.kit.home_of[space]) if space in war.kit.home_of else None
    return _BARE if patron is None else Tint(colour(war, patron), pale=True)


def note(war: War, space: int) -> str:
    place = war.places[space]
    if place.kind == "impassable":
        return "Impassable."
    if place.kind == "sea":
        return _sea_note(war, space)
    verb = "Worth" if war.controller(space) is None else "Pays"
    worth = f"{verb} {place.value} IPC" if income.pays(war, space) else "Pays no income"
    if place.status == "colonial":
        worth = f"A colony, worth {place.value} to its chain"
    return f"{_holding(war, space)} {worth}{'; rail land' if place.rail else ''}."


def _holding(war: War, land: int) -> str:
    owner = war.position.owners[land]
    if owner is None:
        home = war.kit.home_of[land]
        colony = "" if home == land else f"A colony of {war.name(home)}. "
        return f"{colony}Not at war. {minor_powers.entry(war, home)}"
    if land in war.position.shared:
        return "Shared under the armistice: it pays nobody, and one infantry must stay."
    if war.is_contested(land):
        return f"Contested, so it pays nobody now. {capitalised(named(owner))} held it last."
    peace = "" if war.position.sides[owner] is not None else ", which is not at war"
    return f"Held by {named(owner)}{peace}."


def _sea_note(war: War, zone: int) -> str:
    notes = []
    ports = [land for land in war.kit.ports.get(zone, ()) if zone in bases.zones_of(war, land)]
    if ports:
        notes.append(f"Naval base: {listed([war.name(land) for land in ports])}.")
    if (early := bases.early_port(war)) in war.kit.ports.get(zone, ()):
        notes.append(f"The Allies have a port without mines in {war.name(early or 0)}.")
    for side in SIDES:
        if ports and any(bases.is_mined(war, zone, power) for power in war.members(side)):
            notes.append(f"Mined against {SIDE_NAMES[side]}.")
    for canal in war.world.canals:
        if zone in canal.ends:
            notes.append(f"The {canal.name} needs {war.canal_keys(canal)}.")
    return " ".join(notes) or "Open sea."


def _rail(war: War) -> Overlay:
    lands = [land for land in war.world.lands if war.places[land].rail]
    usable = tuple(land for land in lands if war.is_friendly(land, war.side))
    return Overlay(
        "Rail land",
        f"A credit moves one unmoved land unit up to {war.options.rail_range} territories."
        + " Only one unit goes in a turn." * (war.options.rail_units == "one")
        + " The last may be any land." * (war.options.rail_end == "any"),
        (
            Wash(f"Open to {named(war.power)}", _OPEN, usable),
            Wash("Other rail land", _SHUT, tuple(land for land in lands if land not in usable)),
        ),
    )


def _standing(war: War) -> Overlay:
    def lands(status: str) -> tuple[int, ...]:
        return tuple(land for land in war.world.lands if war.places[land].status == status)

    pay = "pay income" if war.options.income == "minors" else "pay nothing"
    return Overlay(
        "Regional and colonial",
        "Regional land pays whoever controls it. Colonies raise units instead.",
        (
            Wash("Regional land", _OPEN, lands("regional")),
            Wash(f"Minors' homes, which {pay}", _SHUT, lands("minor")),
            Wash("Colonial land", _THIRD, lands("colonial")),
        ),
    )


def _chains(war: War) -> Overlay:
    washes = []
    for power, name in enumerate(POWERS):
        if war.position.sides[power] is not None and (chains := colonies.chains(war, power)):
            washes.append(
                Wash(
                    f"{name}: {' + '.join(str(chain.budget) for chain in chains)}",
                    colour(war, power),
                    tuple(land for chain in chains for land in chain.colonies),
                    tuple(link for chain in chains for link in chain.links),
                )
            )
    return Overlay(
        "Colonial chains",
        "Each chain has a free budget every turn. It may pass through friends and neutrals.",
        tuple(washes),
    )
