"""Opens the desk."""

from pathlib import Path

from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.exercises import bank
from snapflake.publish.desk.live import LiveLessons
from snapflake.publish.desk.manual import lessons_of
from snapflake.publish.desk.routes import LARGEST_FILE, routes
from snapflake.publish.editions.course import Course
from snapflake.publish.serving.server import Server
from snapflake.widgets.desk.office import Office


def desk_server(folder: Path) -> Server:
    """A server for the classes in this folder. It has yet to be told to listen."""
    if folder.is_file():
        raise ValueError(f"{folder} is a file. The desk needs a folder.")
    course = Course.installed()
    office = Office(Cabinet(folder.absolute()), lessons_of(course))
    live = LiveLessons(course, office.rehearsals)
    return Server(routes(), largest_message=LARGEST_FILE, office=office, course=course, live=live)


async def open_desk(folder: Path, port: int, opens_browser: bool) -> None:
    """Serve it, to this computer only, until the teacher stops it."""
    server = desk_server(folder)
    server.listen(port)
    print(
        f"Your classes are kept in {folder.absolute()}",
        f"The desk is open at {server.teachers_address()}",
        "Leave this window open while you work. Close it, or press Ctrl+C, to stop.",
        sep="\n",
        flush=True,
    )
    bank.everything()  # most screens need the questions, so no click should wait for them
    await server.run(server.teachers_address() if opens_browser else None)
