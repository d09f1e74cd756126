"""Playing on from a view: the deal fits it, is even, and owes nothing to the hidden cards."""

from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import pytest

from snapflake import snow
from snapflake.snow.game import play_from
from snapflake.snow.position import without
from snapflake.snow.strategies import BUILT_IN
from snapflake.widgets import SnowStepper

BLOCKERS = ["blocker", "blocker"]
VIEW = snow.View.imagine(hand="ADEG", wanted="ABC", next_wanted="DEF")


def spying(table, views):
    """The same strategies as a reader's own, which note each view that they are handed."""

    def spy(name):
        def decision(action):
            return lambda view, rng: (
                views.append(view) or getattr(BUILT_IN[name](), action)(view, rng)
            )

        return SimpleNamespace(name=name, take=decision("take"), play=decision("play"))

    return [*map(spy, table)]


@pytest.mark.parametrize(
    ("table", "rules", "max_turns"),
    [
        (BLOCKERS, snow.Rules(), 1_000),
        (["random", "greedy", "blocker"], snow.Rules(), 20),
        (["greedy"] * 6, snow.Rules(7, 8), 1_000),  # the pile runs out
        (["blocker", "random"], snow.Rules(3, 12), 1_000),  # one pair leads to another
        (["blocker", "greedy"], snow.Rules(7, 5, 6), 1_000),  # a whole hand can be wanted
    ],
)
def test_an_ending_starts_from_the_view_and_both_engines_play_it_alike(table, rules, max_turns):
    tried = 0
    for seed in range(2):
        for moment in snow.play(table, seed, rules=rules, max_turns=max_turns).replay():
            if moment.action not in ("take", "play"):
                continue
            seat = moment.position.seat if moment.action == "play" else tried % len(table)
            view, tried = moment.view(seat), tried + 1
            game = snow.play_on(view, table, tried, max_turns=max_turns)
            start = game.start
            assert (start.view(seat), start.turns) == (view, moment.turns)
            assert (start.action, start.position.seat) == (moment.action, moment.position.seat)
            for known, player in zip(view.known_by_seat, start.position.players, strict=True):
                assert without(known, *player.hand) == ()
            assert Counter(game.deck) == +view.unseen
            quick, slow = [], []
            assert snow.play_on(view, spying(table, quick), tried, max_turns=max_turns) == game
            assert play_from(start, spying(table, slow), tried, max_turns) == (
                game.choices,
                game.end,
            )
            assert quick == slow
    assert tried > 10


def test_every_hand_that_fits_is_as_likely_as_its_cards_make_it():
    view = snow.View.imagine("ACC", "A", "BD", next_known="B", rules=snow.Rules(4, 4, 2))
    pairs = ["".join(sorted(("B", *two))) for two in combinations(view.unseen.elements(), 2)]
    fitting = Counter(hand for hand in pairs if hand.count("B") < 2 and hand.count("D") < 2)
    starts = (snow.play_on(view, BLOCKERS, seed, max_turns=0).start for seed in range(3_000))
    dealt = Counter("".join(start.position.players[1].hand) for start in starts)
    assert dealt.keys() == fitting.keys()
    for hand, ways in fitting.items():
        assert dealt[hand] / 3_000 == pytest.approx(ways / fitting.total(), abs=0.025)


def test_whoever_has_just_thrown_a_card_that_they_want_has_no_other():
    moments = (m for seed in range(9) for m in snow.play(["random"] * 2, seed).replay())
    view = next(
        moment.view(0)
        for moment in moments
        if moment.position.seat == 0 and moment.position.played in moment.view(0).next_wanted
    )
    for seed in range(100):
        hand = snow.play_on(view, BLOCKERS, seed, max_turns=0).start.position.players[1].hand
        assert view.played not in hand


def test_games_that_look_the_same_are_played_on_in_the_same_way():
    deck = [*snow.Rules().new_deck()]
    other = [*deck[:7], deck[50], *deck[8:50], deck[7], *deck[:50:-1]]  # their card, and the pile
    one, two = (next(snow.play(deck=cards).replay()) for cards in (deck, other))
    assert one.position.players[1] != two.position.players[1]
    assert snow.play_on(one.view(0), BLOCKERS, 1) == snow.play_on(two.view(0), BLOCKERS, 1)


def test_a_choice_is_made_first_and_leaves_the_deal_alone():
    games = [snow.play_on(VIEW, BLOCKERS, 1, choice=card) for card in "ADG"]
    assert [game.choices[0] for game in games] == [*"ADG"]
    assert len({game.start for game in games}) == 1
    assert all([*game.replay()][-1] == game.end for game in games)


def test_in_an_imagined_game_the_first_to_finish_wins():
    view = snow.View.imagine(hand="AGH", wanted="A", next_wanted="DEF", seen="D")
    games = [snow.play_on(view, BLOCKERS, seed) for seed in range(60)]
    assert any(game.pairs == (1, 2) for game in games)
    assert all(game.winners == (0,) for game in games if game.pairs[0])
    assert any("D" in game.start.position.players[1].hand for game in games)


def test_an_ending_opens_in_a_stepper():
    stepper = SnowStepper(snow.play_on(VIEW, BLOCKERS, 1, choice="G"))
    assert "played on from here" in stepper.announce()
    stepper.do("step")
    assert "G" in stepper.announce()


def test_what_cannot_be_played_on_is_refused():
    moments = [*snow.play(seed=1).replay()]
    for view, table, choice, words in [
        (VIEW, ["greedy"] * 3, None, "has 2 players, but the table has 3"),
        (VIEW, BLOCKERS, "pile", "choice must be 'A', 'D', 'E' or 'G'"),
        (moments[0].view(1), BLOCKERS, "pile", "not their turn"),
        (moments[1].view(1), BLOCKERS, None, "not yet played one"),
        (moments[-1].view(0), BLOCKERS, None, "game is over"),
        (moments[0], BLOCKERS, None, "must be a snow.View"),
        (snow.View.imagine("AAAA", "A", "B", rules=snow.Rules(2, 5)), BLOCKERS, None, "fitted"),
    ]:
        with pytest.raises(ValueError, match=words):
            snow.play_on(view, table, 1, choice=choice)
