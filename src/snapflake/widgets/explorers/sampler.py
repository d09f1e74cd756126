"""An explorer that gathers trials for as long as you keep pressing."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from markupsafe import Markup

from snapflake._support.checks import whole_number
from snapflake._support.wording import counted, rounded
from snapflake.chance.seeds import StableRandom, pick_seed, seeded
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import button, clearing_button, together
from snapflake.widgets.explorers.explorer import Explorer

T = TypeVar("T")


class Run(Generic[T]):
    """The results that one seed has given so far."""

    def __init__(self, seed: int) -> None:
        self.seed, self.rng = seed, seeded(seed)
        self.results: list[T] = []


class Sampler(Explorer, Generic[T]):
    """Give `trial`, and `setting` if there is one. Each setting keeps its own `results`."""

    most_trials = 20_000
    trial_name = "trial"

    def __init__(self, label: str, seed: int | None, trials: int) -> None:
        self._first_seed = pick_seed(seed)
        self._runs: dict[Hashable, Run[T]] = {}
        self.on_add(trials)
        super().__init__(label)

    def trial(self) -> T:
        """One more result, drawn with `self.rng`."""
        raise NotImplementedError

    @property
    def results(self) -> list[T]:
        """What has been gathered with this setting."""
        return self._run().results

    @property
    def rng(self) -> StableRandom:
        """The source of chance for the next trial."""
        return self._run().rng

    @property
    def seed(self) -> int:
        """The seed that gave these results."""
        return self._run().seed

    @property
    def room(self) -> int:
        """How many more trials it will take."""
        return self.most_trials - len(self.results)

    @action
    def on_add(self, trials: int) -> None:
        trials = min(whole_number("trials", trials, 0), self.room)
        results = self.results
        for _ in range(trials):
            results.append(self.trial())

    @action
    def on_again(self) -> None:
        self._runs[self.setting()] = Run(self.seed + 1)

    def gathered(self) -> str:
        return counted(len(self.results), self.trial_name) if self.results else ""

    def buttons(self, labels: dict[int, str], *others: Markup) -> Markup:
        """A button for each number of trials, then any others, then one to start again."""
        adders = (
            button(
                label, "add", trials, main=trials == min(labels), off=not self.room, repeats=True
            )
            for trials, label in labels.items()
        )
        return together(*adders, *others, clearing_button("Start again", "again"))

    def seed_note(self) -> str:
        """For the small print."""
        limit = "" if self.room else f" It stops at {rounded(self.most_trials)}."
        return f"Simulated, seed {self.seed}.{limit}"

    def _run(self) -> Run[T]:
        setting = self.setting()
        if setting not in self._runs:
            self._runs[setting] = Run(self._first_seed)
        return self._runs[setting]


def spread_out(count: int, most: int = 300) -> list[int]:
    """Enough of the numbers from 1 to count to draw a running total by.

    A running total wobbles most at first, so they lie closest together there.

    >>> spread_out(100, most=5)
    [1, 4, 16, 36, 64, 100]
    """
    if count <= most:
        return list(range(1, count + 1))
    return sorted({max(1, round(count * (step / most) ** 2)) for step in range(most + 1)})
