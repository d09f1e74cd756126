import pytest

from tests.labs.every_lab import EveryLab

GAME = """
while winner(hands) is None:
    card = hands[seat].pop(0)
    pile += [card]
    turns += [Turn(seat, call, card, len(pile), is_snap(pile, call))]
    if not turns[-1].snapped:
        seat = (seat + 1) % players
        call = next_call(call)
        continue
    last = next(last_hands)
    pick_up(hands[last], pile)
    seat = last
    call = ACE
"""
ZIPPED = """
for number, (our, their) in enumerate(zip(ours, theirs), {start}):
    if our != their:
        return number
"""


class TestLab(EveryLab):
    number = 3
    right = {
        "next_call": ["return call % 13 + 1"],
        "deal": [
            """
            hands = [[] for _ in range(players)]
            for place, card in enumerate(deck):
                hands[place % players].append(card)
            return hands
            """
        ],
        "is_snap": ["return pile[-1] in [call, *pile[-2:-1]]"],
        "pick_up": ["while pile:\n    hand.append(pile.pop(0))", "hand += pile\ndel pile[:]"],
        "winner": ["for seat, hand in enumerate(hands):\n    if not hand:\n        return seat"],
        "play": [GAME, GAME.replace("winner(hands) is None", "all(hands)")],
        "first_difference": [
            """
            from itertools import zip_longest
            pairs = enumerate(zip_longest(ours, theirs), 1)
            return next((number for number, (a, b) in pairs if a != b), None)
            """
        ],
        "rate_by_depth": [
            "return {d: table.snapped[table.depth == d].mean() for d in set(table.depth)}"
        ],
        "predicted_rate": ["return 0.131 - starters * (0.131 - 0.077)"],
        "pick_up_backwards": ["pile.reverse()\npick_up(hand, pile)"],
        "share_caught": [
            """
            parted = [first_difference(our_turns(g, pick_up), engine_turns(g)) for g in games]
            return 1 - parted.count(None) / len(games)
            """
        ],
    }
    wrong = {
        "next_call": [("return call + 1", "After king"), ("return (call + 1) % 13", "After queen")],
        "deal": [
            (
                "n = len(deck) // players\nreturn [deck[s * n :][:n] for s in range(players)]",
                "one card at a time",
            ),
            (
                "return [deck[s::players][: len(deck) // players] for s in range(players)]",
                "Deal them all",
            ),
        ],
        "is_snap": [
            ("return pile[-1] == call", "top two"),
            ("return pile[-1] in (call, pile[len(pile) - 2])", "with itself"),
            ("return len(pile) > 1 and pile[-1] in (call, pile[-2])", "can match the call"),
        ],
        "pick_up": [
            ("hand = hand + pile\npile = []", "Change the list itself"),
            ("hand.extend(pile)\npile = []", "The pile afterwards"),
            ("while pile:\n    hand.append(pile.pop())", "laid first"),
            ("hand[:0] = pile\npile.clear()", "under the hand"),
        ],
        "winner": [
            ("return [] in hands", "expected 2"),
            ("return min(range(len(hands)), key=lambda s: len(hands[s]))", "expected None"),
            ("return [] in hands and hands.index([])", "expected None"),
        ],
        "play": [
            (GAME.replace("winner(hands) is None", "not winner(hands)"), "after a win"),
            (GAME.replace("    call = ACE", "    call = next_call(call)"), "turn 2 should be"),
            (GAME.replace("seat = last", "seat = (seat + 1) % players"), "turn 2 should be"),
            (GAME.replace("    last = ", "    if not hands[seat]: break\n    last = "), "rule 6"),
            (GAME.replace("len(pile),", "call,"), "turn 14 should be"),
            (GAME.replace("next_call(call)", "call + 1"), "turn 14 should be"),
            (GAME.replace(" % players", ""), "past the last seat"),
            (GAME.replace("seat = last", "seat = next(last_hands)"), "once a snap"),
            (GAME.replace(".pop(0)", "[0]"), "never ends"),
            (GAME + "return", "returned nothing"),
            (GAME.replace("% players", "% 3"), "turn 4 should be"),
        ],
        "first_difference": [
            (ZIPPED.format(start=0), "Count from 1"),
            (ZIPPED.format(start=1), "where one stops"),
        ],
        "rate_by_depth": [
            ("return table.groupby('depth')['snapped'].sum()", "the share of its flips"),
            ("return table.groupby('call')['snapped'].mean()", "Each depth"),
        ],
        "predicted_rate": [
            ("return (1 - starters) * 29 / 221", "empty table"),
            ("return starters * 29 / 221 + (1 - starters) / 13", "No flip starts"),
        ],
        "pick_up_backwards": [
            ("pick_up(hand, pile)", "expected 3, but got 4"),
            ("hand.extend(pile[::-1])", "The pile afterwards"),
        ],
        "share_caught": [
            (
                "return sum(our_turns(g, pick_up) == engine_turns(g) for g in games) / 4",
                "games that differ",
            ),
            ("return sum(our_turns(g, pick_up) != engine_turns(g) for g in games)", "a share"),
        ],
    }

    def test_the_game_takes_about_40_lines(self, lab):
        parts = ("next_call", "deal", "is_snap", "pick_up", "winner", "play")
        cells = [c.source for c in lab.cells if c.id in parts]
        lines = [line for cell in cells for line in cell.splitlines() if line and "###" not in line]
        assert len(cells) == len(parts) and 30 <= len(lines) <= 45

    def test_it_agrees_with_the_engine_game_for_game(self, lab):
        assert len(lab["games"]) == 400
        assert lab["share_caught"](lab["games"], lab["pick_up"]) == 0

    def test_the_rate_of_snaps(self, lab):
        assert lab.says("**12.4 %**")
        assert lab["engine_rate"] == pytest.approx(0.1236, abs=0.0005)
        assert lab["all_turns"].snapped.mean() == pytest.approx(0.1236, abs=0.003)
        assert lab["predicted"] == pytest.approx(0.1236, abs=0.0007)
        assert lab.says("one flip in seven") and round(1 / lab["starters"]) == 7

    def test_the_bug_shows_in_most_games_and_hardly_in_the_averages(self, lab):
        assert lab["caught"] > 0.6
        assert lab["lengths"].mean() == pytest.approx(lab["engine_games"].turns.mean(), rel=0.02)
        assert lab["rate"] == pytest.approx(lab["engine_rate"], abs=0.003)
