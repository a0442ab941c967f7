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
from wartable.ui.caches import forget_pictures
from wartable.ui.frames import making_a_frame
from wartable.ui.kit import shapes
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.repeating import Repeater
from wartable.ui.pace import Pace
from wartable.ui.screen import Screen
from wartable.ui.settings import DURATIONS, load_settings, save_settings

if TYPE_CHECKING:
    from wartable.ui.presenting.audience import Audience
    from wartable.ui.table.screen import TableScreen
    from wartable.ui.table.thinker import Thinker

_BUSY_FRAME, _IDLE_FRAME = 1 / 60, 1 / 30
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_ERRORS_IN_A_ROW = 3
_CLICKER = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
"""These count for the table whichever window they come to."""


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
    # Or Windows would enlarge the picture on a fine display, and blur it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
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
        self.table: TableScreen | None = None
        self.audience: Audience | None = None
        self.presents = False
        """Whether a table is shown in the presenter's view."""
        self.speed = 1.0
        """Of a game that nobody is playing."""
        self._thinker: Thinker | None = None
        self._errors = 0
        self._repeater = Repeater()
        self._measure()
        self.push(home(self))
        if notice:
            self.screen.tell("Settings", notice)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def is_presenting(self) -> bool:
        return self.presents and self.screens[-1:] == [self.table]

    @property
    def pace(self) -> Pace:
        stretch, is_read = DURATIONS[self.settings.animation], self.presents or bool(self.audience)
        speed = 1 if self.table and self.table.match.people else self.speed
        return Pace((stretch or is_read) / speed, bool(stretch), is_read)

    def toggle_presenting(self) -> None:
        self.presents = not self.presents
        self._fill_screen(self.presents or self.settings.full_screen)

    def open_audience(self, display: int | None) -> None:
        from wartable.ui.presenting.audience import Audience

        self.close_audience()
        try:
            self.audience = Audience(self, display)
        except pygame.error as error:
            self.screen.tell("No second window", f"It cannot be opened: {error}")
        if display is not None:  # One that is yet to be dragged away must stay in front.
            self.window.focus()

    def close_audience(self) -> None:
        audience, self.audience = self.audience, None
        if audience:
            audience.close()

    def thinker(self) -> "Thinker":
        """The process in which bots decide, started when the first one must."""
        if self._thinker is None:
            from wartable.ui.table.thinker import Thinker

            self._thinker = Thinker()
        return self._thinker

    def unburden(self) -> None:
        """Between games: the pictures and the bots' caches of the last one will not serve again."""
        thinker, self._thinker = self._thinker, None
        if thinker:
            thinker.close()
        forget_pictures()

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._measure()
        screen.refresh()

    def pop(self) -> None:
        self.screens.pop().leave()
        self._measure()
        self.screen.refresh()

    def go_home(self, then: Screen | None = None) -> None:
        while len(self.screens) > 1:
            self.screens.pop().leave()
        if then:
            self.push(then)
        else:
            self._measure()
            self.screen.refresh()

    def quit(self) -> None:
        self.running = False

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        if name == "full_screen":
            self._fill_screen(bool(value))
        self._measure()
        if notice := save_settings(self.settings):
            self.screen.tell("Settings", notice)

    def _fill_screen(self, fills: bool) -> None:
        if fills:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self._measure()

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
        self.close_audience()
        self.window.destroy()

    def _frame(self, seconds: float) -> bool:
        events = pygame.event.get()
        events += self._repeater.repeats(events, seconds)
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
        return self._show_audience(seconds) or busy or bool(events)

    def _show_audience(self, seconds: float) -> bool:
        """Whatever goes wrong there closes that window, and the game goes on."""
        if self.audience is None:
            return False
        try:
            if not self.audience.has_lost_its_display:
                return self.audience.frame(seconds)
            why = "A display was unplugged."
        except Exception:
            why = f"It could not be drawn. {self._log_error()}"
        self.close_audience()
        if self.table:
            self.table.flash(f"The audience's window has closed. {why} F8 opens it again.")
        return True

    def _handle_for_audience(self, audience: "Audience", event: pygame.Event) -> bool:
        """Gives whether that is all there is to the event."""
        if event.type == pygame.WINDOWCLOSE:
            self.close_audience()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            audience.toggle_full_screen()
        else:
            audience.needs_drawing = True
            return event.type not in _CLICKER
        return True

    def _handle(self, event: pygame.Event) -> None:
        if (window := getattr(event, "window", self.window)) is not self.window:
            audience = self.audience
            if (
                audience
                and window is audience.window
                and self._handle_for_audience(audience, event)
            ):
                return
            if event.type == pygame.WINDOWCLOSE:  # Of a window that has gone already.
                return
        self.needs_drawing = True
        if event.type in _POINTING:
            self.pointer = event.pos
        elif event.type != pygame.MOUSEWHEEL:  # The system may have given us a blank window.
            self.screen.leftovers.forget()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = (-1, -1)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.change_setting("full_screen", not self.settings.full_screen)
            self.screen.refresh()
        elif event.type == pygame.DROPFILE:
            from wartable.ui.dropping import drop

            drop(self, Path(event.file))
        else:
            self.screen.handle(event)

    def _measure(self) -> None:
        self.area = self.window.get_surface().get_rect()
        if self.is_presenting:
            self.layout = self.layout_for_a_room(self.area.size, self.layout)
            return
        width, height = self.area.size
        wanted = self.settings.scale / 100 or min(
            2, max(1, round(min(height / 800, width / 1420) * 4) / 4)
        )
        scale = min(wanted, width / theme.LEAST_WINDOW[0], height / theme.LEAST_WINDOW[1])
        self.layout = self._layout(scale, theme.DARK, self.layout)

    def layout_for_a_room(self, size: tuple[int, int], last: Layout) -> Layout:
        """As large as there is room for."""
        scale = min(size[0] / theme.LEAST_WINDOW[0], size[1] / theme.LEAST_WINDOW[1])
        return self._layout(scale, theme.LIGHT if self.settings.light else theme.DARK, last)

    def _layout(self, scale: float, palette: theme.Palette, last: Layout) -> Layout:
        wanted = scale, self.settings.centimetres, palette
        return last if wanted == (last.scale, last.metric, last.palette) else Layout(*wanted)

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
