"""Times setting and marking homework for made-up pupils: `python benchmarks/marking.py`.

The baseline is the least that marking must do: start Python, and load the key and the answer
files as JSON. The target is to mark 300 pupils in under 10 s.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from snapflake._support.wording import percent, rounded
from snapflake.classroom.homework.assignment import Assignment
from snapflake.classroom.sheets import xlsx_bytes
from snapflake.exercises import Choice, Number
from snapflake.exercises.kinds.task import Task
from snapflake.work.copies import Copy
from snapflake.work.entries import Entry, now

TARGET = 10.0
QUESTIONS = (  # always these, so that releases can be compared
    "first-call pooled-frequency class-call-matches too-many-matches uneven-spinner drawing-pin "
    "pair-in-a-small-deck any-snap two-dice choir-and-football bus-and-late "
    "disjoint-or-independent"
)
LOAD = """import json, pathlib, sys
for path in pathlib.Path(sys.argv[1]).rglob("*.json"):
    json.loads(path.read_bytes())"""


def made_up_answer(task: Task, rng: random.Random) -> str:
    """Mostly right, in mixed notations, with some mistakes, blanks and nonsense."""
    if rng.random() < 0.08:
        return rng.choice(["", "no idea", "1:12"])
    if not isinstance(task, Number | Choice):
        return "The more trials there are, the less the relative frequency varies."
    value = rng.choice(task.mistakes).value if rng.random() < 0.3 else task.answer
    if isinstance(task, Choice):
        return next(letter for letter, option in task.lettered.items() if option == value)
    in_percent = [percent(value).replace(".", ",")] if task.kind == "probability" else []
    return rng.choice([str(value), rounded(value), *in_percent])


def answer_file(code: str, assignment: str, answers: dict[str, str]) -> str:
    """What **Download my answers** gives."""
    entries = [
        Entry(now(), "homework", f"{assignment} {number}", {"typed": typed, "sheet": code})
        for number, typed in answers.items()
    ]
    return Copy.of(code, entries).as_text()


def hand_in(folder: Path, form: Path) -> Assignment:
    """Write the same answers as a file for each pupil, and as one form's table."""
    assignment, rng = Assignment.open(folder / "teacher-only/assignment.json"), random.Random(1)
    rows = [["code", *(f"Q{n}" for n in range(1, len(assignment.topics) + 1))]]
    for pupil, tasks in assignment.tasks.items():
        answers = {str(n): made_up_answer(task, rng) for n, task in enumerate(tasks, 1)}
        file = folder / "handed-in" / f"answers-{pupil.code}.json"
        file.write_text(answer_file(pupil.code, assignment.id, answers), encoding="utf-8")
        rows.append([pupil.code, *answers.values()])
    form.write_bytes(xlsx_bytes({"Answers": rows}))
    return assignment


def seconds(*arguments: object, runs: int = 3) -> float:
    """The median time of a whole Python process."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return median(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=300)
    pupils = parser.parse_args().pupils
    with tempfile.TemporaryDirectory() as scratch:
        folder, form = Path(scratch, "homework"), Path(scratch, "form.xlsx")
        command = ("-m", "snapflake")
        wanted = (*QUESTIONS.split(), "--count", pupils, "--seed", 1, "--out", folder)
        setting = seconds(*command, "homework", *wanted, runs=1)
        questions = len(hand_in(folder, form).topics)
        times = {
            "Baseline: load the files as JSON": seconds("-c", LOAD, folder),
            "Mark the answer files": seconds(*command, "mark", folder),
            "Mark one xlsx form table": seconds(*command, "mark", form, "--key", folder),
        }
    print(f"{pupils} pupils, {questions} questions each; marking should take under {TARGET:g} s")
    for name, taken in (times | {"Set the homework (one run)": setting}).items():
        print(f"{name:<34}{taken:6.2f} s")
    return int(max(times.values()) >= TARGET)


if __name__ == "__main__":
    sys.exit(main())
