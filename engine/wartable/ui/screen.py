"""What all screens share: panes, pointing, keyboard focus, tips and dialogs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from wartable.core.guide import Draft
from wartable.core.orders import Order
from wartable.core.panels import Button, Effect, Text, Widget
from wartable.ui import theme
from wartable.ui.kit import shapes
from wartable.ui.kit.bearings import ARROWS
from wartable.ui.kit.focus import Focus, can_have_focus, controls_in
from wartable.ui.kit.keys import key_name, text_of
from wartable.ui.kit.leftovers import Leftovers
from wartable.ui.kit.naming import Naming
from wartable.ui.kit.painter import Spot
from wartable.ui.kit.pane import Pane, Point
from wartable.ui.kit.sheet import Dialog, Sheet, dialog
from wartable.ui.kit.tips import Tip, place_tip

if TYPE_CHECKING:
    from wartable.ui.app import App

_WHEEL_STEP = 60
_WIDEST_TIP = 350
_SCROLL_KEYS = {
    "Up": -0.1,
    "Down": 0.1,
    "Page Up": -0.8,
    "Page Down": 0.8,
    "Home": -1e4,
    "End": 1e4,
}
"""In heights of the pane."""
_TAB_KEYS = {"Tab": 1, "Shift+Tab": -1}
_PANE_KEYS = {"F6": 1, "Shift+F6": -1}
_NOWHERE = -1, -1


class Screen:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.panes: list[Pane] = []
        self.dialogs: list[Dialog] = []
        self.leftovers = Leftovers()
        self._sheet = Sheet()
        self._tip = Pane(theme.BACKGROUND, (11, 9), theme.LINE)
        self.first_pane: Pane | None = None
        """Where focus goes first."""
        self._focus: Focus | None = None
        self._focus_under: dict[int, Focus | None] = {}
        """What each dialog took the focus from, by its depth."""
        self._is_keyed = False
        """Whether a key was used since the mouse, which then points at nothing."""
        self._pressed: Spot | None = None
        self._scrubbed: Pane | None = None
        self._clicked = Rect()
        """Where no tip shows until the pointer has left, since it would hide what comes next."""

    # For each screen to fill in

    def arrange(self) -> None:
        """Give each pane its panel and its place."""

    def update(self, seconds: float) -> bool:
        """Move on in time. Gives whether frames are wanted at full rate."""
        return False

    def draw_behind(self, window: Surface) -> None:
        window.fill(theme.BACKGROUND)

    @property
    def area_behind(self) -> Rect:
        """All that `draw_behind` may touch."""
        return self.app.area

    def draw_over_panes(self, window: Surface) -> None:
        """What would not cover itself in the next frame must spoil the `leftovers` under it."""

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

    def takes_drop(self, path: Path) -> bool:
        """Gives whether it has had a use for a file that was dropped on the window."""
        return False

    def leave(self) -> None:
        """The screen is being closed."""

    # Dialogs

    def open_dialog(self, content: Dialog) -> None:
        self.dialogs.append(content)
        self._focus_under[len(self.dialogs)] = self._focus
        self._sheet.hide()
        self._focus = None
        self.refresh()

    def close_dialog(self) -> None:
        self._focus = self._focus_under.pop(len(self.dialogs), None)
        del self.dialogs[-1:]
        self._sheet.hide()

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
        self.leftovers.forget()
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
        self.leftovers.spoil(self.area_behind)
        for pane in self.panes:
            self.leftovers.draw(window, pane)
        self.draw_over_panes(window)
        if self.dialogs:
            self.leftovers.forget()
            window.fill((95, 95, 95), special_flags=pygame.BLEND_RGB_MULT)
            for pane in self._sheet.panes:
                pane.draw(window)
        self._draw_pointing(window)

    def _draw_pointing(self, window: Surface) -> None:
        px, pointer = self.app.layout.px, _NOWHERE if self._is_keyed else self.app.pointer
        pane = self.pane_at(pointer)
        spots = pane.spots_at(pointer) if pane else []
        if pane and (spot := next((s for s in spots if s.does is not None), None)):
            window.set_clip(pane.rect)
            window.blit(shapes.veil(spot.rect.size, theme.WHITE, 22, px(theme.RADIUS)), spot.rect)
            window.set_clip(None)
            self.leftovers.spoil(pane.rect)
        if focus := self.focus:
            self.leftovers.forget()
            focus.draw(window, in_frame=self._has_keys_behind)
            if pane is None and (rect := focus.rect) and rect.colliderect(focus.pane.rect):
                spots = [s for s in focus.pane.spots_at(rect.center) if s.rect.contains(rect)]
        tip = None if pane or self.dialogs else self.tip_behind()
        if tip and focus:
            tip = tip._replace(kept_clear=[*tip.kept_clear, focus.pane.rect])
        if not self._clicked.collidepoint(pointer):
            self._clicked = Rect()
        if not self._clicked and (spot := next((s for s in spots if s.tip), None)):
            body = Text(spot.tip) if isinstance(spot.tip, str) else spot.tip
            tip = Tip(body, spot.rect, self.app.area)
        if tip:
            size = self._tip.size_for(self.app.layout, tip.body, px(_WIDEST_TIP))
            self._tip.show(self.app.layout, tip.body, place_tip(tip, size, gap=px(6)))
            self.leftovers.draw(window, self._tip)
        else:
            self._tip.hide()

    # Input

    def handle(self, event: pygame.Event) -> None:
        naming = self.dialogs[-1] if self.dialogs else None
        if event.type in (pygame.KEYDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._is_keyed = event.type == pygame.KEYDOWN and (
                self._is_keyed or bool(key_name(event))
            )
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._focus = None
        if isinstance(naming, Naming) and (text := text_of(event)):
            self._focus = None
            self.activate(partial(naming.type, text))
        elif event.type == pygame.KEYDOWN:
            if isinstance(naming, Naming) and event.key == pygame.K_BACKSPACE:
                self.activate(naming.rub_out)
            elif key := key_name(event):
                self.press(key)
        elif not self._point(event) and not self.dialogs:
            self.on_other(event)

    def activate(self, effect: Effect) -> None:
        if isinstance(effect, Order):
            self._focus = None  # The next question has other controls.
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
            self._pressed = self._control_at(pointer)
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
                self._clicked = spot.rect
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

    # The keyboard

    @property
    def focus(self) -> Focus | None:
        """Which pane has the keys, if any has, and where in it."""
        focus = self._focus
        is_live = focus and focus.pane in self.live_panes and focus.pane.widget is not None
        self._focus = focus.kept(self.app.layout.scale) if focus and is_live else None
        return self._focus

    def drop_focus(self) -> None:
        self._focus = None

    @property
    def _has_keys_behind(self) -> bool:
        """Whether focus can leave the panes altogether, as it can for the table's board."""
        return not self.dialogs and self.takes_key("Esc")

    def press(self, key: str) -> None:
        focus, named = self.focus, "Enter" if key == "Ctrl+Enter" else key
        spots = (spot for pane in self.live_panes for spot in pane.spots())
        keyed = next((s for s in spots if s.key == named and s.does is not None), None)
        if key in _PANE_KEYS:
            self._go_to_pane(_PANE_KEYS[key])
        elif focus and self._press_in(focus, key):
            return
        elif keyed and key not in _TAB_KEYS:
            self.activate(keyed.does)
        elif key == "Esc" and self.dialogs:
            self.activate(self.close_dialog)
        elif not self.dialogs and self.takes_key(key):
            self.activate(lambda: self.on_key(key))
        else:
            self._press_unfocused(key)

    def _press_in(self, focus: Focus, key: str) -> bool:
        """Gives whether the pane has taken the key."""
        if key in ("Enter", "Space") and focus.place:
            if (spot := focus.spot) and spot.does is not None:
                if _is_for_the_board(spot.does) and self.takes_key("Space"):
                    self._focus = None
                self.activate(spot.does)
        elif key in ARROWS:
            self._focus = focus.moved(ARROWS[key], self.live_panes)
        elif key in _TAB_KEYS:
            self._focus = focus.tabbed(_TAB_KEYS[key], self.live_panes)
        elif key in _SCROLL_KEYS:
            self._scroll(focus.pane, key)
            self._focus = focus.scrolled()
        elif key == "Esc" and self._has_keys_behind:
            self._focus = None
        else:
            return False
        return True

    def _press_unfocused(self, key: str) -> None:
        scale, panes = self.app.layout.scale, self._panes_in_turn()
        scrollable = [pane for pane in panes if pane.overflow > 0]
        behind = self._has_keys_behind
        if key in _SCROLL_KEYS and scrollable and not (behind and key in ARROWS):
            self._scroll(max(scrollable, key=lambda pane: pane.rect.w * pane.rect.h), key)
        elif (key in ARROWS or key in _TAB_KEYS) and (usable := list(filter(controls_in, panes))):
            self._focus = Focus.entering(usable[0], scale)
            if key == "Shift+Tab":
                self._focus = self._focus.tabbed(-1, self.live_panes)

    def _scroll(self, pane: Pane, key: str) -> None:
        pane.scroll_to(pane.scroll + round(pane.rect.height * _SCROLL_KEYS[key]))

    def _panes_in_turn(self) -> list[Pane]:
        """Over a board, those that ask for an answer come first, and then the topmost."""
        panes = list(filter(can_have_focus, self.live_panes))
        if self._has_keys_behind:
            panes = sorted(panes, key=_asks)[::-1]
        first = panes.index(self.first_pane) if self.first_pane in panes else 0
        return panes[first:] + panes[:first]

    def _go_to_pane(self, step: int) -> None:
        ring: list[Pane | None] = [*self._panes_in_turn()]
        now = self._focus.pane if self._focus else None
        if self._has_keys_behind or now not in ring:
            ring.append(None)
        pane = ring[(ring.index(now if now in ring else None) + step) % len(ring)]
        self._focus = Focus.entering(pane, self.app.layout.scale) if pane else None

    def takes_key(self, key: str) -> bool:
        """Whether `on_key` should have this key, in place of focus and scrolling."""
        return False


def _asks(pane: Pane) -> bool:
    """Whether it holds choices that no key of their own makes."""
    return any(isinstance(spot.does, Draft | Order) and not spot.key for spot in pane.spots())


def _is_for_the_board(effect: Effect) -> bool:
    """A choice of what to place or move, after which the keys are wanted on the board."""
    return isinstance(effect, Draft) and not effect.counts
