from collections import Counter
from fractions import Fraction
from itertools import count, permutations, product

import icepool
import numpy as np
import pandas as pd
import pytest

from snapflake import snap, snow
from snapflake.chance import Distribution, Probability, plots

DIE = Distribution(range(1, 7))
TWO_DICE = Distribution.draw(DIE, 2, replace=True)


def test_two_dice_agree_with_icepool():
    total, theirs = TWO_DICE.map(sum), 2 @ icepool.d6
    assert dict(total) == {n: theirs.probability(n) for n in range(2, 13)}
    assert (total.mean(), total.variance()) == (theirs.mean(), theirs.variance())
    assert total.standard_deviation() == pytest.approx(theirs.sd())
    assert total.at_most(4) == total.cumulative()[4] == theirs.probability("<=", 4)
    assert total.at_least(10) == theirs.probability(">=", 10)
    assert total.quantile(0.5) == theirs.median()


@pytest.mark.parametrize("event", [lambda n: n > 4, {5, 6}, [5, 6, 7], (5, 6), range(5, 9)])
def test_an_event_is_a_question_or_some_outcomes(event):
    assert DIE.probability(event) == Fraction(1, 3)
    assert DIE.given(event) == Distribution([5, 6])


def test_a_tuple_or_a_word_is_one_outcome():
    assert TWO_DICE.probability((1, 2)) == Fraction(1, 36)
    assert Distribution(["ab", "a", "b"]).probability("ab") == Fraction(1, 3)


def test_what_cannot_happen_has_probability_zero_and_is_not_listed():
    weights = Distribution({"red": 3, "blue": 1, "green": 0})
    assert (weights["green"], "green" in weights, list(weights)) == (0, False, ["red", "blue"])


def test_decimals_and_numpy_numbers_are_exact():
    assert Distribution({"a": 0.1, "b": np.float64(0.9)})["a"] == Fraction(1, 10)
    assert Distribution(np.array([1, 2, 2])).mean() == Fraction(5, 3)


@pytest.mark.parametrize("parts", [3, 6, 10, 13, 100])
@pytest.mark.parametrize("kind", [float, Fraction])
def test_a_float_is_the_fraction_that_it_was_written_as(parts, kind):
    shares = Distribution(kind(Fraction(k, parts)) for k in range(1, parts + 1))
    for k in range(1, parts + 1):
        assert shares.at_most(k / parts) == Fraction(k, parts)
        assert shares.at_least(k / parts) == Fraction(parts - k + 1, parts)
        assert shares[k / parts] == shares.probability({k / parts}) == Fraction(1, parts)
        assert float(shares.quantile(k / parts)) == k / parts
    assert shares.at_most(float("inf")) == 1
    assert Distribution({"hit": 1 / parts, "miss": (parts - 1) / parts})["hit"] * parts == 1


COLUMN = pd.Series([7, 5, 5, 5], name="turns")
THREE_TO_ONE = {
    "list": [5, 5, 5, 7],
    "dict": {5: 3, 7: 1, 9: 0},
    "Counter": Counter([5, 5, 5, 7]),
    "column": COLUMN,
    "some rows, added up": (COLUMN + pd.Series([0, 0, 0, 0])).set_axis([2, 9, 4, 30]),
    "value_counts": COLUMN.value_counts(),
    "value_counts with no name": COLUMN.rename(None).value_counts(),
    "groupby": COLUMN.to_frame().groupby("turns").size(),
}


@pytest.mark.parametrize("given", THREE_TO_ONE.values(), ids=THREE_TO_ONE)
def test_outcomes_are_the_same_whether_listed_or_counted(given):
    assert dict(Distribution(given)) == {5: Fraction(3, 4), 7: Fraction(1, 4)}
    assert Distribution.draw(given, 2)[5, 5] == Fraction(3, 4) * Fraction(2, 3)
    assert Distribution.draw(given, 2, replace=True)[5, 5] == Fraction(3, 4) ** 2
    assert [bar.get_height() for bar in plots.bars(given).axes.patches] == [0.75, 0.25]


def test_a_loaded_coin_stays_loaded_when_it_is_drawn_from():
    coin = Distribution({"H": 0.7, "T": 0.3})
    heads = Distribution.draw(coin, 3, replace=True).map(lambda tosses: tosses.count("H"))
    theirs = 3 @ icepool.Die({1: 7, 0: 3})
    assert dict(heads) == {n: theirs.probability(n) for n in range(4)}


def test_any_collection_of_outcomes_is_an_event():
    for event in (iter([5, 6]), np.array([5, 6]), {5: 0, 6: 0}.keys(), frozenset({5, 6})):
        assert DIE.probability(event) == Fraction(1, 3)
    assert TWO_DICE.map(frozenset).probability(frozenset({1, 2})) == Fraction(2, 36)
    assert TWO_DICE.map(sorted).probability([[1, 2]]) == Fraction(2, 36)
    assert DIE.map(lambda n: n > 4).probability(True) == Fraction(1, 3)


def test_a_second_step_is_weighted_by_the_first():
    assert Distribution([1, 2]).then(lambda n: Distribution(range(n)))[0] == Fraction(3, 4)


@pytest.mark.parametrize(("replace", "ordered"), list(product([True, False], repeat=2)))
def test_draws_equal_brute_force(replace, ordered):
    draws = product("BRRAR", repeat=3) if replace else permutations("BRRAR", 3)
    brute = Distribution(draws if ordered else map(sorted, draws))
    assert Distribution.draw("BRRAR", 3, replace=replace, ordered=ordered) == brute


def test_a_sample_follows_the_probabilities_and_its_seed():
    coin = Distribution({"heads": 9, "tails": 1})
    assert coin.sample(10_000, seed=1).count("tails") == pytest.approx(1_000, abs=120)
    assert coin.sample(99, seed=1) == coin.sample(99, seed=1) != coin.sample(99, seed=2)


def test_the_table_has_fractions_and_decimals():
    row = DIE.table().iloc[2]
    assert list(row) == [3, Fraction(1, 6), pytest.approx(1 / 6), 0.5]


def test_it_shows_a_fraction_a_percentage_and_one_in_n_with_text_kept_as_text():
    shown = Distribution({"<b>": 1, "no": 12}, "<i>")
    assert "<b>   1/13  7.69 %" in repr(shown)
    html = shown._repr_html_()
    assert "&lt;b&gt;</th><td>1/13</td><td>7.69\u00a0%</td><td>1 in 13</td>" in html
    assert "<i>" not in html


@pytest.mark.parametrize("outcomes", [range(100), range(-50, 5_000, 7), map(str, range(100))])
def test_a_long_table_is_grouped_and_still_adds_up(outcomes):
    rows = repr(Distribution(outcomes)).splitlines()[1:]
    fractions = [Fraction(next(word for word in row.split() if "/" in word)) for row in rows]
    assert (len(rows) <= 16, sum(fractions)) == (True, 1)


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        ("1/13", "1/13 ≈ 7.69 % (1 in 13)"),
        ("29/221", "29/221 ≈ 13.1 % (about 1 in 7.6)"),
        ("1/8", "1/8 = 12.5 % (1 in 8)"),
        ("3/4", "3/4 = 75 % (3 in 4)"),
        ("400/539", "400/539 ≈ 74.2 % (about 74 in 100)"),
        ("9999/10000", "9999/10000 = 99.99 % (all but 1 in 10,000)"),
        ("1/100000000000000000000", "= 1.00e-18 % (1 in 1.0e+20)"),
        ("0", "0 = 0 % (impossible)"),
        ("1", "1 = 100 % (certain)"),
        ("14/13", "14/13 ≈ 1.077 (not a probability: it lies outside 0 to 1)"),
    ],
)
def test_a_probability_in_words(chance, words):
    assert Probability(chance).describe() == words


def test_a_probability_is_a_fraction_that_can_be_formatted():
    chance = Probability(1, 13)
    assert isinstance(chance, Fraction)
    assert f"{chance} {chance:.1%} {chance:>5}" == "1/13 7.7%  1/13"


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Distribution([]), "at least one outcome"),
        (lambda: Distribution({"a": -1}), "0 or more, not -1"),
        (lambda: Distribution({"a": float("nan")}), "not nan"),
        (lambda: Distribution(count()), "limit is 200,000"),
        (lambda: Distribution.draw(range(52), 5), "limit is 200,000"),
        (lambda: Distribution.draw("AB", 3), "from 0 to 2, not 3"),
        (lambda: Distribution.draw(DIE, 2), "no count. .* number of copies"),
        (lambda: plots.bars(DIE), "no count. .* exact="),
        (lambda: plots.running(Counter([True, False])), "one by one"),
        (lambda: snow.odds.opening_pair("AAB", visible=Counter("CC")), "as their letters"),
        (lambda: snap.TimedSlaps([{300: 9, 900: 1}]), "one by one"),
        (lambda: Distribution.draw("RRB", 2)["RR"], r"tuples, such as \('B', 'R'\), not 'RR'"),
        (lambda: Distribution.draw("RRB", 1).probability("R"), "are tuples"),
        (lambda: TWO_DICE.probability([6, 6]), "are tuples"),
        (lambda: TWO_DICE.probability(range(10, 13)), "are tuples"),
        (lambda: Distribution(range(4)).probability(DIE == 3), "False is no event"),
        (lambda: DIE.given(7), "cannot happen"),
        (lambda: DIE.quantile(50), "from 0 to 1"),
        (lambda: Distribution("AB").mean(), "'A' is not a number"),
    ],
)
def test_a_refusal_names_the_cause(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()
