"""A form's table of typed answers: a row for each pupil, and a column for each question."""

import re
from collections.abc import Iterator, Sequence

from snapflake.classroom.homework.assignment import Topic
from snapflake.classroom.homework.list_columns import choose_columns
from snapflake.classroom.homework.register import WHO
from snapflake.classroom.sheets import Asker, Header, Row, Sheet, columns, plain
from snapflake.classroom.sheets.headers import SEARCHED_ROWS, match_columns

NUMBERED = re.compile(
    r"(?:q|question|answer|response|f|fraga|uppgift|svar)? ?(?:no |nr )?(\d{1,3})(?: |$)"
)
ADDED_BY_A_QUIZ = re.compile(
    r"(?i)^(?:points|feedback|poäng)\s*[-–]|\[(?:score|feedback|poäng|resultat)\]$"
)
CANVAS_ID = re.compile(r"^\d+: ")  # before each question. The next column has its points
CANVAS_TOTAL = "n correct"
MOODLE_RESPONSE = re.compile(r"(?:response|svar) \d+")
MOODLE_WORDING = re.compile(r"(?:question|fraga) \d+")  # beside a response, it is what was asked
MOODLE_POINTS = re.compile(r"\w\. ?\d+ ?/ ?\d+[.,]\d+")  # "Q. 1 /1.00"
LONGEST_HEADING = 2_000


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


def form_header(
    sheet: Sheet, topics: Sequence[Topic], asker: Asker
) -> tuple[Header, dict[int, int]]:
    """The header, and the place of each question's column by its number."""
    for row in sheet.rows[:SEARCHED_ROWS]:
        own = _as_the_teacher_wrote(row)
        asked = list(_questions_in(own, topics))
        taken = {place for _, place in asked}
        rest = Row(row.line, tuple("" if p in taken else cell for p, cell in enumerate(own.cells)))
        if asked and match_columns(rest, WHO):
            places = _each_once(asked, row, len(topics))
            times = match_columns(rest, (*WHO, columns.TIME)).get("time", [])
            when = {"time": times[0]} if len(times) == 1 else {}
            return Header(row, choose_columns(sheet, rest, asker) | when), places
    raise ValueError("it has no header row with “code” (or “name”) and “Q1”, “Q2” and so on")


def _as_the_teacher_wrote(row: Row) -> Row:
    """The headings, with blanks for those that Canvas or Moodle adds about each question."""
    cells = [cell[:LONGEST_HEADING] for cell in row.cells]
    if any(map(MOODLE_POINTS.fullmatch, cells)):
        raise ValueError("it has a quiz's grades, not its answers. Download the responses instead")
    if any(MOODLE_RESPONSE.fullmatch(plain(cell)) for cell in cells):
        cells = ["" if MOODLE_WORDING.fullmatch(plain(cell)) else cell for cell in cells]
    if CANVAS_TOTAL in cells or any(re.match(r"\d{4,}: ", cell) for cell in cells):
        pairs = zip(["", *cells], cells, strict=False)
        cells = ["" if CANVAS_ID.match(left) else CANVAS_ID.sub("", cell) for left, cell in pairs]
    return Row(row.line, tuple(cells))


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
