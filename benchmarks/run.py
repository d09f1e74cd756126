"""Measure Snapflake against its targets: `python benchmarks/run.py [section ...]`.

Prints the tables of docs/speed.md, and exits with 1 if a target is missed. Every time is CPU
time on one core. Memory needs Linux or macOS.
"""

import argparse
import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from statistics import median

import plain

from snapflake import snap, snow

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads

ROUNDS = 11
PLAIN_TRIALS, BATCH_TRIALS = 10_000, 250_000
SOLVER = "import scipy.sparse.csgraph, scipy.sparse.linalg"
STUDENT = """
class Mine(snow.Blocker):
    def play(self, view, rng):
        unseen = view.unseen
        return min(view.hand, key=lambda c: (c in view.wanted, c in view.next_wanted, unseen[c]))
"""

Row = tuple[list[str], bool]  # the cells, and whether the target was met


def seconds(work: Callable[[], object]) -> float:
    """The CPU time that the work takes."""
    start = time.process_time()
    work()
    return time.process_time() - start


def fresh(code: str, setup: str = "from snapflake import snap, snow") -> tuple[float, float]:
    """The code's CPU time in a new interpreter, and that process's peak memory in MB."""
    script = (
        f"import resource, time\n{setup}\nstart = time.process_time()\n{code}\n"
        "print(time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
    )
    taken, peak = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    return float(taken), int(peak) / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def race(name: str, one: Callable[[], object], many: Callable[..., object], target: int) -> Row:
    """The baseline and the batch take turns, so that a busy machine slows both alike."""
    many(1_000, seed=0)  # loads the libraries
    slow, fast = [], []
    for seed in range(ROUNDS):
        slow.append(PLAIN_TRIALS / seconds(lambda: [one() for _ in range(PLAIN_TRIALS)]))
        run = partial(many, BATCH_TRIALS, seed=seed, progress=False)
        fast.append(BATCH_TRIALS / seconds(run))
    times = median(batch / script for batch, script in zip(fast, slow, strict=True))
    rates = [f"{round(median(rate), -3):,.0f}" for rate in (slow, fast)]
    return [name, *rates, f"{times:.1f} times", f"{target} times"], times >= target


def batches() -> Iterator[Row]:
    """Work | Plain script, a second | Snapflake, a second | Faster by | Target"""
    yield race("Irish Snap, 4 players, `first_out`", plain.irish_snap, snap.simulate, 12)
    yield race("Älska Snö, two greedy players", plain.alska_sno, snow.simulate, 12)
    yield race("Straight deals, all three counts", plain.straight_deal, snap.straight_deals, 25)


def house_rules() -> Iterator[Row]:
    """House rule | Games a second | Cost, beside the usual rules | Target"""
    snap.simulate(1_000, seed=0)  # loads the libraries
    for name in snap.HOUSE_RULES:
        yield cost_of(f'`"{name}"`', snap.Rules(house_rule=name), BATCH_TRIALS, target=3)
    own = snap.Rules(house_rule=lambda pile, call: pile[-1] == 11)
    yield cost_of("Jacks, as a function of your own", own, PLAIN_TRIALS * 2, target=None)


def cost_of(name: str, rules: snap.Rules, games: int, target: int | None) -> Row:
    """A game's time under these rules, over its time under the usual ones. They take turns."""
    usual, changed = [], []
    for seed in range(ROUNDS):
        run = partial(snap.simulate, seed=seed, progress=False)
        usual.append(BATCH_TRIALS / seconds(partial(run, BATCH_TRIALS)))
        changed.append(games / seconds(partial(run, games, rules)))
    times = median(before / after for before, after in zip(usual, changed, strict=True))
    cells = [name, f"{round(median(changed), -3):,.0f}", f"{times:.1f} times"]
    return [*cells, f"{target} times" if target else "none"], not target or times <= target


def endings() -> Iterator[Row]:
    """Work | Games a second | Target"""

    class Mine(snow.Blocker):
        pass

    table, seeds = ["blocker", "blocker"], range(300)
    views = [next(snow.play(table, seed).replay()).view(0) for seed in seeds]  # the longest to go
    works: dict[str, tuple[Callable[[int], object], int | None]] = {
        "Baseline: `snow.play`": (partial(snow.play, table), None),
        "`snow.play_on`": (lambda seed: snow.play_on(views[seed], table, seed), 2_000),
        "The same, with a strategy of your own": (
            lambda seed: snow.play_on(views[seed], [Mine, Mine], seed),
            None,
        ),
    }
    for name, (work, target) in works.items():
        taken = median(seconds(partial(run_each, work, seeds)) for _ in range(ROUNDS))
        rate = len(seeds) / taken
        cells = [name, f"{round(rate, -1):,.0f}", f"{target:,}" if target else "none"]
        yield cells, not target or rate >= target


def run_each(work: Callable[[int], object], seeds: range) -> None:
    for seed in seeds:
        work(seed)


def memory() -> Iterator[Row]:
    """Work | Rows | Seconds | Peak, MB | Result, MB | Target"""
    setup = "from snapflake import snap, snow; import pandas"
    for call in (snap.simulate, snow.simulate, snap.straight_deals):
        name = f"{call.__module__.split('.')[1]}.{call.__name__}"
        row_bytes = call(1_000, seed=1).memory_usage(index=False).sum() / 1_000
        code = name + "({}, seed=1, progress=False)"
        (quick, small), (slow, large) = (fresh(code.format(n), setup) for n in (10**6, 10**7))
        cells = [f"`{name}`", "1,000,000", f"{quick:.1f}", f"{small:.0f}", f"{row_bytes:.0f}"]
        yield [*cells, "under 300 MB"], small < 300
        cells = [f"`{name}`", "10,000,000", f"{slow:.1f}", f"{large:.0f}", f"{10 * row_bytes:.0f}"]
        linear = slow < 13 * quick and large - small < 1.1 * 9 * row_bytes
        yield [*cells, "linear time; only the result grows"], linear


def answers() -> Iterator[Row]:
    """Call | Seconds | Target"""
    tiny = "snap.Rules(3, 'one_loser', ranks=3, copies=2)"
    for code, target in [
        ("from snapflake import snap, snow", 0.15),
        ("snap.odds.call_matches(copies=8)", 1),
        ("snap.odds.equal_neighbours(copies=8)", 1),
        ("snap.odds.first_snap(13)", 1),
        ("snap.odds.first_snap(13, copies=8)", 1),
        ("snap.odds.no_snap_in(20)", None),
        ("snap.odds.no_snap_in(26)", None),
        ("snap.odds.first_snap(26)", None),
        ("snap.odds.estimate_no_snap_in(52, seed=1)", 2),
        ("snap.odds.mean_wait(seed=1)", 2),
        (SOLVER, None),
        (f"snap.odds.solve({tiny}).mean_turns", 1),
        ("snow.odds.cards_needed('AAB')", 1),
        ("snow.odds.best_throw(snow.View.imagine('ADEF', 'ABC', 'DEF'))", 0.05),
        ("snow.tournament([Mine, 'blocker'], 2_000, seed=1, progress=False)", 10),
    ]:
        setup = "" if "import" in code else f"from snapflake import snap, snow\n{STUDENT}"
        setup += SOLVER if "solve" in code else ""
        taken = median(fresh(code, setup)[0] for _ in range(3))
        cells = [f"`{code}`", f"{taken:.2g}" if taken >= 0.01 else "under 0.01"]
        yield [*cells, f"under {target} s" if target else "none"], not target or taken < target


SECTIONS = {
    "batches": batches,
    "house": house_rules,
    "endings": endings,
    "memory": memory,
    "answers": answers,
}


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure Snapflake against its speed targets.")
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all if none")
    chosen = parser.parse_args().sections or list(SECTIONS)
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"there is no section called {unknown.pop()!r}")
    libraries = ", ".join(f"{name} {version(name)}" for name in ("numpy", "pandas", "scipy"))
    print(
        f"{platform.system()} {platform.machine()}, Python {platform.python_version()}, {libraries}"
    )
    all_met = True
    for section in map(SECTIONS.__getitem__, chosen):
        heads = str(section.__doc__)
        print(f"\n| {heads} |\n|{'---|' * (heads.count('|') + 1)}")
        for cells, met in section():
            print(f"| {' | '.join(cells)}{'' if met else ' **(missed)**'} |", flush=True)
            all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
