"""What the log says of each order, and the clause that it cites."""

import pytest

from tests.rules.battlefield.table import (
    AIRSTRIKE,
    ASSAULT,
    BLUE,
    FLIGHT,
    ORANGE,
    WEST,
    Table,
    attack,
    board,
    dismount,
    drop,
    fire,
    fly,
    move,
    scoring,
)
from wartable.core.referee import Transcript


def told(t, order, *throws):
    t.referee.transcript = Transcript()
    t.give(order, *throws)
    return [(t.battle.narrate(event)[0], event.clause) for event in t.referee.transcript.events]


def test_a_move_and_a_turn_on_the_spot():
    t = Table()
    truck, tank = t.manned("truck", "E5"), t.manned("light_tank", "E7")
    assert told(t, move(truck, "F5 G5", WEST)) == [("P1's truck moves to G5", "BF-43")]
    assert told(t, move(tank, "", WEST)) == [("P1's light tank turns on the spot", "BF-48")]


@pytest.mark.parametrize(
    ("ride", "team", "lines"),
    [
        ("truck", BLUE, [("P1's rifleman boards the truck", "BF-12")]),
        ("truck", ORANGE, [("P1's rifleman steals Orange's truck", "BF-16")]),
        (
            "fighter",
            BLUE,
            [("P1's rifleman boards the fighter", "BF-12"), ("P1's fighter takes off", "BF-18")],
        ),
        (
            "glider_tank",
            BLUE,
            [
                ("P1's rifleman boards the glider tankette", "BF-12"),
                ("P1's glider tankette is towed aloft", "BF-33"),
            ],
        ),
    ],
)
def test_boarding(ride, team, lines):
    t = Table()
    assert told(t, board(t.soldier("riflemen", "E5"), t.empty(ride, "E5", team))) == lines


def test_a_passenger_gets_in_and_takes_over():
    t = Table()
    truck, officer = t.manned("truck", "E5"), t.soldier("officer", "E5")
    assert told(t, board(officer, truck)) == [("P1's officer climbs into P1's truck", "BF-14")]
    assert told(t, dismount(t.pilot(truck))) == [
        ("P1's rifleman dismounts in E5", "BF-13"),
        ("P1's officer takes the wheel of the truck", "BF-14"),
    ]


def test_a_passenger_who_gets_out_leaves_the_wheel_alone():
    t = Table()
    officer = t.aboard(t.manned("truck", "E5"), "officer")
    assert told(t, dismount(officer)) == [("P1's officer dismounts in E5", "BF-13")]


@pytest.mark.parametrize(
    ("hex", "dice", "line"),
    [
        ("F5", 2, ("P1's rifleman fires on P2's light tank", "BF-45")),
        ("E5", 6, ("P1's rifleman close-assaults P2's light tank", "BF-51")),
    ],
)
def test_an_attack_that_misses(hex, dice, line):
    t = Table(ASSAULT)
    order = attack(t.soldier("riflemen", "E5"), t.manned("light_tank", hex, seat=1))
    assert told(t, order, scoring(0, dice)) == [line]


@pytest.mark.parametrize(
    ("mover", "defence", "line"),
    [
        ("riflemen", 4, "P1's rifleman is disrupted, and must stop in F5"),
        ("hero", 5, "P1's hero presses on"),
    ],
)
def test_defensive_fire_that_hits(mover, defence, line):
    t = Table()
    soldier = t.soldier(mover, "E5")
    t.soldier("riflemen", "E4", seat=1)
    t.give(move(soldier, "F5"))
    assert told(t, fire("F5"), scoring(defence, 8))[1] == (line, "BF-49")


def test_anti_aircraft_fire_that_hits():
    t = Table(FLIGHT)
    plane = t.aloft("fighter")
    t.soldier("aa_gun", "E4", seat=1)
    t.give(fly(plane, "E5"))
    assert told(t, fire("E5"), scoring(4, 8)) == [
        ("P2's anti-aircraft gun fires defensively on P1's fighter", "BF-50"),
        ("P1's fighter is disrupted", "BF-50"),
    ]


@pytest.mark.parametrize(
    ("roll", "line"),
    [(3, "P1's rifleman drops into F5"), (2, "P1's rifleman is killed in the drop")],
)
def test_a_combat_drop(roll, line):
    t = Table(AIRSTRIKE)
    lines = told(t, drop(t.flying("fighter", "E5"), "F5"), [roll])
    assert lines == [(line, "BF-19"), ("Blue's fighter is lost", "BF-20")]
