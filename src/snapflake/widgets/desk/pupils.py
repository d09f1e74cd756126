"""A class's pupils, and one pupil's own page."""

from dataclasses import replace
from typing import Any

from snapflake._support.checks import one_of
from snapflake._support.wording import in_words
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.erasing import erase_pupil
from snapflake.classroom.classes.files import remove_folder
from snapflake.classroom.classes.live import require_none_running
from snapflake.classroom.classes.roll import NO_LEVEL, tidy_name
from snapflake.classroom.classes.term import Term
from snapflake.exercises.questions import LEVELS
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.desk.screen import ClassScreen, Frame


class Pupils(ClassScreen):
    template, tab = "pupils", "pupils"

    @action
    def on_level(self, code: str, level: int) -> None:
        _change(self.school_class, code, level=one_of("A level", level, [NO_LEVEL, *LEVELS]))

    @action
    def on_rename(self, fields: Fields) -> None:
        if tidy_name(fields.get("name", "")).casefold() != self.school_class.roll.name.casefold():
            self.cabinet.free_name(fields.get("name", ""))
        self.school_class.change_roll(lambda roll: replace(roll, name=tidy_name(fields["name"])))
        self.say(f"The class is now called {self.school_class.roll.name}.")

    @action
    def on_delete(self) -> None:
        require_none_running(self.school_class)
        name = self.school_class.roll.name

        def delete() -> None:
            require_none_running(self.school_class)
            remove_folder(self.school_class.folder)
            self.desk.go("", f"{name} is deleted.")

        question = f"Delete {name}, with all its pupils, work and marks? This cannot be undone."
        self.confirm(question, "Delete the class", delete)


class OnePupil(ClassScreen):
    template, tab = "pupil", "pupils"

    def __init__(self, desk: Frame, school_class: SchoolClass, code: str) -> None:
        super().__init__(desk, school_class)
        self.code = school_class.roll.pupil(code).code

    def values(self) -> dict[str, Any]:
        pupil = self.school_class.roll.pupil(self.code)
        term = Term(self.school_class, pupils=[pupil])
        records = [(entry, entry.record()) for entry in reversed(term.entries)]
        sheets = [(entry, record, record.code_of(self.code)) for entry, record in records]
        return {"pupil": pupil, "term": term, "sheets": [row for row in sheets if row[2]]}

    @action
    def on_rename(self, fields: Fields) -> None:
        self.school_class.change_roll(lambda roll: roll.renamed(self.code, fields.get("name", "")))
        self.say(f"The name is changed. The code is still {self.code}.")

    @action
    def on_has_left(self, has_left: bool) -> None:
        _change(self.school_class, self.code, has_left=has_left)

    @action
    def on_delete(self) -> None:
        called = self.school_class.roll.names[self.code]

        def delete() -> None:
            in_doubt = erase_pupil(self.school_class, self.code)
            news = f"{called}'s data is deleted. Earlier backups and downloads still have it."
            if in_doubt:
                sets = in_words(f"“{title}”" for title in in_doubt)
                news += f" Answers that may be theirs or a classmate's wait for you in {sets}."
            self.desk.go(f"{self.school_class.id}/pupils", news)

        question = f"Delete {called}'s name, answers and marks? This cannot be undone."
        self.confirm(question, "Delete their data", delete)


def _change(school_class: SchoolClass, code: str, **changes: Any) -> None:
    school_class.change_roll(lambda roll: roll.with_pupil(replace(roll.pupil(code), **changes)))
