"""A variant as one file, to be sent to a friend: a zip archive of its folder, with data only."""

import os
import stat
import struct
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from wartable.content.names import identifier
from wartable.core.errors import BadInput
from wartable.core.files import fit_name, whole_file, writing

SUFFIX = ".wartable-variant"
MOST_BYTES, MOST_FILES, DEEPEST = 150_000_000, 2_000, 8

_DATA = (
    *(".toml", ".md", ".wartable", ".xz", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj"),
    *(".png", ".jpg", ".jpeg", ".svg", ".gif", ".bmp", ".webp"),
)
_TOO_LARGE = f"it is too large: the limit is {MOST_FILES:,} files and {MOST_BYTES:,} bytes"
_DAMAGED = "it is not a variant's file, or it is damaged or cut short"
_END = b"PK\x05\x06"
_LONGEST_INDEX = MOST_FILES * 400


def contents(folder: Path) -> tuple[list[Path], list[Path]]:
    """The files that a bundle of it holds, and those that are left out."""
    found = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if not path.is_dir()]
    shown = [path for path in found if not any(part.startswith(".") for part in path.parts)]
    data = [p for p in shown if p.suffix.lower() in _DATA and not (folder / p).is_symlink()]
    return data, [path for path in shown if path not in data]


def pack(folder: Path, to: Path) -> None:
    data, _ = contents(folder)
    if len(data) > MOST_FILES or sum((folder / p).stat().st_size for p in data) > MOST_BYTES:
        raise BadInput(_TOO_LARGE, folder)
    with writing(to), whole_file(to) as file, zipfile.ZipFile(file, "w") as archive:
        for path in data:
            name = PurePosixPath(folder.name, *path.parts)
            _check_name(name, folder)
            archive.writestr(str(name), (folder / path).read_bytes(), zipfile.ZIP_DEFLATED)


def unpack(bundle: Path, into: Path) -> Path:
    """Into an empty folder. Gives the variant's own, within that."""
    try:
        _check_index(bundle)
        with zipfile.ZipFile(bundle) as archive:
            members = _members(archive, bundle)
            for name, member in members.items():
                content = archive.read(member)
                with writing(path := into.joinpath(*name.parts)):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content)
    except FileNotFoundError:
        raise BadInput("there is no such file", bundle) from None
    except (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, RuntimeError):
        raise BadInput(_DAMAGED, bundle) from None
    except OSError as error:
        raise BadInput(f"it cannot be read: {error.strerror}", bundle) from None
    return into / next(iter(members)).parts[0]


def _check_index(bundle: Path) -> None:
    """`zipfile` reads all of it at once, however long it is."""
    with bundle.open("rb") as file:
        if (size := file.seek(0, os.SEEK_END)) > MOST_BYTES:
            raise BadInput(_TOO_LARGE, bundle)
        file.seek(max(0, size - 66_000))
        before, mark, end = file.read().rpartition(_END)
    if not mark:
        raise BadInput(_DAMAGED, bundle)
    is_zip64 = before[-20:-16] == b"PK\x06\x07"
    if is_zip64 or struct.unpack_from("<8xI", end)[0] > _LONGEST_INDEX:
        raise BadInput(_TOO_LARGE, bundle)


def _members(archive: zipfile.ZipFile, bundle: Path) -> dict[PurePosixPath, zipfile.ZipInfo]:
    files = [member for member in archive.infolist() if not member.is_dir()]
    if len(files) > MOST_FILES or sum(member.file_size for member in files) > MOST_BYTES:
        raise BadInput(_TOO_LARGE, bundle)
    members = {PurePosixPath(member.filename.replace("\\", "/")): member for member in files}
    for name, member in members.items():
        _check_name(name, bundle)
        is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if stat.S_ISLNK(member.external_attr >> 16) or not is_plain:
            raise BadInput("it is not an ordinary file", bundle, str(name))
    if len({name.parts[0] for name in members}) != 1:
        raise BadInput("it must hold one folder, that of the variant", bundle)
    if len({identifier(str(name)) for name in members}) != len(files):
        raise BadInput("two of its files have the same name", bundle)
    return members


def _check_name(name: PurePosixPath, file: Path) -> None:
    if not 1 < len(name.parts) <= DEEPEST or any(fit_name(part) != part for part in name.parts):
        cause = "a variant's files stay in its folder, under short names that every system allows"
        raise BadInput(cause, file, str(name))
    if name.suffix.lower() not in _DATA:
        raise BadInput("a variant holds only data, maps and pictures", file, str(name))
