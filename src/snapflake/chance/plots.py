"""Bar charts, lines, intervals and densities in the course's one style."""

from snapflake.chance.show.charts import Chart, chart
from snapflake.chance.show.densities import density
from snapflake.chance.show.plots import bars, intervals, lines, running
from snapflake.chance.show.style import BLUE, GREEN, INK, ORANGE

__all__ = [
    "BLUE",
    "GREEN",
    "INK",
    "ORANGE",
    "Chart",
    "bars",
    "chart",
    "density",
    "intervals",
    "lines",
    "running",
]
