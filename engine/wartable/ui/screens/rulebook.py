"""The rulebook inside the window, with its contents and a search."""

from functools import partial

import pygame
from pygame import Rect

from wartable.content.rulebook import CLAUSE, Entry, Paragraph, Rows, search
from wartable.core import panels
from wartable.core.panels import Button, Card, Effect, Link, Row, Table, Text, Widget, column
from wartable.ui import theme
from wartable.ui.app import App
from wartable.ui.kit import widgets
from wartable.ui.kit.pane import Pane
from wartable.ui.kit.widgets import Anchor, Field
from wartable.ui.screen import Screen

_CONTENTS_WIDTH = 290
_READING_WIDTH = 760
_LONGEST_QUERY = 60


def _name(entry: Entry) -> str:
    return entry.clause or entry.title


class Rulebook(Screen):
    def __init__(self, app: App, entries: list[Entry], clause: str = "") -> None:
        super().__init__(app)
        self._entries = entries
        self._query = ""
        self._current = clause
        self._must_scroll = bool(clause)
        self._head, self._contents = Pane(padding=(16, 10)), Pane(padding=(14, 12))
        self._text = Pane(theme.BACKGROUND)
        self.panes = [self._head, self._contents, self._text]
        self.first_pane = self._contents

    def arrange(self) -> None:
        layout, area = self.app.layout, self.app.area
        found = search(self._entries, self._query)
        head = Row(
            (
                Button("Back", self.app.pop, "Esc", icon="left", quiet=True),
                Text("RULEBOOK", "title"),
                Text(f"{len(found)} found" if self._query else "", "dim", align="right"),
                Field(self._query, "Type to search"),
            ),
            grow=(2,),
            gap=16,
        )
        top, left = self._head.height_for(layout, head, area.width), layout.px(_CONTENTS_WIDTH)
        self._head.show(layout, head, Rect(0, 0, area.width, top))
        self._contents.show(layout, self._index(found), Rect(0, top, left, area.height - top))
        spare = (area.width - left) / layout.scale - _READING_WIDTH
        self._text.padding = max(20, round(spare / 2)), 16
        text = (
            column(*map(self._passage, found)) if found else Text("No rule mentions that.", "dim")
        )
        self._text.show(layout, text, Rect(left, top, area.width - left, area.height - top))
        if self._must_scroll:
            self._must_scroll = False
            self._text.scroll_to_anchor(self._current)
            if line := self._contents.anchor(self._current):
                self._contents.reveal(line.inflate(0, layout.px(120)))

    def _index(self, entries: list[Entry]) -> Widget:
        lines: list[Widget] = []
        chapter = ""
        for entry in entries:
            if entry.chapter != chapter:
                chapter = entry.chapter
                lines += [widgets.Gap(height=4), Text(chapter, "heading", one_line=True)]
            style: panels.Style = "accent" if _name(entry) == self._current else "body"
            line = Text(f"{entry.clause}  {entry.title}".strip(), style, one_line=True)
            card = Card(line, partial(self._turn_to, _name(entry)), padding=0)
            lines.append(Anchor(_name(entry), card))
        return column(*lines, gap=5)

    def _passage(self, entry: Entry) -> Widget:
        title = Row((Text(entry.title, "title"), Text(entry.clause, "accent")), grow=(0,))
        blocks = [self._block(block) for block in entry.blocks]
        text = " ".join(block.text for block in entry.blocks if isinstance(block, Paragraph))
        others = [
            clause for clause in dict.fromkeys(CLAUSE.findall(text)) if clause != entry.clause
        ]
        links = Row((Text("See", "small"), *(Link(c, c) for c in others)), gap=10, wrap=True)
        body = column(title, *blocks, links if others else None)
        return Anchor(_name(entry), Card(body, selected=_name(entry) == self._current, padding=16))

    def _block(self, block: Paragraph | Rows) -> Widget:
        if isinstance(block, Rows):
            return Card(Table(block.rows), padding=10)
        if block.bullet:
            return Row((Text("•", "dim"), Text(block.text)), grow=(1,), top=True)
        return widgets.Entry(Text(block.text), accent=True) if block.ruling else Text(block.text)

    def _turn_to(self, name: str) -> None:
        if name not in map(_name, search(self._entries, self._query)):
            self._query = ""
        self._current, self._must_scroll = name, True

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Link):
            self._turn_to(effect.clause)
        else:
            effect()

    def takes_key(self, key: str) -> bool:
        return key in ("Backspace", "Ctrl+Backspace")

    def on_key(self, key: str) -> None:
        self._search(self._query[:-1] if key == "Backspace" else "")

    def on_other(self, event: pygame.Event) -> None:
        presses_a_control = self.focus is not None and getattr(event, "text", "") == " "
        if event.type == pygame.TEXTINPUT and not presses_a_control:
            self.drop_focus()
            self._search((self._query + event.text).lstrip()[:_LONGEST_QUERY])
            self.refresh()

    def _search(self, query: str) -> None:
        self._query = query
        self._text.scroll_to(0)
