"""Which pupil of a class each row of a new list is. Where anything disagrees, the teacher says."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from snapflake.classroom.homework.register import Account, Member, accounts_of, loosely, words_of
from snapflake.classroom.sheets import Doubt, has_address

NEWCOMER = ""


class Kept(NamedTuple):
    """A pupil who is in the class already."""

    code: str
    called: str
    names: frozenset[frozenset[str]]  # the words of each name that they have gone by
    accounts: frozenset[Account]
    has_left: bool

    def answers_to(self, name: str) -> bool:
        """A name may gain or lose a part, as "Alva Ek" and "Alva Maria Ek"."""
        words = frozenset() if has_address(name) else words_of(name)
        return not self.names or any(words <= own or own <= words for own in self.names)


class Matches(NamedTuple):
    """By row. A row that is `asked` about counts as a newcomer until the teacher has replied."""

    known: list[str]  # a code in the class, or NEWCOMER
    asked: Mapping[int, Doubt]
    by_name: Mapping[int, str]  # the replies of a teacher who says that the ids mean nothing


def match(members: Sequence[Member], pupils: Sequence[Kept]) -> Matches:
    """First come the rows whose id or code agrees with their name, and then the rest."""
    rows = _with_their_clues(members, pupils)
    are_ids_sound = all(each.answers_to(row.name) for row in rows for each in row.pointed_at)
    sure = [row.surely(are_ids_sound) for row in rows]
    claims = Counter(sure)
    known = [code if claims[code] == 1 else NEWCOMER for code in sure]
    taken = set(known)
    left = {place: row.without(taken) for place, row in enumerate(rows) if not known[place]}
    wanted = Counter(each.code for row in left.values() for each in row.named)
    asked: dict[int, Doubt] = {}
    by_name: dict[int, str] = {}
    for place, row in left.items():
        has_namesake = len(row.named) > 1 or any(wanted[each.code] > 1 for each in row.named)
        coded = [] if row.named else [each for each in row.coded if not wanted[each.code]]
        named = row.named[0].code if row.named else NEWCOMER
        if why := row.why_ask(has_namesake, coded):
            replies = {each.code: each.called for each in (*row.named, *row.by_id, *coded)}
            question = f"Row {place + 1} is “{row.name}”, but {why}. Who is this?"
            asked[place] = Doubt(str(place), question, replies | {NEWCOMER: "A new pupil"})
            by_name |= {} if has_namesake else {place: named}
        else:
            known[place] = named
    return Matches(known, asked, by_name)


class _Row(NamedTuple):
    """A row, and the pupils who have its name, one of its ids, or its code."""

    name: str
    accounts: frozenset[Account]
    named: list[Kept]
    by_id: list[Kept]
    coded: list[Kept]

    @property
    def pointed_at(self) -> list[Kept]:
        return [*self.by_id, *self.coded]

    def surely(self, are_ids_sound: bool) -> str:
        """Only an id or a code tells namesakes apart, and not in a list that is renumbered."""
        pupils = self.by_id or self.coded
        if len(pupils) != 1 or (len(self.named) > 1 and not are_ids_sound):
            return NEWCOMER
        [pupil] = pupils
        agrees = pupil in self.named if self.named else pupil.answers_to(self.name)
        return pupil.code if agrees else NEWCOMER

    def without(self, codes: set[str]) -> "_Row":
        named, by_id, coded = (
            [each for each in own if each.code not in codes]
            for own in (self.named, self.by_id, self.coded)
        )
        return _Row(self.name, self.accounts, named, by_id, coded)

    def why_ask(self, has_namesake: bool, coded: list[Kept]) -> str:
        """Or "", if the name alone will do."""
        if has_namesake:
            return "more than one pupil is called that"
        if other := next((each for each in self.by_id if each not in self.named), None):
            kind, value = min(self.accounts & other.accounts)
            return f"its {kind}, {value}, is that of {other.called}"
        if coded:
            return f"its code is that of {coded[0].called}"
        for pupil in self.named:
            kept = dict(pupil.accounts)
            for kind, value in sorted(self.accounts):
                if kept.get(kind, value) != value:
                    return f"its {kind} is {value}, and that of {pupil.called} is {kept[kind]}"
            if pupil.has_left:
                return f"{pupil.called} has left the class"
        return ""


def _with_their_clues(members: Sequence[Member], pupils: Sequence[Kept]) -> list[_Row]:
    having: dict[object, list[Kept]] = defaultdict(list)
    for pupil in pupils:
        for clue in (*pupil.names, *pupil.accounts, loosely(pupil.code)):
            having[clue].append(pupil)
    rows = []
    for member in members:
        accounts = accounts_of(member.email, member.ids)
        own = (having[each][0] for each in sorted(accounts) if len(having[each]) == 1)
        named, coded = having[words_of(member.name)], having[loosely(member.code) or None]
        rows.append(_Row(member.name, accounts, named, list(dict.fromkeys(own)), coded))
    return rows
