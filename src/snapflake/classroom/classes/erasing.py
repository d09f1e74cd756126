"""Deletes all that a class holds about one pupil."""

from dataclasses import replace
from pathlib import Path

from snapflake._support.wording import in_words
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.entries import Entry
from snapflake.classroom.classes.files import remove_folder, sweep
from snapflake.classroom.classes.live import under_way
from snapflake.classroom.classes.roll import Enrolled
from snapflake.classroom.homework.forgetting import NO_SHEET, Leaver, forget
from snapflake.classroom.homework.gradebook import RESULTS
from snapflake.classroom.homework.keeping import KEPT
from snapflake.classroom.homework.overrides import OURS, Overrides
from snapflake.classroom.homework.register import Member
from snapflake.classroom.homework.results import CHECKSUMS, edited_gradebooks

WRITTEN_BY_MARKING = (*RESULTS, OURS, CHECKSUMS)


def erase_pupil(school_class: SchoolClass, code: str) -> list[str]:
    """Gives the titles of the sets in which a held hand-in may be theirs or a classmate's.

    The roll goes last. So if this is stopped, the pupil is still listed, to be deleted again.
    """
    pupil = school_class.roll.pupil(code)
    sweep(school_class.folder)
    entries = school_class.entries()
    _require_all_within_reach(school_class, entries)
    in_doubt = [entry.title for entry in entries if _erase_from(entry, pupil)]
    school_class.change_roll(lambda roll: roll.without(code))
    return in_doubt


def _require_all_within_reach(school_class: SchoolClass, entries: list[Entry]) -> None:
    for entry in school_class.damaged():
        raise ValueError(
            f"“{entry.title}” is damaged, and may hold this pupil's work. Mend or delete it "
            "first. Nothing has been deleted."
        )
    if lessons := under_way(school_class):
        raise ValueError(
            f"The live lesson {lessons[0]} may hold this pupil's work. Go on with it and end it "
            "first. Nothing has been deleted."
        )
    if others := [str(path) for entry in entries for path in _teachers_own(entry)]:
        raise ValueError(
            f"The desk cannot take a pupil out of {in_words(others[:3])}. Move that out of the "
            "desk's folder first: no mark goes with it. Nothing has been deleted."
        )


def _teachers_own(entry: Entry) -> list[Path]:
    """What `snapflake mark` wrote can be written again, unless the teacher has added to it."""
    others = [path for path in entry.folder.glob("[!.]*") if path.name not in KEPT]
    if not others or entry.about.is_live:
        return others
    marking = entry.marking()
    marking.save()
    edited = [path.name for path in edited_gradebooks(entry.folder)]
    edited += [OURS] if Overrides(entry.folder, marking.assignment).is_written_in else []
    return [path for path in others if path.name in edited or path.name not in WRITTEN_BY_MARKING]


def _erase_from(entry: Entry, pupil: Enrolled) -> bool:
    code = entry.about.code_of(pupil.code)
    if code and len(entry.about.sheets) == 1:
        remove_folder(entry.folder)
        return False
    if entry.about.is_live:
        entry.change_record(lambda record: record.without(pupil.code))
        return False
    if entry.files.read().old:
        entry.marking().save()
    for name in WRITTEN_BY_MARKING:
        (entry.folder / name).unlink(missing_ok=True)
    before = entry.record()
    member = Member(pupil.name, pupil.code, pupil.email, pupil.ids)
    names = [pupil.name, pupil.listed_as or pupil.name]
    forgotten = forget(entry.files, Leaver(code or NO_SHEET, member, names))
    is_fresh = forgotten.are_others_unchanged and forgotten.before == before.marked_from
    after = replace(before, marked_from=forgotten.after if is_fresh else before.marked_from)
    entry.change_record(lambda _: after.without(pupil.code))
    return forgotten.in_doubt > 0
