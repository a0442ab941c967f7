"""Rising Tide in the window, with mouse and key events alone."""

import math

import pytest
import shapely
from pygame import Vector2

from tests.ui.test_screens import faults
from wartable.cli.main import main
from wartable.core.guide import Gesture
from wartable.core.shapes import Label, Region, Ring


def start(window, *choices, how="Quick start"):
    window.click("Rising Tide")
    for choice in choices:
        window.click(choice)
    window.click(how)
    window.wait()


def summit(window):
    return next(m.at for m in window.models.values() if m.picture == "craft/helicopter")


def afoot(window):
    """The ready units that stand on dry land, those nearest the VIPs first."""
    vips = [model.at for model in window.models.values() if model.role == "civilian"]
    units = [
        piece
        for piece in window.pieces.values()
        if piece.id in window.guide.ready
        and len(piece.models) > 1
        and piece.models[0].role != "civilian"
        and all(m.water == "dry" and m.carrier is None for m in piece.models)
    ]
    return sorted(units, key=lambda u: math.dist(u.models[0].at, (vips or [summit(window)])[0]))


def uphill(window, model, inches):
    return tuple(Vector2(model.at).move_towards(summit(window), inches))


def clear_way(window, unit):
    """The direction in which a unit has most room from other models, terrain and the shore."""
    board = window.screen.scene.board
    areas = [(area, shapely.Polygon(area.outline)) for area in board.table.areas]
    land = shapely.union_all(
        [s for a, s in areas if a.kind == "contour" and a.height > board.flood]
    )
    others = [shapely.Point(m.at) for m in window.models.values() if m not in unit.models]
    hindrances = [land.boundary, *others, *(s for a, s in areas if a.kind != "contour")]
    middle = Vector2(window.screen.board.spot_of(unit.id))

    def room(way):
        line = shapely.LineString([tuple(middle + 2 * way), tuple(middle + 5 * way)])
        return min(shapely.distance(hindrances, line)) * land.contains(line)

    return max((Vector2(1, 0).rotate(turn) for turn in range(0, 360, 15)), key=room)


def orders(window):
    return [play.order for play in window.screen.match.path if play.by == "person"]


def labels(window):
    return [shape.text for shape in window.screen.board.overlay.shapes if isinstance(shape, Label)]


@pytest.fixture
def unit(window):
    """Two people play, and one of them has this unit, far from the VIPs, to give an order to."""
    start(window, "With friends")
    while Gesture.PICK_SEVERAL not in window.guide.gestures:
        window.press("Enter")
        window.wait()
    window.frame(1)
    return afoot(window)[-1]


def decide(window):
    """The escort walks uphill and fires at what it can, and the others get one order."""
    guide, answers = window.guide, len(window.screen.match.path)
    enemies = [n for n in guide.targets if window.pieces[n].side != window.screen.match.prompt.seat]
    walked = any(piece.faded and len(piece.models) > 1 for piece in window.pieces.values())
    window.frame(1)
    if guide.models:
        return window.click_at(window.model(guide.models[0]))
    if enemies:
        window.click_at(window.model(window.pieces[enemies[0]].models[0].id))
    elif units := afoot(window):
        held = units[0].models[0]
        if Gesture.PICK_SEVERAL in guide.gestures and walked and window.all_of("Guns fire at will"):
            window.click("Guns fire at will")
        else:
            window.drag(window.model(held.id), window.on_table(*uphill(window, held, 9)))
    if len(window.screen.match.path) == answers:
        window.press("Enter")
        if window.all_of("Yes, go on"):
            window.press("Enter")
    return None


def test_a_whole_game_and_then_the_next_of_the_campaign(window, home):
    start(window)
    first = window.screen.view.setup
    for _ in range(400):
        if window.all_of("Look at the board"):
            break
        assert not window.screen.dialogs, window.text
        decide(window)
        window.wait()
    assert window.all_of("(Defender|Attacker) wins|A draw")
    assert {"move", "shoot"} <= {order["type"] for order in orders(window)}
    assert faults(window) == []
    (save,) = (home / "saves").iterdir()
    assert main(["check", str(save)]) == 0

    window.click("On to Long Ridge")
    window.wait()
    second = window.screen.view.setup
    assert (window.screen.match.result, second.options["island"]) == (None, "long_ridge")
    assert second.seed != first.seed
    assert list(window.screen.match.history.players) == ["human", "bot"]
    assert (home / "thumbnails" / f"{save.stem}.jpg").exists()


def test_a_drag_stops_at_the_limit_and_its_ghosts_are_the_order(window, unit):
    held = unit.models[0]
    window.carry(window.model(held.id), window.on_table(*uphill(window, held, 12)))
    assert ' of 6"' in labels(window)[0]
    ghosts = {number: list(model.at) for number, model in window.ghosts.items()}
    assert 0 < math.dist(ghosts[held.id], held.at) <= 6.01
    window.drop()
    assert {model: list(path[-1]) for model, path, _ in orders(window)[-1]["tracks"]} == ghosts


def test_a_waypoint_bends_the_way(window, unit):
    held = unit.models[0]
    middle = Vector2(window.screen.board.spot_of(unit.id))
    ahead = clear_way(window, unit)
    window.click_at(window.model(held.id))
    with window.holding("Shift"):
        window.click_at(window.on_table(*middle + 4.2 * ahead))
    assert len(window.guide.draft.via) == 1
    window.click_at(window.on_table(*middle + 3.4 * ahead + 1.2 * ahead.rotate(90)))
    paths = [path for _, path, _ in orders(window)[-1]["tracks"]]
    assert any(math.dist(path[0], path[-1]) + 0.8 < _length(path) for path in paths)


def _length(path):
    return sum(map(math.dist, path, path[1:]))


def test_one_figure_is_adjusted_before_the_move_is_made(window, unit):
    held, before, ahead = unit.models[0], len(orders(window)), clear_way(window, unit)
    with window.holding("Ctrl"):
        window.drag(window.model(held.id), window.on_table(*held.at + 3 * ahead))
    window.point((5, 5))
    laid_out = window.ghosts
    foremost = max(laid_out.values(), key=lambda model: ahead.dot(model.at))
    goal = tuple(foremost.at + ahead)
    window.drag(window.on_table(*foremost.at), window.on_table(*goal))
    assert len(orders(window)) == before
    window.click("Make the move")
    ends = {model: tuple(path[-1]) for model, path, _ in orders(window)[-1]["tracks"]}
    assert ends.pop(foremost.id) == pytest.approx(goal, abs=0.25)
    assert ends == {n: model.at for n, model in laid_out.items() if n != foremost.id}


def test_an_order_is_queued_for_units_gathered_with_shift(window, unit):
    other = afoot(window)[0]
    window.click_at(window.model(unit.models[0].id))
    with window.holding("Shift"):
        window.click_at(window.model(other.models[0].id))
    assert "2 units chosen" in window.text
    window.click("Advance on the aircraft")
    order = orders(window)[-1]
    assert (order["type"], list(order["units"])) == ("queue", [unit.id, other.id])


def test_a_unit_dropped_outside_its_zone_goes_back_with_the_reason(window):
    start(window, how="Full set-up")
    while "Everything is placed" not in window.guide.text:
        window.press("Enter")
        window.wait()
    held = afoot(window)[-1].models[0]
    window.drag(window.model(held.id), window.on_table(*uphill(window, held, -26)))
    assert window.all_of("That is not allowed")
    assert window.all_of(r"Read rule RT-\d+")
    window.frame(1)
    assert window.models[held.id].at == held.at


def test_units_come_up_in_the_order_of_their_tray(window):
    start(window, how="Full set-up")
    window.click("Take these")
    window.wait()
    for _ in range(3):
        first, *others = window.guide.panel.items
        assert first.selected and not any(card.selected for card in others)
        window.press("A")
        window.wait()


def test_a_spectator_has_the_ruler_sight_and_ranges(window):
    window.click("Rising Tide")
    window.click("Watch bots")
    window.click("Quick start")
    window.press("P")
    first, second = [m for m in window.models.values() if m.icon == "pieces/trooper"][::6][:2]
    window.click_at(window.control("Ruler"))
    window.drag(window.model(first.id), window.model(second.id))
    assert labels(window) == [f'{math.dist(first.at, second.at) - first.width:.1f}"']
    for key in "MVG":
        window.press(key)
    assert {Region, Ring} <= set(map(type, window.screen.board.overlay.surveyed))


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), "100%"), ((1280, 720), "200%")])
def test_nothing_overlaps_or_is_cut_off(window, size, scale):
    window.resize(size)
    for words in "Settings", scale, "Centimetres", "Close", "Rising Tide":
        window.scroll_to(words)
        window.click(words)
    assert faults(window) == []
    window.click("Quick start")
    window.wait()
    window.press("Tab")
    assert faults(window) == []
    window.press("?")
    assert faults(window) == []


def test_buttons_without_room_are_listed_under_more_and_keep_their_keys(window):
    start(window)
    while Gesture.PICK_SEVERAL not in window.guide.gestures:
        window.press("Enter")
        window.wait()
    window.frame(1)
    escort, furniture = afoot(window)[0], window.screen.furniture
    window.click_at(window.model(escort.models[0].id))
    assert furniture.bottom.rect.top == furniture.board.bottom, "one row hides none of the board"
    assert '1 Run 12"' in window.text and not window.all_of("Roll first")
    window.click("More")
    assert "See whether it activates" in window.text and not faults(window)
    window.click_at(furniture.board.topleft)
    assert not window.all_of("Roll first") and window.guide.draft.piece == escort.id
    window.press(".")
    assert window.all_of("Roll first")
    window.press("Esc")
    assert not window.all_of("Roll first") and window.guide.draft.piece == escort.id
    window.press("L")
    assert orders(window)[-1]["type"] == "activate"
