"""The keys of the table that belong to no button."""

from functools import partial
from typing import TYPE_CHECKING

from wartable.ui.board.minimap import WHOLE_KEY, part_key
from wartable.ui.table import dialogs

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_PAN_KEYS = {"Left": (1, 0), "Right": (-1, 0), "Up": (0, 1), "Down": (0, -1)}
_ZOOM_KEYS = {"+": 1, "=": 1, "-": -1}
_CYCLING_KEYS = {"Tab": 1, "Shift+Tab": -1}
_TABLE_KEYS = (*_PAN_KEYS, *_ZOOM_KEYS, "Esc", "?", "F1", "P", "Ctrl+Shift+Z", "Shift+U")
_PAN_STEP = 90


def _part_keys(screen: "TableScreen") -> dict[str, int | None]:
    keys: dict[str, int | None] = {part_key(n): n for n in range(len(screen.board.parts))}
    return keys | {WHOLE_KEY: None} if keys else keys


def keeps_its_meaning(screen: "TableScreen", key: str) -> bool:
    """During an animation, which any other key skips."""
    if key in screen.gestures.VIEW_KEYS:
        return True
    return key in ("P", "Ctrl+Z", "Esc", *_part_keys(screen), *(t.key for t in screen.tools()))


def takes(screen: "TableScreen", key: str) -> bool:
    gestures = screen.gestures
    cycles = key in _CYCLING_KEYS and gestures.guide and gestures.guide.ready
    return bool(cycles or gestures.key_effect(key)) or key in (*_TABLE_KEYS, *_part_keys(screen))


def press(screen: "TableScreen", key: str) -> None:
    camera, parts = screen.board.camera, _part_keys(screen)
    if effect := screen.gestures.key_effect(key):
        screen.perform(effect)
    elif key in parts:
        screen.board.go_to(parts[key])
    elif key in _PAN_KEYS:
        camera.pan(*(screen.app.layout.px(_PAN_STEP) * way for way in _PAN_KEYS[key]))
    elif key in _ZOOM_KEYS:
        camera.zoom_by(_ZOOM_KEYS[key], camera.view.center)
    elif key in _CYCLING_KEYS:
        screen.next_piece(_CYCLING_KEYS[key])
    elif key in ("?", "F1"):
        screen.open_dialog(partial(dialogs.keys, screen))
    elif key == "P":
        screen.toggle_pause()
    elif key == "Ctrl+Shift+Z":
        screen.press("Ctrl+Y")
    elif key == "Shift+U":
        screen.rehearsal.open_umpire()
    elif not (screen.gestures.cancel() or screen.rehearsal.step_back()):
        screen.open_menu()
