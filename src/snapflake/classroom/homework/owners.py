"""Whose a hand-in is. Anyone can type any code, so all else that is known must agree with it."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from snapflake.classroom.homework.assignment import Assignment, Pupil
from snapflake.classroom.homework.hand_ins import HandIn
from snapflake.classroom.homework.marks import judge
from snapflake.classroom.homework.register import Register, words_of
from snapflake.classroom.sheets import Doubt
from snapflake.exercises.kinds.number import Number

NOBODY = "nobody"
NEARLY = 0.01  # of the right answer, as a rounded decimal is


class Owners:
    """Each check raises a ValueError that says why the teacher must be asked."""

    def __init__(
        self, assignment: Assignment, register: Register, hand_ins: Sequence[HandIn]
    ) -> None:
        self._tasks, self._register = assignment.tasks, register
        heard = {register.coded(each.code) or register.called(each.name) for each in hand_ins}
        self._silent = [pupil for pupil in self._tasks if pupil not in heard]

    def claimed(self, hand_in: HandIn) -> Pupil:
        """Whom the code, the name and the platform agree on."""
        sender = self._sender(hand_in)
        if sender and not hand_in.code:
            named = self._register.called(hand_in.name) or sender
        else:
            named = self._register.find(hand_in.code, hand_in.name)
        if sender and sender != named:
            raise ValueError(f"it has the code or name of {named}, but it came from {sender}")
        return named

    def check_beside(self, pupil: Pupil, new: HandIn, others: Sequence[HandIn]) -> None:
        """Is this a second go by the same pupil, and not a classmate's work under their code?"""
        for old in filter(new.clashes, others):
            why = self._sign_of_a_classmate(pupil, new, old)
            is_old_sound = not self._sign_of_a_classmate(pupil, old, new)
            is_unproved = is_old_sound and not new.is_before(old) and not self.is_vouched_for(new)
            if not why and is_unproved and _are_two_people(old, new):
                why = f"those are by “{old.who}”, but these by “{new.who}”"
            if why:
                raise ValueError(f"{pupil} has other answers in {old.source}, and {why}")

    def is_vouched_for(self, hand_in: HandIn) -> bool:
        """Does anything but the code show whose it is?"""
        named = self._sender(hand_in) or self._register.called(hand_in.name)
        return hand_in.is_from_paper or bool(named)

    def fits_better(self, pupil: Pupil, hand_in: HandIn) -> Pupil | None:
        """A classmate for whose numbers these answers are right, where the pupil's are not."""
        if not hand_in.table:  # an answer file was typed with its code's own numbers in view
            return None
        fits: Counter[Pupil] = Counter()
        for place, typed in enumerate(hand_in.answers):
            value = judge(self._tasks[pupil][place], typed).value
            if value is not None and -(10**15) < value < 10**15:
                given = float(value)
                keys = self._keys[place].items()
                fits.update(each for each, key in keys if abs(given - key) <= NEARLY * abs(key))
        best = max(fits, key=fits.__getitem__, default=pupil)
        is_telling = fits[best] >= fits[pupil] + 2 or (not fits[pupil] and fits.total() == 1)
        return best if is_telling else None

    def hinted(self, hand_in: HandIn) -> list[Pupil]:
        """Whom it points to, the likeliest first."""
        coded = self._register.coded(hand_in.code)
        hinted = [self._sender(hand_in), *self._register.named(hand_in.name)]
        hinted += [self.fits_better(coded, hand_in), coded] if coded else []
        return list(filter(None, hinted))

    def doubt(self, hand_in: HandIn, why: str) -> Doubt:
        """Whose is it? Any pupil can be the reply."""
        pupils = (*self.hinted(hand_in), *self._silent, *self._tasks)
        replies = {each.code: str(each) for each in pupils}
        question = f"{hand_in.source}: {why}. Whose are the answers “{hand_in.shown}”?"
        return Doubt(hand_in.id, question, replies | {NOBODY: "Leave them out"})

    @cached_property
    def _keys(self) -> list[dict[Pupil, float]]:
        """For each question, everybody's right answer, if it is a number."""
        columns = zip(*self._tasks.values(), strict=True)
        pairs = (zip(self._tasks, column, strict=True) for column in columns)
        return [{p: float(t.answer) for p, t in own if isinstance(t, Number)} for own in pairs]

    def _sender(self, hand_in: HandIn) -> Pupil | None:
        """Whom the platform says that it came from."""
        if hand_in.table:
            return self._register.with_account(hand_in.account)
        return self._register.in_path(hand_in.source)

    def _sign_of_a_classmate(self, pupil: Pupil, new: HandIn, old: HandIn) -> str:
        if self.is_vouched_for(new) or (new.who and new.who == old.who):
            return ""
        if (owner := self.fits_better(pupil, new)) and owner != self.fits_better(pupil, old):
            return f"these fit the numbers of {owner} better"
        if not new.is_before(old) and self._spoilt(pupil, old, new) > 1:
            return "these would replace several that are right"
        return ""

    def _spoilt(self, pupil: Pupil, old: HandIn, new: HandIn) -> int:
        """How many right answers the new hand-in would replace with wrong ones."""
        changes = zip(self._tasks[pupil], old.answers, new.answers, strict=True)
        return sum(
            judge(task, before).score == 1 and judge(task, after).verdict == "wrong"
            for task, before, after in changes
        )


def _are_two_people(one: HandIn, other: HandIn) -> bool:
    if one.account and other.account:
        return one.account != other.account
    first, second = words_of(one.name), words_of(other.name)
    return not (first <= second or second <= first)
