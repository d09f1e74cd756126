"""Finds a pupil again, by their code, their name, or what a school platform knows them by."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field

from snapflake.classroom.homework.assignment import Pupil
from snapflake.classroom.sheets import Column, Row, columns, has_address, plain
from snapflake.classroom.sheets.table import shortened
from snapflake.work.codes import loose_code

OTHER_CODES = (
    "post postal zip class course school group area country gender sex program programme "
    "subject language ethnicity tutor house form year grade status access"
)
CODE = Column(
    "code",
    ("kod", "elevkod", "pupil code", "student code", "your code", "din kod"),
    unless=tuple(OTHER_CODES.split()),
    required=False,
)
WHO = (CODE, columns.NAME, columns.FIRST_NAME, columns.LAST_NAME, columns.EMAIL)
TOTAL = re.compile(
    r"(?:totals?|totalt|sum|summa|antal|count)(?: \d+)?(?: pupils| students| elever)?(?: \d+)?"
    r"|overall average|group average"
)
BETWEEN_NAMES = re.compile(r"[/_()]| - |\.\w+$")  # in the path that a platform gives a file
CANVAS_FILE = re.compile(r"(?:^|/)[^/_\d]+_(?:LATE_)?(?P<user>\d+)_\d+_")
LONGEST_NAME = 200
CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID")
PERSONAL_IDS = (*CANVAS_IDS, "ID number", "Username", "Student ID")
ADDRESS_KIND = "address"

Account = tuple[str, str]  # a kind of id, and the id


@dataclass(frozen=True)
class Member:
    """One row of a class list. Whatever the list does not give is blank.

    Args:
        name: As the list spells it.
        code: The list's own code for the pupil.
        email: Their address.
        ids: What the platform knows them by, under the platform's own heading: Canvas has "ID",
            "SIS User ID", "SIS Login ID", "Integration ID", "Root Account" and "Section", and
            Moodle has "ID number" and "Username". The school's own is "Student ID".
    """

    name: str
    code: str = ""
    email: str = ""
    ids: Mapping[str, str] = field(default_factory=dict)


class Register:
    """Finds a pupil however their code or name was typed: p7 and 7 are both P07."""

    def __init__(self, pupils: Iterable[Pupil], members: Iterable[Member] = ()) -> None:
        self._by_code = {loosely(pupil.code): pupil for pupil in pupils}
        self._by_word: dict[str, list[Pupil]] = defaultdict(list)
        self._by_letters: dict[str, set[Pupil]] = defaultdict(set)
        self._by_account: dict[str, set[Pupil]] = defaultdict(set)
        for pupil in self._by_code.values():
            words = plain(pupil.name).split()
            for place, word in enumerate(words):
                self._by_word[word].append(pupil)
                self._by_letters["".join(words[place:] + words[:place])].add(pupil)
            if has_address(pupil.name):
                self._by_account[pupil.name.casefold()].add(pupil)
        for member in members:
            if known := self.coded(member.code):
                for account in filter(None, (member.email, member.ids.get("ID"))):
                    self._by_account[account.casefold()].add(known)

    def coded(self, code: str) -> Pupil | None:
        """Whose code this is."""
        return self._by_code.get(loosely(code)) or self._by_code.get(loosely(f"P{code}"))

    def named(self, name: str) -> list[Pupil]:
        """Who fits this name best, wholly or in part: "Cleo" fits Cleo Nord."""
        words = words_of(name)
        shared = Counter(pupil for word in words for pupil in set(self._by_word.get(word, ())))
        most = max(shared.values(), default=0)
        best = [pupil for pupil, count in shared.items() if count == most]
        whole = [pupil for pupil in best if words_of(pupil.name) == words]
        return sorted(whole or best, key=lambda pupil: pupil.code)

    def called(self, name: str) -> Pupil | None:
        """The one pupil whose name has all these words, if there is just one."""
        best = self.named(name)
        return best[0] if len(best) == 1 and words_of(name) <= words_of(best[0].name) else None

    def with_account(self, account: str) -> Pupil | None:
        """Who has this e-mail address, or this id in Canvas."""
        return _only(self._by_account.get(account.casefold(), set()))

    def in_path(self, path: str) -> set[Pupil]:
        """Whom a platform may have named a file after: "ekalva_7_1_a.json", "Alva Ek/a.json"."""
        in_canvas = CANVAS_FILE.search(path)
        if in_canvas and (pupil := self.with_account(in_canvas["user"])):
            return {pupil}
        pieces = (plain(piece).replace(" ", "") for piece in BETWEEN_NAMES.split(path))
        return {pupil for piece in pieces for pupil in self._by_letters.get(piece, ())}

    def find(self, code: str, name: str = "") -> Pupil:
        """The pupil, or a ValueError that says why there is no one such pupil."""
        named = self.named(name)
        if not code:
            if pupil := self.called(name):
                return pupil
            alike = sum(words_of(name) <= words_of(each.name) for each in named)
            doubt = f"{alike or 'no'} pupils are called “{shortened(name)}”" if name else "no name"
            raise ValueError(f"there is no code, and {doubt}")
        pupil = self.coded(code)
        if pupil is None:
            raise ValueError(f"nobody in this homework has the code “{shortened(code, 40)}”")
        if named and pupil not in named and pupil.name:
            owner = named[0] if len(named) == 1 else f"somebody else: “{shortened(name)}”"
            raise ValueError(f"the code belongs to {pupil}, but the name to {owner}")
        return pupil


def accounts_of(email: str, ids: Mapping[str, str]) -> frozenset[Account]:
    """All that should belong to one person alone."""
    known = {ADDRESS_KIND: email.casefold()} | {kind: ids.get(kind, "") for kind in PERSONAL_IDS}
    return frozenset((kind, value) for kind, value in known.items() if value)


def has_canvas_columns(headings: Container[str]) -> bool:
    """Any list may have a column "ID". It is Canvas's only beside one of these."""
    return "SIS Login ID" in headings or "SIS User ID" in headings


def name_in(cells: Mapping[str, str]) -> str:
    """The fullest name that a row gives, or else its e-mail address."""
    first = cells.get("first_name") or cells.get("name", "")
    whole = cells.get("name", "")
    last = cells.get("last_name", "")
    name = whole if whole and words_of(last) <= words_of(whole) else f"{first} {last}"
    return " ".join(name.split()) or cells.get("email", "")


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """What to call each pupil, by their code. Namesakes get the code too.

    >>> told_apart({"P01": "Bo", "P02": "Al", "P03": "Bo", "P04": ""})
    {'P01': 'Bo (P01)', 'P02': 'Al', 'P03': 'Bo (P03)', 'P04': 'P04'}
    """
    bearers = Counter(map(words_of, names.values()))
    return {
        code: f"{name} ({code})" if name and bearers[words_of(name)] > 1 else name or code
        for code, name in names.items()
    }


def is_total(row: Row) -> bool:
    """A row that adds the others up: the word, and then only numbers. Sum is also a surname."""
    first, *rest = filter(None, row.cells)
    is_labelled = TOTAL.fullmatch(plain(first[:LONGEST_NAME]))
    return bool(is_labelled) and not any(map(str.isalpha, "".join(rest)))


def whole_code(code: str) -> str:
    """A program that took the code 101 for a number may write 101.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", code)


def loosely(code: str) -> str:
    """What stays the same however a pupil types a code, or a spreadsheet saves it."""
    return loose_code(whole_code(code[:LONGEST_NAME]))


def words_of(name: str) -> frozenset[str]:
    """A name's words, in any order and without their accents."""
    return frozenset(plain(name[:LONGEST_NAME]).split())


def _only(pupils: set[Pupil]) -> Pupil | None:
    return next(iter(pupils)) if len(pupils) == 1 else None
