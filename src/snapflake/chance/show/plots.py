"""Bars, lines and intervals: simulated in blue, and the exact value over it in orange."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

from snapflake._support.checks import WrongKind, number_between, warn_of_slip
from snapflake._support.wording import in_words, percent, rounded
from snapflake.chance.estimate import Estimate, figure
from snapflake.chance.floats import is_number, tidy
from snapflake.chance.more import More
from snapflake.chance.show.charts import Chart, as_percent, chart, plain
from snapflake.chance.show.style import BLUE, INK, ORANGE, SKY
from snapflake.chance.weights import counts_of, in_order, is_counted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_BARS = 1_000
MOST_LABELS = 15
TOO_SMALL_TO_SEE = 0.002  # as a share of the tallest bar
NOT_A_SHARE = re.compile(r"\b(mean|average|expected|number of)\b", re.IGNORECASE)


def bars(
    simulated: Iterable[Any] | None = None,
    exact: Mapping[Any, Fraction] | None = None,
    title: str = "",
    xlabel: str = "Outcome",
    label: str = "Simulated",
) -> Chart:
    """How often each outcome came up, with the exact probabilities laid over it.

    Args:
        simulated: The outcomes that came up, listed or counted.
        exact: A Distribution, or a dict of probabilities.
        title: What the chart shows.
        xlabel: What the outcomes are.
        label: What the key calls the bars.

    >>> from snapflake.chance import Distribution
    >>> bars("HHHT", Distribution("HT"), "Four tosses", "Side")
    Four tosses. Bars by Side; the tallest is at H, with 75 %.
    """
    advice = "Give the simulated outcomes or their counts first, and probabilities as exact=."
    chances = _chances(exact)
    counts = _matched(counts_of(() if simulated is None else simulated, advice), exact)
    trials = counts.total()
    shares = {outcome: count / trials for outcome, count in counts.items()}
    heights = shares or chances
    if not heights:
        raise ValueError("There is nothing to plot: give simulated outcomes, exact ones, or both.")
    title = title or getattr(exact, "title", "") or "How often each outcome comes up"
    tallest = max(heights, key=heights.__getitem__)
    alt = (
        f"{title}. Bars by {xlabel}; the tallest is at {tallest}, with {percent(heights[tallest])}."
    )
    outcomes = worth_drawing(chances | shares)
    if len(outcomes) > MOST_BARS:
        raise ValueError(f"A chart has room for {MOST_BARS:,} bars. Put the outcomes in groups.")
    made = chart(title, xlabel, "Share of trials" if shares else "Probability", alt)
    places = _places(outcomes, made.axes)
    name = f"{plain(label)} ({trials:,} trials)" if shares else None
    tops = [heights.get(outcome, 0) for outcome in outcomes]
    made.axes.bar(places, tops, 0.8 * _spacing(outcomes), color=SKY if shares else BLUE, label=name)
    made.axes.margins(x=0.015)
    if shares and chances:
        dots = [chances.get(outcome, 0) for outcome in outcomes]
        size = 7 if len(dots) < 30 else 4
        key = "Exact" if getattr(exact, "is_exact", True) else "Calculated"
        made.axes.plot(places, dots, "D", ls="", color=ORANGE, ms=size, mec=INK, mew=0.5, label=key)
    as_percent(made.axes)
    return made


def running(
    hits: Iterable[object],
    exact: float | Fraction | None = None,
    title: str = "",
    xlabel: str = "Trials",
) -> Chart:
    """The relative frequency so far, after each trial. For other numbers than 0 and 1, the mean.

    Args:
        hits: For each trial in turn, True or False, or a number.
        exact: The value that it should settle at.
        title: What the chart shows.
        xlabel: What the trials are called.

    >>> running([7, 7, 8, 6], title="Four throws")
    Four throws. A line that ends at 7 after 4 trials.
    """
    values = _trials(hits)
    so_far = [total / n for n, total in enumerate(accumulate(values), start=1)]
    are_shares = set(values) <= {0, 1}
    say, name = (percent, "Relative frequency") if are_shares else (rounded, "Mean")
    title = title or f"The {name.lower()} settles as the trials mount up"
    alt = f"{title}. A line that ends at {say(so_far[-1])} after {len(so_far):,} trials."
    if exact is not None:
        _check_comparison(exact, are_shares)
        alt += f" The exact value is {say(exact)}."
    made = chart(title, f"{xlabel} so far (each mark is ten times the last)", name, alt)
    made.axes.semilogx(range(1, len(so_far) + 1), so_far, color=BLUE, label="Simulated")
    made.axes.xaxis.set_major_formatter("{x:,.0f}")
    made.axes.xaxis.set_minor_formatter("")
    if exact is not None:
        made.axes.axhline(float(exact), color=ORANGE, ls="--", label=f"Exact: {say(exact)}")
    if are_shares:
        made.axes.set_ylim(0, min(1, 2.5 * max(so_far[-1], float(exact or 0))) or 1)
        as_percent(made.axes)
    return made


def lines(
    curves: Mapping[str, Mapping[Any, float | Fraction]],
    title: str,
    xlabel: str,
    ylabel: str = "Probability",
    *,
    shares: bool | None = None,
) -> Chart:
    """One line for each name.

    Args:
        curves: For each name, a dict from x to y.
        title: What the chart shows.
        xlabel: What x is.
        ylabel: What y is.
        shares: Whether to show y in percent. By default it is, if every y lies from 0 to 1 and
            `ylabel` does not speak of a mean, an average, an expected value or a number of things.

    >>> lines({"Total": {1: 3.5, 2: 7}}, "Means add up", "Dice", "Mean")
    Means add up. Mean against Dice: Total ends at 7.
    """
    points = _points(curves)
    ys = [y for curve in points.values() for y in curve.values()]
    if shares is None:
        shares = all(0 <= round(y, 9) <= 1 for y in ys) and not NOT_A_SHARE.search(ylabel)
    if not shares and ylabel == "Probability":
        ylabel = "Value"
    say = percent if shares else rounded
    ends = (f"{name} ends at {say(list(curve.values())[-1])}" for name, curve in points.items())
    made = chart(title, xlabel, ylabel, f"{title}. {ylabel} against {xlabel}: {'; '.join(ends)}.")
    for name, curve in points.items():
        places, marker = _places(list(curve), made.axes), "o" if len(curve) <= 20 else ""
        made.axes.plot(places, list(curve.values()), marker=marker, lw=2, label=plain(name))
    if min(ys) >= 0:
        made.axes.set_ylim(0, 1.05 * made.axes.get_ylim()[1])
    if shares:
        as_percent(made.axes)
    return made


def intervals(
    estimates: Mapping[Any, Estimate],
    exact: float | Fraction | None = None,
    title: str = "",
    xlabel: str = "Estimate",
    exact_label: str = "Exact",
) -> Chart:
    """A row for each estimate: a dot with its interval, against one value to compare with.

    Args:
        estimates: For each name, an Estimate.
        exact: The value to compare with.
        title: What the chart shows.
        xlabel: What is estimated.
        exact_label: What the key calls the value to compare with.

    >>> intervals({"Heads": Estimate.proportion(520, 1_000)}, 1 / 2, "The coin may be fair")
    The coin may be fair. Heads: 52.0 %.
    """
    rows = list(estimates.values()) if isinstance(estimates, Mapping) else [None]
    if not all(isinstance(row, Estimate) for row in rows):
        raise WrongKind('Give named estimates, such as {"Heads": Estimate.proportion(52, 100)}.')
    if not estimates:
        raise ValueError("There is nothing to plot: give at least one estimate.")
    shares = all(row.hits is not None for row in estimates.values())
    say = percent if shares else rounded
    if exact is not None:
        _check_comparison(exact, shares)
    title = title or "Estimates and their intervals"
    alt = "; ".join(f"{name}: {figure(estimate)}" for name, estimate in estimates.items())
    levels = in_words(dict.fromkeys(percent(row.level) for row in estimates.values()), "or")
    made = chart(title, f"{xlabel}, with {levels} interval", "", f"{title}. {alt}.")
    made.figure.set_figheight(min(6, 1.6 + 0.3 * len(rows)))
    for place, row in enumerate(estimates.values()):
        made.axes.plot([row.low, row.high], [place, place], "|", ls="-", color=BLUE, lw=2, ms=9)
        made.axes.plot(row.value, place, "o", ls="", color=BLUE)
    if exact is not None:
        made.axes.axvline(
            float(exact), color=ORANGE, ls="--", label=f"{plain(exact_label)}: {say(exact)}"
        )
    made.axes.set_yticks(range(len(rows)), list(map(plain, estimates)))
    made.axes.set_ylim(len(rows) - 0.4, -0.6)
    made.axes.locator_params("x", nbins=5, steps=[1, 2, 5, 10])  # so that the labels stand apart
    if shares:
        as_percent(made.axes, "x")
    return made


def _check_comparison(exact: object, is_share: bool) -> None:
    if is_share:
        number_between("Beside shares, exact", exact, 0, 1)
    elif not is_number(exact):
        raise WrongKind(f"exact must be one number, not {exact!r}.")


def _chances(exact: Any) -> dict[Any, float]:
    if exact is None:
        return {}
    chances = dict(exact.items()) if is_counted(exact) else {}
    are_chances = is_counted(exact) and all(is_number(p) and p >= 0 for p in chances.values())
    if not are_chances or sum(map(float, chances.values())) > 1.02:  # rounded ones may pass 1
        raise ValueError(
            "exact takes probabilities that add up to 1 at most. For a list of outcomes, or "
            "for weights, put Distribution(...) round them."
        )
    return {tidy(outcome): float(chance) for outcome, chance in chances.items()}


def _matched(counts: Counter[Any], exact: Any) -> Counter[Any]:
    """The counts under the exact outcomes' own names, so that each bar stands by its dot."""
    if not hasattr(exact, "name_for"):  # a Distribution has, and a plain dict has not
        return counts
    more = next((outcome for outcome in exact if isinstance(outcome, More)), None)
    matched: Counter[Any] = Counter()
    for outcome, count in counts.items():
        is_more = more and is_number(outcome) and outcome > more.than
        matched[more if is_more else exact.name_for(outcome)] += count
    if matched and not any(outcome in exact for outcome in matched):
        warn_of_slip(
            f"The simulated outcomes, such as {next(iter(matched))!r}, are not among the exact "
            f"ones, such as {next(iter(exact))!r}. Give both in the same form."
        )
    return matched


def _trials(hits: Any) -> list[float]:
    """Each trial as a number. Where some are None or "", the rest are the hits."""
    if is_counted(hits) or not isinstance(hits, Iterable):
        raise WrongKind("Give the trials one by one, in the order they came, not their counts.")
    trials = list(hits)
    if not trials:
        raise ValueError("There is nothing to plot: give at least one trial.")
    kinds = {type(trial) for trial in trials}
    if all(hasattr(kind, "__float__") for kind in kinds):
        values = list(map(float, trials))
        if all(map(math.isfinite, values)):
            return values
    elif kinds <= {str, bool, type(None)} and not all(trials):
        return [float(bool(trial)) for trial in trials]
    raise ValueError(
        "Each trial must be True, False or a number, with none missing. Say what a hit is, "
        'as in [toss == "H" for toss in tosses].'
    )


def _points(curves: Any) -> dict[str, dict[Any, float]]:
    """Each line's points, from left to right."""
    if not is_counted(curves) or not all(hasattr(curve, "items") for _, curve in curves.items()):
        raise WrongKind('Give each line a name and a dict from x to y, as in {"Exact": {1: 0.5}}.')
    points = {name: dict(curve.items()) for name, curve in curves.items()}
    if not points or not all(points.values()):
        raise ValueError("There is nothing to plot: give each line at least one point.")
    for name, curve in points.items():
        if not all(hasattr(y, "__float__") and math.isfinite(y) for y in curve.values()):
            raise ValueError(f"Each y must be a number, and the line {name!r} has one that is not.")
    return {name: {x: float(curve[x]) for x in in_order(curve)} for name, curve in points.items()}


def worth_drawing(heights: Mapping[Any, float]) -> list[Any]:
    """The outcomes, less any far tails of numbers whose bars would be too small to see."""
    if not _are_numbers(heights):
        numbers = {o: height for o, height in heights.items() if not isinstance(o, More)}
        if not numbers or not _are_numbers(numbers):
            return in_order(heights) if any(type(o) is int for o in heights) else list(heights)
        more = next(outcome for outcome in heights if isinstance(outcome, More))
        if heights[more] < TOO_SMALL_TO_SEE * max(numbers.values()):
            return worth_drawing(numbers)
        return [*sorted(numbers), more]
    least = TOO_SMALL_TO_SEE * max(heights.values())
    seen = [outcome for outcome, height in heights.items() if height >= least]
    low, high = min(seen), max(seen)
    return sorted(outcome for outcome in heights if low <= outcome <= high)


def _places(outcomes: list[Any], axes: Axes) -> list[Any]:
    """Numbers stand where they belong on the axis, and anything else stands in a row."""
    if not _are_numbers(outcomes):
        names = [plain(outcome).replace("_", " ") for outcome in outcomes]
        axes.xaxis.update_units(names)  # type: ignore[no-untyped-call]
        if len(names) > MOST_LABELS and all(map(is_number, outcomes[:-1])):
            axes.set_xticks(names[:: -math.ceil(len(names) / MOST_LABELS * 1.5)])
        return names
    if all(outcome == int(outcome) for outcome in outcomes):
        axes.locator_params(axis="x", integer=True, nbins=14 if max(outcomes) < 100 else 6)
    return list(map(float, outcomes))


def _spacing(outcomes: list[Any]) -> float:
    """The room that each bar has."""
    gaps = [b - a for a, b in pairwise(outcomes)] if _are_numbers(outcomes) else []
    return float(min(gaps, default=1))


def _are_numbers(outcomes: Iterable[Any]) -> bool:
    return all(is_number(outcome) and not isinstance(outcome, bool) for outcome in outcomes)
