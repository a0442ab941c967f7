"""Uses the window with key events alone, going by what it shows."""

import re
from collections import Counter

import pygame
from msgspec import Struct, structs

from wartable.core.guide import Draft, Gesture
from wartable.core.orders import Order
from wartable.core.scene import TableBoard

CODES = {
    "Enter": pygame.K_RETURN,
    "Esc": pygame.K_ESCAPE,
    "Page Up": pygame.K_PAGEUP,
    "Page Down": pygame.K_PAGEDOWN,
}
STROLL = ["Up"] * 3 + ["Right"] * 3 + ["Down"] * 6 + ["Left"] * 6 + ["Up"] * 6
MOST_JUMPS = 12


def leaves(value):
    """The numbers and the points in an order."""
    if isinstance(value, tuple) and len(value) == 2 and float in map(type, value):
        yield value
    elif isinstance(value, Struct | tuple | list):
        for part in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from leaves(part)
    elif type(value) is int:
        yield value


class KeyPlayer:
    def __init__(self, window):
        self.window = window
        self.presses = 0
        self.given = Counter()
        """Orders, by their kind and by whether the cursor or a control gave them."""
        self._acted = set()

    @property
    def screen(self):
        return self.window.screen

    @property
    def cursor(self):
        return self.screen.gestures.cursor

    @property
    def outcome(self):
        return self.screen.gestures.preview.outcome

    def press(self, *keys):
        for each in keys:
            *held, name = re.split(r"\+(?=.)", each)
            mod = pygame.KMOD_LCTRL * ("Ctrl" in held) | pygame.KMOD_LSHIFT * ("Shift" in held)
            typed = name.lower() if len(name) == 1 else " " * (name == "Space")
            key = ord(typed) if typed else CODES.get(name) or getattr(pygame, f"K_{name.upper()}")
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=typed))
            if typed and "Ctrl" not in held:
                pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=typed))
            self.window.post(pygame.KEYUP, key=key, mod=mod)
            self.presses += 1

    # Panes

    def controls(self):
        panes = self.screen.live_panes
        return [(pane, spot) for pane in panes for spot in pane.spots() if spot.does is not None]

    def focused_words(self):
        focus = self.screen.focus
        rect = focus and focus.rect
        return [word for word, at in focus.pane.words() if rect.contains(at)] if rect else []

    def tab_until(self, condition):
        for _ in range(len(self.controls()) + 1):
            if condition():
                return
            self.press("Tab")
        raise AssertionError(f"Tab does not get there; the screen says: {self.window.text}")

    def choose(self, label):
        """Presses the next control with these words on it."""
        if not self.screen.focus:
            self.press("F6")
        self.tab_until(lambda: any(re.fullmatch(label, word) for word in self.focused_words()))
        self.press("Space")

    def use(self, pane, spot):
        screen = self.screen
        if spot.key:
            self.press("Ctrl+Enter" if spot.key == "Enter" and screen.focus else spot.key)
            return
        for _ in range(len(screen.live_panes)):
            if not (screen.focus and screen.focus.pane is pane):
                self.press("F6")
        self.tab_until(lambda: screen.focus.spot and screen.focus.spot.does == spot.does)
        self.press("Space")

    # The board

    def steer(self, point):
        """On a measured table, to within a twentieth of an inch."""
        camera = self.screen.board.camera
        if not self.cursor.is_in_view:
            self.press("Shift+Up")
        for held, step in ("", 1), ("Shift+", 0.1):
            here, there = (camera.to_window(at) for at in (self.cursor.stop, point))
            zoom = camera.zoom
            for start, end, keys in zip(
                here, there, (("Left", "Right"), ("Up", "Down")), strict=True
            ):
                count = round((end - start) / zoom / step)
                self.press(*[held + keys[count > 0]] * min(abs(count), 300 if step == 1 else 9))

    def take(self, piece):
        """With Tab, or from a tray. Gives whether it is chosen."""
        window = self.window
        if piece in window.guide.ready:
            self._leave_panes()
            for _ in window.guide.ready:
                self.press("Tab")
                if window.guide.draft.piece == piece:
                    break
        elif found := [
            (pane, spot)
            for pane, spot in self.controls()
            if isinstance(spot.does, Draft) and spot.does.piece == piece and not spot.key
        ]:
            self.use(*found[0])
        return window.guide.draft.piece == piece

    def _leave_panes(self):
        if self.screen.focus:
            self.press("Esc")

    def _places(self, points):
        """Puts the cursor on one place after another."""
        self._leave_panes()
        guide, seen = self.window.guide, []
        is_table = isinstance(self.screen.board.board, TableBoard)
        if is_table and Gesture.PATH in guide.gestures and not guide.targets:
            yield from self._drags(points)
        for _ in range(MOST_JUMPS):
            self.press("J")
            if self.cursor.stop in seen:
                break
            seen.append(self.cursor.stop)
            yield
        for point in points if is_table else ():
            self.steer(point)
            yield
        for key in STROLL:
            self.press(key)
            yield
        if is_table and Gesture.PATH in guide.gestures and guide.targets:
            yield from self._drags(points)

    def _drags(self, points):
        guide, gestures = self.window.guide, self.screen.gestures
        if guide.ghosts:
            self.press("J")
        elif guide.draft.piece is None or not (at := self.screen.board.spot_of(guide.draft.piece)):
            return
        elif gestures.piece != guide.draft.piece or self.cursor.stop is None:
            models = self.window.pieces[guide.draft.piece].models
            self.steer(models[0].at if models else at)
        self.press("C")
        if gestures.is_dragging:
            for key in STROLL:
                self.press(key)
                yield
            for point in points:
                self.steer(point)
                yield
            self.press("Esc")

    # Orders

    def _finish(self, order, by):
        if self.window.all_of("Yes, go on"):
            self.press("Enter")
        self.given[order.type_name(), by] += 1
        return True

    def by_control(self, wanted):
        for pane, spot in sorted(self.controls(), key=lambda each: each[1].key != "Enter"):
            if isinstance(spot.does, Order) and wanted(spot.does):
                self.use(pane, spot)
                return self._finish(spot.does, "control")
        return False

    def by_cursor(self, wanted, points=()):
        guide = self.window.guide
        if Gesture.FORM in guide.gestures or not guide.gestures:
            return False
        for _ in self._places(points):
            if isinstance(order := self.outcome, Order) and wanted(order):
                self.press("Space")
                return self._finish(order, "cursor")
            if isinstance(order, Draft) and order.picked:
                self.press("Space")
        return False

    def give_one_like(self, example):
        """Looks for an order of its kind, with the pieces and at the points that it names."""

        def wanted(order):
            return type(order) is type(example)

        def attempt():
            return self.by_control(wanted) or self.by_cursor(wanted, points)

        named = list(leaves(example))
        points = [leaf for leaf in named if isinstance(leaf, tuple)][-2:]
        if self.by_control(wanted):
            return True
        first = named[0] if named and type(named[0]) is int else None
        for piece in dict.fromkeys((first, None, *self.window.guide.ready[:2])):
            if piece is not None and not self.take(piece):
                continue
            if attempt():
                return True
            modes = [spot.does for _, spot in self.controls() if isinstance(spot.does, Draft)]
            for mode in sorted(modes, key=lambda draft: not draft.mode)[:MOST_JUMPS]:
                if found := [each for each in self.controls() if each[1].does == mode]:
                    self.use(*found[0])
                    if attempt():
                        return True
                    if piece is not None:
                        self.take(piece)
        return False

    def answer(self, most=3):
        """One answer: by the cursor, for the first few of each question, and then by a control."""
        window, match = self.window, self.screen.match
        question = self.screen.view.status(), match.prompt.type_name(), match.prompt.seat
        tries = sum(each[0] == question for each in self._acted)
        told = window.guide.text
        if Gesture.FORM in window.guide.gestures:
            self.press("Down", "Down")
        elif tries < most:
            self._acted.add((question, tries))
            if window.guide.ready:
                self._leave_panes()
                self.press(*["Tab"] * (1 + tries))
            if self.by_cursor(lambda order: order.type_name() != "take_back"):
                return
        if self.by_control(lambda order: True) or self.by_cursor(lambda order: True):
            return
        for piece in window.guide.ready:
            if self.take(piece) and self._go_where_told(told):
                return
        for pane, spot in self.controls():
            if isinstance(spot.does, Draft):
                self.use(pane, spot)
                if self.by_control(lambda order: True) or self.by_cursor(lambda order: True):
                    return
        raise AssertionError(f"no keys answer this: {window.text}")

    def _go_where_told(self, told):
        """To a lit space that the rules have named, such as one that must be attacked."""
        for _ in self.window.guide.lit:
            self.press("J")
            name = self.screen.board.board.map.spaces[self.cursor.stop.place].name
            if name in told and isinstance(order := self.outcome, Order):
                self.press("Space")
                return self._finish(order, "cursor")
        return False

    def wait(self):
        """Until there is a question, or the game is over."""
        screen = self.screen
        while True:
            self.window.until(lambda: self.window.guide or screen.is_covered or screen.dialogs, 1)
            if not screen.is_covered:
                return
            self.press("Space")

    def start(self, title, *choices):
        """From the home screen."""
        self.window.app.settings.animation = "off"
        for label in title, *choices:
            self.choose(label)
        self.wait()
