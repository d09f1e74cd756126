"""The tally board's file: every class's rows for one experiment, and the latest changes.

Each of `rows` has an `id`, a `class`, a `group` and the counts. `next_id` sees that no id is used
twice. `classes` are those that have been chosen, the latest last. `undo` and `redo` have up to 20
changes: what was `said`, the rows to `put` back and the ids to `remove`. So a removed row stays in
the file for a while. Version 1 has only `rows` and `next_id`.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from snapflake._support.checks import whole_number
from snapflake._support.storage import Data, Format, Store
from snapflake.classroom.sheets import MAX_ROWS
from snapflake.classroom.tallies.experiments import Experiment
from snapflake.classroom.tallies.pool import Tally

Rows = dict[int, Tally]  # by an id that is never used again

MOST_UNDONE = 20


class Change(NamedTuple):
    """Rows to put at their ids, ids to remove, and the words for what was first done."""

    said: str
    put: Mapping[int, Tally]
    remove: Sequence[int] = ()


@dataclass
class Board:
    """All that the file holds."""

    rows: Rows = field(default_factory=dict)
    next_id: int = 1
    classes: list[str] = field(default_factory=list)  # those that were chosen, the latest last
    undo: list[Change] = field(default_factory=list)
    redo: list[Change] = field(default_factory=list)

    def choose(self, class_name: str) -> None:
        """Remember a class, even before it has a row."""
        self.classes = [*(name for name in self.classes if name != class_name), class_name]

    def add(self, said: str, tallies: Sequence[Tally]) -> None:
        """New rows, under new ids."""
        self.change(Change(said, dict(enumerate(tallies, start=self.next_id))))
        self.next_id += len(tallies)
        self.choose(tallies[-1].class_name)

    def change(self, change: Change) -> None:
        """Make a change that can be undone."""
        self.undo = [*self.undo, self.apply(change)][-MOST_UNDONE:]
        self.redo = []

    def apply(self, change: Change) -> Change:
        """Make a change, and give the one that takes it back."""
        before = self.rows
        after = {key: row for key, row in before.items() if key not in change.remove}
        self.rows = dict(sorted({**after, **change.put}.items()))
        if len(self.rows) > MAX_ROWS:
            raise ValueError(f"The board holds at most {MAX_ROWS:,} rows.")
        replaced = {key: before[key] for key in (*change.put, *change.remove) if key in before}
        return Change(change.said, replaced, [key for key in change.put if key not in before])


class SavedTallies:
    """Every change is made to the file as it is now, so that several boards can share it."""

    def __init__(self, experiment: Experiment, folder: Path) -> None:
        self.experiment = experiment
        path = folder / f"tallies-{experiment.key.replace('_', '-')}.json"
        self.store = Store(path, Format("snapflake-tallies", version=2, check=self._board))

    def read(self) -> Board:
        """What is saved just now."""
        data = self.store.read()
        return self._board(data) if data else Board()

    @contextmanager
    def editing(self) -> Iterator[Board]:
        """`with saved.editing() as board:` changes the newest board and saves it."""
        with self.store.editing() as data:
            board = self._board(data) if data else Board()
            yield board
            data.update(next_id=board.next_id, rows=_listed(board.rows), classes=board.classes)
            for name, changes in {"undo": board.undo, "redo": board.redo}.items():
                data[name] = [each._asdict() | {"put": _listed(each.put)} for each in changes]

    def _board(self, data: Data) -> Board:
        """Version 1 has only `next_id` and `rows`."""
        next_id = whole_number("next_id", data["next_id"], 1)
        rows = self._rows(data["rows"], next_id)
        classes = data.get("classes", [tally.class_name for tally in rows.values()][-1:])
        undo, redo = (
            [self._change(each, next_id) for each in data.get(name, [])]
            for name in ("undo", "redo")
        )
        return Board(rows, next_id, list(map(_name, classes)), undo, redo)

    def _change(self, saved: Data, next_id: int) -> Change:
        removed = [whole_number("id", key, 1) for key in saved["remove"]]
        return Change(_name(saved["said"]), self._rows(saved["put"], next_id), removed)

    def _rows(self, listed: list[Data], next_id: int) -> Rows:
        rows = {}
        for row in listed:
            counts = {name: whole_number(name, row[name], 0) for name in self.experiment.fields}
            self.experiment.check(counts)
            key = whole_number("id", row["id"], 1, next_id - 1)
            rows[key] = Tally(_name(row["group"]), counts, _name(row["class"]))
        return rows


def _listed(rows: Mapping[int, Tally]) -> list[Data]:
    return [
        {"id": key, "class": tally.class_name, "group": tally.group, **tally.counts}
        for key, tally in rows.items()
    ]


def _name(name: object) -> str:
    if not isinstance(name, str):
        raise ValueError("A name is not text.")
    return name
