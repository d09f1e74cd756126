"""Tells the rows that sum up a sheet from the rows of its groups, and checks the sums."""

import re
from collections.abc import Sequence
from itertools import takewhile

from snapflake._support.wording import in_words, rounded
from snapflake.classroom.sheets import plain
from snapflake.classroom.tallies.cells import is_count, read_count
from snapflake.classroom.tallies.experiments import Counts, Experiment
from snapflake.classroom.tallies.layout import Entry
from snapflake.classroom.tallies.pool import Tally

TOTAL_WORD = r"((sub|grand)?total[st]?|(del|total)?summa|sum)"
FILLER = (  # words that only say what was added up, such as "class 9B"
    r"(of|for|per|the|a|all|alla|av|whole|hela|grand|sub|running|class|klass(en)?|groups?|"
    r"grupp(er)?|cards|kort|\d\d? ?[a-z]|(class|klass|year|period) \d+)"
)
LIKE_A_TOTAL = re.compile(rf"(.* )?{TOTAL_WORD}( .*)?")  # or like the team Total Legends
TOTAL = re.compile(
    rf"({FILLER} )*{TOTAL_WORD}( {FILLER}| {TOTAL_WORD})*"
    r"|tot|σ|all|alla|all groups|alla grupper|in all|overall"
    r"|(the |whole )?class|(hela )?klassen|altogether|pooled|tillsammans|sammanlagt"
)
STATISTIC = re.compile(
    rf"({FILLER} )*(mean|average|avg|median|expected|percent|percentage|rate|share"
    r"|relative frequency|medel|medelvarde|snitt|genomsnitt|forvantat|procent|andel"
    rf"|relativ frekvens)( {FILLER})*"
)


def is_labelled(entry: Entry, label: re.Pattern[str]) -> bool:
    """Is there such a label in the group's cell or the first? With no group, any cell will do."""
    group = entry.texts.get("group")
    first = () if entry.column else entry.cells[:1]  # sideways, it may be part of a title
    cells = (group, *first) if group else entry.cells
    return any(label.fullmatch(plain(cell)) for cell in cells)


def is_extreme(group: str, counts: Counts, above: Sequence[Tally]) -> bool:
    """Is this a row of each column's least or most? Max may also be somebody's name."""
    pick = {"min": min, "max": max}.get(plain(group))
    if not pick or len(above) < 2:
        return False
    return all(pick(tally.counts[key] for tally in above) == n for key, n in counts.items())


def rows_around(
    entry: Entry, entries: Sequence[Entry], experiment: Experiment
) -> list[list[Counts]]:
    """What a total here could add up: all the groups, or those up to another total either way."""

    def is_plain(other: Entry) -> bool:
        return not any(is_labelled(other, label) for label in (TOTAL, LIKE_A_TOTAL, STATISTIC))

    place = entries.index(entry)
    above, below = entries[:place], entries[place + 1 :]
    runs = (
        filter(is_plain, entries),
        (other for other in (*above, *below) if not is_labelled(other, TOTAL)),
        takewhile(is_plain, reversed(above)),
        takewhile(is_plain, below),
    )
    counts = ([stated_counts(other, experiment) for other in run] for run in runs)
    return [[each for each in run if len(each) == len(experiment.fields)] for run in counts]


def added_up(rows: Sequence[Counts], experiment: Experiment) -> Counts:
    """The sum of each column."""
    return {key: sum(row[key] for row in rows) for key in experiment.fields}


def stated_counts(entry: Entry, experiment: Experiment) -> dict[str, int]:
    """The counts that can be read in a row. A total row often leaves some out."""
    texts = {key: entry.texts[key] for key in experiment.fields}
    return {key: read_count(text, key) for key, text in texts.items() if is_count(text)}


def mismatch(stated: Counts, sums: Sequence[Counts], experiment: Experiment) -> str:
    """How a total row differs from the nearest of the sums that it could stand for, or ""."""
    differences = [
        [
            f"“{experiment.label(key)}” says {rounded(value)} "
            f"but the counted rows give {rounded(actual[key])}"
            for key, value in stated.items()
            if value != actual[key]
        ]
        for actual in sums
    ]
    nearest = min(differences, key=len)
    return in_words(nearest) if nearest else ""
