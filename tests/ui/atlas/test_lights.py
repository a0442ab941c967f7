"""Lit spaces, made a step at a time."""

import math
from itertools import count

import pygame
from pygame import Rect, Surface

from wartable.space.areas import Areas
from wartable.space.table.measures import rectangle
from wartable.ui import theme
from wartable.ui.board.areas.lights import Light, Lights
from wartable.ui.board.camera import Camera

LIT = Light(0, theme.WHITE, "march"), Light(1, theme.HOSTILE, "rail")


class Nameless:
    def letter(self, surface, area, zoom):
        pass

    part = letter


def frames(seconds):
    """The picture of each frame, up to the first in which nothing is rough."""
    areas = Areas([[rectangle(1, 1, 5, 4)], [rectangle(5, 1, 9, 4)]], [], [])
    lights, camera, pictures = Lights(areas, Nameless()), Camera(120), []
    camera.frame(Rect(0, 0, 400, 200), (10, 5))
    while not pictures or lights.are_rough:
        window = Surface(camera.view.size)
        lights.begin_frame(seconds)
        lights.draw(window, camera, LIT)
        pictures.append(pygame.image.tobytes(window, "RGB"))
    return pictures


def test_frames_without_time_show_outlines_and_end_in_the_same_picture(monkeypatch):
    (whole,) = frames(math.inf)
    monkeypatch.setattr("time.perf_counter", count().__next__)
    first, *between, last = frames(1)
    assert any(first) and first != whole
    assert len(between) > 4 and last == whole
