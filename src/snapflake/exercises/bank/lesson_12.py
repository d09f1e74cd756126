"""Lesson 12, Why the bell? Sums, the law of large numbers, and the normal curve."""

from fractions import Fraction
from math import comb, sqrt
from statistics import NormalDist

from snapflake import snap
from snapflake._support.wording import decimals, in_words, percent, rounded
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.exercises import (
    Choice,
    DistributionTable,
    Function,
    Grid,
    Guess,
    Mistake,
    Number,
    Parts,
    Table,
    mistakes,
    prediction,
    question,
    shown,
    step,
)
from snapflake.exercises.bank.truths import by_comparing

CLASS = 17
ORDERS = {"A23": 3, "A32": 1, "2A3": 1, "23A": 0, "3A2": 0, "32A": 1}  # and their call matches
TINY_DEAL = Distribution(list(ORDERS.values()))
Z_SCORES = (0.5, 1, 1.5, 2, 2.5, 3)

ADDED_SPREADS = mistakes.named("added-spreads", "Added standard deviations, not variances")
TOTAL_FOR_MEAN = mistakes.named("total-for-mean", "Mixed up one result, the total and the mean")
NOT_STANDARDISED = mistakes.named("not-standardised", "Did not measure in standard deviations")
WRONG_TAILS = mistakes.named("wrong-tails", "Mixed up one tail and two")
WRONG_SIDE = mistakes.named("wrong-side", "Went to the wrong side of the mean")
BELL_FOR_ANYTHING = mistakes.named("bell-for-anything", "Expected a bell where there is none")


def area_above(z: float) -> float:
    return 1 - NormalDist().cdf(z)


AREAS = (
    f"The areas above z = {in_words(map(rounded, Z_SCORES))} are "
    f"{in_words(decimals(area_above(z), 5) for z in Z_SCORES)}. Give three significant figures."
)


# Part 1: what happens when we add up deals?


@step
def class_expects() -> Number:
    return Number(
        text="One deal has a mean of 4 call matches. Each of 17 pupils makes a deal, and they add "
        "up their counts. What is the mean of their total?",
        answer=CLASS * snap.odds.call_matches().mean(),
        kind="number",
        hints="Each pupil brings 4 on average.",
        solution="Means add, so it is 17 × 4 = 68. A real class will land above or below that. "
        "The question is how far.",
        mistakes=[Mistake(4, TOTAL_FOR_MEAN, "That is for one pupil. There are 17.")],
    )


@prediction
def lucky_class() -> Guess:
    chance = snap.odds.call_matches().total(CLASS).at_least(5 * CLASS)
    return Guess(
        text="One pupil gets five or more call matches in 37.1 % of deals. How often does a class "
        "of 17 average five or more each?",
        unit="%",
        high=100,
        reveal=f"Only {percent(chance)} of the time. Luck that is common for one pupil is rare for "
        "a whole class. By the end, you will be able to get close to this in two lines.",
        truth=100 * chance,
    )


@step
def three_card_scores() -> DistributionTable:
    return DistributionTable(
        text="The six orders are A23, A32, 2A3, 23A, 3A2 and 32A. Count the call matches in each, "
        "and fill in the table.",
        variable="Matches",
        probabilities={matches: TINY_DEAL[matches] for matches in range(4)},
        hints=["In A32, only the ace is in its own place.", "Each order has probability 1/6."],
        solution="Two orders have no match, three have one, and A23 has three. None has just two, "
        "because the last card would be forced to match as well. This is very lopsided!",
        mistakes=[
            Mistake(
                {"P(0)": Fraction(1, 4), "P(2)": Fraction(1, 4)},
                mistakes.EQUALLY_LIKELY,
                "The orders are equally likely, but the counts are not.",
            )
        ],
    )


@step(after=three_card_scores)
def two_tiny_deals() -> Grid:
    return Grid(
        text="You and a friend each make this tiny deal of three cards. A square shows your call "
        "matches plus your friend's. Click every square in which the total is 4.",
        rows=list(ORDERS),
        columns=list(ORDERS),
        titles=["Your deal", "Your friend's deal"],
        inside=lambda mine, yours: f"{ORDERS[mine]}+{ORDERS[yours]}",
        answer=lambda mine, yours: ORDERS[mine] + ORDERS[yours] == 4,
        hints="Either of you could be the one with three matches.",
        solution="There are 6 such squares among the 36. Your shuffle has no effect on your "
        "friend's, so the deals are independent, and all the squares are equally likely.",
        mistakes=[
            Mistake(
                lambda mine, yours: (ORDERS[mine], ORDERS[yours]) == (3, 1),
                mistakes.ONE_ORDER,
                "Your friend could be the one with three.",
            )
        ],
    )


@step(after=two_tiny_deals)
def tiny_total_table() -> DistributionTable:
    return DistributionTable(
        text="Use the grid to finish the distribution of the total.",
        variable="Total",
        probabilities=TINY_DEAL.total(2),
        filled={"P(0)": "4/36", "P(4)": "6/36"},
        hints="Count the squares for each total, and divide by 36.",
        solution="The totals 1, 2, 3 and 6 have 12, 9, 4 and 1 of the squares. The top score "
        "has become much rarer, because now both of you must be lucky at once.",
        mistakes=[Mistake({"P(1)": Fraction(6, 36)}, mistakes.ONE_ORDER, "Count 0+1 and 1+0.")],
    )


@step(after=tiny_total_table)
def tiny_total_variance() -> Number:
    return Number(
        text="One tiny deal has a mean of 1 and a variance of 1. The total of two has a mean of "
        "2. Use your table to find its variance.",
        answer=TINY_DEAL.total(2).variance(),
        kind="number",
        hints=[
            "Square each total's distance from 2, multiply by its probability, and add.",
            "Start with (0 − 2)² × 4/36.",
        ],
        solution="It is (4×4 + 1×12 + 0×9 + 1×4 + 4×6 + 16×1) ÷ 36, which is 2.",
        mistakes=[
            Mistake(sqrt(2), mistakes.WRONG_SPREAD, "That is the standard deviation."),
            Mistake(6, mistakes.WRONG_SPREAD, "Square each distance from 2, not each total."),
            Mistake(1, TOTAL_FOR_MEAN, "That is for one deal."),
        ],
    )


@step(after=tiny_total_variance)
def which_spread_adds() -> Choice:
    return Choice(
        text="Compare one tiny deal with the total of two. Which rule fits what you found?",
        answer="The variances add.",
        solution="The variance went from 1 to 2, but the standard deviation only went from 1 to "
        "1.41. One player's good luck often cancels the other's bad luck. This holds for any "
        "independent results: their variances add. So the total of n results of one kind has √n "
        "times the standard deviation of one.",
        mistakes=[
            Mistake("The standard deviations add.", ADDED_SPREADS, "Is √2 the same as 1 + 1?"),
            Mistake("The spread stays the same.", TOTAL_FOR_MEAN, "One deal's variance was 1."),
        ],
    )


@step(after=which_spread_adds)
def class_spread() -> Number:
    variance = snap.odds.call_matches().variance()
    return Number(
        text="One deal of a whole deck has a variance of 64/17. What is the standard deviation of "
        "the total of 17 deals?",
        answer=sqrt(CLASS * variance),
        kind="number",
        hints="Add up the 17 variances first. Take the square root last.",
        solution="The variance is 17 × 64/17 = 64, so the standard deviation is 8. That is why we "
        "chose a class of 17! Its total is 68, give or take about 8.",
        mistakes=[
            Mistake(CLASS * variance, mistakes.WRONG_SPREAD, "That is the variance."),
            Mistake(CLASS * sqrt(variance), ADDED_SPREADS, "Add the variances instead."),
            Mistake(sqrt(variance), TOTAL_FOR_MEAN, "That is for one deal."),
        ],
    )


@step
def spinner_total() -> Parts:
    return Parts(
        text="A spinner's score has a mean of 3 and a standard deviation of 2. You spin it 25 "
        "times, and add up the scores.",
        parts=[
            Number(
                text="What is the mean of the total?",
                answer=25 * 3,
                kind="number",
                hints="Means add.",
                solution="It is 25 × 3 = 75.",
            ),
            Number(
                text="What is its standard deviation?",
                answer=sqrt(25 * 2**2),
                kind="number",
                hints="What is the variance of one spin?",
                solution="The variance is 25 × 4 = 100, so the standard deviation is 10.",
                mistakes=[
                    Mistake(25 * 2, ADDED_SPREADS, "It is the variances that add."),
                    Mistake(25 * 4, mistakes.WRONG_SPREAD, "That is the variance."),
                    Mistake(sqrt(25 * 2), mistakes.WRONG_SPREAD, "One spin's variance is 2²."),
                ],
            ),
        ],
    )


# Part 2: does luck even out?


def typical_gap(deals: int) -> float:
    """Between the total of call matches in so many deals and what is expected."""
    return snap.odds.call_matches().total(deals).standard_deviation()


@prediction
def total_drifts() -> Guess:
    shrinks, stays, grows = options = ["It shrinks", "It stays about the same", "It grows"]
    return Guess(
        text="You deal all day, and keep a running total of call matches. Beside it you write "
        "what you expected: 4 for each deal. What tends to happen to the gap between the two?",
        options=options,
        reveal="It grows! And yet people are right to say that luck evens out. Both things are "
        "true, and you are about to see how.",
        truth=lambda: by_comparing(typical_gap(CLASS), typical_gap(1), [grows, shrinks, stays]),
    )


@step
def write_class_total() -> Function:
    def class_total(decks: list[list[int]]) -> int:
        total = 0
        for deck in decks:
            for place, card in enumerate(deck):
                if card == place % 13 + 1:
                    total += 1
        return total

    def never_going_round(decks: list[list[int]]) -> int:
        return class_total([deck[:13] for deck in decks])

    def calling_from_zero(decks: list[list[int]]) -> int:
        return sum(card == place % 13 for deck in decks for place, card in enumerate(deck))

    def never_calling_king(decks: list[list[int]]) -> int:
        return sum(card == (place + 1) % 13 for deck in decks for place, card in enumerate(deck))

    return Function(
        text="Finish class_total(decks) in the cell above, and run that cell. It should give the "
        "number of call matches in all of the decks together.",
        answer=class_total,
        cases=[
            ([[1, 5, 3]],),
            ([[1, 2], [2, 1], [7, 2]],),
            ([[*range(1, 14), 1, 2]],),
            ([[*range(1, 14), *range(1, 14), 1]],),
        ],
        random_case=lambda rng: ([rng.choices(range(1, 5), k=4) for _ in range(6)],),
        hints=[
            "As place goes up, place % 13 goes 0, 1, ..., 12, and then 0 again.",
            "So the call is place % 13 + 1. Add 1 to the total when the card is that.",
        ],
        solution="At each place, the call is place % 13 + 1. Add 1 whenever the card equals it.",
        mistakes=[
            Mistake(never_going_round, mistakes.MISSED_OUTCOMES, "After king comes ace again."),
            Mistake(calling_from_zero, mistakes.OFF_BY_ONE, "At place 0, the call is 1."),
            Mistake(never_calling_king, mistakes.OFF_BY_ONE, "At place 12, the call is 13, not 0."),
        ],
    )


@step(after=class_spread)
def spreads_of_many_deals() -> Table:
    variance = snap.odds.call_matches().variance()
    totals = {deals: sqrt(deals * variance) for deals in (17, 1_700, 170_000)}
    return Table(
        text="Fill in the standard deviation of the total, and of the mean per deal. The first "
        "row is your class: its mean is its total ÷ 17.",
        columns=["Deals", "Total", "Mean"],
        rows={rounded(deals): [spread, spread / deals] for deals, spread in totals.items()},
        filled={"17, Total": "8", "17, Mean": "8/17"},
        follows={
            "1,700, Mean": "[1,700, Total] / 1700",
            "170,000, Mean": "[170,000, Total] / 170000",
        },
        hints=[
            "With 100 times the deals, the total has 100 times the variance.",
            "For the mean, divide the total's standard deviation by the number of deals.",
        ],
        solution="The total's standard deviation grows to 80, and then to 800. But we divide it "
        "by a number that grows even faster, so the mean's shrinks from 0.471 to 0.0471, and "
        "then to 0.00471.",
        mistakes=[
            Mistake({"1,700, Total": 800}, ADDED_SPREADS, "Take the square root of 100."),
            Mistake({"170,000, Total": 80_000}, ADDED_SPREADS, "It is the variances that add."),
        ],
    )


@step(after=spreads_of_many_deals)
def what_settles_down() -> Choice:
    return Choice(
        text="So what settles down as you keep dealing?",
        answer="The mean per deal, but not the total",
        solution="The mean of n independent results has the standard deviation of one, divided "
        "by √n. So choose any margin, however small. With enough deals, the mean is as good as "
        "certain to lie within that margin of 4. This is the law of large numbers.",
        mistakes=[
            Mistake(
                "The total, but not the mean per deal",
                TOTAL_FOR_MEAN,
                "Look at your table again. Which spread got smaller with more deals?",
            ),
            Mistake(
                "Both the total and the mean per deal",
                mistakes.IT_IS_DUE,
                "Look at the total's column. It strays further and further.",
            ),
        ],
    )


@step
def after_a_bad_start() -> Number:
    return Number(
        text="Your first 10 deals bring only 22 call matches. A friend says: “The cards owe you "
        "some now.” You make 990 more deals. What total should you expect from all 1,000?",
        answer=22 + 990 * 4,
        kind="number",
        hints="The 22 have happened. Does a freshly shuffled deck know about them?",
        solution="It is 22 + 990 × 4 = 3,982. You are 18 behind, and you should expect to stay 18 "
        "behind. But your mean rises from 2.2 to about 3.98. Bad luck is never paid back. It is "
        "just swamped by all that comes after it.",
        mistakes=[
            Mistake(4_000, mistakes.IT_IS_DUE, "Then the later deals would have to beat 4 each."),
            Mistake(990 * 4, mistakes.MISSED_OUTCOMES, "Add the 22 that you already have."),
            Mistake(2_200, mistakes.SMALL_SAMPLE, "The bad start does not carry on, either."),
        ],
    )


@step
def steadier_mean() -> Number:
    return Number(
        text="The mean weight of 20 apples has a standard deviation of 6 g. How many apples would "
        "you need to bring that down to 2 g?",
        answer=20 * (6 // 2) ** 2,
        kind="number",
        unit="apples",
        hints="You want √n to be three times as big.",
        solution="A third of the spread needs nine times the apples, which is 180.",
        mistakes=[
            Mistake(60, mistakes.NO_SQUARE_ROOT, "That only divides the spread by √3."),
            Mistake(9, TOTAL_FOR_MEAN, "You need nine times as many. You started with 20."),
        ],
    )


# Part 3: what shape is the total?


@step
def shapes_of_totals() -> Choice:
    return Choice(
        text="Slide “How many” from 1 up to 30, first for deals and then for dice. What happens "
        "to the two shapes?",
        answer="They both come close to one and the same shape.",
        solution="Both become a bell: one hump, with matching slopes on each side. Tick “Normal "
        "curve” to lay the perfect bell over the bars. The total of enough independent results of "
        "one kind is close to this curve, whatever shape one result has, so long as its variance "
        "is finite and not zero. That is the central limit theorem.",
        mistakes=[
            Mistake(
                "Each of them keeps the shape that it started with.",
                TOTAL_FOR_MEAN,
                "One die is flat. Are 30 dice?",
            ),
            Mistake(
                "They both flatten out until all the bars are level.",
                mistakes.EQUALLY_LIKELY,
                "Compare the bars in the middle with those at the ends.",
            ),
        ],
    )


@step
def ways_to_the_middle() -> Table:
    return Table(
        text="Why should totals behave like that? Toss ten coins in a row. In how many ways can "
        "you get each number of heads?",
        columns=["Heads", "Ways"],
        rows={heads: [comb(10, heads)] for heads in (10, 9, 8, 5)},
        filled=["10, Ways"],
        hints="Choose which coins are the tails. For two tails, that is C(10, 2).",
        solution="There are 10, 45 and 252 ways. An extreme total needs everything to go the same "
        "way. A middling one can be made from a great many mixtures of good and bad luck. That "
        "explains the hump, though proving the exact curve takes calculus.",
        mistakes=[
            Mistake(
                {"8, Ways": 90},
                mistakes.ORDER_COUNTED,
                "Swapping the two tails gives the same row, so you counted each row twice.",
            ),
            Mistake({"5, Ways": 30_240}, mistakes.ORDER_COUNTED, "Five tails have no order."),
        ],
    )


@step(after=class_spread)
def class_z_score() -> Number:
    return Number(
        text="Your class's total has a mean of 68 and a standard deviation of 8. To average five "
        "each, it must get more than 84. What is the z-score of 84?",
        answer=Fraction(84 - 68, 8),
        kind="number",
        hints="How far is 84 above the mean? How many eights is that?",
        solution="It is (84 − 68) ÷ 8 = 2. The table gives 0.02275 for the area above that. So we "
        "estimate that the class averages five or more about 2.3 % of the time. The exact "
        "probability is 2.23 %. The curve is not always so close: here two small errors happen to "
        "cancel, as you will soon see.",
        mistakes=[
            Mistake(84 - 68, NOT_STANDARDISED, "Now divide by the standard deviation."),
            Mistake(Fraction(84, 8), NOT_STANDARDISED, "Take the mean away first."),
            Mistake(Fraction(84 - 68, 64), mistakes.WRONG_SPREAD, "Divide by 8, not by 8²."),
            Mistake(-2, WRONG_SIDE, "84 is above the mean."),
        ],
    )


@step
def middle_of_the_bell() -> Parts:
    def within(z: int, solution: str) -> Number:
        return Number(
            text=f"Between z = −{z} and z = {z}",
            answer=1 - 2 * area_above(z),
            hints=f"The whole area is 1. Take away the tail above {z}, and its mirror image.",
            solution=solution,
            mistakes=[Mistake(1 - area_above(z), WRONG_TAILS, "Take away the lower tail too.")],
        )

    return Parts(
        text="Use the table to find these areas under the curve.",
        parts=[
            within(1, "It is 1 − 2 × 0.15866, or 0.6827. That is about 68 %."),
            within(2, "It is 1 − 2 × 0.02275, or 0.9545. That is about 95 %. Remember both!"),
        ],
    )


@step(after=class_z_score)
def edge_of_the_bar() -> Choice:
    return Choice(
        text="A total is a whole number, but the curve is smooth. Think of each total as a bar "
        "that is 1 wide, with the total at its middle. Which stretch do the bars for the totals "
        "from 60 to 76 cover?",
        answer="From 59.5 to 76.5",
        solution="Half a bar sticks out at each end. Going out to the edges is called a "
        "continuity correction. Our class's curve has an area of 68.3 % from 60 to 76, but 71.2 % "
        "from 59.5 to 76.5. The exact probability is also 71.2 %. Far out in a tail the curve is "
        "less reliable. For 85 or more, it gives 1.96 % from the edge at 84.5, but the truth is "
        "2.23 %, because our total is a bit lopsided. When you started from 84, you took in half a "
        "bar too much, and by luck that made up for it.",
        mistakes=[
            Mistake("From 60 to 76", mistakes.MISSED_OUTCOMES, "That cuts the end bars in half."),
            Mistake("From 59 to 77", mistakes.OFF_BY_ONE, "Those are the next bars' middles."),
        ],
    )


@step
def thirty_tickets() -> Choice:
    return Choice(
        text="A friend says: “Add up 30 of anything, and you get a bell.” Go back to the explorer, "
        "and try 30 tickets with the normal curve. What do you see?",
        answer="It is still lopsided, with the tallest bar at no prizes.",
        solution="Prizes are so rare that 30 tickets usually win nothing. The theorem says that "
        "the bell comes in the end, but it does not say when. The more lopsided one result is, "
        "the more of them you need.",
        mistakes=[
            Mistake(
                "It is a good bell, with the tallest bar in the middle.",
                BELL_FOR_ANYTHING,
                "Choose Tickets, and look at the left-hand end.",
            ),
            Mistake(
                "It is nearly flat, with all the bars about as tall.",
                mistakes.EQUALLY_LIKELY,
                "Choose Tickets, and compare no prizes with three.",
            ),
        ],
    )


@step
def box_of_biscuits() -> Number:
    return Number(
        text="A biscuit weighs 10 g on average, with a standard deviation of 2 g. A box holds 36, "
        "whose weights are independent. Estimate the probability that they weigh less than 378 g "
        "altogether.",
        answer=NormalDist(36 * 10, 2 * sqrt(36)).cdf(378),
        hints=["Find the total's mean and standard deviation.", "Then find z, and sketch it."],
        solution="The total has a mean of 360 g and a standard deviation of 2 × √36 = 12 g. So "
        "z = 1.5, and the area below it is 1 − 0.06681, or 0.933.",
        mistakes=[
            Mistake(area_above(1.5), mistakes.COMPLEMENT, "That is for more than 378 g."),
            Mistake(area_above(-0.25), ADDED_SPREADS, "Add the variances, not the 2 g."),
        ],
    )


# Exercises


@question(level=1, standards="HSS-MD.A.2")
def bigger_class_total(rng: StableRandom) -> Number:
    """A bigger class."""
    pupils, copies = rng.randint(20, 35), rng.choice([2, 3, 5, 6])
    answer = pupils * snap.odds.call_matches(ranks=5, copies=copies).mean()
    return Number(
        given={"pupils": pupils, "copies": copies},
        text=f"Each of {pupils} pupils deals a deck with five ranks and {copies} cards of each. "
        "What is the mean of their total number of call matches?",
        model="Straight deals. The calls go from ace to five, and round again.",
        answer=answer,
        kind="number",
        hints=["Each flip matches with probability 1/5.", "Find one deal's mean, and add them."],
        solution=f"One deal has a mean of {5 * copies} × 1/5 = {copies}. Means add, so the "
        f"total's is {pupils} × {copies} = {shown(answer)}.",
        mistakes=[
            Mistake(4 * pupils, mistakes.LESSONS_NUMBER, "This deck's mean is not 4."),
            Mistake(copies, TOTAL_FOR_MEAN, "That is for one pupil."),
        ],
    )


@question(level=1)
def sack_of_potatoes(rng: StableRandom) -> Number:
    """A sack of potatoes."""
    root, spread = rng.randint(4, 10), 5 * rng.randint(3, 8)
    count, answer = root**2, root * spread
    return Number(
        given={"count": count, "spread": spread},
        text=f"A potato's weight has a standard deviation of {spread} g. What is the standard "
        f"deviation of the total weight of {count} potatoes?",
        model="The weights are made up, and independent.",
        answer=answer,
        kind="number",
        unit="g",
        hints=["Variances add.", f"The total's variance is {count} × {spread}²."],
        solution=f"It is {spread} × √{count} = {shown(answer)} g.",
        mistakes=[
            Mistake(count * spread, ADDED_SPREADS, "Heavy ones and light ones partly cancel."),
            Mistake(count * spread**2, mistakes.WRONG_SPREAD, "That is the variance."),
            Mistake(Fraction(spread, root), TOTAL_FOR_MEAN, "That is for the mean weight."),
        ],
    )


@question(level=1, standards="HSS-ID.A.4")
def z_of_a_mark(rng: StableRandom) -> Number:
    """How unusual is the mark?"""
    mean, spread = rng.randint(45, 60), rng.choice([4, 6, 8, 12])
    mark = mean + spread * rng.choice([-5, -4, -3, -1, 1, 3, 4, 5]) // 2
    answer = Fraction(mark - mean, spread)
    return Number(
        given={"mean": mean, "spread": spread, "mark": mark},
        text=f"The marks in a test have a mean of {mean} and a standard deviation of {spread}. "
        f"What is the z-score of a mark of {mark}?",
        model="A made-up test.",
        answer=answer,
        kind="number",
        hints=["Take the mean away from the mark.", "Below the mean, a z-score is negative."],
        solution=f"It is ({mark} − {mean}) ÷ {spread} = {shown(answer)}.",
        mistakes=[
            Mistake(mark - mean, NOT_STANDARDISED, "Divide by the standard deviation."),
            Mistake(-answer, WRONG_SIDE, "Is the mark above the mean, or below it?"),
        ],
    )


@question(level=2, standards="HSS-ID.A.4")
def battery_life(rng: StableRandom) -> Number:
    """A flat battery."""
    mean, spread, z = rng.randint(30, 50), rng.choice([2, 4, 6]), rng.choice(Z_SCORES[:5])
    hours, answer = round(mean - z * spread), area_above(z)
    return Number(
        given={"mean": mean, "spread": spread, "hours": hours},
        text=f"A battery lasts {mean} hours on average, with a standard deviation of {spread} "
        f"hours. What is the probability that it lasts less than {hours} hours?",
        model=f"The lifetimes are made up, and normal. {AREAS}",
        answer=answer,
        hints=["Find the z-score.", "The lower tail is the mirror image of the upper one."],
        solution=f"Here z = −{z}. The area below that is the area above {z}: {shown(answer)}.",
        mistakes=[
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is for lasting longer."),
            Mistake(2 * answer, WRONG_TAILS, "Only the lower tail counts."),
        ],
    )


@question(level=2, standards="P5")
def two_hospitals(rng: StableRandom) -> Choice:
    """Two hospitals."""
    small, large = rng.choice([10, 15, 20]), rng.choice([50, 60, 80])
    few, many = (Distribution.binomial(n, 0.5).at_least(3 * n // 5) for n in (small, large))
    return Choice(
        given={"small": small, "large": large},
        text=f"Each week, {small} babies are born at a small hospital, and {large} at a large "
        "one. Which has more weeks in which at least 60 % of the babies are girls?",
        model="The births are independent, and each is a girl with probability 1/2.",
        answer="The small one, because a share of few births varies more.",
        hints=["A share is a mean of ones and zeros.", "What if only two were born each week?"],
        solution="The share of girls stays closer to a half when there are more births. It "
        f"reaches 60 % in {percent(few)} of weeks at the small one, and {percent(many)} at the "
        "large one.",
        mistakes=[
            Mistake(
                "The large one, because a count of many births varies more.",
                TOTAL_FOR_MEAN,
                "The count does vary more. But the question is about the share.",
            ),
            Mistake(
                "Neither, because a girl is just as likely at both of them.",
                mistakes.SMALL_SAMPLE,
                "The means are the same. Are the spreads?",
            ),
        ],
    )


@question(level=2, standards="HSS-ID.A.4 HSS-MD.A.2")
def loaded_ferry(rng: StableRandom) -> Parts:
    """The ferry."""
    root, mean, spread = rng.randint(6, 10), rng.randint(70, 80), rng.choice([12, 14, 16])
    people, z = root**2, rng.choice([1.5, 2, 2.5])
    limit = round(people * mean + z * root * spread)
    return Parts(
        given={"people": people, "mean": mean, "spread": spread, "limit": limit},
        text=f"A ferry takes {people} passengers. A passenger's weight has a mean of {mean} kg and "
        f"a standard deviation of {spread} kg.",
        model=f"The weights are made up, and independent. {AREAS}",
        parts=[
            Number(
                text="Find the mean of their total weight.",
                answer=people * mean,
                kind="number",
                unit="kg",
                hints="Means add.",
                solution=f"{people} × {mean} = {shown(people * mean)}.",
            ),
            Number(
                text="Find its standard deviation.",
                answer=root * spread,
                kind="number",
                unit="kg",
                hints="Variances add.",
                solution=f"{spread} × √{people} = {shown(root * spread)}.",
                mistakes=[Mistake(people * spread, ADDED_SPREADS, "Add the variances.")],
            ),
            Number(
                text=f"Estimate the probability that the total is over {limit:,} kg.",
                answer=area_above(z),
                hints="The total is close to normal. Find the z-score of the limit.",
                solution=f"Here z = {z}, and the area above it is {shown(area_above(z))}.",
                mistakes=[
                    Mistake(
                        area_above(-z),
                        mistakes.COMPLEMENT,
                        "That is the probability that the total is under the limit.",
                    )
                ],
            ),
        ],
    )


@question(level=3, standards="HSS-ID.A.4")
def heads_by_the_bell(rng: StableRandom) -> Number:
    """A great many coins."""
    spread, z = rng.choice([5, 7, 9, 11, 15]), rng.choice([0.5, 1.5, 2.5])
    tosses, answer = 4 * spread**2, area_above(z)
    heads = round(tosses / 2 + z * spread + 0.5)
    return Number(
        given={"tosses": tosses, "heads": heads},
        text=f"You toss a coin {tosses} times. Use the normal curve, with a continuity "
        f"correction, to estimate the probability of {heads} heads or more.",
        model=f"The coin is fair, and the tosses are independent. {AREAS}",
        answer=answer,
        hints=["One toss has mean 1/2 and variance 1/4.", f"Where does the bar for {heads} start?"],
        solution=f"The mean is {tosses // 2}, and the standard deviation is √({tosses}/4) = "
        f"{spread}. The bars start at {heads - 0.5}, where z = {z}. The area is {shown(answer)}.",
        mistakes=[
            Mistake(
                area_above(z + 0.5 / spread), mistakes.OFF_BY_ONE, "Start at the bar's left edge."
            ),
            Mistake(
                area_above(z + 1 / spread), mistakes.OFF_BY_ONE, f"That leaves out {heads} itself."
            ),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is for fewer heads."),
        ],
    )


@question(level=3)
def one_roll_copied(rng: StableRandom) -> Choice:
    """The lazy scorer."""
    rolls = 10 * rng.randint(3, 9)
    return Choice(
        given={"rolls": rolls},
        text=f"You are asked to roll a die {rolls} times and add up the scores. To save time, you "
        f"roll it once and write that score down {rolls} times. What shape is the distribution of "
        "your total?",
        model="The die is fair.",
        answer="Six level bars, because the first roll decides everything.",
        hints=["List the totals that you could get.", "Can good luck cancel bad luck here?"],
        solution=f"The total is {rolls} times one roll, so it has six equally likely values. The "
        "central limit theorem is about independent results, and these are not.",
        mistakes=[
            Mistake(
                "A bell, because it is the total of a great many scores.",
                BELL_FOR_ANYTHING,
                "Are the scores independent?",
            ),
            Mistake(
                "One single bar, because all of the scores are the same.",
                mistakes.MISSED_OUTCOMES,
                "They are the same as each other, but what is the first one?",
            ),
        ],
    )


@question(level=2, standards="HSS-ID.A.4", reserved=True)
def bottles_in_range(rng: StableRandom) -> Number:
    """Filling bottles."""
    spread, below, above = rng.choice([2, 4, 6]), rng.choice([1, 1.5]), rng.choice([2, 2.5, 3])
    low, high = round(500 - below * spread), round(500 + above * spread)
    answer = 1 - area_above(below) - area_above(above)
    return Number(
        given={"spread": spread, "low": low, "high": high},
        text=f"A machine puts a mean of 500 ml into a bottle, with a standard deviation of "
        f"{spread} ml. What is the probability that a bottle gets from {low} ml to {high} ml?",
        model=f"The amounts are made up, and normal. {AREAS}",
        answer=answer,
        hints=["Find the z-score of each end.", "Take both tails away from 1."],
        solution=f"The ends are at z = −{below} and z = {above}. Taking away the two tails "
        f"leaves {shown(answer)}.",
        mistakes=[
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is the area of the two tails."),
            Mistake(1 - area_above(above), WRONG_TAILS, "Take away the lower tail too."),
        ],
    )


@question(level=3, standards="P5", reserved=True)
def readings_to_average(rng: StableRandom) -> Number:
    """A shaky thermometer."""
    wanted, times = rng.randint(2, 5), rng.randint(3, 9)
    return Number(
        given={"spread": wanted * times, "wanted": wanted},
        text=f"A furnace thermometer's readings have a standard deviation of {wanted * times} °C. "
        f"How many must you average to get a mean with a standard deviation of {wanted} °C?",
        model="The readings are independent, and the true temperature does not change.",
        answer=times**2,
        kind="number",
        unit="readings",
        hints=["Averaging n readings divides the spread by √n.", "What must √n be?"],
        solution=f"We need √n = {times}, so n = {shown(times**2)}.",
        mistakes=[Mistake(times, mistakes.NO_SQUARE_ROOT, "That is √n.")],
    )
