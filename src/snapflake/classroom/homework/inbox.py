"""Where hand-ins lie: as files in a folder, or read already and kept beside the key."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path

from snapflake._support.storage import Data, Format, Store
from snapflake.classroom.homework.assignment import KEY_FILE
from snapflake.classroom.homework.decisions import DECISIONS_FILE
from snapflake.classroom.homework.gradebook import RESULTS
from snapflake.classroom.homework.hand_ins import HandIn, Reader
from snapflake.classroom.homework.overrides import OURS, THEIRS
from snapflake.classroom.homework.pages import HAND_BACK
from snapflake.classroom.homework.results import CHECKSUMS, EDITED
from snapflake.classroom.homework.setting import ALL_SHEETS, FOR_PUPILS, FROM_PAPER
from snapflake.classroom.sheets.archive import is_clutter
from snapflake.classroom.sheets.limits import MAX_ZIP_BYTES
from snapflake.classroom.sheets.opening import load

TAKEN_FILE = "hand-ins.json"
OWN_FILES = (KEY_FILE, CHECKSUMS, DECISIONS_FILE, TAKEN_FILE, OURS, THEIRS, FROM_PAPER, EDITED)
OWN_STARTS = (*OWN_FILES, *RESULTS, "key.html", "codes.csv")  # a draft's name starts the same


def _hand_ins(data: Data) -> list[HandIn]:
    hand_ins = [HandIn(**each) for each in data.get("hand_ins", [])]
    for each in hand_ins:
        texts = (each.source, each.code, each.name, each.account, each.time, *each.answers)
        if not all(isinstance(text, str) for text in texts):
            raise ValueError("it holds a value of the wrong kind")
        for time in each.times:
            datetime.fromisoformat(time)
    return hand_ins


TAKEN = Format("snapflake-hand-ins", 1, _hand_ins)


class Taken:
    """Hand-ins without the files that they came in, so that one pupil's can be deleted."""

    def __init__(self, folder: Path) -> None:
        self.store = Store(folder / TAKEN_FILE, TAKEN)

    def read(self) -> list[HandIn]:
        """In the order in which they were taken in."""
        return _hand_ins(self.store.read())

    def change(self, add: Sequence[HandIn] = (), drop: Container[str] = ()) -> None:
        """Drop hand-ins by their ids, and add others. One that is here already stays once."""
        with self.store.editing() as data:
            staying = [each for each in _hand_ins(data) if each.id not in drop]
            by_id = {each.id: each for each in (*staying, *add)}
            data["hand_ins"] = list(map(asdict, by_id.values()))


def read_folder(reader: Reader, source: Path, key: Path) -> None:
    """Read every file at any depth that we did not write, and last the answers from paper."""
    for path in _handed_in(source, key.resolve()):
        name = path.relative_to(source).as_posix() if source in path.parents else path.name
        with reader.refusing(name):
            reader.read(load(path, name, MAX_ZIP_BYTES + 1), name)
    if key.with_name(FROM_PAPER).exists():
        start = len(reader.hand_ins)
        with reader.refusing(FROM_PAPER):
            reader.read(load(key.with_name(FROM_PAPER), FROM_PAPER), FROM_PAPER)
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
