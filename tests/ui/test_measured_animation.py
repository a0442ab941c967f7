"""How events play on a measured table."""

import pytest
from msgspec import structs

from tests.ui.toy_table import BOAT, CREW, HULL, LEADER, MOB, RIDER, RINGLEADER, Act
from wartable.core.events import Event, Kind, Track
from wartable.core.shapes import Trail
from wartable.ui import theme
from wartable.ui.board.animation import Script
from wartable.ui.board.measured.animation import TableAnimation
from wartable.ui.kit.distances import in_centimetres


def play(window, drill, events, without=()):
    after = drill.scene()
    before = structs.replace(after, pieces=tuple(p for p in after.pieces if p.id not in without))
    return TableAnimation(window.screen.board, Script(before, events, after, drill.piece))


def test_a_boat_moves_with_its_riders_and_leaves_a_wake(window, drill):
    window.drag(window.on_table(11.8, 14), window.on_table(11.8, 19))
    window.frame(0.3)
    boat, rider = window.models[HULL], window.models[RIDER]
    assert 15 < boat.at[1] < 18
    assert rider.at[1] == pytest.approx(boat.at[1])
    assert boat.water == "under_way"


def test_riders_arrive_with_their_carrier_and_turn_with_it(window, drill):
    arrival = Event(Kind.ARRIVED, "", "", pieces=(BOAT,), tracks=(Track(HULL, ((4, 4),), 90),))
    animation = play(window, drill, [arrival], without=(BOAT, CREW))
    animation.run(0.2)
    animation.stage()
    assert window.models[RIDER].at == pytest.approx((4, 3.3))
    assert 0 < window.screen.board.action.opacities[RIDER] < 200


def test_shots_trace_and_then_the_fallen_fade(window, drill):
    window.click_at(window.model(LEADER))
    window.click_at(window.model(RINGLEADER))
    window.frame(0.45)
    action = window.screen.board.action
    assert [tracer.end for tracer in action.tracers] == [(50, 24)] * 5
    assert 2 in [burst.radius for burst in action.bursts]
    window.frame(1)
    assert list(window.screen.board.action.opacities) == [RINGLEADER]
    window.wait()
    assert RINGLEADER not in window.models


def test_a_removal_without_tracks_takes_the_whole_piece(window, drill):
    events = [Event(Kind.REMOVED, "", "", pieces=(MOB,)), Event(Kind.REMARK, "", "")]
    animation = play(window, drill, events)
    animation.run(0.5)
    animation.stage()
    assert MOB not in window.pieces
    assert BOAT in window.pieces


def test_a_long_run_of_events_is_quickened(window, drill):
    animation = play(window, drill, [Event(Kind.ATTACKED, "", "")] * 50)
    animation.run(5)
    assert 15 < len(animation.events) < 35
    animation.run(5)
    assert not animation.events


def test_the_water_rises_over_the_contour_and_the_view_follows(window, drill):
    def is_wet(x):
        red, _, blue, _ = window.app.window.get_surface().get_at(window.on_table(x, 44))
        return blue > red + 30

    board = window.screen.board
    window.wait_for_ground()
    window.until(lambda: board.tide.coming)
    shore = next(x for x in range(24, 160) if not any(is_wet((x + n) / 4) for n in range(3)))
    beach = [x / 4 for x in range(shore, shore + 20) if not is_wet(x / 4)]
    zoom, dry = board.camera.zoom, []
    window.press("1")
    for _ in range(3):
        window.frame(0.42)
        dry.append(sum(not is_wet(x) for x in beach))
    assert len(beach) >= dry[0] > dry[1] >= dry[2]
    window.frame(0.3)
    window.frame(0.3)
    between = board.camera.zoom
    window.frame(1)
    assert zoom < between < board.camera.zoom


def test_the_view_follows_events_only_when_it_is_zoomed_in(window, drill):
    camera, far = window.screen.board.camera, Track(LEADER, ((75, 60),), 0)
    window.press("Left")
    window.press("Down")
    origin = camera.origin
    window.screen.board.follow(Event(Kind.HARMED, "", "", tracks=(Track(0, ((0, 0),), 0),)))
    assert camera.origin == origin
    window.wheel(window.model(LEADER), 8)
    assert not camera.view.collidepoint(window.on_table(75, 60))
    window.screen.board.follow(Event(Kind.HARMED, "", "", tracks=(far,)))
    assert camera.view.collidepoint(window.on_table(75, 60))


def test_the_stripe_has_the_colour_of_the_seat_that_is_named(window, drill):
    drill.waiting = lambda: (Act(1),)
    window.press("1")
    window.frame()
    bar = window.screen.furniture.bottom.rect
    assert window.all_of("ANN · A")
    assert window.app.window.get_surface().get_at((2, bar.centery))[:3] == theme.SIDES[0]


def test_an_entry_of_the_log_shows_its_tracks(window, drill):
    window.drag(window.model(LEADER), window.on_table(33, 27))
    window.wait()
    window.click("A march")
    assert [type(shape) for shape in window.screen.board.overlay.shapes] == [Trail] * 5


def test_the_ruler_can_be_used_without_skipping_an_animation(window, drill):
    window.press("1")
    window.press("M")
    window.drag(window.model(LEADER), window.model(RINGLEADER))
    assert window.screen.animation
    assert window.screen.board.overlay.shapes


@pytest.mark.parametrize(
    ("inches", "metric"),
    [
        ('4.8" of 6"', "12_cm of 15_cm"),
        ('from 3–4.5", (1")', "from 7.5–11.2_cm, (2.5_cm)"),
        ('"Hill 203" is 2" high', '"Hill 203" is 5_cm high'),
        ("4+ on 2 dice", "4+ on 2 dice"),
    ],
)
def test_inches_become_centimetres(inches, metric):
    assert in_centimetres(inches) == metric.replace("_", "\xa0")
