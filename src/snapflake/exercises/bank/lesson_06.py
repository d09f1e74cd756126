"""Lesson 6, How many snaps in a deck? Random variables, means, variance and the binomial."""

from fractions import Fraction
from itertools import permutations, product
from math import comb, sqrt

from snapflake import snap
from snapflake._support.wording import counted, in_words, percent, rounded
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
from snapflake.exercises.kinds.number import comes_to

FLIP = snap.odds.one_flip()
CALL_CHANCE = FLIP.probability({"call_only", "both"})
PAIR_CHANCE = FLIP.probability({"pair_only", "both"})
THIRD = Fraction(1, 3)
WILD, STEADY = Distribution([1, 1, 4, 10]), Distribution([3, 4, 4, 5])

FORGOT_THE_MISSES = mistakes.named("forgot-the-misses", "Left the misses out of a binomial")
MISCOUNTED_PATHS = mistakes.named("miscounted-paths", "Miscounted the paths of a tree")
NO_BRACKETS = mistakes.named("no-brackets", "Left out a pair of brackets")
NOT_DIVIDED = mistakes.named("not-divided", "Added up, but did not divide")
LOST_IN_SQUARING = mistakes.named("lost-in-squaring", "Slipped in squaring a difference")
NOT_BINOMIAL = mistakes.named("not-binomial", "Used the binomial where it does not fit")


def matches_in(order: tuple[str, ...]) -> int:
    """The call matches in one order of an ace, a two and a three."""
    return sum(card == call for card, call in zip(order, "A23", strict=True))


# Part 1: how many on average?


@step
def matches_in_five_flips() -> Number:
    return Number(
        text="You call “ace, two, three, four, five”, and you flip 3, 2, king, 4 and 9, in that "
        "order. How many call matches is that?",
        answer=2,
        kind="number",
        hints="Write the calls in a row, with the cards underneath.",
        solution="The two and the four match their calls, so the count is 2. Shuffle again, and "
        "you may well get another count.",
        mistakes=[Mistake(3, mistakes.EXTRA_OUTCOMES, "The three came on the call of “ace”.")],
    )


@prediction
def thirteen_cards() -> Guess:
    return Guess(
        text="You turn over thirteen cards, calling ace to king. How likely is at least one call "
        "match?",
        unit="%",
        high=100,
        reveal="It is better than an even chance, but a long way from certain. Keep your guess "
        "in mind. In part 2, your own program will show how near it was.",
        truth=lambda: 100 * snap.odds.call_matches(13).at_least(1),
    )


@step
def matches_in_each_order() -> Table:
    return Table(
        text="Here are all six orders of an ace, a two and a three. You call “ace, two, three”. "
        "How many call matches does each order give?",
        columns=["Order", "Matches"],
        rows={" ".join(order): [matches_in(order)] for order in permutations("A23")},
        filled=["A 2 3, Matches"],
        hints="A card matches when it is in the same place as in the top row.",
        solution="A random variable gives a number to every outcome, just as you have done.",
    )


@step(after=matches_in_each_order)
def three_card_distribution() -> DistributionTable:
    matches = snap.odds.call_matches(ranks=3, copies=1)
    return DistributionTable(
        text="The six orders are equally likely. Find the probability of each value of X.",
        variable="Matches",
        probabilities={count: matches[count] for count in range(4)},
        hints="How many of the six orders give each count?",
        solution="This table is the distribution of X: every value, with its probability. The "
        "probabilities always add up to 1. Exactly two matches cannot happen, because the last "
        "card would have to match as well.",
        mistakes=[
            Mistake(
                {f"P({count})": Fraction(1, 4) for count in range(4)},
                mistakes.EQUALLY_LIKELY,
                "The orders are equally likely, but the counts are not.",
            )
        ],
    )


@step(after=three_card_distribution)
def matches_per_deal() -> Number:
    return Number(
        text="In 600 deals, you expect 200 with no match, 300 with one match, and 100 with three. "
        "What is the mean number of matches in a deal?",
        answer=snap.odds.call_matches(ranks=3, copies=1).mean(),
        kind="number",
        hints="How many matches are there altogether? Share them out among the deals.",
        solution="It is (0 × 200 + 1 × 300 + 3 × 100) ÷ 600 = 1. You can skip the 600: "
        "0 × 1/3 + 1 × 1/2 + 3 × 1/6 = 1. Multiply each value by its probability, and add. This "
        "is the mean of X, or its expected value, and we write E(X) = 1.",
        mistakes=[
            Mistake(Fraction(4, 3), mistakes.UNWEIGHTED, "The counts are not equally common."),
            Mistake(Fraction(3, 2), mistakes.WRONG_TOTAL, "Deals with no match count too."),
            Mistake(600, NOT_DIVIDED, "That is all the matches. Share them among the deals."),
        ],
    )


@step
def stickers_in_a_packet() -> DistributionTable:
    stickers = Distribution([1, 1, 2, 6])
    return DistributionTable(
        text="A made-up cereal packet holds 1, 2 or 6 stickers, with these probabilities. Find "
        "the expected number of stickers.",
        variable="Stickers",
        probabilities=stickers,
        mean=True,
        filled=[f"P({count})" for count in stickers],
        hints="Multiply across each row, and then add down the last column.",
        solution="The mean is 2.5, though no packet holds two and a half stickers. An expected "
        "value is the average in the long run. It need not be a value that you expect to see.",
        mistakes=[Mistake({"mean": 3}, mistakes.UNWEIGHTED, "Add up the last column instead.")],
    )


@step(after=matches_per_deal)
def one_flip_at_a_time() -> Parts:
    return Parts(
        text="Go back to your six orders, and look only at the first card of each.",
        parts=[
            Number(
                text="The first flip gives either 1 match or 0. What is its mean?",
                answer=THIRD,
                kind="number",
                hints="In how many of the six orders is the first card an ace?",
                solution="It is 1 × 1/3 + 0 × 2/3 = 1/3. When a count is either 1 or 0, its mean "
                "is just the probability of the 1.",
                mistakes=[Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Count the aces.")],
            ),
            Number(
                text="Do the same for the second flip and the third. What do the three means "
                "add up to?",
                answer=3 * THIRD,
                kind="number",
                hints="How often is the second card a two? How often is the third a three?",
                solution="They add up to 1, which is E(X) again. You have counted the same "
                "matches, by columns instead of by rows. That works for any random variables, "
                "even if they are not independent: E(X + Y) = E(X) + E(Y). Means add. This is "
                "called linearity of expectation.",
            ),
        ],
    )


@step(after=one_flip_at_a_time)
def means_for_the_real_deck() -> Table:
    counts = {
        "Matches in 13 cards": (13, CALL_CHANCE),
        "Matches in a deck": (52, CALL_CHANCE),
        "Pairs in a deck": (51, PAIR_CHANCE),
    }
    return Table(
        text="In a straight deal, a flip matches the call with probability 1/13. A flip that lands "
        "on a card pairs with probability 1/17. How many flips could give each thing, and what "
        "is the mean count?",
        columns=["Count", "Flips", "Mean"],
        rows={name: [flips, flips * chance] for name, (flips, chance) in counts.items()},
        filled=["Matches in 13 cards, Flips"],
        hints=["Each flip adds its own probability to the mean.", "Can the first card pair?"],
        solution="The means are 13 × 1/13 = 1, then 52 × 1/13 = 4, and then 51 × 1/17 = 3. You "
        "did not need to list a single order of the deck.",
        mistakes=[
            Mistake(
                {"Pairs in a deck, Flips": 52, "Pairs in a deck, Mean": 52 * PAIR_CHANCE},
                mistakes.OFF_BY_ONE,
                "The first card has nothing beneath it.",
            )
        ],
    )


@step(after=means_for_the_real_deck)
def snaps_in_a_whole_deck() -> Number:
    doubles = 51 * FLIP["both"]
    return Number(
        text="A double is both kinds of snap at once, but it counts as one snap. Each flip after "
        "the first is a double with probability 1/221. What is the mean number of snaps in a "
        "straight deal of the whole deck?",
        answer=52 * CALL_CHANCE + 51 * PAIR_CHANCE - doubles,
        kind="number",
        hints=["Find the mean number of doubles.", "Adding matches and pairs counts them twice."],
        solution="The mean number of doubles is 51 × 1/221 = 3/13. So the mean number of snaps is "
        "4 + 3 − 3/13 = 88/13, or about 6.77.",
        mistakes=[
            Mistake(4 + 3, mistakes.OVERLAP_TWICE, "That counts each double twice."),
            Mistake(7 - FLIP["both"], mistakes.OVERLAP_TWICE, "51 flips could be a double."),
            Mistake(52 * (1 - FLIP["no_snap"]), mistakes.OFF_BY_ONE, "The first card cannot pair."),
        ],
    )


@step(after=means_for_the_real_deck)
def thirteen_thirteenths() -> Choice:
    return Choice(
        text="A friend says: “Thirteen flips at 1/13 each make 13/13. So a match is certain.” "
        "What has your friend really worked out?",
        answer="The mean number of matches",
        solution="Means always add, but probabilities add only for events that cannot happen "
        "together. Some runs have two or three matches. For the mean to be 1, other runs must "
        "have none.",
        mistakes=[
            Mistake(
                "The chance of at least one match",
                mistakes.ADDED_CHANCES,
                "Then fourteen flips would be more than certain.",
            ),
            Mistake(
                "The most matches that can come",
                mistakes.MISSED_OUTCOMES,
                "With a lot of luck, all thirteen could match.",
            ),
        ],
    )


@step
def neighbours_in_hats() -> Number:
    return Number(
        text="There are 21 children in a line. Each gets a party hat in one of four colours, "
        "independently and at random. What is the expected number of children whose hat is the "
        "same colour as the one just in front?",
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


# Part 2: how far from the mean?


@step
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
        "again from 1.",
        answer=count_matches,
        cases=[([3, 2, 13, 4, 9],), ([1, 2, 3],), ([5, 1, 2],), ([13] * 13 + [1, 2],)],
        random_case=lambda rng: (rng.choices(range(1, 14), k=30),),
        hints=[
            "Copy the loop from count_pairs, but start from place 0.",
            "The call is place % 13 + 1. The sign % gives the remainder after dividing.",
        ],
        solution="The card at place 0 has call 1. The remainder sends the calls back to 1 after "
        "the king.",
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


@step(after=write_count_matches)
def runs_with_a_match() -> Choice:
    options = ["About one run in three", "About two runs in three", "Almost every run"]
    return Choice(
        text="Run the simulation above. How often do thirteen flips give at least one match?",
        answer=options[1],
        options=options,
        shuffle=False,
        solution="The exact probability is 64.3 %. So the mean is 1, and yet more than a third of "
        "the runs have no match. A mean does not tell you everything.",
        mistakes=[
            Mistake(options[0], mistakes.COMPLEMENT, "That is how often there is no match."),
            Mistake(options[2], mistakes.ADDED_CHANCES, "It is the mean that is near 1."),
        ],
    )


@step
def mean_of_the_distances() -> Number:
    return Number(
        text="Take the mean away from each of the wild spinner's four scores. That gives −3, −3, "
        "0 and 6. What is the mean of these four differences?",
        answer=WILD.map(lambda score: score - WILD.mean()).mean(),
        kind="number",
        hints="Add them up, and keep the minus signs.",
        solution="It is 0, and it would be 0 for any spinner, because the differences below the "
        "mean balance those above it. So that is no use for measuring spread. We will square the "
        "differences first, so that none is negative.",
        mistakes=[Mistake(3, mistakes.WRONG_SPREAD, "Keep the minus signs for now.")],
    )


@step(after=mean_of_the_distances)
def square_the_distances() -> Table:
    squares = {score: (score - WILD.mean()) ** 2 for score in WILD}
    rows: dict[object, list[Fraction | None]] = {
        score: [chance, squares[score], chance * squares[score]] for score, chance in WILD.items()
    }
    return Table(
        text="Square each score's difference from the mean, which is 4. Multiply that by the "
        "score's probability, and add up the last column.",
        columns=["Score", "Chance", "Square", "Product"],
        rows=rows | {"Total": [None, None, WILD.variance()]},
        filled=[f"{score}, Chance" for score in WILD],
        follows={"Total, Product": "[1, Product] + [4, Product] + [10, Product]"}
        | {f"{score}, Product": f"[{score}, Square] × {chance}" for score, chance in WILD.items()},
        hints="In the first row, the difference is −3, so its square is 9.",
        solution="The total is 13.5. It is the mean of the squared differences, and it is called "
        "the variance.",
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


@step(after=square_the_distances)
def steady_spinner_spread() -> Parts:
    return Parts(
        text="Now take the steady spinner, which is marked 3, 4, 4 and 5.",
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
                solution="It is 0.707. This is the standard deviation. Think of it as a typical "
                "distance from the mean. The wild spinner's is 3.67, which is far more.",
            ),
        ],
        follows={"b": "sqrt([a])"},
    )


@step(after=steady_spinner_spread)
def spread_of_a_deck() -> Number:
    variance = snap.odds.call_matches().variance()
    return Number(
        text="The computer has made the same kind of table for the call matches in a whole deck. "
        f"Their variance is {variance}. What is their standard deviation?",
        answer=sqrt(variance),
        kind="number",
        hints="Take the square root.",
        solution="It is 1.94. So think of a deck as having 4 call matches, give or take about 2. "
        "A deck with 6 is nothing special, but a deck with 10 would be a surprise.",
        mistakes=[Mistake(variance, mistakes.WRONG_SPREAD, "That is still the variance.")],
    )


@step(after=spread_of_a_deck)
def fewer_ranks_same_mean() -> Choice:
    return Choice(
        text="Slide “Ranks” down to 4, and leave “Copies” at 4. Why does the mean not move?",
        answer="There are fewer flips, but each is more likely to match.",
        solution="Now there are 16 flips, each with a chance of 1/4, and 16 × 1/4 is 4 again. "
        "The standard deviation does change a little. One mean can go with many distributions.",
        mistakes=[
            Mistake(
                "Each flip still has the same chance of a match as before.",
                mistakes.LESSONS_NUMBER,
                "With only four ranks, how likely is the one that you call?",
            ),
            Mistake(
                "Every deal has just one match for each of the four suits.",
                mistakes.SMALL_SAMPLE,
                "Look at the bars. Many counts are possible.",
            ),
        ],
    )


@step
def fish_in_an_afternoon() -> Parts:
    fish = Distribution({0: 2, 2: 5, 5: 3})
    return Parts(
        text="A made-up angler catches 0, 2 or 5 fish in an afternoon. The probabilities are 0.2, "
        "0.5 and 0.3, in that order.",
        parts=[
            Number(
                text="Find the mean.",
                answer=fish.mean(),
                kind="number",
                hints="Multiply each value by its probability, and add.",
                solution="It is 0 × 0.2 + 2 × 0.5 + 5 × 0.3 = 2.5.",
                mistakes=[Mistake(Fraction(7, 3), mistakes.UNWEIGHTED, "Use the probabilities.")],
            ),
            Number(
                text="Find the variance.",
                answer=fish.variance(),
                kind="number",
                hints="Make a table, as you did for the wild spinner.",
                solution="It is 6.25 × 0.2 + 0.25 × 0.5 + 6.25 × 0.3 = 3.25.",
                mistakes=[
                    Mistake(Fraction(17, 4), mistakes.UNWEIGHTED, "Use the probabilities."),
                    Mistake(Fraction(19, 2), mistakes.WRONG_SPREAD, "Take away the mean first."),
                    Mistake(
                        fish.standard_deviation(),
                        mistakes.WRONG_SPREAD,
                        "That is the square root of the variance.",
                    ),
                ],
            ),
        ],
    )


# Part 3: hits and misses


@prediction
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


@step
def three_tries_tree() -> Tree:
    paths = Distribution.draw(["hit", "miss", "miss"], 3, replace=True)
    return Tree(
        text="Find the probability of each whole path.",
        paths=paths,
        stages=["Try 1", "Try 2", "Try 3"],
        blanks=[" then ".join(path) for path in paths],
        hints="Multiply along the path.",
        solution="Paths with the same number of hits have the same probability. They multiply the "
        "same three numbers, only in a different order.",
    )


@step(after=three_tries_tree)
def gather_the_paths() -> DistributionTable:
    return DistributionTable(
        text="Gather the paths together, to find the distribution of the number of hits.",
        variable="Hits",
        probabilities=Distribution.binomial(3, THIRD),
        hints="How many paths have exactly one hit? Add them up.",
        solution="Three paths have one hit, which gives 3 × 4/27. Three have two hits, which "
        "gives 3 × 2/27. Each answer is the number of paths, times the probability of one path.",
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


@step
def paths_with_two_hits() -> Listing:
    return Listing(
        text="With four tries, the tree is getting big. Just list the paths that have exactly two "
        "hits. Write H for a hit and M for a miss, as in HHMM.",
        answer=[path for path in product("HM", repeat=4) if path.count("H") == 2],
        hints="Choose which two of the four places get an H.",
        solution="There are 6. Each is a way to choose 2 of the 4 tries to be the hits. You "
        "counted choices like that in lesson 4: it is C(4, 2).",
    )


@step(after=paths_with_two_hits)
def two_hits_in_five() -> Parts:
    one_path = THIRD**2 * (1 - THIRD) ** 3
    return Parts(
        text="Now make five tries, with no tree and no list. Each still hits with probability 1/3.",
        parts=[
            Number(
                text="What is the probability of the path HHMMM?",
                answer=one_path,
                hints="Multiply five fractions.",
                solution="It is (1/3)² × (2/3)³ = 8/243.",
                mistakes=[Mistake(THIRD**2, FORGOT_THE_MISSES, "The other three must miss.")],
            ),
            Number(
                text="How many paths have exactly two hits?",
                answer=comb(5, 2),
                kind="number",
                hints="Choose which two of the five tries are hits.",
                solution="There are C(5, 2) = 10.",
                mistakes=[Mistake(5 * 4, mistakes.ORDER_COUNTED, "Swapping two Hs does nothing.")],
            ),
            Number(
                text="What is the probability of exactly two hits?",
                answer=comb(5, 2) * one_path,
                hints="All of those paths have the same probability.",
                solution="It is 10 × 8/243 = 80/243.",
                mistakes=[Mistake(one_path, mistakes.ONE_ORDER, "That is just one of the paths.")],
            ),
        ],
        follows={"c": "[a] × [b]"},
    )


@step(after=two_hits_in_five)
def formula_for_k_hits() -> Choice:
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


@step(after=formula_for_k_hits)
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


@step(after=formula_for_k_hits)
def guess_the_whole_quiz() -> Parts:
    right = Distribution.binomial(5, Fraction(1, 4))
    return Parts(
        text="Back to the quiz. You guess five questions, with four options each.",
        parts=[
            Number(
                text="What is the probability of exactly three right?",
                answer=right[3],
                hints="Here n is 5, k is 3, and p is 1/4.",
                solution="It is C(5, 3) × (1/4)³ × (3/4)² = 90/1024.",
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
                solution="Add 15/1024 for four right, and 1/1024 for five. That makes 106/1024, "
                "or 10.4 %. It pays to revise!",
                mistakes=[
                    Mistake(right[3], mistakes.MISSED_OUTCOMES, "Four or five would pass too."),
                    Mistake(right.at_least(4), mistakes.OFF_BY_ONE, "Three is enough to pass."),
                ],
            ),
        ],
        follows={"b": "[a] + 16/1024"},
    )


@step(after=formula_for_k_hits)
def spot_the_binomial() -> Choice:
    return Choice(
        text="Your formula needs a fixed number of tries. They must be independent, and all have "
        "the same chance. Which of these is binomial?",
        answer="The number of sixes in ten rolls of a fair die",
        solution="There are ten independent tries, each with the same chance. Cards that are "
        "dealt from one deck are not independent, because a card that has gone cannot come again.",
        mistakes=[
            Mistake(
                "The number of aces in ten cards from one deck",
                NOT_BINOMIAL,
                "Could there be five aces? Each one makes the next less likely.",
            ),
            Mistake(
                "The number of rolls that it takes to get a six",
                NOT_BINOMIAL,
                "Is the number of tries fixed in advance?",
            ),
        ],
    )


@step(after=spot_the_binomial)
def binomial_for_a_deck() -> Number:
    return Number(
        text="Pretend that a deck's 52 flips are independent, and that each matches the call with "
        "probability 1/13. What does this model give for no call match at all?",
        answer=Distribution.binomial(52, CALL_CHANCE)[0],
        hints="There is just one path: every flip misses. You can type a power with ^.",
        solution="It gives (12/13)⁵², or 1.56 %. The true answer takes far more work, and it is "
        "1.62 %. Here one card tells you very little about another, so the model comes close.",
        mistakes=[
            Mistake(1 - CALL_CHANCE, mistakes.ONE_EVENT_ONLY, "That is for one flip."),
            Mistake(1 - (1 - CALL_CHANCE) ** 52, mistakes.COMPLEMENT, "That is for at least one."),
        ],
    )


@step
def five_seeds_come_up() -> Number:
    answer = Distribution.binomial(6, Fraction(4, 5))[5]
    return Number(
        text="You plant six seeds. Each comes up with probability 0.8, independently of the "
        "others. What is the probability that exactly five come up?",
        answer=answer,
        hints="Find the probability of one path. Then count the paths.",
        solution="Any of the 6 seeds could be the one that fails. So it is 6 × 0.8⁵ × 0.2, "
        "or 39.3 %.",
        mistakes=[
            Mistake(answer / 6, mistakes.ONE_ORDER, "Any of the seeds could be the one to fail."),
            Mistake(Fraction(4, 5) ** 5, FORGOT_THE_MISSES, "One seed must fail, too."),
            Mistake(Fraction(6, 2**6), mistakes.EQUALLY_LIKELY, "A seed is not a coin toss."),
        ],
    )


# Exercises


@question(level=1, standards="HSS-MD.A.2 HSS-MD.A.3")
def mean_pairs(rng: StableRandom) -> Number:
    """Pairs in part of a deal."""
    ranks, copies = rng.randint(4, 7), rng.randint(3, 4)
    flips = rng.randint(6, ranks * copies - 1)
    chance = snap.odds.one_flip(ranks, copies).probability({"pair_only", "both"})
    answer = (flips - 1) * chance
    return Number(
        given={"ranks": ranks, "copies": copies, "flips": flips},
        text=f"A deck has {ranks} ranks, with {copies} cards of each. You turn over {flips} cards. "
        "What is the expected number of cards that pair with the card beneath?",
        model="A straight deal. Doubles count as pairs.",
        kind="number",
        unit="pairs",
        answer=answer,
        hints=["How likely is one flip to pair?", "How many flips can pair? Means add."],
        solution=f"Each of the {flips - 1} flips after the first pairs with probability {chance}. "
        f"By linearity, the mean is {flips - 1} × {chance} = {shown(answer)}.",
        mistakes=[
            Mistake(flips * chance, mistakes.OFF_BY_ONE, "The first card has nothing beneath it."),
            Mistake(
                Fraction(flips - 1, ranks),
                mistakes.CARD_IS_GONE,
                "The card beneath has used up one card of its rank.",
            ),
            Mistake(chance, mistakes.PROBABILITY_FOR_COUNT, "That is the mean for one flip."),
            Mistake((flips - 1) * PAIR_CHANCE, mistakes.LESSONS_NUMBER, "That is for 52 cards."),
        ],
    )


@question(level=1, standards="HSS-MD.A.1 HSS-MD.A.2 HSS-MD.A.4")
def goals_in_a_match(rng: StableRandom) -> Number:
    """Goals in a match."""
    counts = [rng.randint(low, low + 5) for low in (8, 12, 5, 1)]
    goals, matches = Distribution(dict(enumerate(counts))), sum(counts)
    return Number(
        given={"counts": counts},
        text=f"In {matches} matches, a team scored 0 goals {counts[0]} times, 1 goal {counts[1]} "
        f"times, 2 goals {counts[2]} times and 3 goals {counted(counts[3], 'time')}. Let X be its "
        "goals in one of these matches, picked at random. Write down the distribution of X. What "
        "is E(X)?",
        model="Made-up results. Every match is equally likely to be picked.",
        kind="number",
        unit="goals",
        answer=goals.mean(),
        hints=[f"P(X = 0) is {counts[0]}/{matches}.", "Weight each value by its probability."],
        solution=" + ".join(f"{x} × {n}/{matches}" for x, n in enumerate(counts))
        + f" = {shown(goals.mean())}.",
        mistakes=[
            Mistake(Fraction(3, 2), mistakes.UNWEIGHTED, "The four scores are not equally common."),
            Mistake(
                goals.given(range(1, 4)).mean(),
                mistakes.WRONG_TOTAL,
                "The matches with no goals count too.",
            ),
        ],
    )


@question(level=1, standards="HSS-MD.A.1 P4")
def empty_seats_in_a_taxi(rng: StableRandom) -> Number:
    """The missing probability."""
    one, two, three = 5 * rng.randint(6, 9), 5 * rng.randint(4, 6), 5 * rng.randint(1, 3)
    listed = Fraction(one + two + three, 100)
    return Number(
        given={"one": one, "two": two, "three": three},
        text=f"A taxi carries X passengers, where X is 1, 2, 3 or 4. P(X = 1) is "
        f"{rounded(one / 100)}, P(X = 2) is {rounded(two / 100)} and P(X = 3) is "
        f"{rounded(three / 100)}. Find P(X = 4).",
        model="A made-up taxi.",
        answer=1 - listed,
        hints=["X must take one of its four values.", "What do the probabilities add up to?"],
        solution=f"The four add up to 1, so it is 1 − {rounded(listed)} {comes_to(1 - listed)}.",
        mistakes=[
            Mistake(listed, mistakes.COMPLEMENT, "That is for 1, 2 or 3 passengers."),
            Mistake(Fraction(1, 4), mistakes.EQUALLY_LIKELY, "The values are not equally likely."),
        ],
    )


@question(level=1, standards="HSS-MD.A.1 HSS-MD.A.2 HSS-MD.A.3")
def red_counters_table(rng: StableRandom) -> DistributionTable:
    """Counting red counters."""
    red, blue = rng.randint(2, 5), rng.randint(2, 5)
    reds = Distribution.draw([1] * red + [0] * blue, 2).map(sum)
    return DistributionTable(
        given={"red": red, "blue": blue},
        text=f"A bag holds {red} red and {blue} blue counters. You take two. Fill in the "
        "distribution of the number of reds, and find its mean.",
        model="You take them at random, and do not put the first one back.",
        variable="Reds",
        probabilities=reds,
        mean=True,
        hints=["Draw a tree for the two counters.", "Two of its paths have exactly one red."],
        solution=f"The tree gives {in_words(map(str, reds.values()))}. The mean is {reds.mean()}. "
        f"As a check, each counter is red with probability {red}/{red + blue}, and means add.",
        mistakes=[Mistake({"P(1)": reds[1] / 2}, mistakes.ONE_ORDER, "Either could be the red.")],
    )


@question(level=1, standards="HSS-MD.A.2")
def eggs_to_throw_away(rng: StableRandom) -> Number:
    """Eggs to throw away."""
    boxes, in_100 = rng.randint(3, 9), rng.randint(2, 6)
    chance = Fraction(in_100, 100)
    answer = 12 * boxes * chance
    return Number(
        given={"boxes": boxes, "in_100": in_100},
        text=f"A café buys {boxes} boxes of 12 eggs. Each egg is cracked with probability "
        f"{rounded(chance)}. What is the expected number of cracked eggs?",
        model="Made-up eggs. The cracks need not be independent.",
        kind="number",
        unit="eggs",
        answer=answer,
        hints=["Each egg adds its own probability to the mean.", "How many eggs are there?"],
        solution=f"Means add, so it is {12 * boxes} × {rounded(chance)} {comes_to(answer)}.",
        mistakes=[
            Mistake(12 * chance, mistakes.MISSED_OUTCOMES, "That is for one box."),
            Mistake(chance, mistakes.PROBABILITY_FOR_COUNT, "That is for one egg."),
        ],
    )


@question(level=2, standards="HSS-MD.A.2")
def spinner_variance(rng: StableRandom) -> Number:
    """A spinner's variance."""
    low = rng.randint(0, 3)
    sectors = [low, low, low + rng.randint(1, 3), low + rng.randint(4, 8)]
    spin = Distribution(sectors)
    mean, squares = spin.mean(), [(x - spin.mean()) ** 2 for x in sectors]
    return Number(
        given={"sectors": sectors},
        text=f"A spinner has four equal sectors, marked {in_words(map(str, sectors))}. What is "
        "the variance of its score?",
        model="Every sector is equally likely.",
        kind="number",
        answer=spin.variance(),
        hints=["Find the mean first.", "Average the four squared distances from the mean."],
        solution=f"The mean is {mean}. The squared distances are {in_words(map(str, squares))}, "
        f"and their mean is {shown(spin.variance())}.",
        mistakes=[
            Mistake(
                spin.map(lambda x: x * x).mean(),
                mistakes.WRONG_SPREAD,
                "You squared the scores. Square their distances from the mean.",
            ),
            Mistake(spin.standard_deviation(), mistakes.WRONG_SPREAD, "That is its square root."),
            Mistake(sum(squares), mistakes.UNWEIGHTED, "That is the total. Take the mean."),
            Mistake(
                sum(squares) / 3,
                mistakes.WRONG_TOTAL,
                "Dividing by n − 1 is for a sample. Here we know the whole spinner.",
            ),
        ],
    )


@question(level=2, standards="HSS-MD.A.3")
def sure_to_come(rng: StableRandom) -> Choice:
    """Sure to come?"""
    sides = rng.choice([4, 6, 8, 10, 12])
    chance = 1 - Fraction(sides - 1, sides) ** sides
    return Choice(
        given={"sides": sides},
        text=f"You roll a die with {sides} sides {sides} times. Which is true of the number of 1s?",
        model="The die is fair, and the rolls are independent.",
        answer="It averages 1 but there may be none, because means add and these chances do not.",
        hints=["Can two of the rolls both be 1?", "Find the chance that every roll misses."],
        solution=f"The mean is {sides} × 1/{sides} = 1. But at least one 1 has probability "
        f"1 − ({sides - 1}/{sides})^{sides}, which is only {percent(chance)}.",
        mistakes=[
            Mistake(
                f"It is sure to be at least 1, because {sides} chances of 1/{sides} add up to 1.",
                mistakes.ADDED_CHANCES,
                "Chances add only for events that cannot happen together.",
            ),
            Mistake(
                "Its mean is less than 1, because some sets of rolls have no 1 in them at all.",
                mistakes.MISSED_OUTCOMES,
                "Other sets have two or three, and they make up for it exactly.",
            ),
        ],
    )


@question(level=2, standards="HSS-MD.A.2 HSS-MD.A.3")
def red_lights(rng: StableRandom) -> Parts:
    """Red lights."""
    lights, tenths = rng.randint(4, 6), rng.randint(2, 4)
    p = Fraction(tenths, 10)
    stops, red, green = Distribution.binomial(lights, p), rounded(p), rounded(1 - p)
    return Parts(
        given={"lights": lights, "tenths": tenths},
        text=f"A bus passes {lights} sets of traffic lights. Each is red with probability {red}.",
        model="A made-up route. The lights are independent.",
        parts=[
            Number(
                text="What is the mean number of red lights?",
                answer=stops.mean(),
                kind="number",
                hints="Means add.",
                solution=f"It is {lights} × {red} {comes_to(stops.mean())}.",
                mistakes=[Mistake(p, mistakes.PROBABILITY_FOR_COUNT, "That is for one light.")],
            ),
            Number(
                text="What is the probability that exactly one is red?",
                answer=stops[1],
                hints="Any of the lights could be the red one.",
                solution=f"It is {lights} × {red} × {green}^{lights - 1} {comes_to(stops[1])}.",
                mistakes=[
                    Mistake(stops[1] / lights, mistakes.ONE_ORDER, "It need not be the first.")
                ],
            ),
            Number(
                text="What is the probability that at least two are red?",
                answer=stops.at_least(2),
                hints="Take the chances of none and of one away from 1.",
                solution=f"It is 1 − {green}^{lights} − P(exactly one), which is "
                f"{shown(float(stops.at_least(2)))}.",
                mistakes=[
                    Mistake(stops[2], mistakes.MISSED_OUTCOMES, "That is for exactly two."),
                    Mistake(stops.at_least(1), mistakes.OFF_BY_ONE, "That is for at least one."),
                ],
            ),
        ],
    )


@question(level=3, standards="HSS-MD.A.1 HSS-MD.A.3")
def free_throws(rng: StableRandom) -> Number:
    """Free throws."""
    tenths, throws = rng.choice([3, 4, 6, 7, 8]), rng.randint(4, 5)
    hits, p = rng.randint(2, throws - 1), Fraction(tenths, 10)
    orders = comb(throws, hits)
    shots = Distribution.draw([1] * tenths + [0] * (10 - tenths), throws, replace=True)
    answer = shots.map(sum)[hits]
    return Number(
        given={"tenths": tenths, "throws": throws, "hits": hits},
        text=f"A player scores each free throw with probability {rounded(p)}. What is the "
        f"probability of scoring exactly {hits} out of {throws}?",
        model="The throws are independent, so the number scored is binomial.",
        answer=answer,
        hints=[
            "Find the probability of one order of hits and misses.",
            "How many orders are there?",
        ],
        solution=f"There are C({throws},{hits}) = {orders} orders, so it is {orders} × "
        f"{rounded(p)}^{hits} × {rounded(1 - p)}^{throws - hits} {comes_to(answer)}.",
        mistakes=[
            Mistake(answer / orders, mistakes.ONE_ORDER, "The misses can come anywhere."),
            Mistake(Fraction(orders, 2**throws), mistakes.EQUALLY_LIKELY, "It is not a coin toss."),
        ],
    )


@question(level=3, standards="HSS-MD.A.2")
def write_expected_value(rng: StableRandom) -> Function:
    """Write an expected value."""

    def expected_value(chances: dict[int, float]) -> float:
        return sum(value * p for value, p in chances.items())

    def some_chances(rng: StableRandom) -> tuple[dict[float, float]]:
        tenths = rng.choices(range(-4, 9), k=10)
        return ({half / 2: tenths.count(half) / 10 for half in sorted(tenths)},)

    return Function(
        text="Write expected_value(chances). It gets a dict from values to their probabilities, "
        "such as {0: 0.75, 4: 0.25}, and returns the mean.",
        model="The probabilities add up to 1.",
        answer=expected_value,
        cases=[({0: 0.75, 4: 0.25},), ({1: 0.5, 2: 0.25, 10: 0.25},), ({-3: 0.1, 5: 0.9},)],
        random_case=some_chances,
        hints=["Loop with: for value, p in chances.items()", "Add up value * p, and return it."],
        solution="Weight each value by its probability, and add.",
        mistakes=[
            Mistake(
                lambda chances: sum(chances) / len(chances),
                mistakes.UNWEIGHTED,
                "That averages the values, and ignores how likely they are.",
            )
        ],
    )


@question(level=2, standards="HSS-MD.A.2", reserved=True)
def names_from_a_hat(rng: StableRandom) -> Number:
    """Names from a hat."""
    families, size = rng.randint(4, 9), rng.randint(3, 6)
    people = families * size
    answer = people * Fraction(size, people)
    return Number(
        given={"families": families, "size": size},
        text=f"At a party there are {families} families of {size}. All {people} people put their "
        "names in a hat, and each draws one out and keeps it. What is the expected number who "
        "draw a name from their own family? Their own name counts.",
        model="The names are well mixed.",
        kind="number",
        unit="people",
        answer=answer,
        hints=["How likely is it for one person?", "Means add, even though the draws are linked."],
        solution=f"Each person has a chance of {size}/{people}. So the mean is {people} × "
        f"{size}/{people} = {shown(answer)}.",
        mistakes=[
            Mistake(
                Fraction(1, families),
                mistakes.PROBABILITY_FOR_COUNT,
                "That is for one person. Add it up over everybody.",
            ),
            Mistake(1, mistakes.MISSED_OUTCOMES, "That counts only their own names."),
        ],
    )


@question(level=3, standards="HSS-MD.A.3", reserved=True)
def the_overbooked_boat(rng: StableRandom) -> Number:
    """The overbooked boat."""
    seats, tenths = rng.randint(6, 10), rng.randint(7, 9)
    sold, p = seats + 2, Fraction(tenths, 10)
    come = Distribution.binomial(sold, p)
    answer = come.at_least(seats + 1)
    return Number(
        given={"seats": seats, "tenths": tenths},
        text=f"A boat has {seats} seats, but its owner sells {sold} tickets. Each buyer turns up "
        f"with probability {rounded(p)}. What is the probability that there are too few seats?",
        model="The buyers turn up independently.",
        answer=answer,
        hints=["The number who turn up is binomial.", "Which numbers are too many? Add them."],
        solution=f"Either {sold - 1} or {sold} must turn up. That is {sold} × {rounded(p)}^"
        f"{sold - 1} × {rounded(1 - p)} + {rounded(p)}^{sold} {comes_to(answer)}.",
        mistakes=[
            Mistake(
                come[sold],
                mistakes.MISSED_OUTCOMES,
                "There are too few seats as soon as one extra buyer turns up.",
            ),
            Mistake(come[sold - 1], mistakes.MISSED_OUTCOMES, "Everybody might turn up."),
            Mistake(come.at_least(seats), mistakes.OFF_BY_ONE, f"If {seats} come, they all fit."),
        ],
    )
