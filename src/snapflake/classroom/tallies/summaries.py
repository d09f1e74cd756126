"""Tells the rows that sum up a sheet from the rows of its groups, and checks the sums."""

import re
from collections.abc import Sequence

from snapflake.chance.checks import in_words
from snapflake.classroom.sheets import plain
from snapflake.classroom.tallies.cells import is_count, read_count
from snapflake.classroom.tallies.experiments import Counts, Experiment
from snapflake.classroom.tallies.layout import Entry

TOTAL_WORD = r"((sub|grand)?total[st]?|(del|total)?summa|sum)"
TOTAL = re.compile(
    rf"{TOTAL_WORD}( .*)?|.* {TOTAL_WORD}|tot|σ|all|alla|all groups|alla grupper|in all|overall"
    r"|(the |whole )?class|(hela )?klassen|altogether|pooled|tillsammans|sammanlagt"
)
STATISTIC = re.compile(
    r"(class )?(mean|average|avg|median|min|max|expected|percent|percentage|rate|share)"
    r"|relative frequency|medel|medelvarde|snitt|genomsnitt|forvantat|procent|andel"
    r"|relativ frekvens"
)


def is_labelled(entry: Entry, label: re.Pattern[str]) -> bool:
    """Does the group's cell, or any cell if that is blank, have such a label?"""
    cells = [entry.texts["group"]] if entry.texts.get("group") else entry.cells
    return any(label.fullmatch(plain(cell)) for cell in cells)


def stated_counts(entry: Entry, experiment: Experiment) -> dict[str, int]:
    """The counts that can be read in a row. A total row often leaves some out."""
    texts = {key: entry.texts[key] for key in experiment.fields}
    return {key: read_count(text, key) for key, text in texts.items() if is_count(text)}


def mismatch(stated: Counts, sums: Sequence[Counts], experiment: Experiment) -> str:
    """How a total row differs from the nearest of the sums that it could stand for, or ""."""
    differences = [
        [
            f"“{experiment.label(key)}” says {value:,} but the rows give {actual[key]:,}"
            for key, value in stated.items()
            if value != actual[key]
        ]
        for actual in sums
    ]
    return in_words(nearest) if (nearest := min(differences, key=len)) else ""
