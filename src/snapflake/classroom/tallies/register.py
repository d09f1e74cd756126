"""What the tally board does to its saved rows: add, correct, remove, import and undo."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from snapflake._support.wording import counted, in_words
from snapflake.classroom.sheets import has_address
from snapflake.classroom.tallies.cells import read_count, read_name
from snapflake.classroom.tallies.experiments import Experiment
from snapflake.classroom.tallies.pool import Tally, name_key, title_of
from snapflake.classroom.tallies.saved import Board, Change, Rows, SavedTallies

FIRST_CLASS = "My class"


class Register:
    """The classes of one experiment. New rows go to `class_name`; `merged` are shown with it.

    Each method that changes something saves it, and says what it did.
    """

    def __init__(self, experiment: Experiment, folder: Path, class_name: str | None = None) -> None:
        self.experiment, self.saved = experiment, SavedTallies(experiment, folder)
        if class_name is None:
            class_name = (self.saved.read().classes or [FIRST_CLASS])[-1]
        self._turn_to(class_name)

    def classes(self) -> Counter[str]:
        """The saved classes, and the groups in each."""
        board = self.saved.read()
        groups = Counter(tally.class_name for tally in board.rows.values())
        groups.update(dict.fromkeys(sorted(board.classes), 0))
        return groups

    def shown(self) -> Rows:
        """The rows of this class and of those merged with it."""
        names = {self.class_name, *self.merged}
        return {key: row for key, row in self.saved.read().rows.items() if row.class_name in names}

    def switch(self, class_name: str) -> str:
        """Turn to a class, saved or new. The next board opens on it too."""
        self._turn_to(class_name)
        with self.saved.editing() as board:
            board.choose(self.class_name)
        return f"New rows go to {self.class_name}."

    def _turn_to(self, class_name: str) -> None:
        if not (name := read_name(str(class_name))):
            raise ValueError("A class needs a name, such as 9B. An e-mail address will not do.")
        self.class_name = self._spellings().get(name_key(name), name)
        self.merged: set[str] = set()

    def merge(self, class_names: Sequence[str]) -> None:
        """Show these classes too. Their rows stay their own."""
        spellings = self._spellings()
        for name in class_names:
            if name_key(name) not in spellings:
                known = in_words(spellings.values()) if spellings else "none"
                raise ValueError(f"There is no saved class {name!r}. Saved classes: {known}.")
        self.merged |= {spellings[name_key(name)] for name in class_names}

    def next_group(self) -> str:
        """The lowest number that no group of this class has."""
        taken = {row.group for row in self.shown().values() if row.class_name == self.class_name}
        return next(str(number) for number in count(1) if str(number) not in taken)

    def add(self, typed: Mapping[str, str]) -> str:
        tally = self._read(typed, self.class_name)
        is_twice = any(row.identity == tally.identity for row in self.shown().values())
        said = f"{title_of(tally.group)} added."
        with self.saved.editing() as board:
            board.add(said, [tally])
        return f"{said} It now appears twice." if is_twice else said

    def correct(self, key: int, typed: Mapping[str, str]) -> str:
        tally = self._read(typed, self.row(key).class_name)
        return self._change(Change(f"{title_of(tally.group)} corrected.", {key: tally}))

    def remove(self, keys: Sequence[int]) -> str:
        saved = self.saved.read().rows
        rows = {key: saved[key] for key in keys if key in saved}
        if not rows:
            return "There was nothing to remove."
        what = title_of(rows[min(rows)].group) if len(rows) == 1 else counted(len(rows), "group")
        return self._change(Change(f"{what} removed.", {}, list(rows)))

    def take_in(self, tallies: Sequence[Tally]) -> str:
        """Add rows from a file. Those already here are passed over, so it can be sent again."""
        spellings, saved = self._spellings(), self.saved.read().rows.values()
        here, new, classes = Counter(map(_fingerprint, saved)), [], set()
        for tally in tallies:
            name = tally.class_name or self.class_name
            tally = replace(tally, class_name=spellings.setdefault(name_key(name), name))
            classes.add(tally.class_name)
            here[_fingerprint(tally)] -= 1
            if here[_fingerprint(tally)] < 0:
                new.append(tally)
        self.merged |= classes
        said = [f"{counted(len(new), 'group')} added."]
        if new:
            with self.saved.editing() as board:
                board.add(said[0], new)
        if known := len(tallies) - len(new):
            said.append(f"{known:,} already on the board, and not added again.")
        if twice := len({row.identity for row in saved} & {row.identity for row in new}):
            said.append(f"{counted(twice, 'group')} now with two rows: see the table.")
        return " ".join(said)

    def respell(self, read: Sequence[Tally], again: Sequence[Tally], class_name: str) -> str:
        """Give a file's rows the names of its second reading. One that is here already goes."""
        read, again = (
            [replace(row, class_name=row.class_name or class_name) for row in rows]
            for rows in (read, again)
        )
        if len(read) != len(again):  # in one of the spellings, the headings made no sense
            return self.take_in(again)
        pairs = zip(read, again, strict=True)
        names = {old.identity: new for old, new in pairs if old.identity != new.identity}
        saved = self.saved.read().rows
        here = set(map(_fingerprint, saved.values()))
        put = {
            key: replace(names[row.identity], counts=row.counts)
            for key, row in saved.items()
            if row.identity in names
        }
        twice = [key for key, row in put.items() if _fingerprint(row) in here]
        self.merged |= {row.class_name for row in put.values()}
        said = f"{counted(len(put), 'name')} spelt again."
        kept = {key: row for key, row in put.items() if key not in twice}
        return self._change(Change(said, kept, twice)) if put else said

    def undo(self) -> str:
        with self.saved.editing() as board:
            return f"Undone: {self._replay(board, board.undo, board.redo, 'undo')}"

    def redo(self) -> str:
        with self.saved.editing() as board:
            return f"Done again: {self._replay(board, board.redo, board.undo, 'redo')}"

    def _replay(self, board: Board, changes: list[Change], others: list[Change], verb: str) -> str:
        """Make the last of these changes. If it is to another class, that is said."""
        if not changes:
            raise ValueError(f"There is nothing to {verb}.")
        change = changes.pop()
        others.append(back := board.apply(change))
        classes = {row.class_name for row in (*change.put.values(), *back.put.values())}
        elsewhere = sorted(classes - {self.class_name})
        return f"{change.said} That was in {in_words(elsewhere)}." if elsewhere else change.said

    def _change(self, change: Change) -> str:
        with self.saved.editing() as board:
            board.change(change)
        return change.said

    def row(self, key: int) -> Tally:
        """A saved row, unless another board has removed it."""
        if key not in (rows := self.saved.read().rows):
            raise ValueError("That row is no longer on the board.")
        return rows[key]

    def _read(self, typed: Mapping[str, str], class_name: str) -> Tally:
        if has_address(typed["group"]):
            raise ValueError("E-mail addresses are not saved. Give the group a number or a name.")
        if not (group := read_name(typed["group"])):
            raise ValueError("Give the group a number or a name.")
        label = self.experiment.label
        counts = {key: read_count(typed[key], label(key)) for key in self.experiment.fields}
        self.experiment.check(counts)
        return Tally(group, counts, class_name)

    def _spellings(self) -> dict[str, str]:
        return {name_key(name): name for name in self.classes()}


def _fingerprint(tally: Tally) -> tuple[object, ...]:
    return tally.identity, *tally.counts.values()
