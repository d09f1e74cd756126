"""Lesson 14, from top to bottom as the pupil meets it."""

from fractions import Fraction
from itertools import pairwise, product

from snapflake import snap
from snapflake.chance import Distribution
from snapflake.course.lesson_14 import exercises
from snapflake.course.lesson_14.shared import (
    CORRELATION_FOR_CAUSE,
    JOINT_FOR_MARGIN,
    LEFT_OUT_COVARIANCE,
    LOST_THE_SIGN,
    NOT_CENTRED,
    UNITS_FOR_STRENGTH,
)
from snapflake.course.model import Pool
from snapflake.course.truths import by_comparing
from snapflake.course.writing import Draft, with_python
from snapflake.exercises import (
    Choice,
    Explanation,
    Function,
    Guess,
    Mistake,
    Number,
    Parts,
    Table,
    Tiles,
    TwoWayTable,
    mistakes,
    option,
    pictures,
    trials,
)

ORDERS = ["AA22", "A2A2", "A22A", "2AA2", "2A2A", "22AA"]
PLAYERS = [(1, 2), (3, 6), (5, 4), (7, 8)]  # hours of practice, and games won

MISREAD_SLOPE = mistakes.named("misread-slope", "Misread the slope of a scatter plot")


def two_counts(order: str) -> tuple[int, int]:
    """The call matches and the pairs in a deal of the four cards."""
    matches = sum(card == call for card, call in zip(order, "A2A2", strict=True))
    return matches, sum(beneath == card for beneath, card in pairwise(order))


FOUR_CARDS = Distribution(ORDERS).map(two_counts)
PRACTICE = Distribution(PLAYERS)
PLAYERS_PLOT = pictures.scatter(PLAYERS, "Hours of practice, x", range(0, 9, 2), "Games won, y")
FIFTH_IS_A_FIVE = pictures.cards("? ? ? ? 5♥ ? ? ? ?* ?*", "The first ten cards")

page = Draft(
    "14-do-the-two-snaps-go-together",
    "Do the two snaps go together?",
    """
    Some deals are full of snaps, and others are quiet. If a deal has lots of call matches, does it
    tend to have lots of pairs as well? To answer that, we need a way to look at two counts at once.
    """,
    shows_code=True,
)

page.part("Two counts at once")
page.episode("two-counts-in-one-deal", "Two counts in one deal")


@page.step
def score_one_order() -> Parts:
    matches, pairs = two_counts("A22A")
    return Parts(
        text="We will call a deal's number of call matches X, and its number of pairs Y. Start "
        "with just two aces and two twos. The calls go “ace, two, ace, two”, and the cards come as "
        "A, 2, 2, A.",
        pictures=pictures.cards("A♠ 2♥ 2♠ A♥"),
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


@page.prediction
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


@page.deck(after=many_matches_many_pairs)
def plot_both_counts() -> trials.Experiment:
    return trials.Experiment(
        text="Turn over a whole deck, and count both X and Y. Each deal makes a dot on a scatter "
        "plot. Can you see a slope?",
        draw=trials.cards(52, calls=True, verb="Deal", noun="deal"),
        note=trials.Scatter(
            ["Call matches", "Pairs"],
            lambda cards: (len(trials.call_matches(cards)), len(trials.pairs(cards))),
        ),
        mark=trials.snaps,
    )


page.text(with_python("To draw a scatter plot of any two lists, type them into this cell."))
page.editor(
    "cell-e8a95d09",
    """
    from snapflake.chance import sketches

    # Three made-up deals. Put your own in their place, in the same order in both lists.
    my_matches = [4, 7, 2]
    my_pairs = [5, 3, 2]
    sketches.scatter(my_matches, my_pairs, "One dot for each deal", "Call matches, X", "Pairs, Y")
    """,
)
page.finish("Each deal gives two counts. A scatter plot shows them together, as one dot.")

page.episode("every-order-of-four-cards", "Every order of four cards")


@page.step(after=score_one_order)
def score_six_orders() -> Table:
    return Table(
        text="With four cards we can list all that could happen. Suits do not matter, so there are "
        "six orders, all equally likely. Find X, the call matches, and Y, the pairs.",
        pictures=pictures.cards("A♠* A♥ 2♠ 2♥*", "AA22 has two call matches"),
        columns=["Order", "X", "Y"],
        rows={order: two_counts(order) for order in ORDERS},
        filled=["AA22, X", "AA22, Y", "A22A, X", "A22A, Y"],
        hints="X counts the places that agree with A2A2. Y counts equal neighbours.",
        solution="A2A2 matches every call, and 2A2A matches none. Neither has a pair. The other "
        "four orders all have two call matches.",
    )


@page.step(after=score_six_orders, uses=score_six_orders)
def four_card_joint() -> TwoWayTable:
    return TwoWayTable(
        text="Write in each cell how many of the six orders have that X together with that Y. "
        "Some cells will hold 0.",
        cells={cell: 6 * FOUR_CARDS[cell] for cell in product((0, 2, 4), (0, 1, 2))},
        titles=["X =", "Y ="],
        filled=["X = 0 and Y = 0", "X = 0 and Y = 1", "X = 0 and Y = 2", "X = 0 total", "total"],
        hints="AA22 has X = 2 and Y = 2. Which other order belongs in that cell?",
        solution="Divide each cell by 6, and you have the joint distribution. The totals in the "
        "margins give X alone, and Y alone. Those are the marginal distributions.",
    )


page.finish("A joint distribution gives the probability of each X together with each Y.")

page.episode("does-one-count-tell-you", "Does one count tell you about the other?")


@page.step(after=four_card_joint, uses=four_card_joint)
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


@page.step(after=news_of_four_matches)
def are_the_counts_independent() -> Choice:
    return Choice(
        text="Two variables are independent if no news about one changes any probability for the "
        "other. Are X and Y independent?",
        answer="No. Some news about X changes the chances for Y.",
        solution="The news that X is 4 took the probability of no pairs from 1/3 up to 1. One such "
        "change is enough to rule independence out.",
        mistakes=[
            Mistake(
                "Yes. On any one flip, the two snaps are independent.",
                mistakes.ASSUMED_INDEPENDENT,
                "They are, on one flip. But X and Y count a whole deal. Look at your last answers.",
            ),
            Mistake(
                "No. A single flip can be both kinds of snap at once.",
                mistakes.DISJOINT_FOR_INDEPENDENT,
                "Independent things can happen together too. The test is whether news about X "
                "changes a probability for Y.",
            ),
            Mistake(
                "Yes. News about X leaves the chances for Y alone.",
                mistakes.IGNORED_CONDITION,
                "Compare your last two answers.",
            ),
        ],
    )


@page.step(after=are_the_counts_independent)
def rule_for_independent_counts() -> Tiles:
    return Tiles(
        text="Think back to independent events. Take any cell of the table, in the row for x and "
        "the column for y. What must be true of it, if X and Y are independent?",
        frame="P(X = x and Y = y) = ▢ ▢ ▢",
        answer=["P(X = x)", "×", "P(Y = y)"],
        swaps=[(1, 3)],
        hints="For two independent events, how do you find the probability of both?",
        solution="Every cell must be the product of its two margins. With four cards, P(X = 4 and "
        "Y = 0) is 1/6, but the margins give 1/6 × 1/3 = 1/18.",
        mistakes=[
            Mistake(
                "+",
                mistakes.ADDED_ALONG_A_PATH,
                "A cell cannot be larger than its margins. For “and”, multiply.",
            ),
            Mistake(
                "0",
                mistakes.DISJOINT_FOR_INDEPENDENT,
                "That would say that the two values never come together.",
            ),
        ],
    )


page.finish(
    "Two counts are independent exactly when every cell of their table is the product of its "
    "margins."
)

page.episode("what-the-margins-hide", "What the margins hide")


@page.step(after=four_card_joint)
def why_margins_are_not_enough() -> Explanation:
    return Explanation(
        text="A machine shows two coins, and you do not know how it works. Each coin is heads "
        "half of the time. Why can you not say how often both are heads?",
        pictures=pictures.coins("? ?"),
        solution="You know the margins, but not how the coins go together. They might be tossed "
        "separately. Or they might be glued so that they always land alike, or never do.",
    )


@page.step
def coins_joint() -> Parts:
    counts = Distribution.draw((0, 1), 3, replace=True).pairs(lambda tosses: tosses[0], sum)
    return Parts(
        text="Toss three coins. Let X be the number of heads on the first coin alone, and let Y "
        "be the number of heads on all three. Make their joint table on paper.",
        pictures=pictures.coins("H* T H", "Here X is 1 and Y is 2"),
        parts=[
            Number(
                text="Find P(X = 1 and Y = 2).",
                answer=counts[1, 2],
                hints="List the eight outcomes.",
                solution="HHT and HTH are 2 of the 8 outcomes, so it is 1/4.",
                mistakes=[
                    Mistake(
                        Fraction(3, 16),
                        mistakes.ASSUMED_INDEPENDENT,
                        "That multiplies the margins, which needs independence. Count the outcomes "
                        "instead.",
                    ),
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


page.finish(
    "The margins tell you about each count alone. Only the cells tell you how they go together."
)

page.part("One number for going together")
page.episode("four-players", "Four players")
page.text(
    "Do these four made-up players' practice and wins rise together? The dashed lines mark the two "
    "means."
)
page.demonstration(
    "cell-d6b6af71",
    """
    from snapflake.chance import sketches

    hours, wins = [1, 3, 5, 7], [2, 6, 4, 8]
    sketches.scatter(hours, wins, "Four made-up players", "Hours of practice, x", "Games won, y")
    """,
)


@page.step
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


@page.step(after=gaps_and_products)
def when_products_are_positive() -> Choice:
    return Choice(
        text="When is a player's product positive?",
        pictures=PLAYERS_PLOT,
        answer="When x and y are on the same side of their means",
        solution="High with high is positive, and so is low with low. High with low is negative. "
        "So the product's sign says whether that player's x and y go together.",
        mistakes=[
            Mistake(
                "Only when x and y are both above their means",
                mistakes.MISSED_OUTCOMES,
                "The player at (1, 2) is below both means, and has a product of 9.",
            ),
            Mistake(
                "When x and y are on opposite sides of their means",
                LOST_THE_SIGN,
                "The player at (3, 6) is on opposite sides, and has a product of −1.",
            ),
        ],
    )


@page.step(after=gaps_and_products)
def mean_of_the_products() -> Number:
    return Number(
        text="Your four products were 9, −1, −1 and 9. What is their mean?",
        answer=PRACTICE.covariance(),
        kind="number",
        hints="Add them, with their signs, and divide by four.",
        solution="It is 16 ÷ 4 = 4. This is the covariance, Cov(X, Y). It is positive when the "
        "points slope up, and negative when they slope down.",
        mistakes=[
            Mistake(16, mistakes.WRONG_TOTAL, "That is their sum."),
            Mistake(5, LOST_THE_SIGN, "Two of the products are negative."),
            Mistake(
                Fraction(16, 3),
                mistakes.WRONG_TOTAL,
                "Dividing by 3 is for estimating from a sample. These four are all that there are.",
            ),
        ],
    )


page.finish("The covariance is one number that says whether two things rise and fall together.")

page.episode("a-rule-and-a-short-cut", "A rule and a short cut")


@page.step(after=mean_of_the_products)
def rule_for_covariance() -> Tiles:
    return Tiles(
        text="Write E for “the mean of”, so that E(X) is the mean of X. Build the rule that you "
        "have just used.",
        frame="Cov(X, Y) is the mean of ▢ × ▢",
        answer=["(X − E(X))", "(Y − E(Y))"],
        hints="For each player, you multiplied two gaps.",
        solution="Put X in the place of Y, and this is the rule for the variance. So a variance is "
        "the covariance of a count with itself.",
        mistakes=[
            Mistake(
                "X", NOT_CENTRED, "You multiplied the gaps from the means, and not the values."
            ),
            Mistake("(X − Y)", NOT_CENTRED, "Compare each count with its own mean."),
        ],
    )


@page.step(after=mean_of_the_products)
def short_cut_for_covariance() -> Parts:
    products = PRACTICE.map(lambda player: player[0] * player[1]).mean()
    return Parts(
        text="Here is a way that needs no gaps. The players are at (1, 2), (3, 6), (5, 4) and (7, "
        "8). Their means are 4 and 5.",
        parts=[
            Number(
                text="Multiply each player's x by their y. What is the mean of those products?",
                answer=products,
                kind="number",
                hints="The first is 1 × 2.",
                solution="(2 + 18 + 20 + 56) ÷ 4 = 24",
                mistakes=[
                    Mistake(
                        20,
                        mistakes.ASSUMED_INDEPENDENT,
                        "That is the product of the means. Multiply first, and take the mean last.",
                    )
                ],
            ),
            Number(
                text="Take away the product of the two means. What is left?",
                answer=products - 4 * 5,
                kind="number",
                hints="Take away 4 × 5.",
                solution="It is 4, the covariance again. This always works: Cov(X, Y) = E(X × Y) − "
                "E(X) × E(Y).",
            ),
        ],
        follows={"b": "[a] − 20"},
    )


page.finish("The covariance is the mean of the product, less the product of the means.")

page.episode("teach-it-to-the-computer", "Teach it to the computer")
page.editor(
    "covariance",
    '''
    def covariance(xs, ys):
        """The covariance of two lists that are equally long."""
        ...  # replace the dots with your own lines
    ''',
)
page.text("`for x, y in zip(xs, ys)` goes through two lists side by side.")


@page.step(needs_python=True)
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
        text="Write covariance(xs, ys), by the gaps or by the short cut. For example, "
        "covariance([1, 3], [2, 6]) should give 2.",
        answer=covariance,
        cases=[([1, 3], [2, 6]), ([1, 2, 6], [9, 5, 1]), ([0, 2, 4, 6], [3, 3, 5, 9])],
        random_case=lambda rng: (rng.choices(range(10), k=5), rng.choices(range(10), k=5)),
        tolerance=1e-9,
        hints=[
            "Start with the two means. The first is sum(xs) / len(xs).",
            "Add up the product of the two gaps for each x and y, and divide by len(xs).",
        ],
        solution="Each point adds the product of its two gaps to the total.",
        mistakes=[Mistake(without_the_means, NOT_CENTRED, "Multiply the gaps, not the values.")],
    )


page.finish("A few lines now find the covariance of four points, or of thousands.")

page.episode("is-that-a-big-number", "Is that a big number?")


@page.step(after=mean_of_the_products)
def practice_in_minutes() -> Number:
    return Number(
        text="In hours, the four players' covariance was 4. Suppose that we had written the "
        "practice in minutes. What would the covariance be?",
        pictures=pictures.scatter(
            [(60 * x, y) for x, y in PLAYERS],
            "Minutes of practice",
            range(0, 481, 120),
            "Games won",
        ),
        answer=PRACTICE.covariance(lambda player: 60 * player[0], lambda player: player[1]),
        kind="number",
        hints="Every gap in x becomes 60 times as big.",
        solution="It is 60 × 4 = 240, though the players have not changed at all. So the size of "
        "a covariance cannot tell you how strong a link is.",
        mistakes=[
            Mistake(
                4,
                UNITS_FOR_STRENGTH,
                "The first player's gap in x was −3 hours. What is it in minutes?",
            ),
            Mistake(4 * 60**2, UNITS_FOR_STRENGTH, "Only x has changed its unit."),
        ],
    )


@page.step(after=practice_in_minutes)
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


@page.step
def slaps_and_pick_ups() -> Choice:
    return Choice(
        text="A made-up games club keeps count for a year. The number of snaps in an evening is "
        "strongly correlated with the number of biscuits eaten. Which of these is safe to say?",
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


@page.step(after=slaps_and_pick_ups)
def why_practice_may_not_help() -> Explanation:
    return Explanation(
        text="Players who practise more also win more. Give a reason why practice might still not "
        "be the cause.",
        solution="Perhaps people who win enjoy the game, and so they practise more. Or perhaps a "
        "third thing, such as age, brings both more practice and more wins.",
    )


@page.step
def cold_days_and_soup() -> Number:
    return Number(
        text="At a made-up café, the day's temperature has a standard deviation of 5 °C. The "
        "number of soups sold has a standard deviation of 8. Their covariance is −28. What is "
        "their correlation?",
        answer=Fraction(-28, 5 * 8),
        kind="number",
        hints="Divide by both standard deviations, and keep the sign.",
        solution="It is −28 ÷ (5 × 8) = −0.7. The café tends to sell less soup on warmer days.",
        mistakes=[
            Mistake(0.7, LOST_THE_SIGN, "The covariance is negative."),
            Mistake(Fraction(-28, 40**2), mistakes.WRONG_SPREAD, "Do not square them."),
            Mistake(Fraction(-28, 5 + 8), mistakes.WRONG_TOTAL, "Multiply the 5 and the 8."),
        ],
    )


page.finish(
    "The correlation is the covariance divided by both standard deviations. It has no unit. On "
    "its own, it does not show a cause."
)

page.part("So do the two snaps go together?")
page.episode("measure-the-link", "Measure the link")


@page.step(after=four_card_joint)
def four_card_covariance() -> Number:
    return Number(
        text="The four cards' six orders gave (X, Y) = (0, 0), (2, 1), (2, 1), (2, 2), (2, 2) and "
        "(4, 0). What is the covariance of X and Y?",
        pictures=pictures.cards("A♠ 2♥ A♥ 2♠", "This order has X = 4 and Y = 0"),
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


@page.step(after=four_card_covariance)
def friend_says_no_link() -> Choice:
    return Choice(
        text="A friend says: “The covariance is 0, so X tells you nothing about Y.” But in part 1 "
        "it told you a lot. Plot the points on paper. What has your friend missed?",
        answer=option(
            "The points rise and then fall, so the votes cancel.",
            "The points rise and then fall, so the products cancel.",
        ),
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


page.demonstration(
    "cell-c2983501",
    """
    from snapflake.chance import sketches
    from snapflake.widgets import After

    xs, ys = [0, 2, 2, 2, 2, 4], [0, 1, 1, 2, 2, 0]
    After(
        "friend-says-no-link",
        sketches.scatter(xs, ys, "The six orders make an arch", "Call matches, X", "Pairs, Y"),
        "Each of the larger dots stands for two orders.",
    )
    """,
    after=friend_says_no_link,
)
page.text(
    "Was that a fluke of the tiny deck? Deal more cards here. A bigger dot stands for more deals."
)
page.widget(
    "cell-30e9dfff",
    "TwoCounts",
    seed=14,
    pool=Pool(
        "Mean call matches in a deal", lambda: snap.odds.call_matches().mean(), is_share=False
    ),
)


@page.step
def three_clouds() -> Choice:
    return Choice(
        text="Deal the whole deck 1,000 times or more, and try each choice under “Against”. A "
        "quiet flip has no snap. Which count has a correlation near zero with the call matches?",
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


page.text(
    with_python("""
        Your own function can have a go, too. Once it has passed its check, run this cell with a few
        different seeds. Does the answer keep the same sign?
    """)
)
page.editor(
    "cell-e3b574ca",
    """
    from itertools import pairwise

    from snapflake.chance import seeded
    from snapflake.exercises.bank import passes

    seed = 14
    rng = seeded(seed)
    calls = list(range(1, 14)) * 4

    matches, pairs = [], []
    for _ in range(5_000):
        deck = rng.shuffled(calls)
        matches.append(sum(card == call for card, call in zip(deck, calls, strict=True)))
        pairs.append(sum(card == beneath for beneath, card in pairwise(deck)))

    if passes("write-covariance", covariance):
        print(f"The covariance in 5,000 simulated deals is {covariance(matches, pairs):.3f}.")
    else:
        print("Write covariance in part 2 first. Then try this again.")
    """,
    uses_earlier=True,
)
page.finish(
    "A covariance of 0 means that there is no straight-line trend. There may still be a link."
)

page.episode("one-call-and-one-pair", "One call and one pair")


@page.step
def news_of_one_card() -> Number:
    return Number(
        text="A whole deck has too many orders to list, so start with one call and one pair. The "
        "fifth card is a five: a call match. That leaves three fives, and four cards of each other "
        "rank. What is now the probability that the ninth and tenth cards pair?",
        pictures=FIFTH_IS_A_FIVE,
        answer=snap.odds.one_flip().probability({"pair_only", "both"}),
        hints=[
            "The two cards can come in 51 × 50 ways. Count those that pair.",
            "Each of the 12 full ranks pairs in 4 × 3 ways. The fives pair in 3 × 2.",
        ],
        solution="P(pair) = (12 × 4 × 3 + 3 × 2)/(51 × 50)\n= 150/2,550\n= 1/17",
        mistakes=[
            Mistake(Fraction(3, 50), mistakes.MISSED_OUTCOMES, "The ninth card could be a five."),
            Mistake(Fraction(1, 13), mistakes.CARD_IS_GONE, "A card cannot pair with itself."),
        ],
    )


@page.step(after=news_of_one_card)
def call_and_pair_independent() -> Choice:
    return Choice(
        text="With no news, two neighbours pair with probability 1/17. So are the call match on "
        "the fifth card and this pair independent?",
        pictures=FIFTH_IS_A_FIVE,
        answer="Yes",
        options=["Yes", "No"],
        shuffle=False,
        solution="The news of the call match left the pair's probability just as it was. A pair of "
        "fives became less likely, but every other pair became a little more likely.",
        mistakes=[
            Mistake(
                "No",
                mistakes.CARD_IS_GONE,
                "A five is gone, but did the probability change? Compare your last answer with "
                "1/17.",
            )
        ],
    )


@page.step(after=call_and_pair_independent)
def why_the_rank_is_no_news() -> Explanation:
    return Explanation(
        text="Suppose that the fifth card had been a king, or any other rank. Why would the "
        "probability of that pair be the same?",
        pictures=pictures.cards("? ? ? ? K♣ ? ? ? ?* ?*", "The first ten cards"),
        solution="Whatever it is, one rank has three cards left and the other twelve have four, "
        "so the count is the same. Every rank gives 1/17, so learning the rank tells you nothing "
        "about the pair.",
    )


@page.step(after=call_and_pair_independent)
def that_call_and_that_pair() -> Number:
    return Number(
        text="Now shuffle again. What is the probability that the fifth card is a call match, and "
        "also that the ninth and tenth cards pair?",
        pictures=pictures.cards("? ? ? ? ?* ? ? ? ?* ?*", "The first ten cards"),
        answer=snap.odds.one_flip()["both"],
        hints="You have just found that the two are independent.",
        solution="It is 1/13 × 1/17 = 1/221. Any other places would give the same. That is so "
        "even if the call match is one of the pair's two cards: 3 of the other 51 cards pair with "
        "it, which is 1/17 again.",
        mistakes=[
            Mistake(
                Fraction(1, 13) + Fraction(1, 17),
                mistakes.ADDED_ALONG_A_PATH,
                "For “and”, multiply.",
            )
        ],
    )


page.finish(
    "Choose any place for a call match, and any place for a pair. Those two events are independent."
)

page.episode("count-the-couples", "Count the couples")


@page.step
def couples_in_seven_cards() -> Number:
    return Number(
        text="For the covariance we need the mean of X × Y, so let us see what X × Y counts. These "
        "cards have X = 3 call matches and Y = 2 pairs. Any one call match with any one pair makes "
        "a couple, such as the ace with the nines. How many couples are there?",
        pictures=pictures.cards("A♠* 9♥ 9♣ 4♦* K♠ K♥ 7♣*", "The call matches are marked"),
        answer=3 * 2,
        kind="number",
        unit="couples",
        hints="The ace can also go with the kings. What can the four and the seven go with?",
        solution="Each of the 3 call matches can go with each of the 2 pairs, which makes 6. In "
        "any deal, X × Y is the number of couples.",
        mistakes=[
            Mistake(
                5,
                mistakes.ADDED_ALONG_A_PATH,
                "Each call match can go with either pair, so multiply.",
            )
        ],
    )


@page.step(after=couples_in_seven_cards)
def places_for_a_couple() -> Number:
    return Number(
        text="A couple could be a call match on card 5 with a pair that ends on card 10. The call "
        "match can come on any of the 52 cards. The pair can end on any but the first, even on "
        "the same card. How many choices of the two places are there?",
        pictures=pictures.cards("? ? ? ? ?* ? ? ? ?* ?*", "One choice of places"),
        answer=52 * 51,
        kind="number",
        hints="There are 52 places for the call match. How many are there for the pair?",
        solution="There are 52 × 51 = 2,652 ways. Each is one chance to get a couple.",
        mistakes=[
            Mistake(52 * 52, mistakes.EXTRA_OUTCOMES, "The first card has nothing to pair with."),
            Mistake(
                52 + 51,
                mistakes.ADDED_ALONG_A_PATH,
                "Each place for a call goes with each place for a pair.",
            ),
        ],
    )


@page.step(after=places_for_a_couple)
def mean_of_x_times_y() -> Number:
    return Number(
        text="So a deal has 2,652 chances to get a couple, and each comes off with probability "
        "1/221. X × Y counts those that do. What is its mean?",
        answer=52 * 51 * snap.odds.one_flip()["both"],
        kind="number",
        hints="As in lesson 6, a count's mean is the number of chances times their probability.",
        solution="Means add, whether or not the chances are independent.\nE(X × Y) = 2,652 × "
        "1/221\n= 12",
        mistakes=[
            Mistake(4 + 3, mistakes.ADDED_CHANCES, "That is the mean of X + Y."),
            Mistake(
                Fraction(1, 221),
                mistakes.PROBABILITY_FOR_COUNT,
                "That is for one choice of places. How many choices are there?",
            ),
        ],
    )


page.finish(
    "X × Y counts couples. Its mean is the number of chances for a couple, times the probability "
    "of each."
)

page.episode("the-exact-answer", "The exact answer")


@page.step(after=mean_of_x_times_y)
def whole_deck_covariance() -> Number:
    matches, pairs = snap.odds.call_matches().mean(), snap.odds.equal_neighbours().mean()
    return Number(
        text="For a whole deck, X has a mean of 4, Y has a mean of 3, and X × Y has a mean of 12. "
        "What is the covariance?",
        answer=52 * 51 * snap.odds.one_flip()["both"] - matches * pairs,
        kind="number",
        hints="The short cut is the mean of the product, less the product of the means.",
        solution="It is 12 − 4 × 3 = 0. It is not just small, but exactly zero. No simulation "
        "could have told us that.",
        mistakes=[
            Mistake(12, NOT_CENTRED, "That is the mean of X × Y. Take away the means' product.")
        ],
    )


@page.step(after=whole_deck_covariance)
def perfect_deal() -> Number:
    return Number(
        text="So does X tell you nothing about Y? Suppose that you hear that all 52 cards matched "
        "their calls. How many pairs were there?",
        pictures=pictures.cards("A♥ 2♣ 3♦ ? ? ?", "How that deal begins"),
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


@page.step
def number_and_square() -> Parts:
    counts = Distribution([-1, 0, 1]).pairs(lambda x: x, lambda x: x * x)
    return Parts(
        text="A spinner gives X = −1, 0 or 1, each equally likely. Let Y = X².",
        pictures=pictures.spinner(["−1", "0", "1"]),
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
                    Mistake(
                        "Yes",
                        mistakes.UNCORRELATED_FOR_INDEPENDENT,
                        "If you hear that X is 0, what do you know about Y?",
                    )
                ],
            ),
        ],
    )


page.finish(
    "Call matches and pairs have a covariance of exactly 0, and yet they are not independent."
)

page.section("Summary")
page.text(
    """
    - A joint distribution gives the probability of each X together with each Y. Its margins give
      each one alone. X and Y are independent if every cell is the product of its margins.
    - The covariance is the mean product of the two gaps from the means. It is also the mean of
      X × Y, less the product of the means.
    - The correlation is the covariance divided by both standard deviations. It lies from −1 to 1,
      and measures only a straight-line trend. It does not show a cause.
    - Independent variables are uncorrelated, but it does not work the other way round. Call
      matches and pairs have a covariance of exactly 0, and they are not independent.
    """,
    after=number_and_square,
)

page.section("One step further: the variance of a sum")


@page.step(after=rule_for_covariance)
def rule_for_a_sum() -> Tiles:
    return Tiles(
        text="Suppose that X is above its mean by a, and Y by b. Then X + Y is above its mean by a "
        "+ b. The square of that gap is a² + b² + 2ab. Take the mean of each piece, and build the "
        "rule.",
        frame="Var(X + Y) = ▢ + ▢ + ▢",
        answer=["Var(X)", "Var(Y)", "2 Cov(X, Y)"],
        hints="The mean of a² is the variance of X. What is the mean of a × b?",
        solution="Things that rise together make their total vary more. Things that pull opposite "
        "ways steady it.",
        mistakes=[
            Mistake("Cov(X, Y)", LEFT_OUT_COVARIANCE, "The square has a × b in it twice."),
            Mistake(
                "2 E(X × Y)", NOT_CENTRED, "a and b are gaps from the means, and not the values."
            ),
        ],
    )


@page.step(after=rule_for_a_sum)
def hands_in_a_deal() -> Number:
    variances = snap.odds.call_matches().variance() + snap.odds.equal_neighbours().variance()
    return Number(
        text="You slap with both hands on a double, so X + Y counts the hands that you put down "
        "in a deal. The variances of X and Y are 64/17 and 48/17. What is the variance of X + Y?",
        answer=variances,
        kind="number",
        hints="Use your rule, with the whole deck's covariance.",
        solution="It is 64/17 + 48/17 + 2 × 0 = 112/17, or about 6.59. So for variances to add, "
        "as they did in lesson 12, a covariance of zero is all that we need.",
        mistakes=[
            Mistake(4 + 3, mistakes.WRONG_SPREAD, "That is the mean."),
            Mistake(
                variances + 2 * 12, NOT_CENTRED, "12 is the mean of X × Y, not the covariance."
            ),
        ],
    )


page.section("Exercises")
page.text("The first four are warm-ups. If you get stuck, take a hint.")
page.exercises(
    exercises.goals_in_the_margin,
    exercises.covariance_of_three,
    exercises.height_and_reach,
    exercises.age_and_price,
    exercises.shoes_and_reading,
    exercises.new_units_same_link,
    exercises.sleep_and_scores,
    exercises.ice_cream_and_umbrellas,
    exercises.two_socks_covariance,
    exercises.sum_and_difference,
    exercises.link_from_the_total,
)
page.editor(
    "correlation",
    '''
    def correlation(xs, ys):
        """The correlation of two lists that are equally long."""
        ...  # replace the dots with your own lines
    ''',
)
page.exercises(exercises.write_correlation, needs_python=True)
page.text(
    """
    **Go further.** Below is the exact joint table for six cards, as counts out of
    their 90 orders. Use it to decide whether X and Y are independent in this deck.
    """,
    with_python("""
        Then change `calls` to try other small decks, including some with more of one rank than
        another. What happens to the covariance?
    """),
)
page.demonstration(
    "count_matches",
    """
    from itertools import pairwise

    from snapflake.chance import Distribution
    from snapflake.chance.diagrams import joint_table
    from snapflake.widgets import After

    calls = [1, 2, 3] * 2  # the deck has these cards too


    def count_matches(deck):
        return sum(card == call for card, call in zip(deck, calls, strict=True))


    def count_pairs(deck):
        return sum(card == beneath for beneath, card in pairwise(deck))


    deals = Distribution.draw(calls, len(calls))
    After(
        "number-and-square",
        f"The covariance is {deals.covariance(count_matches, count_pairs)}.",
        joint_table(deals, {"X": count_matches, "Y": count_pairs}, total=len(deals)),
    )
    """,
    after=number_and_square,
    is_to_change=True,
)
page.for_teacher("""
    **Answer.** They are not independent. Any empty cell shows it, since its margins are not empty.
    The covariance is zero for every deck with the same number of each rank, because the argument
    about one card's rank still works. With unequal ranks, as in `[1, 2, 1]`, it need not be.
""")

LESSON = page.finished()
