"""From the questions that a teacher has picked, to a set of work in a class."""

import os
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from itertools import chain, count

from snapflake.chance.seeds import pick_seed
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.entries import Entry
from snapflake.classroom.classes.files import write_folder
from snapflake.classroom.classes.plan import Plan
from snapflake.classroom.classes.records import RECORD, RECORD_FILE, Record, Sheet, Subject
from snapflake.classroom.classes.roll import Enrolled, tidy_name
from snapflake.classroom.homework.assignment import KEY_FILE, Assignment, Pupil, Sheets
from snapflake.classroom.homework.links import Link
from snapflake.classroom.homework.versions import deal_versions


def set_before(school_class: SchoolClass, kind: str = "test") -> set[str]:
    """The ids of the questions that work of this kind should not repeat.

    A test should hold nothing that the class has had, and other work nothing from a test.
    """
    records = (entry.about for entry in school_class.entries())
    return {id for each in records if "test" in (kind, each.kind) for id in each.subjects}


def set_work(
    school_class: SchoolClass, plan: Plan, seed: int | None = None, day: date | None = None
) -> Entry:
    """Deal a sheet to everybody in the class, and keep the set."""
    pupils = school_class.roll.present
    if not pupils:
        raise ValueError("This class has no pupils yet. Add them first.")
    if not plan.questions:
        raise ValueError("Add at least one question first.")
    known = set_before(school_class, plan.kind)
    at_level = {level: plan.sheet(level, known) for level in {pupil.level for pupil in pupils}}
    sheets = {Pupil(pupil.code, pupil.name): at_level[pupil.level] for pupil in pupils}
    title = free_title(school_class, plan.title or plan.usual_title)
    assignment = _with_a_link(plan, title, sheets, pick_seed(seed))
    record = empty_record(assignment, {pupil.code: pupil.code for pupil in pupils}, day)
    entry = Entry(school_class.new_place(title))
    write_folder(entry.folder, {KEY_FILE: assignment.as_text(), RECORD_FILE: RECORD.text(record)})
    return entry


def _with_a_link(plan: Plan, title: str, sheets: Sheets, seed: int) -> Assignment:
    """Its id is random, since two classes may agree in all else."""
    id, dealt = os.urandom(5).hex(), deal_versions(sheets, seed)
    by_code = {pupil.code: own for pupil, own in dealt.items()}
    link = Link(id, title, plan.due, plan.is_quiet).dealing(by_code)
    return replace(Assignment.of(title, dealt, seed, plan.kind), id=id, link=link.as_text())


def free_title(school_class: SchoolClass, typed: str) -> str:
    """A platform tells sets apart by their titles, so a second "Drill" becomes "Drill, no. 2"."""
    title, taken = tidy_name(typed), {entry.about.title for entry in school_class.entries()}
    titles = chain([title], (f"{title}, no. {number}" for number in count(2)))
    return next(each for each in titles if each not in taken)


def empty_record(
    assignment: Assignment, codes: Mapping[str, str], day: date | None = None
) -> Record:
    """With nothing handed in. `codes` has each pupil's code in the class, by that on the sheet."""
    topics = dict.fromkeys(chain.from_iterable(map(assignment.topics_of, assignment.tasks)))
    subjects = {each.id: Subject.of(each.id, each.title, each.standards) for each in topics}
    sheets = {pupil.code: Sheet(codes[pupil.code]) for pupil in assignment.tasks}
    about = assignment.title, assignment.kind, day or date.today()
    return Record(
        *about, subjects, sheets, size=len(assignment.topics), most_marks=assignment.most_marks
    )


def latecomers(school_class: SchoolClass, entry: Entry) -> list[Enrolled]:
    """Who has no sheet, and a code that no sheet has."""
    sheets = entry.about.sheets
    served = {*sheets, *(sheet.pupil for sheet in sheets.values())}
    return [pupil for pupil in school_class.roll.present if pupil.code not in served]


def deal_to_latecomers(school_class: SchoolClass, entry: Entry) -> None:
    """Each gets a copy of a classmate's sheet, of their own level if there is one."""
    old, enrolled = entry.marking().assignment, entry.pupils()
    tasks, topics = dict(old.tasks), {pupil: old.topics_of(pupil) for pupil in old.tasks}
    late, copied = latecomers(school_class, entry), {}
    for turn, pupil in enumerate(late):
        alike = [each for each in old.tasks if enrolled[each.code].level == pupil.level]
        models = alike or list(old.tasks)
        new, model = Pupil(pupil.code, pupil.name), models[turn % len(models)]
        tasks[new], topics[new], copied[new.code] = tasks[model], topics[model], model.code
    link = old.link and Link.from_text(old.link).with_copies(copied).as_text()
    own_topics = topics if old.own_topics else {}
    entry.replace_key(replace(old, tasks=tasks, own_topics=own_topics, link=link))
    sheets = {pupil.code: Sheet(pupil.code) for pupil in late}
    entry.change_record(lambda record: replace(record, sheets={**record.sheets, **sheets}))
