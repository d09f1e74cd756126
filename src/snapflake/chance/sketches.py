"""Histograms, bars and scatter plots that need no Matplotlib."""

from snapflake.chance.show.small_charts import bars, histogram, scatter

__all__ = ["bars", "histogram", "scatter"]
