"""Mortalis's part in battle reports and handouts."""

from collections.abc import Iterator

from wartable.core.papers import Line, Listing, Papers, Roster, causes
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import countdown, kit
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import SEATS
from wartable.rules.mortalis.showing.cards import FLAGS, ap_text, slot_name, stats_of, weapon_type

_COLUMNS = "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Sv"


class MortalisPapers(Papers[Battle]):
    told = causes(
        "dealt seized dropped flank mishap explodes character_slain held shut_out "
        "conceded last_turn"
    )
    explained = causes("order_of_play ended")

    def rosters(self) -> Iterator[Roster]:
        catalogue = self.game.catalogue
        for army in self.game.armies:
            if army.roster:
                units = [unit for unit in self.game.units if unit.seat == army.seat]
                lines = [self._line(unit.name, self.game.type_of(unit)) for unit in units]
                keys = dict.fromkeys(key for u in units for key in self.game.type_of(u).models)
                models = [catalogue.models[key] for key in keys]
                faction = catalogue.factions[army.roster.faction]
                listings = self._models(models), self._weapons(models)
                yield Roster((army.seat,), f"The {faction.name}. {faction.about}", lines, listings)

    def _line(self, name: str, kind: kit.UnitType) -> Line:
        models = {self.game.catalogue.models[key]: n for key, n in kind.models.items()}
        made_of = ", ".join(f"{n} × " * (n > 1) + model.name for model, n in models.items())
        talents = "".join(f"; may {talent.replace('_', ' ')}" for talent in kind.talents)
        wounds = sum(model.wounds * n for model, n in models.items())
        return Line(name, 1, kind.cost, f"{slot_name(kind)}: {made_of}{talents}", wounds)

    def _models(self, models: list[kit.Profile]) -> Listing:
        catalogue, rows = self.game.catalogue, []
        for model in models:
            stats = stats_of(model)
            stats = {"T": stats.get("Armour", "–"), "W": stats.get("HP", "–")} | stats
            notes = (
                str(model.kind) * (model.kind is not kit.INFANTRY),
                *(catalogue.weapons[key].name for key in model.weapons),
                model.blade and catalogue.blades[model.blade].name,
                f"invulnerable {model.invulnerable}+" * (model.invulnerable < kit.NO_SAVE),
                f"carries {model.carries}" * bool(model.carries),
                "character" * bool(model.character),
                *(flag.replace("_", " ") for flag in FLAGS if getattr(model, flag)),
            )
            figures = (stats.get(column, "–") for column in _COLUMNS)
            rows.append((model.name, *figures, ", ".join(filter(None, notes))))
        note = "A vehicle has its front, side and rear armour under T, and hull points under W."
        return Listing("Models", ("Model", *_COLUMNS, "Has"), rows, note)

    def _weapons(self, models: list[kit.Profile]) -> Listing:
        catalogue, rows = self.game.catalogue, list[tuple[object, ...]]()
        for key in dict.fromkeys(key for model in models for key in model.weapons):
            w = catalogue.weapons[key]
            flags = (flag for flag in ("barrage", "pinning", "anti_air") if getattr(w, flag))
            kind = ", ".join(filter(None, (weapon_type(w), w.area, *flags))).replace("_", " ")
            rows.append(
                (w.name, inches(w.range) if w.range else "–", w.strength, ap_text(w.ap), kind)
            )
        for key in dict.fromkeys(model.blade for model in models if model.blade):
            blade = catalogue.blades[key]
            kind = "Melee" + ", unwieldy" * blade.unwieldy
            rows.append((blade.name, "–", f"+{blade.strength}", ap_text(blade.ap), kind))
        return Listing("Weapons", ("Weapon", "Range", "S", "AP", "Type"), rows)

    def score_sheet(self) -> Iterator[Listing]:
        battle, mission = self.game, self.game.tables.mission
        last = len(SEATS) * mission.most_turns
        rows: list[tuple[object, ...]] = [("At the start", "–", *[mission.countdown] * len(SEATS))]
        for after in range(mission.first_adjustment, last + 1, mission.adjustment_every):
            turn, place = divmod(after - 1, len(SEATS))
            rows.append((f"Turn {turn + 1}, after player {place + 1}",))
        heads = "Adjustment", "Objective held by", *battle.setup.sides
        yield Listing("The countdown", heads, rows, "Write the points that each army has left.")
        costs = [
            (cause.title, f"−{cost}")
            for key, cause in countdown.CAUSES.items()
            if (cost := countdown.cost_of(battle, key))
        ]
        yield Listing("What costs points in this game", ("At an adjustment", "Points"), costs)


PAPERS = MortalisPapers
