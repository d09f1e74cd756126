"""Lesson 7, from top to bottom as the pupil meets it."""

import math
from collections.abc import Sequence
from fractions import Fraction

from snapflake import snap, snow
from snapflake.chance import Distribution
from snapflake.course.lesson_07 import exercises
from snapflake.course.lesson_07.shared import LAST_TRY_FREE, ONE_OF_THE_SET, WAITS_IN_TURN
from snapflake.course.writing import Draft, with_python
from snapflake.exercises import (
    Choice,
    DistributionTable,
    Explanation,
    Function,
    Guess,
    Listing,
    Mistake,
    Number,
    Parts,
    Table,
    Tiles,
    Tree,
    mistakes,
    pictures,
    trials,
)

HIT, MISS = Fraction(1, 3), Fraction(2, 3)  # on a die, where a five or a six is a hit
QUIET_CHANCE = snap.odds.one_flip()["no_snap"]
SNAP_CHANCE = 1 - QUIET_CHANCE
SIX = Fraction(1, 6)
THREE_ROLLS = {
    ("hit",): HIT,
    ("miss", "hit"): MISS * HIT,
    ("miss", "miss", "hit"): MISS * MISS * HIT,
    ("miss", "miss", "miss"): MISS * MISS * MISS,
}

MEAN_FOR_TYPICAL = mistakes.named(
    "mean-for-typical-wait", "Took the mean wait for the likeliest or the middle one"
)

SLOW_START = mistakes.named("slow-start", "Overlooked that the first card cannot pair")
ONE_SHAPE = mistakes.named("one-shape", "Expected every wait to have the same shape")
MISCOUNTED_GAPS = mistakes.named("miscounted-gaps", "Forgot a gap at the end of the pile")


def hits_and_misses(rolls: Sequence[int]) -> list[str]:
    return ["hit" if roll >= 5 else "miss" for roll in rolls]


def places_of(wanted: object, things: Sequence[object]) -> list[int]:
    return [place for place, thing in enumerate(things) if thing == wanted]


page = Draft(
    "07-how-long-must-we-wait",
    "How long must we wait?",
    """
    Your hand is hovering over the pile. How many cards will go by before the first snap? Could a
    whole deck go by without one? And in Älska Snö, how long does it take to collect three pairs?
    Waiting fools almost everybody, so be ready for some surprises.
    """,
    shows_code=True,
)

page.part("Which flip brings the first snap?")
page.episode("wait-for-a-snap", "Wait for a snap")


@page.step
def time_a_wait() -> Number:
    return Number(
        text="The wait is the number of flips up to and including the first snap. You call “ace”, "
        "“two”, “three” and so on. How long was this wait?",
        pictures=pictures.cards("7S 3H 9C 9D 5S"),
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


@page.prediction
def likeliest_wait() -> Guess:
    flips = {"The first": 1, "The second": 2, "The fourth": 4, "The eighth": 8}
    return Guess(
        text="In a straight deal, about one flip in eight is a snap. Which flip is the most "
        "likely to bring the first snap?",
        options=[*flips, "All are equally likely"],
        reveal="The second! Why is it not the eighth? And why does the first not win? Deal some "
        "waits.",
        truth=lambda: max(flips, key=lambda option: snap.odds.first_snap(8)[flips[option]]),
    )


@page.deck(after=likeliest_wait, id="cell-2836f211")
def waits_for_a_snap() -> trials.Experiment:
    return trials.Experiment(
        text="Turn cards over, calling as you go. How long is the wait for a snap?",
        draw=trials.cards(until=trials.snaps, calls=True, verb="Deal", noun="wait"),
        note=trials.Dots("Flips", len, low=1, high=30),
        mark=trials.snaps,
        by_hand="Shuffle a whole deck, and deal until the first snap.",
    )


@page.step
def shape_of_the_waits() -> Choice:
    return Choice(
        text="Gather at least a thousand waits for a snap. What shape do the dots make?",
        answer="A peak near the left, and then a long slope down",
        solution="Short waits are the commonest, and yet a few are very long. The thin end of "
        "such a picture is called its tail.",
        mistakes=[
            Mistake(
                "A hill with its top at eight, and two equal sides",
                MEAN_FOR_TYPICAL,
                "Compare the pile at eight with the piles to its left.",
            ),
            Mistake(
                "A level row, in which the bars are much the same",
                mistakes.EQUALLY_LIKELY,
                "Press “Deal 1,000”, and compare the two ends.",
            ),
        ],
    )


page.finish("Short waits are the commonest, and long ones make a thin tail.")

page.episode("start-with-a-die", "Start with a die")
page.text("Every flip changes a deck, but a die stays the same. So begin there.")


@page.deck
def roll_until_a_hit() -> trials.Experiment:
    return trials.Experiment(
        text="A five or a six is a hit. Roll until you get one, but stop after three rolls.",
        draw=trials.dice(until=lambda rolls: rolls[-1] >= 5 or len(rolls) == 3, noun="run"),
        note=trials.Tree(["Roll 1", "Roll 2", "Roll 3"], THREE_ROLLS, hits_and_misses),
        mark=lambda rolls: places_of("hit", hits_and_misses(rolls)),
        exact=lambda: THREE_ROLLS,
        exact_after="hit-or-miss-tree",
    )


@page.step
def hit_or_miss_tree() -> Tree:
    return Tree(
        text="Finish the tree. A path stops as soon as it has a hit.",
        pictures=pictures.dice("1 2 3 4 5* 6*", "A five or a six is a hit"),
        paths=THREE_ROLLS,
        stages=["Roll 1", "Roll 2", "Roll 3"],
        filled=["hit", "hit then stop"],
        hints=["Every roll has the same two probabilities.", "Multiply along each path."],
        solution="The waits 1, 2 and 3 have probabilities 1/3, 2/9 and 4/27. The last path, with "
        "8/27, is still waiting.",
    )


page.finish("Each wait is one path: some misses, and then a hit.")

page.episode("let-the-tree-grow", "Let the tree grow")


@page.step(after=hit_or_miss_tree, uses=hit_or_miss_tree)
def grow_the_waiting_tree() -> Parts:
    return Parts(
        text="Imagine that the tree goes on growing.",
        parts=[
            Number(
                text="What is the probability that the wait is exactly 4 rolls?",
                answer=MISS**3 * HIT,
                hints="Carry on from the path that is still waiting.",
                solution="You need three misses, and then a hit.\nP(4 rolls) = 8/27 × 1/3\n= 8/81",
                mistakes=[
                    Mistake(HIT, mistakes.IGNORED_CONDITION, "The first three must miss, too."),
                    Mistake(MISS**4 * HIT, mistakes.OFF_BY_ONE, "Only three of the rolls miss."),
                ],
            ),
            Number(
                text="What is the probability that it is more than 5 rolls?",
                answer=MISS**5,
                hints="What must the first five rolls all be?",
                solution="The first five must all miss.\nP(more than 5) = (2/3)⁵\n= 32/243",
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
                solution="A wait of 1. Each extra miss multiplies the probability by 2/3. That "
                "makes the slope that you saw.",
                mistakes=[
                    Mistake(
                        3,
                        MEAN_FOR_TYPICAL,
                        "Compare the probabilities of 1, 2 and 3 rolls on the tree.",
                    )
                ],
            ),
        ],
    )


def _rule_for_a_wait_as_released() -> Choice:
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


@page.step(after=grow_the_waiting_tree)
def rule_for_a_wait(released: bool) -> Choice | Tiles:
    if released:
        return _rule_for_a_wait_as_released()
    return Tiles(
        text="Now each try hits with probability p, whatever happened before. Build the rules for "
        "the wait.",
        frame="P(exactly n) = ▢ × ▢\nP(more than n) = ▢",
        answer=["(1 − p)ⁿ⁻¹", "p", "(1 − p)ⁿ"],
        swaps=[(1, 2)],
        hints="In each case, how many tries must miss? Must one then hit?",
        solution="For exactly n, there are n − 1 misses and then a hit. For more than n, all n "
        "miss. This is the geometric distribution.",
        mistakes=[
            Mistake(
                ["(1 − p)ⁿ", "p", "(1 − p)ⁿ⁻¹"],
                mistakes.OFF_BY_ONE,
                "A wait of exactly 4 has only 3 misses.",
            ),
            Mistake(
                "pⁿ", mistakes.COMPLEMENT, "That is n hits in a row. While you wait, you miss."
            ),
            Mistake(
                "n", mistakes.EXTRA_OUTCOMES, "Only one path will do, because the hit comes last."
            ),
        ],
    )


page.finish("When tries are independent and alike, the wait for the first hit is geometric.")

page.episode("is-a-deck-like-a-die", "Is a deck like a die?")


@page.step
def eighth_flip_by_model() -> Number:
    return Number(
        text="Pretend that every flip snaps with probability 29/221, whatever came before. In this "
        "model, how likely is the first snap to come on the eighth flip? You can type a power with "
        "^.",
        pictures=pictures.cards("4S 9H KC 2D 7S JH AC 8D*", "Seven misses, and then a call match"),
        answer=QUIET_CHANCE**7 * SNAP_CHANCE,
        hints=["A flip misses with probability 192/221.", "How many misses come first?"],
        solution="P(8 flips) = (192/221)⁷ × 29/221\n≈ 4.90 %\n"
        "The eighth flip snaps as often as any other, but usually an earlier one has got there "
        "first.",
        mistakes=[
            Mistake(SNAP_CHANCE, mistakes.IGNORED_CONDITION, "The flips before it must all miss."),
            Mistake(QUIET_CHANCE**8 * SNAP_CHANCE, mistakes.OFF_BY_ONE, "Only seven flips miss."),
        ],
    )


page.demonstration(
    "cell-52e326f3",
    """
    from snapflake import snap
    from snapflake.chance import Distribution, plots
    from snapflake.widgets import After

    model = Distribution.geometric(29 / 221, up_to=13)
    real = snap.odds.first_snap(13)
    flips = range(1, 14)
    curves = {
        "Real deck": {n: real[n] for n in flips},
        "Model": {n: model[n] for n in flips},
    }
    chart = plots.lines(curves, "The real deck beside the model", "Flip of the first snap")
    After("eighth-flip-by-model", chart)
    """,
    after=eighth_flip_by_model,
)


@page.step(after=eighth_flip_by_model)
def where_the_model_slips() -> Number:
    return Number(
        text="The model is badly wrong about flip 1. What is the real probability that the very "
        "first flip is a snap?",
        pictures=pictures.cards("?", "You call “ace”"),
        answer=snap.odds.first_snap(1)[1],
        hints="What lies beneath the first card?",
        solution="It has nothing to pair with, so only an ace will do: 1/13. That is why the first "
        "snap is likeliest on flip 2, at 12.1 %.",
        mistakes=[
            Mistake(
                SNAP_CHANCE, SLOW_START, "The first card has no card beneath it, so it cannot pair."
            ),
            Mistake(0, mistakes.MISSED_OUTCOMES, "It cannot pair, but it can match the call."),
            Mistake(Fraction(1, 52), mistakes.MISSED_OUTCOMES, "An ace of any suit will do."),
        ],
    )


@page.step(after=where_the_model_slips)
def why_late_flips_lose() -> Explanation:
    return Explanation(
        text="Flip 10 snaps as often as flip 2. Why is it so much less likely to bring the first "
        "snap?",
        solution="For flip 10 to be first, nine flips must miss before it. Flip 2 needs only one "
        "miss.",
    )


page.finish("After its first card, a deck behaves much like a die.")

page.episode("time-it-with-python", "Time it with Python")
page.text("A deck is a list of ranks, in which 1 is an ace and 13 is a king.")

page.editor(
    "first_snap",
    '''
    def first_snap(cards):
        """The number of the first flip that snaps, or None if no flip does."""
        # Go through the cards, counting the flips from 1.
        # The call on a flip is (flip - 1) % 13 + 1, so that an ace comes after a king.
        # If the card equals the call or the card beneath, return the flip.
    ''',
)


@page.step(needs_python=True)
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


page.text(with_python("When it passes, run this cell. Do the waits agree with the chart?"))

page.editor(
    "cell-eed9ba1f",
    """
    from snapflake.chance import seeded
    from snapflake.exercises.bank import passes

    seed = 7  # change this number to get other shuffles
    rng = seeded(seed)
    deck = list(range(1, 14)) * 4

    if passes("write-first-snap", first_snap):
        waits = [first_snap(rng.sample(deck, 52)) for _ in range(10_000)]
        for wait in range(1, 9):
            print(f"A wait of {wait}: {100 * waits.count(wait) / len(waits):.1f} %")
        print("Decks with no snap:", waits.count(None))
    else:
        print("Finish first_snap, and then try this again.")
    """,
    uses_earlier=True,
)


@page.step
def first_goal_on_the_third() -> Number:
    goal = Fraction(1, 5)
    return Number(
        text="Each of a striker's shots scores with probability 0.2, independently of the others. "
        "What is the probability that her first goal comes with her third shot?",
        answer=(1 - goal) ** 2 * goal,
        hints="What must the first two shots do?",
        solution="She needs two misses, and then a goal.\nP(third shot) = 0.8 × 0.8 × 0.2\n= 0.128",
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


page.finish("A simulation can test a model, and the same model fits many other waits.")

page.part("How long is the wait on average?")
page.episode("cut-the-rolls", "Cut the rolls into waits")


@page.step
def cut_the_rolls_into_waits() -> Parts:
    return Parts(
        text="You roll a die 900 times, and cut the list after every six. Each piece is one wait. "
        "Ignore any rolls left over at the end.",
        pictures=[pictures.dice("3 1 6*"), pictures.dice("2 5 4 1 6*"), pictures.dice("6*")],
        parts=[
            Number(
                text="How many pieces should you expect?",
                answer=900 // 6,
                kind="number",
                hints="Each piece ends in a six. How many sixes should you expect?",
                solution="Expect 900 ÷ 6 = 150 sixes, and so 150 pieces.",
            ),
            Number(
                text="So how many rolls long is a piece, on average?",
                answer=6,
                kind="number",
                hints="Share all the rolls out among the pieces.",
                solution="It is 900 ÷ 150 = 6.",
                mistakes=[Mistake(5, mistakes.OFF_BY_ONE, "The six belongs to its piece, too.")],
            ),
        ],
        follows={"b": "900 / [a]"},
    )


@page.step(after=cut_the_rolls_into_waits)
def rule_for_a_mean_wait() -> Tiles:
    return Tiles(
        text="Each try hits with probability p. So you expect n tries to be cut into n × p waits. "
        "Divide the tries by the waits, and simplify.",
        frame="Mean wait = ▢/▢",
        answer=["1", "p"],
        spare=["n"],
        hints="Work out n ÷ (n × p). For a six, it must come to 6.",
        solution="The n cancels. The rarer a hit is, the longer you wait.",
        mistakes=[
            Mistake("1 − p", mistakes.COMPLEMENT, "That is the chance of a miss. Count the hits."),
            Mistake(["p", "1"], mistakes.PROBABILITY_FOR_COUNT, "Divide the tries by the hits."),
        ],
    )


@page.step(after=rule_for_a_mean_wait)
def mean_wait_by_model() -> Number:
    return Number(
        text="In our model, every flip snaps with probability 29/221. What is its mean wait?",
        answer=1 / SNAP_CHANCE,
        kind="number",
        unit="flips",
        hints="Turn the probability upside down.",
        solution="It is 221/29, or 7.62 flips. Most waits are shorter, but the long tail pulls the "
        "mean up.",
        mistakes=[
            Mistake(SNAP_CHANCE, mistakes.PROBABILITY_FOR_COUNT, "That is p. The mean is 1/p."),
            Mistake(1 / SNAP_CHANCE - 1, mistakes.OFF_BY_ONE, "Count the flip that snaps, too."),
        ],
    )


page.finish("A geometric wait has mean 1/p.", worked=mean_wait_by_model)

page.episode("is-a-hit-ever-due", "Is a hit ever due?")


@page.step
def middle_wait_for_a_six() -> Number:
    return Number(
        text="How many rolls of a die do you need, for your chance of at least one six to reach a "
        "half? That number is the median wait.",
        pictures=pictures.dice("6"),
        answer=Distribution.geometric(Fraction(1, 6), up_to=10).quantile(Fraction(1, 2)),
        kind="number",
        unit="rolls",
        hints="After n rolls, you are still waiting with probability (5/6)ⁿ.",
        solution="1 − (5/6)³ ≈ 42.1 %\n1 − (5/6)⁴ ≈ 51.8 %\n"
        "So the median is 4, well below the mean.",
        mistakes=[
            Mistake(6, MEAN_FOR_TYPICAL, "That is the mean. Half of the waits end sooner."),
            Mistake(3, mistakes.ADDED_CHANCES, "You cannot add the sixths. Try 1 − (5/6)³."),
        ],
    )


@page.step
def is_the_six_due() -> Number:
    return Number(
        text="You have thrown two dice 31 times with no double six. A friend says: “Only five "
        "more, on average.” How many more does it really take, on average?",
        pictures=pictures.dice("6 6"),
        answer=1 / Fraction(1, 6) ** 2,
        kind="number",
        unit="throws",
        hints=[
            "How likely is a double six on one throw?",
            "Hand the dice to somebody who has just walked in. How long will they wait?",
        ],
        solution="A double six has probability 1/36, so it takes 36 more. The old throws make no "
        "difference, so we say that a geometric wait has no memory.",
        mistakes=[
            Mistake(5, mistakes.IT_IS_DUE, "How would the dice know about the old throws?"),
            Mistake(31 + 36, mistakes.EXTRA_OUTCOMES, "That counts the old throws too."),
            Mistake(6, ONE_OF_THE_SET, "That is for one die. Both must show a six at once."),
        ],
    )


@page.deck(after=is_the_six_due)
def waits_after_three_misses() -> trials.Experiment:
    return trials.Experiment(
        text="Test it with one die. Keep only the waits that start with three misses. Do they need "
        "3 more rolls on average, or 6?",
        draw=trials.dice(until=lambda rolls: rolls[-1] == 6, noun="wait"),
        note=trials.Running("More rolls", lambda rolls: len(rolls) - 3, high=12, is_share=False),
        keep=lambda rolls: len(rolls) > 3,
        aside="An early six",
        mark=lambda rolls: places_of(6, rolls),
        exact=lambda: 1 / SIX,
        exact_after="why-nothing-is-due",
    )


@page.step(after=is_the_six_due)
def why_nothing_is_due() -> Explanation:
    return Explanation(
        text="Tell your friend why the old throws do not help.",
        solution="The coming throws are independent of the old ones. So you are exactly where you "
        "started.",
    )


page.finish(
    "A geometric wait has no memory. However long you have waited, the mean wait from now is just "
    "what it was at the start."
)

page.episode("how-much-do-waits-vary", "How much do waits vary?")


@page.step(after=rule_for_a_mean_wait)
def variances_of_three_waits() -> Table:
    chances = [Fraction(1, 2), HIT, SIX]
    return Table(
        text="W is a geometric wait. For three values of p, the table gives its mean and the mean "
        "of its square. Find each variance.",
        columns=["p", "E(W)", "E(W²)", "Var(W)"],
        rows={p: [1 / p, (2 - p) / p**2, (1 - p) / p**2] for p in chances},
        blanks=[f"{p}, Var(W)" for p in chances],
        hints="As in lesson 6, take the square of the mean away from the mean of the squares.",
        solution="6 − 2² = 2\n15 − 3² = 6\n66 − 6² = 30",
        mistakes=[
            Mistake(
                {f"{p}, Var(W)": (2 - 2 * p) / p**2 for p in chances},
                mistakes.WRONG_SPREAD,
                "Square the mean before you take it away.",
            )
        ],
    )


@page.step(after=variances_of_three_waits, uses=variances_of_three_waits)
def rule_for_a_waits_variance() -> Tiles:
    return Tiles(
        text="Build the rule that fits all three rows.",
        frame="Var(W) = ▢/▢",
        answer=["1 − p", "p²"],
        hints=["Try yours with p = 1/6. It must give 30.", "If p is 1, the wait never varies."],
        solution="It holds for every p. “Go further” shows why.",
        mistakes=[
            Mistake(
                "1",
                mistakes.WRONG_SPREAD,
                "If p is 1, the wait is always 1. The top must then be 0.",
            ),
            Mistake("p", mistakes.WRONG_SPREAD, "Try yours with p = 1/6. Does it give 30?"),
        ],
    )


@page.step(after=rule_for_a_waits_variance)
def spread_of_the_wait_for_a_snap() -> Number:
    variance = QUIET_CHANCE / SNAP_CHANCE**2
    return Number(
        text="With p = 29/221, what is the standard deviation of the wait for a snap?",
        answer=math.sqrt(variance),
        kind="number",
        unit="flips",
        hints="Find the variance by your rule, and take its square root.",
        solution="Var(W) = (192/221) ÷ (29/221)²\n≈ 50.45\nσ ≈ √50.45\n≈ 7.10",
        mistakes=[
            Mistake(variance, mistakes.WRONG_SPREAD, "That is the variance. Take its square root."),
            Mistake(
                1 / SNAP_CHANCE,
                mistakes.MISSED_OUTCOMES,
                "That is the mean. The top of the variance is 1 − p, and not 1.",
            ),
        ],
    )


page.finish("When hits are rare, a wait's standard deviation is nearly as big as its mean.")

page.episode("a-deck-runs-out", "A deck runs out")


@page.step
def three_card_waits() -> Listing:
    return Listing(
        text="A deck can run out. Shuffle these three, and call “ace, two, three”. List the orders "
        "that have a snap. Write A32 for ace, three, two.",
        pictures=pictures.cards("AS 2S 3S"),
        answer=["A23", "A32", "32A", "2A3"],
        hints="Write out all six orders. With one card of each rank, there can be no pair.",
        solution="Four orders snap. The other two, 23A and 3A2, never snap. There is no wait to "
        "measure, so we must leave them out of the mean.",
    )


@page.step(after=three_card_waits)
def three_card_mean_wait() -> DistributionTable:
    return DistributionTable(
        text="Keep only the orders that have a snap. Find the wait in each, and so the mean.",
        pictures=pictures.cards("AS* 2S 3S", "This order has a wait of 1"),
        variable="Wait",
        probabilities=snap.odds.first_snap(3, 3, 1).given(lambda flip: flip != "never"),
        mean=True,
        hints="Each of the four orders now has probability 1/4. Which of them snap at once?",
        solution="The waits are 1, 1, 2 and 3. So given that there is a snap, the mean is 7/4.",
        mistakes=[
            Mistake(
                {"P(1)": Fraction(2, 6), "P(2)": Fraction(1, 6), "P(3)": Fraction(1, 6)},
                mistakes.IGNORED_CONDITION,
                "Only four orders are left.",
            )
        ],
    )


@page.step(after=mean_wait_by_model)
def real_mean_against_model() -> Choice:
    return Choice(
        text="A real deck's first card cannot pair. How will its mean wait compare with the "
        "model's 7.62 flips?",
        answer="A little longer",
        options=["A little shorter", "Exactly the same", "A little longer"],
        shuffle=False,
        solution="It gets a slow start. Given that there is a snap, its mean wait is about 8.00 "
        "flips.",
        mistakes=[
            Mistake(
                "A little shorter",
                SLOW_START,
                "A first card that cannot pair makes an early snap less likely.",
            ),
            Mistake(
                "Exactly the same",
                SLOW_START,
                "In the model the first card can pair, so the two differ.",
            ),
        ],
    )


page.demonstration(
    "cell-2f889048",
    """
    from snapflake import snap
    from snapflake.widgets import After

    seed = 7
    three_cards = snap.odds.mean_wait(ranks=3, copies=1)
    whole_deck = snap.odds.mean_wait(seed=seed)
    After(
        "real-mean-against-model",
        f"For three cards, Snapflake counts every deal as you did, and gets {three_cards}.",
        f"For a whole deck, it estimates {whole_deck.value:.2f} flips.",
        "That deck has far too many deals to count. Next you will see how it is estimated.",
    )
    """,
    after=real_mean_against_model,
)


page.finish("Some deals never snap, so we average over those that do.")

page.episode("a-deck-that-never-snaps", "A deck that never snaps")


@page.step
def quiet_decks_to_expect() -> Number:
    quiet_deck = Fraction(12, 13) * QUIET_CHANCE**51
    return Number(
        text="Suppose that the first flip misses with probability 12/13, and each of the other 51 "
        "with 192/221, whatever came before. Of 10,000 deals, how many do you expect to have no "
        "snap? Give three significant figures.",
        answer=float(10_000 * quiet_deck),
        kind="number",
        unit="deals",
        hints="Multiply the probabilities of all 52 misses. Then multiply by the number of deals.",
        solution="10,000 × 12/13 × (192/221)⁵¹ ≈ 7.07\n"
        "Luck could easily make that 4 or 10. So a plain simulation measures a rare event badly.",
        mistakes=[
            Mistake(float(quiet_deck), mistakes.PROBABILITY_FOR_COUNT, "That is for one deal."),
            Mistake(
                float(10_000 * QUIET_CHANCE**52),
                mistakes.EXTRA_OUTCOMES,
                "Use 12/13 for the first flip.",
            ),
        ],
    )


page.text("""
    Here is a cleverer way. **Steer** the deal: at each flip, pick at random from the safe cards,
    which would not snap. Note what share of the cards left is safe, and multiply those shares to
    get a **score**. A deal with no safe card is stuck, and scores 0.
""")


@page.step(after=three_card_waits)
def score_a_steered_deal() -> Table:
    return Table(
        text="Steer an ace, a two and a three. On the call “ace”, two of the three cards are safe. "
        "The deal can go in three ways. Find the missing score, and then the mean score.",
        pictures=pictures.cards("2S 3S AS", "This deal scores 2/3 × 1 × 1"),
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
        solution="The score is 2/3 × 1/2 × 1 = 1/3. The mean is 1/3 too: the true share of orders "
        "with no snap! The score undoes the steering, because probability × score is 1/6 for each "
        "such order.",
        mistakes=[
            Mistake(
                {"3 A 2, Score": Fraction(2, 3)},
                mistakes.CARD_IS_GONE,
                "On the call “two”, you hold the ace and the two. Are both of them safe?",
            )
        ],
    )


page.demonstration(
    "cell-9c413881",
    """
    from snapflake import snap
    from snapflake.widgets import After

    seed = 7
    quiet = snap.odds.estimate_no_snap_in(52, seed=seed)
    After(
        "score-a-steered-deal",
        f"The computer steered {quiet.count:,} decks. Their mean score was {quiet.value:.6f}.",
    )
    """,
    after=score_a_steered_deal,
)


page.text(
    """
    So a whole deck never snaps with probability about 0.00075, or about 1 in 1,300. Steering
    also gives the chance of still waiting after each flip, and from those comes the mean wait.
    """,
    after=score_a_steered_deal,
)


@page.step
def calls_until_an_answer() -> Parts:
    return Parts(
        text="Each call to a busy helpline gets through with probability 0.04, independently.",
        parts=[
            Number(
                text="How many calls does it take, on average?",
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


page.finish("To measure a rare event, you need a great many trials or a cleverer simulation.")

page.part("How long does it take to collect a set?")
page.episode("the-third-six", "The third six")


@page.deck
def waits_for_three_sixes() -> trials.Experiment:
    return trials.Experiment(
        text="Roll until you have three sixes. How many rolls does it take?",
        draw=trials.dice(until=lambda rolls: rolls.count(6) == 3, noun="wait"),
        note=trials.Dots("Rolls", len, low=3, high=48, width=3),
        mark=lambda rolls: places_of(6, rolls),
        exact=lambda: 3 / SIX,
        exact_after="mean-for-three-sixes",
    )


@page.step
def mean_for_three_sixes() -> Number:
    return Number(
        text="The picture cuts one such wait into three pieces. What is the exact mean wait for "
        "three sixes?",
        pictures=[pictures.dice("4 6*"), pictures.dice("1 3 2 6*"), pictures.dice("5 5 6*")],
        answer=3 / SIX,
        kind="number",
        unit="rolls",
        hints="It is three waits for a six, one after another.",
        solution="Means add, so it is 3 × 6 = 18.",
        mistakes=[
            Mistake(6, ONE_OF_THE_SET, "That is the wait for one six."),
            Mistake(6**3, mistakes.MISSED_OUTCOMES, "The sixes need not come together."),
        ],
    )


@page.step
def third_six_on_roll_five() -> Parts:
    two_in_four = Distribution.binomial(4, SIX)[2]
    return Parts(
        text="For the third six to come on roll 5, two things must happen.",
        pictures=pictures.dice("? ? ? ? 6*"),
        parts=[
            Number(
                text="Find the probability of exactly two sixes in the first four rolls.",
                answer=two_in_four,
                hints="That is binomial, as in lesson 6.",
                solution="It is C(4, 2) × (1/6)² × (5/6)² = 25/216.",
                mistakes=[
                    Mistake(two_in_four / 6, mistakes.ONE_ORDER, "Any two could be the sixes.")
                ],
            ),
            Number(
                text="So how likely is the third six to come on roll 5?",
                answer=two_in_four * SIX,
                hints="After those four rolls, what must the fifth be?",
                solution="Roll 5 must be a six as well, so it is 25/216 × 1/6 = 25/1296.",
                mistakes=[
                    Mistake(
                        Distribution.binomial(5, SIX)[3],
                        LAST_TRY_FREE,
                        "That is three sixes anywhere. Roll 5 must be one of them.",
                    )
                ],
            ),
        ],
        follows={"b": "[a] / 6"},
    )


@page.step(after=third_six_on_roll_five)
def rule_for_the_kth_hit() -> Tiles:
    return Tiles(
        text="The tries are independent, and each hits with probability p. Build the probability "
        "that hit number k comes on try n.",
        frame="▢ × ▢ × ▢",
        answer=["C(n − 1, k − 1)", "pᵏ", "(1 − p)ⁿ⁻ᵏ"],
        swaps=[(1, 2, 3)],
        hints="The last try is a hit. Where can the other hits go?",
        solution="The last hit is fixed, so you only choose places for the others. This is the "
        "negative binomial distribution.",
        mistakes=[
            Mistake("C(n, k)", LAST_TRY_FREE, "That lets the last try be a miss."),
            Mistake("pᵏ⁻¹", LAST_TRY_FREE, "Multiply by p for the last hit, too."),
        ],
    )


page.finish(
    "The wait for k hits is k waits in a row, so its mean is k/p.",
    dealt=waits_for_three_sixes,
    worked=mean_for_three_sixes,
)

page.episode("mind-the-gaps", "Mind the gaps")


@page.deck
def waits_in_a_small_pile() -> trials.Experiment:
    return trials.Experiment(
        text="Eight Älska Snö cards hold two As. Draw until the first A, putting nothing back.",
        draw=trials.snowflakes(deck="AABCDEFG", until=lambda cards: "A" in cards, noun="wait"),
        note=trials.Dots("Cards drawn", len, low=1, high=7, or_more=False),
        mark=lambda cards: places_of("A", cards),
        exact=lambda: {wait: Fraction(8 - wait, math.comb(8, 2)) for wait in range(1, 8)},
        exact_after="gaps-in-a-small-pile",
        by_hand="Shuffle two aces, which stand for As, with any six other cards.",
    )


@page.step
def gaps_in_a_small_pile() -> Parts:
    return Parts(
        text="Shuffle the eight cards. The two As cut the other six into groups, which we call "
        "gaps. Here is one shuffle.",
        pictures=pictures.snowflakes("B C D A* E A* F G"),
        parts=[
            Number(
                text="How many gaps are there? An empty one would count too.",
                answer=2 + 1,
                kind="number",
                hints="Count before the As, between them, and after them.",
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
                hints="Watch just the B and the two As. The B is equally likely to come before "
                "both As, between them, or after both.",
                solution="Each card is equally likely to fall in any gap, so a gap holds 6/3 = 2.",
            ),
            Number(
                text="How many cards must you draw to get the first A, on average?",
                answer=6 // 3 + 1,
                kind="number",
                hints="You draw the whole of the first gap, and then what?",
                solution="One gap and one A make 2 + 1 = 3 cards. If each card went back, p would "
                "be 2/8 and the mean would be 4. Here the misses get used up.",
                mistakes=[
                    Mistake(2, mistakes.OFF_BY_ONE, "You must draw the A itself, too."),
                    Mistake(4, mistakes.CARD_IS_GONE, "That is 1/p, as if each card went back."),
                ],
            ),
        ],
        follows={"b": "6 / [a]", "c": "[b] + 1"},
    )


page.finish(
    "The cards that you want cut the others into gaps, which all have the same mean size.",
    dealt=waits_in_a_small_pile,
    worked=gaps_in_a_small_pile,
)

page.episode("three-pairs-alike", "Three pairs alike")


@page.prediction
def cards_for_three_alike() -> Guess:
    return Guess(
        text="You play Älska Snö alone, and each instruction asks for a pair. So you need six of "
        "the seven As that are left. How many of the 97 cards must you draw, on average?",
        pictures=pictures.snowflakes("AAA", "Your instructions"),
        unit="cards",
        high=97,
        reveal="It takes about three quarters of the pile! You will soon have the exact number.",
        truth=lambda: snow.odds.cards_needed("AAA").mean(),
    )


@page.deck(after=cards_for_three_alike, id="cell-b4eb93f9")
def waits_for_three_alike() -> trials.Experiment:
    pile = [flake for flake in snow.Rules().new_deck() if flake != "A"] + ["A"] * 7
    return trials.Experiment(
        text="Draw until you have six As.",
        draw=trials.snowflakes(deck=pile, until=lambda cards: cards.count("A") == 6, noun="wait"),
        note=trials.Dots("Cards drawn", len, high=95, width=5, or_more=False),
        mark=lambda cards: places_of("A", cards),
        by_hand="Take three As out of an Älska Snö deck, and shuffle the rest.",
    )


@page.step
def tail_of_three_alike() -> Choice:
    return Choice(
        text="Gather many of these waits. Which way does the tail point?",
        answer="To the left, towards short waits",
        solution="No wait can run past the end of the pile, but a lucky one can be far shorter "
        "than usual.",
        mistakes=[
            Mistake(
                "To the right, towards long waits",
                ONE_SHAPE,
                "That was so for a snap. Now look for the thin end.",
            )
        ],
    )


@page.step(after=gaps_in_a_small_pile)
def gaps_for_three_alike() -> Number:
    return Number(
        text="The pile has 7 As and 90 other cards. Use gaps to find the mean wait for six As.",
        pictures=pictures.snowflakes("AAAAAA(A)", "You need six of the seven"),
        answer=snow.odds.cards_needed("AAA").mean(),
        kind="number",
        unit="cards",
        hints=["Seven As make eight gaps.", "You draw six gaps and six As, and means add."],
        solution="A gap holds 90/8 cards on average. You need six gaps and six As.\n"
        "Mean = 6 × (90/8 + 1)\n= 73.5",
        mistakes=[
            Mistake(6 * Fraction(90, 8), mistakes.MISSED_OUTCOMES, "Add the six As themselves."),
            Mistake(6 * Fraction(97, 7), MISCOUNTED_GAPS, "Seven As make eight gaps."),
            Mistake(7 * Fraction(98, 8), mistakes.OFF_BY_ONE, "You need only six of the As."),
        ],
    )


page.finish(
    "Add up the gaps that you must get through, and then add the As themselves.",
    guessed=cards_for_three_alike,
    dealt=waits_for_three_alike,
    worked=gaps_for_three_alike,
)

page.episode("three-different-pairs", "Three different pairs")


@page.step
def gaps_for_one_pair() -> Number:
    return Number(
        text="Now the pile has 9 As and 88 other cards. How many cards does a pair of As take, on "
        "average?",
        pictures=pictures.snowflakes("ABC", "Your instructions"),
        answer=2 * (Fraction(88, 10) + 1),
        kind="number",
        unit="cards",
        hints="How many gaps do nine As make? How many of them must you draw?",
        solution="Nine As make ten gaps.\nMean = 2 × (88/10 + 1)\n= 19.6",
        mistakes=[
            Mistake(2 * Fraction(88, 10), mistakes.MISSED_OUTCOMES, "Add the two As themselves."),
            Mistake(2 * Fraction(97, 9), MISCOUNTED_GAPS, "Nine As make ten gaps."),
            Mistake(Fraction(98, 10), mistakes.OFF_BY_ONE, "That is the wait for the first A."),
        ],
    )


@page.step(after=gaps_for_one_pair)
def all_three_pairs() -> Choice:
    added, one, between = "Three times 19.6 cards", "Just 19.6 cards", "Somewhere in between"
    return Choice(
        text="Each of the three pairs takes 19.6 cards on average. How long does it take to get "
        "all three?",
        pictures=[pictures.snowflakes(flake * 2) for flake in "ABC"],
        answer=between,
        options=[one, between, added],
        shuffle=False,
        solution="You collect all three at the same time, so their waits do not add. It takes 30.0 "
        "cards on average.",
        mistakes=[
            Mistake(added, WAITS_IN_TURN, "While you wait for As, do you throw your Bs away?"),
            Mistake(
                one,
                ONE_OF_THE_SET,
                "That is when the As are ready. Will the Bs and Cs always be ready by then?",
            ),
        ],
    )


page.demonstration(
    "cards_for_abc",
    """
    from snapflake import snow
    from snapflake.chance import seeded
    from snapflake.widgets import After

    seed = 7
    rng = seeded(seed)


    def cards_for_abc():
        pile = rng.sample(list("ABC") * 9 + ["other"] * 70, 97)
        pairs_ready = []
        for flake in "ABC":
            places = [place for place, card in enumerate(pile, start=1) if card == flake]
            pairs_ready.append(places[1])  # the second card makes the pair
        return max(pairs_ready)


    needed = [cards_for_abc() for _ in range(3_000)]
    exact = snow.odds.cards_needed("ABC")
    After(
        "all-three-pairs",
        f"Our shuffles took {sum(needed) / len(needed):.1f} cards on average.",
        f"Counting every pile gives a mean of {float(exact.mean()):.1f}.",
        exact.plot(needed, "The wait for all three pairs", "Cards drawn"),
    )
    """,
    after=all_three_pairs,
)


@page.step(after=all_three_pairs)
def why_three_pairs_take_longer() -> Explanation:
    return Explanation(
        text="Why is the mean wait for all three pairs more than 19.6 cards, but less than three "
        "times that?",
        solution="You collect them side by side, but must wait for the slowest. The slowest of "
        "three is usually slower than average.",
    )


page.finish("Waits that run side by side do not add. The slowest one decides.")

page.episode("collect-the-set", "Collect the set")


@page.deck
def waits_for_the_set() -> trials.Experiment:
    return trials.Experiment(
        text="Each box holds one of four snowflake stickers, at random. Open boxes until you have "
        "all four.",
        draw=trials.snowflakes(
            deck="ABCD",
            replace=True,
            until=lambda got: len(set(got)) == 4,
            verb="Collect",
            noun="set",
        ),
        note=trials.Dots("Boxes", len, low=4, high=20),
        mark=lambda got: [got.index(flake) for flake in set(got)],
        exact=lambda: sum(Fraction(4, missing) for missing in range(1, 5)),
        exact_after="sticker-stages",
    )


@page.step
def sticker_stages() -> Table:
    stages = {f"Have {have}": Fraction(4 - have, 4) for have in range(4)}
    rows = {name: [new, 1 / new] for name, new in stages.items()}
    total = sum(1 / new for new in stages.values())
    return Table(
        text="A new stage starts with each new sticker. Find the chance that the next box holds a "
        "new one, and the mean wait for it. Then add.",
        columns=["Stage", "P(new)", "Mean wait"],
        rows={**rows, "Total": [None, total]},
        filled=["Have 0, P(new)", "Have 0, Mean wait"],
        follows={"Total, Mean wait": " + ".join(f"[{name}, Mean wait]" for name in stages)},
        hints=["If you have one sticker, three of the four are new.", "Each mean wait is 1/p."],
        solution="Mean = 1 + 4/3 + 2 + 4\n= 25/3\n≈ 8.33\n"
        "Nearly half of the boxes go on the last sticker.",
        mistakes=[
            Mistake({"Total, Mean wait": total - 1}, mistakes.OFF_BY_ONE, "Add the first box too.")
        ],
    )


@page.step
def every_face_of_a_die() -> Number:
    return Number(
        text="You roll a die until you have seen all six faces. How many rolls does that take, on "
        "average?",
        pictures=pictures.dice("1 2 3 4 5 6"),
        answer=sum(Fraction(6, missing) for missing in range(1, 7)),
        kind="number",
        unit="rolls",
        hints="There are six stages. In the second, five of the six faces are new.",
        solution="Mean = 6/6 + 6/5 + 6/4 + 6/3 + 6/2 + 6/1\n= 14.7",
        mistakes=[
            Mistake(6 * 6, WAITS_IN_TURN, "While you wait for one face, the others count too."),
            Mistake(6, ONE_OF_THE_SET, "That is the wait for one particular face."),
        ],
    )


page.finish("When each stage starts as the last one ends, add their mean waits.")

page.section("Summary")
page.text(
    """
    - If independent tries each hit with probability p, the wait is geometric. It is exactly n
      with probability (1 − p)ⁿ⁻¹ × p, and more than n with probability (1 − p)ⁿ.
    - A geometric wait has mean 1/p and variance (1 − p)/p², though its likeliest value is 1. It
      has no memory, so a hit is never due.
    - Hit number k comes on try n with probability C(n − 1, k − 1) × pᵏ × (1 − p)ⁿ⁻ᵏ. The mean
      wait for it is k/p.
    - A real deck is nearly geometric. Given that it snaps, its mean wait is about 8.00 flips.
    - To measure a rare event, a plain simulation needs many hits, and so a great many trials.
    - When cards do not go back, count the gaps between the ones that you want.
    - Add the means of stages that come one after another. Do not add waits that run side by side.
    """,
    after=every_face_of_a_die,
)

page.section("Exercises")
page.text("The warm-ups come first. You can always have another go with new numbers.")
page.exercises(
    exercises.first_one,
    exercises.mean_wait,
    exercises.no_bite_yet,
    exercises.spread_of_a_wait,
    exercises.wait_for_several_prizes,
    exercises.cards_for_one_pair,
    exercises.still_waiting,
    exercises.a_wait_in_letters,
    exercises.enough_rare_hits,
    exercises.the_last_ticket,
    exercises.keys_in_the_dark,
    exercises.back_from_the_variance,
    exercises.first_to_win,
    exercises.all_the_stickers,
)
page.editor(
    "median_wait",
    '''
    def median_wait(p):
        """The fewest tries that give at least one hit with probability 1/2 or more."""
        # Write your code here.
    ''',
)
page.exercises(exercises.write_median_wait, needs_python=True)
page.text("""
    **Go further.** An album has 100 stickers, sold one at a time. How many must you buy, on
    average, to fill half of it? And how many more to fill the other half?
""")
page.for_teacher(
    """
    **Answer.** It takes 68.8 for the first half, and 450 more for the second. That is why people
    swap.
    """,
    id="answer",
    code="""
    print(round(sum(100 / missing for missing in range(51, 101)), 1))
    print(round(sum(100 / missing for missing in range(1, 51))))
    """,
)

page.text("""
    **Why is the variance (1 − p)/p²?** A wait W is 1 if the first try hits. If that misses, it is 1
    plus a fresh wait. So E(W²) = p + (1 − p) × E((1 + W)²). Multiply out, and solve for E(W²).
""")
page.for_teacher("""
    **Answer.** E((1 + W)²) = 1 + 2/p + E(W²). So p × E(W²) = 1 + 2(1 − p)/p, and
    E(W²) = (2 − p)/p². Taking away 1/p² leaves the variance.
""")

LESSON = page.finished()
