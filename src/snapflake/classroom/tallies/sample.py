"""A simulated class, for trying the board or for a reader who has no class."""

from collections import Counter
from functools import cache

from snapflake import snap, snow
from snapflake.chance.seeds import StableRandom, seeded
from snapflake.classroom.tallies.experiments import DECK, STRAIGHT_DEALS, Experiment
from snapflake.classroom.tallies.pool import Pool, Tally
from snapflake.snap.cards import new_deck
from snapflake.snap.position import deal, flip

GROUPS = 15
SEED = 2  # gives an ordinary class in both experiments
SIMULATED = "Simulated sample"  # the class's name


@cache
def sample_pool(experiment: Experiment) -> Pool:
    """The same 15 groups every time. Like real ones, some get further than others."""
    rng = seeded(SEED, experiment.key)
    numbers = range(1, GROUPS + 1)
    tallies = (Tally(str(n), simulated_counts(experiment, rng), SIMULATED) for n in numbers)
    return Pool(experiment, tuple(tallies), simulated=True)


def simulated_counts(experiment: Experiment, rng: StableRandom) -> dict[str, int]:
    """What one group might count in a few minutes."""
    row = _straight_deals(rng) if experiment is STRAIGHT_DEALS else _instruction_cards(rng)
    return {field: row[field] for field in experiment.fields}


def _straight_deals(rng: StableRandom) -> Counter[str]:
    rules = snap.Rules()
    counts: Counter[str] = Counter()
    for _ in range(rng.choice([2, 3, 3, 4])):
        position = deal(tuple(rng.shuffled(new_deck())), rules)
        counts["cards"] += DECK
        for _ in range(DECK):  # nobody picks up, so the cards come in the deck's own order
            position, kind = flip(position, rules)
            counts[kind or "no_snap"] += 1
    return counts


def _instruction_cards(rng: StableRandom) -> Counter[str]:
    shapes, deck = {3: "different", 2: "two_alike", 1: "all_alike"}, snow.Rules().new_deck()
    return Counter(shapes[len(set(rng.sample(deck, 3)))] for _ in range(rng.choice([20, 30, 40])))
