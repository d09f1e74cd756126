"""Who is in a class. A code is given once: it never changes, and never passes to another pupil."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from itertools import count

from snapflake._support.checks import one_of
from snapflake._support.storage import Data
from snapflake._support.wording import rounded
from snapflake.classroom.classes.files import Kind
from snapflake.classroom.homework.class_list import MOST_PUPILS
from snapflake.classroom.homework.register import (
    LONGEST_NAME,
    Member,
    loosely,
    told_apart,
    words_of,
)
from snapflake.exercises.questions import LEVELS
from snapflake.work.codes import read_code

CLASS_FILE = "class.json"
PERSONAL_IDS = ("ID", "SIS User ID", "SIS Login ID", "ID number", "Username")
NO_LEVEL = 0


@dataclass(frozen=True)
class Enrolled:
    """A pupil of a class. One who has left keeps their marks, but is set no more work."""

    code: str
    name: str
    level: int = NO_LEVEL
    email: str = ""
    ids: Mapping[str, str] = field(default_factory=dict)  # as a `Member` has them
    has_left: bool = False

    @property
    def called(self) -> str:
        return self.name or self.code


@dataclass(frozen=True)
class Roll:
    """A class's name and pupils. `spent` has the codes of those whose data has been deleted."""

    name: str
    pupils: tuple[Enrolled, ...] = ()
    spent: tuple[str, ...] = ()

    @cached_property
    def by_code(self) -> dict[str, Enrolled]:
        return {pupil.code: pupil for pupil in self.pupils}

    @cached_property
    def names(self) -> dict[str, str]:
        """By code, and no two alike."""
        return told_apart({pupil.code: pupil.name for pupil in self.pupils})

    @property
    def present(self) -> list[Enrolled]:
        """Everybody who has not left."""
        return [pupil for pupil in self.pupils if not pupil.has_left]

    def pupil(self, code: str) -> Enrolled:
        """Whose code this is, or a ValueError."""
        if code not in self.by_code:
            raise ValueError(f"Nobody in {self.name} has the code {code[:40]}.")
        return self.by_code[code]

    def with_pupil(self, new: Enrolled) -> "Roll":
        """With this pupil in place of the one who has their code."""
        old = self.pupil(new.code)
        return replace(self, pupils=tuple(new if each is old else each for each in self.pupils))

    def with_leavers(self, codes: Container[str]) -> "Roll":
        """With these pupils marked as having left."""
        pupils = (replace(p, has_left=True) if p.code in codes else p for p in self.pupils)
        return replace(self, pupils=tuple(pupils))

    def without(self, code: str) -> "Roll":
        """With nothing left of a pupil but that their code is spent."""
        others = tuple(pupil for pupil in self.pupils if pupil.code != code)
        return replace(self, pupils=others, spent=(*self.spent, code))

    def recognise(self, members: Sequence[Member]) -> list[str]:
        """For each row of a class list, the code that it has here, or "" for a newcomer."""
        codes = [""] * len(members)
        for is_same in (_has_same_account, _has_same_code, _has_same_name):
            free = [pupil for pupil in self.pupils if pupil.code not in codes]
            for place, member in enumerate(members):
                found = (each for each in free if not codes[place] and is_same(member, each))
                if pupil := next(found, None):
                    codes[place] = pupil.code
                    free.remove(pupil)
        return codes

    def guessed(self, members: Sequence[Member], known: Sequence[str]) -> list[str]:
        """The names in a list that fit several pupils, with nothing to tell which is meant."""
        names = (
            member.name
            for member, code in zip(members, known, strict=True)
            if code
            and not _has_same_account(member, self.pupil(code))
            and not _has_same_code(member, self.pupil(code))
            and self.names[code] != self.pupil(code).called
        )
        return list(dict.fromkeys(filter(None, names)))

    def joined_by(self, members: Sequence[Member], known: Sequence[str] | None = None) -> "Roll":
        """With a class list taken in. `known` is what `recognise` gives, or the teacher's own."""
        known = self.recognise(members) if known is None else known
        if twice := [code for code in known if code and known.count(code) > 1]:
            raise ValueError(f"Two rows cannot both be {self.pupil(twice[0]).called}.")
        pupils = dict(self.by_code)
        for member, code in zip(members, self.codes_for(members, known), strict=True):
            old = pupils.get(code, Enrolled(code, ""))
            name, email = tidy_name(member.name) or old.name, member.email or old.email
            pupils[code] = Enrolled(code, name, old.level, email, {**old.ids, **member.ids})
        if len(pupils) > MOST_PUPILS:
            raise ValueError(f"A class takes up to {rounded(MOST_PUPILS)} pupils.")
        return replace(self, pupils=tuple(pupils.values()))

    def codes_for(self, members: Sequence[Member], known: Sequence[str]) -> list[str]:
        """A newcomer has the list's own code if nobody has had it, and else the next free one."""
        taken = set(map(loosely, [*self.by_code, *self.spent]))
        codes = [
            self.pupil(code).code if code else "" if loosely(member.code) in taken else member.code
            for member, code in zip(members, known, strict=True)
        ]
        taken.update(map(loosely, codes))
        usual = (f"P{number:02}" for number in count(1))
        free = (code for code in usual if loosely(code) not in taken)
        return [code or next(free) for code in codes]


def tidy_name(typed: str) -> str:
    """A name on one line."""
    name = " ".join(typed.split())
    if len(name) > LONGEST_NAME:
        raise ValueError(f"“{name[:40]}…” is too long for a name: the limit is {LONGEST_NAME}.")
    return name


def _has_same_account(member: Member, pupil: Enrolled) -> bool:
    if member.email and member.email.casefold() == pupil.email.casefold():
        return True
    return any(_agreements(member, pupil))


def _has_same_code(member: Member, pupil: Enrolled) -> bool:
    """Another list may have given the code to somebody else, so the name must bear it out."""
    if not member.code or loosely(member.code) != loosely(pupil.code):
        return False
    given, kept = words_of(member.name), words_of(pupil.name)
    return given <= kept or kept <= given


def _has_same_name(member: Member, pupil: Enrolled) -> bool:
    is_namesake = bool(member.name) and words_of(member.name) == words_of(pupil.name)
    return is_namesake and all(_agreements(member, pupil))


def _agreements(member: Member, pupil: Enrolled) -> list[bool]:
    """For each id that both have, whether it is the same."""
    shared = (key for key in PERSONAL_IDS if key in member.ids and key in pupil.ids)
    return [member.ids[key] == pupil.ids[key] for key in shared]


def _roll(data: Data) -> Roll:
    pupils = tuple(Enrolled(**each) for each in data["pupils"])
    for pupil in pupils:
        one_of("a level", pupil.level, [NO_LEVEL, *LEVELS])
        one_of("a code", pupil.code, [read_code(pupil.code)])
        tidy_name(pupil.name)
    if len({pupil.code for pupil in pupils}) < len(pupils):
        raise ValueError("two pupils have the same code")
    return Roll(tidy_name(data["name"]), pupils, tuple(data["spent"]))


ROLL = Kind("snapflake-class", _roll, asdict)
