"""A chain's states and arrows. States get numbers as they turn up, and are followed on demand."""

import math
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any

from snapflake.chance.distribution import Distribution
from snapflake.chance.floats import meant
from snapflake.chance.weights import are_exact, tally, weights_of, whole_weights, without_noise

MAX_STATES = 50_000
MAX_ARROWS = 2_000_000

Weights = dict[int, int]  # by a state's number


class TooManyStates(ValueError):
    """The chain is too large to follow to its last state."""


class Graph:
    """All that `step` has told us so far. An end has no arrows."""

    def __init__(self, start: Distribution, step: Callable[[Any], Any]) -> None:
        self.states: list[Any] = []
        self._number: dict[Any, int] = {}
        self.is_exact = start.is_exact  # until a step says otherwise
        self._step = step
        self._followed: dict[int, Weights] = {}
        self._arrows_seen = 0
        self.start = self._numbered(whole_weights(weights_of(start)))

    def arrows_from(self, here: int) -> Weights:
        """Where one step can lead from this state."""
        if here not in self._followed:
            self._followed[here] = self._numbered(self._ask(self.states[here]))
        return self._followed[here]

    @cached_property
    def arrows(self) -> list[Weights]:
        """Every state's arrows, found by following them until no new state turns up."""
        arrows: list[Weights] = []
        while len(arrows) < len(self.states):
            arrows.append(self.arrows_from(len(arrows)))
        return arrows

    @cached_property
    def all_numbers(self) -> dict[Any, int]:
        return {self.states[here]: here for here in range(len(self.arrows))}

    @cached_property
    def ends(self) -> list[int]:
        return [here for here, arrows in enumerate(self.arrows) if not arrows]

    @cached_property
    def trapped(self) -> set[int]:
        """The states from which no end can be reached."""
        return set(range(len(self.arrows))) - self.leading_to(self.ends)

    @cached_property
    def at_risk(self) -> set[int]:
        """The states from which the chain may run for ever."""
        return self.leading_to(self.trapped)

    def leading_to(self, targets: Iterable[int]) -> set[int]:
        """The targets, and each state with a path to one of them."""
        return set(_distances(targets, self._arrows_in))

    def closed_groups(self) -> list[list[int]]:
        """The groups of states that all lead to each other, and that the chain never leaves."""
        groups = []
        placed: set[int] = set()  # in a group, or on the way to one
        for here in self._latest_finished_first():
            if here not in placed:
                groups.append(sorted(_distances([here], self.arrows)))
                placed.update(_distances([here], self._arrows_in, avoiding=placed))
        return groups

    def period(self, group: list[int]) -> int:
        """The largest number that divides the length of every loop in a closed group."""
        distance = _distances(group[:1], self.arrows)
        gaps = [distance[a] + 1 - distance[b] for a in group for b in self.arrows[a]]
        return math.gcd(*gaps) or 1

    @cached_property
    def _arrows_in(self) -> list[list[int]]:
        arrows_in: list[list[int]] = [[] for _ in self.arrows]
        for here, arrows in enumerate(self.arrows):
            for there in arrows:
                arrows_in[there].append(here)
        return arrows_in

    def _latest_finished_first(self) -> list[int]:
        """Kosaraju's order: the first state that leads to no group found so far lies in a new one.

        It is a depth-first search against the arrows, with a list in place of recursion.
        """
        finished, seen = [], set()
        to_do = [(here, False) for here in range(len(self.arrows))]
        while to_do:
            here, is_finished = to_do.pop()
            if is_finished:
                finished.append(here)
            elif here not in seen:
                seen.add(here)
                to_do.append((here, True))
                to_do.extend((before, False) for before in self._arrows_in[here])
        return finished[::-1]

    def _ask(self, state: Any) -> dict[Any, int]:
        following = self._step(meant(state))
        if following is None or (isinstance(following, dict) and not following):
            return {}
        if isinstance(following, list) and following:  # the usual case in a large chain
            return without_noise(tally(following))
        if _is_one_state(following, like=state):
            raise ValueError(
                f"From {state!r}, the step gave {following!r}. Give a list of equally likely "
                f"states, such as [{following!r}], or a dict of weights, or None at an end."
            )
        if not are_exact(following):
            self.is_exact = False
        try:
            return whole_weights(weights_of(following))
        except ValueError as error:
            raise ValueError(f"From {state!r}, the step cannot be used. {error}") from None

    def _numbered(self, weights: Mapping[Any, int]) -> Weights:
        self._arrows_seen += len(weights)
        numbered = {}
        for state, weight in weights.items():
            number = self._number.setdefault(state, len(self.states))
            if number == len(self.states):
                self.states.append(state)
            numbered[number] = weight
        if len(self.states) > MAX_STATES or self._arrows_seen > MAX_ARROWS:
            raise TooManyStates(
                f"This chain has over {MAX_STATES:,} states or {MAX_ARROWS:,} arrows, and perhaps "
                f"no last one: it has reached {self.states[-1]!r}. Keep less in a state, let the "
                "step give None somewhere, or ask only about the first steps, with after(10)."
            )
        return numbered


def shares(weights: Weights) -> dict[int, Fraction]:
    """Weights as probabilities."""
    total = sum(weights.values())
    return {state: Fraction(weight, total) for state, weight in weights.items()}


def _is_one_state(following: object, like: object) -> bool:
    if isinstance(following, tuple | frozenset):
        return isinstance(like, type(following))
    return isinstance(following, str) or not isinstance(following, Iterable)


def _distances(
    sources: Iterable[int],
    neighbours: list[Weights] | list[list[int]],
    avoiding: set[int] | frozenset[int] = frozenset(),
) -> dict[int, int]:
    """The fewest steps from a source to each state that can be reached."""
    distance = dict.fromkeys(sources, 0)
    queue = list(distance)
    for here in queue:  # which grows as we go
        for there in neighbours[here]:
            if there not in distance and there not in avoiding:
                distance[there] = distance[here] + 1
                queue.append(there)
    return distance
