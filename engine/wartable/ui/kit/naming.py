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
        hint: str = "",
        longest: int = _LONGEST,
        typed: str = "",
    ) -> None:
        self._hint, self._longest = hint or f"Type a name, or keep: {usual}", longest
        self._title, self._about, self._usual = title, about, usual
        self._done, self._close = done, close
        self._typed = typed

    def __call__(self) -> Content:
        whole = Text(self._typed, "dim") if len(self._typed) > _LONGEST else None
        body = column(Text(self._about), Field(self._typed, self._hint, "pencil"), whole)
        cancel = Button("Cancel", self._close, "Esc")
        return dialog(self._title, body, cancel, Button("OK", self._finish, "Enter", primary=True))

    def type(self, text: str) -> None:
        self._typed = (self._typed + "".join(filter(str.isprintable, text))).lstrip()[
            : self._longest
        ]

    def rub_out(self) -> None:
        self._typed = self._typed[:-1]

    def _finish(self) -> None:
        self._close()
        self._done(self._typed.strip() or self._usual)
