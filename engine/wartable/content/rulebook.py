"""Reads a rulebook: Markdown with `##` chapters, and a `###` entry for each clause."""

import re
from pathlib import Path

from msgspec import Struct

from wartable.content import places
from wartable.content.textfiles import read_text

CLAUSE = re.compile(r"\b[A-Z]{2}-\d\d\b")


class Paragraph(Struct, frozen=True):
    text: str
    bullet: bool = False
    ruling: bool = False


class Rows(Struct, frozen=True):
    rows: tuple[tuple[str, ...], ...]


class Entry(Struct, frozen=True):
    chapter: str
    clause: str
    title: str
    blocks: tuple[Paragraph | Rows, ...]

    @property
    def words(self) -> str:
        parts = [self.clause, self.title]
        for block in self.blocks:
            parts += [block.text] if isinstance(block, Paragraph) else map(" ".join, block.rows)
        return " ".join(parts).casefold()


def search(entries: list[Entry], query: str) -> list[Entry]:
    """The entries with every word of `query`; failing any, those with most, if that is most."""
    wanted = query.casefold().split()
    counts = [sum(map(entry.words.__contains__, wanted)) for entry in entries]
    best = max(counts, default=0)
    enough = best == len(wanted) or 2 * best > len(wanted)
    return [entry for entry, count in zip(entries, counts, strict=True) if enough and count == best]


def rulebook_of(rules: str) -> list[Entry]:
    return read_rulebook(places.SCENARIOS / rules / "rulebook.md")


def read_rulebook(path: Path) -> list[Entry]:
    entries = []
    chapter = ""
    _, *parts = re.split(r"^(#+) +(.*)$", read_text(path), flags=re.MULTILINE)
    for marks, heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if len(marks) < 3:
            chapter = heading
        if body.strip():
            clause = found[0] if (found := CLAUSE.match(heading)) else ""
            entries.append(
                Entry(chapter, clause, heading.removeprefix(clause).strip(), _blocks(body))
            )
    return entries


def _blocks(body: str) -> tuple[Paragraph | Rows, ...]:
    blocks: list[Paragraph | Rows] = []
    for block in re.split(r"\n\s*\n|\n(?=- |\d+\. )", body.strip()):
        text = re.sub(r"\*\*|`", "", block).strip()
        if text.startswith("|"):
            lines = [line.strip().strip("|") for line in text.split("\n") if line.strip("|-: ")]
            blocks.append(Rows(tuple(tuple(map(str.strip, line.split("|"))) for line in lines)))
        else:
            text = " ".join(text.split())
            bullet = text.startswith("- ")
            blocks.append(Paragraph(text.removeprefix("- "), bullet, text.startswith("Ruling")))
    return tuple(blocks)
