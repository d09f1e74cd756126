"""The entries in a task's blanks, kept as one line of text: "3/5; 2/5; ; 1/2".

So saved work, a hand-in, a form's cell and the gradebook hold every kind of answer in one way.
"""

import csv
import io
import re
from collections.abc import Sequence
from string import ascii_lowercase

from snapflake.exercises.answers.arithmetic import Unreadable


def join_entries(entries: Sequence[str]) -> str:
    """The entries as one text. An entry with a semicolon or a line break in it is put in quotes.

    >>> join_entries(["3/5", "", "No; it is less."])
    '3/5;;"No; it is less."'
    """
    entries = [entry.strip() for entry in entries]
    if len(entries) == 1 or not any(entries):
        return "".join(entries)
    line = io.StringIO()
    csv.writer(line, delimiter=";").writerow(entries)
    return line.getvalue().strip()


def split_entries(typed: object, count: int) -> list[str]:
    """So many entries, from their text or from a list. Raises `Unreadable` for any other count.

    >>> split_entries("3/5; ; 1/2", 3)
    ['3/5', '', '1/2']
    """
    if isinstance(typed, list | tuple):
        entries = ["" if entry is None else str(entry) for entry in typed]
    elif typed is None or not str(typed).strip():
        entries = [""] * count
    else:
        entries = [str(typed)] if count == 1 else _entries(str(typed), count)
    if len(entries) < count or any(entry.strip() for entry in entries[count:]):
        raise Unreadable(
            f"This takes {count} answers, in order, with a semicolon between each and the next. "
            f"I found {len(entries)}."
        )
    return [entry.strip() for entry in entries[:count]]


def _entries(text: str, count: int) -> list[str]:
    """With no semicolon, labels or commas may part the entries, if they give just so many."""
    if ";" not in text:
        for entries in (_after_labels(text), _between_commas(text)):
            if len(entries) == count:
                return entries
    return _cells(text)


def _after_labels(text: str) -> list[str]:
    """Such as "a) 1/2 b) 1/4"."""
    before, *rest = re.split(r"(?<!\S)\(?([a-f])(?:\)|\. )", text)
    labels, entries = "".join(rest[::2]), [entry.strip().rstrip(",") for entry in rest[1::2]]
    is_labelled = not before.strip() and ascii_lowercase.startswith(labels) and all(entries)
    return entries if is_labelled else []


def _between_commas(text: str) -> list[str]:
    """Only entries of a word or two, for a sentence or C(9, 2) has commas of its own."""
    entries = text.strip().split(", ")
    return (
        entries
        if all(re.fullmatch(r'[^\s()"]+(?: [^\s()"]+)?', entry) for entry in entries)
        else []
    )


def _cells(text: str) -> list[str]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=";", skipinitialspace=True)
    try:
        return [cell for row in rows for cell in row]
    except csv.Error as error:
        raise Unreadable("That is too long to read.") from error
