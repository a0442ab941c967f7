"""Rising Tide's part in battle reports and handouts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from types import MappingProxyType

from wartable.core.dice import Throw
from wartable.core.events import Event
from wartable.core.papers import Line, Listing, Papers, Roster, causes
from wartable.rules.minis.words import inches
from wartable.rules.rising_tide import embarking
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.kit import Weapon
from wartable.rules.rising_tide.position import (
    AIRCRAFT,
    ATTACKER,
    CRAFT,
    DEFENDER,
    SIDES,
    VIPS,
    Unit,
)


class TidePapers(Papers[Battle]):
    told = causes("raised sighted foundered dashed took_off")
    explained = causes("benefits tide vips_killed boarded last_turn ended")
    gathered = MappingProxyType(
        {
            "landed": "{who} puts {n} unit{s} ashore",
            "gun_lost": "{who} loses {n} emplacement{s} to the sea",
        }
    )

    @classmethod
    def unwelcome(cls, event: Event) -> Sequence[Throw]:
        """The passengers' roll to be killed, which their saves may follow."""
        return event.throws[:1] if event.cause == "wrecked" else ()

    def subject(self, seat: int) -> str:
        return f"The {self.game.setup.sides[seat].lower()}"

    def rosters(self) -> Iterator[Roster]:
        battle = self.game
        # Boats, and those who come in them, are rolled for during play: a band, and then its boat.
        bands = (u.id - 1 for u in battle.units if embarking.is_boat(battle, u))
        units = battle.units[: next(bands, None)]
        for side in SIDES:
            own = [unit for unit in units if unit.side == side and unit.role is not AIRCRAFT]
            if fighters := [unit for unit in own if unit.role not in (VIPS, CRAFT)]:
                about = self._quality(fighters[0])
                about += " More come by boat in every turn." * (side == ATTACKER)
                lines = [self._line(unit) for unit in own]
                yield Roster((side,), about, lines, [self._weapons(side, fighters)])

    def _quality(self, unit: Unit) -> str:
        quality, save = self.game.quality(unit), self.game.save(unit)
        return (
            f"{unit.quality.capitalize()} troops: they activate on {quality.activation}+, hit on "
            f"{quality.expertise}+ and {f'save on {save}+' if save else 'have no save'}."
        )

    def _arms(self, unit: Unit) -> Counter[Weapon]:
        return Counter(self.game.weapon(f) for f in self.game.raised(unit))

    def _line(self, unit: Unit) -> Line:
        if unit.role is CRAFT:
            hull = self.game.craft(unit).hull
            return Line(unit.name, 1, about=f"Hull {hull}", boxes=hull)
        if unit.role is VIPS:
            number = len(self.game.tables.vips)
            return Line("VIPs", number, about="Unarmed", boxes=number)
        arms = self._arms(unit)
        about = ", ".join(f"{n} × " * (n > 1) + weapon.name for weapon, n in arms.items())
        return Line(unit.name, arms.total(), about=about, boxes=arms.total())

    def _weapons(self, side: int, units: list[Unit]) -> Listing:
        tables = self.game.tables
        weapons = [weapon for unit in units for weapon in self._arms(unit)]
        if side == ATTACKER:
            guns = [tables.craft[kind].gun for kind in tables.boats.kinds]
            weapons = [tables.weapons[k] for k in (*tables.forces.attacker_weapons, *guns) if k]
        rows = [
            (w.name, inches(w.range) if w.dice else "–", w.dice or "–", _notes(w))
            for w in dict.fromkeys(weapons)
        ]
        note = "" if side == DEFENDER else "Each unit's weapons are rolled for as it appears."
        return Listing("Weapons", ("Weapon", "Range", "Dice", "Notes"), rows, note)

    def score_sheet(self) -> Iterator[Listing]:
        battle, pace = self.game, self.game.options.tide
        yield Listing(
            "Each turn",
            (
                "Turn",
                "Floods at its end",
                "New attackers",
                "Boats, and their hours",
                "VIPs alive",
                "VIPs aboard",
            ),
            [
                (turn, "–" if turn % pace else f"Contour {turn // pace}")
                for turn in range(1, battle.island.top * pace + 1)
            ],
        )
        yield Listing(
            "The VIPs",
            ("VIP", "Carries", "Killed", "Left behind", "Escaped"),
            [(vip.name, vip.carries) for vip in battle.tables.vips],
            f"The defender wins if {battle.tables.escape.to_win} or more escape.",
        )


def _notes(weapon: Weapon) -> str:
    notes = (
        weapon.size * (weapon.size != "small"),
        "anti-armour" * weapon.anti_armour,
        f"area {inches(weapon.area)}" * bool(weapon.area),
        f"+{weapon.close_combat} in close combat" * bool(weapon.close_combat),
    )
    return ", ".join(filter(None, notes)).capitalize()


PAPERS = TidePapers
