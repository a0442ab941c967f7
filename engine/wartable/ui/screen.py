"""What all screens share: panes, pointing, keyboard focus, tips and dialogs."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from wartable.core.panels import Button, Effect, Text, Widget
from wartable.ui import theme
from wartable.ui.kit import shapes
from wartable.ui.kit.keys import key_name
from wartable.ui.kit.naming import Naming
from wartable.ui.kit.painter import Spot
from wartable.ui.kit.pane import Pane, Point
from wartable.ui.kit.sheet import Dialog, Sheet, dialog
from wartable.ui.kit.tips import Tip, place_tip

if TYPE_CHECKING:
    from wartable.ui.app import App

_WHEEL_STEP = 60
_WIDEST_TIP = 350
_SCROLL_KEYS = {"Up": -60, "Down": 60, "Page Up": -400, "Page Down": 400}


class Screen:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.panes: list[Pane] = []
        self.dialogs: list[Dialog] = []
        self._sheet = Sheet()
        self._tip = Pane(theme.BACKGROUND, (11, 9), theme.LINE)
        self._focus: int | None = None
        self._pressed: Spot | None = None
        self._scrubbed: Pane | None = None

    # For each screen to fill in

    def arrange(self) -> None:
        """Give each pane its panel and its place."""

    def update(self, seconds: float) -> bool:
        """Move on in time. Gives whether frames are wanted at full rate."""
        return False

    def draw_behind(self, window: Surface) -> None:
        window.fill(theme.BACKGROUND)

    def draw_over_panes(self, window: Surface) -> None:
        pass

    def on_key(self, key: str) -> None:
        """A key that no button has taken."""

    def on_other(self, event: pygame.Event) -> None:
        """An event that no pane has taken."""

    def perform(self, effect: Effect) -> None:
        effect()

    def tip_behind(self) -> Tip | None:
        """A tip for what is under the pointer outside the panes."""
        return None

    def recover(self) -> None:
        """Return to a sound state after an unexpected error."""

    def leave(self) -> None:
        """The screen is being closed."""

    # Dialogs

    def open_dialog(self, content: Dialog) -> None:
        self.dialogs.append(content)
        self._sheet.hide()
        self._focus = None
        self.refresh()

    def close_dialog(self) -> None:
        del self.dialogs[-1:]
        self._sheet.hide()
        self._focus = None

    def closing(self, effect: Effect) -> Effect:
        """An effect that closes the dialog first."""

        def close_and_perform() -> None:
            self.close_dialog()
            self.perform(effect)

        return close_and_perform

    def tell(self, title: str, message: Widget | str) -> None:
        okay = Button("OK", self.close_dialog, "Enter", primary=True)
        self.open_dialog(lambda: dialog(title, message, okay, width=560))

    def confirm(self, title: str, question: str, label: str, effect: Effect) -> None:
        cancel = Button("Cancel", self.close_dialog, "Esc")
        agree = Button(label, self.closing(effect), "Enter", primary=True)
        self.open_dialog(lambda: dialog(title, question, cancel, agree))

    def ask_for_name(self, title: str, about: str, usual: str, done: Callable[[str], None]) -> None:
        self.open_dialog(Naming(title, about, usual, done, self.close_dialog))

    # Layout and drawing

    def refresh(self) -> None:
        self.arrange()
        if self.dialogs:
            self._sheet.show(self.app.layout, self.dialogs[-1](), self.app.area)
        self.app.needs_drawing = True

    @property
    def live_panes(self) -> list[Pane]:
        """Those that answer the pointer, topmost last."""
        return self._sheet.panes if self.dialogs else self.panes

    def words(self) -> list[tuple[str, Rect]]:
        return [word for pane in (*self.live_panes, self._tip) for word in pane.words()]

    def pane_at(self, point: Point) -> Pane | None:
        return next((p for p in reversed(self.live_panes) if p.rect.collidepoint(point)), None)

    def draw(self, window: Surface) -> None:
        self.draw_behind(window)
        for pane in self.panes:
            pane.draw(window)
        self.draw_over_panes(window)
        if self.dialogs:
            window.fill((95, 95, 95), special_flags=pygame.BLEND_RGB_MULT)
            for pane in self._sheet.panes:
                pane.draw(window)
        self._draw_pointing(window)

    def _draw_pointing(self, window: Surface) -> None:
        px, pointer = self.app.layout.px, self.app.pointer
        pane = self.pane_at(pointer)
        spots = pane.spots_at(pointer) if pane else []
        if pane and (spot := next((s for s in spots if s.does is not None), None)):
            window.set_clip(pane.rect)
            window.blit(shapes.veil(spot.rect.size, theme.WHITE, 22, px(theme.RADIUS)), spot.rect)
            window.set_clip(None)
        if focused := self._focused():
            ring = focused[1].rect.inflate(px(4), px(4))
            pygame.draw.rect(window, theme.WHITE, ring, px(2), px(theme.RADIUS + 2))
        tip = None if pane or self.dialogs else self.tip_behind()
        if spot := next((s for s in spots if s.tip), None):
            body = Text(spot.tip) if isinstance(spot.tip, str) else spot.tip
            tip = Tip(body, spot.rect, self.app.area)
        if tip:
            size = self._tip.size_for(self.app.layout, tip.body, px(_WIDEST_TIP))
            self._tip.show(self.app.layout, tip.body, place_tip(tip, size, gap=px(6)))
            self._tip.draw(window)
        else:
            self._tip.hide()

    # Input

    def handle(self, event: pygame.Event) -> None:
        naming = self.dialogs[-1] if self.dialogs else None
        if isinstance(naming, Naming) and event.type == pygame.TEXTINPUT:
            self.activate(partial(naming.type, event.text))
        elif event.type == pygame.KEYDOWN:
            if isinstance(naming, Naming) and event.key == pygame.K_BACKSPACE:
                self.activate(naming.rub_out)
            elif key := key_name(event):
                self.press(key)
        elif not self._point(event) and not self.dialogs:
            self.on_other(event)

    def activate(self, effect: Effect) -> None:
        self.perform(effect)
        self.app.screen.refresh()

    def _point(self, event: pygame.Event) -> bool:
        """Whether a pane has taken the event."""
        pointer = self.app.pointer
        pane = self.pane_at(pointer)
        if event.type == pygame.MOUSEWHEEL and pane:
            turned = getattr(event, "precise_y", event.y)
            pane.scroll_to(pane.scroll - self.app.layout.px(turned * _WHEEL_STEP))
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and pane:
            self._focus, self._pressed = None, self._control_at(pointer)
            if pane.overflow > 0 and pointer[0] > pane.rect.right - self.app.layout.px(12):
                self._scrubbed, self._pressed = pane, None
            self._scrub()
            return True
        if event.type == pygame.MOUSEMOTION and self._scrubbed:
            self._scrub()
            return True
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            pressed, self._pressed, self._scrubbed = self._pressed, None, None
            if pressed and (spot := self._control_at(pointer)) and spot.rect == pressed.rect:
                self.activate(spot.does)
                return True
        return event.type == pygame.MOUSEBUTTONDOWN and pane is not None

    def _scrub(self) -> None:
        if pane := self._scrubbed:
            share = (self.app.pointer[1] - pane.rect.y) / pane.rect.height
            pane.scroll_to(round(share * (pane.overflow + pane.rect.height) - pane.rect.height / 2))

    def _control_at(self, point: Point) -> Spot | None:
        pane = self.pane_at(point)
        return next((s for s in pane.spots_at(point) if s.does is not None), None) if pane else None

    def _controls(self) -> list[tuple[Pane, Spot]]:
        return [(p, s) for p in self.live_panes for s in p.spots() if s.does is not None]

    def _focused(self) -> tuple[Pane, Spot] | None:
        if self._focus is None or not (controls := self._controls()):
            return None
        return controls[self._focus % len(controls)]

    def press(self, key: str) -> None:
        focused = self._focused()
        keyed = next((spot for _, spot in self._controls() if spot.key == key), None)
        scrollable = [pane for pane in self.live_panes if pane.overflow > 0]
        if focused and key in ("Enter", "Space"):
            self.activate(focused[1].does)
        elif keyed:
            self.activate(keyed.does)
        elif key == "Esc" and self.dialogs:
            self.activate(self.close_dialog)
        elif not self.dialogs and self.takes_key(key):
            self.activate(lambda: self.on_key(key))
        elif key in ("Tab", "Shift+Tab"):
            step = 1 if key == "Tab" else -1
            self._focus = min(step, 0) if self._focus is None else self._focus + step
            if focused := self._focused():
                focused[0].reveal(focused[1].rect)
        elif key in _SCROLL_KEYS and scrollable:
            scrollable[-1].scroll_to(scrollable[-1].scroll + self.app.layout.px(_SCROLL_KEYS[key]))

    def takes_key(self, key: str) -> bool:
        """Whether `on_key` should have this key, in place of focus and scrolling."""
        return False
