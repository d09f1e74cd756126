"""A large chain's sums, in floats with SciPy. Only a large chain loads this file.

It uses sparse elimination where it can, and otherwise LGMRES, to a relative residual of 10⁻¹².
"""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import linalg

from snapflake.chance.markov.graph import Graph

Floats = NDArray[np.float64]

# Elimination fills a large matrix in, unless each arrow joins states with close numbers.
SOLVE_DIRECTLY_UP_TO = 2_000
CLOSE = 300
LONGEST_RUN = 1e9  # mean steps; each factor of ten costs one of a float's sixteen digits
NEGLIGIBLE = 1e-300  # floats smaller than this are slow to work with


class InFloats:
    """The same questions as `InFractions` answers."""

    def __init__(self, graph: Graph) -> None:
        rows: list[int] = []
        columns: list[int] = []
        chances: list[float] = []
        for here, arrows in enumerate(graph.arrows):
            total = sum(arrows.values())
            rows += [here] * len(arrows)
            columns += arrows
            chances += [weight / total for weight in arrows.values()]
        self._size = len(graph.arrows)
        places = np.array(rows, np.int32), np.array(columns, np.int32)  # older SciPy needs 32 bits
        self._step = sparse.csr_array(
            (chances, places), shape=(self._size, self._size), dtype=float
        )
        self._forward = self._step.T.tocsr()
        self._over = self._vector(dict.fromkeys(graph.ends, 1))
        total = sum(graph.start.values())
        self._start = self._vector({here: weight / total for here, weight in graph.start.items()})
        self._now, self._steps = self._start, 0
        self._going = [self._going_now()]

    def after(self, steps: int) -> Mapping[int, float]:
        """The chance of being in each state after so many steps."""
        self._walk_to(steps)
        return dict(enumerate(self._now.tolist()))

    def still_going(self, steps: int) -> float:
        """The chance of having reached no end after so many steps."""
        if steps >= len(self._going):
            self._walk_to(steps)
        return self._going[steps]

    def visits(self, start: Mapping[int, Fraction], among: Collection[int]) -> dict[int, float]:
        """The mean visits to each state, up to and including the first that is not among these."""
        at_first = self._vector(start)
        inside = _solve(self._forward, at_first, sorted(among))
        return dict(enumerate((at_first + self._forward @ inside).tolist()))

    def steps_left(self, among: Collection[int]) -> dict[int, float]:
        """The mean steps from each state until the chain is no longer among these."""
        return dict(enumerate(_solve(self._step, np.ones(self._size), sorted(among)).tolist()))

    def home(self, group: list[int]) -> int:
        """A much visited state of a closed group. Trips from a rare one are too long for floats."""
        if len(group) == 1:
            return group[0]
        fading = self._forward * (1 - 1e-5)  # the visits in a run of about 100,000 steps
        return int(
            _solve(fading, self._vector(dict.fromkeys(group, 1 / len(group))), group).argmax()
        )

    def _vector(self, values: Mapping[int, float | Fraction]) -> Floats:
        vector = np.zeros(self._size)
        vector[list(values)] = [float(value) for value in values.values()]
        return vector

    def _going_now(self) -> float:
        return min(1.0, float((self._now * (1 - self._over)).sum()))

    def _walk_to(self, steps: int) -> None:
        if steps < self._steps:
            self._now, self._steps = self._start, 0
        while self._steps < steps:
            self._now = np.asarray(self._forward @ self._now + self._over * self._now)
            self._now[self._now < NEGLIGIBLE] = 0
            self._steps += 1
            if self._steps == len(self._going):
                self._going.append(self._going_now())


def _solve(step: Any, constant: Floats, among: list[int]) -> Floats:
    """The x with x = constant + step @ x among these states, and 0 elsewhere."""
    answer = np.zeros(len(constant))
    if not among:
        return answer
    system = sparse.csc_array(sparse.eye_array(len(among)) - step[among][:, among])
    rows, columns = system.nonzero()
    if len(among) <= SOLVE_DIRECTLY_UP_TO or np.abs(rows - columns).max(initial=0) <= CLOSE:
        try:
            answer[among] = linalg.splu(system).solve(constant[among])
        except RuntimeError:  # in floats, the chance of leaving has rounded to 0
            raise _too_long() from None
    else:
        answer[among], failed = linalg.lgmres(system, constant[among], rtol=1e-12, maxiter=300)
        if failed:
            raise _too_long()
    if not np.abs(answer).max() <= LONGEST_RUN:
        raise _too_long()
    return answer.clip(min=0)


def _too_long() -> ValueError:
    return ValueError(
        "This chain runs too long to solve accurately in decimals. Try a smaller one, "
        "or wait for fractions with Chain(start, step, exact=True)."
    )
