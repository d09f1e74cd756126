from fractions import Fraction
from math import comb

import pytest

from snapflake import snow
from tests.labs.every_lab import EveryLab

LIST_HANDS = """
hands = list(itertools.combinations({left}, 3))
return probability(lambda hand: wanted_pair(instructions, hand), hands)
"""
TWO_CASES = """
return two_alike * at_least_one({}) + three_alike * at_least_one({})
"""
BOTH = "[repeat_formula(flakes, copies), opening_formula(flakes, copies)]"


class TestLab(EveryLab):
    number = 2
    right = {
        "repeats": [
            "a, b, c = cards\nreturn a == b or b == c or a == c",
            "return len(set(cards)) < 3",
        ],
        "wanted_pair": ["return sorted(hand)[1] in instructions and repeats(hand)"],
        "deal": [
            "mixed = cards[:]\nrandom.shuffle(mixed)\nreturn [mixed[0:6:2], mixed[1:6:2]]",
        ],
        "simulate": [
            """
            dealt = [deal(cards) for _ in range(deals)]
            rows = [(repeats(first), wanted_pair(first, hand)) for first, hand in dealt]
            return list(pd.DataFrame(rows).mean())
            """
        ],
        "probability": ["return Fraction(len(list(filter(event, outcomes))), len(outcomes))"],
        "pair_given": [
            LIST_HANDS.format(left="(Counter(cards) - Counter(instructions)).elements()")
        ],
        "total_probability": ["return (pd.Series(cases) * pd.Series(given)).sum()"],
        "repeat_formula": ["return 1 - comb(flakes, 3) * copies**3 / comb(flakes * copies, 3)"],
        "at_least_one": [
            """
            none = 1
            for gone in range(drawn):
                none *= Fraction(cards - good - gone, cards - gone)
            return 1 - none
            """
        ],
        "opening_formula": [
            TWO_CASES.format(
                "copies - 2, cards - 3, instructions", "copies - 3, cards - 3, instructions"
            )
        ],
        "draw_odds": [
            f"for name, p in zip(READINGS, {BOTH}):\n    ax.bar(name, round(100 * p))",
            f"(100 * pd.Series({BOTH}, READINGS).astype(float)).plot.bar(ax=ax)",
        ],
    }
    wrong = {
        "repeats": [
            ("return len(set(cards)) == 2", "Three alike"),
            ("return cards[0] == cards[1] or cards[1] == cards[2]", "side by side"),
        ],
        "wanted_pair": [
            ("return repeats(hand)", "Nobody asked"),
            ("return any(hand.count(flake) == 2 for flake in instructions)", "Three hold"),
            ("return sum(card in instructions for card in hand) >= 2", "no pair"),
            ("return hand.count(instructions[0]) >= 2", "every instruction"),
        ],
        "deal": [
            ("return random.sample(cards, 3), random.sample(cards, 3)", "a card twice"),
            ("return random.sample(cards, 6)", "Not two threes"),
            (
                "first = random.sample(cards, 3)\n"
                "return first, random.sample([c for c in cards if c not in first], 3)",
                "all its copies",
            ),
            ("return cards[:3], cards[3:6]", "reached the hand"),
            ("random.shuffle(cards)\nreturn cards[:3], cards[3:6]", "Leave it"),
        ],
        "simulate": [
            ("a, b = deal(cards)\nreturn repeats(a), wanted_pair(a, b)", "Deal afresh"),
            (
                """
                dealt = [deal(cards) for _ in range(deals)]
                return sum(repeats(a) for a, b in dealt), sum(wanted_pair(*d) for d in dealt)
                """,
                "not counts",
            ),
        ],
        "probability": [
            ("return sum(map(event, outcomes)) / len(outcomes)", "Use Fraction"),
            ("return Fraction(sum(map(event, set(outcomes))), len(set(outcomes)))", "twice"),
        ],
        "pair_given": [
            (LIST_HANDS.format(left="cards"), "leave the deck"),
            (LIST_HANDS.format(left="[c for c in cards if c not in instructions]"), "other As"),
            (
                "for card in instructions:\n    cards.remove(card)"
                + LIST_HANDS.format(left="cards"),
                "Work on a copy",
            ),
            (
                LIST_HANDS.format(left="(Counter(cards) - Counter(set(instructions))).elements()"),
                "one copy for each",
            ),
        ],
        "total_probability": [
            ("return sum(given.values()) / len(given)", "not equally likely"),
            ("return sum(a * b for a, b in zip(cases.values(), given.values()))", "Match the keys"),
        ],
        "repeat_formula": [
            ("return comb(flakes, 3) * copies**3 / comb(flakes * copies, 3)", "all three differ"),
            ("return 1 - (flakes - 1) * (flakes - 2) / flakes**2", "does not go back"),
            ("return Fraction(139, 539)", "repeat_formula(3, 2)"),
        ],
        "at_least_one": [
            ("return Fraction(good * drawn, cards)", "Adding"),
            ("return good * comb(cards - good, drawn - 1) / comb(cards, drawn)", "exactly one"),
            ("return 1 - (1 - good / cards) ** drawn", "does not go back"),
            ("return comb(cards - good, drawn) / comb(cards, drawn)", "of none"),
        ],
        "opening_formula": [
            ("return two_alike * at_least_one(copies - 2, cards - 3, instructions)", "three alike"),
            (TWO_CASES.format(*["copies - 2, cards - 3, instructions"] * 2), "match its pair"),
            (
                TWO_CASES.format(
                    "copies - 2, cards, instructions", "copies - 3, cards, instructions"
                ),
                "left after the hand",
            ),
            (
                TWO_CASES.format("copies - 2, cards - 3, 3", "copies - 3, cards - 3, 3"),
                "Use `instr",
            ),
        ],
        "draw_odds": [
            (f"ax.bar(READINGS, [float(p) for p in {BOTH}])", "in per cent"),
            (f"plt.bar(READINGS, [100 * float(p) for p in {BOTH}])", "Draw on `ax`"),
        ],
    }

    def test_the_three_ways_agree_with_the_library(self, lab):
        answers = lab["answers"]
        exact = (Fraction(139, 539), Fraction(234655, 3973508))
        assert answers["listed"] == answers["formula"] == answers["Snapflake"] == exact
        assert answers["simulated"] == pytest.approx(exact, abs=0.01)
        assert lab.says(f"**{100 * float(exact[0]):.3g} %** of deals")
        assert lab.says(f"pair in **{100 * float(exact[1]):.3g} %**")

    def test_the_size_of_the_full_list(self, lab):
        assert lab.says(f"{comb(100, 3):,} sets") and lab.says(f"{comb(97, 3):,} hands")
        assert 23.5e9 < comb(100, 3) * comb(97, 3) < 24e9 and lab.says("nearly 24 billion")

    def test_two_alike_are_worse(self, lab):
        aab, abc = (100 * float(snow.odds.opening_pair(shape)) for shape in ("AAB", "ABC"))
        assert lab.says(f"{aab:.3g} % against {abc:.3g} %")

    def test_other_decks(self, lab):
        def per_cent(flakes, copies):
            chance = snow.odds.opening_pair(flakes=flakes, copies=copies)
            assert chance == lab["opening_formula"](flakes, copies)
            return 100 * float(chance)

        assert lab.says(f"ten copies of each give {per_cent(5, 10):.1f} %")
        assert lab.says(f"no further than {per_cent(10, 30):.1f} %")
        assert per_cent(5, 10) > 3 * per_cent(10, 10)

    def test_the_sliders_take_bars_whose_heights_are_fractions(self, lab, monkeypatch):
        def draw_odds(ax, flakes, copies):
            ax.bar(lab["READINGS"], [Fraction(200, 3), Fraction(100, 3)])

        monkeypatch.setitem(lab.names, "draw_odds", draw_odds)
        lab.run("plt.close('all')\nshow_deck()\nlabels = plt.gca().texts[:]")
        assert [label.get_text() for label in lab.names["labels"]] == ["66.7", "33.3"]

    def test_the_readings_meet(self, lab):
        assert lab["opening_formula"](10, 10, 97) == snow.odds.instruction_repeat()
        assert lab["opening_formula"](10, 10, 5) == snow.odds.opening_pair(5)
        asked_for = snow.odds.opening_pair() / snow.odds.instruction_repeat()
        assert lab.says(f"that is {100 * float(asked_for):.1f} %")
