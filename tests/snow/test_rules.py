"""A stacked deck for every numbered rule and ruling of Älska Snö."""

from collections import Counter

import pytest

from snapflake import snow
from snapflake.chance import seeded
from snapflake.snow.game import Moment


def dealt(seats, pile):
    """A game after the deal. Each seat is "instructions hand", and the pile is just these cards."""
    wanted, hands = zip(*(seat.split() for seat in seats), strict=True)
    rounds = (*zip(*wanted, strict=True), *zip(*hands, strict=True), pile)
    deck = tuple(card for cards in rounds for card in cards)
    return Moment.at_deal(deck, len(seats), snow.Rules(instructions=len(wanted[0])))


def after(moment, *choices):
    """Make these choices, laying every pair on the way."""
    for choice in (*choices, None):
        while moment.action == "lay":
            moment = moment.after()
        if choice:
            moment = moment.after(choice)
    return moment


def cards(moment, seat):
    """A seat's open instructions, hand and laid pairs."""
    return tuple(map("".join, moment.position.players[seat]))


def result(moment):
    game = snow.Game(("a",) * len(moment.position.players), 0, (), (), moment)
    return game.winners, game.turns, game.pile_ran_out


def test_rule_1_ten_copies_of_ten_snowflakes():
    assert Counter(snow.play(seed=1).deck) == dict.fromkeys("ABCDEFGHIJ", 10)


def test_rule_1_two_to_sixteen_players_as_far_as_the_cards_reach():
    assert snow.play(["greedy"] * 16, seed=1).finished
    for players in (1, 17):
        with pytest.raises(ValueError, match="from 2 to 16"):
            snow.play(["greedy"] * players)
    with pytest.raises(ValueError, match="3 players need 18 cards; the deck has 16"):
        snow.play(["greedy"] * 3, rules=snow.Rules(4, 4))


def test_rule_2_cards_go_round_one_at_a_time():
    game = snow.play(rules=snow.Rules(14, 1), deck="ABCDEFGHIJKLMN", max_turns=0)
    assert (cards(game.end, 0), cards(game.end, 1)) == (("ACE", "GIK", ""), ("BDF", "HJL", ""))
    assert game.end.position.pile == ("M", "N")


def test_rule_3_two_alike_ask_for_two_pairs():
    moment = after(dealt(["AAB AAC", "DEF GHI"], "JJAAJJJ"))
    assert cards(moment, 0) == ("AB", "CJJ", "A")
    assert cards(after(dealt(["AAB AAC", "DEF GHI"], "AAJJJ")), 0) == ("B", "CJJ", "AA")


def test_rule_3_an_instruction_card_is_never_part_of_a_pair():
    assert cards(after(dealt(["AAB ACD", "DEF GHI"], "JJ")), 0) == ("AAB", "ACD", "")


def test_rule_4_a_wanted_pair_is_laid_and_two_cards_are_drawn():
    moment = after(dealt(["ABC AGH", "DEF GHI"], "AIJJ"), "pile")
    assert cards(moment, 0) == ("BC", "GHIJ", "A")


def test_rule_4_laying_repeats_and_other_pairs_do_nothing():
    moment = after(dealt(["ABC ABG", "DEF GHI"], "ABGHHJ"), "pile")
    assert cards(moment, 0) == ("C", "GGHH", "AB")


def test_rule_4_draw_what_is_left():
    assert cards(after(dealt(["ABC AGH", "DEF GHI"], "AJ"), "pile"), 0) == ("BC", "GHJ", "A")


def test_rule_5_opening_pairs_are_laid_in_seat_order():
    moment = after(dealt(["ABC AAG", "DEF DDG"], "HHIIJ"))
    assert (cards(moment, 0), cards(moment, 1)) == (("BC", "GHH", "A"), ("EF", "GII", "D"))
    assert (moment.turns, moment.position.seat, moment.action) == (0, 0, "take")


def test_rule_5_every_seat_lays_even_if_the_pile_empties():
    moment = after(dealt(["ABC AAG", "DEF DDG"], "HH"))
    assert cards(moment, 1) == ("EF", "G", "D")
    assert result(moment) == ((0, 1), 0, True)


def test_rule_6_seat_0_must_take_from_the_pile():
    with pytest.raises(ValueError, match="must be 'pile', not 'played'"):
        dealt(["ABC GHI", "DEF GHI"], "JJ").after("played")


def test_rule_6_the_next_player_may_take_the_played_card():
    moment = after(dealt(["ABC DHI", "DEF GHI"], "JJ"), "pile", "D", "played")
    assert (cards(moment, 1)[1], moment.position.pile) == ("DGHI", ("J",))


def test_rule_6_a_card_that_is_left_is_out_of_the_game():
    moment = after(dealt(["ABC DHI", "DEF GHI"], "JJJ"), "pile", "D", "pile", "G")
    assert moment.position.played == "G"
    assert "D" not in cards(moment, 0)[1] + cards(moment, 1)[1] + "".join(moment.position.pile)


def test_rule_6_pairs_come_before_the_play_and_any_card_may_be_played():
    moment = after(dealt(["ABC AGH", "DEF GHI"], "ABJJ"), "pile", "B")
    assert (cards(moment, 0), moment.position.played) == (("BC", "GHJ", "A"), "B")
    assert after(moment, "played", "B").position.played == "B"


def test_rule_7_the_third_pair_wins_with_nothing_more_drawn():
    moment = after(dealt(["ABC ABC", "DEF GHI"], "ABJCJHHH"), "pile")
    assert result(moment) == ((0,), 1, False)
    assert (cards(moment, 0), moment.position.pile) == (("", "JJ", "ABC"), ("H",) * 3)


def test_rule_7_a_win_in_the_opening_stops_the_later_seats():
    moment = after(dealt(["ABC AAJ", "DEF DDG"], "BBCCHH"))
    assert (result(moment), cards(moment, 1)[2]) == (((0,), 0, False), "")


def test_rule_7_the_third_pair_on_the_last_card_is_not_running_out():
    assert result(after(dealt(["A AGH", "D GHI"], "A"), "pile")) == ((0,), 1, False)


def test_rule_8_whoever_empties_the_pile_lays_and_does_not_play():
    moment = after(dealt(["ABC GHI", "DEF DHI"], "JD"), "pile", "J", "pile")
    assert (result(moment), moment.position.played) == (((1,), 2, True), None)
    with pytest.raises(ValueError, match="game is over"):
        moment.after("H")


def test_rule_8_players_who_tie_share_the_win():
    moment = after(dealt(["ABC AAG", "DEF GHI", "DEF DDG"], "HHIIJ"), "pile")
    assert result(moment) == ((0, 2), 1, True)


def test_a_card_that_is_not_in_hand_cannot_be_played_and_nothing_changes():
    moment = dealt(["ABC GHI", "DEF GHI"], "JJ").after("pile")
    with pytest.raises(ValueError, match="'G', 'H', 'I' or 'J', not 'A'"):
        moment.after("A")
    assert cards(moment, 0)[1] == "GHIJ"


def test_a_game_in_which_nobody_draws_is_unfinished():
    class PassItOn:
        def take(self, view, rng):
            return "played" if view.played else "pile"

        def play(self, view, rng):
            return view.hand[0]

    game = snow.play([PassItOn(), PassItOn()], seed=1)
    assert (game.turns, game.finished, game.winners, game.pile_ran_out) == (1_000, False, (), False)


def test_no_card_is_seen_twice():
    start = dealt(["ABC DHI", "DEF DGG"], "JJJJJJ")
    assert start.view(0).unseen["D"] == 8  # an instruction card, and mine
    assert after(start, "pile", "D").view(0).unseen["D"] == 8
    assert after(start, "pile", "D", "played").view(0).unseen["D"] == 7  # one more was shown
    assert after(start, "pile", "H", "played").view(0).unseen["H"] == 9
    assert after(start, "pile", "H", "played", "H").view(0).unseen["H"] == 9


def choices_of(strategy, action, moment):
    rng, view = seeded(1), moment.view(moment.position.seat)
    made = Counter(getattr(strategy, action)(view, rng) for _ in range(3_000))
    return pytest.approx({choice: count / 3_000 for choice, count in made.items()}, abs=0.03)


def test_what_each_strategy_takes():
    start = dealt(["ABC DHI", "DEF GHI"], "JJJ")
    wanted, unwanted = after(start, "pile", "D"), after(start, "pile", "H")
    assert choices_of(snow.Random(), "take", start) == {"pile": 1}
    assert choices_of(snow.Random(), "take", wanted) == {"pile": 0.5, "played": 0.5}
    for strategy in (snow.Greedy(), snow.Blocker()):
        assert choices_of(strategy, "take", wanted) == {"played": 1}
        assert choices_of(strategy, "take", unwanted) == {"pile": 1}


def test_what_each_strategy_plays():
    moment = after(dealt(["ABC ADD", "DEF GHI"], "JJ"), "pile")
    assert choices_of(snow.Random(), "play", moment) == {"A": 1 / 4, "D": 1 / 2, "J": 1 / 4}
    assert choices_of(snow.Greedy(), "play", moment) == {"D": 2 / 3, "J": 1 / 3}
    assert choices_of(snow.Blocker(), "play", moment) == {"J": 1}
    no_safe_card = after(dealt(["ABC ADD", "DEF GHI"], "EJ"), "pile")
    assert choices_of(snow.Blocker(), "play", no_safe_card) == {"D": 2 / 3, "E": 1 / 3}


def test_with_four_instructions_every_card_may_be_wanted():
    moment = after(dealt(["ABCD ABC", "EFGH HIJ"], "DJ"), "pile")
    assert choices_of(snow.Greedy(), "play", moment) == dict.fromkeys("ABCD", 1 / 4)


@pytest.mark.parametrize(
    ("play", "fault"),
    [
        (lambda self, view, rng: "Z", "gave 'Z'"),
        (lambda self, view, rng: None, r"gave None \(is a return missing\?\)"),
        (lambda self, view, rng: view.hand[9], "raised IndexError"),
    ],
)
def test_a_strategys_fault_shows_the_position_and_the_legal_moves(play, fault):
    mine = type("Mine", (snow.Greedy,), {"play": play})
    message = f"(?s)Mine.play {fault}.*holds A D G J and wants I E I.*'A', 'D', 'G' or 'J'"
    with pytest.raises(snow.StrategyError, match=message):
        snow.play([mine, "greedy"], seed=1)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: snow.play(["greedy", "clever"]), "'random', 'greedy' or 'blocker', not 'clever'"),
        (lambda: snow.play("greedy"), "must be a list"),
        (lambda: snow.play([len, "greedy"]), "class Mine"),
        (lambda: snow.play(rules=10), "snow.Rules"),
        (lambda: snow.play(deck="ABC"), "all 100 cards"),
        (lambda: snow.play(deck="A" * 100), "10 copies of A, not 100"),
        (lambda: snow.play(deck="Z"), "A to J, not 'Z'"),
        (lambda: snow.Rules(flakes=27), "from 1 to 26"),
        (lambda: snow.Rules(instructions=0), "from 1 to 10"),
    ],
)
def test_a_refusal_says_what_is_allowed(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()
