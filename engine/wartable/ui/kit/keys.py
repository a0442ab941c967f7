"""Names for keystrokes, as buttons show them."""

from contextlib import suppress

import pygame

_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_SPACE: "Space",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "Page Up",
    pygame.K_PAGEDOWN: "Page Down",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
}


def key_name(event: pygame.Event) -> str:
    """Such as "Ctrl+Z", "Shift+Tab" or "?". Cmd counts as Ctrl. A modifier alone has no name."""
    typed = getattr(event, "unicode", "")
    control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
    if event.key in _NAMES:
        name = _NAMES[event.key]
    elif typed.isprintable() and typed and not typed.isalpha() and not control:
        return str(typed)
    elif 32 < event.key < 127:
        name = chr(event.key).upper()
    else:
        return ""
    return "Ctrl+" * bool(control) + "Shift+" * bool(event.mod & pygame.KMOD_SHIFT) + name


def text_of(event: pygame.Event) -> str:
    """What it types or pastes."""
    if event.type == pygame.KEYDOWN and key_name(event) == "Ctrl+V":
        with suppress(pygame.error):
            return pygame.scrap.get_text()
    return str(event.text) if event.type == pygame.TEXTINPUT else ""
