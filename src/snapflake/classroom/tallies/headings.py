"""What the columns of a tally sheet may be called, in English and Swedish."""

from snapflake.classroom.sheets import Column, columns
from snapflake.classroom.tallies.experiments import Experiment


def _list(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


def _only(english: str, swedish: str) -> tuple[str, ...]:
    kinds = [english, f"{english}s", f"{english} snap", f"{english} snaps", f"{english} match"]
    kinds += [f"the {english}", f"a {english}", f"{english} matches", swedish, f"{swedish}et"]
    words = _list("only, just, bara, endast, enbart")
    return tuple(name for k in kinds for w in words for name in (f"{k} {w}", f"{w} {k}"))


NOT_A_COUNT = _list(
    "percent, percentage, pct, rate, share, per, expected, predicted, guess, mean, average, "
    "relative, probability, cumulative, running, score, feedback, points, procent, andel, "
    "förväntat, förväntade, gissning, medel, relativ, sannolikhet, poäng"
)
NOT_THE_CARDS = _list(
    "both, only, call, pair, snap, snaps, decks, packs, left, missing, "
    "båda, bara, rop, par, lekar, kvar"
)
NOT_THE_GROUP = _list("size, members, many, leader, storlek, medlemmar, antal, många, total, of")
BARE = {  # these do not say whether the doubles are in them
    "call_only": _list("call, calls, call snap, call snaps, rop"),
    "pair_only": _list("pair, pairs, pair snap, pair snaps, par"),
}

GROUP = Column(
    "group",
    _list("team, grupp, gruppnamn, gruppnummer, gruppnr, lag, lagnamn, group name, group number"),
    exactly=_list("groups, grupper, grp, table, bord, name of group, name of your group"),
    unless=(*columns.MAIL_WORDS, *NOT_THE_GROUP, *NOT_A_COUNT),
    required=False,
)
_COUNTS = (
    Column(
        "cards",
        _list("kort, flips, vändningar, antal kort"),
        exactly=_list("card, card count, turned, flipped"),
        unless=NOT_A_COUNT + NOT_THE_CARDS,
    ),
    Column("call_only", _only("call", "rop"), BARE["call_only"], NOT_A_COUNT),
    Column("pair_only", _only("pair", "par"), BARE["pair_only"], NOT_A_COUNT),
    Column(
        "both",
        _list("double, doubles, call and pair, båda, bägge, både, dubbel, dubbla, rop och par"),
        unless=NOT_A_COUNT,
    ),
    Column(
        "different",
        _list("all different, none alike, olika, alla olika, inga lika"),
        exactly=("ABC",),
        unless=(*NOT_A_COUNT, "two", "två", "2"),
    ),
    Column(
        "two_alike",
        _list("2 alike, two the same, two same, two of a kind, två lika, 2 lika"),
        exactly=("AAB",),
        unless=NOT_A_COUNT,
    ),
    Column(
        "all_alike",
        _list(
            "three alike, 3 alike, all the same, all same, three the same, three of a kind, "
            "alla lika, tre lika, 3 lika"
        ),
        exactly=("AAA",),
        unless=NOT_A_COUNT,
    ),
)


def columns_of(experiment: Experiment) -> list[Column]:
    """The columns to look for. A name stands in for the group where there is no group column."""
    counts = [column for column in _COUNTS if column.key in experiment.fields]
    return [*counts, GROUP, columns.CLASS, columns.NAME]
