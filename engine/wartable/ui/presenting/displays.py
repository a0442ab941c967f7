"""The dialog in which the presenter chooses where the audience's window goes."""

from functools import partial

import pygame

from wartable.core.panels import Button, Card, Text, Widget, column, labelled
from wartable.ui.kit.sheet import Content, dialog
from wartable.ui.screen import Screen


def displays_dialog(screen: Screen) -> Content:
    app, sizes = screen.app, pygame.display.get_desktop_sizes()

    def offer(display: int | None, name: str, about: str) -> Widget:
        is_open = app.audience is not None and app.audience.display == display
        does = screen.closing(partial(app.open_audience, display))
        return Card(labelled(Text(name, "strong"), Text(about, "dim")), does, selected=is_open)

    displays = [offer(n, f"All of display {n + 1}", f"{w} × {h}") for n, (w, h) in enumerate(sizes)]
    alone = "There is only one display. Plug in the projector, and set it to extend the desktop."
    body = column(
        Text("It shows the board, the score and the captions. Secrets and controls stay here."),
        *(displays if len(sizes) > 1 else [Text(alone, "warning")]),
        offer(None, "In a window", "Drag it there, then press F11 in it"),
    )
    close = Button(
        "Close that window", screen.closing(app.close_audience) if app.audience else None
    )
    cancel = Button("Cancel", screen.close_dialog, "Esc")
    return dialog("A window for the audience", body, close, cancel, width=560)
