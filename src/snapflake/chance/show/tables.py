"""The one way that results become a table: in a terminal, in a notebook, or in a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from os import PathLike

from markupsafe import Markup

from snapflake._support.checks import file_to_save
from snapflake._support.markup import join, tag
from snapflake.chance.show import picture, svg
from snapflake.chance.show.svg import Drawing

ROW, PADDING = 28, 24


@dataclass(frozen=True)
class Table:
    """Cells that are already in words. The first in each row is that row's name."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    title: str = ""
    notes: Sequence[str] = ()  # sentences to go under it
    bars: Sequence[float] = ()  # each row's bar, from 0 to 1
    has_totals: bool = False  # in the last row and the last column
    names_on_left: bool = True

    def lines(self, with_headings: bool = True) -> list[str]:
        """The rows in columns, for a terminal."""
        rows = [self.headings, *self.rows] if with_headings else self.rows
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        pad_name = str.ljust if self.names_on_left else str.rjust
        return [
            "  ".join([pad_name(name, first), *map(str.rjust, rest, widths)])
            for name, *rest in rows
        ]

    def text(self) -> str:
        """All of it, for a terminal."""
        return "\n".join([self.title, *self.lines(), *self.notes]).removeprefix("\n")

    def html(self) -> Markup:
        """All of it, for a notebook or a page."""
        corner, *others = self.headings
        headings = [self._name(corner, "col"), *(tag("th", text, scope="col") for text in others)]
        if self.bars:
            headings.append(tag("td"))
        head = tag("thead", tag("tr", *headings))
        body = tag("tbody", *map(self._html_row, range(len(self.rows))))
        title = tag("p", self.title) if self.title else ""
        table = tag("table", head, body, style="margin-left:0")
        html = join([title, table, *(tag("p", note) for note in self.notes)])
        return html.replace(" %", "\u00a0%")  # so that no line ends between a number and its sign

    def drawing(self) -> Drawing:
        """The headings and the rows as a picture, to place in a worksheet."""
        rows = [self.headings, *self.rows]
        columns = zip(*rows, strict=True)
        widths = [max(svg.text_width(cell, 16) for cell in cells) + PADDING for cells in columns]
        rights, top = list(accumulate(widths)), ROW if self.title else 0
        parts = [svg.text(8, ROW / 2, self.title, "start")]
        for number, (name, *cells) in enumerate(rows):
            y = top + ROW * (number + 0.5)
            parts.append(svg.line(0, y + ROW / 2, rights[-1], y + ROW / 2, svg.LINE))
            parts.append(svg.text(8, y, name, "start", font_weight=700))
            for column, cell in enumerate(cells, start=1):
                weight = 700 if number == 0 or self._is_total(number - 1, column) else None
                parts.append(svg.text(rights[column] - 8, y, cell, "end", font_weight=weight))
        width = max(rights[-1], svg.text_width(self.title) + 16)
        return Drawing(round(width), top + ROW * len(rows) + 2, join(parts), self.text())

    def _is_total(self, row: int, column: int) -> bool:
        return self.has_totals and (row == len(self.rows) - 1 or column == len(self.headings) - 1)

    def _name(self, text: str, scope: str) -> Markup:
        return tag("th", text, scope=scope, style="text-align:left" if self.names_on_left else None)

    def _html_row(self, row: int) -> Markup:
        name, *texts = self.rows[row]
        cells = [
            tag("td", tag("b", text) if self._is_total(row, column) else text)
            for column, text in enumerate(texts, start=1)
        ]
        if self.bars:
            style = f"width:{10 * self.bars[row]:.1f}em;height:.9em;background:#0072b2"
            cells.append(tag("td", tag("div", style=style)))
        return tag("tr", self._name(name, "row"), *cells)


class ShownAsTable:
    """A result that shows itself as a table, and can be saved as one."""

    def _as_table(self) -> Table:
        raise NotImplementedError

    def save(self, path: str | PathLike[str]) -> None:
        """Save the table as it is shown, for a worksheet. For a spreadsheet, use `table()`.

        Args:
            path: A file name that ends in .html, .svg or .txt.

        >>> from snapflake.chance import Distribution
        >>> Distribution("HT").save(getfixture("tmp_path") / "coin.html")
        """
        file, table = file_to_save(path, [".html", ".svg", ".txt"]), self._as_table()
        if file.suffix.lower() == ".svg":
            table.drawing().save(file)
        elif file.suffix.lower() == ".html":
            file.write_text(picture.page(table.title or file.stem, table.html()), encoding="utf-8")
        else:
            file.write_text(table.text() + "\n", encoding="utf-8")

    def __repr__(self) -> str:
        return self._as_table().text()

    def _repr_html_(self) -> str:
        return str(self._as_table().html())
