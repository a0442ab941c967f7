"""A dialog that takes a line of typing."""

from collections.abc import Callable

from wartable.core.panels import Button, Text, column
from wartable.ui.kit.sheet import Content, dialog
from wartable.ui.kit.widgets import Field

_LONGEST = 48


class Naming:
    def __init__(
        self,
        title: str,
        about: str,
        usual: str,
        done: Callable[[str], None],
        close: Callable[[], None],
    ) -> None:
        self._title, self._about, self._usual = title, about, usual
        self._done, self._close = done, close
        self._typed = ""

    def __call__(self) -> Content:
        body = column(
            Text(self._about), Field(self._typed, f"Type a name, or keep: {self._usual}", "pencil")
        )
        cancel = Button("Cancel", self._close, "Esc")
        return dialog(self._title, body, cancel, Button("OK", self._finish, "Enter", primary=True))

    def type(self, text: str) -> None:
        self._typed = (self._typed + "".join(filter(str.isprintable, text))).lstrip()[:_LONGEST]

    def rub_out(self) -> None:
        self._typed = self._typed[:-1]

    def _finish(self) -> None:
        self._close()
        self._done(self._typed.strip() or self._usual)
