"""A slip gives the right number, an error or a warning, and never a wrong number in silence.

Any other test fails if it raises a SlipWarning, so each is a test against false alarms too.
"""

import math
from collections import Counter
from copy import deepcopy
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from snapflake import snap, snow
from snapflake.chance import Chain, Estimate, SlipWarning, plots
from snapflake.chance import Distribution as D
from snapflake.chance.diagrams import frequency_tree, joint_table, tree

DIE = D(range(1, 7))
HANDS = D.draw("RRRBB", 2, ordered=False)
WAIT = D.geometric(1 / 6, up_to=10)
TWO_WAITS = D.together(WAIT, WAIT)
BAGS = {"A": {"R": 1, "G": 9}, "B": {"R": 1, "G": 1}}
ROWS = pd.DataFrame({"count": [4, 1, 7, 7], "kept": [True, True, False, True]})


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (lambda: D("AB").then(BAGS.get)["R"], "3/10"),
        (lambda: D("AB").then({"A": ["R", "G"], "B": ["R"]}.get)["R"], "3/4"),
        (lambda: HANDS[("R", "B")], "3/5"),
        (lambda: HANDS[["R", "B"]], "3/5"),
        (lambda: HANDS.probability({("R", "B"), ("B", "R")}), "3/5"),
        (lambda: HANDS.given(lambda hand: "R" in hand)["R", "B"], "2/3"),
        (lambda: D([1, 2]).then(lambda _: HANDS)["R", "B"], "3/5"),
        (lambda: HANDS.probability(lambda hand: hand == ("B", "R")), "3/5"),
        (lambda: D.draw([0.0, 0.1, 0.2], 2, ordered=False).map(sum).at_most(0.3), "1"),
        (lambda: D.draw([0.0, 0.1, 0.2, 0.3], 2).map(sum)[0.3], "1/3"),
        (lambda: D([0.1, 0.2]).map(lambda x: (x + 0.1, "m"))[0.3, "m"], "1/2"),
        (lambda: D([0.1, 0.2]).map(lambda x: x + 0.1 - 0.3).at_most(0), "1"),
        (lambda: D([100.1, 1000.1]).map(lambda price: price % 100)[0.1], "1"),
        (lambda: D([0.1, 0.3]).at_least(0.1 * 3), "1/2"),
        (lambda: D([0.1, 0.3])[Fraction(1, 10)], "1/2"),
        (lambda: D({"ill": 1 - 0.98, "well": 0.98})["ill"], "1/50"),
        (lambda: D({"ill": 1 - 0.9999999, "well": 0.9999999})["ill"], "1/10000000"),
        (lambda: D({"a": 1 - 1 / 3, "b": 1 / 3})["a"], "2/3"),
        (lambda: D({"a": 0.9, "b": 0.1, "c": 1 - 0.9 - 0.1})["c"], "0"),
        (lambda: D({"a": 0.5**60, "b": 1 - 0.5**60})["a"].limit_denominator(2**60), f"1/{2**60}"),
        (lambda: D({"a": 12.5, "b": 87.5})["a"], "1/8"),
        (lambda: D(pd.Series([1, 1, 2], name="count"))[1], "2/3"),
        (lambda: D(pd.Series([0.5, 0.5, 0.2], name="proportion"))[0.5], "2/3"),
        (lambda: D(pd.Series([0, 0, 1]).value_counts(normalize=True))[0], "2/3"),
        (lambda: D([3, 1, 2, "later"]).cumulative()[1], "1/4"),
        (lambda: D(np.array([[1, 2], [1, 2], [3, 4]]))[1, 2], "2/3"),
        (lambda: len(D(pd.Series([1, None, None]))), "2"),
        (lambda: D([math.sqrt(2), 1e-20, 0]).probability({math.sqrt(2), 0}), "2/3"),
        (lambda: Chain(0.0, lambda x: None if x == 0.8 else [x + 0.1]).mean_steps(), "8"),
        (lambda: Estimate.mean(pd.Series([1, 1, 1, 5]).value_counts()).value, "2"),
        (lambda: Estimate.mean(Counter([1, 1, 1, 5])).count, "4"),
        (lambda: Estimate.mean(pd.Series([1, 1, 1, 5], name="count")).value, "2"),
        (lambda: Estimate.mean(pd.Series({"a": 1.5, "b": 2.5})).value, "2"),
        (lambda: D.draw([0.1, 0.2], 2).probability(lambda r: r[0] + r[1] == 0.3), "1"),
        (lambda: D.draw([0.1, 0.2], 2).probability(lambda r: sum(r) > 0.3), "0"),
        (lambda: D([0.1, 0.2]).probability(lambda x: 3 * x in {0.3, 0.6}), "1"),
        (lambda: D([0.3, 0.7]).probability(lambda x: x % 0.1 == 0), "1"),
        (lambda: D([0.7, 0.9]).probability(lambda x: abs(x - 0.8) + 0.2 <= 0.3), "1"),
        (lambda: D([0.1, 4.0]).probability(lambda x: x**2 == 0.01 or x**0.5 == 2), "1"),
        (lambda: Chain(0.0, lambda x: None if x + 0.1 > 0.3 else [x + 0.1]).mean_steps(), "3"),
        (lambda: WAIT.total(3)[5], "25/1296"),
        (lambda: WAIT.total(3).mean(), "18"),
        (lambda: WAIT.total(3).variance(), "90"),
        (lambda: WAIT.total(0)[0], "1"),
        (lambda: WAIT.map(lambda n: n - 1)[0], "1/6"),
        (lambda: WAIT.map(lambda n: min(n, 2)).mean(), "11/6"),
        (lambda: WAIT.probability(lambda n: n in (1, 2)), "11/36"),
        (lambda: WAIT.map(lambda n: {1: 6, "more": 0}.get(n, 0)).mean(), "1"),
        (lambda: WAIT.then(lambda n: {n: 1, 0: 1})[1], "1/12"),
        (lambda: TWO_WAITS.map(sum).quantile(0.5), "10"),
        (lambda: TWO_WAITS[60, 0], "0"),
        (lambda: snap.odds.first_snap(3).at_most(1), "1/13"),
        (lambda: D(np.float32([0.1, 0.2, 0.3]))[0.2], "1/3"),
        (lambda: D(np.float16([0.1, 1 / 3])).mean(), "13/60"),
        (lambda: D([0.1, 0.2])[np.float32(0.2)], "1/2"),
        (lambda: D(np.float32([[0.1, 1], [0.2, 1]]))[0.2, 1], "1/2"),
        (lambda: D(pd.Series([0.1, 0.2], dtype="float32"))[0.2], "1/2"),
        (lambda: D(pd.Series([0.1, 0.2, 0.2], dtype="float32").value_counts())[0.2], "2/3"),
        (lambda: D(pd.Series({"a": 0.1, "b": 0.9}, dtype="float32"))["a"], "1/10"),
        (lambda: D.binomial(2, np.float32(1 / 3))[2], "1/9"),
        (lambda: D(np.uint8([1, 3])).map(lambda n: n - 2).mean(), "0"),
        (lambda: D({0.25: 1, 0.75: 1}).mean(), "1/2"),
        (lambda: D.draw("RRB", 2, replace=np.True_)["B", "B"], "1/9"),
    ],
)
def test_a_slip_that_has_one_meaning_gives_the_right_number(written, meant):
    assert written() == Fraction(meant)


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        (lambda: tree(HANDS), "no first card"),
        (lambda: frequency_tree(HANDS), "no first card"),
        (lambda: joint_table(HANDS), "no first card"),
        (lambda: D.draw(range(5), 2, ordered=False).covariance(), "no first card"),
        (lambda: tree(D([("H",), ("H", "T")])), "runs on past"),
        (lambda: D(["H", "T"], [0.9, 0.1]), "Weights go in a dict"),
        (lambda: D("HT", 0.9), "Weights go in a dict"),
        (lambda: DIE.probability([n > 4 for n in DIE]), "lambda n: n > 4"),
        (lambda: DIE.probability(np.arange(1, 7) > 4), "lambda n: n > 4"),
        (lambda: DIE.given(pd.Series(range(1, 7)) > 4), "lambda n: n > 4"),
        (lambda: D([0, 1]).probability([False, True]), "lambda n: n > 4"),
        (lambda: DIE[DIE == 3], "False is no event"),
        (lambda: DIE[5, 6], r"write \.probability"),
        (lambda: DIE[lambda n: n > 4], r"write \.probability"),
        (lambda: DIE[range(5, 7)], r"write \.probability"),
        (lambda: DIE.then(lambda n: n + 1), r"use \.map"),
        (lambda: DIE.then(lambda n: "heads"), r"use \.map"),
        (lambda: DIE.map(lambda n: DIE), r"use \.then"),
        (lambda: DIE.at_most("3"), "must be a number"),
        (lambda: DIE.at_least(math.nan), "must be a number"),
        (lambda: D(pd.Series([1, None])).mean(), "nan is not a number"),
        (lambda: D(5), "Give a list of outcomes"),
        (lambda: D(ROWS), "one column"),
        (lambda: D(pd.Series([1, 2], index=["a", "a"])), "comes twice"),
        (lambda: WAIT[11], "larger up_to"),
        (lambda: WAIT.at_most(11), "larger up_to"),
        (lambda: WAIT.at_least(12), "larger up_to"),
        (lambda: WAIT.probability(range(5, 20)), "larger up_to"),
        (lambda: WAIT.probability({3, 30}), "larger up_to"),
        (lambda: WAIT.probability(lambda n: n == 30), "larger up_to"),
        (lambda: WAIT.given(lambda n: n > 3).mean(), "'more' stands for"),
        (lambda: WAIT.probability(lambda n: n % 2 == 0), "'more' stands for"),
        (lambda: WAIT.total(3)[13], "larger up_to"),
        (lambda: WAIT.probability(lambda n: n in (60, 70)), "larger up_to"),
        (lambda: WAIT.probability([*range(-600, 0), 30]), "larger up_to"),
        (lambda: TWO_WAITS[60, 3], "larger up_to"),
        (lambda: TWO_WAITS.pairs(sum, lambda r: r[0] > 3)[15, True], "larger up_to"),
        (lambda: D([5, 10]).then(lambda n: D.geometric(1 / 6, n))[7], "larger up_to"),
        (lambda: D("AB").then({"A": WAIT, "B": [30]}.get)[30], "larger up_to"),
        (lambda: snap.odds.first_snap(3)[5], "larger number of flips"),
        (lambda: snap.odds.first_snap(3).mean(), "'later' stands for"),
        (lambda: TWO_WAITS.probability(lambda r: r[0] == r[1]), "Both numbers are 'more'"),
        (lambda: TWO_WAITS.probability(lambda r: r[0] != r[1]), "Both numbers are 'more'"),
        (lambda: TWO_WAITS.probability(lambda r: r[0] >= r[1]), "Both numbers are 'more'"),
        (lambda: TWO_WAITS.map(lambda r: len(set(r) | {"more"})), "Both numbers are 'more'"),
        (lambda: TWO_WAITS.map(lambda r: r.count(r[0])), "Both numbers are 'more'"),
        (lambda: [first == second for first, second in TWO_WAITS], "Both numbers are 'more'"),
        (lambda: D.draw("RRB", 2, replace="no"), "True or False"),
        (lambda: D.draw("RRB", 2, ordered="False"), "True or False"),
        (lambda: Chain(0, {0: None}, exact="no"), "True or False"),
        (lambda: D(np.unique([1, 1, 2], return_counts=True)), r"dict\(zip"),
        (lambda: D.together(DIE, DIE)[7], r"map\(sum\)"),
        (lambda: Estimate.mean(DIE), r"its own \.mean"),
        (lambda: Estimate.mean(ROWS["count"].value_counts(normalize=True)), "number of trials"),
        (lambda: Estimate.ratio(ROWS["count"].value_counts(), [1, 1, 1]), "not their counts"),
        (lambda: Estimate.mean(["H", "T"]), "at least one number"),
        (lambda: plots.running(["H", "T", "H"]), "Say what a hit is"),
        (lambda: plots.running([1, math.nan]), "none missing"),
        (lambda: plots.running([True, False], exact=50), "from 0 to 1"),
        (lambda: plots.bars([1, 2], exact={1: 3, 2: 1}), r"put Distribution\("),
        (lambda: plots.bars([1, 2], exact=[0.5, 0.5]), r"put Distribution\("),
        (lambda: plots.lines({"a": [0.1, 0.2]}, "", ""), "a dict from x to y"),
        (lambda: plots.intervals({"a": Estimate.proportion(1, 2)}, 50), "from 0 to 1"),
        (lambda: plots.intervals({"a": 0.5}), "named estimates"),
    ],
)
def test_a_slip_with_no_sure_meaning_is_refused_with_what_to_write(written, advice):
    with pytest.raises(ValueError, match=advice):
        written()


@pytest.mark.parametrize("written", [lambda: D(5), D("AB").mean, lambda: DIE.quantile("half")])
def test_what_was_a_type_error_can_still_be_caught_as_one(written):
    with pytest.raises(TypeError):
        written()


@pytest.mark.parametrize(
    ("written", "result", "advice"),
    [
        (lambda: D({"a": 0.5, "b": 0.3})["a"], "5/8", "add up to 0.8"),
        (lambda: D("A").then(lambda _: {"a": 0.5, "b": 0.3})["a"], "5/8", "add up to 0.8"),
        (lambda: Chain(0, {0: {1: 0.5, 2: 0.3}}.get).ends()[1], "5/8", "add up to 0.8"),
        (lambda: snap.odds.one_flip()["pair"], "0", "Did you mean 'pair.only'"),
        (lambda: D(["heads", "tails"]).probability({"haeds", "tails"}), "1/2", "mean 'heads'"),
        (lambda: D("HT")["h"], "0", "Did you mean 'H'"),
        (lambda: D("HT")["heads"], "0", "Did you mean 'H'"),
        (lambda: DIE["6"], "0", "Did you mean 6"),
        (lambda: DIE["six"], "0", "outcomes are numbers"),
        (lambda: D("123")[1], "0", "Did you mean '1'"),
        (lambda: HANDS["r", "B"], "0", "Did you mean 'R'"),
        (lambda: HANDS["R", "R", "B"], "0", "look like"),
        (lambda: D(pd.Series([0.2, 0.3, 0.5]))[0.2], "1/3", r"to_dict\(\)"),
        (lambda: D(ROWS["count"][ROWS.kept])[0], "1/3", r"list\(series\)"),
        (lambda: len(D(zip("HT", [0.9, 0.1], strict=True))), "2", "write a dict"),
        (lambda: len(D([(0.25, "H"), (0.25, "H"), (0.5, "T")])), "2", "write a dict"),
        (lambda: len(D(Counter("RRB").most_common())), "2", "write a dict"),
        (lambda: len(D({1: 3, 2: 1}.items())), "2", "write a dict"),
        (lambda: len(D([[1, 2, 3], [0.2, 0.3, 0.5]])), "2", r"dict\(zip"),
        (lambda: D({1: Fraction(1, 2), 2: Fraction(1, 3)})[1], "3/5", "add up to 0.833"),
        (lambda: Chain(0, {0: {1: Fraction(1, 6)}, 1: None}).mean_steps(), "1", "staying"),
        (lambda: len(D(D.poisson(4, 9).within({0, 1}))), "2", "add up to 0.09"),
        (lambda: D({0.5: 1, 0.3: 2, 0.2: 3}).mean(), "17/60", "swapped"),
        (lambda: D({a + b for a in (0, 1) for b in (0, 1)})[1], "1/3", "repeat has been dropped"),
        (lambda: len(D.draw(set("RRB"), 2)), "2", "repeat has been dropped"),
        (
            lambda: snow.odds.opening_pair(set("AAA")) / snow.odds.opening_pair("A"),
            "1",
            "repeat has been dropped",
        ),
        (lambda: WAIT.probability(lambda n: n in {60, 70}), "0", "round brackets"),
        (lambda: WAIT.map(lambda n: {60: 1}.get(n, 0)).mean(), "0", "key of its own"),
        (lambda: len(D("H, T")), "4", r"write \['H', 'T'\]"),
        (lambda: DIE.probability(lambda n: n == 5 or 6), "1", r"x in \(5, 6\)"),
        (lambda: DIE.probability(lambda n: None), "0", "return missing"),
        (lambda: HANDS.probability(lambda hand: hand[0] == "B"), "7/10", "no first card"),
        (lambda: HANDS.probability(lambda hand: hand[0] == "R"), "3/10", "no first card"),
        (lambda: HANDS.probability(lambda hand: hand == ("R", "B")), "0", "no first card"),
        (lambda: HANDS.map(lambda hand: hand[0])["B"], "7/10", "no first card"),
        (lambda: D("AB").updated({"A": 95, "B": 5})["A"], "19/20", "90 % as 0.9"),
        (lambda: Estimate.mean(ROWS.groupby("count").size()).count, "3", r"to_dict\(\)"),
        (lambda: len(DIE.plot(["1", "2"]).axes.lines), "1", "same form"),
    ],
)
def test_what_may_be_meant_keeps_its_result_and_warns_at_the_users_line(written, result, advice):
    with pytest.warns(SlipWarning, match=advice) as caught:
        assert written() == Fraction(result)
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    "written",
    [
        lambda: DIE[7],
        lambda: D(["red", "blue"])["green"],
        lambda: D(["HH", "HT"])["TT"],
        lambda: D(["Player 1", "Player 2"])["Player 3"],
        lambda: D({"fair": 1, "unfair": 0})["unfair"],
        lambda: D(["fair", "unfair"]).given("fair")["unfair"],
        lambda: D.draw("RB", 2)["R", "R"],
        lambda: HANDS.probability(lambda hand: hand.count("R") == 3),
        lambda: D.draw(range(5), 2, ordered=False).probability(lambda hand: hand[0] > 4),
    ],
)
def test_what_is_simply_impossible_is_zero_with_no_warning(written):
    assert written() == 0


def test_a_running_mean_and_lines_of_means_are_not_percentages():
    running = plots.running([7, 7, 8, 6], exact=7)
    assert list(running.axes.lines[0].get_ydata()) == [7, 7, 22 / 3, 7]
    means = plots.lines({"Total": {1: 3.5, 2: 7}}, "Title", "Dice")
    small = plots.lines({"Snaps": {1: 0.1, 2: 0.7}}, "Title", "Flips", "Mean snaps")
    for chart, end in [(running, "7"), (means, "7"), (small, "0.7")]:
        chart.png()
        ticks = "".join(label.get_text() for label in chart.axes.get_yticklabels())
        assert f"ends at {end}" in chart.alt
        assert "%" not in chart.alt + ticks
        assert "Probability" not in chart.alt


def test_lines_keep_words_in_their_order_and_show_losses():
    chart = plots.lines({"Gain": pd.Series({"Mon": 1, "Fri": -2})}, "Title", "Day", "Gain")
    assert list(chart.axes.lines[0].get_xdata()) == ["Mon", "Fri"]
    assert chart.axes.get_ylim()[0] < -2


def test_simulated_outcomes_stand_by_their_exact_ones():
    hands = HANDS.plot([("R", "B"), ("B", "R")]).axes
    assert [bar.get_height() for bar in hands.patches] == [0, 1, 0]
    waits = WAIT.plot([1, 11, 40, 2]).axes
    assert [bar.get_height() for bar in waits.patches] == [0.25, 0.25, *[0] * 8, 0.5]


@pytest.mark.parametrize("throws", [1, 2, 3, 7])
def test_a_total_of_waits_is_the_wait_for_a_later_success(throws):
    sixes = Chain(0, lambda seen: {seen: 5, seen + 1: 1} if seen < throws else None)
    assert WAIT.total(throws) == sixes.steps(up_to=9 + throws)
    assert WAIT.total(throws).mean() == sixes.mean_steps()


def test_more_is_carried_alike_by_every_way_of_adding():
    assert TWO_WAITS.map(sum) == WAIT.total(2) == deepcopy(WAIT.total(2))
    assert list(TWO_WAITS.map(sum)) == [*range(2, 12), "more"]
    ours, theirs = D.poisson(2, up_to=9).total(3), D.poisson(6, up_to=9)
    assert dict(ours) == pytest.approx(dict(theirs))


def test_more_is_a_branch_like_any_other():
    assert "more" in repr(tree(D.together(D.geometric(1 / 6, up_to=2), D("HT"))))
