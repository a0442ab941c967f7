"""The window, its loop, and the stack of screens in it."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from wartable.content import places
from wartable.core.errors import BadInput
from wartable.ui import theme
from wartable.ui.frames import making_a_frame
from wartable.ui.kit import shapes
from wartable.ui.kit.layout import Layout
from wartable.ui.screen import Screen
from wartable.ui.settings import load_settings, save_settings

if TYPE_CHECKING:
    from wartable.ui.table.thinker import Thinker

_BUSY_FRAME, _IDLE_FRAME = 1 / 60, 1 / 30
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_REPEATING = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_BACKSPACE)
_ERRORS_IN_A_ROW = 3


class NoDisplay(Exception):
    pass


def usual_size(width: int, height: int) -> tuple[int, int]:
    """Most of a desktop, and 1280 by 720 at least if it has that."""
    return max(min(width, 1280), round(width * 0.92)), max(min(height, 720), round(height * 0.88))


def _open_window(size: tuple[int, int] | None) -> pygame.Window:
    # Asking SDL would get the same answer, after its libraries' own complaints.
    named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")))
    if sys.platform == "linux" and not named:
        raise NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set")
    try:
        pygame.display.init()
        # With no screen SDL quietly falls back to a driver that shows nothing.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("no screen was found")
        width, height = pygame.display.get_desktop_sizes()[0]
        size = size or usual_size(width, height)
        window = pygame.Window("wartable", size, resizable=True)
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    window.minimum_size = (640, 360)
    window.set_icon(shapes.icon("app", 64))
    return window


class App:
    def __init__(
        self, home: Callable[["App"], Screen], size: tuple[int, int] | None = None
    ) -> None:
        self.window = _open_window(size)
        pygame.key.set_repeat(350, 40)
        self.settings, notice = load_settings()
        if self.settings.full_screen and size is None:
            self.window.set_fullscreen(desktop=True)
        # The ground is painted in a thread, which must hand the interpreter back promptly.
        sys.setswitchinterval(0.001)
        self.area = pygame.Rect()
        self.layout = Layout(1)
        self.pointer = (-1, -1)
        self.needs_drawing = True
        self.running = True
        self.screens: list[Screen] = []
        self.save_path: Path | None = None
        """The game being played, for a message about an error."""
        self._thinker: Thinker | None = None
        self._errors = 0
        self._held: set[int] = set()
        self._measure()
        self.push(home(self))
        if notice:
            self.screen.tell("Settings", notice)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def thinker(self) -> "Thinker":
        """The process in which bots decide, started when the first one must."""
        if self._thinker is None:
            from wartable.ui.table.thinker import Thinker

            self._thinker = Thinker()
        return self._thinker

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.refresh()

    def pop(self) -> None:
        self.screens.pop().leave()
        self.screen.refresh()

    def go_home(self, then: Screen | None = None) -> None:
        while len(self.screens) > 1:
            self.screens.pop().leave()
        if then:
            self.push(then)
        else:
            self.screen.refresh()

    def quit(self) -> None:
        self.running = False

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        if name == "full_screen" and value:
            self.window.set_fullscreen(desktop=True)
        elif name == "full_screen":
            self.window.set_windowed()
        self._measure()
        if notice := save_settings(self.settings):
            self.screen.tell("Settings", notice)

    def run(self) -> None:
        last = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            busy = self.step(now - last)
            last = now
            time.sleep(max(0, now + (_BUSY_FRAME if busy else _IDLE_FRAME) - time.perf_counter()))

    def step(self, seconds: float) -> bool:
        """One frame. Gives whether anything is going on."""
        try:
            with making_a_frame():
                busy = self._frame(seconds)
        except BadInput as error:
            self._fail("That cannot be used", str(error))
        except Exception:
            self._fail("Something went wrong", self._log_error())
        else:
            self._errors = 0
            return busy
        return True

    def close(self) -> None:
        while self.screens:
            self.screens.pop().leave()
        if self._thinker:
            self._thinker.close()
        self.window.destroy()

    def _frame(self, seconds: float) -> bool:
        events = pygame.event.get()
        if self.window.get_surface().size != self.area.size:
            self._measure()
            self.screen.refresh()
        screen = self.screen
        for event, following in zip(events, [*events[1:], None], strict=False):
            # Only the last of a run of pointer moves matters.
            moved_on = following and event.type == following.type == pygame.MOUSEMOTION
            # The key that opens a screen is not typed into it as well.
            if not moved_on and not (event.type == pygame.TEXTINPUT and self.screen is not screen):
                self._handle(event)
        busy = self.screen.update(seconds)
        if self.needs_drawing:
            self.needs_drawing = False
            self.screen.draw(self.window.get_surface())
            self.window.flip()
        return busy or bool(events)

    def _handle(self, event: pygame.Event) -> None:
        self.needs_drawing = True
        if event.type in _POINTING:
            self.pointer = event.pos
        if self._is_stray_repeat(event):
            return
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = (-1, -1)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.change_setting("full_screen", not self.settings.full_screen)
            self.screen.refresh()
        elif event.type == pygame.DROPFILE:
            from wartable.ui.table.opening import open_file

            open_file(self, Path(event.file))
        else:
            self.screen.handle(event)

    def _is_stray_repeat(self, event: pygame.Event) -> bool:
        """A key that is held down may pan or scroll, but must not end one phase after another."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and event.key not in _REPEATING:
            if event.key in self._held:
                return True
            self._held.add(event.key)
        return False

    def _measure(self) -> None:
        self.area = self.window.get_surface().get_rect()
        width, height = self.area.size
        wanted = self.settings.scale / 100 or min(
            2, max(1, round(min(height / 800, width / 1420) * 4) / 4)
        )
        scale = min(wanted, width / theme.LEAST_WINDOW[0], height / theme.LEAST_WINDOW[1])
        if (scale, self.settings.centimetres) != (self.layout.scale, self.layout.metric):
            self.layout = Layout(scale, self.settings.centimetres)

    def _log_error(self) -> str:
        import traceback

        log, details = places.user_folder() / "errors.log", traceback.format_exc()
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{details}\n")
            where = f"The details are in {log}."
        except OSError:
            print(details, file=sys.stderr)
            where = "The details are in the terminal."
        if self.save_path:
            return f"The game is at its last good position, saved in {self.save_path}. {where}"
        return where

    def _fail(self, title: str, message: str) -> None:
        """Tell of an error. A screen that keeps failing is given up for the home screen."""
        self._errors += 1
        try:
            self.screen.dialogs.clear()
            if self._errors < _ERRORS_IN_A_ROW:
                self.screen.recover()
                self.screen.tell(title, message)
                return
        except Exception:
            self._log_error()
        if len(self.screens) == 1:
            raise SystemExit(f"wartable: {message}")
        self.go_home()
        self.screen.tell(title, message)
