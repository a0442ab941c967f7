"""Drill, a toy game on a measured table, which offers whatever gestures a test asks for."""

import math

from msgspec import Struct, structs

from wartable.content.places import MAPS
from wartable.content.tabletops import read_tabletop
from wartable.core.dice import faces
from wartable.core.events import WATER_LEVEL, Event, Kind, Track
from wartable.core.guide import Always, Draft, Gesture, Guide, Preview, Refused
from wartable.core.orders import Order, Prompt, StandingOrder
from wartable.core.panels import Button, Strata, Stratum, Text
from wartable.core.recorder import Recorder
from wartable.core.scene import Mark, Model, Piece, Scene, TableBoard
from wartable.core.setup import Seat, Setup
from wartable.core.shapes import Label, Region, Ring, Trail, Wedge
from wartable.core.state import State
from wartable.tiled import read_map
from wartable.ui.table.match import Match
from wartable.ui.table.screen import TableScreen

KINDS = {"contour": None, "pad": 0, "boat": 0, "wood": 2, "rocks": 1, "building": 2}
TABLE = read_tabletop(read_map(MAPS / "rising_tide/last_hill.tmx"), KINDS)
SEATS = (Seat("Ann", 0), Seat("Bea", 1))
ALLOWANCE = 6
SQUAD, SECOND_SQUAD, MOB, BOAT, CREW = range(5)
LEADER, SECOND_LEADER, RINGLEADER, HULL, RIDER = 0, 10, 20, 30, 40


def unit(number, side, at, count, label="", marks=(), **look):
    """Its models' ids begin at ten times its own."""
    look = {"width": 1.2, "icon": "pieces/refugee" if side else "pieces/trooper"} | look
    pitch = look["width"] * 1.25
    models = tuple(
        Model(
            id=10 * number + n,
            name="Figure",
            at=(at[0] + n % 3 * pitch, at[1] + n // 3 * pitch),
            **({"role": "special", **look, "icon": "pieces/gunner"} if n == 4 else look),
        )
        for n in range(count)
    )
    names = {"type": "unit", "name": f"Unit {number}", "icon": look["icon"], "label": label}
    return Piece(id=number, side=side, seat=side, cost=1, models=models, marks=marks, **names)


def forces():
    boat = {"picture": "craft/boat", "length": 4.5, "width": 1.9}
    aircraft = {"picture": "craft/helicopter", "length": 6, "width": 2}
    return [
        unit(SQUAD, 0, (30, 30), 5),
        unit(SECOND_SQUAD, 0, (30, 38), 5, marks=(Mark("guard", "On guard"),)),
        unit(MOB, 1, (50, 24), 6, "Mob"),
        unit(BOAT, 1, (10, 14), 1, "Boat · 2", water="afloat", **boat),
        unit(CREW, 1, (9.3, 14), 2, width=0.9, carrier=HULL),
        unit(5, 0, (25, 34), 4, "4 VIPs", role="civilian", icon="pieces/vip"),
        unit(6, 1, (68, 46), 4, water="swimming", facing=200),
        unit(7, 0, (40, 32), 1, facing=330, **aircraft),
        unit(8, 0, (46, 42), 1, picture="craft/missile", width=2, facing=60),
        unit(9, 0, (14, 50), 3, water="submerged", icon="pieces/power_armour"),
        unit(10, 1, (66, 12), 1, "Boat", water="under_way", facing=140, **boat),
    ]


class Act(Prompt, frozen=True):
    pass


class March(Order, frozen=True):
    piece: int
    by: tuple[float, float]
    facing: float = 0


class Shoot(Order, frozen=True):
    model: int


class Flood(Order, frozen=True):
    pass


class Position(Struct):
    pieces: list[Piece]
    flood: int = 0


def marched(piece, by):
    models = (structs.replace(m, at=(m.at[0] + by[0], m.at[1] + by[1])) for m in piece.models)
    return structs.replace(piece, models=tuple(models))


class Drill(State[Position]):
    version = 1
    kit_type = dict
    position_type = Position
    order_types = (March, Shoot, Flood)
    standing_orders = (StandingOrder("tide", "The tide", ("once",)),)

    @classmethod
    def seats_for(cls, options):
        return SEATS

    @classmethod
    def start(cls, setup):
        state = cls(setup, Position(forces()))
        state.gestures = (Gesture.PICK_PIECE, Gesture.PATH, Gesture.PICK_SEVERAL)
        state.previewed, state.surveys, state.standing_asked = [], [], 0
        return state

    def waiting(self):
        return (Act(0),)

    def only_answer(self, prompt):
        return None

    def check(self, prompt, order):
        pass

    def standing_answer(self, prompt, settings):
        self.standing_asked += 1
        return Flood() if settings.get("tide") == "once" and not self.position.flood else None

    def resolve(self, prompt, order):
        pieces = self.position.pieces
        match order:
            case March():
                old, new = pieces[order.piece], marched(pieces[order.piece], order.by)
                pieces[order.piece] = new
                if order.piece == BOAT:
                    pieces[CREW] = marched(pieces[CREW], order.by)
                pairs = zip(old.models, new.models, strict=True)
                tracks = tuple(Track(a.id, (a.at, b.at), order.facing) for a, b in pairs)
                yield Event(Kind.MOVED, "march", "", 0, (order.piece,), tracks=tracks)
            case Shoot():
                mob = pieces[MOB]
                hit = next(model for model in mob.models if model.id == order.model)
                for sides, count in (6, 60), (4, 4), (12, 3):
                    yield from faces(0, count, "", "for show", sides=sides)
                shots = tuple(Track(m.id, (m.at, hit.at), 0) for m in pieces[SQUAD].models)
                yield Event(Kind.ATTACKED, "volley", "", 0, tracks=shots, blasts=((hit.at, 2),))
                left = tuple(model for model in mob.models if model is not hit)
                pieces[MOB] = structs.replace(mob, models=left)
                fallen = (Track(hit.id, (hit.at,), 0),)
                yield Event(Kind.REMOVED, "fall", "", 1, (MOB,), tracks=fallen)
            case Flood():
                self.position.flood += 1
                yield Event(Kind.TRACK, "tide", "", facts={WATER_LEVEL: self.position.flood})

    def intervene(self, intervention):
        yield from ()

    def problems(self):
        return []

    @property
    def round(self):
        return 1

    def status(self):
        return "Drill"

    def scene(self):
        flood = self.position.flood
        notes = (("water", 'swim 2"'), ("wood", "soft cover"), ("open", "no cover"))
        focus = (6 + 3 * flood, 4 + 3 * flood, 74 - 3 * flood, 60 - 3 * flood)
        states = ["under"] * flood + ["next"] + ["dry"] * (5 - flood)
        layers = (
            Stratum(1 - n / 7, state, "floods next: 1 gun" * (state == "next"), f"Contour {n + 1}")
            for n, state in enumerate(states)
        )
        return Scene(
            status=self.status(),
            phases=(),
            phase=None,
            score_title="",
            scores=(),
            board=TableBoard(TABLE, notes, focus, flood, hatched=True),
            pieces=tuple(self.position.pieces),
            zones=(),
            tracker=Strata(tuple(layers)),
            shapes=(
                Ring((40, 32), 8, 'Run inside 8"', ink="faint"),
                Wedge((46, 42), 6, 60, 90, ink="side", side=0),
            ),
        )

    def piece(self, number):
        return self.position.pieces[number]

    def card(self, piece):
        return Text(f'Unit {piece} moves {ALLOWANCE}" from "Hill 203"')

    def survey(self, model, what):
        self.surveys.append((model, what))
        x, y = next(m.at for piece in self.position.pieces for m in piece.models if m.id == model)
        if what == "ranges":
            return (Ring((x, y), 12, 'Rifle 12"'),)
        square = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        rings = (tuple((x + a * r, y + b * r) for a, b in square) for r in (15, 3))
        return (Region((tuple(rings),)),)

    def summary(self):
        return Text("")

    def guide(self, prompt, draft):
        picking = Gesture.PICK_MODEL in self.gestures
        ghosts = ()
        if draft.staged:
            ends = {track.model: track.path[-1] for track in draft.staged}
            piece = self.piece(draft.piece)
            models = tuple(structs.replace(model, at=ends[model.id]) for model in piece.models)
            ghosts = (structs.replace(piece, models=models),)
        return Guide(
            text="Drill them.",
            draft=draft,
            gestures=self.gestures,
            ready=(SQUAD, SECOND_SQUAD, BOAT),
            targets=(MOB,) if draft.piece == SQUAD else (),
            models=tuple(model.id for model in self.piece(MOB).models) if picking else (),
            ghosts=ghosts,
            buttons=(Button("Flood", Flood(), "1"), Button("Always", Always("tide", "once"), "2")),
        )

    def preview(self, prompt, draft):
        self.previewed.append(draft)
        if draft.target == MOB and Gesture.PICK_MODEL in self.gestures:
            return Preview(outcome=Draft(picked=(*draft.picked, draft.model)))
        if draft.target == MOB and draft.piece == SQUAD:
            return Preview(outcome=Shoot(draft.model), models=(draft.model,), tip=Text("Fire"))
        if draft.piece is None or Gesture.PATH not in self.gestures:
            return Preview()
        piece = self.piece(draft.piece)
        held = next((m for m in piece.models if m.id == draft.model), piece.models[0])
        by = draft.point[0] - held.at[0], draft.point[1] - held.at[1]
        ghost = marched(piece, by)
        outcome = March(piece.id, by, draft.turn)
        if math.hypot(*by) > ALLOWANCE:
            outcome = Refused(f'That is farther than {ALLOWANCE}".', "")
        elif draft.tentative:
            staged = tuple(Track(model.id, (model.at,), 0) for model in ghost.models)
            outcome = Draft(piece=piece.id, staged=staged)
        way = Trail((held.at, *draft.via, draft.point), ink="accent")
        used = Label(draft.point, f'{math.hypot(*by):.1f}" of {ALLOWANCE}"', ink="accent")
        tip = Text("They march in step, and keep their places in the rank")
        return Preview(outcome=outcome, ghosts=(ghost,), shapes=(way, used), tip=tip)

    def narrate(self, event):
        return f"A {event.cause}", ""


def sit_down(app):
    """Puts a game on the table, and gives its state."""
    names = {"scenario": "drill", "title": "Drill", "rules": "drill", "rules_version": 1}
    setup = Setup(options={}, sides=("A", "B"), seats=SEATS, seed=1, kit={}, **names)
    recorder = Recorder.start(Drill, setup, ("human", "human"))
    app.push(TableScreen(app, Match(recorder, app.thinker)))
    return recorder.referee.state
