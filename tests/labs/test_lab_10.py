from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from snapflake.chance import Chain
from tests.labs.every_lab import EveryLab

SNAPS = "snaps = games.call_only + games.pair_only + games.both"
FLIPPED = """\
if winner(state) is not None:
    return None
after, p = flip(state, design.order), design.p
"""
CHAIN = "ends = Chain(start(design), lambda state: step(state, design), exact=False).ends()\n"


def playing(*turn, order="design.order"):
    """A whole game, with these lines after each flip."""
    lines = [f"state = flip(state, {order})", *turn]
    body = "".join(f"    {line}\n" for line in lines)
    return f"state = start(design)\nwhile 0 not in state.hands:\n{body}return winner(state)"


def edge_by_equations(cards, p, order="AB"):
    """Dice Snap again, from the leader's side of the table, as simultaneous equations."""
    hands = [(a, b) for a, b in product(range(1, 2 * cards), repeat=2) if a + b <= 2 * cards]
    place = {hand: number for number, hand in enumerate(hands)}
    sums, totals = np.eye(len(hands)), np.zeros(len(hands))
    for (a, b), row in place.items():
        pile = 2 * cards - a - b
        a, b = (a - 1, b) if order[pile % len(order)] == "A" else (a, b - 1)
        outcomes = [(1 - p, a, b, 1), (p / 2, a + pile + 1, b, 1), (p / 2, b + pile + 1, a, -1)]
        for chance, leader, other, sign in outcomes:
            if leader and other:
                sums[row, place[leader, other]] -= sign * chance
            else:
                totals[row] += sign * chance * (50 if other else -50)
    return np.linalg.solve(sums, totals)[place[cards, cards]]


class TestLab(EveryLab):
    number = 10
    right = {
        "edge_in": ["return 50 - 100 * sum(winners) / len(winners)"],
        "snap_rate": [
            "counts = games.filter(['call_only', 'pair_only', 'both', 'house'])\n"
            "return counts.to_numpy().sum() / sum(games.flips)"
        ],
        "mover": ["return (state.leader + 'AB'.index((order * 99)[state.pile])) % 2"],
        "pick_up": [
            "a, b = state.hands\n"
            "return State((a, b + state.pile) if seat else (a + state.pile, b), 0, seat)"
        ],
        "play": [
            playing(
                "seat = random.choices([0, 1, None], [design.p, design.p, 2 - 2 * design.p])[0]",
                "state = state if seat is None else pick_up(state, seat)",
            )
        ],
        "step": [FLIPPED + "return {pick_up(after, s): 0.5 * p for s in (1, 0)} | {after: 1 - p}"],
        "edge": [CHAIN + "return sum(p * (50 - 100 * winner(end)) for end, p in ends.items())"],
        "odd_first": ["return sum((1 - p) ** (n - 1) * p for n in range(1, 500, 2))"],
        "mine": ["mine = Design(10, 12 / 36, 'ABBBAA')", "mine = Design(6, 1 / 3, 'ABBABAAB')"],
    }
    wrong = {
        "edge_in": [
            ("return (winners == 0).mean() - 0.5", "in points"),
            ("return 100 * winners.mean() - 50", "seat 1's"),
        ],
        "snap_rate": [
            (SNAPS + "\nreturn (snaps / games.flips).mean()", "Add up first"),
            (SNAPS + "\nreturn snaps.sum() / games.flips.sum()", 'house", 0) too'),
        ],
        "mover": [
            ("return 'AB'.index(order[state.pile % len(order)])", "A is the leader"),
            ("return (state.leader + state.pile) % 2", "Follow the order"),
        ],
        "pick_up": [
            (
                "hands = [*state.hands]\nhands[seat] += state.pile\n" + ending,
                words,
            )
            for ending, words in [
                ("return State(tuple(hands), 0, state.leader)", "lead the next"),
                ("return State(hands, 0, seat)", "should be a tuple"),
                ("return tuple(hands), 0, seat", "should return a State"),
            ]
        ],
        "play": [
            (
                playing(
                    "if 0 not in state.hands and random.random() < design.p:",
                    "    state = pick_up(state, random.randrange(2))",
                ),
                "settled before",
            ),
            (playing("if random.random() < design.p: state = pick_up(state, 0)"), "share of 6,000"),
            (playing(order="'AB'"), "design's order"),
        ],
        "step": [
            (
                FLIPPED + "return {after: 1 - p, pick_up(after, 0): p, pick_up(after, 1): p}",
                "expected 0.1",
            ),
            (
                FLIPPED
                + "return {after: 1 - p, pick_up(state, 0): p / 2, pick_up(state, 1): p / 2}",
                "Flip, and then",
            ),
            (FLIPPED.replace(" is not None", "") + "return {after: 1}", "seat 0 as false"),
        ],
        "edge": [
            (CHAIN + "return 100 * ends.probability(lambda end: winner(end) == 0)", "fair 50"),
            (CHAIN + "return 100 * ends.probability(lambda end: winner(end) == 1) - 50", "seat 1"),
            ("return simulated_edge(design, 2000)", "expected 21.4"),
        ],
        "odd_first": [
            ("return (1 - p) / (2 - p)", "even flip"),
            ("return sum((1 - p) ** n * p for n in range(0, 20, 2))", "enough terms"),
        ],
        "mine": [
            ("mine = Design(10, 1 / 3)", "Let B get ahead"),
            ("mine = Design(4, 0.396, 'ABBA')", "36ths"),
            ("mine = Design(12, 1 / 3)", "4 to 10"),
        ],
    }

    def test_the_chains_edges_are_those_of_the_equations(self, lab):
        for design in [(2, 0.5), (2, 1 / 6), (4, 0.25, "AAB"), (10, 0.4), (10, 2 / 9, "ABBA")]:
            edge = lab["edge"](lab["Design"](*design))
            assert edge == pytest.approx(edge_by_equations(*design), abs=1e-6)
        assert edge_by_equations(4, lab["fair_p"], "ABBA") == pytest.approx(0, abs=1e-6)
        verdict = lab["verdict"]
        assert (verdict.solved - verdict.simulated).abs().max() < 2

    @pytest.mark.parametrize("cards", [3, 10, 16])
    def test_the_edge_falls_and_rises_and_stays_above_the_formula(self, cards):
        rates = np.array([0.05, 0.2, 0.4, 0.6, 0.8, 0.99])
        edges = np.array([edge_by_equations(cards, p) for p in rates])
        formula = 100 / (2 - rates) / (4 * cards)
        assert 0 < edges.argmin() < len(rates) - 1
        assert (edges > formula).all() and edges[-1] < 1.25 * formula[-1]

    @pytest.mark.parametrize("p", [Fraction(1, 20), Fraction(2, 5), Fraction(19, 20)])
    def test_the_cases_of_the_first_snap(self, lab, p):
        """An even flip leaves a fair game, and an odd one favours seat 0."""
        design = lab["Design"](4, p)

        def first_wins(state):
            ends = Chain(state, lambda now: lab["step"](now, design)).ends()
            return ends.probability(lambda end: lab["winner"](end) == 0)

        state = lab["start"](design)
        for flips in range(1, 8):
            state = lab["flip"](state, "AB")
            share = sum(first_wins(lab["pick_up"](state, seat)) for seat in (0, 1)) / 2
            assert share > 0.5 if flips % 2 else share == 0.5
        assert lab.says("19 flips with no snap") and 0.6**19 < 1 / 10_000

    def test_the_real_variants_are_as_the_answers_say(self, lab):
        edges, flips = lab["measured"].edge.tolist(), lab["measured"]["mean flips"].tolist()
        assert edges == pytest.approx([3.3, 1.8, 0.65, 0.51], abs=0.75)
        assert lab.says("were 0.65 and 0.51") and lab.says("by more than half")
        rates = lab["measured"]["snap rate"].tolist()
        assert 1.5 < rates[3] / rates[2] < 1.65
        assert lab.says("lasts twice as long") and flips[2] / flips[0] == pytest.approx(2, abs=0.1)
        assert lab.says("nearly double it") and 1.8 < flips[3] / flips[2] < 2
