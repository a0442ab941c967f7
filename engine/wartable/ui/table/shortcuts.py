"""The keys of the table that belong to no button."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from wartable.core.guide import Gesture
from wartable.ui.board.gestures import Gestures
from wartable.ui.board.minimap import WHOLE_KEY, part_key
from wartable.ui.kit.bearings import ARROWS
from wartable.ui.table import dialogs

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_PAN_KEYS = {f"Ctrl+{key}": way for key, way in ARROWS.items()}
_STEP_KEYS = ARROWS | {f"Shift+{key}": way for key, way in ARROWS.items()}
_JUMP_KEYS = {"J": 1, "Shift+J": -1}
_MODIFIERS = {"": 0, "Shift+": pygame.KMOD_SHIFT, "Ctrl+": pygame.KMOD_CTRL}
_PRESS_KEYS = {
    held + key: (key == "C", modifier)
    for key in ("Space", "C")
    for held, modifier in _MODIFIERS.items()
}
"""Whether each begins a drag, and what it holds down."""
_CURSOR_KEYS = (*_STEP_KEYS, *_JUMP_KEYS, *_PRESS_KEYS)
_FOCUS_KEYS = "Tab", "Shift+Tab", "Enter", "Space", "Page Up", "Page Down", "Home", "End"
_ZOOM_KEYS = {"+": 1, "=": 1, "-": -1}
_CYCLING_KEYS = {"Tab": 1, "Shift+Tab": -1}
_TABLE_KEYS = (*_PAN_KEYS, *_ZOOM_KEYS, "Esc", "?", "F1", "P", "Ctrl+Shift+Z", "Shift+U")
_PAN_STEP = 90


def _part_keys(screen: "TableScreen") -> dict[str, int | None]:
    keys: dict[str, int | None] = {part_key(n): n for n in range(len(screen.board.parts))}
    return keys | {WHOLE_KEY: None} if keys else keys


def keeps_its_meaning(screen: "TableScreen", key: str) -> bool:
    """During an animation, which any other key skips."""
    gestures = screen.gestures
    if key in (*gestures.VIEW_KEYS, *_STEP_KEYS, *_JUMP_KEYS, *_PAN_KEYS, "F6", "Shift+F6", ""):
        return True
    if (key in _PRESS_KEYS and gestures.is_measuring) or (key in _FOCUS_KEYS and screen.focus):
        return True
    return key in ("P", "Ctrl+Z", "Esc", *_part_keys(screen), *(t.key for t in screen.tools()))


def takes(screen: "TableScreen", key: str) -> bool:
    gestures = screen.gestures
    if key in _CURSOR_KEYS:
        return _is_the_cursors(gestures, key)
    cycles = key in _CYCLING_KEYS and gestures.guide and gestures.guide.ready
    return bool(cycles or gestures.key_effect(key)) or key in (*_TABLE_KEYS, *_part_keys(screen))


def _is_the_cursors(gestures: Gestures, key: str) -> bool:
    """A form has the keys. If it leaves the board in sight, the cursor can be called to look."""
    guide = gestures.guide
    if guide and guide.header:
        return False
    if guide is None or Gesture.FORM not in guide.gestures or gestures.is_measuring:
        return True
    return key in _JUMP_KEYS or (key in _STEP_KEYS and gestures.cursor.stop is not None)


def press(screen: "TableScreen", key: str) -> None:
    camera, cursor, parts = screen.board.camera, screen.gestures.cursor, _part_keys(screen)
    if effect := screen.gestures.key_effect(key):
        screen.perform(effect)
    elif key in parts:
        screen.board.go_to(parts[key])
    elif key in _PAN_KEYS:
        _pan(screen, _PAN_KEYS[key])
    elif key in _CURSOR_KEYS:
        _use_cursor(screen, key)
    elif key in _ZOOM_KEYS:
        reticle = screen.board.reticle if cursor.is_in_view else None
        x, y = reticle.point if reticle else camera.view.center
        camera.zoom_by(_ZOOM_KEYS[key], (round(x), round(y)))
    elif key in _CYCLING_KEYS:
        _next_piece(screen, _CYCLING_KEYS[key])
    elif key in ("?", "F1"):
        screen.open_dialog(partial(dialogs.keys, screen))
    elif key == "P":
        screen.toggle_pause()
    elif key == "Ctrl+Shift+Z":
        screen.press("Ctrl+Y")
    elif key == "Shift+U":
        screen.rehearsal.open_umpire()
    elif not _step_back(screen):
        screen.open_menu()


def _step_back(screen: "TableScreen") -> bool:
    """Gives whether there was anything to let go of."""
    gestures, aside = screen.gestures, screen.rehearsal.aside
    if gestures.cancel() or (aside and aside.step_back()):
        return True
    return gestures.cursor.put_away() or screen.rehearsal.step_back()


def _pan(screen: "TableScreen", way: tuple[int, int]) -> None:
    screen.board.camera.pan(*(-screen.app.layout.px(_PAN_STEP) * part for part in way))


def _next_piece(screen: "TableScreen", step: int) -> None:
    gestures = screen.gestures
    if gestures.is_dragging:
        gestures.cancel()
    if gestures.cursor.go_to_piece(gestures.next_piece(step)):
        _keep_cursor_in_view(screen)


def _use_cursor(screen: "TableScreen", key: str) -> None:
    gestures = screen.gestures
    if gestures.is_held_by_mouse:
        if key in ARROWS:
            _pan(screen, ARROWS[key])
        return
    screen.drop_focus()
    if key in _PRESS_KEYS:
        gestures.press_cursor(*_PRESS_KEYS[key], may_click=not screen.match.paused)
        return
    if key in _JUMP_KEYS:
        gestures.jump_cursor(_JUMP_KEYS[key])
    else:
        gestures.step_cursor(_STEP_KEYS[key], fine=key not in ARROWS)
    _keep_cursor_in_view(screen)


def _keep_cursor_in_view(screen: "TableScreen") -> None:
    screen.gestures.cursor.keep_in_view([pane.rect for pane in screen.panes])
