"""What a file leaves open. A reader never guesses: it notes a question, and reads on."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from snapflake.classroom.sheets.table import Row, Sheet

REPLIES_SHOWN = 8


@dataclass(frozen=True)
class Doubt:
    """A question for the teacher. Read the file again with `replies={doubt.id: reply}`.

    Args:
        id: The same each time that the file is read.
        question: Whole sentences, which show what was read.
        replies: Each reply, and its meaning in words. The likeliest come first.
    """

    id: str
    question: str
    replies: Mapping[str, str]

    def as_flags(self) -> str:
        """The question as a command asks it."""
        shown = list(self.replies.items())
        del shown[REPLIES_SHOWN - 1 : -1]  # the last one is the way out, such as "nobody"
        flags = (f"      --reply {self.id}={reply}   {words}" for reply, words in shown)
        more = (
            ["      Only the likeliest replies are shown."]
            if len(shown) < len(self.replies)
            else []
        )
        return "\n".join([f"  ? {self.question}", *flags, *more])


@dataclass
class Asker:
    """Holds the teacher's replies so far, and gathers the doubts that have none."""

    replies: Mapping[str, str] = field(default_factory=dict)
    open: dict[str, Doubt] = field(default_factory=dict)
    settled: dict[str, Doubt] = field(default_factory=dict)
    assumed: dict[str, Doubt] = field(default_factory=dict)

    def assume(self, doubt: Doubt) -> None:
        """Note a question that holds nothing up: its first reply was used, and can be changed."""
        self.assumed[doubt.id] = doubt

    def ask(self, doubt: Doubt) -> str:
        """The reply, or "" while there is none."""
        reply = self.replies.get(doubt.id, "")
        is_settled = reply in doubt.replies
        (self.settled if is_settled else self.open).setdefault(doubt.id, doubt)
        return reply if is_settled else ""

    def mend_quotes(self, sheet: Sheet, is_a_row: Callable[[Row], bool]) -> Sheet:
        """Two stray quotation marks make one cell of all the lines between them."""

        def mended(row: Row) -> Iterator[Row]:
            swallowed = list(filter(is_a_row, row.apart[1:]))
            yield from row.apart if swallowed and self._is_stray(sheet, row, swallowed) else [row]

        return replace(sheet, rows=tuple(each for row in sheet.rows for each in mended(row)))

    def _is_stray(self, sheet: Sheet, row: Row, swallowed: list[Row]) -> bool:
        question = (
            f"{sheet.name}, line {row.line}: a quotation mark makes one cell of everything down to "
            f"line {row.apart[-1].line}, which holds “{swallowed[0]}”. Is it a stray one?"
        )
        replies = {"yes": "Each line is a row of its own", "no": "It is all one cell"}
        return self.ask(Doubt(id_for("quote", row.cells), question, replies)) == "yes"


def id_for(kind: str, *content: object) -> str:
    """An id that follows the content, so that a reply outlasts a new export of the same table."""
    return f"{kind}-{hashlib.sha256(ascii(content).encode()).hexdigest()[:8]}"
