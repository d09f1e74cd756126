"""Solves a Markov chain that has ends: how long it runs, and where it stops."""

import math
from collections.abc import Hashable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import csgraph, linalg

State = TypeVar("State", bound=Hashable)
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

SOLVE_DIRECTLY_UP_TO = 2_000  # states; past this, elimination fills the matrix in


class AbsorbingChain(Generic[State]):
    """A state with no transitions is an end. One that can reach no end is trapped."""

    def __init__(
        self, start: Mapping[State, Fraction], transitions: Mapping[State, Mapping[State, Fraction]]
    ) -> None:
        number = self._number = {state: index for index, state in enumerate(transitions)}
        rows = [number[state] for state, steps in transitions.items() for _ in steps]
        columns = [number[after] for steps in transitions.values() for after in steps]
        chances = [float(chance) for steps in transitions.values() for chance in steps.values()]
        places = np.array(rows, np.int32), np.array(columns, np.int32)  # older SciPy needs 32 bits
        self._step = sparse.csr_array((chances, places), shape=(len(number),) * 2)
        self._forward = self._step.T.tocsr()
        self._over = np.array([not steps for steps in transitions.values()])
        self._trapped = ~self._can_reach(self._over)
        self._now = np.zeros(len(number))
        self._now[[number[state] for state in start]] = [float(p) for p in start.values()]
        self._going = [float(self._now[~self._over].sum())]

        # The expected visits to a state are its chance at the start, plus all that flows in.
        visits = _solve(self._forward, self._now, ~self._over & ~self._trapped)
        arrivals = self._now + self._forward @ visits
        self.ends = {state: float(arrivals[i]) for state, i in number.items() if self._over[i]}
        self.endless = float(arrivals[self._trapped].sum())
        self.mean_steps = math.inf if self._trapped.any() else float(visits.sum())

    def still_going(self, steps: int) -> float:
        """The probability of having reached no end after so many steps."""
        while len(self._going) <= steps:
            self._now = np.asarray(self._forward @ self._now)
            self._now[self._now < 1e-300] = 0  # floats smaller than this are slow to work with
            self._going.append(float(self._now[~self._over].sum()))
        return min(1.0, self._going[steps])

    def steps_left(self, state: State) -> float:
        """The expected number of steps from this state to an end."""
        return float(self._steps_left[self._number[state]])

    @cached_property
    def _steps_left(self) -> Floats:
        """The steps left are one, plus the mean of the steps left afterwards."""
        at_risk = self._can_reach(self._trapped)
        steps = _solve(self._step, np.ones(len(at_risk)), ~self._over & ~at_risk)
        return np.where(at_risk, math.inf, steps)

    def _can_reach(self, targets: Flags) -> Flags:
        """The states with a path to any of the targets."""
        if not targets.any():
            return targets
        distance = csgraph.dijkstra(self._forward, indices=np.flatnonzero(targets), min_only=True)
        return np.asarray(np.isfinite(distance))


def _solve(step: Any, constant: Floats, among: Flags) -> Floats:
    """The x with x = constant + step @ x among these states, and 0 elsewhere."""
    answer, size = np.zeros(len(among)), int(among.sum())
    system = sparse.csc_array(sparse.eye_array(size) - step[among][:, among])
    if size > SOLVE_DIRECTLY_UP_TO:
        answer[among], failed = linalg.lgmres(system, constant[among], rtol=1e-12, maxiter=300)
        if failed:
            raise ValueError("This chain runs too long to solve accurately. Try a smaller one.")
    elif size:
        answer[among] = linalg.spsolve(system, constant[among])
    return answer
