"""Each prediction's truth, which a live class projects, is derived a second way."""

from importlib import import_module

import pytest

from snapflake.exercises import Guess, bank
from snapflake.exercises.questions import Forecast
from snapflake.widgets import Prediction
from snapflake.widgets.core.host import Host
from tests.lessons.checks import common
from tests.lessons.checks.tools import the_one

WITHOUT_A_TRUTH: set[str] = set()  # such as an opinion, or the pupil's own reflexes


def said(option, words, check):
    """The option, if the lesson's own check of the prediction comes to these words."""
    return option if words in " ".join(check()) else None


def fewest(is_enough):
    return next(riffles for riffles in range(1, 20) if is_enough(riffles))


def slow_players_games(lesson):
    """It is given to a whole game."""
    return round(100 * lesson.slow_player_wins().mean)


# Each takes its lesson's checks, which do without the package.
SECOND_WAYS = {
    "naming-the-top-card": lambda _: 100 * common.CALL,
    "four-call-matches": lambda _: 100 * common.call_matches()[4],
    "one-deal-or-a-hundred": lambda c: said("One deal", "One deal", c.one_deal_or_a_hundred),
    "commoner-snap": lambda _: the_one({"Matching the call": common.CALL > common.PAIR}),
    "news-of-a-call-match": lambda _: the_one(
        {"It stays the same": common.BOTH / common.CALL == common.PAIR}
    ),
    "instructions-repeat": lambda c: 100 * c.repeat(3),
    "keeping-the-first-card": lambda c: c.keeping_the_first_card()[0],
    "shared-birthday": lambda c: c.fill_the_room(),
    "best-instructions": lambda c: said("ABC, all different", "ABC wins", c.best_instructions),
    "two-sixes-given-one": lambda c: said("Less than 1 in 6", "less", c.two_sixes_given_one),
    "positive-test": lambda c: 100 * c.ill_given_positive()[1],
    "turned-round": lambda _: (
        100 * common.shapes()["ABC"] * common.opening_pair("ABC") / common.any_opening_pair()
    ),
    "snap-is-due": lambda c: c.snap_is_due()[0],
    "thirteen-cards": lambda _: 100 * (1 - common.call_matches(13)[0]),
    "pass-by-guessing": lambda c: 100 * c.guess_the_whole_quiz()[1],
    "likeliest-wait": lambda c: said("The second", "The second", c.likeliest_wait),
    "cards-for-three-alike": lambda c: c.mean_cards(6),
    "halve-the-error": lambda c: str(
        next(
            n for n in range(100, 999) if c.spread(n, c.EITHER) <= 0.50001 * c.spread(100, c.EITHER)
        )
    ),
    "best-seat": lambda c: f"Player {max(range(1, 7), key=lambda n: c.seat_shares()[n].mean)}",
    "double-and-slow-hands": lambda c: c.double_and_slow_hands()[0],
    "slow-player-draws-lots": slow_players_games,
    "length-of-one-loser": lambda c: c.length_of_one_loser()[0],
    "which-gift": lambda c: said("The E, which is common", "The E.", c.which_gift),
    "blocker-against-greedy": lambda c: f"About {round(10 * c.blocker_wins().mean)} in 10",
    "lucky-class": lambda c: 100 * common.at_least(c.class_totals(), 5 * 17),
    "total-drifts": lambda c: c.total_drifts()[0],
    "dead-on-time": lambda c: said("Zero", "It is zero", c.dead_on_time),
    "middling-slap": lambda c: 100 * c.slowest_of_three_robots()["600, All three"],
    "many-matches-many-pairs": lambda c: said(
        "There is no trend either way", "no trend", c.many_matches_many_pairs
    ),
    "where-the-a-is": lambda c: said("In her hand", "in her hand", c.where_the_a_is),
    "three-new-cards-thrown": lambda c: said("One", "One keeper", c.three_new_cards_thrown),
    "riffles-to-lose-the-pairs": lambda c: fewest(lambda n: c.mean_pairs(n) < 3.25),
    "two-cards-for-ever": lambda c: said("Never", "Never", c.two_cards_for_ever),
    "riffles-to-hide-the-order": lambda c: fewest(lambda n: c.distance(n) < 0.5),
}


def test_every_prediction_has_a_truth_or_is_named_as_having_none():
    without = {id for id, each in bank.predictions().items() if each.make().truth is None}
    assert without == WITHOUT_A_TRUTH
    assert SECOND_WAYS.keys() == bank.predictions().keys() - without


@pytest.mark.parametrize("id", SECOND_WAYS)
def test_a_truth_is_what_a_second_way_finds(id):
    forecast = bank.predictions()[id]
    guess = forecast.make()
    found = SECOND_WAYS[id](import_module(f"tests.lessons.checks.lesson_{forecast.lesson:02}"))
    if guess.options:
        assert guess.answer in guess.options
        assert guess.answer == found
    else:
        assert float(guess.answer) == pytest.approx(float(found), rel=1e-9)


def test_a_pupils_prediction_never_works_out_its_truth(tmp_path):
    guess = Guess(text="How many?", reveal="Read on.", truth=lambda: pytest.fail("Too soon"))
    with Host(tmp_path).hosting():
        box = Prediction(Forecast("how-many", lambda: guess))
        box.do("guess", {"answer": "3"})
        box.do("reveal")
    assert "Read on." in box.html
    assert "How many?" in box.still()
    assert "truth" not in repr(guess)
