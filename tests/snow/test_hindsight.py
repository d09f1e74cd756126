from dataclasses import replace

import pytest

from snapflake import snow
from snapflake.snow.hindsight import choices_that_mattered

SMALL = snow.Rules(flakes=4, copies=4, instructions=1)  # we want A, and Player 2 wants B


def remarks(deck, *choices):
    game = replace(snow.play(rules=SMALL, deck=deck, seed=1), choices=choices)
    return [remark.text for remark in choices_that_mattered(game, 0)]


def test_a_gift_that_made_a_pair_names_the_better_throws():
    assert remarks("AB ABBCDD CDA ABCCD", "pile", "B", "played") == [
        "You threw B. Player 2 took it, and it went into a pair. "
        "Throwing the C or D would have been better."
    ]


def test_a_gift_that_was_thrown_on_made_no_pair():
    (said,) = remarks("AB ACBCDD CDA ABBCD", "pile", "B", "played", "B")
    assert "took it, but it never made a pair" in said


def test_a_gift_that_was_left_did_not_matter():
    assert remarks("AB ACBCDD CDA ABBCD", "pile", "B", "pile", "C") == []


def test_a_gift_that_could_not_be_helped_is_no_mistake():
    game = snow.play(rules=snow.Rules(4, 6, 1), deck="AB ABBCBD B AAAA B CCCCC DDDDD", seed=1)
    (remark,) = choices_that_mattered(game, 0)  # we held A B B B
    assert remark.text.endswith("it went into a pair. You had no better card to throw.")


def test_a_wanted_card_that_was_thrown_shows_what_it_cost():
    # Two aces lie among 10 unseen cards: the first comes after 11/3, and the second after 22/3.
    (said,) = remarks("AB ACBCDD CDA ABBCD", "pile", "A")
    assert said.startswith("You threw A, which you wanted.")
    assert said.endswith("you would need 3.67 more cards on average, not 7.33.")


@pytest.mark.parametrize(
    ("thrown", "take", "said"),
    [
        ("A", "pile", ["You left the played A, which would have made your pair."]),
        ("A", "played", ["You took the played A, and it went into a pair."]),
        ("C", "pile", []),
        (
            "C",
            "played",
            [
                "You took the played C, which you did not want. "
                "2 of the 9 unseen cards would have helped."
            ],
        ),
    ],
)
def test_each_take(thrown, take, said):
    assert remarks("AB AABCDD CCD ABBCD", "pile", "D", "pile", thrown, take) == said


@pytest.mark.parametrize("seed", range(5))
def test_a_blocker_is_never_told_of_a_wanted_card_left_or_thrown(seed):
    game = snow.play(["blocker", "greedy"], seed)
    moments = list(game.replay())
    for remark in choices_that_mattered(game, 0):
        assert moments[remark.step].move.seat == 0
        assert "want" not in remark.text
