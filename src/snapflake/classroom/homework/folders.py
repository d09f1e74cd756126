"""The folders that `snapflake mark` looks in: for the key, for answers, and for other homework."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from snapflake.classroom.homework.assignment import KEY_FILE
from snapflake.classroom.homework.gradebook import RESULTS
from snapflake.classroom.homework.hand_ins import Reader
from snapflake.classroom.homework.keeping import KEPT
from snapflake.classroom.homework.overrides import OURS, THEIRS
from snapflake.classroom.homework.pages import HAND_BACK
from snapflake.classroom.homework.results import CHECKSUMS, EDITED
from snapflake.classroom.homework.setting import ALL_SHEETS, FOR_PUPILS, FROM_PAPER, TEACHER_ONLY
from snapflake.classroom.sheets.archive import is_clutter
from snapflake.classroom.sheets.limits import MAX_ZIP_BYTES
from snapflake.classroom.sheets.opening import load

OTHERS = (CHECKSUMS, OURS, THEIRS, FROM_PAPER, EDITED, "key.html", "codes.csv")
OWN_STARTS = (*KEPT, *OTHERS, *RESULTS)  # a draft's name starts the same


def find_key(source: Path, given: Path | None = None) -> Path:
    """The assignment file: the one given, or the one that belongs to this folder."""
    if not source.exists():
        raise ValueError(f"There is no folder or file {source}.")
    if given and given.is_file():
        return given
    start = (given or source).resolve()
    folder = start if start.is_dir() else start.parent
    for place in [start] if given else [folder, folder.parent]:
        for key in (place / TEACHER_ONLY / KEY_FILE, place / KEY_FILE):
            if key.is_file():
                return key
    raise ValueError(
        f"There is no {KEY_FILE} for {given or source}. Say where it is, as in: "
        f"--key homework/{TEACHER_ONLY}/{KEY_FILE}"
    )


def neighbours(key: Path) -> list[Path]:
    """The keys of the homework that lies beside this one, the newest first."""
    key = key.resolve()
    inside = Path(TEACHER_ONLY, KEY_FILE) if key.parent.name == TEACHER_ONLY else Path(KEY_FILE)
    around = key.parents[min(len(inside.parts), len(key.parents) - 1)]
    others = (path for path in around.glob(f"*/{inside.as_posix()}") if path != key)
    return sorted(others, key=lambda path: -path.stat().st_mtime)


def read_folder(reader: Reader, source: Path, key: Path) -> None:
    """Read every file at any depth that we did not write, and last the answers from paper."""
    for path in _handed_in(source, key.resolve()):
        name = path.relative_to(source).as_posix() if source in path.parents else path.name
        with reader.refusing(name):
            reader.deliver(load(path, name, MAX_ZIP_BYTES + 1), name)
    if key.with_name(FROM_PAPER).exists():
        start = len(reader.hand_ins)
        with reader.refusing(FROM_PAPER):
            reader.deliver(load(key.with_name(FROM_PAPER), FROM_PAPER), FROM_PAPER)
        reader.hand_ins[start:] = [replace(e, is_from_paper=True) for e in reader.hand_ins[start:]]


def _handed_in(source: Path, key: Path) -> Iterator[Path]:
    for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
        if not path.is_file() or is_clutter(path.relative_to(source).as_posix()):
            continue
        is_ours = path.name.startswith(OWN_STARTS) and path.resolve().parent == key.parent
        is_handout = path.parent.name == FOR_PUPILS and path.suffix in (".ipynb", ".html")
        is_handed_back = path.name.startswith(HAND_BACK) and path.suffix == ".html"
        if not (
            is_ours
            or is_handout
            or is_handed_back
            or path.name == ALL_SHEETS
            or path.resolve() == key
        ):
            yield path
