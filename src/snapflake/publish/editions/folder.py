"""Copies an edition into a work folder, and keeps it up to date without touching anyone's edits.

The folder's record has its `edition` and, under `copied`, the SHA-256 of each file as it was last
issued. If the record is damaged, every file that differs from the course counts as edited.
"""

import hashlib
from itertools import count
from pathlib import Path

from snapflake._support.storage import Data, Format, Store, write_atomically
from snapflake.publish.editions.course import Course, Edition

RECORD_NAME = ".snapflake-edition.json"
USUAL_NAMES: dict[Edition, str] = {"pupil": "snapflake-lessons", "teacher": "snapflake-teacher"}


def _check(record: Data) -> None:
    if record["edition"] not in USUAL_NAMES or not isinstance(record["copied"], dict):
        raise ValueError("it needs an edition and the files that were copied")


RECORD = Format("snapflake-edition", version=1, check=_check)


def usual_folder(edition: Edition) -> Path:
    """The current folder if it already holds this edition, or else a plainly named one in it."""
    here = Path.cwd()
    is_work_folder = Store(here / RECORD_NAME, RECORD).read().get("edition") == edition
    return here if is_work_folder else here / USUAL_NAMES[edition]


def copy_edition(course: Course, edition: Edition, folder: Path) -> list[str]:
    """Bring a work folder up to date, and give the news that its owner should hear."""
    _check_folder(course, folder)
    files, store, news = course.files(edition), Store(folder / RECORD_NAME, RECORD), []
    with store.editing() as record:
        if record.setdefault("edition", edition) != edition:
            raise ValueError(
                f"{folder} holds the {record['edition']} edition. "
                f"Name another folder for the {edition} edition."
            )
        copied = record.setdefault("copied", {})
        for place, content in files.items():
            news.append(_update(folder / place, content, copied.get(place)))
            copied[place] = _fingerprint(content)
    return [line for line in (*news, store.warning()) if line]


def _check_folder(course: Course, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder for the lessons.")
    real, root = folder.resolve(), course.root.resolve()
    if real == root or any(real.is_relative_to(root / name) for name in ("notebooks", "docs")):
        raise ValueError(f"{folder} holds the course's own source. Name another folder.")


def _update(path: Path, content: bytes, last_copied: str | None) -> str:
    """Add or replace a file. If it has been edited, put the newer one beside it instead."""
    if not path.exists():
        _write(path, content)
        return ""
    if _fingerprint(content) in (last_copied, _fingerprint(path.read_bytes())):
        return ""
    if _is_unedited(path, last_copied):
        _write(path, content)
        return f"Updated {path.name}, which you had not changed."
    labels = ("newer" if number == 1 else f"newer {number}" for number in count(1))
    spares = (path.with_stem(f"{path.stem} ({label})") for label in labels)
    known = (last_copied, _fingerprint(content))
    spare = next(spare for spare in spares if not spare.exists() or _is_unedited(spare, *known))
    _write(spare, content)
    return f'There is a newer {path.name}. Yours is kept, and the newer one is "{spare.name}".'


def _is_unedited(path: Path, *fingerprints: str | None) -> bool:
    return _fingerprint(path.read_bytes()) in fingerprints


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write(path: Path, content: bytes) -> None:
    """All or nothing, as half a lesson would pass for an edited one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)
