"""Shares the hand-ins out among the pupils, and picks the answers that count."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from snapflake._support.wording import in_words
from snapflake.classroom.homework.assignment import Assignment, Pupil
from snapflake.classroom.homework.hand_ins import HandIn
from snapflake.classroom.homework.marks import Marks, Place, mark_all
from snapflake.classroom.homework.owners import NOBODY, Owners
from snapflake.classroom.homework.register import Member, Register
from snapflake.classroom.sheets import Asker, Doubt
from snapflake.classroom.sheets.doubts import id_for
from snapflake.classroom.sheets.table import shortened


class Collection:
    """A hand-in whose owner is in doubt is held back, and replaces nobody's answers.

    `own` has each pupil's hand-ins. `second_goes` has a question for each one that replaced a
    pupil's answers with nothing but their code to show whose it is: the teacher may know better.
    """

    def __init__(
        self,
        assignment: Assignment,
        hand_ins: Iterable[HandIn],
        asker: Asker,
        members: Iterable[Member] = (),
    ) -> None:
        self.assignment, self._asker = assignment, asker
        self.register = Register(assignment.tasks, members)
        distinct = list({each.id: each for each in hand_ins}.values())  # a table may come twice
        self._owners = Owners(assignment, self.register, distinct)
        self.own: dict[Pupil, list[HandIn]] = defaultdict(list)
        self.second_goes: list[Doubt] = []
        self._notes: list[str] = []
        claims: dict[Pupil, list[HandIn]] = defaultdict(list)
        for hand_in in distinct:
            if pupil := self._claimant(hand_in):
                claims[pupil].append(hand_in)
        for pupil, claimed in claims.items():
            for hand_in in claimed:
                self._admit(pupil, hand_in, [each for each in claimed if each is not hand_in])

    def marks(self, earlier: Marks | None = None) -> Marks:
        """Of two answers to a question the later counts, but a blank replaces nothing."""
        answers, notes = {}, list(self._notes)
        undecided: set[Place] = set()
        tasks, topics = dict(self.assignment.tasks), dict(self.assignment.own_topics)
        for pupil, own in self.own.items():
            latest = [self._latest(pupil, place) for place in range(len(self.assignment.topics))]
            answers[pupil] = [_either(each, place) for place, each in enumerate(latest)]
            undecided |= {(pupil, n) for n, each in enumerate(latest, 1) if len(each) > 1}
            sheets = list(enumerate(self._whose_sheet(pupil, each[0]) for each in latest))
            tasks[pupil] = tuple(self.assignment.tasks[whose][place] for place, whose in sheets)
            if topics:
                topics[pupil] = tuple(self.assignment.topics_of(whose)[p] for p, whose in sheets)
            notes += [_put_together(pupil, own, latest)] if len(own) > 1 else []
        answered = replace(self.assignment, tasks=tasks, own_topics=topics)
        marks = mark_all(answered, answers, undecided, earlier)
        return replace(marks, notes=notes, doubts=list(self._asker.open.values()))

    def may_be_by(self, pupil: Pupil, hand_in: HandIn) -> bool:
        """Is it the pupil's, or does it point to them and belong to nobody else?"""
        owners = [each for each, own in self.own.items() if hand_in.id in (o.id for o in own)]
        return pupil in (owners or self._owners.hinted(hand_in))

    def _claimant(self, hand_in: HandIn) -> Pupil | None:
        if hand_in.id in self._asker.replies:
            return self._ask(hand_in, "you have said whose it is")
        try:
            return self._owners.claimed(hand_in)
        except ValueError as why:
            return self._ask(hand_in, str(why))

    def _admit(self, pupil: Pupil, hand_in: HandIn, others: Sequence[HandIn]) -> None:
        if hand_in.id not in self._asker.settled:
            try:
                self._owners.check_beside(pupil, hand_in, others)
            except ValueError as why:
                self._ask(hand_in, str(why))
                return
        twin = next((each for each in self.own[pupil] if _is_a_copy(each, hand_in)), None)
        if twin:
            self._notes.append(f"{hand_in.source} repeats {twin.source}. {pupil} is marked once.")
            return
        self.own[pupil].append(hand_in)
        is_known = hand_in.id in self._asker.settled or self._owners.is_vouched_for(hand_in)
        if not is_known and any(old.is_before(hand_in) and old.clashes(hand_in) for old in others):
            assumed = f"it counts as a second go by {pupil}, unless a classmate typed their code"
            self.second_goes.append(self._owners.doubt(hand_in, assumed))

    def _ask(self, hand_in: HandIn, why: str) -> Pupil | None:
        reply = self._asker.ask(self._owners.doubt(hand_in, why))
        return None if reply in ("", NOBODY) else self.register.coded(reply)

    def _latest(self, pupil: Pupil, place: int) -> list[HandIn]:
        """The hand-in whose answer counts, or several while the teacher has not said which."""
        own = self.own[pupil]
        answering = [each for each in own if each.answers[place]] or own[:1]
        last = [each for each in answering if not any(map(each.is_before, answering))]
        different = list({each.answers[place]: each for each in last}.values())
        if len(different) == 1:
            return different
        question = (
            f"{pupil} handed in more than once, and the times do not show which is the later."
        )
        replies = {str(n): _described(each) for n, each in enumerate(last, 1)}
        doubt = Doubt(
            id_for("later", *(each.id for each in last)), f"{question} Which counts?", replies
        )
        reply = self._asker.ask(doubt)
        return [last[int(reply) - 1]] if reply else different

    def _whose_sheet(self, pupil: Pupil, hand_in: HandIn) -> Pupil:
        """Whoever types a classmate's code on the site is shown that classmate's numbers."""
        coded = self.register.coded(hand_in.code) or pupil
        if coded == pupil or not hand_in.table:
            return coded
        return coded if self._owners.fits_better(pupil, hand_in) == coded else pupil


def _is_a_copy(one: HandIn, other: HandIn) -> bool:
    is_as_new = (one.time, one.is_from_paper) == (other.time, other.is_from_paper)
    return is_as_new and list(one.answers) == list(other.answers)


def _either(hand_ins: Sequence[HandIn], place: int) -> str:
    return "\nor\n".join(each.answers[place] for each in hand_ins[:3])


def _described(hand_in: HandIn) -> str:
    when = f" ({shortened(hand_in.time)})" if hand_in.time else ""
    return f"{hand_in.source}{when}: “{hand_in.shown}”"


def _put_together(pupil: Pupil, own: Sequence[HandIn], latest: Sequence[list[HandIn]]) -> str:
    news = f"{pupil} handed in {in_words(each.source for each in own)}, which are put together."
    won = defaultdict(list)
    for place, last in enumerate(latest):
        if len(last) == 1 and len({each.answers[place] for each in own} - {""}) > 1:
            won[last[0].source].append(f"Q{place + 1}")
    counting = (f"For {in_words(won[source])}, {source} counts, as the later." for source in won)
    return " ".join([news, *counting])
