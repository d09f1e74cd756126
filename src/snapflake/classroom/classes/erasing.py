"""Deletes all that a class holds about one pupil."""

from snapflake._support.wording import in_words
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.entries import ENTRY_FILES, Entry
from snapflake.classroom.classes.files import remove_folder, sweep
from snapflake.classroom.classes.live import under_way
from snapflake.classroom.homework.assignment import Pupil
from snapflake.classroom.homework.marking import Marking
from snapflake.classroom.homework.overrides import OURS, THEIRS

OWN_FILES = set(ENTRY_FILES) - {OURS, THEIRS}


def erase_pupil(school_class: SchoolClass, pupil: str) -> None:
    """The roll goes last. So if this is stopped, the pupil is still listed, to be deleted again."""
    school_class.roll.pupil(pupil)
    sweep(school_class.folder)
    _require_only_own_files(school_class)
    for entry in school_class.entries():
        _erase_from(entry, pupil)
    school_class.change_roll(lambda roll: roll.without(pupil))


def _require_only_own_files(school_class: SchoolClass) -> None:
    if damage := school_class.damage():
        raise ValueError(f"{damage[0]} It may hold this pupil's work, so mend or remove it first.")
    if lessons := under_way(school_class):
        raise ValueError(
            f"The live lesson {lessons[0]} may hold this pupil's work. Go on with it and end it "
            "first. Nothing has been deleted."
        )
    paths = school_class.folder.glob("*/[!.]*")
    if others := [str(path) for path in paths if path.name not in OWN_FILES]:
        raise ValueError(
            f"The desk cannot take a pupil out of {in_words(others[:3])}. Move that out of the "
            "desk's folder first. Nothing has been deleted."
        )


def _erase_from(entry: Entry, pupil: str) -> None:
    code = entry.about.code_of(pupil)
    if code and len(entry.about.sheets) == 1:
        remove_folder(entry.folder)
        return
    if code and not entry.about.is_live:
        with entry.changing() as marking:
            _forget(marking, Pupil(code, entry.pupils()[code].name))
    if code:
        entry.change_record(lambda record: record.without(pupil))
    if not entry.about.is_live:
        entry.marking()  # which takes them out of the key


def _forget(marking: Marking, pupil: Pupil) -> None:
    """A classmate who answered this pupil's numbers keeps their marks, though the numbers go."""
    for other, row in marking.marks.rows.items():
        for mark, own in zip(row, marking.assignment.tasks[other], strict=True):
            is_borrowed = mark.task is not own and any(
                mark.task is task for task in marking.assignment.tasks[pupil]
            )
            if is_borrowed and not mark.override:
                marking.decide([mark.place], mark.points)
    marking.forget(pupil)
