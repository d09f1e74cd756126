"""A simulation's rows where there is no pandas: a NumPy array for each column."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from snapflake._support.libraries import needs
from snapflake.chance.show.tables import ShownAsTable, Table

ROWS_SHOWN = 5


class Column(np.ndarray[Any, Any]):
    """An array that answers as a column of pandas would. A missing seat is NaN."""

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array[()] if array.ndim == 0 else array.view(Column)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(needs("pandas", f"A column's {name}"))

    def isna(self) -> Any:
        return np.isnan(self)

    def notna(self) -> Any:
        return ~self.isna()

    def dropna(self) -> Any:
        return self[self.notna()]

    def sum(self) -> Any:  # type: ignore[override]
        values = self._known()
        return values.sum(dtype=np.int64 if values.dtype == bool else None)

    def mean(self) -> Any:  # type: ignore[override]
        return self._known().mean()

    def median(self) -> Any:
        return np.median(self._known())

    def min(self) -> Any:  # type: ignore[override]
        return self._known().min()

    def max(self) -> Any:  # type: ignore[override]
        return self._known().max()

    def std(self, ddof: int = 1) -> Any:  # type: ignore[override]
        return self._known().std(ddof=ddof)

    def var(self, ddof: int = 1) -> Any:  # type: ignore[override]
        return self._known().var(ddof=ddof)

    def _known(self) -> Any:
        return np.asarray(self.dropna())


class PlainFrame(ShownAsTable):
    """As much of a DataFrame as a summary needs. `games[games.turns > 60]` picks rows.

    >>> games = PlainFrame({"turns": np.array([50, 70, 90])}, {})
    >>> float(games[games.turns > 60].turns.mean())
    80.0
    """

    def __init__(self, columns: Mapping[str, Any], attrs: Mapping[str, Any]) -> None:
        self._columns = {name: values.view(Column) for name, values in columns.items()}
        self.columns, self.attrs = list(columns), dict(attrs)
        self.shape, self.empty = (len(self), len(columns)), not len(self)

    @classmethod
    def of(
        cls, columns: Mapping[str, Any], seats: Iterable[str], nobody: int, attrs: Mapping[str, Any]
    ) -> PlainFrame:
        """In the columns of `seats`, `nobody` is missing."""
        gaps = {name: np.where(columns[name] == nobody, np.nan, columns[name]) for name in seats}
        return cls({**columns, **gaps}, attrs)

    def __getattr__(self, name: str) -> Any:
        if name in vars(self).get("_columns", ()):
            return self[name]
        raise AttributeError(f"There is no column {name!r}. {needs('pandas', 'Anything else')}")

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            return self._columns[key]
        if isinstance(key, list):
            return PlainFrame({name: self._columns[name] for name in key}, self.attrs)
        return PlainFrame({name: each[key] for name, each in self._columns.items()}, self.attrs)

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    def __len__(self) -> int:
        return len(self[self.columns[0]])

    def get(self, name: str, default: Any = None) -> Any:
        return self._columns.get(name, default)

    def head(self, rows: int = ROWS_SHOWN) -> Any:
        return self[:rows]

    def _as_table(self) -> Table:
        top = zip(*(each[:ROWS_SHOWN].tolist() for each in self._columns.values()), strict=True)
        rows = [[_written(value) for value in row] for row in top]
        return Table(self.columns, rows, f"The first {len(rows)} of {len(self):,} rows")


def _written(value: object) -> str:
    return f"{value:g}".replace("nan", "") if isinstance(value, float) else str(value)
