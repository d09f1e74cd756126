"""Tells the pupils in a class list from its titles, dates, averages and other rows."""

import re
from collections import Counter

from snapflake.classroom.homework.register import accounts_of, is_total, name_in, words_of
from snapflake.classroom.sheets import Asker, Doubt, Header, Row, Sheet, has_address, plain

NOBODY = re.compile(  # as a whole label, this is no one's name
    r"(?:(?:class|overall|group) )?(?:average|avg|median)(?: \w+)?|points possible|out of(?: \d+)?"
    r"|(?:max|maximum|min|minimum|mean|total|top|full) (?:marks?|points?|scores?|poang)"
    r"|maximum|minimum|highest|lowest|(?:due )?dates?|weight(?:ing)?|standard deviation|std dev"
    r"|datum|medel|medelvarde|genomsnitt|snitt|maxpoang|poang|points"
)
NOT_IN_NAMES = (
    "class klass group grupp year period term termin spring autumn list klasslista register "
    "roster teacher larare mr mrs ms miss dr total totals average target targets topic test marks "
    "score printed exported generated updated notes boys girls absent students pupils elever "
    "math maths matematik"
)
NAMES_OR_FIGURES = ("max", "min", "mean")


def pupils_rows(sheet: Sheet, header: Header, asker: Asker) -> tuple[list[Row], list[str]]:
    """The rows that are pupils, and a note of each other one. A row in doubt is in neither."""
    sheet = asker.mend_quotes(sheet, lambda row: _could_be_a_row(row, header))
    rows = [row for row in header.below(sheet) if _says_who(row, header)]
    usual = _usual_signs(rows, header)
    kept: list[Row] = []
    notes = [
        f"{sheet.name}, line {row.line}: “{row}” has no name, and was left out."
        for row in header.below(sheet)
        if accounts_of("", cells := header.pick(row)) and not (name_in(cells) or cells.get("code"))
    ]
    first_lines: dict[tuple[str, ...], Row] = {}
    for row in rows:
        signs = _signs(row, header) - usual
        is_apart = not header.row.cells and row is rows[0] and _has_a_gap_below(rows)
        first = first_lines.setdefault(row.cells, row)
        if _is_nobody(row, header) or (is_apart and signs):
            notes.append(f"{sheet.name}, line {row.line}: “{row}” is no pupil, and was left out.")
        elif first is not row:
            kept += [row] * _is_a_pupil(
                row, sheet, asker, f"is on line {first.line} too", "another"
            )
        elif signs or is_apart:
            kept += [row] * _is_a_pupil(row, sheet, asker, "is unlike the other rows", "a")
        else:
            kept.append(row)
    return kept, notes


def _is_a_pupil(row: Row, sheet: Sheet, asker: Asker, why: str, which: str) -> bool:
    question = f"{sheet.name}, line {row.line}: “{row}” {why}. Is it {which} pupil?"
    replies = {"no": "Leave it out", "yes": f"It is {which} pupil"}
    return asker.ask(Doubt(f"line-{row.line}", question, replies)) == "yes"


def _could_be_a_row(line: Row, header: Header) -> bool:
    return line.width >= header.row.width and _says_who(line, header)


def _says_who(row: Row, header: Header) -> bool:
    """Not a blank, a rule, or the header again."""
    cells = header.pick(row)
    return bool(plain(name_in(cells) + cells.get("code", ""))) and cells != header.pick(header.row)


def _is_nobody(row: Row, header: Header) -> bool:
    cells = header.pick(row)
    name = name_in(cells)
    is_canvas_dummy = "SIS Login ID" in cells and words_of(name) == {"test", "student"}
    return is_canvas_dummy or is_total(row) or bool(NOBODY.fullmatch(plain(name or cells["code"])))


def _signs(row: Row, header: Header) -> set[str]:
    """What hints that a row is no pupil, unless most rows have it too."""
    cells = header.pick(row)
    name = name_in(cells)
    if has_address(name) or has_address(cells.get("email", "")):
        return set()
    is_bare = not header.row.cells
    has_figures = any(map(str.isdigit, "".join(row.cells)))
    signs = {
        "a digit": any(map(str.isdigit, name)),
        "a colon": ":" in name,
        "a sentence": len(name.split()) > 6,
        "a figure": plain(name) in NAMES_OR_FIGURES and has_figures and not cells.get("code"),
        "no id": cells.get("ID", cells.get("Student ID")) == "" and not cells.get("code"),
        "half a name, and no address": cells.get("first_name") == cells.get("email") == "",
        "more cells": is_bare and len(row.cells) > max(header.places.values()) + 1,
    }
    words = words_of(name).intersection(NOT_IN_NAMES.split())
    return {sign for sign, holds in signs.items() if holds} | words


def _usual_signs(rows: list[Row], header: Header) -> set[str]:
    counts = Counter(sign for row in rows for sign in _signs(row, header))
    return {sign for sign, count in counts.items() if 2 * count > len(rows)}


def _has_a_gap_below(rows: list[Row]) -> bool:
    """Does an empty line follow the first row, in a list that is not all spaced out?"""
    return len(rows) > 2 and rows[1].line - rows[0].line > rows[2].line - rows[1].line
