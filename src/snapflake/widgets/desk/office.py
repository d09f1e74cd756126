"""What all the open tabs of one desk share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.classes.material import Material, change_material, material_in
from snapflake.classroom.sheets.limits import FILES, MAX_ZIP_BYTES, size_limit
from snapflake.exercises.questions import Question

Files = list[tuple[str, bytes]]  # each one's name, which may be a path, and its content


class Lesson(NamedTuple):
    """A lesson as the teacher's notes give it. `notes` is their address."""

    title: str
    teaches: str
    notes: str


@dataclass
class Office:
    """Only the cabinet is stored. The rest lasts until the desk is closed."""

    cabinet: Cabinet
    lessons: Mapping[int, Lesson] = field(default_factory=dict)
    drafts: dict[str, dict[str, str]] = field(default_factory=dict)  # half-typed forms, by place
    tray: dict[str, Files] = field(default_factory=dict)  # files dropped together, by a ticket
    rehearsals: set[tuple[str, str]] = field(default_factory=set)  # running now: (class, lesson)
    site: str = ""  # the address of the site that the desk runs on, if it is not installed
    is_kept: bool = True  # in a browser, not until the teacher has picked a folder

    @property
    def is_installed(self) -> bool:
        return not self.site

    @property
    def kept(self) -> str:
        return "kept" if self.is_kept else "held until this tab closes"

    @property
    def material(self) -> Material:
        return material_in(self.cabinet.folder)

    def sound_material(self) -> tuple[Material, str]:
        """With why it cannot be read, for a screen that can do without it."""
        try:
            return self.material, ""
        except (ValueError, OSError) as error:
            return Material(), str(error)

    def own_questions(self) -> dict[str, Question]:
        """By id. There are none while their file is damaged."""
        return {each.id: each for each in self.sound_material()[0].questions.values()}

    def change_material(self, changed: Callable[[Material], Material]) -> None:
        change_material(self.cabinet.folder, changed)

    def require_a_folder(self) -> None:
        """Nobody should type in a real class, and then find that it has gone with the tab."""
        if not self.is_kept:
            raise ValueError("Choose a folder first, so that your work is kept.")

    def lesson_title(self, number: int) -> str:
        """Such as "2. Snap frequencies"."""
        lesson = self.lessons.get(number)
        return f"{number}. {lesson.title}" if lesson else f"Lesson {number}"

    def hold(self, ticket: str, name: str, content: bytes) -> None:
        """Put a file in the tray. The files of an earlier drop that was never finished go."""
        files, self.tray = [*self.tray.get(ticket, []), (name, content)], {}
        FILES.check(len(files), "What you dropped")
        size_limit(MAX_ZIP_BYTES).check(sum(len(each) for _, each in files), "What you dropped")
        self.tray = {ticket: files}

    def dropped(self, ticket: str) -> Files:
        """Take some files out of the tray."""
        if ticket not in self.tray:
            raise ValueError("Those files did not arrive. Drop them again.")
        return self.tray.pop(ticket)
