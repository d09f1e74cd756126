"""Two players, no call snap and no pair snap: the engines, the odds and the words agree."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from snapflake import snap
from snapflake.snap.position import kind_of_snap
from snapflake.snap.rules import ENDINGS, PICK_UPS
from snapflake.widgets import ReflexTable, SnapStepper
from tests.snap.test_batch import assert_the_engines_agree, whole_pile

NO_CALLS, NO_PAIRS = {"calls": False}, {"pairs": False}
each_variant = pytest.mark.parametrize("variant", [NO_CALLS, NO_PAIRS], ids=str)


def kinds(deck, ranks, calls=True, pairs=True):
    """Each flip of a straight deal, judged without the engine."""
    names = {(1, 1): "both", (1, 0): "call_only", (0, 1): "pair_only", (0, 0): "no_snap"}
    return [
        names[calls and card == n % ranks + 1, pairs and n > 0 and card == deck[n - 1]]
        for n, card in enumerate(deck)
    ]


@pytest.mark.parametrize("options", [*product(ENDINGS, PICK_UPS)], ids="-".join)
@pytest.mark.parametrize("variant", [{}, NO_CALLS, NO_PAIRS, NO_CALLS | NO_PAIRS], ids=str)
@pytest.mark.parametrize(
    ("players", "ranks", "copies", "house"),
    [(2, 13, 4, None), (2, 2, 2, None), (3, 3, 3, "sandwich"), (2, 5, 3, whole_pile)],
)
def test_the_engines_agree(options, variant, players, ranks, copies, house):
    rules = snap.Rules(players, *options, "deal", ranks, copies, house, **variant)
    results = assert_the_engines_agree(rules)
    assert not any(results[kind].any() for kind in {*rules.kinds_of_snap} - {*rules.possible_snaps})


@each_variant
@pytest.mark.parametrize(("ranks", "copies"), [(2, 3), (3, 2), (2, 4), (4, 2), (5, 1)])
def test_the_odds_are_those_of_every_deal(variant, ranks, copies):
    decks, rules = (
        [*{*permutations([*range(1, ranks + 1)] * copies)}],
        snap.Rules(2, ranks=ranks, **variant),
    )
    deals = [kinds(deck, ranks, **variant) for deck in decks]
    for deck, deal in zip(decks, deals, strict=True):
        judged = [kind_of_snap(card, deck[:n], n % ranks + 1, rules) for n, card in enumerate(deck)]
        assert [kind or "no_snap" for kind in judged] == deal
    for kind, count in Counter(deal[2] for deal in deals).items():
        assert snap.odds.one_flip(ranks, copies, **variant)[kind] == Fraction(count, len(deals))
    waits = [next((n for n, k in enumerate(deal, 1) if k != "no_snap"), 0) for deal in deals]
    first = snap.odds.first_snap(ranks * copies, ranks, copies, **variant)
    for flips in range(1, ranks * copies + 1):
        quiet = Fraction(sum(not 0 < wait <= flips for wait in waits), len(deals))
        assert snap.odds.no_snap_in(flips, ranks, copies, **variant) == quiet
        assert first[flips] == Fraction(waits.count(flips), len(deals))
    if any(waits):
        mean = Fraction(sum(waits), len(waits) - waits.count(0))
        assert snap.odds.mean_wait(ranks, copies, **variant) == mean


@pytest.mark.parametrize(("variant", "quiet"), [(NO_CALLS, 0.04547628), (NO_PAIRS, 0.01623273)])
def test_a_whole_deck_with_one_kind_of_snap_gives_the_published_figure(variant, quiet):
    assert float(snap.odds.no_snap_in(52, **variant)) == pytest.approx(quiet, abs=1e-8)
    assert quiet in snap.odds.estimate_no_snap_in(52, seed=1, deals=4_000, **variant)
    dealt = snap.summary(snap.straight_deals(20_000, seed=2, **variant))
    assert quiet in dealt.no_snap
    assert "variant" in dealt.title


def test_a_deal_past_the_limit_is_estimated_in_the_same_variant():
    with pytest.raises(ValueError, match=r"estimate_no_snap_in\(105, ranks=13, copies=9, calls=F"):
        snap.odds.no_snap_in(105, copies=9, calls=False)
    exact = snap.odds.first_snap(104, 13, 9, calls=False).given(lambda flip: flip != "later").mean()
    estimate = snap.odds.mean_wait(13, 9, calls=False, seed=1, deals=2_000)
    assert estimate.value == pytest.approx(float(exact), rel=0.01)
    with pytest.raises(ValueError, match="has no snaps"):
        snap.odds.one_flip(calls=False, pairs=False)
    with pytest.raises(ValueError, match="calls must be True or False"):
        snap.Rules(calls="no")


@each_variant
def test_the_next_flip_is_that_of_every_deck_that_starts_the_same_way(variant):
    rules = snap.Rules(2, ranks=3, copies=2, **variant)
    decks = [(2, 3, *rest) for rest in permutations((1, 1, 2, 3))]
    games = [snap.play(rules, 1, deck=deck, max_turns=3) for deck in decks]
    third = Counter([*game.replay()][2].snap or "no_snap" for game in games)
    odds = snap.odds.next_flip(games[0], 2)
    assert {kind: odds[kind] * len(decks) for kind in third} == third


@pytest.mark.parametrize("variant", [{}, NO_CALLS, NO_PAIRS], ids=str)
@pytest.mark.parametrize("ending", ENDINGS)
def test_the_solved_game_is_the_simulated_one(variant, ending):
    rules = snap.Rules(2, ending, ranks=3, copies=2, **variant)
    solved, games = snap.odds.solve(rules), snap.simulate(20_000, rules, seed=1)
    seats, shares = (games.winner, solved.wins) if solved.wins[0] else (games.loser, solved.losses)
    assert games.turns.mean() == pytest.approx(solved.mean_turns, rel=0.02)
    assert (seats == 0).sum() / len(games) == pytest.approx(shares[0], abs=0.012)
    assert sum(shares) + solved.draw == pytest.approx(1)
    if rules.can_be_drawn:
        assert snap.summary(games).draws.value == pytest.approx(solved.draw, abs=0.012)
        assert "Draw: " in repr(solved)


def story(rules, deck, turn):
    game = snap.play(rules, deck=deck, slaps=snap.ScriptedSlaps([1] * 9), seed=1, max_turns=turn)
    stepper = SnapStepper(game, turn=turn)
    return stepper.announce(), stepper.html


def test_with_no_call_snap_nobody_calls_and_a_full_pile_is_a_draw():
    rules = snap.Rules(2, "one_loser", ranks=2, copies=2, calls=False)
    words, html = story(rules, "A 2 A 2", 4)
    assert "does not match the ace beneath it" in words and "it is a draw" in words
    assert "two players and no call snap" in html and "Call only" not in html
    assert "call" not in words + story(rules, "A 2 A 2", 0)[0] + story(rules, "A 2 A 2", 1)[0]
    assert repr(snap.play(rules, 1, deck="A 2 A 2")) == (
        "A variant of Irish Snap, 2 players, no call snap, seed 1: a draw after 4 turns and 0 snaps"
    )


def test_with_no_pair_snap_a_pair_is_passed_over_and_a_double_is_a_call():
    rules = snap.Rules(3, ranks=3, copies=3, pairs=False)
    assert "a pair does not count" in story(rules, "3 3 3 A A A 2 2 2", 2)[0]
    words, html = story(rules, "3 3 3 A A A 2 2 2", 3)
    assert "Snap: it matches the call." in words and "Pair only" not in html


def test_both_widgets_name_the_variant_and_keep_it_when_the_table_changes():
    assert "Variant:" not in SnapStepper(seed=1).html
    rules = snap.Rules(calls=False)
    for widget in (SnapStepper(rules, seed=1), table := ReflexTable(rules, seed=1)):
        widget.do("players", 2)
        assert "two players and no call snap" in widget.html
    assert "Slap when the card matches the card beneath." in table.sentences()
    with pytest.raises(ValueError, match="two people need three seats"):
        ReflexTable(snap.Rules(2), people=2)
