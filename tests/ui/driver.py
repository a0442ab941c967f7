"""Uses the window as a person does: posts mouse and key events, and reads what is drawn."""

import re
import time
from collections import Counter
from contextlib import contextmanager
from itertools import product

import pygame

from wartable.ui.board.areas.view import AreaView
from wartable.ui.table.screen import TableScreen

KEYS = {
    "Enter": pygame.K_RETURN,
    "Esc": pygame.K_ESCAPE,
    "Tab": pygame.K_TAB,
    "Space": pygame.K_SPACE,
    "Backspace": pygame.K_BACKSPACE,
    "Left": pygame.K_LEFT,
    "Right": pygame.K_RIGHT,
    "Up": pygame.K_UP,
    "Down": pygame.K_DOWN,
    "Page Up": pygame.K_PAGEUP,
    "Page Down": pygame.K_PAGEDOWN,
    **{f"F{number}": getattr(pygame, f"K_F{number}") for number in range(1, 13)},
}
FRAME = 1 / 60
PATIENCE = 60
NEARBY = sorted(product(range(-60, 61, 3), repeat=2), key=lambda step: step[0] ** 2 + step[1] ** 2)


class Driver:
    def __init__(self, app):
        self.app = app
        pygame.event.clear()
        self.frame()

    @property
    def screen(self):
        return self.app.screen

    def frame(self, seconds=FRAME):
        return self.app.step(seconds)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.frame()

    # Mouse and keys

    def point(self, at):
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))

    def click_at(self, at, button=1):
        self.point(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def click(self, text, nth=0):
        if not self.all_of(text) and self.all_of("More"):
            self.click("More")
        self.click_at(self.find(text, nth).center)

    def scroll_to(self, text):
        for pane in self.screen.live_panes:
            while not self.all_of(text) and pane.scroll < pane.overflow:
                self.wheel(pane.rect.center, -2)
        for pane in self.screen.live_panes:
            if any(re.fullmatch(text, w) and r.bottom > pane.rect.bottom for w, r in pane.words()):
                self.wheel(pane.rect.center, -1)

    def drag(self, start, end):
        self.carry(start, end)
        self.drop()

    def carry(self, start, end):
        """A drag, with the button still down."""
        self.point(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.point(((start[0] + end[0]) // 2, (start[1] + end[1]) // 2))
        self.point(end)

    def drop(self):
        self.post(pygame.MOUSEBUTTONUP, pos=self.app.pointer, button=1)

    @contextmanager
    def holding(self, modifier):
        pygame.key.set_mods({"Shift": pygame.KMOD_LSHIFT, "Ctrl": pygame.KMOD_LCTRL}[modifier])
        try:
            yield
        finally:
            pygame.key.set_mods(0)

    def wheel(self, at, turns):
        self.point(at)
        self.post(pygame.MOUSEWHEEL, x=0, y=turns, precise_y=float(turns))

    def press(self, keys):
        *held, name = re.split(r"\+(?=.)", keys)
        mod = pygame.KMOD_LCTRL * ("Ctrl" in held) | pygame.KMOD_LSHIFT * ("Shift" in held)
        key = KEYS.get(name) or ord(name.lower())
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=name.lower() if len(name) == 1 else "")
        self.post(pygame.KEYUP, key=key, mod=mod)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def resize(self, size):
        self.app.window.size = size
        self.frame()
        self.frame()

    # Reading

    @property
    def text(self):
        return " ".join(word for word, _ in self.screen.words())

    def all_of(self, text):
        return [rect for word, rect in self.screen.words() if re.fullmatch(text, word)]

    def find(self, text, nth=0):
        found = self.all_of(text)
        assert found, f"{text!r} is not on the screen, which says: {self.text}"
        return found[nth]

    def beside(self, label, nth):
        """The middle of the nth control on the same line as a label, to its right."""
        line = self.find(label)
        controls = [
            spot.rect
            for pane in self.screen.live_panes
            for spot in pane.spots()
            if spot.does is not None
            and spot.rect.left > line.right
            and spot.rect.top < line.centery + 10 < spot.rect.bottom + 10
        ]
        return sorted(controls, key=lambda rect: rect.x)[nth].center

    def control(self, tip):
        """The middle of a button that has only an icon, by its tip."""
        spots = [spot for pane in self.screen.live_panes for spot in pane.spots()]
        return next(s.rect.center for s in spots if isinstance(s.tip, str) and re.match(tip, s.tip))

    def shot(self, path):
        pygame.image.save(self.app.window.get_surface(), path)

    # The board, as it is drawn

    @property
    def guide(self):
        return self.screen.gestures.guide

    @property
    def pieces(self):
        board = self.screen.board
        if isinstance(board, AreaView):
            return {stack.id: stack for stand in board.stands for stack in stand.stacks}
        return {stand.piece.id: stand.piece for stand in board.stands}

    def piece(self, number):
        return self.on_table(*self.screen.board.spot_of(number))

    def on_table(self, x, y):
        return tuple(map(round, self.screen.board.camera.to_window((x, y))))

    @property
    def models(self):
        return {stand.model.id: stand.model for stand in self.screen.board.stands}

    @property
    def ghosts(self):
        return {stand.model.id: stand.model for stand in self.screen.board.overlay.ghosts}

    def model(self, number):
        return self.on_table(*self.models[number].at)

    def hex(self, place):
        """A point in a hex that no counter covers."""
        board = self.screen.board
        if isinstance(place, str):
            place = next(hex for hex in board.grid.hexes if board.grid.name(hex) == place)
        rect = board.rect_of_place(place)
        return rect.centerx, rect.bottom - round(rect.height * 0.08)

    def place(self, name):
        return [space.name for space in self.screen.board.board.map.spaces].index(name)

    def ground(self, place):
        """A point inside a space, under no counter, tally or pane."""
        board = self.screen.board
        place = self.place(place) if isinstance(place, str) else place
        x, y = self.on_table(*board.anchor(place))
        arrows = [arrow.id for arrow in board.arrows]
        for across, down in NEARBY:
            at = x + across, y + down
            if (
                board.place_at(at) == place
                and board.stand_at(at) is None
                and board.arrow_at(at, arrows, on_tally=True) is None
                and board.arrow_at(at, arrows, on_tally=False) is None
                and not self.screen.pane_at(at)
            ):
                return at
        raise AssertionError(f"no ground of space {place} can be reached")

    def stacks(self, name):
        """The count of each type that is drawn in a space."""
        place = self.place(name)
        here = (Counter({p.type: p.count}) for p in self.pieces.values() if p.place == place)
        return sum(here, Counter())

    def counter(self, name, kind):
        place = self.place(name)
        found = (p.id for p in self.pieces.values() if (p.place, p.type) == (place, kind))
        return self.piece(next(found))

    # Waiting

    def until(self, condition, seconds=FRAME):
        """Runs frames until something is so. The deadline only keeps a broken test from hanging."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"it never happened; the screen says: {self.text}"
            self.frame(seconds)
            time.sleep(0.001)

    def wait(self):
        """Until a person has something to do."""
        self.until(
            lambda: not isinstance(self.screen, TableScreen) or self.screen.dialogs or self.guide,
            seconds=1,
        )

    def wait_for_ground(self):
        self.frame()
        self.until(lambda: not self.screen.board.is_painting)
        self.frame()
