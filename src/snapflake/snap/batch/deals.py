"""Straight deals, many at a time."""

import numpy as np

from snapflake.batches.draws import Array
from snapflake.batches.runs import Columns


def count_snaps(decks: Array, ranks: int, calls: bool = True, pairs: bool = True) -> Columns:
    """Each kind of snap in each column of cards."""
    cards, deals = decks.shape
    rank_called = (np.arange(cards) % ranks + 1).astype(np.uint8)
    called, paired = decks == rank_called[:, None], decks[1:] == decks[:-1]
    if not calls:
        called[:] = False
    if not pairs:
        paired[:] = False
    both = _total(called[1:] & paired)
    return {
        "cards": np.full(deals, cards),
        "call_only": _total(called) - both,
        "pair_only": _total(paired) - both,
        "both": both,
    }


def _total(flags: Array) -> Array:
    """The flags in each column. The smallest type that can hold the sum is the fastest."""
    return np.asarray(flags.view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(len(flags))))
