"""Times deleting one pupil from a made-up class: `python benchmarks/deleting.py`.

With 30 pupils and 30 sets, that should take under 2 s. The baseline is the least that it must do:
load each of the class's files as JSON, and save it again.
"""

import argparse
import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from snapflake._support.storage import write_atomically
from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.classes.erasing import erase_pupil
from snapflake.classroom.classes.example import example_class

QUESTIONS, RUNS, TARGET = 10, 3, 2.0


def save_again(folder: Path) -> None:
    for path in list(folder.rglob("*.json")):
        write_atomically(path, json.dumps(json.loads(path.read_bytes())))


def delete(folder: Path) -> None:
    [school_class] = Cabinet(folder).classes()
    erase_pupil(school_class, "P03")


def seconds(job: Callable[[Path], None], made: Path) -> tuple[float, float]:
    """On the clock, and of CPU. Each run has a new copy, of which nothing is remembered."""
    times = []
    for run in range(RUNS):
        copy = shutil.copytree(made, made.with_name(f"{job.__name__}-{run}"))
        clock, cpu = time.perf_counter(), time.process_time()
        job(copy)
        times.append((time.perf_counter() - clock, time.process_time() - cpu))
    return median(clock for clock, _ in times), median(cpu for _, cpu in times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--sets", type=int, default=30)
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch, "made")
        example_class(Cabinet(made), wanted.pupils, wanted.sets, QUESTIONS)
        baseline, deleting = seconds(save_again, made), seconds(delete, made)
    print(f"{wanted.pupils} pupils, {wanted.sets} sets of up to {QUESTIONS}")
    print(f"{'Seconds':<36}{'clock':>8}{'CPU':>8}")
    for name, taken in {"Baseline: load and save each file": baseline, "Delete": deleting}.items():
        print(f"{name:<36}{taken[0]:8.2f}{taken[1]:8.2f}")
    return int(deleting[0] >= TARGET)


if __name__ == "__main__":
    sys.exit(main())
