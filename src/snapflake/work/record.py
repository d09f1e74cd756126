"""Reads a learner's entries. Whatever a screen shows of their work comes from here."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from snapflake.work.attempts import Attempt, attempt_from
from snapflake.work.codes import loose_code
from snapflake.work.entries import ANSWER_KINDS, Entry, Leaf


class Record:
    """All the entries on some leaves, in the order of their times."""

    def __init__(self, code: str, leaves: Iterable[Leaf] = ()) -> None:
        self.code = code
        self._read(leaves)

    def _read(self, leaves: Iterable[Leaf]) -> None:
        self._by_id: dict[str, list[Entry]] = defaultdict(list)
        self._attempts: dict[str, Attempt | None] = {}  # those that have been worked out
        self.last_id = ""  # of the newest entry
        in_order = sorted(leaves, key=lambda leaf: leaf[:2])  # which settles a tie of times
        for entry in sorted((e for leaf in in_order for e in leaf.entries), key=_time):
            own, self.last_id = self._by_id[entry.id], entry.id
            is_repeat = own and own[-1].time == entry.time and own[-1][:4] == entry[:4]
            if not is_repeat:  # as on a sheet that was handed in, and then loaded
                own.append(entry)

    def entries(self) -> list[Entry]:
        """Everything, the oldest first."""
        return sorted((entry for own in self._by_id.values() for entry in own), key=_time)

    def about(self, id: str, *kinds: str) -> list[Entry]:
        """The entries about one question, prediction or editor, the oldest first."""
        return [entry for entry in self._by_id.get(id, ()) if not kinds or entry.kind in kinds]

    def latest(self, id: str, kind: str) -> Entry | None:
        """The newest such entry."""
        return next((e for e in reversed(self._by_id.get(id, ())) if e.kind == kind), None)

    def ids(self) -> list[str]:
        """All that the learner has worked on, the most recent first."""
        return sorted(self._by_id, key=lambda id: self._by_id[id][-1].time, reverse=True)

    def count_answers(self) -> int:
        """How many questions and predictions have been answered, however often."""
        return sum(bool(self.about(id, *ANSWER_KINDS)) for id in self._by_id)

    def attempt(self, question: str) -> Attempt | None:
        """Where the learner stands with this question, if they have started it."""
        if question not in self._attempts:
            entries = [entry for entry in self.about(question) if "seed" in entry.facts]
            self._attempts[question] = attempt_from(entries) if entries else None
        return self._attempts[question]

    def guess(self, prediction: str) -> str:
        """Only the first guess is a prediction."""
        return next((entry.typed for entry in self.about(prediction, "guess")), "")

    def is_settled(self, id: str) -> bool:
        """Has the question been answered rightly or shown, or the prediction been made?"""
        attempt = self.attempt(id)
        return attempt.is_settled if attempt else bool(self.guess(id))

    def has_skipped(self, step: str) -> bool:
        """Did the learner go on without it?"""
        return self.latest(step, "skip") is not None

    def draft(self, id: str) -> str:
        """What was half typed or half played there."""
        entry = self.latest(id, "draft")
        return entry.typed if entry else ""

    def program(self, editor: str) -> str | None:
        """The Python in an editor or a cell, if the learner has changed it."""
        entry = self.latest(editor, "program")
        return entry.typed if entry else None

    def programs(self) -> Mapping[str, str]:
        """By the editor's name."""
        return {id: source for id in self._by_id if (source := self.program(id)) is not None}

    def homework(self, assignment: str) -> Mapping[str, str]:
        """What was typed, by the question's number."""
        return {number: e.typed for number, e in self.homework_entries(assignment).items()}

    def homework_entries(self, assignment: str) -> dict[str, Entry]:
        """Only those from the learner's own sheet, since another sheet has other numbers."""
        start, own = f"{assignment} ", loose_code(self.code)
        return {
            id.removeprefix(start): entry
            for id in self._by_id
            if id.startswith(start)
            for entry in self.about(id, "homework")
            if loose_code(entry.facts.get("sheet", "")) == own
        }


def _time(entry: Entry) -> int:
    return entry.time
