"""Turns a sheet's entries into tallies, and names every row that it cannot take as it stands."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from snapflake.classroom.tallies.cells import read_count, read_name
from snapflake.classroom.tallies.experiments import Counts
from snapflake.classroom.tallies.layout import Entry, Layout
from snapflake.classroom.tallies.pool import Tally, title_of
from snapflake.classroom.tallies.summaries import (
    LIKE_A_TOTAL,
    STATISTIC,
    TOTAL,
    added_up,
    is_extreme,
    is_labelled,
    mismatch,
    rows_around,
    stated_counts,
)

LIKE_A_GROUP = re.compile(r"((group|grupp|team|lag) )?\w+", re.IGNORECASE)
NUMBERS_IN_ONE_CELL = re.compile(r"\d[\s,;]+\d+[\s,;]+\d")


class Problem(NamedTuple):
    """Something that the teacher should look at. A file that cannot be opened has no line."""

    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.message}" if self.line else self.message


class TotalRow(NamedTuple):
    """A row of totals, and the sums of the rows that it may be meant for."""

    entry: Entry
    sums: list[Counts]


@dataclass
class SheetReader:
    """Reads one sheet from the top, into `tallies` and `problems`."""

    layout: Layout
    tallies: list[Tally] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    _entries: list[Entry] = field(default_factory=list)
    _first_seen: dict[tuple[str, str], Entry] = field(default_factory=dict)
    _totals: list[TotalRow] = field(default_factory=list)
    _sum: Counter[str] = field(default_factory=Counter)
    _sum_at_last_total: Counter[str] = field(default_factory=Counter)

    def read(self) -> None:
        """Raises ValueError if the headings will not do."""
        for doubt in self.layout.doubts():
            self._report(Entry(self.layout.line, {}, ()), doubt)
        self._entries = list(self.layout.entries())
        for entry in self._entries:
            self._take(entry)
        for entry, sums in self._totals:
            stated = stated_counts(entry, self.layout.experiment)
            if wrong := mismatch(stated, [*sums, self._sum], self.layout.experiment):
                self._report(
                    entry, f"The total does not add up: {wrong}. The groups’ own rows were used."
                )
        self.problems.sort(key=lambda problem: problem.line or 0)

    def _take(self, entry: Entry) -> None:
        if entry.starts_other_table:
            self._report(entry, "A table of the other experiment starts here, and was left out.")
        elif is_labelled(entry, TOTAL):
            self._note_total(entry)
        elif is_labelled(entry, STATISTIC):
            return
        elif is_labelled(entry, LIKE_A_TOTAL) and self._took_for_a_total(entry):
            self._sum_at_last_total = self._sum.copy()
        elif not any(entry.texts[key] for key in self.layout.experiment.fields):
            self._note_empty(entry)
        elif entry.is_shifted:
            self._leave_out(
                entry,
                "It has more cells than there are headings, so its numbers may be in the wrong "
                "columns. Is there a comma inside a number?",
            )
        elif counts := self._counts(entry):
            self._place(entry, counts)

    def _took_for_a_total(self, entry: Entry) -> bool:
        """Only the numbers can tell “Total before lunch” from the team “Total Legends”."""
        experiment = self.layout.experiment
        stated, runs = (
            stated_counts(entry, experiment),
            rows_around(entry, self._entries, experiment),
        )
        if not stated:
            return False
        sums = [added_up(run, experiment) for run in runs if len(run) > 1]
        if any(stated.items() <= each.items() for each in sums):
            return True
        if len(stated) < len(experiment.fields):
            return False
        is_one_slip_off = any(len(stated.items() - each.items()) == 1 for each in sums)
        is_as_large = sums and experiment.trials(stated) >= max(map(experiment.trials, sums))
        if is_one_slip_off or is_as_large or [stated] in runs:
            self._leave_out(entry, "It looks like a total. If it is a group, give it another name.")
            return True
        return False

    def _note_total(self, entry: Entry) -> None:
        since_last_total = self._sum - self._sum_at_last_total
        sums = [since_last_total, self._sum.copy()]
        self._totals.append(TotalRow(entry, [each for each in sums if each]))
        self._sum_at_last_total = self._sum.copy()

    def _note_empty(self, entry: Entry) -> None:
        """A heading or a remark needs no word, but a group with nothing after it does."""
        if any(NUMBERS_IN_ONE_CELL.search(cell) for cell in entry.cells):
            self._report(entry, "Its numbers are all in one cell, so the row was left out.")
        elif LIKE_A_GROUP.fullmatch(entry.texts.get("group", "")):
            self._leave_out(entry, "It has no counts.")

    def _counts(self, entry: Entry) -> Counts:
        experiment, counts = self.layout.experiment, {}
        try:
            for key in experiment.fields:
                counts[key] = read_count(entry.texts[key], experiment.label(key))
            key = ""
            experiment.check(counts)
        except ValueError as cause:
            self._leave_out(entry, str(cause), key)
            return {}
        return counts

    def _place(self, entry: Entry, counts: Counts) -> None:
        """Keep a row of possible counts, unless it looks like a total without that label."""
        group = entry.texts.get("group")
        trials = self.layout.experiment.trials
        rows = len(self.tallies)
        is_the_sum = rows > 1 and all(self._sum[key] == counts[key] for key in counts)
        is_numbered = any(map(str.isdigit, group or ""))
        if group == "" and rows > 1 and trials(counts) == trials(self._sum):
            self._note_total(entry)
        elif (group == "" and rows > 1 and trials(counts) > trials(self._sum)) or (
            is_the_sum and not is_numbered and rows > 2
        ):
            self._leave_out(entry, "It looks like a total. If it is a group, give it a number.")
        elif is_extreme(group or "", counts, self.tallies):
            self._leave_out(entry, "It looks like a summary. If it is a group, give it a number.")
        else:
            self._keep(entry, counts)
            if is_the_sum and (rows > 2 or not is_numbered):
                self._report(
                    entry, "This row is the sum of those above. It was counted as a group."
                )

    def _keep(self, entry: Entry, counts: Counts) -> None:
        group = read_name(entry.texts.get("group", "")) or _place_of(entry).capitalize()
        class_name = read_name(entry.texts.get("class", "")) or read_name(self.layout.sheet.tab)
        tally = Tally(group, counts, class_name)
        self.tallies.append(tally)
        self._sum.update(counts)
        if entry.texts.get("group") == "":
            self._report(entry, f"The row has no group name. It was counted as “{group}”.")
        first = self._first_seen.setdefault(tally.identity, entry)
        if first is not entry:
            self._report(
                entry,
                f"{title_of(group)} appears twice: see also {_place_of(first)}. Both rows were "
                "counted, so remove one if it is a copy or was corrected.",
            )

    def _leave_out(self, entry: Entry, cause: str, key: str = "") -> None:
        group = read_name(entry.texts.get("group", ""))
        self._report(entry, f"{title_of(group) if group else 'A row'} was left out. {cause}", key)

    def _report(self, entry: Entry, message: str, key: str = "") -> None:
        sheet = self.layout.sheet
        if entry.column:
            message = f"Column {entry.column}: {message}"
        if sheet.tab:
            message = f"Sheet “{sheet.tab}”: {message}"
        self.problems.append(Problem(sheet.file, entry.lines.get(key, entry.line), message))


def _place_of(entry: Entry) -> str:
    return f"column {entry.column}" if entry.column else f"line {entry.line}"
