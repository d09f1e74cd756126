from fractions import Fraction
from itertools import count, permutations, product

import icepool
import numpy as np
import pytest

from snapflake.chance import Distribution, Probability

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
    assert Distribution({"a": 0.1, "b": np.float64(0.2)})["a"] == Fraction(1, 3)
    assert Distribution(np.array([1, 2, 2])).mean() == Fraction(5, 3)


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
    assert "<td>&lt;b&gt;</td><td>1/13</td><td>7.69 %</td><td>1 in 13</td>" in html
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
        (lambda: DIE.given(7), "cannot happen"),
        (lambda: DIE.quantile(50), "from 0 to 1"),
        (lambda: Distribution("AB").mean(), "'A' is not a number"),
    ],
)
def test_a_refusal_names_the_cause(attempt, message):
    with pytest.raises((ValueError, TypeError), match=message):
        attempt()
