"""An ods workbook. One cell in it can stand for millions, so it is measured as it is read."""

import datetime
from dataclasses import dataclass, field
from xml.parsers import expat

from snapflake.classroom.sheets.limits import CELLS, COLUMNS, ROWS, Allowance
from snapflake.classroom.sheets.values import as_text

Attributes = dict[str, str]
A_CELL = ("table:table-cell", "table:covered-table-cell")
BESIDE_A_CELL = ("office:annotation", "draw:frame", "draw:custom-shape")  # with text of their own
SPACING = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n", "text:p": "\n"}


@dataclass
class OdsReader:
    """Gathers `tabs`, each visible sheet's rows that hold anything, as the XML goes by."""

    file: str
    allowance: Allowance
    tabs: dict[str, list[tuple[int, list[str]]]] = field(default_factory=dict)

    def read(self, xml: bytes) -> None:
        self._hidden_styles: set[str] = set()
        self._style, self._notes_open, self._rows, self._cells = "", 0, 0, 0
        self._shown: list[str] = []
        self._is_in_text = False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, _refuse_entity
        parser.Parse(xml, True)

    def _start(self, tag: str, about: Attributes) -> None:
        if tag in A_CELL:
            self._cell, self._shown, self._is_in_text = about, [], False
        elif tag in SPACING:
            self._is_in_text = True
            self._text(SPACING[tag])
        elif tag == "table:table-row":
            self._row: list[str] = []
            self._column, self._copies = 0, int(about.get("table:number-rows-repeated", 1))
        elif tag in BESIDE_A_CELL:
            self._notes_open += 1
        elif tag == "table:table":
            self._lines: list[tuple[int, list[str]]] = []
            self._line = 1
            if "table:name" in about and about.get("table:style-name") not in self._hidden_styles:
                self.tabs[about["table:name"]] = self._lines
        elif tag == "style:style":
            self._style = about["style:name"]
        elif tag == "style:table-properties" and about.get("table:display") == "false":
            self._hidden_styles.add(self._style)

    def _text(self, text: str) -> None:
        if self._is_in_text and not self._notes_open:
            self._shown.append(text)

    def _end(self, tag: str) -> None:
        if tag in A_CELL:
            self._end_cell()
        elif tag == "text:p":
            self._is_in_text = False
        elif tag == "table:table-row":
            self._end_row()
        elif tag in BESIDE_A_CELL:
            self._notes_open -= 1

    def _end_cell(self) -> None:
        copies = int(self._cell.get("table:number-columns-repeated", 1))
        if text := _cell_text(self._cell, "".join(self._shown)):
            COLUMNS.check(self._column + copies, f"{self.file} (line {self._line})")
            self._row += [""] * (self._column - len(self._row)) + [text] * copies
        self._column += copies

    def _end_row(self) -> None:
        if self._row:
            self._rows += self._copies
            self._cells += self._copies * len(self._row)
            self.allowance.check(ROWS, self._rows, self.file)
            self.allowance.check(CELLS, self._cells, self.file)
            self._lines += [(self._line + copy, self._row) for copy in range(self._copies)]
        self._line += self._copies


def _cell_text(about: Attributes, paragraphs: str) -> str:
    """A number is read in full, however it is rounded on the screen."""
    kind, shown = about.get("office:value-type"), paragraphs.strip()
    if about.get("calcext:value-type") == "error":
        return shown
    if kind in ("float", "currency", "percentage"):
        zeros = "0" * len(shown) if shown.isdecimal() and shown[0] == "0" else ""
        return as_text(float(about["office:value"]), "%" if kind == "percentage" else zeros)
    if kind == "date":
        return as_text(datetime.datetime.fromisoformat(about["office:date-value"]))
    if kind == "boolean":
        return about["office:boolean-value"].upper()
    if kind is None and not paragraphs:  # a formula that no spreadsheet has worked out is no blank
        return about.get("table:formula", "").removeprefix("of:")
    return about.get("office:string-value") or shown


def _refuse_entity(*declaration: object) -> None:
    raise ValueError("No spreadsheet declares an entity, which could stand for any amount of text.")
