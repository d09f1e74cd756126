"""Properties of whole games of Älska Snö."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from snapflake import snow

tables = st.lists(st.sampled_from(["random", "greedy", "blocker"]), min_size=2, max_size=5)
any_rules = st.builds(snow.Rules, st.integers(6, 10), st.integers(6, 10), st.integers(1, 4))
games = st.builds(snow.play, tables, st.integers(0, 10**6), rules=any_rules)


@settings(max_examples=50)
@given(games)
def test_cards_are_conserved(game):
    for moment in game.replay():
        cards = Counter(moment.position.pile)
        cards.update(play.card for play in moment.memory.plays if play.taken_by is None)
        for wanted, hand, laid in moment.position.players:
            cards.update(wanted + hand + 3 * laid)
        assert cards == Counter(game.deck)


@settings(max_examples=50)
@given(games)
def test_the_unseen_cards_are_the_pile_and_what_is_not_known_of_other_hands(game):
    for moment in game.replay():
        hidden = Counter(moment.position.pile)
        for player, known in list(zip(moment.position.players, moment.memory.known, strict=True))[
            1:
        ]:
            assert Counter(known) <= Counter(player.hand)
            hidden += Counter(player.hand) - Counter(known)
        assert moment.view(0).unseen == hidden


@settings(max_examples=50)
@given(games)
def test_a_seed_replays(game):
    assert snow.play(game.names, game.seed, rules=game.rules) == game
    assert list(game.replay())[-1] == game.end


def test_seeds_give_the_same_games_in_every_release():
    assert "".join(snow.play(seed=1).deck[:12]) == "IAEDIEDAADGG"
    games = [snow.play(["random", "greedy", "blocker"], seed) for seed in range(3)]
    assert [(game.turns, game.winners) for game in games] == [(29, (1,)), (59, (1,)), (71, (1,))]


def test_the_history_is_a_row_a_move():
    game = snow.play(seed=1)
    history = game.history()
    assert (history.action == "take").sum() == history.turn.max() == game.turns
    assert tuple(history.groupby("seat").pairs.max()) == game.pairs
    assert history.source.notna().equals((history.action == "take").astype(bool))
    assert history.pile.is_monotonic_decreasing
