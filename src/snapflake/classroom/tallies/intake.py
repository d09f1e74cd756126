"""From files, uploads and pasted text to one pool of tallies and a list of problems."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from snapflake._support.wording import in_words
from snapflake.classroom.sheets import Asker, Row, Sheet, read_sheets
from snapflake.classroom.tallies.cells import is_count, read_name
from snapflake.classroom.tallies.experiments import EXPERIMENTS, STRAIGHT_DEALS, Experiment
from snapflake.classroom.tallies.layout import Layout, find_layout
from snapflake.classroom.tallies.pool import Pool, Tally
from snapflake.classroom.tallies.rows import Problem, SheetReader

PASTED = "Pasted text"


@dataclass
class Reading:
    """What has been read so far. With no experiment given, the first good sheet settles it."""

    experiment: Experiment | None = None
    tallies: list[Tally] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    asker: Asker = field(default_factory=Asker)  # gets a menu of each text file's spellings
    _sheets_seen: dict[str, str] = field(default_factory=dict)

    @property
    def pool(self) -> Pool:
        """The good rows."""
        return Pool(self.experiment or STRAIGHT_DEALS, tuple(self.tallies))

    def summary(self) -> dict[str, object]:
        """The totals and the problems, ready for JSON."""
        return {**self.pool.totals(), "problems": [each._asdict() for each in self.problems]}

    def add_file(
        self, source: bytes | Path, name: str, class_name: str = "", encoding: str | None = None
    ) -> None:
        """Read a file. Rows that name no class go in `class_name`."""
        try:
            sheets = read_sheets(source, name, encoding, asker=self.asker)
        except ValueError as error:
            self.problems.append(Problem(name, None, str(error)))
            return
        layouts = [find_layout(sheet, self.experiment) for sheet in sheets]
        tables = [each for each in layouts if each.fit() > 1 or _has_numbers(each.sheet)]
        for layout in tables or layouts[:1]:  # a workbook may have tabs of notes too
            self._add_sheet(layout, class_name, by_tab=len(tables) > 1)

    def add_pasted(self, text: str, experiment: Experiment) -> None:
        """Read pasted rows. With no headings they must be in the template's order."""
        sheet = read_sheets(text.encode(errors="replace"), PASTED, "utf-8")[0]
        layout = find_layout(sheet, experiment)
        if layout.fit() < 2 and (headed := _with_headings(sheet, experiment)):
            layout = Layout(experiment, headed, headed, headed.rows[0])
            order = in_words(map(experiment.label, headed.rows[0].cells))
            note = f"The pasted rows have no headings, so they were read as {order}."
            self.problems.append(Problem(PASTED, None, note))
        self._add_sheet(layout, "", by_tab=False)

    def _add_sheet(self, layout: Layout, class_name: str, by_tab: bool) -> None:
        reader = SheetReader(layout)
        try:
            self._check_experiment(layout)
            reader.read()
        except ValueError as error:
            self._report(layout, f"{error} {self._columns_needed(layout)}")
            return
        if self._is_a_copy(layout, reader.tallies):
            return
        self.problems += reader.problems
        if reader.tallies:
            self.experiment = layout.experiment
        elif not reader.problems:
            self._report(layout, "There are no counts under the headings.")
        for tally in reader.tallies:
            own = tally.class_name if by_tab or tally.class_name != layout.sheet.tab else ""
            name = f"{class_name} {own}".strip() if own == layout.sheet.tab else own
            self.tallies.append(replace(tally, class_name=name or class_name))

    def _check_experiment(self, layout: Layout) -> None:
        found, wanted = layout.experiment, self.experiment
        if wanted and found is not wanted and layout.fit() > 1:
            raise ValueError(
                f"This table is of {found.title.lower()}, which cannot be pooled with "
                f"{wanted.title.lower()}."
            )
        if not layout.fit():
            raise ValueError("No row of headings was found.")

    def _columns_needed(self, layout: Layout) -> str:
        known = self.experiment or (layout.experiment if layout.fit() else None)
        experiments = [known] if known else EXPERIMENTS.values()
        return " ".join(
            f"{each.title} need the columns {in_words(['group', *each.fields])}."
            for each in experiments
        )

    def _is_a_copy(self, layout: Layout, tallies: list[Tally]) -> bool:
        """One row may be the same as another by chance, but a table of them is not."""
        rows = repr(sorted((tally.group, *tally.counts.values()) for tally in tallies))
        first = self._sheets_seen.get(rows) if tallies else None
        self._sheets_seen.setdefault(rows, layout.sheet.name)
        if first:
            counting = "They were counted once" if len(tallies) > 1 else "Both were counted"
            self._report(layout, f"{first} has the same rows. {counting}.")
        return bool(first) and len(tallies) > 1

    def _report(self, layout: Layout, message: str) -> None:
        tab = f"Sheet “{layout.sheet.tab}”: " if layout.sheet.tab else ""
        self.problems.append(Problem(layout.sheet.file, layout.line, tab + message))


def read_files(
    paths: Sequence[str | os.PathLike[str]],
    experiment: Experiment | None = None,
    encoding: str | None = None,
) -> Reading:
    """Pool these files. If there are several, each is a class of its own."""
    reading, seen = Reading(experiment), set()
    for path in paths:
        name, whole_path = os.fspath(path), Path(path).resolve()
        if whole_path in seen:
            reading.problems.append(
                Problem(name, None, f"{name} was given twice, and counted once.")
            )
            continue
        seen.add(whole_path)
        reading.add_file(Path(path), name, _class_of(Path(path), paths), encoding)
    return reading


def _class_of(path: Path, paths: Sequence[str | os.PathLike[str]]) -> str:
    """The file's name without its ending, or the whole path if that is not enough."""
    if len(paths) == 1:
        return ""
    is_unique = [Path(other).stem for other in paths].count(path.stem) == 1
    return read_name(path.stem) if is_unique else str(path)


def _has_numbers(sheet: Sheet) -> bool:
    return any(sum(map(is_count, row.cells)) > 2 for row in sheet.rows)


def _with_headings(sheet: Sheet, experiment: Experiment) -> Sheet | None:
    """The sheet under the template's header, if it is just as wide. Spaces may part the cells."""
    headings = ("group", *experiment.fields)
    rows = [
        Row(row.line, tuple(row.cells[0].rsplit(maxsplit=len(experiment.fields))))
        if len(row.cells) == 1
        else Row(row.line, row.cells)
        for row in sheet.rows
    ]
    headed = replace(sheet, rows=(Row(0, headings), *rows))
    fits = max(len(row.cells) for row in rows) == len(headings) and _has_numbers(headed)
    return headed if fits and all(is_count(cell) for cell in rows[0].cells[-1:]) else None
