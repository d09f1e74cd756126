"""A stacked deck for every numbered rule and ruling of Irish Snap."""

import pytest

from snapflake import snap
from snapflake.chance import seeded
from snapflake.snap import position as engine
from snapflake.snap.cards import new_deck
from snapflake.snap.position import Position


def stacked(deck, last=(), turns=100, players=3, **options):
    """A game on a deck of just these cards, in which `last` names who picks up."""
    cards = [int(card) for card in deck.split()]
    rules = snap.Rules(players, ranks=max(cards), copies=cards.count(1), **options)
    return snap.play(rules, 1, deck=cards, slaps=snap.ScriptedSlaps(last), max_turns=turns)


def column(game, name):
    return [getattr(turn, name) for turn in game.replay()]


@pytest.mark.parametrize(("players", "cards"), [(3, 52), (6, 52), (7, 104), (16, 104)])
def test_rule_1_two_decks_from_seven_players(players, cards):
    assert len(snap.play(snap.Rules(players), 1, max_turns=0).deck) == cards


def test_rule_1_needs_an_opponent_and_a_card_each():
    with pytest.raises(ValueError, match="at least 2, not 1"):
        snap.Rules(players=1)
    with pytest.raises(ValueError, match="4 cards are too few for 5 players"):
        snap.Rules(players=5, ranks=2, copies=2)


def test_rule_1_only_ranks_matter():
    clubs, hearts = (card for card in new_deck(13, 2) if card == 7)
    assert clubs.suit != hearts.suit
    assert engine.kind_of_snap(hearts, (clubs,), 2, snap.Rules()) == "pair_only"


def test_rule_2_cards_go_round_from_seat_0_and_the_first_dealt_is_played_first():
    game = stacked("2 3 4 5 6 7 1", turns=4)
    assert game.start.hands == ((2, 5, 1), (3, 6), (4, 7))
    assert column(game, "card") == [2, 3, 4, 5]


def test_rule_2_spare_cards_can_be_set_aside():
    assert stacked("2 3 4 5 6 7 1", leftovers="set_aside").start.hands == ((2, 5), (3, 6), (4, 7))


def test_rule_3_play_passes_left_and_the_calls_wrap_at_the_highest_rank():
    game = stacked("2 3 1 2 3 1 2 3 1", turns=5)
    assert column(game, "seat") == [0, 1, 2, 0, 1]
    assert column(game, "call") == [1, 2, 3, 1, 2]


def test_rule_3_king_is_followed_by_ace():
    game = snap.play(deck="2 3 4 5 6 7 8 9 10 J Q K A " * 4, max_turns=15)
    assert column(game, "call")[11:] == [12, 13, 1, 2]


@pytest.mark.parametrize(
    ("deck", "snaps", "counts"),
    [
        ("3 2 1 1 2 3", [None, "call_only"], (1, 0, 0)),
        ("3 3 1 1 2 2", [None, "pair_only"], (0, 1, 0)),
        ("2 2 1 1 3 3", [None, "both"], (0, 0, 1)),
        ("3 1 2 1 2 3", [None, None], (0, 0, 0)),
    ],
)
def test_rule_4_the_three_snaps_are_counted_apart(deck, snaps, counts):
    game = stacked(deck, last=[0], turns=2)
    assert column(game, "snap") == snaps
    assert (game.call_only, game.pair_only, game.both) == counts


def test_rule_4_a_card_cannot_pair_with_a_pile_that_was_picked_up():
    game = stacked("3 3 3 1 1 1 2 2 2", last=[2], turns=3)
    assert column(game, "card") == [3, 3, 3]
    assert column(game, "snap") == [None, "pair_only", None]


def test_rule_5_a_double_takes_both_hands():
    class Watcher:
        def last_hand(self, players, hands, snaps_so_far, rng):
            asked.append(hands)
            return 2

    asked = []
    rules = snap.Rules(3, ranks=3, copies=2)
    snap.play(rules, deck="2 2 1 1 3 3", slaps=Watcher(), max_turns=3)
    assert asked == [2, 1]


def test_rule_5_the_pile_goes_under_with_its_first_card_first():
    assert stacked("4 2 5 6 1 3", last=[2], turns=2).end.hands[2] == (5, 3, 4, 2)


def test_rule_5_a_shuffled_pile_goes_under_in_any_order():
    rules = snap.Rules(3, pick_up="shuffle", ranks=6, copies=1)
    options = {"deck": "4 5 3 6 1 2", "slaps": snap.ScriptedSlaps([0]), "max_turns": 3}
    hands = {snap.play(rules, seed, **options).end.hands[0] for seed in range(80)}
    assert len(hands) == 6
    assert all(hand[0] == 6 and sorted(hand[1:]) == [3, 4, 5] for hand in hands)


def test_rule_6_whoever_picks_up_plays_next_from_ace():
    game = stacked("4 2 5 6 1 3", last=[0], turns=3)
    assert (column(game, "seat")[2], column(game, "call")[2]) == (0, 1)


def test_rule_7_the_first_with_no_cards_wins():
    game = stacked("2 3 4 1")
    assert (game.winner, game.loser, game.turns, game.finished) == (1, None, 2, True)


def test_rule_7_a_snap_on_the_last_card_is_settled_first():
    assert stacked("3 2 4 1", last=[2]).winner == 1
    picked_it_up = stacked("3 2 4 1", last=[1], turns=2)
    assert (picked_it_up.winner, picked_it_up.end.hands[1]) == (None, (3, 2))


def test_rule_8_a_player_with_no_cards_calls_and_can_pick_up():
    game = stacked("1 2 3", last=[1, 0], turns=4, ending="one_loser")
    assert column(game, "card") == [1, 2, 3, None]
    assert column(game, "snap") == ["call_only", None, None, "call_only"]
    assert (game.turns, game.flips, game.end.hands[0]) == (4, 3, (2, 3))


def test_rule_8_holding_every_card_loses():
    game = stacked("1 2 3", last=[1, 1], ending="one_loser")
    assert (game.loser, game.winner, game.turns) == (1, None, 4)


def test_rule_8_a_call_without_a_card_is_never_a_pair_or_a_double():
    rules = snap.Rules(3, "one_loser", ranks=3, copies=2)
    hands = ((), (1, 3), (1, 3))
    assert engine.flip(Position(hands, (2, 2), 0, 2), rules)[1] == "call_only"
    assert engine.flip(Position(hands, (2, 2), 0, 1), rules)[1] is None


def test_rule_8_the_next_card_is_still_compared_with_the_top_card():
    rules = snap.Rules(3, "one_loser", ranks=3, copies=2)
    after_the_call, _ = engine.flip(Position(((), (2, 3), (1, 1, 3)), (2,), 0, 3), rules)
    assert engine.flip(after_the_call, rules)[1] == "pair_only"


def test_rule_8_with_every_card_in_the_pile_the_calls_go_on():
    game = stacked("3 1 2", last=[1], ending="one_loser")
    assert column(game, "card") == [3, 1, 2, None, None]
    assert game.loser == 1


def test_rule_8_cards_set_aside_do_not_count():
    game = stacked("2 3 4 1", last=[2], ending="one_loser", leftovers="set_aside")
    assert (game.loser, game.end.hands[2]) == (2, (2, 3, 4))


def test_a_game_at_its_turn_limit_is_unfinished():
    game = snap.play(snap.Rules(7, "one_loser"), seed=1, max_turns=500)
    assert (game.turns, game.finished, game.winner, game.loser) == (500, False, None, None)
    assert "unfinished" in repr(game)


def test_a_house_rule_adds_a_snap_and_keeps_the_others():
    game = stacked("2 3 1 4 5 6", last=[2, 2], turns=3, house_rule=lambda pile, call: pile[-1] < 4)
    assert column(game, "snap")[:2] == ["house", "call_only"]


def share_last(slaps, hands=1):
    rng = seeded(1)
    lasts = [slaps.last_hand(3, hands, 0, rng) for _ in range(6_000)]
    return [lasts.count(seat) / len(lasts) for seat in range(3)]


@pytest.mark.parametrize(
    ("slaps", "hands", "shares"),
    [
        (snap.EvenSlaps(), 1, [1 / 3] * 3),
        (snap.TimedSlaps([[300], [300], [200]]), 1, [1 / 2, 1 / 2, 0]),
        (snap.TimedSlaps([[100, 500], [300], [200]]), 1, [1 / 2, 1 / 2, 0]),
        (snap.TimedSlaps([[100, 500], [300], [200]]), 2, [3 / 4, 1 / 4, 0]),
        (snap.TimedSlaps([snap.Reflex(400, 0.2), [400 * 1.2214], [1]]), 1, [0.159, 0.841, 0]),
    ],
    ids=["even", "ties", "measured", "slower of two hands", "one spread above the median"],
)
def test_the_slap_models(slaps, hands, shares):
    assert share_last(slaps, hands) == pytest.approx(shares, abs=0.025)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: snap.Rules(ending="last"), "'first_out' or 'one_loser', not 'last'"),
        (lambda: snap.Rules(pick_up="top"), "'under' or 'shuffle'"),
        (lambda: snap.Rules(leftovers=None), "'deal' or 'set_aside'"),
        (lambda: snap.Rules(players=4.5), "whole number"),
        (lambda: snap.Rules(ranks=1), "from 2 to 100"),
        (lambda: snap.Rules(copies=10**9), "from 1 to 76"),
        (lambda: snap.Rules(house_rule="jack"), "must be a function.*'jacks' or 'ten', not 'jack'"),
        (lambda: snap.play(4), "snap.Rules"),
        (lambda: snap.play(seed=-1), "seed"),
        (lambda: snap.play(max_turns=10**12), "10,000,000"),
        (lambda: snap.play(deck="A 2 3"), "needs 4 of each"),
        (lambda: snap.play(deck="A X"), "not 'X'"),
        (lambda: snap.play(slaps="even"), "EvenSlaps"),
        (lambda: snap.play(slaps=snap.TimedSlaps([400])), "4 reflexes, not 1"),
        (lambda: snap.TimedSlaps([[], 400]), "at least one time"),
        (lambda: snap.TimedSlaps([[float("nan")]]), "milliseconds"),
        (lambda: stacked("1 2 3"), "nobody for snap 1"),
        (lambda: stacked("1 2 3", last=[3]), "from 0 to 2, not 3"),
        (lambda: engine.pick_up(Position(((1,), (2,), (3,))), 0), "no pile"),
        (lambda: engine.pick_up(Position(((), (2,), (3,)), (1,)), 0, (2,)), "those of the pile"),
    ],
)
def test_a_refusal_says_what_is_allowed(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()
