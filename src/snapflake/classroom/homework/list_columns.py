"""Which sheet holds a class list, and what each of its columns is."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise, takewhile

from snapflake.classroom.homework.register import CODE, WHO, has_canvas_columns, loosely, words_of
from snapflake.classroom.sheets import Asker, Doubt, Header, Row, Sheet, columns, has_address, plain
from snapflake.classroom.sheets.doubts import id_for
from snapflake.classroom.sheets.headers import EXACT, likeliest_header, match_columns
from snapflake.classroom.sheets.table import shortened

IDS = {  # by their plain headings
    "id": "ID",
    "sis user id": "SIS User ID",
    "sis login id": "SIS Login ID",
    "integration id": "Integration ID",
    "root account": "Root Account",
    "section": "Section",
    "username": "Username",
    "anvandarnamn": "Username",
    "id number": "ID number",
    "id nummer": "ID number",
} | dict.fromkeys(("student id", "pupil id", "elev id"), "Student ID")
CANVAS_ONLY = ("ID", "Section", "Integration ID", "Root Account")
OWN_ADDRESS = (  # the words of a heading that is surely over the pupils' own addresses
    "e mail email address addresses post epost postadress epostadress mejl mejladress adress "
    "student students pupil pupils child s school your elev elevens skolans din"
)
NO_HEADER = Row(0, ())


def the_list(sheets: list[Sheet], asker: Asker) -> tuple[Sheet, Header]:
    """While a doubt is open, its first reply is what is shown."""
    sheet = _the_sheet(sheets, asker)
    row = likeliest_header(sheet, WHO)
    if not _is_header(row, sheet):
        return _without_header(sheet, asker)
    places = choose_columns(sheet, _without_other_codes(row, sheet, asker), asker)
    if "email" in places and not _are_own_addresses(sheet, row, places["email"], asker):
        del places["email"]
    has_both = {"first_name", "last_name", "name"} <= places.keys()
    if has_both and columns.NAME.fit(row.cells[places["name"]]) < EXACT:
        del places["name"]  # which may be anybody's, such as "Doctor's name"
    places |= _id_columns(row)
    if not places.keys() & {"name", "first_name", "last_name"}:
        places |= _unheaded_names(sheet, Header(row, places), asker)
    return sheet, Header(row, places)


def choose_columns(sheet: Sheet, row: Row, asker: Asker) -> dict[str, int]:
    """The columns that say who a row is. An empty one is passed over, and a draw is asked about."""
    below = Header(row, {}).below(sheet)

    def example(place: int) -> str:
        cells = (each.cell(place) for each in below)
        return next((cell for cell in cells if plain(shortened(cell)) not in ("", "anonymous")), "")

    filled = tuple(heading if example(place) else "" for place, heading in enumerate(row.cells))
    places = match_columns(row, WHO) | match_columns(Row(row.line, filled), WHO)
    for key, rivals in places.items():
        if len({tuple(each.cell(place) for each in below) for place in rivals}) > 1:
            question = f"{sheet.name}: which column has the pupil's {key.replace('_', ' ')}?"
            replies = {
                str(place + 1): f"“{row.cells[place]}”, with “{shortened(example(place))}”"
                for place in rivals
            }
            reply = asker.ask(Doubt(id_for("column", key, row.cells), question, replies))
            places[key] = [int(reply) - 1] if reply else rivals
    return {key: rivals[0] for key, rivals in places.items()}


def with_whole_names(rows: list[Row], sheet: Sheet, header: Header) -> list[Row]:
    """In a list of nothing but names, the comma of "Ek, Alva" starts no second column."""
    width = header.row.width or len(_columns_of(sheet, _has_letters))
    if header.places != {"name": 0} or width > 1:
        return rows
    names = ([row.cell(0), *takewhile(_could_end_a_name, row.cells[1:])] for row in rows)
    return [Row(row.line, (", ".join(name),)) for row, name in zip(rows, names, strict=True)]


def _could_end_a_name(cell: str) -> bool:
    """Not a mark, an address or a remark such as "absent"."""
    is_text = _has_letters(cell) and not any(map(str.isdigit, cell))
    return is_text and not has_address(cell) and not cell.islower()


def _id_columns(row: Row) -> dict[str, int]:
    found = {IDS[key]: place for place, key in enumerate(map(plain, row.cells)) if key in IDS}
    if has_canvas_columns(found):
        return found
    own = {"Student ID": found["ID"]} if "ID" in found else {}
    return own | {key: place for key, place in found.items() if key not in CANVAS_ONLY}


def _are_own_addresses(sheet: Sheet, row: Row, place: int, asker: Asker) -> bool:
    heading = row.cells[place]
    if words_of(heading) <= set(OWN_ADDRESS.split()):
        return True
    question = f"{sheet.name} has a column “{heading}”. Are these the pupils' own addresses?"
    replies = {"no": "They are somebody else's", "yes": "They are the pupils' own"}
    return asker.ask(Doubt(f"addresses-{place + 1}", question, replies)) == "yes"


def _unheaded_names(sheet: Sheet, header: Header, asker: Asker) -> dict[str, int]:
    """No heading says "name", but some columns of words may hold them all the same."""
    below = replace(sheet, rows=tuple(header.below(sheet)))
    words = [
        place
        for place in _columns_of(below, _could_end_a_name)
        if place not in header.places.values()
        and (len(below.rows) == 1 or len({row.cell(place) for row in below.rows}) > 1)
    ]
    if not words:
        return {}
    readings, last = dict(_readings(words)), below.rows[-1]
    question = f"{sheet.name} has no column headed “name”. In “{last}”, what is the name?"
    replies = _as_shown(readings, last) | {"none": "The list has no names"}
    return readings.get(asker.ask(Doubt("names", question, replies)) or next(iter(replies)), {})


def _as_shown(readings: Mapping[str, Mapping[str, int]], row: Row) -> dict[str, str]:
    return {
        reply: "“{}”".format(shortened(" ".join(map(row.cell, places.values()))))
        for reply, places in readings.items()
    }


def _the_sheet(sheets: list[Sheet], asker: Asker) -> Sheet:
    headed = [each for each in sheets if _is_header(likeliest_header(each, WHO), each)] or sheets
    if len(headed) == 1:
        return headed[0]
    replies = {str(number): f"“{sheet.tab}”" for number, sheet in enumerate(headed, 1)}
    reply = asker.ask(Doubt("sheet", f"{sheets[0].file}: which sheet has this class?", replies))
    return headed[int(reply or 1) - 1]


def _is_header(row: Row, sheet: Sheet) -> bool:
    """Over a bare list, only the top rows can be one: further down, Kod or Mail is a surname."""
    fits = [column.fit(cell) for cell in row.cells if not has_address(cell) for column in WHO]
    return any(fits) and (max(fits) >= EXACT or len(row.cells) > 1 or row in sheet.rows[:2])


def _without_other_codes(row: Row, sheet: Sheet, asker: Asker) -> Row:
    """A heading that merely holds the word "code" may be for any code, such as a locker's."""
    cells = list(row.cells)
    has_own = any(CODE.fit(heading) >= EXACT for heading in cells)
    for place, heading in enumerate(row.cells):
        if has_own or not 0 < CODE.fit(heading) < EXACT:
            continue
        codes = [each.cell(place) for each in Header(row, {}).below(sheet) if each.cell(place)]
        if not codes or len(set(map(loosely, codes))) < len(codes):
            cells[place] = ""
            continue
        question = (
            f"{sheet.name} has a column “{heading}”, with “{shortened(codes[0])}”. "
            "Are these the codes that pupils should put on their homework?"
        )
        replies = {"no": "Give them codes such as P01", "yes": "Use these codes"}
        if asker.ask(Doubt(f"codes-{place + 1}", question, replies)) != "yes":
            cells[place] = ""
    return Row(row.line, tuple(cells))


def _without_header(sheet: Sheet, asker: Asker) -> tuple[Sheet, Header]:
    """A bare list of names, perhaps beside numbers or addresses."""
    addresses = _columns_of(sheet, has_address)
    words = [place for place in _columns_of(sheet, _has_letters) if place not in addresses]
    email = {"email": addresses[0]} if addresses and words else {}
    if not words and not addresses:
        raise ValueError(f"{sheet.name} needs a column headed “name” or “code”.")
    if len(words or addresses) == 1:
        return sheet, Header(NO_HEADER, {"name": (words or addresses)[0]} | email)
    last = sheet.rows[-1]
    question = f"{sheet.name} has no headings, and has rows such as “{last}”. What is the name?"
    readings = dict(_readings(words))
    replies = _as_shown(readings, last)
    each = {"each": "Each cell is a pupil"}
    replies = each | replies if len(sheet.rows) == 1 or not words else replies | each
    reply = asker.ask(Doubt("names", question, replies)) or next(iter(replies))
    if reply != "each":
        return sheet, Header(NO_HEADER, readings[reply] | email)
    cells = (Row(row.line, (cell,)) for row in sheet.rows for cell in row.cells if cell)
    return replace(sheet, rows=tuple(cells)), Header(NO_HEADER, {"name": 0})


def _readings(words: list[int]) -> Iterator[tuple[str, dict[str, int]]]:
    for one, other in pairwise(words[:3]):
        yield f"{one + 1}+{other + 1}", {"first_name": one, "last_name": other}
        yield f"{other + 1}+{one + 1}", {"first_name": other, "last_name": one}
    for place in words[:3]:
        yield str(place + 1), {"name": place}


def _columns_of(sheet: Sheet, fits: Callable[[str], bool]) -> list[int]:
    """The columns that fit in most rows. So a comma in a title makes no column."""
    counts = Counter(p for row in sheet.rows for p, cell in enumerate(row.cells) if fits(cell))
    return sorted(place for place, count in counts.items() if 2 * count > len(sheet.rows))


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))
