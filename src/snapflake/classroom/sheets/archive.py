"""The files in a zip archive. They are read in memory, so no name in it can lead anywhere."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePosixPath

from snapflake._support.wording import counted, rounded

MAX_ZIP_BYTES = 200_000_000  # packed, and also all that is unpacked from it
MAX_FILES = 5_000
DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # an xlsx or ods file is a zip too
BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # other methods cannot be read part way
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)

Reader = Callable[[int], bytes]  # gives a file's first so many bytes


def is_archive(content: bytes) -> bool:
    """Is this a zip of files, and not a workbook or a document?"""
    try:
        return not DOCUMENT_PARTS & set(zipfile.ZipFile(io.BytesIO(content)).namelist())
    except ZIP_ERRORS:
        return False


def is_clutter(path: str) -> bool:
    """A hidden file, a spreadsheet's lock file, or another that no person put there."""
    parts = PurePosixPath(path).parts
    is_hidden = any(part.startswith((".", "~$", "__MACOSX")) and part != ".." for part in parts)
    return is_hidden or PurePosixPath(path).name.lower() in ("thumbs.db", "desktop.ini")


class Archive:
    """Whatever is damaged or over a limit raises a ValueError that says so."""

    def __init__(self, content: bytes, room: int | None = None) -> None:
        if len(content) > MAX_ZIP_BYTES:
            raise ValueError(f"it is larger than the limit, {rounded(MAX_ZIP_BYTES / 1e6)} MB")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except ZIP_ERRORS:
            raise ValueError("it is a damaged zip file. Download it again") from None
        if len(self._zip.infolist()) > MAX_FILES:
            raise ValueError(f"it holds more than {counted(MAX_FILES, 'file')}, the limit")
        self._room = self._limit = room or MAX_ZIP_BYTES

    def files(self) -> Iterator[tuple[str, Reader]]:
        """Each file's path in the archive, and a function that reads it."""
        for entry in sorted(self._zip.infolist(), key=lambda entry: entry.filename):
            path = entry.filename.replace("\\", "/")
            if not path.endswith("/") and not is_clutter(path):
                yield path, partial(self._read, entry)

    def _read(self, entry: zipfile.ZipInfo, most: int) -> bytes:
        if entry.flag_bits & 1:
            raise ValueError("it has a password. Unpack the zip file yourself")
        if entry.compress_type not in BOUNDED:
            raise ValueError("it is packed in an unusual way. Unpack the zip file yourself")
        if min(most, entry.file_size) > self._room:
            limit = rounded(self._limit / 1e6)
            raise ValueError(f"the zip file unpacks to more than the limit, {limit} MB")
        try:
            with self._zip.open(entry) as file:
                content = file.read(min(most, entry.file_size + 1))
        except ZIP_ERRORS:
            raise ValueError("it is damaged. Download the zip file again") from None
        self._room -= len(content)
        return content
