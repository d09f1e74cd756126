"""A form's table of typed answers: a row for each pupil, and a column for each question."""

import re
from collections.abc import Iterator, Sequence

from snapflake.classroom.homework.assignment import Topic
from snapflake.classroom.homework.register import WHO
from snapflake.classroom.sheets import Header, Row, Sheet, columns, plain
from snapflake.classroom.sheets.headers import SEARCHED_ROWS, read_header

NUMBERED = re.compile(r"(?:q|question|answer|f|fraga|uppgift|svar)? ?(?:no |nr )?(\d{1,3})(?: |$)")
ADDED_BY_A_QUIZ = re.compile(
    r"(?i)^(?:points|feedback|poäng)\s*[-–]|\[(?:score|feedback|poäng|resultat)\]$"
)


def question_number(heading: str, topics: Sequence[Topic]) -> int | None:
    """The question that a heading names: "Q2", "2. Pool two tallies", its title or its id."""
    words = plain(heading)
    if ADDED_BY_A_QUIZ.search(heading):
        return None
    for number, topic in enumerate(topics, 1):
        if words and words in (plain(topic.id), plain(topic.title)):
            return number
    found = NUMBERED.match(re.sub(r"^(\d+) 0$", r"\1", words))
    return int(found[1]) if found else None


def form_header(sheet: Sheet, topics: Sequence[Topic]) -> tuple[Header, dict[int, int]]:
    """The header, and the place of each question's column by its number."""
    for row in sheet.rows[:SEARCHED_ROWS]:
        asked = list(_questions_in(row, topics))
        taken = {place for _, place in asked}
        rest = tuple("" if place in taken else cell for place, cell in enumerate(row.cells))
        header = read_header(Row(row.line, rest), (*WHO, columns.TIME)) if asked else None
        if header and set(header.places) - {"time"}:
            return Header(row, header.places), _each_once(asked, row, len(topics))
    raise ValueError("it has no header row with “code” (or “name”) and “Q1”, “Q2” and so on")


def _questions_in(row: Row, topics: Sequence[Topic]) -> Iterator[tuple[int, int]]:
    for place, heading in enumerate(row.cells):
        number = question_number(heading, topics)
        if number and not _asks_who(heading):
            yield number, place


def _asks_who(heading: str) -> bool:
    """Such as "1. Your code", but not a long question that happens to mention a code."""
    is_short = re.fullmatch(r"\d+(?: \w+){1,4}", plain(heading))
    return bool(is_short) and any(column.fit(heading) for column in WHO)


def _each_once(asked: list[tuple[int, int]], row: Row, most: int) -> dict[int, int]:
    places: dict[int, int] = {}
    for number, place in asked:
        if number > most:
            raise ValueError(f"it has “{row.cells[place]}”, but this homework has no such question")
        first = places.setdefault(number, place)
        if first != place:
            both = f"“{row.cells[first]}” and “{row.cells[place]}”"
            raise ValueError(f"{both} could each be question {number}. Rename one")
    return places
