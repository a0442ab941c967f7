"""A scenario's showcase: an annotated save, which is packed, and so is never written to."""

import lzma
from pathlib import Path

from wartable.content.scenarios import ScenarioData
from wartable.core.errors import BadInput
from wartable.core.files import read_file
from wartable.core.saves import FindRules, Save, read_save

SHOWCASE_FILE = "showcase.wartable.xz"
_LARGEST = 64 * 2**20
"""Bytes, when unpacked."""


def showcase_path(scenario: ScenarioData) -> Path:
    return scenario.folder / SHOWCASE_FILE


def read_showcase(scenario: ScenarioData, find_rules: FindRules) -> Save:
    return read_packed(showcase_path(scenario), find_rules)


def read_packed(path: Path, find_rules: FindRules) -> Save:
    unpacker = lzma.LZMADecompressor(memlimit=4 * _LARGEST)
    try:
        content = unpacker.decompress(read_file(path, _LARGEST), _LARGEST)
    except lzma.LZMAError as error:
        raise BadInput("it is damaged, or was not packed with xz", path) from error
    if not unpacker.eof:
        raise BadInput("it is cut short, or too large for a save", path)
    save = read_save(path, find_rules, content)
    if not save.history.path:
        raise BadInput("nothing has been played in this save", path)
    return save
