"""Lesson 7, How long must we wait? Geometric waits, rare events, and waits in stages."""

import math
from fractions import Fraction

from snapflake import snap, snow
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.exercises import (
    Choice,
    DistributionTable,
    Function,
    Guess,
    Listing,
    Mistake,
    Number,
    Parts,
    Table,
    Tree,
    mistakes,
    prediction,
    question,
    shown,
    step,
)

INDEPENDENT_ROLLS = "The die is fair, and the rolls are independent."
HIT, MISS = Fraction(1, 3), Fraction(2, 3)  # on a die, where a five or a six is a hit
QUIET_CHANCE = snap.odds.one_flip()["no_snap"]
SNAP_CHANCE = 1 - QUIET_CHANCE

MEAN_FOR_TYPICAL = mistakes.named(
    "mean-for-typical-wait", "Took the mean wait for the likeliest or the middle one"
)
WAITS_IN_TURN = mistakes.named("waits-in-turn", "Added waits that run at the same time")
ONE_OF_THE_SET = mistakes.named("one-of-the-set", "Gave the wait for only a part of what is wanted")
SLOW_START = mistakes.named("slow-start", "Overlooked that the first card cannot pair")
ONE_SHAPE = mistakes.named("one-shape", "Expected every wait to have the same shape")
MISCOUNTED_GAPS = mistakes.named("miscounted-gaps", "Forgot a gap at the end of the pile")


# Part 1: which flip brings the first snap?


@step
def time_a_wait() -> Number:
    return Number(
        text="You call “ace”, “two”, “three” and so on, and the cards come 7, 3, 9, 9, 5. How "
        "long was the wait?",
        answer=4,
        kind="number",
        unit="flips",
        hints="Look for a card that matches its call, or the card beneath it.",
        solution="The second nine makes a pair, on flip 4. So the wait was three misses and then "
        "a hit.",
        mistakes=[
            Mistake(3, mistakes.OFF_BY_ONE, "Count the flip that snaps as well."),
            Mistake(5, mistakes.MISSED_OUTCOMES, "The five matches its call, but look earlier."),
        ],
    )


@prediction
def likeliest_wait() -> Guess:
    flips = {"The first": 1, "The second": 2, "The fourth": 4, "The eighth": 8}
    return Guess(
        text="In a straight deal, about one flip in eight is a snap. Which flip is the most "
        "likely to bring the first snap?",
        options=[*flips, "All are equally likely"],
        reveal="The second! Why is it not the eighth? And why does the first not win? Read on.",
        truth=lambda: max(flips, key=lambda option: snap.odds.first_snap(8)[flips[option]]),
    )


@step
def shape_of_the_waits() -> Choice:
    return Choice(
        text="Gather at least a thousand waits for a snap. What shape do the bars make?",
        answer="A peak near the left, and then a long slope down",
        solution="Short waits are the commonest, and yet a few are very long. The thin end of "
        "such a picture is called its tail.",
        mistakes=[
            Mistake(
                "A hill with its top at eight, and two equal sides",
                MEAN_FOR_TYPICAL,
                "Compare the bar at eight with the bars to its left.",
            ),
            Mistake(
                "A level row, in which the bars are much the same",
                mistakes.EQUALLY_LIKELY,
                "Press “1,000 times”, and compare the two ends.",
            ),
        ],
    )


@step
def hit_or_miss_tree() -> Tree:
    return Tree(
        text="Finish the tree for the first three rolls. A path stops as soon as it has a hit.",
        paths={
            ("hit",): HIT,
            ("miss", "hit"): MISS * HIT,
            ("miss", "miss", "hit"): MISS * MISS * HIT,
            ("miss", "miss", "miss"): MISS * MISS * MISS,
        },
        stages=["Roll 1", "Roll 2", "Roll 3"],
        filled=["hit", "hit then stop"],
        hints=["Every roll has the same two probabilities.", "Multiply along each path."],
        solution="The waits 1, 2 and 3 have probabilities 1/3, 2/9 and 4/27. The last path, with "
        "8/27, is still waiting.",
    )


@step(after=hit_or_miss_tree)
def grow_the_waiting_tree() -> Parts:
    return Parts(
        text="Imagine that the tree goes on growing.",
        parts=[
            Number(
                text="What is the probability that the wait is exactly 4 rolls?",
                answer=MISS**3 * HIT,
                hints="Carry on from the path that is still waiting.",
                solution="Three misses and then a hit: 8/27 × 1/3 = 8/81.",
                mistakes=[
                    Mistake(HIT, mistakes.IGNORED_CONDITION, "The first three must miss, too."),
                    Mistake(MISS**4 * HIT, mistakes.OFF_BY_ONE, "Only three of the rolls miss."),
                ],
            ),
            Number(
                text="What is the probability that it is more than 5 rolls?",
                answer=MISS**5,
                hints="What must the first five rolls all be?",
                solution="All five must miss, and after that anything may happen: (2/3)⁵ = 32/243.",
                mistakes=[
                    Mistake(MISS**5 * HIT, mistakes.MISSED_OUTCOMES, "That is exactly 6 rolls."),
                    Mistake(1 - MISS**5, mistakes.COMPLEMENT, "That is 5 rolls or fewer."),
                    Mistake(MISS**4, mistakes.OFF_BY_ONE, "The fifth roll must miss as well."),
                ],
            ),
            Number(
                text="Which wait is the likeliest of all?",
                answer=1,
                kind="number",
                hints="What happens to the probability each time that you add a miss?",
                solution="A wait of 1. Each extra miss multiplies the probability by 2/3, so "
                "every bar is lower than the one before. That is the slope that you saw.",
                mistakes=[Mistake(3, MEAN_FOR_TYPICAL, "Compare the ends of your tree.")],
            ),
        ],
    )


@step(after=grow_the_waiting_tree)
def rule_for_a_wait() -> Choice:
    return Choice(
        text="Now let each try be a hit with probability p, whatever happened before. What is the "
        "probability that the wait is exactly n tries?",
        answer="(1 − p)ⁿ⁻¹ × p",
        solution="There are n − 1 misses, and then one hit. This is the geometric distribution. "
        "It needs independent tries, which all have the same p.",
        mistakes=[
            Mistake("(1 − p)ⁿ × p", mistakes.OFF_BY_ONE, "That has n + 1 tries altogether."),
            Mistake("pⁿ⁻¹ × (1 − p)", mistakes.COMPLEMENT, "That is the wait for a miss."),
            Mistake("1 − (1 − p)ⁿ", mistakes.EXTRA_OUTCOMES, "That includes the shorter waits."),
        ],
    )


@step
def eighth_flip_by_model() -> Number:
    return Number(
        text="In this model, what is the probability that the first snap comes on the eighth "
        "flip? You can type the sum itself, with ^ for a power.",
        answer=QUIET_CHANCE**7 * SNAP_CHANCE,
        hints=["A flip misses with probability 192/221.", "How many misses come first?"],
        solution="It is (192/221)⁷ × 29/221, or 4.90 %. The eighth flip snaps as often as any "
        "other, but usually an earlier flip has got there first.",
        mistakes=[
            Mistake(SNAP_CHANCE, mistakes.IGNORED_CONDITION, "The flips before it must all miss."),
            Mistake(QUIET_CHANCE**8 * SNAP_CHANCE, mistakes.OFF_BY_ONE, "Only seven flips miss."),
        ],
    )


@step(after=eighth_flip_by_model)
def where_the_model_slips() -> Number:
    return Number(
        text="The model is badly wrong about flip 1. What is the real probability that the very "
        "first flip is a snap?",
        answer=snap.odds.first_snap(1)[1],
        hints="What lies beneath the first card?",
        solution="The first card has nothing to pair with, so only an ace will do: 1/13. That is "
        "why the second flip wins, with 12.1 %. From there on, the bars slope down much as the "
        "model says.",
        mistakes=[
            Mistake(
                SNAP_CHANCE, SLOW_START, "The first card has no card beneath it, so it cannot pair."
            ),
            Mistake(0, mistakes.MISSED_OUTCOMES, "It cannot pair, but it can match the call."),
            Mistake(Fraction(1, 52), mistakes.MISSED_OUTCOMES, "An ace of any suit will do."),
        ],
    )


@step
def write_first_snap() -> Function:
    def first_snap(cards: list[int]) -> int | None:
        beneath = None
        for flip, card in enumerate(cards, start=1):
            call = (flip - 1) % 13 + 1
            if card in (call, beneath):
                return flip
            beneath = card
        return None

    def counted_from_zero(cards: list[int]) -> int | None:
        flip = first_snap(cards)
        return None if flip is None else flip - 1

    def last_card_beneath(cards: list[int]) -> int | None:
        return 1 if cards[0] == cards[-1] else first_snap(cards)

    quiet_round = [*range(2, 14), 1]
    return Function(
        text="Finish first_snap(cards) in the cell above. It should return the "
        "number of the first flip that snaps, or None if no flip does.",
        answer=first_snap,
        cases=[
            ([7, 3, 9, 9, 5],),
            ([1, 6, 6],),
            ([8, 4, 3, 8],),
            ([5, 9, 5],),
            ([*quiet_round, 6, 2],),
            ([5, 3, 3],),
            ([*quiet_round[:12], 13],),
            ([*quiet_round[:11], 5, 13],),
            ([*quiet_round, *quiet_round, 6, 2],),
        ],
        random_case=lambda rng: (rng.choices(range(1, 14), k=20),),
        hints=[
            "Loop with: for flip, card in enumerate(cards, start=1).",
            "Start with beneath = None, and set beneath = card at the end of each turn.",
        ],
        solution="Return as soon as a card equals the call or the card beneath. If the loop runs "
        "out, the deal had no snap.",
        mistakes=[
            Mistake(counted_from_zero, mistakes.OFF_BY_ONE, "The first flip is flip 1."),
            Mistake(
                last_card_beneath,
                mistakes.EXTRA_OUTCOMES,
                "The first card has none beneath it. In Python, cards[-1] is the last card.",
            ),
        ],
    )


@step
def first_goal_on_the_third() -> Number:
    goal = Fraction(1, 5)
    return Number(
        text="Each of a striker's shots scores with probability 0.2, independently of the others. "
        "What is the probability that her first goal comes with her third shot?",
        answer=(1 - goal) ** 2 * goal,
        hints="What must the first two shots do?",
        solution="Two misses and then a goal: 0.8 × 0.8 × 0.2 = 0.128.",
        mistakes=[
            Mistake(goal, mistakes.IGNORED_CONDITION, "The first two shots must miss, too."),
            Mistake(3 * goal, mistakes.ADDED_CHANCES, "That is her mean number of goals."),
            Mistake((1 - goal) ** 3 * goal, mistakes.OFF_BY_ONE, "That is her fourth shot."),
            Mistake(goal**3, mistakes.COMPLEMENT, "That is three goals. The first two shots miss."),
            Mistake(
                3 * (1 - goal) ** 2 * goal,
                mistakes.EXTRA_OUTCOMES,
                "That is one goal anywhere in three shots. It must be the last.",
            ),
        ],
    )


# Part 2: how long is the wait on average?


@step
def cut_the_rolls_into_waits() -> Parts:
    return Parts(
        text="You roll a die 900 times, and cut the list after every six.",
        parts=[
            Number(
                text="About how many pieces do you get?",
                answer=900 // 6,
                kind="number",
                hints="Each piece ends in a six. How many sixes should you expect?",
                solution="Expect 900 ÷ 6 = 150 sixes, and so about 150 pieces.",
            ),
            Number(
                text="So how many rolls long is a piece, on average?",
                answer=6,
                kind="number",
                hints="Share all the rolls out among the pieces.",
                solution="900 ÷ 150 = 6. The same works for any p. In n tries there are about np "
                "hits, and n ÷ np = 1/p. So a geometric wait has mean 1/p.",
                mistakes=[Mistake(5, mistakes.OFF_BY_ONE, "The six belongs to its piece, too.")],
            ),
        ],
        follows={"b": "900 / [a]"},
    )


@step(after=cut_the_rolls_into_waits)
def mean_wait_by_model() -> Number:
    return Number(
        text="In our model, every flip snaps with probability 29/221. What is its mean wait?",
        answer=1 / SNAP_CHANCE,
        kind="number",
        unit="flips",
        hints="Turn the probability upside down.",
        solution="It is 221/29, or 7.62 flips. But the model's likeliest wait is 1, and most of "
        "its waits are shorter than the mean. The few long ones in the tail pull the mean up.",
        mistakes=[
            Mistake(SNAP_CHANCE, mistakes.PROBABILITY_FOR_COUNT, "That is p. The mean is 1/p."),
            Mistake(1 / SNAP_CHANCE - 1, mistakes.OFF_BY_ONE, "Count the flip that snaps, too."),
        ],
    )


@step
def middle_wait_for_a_six() -> Number:
    return Number(
        text="What is the median wait for a six? Try 1 roll, 2 rolls and so on, until the "
        "probability that you have had a six reaches a half.",
        answer=Distribution.geometric(Fraction(1, 6), up_to=10).quantile(Fraction(1, 2)),
        kind="number",
        unit="rolls",
        hints="After n rolls, you are still waiting with probability (5/6)ⁿ.",
        solution="After 3 rolls it is 1 − (5/6)³ = 42.1 %, and after 4 it is 51.8 %. So the "
        "median is 4, well below the mean.",
        mistakes=[
            Mistake(6, MEAN_FOR_TYPICAL, "That is the mean. Half of the waits end sooner."),
            Mistake(3, mistakes.ADDED_CHANCES, "You cannot add the sixths. Try 1 − (5/6)³."),
        ],
    )


@step
def is_the_six_due() -> Number:
    return Number(
        text="You throw two dice until you get a double six. After 31 throws without one, a "
        "friend says: “Not long now! Only five more, on average.” How many more throws does it "
        "really take, on average?",
        answer=1 / Fraction(1, 6) ** 2,
        kind="number",
        unit="throws",
        hints=[
            "How likely is a double six on one throw?",
            "Hand the dice to somebody who has just walked in. How long will they wait?",
        ],
        solution="A double six has probability 1/36, so it takes 36 more. The coming throws are "
        "independent of the old ones, so you are exactly where you started. We say that a "
        "geometric wait has no memory.",
        mistakes=[
            Mistake(5, mistakes.IT_IS_DUE, "How would the dice know about the old throws?"),
            Mistake(31 + 36, mistakes.EXTRA_OUTCOMES, "That counts the old throws too."),
            Mistake(6, ONE_OF_THE_SET, "That is for one die. Both must show a six at once."),
        ],
    )


@step
def three_card_waits() -> Listing:
    return Listing(
        text="Shuffle an ace, a two and a three, and deal them as you call “ace, two, three”. List "
        "the orders that have a snap somewhere. Write A32 for ace, three, two.",
        answer=["A23", "A32", "32A", "2A3"],
        hints="Write out all six orders. With one card of each rank, there can be no pair.",
        solution="Four of the six orders snap. The other two, 23A and 3A2, never do, so they have "
        "no wait at all. We can only average over the deals that have a snap.",
    )


@step(after=three_card_waits)
def three_card_mean_wait() -> DistributionTable:
    return DistributionTable(
        text="Keep only A23, A32, 32A and 2A3. Find the wait in each, and so the mean wait.",
        variable="Wait",
        probabilities=snap.odds.first_snap(3, 3, 1).given(lambda flip: flip != "never"),
        mean=True,
        hints="Each of the four orders now has probability 1/4. Which of them snap at once?",
        solution="The waits are 1, 1, 2 and 3, so the mean is 7/4. This is the mean wait, given "
        "that there is a snap.",
        mistakes=[
            Mistake(
                {"P(1)": Fraction(2, 6), "P(2)": Fraction(1, 6), "P(3)": Fraction(1, 6)},
                mistakes.IGNORED_CONDITION,
                "Only four orders are left.",
            )
        ],
    )


@step(after=mean_wait_by_model)
def real_mean_against_model() -> Choice:
    return Choice(
        text="Think of the one flip about which the model was badly wrong. How will a whole "
        "deck's mean wait compare with the model's 7.62 flips?",
        answer="A little longer",
        options=["A little shorter", "Exactly the same", "A little longer"],
        shuffle=False,
        solution="The real deck gets a slow start, because its first card cannot pair. Its mean "
        "wait is about 8.00 flips, given that there is a snap.",
        mistakes=[
            Mistake("A little shorter", SLOW_START, "Does that make an early snap more likely?"),
            Mistake(
                "Exactly the same", SLOW_START, "The model lets it snap as often as any other."
            ),
        ],
    )


@step
def quiet_decks_to_expect() -> Number:
    quiet_deck = Fraction(12, 13) * QUIET_CHANCE**51
    return Number(
        text="Mend the model: the first flip misses with probability 12/13, and each of the other "
        "51 with probability 192/221. In 10,000 deals, how many does it expect to have no snap? "
        "Give three significant figures.",
        answer=float(10_000 * quiet_deck),
        kind="number",
        unit="deals",
        hints="Multiply the probabilities of all 52 misses. Then multiply by the number of deals.",
        solution="One deal is quiet with probability 12/13 × (192/221)⁵¹ = 0.000707, so expect "
        "7.07 of them. Luck could easily make that 4 or 10. When an event is rare, even a big "
        "simulation has few hits, and so it measures the probability badly.",
        mistakes=[
            Mistake(float(quiet_deck), mistakes.PROBABILITY_FOR_COUNT, "That is for one deal."),
            Mistake(
                float(10_000 * QUIET_CHANCE**52),
                mistakes.EXTRA_OUTCOMES,
                "The first flip is different.",
            ),
        ],
    )


@step(after=three_card_waits)
def score_a_steered_deal() -> Table:
    return Table(
        text="A steered deal of our three cards can go in three ways. Find the missing score. "
        "Then find the mean score, weighting each by its probability.",
        columns=["Deal", "Probability", "Score"],
        rows={
            "2 3 A": [Fraction(1, 4), Fraction(2, 3)],
            "2 A stuck": [Fraction(1, 4), 0],
            "3 A 2": [Fraction(1, 2), Fraction(2, 3) * Fraction(1, 2)],
            "Mean": [None, snap.odds.no_snap_in(3, 3, 1)],
        },
        blanks=["3 A 2, Score", "Mean, Score"],
        follows={"Mean, Score": "1/4 × 2/3 + 1/2 × [3 A 2, Score]"},
        hints="After the three, you call “two”, and hold the ace and the two. What share is safe?",
        solution="The score is 2/3 × 1/2 × 1 = 1/3, and the mean is 1/3 too. That is just the "
        "share of quiet orders that you found by listing: two out of six. The trick works because "
        "the score undoes the help that steering gave. For each quiet order, probability × score "
        "is 1/6, which is its probability in an honest shuffle.",
        mistakes=[
            Mistake(
                {"3 A 2, Score": Fraction(2, 3)},
                mistakes.CARD_IS_GONE,
                "On the call “two”, you hold the ace and the two. Are both of them safe?",
            )
        ],
    )


@step
def calls_until_an_answer() -> Parts:
    return Parts(
        text="Each call to a busy helpline gets through with probability 0.04, independently.",
        parts=[
            Number(
                text="How many calls does it take to get through, on average?",
                answer=1 / Fraction(4, 100),
                kind="number",
                hints="This is a geometric wait.",
                solution="It takes 1 ÷ 0.04 = 25 calls.",
            ),
            Number(
                text="Your first ten calls have failed. How many more will it take, on average?",
                answer=1 / Fraction(4, 100),
                kind="number",
                hints="Does the helpline remember you?",
                solution="Still 25, since the wait has no memory.",
                mistakes=[
                    Mistake(
                        15,
                        mistakes.IT_IS_DUE,
                        "The calls are independent, so ten failures bring you no nearer.",
                    )
                ],
            ),
        ],
        follows={"b": "[a]"},
    )


# Part 3: how long does it take to collect a set?


@prediction
def cards_for_three_alike() -> Guess:
    return Guess(
        text="Your instruction cards are AAA, so you need six of the seven As that are left. How "
        "many of the 97 cards must you draw, on average?",
        unit="cards",
        high=97,
        reveal="It takes about three quarters of the pile! You will soon have the exact number.",
        truth=lambda: snow.odds.cards_needed("AAA").mean(),
    )


@step
def gaps_in_a_small_pile() -> Parts:
    return Parts(
        text="Shuffle two As with six other cards.",
        parts=[
            Number(
                text="Into how many gaps do the As cut the pile? Count empty gaps too.",
                answer=2 + 1,
                kind="number",
                hints="A card can lie before the As, between them, or…",
                solution="There are 3: before the As, between them, and after them.",
                mistakes=[
                    Mistake(2, MISCOUNTED_GAPS, "Cards can lie after the last A, too."),
                    Mistake(1, MISCOUNTED_GAPS, "Count both ends of the pile as well."),
                ],
            ),
            Number(
                text="How many cards does one gap hold, on average?",
                answer=6 // 3,
                kind="number",
                hints="Look at one other card and the two As. It is as likely to be first of "
                "those as second, or third.",
                solution="Each card is equally likely to fall in any gap, so a gap holds 6/3 = 2.",
            ),
            Number(
                text="How many cards must you draw to get the first A, on average?",
                answer=6 // 3 + 1,
                kind="number",
                hints="You draw the whole of the first gap, and then what?",
                solution="One gap and one A make 2 + 1 = 3 cards. If each card went back, the "
                "wait would be geometric, with mean 4. Here the misses do get used up.",
                mistakes=[
                    Mistake(2, mistakes.OFF_BY_ONE, "You must draw the A itself, too."),
                    Mistake(4, mistakes.CARD_IS_GONE, "That is 1/p, as if each card went back."),
                ],
            ),
        ],
        follows={"b": "6 / [a]", "c": "[b] + 1"},
    )


@step(after=gaps_in_a_small_pile)
def gaps_for_three_alike() -> Number:
    return Number(
        text="With AAA on the table, the pile has 7 As and 90 other cards. How many cards does it "
        "take to get six As, on average?",
        answer=snow.odds.cards_needed("AAA").mean(),
        kind="number",
        unit="cards",
        hints=["Seven As make eight gaps.", "You draw six gaps and six As, and means add."],
        solution="A gap holds 90/8 cards on average. You need six gaps and the six As, so it "
        "takes 6 × (90/8 + 1) = 73.5 cards. How close was your guess?",
        mistakes=[
            Mistake(6 * Fraction(90, 8), mistakes.MISSED_OUTCOMES, "Add the six As themselves."),
            Mistake(6 * Fraction(97, 7), MISCOUNTED_GAPS, "Seven As make eight gaps."),
            Mistake(7 * Fraction(98, 8), mistakes.OFF_BY_ONE, "You need only six of the As."),
        ],
    )


@step
def gaps_for_one_pair() -> Number:
    return Number(
        text="With ABC on the table, the pile has 9 As and 88 other cards. How many cards does it "
        "take to get a pair of As, on average?",
        answer=2 * (Fraction(88, 10) + 1),
        kind="number",
        unit="cards",
        hints="How many gaps do nine As make? How many of them must you draw?",
        solution="Nine As make ten gaps, so it takes 2 × (88/10 + 1) = 19.6 cards. A pair of Bs "
        "takes just as long, and so does a pair of Cs.",
        mistakes=[
            Mistake(2 * Fraction(88, 10), mistakes.MISSED_OUTCOMES, "Add the two As themselves."),
            Mistake(2 * Fraction(97, 9), MISCOUNTED_GAPS, "Nine As make ten gaps."),
            Mistake(Fraction(98, 10), mistakes.OFF_BY_ONE, "That is the wait for the first A."),
        ],
    )


@step(after=gaps_for_one_pair)
def all_three_pairs() -> Choice:
    added, one, between = "Three times 19.6 cards", "Just 19.6 cards", "Somewhere in between"
    return Choice(
        text="Each of the three pairs takes 19.6 cards on average. How long does it take to get "
        "all three?",
        answer=between,
        options=[one, between, added],
        shuffle=False,
        solution="You collect all three at the same time, so their waits do not add. But you must "
        "wait for whichever pair is slowest, and that one is usually slower than average. It "
        "takes 30.0 cards.",
        mistakes=[
            Mistake(added, WAITS_IN_TURN, "While you wait for As, do you throw your Bs away?"),
            Mistake(
                one,
                ONE_OF_THE_SET,
                "That is when the As are ready. Will the Bs and Cs always be ready by then?",
            ),
        ],
    )


@step
def tail_of_three_alike() -> Choice:
    return Choice(
        text="In the explorer, wait for AAA a thousand times. Which way does its tail point?",
        answer="To the left, towards short waits",
        solution="No wait can run past the end of the pile, but a lucky one can be far shorter "
        "than usual. So this time the tail pulls the mean below the median.",
        mistakes=[
            Mistake(
                "To the right, towards long waits",
                ONE_SHAPE,
                "That was so for a snap. Choose AAA, and look for the thin end.",
            )
        ],
    )


@step
def sticker_stages() -> Table:
    stages = {f"Have {have}": Fraction(4 - have, 4) for have in range(4)}
    rows = {name: [new, 1 / new] for name, new in stages.items()}
    total = sum(1 / new for new in stages.values())
    return Table(
        text="For each stage, find the probability that the next box holds a new sticker, and the "
        "mean number of boxes until one does. Then find the total.",
        columns=["Stage", "P(new)", "Mean wait"],
        rows={**rows, "Total": [None, total]},
        filled=["Have 0, P(new)", "Have 0, Mean wait"],
        follows={"Total, Mean wait": " + ".join(f"[{name}, Mean wait]" for name in stages)},
        hints=["If you have one sticker, three of the four are new.", "Each mean wait is 1/p."],
        solution="It takes 1 + 4/3 + 2 + 4 = 25/3 boxes, which is 8.33. Nearly half of them go on "
        "the very last sticker. This time we may add, because each stage starts only when the "
        "one before it has ended.",
        mistakes=[
            Mistake({"Total, Mean wait": total - 1}, mistakes.OFF_BY_ONE, "Add the first box too.")
        ],
    )


@step
def every_face_of_a_die() -> Number:
    return Number(
        text="You roll a die until you have seen all six faces. How many rolls does that take, on "
        "average?",
        answer=sum(Fraction(6, missing) for missing in range(1, 7)),
        kind="number",
        unit="rolls",
        hints="There are six stages. In the second, five of the six faces are new.",
        solution="It takes 6/6 + 6/5 + 6/4 + 6/3 + 6/2 + 6/1 = 14.7 rolls.",
        mistakes=[
            Mistake(6 * 6, WAITS_IN_TURN, "While you wait for one face, the others count too."),
            Mistake(6, ONE_OF_THE_SET, "That is the wait for one particular face."),
        ],
    )


# Exercises


@question(level=1, standards="HSS-MD.A.3")
def first_one(rng: StableRandom) -> Number:
    """The first 1."""
    sides, roll = rng.choice([4, 6, 8, 10]), rng.randint(3, 4)
    miss, hit = Fraction(sides - 1, sides), Fraction(1, sides)
    answer = miss ** (roll - 1) * hit
    return Number(
        given={"sides": sides, "roll": roll},
        text=f"You roll a die with {sides} sides until it shows 1. What is the probability that "
        f"this takes exactly {roll} rolls?",
        model=INDEPENDENT_ROLLS,
        answer=answer,
        hints=["What must the earlier rolls be?", f"You need {roll - 1} misses, and then a hit."],
        solution=f"The wait is geometric: ({miss})^{roll - 1} × {hit} = {shown(answer)}.",
        mistakes=[
            Mistake(hit, mistakes.IGNORED_CONDITION, "The earlier rolls must all miss, too."),
            Mistake(answer * miss, mistakes.OFF_BY_ONE, "The last roll is the hit, not a miss."),
            Mistake(1 - miss**roll, mistakes.EXTRA_OUTCOMES, "That includes the shorter waits."),
            Mistake(answer / hit, mistakes.EXTRA_OUTCOMES, "After those misses, you need a 1."),
        ],
    )


@question(level=1, standards="HSS-MD.A.2 HSS-MD.A.3")
def mean_wait(rng: StableRandom) -> Number:
    """Waiting for a total."""
    sides = rng.choice([4, 6, 8])
    total = rng.randint(4, 2 * sides - 2)
    p = Distribution.draw(range(1, sides + 1), 2, replace=True).map(sum)[total]
    return Number(
        given={"sides": sides, "total": total},
        text=f"You throw two dice, numbered 1 to {sides}, until they add up to {total}. How many "
        "throws does that take on average, counting the last?",
        model="The dice are fair, and the throws are independent.",
        kind="number",
        unit="throws",
        answer=1 / p,
        hints=["Find the probability p on one throw.", "A geometric wait has mean 1/p."],
        solution=f"{p * sides**2} of the {sides**2} throws give {total}, so p = {p}. The mean wait "
        f"is 1/p = {shown(1 / p)}.",
        mistakes=[
            Mistake(p, mistakes.PROBABILITY_FOR_COUNT, "That is p. How long is the wait?"),
            Mistake(1 / p - 1, mistakes.OFF_BY_ONE, "Count the throw that succeeds as well."),
            Mistake(2 * sides - 1, mistakes.EQUALLY_LIKELY, "The totals are not equally likely."),
        ],
    )


@question(level=1, standards="HSS-MD.A.3")
def no_bite_yet(rng: StableRandom) -> Number:
    """No bite yet."""
    one_in, casts = rng.choice([4, 5, 8, 10]), rng.randint(3, 5)
    bite, miss = Fraction(1, one_in), Fraction(one_in - 1, one_in)
    answer = miss**casts
    return Number(
        given={"one_in": one_in, "casts": casts},
        text=f"Each cast of a fishing line gets a bite with probability {bite}. What is the "
        f"probability that the first bite takes more than {casts} casts?",
        model="The casts are independent.",
        answer=answer,
        hints=[f"What must happen on the first {casts} casts?", "Later casts do not matter."],
        solution=f"The first {casts} casts must all miss: ({miss})^{casts} = {shown(answer)}.",
        mistakes=[
            Mistake(answer * bite, mistakes.MISSED_OUTCOMES, f"That is exactly {casts + 1} casts."),
            Mistake(1 - answer, mistakes.COMPLEMENT, f"That is {casts} casts or fewer."),
            Mistake(answer / miss, mistakes.OFF_BY_ONE, f"Cast {casts} must miss as well."),
        ],
    )


@question(level=2, standards="HSS-MD.A.2 HSS-MD.A.3")
def cards_for_one_pair(rng: StableRandom) -> Number:
    """Cards for one pair."""
    flakes, copies = rng.randint(3, 5), rng.randint(4, 5)
    wanted, others = copies - 1, (flakes - 1) * copies
    answer = snow.odds.cards_needed("A", flakes=flakes, copies=copies).mean()
    return Number(
        given={"wanted": wanted, "others": others},
        text=f"A pile has {wanted} As and {others} other cards. You draw until you have two As. "
        "How many cards does that take on average?",
        model="The pile is well shuffled, and no card is put back.",
        kind="number",
        unit="cards",
        answer=answer,
        hints=[
            "Into how many gaps do the As cut the other cards?",
            "You must get through two gaps, and two As.",
        ],
        solution=f"The As make {copies} gaps, of {others}/{copies} cards each on average. So it "
        f"takes 2 × ({others}/{copies} + 1) = {shown(answer)}.",
        mistakes=[
            Mistake(
                Fraction(2 * (wanted + others), wanted),
                mistakes.CARD_IS_GONE,
                "That is two geometric waits, as if each card went back.",
            ),
            Mistake(answer - 2, mistakes.MISSED_OUTCOMES, "The two As are drawn cards too."),
            Mistake(answer / 2, mistakes.OFF_BY_ONE, "That is the wait for the first A."),
            Mistake(Fraction(98, 5), mistakes.LESSONS_NUMBER, "That is for a pile of 97 cards."),
        ],
    )


@question(level=2, standards="HSS-MD.A.3")
def still_waiting(rng: StableRandom) -> Choice:
    """Still waiting."""
    sides = rng.choice([6, 8, 10, 12])
    misses = rng.randint(3, sides - 2)
    return Choice(
        given={"sides": sides, "misses": misses},
        text=f"A die with {sides} sides takes {sides} rolls on average to show 1. You have rolled "
        f"{misses} times with no 1. How many more rolls should you expect?",
        model=INDEPENDENT_ROLLS,
        answer=f"{sides} more, because the die does not know about the rolls so far.",
        hints=["What is the chance on the next roll?", "Would a newcomer wait longer than you?"],
        solution=f"Every coming roll still has probability 1/{sides}, so the wait from now is the "
        f"same geometric wait, with mean {sides}. It has no memory.",
        mistakes=[
            Mistake(
                f"{sides - misses} more, because {misses} of the {sides} rolls are used up.",
                mistakes.IT_IS_DUE,
                "A die uses nothing up. The next roll is as good as the first was.",
            ),
            Mistake(
                f"Over {sides} more, because this has turned out to be an unlucky run.",
                mistakes.SMALL_SAMPLE,
                "We know that the die is fair, and fair dice often miss that many times.",
            ),
        ],
    )


@question(level=2, standards="HSS-MD.A.2")
def enough_rare_hits(rng: StableRandom) -> Number:
    """Enough hits."""
    dice, hits = rng.randint(3, 5), 10 * rng.randint(2, 9)
    answer = hits * 6 ** (dice - 1)
    return Number(
        given={"dice": dice, "hits": hits},
        text=f"A computer throws {dice} dice again and again. It is a hit if they all show the "
        f"same number. How many throws does it take to gather {hits} hits, on average?",
        model="The dice are fair, and the throws are independent.",
        kind="number",
        unit="throws",
        answer=answer,
        hints=["The first die can show anything.", "Find the mean wait for one hit. Means add."],
        solution=f"A throw is a hit with probability (1/6)^{dice - 1}, so each hit takes "
        f"{6 ** (dice - 1):,} throws on average. For {hits} hits, that makes {shown(answer)}.",
        mistakes=[
            Mistake(6 * answer, mistakes.MISSED_OUTCOMES, "Any of the six numbers will do."),
            Mistake(answer // hits, ONE_OF_THE_SET, "That is the wait for one hit."),
        ],
    )


@question(level=2, standards="HSS-MD.A.2 HSS-MD.A.3")
def keys_in_the_dark(rng: StableRandom) -> Parts:
    """Keys in the dark."""
    keys = rng.randint(5, 11)
    third = Fraction(keys - 1, keys) ** 2 * Fraction(1, keys)
    careful = Fraction(keys + 1, 2)
    return Parts(
        given={"keys": keys},
        text=f"Just one of your {keys} keys opens the door. It is dark, so you pick one at random, "
        "try it, and drop it back among the others if it does not fit.",
        model="Every key that you can pick is equally likely.",
        hints=["In (a) and (b), every try is the same.", "In (c), the right key makes two gaps."],
        parts=[
            Number(
                text="Find the probability that the door opens on the third try.",
                answer=third,
                solution=f"Two misses and a hit: ({keys - 1}/{keys})² × 1/{keys} = {shown(third)}.",
                mistakes=[
                    Mistake(Fraction(1, keys), mistakes.IGNORED_CONDITION, "Two tries miss first.")
                ],
            ),
            Number(
                text="Find the mean number of tries.",
                answer=keys,
                kind="number",
                solution=f"The wait is geometric, so its mean is 1/p = {shown(keys)}.",
                mistakes=[Mistake(keys - 1, mistakes.OFF_BY_ONE, "Count the last try as well.")],
            ),
            Number(
                text="Find the mean number of tries if you put each wrong key aside instead.",
                answer=careful,
                kind="number",
                solution=f"The {keys - 1} wrong keys are shared between two gaps. One gap and the "
                f"right key make {keys - 1}/2 + 1 = {shown(careful)}.",
                mistakes=[
                    Mistake(keys, mistakes.TAKEN_IS_GONE, "Now the wrong keys get used up."),
                    Mistake(careful - 1, mistakes.OFF_BY_ONE, "Count the right key as well."),
                ],
            ),
        ],
    )


@question(level=3, standards="HSS-MD.A.2 HSS-MD.A.3")
def all_the_stickers(rng: StableRandom) -> Number:
    """Finish the set."""
    kinds, missing = rng.randint(5, 12), rng.randint(2, 4)
    stages = range(missing, 0, -1)
    answer = sum(Fraction(kinds, left) for left in stages)
    return Number(
        given={"kinds": kinds, "missing": missing},
        text=f"A set has {kinds} stickers, and you still lack {missing} of them. Each packet holds "
        "one. How many more packets should you expect to buy?",
        model="Every sticker is equally likely in every packet, independently.",
        kind="number",
        unit="packets",
        answer=answer,
        hints=["How likely is the next packet to be new?", "Add the mean waits of the stages."],
        solution="Each stage is a geometric wait: "
        f"{' + '.join(f'{kinds}/{left}' for left in stages)} = {shown(answer)}.",
        mistakes=[
            Mistake(
                kinds * missing,
                WAITS_IN_TURN,
                "That waits for each in turn. But you are collecting them all at once.",
            ),
            Mistake(kinds, mistakes.TAKEN_IS_GONE, "New ones get rarer as the album fills."),
            Mistake(
                Fraction(kinds, missing),
                ONE_OF_THE_SET,
                "That is the wait for one new sticker. Add the waits for the others.",
            ),
        ],
    )


@question(level=3, standards="HSS-MD.A.3")
def write_median_wait(rng: StableRandom) -> Function:
    """Write the median wait."""

    def median_wait(p: float) -> int:
        tries = 1
        while (1 - p) ** tries > 0.5:
            tries += 1
        return tries

    return Function(
        text="Write median_wait(p): the fewest tries for which the probability of at least one "
        "hit is 1/2 or more.",
        model="Each try is a hit with probability p, independently.",
        answer=median_wait,
        cases=[(1 / 6,), (29 / 221,), (0.9,), (0.5,), (1 / 36,), (0.001,)],
        random_case=lambda rng: (rng.randint(1, 60) / 100,),
        hints=["All of n tries miss with probability (1 - p) ** n.", "Count up in a while loop."],
        solution="Keep adding tries while missing them all is more likely than not.",
        mistakes=[
            Mistake(
                lambda p: math.ceil(0.5 / p),
                mistakes.ADDED_CHANCES,
                "You added p until it reached a half, but hits can come together.",
            )
        ],
    )


@question(level=2, standards="HSS-MD.A.2", reserved=True)
def first_toffee(rng: StableRandom) -> Number:
    """The first toffee."""
    toffees, mints = rng.randint(2, 4), rng.randint(7, 14)
    answer = Fraction(mints, toffees + 1) + 1
    return Number(
        given={"toffees": toffees, "mints": mints},
        text=f"A bag holds {toffees} toffees and {mints} mints. You eat sweets at random until "
        "you have had a toffee. How many do you eat on average, counting the toffee?",
        model="Every sweet that is left is equally likely to come next.",
        kind="number",
        unit="sweets",
        answer=answer,
        hints=["Imagine all the sweets in a row.", "How many gaps do the toffees make?"],
        solution=f"The toffees make {toffees + 1} gaps. One gap and one toffee make "
        f"{mints}/{toffees + 1} + 1 = {shown(answer)}.",
        mistakes=[
            Mistake(
                Fraction(toffees + mints, toffees),
                mistakes.TAKEN_IS_GONE,
                "That is 1/p, but an eaten mint does not go back.",
            ),
            Mistake(answer - 1, mistakes.OFF_BY_ONE, "Count the toffee as well."),
        ],
    )


@question(level=3, standards="HSS-MD.A.2 HSS-MD.A.3", reserved=True)
def both_players_start(rng: StableRandom) -> Number:
    """Both players start."""
    sides = rng.choice([4, 6, 8, 10])
    hit, miss = Fraction(1, sides), Fraction(sides - 1, sides)
    somebody = 1 - miss**2
    only_one = 2 * hit * miss / somebody
    answer = 1 / somebody + only_one * sides
    return Number(
        given={"sides": sides},
        text=f"In each round, two players both roll a die with {sides} sides. A player starts the "
        "race on rolling a 1. How many rounds does it take, on average, until both have started?",
        model="The dice are fair, and all the rolls are independent.",
        kind="number",
        unit="rounds",
        answer=answer,
        hints=[
            "First wait for a round in which somebody starts.",
            "Given such a round, how likely is it that one player is still waiting?",
        ],
        solution=f"Somebody starts with probability {somebody} a round, which takes {1 / somebody} "
        f"rounds. Then, with probability {only_one}, the other still needs {sides} more. So it "
        f"takes {1 / somebody} + {only_one} × {sides} = {shown(answer)}.",
        mistakes=[
            Mistake(2 * sides, WAITS_IN_TURN, "They are both rolling at the same time."),
            Mistake(sides, ONE_OF_THE_SET, "That is one player. Wait for the slower."),
            Mistake(sides**2, mistakes.MISSED_OUTCOMES, "They need not start in the same round."),
        ],
    )
