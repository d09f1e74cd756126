"""The files in a zip archive. They are read in memory, so no name in it can lead anywhere."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from pathlib import PurePosixPath

from snapflake.classroom.sheets.limits import (
    FILES,
    MAX_ZIP_BYTES,
    UNPACKED,
    Allowance,
    TooLarge,
    size_limit,
)

PK, ZIP_START = b"PK", b"PK\x03\x04"  # how any zip starts, and one that has a file
LISTED_FILE = b"PK\x01\x02"  # starts each entry of a zip's table of contents
ENTRIES = FILES._replace(most=10 * FILES.most)  # with folders, and the parts of documents
DEEPEST_ZIP = 2  # a platform's zip may hold one that a pupil made
DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # an xlsx or ods file is a zip too
BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # other methods cannot be read part way
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)


class Archive(Mapping[str, bytes]):
    """Each file by its path, unpacked when it is asked for, and never past its stated size.

    What is damaged raises a ValueError that says so.
    """

    def __init__(self, content: bytes, name: str) -> None:
        size_limit(MAX_ZIP_BYTES).check(len(content), name)
        ENTRIES.check(content.count(LISTED_FILE), name)  # even to list millions takes too long
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content if content[:2] == PK else b""))
        except ZIP_ERRORS:
            raise ValueError(f"{name} is a damaged zip file. Download it again.") from None
        entries = {each.filename.replace("\\", "/"): each for each in self._zip.infolist()}
        self._entries = {path: entries[path] for path in sorted(entries) if path[-1:] != "/"}
        self.sizes = {path: entry.file_size for path, entry in self._entries.items()}
        self.name = name

    @property
    def is_a_document(self) -> bool:
        return bool(DOCUMENT_PARTS & self.sizes.keys())

    def folder(self, name: str, among: Iterable[str]) -> "Archive":
        """Those of some files that lie in a folder, by their paths inside it."""
        inside = {path.removeprefix(f"{name}/"): path for path in among}
        part = copy(self)
        part._entries = {new: self._entries[old] for new, old in inside.items() if new != old}
        part.sizes = {path: entry.file_size for path, entry in part._entries.items()}
        return part

    def start_of(self, path: str, most: int) -> bytes:
        """A file's first so many bytes."""
        entry, file = self._entries[path], f"{self.name}/{path}"
        if entry.flag_bits & 1:
            raise ValueError(f"{file} has a password. Unpack the zip file yourself.")
        if entry.compress_type not in BOUNDED:
            raise ValueError(f"{file} is packed in an unusual way. Unpack the zip file yourself.")
        try:
            with self._zip.open(entry) as stream:
                return stream.read(most)
        except ZIP_ERRORS:
            raise ValueError(f"{file} is damaged. Download the zip file again.") from None

    def __getitem__(self, path: str) -> bytes:
        return self.start_of(path, self.sizes[path] + 1)

    def __contains__(self, path: object) -> bool:
        return path in self.sizes

    def __iter__(self) -> Iterator[str]:
        return iter(self.sizes)

    def __len__(self) -> int:
        return len(self.sizes)


def is_archive(content: bytes) -> bool:
    """Is this a zip of files, and not a workbook or a document?"""
    try:
        return not Archive(content, "").is_a_document
    except ValueError as error:
        return isinstance(error, TooLarge) and content.startswith(ZIP_START)


def is_clutter(path: str) -> bool:
    """A hidden file, a spreadsheet's lock file, or another that no person put there."""
    parts = PurePosixPath(path).parts
    is_hidden = any(part.startswith((".", "~$", "__MACOSX")) and part != ".." for part in parts)
    return is_hidden or PurePosixPath(path).name.lower() in ("thumbs.db", "desktop.ini")


def make_room(archive: Archive, allowance: Allowance) -> None:
    """Refuse an archive that is too large as a whole, by the sizes that it states at any depth."""
    totals = dict.fromkeys((UNPACKED, FILES, ENTRIES), 0)
    for each in _with_those_inside(archive, DEEPEST_ZIP):
        totals[UNPACKED] += sum(each.sizes.values())
        totals[FILES] += 0 if each.is_a_document else sum(not is_clutter(path) for path in each)
        totals[ENTRIES] += len(each)
        for limit, total in totals.items():
            allowance.check(limit, total, archive.name)
    allowance.used.update(totals)


def _with_those_inside(archive: Archive, depth: int) -> Iterator[Archive]:
    """Each is given before anything in it is unpacked. A damaged one is for its reader to name."""
    yield archive
    for path in archive if depth else ():
        inner = None
        with suppress(ValueError):
            if archive.start_of(path, len(PK)) == PK:
                inner = Archive(archive[path], path)
        if inner:
            yield from _with_those_inside(inner, depth - 1)
