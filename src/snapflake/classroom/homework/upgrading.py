"""Brings an earlier release's decisions up to date, so that its sets keep their marks.

A mark was then given to a place, and not to an answer. The tables of overrides were not entered,
but read afresh each time.

A half-typed row's other marks were 0, and every second hand-in counted. Those marks become
decisions that have `is_carried`, and are pointed out. Only a mark for an answer that was removed,
with nothing in its place, lapses.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from snapflake._support.storage import Data
from snapflake.classroom.homework.decisions import BY_THE_MARKER, About, Decision, Decisions
from snapflake.classroom.homework.marks import NOT_TYPED, ON_PAPER, Marks, fingerprint

Spot = tuple[str, int]  # a code, and a question's number


@dataclass(frozen=True)
class OldDecisions:
    """`in_table` has the mark that a table gave each answer when the last step for it was taken."""

    steps: Sequence[Decision] = ()
    replies: Mapping[str, str] = field(default_factory=dict)
    in_table: Mapping[Spot, float | None] = field(default_factory=dict)

    @classmethod
    def from_data(cls, data: Data) -> "OldDecisions":
        if set(data) - {"steps", "replies"}:
            raise ValueError("it holds something unknown")
        steps = data.get("steps", [])
        in_table = {(code, n): then for step in steps for code, n, _, then in step["answers"]}
        replies = Decisions.from_data({"decisions": [], "replies": data.get("replies", {})}).replies
        return cls(list(map(_decision, steps)), replies, in_table)

    def upgraded(self, entered: Decisions, judged: Marks) -> Decisions:
        """`entered` has the replies, and a step for each mark and comment in the tables."""
        marked = {_spot(step): step.mark for step in entered.steps if step.mark is not None}
        # A comment with no mark beside it was never shown to the pupil.
        rows = [s if _spot(s) in marked else replace(s, comment=None) for s in entered.steps]
        newer = {spot for spot, mark in marked.items() if self.in_table.get(spot) != mark}
        steps = (
            *(step for step in rows if _spot(step) not in newer),
            *self.steps,
            *(step for step in rows if _spot(step) in newer),
        )
        decisions = replace(entered, steps=(*steps, *_carried(steps, judged)))
        untyped = (mark for mark in decisions.over(judged).waiting if mark.judged is NOT_TYPED)
        return decisions.then(Decision(tuple(map(About.of, untyped)), 0.0, is_carried=True))


def _decision(step: Data) -> Decision:
    answers = (
        About(code, number, fingerprint(typed) if typed else ON_PAPER)
        for code, number, typed, _ in step["answers"]
    )
    if step["mark"] is None:
        return Decision(tuple(answers), BY_THE_MARKER, "")
    return Decision(tuple(answers), step["mark"], step["comment"])


def _carried(steps: Sequence[Decision], judged: Marks) -> Iterator[Decision]:
    """The last word on a place stood even if the answer changed. It goes if nothing is in."""
    last = {about[:2]: (about, s) for s in steps if s.mark is not None for about in s.answers}
    comments = {about[:2]: s.comment for s in steps if s.comment is not None for about in s.answers}
    for spot, (about, step) in last.items():
        mark = judged.at(about.code, about.number)
        if mark and mark.pupil in judged.rows and not about.found_in(judged):
            is_own = step.mark != BY_THE_MARKER
            yield Decision((About.of(mark),), step.mark, comments.get(spot), is_carried=is_own)


def _spot(step: Decision) -> Spot:
    [(code, number, _)] = step.answers
    return code, number
