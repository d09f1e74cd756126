"""The course's one style of chart. Matplotlib loads when the first is made.

A chart is described once, on its axes. Where there is no Matplotlib, those are `PlainAxes`.
"""

from __future__ import annotations

import base64
import io
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, cast

from markupsafe import Markup

from snapflake._support.checks import file_to_save
from snapflake._support.libraries import ABSENT, needs
from snapflake._support.markup import tag
from snapflake._support.wording import percent
from snapflake.chance.show import picture
from snapflake.chance.show.layout import both_layouts
from snapflake.chance.show.plain_axes import PlainAxes
from snapflake.chance.show.plain_drawing import drawing
from snapflake.chance.show.style import BLUE, GREEN, INK, ORANGE, PURPLE

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

INCHES = (5.2, 3.6)  # small beside its lettering, which can then be read on a phone
DOTS_PER_INCH, SHARPNESS = 120, 1.5
PRINT_DOTS = 300  # per inch


@dataclass(frozen=True, repr=False)
class Chart:
    """A plot that shows itself in a notebook. `chart` and the other plots make one.

    Args:
        figure: The Matplotlib figure.
        axes: Its axes, to draw more on.
        alt: What it shows, for readers who cannot see it.

    >>> made = chart("Squares", "Number", "Square")
    >>> line = made.axes.plot([1, 2, 3], [1, 4, 9])
    """

    figure: Figure
    axes: Axes
    alt: str

    def png(self) -> bytes:
        """The picture, as the content of a PNG file."""
        file = io.BytesIO()
        self._with_key().savefig(file, format="png", dpi=DOTS_PER_INCH * SHARPNESS)
        return file.getvalue()

    def save(self, path: str | Path) -> None:
        """Save the picture, for a worksheet.

        Args:
            path: A file name that ends in .png, .svg or .pdf.

        >>> chart("Squares", "Number", "Square").save(getfixture("tmp_path") / "squares.png")
        """
        self._with_key().savefig(file_to_save(path, [".png", ".svg", ".pdf"]), dpi=PRINT_DOTS)

    def _with_key(self) -> Figure:
        """The figure, with a key under the axes, where it hides nothing."""
        self.figure.legends.clear()
        if self.axes.get_legend_handles_labels()[0] and not self.axes.get_legend():
            self.figure.legend(loc="outside lower center", ncols=2, frameon=False)
        return self.figure

    def __repr__(self) -> str:
        return self.alt

    def _ipython_display_(self) -> None:
        width = round(self.figure.get_figwidth() * DOTS_PER_INCH)
        picture.show("image/png", base64.b64encode(self.png()).decode(), self.alt, width=width)


class PlainFigure:
    """Stands in for Matplotlib's `Figure`."""

    def set_figheight(self, inches: float) -> None:
        """The drawing is as high as it needs to be."""

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(needs("matplotlib", "A chart's figure, or saving it,"))


class PlainChart(Chart):
    """A chart on a web page. It is laid out both for a phone and for a laptop."""

    def __html__(self) -> Markup:
        axes = cast(PlainAxes, self.axes)
        return tag("div", both_layouts(lambda w: drawing(axes, w, self.alt)), class_="sf-chart")


def chart(title: str, xlabel: str, ylabel: str, alt: str = "") -> Chart:
    """Empty axes in our style.

    Args:
        title: What the chart shows. Let it state the finding.
        xlabel: What runs along the bottom.
        ylabel: What runs up the side.
        alt: Words for readers who cannot see it.

    >>> chart("Squares grow fast", "Number", "Square")
    Squares grow fast. A chart of Square against Number.
    """
    alt = alt or f"{title}. A chart of {ylabel} against {xlabel}."
    if "matplotlib" in ABSENT:
        parts: Any = PlainFigure(), PlainAxes(*map(plain, (title, xlabel, ylabel))), alt
        return PlainChart(*parts)
    from matplotlib.figure import Figure

    figure = Figure(figsize=INCHES, layout="constrained", facecolor="white")
    axes = figure.add_subplot(axisbelow=True)
    axes.set_title(plain(title), loc="left", wrap=True, fontweight="bold", fontsize=11, color=INK)
    axes.set_xlabel(plain(xlabel), wrap=True)
    axes.set_ylabel(plain(ylabel), wrap=True)
    axes.set_prop_cycle(
        color=[BLUE, ORANGE, GREEN, PURPLE, INK], linestyle=["-", "--", "-.", ":", (0, (6, 2))]
    )
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="#e3e8ee")
    return Chart(figure, axes, alt)


def as_percent(axes: Axes, which: str = "y") -> None:
    """Label an axis of shares in percent."""
    axis = axes.xaxis if which == "x" else axes.yaxis
    axis.set_major_formatter(lambda share, _: percent(round(share, 12), 6))


def plain(words: object) -> str:
    """Matplotlib would read what stands between two dollar signs as mathematics."""
    return str(words).replace("$", r"\$")
