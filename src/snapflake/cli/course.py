"""`snapflake lab` and `snapflake site`."""

from argparse import Namespace

from snapflake.cli import Commands


def add_commands(commands: Commands) -> None:
    """Declare the commands and their arguments."""
    lab = commands.add_parser(
        "lab",
        help="copy the lessons into a work folder and open them",
        usage="%(prog)s [FOLDER] [--teacher] [--copy-only] [JupyterLab's arguments]",
        description="Copy the lessons into FOLDER (snapflake-lessons, or snapflake-teacher) and "
        "open lesson 0 in JupyterLab. Edits are never overwritten. Further arguments, such as "
        "--no-browser --port 8899, go to JupyterLab.",
        allow_abbrev=False,
    )
    lab.add_argument("--teacher", action="store_true", help="with outputs, solutions and notes")
    lab.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    lab.set_defaults(run=run_lab, further=[])


def run_lab(arguments: Namespace) -> int:
    from snapflake.classroom.editions import lab
    from snapflake.classroom.editions.course import Course, Edition
    from snapflake.classroom.editions.folder import copy_edition, usual_folder

    course = Course.installed()
    edition: Edition = "teacher" if arguments.teacher else "pupil"
    folder, further = lab.split_folder(arguments.further)
    folder = folder or usual_folder(edition)
    news = copy_edition(course, edition, folder)
    print(f"The {edition} edition is in {folder.absolute()}", *news, sep="\n", flush=True)
    if arguments.teacher:
        lab.trust_outputs(course)
    if not arguments.copy_only:
        lab.open_lab(course, folder, further)
    return 0
