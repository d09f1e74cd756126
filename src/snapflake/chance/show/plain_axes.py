"""Takes what is drawn on a chart in Matplotlib's words, and draws it where there is no Matplotlib.

It knows the words that the course's own charts use. `plain_drawing.py` makes the picture.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NoReturn

from snapflake._support.libraries import needs

Point = tuple[float, float]


@dataclass
class Axis:
    """Across or up. What is left as None is worked out from the marks."""

    label: str = ""
    low: float | None = None
    high: float | None = None
    ticks: list[float] | None = None
    names: dict[float, str] = field(default_factory=dict)  # of ticks that are not numbers
    write: Callable[[float], str] | None = None
    is_log: bool = False
    is_whole: bool = False
    most_ticks: int = 5

    def place(self, value: Any) -> float:
        """A number stands for itself, and a name for its place in the row."""
        if not isinstance(value, str):
            return float(value)
        self.update_units([value])
        return next(place for place, name in self.names.items() if name == value)

    def update_units(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.names.values():
                self.names[len(self.names)] = name

    def set_major_formatter(self, form: str | Callable[[float, None], str]) -> None:
        self.write = lambda x: form.format(x=x) if isinstance(form, str) else form(x, None)

    def set_minor_formatter(self, form: object) -> None:
        """There are no minor ticks."""


@dataclass(frozen=True)
class Mark:
    """A "line", "bars", an "area", a "rule" across, an "upright" or a "span" from side to side.

    The last three reach right through the plot, so one number of each of their points is unused.
    """

    kind: str
    points: list[Point]
    label: str = ""
    colour: str = ""
    line: str = ""
    marker: str = ""
    size: float = 0  # of a marker, or the width of a bar


class PlainAxes:
    """Stands in for Matplotlib's `Axes`. Each method does what the one of its name does there."""

    def __init__(self, title: str, xlabel: str, ylabel: str) -> None:
        self.title, self.xaxis, self.yaxis = title, Axis(xlabel), Axis(ylabel)
        self.marks: list[Mark] = []

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(needs("matplotlib", f"axes.{name}"))

    # Marks

    def plot(self, xs: Any, ys: Any, marker: str = "", /, **style: Any) -> None:
        marker = style.pop("marker", marker)
        if marker not in ("", "o", "s", "D", "|"):
            raise ValueError(needs("matplotlib", f"The style {marker!r}"))
        style.setdefault("ls", "" if marker and "lw" not in style else "usual")
        self._add("line", self._points(xs, ys), marker=marker, **style)

    def semilogx(self, xs: Any, ys: Any, **style: Any) -> None:
        self.plot(xs, ys, **style)
        self.xaxis.is_log = True

    def scatter(self, xs: Any, ys: Any, **style: Any) -> None:
        self.plot(xs, ys, "o", ls="", **style)

    def bar(self, xs: Any, heights: Any, width: float = 0.8, **style: Any) -> None:
        self._add("bars", self._points(xs, heights), ms=width, **style)

    def hist(self, values: Any, edges: Any, *, weights: Any, **style: Any) -> None:
        heights = [0.0] * (len(edges) - 1)
        for value, weight in zip(values, weights, strict=True):
            if edges[0] <= value <= edges[-1]:
                heights[min(bisect_right(edges, value), len(heights)) - 1] += weight
        self.bar([(a + b) / 2 for a, b in pairwise(edges)], heights, edges[1] - edges[0], **style)

    def fill_between(self, xs: Any, ys: Any, **style: Any) -> None:
        self._add("area", self._points(xs, ys), **style)

    def axhline(self, y: float = 0, **style: Any) -> None:
        self._add("rule", self._points(0, y), **style)

    def axvline(self, x: float = 0, **style: Any) -> None:
        self._add("upright", self._points(x, 0), **style)

    def axvspan(self, left: float, right: float, **style: Any) -> None:
        self._add("span", self._points([left, right], [0, 0]), **style)

    # The frame

    def set(self, **settings: Any) -> None:
        for name, value in settings.items():
            getattr(self, f"set_{name}")(*(value if name.endswith("lim") else [value]))

    def set_title(self, title: str) -> None:
        self.title = title

    def set_xlabel(self, label: str) -> None:
        self.xaxis.label = label

    def set_ylabel(self, label: str) -> None:
        self.yaxis.label = label

    def set_xscale(self, scale: str) -> None:
        if scale not in ("linear", "log"):
            raise ValueError(needs("matplotlib", f"The scale {scale!r}"))
        self.xaxis.is_log = scale == "log"

    def set_xlim(self, left: float | None = None, right: float | None = None) -> None:
        self.xaxis.low, self.xaxis.high = left, right

    def set_ylim(self, bottom: float | None = None, top: float | None = None) -> None:
        self.yaxis.low, self.yaxis.high = bottom, top

    def get_ylim(self) -> Point:
        return self.limits("y")

    def set_xticks(self, ticks: Iterable[Any], labels: Iterable[str] = ()) -> None:
        _set_ticks(self.xaxis, ticks, labels)

    def set_yticks(self, ticks: Iterable[Any], labels: Iterable[str] = ()) -> None:
        _set_ticks(self.yaxis, ticks, labels)

    def locator_params(self, axis: str, integer: bool = False, nbins: int = 5, **_: object) -> None:
        own = self.xaxis if axis == "x" else self.yaxis
        own.is_whole, own.most_ticks = integer, nbins

    def margins(self, **_: object) -> None:
        """They are always narrow."""

    def legend(self, **_: object) -> None:
        """Whatever has a label is always in the key."""

    def limits(self, which: str) -> Point:
        """The ends of the axis "x" or "y": those that were set, or else just beyond the marks."""
        axis = self.xaxis if which == "x" else self.yaxis
        values = [value for mark in self.marks for value in _reach(mark, which)] or [0, 1]
        if axis.is_log:
            values = [value for value in values if value > 0] or [1]
            low, high = min(values), max(values) * 1.1
        else:
            margin = (max(values) - min(values)) / 25 or abs(values[0]) / 25 or 1
            low, high = min(values) - margin, max(values) + margin
            if which == "y" and min(values) == 0:
                low = 0
        return low if axis.low is None else axis.low, high if axis.high is None else axis.high

    def _points(self, xs: Any, ys: Any) -> list[Point]:
        xs, ys = (list(each) if isinstance(each, Iterable) else [each] for each in (xs, ys))
        if len(xs) != len(ys):
            raise ValueError(f"Each x needs one y, but there are {len(xs)} and {len(ys)}.")
        return [(self.xaxis.place(x), self.yaxis.place(y)) for x, y in zip(xs, ys, strict=True)]

    def _add(self, kind: str, points: list[Point], marker: str = "", **style: Any) -> None:
        """Fine points of style, such as `alpha`, are left to the picture."""
        line = style.get("linestyle", style.get("ls", "-"))
        label, colour, size = style.get("label") or "", style.get("color", ""), style.get("ms", 6)
        self.marks.append(Mark(kind, points, label, colour, line, marker, size))


def _set_ticks(axis: Axis, ticks: Iterable[Any], labels: Iterable[str]) -> None:
    axis.ticks = list(map(axis.place, ticks))
    axis.names |= dict(zip(axis.ticks, labels, strict=False))


def _reach(mark: Mark, which: str) -> list[float]:
    """The values that an axis must hold, to show the whole mark."""
    if which == "x":
        half = mark.size / 2 if mark.kind == "bars" else 0
        ends = [x + side for x, _ in mark.points for side in (-half, half)]
        return [] if mark.kind == "rule" else ends
    floor = [0.0] if mark.kind in ("bars", "area") else []
    return [] if mark.kind in ("upright", "span") else floor + [y for _, y in mark.points]
