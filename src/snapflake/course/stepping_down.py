"""Where somebody who keeps missing a question can step down to."""

from collections.abc import Iterable

from snapflake.course.skills import Skill, skills
from snapflake.course.standings import standings
from snapflake.exercises.answers.slips import SLIPS
from snapflake.exercises.kinds.fill_in import FillIn
from snapflake.exercises.kinds.number import Number
from snapflake.exercises.questions import Question
from snapflake.work.record import Record

REFRESHER_FOR = {
    "equal": "equal-fractions",
    "adding": "adding-fractions",
    "multiplying": "multiplying-fractions",
    "forms": "three-forms",
}


def skill_beneath(skill: str, mistakes: Iterable[str], record: Record) -> Skill | None:
    """The refresher for a slip among these mistakes, or else the weakest that it rests on."""
    slipped = [skills()[REFRESHER_FOR[SLIPS[id].topic]] for id in mistakes if id in SLIPS]
    if refresher := next((s for s in slipped if s.id != skill and first_rung(s)), None):
        return refresher
    beneath = list(filter(first_rung, skills()[skill].beneath)) if skill in skills() else []
    known = standings(record) if len(beneath) > 1 else {}
    return min(beneath, key=lambda s: known[s.id].strength if known else 0, default=None)


def first_rung(skill: Skill) -> Question | None:
    """Its easiest exercise that asks for one number, or for a figure's numbers."""
    return next((rung for rung in skill.rungs if isinstance(rung.draw(), Number | FillIn)), None)
