from fractions import Fraction
from math import sqrt

import pytest
from scipy.stats import binom

from snapflake import snap
from tests.labs.every_lab import EveryLab

ODDS_OF_CASES = """
kinds = [kind_of_snap(card, beneath, call) for beneath, card in {cases}]
return {{kind: {share} for kind in KINDS}}
"""
EXACT_SHARE = "Fraction(kinds.count(kind), len(kinds))"


class TestLab(EveryLab):
    number = 1
    right = {
        "deck": ["deck = [rank for rank in range(13, 0, -1) for suit in 'SHCD']"],
        "shuffled": [
            "copy = cards[:]\nrandom.shuffle(copy)\nreturn copy",
            "return sorted(cards, key=lambda card: random.random())",
        ],
        "call_at": ["return (place + 1) % 13 or 13"],
        "kind_of_snap": [
            "return [['none', 'pair'], ['call', 'both']][card == call][card == beneath]"
        ],
        "straight_deal": [
            """
            pairs = enumerate(itertools.pairwise(cards), start=1)
            return [kind_of_snap(card, beneath, call_at(n)) for n, (beneath, card) in pairs]
            """
        ],
        "simulate": ["return [k for _ in range(deals) for k in straight_deal(shuffled(cards))]"],
        "running_frequency": [
            "return happened[:trials].count(True) / trials",
            "return pd.Series(happened).head(trials).mean()",
            "return list(itertools.accumulate(happened))[trials - 1] / trials",
        ],
        "exact_odds": [
            ODDS_OF_CASES.format(cases="itertools.permutations(cards, 2)", share=EXACT_SHARE)
        ],
        "snap_probability": [
            "return 1 - (1 - 1 / ranks) * (1 - (copies - 1) / (ranks * copies - 1))"
        ],
        "pair_probability": [
            """
            alike = sum(n * (n - 1) for n in Counter(cards).values())
            return Fraction(alike, len(cards) * (len(cards) - 1))
            """
        ],
    }
    wrong = {
        "deck": [
            ("deck = list(range(1, 13)) * 4", "A range stops"),
            ("deck = list(range(13)) * 4", "rank 13: expected 4, but got 0"),
            ("deck = [list(range(1, 14))] * 4", "expected 52, but got 4"),
        ],
        "shuffled": [
            ("return random.shuffle(cards[:])", "returned nothing"),
            ("random.shuffle(cards)\nreturn cards", "Shuffle a copy"),
            ("return random.choices(cards, k=len(cards))", "Use each card once"),
            ("return random.sample(cards, k=52)", "gave it 20 cards"),
            ("return cards[::-1]", "share of shuffles"),
            ("cut = random.randrange(len(cards))\nreturn cards[cut:] + cards[:cut]", "share"),
        ],
        "call_at": [
            ("return place % 13", "first call is ace"),
            ("return (place + 1) % 13", "no call is 0"),
            ("return place + 1", "After king"),
        ],
        "kind_of_snap": [
            ("return 'call' if card == call else 'pair' if card == beneath else 'none'", "double"),
            ("print('call')", "`return` missing"),
        ],
        "straight_deal": [
            (
                "return [kind_of_snap(c, cards[n - 1], call_at(n)) for n, c in enumerate(cards)]",
                "Start at place 1",
            ),
            (
                "return [kind_of_snap(c, cards[n], n + 2) for n, c in enumerate(cards[1:])]",
                "13 nines",
            ),
        ],
        "simulate": [
            ("return [straight_deal(shuffled(cards)) for _ in range(deals)]", "extend"),
            ("return straight_deal(shuffled(cards)) * deals", "Shuffle for every deal"),
            ("return straight_deal(shuffled(deck)) * deals", "not `deck`"),
            ("straight_deal(shuffled(cards))", "returned nothing"),
            ("return straight_deal(cards) * deals", "Shuffle for every deal"),
        ],
        "running_frequency": [
            ("return sum(happened[:trials])", "That is a count"),
            ("return sum(happened[:trials]) / len(happened)", "not by all of them"),
            ("return sum(happened[: trials + 1]) / trials", "places 0 to 3"),
            ("return sum(happened[: trials - 1]) / trials", "the latest included"),
            ("return sum(happened) / len(happened)", "only the trials so far"),
        ],
        "exact_odds": [
            (ODDS_OF_CASES.format(cases=cases, share=EXACT_SHARE), "six cases")
            for cases in ("itertools.product(cards, cards)", "itertools.combinations(cards, 2)")
        ]
        + [
            (
                ODDS_OF_CASES.format(
                    cases="set(itertools.permutations(cards, 2))", share=EXACT_SHARE
                ),
                "[1, 1, 2, 2]",
            ),
            (
                ODDS_OF_CASES.format(
                    cases="itertools.permutations(cards, 2)", share="kinds.count(kind) / len(kinds)"
                ),
                "Use Fraction",
            ),
            (
                ODDS_OF_CASES.format(
                    cases="itertools.permutations(cards, 2)",
                    share="Fraction(kinds.count(kind) / len(kinds))",
                ),
                "no / at all",
            ),
            ("return {'call': Fraction(1, 3)}", "'pair' is not in"),
        ],
        "snap_probability": [
            ("return 1 / ranks + (copies - 1) / (ranks * copies - 1)", "twice"),
            ("return 2 / ranks - 1 / ranks**2", "no pairs"),
            ("return Fraction(29, 221)", "snap_probability(13, 1)"),
        ],
        "pair_probability": [
            ("return exact_odds(cards, 1)['pair']", "A double is a pair"),
            ("return exact_odds(cards, 7)['pair']", "A double is a pair"),
            ("return Fraction(1, 17)", "expected 0"),
            ("odds = exact_odds(cards, 0)\nreturn float(odds['pair'])", "Use Fraction"),
        ],
    }

    def test_the_listing_agrees_with_the_library_and_the_simulation(self, lab):
        library = snap.odds.one_flip()
        names = {"call": "call_only", "pair": "pair_only", "both": "both", "none": "no_snap"}
        assert lab["exact"] == {kind: library[name] for kind, name in names.items()}
        assert 1 - lab["exact"]["none"] == Fraction(29, 221) and lab.says("**29/221**, or 13.1 %")
        assert 1 - lab["simulated"]["none"] == pytest.approx(29 / 221, abs=0.005)

    def test_the_chart_stays_quick_if_each_frequency_is_counted_from_the_start(self, lab):
        assert lab["stops"][-1] == 100_000 and sum(lab["stops"]) < 15 * 100_000

    def test_two_decks(self, lab):
        assert lab["snap_probability"](13, 8) == 1 - snap.odds.one_flip(copies=8)["no_snap"]
        assert lab.says(f"two decks, {100 * lab['chances'][1]:.1f} %")

    def test_100_flips_cannot_rule_the_guess_out_and_5000_can(self, lab):
        p = 29 / 221
        assert binom.sf(15, 100, p) > 0.2 and lab.says("16 snaps")
        assert (2 / 13 - p) / sqrt(p * (1 - p) / 5000) > 4 and lab.says("about 5,000")

    def test_one_lost_card_changes_nothing_and_two_do(self, lab):
        def after_losing(*lost):
            return lab["pair_probability"](lab["without"](lab["deck"], lost))

        assert after_losing(13) == Fraction(12 * 4 * 3 + 3 * 2, 51 * 50) == Fraction(1, 17)
        assert after_losing(13, 13) > Fraction(1, 17) > after_losing(13, 12)
        assert lab["total"] / lab["ways"].total() == Fraction(1, 17)
