"""How a distribution shows itself: as lines of text, and as a table with bars."""

from collections.abc import Mapping
from fractions import Fraction
from html import escape
from typing import Any

from snapflake.chance.wording import counted, fraction, one_in, percent

MOST_ROWS = 16
BAR = '<div style="width:{:.1f}em;height:.9em;background:#0072b2"></div>'

Chances = Mapping[Any, Fraction]


def likeliest(chances: Chances) -> list[Any]:
    """The outcomes that get a row, in their own order."""
    keep = set(sorted(chances, key=lambda outcome: -chances[outcome])[:MOST_ROWS])
    return [outcome for outcome in chances if outcome in keep]


def rows(chances: Chances) -> list[tuple[Fraction, list[str]]]:
    """Each row's probability and cells. What has no row of its own is added up in the last."""
    named = [(str(outcome), chances[outcome]) for outcome in likeliest(chances)]
    if others := len(chances) - len(named):
        named.append((counted(others, "other"), Fraction(1 - sum(p for _, p in named))))
    if all(fraction(p) for _, p in named):
        return [(p, [name, str(p), percent(p), one_in(p)]) for name, p in named]
    return [(p, [name, percent(p), one_in(p)]) for name, p in named]


def as_text(chances: Chances, title: str) -> str:
    """A table for a terminal."""
    table = [cells for _, cells in rows(chances)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ["  ".join(map(str.rjust, cells, widths)) for cells in table]
    return "\n".join([title or "Distribution", *lines])


def as_html(chances: Chances, title: str) -> str:
    """A table for a notebook."""
    table = rows(chances)
    longest = max(p for p, _ in table)
    heads = ["Outcome", "Fraction", "Percent", "How often"]
    if len(table[0][1]) < len(heads):
        heads.remove("Fraction")
    body = "".join(
        f"<tr>{_cells('td', cells)}<td>{BAR.format(float(10 * p / longest))}</td></tr>"
        for p, cells in table
    )
    caption = f'<caption style="text-align:left">{escape(title)}</caption>' if title else ""
    head = f"<thead><tr>{_cells('th', heads)}<td></td></tr></thead>"
    return f'<table style="margin-left:0">{caption}{head}<tbody>{body}</tbody></table>'


def _cells(tag: str, texts: list[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
