"""What every long simulation needs: a seed on show, a progress bar, and a clean stop."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, cast

from snapflake._support.libraries import ABSENT
from snapflake.chance.seeds import pick_seed

if TYPE_CHECKING:
    import pandas as pd

    from snapflake.batches.draws import Array

MAX_TRIALS = 10_000_000
LONG_RUN = 50_000_000  # turns played in NumPy: a second or so
NOBODY = -1  # in a column of seats

Columns = Mapping[str, "Array"]


def shown_seed(seed: int | None) -> int:
    """The seed given, or a fresh one that is printed so that the run can be repeated."""
    picked = pick_seed(seed)
    if seed is None:
        print(f"Picked seed={picked}. Pass it to get the same results again.")
    return picked


def wants_bar(progress: bool | None, work: float) -> bool:
    """Left open, the size of the work decides, so a slow machine shows what a fast one does."""
    if progress is not None and not isinstance(progress, bool):
        raise ValueError(f"progress must be True, False or None, not {progress!r}.")
    return work >= LONG_RUN if progress is None else progress


def collect(batches: Iterable[Columns], count: int, unit: str, bar: bool) -> dict[str, Array]:
    """Join batches of rows. An interrupt keeps whole batches only, so short games get no edge."""
    import numpy as np

    columns: dict[str, Array] = {}
    done = 0
    try:
        with _progress(count, unit, bar) as advance:
            for batch in batches:
                for name, values in batch.items():
                    if not done:
                        columns[name] = np.empty(count, bool if values.dtype == bool else np.int64)
                    columns[name][done : done + len(values)] = values
                done += len(values)
                advance(len(values))
    except KeyboardInterrupt:
        if not done:
            raise KeyboardInterrupt(f"Stopped before any {unit} were ready.") from None
        print(f"Stopped early. The results hold {done:,} of the {count:,} {unit}.")
        return {name: values[:done].copy() for name, values in columns.items()}
    return columns


def as_frame(columns: Columns, seats: Iterable[str] = (), **about: Any) -> pd.DataFrame:
    """A DataFrame that shares the columns' memory. In a column of seats, NOBODY is missing."""
    if "pandas" in ABSENT:
        from snapflake.batches.plain_frame import PlainFrame

        return cast("pd.DataFrame", PlainFrame.of(columns, seats, NOBODY, about))
    import pandas as pd

    masked = {n: pd.arrays.IntegerArray(columns[n], columns[n] == NOBODY) for n in seats}
    frame = pd.DataFrame({**columns, **masked}, copy=False)
    frame.attrs.update(about)
    return frame


@contextmanager
def _progress(count: int, unit: str, bar: bool) -> Iterator[Callable[[int], object]]:
    if not bar:
        yield lambda rows: None
        return
    from tqdm.auto import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # start no thread: the browser's Python has none

    with Bar(total=count, unit=f" {unit}", leave=False, miniters=1) as shown:
        yield shown.update
