"""Lesson 2, Snap frequencies. Sample spaces, the addition rule, and independence."""

from fractions import Fraction
from itertools import product
from typing import Any

from snapflake import snap
from snapflake._support.wording import rounded
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.exercises import (
    Choice,
    Explanation,
    Grid,
    Guess,
    Listing,
    Mistake,
    Number,
    Parts,
    TwoWayTable,
    Venn,
    mistakes,
    prediction,
    question,
    shown,
    step,
)
from snapflake.exercises.bank.truths import by_comparing

LATER_FLIP = "A straight deal, on a flip after the first. We know nothing about the other cards."
CALL_MATCH, PAIR = {"call_only", "both"}, {"pair_only", "both"}
SIX_CARDS = ["A♠", "A♥", "2♠", "2♥", "3♠", "3♥"]
FLIP = snap.odds.one_flip()
CALL_CHANCE, PAIR_CHANCE = FLIP.probability(CALL_MATCH), FLIP.probability(PAIR)
SNAP_CHANCE = FLIP.probability(CALL_MATCH | PAIR)
OUTCOMES = 52 * 51

AND_FOR_OR = mistakes.named("and-for-or", "Mixed up “and” and “or”")
MISREAD_THE_SNAP = mistakes.named("misread-the-snap", "Mixed up the two kinds of snap")


def is_pair(beneath: str, new: str) -> bool:
    return beneath[0] == new[0]


def is_two(beneath: str, new: str) -> bool:
    return new[0] == "2"


def six_card_grid(**details: Any) -> Grid:
    return Grid(
        rows=SIX_CARDS,
        columns=SIX_CARDS,
        titles=["Card beneath", "New card"],
        impossible=lambda beneath, new: beneath == new,
        **details,
    )


# Part 1: which snap comes more often?


@step
def name_the_snap() -> Choice:
    return Choice(
        text="You call “five”, and you flip a 9 onto a 9. What have you got?",
        answer="A pair",
        options=["A call match", "A pair", "Both at once"],
        shuffle=False,
        solution="The two nines make a pair. If you had called “nine”, it would have been both "
        "kinds of snap at once. We call that a double.",
        mistakes=[
            Mistake("A call match", MISREAD_THE_SNAP, "You called “five”. Is the new card a five?"),
            Mistake(
                "Both at once", MISREAD_THE_SNAP, "For both, the card must match your call too."
            ),
        ],
    )


@prediction
def commoner_snap() -> Guess:
    options = ["Matching the call", "Pairing", "They are equally common"]
    return Guess(
        text="A card can match the call, or pair with the card beneath it. Which happens more?",
        options=options,
        reveal=f"Matching the call wins: it happens {rounded(CALL_CHANCE / PAIR_CHANCE)} times as "
        "often. But both need one particular rank out of thirteen, so how can they differ? "
        "Read on.",
        truth=by_comparing(CALL_CHANCE, PAIR_CHANCE, options),
    )


@step
def cards_left() -> Number:
    return Number(
        text="One of the six cards lies face up on the table. How many different cards could "
        "land on it?",
        answer=5,
        kind="number",
        hints="Can a card land on itself?",
        solution="Any of the other 5 could. The card on the table has left the deck.",
        mistakes=[
            Mistake(6, mistakes.CARD_IS_GONE, "One of the six is on the table already."),
            Mistake(3, mistakes.MISSED_OUTCOMES, "There are three ranks, but count the cards."),
            Mistake(1, mistakes.MISSED_OUTCOMES, "Count every card, whether it pairs or not."),
        ],
    )


@step
def six_card_pairs() -> Grid:
    return six_card_grid(
        text="Click every square in which the two cards pair. Some squares are crossed out, "
        "because a card cannot land on itself.",
        answer=is_pair,
        hints="Start with the top row. The A♠ is beneath. Which new card pairs with it?",
        solution="Each card has just one partner, so there is one pair in every row.",
    )


@step(after=six_card_pairs)
def six_card_chance() -> Number:
    return Number(
        text="Use your grid. What is the probability that the two cards pair?",
        answer=Fraction(6, 6 * 5),
        hints=["How many squares did you click?", "How many squares are not crossed out?"],
        solution="There are 6 pairs among 30 outcomes, so it is 6/30, or 1/5. That is all there "
        "is to it: count the outcomes in your event, and divide by the number of outcomes "
        "altogether. One row gives the same answer, since 1 of its 5 squares is a pair.",
        mistakes=[
            Mistake(Fraction(6, 36), mistakes.WRONG_TOTAL, "The crossed squares cannot happen."),
            Mistake(Fraction(3, 30), mistakes.ONE_ORDER, "Count every square that you clicked."),
            Mistake(
                Fraction(6, 24), mistakes.ODDS_FOR_PROBABILITY, "Count the pairs in the total."
            ),
            Mistake(
                Fraction(1, 3),
                mistakes.CARD_IS_GONE,
                "There are three ranks, but count the squares.",
            ),
            Mistake(
                Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Did you click half of the squares?"
            ),
        ],
    )


@step
def five_on_the_pile() -> Parts:
    return Parts(
        text="You flip the first card of a whole deck, and it is a five.",
        parts=[
            Number(
                text="How many cards could land on it?",
                answer=52 - 1,
                kind="number",
                hints="The deck had 52 cards before you flipped.",
                solution="There are 51 cards left.",
                mistakes=[
                    Mistake(52, mistakes.CARD_IS_GONE, "One card is on the table."),
                    Mistake(48, mistakes.MISSED_OUTCOMES, "Another five could land on it too."),
                ],
            ),
            Number(
                text="How many of those would make a pair?",
                answer=4 - 1,
                kind="number",
                hints="A deck has four fives. Where are they now?",
                solution="Only 3 of them are fives.",
                mistakes=[Mistake(4, mistakes.CARD_IS_GONE, "One five is on the table.")],
            ),
        ],
    )


@step(after=five_on_the_pile)
def pair_chance() -> Number:
    return Number(
        text="So what is the probability that the next card makes a pair?",
        answer=PAIR_CHANCE,
        hints="Divide the cards that would pair by all the cards that could come.",
        solution="It is 3/51, which cancels to 1/17. That is 5.88 %. There is nothing special "
        "about a five: you would get the same with any card beneath.",
        mistakes=[
            Mistake(Fraction(4, 52), mistakes.CARD_IS_GONE, "That is before any five has gone."),
            Mistake(Fraction(4, 51), mistakes.CARD_IS_GONE, "Only three fives are left."),
            Mistake(Fraction(3, 52), mistakes.WRONG_TOTAL, "Only 51 cards are left."),
            Mistake(
                Fraction(3, 48), mistakes.ODDS_FOR_PROBABILITY, "Count the fives in the total."
            ),
        ],
    )


@step
def call_five() -> Number:
    return Number(
        text="Start again with a shuffled deck. You call “five” and flip, without having seen any "
        "other card. What is the probability of a call match?",
        answer=CALL_CHANCE,
        hints=["For all you know, it could be any of the 52 cards.", "How many are fives?"],
        solution="Of the 52 cards, 4 are fives. So it is 4/52, which cancels to 1/13, or 7.69 %.",
        mistakes=[
            Mistake(Fraction(3, 51), MISREAD_THE_SNAP, "This time, no five has been seen."),
            Mistake(Fraction(1, 52), mistakes.MISSED_OUTCOMES, "A five of any suit will do."),
            Mistake(Fraction(4, 51), mistakes.WRONG_TOTAL, "No card has left the deck this time."),
            Mistake(Fraction(5, 52), mistakes.EXTRA_OUTCOMES, "How many cards are fives?"),
        ],
    )


@step(after=call_five)
def why_pairs_are_rarer() -> Choice:
    return Choice(
        text="Both kinds of snap were waiting for a five. So why is a pair rarer?",
        answer="A five on the pile uses up a five, but saying “five” does not.",
        solution="That is the whole secret. A call has four cards that can match it, and a card "
        "on the pile has only three.",
        mistakes=[
            Mistake(
                "There are fewer cards left in the deck, so every card is less likely.",
                mistakes.WRONG_TOTAL,
                "With fewer cards left, each of them is more likely. Look at the number of fives.",
            ),
            Mistake(
                "A pair needs two lucky cards, but a call match needs only one.",
                mistakes.MISSED_OUTCOMES,
                "The card beneath needs no luck. Any card at all can be the start of a pair.",
            ),
        ],
    )


@step(after=pair_chance)
def pairs_to_expect() -> Number:
    return Number(
        text="The computer will try 17,000 times. About how many pairs should it get?",
        answer=17_000 * PAIR_CHANCE,
        kind="number",
        unit="pairs",
        hints="It should get a pair about once in every 17 tries.",
        solution="17,000 ÷ 17 = 1,000. Luck will put it a little above or below that.",
        mistakes=[
            Mistake(PAIR_CHANCE, mistakes.PROBABILITY_FOR_COUNT, "That is for one try."),
            Mistake(round(17_000 * CALL_CHANCE), MISREAD_THE_SNAP, "That is for call matches."),
            Mistake(8_500, mistakes.HALF_FOR_ANYTHING, "Far fewer than half of the tries pair."),
        ],
    )


@step
def animal_snap() -> Number:
    return Number(
        text="A children's deck has 20 cards: five cats, five dogs, five owls and five frogs. You "
        "shuffle it and flip two cards. What is the probability that they show the same animal?",
        answer=snap.odds.one_flip(4, 5).probability(PAIR),
        hints="Suppose that the first card is a cat. What is left in the deck?",
        solution="Whatever comes first, 4 of the other 19 cards match it. So it is 4/19.",
        mistakes=[
            Mistake(Fraction(5, 20), mistakes.CARD_IS_GONE, "The first card has left the deck."),
            Mistake(Fraction(5, 19), mistakes.CARD_IS_GONE, "One of that animal has gone, too."),
            Mistake(Fraction(4, 20), mistakes.WRONG_TOTAL, "How many cards are left?"),
            Mistake(
                Fraction(1, 19), mistakes.MISSED_OUTCOMES, "That is for cats. Any animal will do."
            ),
            Mistake(
                Fraction(1, 16),
                mistakes.CARD_IS_GONE,
                "The first card can be any animal. What is left in the deck after it?",
            ),
            Mistake(PAIR_CHANCE, mistakes.LESSONS_NUMBER, "That is for a deck of 52 cards."),
        ],
    )


# Part 2: how often is there a snap at all?


@step
def six_card_snaps() -> Grid:
    return six_card_grid(
        text="You call “two” as you flip the new card. Click every square in which there is a "
        "snap of either kind.",
        answer=lambda *cards: is_two(*cards) or is_pair(*cards),
        hints=["First click every square in which the new card is a two.", "Then add the pairs."],
        solution="The call matches fill two columns, and the pairs lie beside the diagonal.",
        mistakes=[
            Mistake(is_two, mistakes.ONE_EVENT_ONLY, "Those are the call matches. Add the pairs."),
            Mistake(is_pair, mistakes.ONE_EVENT_ONLY, "Those are the pairs. Add the call matches."),
            Mistake(
                lambda *cards: is_two(*cards) and is_pair(*cards),
                AND_FOR_OR,
                "Those are both kinds at once. One kind is enough for a snap.",
            ),
            Mistake(
                lambda beneath, new: beneath[0] in ("2", new[0]),
                MISREAD_THE_SNAP,
                "It is the new card that must match the call. Look along the top.",
            ),
        ],
    )


@step(after=six_card_snaps)
def lost_squares() -> Number:
    return Number(
        text="There are 10 call matches and 6 pairs, and yet you clicked only 14 squares. How "
        "many squares are a call match and a pair at once?",
        answer=10 + 6 - 14,
        kind="number",
        hints="Look for a two landing on a two.",
        solution="There are 2 doubles: the 2♥ on the 2♠, and the 2♠ on the 2♥. Each belongs to "
        "both events, but you clicked it only once.",
        mistakes=[
            Mistake(1, mistakes.ONE_ORDER, "Either of the twos could be the one beneath."),
            Mistake(4, mistakes.CARD_IS_GONE, "A two cannot land on itself."),
            Mistake(16, AND_FOR_OR, "Count only the squares that are both kinds at once."),
        ],
    )


@step(after=lost_squares)
def six_card_venn() -> Venn:
    return Venn(
        text="Of the 30 outcomes, 10 are call matches and 6 are pairs. Write how many belong in "
        "each region.",
        events=["call match", "pair"],
        regions={"both": 2, "call match only": 10 - 2, "pair only": 6 - 2, "neither": 30 - 14},
        hints=["Start with the doubles, in the middle.", "The whole left circle must hold 10."],
        solution="The 2 doubles go in the middle. That leaves 8 on the left and 4 on the right. "
        "The other 16 outcomes are not snaps, so they go outside.",
    )


@step(after=six_card_venn)
def read_the_symbols() -> Parts:
    return Parts(
        text="Look at your Venn diagram. Let A be “call match”, and let B be “pair”. How many "
        "outcomes are in each of these events?",
        parts=[
            Number(
                text="A′ ∩ B",
                answer=6 - 2,
                kind="number",
                hints="Say A′ ∩ B aloud: “not a call match, and a pair”.",
                solution="This is “pair only”, which has 4.",
                mistakes=[
                    Mistake(2, mistakes.COMPLEMENT, "That is A ∩ B. The dash means “not”."),
                    Mistake(
                        6, mistakes.EXTRA_OUTCOMES, "That is all of B. Leave out what is in A."
                    ),
                    Mistake(22, AND_FOR_OR, "That is A′ ∪ B. The sign ∩ means “and”."),
                ],
            ),
            Number(
                text="B′",
                answer=30 - 6,
                kind="number",
                hints="B′ is everything outside the circle for pairs.",
                solution="Outside the pair circle there are 8 + 16 = 24.",
                mistakes=[
                    Mistake(8, mistakes.MISSED_OUTCOMES, "Count those outside both, too."),
                    Mistake(
                        16, mistakes.MISSED_OUTCOMES, "“Call match only” is not a pair either."
                    ),
                    Mistake(6, mistakes.COMPLEMENT, "That is B. The dash means “not”."),
                ],
            ),
            Number(
                text="A ∪ B′",
                answer=30 - 4,
                kind="number",
                hints="For A ∪ B′, shade all of A. Then shade all of B′ as well.",
                solution="Only “pair only” is left out, so there are 30 − 4 = 26.",
                mistakes=[
                    Mistake(8, AND_FOR_OR, "That is A ∩ B′. The sign ∪ means “or”."),
                    Mistake(10 + 24, mistakes.OVERLAP_TWICE, "Some outcomes are in both of them."),
                ],
            ),
        ],
    )


@step
def count_the_doubles() -> Parts:
    return Parts(
        text="Picture the grid for the whole deck. You call “two”.",
        parts=[
            Number(
                text="How many outcomes are there, leaving out the crossed squares?",
                answer=OUTCOMES,
                kind="number",
                hints="There are 52 rows. How many squares in each row can happen?",
                solution="There are 52 rows of 51, which makes 2,652.",
                mistakes=[
                    Mistake(52 * 52, mistakes.CARD_IS_GONE, "A card cannot land on itself."),
                    Mistake(OUTCOMES // 2, mistakes.ONE_ORDER, "Either card could be beneath."),
                    Mistake(
                        51, mistakes.MISSED_OUTCOMES, "That is one row. How many rows are there?"
                    ),
                    Mistake(
                        52, mistakes.MISSED_OUTCOMES, "An outcome is two cards. Count squares."
                    ),
                ],
            ),
            Number(
                text="How many of them are doubles, with a two landing on a two?",
                answer=OUTCOMES * FLIP["both"],
                kind="number",
                hints="How many twos could be beneath? How many are then left to land on it?",
                solution="Any of 4 twos is beneath, and any of the other 3 lands on it: 12 ways.",
                mistakes=[
                    Mistake(4 * 4, mistakes.CARD_IS_GONE, "A two cannot land on itself."),
                    Mistake(6, mistakes.ONE_ORDER, "Either card could be the one beneath."),
                ],
            ),
        ],
    )


@step(after=count_the_doubles)
def whole_deck_venn() -> Venn:
    return Venn(
        text="There are 2,652 outcomes. Each of the 4 twos can land on 51 cards, so 4 × 51 = 204 "
        "are call matches. Each of the 52 cards has 3 partners, so 52 × 3 = 156 are pairs. Finish "
        "the diagram.",
        events=["call match", "pair"],
        regions={
            "both": OUTCOMES * FLIP["both"],
            "call match only": OUTCOMES * FLIP["call_only"],
            "pair only": OUTCOMES * FLIP["pair_only"],
            "neither": OUTCOMES * (1 - SNAP_CHANCE),
        },
        filled=["both"],
        hints=["The 204 call matches include the 12 doubles.", "All four add up to 2,652."],
        solution="Take the 12 doubles from each circle, which leaves 192 and 144. The other 2,304 "
        "outcomes are not snaps.",
    )


@step(after=whole_deck_venn)
def any_snap_chance() -> Number:
    return Number(
        text="Here is the big question. What is the probability of a snap of either kind?",
        answer=SNAP_CHANCE,
        hints="Add up the three regions inside the circles. Then divide by all the outcomes.",
        solution="There are 192 + 12 + 144 = 348 snaps. So it is 348/2652, which cancels to "
        "29/221. That is 13.1 %, or a little more than one flip in eight.",
        mistakes=[
            Mistake(
                CALL_CHANCE + PAIR_CHANCE,
                mistakes.OVERLAP_TWICE,
                "The doubles are in both circles. Count them once.",
            ),
            Mistake(SNAP_CHANCE - FLIP["both"], mistakes.MISSED_OUTCOMES, "Doubles are snaps too."),
            Mistake(CALL_CHANCE, mistakes.ONE_EVENT_ONLY, "That is just the call matches."),
            Mistake(PAIR_CHANCE, mistakes.ONE_EVENT_ONLY, "That is just the pairs."),
            Mistake(FLIP["both"], AND_FOR_OR, "That is both kinds at once. One kind is enough."),
            Mistake(
                Fraction(348, 2304), mistakes.ODDS_FOR_PROBABILITY, "Divide by all the outcomes."
            ),
            Mistake(1 - SNAP_CHANCE, mistakes.COMPLEMENT, "That is the probability of no snap."),
        ],
    )


@step(after=any_snap_chance)
def move_the_call() -> Choice:
    return Choice(
        text="What happens to the number of snaps when you move the call from two to king?",
        answer="It stays the same.",
        options=["It goes up.", "It stays the same.", "It goes down."],
        shuffle=False,
        solution="The stripe of call matches moves, but it always crosses the line of pairs in "
        "one little block. So your answer holds for every call.",
        mistakes=[
            Mistake("It goes up.", mistakes.EXTRA_OUTCOMES, "Are there more kings than twos?"),
            Mistake("It goes down.", mistakes.MISSED_OUTCOMES, "Are there fewer kings than twos?"),
        ],
    )


@step(after=any_snap_chance)
def mend_the_sum() -> Choice:
    return Choice(
        text="A friend says: “You did not need a diagram. Just add 1/13 and 1/17.” That makes "
        "30/221, which is a little too much. Which rule would put your friend right?",
        answer="P(A ∪ B) = P(A) + P(B) − P(A ∩ B)",
        solution="Adding the two circles counts their overlap twice, so you take it away once. "
        "This is called the addition rule.",
        mistakes=[
            Mistake(
                "P(A ∪ B) = P(A) + P(B) + P(A ∩ B)",
                mistakes.OVERLAP_TWICE,
                "The sum is too big already.",
            ),
            Mistake(
                "P(A ∪ B) = P(A) + P(B) − 2 × P(A ∩ B)",
                mistakes.MISSED_OUTCOMES,
                "That takes the doubles away twice, so they would not be counted at all.",
            ),
        ],
    )


@step(after=mend_the_sum)
def when_adding_works() -> Choice:
    return Choice(
        text="Sometimes just adding does work. You draw one card. For which of these can you "
        "simply add the two probabilities?",
        answer="It is a king or a queen.",
        solution="No card is both a king and a queen, so there is no overlap to take away. Events "
        "that cannot happen together are called disjoint, or mutually exclusive.",
        mistakes=[
            Mistake("It is a king or a heart.", mistakes.OVERLAP_TWICE, "What about the K♥?"),
            Mistake("It is red or a heart.", mistakes.OVERLAP_TWICE, "Every heart is red as well."),
        ],
    )


@step
def fizz_or_buzz() -> Number:
    return Number(
        text="In the game Fizz Buzz, you say “fizz” for a multiple of 3 and “buzz” for a multiple "
        "of 5. Pick a whole number from 1 to 60 at random. What is the probability that you must "
        "say fizz or buzz?",
        answer=Fraction(20 + 12 - 4, 60),
        hints=[
            "Count the multiples of 3, and then those of 5.",
            "Which numbers are in both lists?",
        ],
        solution="There are 20 fizzes and 12 buzzes, but 4 numbers are both. That makes "
        "20 + 12 − 4 = 28, so it is 28/60, or 7/15.",
        mistakes=[
            Mistake(Fraction(32, 60), mistakes.OVERLAP_TWICE, "You counted numbers like 15 twice."),
            Mistake(Fraction(24, 60), mistakes.MISSED_OUTCOMES, "Numbers like 15 count too."),
            Mistake(Fraction(4, 60), AND_FOR_OR, "That is for fizz and buzz together."),
            Mistake(Fraction(20, 60), mistakes.ONE_EVENT_ONLY, "That is just the fizzes."),
            Mistake(Fraction(12, 60), mistakes.ONE_EVENT_ONLY, "That is just the buzzes."),
        ],
    )


# Part 3: does one snap tell you about the other?


@prediction
def news_of_a_call_match() -> Guess:
    options = ["It goes up", "It goes down", "It stays the same"]
    return Guess(
        text="Your eyes are shut. A friend flips a card and says: “It matches the call!” What does "
        "that do to the chance that it is a pair as well?",
        options=options,
        reveal="It stays exactly the same. You can check that with a table.",
        truth=by_comparing(FLIP.given(CALL_MATCH).probability(PAIR), PAIR_CHANCE, options),
    )


@step(after=any_snap_chance)
def snap_table() -> TwoWayTable:
    return TwoWayTable(
        text="All the counts for the whole deck divide by 12, so we can use smaller numbers. Out "
        "of every 221 outcomes, 17 are call matches, 13 are pairs, and 1 is both. Finish the "
        "table.",
        cells={
            ("match", "pair"): 221 * FLIP["both"],
            ("match", "no pair"): 221 * FLIP["call_only"],
            ("no match", "pair"): 221 * FLIP["pair_only"],
            ("no match", "no pair"): 221 * (1 - SNAP_CHANCE),
        },
        filled=["match and pair", "match total", "pair total", "total"],
        hints="Look for a row or a column that has only one gap.",
        solution="Each row and each column adds up to its total.",
    )


@step(after=snap_table)
def compare_the_rows() -> Parts:
    return Parts(
        text="Use your table to find the probability of a pair in each case.",
        parts=[
            Number(
                text="You hear that the card matched the call.",
                answer=FLIP["both"] / CALL_CHANCE,
                hints="Use only the top row. How many outcomes has it, and how many are pairs?",
                solution="Of the 17 call matches, 1 is a pair. That is 1/17.",
                mistakes=[
                    Mistake(FLIP["both"], mistakes.IGNORED_CONDITION, "Divide by the row's total."),
                    Mistake(CALL_CHANCE, mistakes.CONDITION_TURNED, "Use the row, not the column."),
                    Mistake(Fraction(1, 16), mistakes.ODDS_FOR_PROBABILITY, "Use the row's total."),
                ],
            ),
            Number(
                text="You hear that it did not match the call.",
                answer=FLIP["pair_only"] / (1 - CALL_CHANCE),
                hints="Now use only the second row.",
                solution="It is 12/204, which is 1/17 again! The news makes no difference at all. "
                "When one event tells you nothing about another, we call them independent.",
                mistakes=[
                    Mistake(
                        FLIP["pair_only"], mistakes.IGNORED_CONDITION, "Divide by the row's total."
                    ),
                    Mistake(
                        Fraction(12, 13), mistakes.CONDITION_TURNED, "Use the row, not the column."
                    ),
                    Mistake(
                        Fraction(12, 192), mistakes.ODDS_FOR_PROBABILITY, "Use the row's total."
                    ),
                ],
            ),
        ],
    )


@step(after=compare_the_rows)
def find_the_test() -> Choice:
    return Choice(
        text="A call match has probability 1/13, and a pair has 1/17. Your table says that both at "
        "once has 1/221. Try these rules on those numbers. Which one fits?",
        answer="P(A ∩ B) = P(A) × P(B)",
        solution="One flip in 13 matches the call, and one in 17 of those is a pair as well. That "
        "is one in 13 × 17 = 221. This is the test for independence: if multiplying gives the "
        "probability of both, the events are independent. If it does not, they are not.",
        mistakes=[
            Mistake(
                "P(A ∩ B) = P(A) + P(B)", AND_FOR_OR, "Both at once must be rarer than either."
            ),
            Mistake(
                "P(A ∩ B) = P(A) − P(B)", mistakes.EXTRA_OUTCOMES, "Work it out. It is too big."
            ),
        ],
    )


@step(after=find_the_test)
def heads_and_ace() -> Number:
    return Number(
        text="You toss a coin, and draw one card from a whole deck. What is the probability that "
        "you get heads and an ace?",
        answer=Fraction(1, 2) * Fraction(4, 52),
        hints="The coin tells you nothing about the card, so they are independent.",
        solution="They are independent, so multiply: 1/2 × 1/13 = 1/26.",
        mistakes=[
            Mistake(Fraction(1, 2) + CALL_CHANCE, AND_FOR_OR, "For “and”, multiply."),
            Mistake(Fraction(1, 104), mistakes.MISSED_OUTCOMES, "Any of the four aces will do."),
            Mistake(CALL_CHANCE, mistakes.EXTRA_OUTCOMES, "The coin must show heads as well."),
            Mistake(Fraction(7, 13), AND_FOR_OR, "That is for heads or an ace."),
        ],
    )


@step(after=find_the_test)
def ace_and_king() -> Choice:
    return Choice(
        text="You draw one card. “It is an ace” and “it is a king” are disjoint: they cannot both "
        "happen. Are they independent?",
        answer="No. News of one changes the chance of the other.",
        solution="If it is an ace, the chance of a king drops to 0. That is very big news! So "
        "disjoint and independent are nearly opposites. Disjoint events never overlap, while "
        "independent events overlap by just the amount that multiplying gives.",
        mistakes=[
            Mistake(
                "Yes. Aces and kings have nothing to do with each other.",
                mistakes.DISJOINT_FOR_INDEPENDENT,
                "Suppose I tell you that it is an ace. How likely is a king now?",
            ),
            Mistake(
                "Yes. News of one leaves the chance of the other alone.",
                mistakes.ASSUMED_INDEPENDENT,
                "Try it. How likely is a king, before and after you hear that it is an ace?",
            ),
            Mistake(
                "No. Two events from one deck are never independent.",
                mistakes.DISJOINT_FOR_INDEPENDENT,
                "A call match and a pair come from one deck, and they are. Find a better reason.",
            ),
        ],
    )


@step
def empty_table() -> Choice:
    return Choice(
        text="Compared with a straight deal, how often should the flips of a real game snap?",
        answer="A little less often",
        options=["A little more often", "Just as often", "A little less often"],
        shuffle=False,
        solution="A card that lands on an empty table has nothing to pair with. It can still match "
        "the call, so only a few snaps are lost.",
        mistakes=[
            Mistake(
                "A little more often",
                mistakes.EXTRA_OUTCOMES,
                "Can a card pair with an empty table?",
            ),
            Mistake(
                "Just as often", mistakes.IGNORED_CONDITION, "Can the first card on the table pair?"
            ),
        ],
    )


@step
def fours_and_sixes() -> Parts:
    return Parts(
        text="Pick a whole number from 1 to 60 at random. Let A be “it is a multiple of 4”, and "
        "let B be “it is a multiple of 6”.",
        parts=[
            Number(
                text="Find P(A ∩ B).",
                answer=Fraction(5, 60),
                hints="List the numbers that are in both times tables.",
                solution="The 5 multiples of 12 are in both, so it is 5/60, or 1/12.",
                mistakes=[
                    Mistake(
                        Fraction(1, 24),
                        mistakes.ASSUMED_INDEPENDENT,
                        "Count them. Do not multiply yet.",
                    ),
                    Mistake(Fraction(2, 60), mistakes.MISSED_OUTCOMES, "Is 12 on your list?"),
                    Mistake(Fraction(20, 60), AND_FOR_OR, "That is A ∪ B."),
                    Mistake(Fraction(25, 60), AND_FOR_OR, "The sign ∩ means “and”, so do not add."),
                ],
            ),
            Choice(
                text="Are A and B independent?",
                answer="No",
                options=["Yes", "No"],
                shuffle=False,
                hints="Work out P(A) × P(B), and compare.",
                solution="Multiplying gives 1/4 × 1/6 = 1/24, which is not 1/12. A multiple of 4 "
                "is even, and that makes a multiple of 6 more likely.",
                mistakes=[
                    Mistake("Yes", mistakes.ASSUMED_INDEPENDENT, "Does P(A) × P(B) give your (a)?")
                ],
            ),
        ],
    )


# Exercises


@question(level=1, standards="7.SP.C.7 P7")
def pair_in_a_small_deck(rng: StableRandom) -> Number:
    """A pair in a smaller deck."""
    ranks, copies = rng.randint(5, 11), rng.randint(3, 5)
    cards = ranks * copies
    answer = snap.odds.one_flip(ranks, copies).probability(PAIR)
    return Number(
        given={"ranks": ranks, "copies": copies},
        text=f"A deck has {ranks} ranks with {copies} cards of each, so {cards} cards. What is "
        "the probability that a flip pairs with the card beneath it?",
        model=LATER_FLIP,
        answer=answer,
        hints=[
            "Say that the card beneath is an ace. How many aces are left for the new card?",
            f"The new card is one of the other {cards - 1} cards.",
        ],
        solution=f"Whatever lies beneath, {copies - 1} of the other {cards - 1} cards have its "
        f"rank. The probability is {shown(answer)}.",
        mistakes=[
            Mistake(
                Fraction(copies, cards),
                mistakes.CARD_IS_GONE,
                "That is the chance of a call match. For a pair, one card of the rank is used up.",
            ),
            Mistake(
                Fraction(copies, cards - 1),
                mistakes.CARD_IS_GONE,
                "You took the card beneath out of the deck, but not out of its own rank.",
            ),
            Mistake(
                Fraction(copies - 1, cards),
                mistakes.WRONG_TOTAL,
                "The top is right. But the card beneath cannot also be the new card.",
            ),
            Mistake(PAIR_CHANCE, mistakes.LESSONS_NUMBER, "That is for 52 cards. Count this deck."),
        ],
    )


@question(level=1, standards="7.SP.C.8 P6 P7")
def coin_and_spinner(rng: StableRandom) -> Listing:
    """A coin and a spinner."""
    sectors = rng.randint(3, 6)
    return Listing(
        given={"sectors": sectors},
        text=f"You toss a coin, and spin a spinner that is numbered 1 to {sectors}. List the whole "
        "sample space. Write H2 for heads and a 2, and T2 for tails and a 2.",
        model="The coin and the spinner are fair.",
        answer=[f"{side}{number}" for side, number in product("HT", range(1, sectors + 1))],
        hints=["Start with heads, and go through every number.", "Then do the same for tails."],
        solution=f"Heads can go with each of the {sectors} numbers, and so can tails. That makes "
        f"2 × {sectors} = {2 * sectors} outcomes.",
    )


@question(level=1, standards="HSS-CP.A.1 P6")
def cats_and_dogs(rng: StableRandom) -> Venn:
    """Cats and dogs."""
    both, cats, dogs = rng.randint(2, 6), rng.randint(8, 13), rng.randint(9, 15)
    neither = 30 - cats - dogs + both
    return Venn(
        given={"both": both, "cats": cats, "dogs": dogs},
        text=f"In a class of 30, {cats} pupils have a cat and {dogs} have a dog. Those numbers "
        f"include {both} who have both. Fill in the Venn diagram.",
        model="A made-up class.",
        events=["cat", "dog"],
        regions={
            "both": both,
            "cat only": cats - both,
            "dog only": dogs - both,
            "neither": neither,
        },
        hints=["Start in the middle.", f"The whole cat circle must hold {cats}."],
        solution=f"Put {both} in the middle. Then {cats - both} have only a cat, and {dogs - both} "
        f"have only a dog. That leaves {neither} of the 30 with neither.",
    )


@question(level=1, standards="HSS-CP.A.1 P7")
def tickets_in_symbols(rng: StableRandom) -> Number:
    """Raffle tickets."""
    tickets, low = 2 * rng.randint(6, 12), rng.choice([3, 5, 7, 9])
    evens, low_evens = tickets // 2, low // 2
    answer = Fraction(evens - low_evens, tickets)
    return Number(
        given={"tickets": tickets, "low": low},
        text=f"You draw one of {tickets} tickets, numbered from 1. Let A be “the number is even”, "
        f"and let B be “the number is {low} or less”. Find P(A ∩ B′).",
        model="Every ticket is equally likely.",
        answer=answer,
        hints=[
            "The sign ∩ means “and”, and the dash means “not”.",
            f"List the even numbers above {low}.",
        ],
        solution=f"A ∩ B′ means “even, and more than {low}”. That is true of {evens - low_evens} "
        f"tickets, so the probability is {shown(answer)}.",
        mistakes=[
            Mistake(Fraction(low_evens, tickets), mistakes.COMPLEMENT, "That is P(A ∩ B)."),
            Mistake(Fraction(tickets - low + low_evens, tickets), AND_FOR_OR, "That is P(A ∪ B′)."),
            Mistake(
                Fraction(1, 2), mistakes.EXTRA_OUTCOMES, "That counts the small even numbers too."
            ),
        ],
    )


@question(level=1, standards="HSS-CP.A.2 P8")
def win_both_stalls(rng: StableRandom) -> Number:
    """Two stalls at the fair."""
    ducks, doors = rng.randint(5, 10), rng.randint(3, 4)
    duck, door = Fraction(1, ducks), Fraction(1, doors)
    return Number(
        given={"ducks": ducks, "doors": doors},
        text=f"At one stall you hook one of {ducks} ducks, and at another you open one of {doors} "
        "doors. Just one duck and one door hide a prize. What is the probability that you win at "
        "both stalls?",
        model="You choose at random, and the two stalls are independent.",
        answer=duck * door,
        hints=[
            "Find the probability for each stall.",
            "For independent events, “and” means multiply.",
        ],
        solution=f"The stalls are independent, so it is {duck} × {door} = {shown(duck * door)}.",
        mistakes=[
            Mistake(duck + door, AND_FOR_OR, "Winning twice must be harder than winning once."),
            Mistake(
                Fraction(1, ducks + doors), mistakes.WRONG_TOTAL, "Each duck can go with each door."
            ),
            Mistake(
                Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Winning is much rarer than losing."
            ),
        ],
    )


@question(level=2, standards="HSS-CP.A.1 HSS-CP.B.7 P8")
def any_snap(rng: StableRandom) -> Number:
    """Any snap at all."""
    ranks, copies = rng.randint(4, 8), rng.randint(2, 4)
    flip = snap.odds.one_flip(ranks, copies)
    call, pair, answer = map(flip.probability, (CALL_MATCH, PAIR, CALL_MATCH | PAIR))
    return Number(
        given={"ranks": ranks, "copies": copies},
        text=f"With {ranks} ranks and {copies} cards of each, a flip matches the call with "
        f"probability {call}, pairs with probability {pair}, and does both with probability "
        f"{flip['both']}. What is the probability of a snap of any kind?",
        model=LATER_FLIP,
        answer=answer,
        hints=[
            "Sketch a Venn diagram. Which part lies inside both circles?",
            "Add the two circles, and take away what you have counted twice.",
        ],
        solution=f"By the addition rule, {call} + {pair} − {flip['both']} = {shown(answer)}.",
        mistakes=[
            Mistake(call + pair, mistakes.OVERLAP_TWICE, "The doubles are in both of those."),
            Mistake(
                answer - flip["both"],
                mistakes.MISSED_OUTCOMES,
                "That leaves the doubles out altogether. They are snaps too: count them once.",
            ),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is the probability of no snap."),
            Mistake(call, mistakes.ONE_EVENT_ONLY, "That is just the call matches."),
            Mistake(pair, mistakes.ONE_EVENT_ONLY, "That is just the pairs."),
        ],
    )


@question(level=2, standards="7.SP.C.8 P6 P7")
def two_dice(rng: StableRandom) -> Number:
    """Dice snap."""
    sides = rng.choice([6, 8, 10, 12])
    total = 2 * rng.randint(2, sides - 1)
    rolls = Distribution.draw(range(1, sides + 1), 2, replace=True)
    answer = rolls.probability(lambda roll: roll[0] == roll[1] or sum(roll) == total)
    ways = len(rolls.within(lambda roll: sum(roll) == total))
    return Number(
        given={"sides": sides, "total": total},
        text=f"You roll two dice, each numbered 1 to {sides}. It is a snap if they show the same "
        f"number, or if they add up to {total}. What is the probability of a snap?",
        model="The dice are fair, and neither affects the other.",
        answer=answer,
        hints=[
            f"Draw the sample space as a grid, {sides} by {sides}, and mark each event.",
            "Is any square marked twice?",
        ],
        solution=f"Of the {sides**2} squares, {sides} show the same number and {ways} add up to "
        f"{total}. One, ({total // 2}, {total // 2}), does both. So {sides} + {ways} − 1 = "
        f"{sides + ways - 1} squares are snaps, and the probability is {shown(answer)}.",
        mistakes=[
            Mistake(
                Fraction(sides + ways, sides**2),
                mistakes.OVERLAP_TWICE,
                f"Two {total // 2}s are the same number and also add up to {total}.",
            ),
            Mistake(Fraction(1, sides**2), AND_FOR_OR, "That is “and”, not “or”."),
            Mistake(
                Fraction(1, sides), mistakes.ONE_EVENT_ONLY, f"Count the totals of {total} as well."
            ),
        ],
    )


@question(level=2, standards="HSS-CP.A.1 HSS-CP.A.4 P6")
def choir_and_football(rng: StableRandom) -> Number:
    """Choir and football."""
    both, choir_only, ball_only, neither = (rng.randint(n, n + 12) for n in (6, 14, 25, 30))
    choir, ball = both + choir_only, both + ball_only
    pupils = choir + ball_only + neither
    answer = Fraction(neither, pupils)
    return Number(
        given={"pupils": pupils, "choir": choir, "ball": ball, "both": both},
        text=f"Of {pupils} pupils, {choir} sing in the choir and {ball} play football. Those "
        f"numbers include {both} who do both. Make a two-way table on paper. What is the "
        "probability that a pupil picked at random does neither?",
        model="A made-up school. Every pupil is equally likely to be picked.",
        answer=answer,
        hints=[
            f"Start with the {both} who do both. How many sing but do not play?",
            f"The four inner cells add up to {pupils}.",
        ],
        solution=f"{choir} − {both} = {choir_only} only sing, and {ball} − {both} = {ball_only} "
        f"only play. That leaves {pupils} − {choir_only} − {ball_only} − {both} = {neither} who "
        f"do neither, so the probability is {shown(answer)}.",
        mistakes=[
            Mistake(
                Fraction(neither - both, pupils),
                mistakes.OVERLAP_TWICE,
                f"You took away the {both} who do both twice.",
            ),
            Mistake(1 - answer, mistakes.COMPLEMENT, "Those are the pupils who do at least one."),
        ],
    )


@question(level=3, standards="HSS-CP.A.2 HSS-CP.A.4 P8")
def bus_and_late(rng: StableRandom) -> Choice:
    """Late for school."""
    bus, late = 20 * rng.randint(2, 4), 20 * rng.randint(1, 2)
    expected = bus * late // 200
    both = expected + rng.choice([0, 0, 6, 10])
    yes = "Yes, because hearing that a pupil came by bus tells you nothing about lateness."
    no = "No, because hearing that a pupil came by bus changes the chance of lateness."
    right, wrong = (yes, no) if both == expected else (no, yes)
    return Choice(
        given={"bus": bus, "late": late, "both": both},
        text=f"One morning, {bus} of a school's 200 pupils came by bus, {late} were late, and "
        f"{both} came by bus and were late. Pick a pupil at random. Are “came by bus” and “was "
        "late” independent?",
        model="A made-up school. Every pupil is equally likely to be picked.",
        answer=right,
        hints=[
            "Independent events have P(A and B) = P(A) × P(B).",
            f"If they were independent, how many of the {bus} bus pupils would be late?",
        ],
        solution=f"{bus}/200 × {late}/200 = {expected}/200, and the probability of both is "
        f"{both}/200. So they are {'independent' if both == expected else 'not independent'}.",
        mistakes=[
            Mistake(
                wrong,
                mistakes.ASSUMED_INDEPENDENT,
                "That is the right idea. Test it with the numbers.",
            ),
            Mistake(
                "No, because the two events can happen to the same pupil.",
                mistakes.DISJOINT_FOR_INDEPENDENT,
                "That shows that they are not disjoint. Independent events overlap too.",
            ),
            Mistake(
                "Yes, because a pupil can be late without coming by bus.",
                mistakes.ASSUMED_INDEPENDENT,
                "True, but the bus might still make lateness more likely. Test with numbers.",
            ),
        ],
    )


@question(level=3, standards="HSS-CP.A.2")
def disjoint_or_independent(rng: StableRandom) -> Explanation:
    """Nothing to do with each other?"""
    sides = rng.choice([6, 8, 10, 12])
    low = rng.randint(2, sides // 2)
    multiplied = Fraction(low, sides) * Fraction(1, sides)
    return Explanation(
        given={"sides": sides, "low": low},
        text=f"You roll one die, numbered 1 to {sides}. A friend says: “Rolling {low} or less and "
        f"rolling {sides} have nothing in common, so they are independent.” Put your friend right.",
        model="The die is fair.",
        hints=[
            f"If I tell you that the roll was {low} or less, could it have been {sides}?",
            "Compare P(A and B) with P(A) × P(B).",
        ],
        solution="The events are disjoint, which is not the same as independent. If one happens, "
        "the other becomes impossible, so one tells you a lot about the other. In numbers, "
        f"P(both) is 0, but {low}/{sides} × 1/{sides} = {multiplied}.",
    )


def overlap_by_luck(tea: int, toast: int, either: int) -> bool:
    """Is the overlap also the share for neither, for just one of them, or the gap between them?"""
    return tea + toast - either in (100 - either, either - tea, either - toast, abs(tea - toast))


@question(level=2, standards="HSS-CP.B.7 P8", reserved=True, avoid=overlap_by_luck)
def missing_overlap(rng: StableRandom) -> Number:
    """Tea and toast."""
    tea, toast, both = 5 * rng.randint(7, 11), 5 * rng.randint(6, 9), 5 * rng.randint(2, 5)
    either, answer = tea + toast - both, Fraction(both, 100)
    return Number(
        given={"tea": tea, "toast": toast, "either": either},
        text=f"At a café, {tea} % of the customers order tea and {toast} % order toast. Altogether "
        f"{either} % order at least one of the two. What is the probability that a customer "
        "orders both?",
        model="A made-up café. Every customer is equally likely to be picked.",
        answer=answer,
        hints=["Add the tea and the toast. Why is that too much?", "Who has been counted twice?"],
        solution=f"Adding gives {tea + toast} %, which is {both} points more than {either} %. "
        f"Those customers were counted twice, so P(both) is {shown(float(answer))}.",
        mistakes=[
            Mistake(
                Fraction(tea * toast, 100**2),
                mistakes.ASSUMED_INDEPENDENT,
                "Nothing says that they are independent.",
            ),
            Mistake(Fraction(either, 100), AND_FOR_OR, "That is for tea or toast."),
        ],
    )


@question(level=3, standards="HSS-CP.A.2 HSS-CP.A.4 P6", reserved=True)
def independent_table(rng: StableRandom) -> TwoWayTable:
    """Glasses and chess."""
    glasses, chess = 10 * rng.randint(2, 4), 10 * rng.randint(1, 4)
    both = glasses * chess // 100
    return TwoWayTable(
        given={"glasses": glasses, "chess": chess},
        text=f"Of 100 pupils, {glasses} wear glasses and {chess} play chess. For a pupil picked at "
        "random, “wears glasses” and “plays chess” are independent. Finish the table.",
        model="A made-up school.",
        cells={
            ("glasses", "chess"): both,
            ("glasses", "no chess"): glasses - both,
            ("no glasses", "chess"): chess - both,
            ("no glasses", "no chess"): 100 - glasses - chess + both,
        },
        filled=["glasses total", "chess total", "total"],
        hints=[
            "Chess is just as common among those with glasses.",
            f"Take {chess} % of {glasses}.",
        ],
        solution=f"The probability of both is {glasses}/100 × {chess}/100 = {both}/100, so {both} "
        "pupils do both. The other cells follow from the totals.",
        mistakes=[
            Mistake(
                {"glasses and chess": 0},
                mistakes.DISJOINT_FOR_INDEPENDENT,
                "Independent events do overlap.",
            )
        ],
    )
