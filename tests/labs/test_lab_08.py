"""Lab 8: other answers to its exercises, and a second method for each number in its prose."""

import numpy as np
import pytest
from scipy import sparse
from scipy.sparse.linalg import eigs

from snapflake import snap
from snapflake.chance import Chain
from tests.labs.every_lab import EveryLab

WAYS = """
mine, yours = state
left = {left}
return [{no_snap}, (cards - yours, yours), {you_pick_up}]
"""
MATRIX = """
states = open_states(cards)
Q = np.zeros((len(states), len(states)))
for i, state in enumerate(states):
    for after, chance in moves(state, p, cards):
        if cards not in after:
            Q[i, states.index(after)] {gets} chance
return {answer}
"""
POWERS = """
dense = Q.toarray() if sparse.issparse(Q) else Q
return np.array([np.linalg.matrix_power(dense, t)[{}].sum() for t in range({})])
"""


def ways(left="mine - (mine > 0)", no_snap="(yours, left)", you_pick_up="(cards - left, left)"):
    return WAYS.format(left=left, no_snap=no_snap, you_pick_up=you_pick_up)


def by_seats(p, cards):
    """The model's mean length, from a chain that keeps the seats apart."""

    def step(state):
        hands, seat = list(state[0]), state[1]
        if cards in hands:
            return None
        chance = p if hands[seat] else 1 / 13
        hands[seat] = max(hands[seat] - 1, 0)
        first, second = hands
        return {
            ((first, second), 1 - seat): 1 - chance,
            ((cards - second, second), 0): chance / 2,
            ((first, cards - first), 1): chance / 2,
        }

    return float(Chain(((cards // 2, cards // 2), 0), step, exact=False).mean_steps())


class TestLab(EveryLab):
    number = 8
    right = {
        "still_going": ["return sum(length > t for length in lengths) / len(lengths)"],
        "turns_left": ["return np.maximum(lengths - t, 0).mean() / still_going(lengths, t)"],
        "three_ways": [ways()],
        "transition_matrix": [MATRIX.format(gets="+=", answer="Q")],
        "mean_turns": ["return np.linalg.inv(np.identity(len(Q)) - Q).sum(axis=1)"],
        "tail": [POWERS.format("start", "turns + 1")],
        "best_bound": [
            "return min([1] + [min(1, worst / b) ** (t // b) for b in range(1, t + 1)])"
        ],
        "mean_length": [
            "start = open_states(cards).index((cards / 2, cards / 2))\n"
            "return tail(transition_matrix(p, cards), start, 1000).sum()"
        ],
    }
    wrong = {
        "still_going": [
            ("return (lengths >= t).mean()", "is over"),
            ("return (lengths > t).sum()", "expected 0.75"),
        ],
        "turns_left": [
            ("return lengths.mean() - t", "should not count"),
            ("return np.maximum(lengths - t, 0).mean()", "even as 0"),
            ("return lengths[lengths > t].mean()", "have been played"),
            ("return lengths[lengths >= t].mean() - t", "is over"),
        ],
        "three_ways": [
            (ways(left="mine - 1"), "I lay none"),
            (ways(no_snap="(left, yours)"), "comes first"),
            (ways(you_pick_up="(left, cards - left)"), "comes first"),
            (ways(you_pick_up="(52 - left, left)"), "three_ways((3, 1), 4)"),
        ],
        "transition_matrix": [
            (MATRIX.format(gets="=", answer="Q"), "Two of the three ways"),
            (MATRIX.format(gets="+=", answer="Q.T"), "A row is where you are"),
            (MATRIX.format(gets="+=", answer="Q / Q.sum(axis=1, keepdims=True)"), "The sum"),
        ],
        "mean_turns": [
            ("return np.linalg.solve(Q, np.ones(len(Q)))", "expected 6"),
            ("return np.linalg.solve(np.eye(len(Q)) - Q.T, np.ones(len(Q)))", "A row is where"),
            ("return np.linalg.solve(1 - Q, np.ones(len(Q)))", "every entry from 1"),
            ("return np.linalg.solve(Q - np.eye(len(Q)), np.ones(len(Q)))", "both sides"),
            ("return 1 / (1 - Q).sum(axis=1)", "expected 6"),
        ],
        "tail": [
            (POWERS.format("start", "turns"), "of length 4"),
            (POWERS.format("start", "1, turns + 2"), "Start with t = 0"),
            (POWERS.format(":, start", "turns + 1"), "goes on the left"),
            (POWERS.format("0", "turns + 1"), "from state 1"),
        ],
        "best_bound": [
            ("return min(1, worst / t)", "Two blocks"),
            ("return min(min(1, worst / b) ** (t / b) for b in range(1, t + 1))", "Two blocks"),
            ("return min((worst / b) ** (t // b) for b in range(1, t))", "one block of 20"),
            ("return min((worst / b) ** (t // b) for b in range(1, t + 1))", "above 1"),
        ],
        "mean_length": [
            ("return mean_turns(transition_matrix(p, cards))[0]", "equal hands"),
            ("return mean_turns(transition_matrix(p, cards)).mean()", "equal hands"),
        ],
    }

    def test_the_model_against_a_chain_written_another_way(self, lab):
        for row in lab["results"].itertuples():
            assert row.model == pytest.approx(by_seats(row.p, 52))
        assert lab["mean_length"](0.3, 10) == pytest.approx(by_seats(0.3, 10))
        assert len(lab["STATES"]) == 53 * 54 // 2 - 2 == 1429 and lab.says("1,429 equations")

    def test_the_mean_three_ways(self, lab):
        means = [lab["to_come"][lab["START"]], lab["going"].sum(), lab["lengths"].mean()]
        assert means == pytest.approx([260] * 3, abs=7) and lab.says("about 260 turns")
        assert means[0] == pytest.approx(means[1], abs=0.001)
        assert lab["to_come"].argmax() == lab["START"] and lab.says("no state is further")
        assert round(lab["to_come"].min()) == 12 and lab.says("from about 12 to about 260")

    def test_an_old_game_has_200_turns_to_go(self, lab):
        [largest] = eigs(sparse.csr_array(lab["Q"]), k=1, sigma=1, return_eigenvectors=False)
        going = lab["going"]
        assert going[2001] / going[2000] == pytest.approx(largest.real, abs=1e-9)
        for t in (100, 200, 500):
            assert going[t:].sum() / going[t] == pytest.approx(200, abs=5)
            assert 1 / (1 - going[t + 1] / going[t]) == pytest.approx(200, abs=6)
            assert lab["turns_left"](lab["lengths"], t) == pytest.approx(200, abs=18)
        assert lab.says("about 200 to go") and lab.says("about 1 in 200")

    def test_the_bounds_hold(self, lab):
        for t in range(100, 3001, 100):
            markov = min(1, lab["to_come"][lab["START"]] / t)
            assert lab["going"][t] <= lab["best_bound"](lab["worst"], t) <= markov

    def test_more_snaps_make_a_longer_game(self, lab):
        results = lab["results"]
        calls_only, usual, jacks = results.simulated
        assert jacks / usual == pytest.approx(1.4, abs=0.07) and lab.says("about 40 % **longer**")
        assert calls_only / usual == pytest.approx(2 / 3, abs=0.04) and lab.says("a third shorter")
        assert list(results.model) == pytest.approx(list(results.simulated), rel=0.1)
        assert lab.says("within 10 %")

    @pytest.mark.parametrize("players", [2, 3])
    def test_the_readable_engine_finds_the_same_order(self, players):
        def mean_turns(**rule):
            rules = snap.Rules(players, ending="one_loser", **rule)
            return np.mean([snap.play(rules, seed=seed).turns for seed in range(90)])

        assert mean_turns(pairs=False) < mean_turns() < mean_turns(house_rule="jacks")
