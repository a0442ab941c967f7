import pygame
import pytest

from wartable.content.pictures import portable
from wartable.core.art import Art, Image, Stamp
from wartable.core.errors import BadInput
from wartable.ui.stamps import draw_plain, stamp_surface

A, B, C, D = (255, 0, 0, 255), (10, 200, 30, 128), (0, 0, 255, 7), (9, 9, 9, 255)
CLEAR = (0, 0, 0, 0)


def surface_of(rows):
    content = bytes(channel for row in rows for pixel in row for channel in pixel)
    return pygame.image.frombytes(content, (len(rows[0]), len(rows)), "RGBA")


def rows_of(surface):
    width, height = surface.size
    return [[tuple(surface.get_at((x, y))) for x in range(width)] for y in range(height)]


def look(**fields):
    return Stamp(0, 0, 0, 0, 1, 1, **fields)


@pytest.fixture
def saved(tmp_path):
    def saved(rows):
        pygame.image.save(surface_of(rows), tmp_path / "a.png")
        return str(tmp_path / "a.png")

    return saved


@pytest.mark.parametrize(
    ("mirrored", "turn", "expected"),
    [
        (False, 0, [[A, B], [C, D]]),
        (True, 0, [[B, A], [D, C]]),
        (False, 90, [[C, A], [D, B]]),
        (False, -90, [[B, D], [A, C]]),
        (True, 90, [[D, B], [C, A]]),
        (False, 540, [[D, C], [B, A]]),
    ],
)
def test_right_angles_are_exact(mirrored, turn, expected):
    source = surface_of([[A, B], [C, D]])
    assert rows_of(stamp_surface(source, look(mirrored=mirrored, turn=turn), (2, 2))) == expected


def test_a_tint_multiplies_a_copy():
    source = surface_of([[(70, 150, 60, 255)]])
    tinted = stamp_surface(source, look(tint=(255, 128, 64, 51)), (1, 1))
    assert rows_of(tinted)[0][0] == pytest.approx((70, 75, 15, 51), abs=1)
    assert rows_of(source) == [[(70, 150, 60, 255)]]


@pytest.mark.parametrize(("side", "turn"), [(7, 0), (37, 0), (11, 45)])
def test_edges_keep_their_colour(side, turn):
    source = pygame.Surface((16, 16), pygame.SRCALPHA)
    source.fill("white", (3, 3, 9, 9))
    result = stamp_surface(source, look(turn=turn), (side, side))
    edge = [pixel for row in rows_of(result) for pixel in row if 16 < pixel[3] < 240]
    assert edge and min(min(pixel[:3]) for pixel in edge) >= 245


def test_opaque_stays_opaque_when_shrunk():
    result = stamp_surface(surface_of([[A] * 16] * 16), look(), (7, 11))
    assert rows_of(result) == [[A] * 7] * 11


@pytest.mark.parametrize("turn", [60, 120, 240, 300])
def test_a_turn_is_clockwise_about_the_centre(turn):
    source = pygame.Surface((28, 32), pygame.SRCALPHA)
    source.fill("white", (22, 14, 4, 4))
    result = stamp_surface(source, look(turn=turn), source.size)
    weights = [
        (pygame.Vector2(x + 0.5, y + 0.5), pixel[3])
        for y, row in enumerate(rows_of(result))
        for x, pixel in enumerate(row)
    ]
    total = sum(alpha for _, alpha in weights)
    spot = sum((place * alpha / total for place, alpha in weights), pygame.Vector2())
    assert (
        spot.distance_to(pygame.Vector2(result.size) / 2 + pygame.Vector2(10, 0).rotate(turn)) < 0.5
    )


def test_stamps_are_cut_placed_and_clipped(saved):
    file = saved([[A, B], [C, D]])
    stamps = Stamp(0, 0, -2, 1, 2, 2), Stamp(1, 1, 0.5, 1.5, 1, 1), Stamp(0, 1, 1e12, 0, 2, 2)
    art = portable(Art((Image(file), Image(file, (0, 0, 1, 1))), stamps))
    assert rows_of(draw_plain(art, (-2, 0, 3, 2))) == [[B, CLEAR, CLEAR], [D, CLEAR, A]]


def test_two_half_clear_stamps_mix_by_their_weight(saved):
    file = saved([[(255, 255, 255, 128)]])
    red, blue = (Stamp(0, 0, 1.5, 1.5, 1, 1, tint=tint) for tint in (A, (0, 0, 255, 255)))
    picture = rows_of(draw_plain(portable(Art((Image(file),), (red, blue))), (0, 0, 3, 2)))
    assert picture[1][1] == pytest.approx((85, 0, 170, 192), abs=3)
    assert picture[0] == [CLEAR] * 3


@pytest.mark.parametrize(
    ("name", "box", "cause"),
    [
        ("no.png", None, "not found"),
        ("text.png", None, "cannot be read"),
        ("a.png", (0, 0, 2, 2), "outside the image"),
    ],
)
def test_a_bad_image_is_named(saved, tmp_path, name, box, cause):
    saved([[A]])
    (tmp_path / "text.png").write_text("words")
    with pytest.raises(BadInput, match=cause) as caught:
        draw_plain(portable(Art((Image(str(tmp_path / name), box),), (look(),))), (0, 0, 1, 1))
    assert str(caught.value.file).endswith(name)


def test_a_huge_picture_is_refused():
    with pytest.raises(BadInput, match="100000 x 100000"):
        draw_plain(Art((), ()), (0, 0, 100_000, 100_000))
