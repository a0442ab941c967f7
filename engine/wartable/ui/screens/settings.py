"""The settings dialog."""

from functools import partial

from wartable.core.panels import Button, Choice, Text, Widget, column, labelled
from wartable.ui.kit.sheet import Content, dialog
from wartable.ui.screen import Screen

_SETTINGS: dict[str, tuple[str, dict[str, object]]] = {
    "scale": ("Interface scale", {"Auto": 0} | {f"{n}%": n for n in (100, 125, 150, 175, 200)}),
    "animation": ("Motion", {"Slow": "slow", "Normal": "normal", "Fast": "fast", "Off": "off"}),
    "hex_names": ("Names on hexes", {"Shown": True, "Hidden": False}),
    "centimetres": ("Distances", {"Inches": False, "Centimetres": True}),
    "open_table": ("Secrets", {"Kept": False, "Open table": True}),
    "turn_to_player": (
        "A table with seats round it",
        {"Stays put": False, "Turns to the player": True},
    ),
    "light": ("Presenting", {"Dark room": False, "Bright room": True}),
    "sound": ("Sound", {"Quiet": True, "Off": False}),
    "clocks": (
        "A clock a seat",
        {"None": "off", "Counts up": "up"} | {f"{n} min": str(n) for n in (30, 60, 90, 120)},
    ),
    "full_screen": ("Display", {"Window": False, "Full screen": True}),
}


def settings_dialog(screen: Screen) -> Content:
    app = screen.app
    rows: list[Widget] = []
    for name, (label, choices) in _SETTINGS.items():
        values = list(choices.values())
        effects = tuple(partial(app.change_setting, name, value) for value in values)
        chosen = values.index(getattr(app.settings, name))
        rows.append(labelled(Text(label), Choice(tuple(choices), effects, chosen)))
    if app.layout.scale < app.settings.scale / 100:
        rows.append(Text(f"This window has room for {app.layout.scale:.0%} at most.", "warning"))
    close = Button("Close", screen.close_dialog, "Esc", primary=True)
    return dialog("Settings", column(*rows), close, width=620)
