"""Finds the table of tallies in a sheet, upright or sideways, and picks out its entries."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from snapflake.classroom.sheets import Header, Row, Sheet, plain
from snapflake.classroom.sheets.headers import (
    SEARCHED_ROWS,
    likeliest_header,
    match_columns,
    read_header,
)
from snapflake.classroom.tallies.cells import is_count
from snapflake.classroom.tallies.experiments import EXPERIMENTS, Experiment
from snapflake.classroom.tallies.headings import BARE, columns_of


@dataclass(frozen=True)
class Entry:
    """The text of one row under the headings that we know, or of one column if sideways."""

    line: int
    texts: Mapping[str, str]
    cells: tuple[str, ...]
    is_shifted: bool = False
    starts_other_table: bool = False
    column: int = 0  # if sideways; each text is then on a line of its own
    lines: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Layout:
    """A guess at how a sheet holds an experiment. If it is sideways, `table` is turned upright."""

    experiment: Experiment
    sheet: Sheet
    table: Sheet
    header_row: Row

    @property
    def is_sideways(self) -> bool:
        return self.table is not self.sheet

    @property
    def line(self) -> int:
        """The line of the file that a problem with the headings is given."""
        return self.sheet.rows[0].line if self.is_sideways else self.header_row.line

    def fit(self) -> int:
        """How many of the experiment's counts the header names."""
        found = match_columns(self.header_row, columns_of(self.experiment))
        return len(found.keys() & self.experiment.fields)

    def header(self, row: Row | None = None) -> Header:
        """Where each column is. An unheaded column just before the counts holds the groups."""
        row = row or self.header_row
        places = dict(read_header(row, columns_of(self.experiment)).places)
        before = min(places[key] for key in self.experiment.fields) - 1
        if "group" not in places and "name" in places:
            places["group"] = places["name"]
        elif "group" not in places and before >= 0 and not row.cell(before):
            places["group"] = before
        return Header(row, places)

    def doubts(self) -> Iterator[str]:
        """Headings that we have read in one way, though they allow another."""
        headings = self.header().pick(self.header_row)
        for key, names in BARE.items():
            if plain(headings.get(key, "")) in names:
                yield (
                    f"“{headings[key]}” was read as “{self.experiment.label(key)}”. If that column "
                    "includes the doubles, take them out of it."
                )

    def entries(self) -> Iterator[Entry]:
        """Every row but the headers and the titles above them. A later header takes over."""
        header, fields = self.header(), self.experiment.fields
        is_ours = True
        for row in self.table.rows:
            counts = [is_count(row.cell(header.places[key])) for key in fields]
            heads = None if any(counts) else _experiment_headed_by(row)
            if heads is self.experiment:
                header, is_ours = self.header(row), True
            elif heads:
                is_ours = False
                yield replace(self._entry(row, header), starts_other_table=True)
            elif is_ours and (row.line > self.header_row.line or all(counts)):
                yield self._entry(row, header)

    def _entry(self, row: Row, header: Header) -> Entry:
        entry = Entry(row.line, header.pick(row), row.cells, _is_shifted(row, header))
        if not self.is_sideways:
            return entry
        lines = {key: self.sheet.rows[place].line for key, place in header.places.items()}
        return replace(entry, line=min(lines.values()), column=row.line, lines=lines)


def find_layout(sheet: Sheet, preferred: Experiment | None = None) -> Layout:
    """The experiment and the direction that fit the sheet best."""
    experiments = sorted(EXPERIMENTS.values(), key=lambda each: each is not preferred)
    layouts = (
        Layout(each, sheet, table, likeliest_header(table, columns_of(each)))
        for table in (sheet, _turned(sheet))
        for each in experiments
    )
    return max(layouts, key=lambda layout: layout.fit() / len(layout.experiment.fields))


def _experiment_headed_by(row: Row) -> Experiment | None:
    for each in EXPERIMENTS.values():
        if match_columns(row, columns_of(each)).keys() >= set(each.fields):
            return each
    return None


def _turned(sheet: Sheet) -> Sheet:
    rows = sheet.rows[:SEARCHED_ROWS]
    places = range(max(len(row.cells) for row in rows))
    columns = (Row(place + 1, tuple(row.cell(place) for row in rows)) for place in places)
    return replace(sheet, rows=tuple(column for column in columns if any(column.cells)))


def _is_shifted(row: Row, header: Header) -> bool:
    """Has a number been pushed out of its column, as by the comma in 52,0 or 1,040?"""
    width = header.row.width
    if row.width <= width:
        return False
    return any(map(is_count, row.cells[max(header.places.values()) + 1 : width + 1][-2:]))
