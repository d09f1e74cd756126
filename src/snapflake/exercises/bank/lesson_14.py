"""Lesson 14, Do the two snaps go together? Joint distributions, covariance and correlation."""

from fractions import Fraction
from itertools import pairwise, product

from snapflake import snap
from snapflake._support.wording import in_words, rounded
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.exercises import (
    Choice,
    Function,
    Guess,
    Mistake,
    Number,
    Parts,
    Table,
    TwoWayTable,
    mistakes,
    prediction,
    question,
    shown,
    step,
)
from snapflake.exercises.bank.truths import by_comparing

ORDERS = ["AA22", "A2A2", "A22A", "2AA2", "2A2A", "22AA"]
PLAYERS = [(1, 2), (3, 6), (5, 4), (7, 8)]  # hours of practice, and games won

JOINT_FOR_MARGIN = mistakes.named("joint-for-margin", "Mixed up one cell and a whole row or column")
LOST_THE_SIGN = mistakes.named("lost-the-sign", "Got the sign of a covariance wrong")
NOT_CENTRED = mistakes.named("not-centred", "Forgot to take the means away")
UNITS_FOR_STRENGTH = mistakes.named("units-for-strength", "Forgot that a covariance has units")
CORRELATION_FOR_CAUSE = mistakes.named("correlation-for-cause", "Took a correlation for a cause")
MISREAD_SLOPE = mistakes.named("misread-slope", "Misread the slope of a scatter plot")
LEFT_OUT_COVARIANCE = mistakes.named("left-out-covariance", "Left a covariance out of a variance")


def two_counts(order: str) -> tuple[int, int]:
    """The call matches and the pairs in a deal of the four cards."""
    matches = sum(card == call for card, call in zip(order, "A2A2", strict=True))
    return matches, sum(beneath == card for beneath, card in pairwise(order))


FOUR_CARDS = Distribution(ORDERS).map(two_counts)
PRACTICE = Distribution(PLAYERS)


# Part 1: two counts at once


@step
def score_one_order() -> Parts:
    matches, pairs = two_counts("A22A")
    return Parts(
        text="The cards come in the order A, 2, 2, A.",
        parts=[
            Number(
                text="How many call matches are there?",
                answer=matches,
                kind="number",
                hints="Write the calls A, 2, A, 2 underneath the cards.",
                solution="The first two cards match their calls, so X = 2.",
            ),
            Number(
                text="How many pairs?",
                answer=pairs,
                kind="number",
                hints="A pair is a card that lands straight on another of its rank.",
                solution="Only the twos are next to each other, so Y = 1.",
                mistakes=[Mistake(2, mistakes.EXTRA_OUTCOMES, "The aces are not neighbours.")],
            ),
        ],
    )


@prediction
def many_matches_many_pairs() -> Guess:
    options = ["More than usual", "Fewer than usual", "There is no trend either way"]
    # Four cards stand for any deck: wherever the pairs fall, each card is as likely to be any rank.
    return Guess(
        text="Think of a whole deck. If a deal has more call matches than usual, how many pairs "
        "does it tend to have?",
        options=options,
        reveal="Overall there is no trend either way: the best straight line through all the "
        "deals is perfectly level. But take care! One count might still tell you something "
        "about the other.",
        truth=by_comparing(FOUR_CARDS.covariance(), 0, options),
    )


@step(after=score_one_order)
def score_six_orders() -> Table:
    return Table(
        text="Suits do not matter, so there are six orders, all equally likely. Score the rest.",
        columns=["Order", "X", "Y"],
        rows={order: two_counts(order) for order in ORDERS},
        filled=["AA22, X", "AA22, Y", "A22A, X", "A22A, Y"],
        hints="X counts the places that agree with A2A2. Y counts equal neighbours.",
        solution="A2A2 matches every call, and 2A2A matches none. Neither has a pair. The other "
        "four orders all have two call matches.",
    )


@step(after=score_six_orders)
def four_card_joint() -> TwoWayTable:
    return TwoWayTable(
        text="Write in each cell how many of the six orders have that X together with that Y. "
        "Some cells will hold 0.",
        cells={cell: 6 * FOUR_CARDS[cell] for cell in product((0, 2, 4), (0, 1, 2))},
        titles=["X =", "Y ="],
        filled=["X = 0 and Y = 0", "X = 0 and Y = 1", "X = 0 and Y = 2", "X = 0 total", "total"],
        hints="AA22 has X = 2 and Y = 2. Which other order belongs in that cell?",
        solution="Divide each cell by 6, and you have the joint distribution: the probability of "
        "each X together with each Y. The totals in the margins give the distribution of X alone, "
        "and of Y alone. Those are called the marginal distributions.",
    )


@step(after=four_card_joint)
def news_of_four_matches() -> Parts:
    def has_no_pair(counts: tuple[int, int]) -> bool:
        return counts[1] == 0

    return Parts(
        text="Use your table to find the probability that a deal has no pairs.",
        parts=[
            Number(
                text="When you know nothing about the deal",
                answer=FOUR_CARDS.probability(has_no_pair),
                hints="Use the total of the column for Y = 0.",
                solution="Two of the six orders have no pairs, so it is 1/3.",
                mistakes=[Mistake(Fraction(1, 6), JOINT_FOR_MARGIN, "Add the whole column.")],
            ),
            Number(
                text="When you hear that it had four call matches",
                answer=FOUR_CARDS.given(lambda counts: counts[0] == 4).probability(has_no_pair),
                hints="Now only the row for X = 4 matters.",
                solution="The deal must be A2A2, so it is certain. One row, divided by its own "
                "total, is called a conditional distribution.",
                mistakes=[
                    Mistake(Fraction(1, 6), mistakes.WRONG_TOTAL, "Divide by the row's total."),
                    Mistake(Fraction(1, 2), mistakes.CONDITION_TURNED, "Use the row for X = 4."),
                ],
            ),
        ],
    )


@step(after=news_of_four_matches)
def are_the_counts_independent() -> Choice:
    return Choice(
        text="Two variables are independent if no news about one changes any probability for the "
        "other. Are X and Y independent?",
        answer="No. Some news about X changes the chances for Y.",
        solution="For independence, every joint probability must be the product of its two "
        "margins. One failure is enough to rule it out. Here P(X = 4 and Y = 0) is 1/6, but the "
        "margins give 1/6 × 1/3 = 1/18.",
        mistakes=[
            Mistake(
                "Yes. On any one flip, the two snaps are independent.",
                mistakes.ASSUMED_INDEPENDENT,
                "They are, on one flip. But X and Y count a whole deal. Look at your last answers.",
            ),
            Mistake(
                "No. A single flip can be both kinds of snap at once.",
                mistakes.DISJOINT_FOR_INDEPENDENT,
                "Independent things can happen together. What did the news do?",
            ),
            Mistake(
                "Yes. News about X leaves the chances for Y alone.",
                mistakes.IGNORED_CONDITION,
                "Compare your last two answers.",
            ),
        ],
    )


@step
def coins_joint() -> Parts:
    counts = Distribution.draw((0, 1), 3, replace=True).pairs(lambda tosses: tosses[0], sum)
    return Parts(
        text="Toss three coins. Let X be the number of heads on the first coin alone, and let Y "
        "be the number of heads on all three. Make their joint table on paper.",
        parts=[
            Number(
                text="Find P(X = 1 and Y = 2).",
                answer=counts[1, 2],
                hints="List the eight outcomes.",
                solution="HHT and HTH are 2 of the 8 outcomes, so it is 1/4.",
                mistakes=[
                    Mistake(Fraction(3, 16), mistakes.ASSUMED_INDEPENDENT, "Count the outcomes."),
                    Mistake(Fraction(3, 8), JOINT_FOR_MARGIN, "The first coin must be a head."),
                ],
            ),
            Choice(
                text="Are X and Y independent?",
                answer="No",
                options=["Yes", "No"],
                shuffle=False,
                solution="The margins give 1/2 × 3/8 = 3/16, which is not 1/4.",
                mistakes=[
                    Mistake("Yes", mistakes.ASSUMED_INDEPENDENT, "Compare (a) with its margins.")
                ],
            ),
        ],
    )


# Part 2: one number for going together


@step
def gaps_and_products() -> Table:
    rows = {f"({x}, {y})": [x - 4, y - 5, (x - 4) * (y - 5)] for x, y in PLAYERS}
    return Table(
        text="The mean of x is 4, and the mean of y is 5. Find how far each player is from each "
        "mean, and multiply the two gaps. A gap below the mean is negative.",
        columns=["(x, y)", "x − 4", "y − 5", "Product"],
        rows=rows,
        filled=["(1, 2), x − 4", "(1, 2), y − 5", "(1, 2), Product"],
        follows={f"{row}, Product": f"[{row}, x − 4] × [{row}, y − 5]" for row in rows},
        hints="For the second player, the gaps are 3 − 4 and 6 − 5.",
        solution="The products are 9, −1, −1 and 9.",
        mistakes=[Mistake({"(3, 6), Product": 1}, LOST_THE_SIGN, "One of the gaps is negative.")],
    )


@step(after=gaps_and_products)
def when_products_are_positive() -> Choice:
    return Choice(
        text="When is a player's product positive?",
        answer="When x and y are on the same side of their means",
        solution="High with high is positive, and so is low with low. High with low is negative. "
        "So each product is a vote on whether x and y go together.",
        mistakes=[
            Mistake(
                "Only when x and y are both above their means",
                mistakes.MISSED_OUTCOMES,
                "Look at the first player.",
            ),
            Mistake(
                "When x and y are on opposite sides of their means",
                LOST_THE_SIGN,
                "Look at the second player.",
            ),
        ],
    )


@step(after=gaps_and_products)
def mean_of_the_products() -> Number:
    return Number(
        text="What is the mean of the four products?",
        answer=PRACTICE.covariance(),
        kind="number",
        hints="Add them, with their signs, and divide by four.",
        solution="It is 16 ÷ 4 = 4. This is the covariance, Cov(X, Y). It is positive when the "
        "points slope up, and negative when they slope down. There is a short cut, too: take the "
        "mean of x × y, and subtract the product of the means. Here that is 24 − 4 × 5 = 4.",
        mistakes=[
            Mistake(16, mistakes.WRONG_TOTAL, "That is their sum."),
            Mistake(5, LOST_THE_SIGN, "Two of the products are negative."),
            Mistake(
                Fraction(16, 3),
                mistakes.WRONG_TOTAL,
                "That rule is for estimating from a sample. These four are all that there are.",
            ),
        ],
    )


@step
def write_covariance() -> Function:
    def covariance(xs: list[float], ys: list[float]) -> float:
        mean_x, mean_y = sum(xs) / len(xs), sum(ys) / len(ys)
        total = 0.0
        for x, y in zip(xs, ys, strict=True):
            gap_x = x - mean_x
            gap_y = y - mean_y
            total += gap_x * gap_y
        return total / len(xs)

    def without_the_means(xs: list[float], ys: list[float]) -> float:
        return sum(x * y for x, y in zip(xs, ys, strict=True)) / len(xs)

    return Function(
        text="Finish covariance(xs, ys) in the cell above, and run that cell.",
        answer=covariance,
        cases=[([1, 3], [2, 6]), ([1, 2, 6], [9, 5, 1]), ([0, 2, 4, 6], [3, 3, 5, 9])],
        random_case=lambda rng: (rng.choices(range(10), k=5), rng.choices(range(10), k=5)),
        tolerance=1e-9,
        hints=[
            "Work out gap_y in the same way as gap_x.",
            "In your table, what did you do with each player's two gaps?",
        ],
        solution="Each point adds the product of its two gaps to the total.",
        mistakes=[Mistake(without_the_means, NOT_CENTRED, "Multiply the gaps, not the values.")],
    )


@step(after=mean_of_the_products)
def practice_in_minutes() -> Number:
    return Number(
        text="Suppose that we had written the practice in minutes instead of hours. What would "
        "the covariance be?",
        answer=PRACTICE.covariance(lambda player: 60 * player[0], lambda player: player[1]),
        kind="number",
        hints="Every gap in x becomes 60 times as big.",
        solution="It is 60 × 4 = 240, though the players have not changed at all. So the size of "
        "a covariance cannot tell you how strong a link is.",
        mistakes=[
            Mistake(4, UNITS_FOR_STRENGTH, "Work out the first player's product again."),
            Mistake(4 * 60**2, UNITS_FOR_STRENGTH, "Only x has changed its unit."),
        ],
    )


@step(after=practice_in_minutes)
def units_divided_out() -> Number:
    return Number(
        text="Go back to hours, in which the covariance was 4. Then x has a variance of 5, and so "
        "does y. To get rid of the units, divide the covariance by both standard deviations. "
        "What do you get?",
        answer=PRACTICE.correlation(),
        kind="number",
        hints="Each standard deviation is √5.",
        solution="It is 4 ÷ (√5 × √5) = 0.8, and minutes would give the same. This is the "
        "correlation. It always lies from −1 to 1. It is 1 if the points lie exactly on a rising "
        "straight line, and −1 if they lie on a falling one.",
        mistakes=[Mistake(Fraction(4, 25), mistakes.WRONG_SPREAD, "You divided by the variances.")],
    )


@step
def slaps_and_pick_ups() -> Choice:
    return Choice(
        text="A made-up games club keeps count for a year. The number of snaps in an evening is "
        "strongly correlated with the number of biscuits eaten. What does that show?",
        answer="Neither of them need have any effect on the other.",
        solution="A third thing could drive both counts. For example, a long evening has time "
        "for more snaps, and for more biscuits too. A correlation alone never shows what causes "
        "what. For that you need an experiment, such as choosing by lot when to put biscuits out.",
        mistakes=[
            Mistake(
                "Putting out more biscuits would bring more snaps.",
                CORRELATION_FOR_CAUSE,
                "Could biscuits change the cards? What else differs from evening to evening?",
            ),
            Mistake(
                "All of that slapping must make the players hungry.",
                CORRELATION_FOR_CAUSE,
                "It might. But could the counts rise together even if it did not?",
            ),
        ],
    )


@step
def cold_days_and_soup() -> Number:
    return Number(
        text="At a made-up café, the day's temperature has a standard deviation of 5 °C. The "
        "number of soups sold has a standard deviation of 8. Their covariance is −28. What is "
        "their correlation?",
        answer=Fraction(-28, 5 * 8),
        kind="number",
        hints="Divide by both standard deviations, and keep the sign.",
        solution="It is −28 ÷ (5 × 8) = −0.7. Warmer days tend to sell less soup.",
        mistakes=[
            Mistake(0.7, LOST_THE_SIGN, "The covariance is negative."),
            Mistake(Fraction(-28, 40**2), mistakes.WRONG_SPREAD, "Do not square them."),
            Mistake(Fraction(-28, 5 + 8), mistakes.WRONG_TOTAL, "Multiply the 5 and the 8."),
        ],
    )


# Part 3: back to the cards


@step(after=four_card_joint)
def four_card_covariance() -> Number:
    return Number(
        text="The four cards' six orders gave (X, Y) = (0, 0), (2, 1), (2, 1), (2, 2), (2, 2) and "
        "(4, 0). What is the covariance of X and Y?",
        answer=FOUR_CARDS.covariance(),
        kind="number",
        hints=["The means are 2 and 1.", "If a gap is 0, so is the product."],
        solution="The first product is 2, the last is −2, and the rest are 0. So the covariance "
        "is exactly 0. We say that X and Y are uncorrelated.",
        mistakes=[
            Mistake(2, NOT_CENTRED, "That is the mean of X × Y. Take away the means' product."),
            Mistake(Fraction(2, 3), LOST_THE_SIGN, "One of the products is negative."),
        ],
    )


@step(after=four_card_covariance)
def friend_says_no_link() -> Choice:
    return Choice(
        text="A friend says: “The covariance is 0, so X tells you nothing about Y.” But in part 1 "
        "it told you a lot. Plot the points on paper. What has your friend missed?",
        answer="The points rise and then fall, so the votes cancel.",
        solution="The points make an arch. Covariance only measures a straight-line trend, and an "
        "arch has none. Independent variables are always uncorrelated, but uncorrelated "
        "variables need not be independent.",
        mistakes=[
            Mistake(
                "Nothing. The link in part 1 was only a matter of luck.",
                mistakes.UNCORRELATED_FOR_INDEPENDENT,
                "There was no luck in it. You counted every order.",
            ),
            Mistake(
                "Six points are too few to give the true covariance.",
                mistakes.SMALL_SAMPLE,
                "They are no sample. They are all the orders that there are.",
            ),
        ],
    )


@step
def three_clouds() -> Choice:
    return Choice(
        text="Deal the whole deck 1,000 times or more, and try each choice under “Against”. Which "
        "count has a correlation near zero with the call matches?",
        answer="Pairs",
        options=["Pairs", "All snaps", "Quiet flips"],
        shuffle=False,
        solution="Every call match is a snap, so those two rise together, and the quiet flips "
        "fall. For pairs, the correlation wobbles round zero. A simulation cannot tell zero from "
        "nearly zero, so let us work it out.",
        mistakes=[
            Mistake("All snaps", MISREAD_SLOPE, "That cloud slopes up."),
            Mistake("Quiet flips", MISREAD_SLOPE, "Far below zero is a strong link too."),
        ],
    )


@step
def news_of_one_card() -> Number:
    return Number(
        text="You hear that the fifth card is a five, so it is a call match. What is now the "
        "probability that the ninth and tenth cards pair?",
        answer=snap.odds.one_flip().probability({"pair_only", "both"}),
        hints=[
            "Would it be any different if you heard that the fifth card was a six, or a king?",
            "The fifth card has to be something. What was the probability before the news?",
        ],
        solution="It is still 1/17. Hearing “five” cannot help a pair any more than hearing “six” "
        "or “king” would, because the deck has four of each. But the card must be something, so "
        "the news cannot raise the probability every time, or lower it every time. That leaves "
        "no change. So any one call match and any one pair are independent, even on the same flip.",
        mistakes=[
            Mistake(Fraction(3, 50), mistakes.MISSED_OUTCOMES, "The ninth card could be a five."),
            Mistake(Fraction(1, 13), mistakes.CARD_IS_GONE, "A card cannot pair with itself."),
        ],
    )


@step(after=news_of_one_card)
def mean_of_x_times_y() -> Number:
    return Number(
        text="Suppose that a deal has 5 call matches and 2 pairs. Then there are 5 × 2 ways to "
        "pick one of each, so X × Y counts those ways. Before you deal, there are 52 places for a "
        "call match and 51 for a pair. Choose one of each. With probability 1/13 × 1/17 both "
        "snap, and that adds one to the count. What is the mean of X × Y?",
        answer=52 * 51 * snap.odds.one_flip()["both"],
        kind="number",
        hints="As in lesson 6, a count's mean is the number of chances times their probability.",
        solution="It is 52 × 51 × 1/13 × 1/17 = 12. The means of X and Y are 4 and 3, so the short "
        "cut gives a covariance of 12 − 4 × 3 = 0. It is exactly zero for the whole deck too!",
        mistakes=[
            Mistake(4 + 3, mistakes.ADDED_CHANCES, "That is the mean of X + Y."),
            Mistake(
                Fraction(1, 221),
                mistakes.PROBABILITY_FOR_COUNT,
                "That is for one choice of places. How many choices are there?",
            ),
        ],
    )


@step(after=mean_of_x_times_y)
def perfect_deal() -> Number:
    return Number(
        text="So is the whole deck different from the four cards? Suppose that you hear that all "
        "52 cards matched their calls. How many pairs were there?",
        answer=0,
        kind="number",
        hints="Write down the first few cards of that deal.",
        solution="None, because the cards ran ace, two, three and so on. Without the news, a deal "
        "has no pairs only 4.55 % of the time. So X and Y are uncorrelated, and yet they are not "
        "independent.",
        mistakes=[
            Mistake(3, mistakes.UNCORRELATED_FOR_INDEPENDENT, "You know the whole order now.")
        ],
    )


@step(after=mean_of_x_times_y)
def hands_in_a_deal() -> Number:
    variances = snap.odds.call_matches().variance() + snap.odds.equal_neighbours().variance()
    return Number(
        text="You slap with both hands on a double, so X + Y counts the hands that you put down "
        "in a deal. The variances of X and Y are 64/17 and 48/17. What is the variance of X + Y?",
        answer=variances,
        kind="number",
        hints="Use the rule above, with the covariance that you found.",
        solution="It is 64/17 + 48/17 + 2 × 0 = 112/17, or 6.59. So for variances to add, as they "
        "did in lesson 12, a covariance of zero is all that we need.",
        mistakes=[
            Mistake(4 + 3, mistakes.WRONG_SPREAD, "That is the mean."),
            Mistake(
                variances + 2 * 12, NOT_CENTRED, "12 is the mean of X × Y, not the covariance."
            ),
        ],
    )


@step
def number_and_square() -> Parts:
    counts = Distribution([-1, 0, 1]).pairs(lambda x: x, lambda x: x * x)
    return Parts(
        text="A spinner gives X = −1, 0 or 1, each equally likely. Let Y = X².",
        parts=[
            Number(
                text="What is the covariance of X and Y?",
                answer=counts.covariance(),
                kind="number",
                hints="Find the mean of X × Y, and the mean of X.",
                solution="X × Y has a mean of 0, and so does X. So the covariance is 0.",
                mistakes=[
                    Mistake(Fraction(2, 3), LOST_THE_SIGN, "When X is −1, X × Y is negative.")
                ],
            ),
            Choice(
                text="Are X and Y independent?",
                answer="No",
                options=["Yes", "No"],
                shuffle=False,
                solution="Once you know X, you know Y exactly.",
                mistakes=[
                    Mistake("Yes", mistakes.UNCORRELATED_FOR_INDEPENDENT, "Suppose that X is 0.")
                ],
            ),
        ],
    )


# Exercises


@question(level=1, standards="HSS-ID.B.5")
def goals_in_the_margin(rng: StableRandom) -> Parts:
    """Home and away."""
    counts = [rng.randint(3, 15) for _ in range(4)]
    neither, away_only, home_only, both = counts
    games = sum(counts)
    joint, margin = Fraction(both, games), Fraction(both + away_only, games)
    given_home = Fraction(both, both + home_only)
    return Parts(
        given={"counts": counts},
        text=f"Of {games} football games, {neither} ended 0–0, {home_only} ended 1–0, {away_only} "
        f"ended 0–1 and {both} ended 1–1. The first score is X, and the second is Y.",
        model="A made-up league. One of the games is picked at random.",
        parts=[
            Number(
                text="Find P(X = 1 and Y = 1).",
                answer=joint,
                hints="This is one cell of the joint table.",
                solution=f"It is {both} of the {games} games: {shown(joint)}.",
                mistakes=[Mistake(given_home, mistakes.WRONG_TOTAL, "Divide by all the games.")],
            ),
            Number(
                text="Find P(Y = 1).",
                answer=margin,
                hints="This is a margin.",
                solution=f"Add the games that ended 0–1 and 1–1: {shown(margin)}.",
                mistakes=[Mistake(joint, JOINT_FOR_MARGIN, "X may be 0 or 1.")],
            ),
            Number(
                text="Find the probability that Y = 1, given that X = 1.",
                answer=given_home,
                hints="Keep only the games with X = 1.",
                solution=f"It is {both} of those {both + home_only} games: {shown(given_home)}.",
                mistakes=[
                    Mistake(
                        joint / margin,
                        mistakes.CONDITION_TURNED,
                        "You are given that X = 1, so divide by the games with X = 1.",
                    ),
                    Mistake(joint, mistakes.WRONG_TOTAL, "Divide by the games with X = 1."),
                ],
            ),
        ],
    )


@question(level=1)
def covariance_of_three(rng: StableRandom) -> Number:
    """Three points."""
    middle, gap = rng.randint(4, 7), rng.randint(1, 3)
    ys = rng.sample([3, 6, 9, 12], 3)
    points = list(zip([middle - gap, middle, middle + gap], ys, strict=True))
    answer, mean_y = Distribution(points).covariance(), sum(ys) // 3
    products = [(x - middle) * (y - mean_y) for x, y in points]
    return Number(
        given={"points": points},
        text=f"(X, Y) is one of {in_words(map(str, points))}. What is the covariance of X and Y?",
        model="The three points are equally likely.",
        answer=answer,
        kind="number",
        hints=["Find the two means first.", "Multiply each point's two gaps, and take the mean."],
        solution=f"The means are {middle} and {mean_y}. The products of the gaps are "
        f"{in_words(map(str, products))}, and their mean is {shown(answer)}.",
        mistakes=[
            Mistake(answer + middle * mean_y, NOT_CENTRED, "That is the mean of X × Y."),
            Mistake(3 * answer, mistakes.WRONG_TOTAL, "Divide by the number of points."),
            Mistake(3 * answer / 2, mistakes.WRONG_TOTAL, "This is no sample, so divide by 3."),
            Mistake(-answer, LOST_THE_SIGN, "Do the points slope up, or down?"),
        ],
    )


@question(level=1, standards="HSS-ID.C.8")
def height_and_reach(rng: StableRandom) -> Number:
    """Height and jump."""
    first, second, tenths = rng.choice([5, 10]), rng.choice([4, 6, 8, 12]), rng.randint(2, 8)
    answer, covariance = Fraction(tenths, 10), first * second * tenths // 10
    return Number(
        given={"first": first**2, "second": second**2, "covariance": covariance},
        text=f"In a club, height has a variance of {first**2} cm², and the height of a jump has a "
        f"variance of {second**2} cm². Their covariance is {covariance} cm². Find the correlation.",
        model="A made-up club.",
        answer=answer,
        kind="number",
        hints=["Find the two standard deviations.", "Divide the covariance by both."],
        solution=f"It is {covariance} ÷ ({first} × {second}) = {shown(answer)}.",
        mistakes=[
            Mistake(answer / (first * second), mistakes.WRONG_SPREAD, "Take square roots first.")
        ],
    )


@question(level=2, standards="HSS-ID.C.9")
def shoes_and_reading(rng: StableRandom) -> Choice:
    """Big feet."""
    correlation = rng.randint(65, 85) / 100
    return Choice(
        given={"correlation": correlation},
        text=f"Among the pupils of a primary school, shoe size and reading score have a "
        f"correlation of {correlation}. Does that show that one of them affects the other?",
        model="A made-up school, with pupils aged from 5 to 11.",
        answer="No, because something else could raise them both.",
        hints=["Who has the biggest feet in the school?", "What if you took just one class?"],
        solution="Older pupils have bigger feet, and read better. Age alone could give this "
        "correlation, with neither of the two affecting the other.",
        mistakes=[
            Mistake(
                "Yes, because it is too strong to be down to luck.",
                CORRELATION_FOR_CAUSE,
                "The link may well be real. But what makes it?",
            ),
            Mistake(
                "No, because that would need a correlation of 1.",
                CORRELATION_FOR_CAUSE,
                "Even a correlation of 1 would not show a cause.",
            ),
        ],
    )


@question(level=2, standards="HSS-ID.C.8")
def new_units_same_link(rng: StableRandom) -> Parts:
    """A change of units."""
    covariance, correlation = rng.randint(2, 9), Fraction(rng.randint(3, 8), 10)
    return Parts(
        given={"covariance": covariance, "correlation": float(correlation)},
        text=f"The week's rain in centimetres and a bean's growth have a covariance of "
        f"{covariance}, and a correlation of {rounded(correlation)}. Now the rain is written in "
        "millimetres.",
        model="A made-up garden.",
        parts=[
            Number(
                text="What is the covariance now?",
                answer=10 * covariance,
                kind="number",
                hints="What happens to each gap from the mean rain?",
                solution=f"Each gap in the rain is ten times as big: {shown(10 * covariance)}.",
                mistakes=[
                    Mistake(
                        covariance,
                        UNITS_FOR_STRENGTH,
                        "In millimetres, each distance from the mean rain is a larger number.",
                    ),
                    Mistake(Fraction(covariance, 10), UNITS_FOR_STRENGTH, "1 cm is 10 mm."),
                ],
            ),
            Number(
                text="What is the correlation now?",
                answer=correlation,
                kind="number",
                hints="What happens to the rain's standard deviation?",
                solution=f"The two tens cancel, so it is still {shown(float(correlation))}.",
                mistakes=[Mistake(10 * correlation, UNITS_FOR_STRENGTH, "It cannot be over 1.")],
            ),
        ],
    )


@question(level=2)
def ice_cream_and_umbrellas(rng: StableRandom) -> Number:
    """Ice creams and umbrellas."""
    ices, umbrellas = rng.randint(6, 10), rng.randint(4, 7)
    against = rng.randint(12, ices * umbrellas - 4)
    apart = ices**2 + umbrellas**2
    answer = apart - 2 * against
    return Number(
        given={"ices": ices, "umbrellas": umbrellas, "covariance": -against},
        text=f"A kiosk's daily sales of ice creams have a variance of {ices**2}, and its sales of "
        f"umbrellas have a variance of {umbrellas**2}. Their covariance is −{against}. What is "
        "the variance of the total number sold?",
        model="A made-up kiosk.",
        answer=answer,
        kind="number",
        hints=["Add the variances, and twice the covariance.", "Keep the minus sign."],
        solution=f"It is {ices**2} + {umbrellas**2} − 2 × {against} = {shown(answer)}. A bad day "
        "for one tends to be a good day for the other, which steadies the total.",
        mistakes=[
            Mistake(apart, LEFT_OUT_COVARIANCE, "That needs a covariance of 0."),
            Mistake(apart - against, LEFT_OUT_COVARIANCE, "The covariance counts twice."),
            Mistake(apart + 2 * against, LOST_THE_SIGN, "The covariance is negative."),
        ],
    )


@question(level=3)
def two_socks_covariance(rng: StableRandom) -> Number:
    """One sock, and then another."""
    red, blue = rng.randint(2, 5), rng.randint(2, 5)
    draws = Distribution.draw([1] * red + [0] * blue, 2)
    answer, one = draws.covariance(), Fraction(red, red + blue)
    return Number(
        given={"red": red, "blue": blue},
        text=f"You take two socks from {red} red and {blue} blue ones. X is 1 if the first is "
        "red, and Y is 1 if the second is red. Otherwise they are 0. Find their covariance.",
        model="The first sock is not put back.",
        answer=answer,
        kind="number",
        hints=["X × Y is 1 only if both are red.", "Take away the product of the two means."],
        solution=f"X × Y has a mean of {draws[1, 1]}, and X and Y each have a mean of {one}. So "
        f"it is {draws[1, 1]} − {one**2} = {shown(answer)}. One red makes another less likely.",
        mistakes=[
            Mistake(0, mistakes.TAKEN_IS_GONE, "That would be so if the sock were put back."),
            Mistake(draws[1, 1], NOT_CENTRED, "That is the mean of X × Y."),
            Mistake(-answer, LOST_THE_SIGN, "Does one red make another more likely?"),
        ],
    )


@question(level=3)
def sum_and_difference(rng: StableRandom) -> Choice:
    """Sum and difference."""
    sides = rng.choice([4, 6, 8, 10, 12])
    return Choice(
        given={"sides": sides},
        text=f"You roll a red die and a blue die, each numbered 1 to {sides}. Their sum and their "
        "difference, red minus blue, have a covariance of 0. Are they independent?",
        model="The dice are fair, and neither affects the other.",
        answer="No, because some sums rule out some differences.",
        hints=[f"Suppose that the sum is {2 * sides}.", "What could the difference be then?"],
        solution=f"A sum of {2 * sides} makes the difference certain to be 0. Without that news, "
        f"its probability is only 1/{sides}. So they are not independent.",
        mistakes=[
            Mistake(
                "Yes, because a covariance of 0 leaves no link.",
                mistakes.UNCORRELATED_FOR_INDEPENDENT,
                "It only rules out a straight-line trend.",
            ),
            Mistake(
                "Yes, because neither die affects the other one.",
                mistakes.ASSUMED_INDEPENDENT,
                "The dice are independent, but both numbers use both dice.",
            ),
            Mistake(
                "No, because big sums tend to have big differences.",
                LOST_THE_SIGN,
                "That would make the covariance positive.",
            ),
        ],
    )


@question(level=2, standards="HSS-ID.B.5", reserved=True)
def independent_margins(rng: StableRandom) -> TwoWayTable:
    """From the margins inwards."""
    late, none, one = rng.randint(2, 4), rng.randint(4, 6), rng.randint(1, 3)
    down, across = [10 - late, late], [none, one, 10 - none - one]
    return TwoWayTable(
        given={"down": down, "across": across},
        text="X is the number of buses that you miss in a day, and Y is the number of parcels "
        "that you get. They are independent. Fill in the days to expect, out of 100.",
        model="The numbers are made up.",
        cells={(x, y): down[x] * across[y] for x, y in product(range(2), range(3))},
        titles=["X =", "Y ="],
        blanks=[f"X = {x} and Y = {y}" for x, y in product(range(2), range(3))],
        hints=["Every row must have the same shares.", "Multiply the two marginal probabilities."],
        solution="Each cell is its row's total times its column's total, divided by 100.",
    )


@question(level=3, standards="HSS-ID.C.8", reserved=True)
def shared_coins(rng: StableRandom) -> Number:
    """Coins in common."""
    shared, own = rng.randint(1, 6), rng.randint(1, 6)
    each = shared + own
    answer = Fraction(shared, each)
    return Number(
        given={"shared": shared, "own": own},
        text=f"You toss {shared + 2 * own} coins in a row. X is the number of heads in the first "
        f"{each}, and Y is the number in the last {each}. Their covariance is "
        f"{Fraction(shared, 4)}. What is their correlation?",
        model="The coins are fair and independent.",
        answer=answer,
        kind="number",
        hints=["One coin's heads have a variance of 1/4.", "X and Y have the same variance."],
        solution=f"Each has a variance of {Fraction(each, 4)}, so that is also the product of "
        f"their standard deviations. Dividing by it gives {shown(answer)}, which is the share of "
        "their coins that they have in common.",
        mistakes=[
            Mistake(Fraction(shared, 4), UNITS_FOR_STRENGTH, "That is the covariance."),
            Mistake(answer * 4 / each, mistakes.WRONG_SPREAD, "You divided by both variances."),
        ],
    )
