"""Times the refusal of inputs that are past a limit: `python -m benchmarks.too_large`.

Each is handed in to a process of its own. The baseline is an ordinary form's table. The target is
a refusal in under 2 s of CPU time, and under 1 GB. It needs Linux or macOS.
"""

import multiprocessing
import resource
import sys
import time

from snapflake.classroom.homework.assignment import Assignment
from snapflake.classroom.homework.hand_ins import Reader
from tests.classroom.homework.conftest import PLATFORMS, TABLE
from tests.classroom.sheets.too_large import TOO_LARGE

MOST_SECONDS, MOST_MB = 2.0, 1_000
BASELINE = "baseline.csv"


def cost(name: str, content: bytes) -> tuple[float, float, bool]:
    """Seconds, the process's peak in MB, and whether the file was refused."""
    reader = Reader(Assignment.open(PLATFORMS / "assignment.json"))
    start = time.process_time()
    reader.read(content, name)
    seconds, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), bool(reader.problems)


def main() -> int:
    makers = {BASELINE: TABLE.encode} | {name: make for name, (make, _) in TOO_LARGE.items()}
    misses = 0
    print("| Input | Seconds | Peak, MB |\n|---|---|---|")
    for name, make in makers.items():
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            seconds, peak, is_refused = pool.apply(cost, (name, make()))
        print(f"| {name} | {seconds:.2f} | {peak:.0f} |")
        misses += seconds > MOST_SECONDS or peak > MOST_MB or is_refused == (name == BASELINE)
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
