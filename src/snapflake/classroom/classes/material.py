"""A teacher's own questions and lessons, which all their classes share.

The file has `questions` and `lessons`, each by a key that outlasts its edits. A question is the
data of `exercises/own.py`. A lesson has a `title` and `items`, as in `course/own_lesson.py`, but
here one of the teacher's questions is "own:KEY", so that the lesson follows its edits.

Beside it, drafts.json has the `forms` that are half typed: their fields, by the question's key.
"""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from snapflake._support.storage import Data, Format, Store, write_atomically
from snapflake.classroom.classes.files import Kind, write_folder
from snapflake.course.own_lesson import Item, OwnLesson
from snapflake.exercises.own import OwnQuestion, own_question

MATERIAL_FILE = "own-material/material.json"  # the site's picking.js knows the folder too
DRAFTS_FILE = "own-material/drafts.json"
OWN = "own:"
LIVE_NAME = "own-"  # and then its key, is what a live class calls a lesson
KEY = re.compile(r"[0-9a-f]{8}")

Drafts = Mapping[str, dict[str, str]]


@dataclass(frozen=True)
class Material:
    questions: Mapping[str, OwnQuestion] = field(default_factory=dict)
    lessons: Mapping[str, OwnLesson] = field(default_factory=dict)

    def lesson(self, key: str) -> OwnLesson:
        """With the data of its own questions in it, ready for a link."""
        if key not in self.lessons:
            raise ValueError("That lesson is no longer on this desk.")
        return replace(self.lessons[key], items=tuple(map(self.carried, self.lessons[key].items)))

    def carried(self, item: Item) -> Item:
        key = item.removeprefix(OWN) if isinstance(item, str) else ""
        return self.questions[key].data if key in self.questions else item

    def with_question(self, key: str, question: OwnQuestion) -> "Material":
        return replace(self, questions={**self.questions, key: question})

    def with_lesson(self, key: str, lesson: OwnLesson) -> "Material":
        return replace(self, lessons={**self.lessons, key: lesson})

    def without(self, key: str) -> "Material":
        """A question leaves the lessons that have it too."""
        lessons = {
            other: replace(each, items=tuple(item for item in each.items if item != OWN + key))
            for other, each in self.lessons.items()
            if other != key
        }
        return Material({k: each for k, each in self.questions.items() if k != key}, lessons)

    def with_copy_of(self, lesson: OwnLesson, key: str) -> "Material":
        """A lesson from a link, with those of its questions that are not here yet."""
        material, items = self, []
        for item in lesson.items:
            if not isinstance(item, str):
                material, own = material.including(own_question(item))
                item = OWN + own
            items.append(item)
        return material.with_lesson(key, OwnLesson(lesson.title, tuple(dict.fromkeys(items))))

    def joined_by(self, other: "Material") -> "Material":
        """With all of the other that is not here just as it is there. Nothing is replaced."""
        material, here = self, list(map(self.lesson, self.lessons))
        for question in other.questions.values():
            material, _ = material.including(question)
        for lesson in map(other.lesson, other.lessons):
            if lesson not in here:
                material = material.with_copy_of(lesson, new_key())
        return material

    def including(self, question: OwnQuestion) -> tuple["Material", str]:
        key = next((k for k, each in self.questions.items() if each.id == question.id), new_key())
        return self.with_question(key, question), key


def new_key() -> str:
    return os.urandom(4).hex()


def material_in(desk: Path) -> Material:
    """That of the desk with this folder."""
    path = desk / MATERIAL_FILE
    return MATERIAL.read(path) if path.exists() else Material()


def change_material(desk: Path, changed: Callable[[Material], Material]) -> None:
    path = desk / MATERIAL_FILE
    if path.exists():
        MATERIAL.change(path, changed)
    elif path.parent.exists():
        write_atomically(path, MATERIAL.text(changed(Material())))
    else:
        write_folder(path.parent, {path.name: MATERIAL.text(changed(Material()))})


def drafts_file(desk: Path) -> Store:
    return Store(desk / DRAFTS_FILE, Format("snapflake-question-drafts", check=_check_drafts))


def drafts_in(desk: Path) -> Drafts:
    """The questions that are half written."""
    drafts: Drafts = drafts_file(desk).read().get("forms", {})
    return drafts


def keep_draft(desk: Path, key: str, fields: dict[str, str]) -> None:
    """With no fields, the draft is thrown away."""
    if fields != drafts_in(desk).get(key, {}):
        with drafts_file(desk).editing() as data:
            forms = data.get("forms", {}) | {key: fields}
            data["forms"] = {each: form for each, form in forms.items() if form}


def _as_data(material: Material) -> Data:
    lessons = {
        k: {"title": each.title, "items": each.items} for k, each in material.lessons.items()
    }
    return {"questions": {k: q.data for k, q in material.questions.items()}, "lessons": lessons}


def _material(data: Data) -> Material:
    questions = {key: own_question(each) for key, each in data["questions"].items()}
    lessons = {k: OwnLesson(e["title"], tuple(e["items"])) for k, e in data["lessons"].items()}
    items = (item for each in lessons.values() for item in each.items)
    if not all(map(KEY.fullmatch, [*questions, *lessons])) or {*map(type, items)} - {str}:
        raise ValueError("it has a key that the desk did not make")
    return Material(questions, lessons)


def _check_drafts(data: Data) -> None:
    if any(type(text) is not str for form in data["forms"].values() for text in form.values()):
        raise ValueError("it has a field that is not text")


MATERIAL = Kind("snapflake-own-material", _material, _as_data)
