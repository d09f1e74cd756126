"""A teacher's own questions and lessons, and putting a lesson together."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from snapflake.classroom.classes import addresses, live
from snapflake.classroom.classes.material import (
    LIVE_NAME,
    OWN,
    Material,
    drafts_file,
    drafts_in,
    new_key,
)
from snapflake.classroom.classes.plan import keep_plan, plan_for
from snapflake.classroom.homework import goals
from snapflake.classroom.homework.choosing import can_be_set
from snapflake.classroom.homework.links import SAFE_LENGTH
from snapflake.course.catalogue import lessons
from snapflake.course.model import Episode
from snapflake.course.own_lesson import EPISODE, QUESTION, OwnLesson, find_item, minutes_in_class
from snapflake.exercises import bank
from snapflake.exercises.own import KINDS
from snapflake.exercises.questions import Question
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.desk.choosing import MINE
from snapflake.widgets.desk.screen import Frame, Screen


class OwnMaterial(Screen):
    """`offered` is a lesson's link, which the address has brought."""

    template = "own_material"

    def __init__(self, desk: Frame, offered: str = "") -> None:
        super().__init__(desk)
        self.values()  # a damaged file is refused here, and not as it is drawn
        self.offered = OwnLesson.from_text(offered) if offered else None

    def values(self) -> dict[str, Any]:
        return {
            "material": self.office.material,
            "drafts": drafts_in(self.cabinet.folder),
            "damage": drafts_file(self.cabinet.folder).warning(),
            "kinds": KINDS,
        }

    @action
    def on_new_lesson(self) -> None:
        self._add(OwnLesson("My lesson"))

    @action
    def on_accept(self) -> None:
        if self.offered:
            self._add(self.offered)

    @action
    def on_paste(self, fields: Fields) -> None:
        self._add(OwnLesson.from_text(fields.get("link", "")))

    def _add(self, lesson: OwnLesson) -> None:
        key = new_key()
        self.office.change_material(lambda material: material.with_copy_of(lesson, key))
        self.desk.go(f"own/lesson/{key}")


class Row(NamedTuple):
    """Something that a lesson can hold. `found` is None if the course no longer has it."""

    item: str
    found: Episode | Question | None

    @property
    def is_episode(self) -> bool:
        return self.item.startswith(EPISODE)

    @property
    def minutes(self) -> int:
        return max(round(minutes_in_class(self.found)), 1) if self.found else 0


class LessonForm(Screen):
    """Each change is kept as it is made."""

    template = "own_lesson"

    def __init__(self, desk: Frame, key: str) -> None:
        super().__init__(desk)
        self.key = key
        first = next(iter(self.lesson.contents), None)
        self.source = lessons()[first.lesson].number if isinstance(first, Episode) else 1

    @property
    def lesson(self) -> OwnLesson:
        return self.office.material.lesson(self.key)

    def is_gone(self) -> bool:
        return not self.is_damaged() and self.key not in self.office.material.lessons

    def is_damaged(self) -> bool:
        return bool(self.office.sound_material()[1])

    def values(self) -> dict[str, Any]:
        lesson, site = self.lesson, self.office.site or addresses.site_of(self.cabinet)
        numbers = {lessons()[each.lesson].number for each in lesson.episodes() if each.lesson}
        return {
            "lesson": lesson,
            "notes": [each for n, each in self.office.lessons.items() if n in numbers],
            "picked": list(map(self._row, self.office.material.lessons[self.key].items)),
            "offered": list(map(self._row, self._on_offer())),
            "sources": {each.number: each.heading for each in lessons().values()},
            "site": site,
            "is_long": len(lesson.address(site)) > SAFE_LENGTH,
            "MINE": MINE,
        }

    def _row(self, item: Any) -> Row:
        return Row(item, find_item(self.office.material.carried(item)))

    def _on_offer(self) -> list[str]:
        if self.source == MINE:
            return [OWN + key for key in self.office.material.questions]
        own = (
            e for each in lessons().values() if each.number == self.source for e in each.episodes
        )
        questions = (q for q in bank.questions().values() if q.lesson == self.source)
        return [EPISODE + e.id for e in own] + [QUESTION + q.id for q in questions if can_be_set(q)]

    @action
    def on_source(self, source: int) -> None:
        self.source = source

    @action
    def on_tick(self, item: str, is_ticked: bool) -> None:
        if is_ticked and not self._row(item).found:
            raise ValueError("That is no longer there to add.")
        self._change_items(lambda items: [*(e for e in items if e != item), *[item] * is_ticked])

    @action
    def on_remove(self, item: str) -> None:
        self.on_tick(item, False)

    @action
    def on_move(self, way: int, item: str) -> None:
        def moved(items: list[Any]) -> list[Any]:
            if item in items:
                place = items.index(item)
                items.insert(max(place + way, 0), items.pop(place))
            return items

        self._change_items(moved)

    @action
    def on_title(self, fields: Fields) -> None:
        if title := " ".join(fields.get("title", "").split()):
            self._change(lambda lesson: replace(lesson, title=title))
            self.in_form = title

    @action
    def on_site(self, fields: Fields) -> None:
        addresses.keep_site(self.cabinet, fields.get("site", ""))

    @action
    def on_homework(self, class_id: str) -> None:
        """An episode becomes the goal of doing it. Work that was being chosen stays."""
        lesson, school_class = self.lesson, self.cabinet.school_class(class_id)
        found = (
            goals.every_goal().get(goals.EPISODE + each.id) if isinstance(each, Episode) else each
            for each in lesson.contents
        )
        plan = plan_for(school_class).as_kind("homework").adding(filter(None, found))
        keep_plan(school_class, replace(plan, title=plan.title or lesson.title))
        self.desk.go(f"{school_class.id}/set")

    @action
    def on_delete(self) -> None:
        def delete() -> None:
            self.office.change_material(lambda material: material.without(self.key))
            self.desk.go("own", "The lesson is deleted.")

        for each in self.cabinet.classes():
            if LIVE_NAME + self.key in live.under_way(each):
                raise ValueError(f"{each.roll.name} has begun this lesson live. End that first.")
        self.confirm(
            "Delete this lesson? Links that you have given still work.", "Delete it", delete
        )

    def _change_items(self, changed: Callable[[list[Any]], list[Any]]) -> None:
        self._change(lambda lesson: replace(lesson, items=tuple(changed(list(lesson.items)))))

    def _change(self, changed: Callable[[OwnLesson], OwnLesson]) -> None:
        def within(material: Material) -> Material:
            material.lesson(self.key)  # which refuses if another tab has just deleted it
            return material.with_lesson(self.key, changed(material.lessons[self.key]))

        self.office.change_material(within)
