"""The site's pages for teachers: where to start, the plans, the kit and the desk."""

from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256

from snapflake._support.templates import fill
from snapflake.classroom.kit.pages import kit_files
from snapflake.classroom.sheets.limits import MAX_ZIP_BYTES
from snapflake.course.catalogue import lessons
from snapflake.course.schemes import SCHEMES, scheme
from snapflake.publish.desk.manual import lessons_of
from snapflake.publish.editions.course import NOTES, Course
from snapflake.publish.lesson.page import BOOT
from snapflake.publish.site.runtime import Runtime
from snapflake.publish.site.shared_files import add_scripts
from snapflake.widgets.core.assets import style_sheet
from snapflake.widgets.desk.desk import Desk

DESK = "publish/desk"


def notes_places(course: Course) -> dict[str, str]:
    """Where the teacher's notes go. Only the teachers' own pages lead to them."""
    places = course.places("teacher").items()
    own = {source: place for source, place in places if place.startswith(NOTES)}
    return {source: place.replace(".md", ".html") for source, place in own.items()}


def add_teachers_pages(
    course: Course, runtime: Runtime, add: Callable[..., None]
) -> dict[str, bytes]:
    """`add` makes a page in the site's frame. The result is the files that have none."""
    notes = lessons_of(course)
    plans = [(lesson, notes[lesson.number].teaches) for lesson in lessons().values()]
    add(
        "teachers.html",
        "teachers",
        "For teachers",
        plans=plans,
        schemes={length: scheme(length) for length in SCHEMES},
    )
    [print_button] = add_scripts(runtime, f"{DESK}/assets/print.js").values()
    kit = {f"kit/{name}": content for name, content in kit_files().items()}
    return kit | {
        "desk.html": _desk(course, runtime).encode(),
        "print.html": fill(f"{DESK}/templates/print.html", script=print_button).encode(),
        "icon.svg": runtime.files["assets/icon.svg"],
    }


def _desk(course: Course, runtime: Runtime) -> str:
    *_, worker = add_scripts(runtime, f"{DESK}/assets/desk_worker.js").values()
    styles = style_sheet((*Desk.styles, f"../{DESK}/assets/desk.css"))
    settings = {
        "worker": worker,
        "pyodide": runtime.pyodide,
        "course": runtime.course,
        "stdlib": runtime.stdlib,
        "libraries": runtime.libraries | runtime.desks_libraries,
        "lessons": lessons_of(course),
    }
    boot = fill(BOOT)  # the page's policy lets no script in it run, but for this one
    return fill(
        f"{DESK}/templates/on_site.html",
        boot=boot,
        boot_checksum=b64encode(sha256(boot.encode()).digest()).decode(),
        settings=settings,
        modules=list(add_scripts(runtime, f"{DESK}/assets/desk_page.js").values()),
        style_sheet=runtime.add("assets/desk.css", styles.replace("/icon", "icon").encode()),
        largest_file=MAX_ZIP_BYTES,
    )
