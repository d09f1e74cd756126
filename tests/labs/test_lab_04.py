"""Lab 4: other answers to its exercises, and a second method for each number in its prose."""

from collections import Counter

import numpy as np
import pandas as pd
import pytest

from snapflake import snap
from snapflake.labs import margin
from snapflake.snap.position import winner
from tests.labs.every_lab import EveryLab

REPORT = """
games = snap.simulate(100_000, snap.Rules(players), seed + 1, first_snap=True)
kept = games[{kept}]
report = pd.DataFrame({{"level": win_shares(kept), "overall": win_shares(games)}})
return report.assign(bar=error_bar(report.level, len({based_on})))
"""
LEVEL = "(games.first_snap > 0) & ((52 - games.first_snap) % players == 0)"


def exact_wins(rules, first_snap):
    """Each seat's exact chance, given the turn of the first snap, by following every position."""
    solved = snap.odds.solve(rules)
    arrows, wins = solved.transitions, np.zeros(rules.players)
    where, turn = dict(solved.start.items()), 0
    while sum(where.values()) > 1e-13:
        later, turn = Counter(), turn + 1
        for position, chance in where.items():
            for after, step in arrows[position].items():
                if turn <= first_snap and (not after.pile) != (turn == first_snap):
                    continue  # an empty pile shows that the turn was a snap
                if arrows[after]:
                    later[after] += float(chance) * float(step)
                elif turn >= first_snap:
                    wins[winner(after, rules)] += float(chance) * float(step)
        where = later
    return list(wins / wins.sum())


@pytest.fixture(scope="module")
def played():
    """Games from the readable engine. The lab's come from its NumPy twin."""
    games = [snap.play(snap.Rules(players=6), seed=seed) for seed in range(4000)]
    rows = [(g.winner, len(g.pick_ups), g.pick_ups[0].turn if g.pick_ups else 0) for g in games]
    return pd.DataFrame(rows, columns=["winner", "snaps", "first_snap"])


class TestLab(EveryLab):
    number = 4
    right = {
        "win_shares": ["return games.groupby('winner').size() / len(games)"],
        "error_bar": ["return (4 * share * (1 - share) / n) ** 0.5"],
        "hands_after": [
            "return [len(range(s, 52, players)) - len(range(s, flips, players))"
            " for s in range(players)]"
        ],
        "share_by_snaps": [
            "return games.assign(won=games.winner == seat).groupby('snaps').won.mean()",
            "return pd.crosstab(games.snaps, games.winner, normalize='index')[seat]",
        ],
        "quickest_win": [
            "return games.query('winner == @seat').sort_values('turns').iloc[0]",
            "return games[games.winner == seat].nsmallest(1, 'turns').iloc[0]",
        ],
        "wins_given": [
            "counts = pd.crosstab(games[column], games.winner)\n"
            "return counts.div(counts.sum(axis=1), axis=0)",
            "shares = games.groupby(column).winner.value_counts(normalize=True)\n"
            "return shares.unstack(fill_value=0)",
        ],
        "level_turns": ["return list(range(52 % players or players, 52, players))"],
        "level_report": [REPORT.format(kept=LEVEL, based_on="kept")],
    }
    wrong = {
        "win_shares": [
            ("return games.winner.value_counts().sort_index()", "add up to 1"),
            ("return games.winner.value_counts(normalize=True)", "Sort them"),
        ],
        "error_bar": [
            ("return np.sqrt(share * (1 - share) / n)", "one standard error"),
            ("return 2 * np.sqrt(share * (1 - share)) / n", "expected 0.1"),
            ("return 1 / np.sqrt(n) + 0 * share", "0.1 and 0.2"),
        ],
        "hands_after": [
            ("return [52 // players - flips // players] * players", "Deal all 52"),
            (
                "return [len(range(s, 52, players)) - (s < flips) for s in range(players)]",
                "round and round",
            ),
        ],
        "share_by_snaps": [
            (
                "won = games[games.winner == seat]\n"
                "return won.snaps.value_counts() / games.snaps.value_counts()",
                "fillna",
            ),
            (
                "return games[games.winner == seat].snaps.value_counts(normalize=True)",
                "Divide by the games with that many snaps",
            ),
            ("return (games.winner == 4).groupby(games.snaps).mean()", "Seat 0"),
        ],
        "quickest_win": [
            ("return games.loc[games.turns.idxmin()]", "Seat 3's row"),
            ("return games[games.winner == seat].turns.min()", "Expected one row"),
            ("return games[games.winner == seat].nsmallest(1, 'turns')", "Expected one row"),
            (
                "won = games[games.winner == seat]\n"
                "return won.sort_values('turns', ignore_index=True).loc[0]",
                "Keep the index",
            ),
        ],
        "wins_given": [
            (
                "return games.groupby(column).winner.value_counts(normalize=True).unstack()",
                "fillna",
            ),
            ("return pd.crosstab(games[column], games.winner, normalize=True)", "add up to 1"),
            ("return pd.crosstab(games[column], games.winner, normalize='columns')", "add up to 1"),
            ("return pd.crosstab(games.winner, games[column], normalize='index')", "The rows"),
        ],
        "level_turns": [
            ("return list(range(players, 52, players))", "level_turns(6)"),
            ("return list(range(52 % players, 53, players))", "nobody would hold a card"),
            ("return list(range(52 % players, 52, players))", "no turn 0"),
        ],
        "level_report": [
            (REPORT.format(kept=LEVEL, based_on="games"), "How many games"),
            (REPORT.format(kept="games.first_snap % players == 1", based_on="kept"), "level"),
            (
                REPORT.format(kept="games.turns.isin(level_turns(players))", based_on="kept"),
                "level",
            ),
        ],
    }

    def test_the_seats_shares_are_those_of_a_separate_implementation(self, lab):
        separate = [0.173, 0.151, 0.129, 0.108, 0.245, 0.195]
        assert list(lab["shares"]) == pytest.approx(separate, abs=0.007)
        assert separate[4] > 2 * separate[3] and lab.says("about a quarter of the games")
        assert list(lab["shares"].sort_values(ascending=False).index) == [4, 5, 0, 1, 2, 3]

    def test_the_race_with_no_snaps(self, lab):
        out_on = {seat: seat + 1 + 6 * (len(range(seat, 52, 6)) - 1) for seat in range(6)}
        assert sorted(out_on, key=out_on.get) == [4, 5, 0, 1, 2, 3] and lab.says("5, 0, 1, 2, 3")
        assert out_on[4] == 47 and lab.says("out on turn 47")
        assert out_on[3] == 52 and lab.says("the last out, on turn 52")
        assert set(lab["games"].query("snaps == 0").turns) == {47}

    def test_the_shares_in_the_prose_on_both_engines(self, lab, played):
        for games in (lab["games"], played):
            few_snaps = games[games.winner == 4].snaps <= 2
            assert few_snaps.mean() == pytest.approx(0.1, abs=0.025)
            assert (games.first_snap % 6 == 4).mean() == pytest.approx(1 / 6, abs=0.015)
            a_card_ahead = games[games.first_snap.isin([5, 11, 17])]
            slack = margin(0.3, len(a_card_ahead))
            assert (a_card_ahead.winner == 4).mean() == pytest.approx(0.3, abs=slack)
        assert lab.says("one in ten of seat 4's wins") and lab.says("about one game in six")
        assert lab.says("about 30 % of the wins")

    def test_a_lead_of_one_card_is_worth_more_as_the_hands_shrink(self, lab):
        for turn, cards in [(5, 7), (11, 6), (17, 5)]:
            assert lab["hands_after"](turn, 6) == [cards + (seat != 4) for seat in range(6)]
            assert lab.says(f"against {cards + 1}")
        seat_4 = lab["by_first_snap"][4]
        assert seat_4.loc[5:7].mean() < seat_4.loc[11:13].mean() < seat_4.loc[17:18].mean()

    def test_just_three_columns_are_pale(self, lab):
        furthest = (lab["by_first_snap"] - 1 / 6).abs().max(axis=1)
        assert list(furthest.index[furthest < 0.04]) == [4, 10, 16] and lab.says("4, 10 and 16")

    def test_level_games_are_fair_at_every_table(self, lab):
        for players, report in lab["reports"].items():
            assert ((report.level - 1 / players).abs() < 2 * report.bar).all()

    @pytest.mark.parametrize(("players", "level"), [(3, 3), (4, 2)])
    def test_they_are_exactly_fair_on_a_deck_of_six_and_no_others_are(self, players, level):
        rules = snap.Rules(players, ranks=3, copies=2)
        fair = pytest.approx([1 / players] * players, abs=1e-9)
        assert [turn for turn in (1, 2, 3) if exact_wins(rules, turn) == fair] == [level]
