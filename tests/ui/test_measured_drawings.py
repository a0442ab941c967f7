"""The drawings of models, and their labels."""

from itertools import product

import pygame
import pytest
from pygame import Rect, Surface

from wartable.ui.board.measured import craft, figures, tags
from wartable.ui.board.measured.figures import Figure, Halo
from wartable.ui.board.measured.pictures import COARSE, FINE, trimmed
from wartable.ui.kit import shapes


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("scale", [COARSE, FINE])
def test_dashed_lines_leave_the_rest_of_their_picture_clear(scale):
    for width, length in product((1.5, 2, 2.2), (3, 3.5, 4, 4.5, 5)):
        haloes = (figures.halo(scale, kind, width, length) for kind in (Halo.GHOST, Halo.REFUSED))
        for picture in craft.ripples(scale, width, length), *haloes:
            assert picture.get_at((0, 0)).a == 0
            assert picture.get_at((picture.width - 1, picture.height - 1)).a == 0


def test_each_state_of_a_model_has_a_halo_of_its_own():
    assert len({pixels(figures.halo(COARSE, kind, 1.2, None)) for kind in Halo}) == len(Halo)


def test_from_afar_sides_and_roles_differ_in_shape():
    def sign(side, role):
        picture = figures.based(COARSE, Figure(1.2, None, "", side, role, False))
        middle = picture.subsurface(picture.get_rect().scale_by(0.3))
        white = pygame.mask.from_threshold(middle, "white", (12, 12, 12))
        return pixels(white.to_surface())

    looks = (0, "plain"), (1, "plain"), (0, "special"), (0, "civilian")
    assert len({sign(*look) for look in looks}) == 4


def test_dice_of_other_sizes_have_other_shapes():
    outlines = {
        pixels(pygame.mask.from_surface(shapes.die(3, sides, 24, True)).to_surface())
        for sides in (4, 6, 8, 10, 12, 20)
    }
    assert len(outlines) == 6


def test_a_tag_steps_aside_and_is_left_out_rather_than_cover_another():
    first, second = Rect(0, 0, 40, 20), Rect(0, 30, 40, 20)
    wanted = [tags.Tag(Surface((40, 20)), [first, second])] * 3
    placed = tags.place(wanted, Rect(0, 0, 200, 200), models=[first], taken=[])
    assert [rect for _, rect in placed] == [second, first]


@pytest.mark.parametrize(("top", "has_line"), [(128, False), (60, True)])
def test_a_tag_that_stands_apart_has_a_line_to_what_it_names(top, has_line):
    window, picture, unit = Surface((200, 200)), Surface((40, 19)), Rect(80, 150, 40, 40)
    tags.draw(window, [(tags.Tag(picture, (), about=unit), Rect(80, top, 40, 19))])
    assert (window.get_at((100, 149))[:3] != (0, 0, 0)) == has_line


def test_a_tag_fades_under_the_pointer():
    window, picture = Surface((200, 200)), Surface((40, 19))
    picture.fill("white")
    tag = tags.Tag(picture, ())
    tags.draw(window, [(tag, Rect(0, 0, 40, 19)), (tag, Rect(0, 50, 40, 19))], pointer=(5, 5))
    assert window.get_at((5, 5)).r < 100 < window.get_at((5, 55)).r


def test_trimming_a_picture_keeps_all_of_it_about_the_same_middle():
    picture = Surface((40, 31), pygame.SRCALPHA)
    picture.fill("red", (10, 14, 12, 3))
    cut = trimmed(picture)
    assert cut.width < 30 and cut.height < 12
    middle = (picture.width - cut.width) / 2, (picture.height - cut.height) / 2
    assert cut.get_bounding_rect().move(middle) == (10, 14, 12, 3)
