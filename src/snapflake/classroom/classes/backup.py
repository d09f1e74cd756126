"""Every class in one zip file, and back again. Restoring never replaces anything."""

import io
import re
import zipfile
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path

from snapflake._support.storage import Format
from snapflake._support.wording import rounded
from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.classes.entries import ENTRY_FILES
from snapflake.classroom.classes.files import write_folder
from snapflake.classroom.classes.roll import CLASS_FILE, ROLL
from snapflake.classroom.sheets.archive import ZIP_ERRORS

LABEL, BACKUP = "backup.json", Format("snapflake-backup")
FOLDER = r"\w[^/\\:]*"  # whatever a teacher may rename one to, but nothing that leads elsewhere
OWN_FILE = re.compile(rf"{FOLDER}/({CLASS_FILE}|{FOLDER}/({'|'.join(ENTRY_FILES)}))")
LARGEST_BACKUP = 2_000_000_000  # bytes, unpacked

Files = dict[str, bytes]


def zipped(files: Iterable[tuple[str, str | bytes]]) -> bytes:
    """A zip file of these names and contents."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return packed.getvalue()


def back_up(cabinet: Cabinet) -> bytes:
    """The desk's own files as they are, even one that is damaged."""
    label = BACKUP.dumps({"day": date.today().isoformat()})
    return zipped([(LABEL, label), *_own_files(cabinet.folder, "**").items()])


def restore(cabinet: Cabinet, content: bytes, name: str) -> list[str]:
    """Add a backup's classes, and say what became of each."""
    classes = _classes_in(content, name)
    if not classes:
        raise ValueError(f"{name} is a backup of a desk that had no classes.")
    return [_restore_class(cabinet, files, f"{name}: {id}") for id, files in classes.items()]


def _own_files(folder: Path, within: str) -> Files:
    names = {path.relative_to(folder).as_posix(): path for path in folder.glob(f"{within}/*")}
    return {name: names[name].read_bytes() for name in sorted(names) if OWN_FILE.fullmatch(name)}


def _classes_in(content: bytes, name: str) -> dict[str, Files]:
    classes: dict[str, Files] = {}
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        if sum(each.file_size for each in archive.infolist()) > LARGEST_BACKUP:
            raise ValueError(f"{name} unpacks to over {rounded(LARGEST_BACKUP / 1e9)} GB.")
        if LABEL not in archive.namelist():
            raise ValueError(f"{name} is a zip file, but not a backup that the desk made.")
        BACKUP.loads(archive.read(LABEL), name)
        for found in filter(None, map(OWN_FILE.fullmatch, archive.namelist())):
            folder, _, inside = found[0].partition("/")
            classes.setdefault(folder, {})[inside] = archive.read(found[0])
    except (*ZIP_ERRORS, RuntimeError):
        raise ValueError(f"{name} is not a backup, or it is damaged. Nothing changed.") from None
    return classes


def _restore_class(cabinet: Cabinet, files: Files, source: str) -> str:
    try:
        roll = ROLL.loads(files.get(CLASS_FILE, b""), source)
    except ValueError as error:
        return f"{error} It was not restored."
    here = {each.roll.name.casefold(): each for each in cabinet.classes()}
    twin = here.get(roll.name.casefold())
    if twin and _files_of(twin.folder) == files:
        return f"{roll.name} is here already, just as it is in the backup."
    news = f"{roll.name} is restored."
    if twin:
        names = (f"{roll.name[:150]} (backup {number})" for number in count(1))
        roll = replace(roll, name=next(each for each in names if each.casefold() not in here))
        files = files | {CLASS_FILE: ROLL.text(roll).encode()}
        news = f"The {twin.roll.name} on this desk differs, so the backup's is now {roll.name}."
    write_folder(cabinet.new_place(roll.name), files)
    return news


def _files_of(folder: Path) -> Files:
    own = _own_files(folder.parent, f"{folder.name}/**")
    return {name.partition("/")[2]: content for name, content in own.items()}
