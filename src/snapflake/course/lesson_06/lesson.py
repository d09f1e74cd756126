"""Lesson 6, from top to bottom as the pupil meets it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations, product
from math import comb, sqrt

from snapflake import snap
from snapflake.chance import Distribution
from snapflake.course.lesson_06 import exercises
from snapflake.course.lesson_06.shared import (
    FLIP,
    FORGOT_THE_MISSES,
    FUNCTION_OF_THE_MEAN,
    LOST_IN_SQUARING,
    PAIR_CHANCE,
    SCALE_MISPLACED,
    SHIFT_MISPLACED,
)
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

CALL_CHANCE = FLIP.probability({"call_only", "both"})

THIRD = Fraction(1, 3)
TINY_DEAL = snap.odds.call_matches(ranks=3, copies=1)
WILD, STEADY = Distribution([1, 1, 4, 10]), Distribution([3, 4, 4, 5])
WILD_SPINNER = pictures.spinner([1, 4, 1, 10], "The wild spinner")
STEADY_SPINNER = pictures.spinner([3, 4, 5, 4], "The steady spinner")
STICKERS = [1, 1, 2, 6]
THREE_TRIES = Distribution.draw(["hit", "miss", "miss"], 3, replace=True)

MISCOUNTED_PATHS = mistakes.named("miscounted-paths", "Miscounted the paths of a tree")
NO_BRACKETS = mistakes.named("no-brackets", "Left out a pair of brackets")
NOT_DIVIDED = mistakes.named("not-divided", "Added up, but did not divide")
NOT_BINOMIAL = mistakes.named("not-binomial", "Used the binomial where it does not fit")


def matches_in(order: tuple[str, ...]) -> int:
    """The call matches in one order of an ace, a two and a three."""
    return sum(card == call for card, call in zip(order, "A23", strict=True))


def matches_among(cards: Sequence[int]) -> int:
    return len(trials.call_matches(cards))


page = Draft(
    "06-how-many-snaps-in-a-deck",
    "How many snaps in a deck?",
    """
    So far we have asked whether something will happen. Now we ask how many times. How many snaps
    does a deck give on average, and how far from that average can one deck be?
    """,
    shows_code=True,
)
page.text(with_python("From part 2 on, you will write a little Python of your own."))

page.part("How many on average?")
page.episode("thirteen-flips", "Thirteen flips")


@page.step
def matches_in_five_flips() -> Number:
    return Number(
        text="You flip five cards, and call “ace, two, three, four, five”. How many of them match "
        "their call?",
        pictures=pictures.cards("3S 2H KD 4C 9S"),
        answer=2,
        kind="number",
        hints="Say the calls as you point at each card.",
        solution="The two and the four match, so the count is 2. Another shuffle may give another "
        "count.",
        mistakes=[Mistake(3, mistakes.EXTRA_OUTCOMES, "The three came on the call of “ace”.")],
    )


page.text("A number that depends on chance, like this count, is a **random variable**.")


@page.prediction
def thirteen_cards() -> Guess:
    return Guess(
        text="You turn over thirteen cards, calling ace to king. How likely is at least one call "
        "match?",
        unit="%",
        high=100,
        reveal="It is better than an even chance, but a long way from certain. See what the cards "
        "say.",
        truth=lambda: 100 * snap.odds.call_matches(13).at_least(1),
    )


@page.deck(after=thirteen_cards)
def matches_in_thirteen() -> trials.Experiment:
    return trials.Experiment(
        text="Turn over thirteen cards, calling ace to king. Count the call matches.",
        draw=trials.cards(13, calls=True, verb="Deal", noun="run"),
        note=trials.Dots("Call matches", matches_among, high=5),
        event=trials.Event("At least one match", bool),
        mark=trials.call_matches,
        exact=lambda: snap.odds.call_matches(13),
        exact_after="means-for-the-real-deck",
    )


@page.step_about(matches_in_thirteen)
def your_mean_of_matches(tally: trials.Tally) -> Number:
    total = round(tally.total)
    return Number(
        text=f"{tally.who} made {tally.trials:,} runs. Call matches in all: {total:,}. What is the "
        "mean for one run?",
        answer=tally.mean,
        kind="number",
        hints="Share the matches out among all the runs, even those that had none.",
        solution=f"It is {total:,} ÷ {tally.trials:,}. More runs make this mean steadier.",
        mistakes=[Mistake(total, NOT_DIVIDED, "That is the total. Divide it by the runs.")],
        given={"total": total, "runs": tally.trials},
    )


page.finish(
    "One run is hard to predict, but the mean of many settles down.",
    guessed=thirteen_cards,
    dealt=matches_in_thirteen,
)

page.episode("three-cards-six-orders", "Three cards, six orders")


@page.step
def matches_in_each_order() -> Table:
    return Table(
        text="Take just three cards, and call “ace, two, three”. How many call matches does each "
        "order give?",
        pictures=pictures.cards("AS* 2S* 3S*", "This order has three matches"),
        columns=["Order", "Matches"],
        rows={" ".join(order): [matches_in(order)] for order in permutations("A23")},
        filled=["A 2 3, Matches"],
        hints="A card matches when it is in the same place as in the top row.",
        solution="A random variable gives a number to every outcome. Call this one X.",
    )


@page.step(after=matches_in_each_order, uses=matches_in_each_order)
def three_card_distribution() -> DistributionTable:
    return DistributionTable(
        text="The six orders are equally likely. Find the probability of each value of X.",
        variable="Matches",
        probabilities={count: TINY_DEAL[count] for count in range(4)},
        hints="How many of the six orders give each count?",
        solution="This table is the distribution of X. Exactly two matches cannot happen, because "
        "the last card would have to match as well.",
        mistakes=[
            Mistake(
                {f"P({count})": Fraction(1, 4) for count in range(4)},
                mistakes.EQUALLY_LIKELY,
                "The orders are equally likely, but the counts are not.",
            )
        ],
    )


@page.step(after=three_card_distribution)
def matches_per_deal() -> Number:
    return Number(
        text="In 600 deals, you expect 200 with no match, 300 with one match, and 100 with three. "
        "What is the mean number of matches in a deal?",
        answer=TINY_DEAL.mean(),
        kind="number",
        hints="How many matches are there altogether? Share them out among the deals.",
        solution="Mean = (0 × 200 + 1 × 300 + 3 × 100) ÷ 600\n= 0 × 1/3 + 1 × 1/2 + 3 × 1/6\n= 1\n"
        "This is the expected value of X, or E(X).",
        mistakes=[
            Mistake(Fraction(4, 3), mistakes.UNWEIGHTED, "The counts are not equally common."),
            Mistake(Fraction(3, 2), mistakes.WRONG_TOTAL, "Deals with no match count too."),
            Mistake(600, NOT_DIVIDED, "That is all the matches. Share them among the deals."),
        ],
    )


@page.step(after=matches_per_deal)
def rule_for_a_mean() -> Tiles:
    return Tiles(
        text="The 600 made no difference. Build the rule for E(X).",
        frame="Multiply each ▢ by its ▢. Then ▢ the results.",
        answer=["value", "probability", "add"],
        swaps=[(1, 2)],
        spare=["multiply", "order"],
        hints="Look at 0 × 1/3 + 1 × 1/2 + 3 × 1/6.",
        solution="The likelier a value is, the more it counts.",
        mistakes=[
            Mistake(
                "average", mistakes.WRONG_TOTAL, "The probabilities have already done the dividing."
            )
        ],
    )


page.finish("A distribution gives each value's probability. From it, you can work out the mean.")

page.episode("play-for-points", "Play for points")


@page.deck
def spin_for_stickers() -> trials.Experiment:
    return trials.Experiment(
        text="Spin to see how many stickers you win. Where does your mean settle?",
        draw=trials.spinner(STICKERS, noun="spin"),
        note=trials.Running("Stickers", sum, high=6, is_share=False),
        exact=lambda: Distribution(STICKERS).mean(),
        exact_after="stickers-in-a-packet",
    )


@page.step
def stickers_in_a_packet() -> DistributionTable:
    stickers = Distribution(STICKERS)
    return DistributionTable(
        text="Now work out the expected number of stickers.",
        pictures=pictures.spinner(STICKERS),
        variable="Stickers",
        probabilities=stickers,
        mean=True,
        filled=[f"P({count})" for count in stickers],
        hints="Multiply across each row, and then add down the last column.",
        solution="The mean is 2.5, though nobody wins two and a half stickers. An expected value "
        "is the average in the long run.",
        mistakes=[Mistake({"mean": 3}, mistakes.UNWEIGHTED, "Add up the last column instead.")],
    )


@page.step(after=rule_for_a_mean, uses=three_card_distribution)
def squares_for_points() -> Number:
    return Number(
        text="Back to the three cards. X matches now score X² points, so three matches score 9. "
        "What is the mean score?",
        answer=TINY_DEAL.map(lambda matches: matches**2).mean(),
        kind="number",
        hints="Change each value into its score. The probabilities stay as they are.",
        solution="E(X²) = 0 × 1/3 + 1 × 1/2 + 9 × 1/6\n= 2\n"
        "That is not the square of the mean, which is only 1.",
        mistakes=[
            Mistake(1, FUNCTION_OF_THE_MEAN, "You squared the mean. Square each value first."),
            Mistake(Fraction(10, 3), mistakes.UNWEIGHTED, "The scores are not equally likely."),
        ],
    )


page.finish(
    "To find a mean score, turn each value into its score first. The probabilities stay the same."
)

page.episode("one-flip-then-the-next", "A short cut to the mean")


@page.step(after=matches_per_deal)
def one_flip_at_a_time() -> Parts:
    return Parts(
        text="Here are the six orders again. Look only at the first card of each.",
        pictures=[pictures.cards(f"{a}S {b}S {c}S") for a, b, c in permutations("A23")],
        parts=[
            Number(
                text="The first flip gives either 1 match or 0. What is its mean?",
                answer=THIRD,
                kind="number",
                hints="In how many of the six orders is the first card an ace?",
                solution="It is 1 × 1/3 + 0 × 2/3 = 1/3, which is just the probability of a match.",
                mistakes=[Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Count the aces.")],
            ),
            Number(
                text="Do the same for the second flip and the third. What do the three means "
                "add up to?",
                answer=3 * THIRD,
                kind="number",
                hints="How often is the second card a two? How often is the third a three?",
                solution="They add up to 1, which is E(X) again. You have counted the same "
                "matches, one place at a time. Means add, even when the parts are not independent: "
                "E(X + Y) = E(X) + E(Y). This is called linearity of expectation.",
            ),
        ],
    )


@page.step(after=one_flip_at_a_time)
def means_for_the_real_deck() -> Table:
    counts = {
        "Matches in 13 cards": (13, CALL_CHANCE),
        "Matches in a deck": (52, CALL_CHANCE),
        "Pairs in a deck": (51, PAIR_CHANCE),
    }
    return Table(
        text="Now take all 52 cards. A flip matches the call with probability 1/13, and pairs with "
        "a card beneath with probability 1/17. For each row, how many flips could add to the "
        "count? What is its mean?",
        columns=["Count", "Flips", "Mean"],
        rows={name: [flips, flips * chance] for name, (flips, chance) in counts.items()},
        filled=["Matches in 13 cards, Flips"],
        hints=["Each flip adds its own probability to the mean.", "Can the first card pair?"],
        solution="13 × 1/13 = 1\n52 × 1/13 = 4\n51 × 1/17 = 3\n"
        "You did not need to list a single order.",
        mistakes=[
            Mistake(
                {"Pairs in a deck, Flips": 52, "Pairs in a deck, Mean": 52 * PAIR_CHANCE},
                mistakes.OFF_BY_ONE,
                "The first card has nothing beneath it.",
            )
        ],
    )


@page.step(after=means_for_the_real_deck)
def snaps_in_a_whole_deck() -> Number:
    doubles = 51 * FLIP["both"]
    return Number(
        text="A double counts as one snap. Each flip after the first is a double with probability "
        "1/221. What is the mean number of snaps in a whole deck?",
        pictures=pictures.cards("5H 5S*", "On the call “five”, this is a double"),
        answer=52 * CALL_CHANCE + 51 * PAIR_CHANCE - doubles,
        kind="number",
        hints=["Find the mean number of doubles.", "Adding matches and pairs counts them twice."],
        solution="The mean number of doubles is 51 × 1/221 = 3/13.\nMean snaps = 4 + 3 − 3/13\n"
        "= 88/13\n≈ 6.77",
        mistakes=[
            Mistake(4 + 3, mistakes.OVERLAP_TWICE, "That counts each double twice."),
            Mistake(7 - FLIP["both"], mistakes.OVERLAP_TWICE, "51 flips could be a double."),
            Mistake(52 * (1 - FLIP["no_snap"]), mistakes.OFF_BY_ONE, "The first card cannot pair."),
        ],
    )


page.finish("Split a count into single flips, and add their means.", worked=snaps_in_a_whole_deck)

page.episode("is-a-match-certain", "Is a match certain?")


@page.step(after=means_for_the_real_deck)
def thirteen_thirteenths() -> Choice:
    return Choice(
        text="A friend says: “Thirteen flips at 1/13 each make 13/13. So a match is certain.” "
        "What has your friend really worked out?",
        pictures=pictures.cards("4S 9H KC 2D 7S JH AC 3D 5S QH 6C 8D 10S", "You call ace to king"),
        answer="The mean number of matches",
        solution="Means always add. Probabilities add only for events that cannot happen together.",
        mistakes=[
            Mistake(
                "The chance of at least one match",
                mistakes.ADDED_CHANCES,
                "Fourteen flips would then give 14/13, and no probability is more than 1.",
            ),
            Mistake(
                "The most matches that can come",
                mistakes.MISSED_OUTCOMES,
                "With a lot of luck, all thirteen could match.",
            ),
        ],
    )


@page.step(after=thirteen_thirteenths)
def why_some_runs_have_none() -> Explanation:
    return Explanation(
        text="The mean is 1, and some runs have two or three matches. Why must other runs have "
        "none?",
        solution="If every run had at least one, the runs with more would lift the mean above 1.",
    )


@page.step(after=means_for_the_real_deck)
def fewer_ranks_same_mean() -> Choice:
    return Choice(
        text="With these 16 cards you call ace to four, again and again. Why is the mean still 4 "
        "matches?",
        pictures=pictures.deck(4, 4),
        answer="There are fewer flips, but each is more likely to match.",
        solution="There are 16 flips, each with a chance of 1/4, and 16 × 1/4 = 4.",
        mistakes=[
            Mistake(
                "Each flip still has the same chance of a match as before.",
                mistakes.LESSONS_NUMBER,
                "With only four ranks, how likely is the one that you call?",
            ),
            Mistake(
                "Every deal has just one match for each of the four suits.",
                mistakes.SMALL_SAMPLE,
                "A deal could have no matches, or sixteen.",
            ),
        ],
    )


@page.step
def neighbours_in_hats() -> Number:
    return Number(
        text="21 children stand in a line. Each gets a hat in one of four colours, independently "
        "and at random. How many do you expect to have the same colour as the child just in front?",
        answer=Fraction(21 - 1, 4),
        kind="number",
        hints="How likely is it for one child? How many children have somebody in front?",
        solution="Each of 20 children matches with probability 1/4. Means add, so it is 5.",
        mistakes=[
            Mistake(Fraction(21, 4), mistakes.OFF_BY_ONE, "One child has nobody in front."),
            Mistake(Fraction(1, 4), mistakes.PROBABILITY_FOR_COUNT, "That is for one child."),
            Mistake(Fraction(20, 16), mistakes.MISSED_OUTCOMES, "Any of the colours will do."),
        ],
    )


page.finish(
    "When events can happen together, adding their chances gives the mean number that happen. It "
    "does not give the chance of at least one."
)

page.part("How far from the mean?")
page.episode("teach-the-computer-to-count", "Teach the computer to count")
page.text("This Python counts pairs. An ace is 1, a king is 13, and `cards[0]` is the first card.")

page.editor(
    "count_pairs",
    """
    def count_pairs(cards):
        pairs = 0
        for place in range(1, len(cards)):  # place 0 has no card beneath it
            if cards[place] == cards[place - 1]:
                pairs += 1
        return pairs


    count_pairs([7, 7, 2, 9, 9, 9])
    """,
)


page.text(with_python("Now write one that counts call matches, and run it."))

page.editor(
    "count_matches",
    """
    def count_matches(cards):
        matches = 0
        ...  # replace the dots with a loop that adds 1 for each call match
        return matches
    """,
)


@page.step(needs_python=True)
def write_count_matches() -> Function:
    def count_matches(cards: list[int]) -> int:
        matches = 0
        for place in range(len(cards)):
            call = place % 13 + 1
            if cards[place] == call:
                matches += 1
        return matches

    def calling_from(first: int, cards: list[int]) -> int:
        return sum(card == call for call, card in enumerate(cards, first))

    return Function(
        text="Finish count_matches in the cell above. The calls go from 1 to 13, and then start "
        "again.",
        answer=count_matches,
        cases=[([3, 2, 13, 4, 9],), ([1, 2, 3],), ([5, 1, 2],), ([13] * 13 + [1, 2],)],
        random_case=lambda rng: (rng.choices(range(1, 14), k=30),),
        hints=[
            "Copy the loop from count_pairs, but start from place 0.",
            "The call is place % 13 + 1. The sign % gives the remainder after dividing.",
        ],
        solution="Place 0 has call 1. The remainder sends the calls back to 1 after the king.",
        mistakes=[
            Mistake(
                lambda cards: calling_from(0, cards),
                mistakes.OFF_BY_ONE,
                "Places start from 0, but calls start from 1.",
            ),
            Mistake(
                lambda cards: calling_from(1, cards),
                mistakes.MISSED_OUTCOMES,
                "After the king, the calls start again. Use place % 13.",
            ),
        ],
    )


page.text("The code below gives your function 10,000 runs of thirteen cards.")

page.editor(
    "cell-89d17a90",
    """
    from snapflake.chance import seeded
    from snapflake.exercises.bank import passes

    seed = 6  # change this number to get other shuffles
    rng = seeded(seed)
    deck = list(range(1, 14)) * 4

    deals = [rng.sample(deck, 13) for _ in range(10_000)]
    if passes("write-count-matches", count_matches):
        counts = [count_matches(cards) for cards in deals]
        print("Mean number of matches:", sum(counts) / len(counts))
        print("Share with at least one:", sum(count > 0 for count in counts) / len(counts))
    else:
        print("Finish count_matches, and then try this again.")
    """,
    uses_earlier=True,
)


@page.step(after=write_count_matches, needs_python=True)
def runs_with_a_match() -> Choice:
    options = ["About one run in three", "About two runs in three", "Almost every run"]
    return Choice(
        text="Run the simulation above. How often do thirteen flips give at least one match?",
        answer=options[1],
        options=options,
        shuffle=False,
        solution="The exact probability is 64.3 %. The mean alone could not tell you that.",
        mistakes=[
            Mistake(options[0], mistakes.COMPLEMENT, "That is how often there is no match."),
            Mistake(options[2], mistakes.ADDED_CHANCES, "It is the mean that is near 1."),
        ],
    )


page.demonstration(
    "cell-ec6eb3be",
    """
    from snapflake import snap
    from snapflake.chance import seeded
    from snapflake.widgets import After

    seed = 6
    rng = seeded(seed)
    deck = list(range(1, 14)) * 4

    runs = []
    for _ in range(10_000):
        cards = rng.sample(deck, 13)
        runs.append(sum(card == call for call, card in enumerate(cards, start=1)))

    exact = snap.odds.call_matches(flips=13)
    After(
        "runs-with-a-match",
        f"Here is the distribution. At least one match has probability {exact.at_least(1):.3f}.",
        exact.plot(runs, "Thirteen flips often have no match", "Call matches"),
    )
    """,
    after=runs_with_a_match,
)
page.finish("Counts scatter around their mean. Next we measure how widely.")

page.episode("same-mean-different-spread", "Same mean, different spread")


@page.step
def mean_of_the_distances() -> Number:
    return Number(
        text="Both spinners have a mean of 4. The wild one's scores differ from that by −3, 0, −3 "
        "and 6. What is the mean of these differences?",
        pictures=[STEADY_SPINNER, WILD_SPINNER],
        answer=WILD.map(lambda score: score - WILD.mean()).mean(),
        kind="number",
        hints="Add them up, and keep the minus signs.",
        solution="It is 0 for any spinner, because the differences below the mean balance those "
        "above. To measure spread, we square them first.",
        mistakes=[Mistake(3, mistakes.WRONG_SPREAD, "Keep the minus signs for now.")],
    )


@page.step(after=mean_of_the_distances)
def square_the_distances() -> Table:
    squares = {score: (score - WILD.mean()) ** 2 for score in WILD}
    rows: dict[object, list[Fraction | None]] = {
        score: [chance, squares[score], chance * squares[score]] for score, chance in WILD.items()
    }
    return Table(
        text="Square each score's difference from 4. Multiply by its chance, and add.",
        pictures=WILD_SPINNER,
        columns=["Score", "Chance", "Square", "Product"],
        rows=rows | {"Total": [None, None, WILD.variance()]},
        filled=[f"{score}, Chance" for score in WILD],
        follows={"Total, Product": "[1, Product] + [4, Product] + [10, Product]"}
        | {f"{score}, Product": f"[{score}, Square] × {chance}" for score, chance in WILD.items()},
        hints="In the first row, the difference is −3, so its square is 9.",
        solution="The mean of the squared differences is 13.5. This is the variance, Var(X).",
        mistakes=[
            Mistake(
                {f"{score}, Square": score**2 for score in WILD},
                mistakes.WRONG_SPREAD,
                "Take away the mean before you square.",
            ),
            Mistake(
                {"1, Square": -9, "1, Product": Fraction(-9, 2)},
                LOST_IN_SQUARING,
                "A square is never negative: (−3) × (−3) is positive.",
            ),
            Mistake(
                {"1, Square": -3, "10, Square": 6},
                LOST_IN_SQUARING,
                "That is the difference. Now multiply it by itself.",
            ),
        ],
    )


@page.step(after=square_the_distances)
def steady_spinner_spread() -> Parts:
    return Parts(
        text="Now take the steady spinner.",
        pictures=STEADY_SPINNER,
        parts=[
            Number(
                text="What is its variance?",
                answer=STEADY.variance(),
                kind="number",
                hints="Square the four differences from the mean, and find their mean.",
                solution="It is (1 + 0 + 0 + 1) ÷ 4 = 0.5.",
                mistakes=[
                    Mistake(2, NOT_DIVIDED, "That is the total. Take the mean."),
                    Mistake(Fraction(2, 3), mistakes.WRONG_TOTAL, "There are four sectors."),
                ],
            ),
            Number(
                text="Undo the squaring. What is the square root of the variance?",
                answer=STEADY.standard_deviation(),
                kind="number",
                hints="Use a calculator, or put your answer to (a) inside sqrt( ).",
                solution="It is 0.707. This is the standard deviation, σ (“sigma”): a typical "
                "distance from the mean. The wild spinner's is 3.67.",
            ),
        ],
        follows={"b": "sqrt([a])"},
    )


page.finish("The variance and the standard deviation measure spread.")

page.episode("a-quicker-variance", "A quicker way to the variance")


@page.step(after=square_the_distances)
def mean_of_the_squares() -> Number:
    return Number(
        text="This time, square the scores themselves. What is their mean, E(X²)?",
        pictures=WILD_SPINNER,
        answer=WILD.map(lambda score: score**2).mean(),
        kind="number",
        hints="Square all four scores, and find the mean of the squares.",
        solution="E(X²) = (1 + 16 + 1 + 100) ÷ 4\n= 29.5",
        mistakes=[
            Mistake(16, FUNCTION_OF_THE_MEAN, "You squared the mean. Square each score first."),
            Mistake(118, NOT_DIVIDED, "That is the total. Take the mean."),
            Mistake(39, mistakes.UNWEIGHTED, "Two of the four sectors are marked 1."),
        ],
    )


@page.step(after=mean_of_the_squares)
def rule_for_a_variance() -> Tiles:
    return Tiles(
        text="That spinner has E(X) = 4, E(X²) = 29.5 and Var(X) = 13.5. Build the rule that fits. "
        "E(X)² is the mean, squared.",
        pictures=WILD_SPINNER,
        frame="Var(X) = ▢ − ▢",
        answer=["E(X²)", "E(X)²"],
        spare=["1"],
        hints="What must you take from 29.5 to leave 13.5? How can you make that from 4?",
        solution="It always works. Call the mean μ (“mew”), multiply out, and add "
        "the means.\nE((X − μ)²) = E(X²) − 2μ × E(X) + μ²\n= E(X²) − μ²",
        mistakes=[
            Mistake("E(X)", LOST_IN_SQUARING, "Try that with the numbers. Does it give 13.5?"),
            Mistake(["E(X)²", "E(X²)"], LOST_IN_SQUARING, "A variance cannot be negative."),
        ],
    )


@page.step(after=rule_for_a_variance)
def spread_of_a_deck() -> Number:
    variance = snap.odds.call_matches().variance()
    squares = snap.odds.call_matches().map(lambda count: count**2).mean()
    return Number(
        text=f"The call matches in a whole deck have E(X) = 4 and E(X²) = {squares}. What is their "
        "standard deviation?",
        answer=sqrt(variance),
        kind="number",
        hints=["Find the variance first.", "Then take its square root."],
        solution=f"Var(X) = {squares} − 4²\n= {variance}\n"
        "Its square root is 1.94. So a deck has 4 call matches, give or take about 2.",
        mistakes=[
            Mistake(variance, mistakes.WRONG_SPREAD, "That is the variance. Take its square root."),
            Mistake(
                sqrt(squares - 4), LOST_IN_SQUARING, "Square the mean before you take it away."
            ),
        ],
    )


@page.deck(after=spread_of_a_deck)
def matches_in_a_whole_deck() -> trials.Experiment:
    return trials.Experiment(
        text="Turn over a whole deck, calling as you go. Is the number of call matches usually "
        "within 2 of the mean?",
        draw=trials.cards(52, calls=True, verb="Deal", noun="deck"),
        note=trials.Dots("Call matches", matches_among, high=10),
        event=trials.Event("From 2 to 6", lambda count: 2 <= count <= 6),
        mark=trials.call_matches,
        exact=snap.odds.call_matches,
        exact_after="spread-of-a-deck",
    )


@page.step
def fish_in_an_afternoon() -> Parts:
    fish = Distribution({0: 2, 2: 5, 5: 3})
    return Parts(
        text="An angler catches 0, 2 or 5 fish, with probabilities 0.2, 0.5 and 0.3.",
        parts=[
            Number(
                text="Find the mean.",
                answer=fish.mean(),
                kind="number",
                hints="Multiply each value by its probability, and add.",
                solution="E(X) = 0 × 0.2 + 2 × 0.5 + 5 × 0.3\n= 2.5",
                mistakes=[Mistake(Fraction(7, 3), mistakes.UNWEIGHTED, "Use the probabilities.")],
            ),
            Number(
                text="Find the variance.",
                answer=fish.variance(),
                kind="number",
                hints="Find E(X²), and take away the square of the mean.",
                solution="E(X²) = 0² × 0.2 + 2² × 0.5 + 5² × 0.3\n= 9.5\n"
                "Var(X) = 9.5 − 2.5²\n= 3.25",
                mistakes=[
                    Mistake(Fraction(17, 4), mistakes.UNWEIGHTED, "Use the probabilities."),
                    Mistake(
                        Fraction(19, 2), mistakes.WRONG_SPREAD, "That is E(X²). Take away E(X)²."
                    ),
                    Mistake(
                        fish.standard_deviation(),
                        mistakes.WRONG_SPREAD,
                        "That is the square root of the variance.",
                    ),
                ],
            ),
        ],
    )


page.finish("The variance is the mean of the squares, minus the square of the mean.")

page.episode("change-the-scores", "Change the scores")


@page.step(after=steady_spinner_spread)
def repaint_the_spinner() -> Table:
    shifted, stretched = STEADY.map(lambda x: x + 5), STEADY.map(lambda x: 3 * x)
    scores = {"X": STEADY, "X + 5": shifted, "3X": stretched}
    return Table(
        text="Repaint the steady spinner in two ways. Find each new mean and variance.",
        pictures=[
            pictures.spinner([8, 9, 10, 9], "X + 5"),
            pictures.spinner([9, 12, 15, 12], "3X"),
        ],
        columns=["Score", "Mean", "Variance"],
        rows={name: [each.mean(), each.variance()] for name, each in scores.items()},
        filled={"X, Mean": "4", "X, Variance": "0.5"},
        hints="Find the new mean. Then square the four differences from it, and take their mean.",
        solution="Tripling the scores triples each difference, so its square is 9 times as big.",
        mistakes=[
            Mistake(
                {"X + 5, Variance": 5.5}, SHIFT_MISPLACED, "How far are 8 and 10 from the new mean?"
            ),
            Mistake(
                {"3X, Variance": 1.5},
                SCALE_MISPLACED,
                "The differences are now −3 and 3. Square them.",
            ),
        ],
    )


@page.step(after=repaint_the_spinner)
def why_a_bonus_keeps_the_spread() -> Explanation:
    return Explanation(
        text="What did adding 5 do to the variance? Say why.",
        solution="It did nothing. The mean went up by 5 too, so every difference from it stayed "
        "the same.",
    )


@page.step(after=repaint_the_spinner)
def rule_for_new_scores() -> Tiles:
    return Tiles(
        text="Multiply every score by a, and then add b. Build the rules.",
        frame="E(aX + b) = ▢ × E(X) + ▢\nVar(aX + b) = ▢ × Var(X)",
        answer=["a", "b", "a²"],
        hints="What did multiplying by 3 do to the mean? What did it do to the variance?",
        solution="The mean follows the scores. The variance ignores b, and is multiplied by a².",
        mistakes=[
            Mistake(["a", "b", "a"], SCALE_MISPLACED, "Tripling made the variance 9 times as big."),
            Mistake("a² + b", SHIFT_MISPLACED, "Adding 5 did not change the variance."),
            Mistake(
                "b²", SHIFT_MISPLACED, "Adding 5 raised the mean by just 5, and did nothing else."
            ),
        ],
    )


@page.step(after=rule_for_new_scores)
def points_left_after_a_deal() -> Parts:
    matches = snap.odds.call_matches()
    points, variance = matches.map(lambda count: 30 - 2 * count), matches.variance()
    return Parts(
        text="You have 30 points, and lose 2 for each call match. The matches have mean 4 and "
        f"variance {variance}.",
        parts=[
            Number(
                text="Find the mean of your points at the end.",
                answer=points.mean(),
                kind="number",
                hints="You end with 30 − 2X.",
                solution="It is 30 − 2 × 4 = 22.",
                mistakes=[Mistake(8, SHIFT_MISPLACED, "That is what you lose. Take it from 30.")],
            ),
            Number(
                text="Find their variance.",
                answer=points.variance(),
                kind="number",
                hints="Here a is −2, and b is 30.",
                solution=f"It is (−2)² × {variance} = {points.variance()}.",
                mistakes=[
                    Mistake(2 * variance, SCALE_MISPLACED, "Multiply by the square of −2."),
                    Mistake(-2 * variance, SCALE_MISPLACED, "Multiply by the square of −2."),
                    Mistake(-4 * variance, LOST_IN_SQUARING, "(−2) × (−2) is positive."),
                    Mistake(
                        30 - 4 * variance, SHIFT_MISPLACED, "The 30 does not affect the spread."
                    ),
                    Mistake(
                        30 + 4 * variance, SHIFT_MISPLACED, "The 30 does not affect the spread."
                    ),
                ],
            ),
        ],
    )


page.finish("Adding slides a distribution along. Multiplying stretches it.")

page.part("Hits and misses")
page.episode("three-tries", "Three tries")


@page.prediction
def pass_by_guessing() -> Guess:
    return Guess(
        text="A quiz has five questions, with four options each. You need three right to pass, "
        "and you guess them all. How likely are you to pass?",
        unit="%",
        high=100,
        reveal="Not very: it is less than one time in eight. Soon you will have a formula that "
        "gives the exact answer.",
        truth=100 * Distribution.binomial(5, Fraction(1, 4)).at_least(3),
    )


@page.deck
def three_tries_at_a_match() -> trials.Experiment:
    return trials.Experiment(
        text="Start with three tries, and just an ace, a two and a three. Call “ace, two, three”, "
        "but put each card back and shuffle. A call match is a hit, and anything else is a miss.",
        draw=trials.cards(3, "A 2 3", replace=True, calls=True, verb="Flip", noun="run"),
        note=trials.Dots("Hits", matches_among, high=3, or_more=False),
        mark=trials.call_matches,
        exact=lambda: Distribution.binomial(3, THIRD),
        exact_after="gather-the-paths",
    )


@page.step
def three_tries_tree() -> Tree:
    return Tree(
        text="Each independent try hits with probability 1/3. Fill in the whole paths.",
        paths=THREE_TRIES,
        stages=["Try 1", "Try 2", "Try 3"],
        blanks=[" then ".join(path) for path in THREE_TRIES],
        hints="Multiply along the path.",
        solution="Paths with the same number of hits have the same probability. They multiply the "
        "same three numbers, only in a different order.",
    )


@page.step(after=three_tries_tree, uses=three_tries_tree)
def gather_the_paths() -> DistributionTable:
    return DistributionTable(
        text="Gather the paths together, to find the distribution of the number of hits.",
        variable="Hits",
        probabilities=Distribution.binomial(3, THIRD),
        hints="How many paths have exactly one hit? Add them up.",
        solution="P(1) = 3 × 4/27, because three paths have one hit.\n"
        "P(2) = 3 × 2/27, because three paths have two.",
        mistakes=[
            Mistake(
                {"P(1)": Fraction(4, 27), "P(2)": Fraction(2, 27)},
                mistakes.ONE_ORDER,
                "That is just one of the paths.",
            ),
            Mistake(
                {f"P({hits})": Fraction(comb(3, hits), 8) for hits in range(4)},
                mistakes.EQUALLY_LIKELY,
                "The eight paths are not equally likely.",
            ),
        ],
    )


page.finish("Multiply the probability of one path by the number of paths like it.")

page.episode("more-tries", "More tries")


@page.step
def paths_with_two_hits() -> Listing:
    return Listing(
        text="With four tries, the tree is getting big. Just list the paths that have exactly two "
        "hits. Write H for a hit and M for a miss, as in HHMM.",
        answer=[path for path in product("HM", repeat=4) if path.count("H") == 2],
        hints="Choose which two of the four places get an H.",
        solution="There are 6. Each is a way to choose 2 of the 4 tries to be the hits. You "
        "counted choices like that in lesson 4: it is C(4, 2).",
    )


@page.step(after=paths_with_two_hits)
def two_hits_in_five() -> Parts:
    one_path = THIRD**2 * (1 - THIRD) ** 3
    return Parts(
        text="Now make five tries, with no tree and no list. Each still hits with probability 1/3.",
        parts=[
            Number(
                text="What is the probability of the path HHMMM?",
                answer=one_path,
                hints="Multiply five fractions.",
                solution="P(HHMMM) = (1/3)² × (2/3)³\n= 8/243",
                mistakes=[Mistake(THIRD**2, FORGOT_THE_MISSES, "The other three must miss.")],
            ),
            Number(
                text="How many paths have exactly two hits?",
                answer=comb(5, 2),
                kind="number",
                hints="Choose which two of the five tries are hits.",
                solution="There are C(5, 2) = 10.",
                mistakes=[
                    Mistake(
                        5 * 4,
                        mistakes.ORDER_COUNTED,
                        "Tries 1 and 2 are the same choice as tries 2 and 1.",
                    )
                ],
            ),
            Number(
                text="What is the probability of exactly two hits?",
                answer=comb(5, 2) * one_path,
                hints="All of those paths have the same probability.",
                solution="P(two hits) = 10 × 8/243\n= 80/243",
                mistakes=[Mistake(one_path, mistakes.ONE_ORDER, "That is just one of the paths.")],
            ),
        ],
        follows={"c": "[a] × [b]"},
    )


def _formula_for_k_hits_as_released() -> Choice:
    return Choice(
        text="Say it with letters. You make n independent tries, and each hits with probability "
        "p. What is the probability of exactly k hits?",
        answer="C(n, k) × pᵏ × (1 − p)ⁿ⁻ᵏ",
        solution="There are C(n, k) paths, and each has k hits and n − k misses. You have found "
        "the binomial distribution. Its mean is n × p, because means add.",
        mistakes=[
            Mistake("C(n, k) × pᵏ × (1 − p)ⁿ", mistakes.EXTRA_OUTCOMES, "How many tries miss?"),
            Mistake("C(n, k) × pⁿ⁻ᵏ × (1 − p)ᵏ", mistakes.COMPLEMENT, "That is for k misses."),
            Mistake(
                "n × k × pᵏ × (1 − p)ⁿ⁻ᵏ", MISCOUNTED_PATHS, "For four tries, did you list 4 × 2?"
            ),
        ],
    )


@page.step(after=two_hits_in_five)
def formula_for_k_hits(released: bool) -> Choice | Tiles:
    if released:
        return _formula_for_k_hits_as_released()
    return Tiles(
        text="You make n independent tries, and each hits with probability p. Build the rule for "
        "exactly k hits.",
        frame="P(k hits) = ▢ × ▢ × ▢",
        answer=["C(n, k)", "pᵏ", "(1 − p)ⁿ⁻ᵏ"],
        swaps=[(1, 2, 3)],
        hints="You need the number of paths, then the hits on one path, and then its misses.",
        solution="There are C(n, k) paths, each with k hits and n − k misses. This is the binomial "
        "distribution. Its mean is n × p, because means add.",
        mistakes=[
            Mistake("(1 − p)ⁿ", mistakes.EXTRA_OUTCOMES, "If k of the n tries hit, how many miss?"),
            Mistake("pⁿ", mistakes.EXTRA_OUTCOMES, "Only k of the tries hit."),
            Mistake(
                "n × k", MISCOUNTED_PATHS, "Two hits in four tries had 6 paths, and not 4 × 2."
            ),
        ],
    )


page.finish("You can count the paths with C(n, k), and never draw the tree.")

page.episode("pass-the-quiz", "Can you pass by guessing?")
page.text("Turn your rule into a function. C(n, k) is `comb(n, k)`, and 2³ is `2**3`.")

page.editor(
    "binomial_chance",
    """
    from math import comb


    def binomial_chance(n, k, p):
        paths = comb(n, k)
        one_path = 0  # replace this with the probability of one path
        return paths * one_path


    binomial_chance(n=4, k=2, p=0.5)
    """,
)


@page.step(after=formula_for_k_hits, needs_python=True)
def write_binomial_chance() -> Function:
    def binomial_chance(n: int, k: int, p: float) -> float:
        from math import comb

        return comb(n, k) * p**k * (1 - p) ** (n - k)

    return Function(
        text="Finish binomial_chance in the cell above.",
        answer=binomial_chance,
        cases=[(4, 2, 0.5), (5, 2, 0.1), (3, 0, 0.2), (10, 7, 0.9)],
        random_case=lambda rng: (
            n := rng.randint(1, 12),
            rng.randint(0, n),
            rng.randint(1, 9) / 10,
        ),
        hints=["One path has k hits and n - k misses.", "The hits give p**k. What of the misses?"],
        solution="Multiply the number of paths by the probability of one path.",
        mistakes=[
            Mistake(
                lambda n, k, p: p**k * (1 - p) ** (n - k),
                mistakes.ONE_ORDER,
                "That is just one of the paths.",
            ),
            Mistake(
                lambda n, k, p: comb(n, k) * p**k, FORGOT_THE_MISSES, "The other tries must miss."
            ),
            Mistake(
                lambda n, k, p: comb(n, k) * (p**k * (1 - p) ** n - k),
                NO_BRACKETS,
                "Python does ** before -, so put brackets round n - k.",
            ),
        ],
    )


page.text(with_python("You can change the last line of that cell, and use it as a calculator."))


@page.step(after=formula_for_k_hits)
def guess_the_whole_quiz() -> Parts:
    right = Distribution.binomial(5, Fraction(1, 4))
    return Parts(
        text="Back to the quiz. You guess five questions, with four options each.",
        parts=[
            Number(
                text="What is the probability of exactly three right?",
                answer=right[3],
                hints="Here n is 5, k is 3, and p is 1/4.",
                solution="P(3) = C(5, 3) × (1/4)³ × (3/4)²\n= 90/1024",
                mistakes=[
                    Mistake(
                        right[3] / 10, mistakes.ONE_ORDER, "Any three could be the right ones."
                    ),
                    Mistake(Fraction(10, 64), FORGOT_THE_MISSES, "The other two must be wrong."),
                ],
            ),
            Number(
                text="What is the probability that you pass, with at least three right?",
                answer=right.at_least(3),
                hints="Four right and five right also pass.",
                solution="Add the chances of three, four and five.\n"
                "P(pass) = 90/1024 + 15/1024 + 1/1024\n= 106/1024\n"
                "That is 10.4 %. It pays to revise!",
                mistakes=[
                    Mistake(right[3], mistakes.MISSED_OUTCOMES, "Four or five would pass too."),
                    Mistake(right.at_least(4), mistakes.OFF_BY_ONE, "Three is enough to pass."),
                ],
            ),
        ],
        follows={"b": "[a] + 16/1024"},
    )


page.finish(
    "For “at least”, add the probabilities of all the counts that will do.",
    guessed=pass_by_guessing,
    worked=guess_the_whole_quiz,
)

page.episode("when-does-it-fit", "When does it fit?")


@page.step(after=formula_for_k_hits)
def spot_the_binomial() -> Choice:
    return Choice(
        text="Your formula needs a fixed number of tries. They must be independent, and all have "
        "the same chance. Which of these is binomial?",
        answer="The number of sixes in ten rolls of a fair die",
        solution="There are ten independent tries, each with the same chance.",
        mistakes=[
            Mistake(
                "The number of aces in ten cards from one deck",
                NOT_BINOMIAL,
                "The cards are not put back, so are the tries independent?",
            ),
            Mistake(
                "The number of rolls that it takes to get a six",
                NOT_BINOMIAL,
                "Is the number of tries fixed in advance?",
            ),
        ],
    )


@page.step(after=spot_the_binomial)
def why_aces_are_not_binomial() -> Explanation:
    return Explanation(
        text="You deal ten cards. A binomial model says that five aces are possible. What has it "
        "overlooked?",
        pictures=pictures.cards("AS AH AC AD ?"),
        solution="A deck has only four aces. Each that comes makes another less likely, so the "
        "tries are not independent.",
    )


@page.step(after=spot_the_binomial)
def binomial_for_a_deck() -> Number:
    return Number(
        text="Pretend that a deck's 52 flips are independent, and that each matches the call with "
        "probability 1/13. What does this model give for no call match at all?",
        answer=Distribution.binomial(52, CALL_CHANCE)[0],
        hints="There is just one path: every flip misses. You can type a power with ^.",
        solution="P(no match) = (12/13)⁵²\n≈ 1.56 %\nThe true answer is 1.62 %. A model that is "
        "not quite true can still come close.",
        mistakes=[
            Mistake(1 - CALL_CHANCE, mistakes.ONE_EVENT_ONLY, "That is for one flip."),
            Mistake(1 - (1 - CALL_CHANCE) ** 52, mistakes.COMPLEMENT, "That is for at least one."),
        ],
    )


page.demonstration(
    "cell-8bef0de6",
    """
    from snapflake import snap
    from snapflake.chance import Distribution, plots
    from snapflake.widgets import After

    exact = snap.odds.call_matches(flips=52)
    model = Distribution.binomial(52, 1 / 13)
    curves = {
        "A real deck": {count: exact[count] for count in range(13)},
        "Binomial": {count: model[count] for count in range(13)},
    }
    After(
        "binomial-for-a-deck",
        f"A real deck has no match with probability {exact[0]:.4f}. Other counts are close, too.",
        plots.lines(curves, "The binomial model almost fits a deck", "Call matches"),
    )
    """,
    after=binomial_for_a_deck,
)


@page.step
def five_seeds_come_up() -> Number:
    answer = Distribution.binomial(6, Fraction(4, 5))[5]
    return Number(
        text="You plant six seeds. Each comes up with probability 0.8, independently of the "
        "others. What is the probability that exactly five come up?",
        answer=answer,
        hints="Find the probability of one path. Then count the paths.",
        solution="Any of the 6 seeds could be the one that fails.\nP(five) = 6 × 0.8⁵ × 0.2\n"
        "≈ 0.393",
        mistakes=[
            Mistake(answer / 6, mistakes.ONE_ORDER, "Any of the seeds could be the one to fail."),
            Mistake(Fraction(4, 5) ** 5, FORGOT_THE_MISSES, "One seed must fail, too."),
            Mistake(
                Fraction(6, 2**6),
                mistakes.EQUALLY_LIKELY,
                "Each seed has a chance of 0.8, not a half.",
            ),
        ],
    )


page.finish("The binomial needs a fixed number of independent tries, all with the same chance.")

page.section("Summary")
page.text(
    """
    - A random variable is a number that depends on chance. Its distribution gives the
      probability of each value.
    - For its mean, E(X), multiply each value by its probability, and add.
    - Means add, even when the parts are not independent. A straight deal averages 4 call
      matches, 3 pairs and 6.77 snaps.
    - The variance is the mean of the squared differences from the mean. Its square root, the
      standard deviation, is a typical distance from the mean. Var(X) = E(X²) − E(X)².
    - For the mean of a function of X, such as X², change each value and keep the probabilities.
    - E(aX + b) = aE(X) + b, and Var(aX + b) = a²Var(X).
    - The number of hits in n independent tries, each with probability p, is binomial. The
      probability of k hits is C(n, k) × pᵏ × (1 − p)ⁿ⁻ᵏ, and the mean is n × p.
    """,
    after=five_seeds_come_up,
)

page.section("Exercises")
page.text("""
    The warm-ups come first. You can type a calculation such as `C(7,2)*0.1^2*0.9^5` straight into a
    box.
""")
page.exercises(
    exercises.mean_pairs,
    exercises.goals_in_a_match,
    exercises.empty_seats_in_a_taxi,
    exercises.red_counters_table,
    exercises.eggs_to_throw_away,
    exercises.variance_of_a_prize,
    exercises.spread_from_two_means,
    exercises.points_for_a_spin,
    exercises.variance_of_a_bill,
    exercises.reds_on_a_spinner,
    exercises.spinner_variance,
    exercises.error_in_a_variance,
    exercises.mean_of_a_function,
    exercises.sure_to_come,
    exercises.colour_changes,
    exercises.at_most_one_faulty,
    exercises.red_lights,
    exercises.two_missing_chances,
    exercises.larger_of_two_spins,
    exercises.rescale_the_marks,
    exercises.free_throws,
)
page.editor(
    "expected_value",
    """
    def expected_value(chances):
        total = 0
        ...  # replace the dots with a loop over the values and their probabilities
        return total
    """,
)
page.exercises(exercises.write_expected_value, needs_python=True)
page.text("""
    **Go further.** The explorer lays the binomial over the exact distribution. Go down to two
    ranks. Why can there never be an odd number of matches, whatever the binomial says?
""")
page.widget("cell-8b462b97", "SnapCounts", compare="binomial", after=binomial_for_a_deck)
page.for_teacher("""
    **Answer.** With two ranks, an ace that misses takes the place of a two, which must then miss as
    well. So the misses come in twos, and the deck has an even number of cards.
""")

LESSON = page.finished()
