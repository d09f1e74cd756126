"""`snapflake homework` and `snapflake mark`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from snapflake.cli import Commands, add_encoding


def add_commands(commands: Commands) -> None:
    """Declare the commands and their arguments."""
    homework = commands.add_parser(
        "homework",
        help="write a notebook and a sheet with their own numbers for each pupil",
        description="Write each pupil a notebook and a printable sheet with their own numbers. "
        "The key goes to a separate folder. Example: snapflake homework 1 2 --count 30",
        allow_abbrev=False,
    )
    add = homework.add_argument
    add("questions", nargs="*", metavar="WHAT", help="a lesson, a question's id, or your .py file")
    who = homework.add_mutually_exclusive_group(required=True)
    who.add_argument("--class", dest="class_list", type=Path, metavar="FILE", help="a class list")
    who.add_argument("--count", type=int, metavar="N", help="so many pupils, known by code alone")
    who.add_argument("--list", action="store_true", help="only list the questions")
    add("--level", type=int, choices=(1, 2, 3), action="append", help="only this level; repeatable")
    add("--out", type=Path, default=Path("homework"), metavar="FOLDER", help="default: homework")
    add("--title", help="the heading on every sheet")
    add("--seed", type=int, help="the same seed gives the same numbers")
    add_encoding(homework)
    _add_reply(homework)
    homework.set_defaults(run=run_homework)

    mark = commands.add_parser(
        "mark",
        help="mark handed-in homework, and write a gradebook and a report",
        description="Mark the answer files and form tables in FOLDER. The gradebook and the "
        "report are written beside the key. No pupil's code is run.",
        allow_abbrev=False,
    )
    mark.add_argument("folder", type=Path, metavar="FOLDER", help="the homework's, or the answers'")
    mark.add_argument(
        "--key", type=Path, metavar="FILE", help="assignment.json, if it is elsewhere"
    )
    add_encoding(mark)
    mark.set_defaults(run=run_mark)


def _add_reply(command: ArgumentParser) -> None:
    command.add_argument(
        "--reply",
        type=_reply,
        action="append",
        metavar="ID=REPLY",
        help="to a question that the command has asked about a file; repeatable",
    )


def _reply(text: str) -> tuple[str, str]:
    doubt, _, reply = text.partition("=")
    if not doubt or not reply:
        raise ArgumentTypeError("copy it from the question, as in: --reply line-5=no")
    return doubt, reply


def run_homework(arguments: Namespace) -> int:
    from snapflake.chance.seeds import pick_seed
    from snapflake.classroom.homework import choosing, class_list, setting
    from snapflake.classroom.homework.assignment import Assignment, Pupil

    if arguments.list:
        print(*choosing.catalogue(arguments.questions, arguments.level or ()), sep="\n")
        return 0
    questions = choosing.choose(arguments.questions, arguments.level or ())
    if arguments.class_list:
        replies = dict(arguments.reply or ())
        read = class_list.read_class(arguments.class_list, "", arguments.encoding, replies)
        pupils = [Pupil(member.code, member.name) for member in read.settled()]
    else:
        pupils = class_list.numbered(arguments.count)
    title = arguments.title or choosing.usual_title(questions)
    assignment = Assignment.deal(title, questions, pupils, pick_seed(arguments.seed))
    setting.write_homework(assignment, arguments.out)
    print(*setting.summary(assignment, arguments.out), sep="\n")
    return 0


def run_mark(arguments: Namespace) -> int:
    from snapflake.classroom.homework import marking

    key = marking.find_key(arguments.folder, arguments.key)
    marks = marking.mark_folder(arguments.folder, key, arguments.encoding)
    print(*marking.summary(marks, key.parent), sep="\n")
    return 0
