"""What the desk prints and what it offers to download, by the names in their addresses."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from snapflake._support.templates import fill
from snapflake.classroom.classes import exports
from snapflake.classroom.classes.backup import zipped
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.entries import Entry
from snapflake.classroom.classes.files import folder_name, write_folder
from snapflake.classroom.classes.roll import Roll
from snapflake.classroom.homework import gradebook, pages, setting
from snapflake.classroom.homework.assignment import Assignment
from snapflake.classroom.homework.marking import Marking
from snapflake.classroom.homework.marks import Marks
from snapflake.publish.editions.course import Course

SET_PAGES: dict[str, Callable[[Marking], str]] = {
    "sheets": lambda marking: setting.all_sheets(marking.assignment),
    "key": lambda marking: setting.key_page(marking.assignment),
    "hand-back": lambda marking: pages.hand_back(marking.marks),
    "report": lambda marking: pages.class_report(marking.marks),
}
SET_FILES: dict[str, Callable[[Marking], bytes]] = {
    "for-pupils.zip": lambda marking: zipped(setting.pupils_files(marking.assignment)),
    "hand-back.zip": lambda marking: zipped(_hand_backs(marking.marks)),
    "gradebook.xlsx": lambda marking: gradebook.workbook(marking.marks),
}
PLATFORMS = {"canvas": exports.for_canvas, "moodle": exports.for_moodle}
EXPORTS = (*PLATFORMS, "marks.xlsx")


def export(name: str, roll: Roll, entries: Sequence[Entry]) -> tuple[str, bytes]:
    """One of EXPORTS, as a file's name and content. A platform's files are zipped, if several."""
    if name not in PLATFORMS:
        return name, exports.workbook(roll, entries)
    files = PLATFORMS[name](roll, entries)
    if not files:
        raise ValueError("These sets have no finished mark that can be exported yet.")
    if len(files) == 1:
        return f"{name}.csv", files[0]
    names = (f"{name}-{number}-of-{len(files)}.csv" for number in range(1, len(files) + 1))
    return f"{name}.zip", zipped(zip(names, files, strict=True))


def code_slips(school_class: SchoolClass) -> str:
    """A page to cut up, with a slip for each pupil."""
    return fill("publish/desk/templates/codes.html", roll=school_class.roll)


def on_site(school_class: SchoolClass) -> list[Assignment]:
    """The sets that the teacher has added to the class's site, the newest last."""
    ready, _ = school_class.on_site()
    return [Assignment.open(entry.files.key) for entry in ready]


def site_zip(course: Course, assignments: Sequence[Assignment], name: str) -> bytes:
    """The course's site with this homework in it, in a folder of this name."""
    from snapflake.publish.site.build import build_site

    with TemporaryDirectory() as scratch:
        site = Path(scratch, name)
        homework = {Path(scratch, str(place)): each for place, each in enumerate(assignments)}
        for folder, assignment in homework.items():
            write_folder(folder, dict(setting.pupils_files(assignment)))
        build_site(course, site, homework_folder=list(homework))
        files = filter(Path.is_file, sorted(site.rglob("*")))
        return zipped((path.relative_to(scratch).as_posix(), path.read_bytes()) for path in files)


def _hand_backs(marks: Marks) -> Iterator[tuple[str, str]]:
    for pupil in marks.rows:
        name = "-".join(filter(None, (pupil.code, folder_name(pupil.name))))
        yield f"{name}.html", pages.hand_back(marks, [pupil])
