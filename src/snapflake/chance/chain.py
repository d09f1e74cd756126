"""A Chain moves from state to state, and its next step depends only on where it is now."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cache, cached_property
from itertools import pairwise
from typing import Any, TypeVar

from snapflake._support.checks import whole_number, yes_or_no
from snapflake._support.libraries import ABSENT
from snapflake._support.wording import counted
from snapflake.chance.distribution import Distribution
from snapflake.chance.markov.graph import Graph, TooManyStates, shares
from snapflake.chance.markov.in_fractions import InFractions, TooMuchWork
from snapflake.chance.more import more
from snapflake.chance.probability import Approximate, Exact, Probability, as_chance, as_number

MOST_STEPS = 100_000
NEVER = "never"

T = TypeVar("T")
Numbers = Mapping[int, Any]  # by a state's number: all fractions, or all floats


class Chain:
    """A Markov chain. Its answers are fractions if it is small, and say so if they are not.

    A state that only leads to itself is a trap, and not an end. With endlessly many states, `after`
    works for as long as fractions are quick.

    Args:
        start: The first state, or a Distribution of first states.
        step: A function from a state to the next ones: a Distribution, a dict of weights, or a
            list of equally likely states. At an end it gives None. A dict of these will also do.
        exact: True to wait for fractions however long they take, or False to use floats at once.

    A gambler with 3 coins bets one on each toss, until she has none or 10:

    >>> gambler = Chain(3, lambda coins: [coins - 1, coins + 1] if 0 < coins < 10 else None)
    >>> print(gambler.ends()[10], gambler.mean_steps())
    3/10 21
    """

    def __init__(
        self,
        start: Any,
        step: Callable[[Any], Any] | Mapping[Any, Any],
        *,
        exact: bool | None = None,
    ) -> None:
        self.start = _as_start(start)
        self._graph = Graph(self.start, _as_function(step))
        self._exact = None if exact is None else yes_or_no("exact", exact)
        self._in_fractions = InFractions(self._graph, has_limit=not exact)

    @cached_property
    def states(self) -> tuple[Any, ...]:
        """Every state that can come up, the first ones first."""
        return tuple(self._graph.all_numbers)

    @cached_property
    def arrows(self) -> dict[Any, dict[Any, Probability]]:
        """For each state, the next ones and their probabilities. An end has none."""
        states, arrows = self._graph.states, {}
        chance = cache(lambda ways, total: self._chance(Fraction(ways, total)))  # few differ
        for here, weights in enumerate(self._graph.arrows):
            total = sum(weights.values())
            arrows[states[here]] = {states[to]: chance(ways, total) for to, ways in weights.items()}
        return arrows

    def after(self, steps: int) -> Distribution:
        """Where the chain is after so many steps. Once at an end, it stays there.

        Args:
            steps: How many steps to take. The chain may have endlessly many states.

        >>> print(Chain(0, lambda place: [place - 1, place + 1]).after(4)[0])
        3/8
        """
        steps = whole_number("steps", steps, 0, MOST_STEPS)
        chances = self._work_out(lambda solver: solver.after(steps))
        return self._distribution(self._named(chances), f"After {counted(steps, 'step')}")

    def ends(self) -> Distribution:
        """Where the chain stops. If it may run for ever, that has the outcome "never".

        >>> Chain("deuce", {"deuce": {"deuce": 2, "won": 3, "lost": 1}}.get).ends()
        Where it ends
         won  3/4  75 %  3 in 4
        lost  1/4  25 %  1 in 4
        """
        if not self._graph.ends:
            raise ValueError(
                "This chain never ends: no state that it can reach has None as its step. "
                "Give None at an end, or ask for long_run()."
            )
        chances = self._named({end: self._visits[end] for end in self._graph.ends})
        if self._graph.trapped:
            if NEVER in chances:
                raise ValueError(f"{NEVER!r} stands for running for ever. Rename that state.")
            chances[NEVER] = self._endless
        return self._distribution(chances, "Where it ends")

    def never_ends(self) -> Probability:
        """The probability that the chain runs for ever.

        >>> print(Chain("fork", {"fork": ["home", "maze"], "maze": ["maze"]}.get).never_ends())
        1/2
        """
        if not self._graph.trapped or not self._graph.ends:
            return Probability(1 if self._graph.trapped else 0)
        return self._chance(self._endless)

    def must_end(self, state: Any = None) -> bool:
        """Is the chain certain to end?

        Args:
            state: Where to ask from. The start, if left out.

        >>> Chain("day", {"day": ["night"], "night": ["day"]}).must_end()
        False
        """
        if state is None:
            return not self._graph.trapped
        return self._number_of(state) not in self._graph.at_risk

    def mean_steps(self, state: Any = None) -> Exact:
        """The expected number of steps to an end.

        Args:
            state: Where to count from. The start, if left out.

        >>> two_heads = Chain(0, lambda run: [0, run + 1] if run < 2 else None)
        >>> print(two_heads.mean_steps(), two_heads.mean_steps(1))
        6 4
        """
        if not self.must_end(state):
            trap = self._graph.states[min(self._graph.trapped)]
            raise ValueError(
                "The number of steps has no mean, because this chain may run for ever: no end "
                f"can be reached from {trap!r}. If that is an end, give None as its step."
            )
        if state is None:
            return self._number(sum(self._visits[here] for here in self._open))
        return self._number(self._steps_left.get(self._number_of(state), Fraction(0)))

    def still_going(self, steps: int) -> Probability:
        """The probability that the chain has reached no end after so many steps.

        Args:
            steps: How many steps it has taken.

        >>> print(Chain(0, lambda run: [0, run + 1] if run < 2 else None).still_going(3))
        5/8
        """
        steps = whole_number("steps", steps, 0, MOST_STEPS)
        return self._chance(self._work_out(lambda solver: solver.still_going(steps)))

    def steps(self, *, up_to: int) -> Distribution:
        """The number of steps to an end.

        Args:
            up_to: The last number to list. The rest of the probability is under "more".

        >>> print(Chain(0, lambda run: [0, run + 1] if run < 2 else None).steps(up_to=9)[4])
        1/8
        """
        counts = range(whole_number("up_to", up_to, 0, MOST_STEPS) + 1)
        going = self._work_out(lambda solver: [solver.still_going(count) for count in counts])
        drops = [max(before - after, 0) for before, after in pairwise([1, *going])]
        chances: dict[Any, Any] = dict(enumerate(drops))
        chances[more(counts[-1])] = going[-1]
        return self._distribution(chances, "Steps to an end")

    def long_run(self) -> Distribution:
        """The share of its time that the chain is expected to spend in each state, in the long run.

        This is also where `after` settles, unless the chain goes round in a fixed rhythm.

        >>> weather = {"dry": {"dry": 0.9, "wet": 0.1}, "wet": {"dry": 0.5, "wet": 0.5}}
        >>> print(Chain("wet", weather).long_run()["dry"])
        5/6
        """
        groups = self._graph.closed_groups()
        chances = self._work_out(lambda solver: self._long_run(solver, groups))
        title = "Share of the time in the long run"
        if len(groups) > 1:
            title += f", averaged over the {len(groups):,} places where a run can get stuck"
        period = max(map(self._graph.period, groups))
        if period > 1:
            title += f" (it goes round with period {period})"
        return self._distribution(self._named(chances), title)

    def __repr__(self) -> str:
        try:
            states, ends = len(self._graph.arrows), len(self._graph.ends)
        except TooManyStates:
            return "A Markov chain with too many states to list"
        return f"A Markov chain of {counted(states, 'state')}, with {counted(ends, 'end')}"

    def _ipython_display_(self) -> None:
        from snapflake.chance.show import chains

        chains.show(self)

    def _long_run(self, solver: Any, groups: list[list[int]]) -> Numbers:
        """A state's share is its part of a round trip, times the chance of entering its group."""
        arrivals = shares(self._graph.start)
        if len(groups) > 1:
            passing = set(range(len(self._graph.arrows))).difference(*groups)
            arrivals = solver.visits(arrivals, passing)
        chances = {}
        for group in groups:
            entering = sum(arrivals[here] for here in group) if len(groups) > 1 else Fraction(1)
            visits = self._round_trip(solver, group)
            length = sum(visits[here] for here in group)
            chances.update({here: entering * visits[here] / length for here in group})
        return chances

    def _round_trip(self, solver: Any, group: list[int]) -> Numbers:
        """The mean visits to each state of a closed group, between two visits to one of them."""
        if len(group) == 1:
            return {group[0]: 1}
        home = solver.home(group)
        visits: Numbers = solver.visits(shares(self._graph.arrows[home]), set(group) - {home})
        return visits

    @cached_property
    def _open(self) -> set[int]:
        """The states that are not ends, but can lead to one."""
        return set(range(len(self._graph.arrows))) - self._graph.trapped - set(self._graph.ends)

    @cached_property
    def _visits(self) -> Numbers:
        start = shares(self._graph.start)
        return dict(self._work_out(lambda solver: solver.visits(start, self._open)))

    @cached_property
    def _endless(self) -> Any:
        return sum(self._visits[here] for here in self._graph.trapped)

    @cached_property
    def _steps_left(self) -> Numbers:
        safe = self._open - self._graph.at_risk
        return dict(self._work_out(lambda solver: solver.steps_left(safe)))

    def _work_out(self, question: Callable[[Any], T]) -> T:
        """Ask in fractions, and in floats if that is too much work."""
        if self._exact is False and "scipy" not in ABSENT:
            return question(self._in_floats)
        try:
            return question(self._in_fractions)
        except TooMuchWork:
            return question(self._in_floats)

    @cached_property
    def _in_floats(self) -> Any:
        from snapflake.chance.markov.in_floats import InFloats

        return InFloats(self._graph)

    def _number_of(self, state: Any) -> int:
        if not isinstance(state, Hashable) or state not in self._graph.all_numbers:
            raise ValueError(f"This chain never reaches the state {state!r}.")
        return self._graph.all_numbers[state]

    def _named(self, numbers: Numbers) -> dict[Any, Any]:
        return {self._graph.states[here]: numbers[here] for here in sorted(numbers)}

    def _is_exact(self, number: object) -> bool:
        return self._graph.is_exact and not isinstance(number, float)

    def _chance(self, chance: Any) -> Probability:
        return as_chance(chance, self._is_exact(chance))

    def _number(self, number: Any) -> Exact:
        return as_number(number, self._is_exact(number))

    def _distribution(self, chances: Mapping[Any, Any], title: str) -> Distribution:
        if all(map(self._is_exact, chances.values())):
            return Distribution(chances, title)
        return Distribution({key: Approximate(p) for key, p in chances.items()}, title)


def _as_start(start: Any) -> Distribution:
    if isinstance(start, Mapping):
        return Distribution(start)
    if not isinstance(start, Hashable):
        raise ValueError(
            f"A chain cannot start at {start!r}. Give one state, such as a number, a word or a "
            "tuple, or give a Distribution of states."
        )
    return Distribution([start])


def _as_function(step: Callable[[Any], Any] | Mapping[Any, Any]) -> Callable[[Any], Any]:
    if callable(step):
        return step
    if not isinstance(step, Mapping):
        raise ValueError(f"step must be a function or a dict of the next states, not {step!r}.")

    def look_up(state: Any) -> Any:
        if state not in step:
            raise ValueError(f"{state!r} has no step. If it is an end, add {state!r}: None.")
        return step[state]

    return look_up
