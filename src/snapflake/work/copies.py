"""The file that a learner downloads, to take their work elsewhere or to hand it in.

It has the `code`, its `leaves`, and the `claims` on every sitting that it has ever owned: up to
20,000 in all. A hand-in has only that homework. Of two copies of a leaf, the later revision is
kept. `earlier_files` reads versions 1 and 2.
"""

import hashlib
import json
from collections.abc import Iterable
from typing import NamedTuple

from snapflake._support.storage import Data, Format
from snapflake.work.codes import read_code
from snapflake.work.earlier_files import entries_in
from snapflake.work.entries import Claim, Entry, Leaf
from snapflake.work.record import Record

MOST_FILES = 20_000  # leaves and claims: ten sittings a day for over two years


class Copy(NamedTuple):
    """One learner's leaves, and every claim on a sitting that has ever been theirs."""

    code: str
    leaves: list[Leaf]
    claims: list[Claim]

    @classmethod
    def of(cls, code: str, entries: Iterable[Entry]) -> "Copy":
        """Loose entries as a sitting. It is named after them, so loading it twice adds nothing."""
        listed = [entry[:4] for entry in entries]
        id = hashlib.sha256(json.dumps([code, listed]).encode()).hexdigest()[:16]
        leaf = Leaf.from_data({"sitting": id, "id": id, "revision": 1, "entries": listed})
        return cls(code, [leaf], [Claim(0, id, code)]) if listed else cls(code, [], [])

    @classmethod
    def from_data(cls, data: Data) -> "Copy":
        """The copy in an answer file of any version."""
        code = read_code(data["code"])
        if "leaves" not in data:
            return cls.of(code, entries_in(data, code))
        if len(data["leaves"]) + len(data["claims"]) > MOST_FILES:
            raise ValueError(f"it has more than {MOST_FILES:,} parts, which is the limit")
        leaves = list(map(Leaf.from_data, data["leaves"]))
        claims = [Claim.checked(*each) for each in data["claims"]]
        if {leaf.sitting for leaf in leaves} - {claim.sitting for claim in claims}:
            raise ValueError("it does not say whose all of its work is")
        return cls(code, leaves, claims)

    @classmethod
    def from_file(cls, content: bytes, name: str) -> "Copy":
        """A file that is not one is refused by its name."""
        return ANSWERS.read(content, name, cls.from_data)

    @property
    def file_name(self) -> str:
        return f"answers-{self.code}.json"

    @property
    def record(self) -> Record:
        return Record(self.code, self.leaves)

    def as_text(self) -> str:
        """The same work always gives the same text."""
        leaves = [leaf.as_data() for leaf in sorted(self.leaves, key=lambda leaf: leaf[:2])]
        data = {"code": self.code, "claims": sorted(self.claims), "leaves": leaves}
        return ANSWERS.dumps(data, indent=None)


ANSWERS = Format("snapflake-answers", 3, Copy.from_data)
