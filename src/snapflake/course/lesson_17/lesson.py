"""Lesson 17, from top to bottom as the pupil meets it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count, pairwise
from math import comb, exp, factorial, log, sqrt

from snapflake import snap
from snapflake._support.wording import rounded
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_17 import exercises
from snapflake.course.lesson_17.shared import (
    EVEN_DECAY,
    MEAN_FOR_CHANCE,
    MEAN_FOR_MIDDLE,
    NO_FACTORIAL,
    POISSON_FOR_ANYTHING,
    RATE_FOR_WAIT,
    WRONG_STRETCH,
    chance_of,
    chance_of_none,
    chance_up_to,
)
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
    Tap,
    Tiles,
    mistakes,
    pictures,
    trials,
)
from snapflake.snap.cards import new_deck

DOUBLE = Fraction(1, 221)  # on any flip but the first
EVENING = 13  # deals
FLIPS = 51 * EVENING  # that could be doubles
MEAN_WAIT = 5  # minutes
RATE = Fraction(1, MEAN_WAIT)

A_DOUBLE = pictures.cards("5♦ 5♣*", "A double, if the call is five")


def doubles(cards: Sequence[int]) -> list[int]:
    """The places of the cards that match both their call and the card before."""
    return [at for at in trials.call_matches(cards) if at and cards[at] == cards[at - 1]]


def all_miss(tries: int) -> float:
    """Of so many tries, each with one chance in that many."""
    return (1 - 1 / tries) ** tries


page = Draft(
    "17-waiting-for-a-double",
    "Waiting for a double",
    """
    The double is the rarest snap of all. You can play for ages without one, and then get two in a
    minute. Goals, misprints and shooting stars come in much the same way. In this lesson you will
    find the rule behind them all, and see where it breaks.
    """,
    shows_code=True,
)

page.part("How often does nothing happen?")
page.episode("the-rarest-snap", "The rarest snap")


@page.step
def spot_the_double() -> Tap:
    return Tap(
        text="The calls go “ace, two, three, four, five, six” from the left. A double matches "
        "both its call and the card before it. Pick the double.",
        among=pictures.cards("9♣ 2♥ 2♠ 5♦ 5♣ 6♥"),
        answer="5♣",
        hints="Find the cards that match their calls. Which of those is also a pair?",
        solution="The second five comes on the call “five”, and it lands on a five. In lesson 2 "
        "you found that this happens on only 1 flip in 221.",
        mistakes=[
            Mistake("2♠", mistakes.ONE_EVENT_ONLY, "That is a pair, but its call is “three”."),
            Mistake("2♥", mistakes.ONE_EVENT_ONLY, "That matches its call, but lands on a nine."),
            Mistake("6♥", mistakes.ONE_EVENT_ONLY, "That matches its call, but lands on a five."),
        ],
    )


@page.deck
def hunt_for_doubles() -> trials.Experiment:
    return trials.Experiment(
        text="Turn over a whole deck, calling as you go, and count the doubles.",
        draw=trials.cards(52, calls=True, verb="Deal", noun="deal"),
        note=trials.Dots("Doubles", lambda cards: len(doubles(cards)), high=3),
        mark=doubles,
        exact=lambda: 51 * DOUBLE,
        exact_after="doubles-in-one-deal",
    )


@page.step
def doubles_in_one_deal() -> Number:
    return Number(
        text="The first card cannot be a double. Each of the other 51 is one with probability "
        "1/221. What is the mean number of doubles in a deal?",
        pictures=A_DOUBLE,
        answer=51 * snap.odds.one_flip()["both"],
        kind="number",
        hints="Means add, and each flip adds its own probability.",
        solution="Mean = 51 × 1/221\n= 3/13\n≈ 0.231\nSo an evening of 13 deals has a mean of "
        "exactly 3 doubles. We will come back to that evening.",
        mistakes=[
            Mistake(DOUBLE, mistakes.PROBABILITY_FOR_COUNT, "That is for one flip. There are 51.")
        ],
    )


page.finish(
    "A double has many tries to happen, each with a small probability. The mean count is the "
    "number of tries times that probability.",
    dealt=hunt_for_doubles,
    worked=doubles_in_one_deal,
)

page.episode("one-chance-in-n", "One chance in n, tried n times")


@page.prediction
def no_double_yet() -> Guess:
    return Guess(
        text="One flip in 221 is a double. You watch 221 flips, so you expect one. If the flips "
        "are independent, how likely are you to see none at all?",
        pictures=A_DOUBLE,
        unit="%",
        high=100,
        reveal="Keep your guess in mind. A die asks the same question with smaller numbers, so "
        "we will start there.",
        truth=100 * all_miss(221),
    )


@page.deck
def six_rolls_for_a_six() -> trials.Experiment:
    return trials.Experiment(
        text="One roll in six is a six. Roll six dice: how often is there no six?",
        draw=trials.dice(6),
        note=trials.Running("No six", lambda dice: 6 not in dice, otherwise="At least one six"),
        mark=lambda dice: [at for at, die in enumerate(dice) if die == 6],
        exact=lambda: all_miss(6),
        exact_after="every-try-misses",
    )


@page.step
def every_try_misses() -> Parts:
    def none_in(tries: int, text: str) -> Number:
        return Number(
            text=text,
            answer=all_miss(tries),
            hints=f"One try misses with probability {tries - 1}/{tries}. They must all miss.",
            solution=f"({tries - 1}/{tries})^{tries} ≈ {rounded(all_miss(tries))}",
            mistakes=[
                Mistake(0, MEAN_FOR_CHANCE, "You expect one, but that does not make one certain."),
                Mistake(1 - all_miss(tries), mistakes.COMPLEMENT, "That is for at least one."),
            ],
        )

    return Parts(
        text="Find each probability. Take the tries as independent.",
        pictures=pictures.dice("2 5 1 4 4 3", "No six"),
        parts=[
            none_in(6, "No six in 6 rolls"),
            none_in(13, "No ace in 13 draws, with the card put back each time"),
            none_in(221, "No double in 221 flips"),
        ],
    )


@page.step(after=every_try_misses)
def rarer_and_longer() -> Choice:
    return Choice(
        text="Use a calculator for one chance in 1,000, tried 1,000 times, and then for a "
        "million. What does the probability of none do?",
        answer="It levels off, a little above a third.",
        solution="It settles at 0.368, which is 1/e. The number e is about 2.718, and like π it "
        "has a key on your calculator. So if you expect one hit from many independent tries, you "
        "get none about 37 % of the time.",
        mistakes=[
            Mistake(
                "It keeps climbing, all the way to 1.",
                EVEN_DECAY,
                "Each try misses more often, but there are more tries. Work out 0.999^1000.",
            ),
            Mistake(
                "It turns round, and falls to 0.",
                mistakes.IT_IS_DUE,
                "There are more tries, but each misses more often. Work out 0.999^1000.",
            ),
        ],
    )


page.finish(
    "If rare events come independently with a mean count of 1, the probability of none is about "
    "1/e. Exactly how rare they are hardly matters.",
    guessed=no_double_yet,
    worked=every_try_misses,
)

page.episode("watch-for-longer", "Watch for longer")


@page.step(after=rarer_and_longer)
def none_in_two_stretches() -> Number:
    return Number(
        text="A stretch of 221 flips has no double with a probability of about 1/e, or 0.368. A "
        "friend says: “Watch twice as long, and that halves.” What is the probability of none in "
        "two independent stretches?",
        pictures=A_DOUBLE,
        answer=chance_of_none(2),
        within=0.01,
        hints="The first stretch must have none, and so must the second.",
        solution="The stretches are independent, so multiply.\nP(none) = 0.368 × 0.368\n≈ 0.135\n"
        "Each time that the mean count goes up by 1, you multiply by 1/e again.",
        mistakes=[
            Mistake(
                exp(-1) / 2,
                EVEN_DECAY,
                "That is your friend's answer. Both stretches must be empty, so multiply.",
            ),
            Mistake(2 * exp(-1), mistakes.ADDED_CHANCES, "Watching longer makes none less likely."),
        ],
    )


@page.step(after=none_in_two_stretches)
def rule_for_none() -> Tiles:
    return Tiles(
        text="We call the mean count λ, which is the Greek letter lambda. Build the rule.",
        frame="P(none) = ▢ to the power ▢",
        answer=["1/e", "λ"],
        also=[["e", "−λ"]],
        spare=["1/2"],
        hints="With λ = 1 it was 1/e. With λ = 2 it was 1/e × 1/e.",
        solution="Each 1 in the mean count brings another factor of 1/e. We write the result as "
        "e^(−λ). On a calculator, use the key eˣ with a minus sign. It works when λ is not a "
        "whole number, too.",
        mistakes=[Mistake(["e", "λ"], EVEN_DECAY, "With λ = 1, that gives more than 1.")],
    )


@page.step
def why_one_is_not_sure() -> Explanation:
    return Explanation(
        text="Stretches of 221 flips have one double each on average, and yet many have none. "
        "How can both be true?",
        pictures=A_DOUBLE,
        solution="Other stretches have two or more. Those make up for the empty ones, so the mean "
        "is still one. A mean count does not promise anything about a single stretch.",
    )


page.finish("If rare events come independently with a mean count of λ, then P(none) = e^(−λ).")

page.episode("an-evening-of-deals", "An evening of deals")
page.text("The flips of a real deck are not quite independent. Does the rule survive that?")


@page.deck
def evenings_of_deals() -> trials.Experiment:
    return trials.Experiment(
        text="An evening is 13 deals. Count all of its doubles.",
        draw=trials.own(
            lambda rng: [len(doubles(rng.shuffled(new_deck()))) for _ in range(EVENING)],
            lambda counts: [str(each) for each in counts],
            looks="words",
            size=EVENING,
            noun="evening",
        ),
        note=trials.Dots("Doubles in an evening", sum, high=9),
        event=trials.Event("At least one double", lambda total: total > 0),
        presses=(10, 100),
        by_hand="Share 13 straight deals among your group, and add up their doubles.",
    )


@page.step(after=rule_for_none)
def evening_without_a_double() -> Parts:
    none = chance_of_none(3)
    return Parts(
        text="An evening has a mean of 3 doubles. Use your rule to find each probability.",
        parts=[
            Number(
                text="No double",
                answer=none,
                within=0.01,
                hints="Here λ is 3.",
                solution="e^(−3) ≈ 0.0498\nAn exact count of every order of the cards gives "
                "0.0492. So the rule is not perfect for real cards, but it is very close.",
                mistakes=[Mistake(exp(-1) / 3, EVEN_DECAY, "Multiply by 1/e three times.")],
            ),
            Number(
                text="At least one double",
                answer=1 - none,
                hints="Take (a) from 1.",
                solution="1 − e^(−3) ≈ 0.950",
                mistakes=[Mistake(none, mistakes.COMPLEMENT, "That is for none.")],
            ),
        ],
        follows={"b": "1 − [a]"},
    )


page.finish(
    "The rule needs only the mean count. It stays close when the tries are nearly independent.",
    dealt=evenings_of_deals,
    worked=evening_without_a_double,
)

page.episode("any-rate-any-stretch", "Any rate, and any stretch")


@page.step(after=rule_for_none)
def goalless_at_half_time() -> Number:
    return Number(
        text="In a made-up league, goals come independently, at a steady rate of 2.6 in 90 "
        "minutes. What is the probability of no goal in the first 45 minutes?",
        answer=chance_of_none(2.6 / 2),
        hints="First find λ, the mean number of goals in 45 minutes.",
        solution="Every second is a try with a tiny chance of a goal. We need not count the "
        "tries, because only the mean matters.\nλ = 2.6 × 45/90\n= 1.3\nP(none) = e^(−1.3)\n"
        "≈ 0.273",
        mistakes=[
            Mistake(chance_of_none(2.6), WRONG_STRETCH, "That is for all 90 minutes."),
            Mistake(2 * chance_of_none(2.6), EVEN_DECAY, "Halve the mean, and then use the rule."),
        ],
    )


@page.step(after=rule_for_none)
def flips_for_an_even_chance() -> Parts:
    return Parts(
        text="A calculator's key ln undoes the key eˣ. So it goes back from P(none) to −λ. For "
        "example, ln 0.368 is about −1. You want an even chance of seeing no double.",
        pictures=A_DOUBLE,
        parts=[
            Number(
                text="What must λ be?",
                answer=log(2),
                kind="number",
                hints="Work out ln 0.5, and drop the minus sign.",
                solution="ln 0.5 ≈ −0.693, so λ is 0.693.",
                mistakes=[Mistake(0.5, MEAN_FOR_CHANCE, "That is the probability. Use ln on it.")],
            ),
            Number(
                text="About how many flips is that, at 1 double in 221?",
                answer=221 * log(2),
                kind="number",
                unit="flips",
                within=0.01,
                hints="A mean count of 1 takes 221 flips.",
                solution="0.693 × 221 ≈ 153\nSo half of the time, the first double comes within "
                "only 153 flips.",
            ),
        ],
        follows={"b": "221 × [a]"},
    )


@page.step
def a_shooting_star() -> Number:
    return Number(
        text="Tonight, shooting stars come independently at a steady rate of 9 an hour. You look "
        "up for 10 minutes. What is the probability that you see at least one?",
        answer=1 - chance_of_none(9 * 10 / 60),
        hints=["Find the mean number in 10 minutes.", "Find the probability of none first."],
        solution="λ = 9 × 10/60\n= 1.5\nP(at least one) = 1 − e^(−1.5)\n≈ 0.777",
        mistakes=[
            Mistake(chance_of_none(1.5), mistakes.COMPLEMENT, "That is for seeing none."),
            Mistake(1.5, MEAN_FOR_CHANCE, "That is the mean count, and not a probability."),
            Mistake(1 - chance_of_none(0.15), WRONG_STRETCH, "That is for one minute."),
        ],
    )


page.finish("First find λ for your stretch. The key eˣ turns −λ into P(none), and ln goes back.")

page.part("How many will come?")
page.episode("one-two-three-doubles", "One double, two doubles, three")


@page.prediction
def exactly_the_mean() -> Guess:
    return Guess(
        text="An evening has a mean of 3 doubles. How often does it have exactly 3? Take the "
        "flips as independent.",
        pictures=A_DOUBLE,
        unit="%",
        high=100,
        reveal="It is less often than you might think. The binomial distribution of lesson 6 "
        "will lead us to a short formula for it.",
        truth=100 * comb(FLIPS, 3) * DOUBLE**3 * (1 - DOUBLE) ** (FLIPS - 3),
    )


@page.step
def ways_times_hits() -> Table:
    return Table(
        text="An evening has 663 flips that could be doubles. For exactly k doubles, the binomial "
        "multiplies three things: the ways to choose the k flips, (1/221)ᵏ for their hits, and "
        "the probability that the rest miss. For now, multiply only the first two.",
        columns=["k", "Ways", "Ways × (1/221)ᵏ"],
        rows={k: [comb(FLIPS, k), float(comb(FLIPS, k) * DOUBLE**k)] for k in (1, 2, 3)},
        blanks=[f"{k}, Ways × (1/221)ᵏ" for k in (1, 2, 3)],
        hints="For k = 2, divide the ways by 221, and then by 221 again.",
        solution="They are 3, 4.49 and 4.48. Here is why. For two doubles there are 663 × 662 ÷ 2 "
        "ways, and 662 is nearly 663. Each 663 ÷ 221 makes a 3, so the product is nearly "
        "3 × 3 ÷ 2. For three, it is nearly 3 × 3 × 3 ÷ (3 × 2).",
    )


@page.step(after=ways_times_hits)
def rule_for_any_count() -> Tiles:
    return Tiles(
        text="Now for the third thing: the rest of the flips must have no double. They are nearly "
        "the whole evening, so use your rule for none. Put that with your table's pattern, for "
        "any mean count λ.",
        frame="P(exactly k) = ▢/▢ × ▢",
        answer=["λᵏ", "k!", "e^(−λ)"],
        also=[["e^(−λ)", "k!", "λᵏ"]],
        hints="For k = 3 and λ = 3, the pattern was 3 × 3 × 3 over 3 × 2 × 1.",
        solution="This is the Poisson distribution. The number of tries has dropped out, and so "
        "has their probability: only λ is left. With k = 0 it gives e^(−λ) again, since 0! is 1.",
        mistakes=[
            Mistake("k", NO_FACTORIAL, "For three doubles you divided by 3 × 2, and not by 3."),
            Mistake("λ × k", NO_FACTORIAL, "For two doubles the top was 3 × 3, and not 3 × 2."),
            Mistake("1 − λ", MEAN_FOR_CHANCE, "In part 1, what was the probability of none?"),
        ],
    )


@page.step(after=rule_for_any_count)
def three_in_an_evening() -> Number:
    return Number(
        text="Use the formula to find the probability of exactly 3 doubles, when λ is 3.",
        pictures=A_DOUBLE,
        answer=chance_of(3, 3),
        hints="Work out 3³ ÷ 3!, and multiply by e^(−3).",
        solution="P(3) = 27/6 × e^(−3)\n≈ 0.224\nSo more than three evenings in four do not have "
        "exactly 3.",
        mistakes=[
            Mistake(9 * exp(-3), NO_FACTORIAL, "Divide by 3!, which is 3 × 2 × 1."),
            Mistake(chance_up_to(3, 3), mistakes.EXTRA_OUTCOMES, "That is for three or fewer."),
        ],
    )


page.demonstration(
    "poisson-beside-binomial",
    r"""
    from math import comb, exp, factorial

    from snapflake.widgets import After

    lines = []
    for k in range(2, 6):
        poisson = exp(-3) * 3**k / factorial(k)
        binomial = comb(663, k) * (1 / 221) ** k * (220 / 221) ** (663 - k)
        lines.append(f"- {k} doubles: {poisson:.3f} by Poisson, and {binomial:.3f} by the binomial")
    After("three-in-an-evening", "See how little the short formula loses.", "\n".join(lines))
    """,
    after=three_in_an_evening,
)
page.finish(
    "A count of rare, independent events is Poisson: P(exactly k) = e^(−λ) × λᵏ ÷ k!.",
    guessed=exactly_the_mean,
    worked=three_in_an_evening,
)

page.episode("add-up-the-bars", "Add up the bars")


@page.step(after=three_in_an_evening)
def a_lively_evening() -> Number:
    return Number(
        text="Call an evening lively if it has more than 2 doubles. With λ = 3, what is the "
        "probability of that?",
        pictures=pictures.bars(
            {k: round(100 * chance_of(k, 3)) for k in range(9)}, "Doubles", up="%"
        ),
        answer=1 - chance_up_to(2, 3),
        hints="The bars go on for ever. Add up those for 0, 1 and 2, and take that from 1.",
        solution="For k = 0, 1 and 2, the formula's 3ᵏ ÷ k! is 1, 3 and 4.5.\nP(2 or fewer) = (1 "
        "+ 3 + 4.5) × e^(−3)\n≈ 0.423\nP(more than 2) = 1 − 0.423\n= 0.577",
        mistakes=[
            Mistake(chance_up_to(2, 3), mistakes.COMPLEMENT, "That is for two or fewer."),
            Mistake(1 - chance_up_to(1, 3), mistakes.OFF_BY_ONE, "Two is not more than two."),
            Mistake(
                1 - chance_of(1, 3) - chance_of(2, 3),
                mistakes.MISSED_OUTCOMES,
                "Take away the evenings with no double as well.",
            ),
        ],
    )


page.text("""
    Adding bars is a job for Python. There, `exp(-3)` is $e^{-3}$, `3**2` is $3^2$, and
    `factorial(3)` is 3!.
""")
page.editor(
    "at_most",
    '''
    from math import exp, factorial


    def at_most(most, mean):
        """The probability that a Poisson count with this mean is `most` or less."""
        ...  # replace the dots with your own lines
    ''',
)


@page.step(after=rule_for_any_count, needs_python=True)
def write_at_most() -> Function:
    def at_most(most: int, mean: float) -> float:
        from math import exp, factorial

        total = 0.0
        for k in range(most + 1):
            total += exp(-mean) * mean**k / factorial(k)
        return total

    def from_one(most: int, mean: float) -> float:
        return chance_up_to(most, mean) - chance_of_none(mean)

    def stopping_short(most: int, mean: float) -> float:
        return chance_up_to(most - 1, mean)

    def dividing_by_nothing(most: int, mean: float) -> float:
        return sum(chance_of(k, mean) * factorial(k) for k in range(most + 1))

    return Function(
        text="Write at_most(most, mean). It should add up the Poisson probabilities of all the "
        "counts from 0 to most.",
        answer=at_most,
        cases=[(0, 1), (2, 3), (4, 2.5)],
        random_case=lambda rng: (rng.randint(0, 9), rng.randint(1, 60) / 10),
        tolerance=1e-9,
        hints=[
            "Start a total at 0, and loop with: for k in range(most + 1).",
            "Each k adds exp(-mean) * mean**k / factorial(k). Return the total after the loop.",
        ],
        solution="Now any question about a Poisson count takes one line. For more than 7 doubles "
        "in an evening, 1 - at_most(7, 3) gives 0.0119.",
        mistakes=[
            Mistake(from_one, mistakes.MISSED_OUTCOMES, "The counts start at 0."),
            Mistake(stopping_short, mistakes.OFF_BY_ONE, "range(most) stops just before most."),
            Mistake(
                chance_of, mistakes.MISSED_OUTCOMES, "That is one bar. Add the smaller counts."
            ),
            Mistake(dividing_by_nothing, NO_FACTORIAL, "Divide each bar by factorial(k)."),
        ],
    )


page.finish("For “at most”, add the bars from 0 upwards. For “more than”, take that sum from 1.")

page.episode("the-spread-comes-free", "The spread comes free")


@page.step
def three_ways_to_expect_three() -> Table:
    tries = {"6 coins": (6, 1 / 2), "18 dice": (18, 1 / 6), "663 flips": (FLIPS, 1 / 221)}
    return Table(
        text="Count heads, sixes or doubles. If each of n independent tries hits with probability "
        "p, the count has the variance n × p × (1 − p). Find each variance.",
        pictures=[pictures.coins("H", "1/2"), pictures.dice("6", "1/6")],
        columns=["Tries", "Mean", "Variance"],
        rows={name: [3, n * p * (1 - p)] for name, (n, p) in tries.items()},
        blanks=[f"{name}, Variance" for name in tries],
        hints="In every row, n × p is 3. Multiply that by the probability of a miss.",
        solution="They are 1.5, 2.5 and 2.99. The rarer the event, the closer 1 − p comes to 1.",
    )


@page.step(after=three_ways_to_expect_three)
def rule_for_a_rare_spread() -> Tiles:
    return Tiles(
        text="A Poisson count has so many tries, each so unlikely, that 1 − p is as good as 1. Its "
        "mean is λ. Build the rules for its spread.",
        frame="Variance = ▢\nStandard deviation = ▢",
        answer=["λ", "√λ"],
        hints="With a mean of 3, the variances were closing in on 3.",
        solution="The variance is the same as the mean. So one number tells you both where the "
        "count lies, and how widely it spreads.",
        mistakes=[
            Mistake(
                "λ²",
                mistakes.WRONG_SPREAD,
                "For the doubles, the mean was 3 and the variance was 2.99.",
            )
        ],
    )


@page.step(after=rule_for_a_rare_spread)
def a_term_of_evenings() -> Number:
    return Number(
        text="A club plays for 12 evenings, each with a mean of 3 doubles. What is the standard "
        "deviation of its total number of doubles?",
        pictures=A_DOUBLE,
        answer=sqrt(12 * 3),
        kind="number",
        hints="The total is one longer stretch, so it is Poisson too. What is its λ?",
        solution="λ = 12 × 3\n= 36\nThe variance is 36 too, so the standard deviation is 6. A "
        "total of 30 or 42 would be nothing unusual.",
        mistakes=[
            Mistake(36, mistakes.WRONG_SPREAD, "That is the variance. Take its square root."),
            Mistake(sqrt(3), WRONG_STRETCH, "That is for one evening."),
            Mistake(12 * sqrt(3), mistakes.NO_SQUARE_ROOT, "Add the variances first."),
        ],
    )


page.finish(
    "A Poisson count's variance equals its mean. The total of independent Poisson counts is "
    "Poisson too, and their means add."
)

page.episode("where-poisson-breaks", "Where the formula breaks")


@page.step(after=three_ways_to_expect_three)
def which_counts_fit() -> Parts:
    def fits(text: str, is_so: bool, solution: str, reply: str) -> Choice:
        right, wrong = ("Yes", "No") if is_so else ("No", "Yes")
        return Choice(
            text=text,
            answer=right,
            options=["Yes", "No"],
            shuffle=False,
            solution=solution,
            mistakes=[Mistake(wrong, POISSON_FOR_ANYTHING, reply)],
        )

    return Parts(
        text="We needed tries that are each unlikely, and nearly independent. Is each of these "
        "counts close to Poisson?",
        pictures=pictures.cards("3♥ J♠ 8♦ 2♣ K♥ 6♦", "Six cards, of which four are red"),
        hints="Ask whether each try is unlikely, and whether one event brings another.",
        parts=[
            fits(
                "Red cards among six that you are dealt",
                False,
                "Red is not rare. The mean is 3, but the variance is only 1.35.",
                "How likely is each card to be red?",
            ),
            fits(
                "Call matches in a straight deal",
                True,
                "Roughly. The mean is 4 and the variance is 3.76. For no match the formula gives "
                "1.83 %, and the truth is 1.62 %.",
                "There are 52 tries, each with only 1/13. Do they affect each other much?",
            ),
            fits(
                "Hands put down on an evening's doubles, if you slap each with both hands",
                False,
                "They come in twos, so the count is never odd. The mean is 6, but the variance "
                "is about 12.",
                "If one hand has just gone down, how likely is another?",
            ),
        ],
    )


@page.step
def why_ambulances_bunch() -> Explanation:
    return Explanation(
        text="A made-up town's calls for an ambulance have a mean of 5 an hour, and a variance of "
        "14. Why is that not Poisson? Suggest a cause.",
        solution="A Poisson count would have a variance near 5. Perhaps one accident brings "
        "several calls, so that they are not independent. Or the rate is not steady, because days "
        "are busier than nights. Either makes very busy hours commoner than the formula says.",
    )


@page.step
def misprints_in_three_pages() -> Number:
    return Number(
        text="Misprints come independently, with a mean of 0.8 a page. What is the probability "
        "of exactly 4 misprints in 3 pages?",
        answer=chance_of(4, 2.4),
        hints="Find λ for 3 pages first.",
        solution="λ = 3 × 0.8\n= 2.4\nP(4) = 2.4⁴/4! × e^(−2.4)\n≈ 0.125",
        mistakes=[
            Mistake(chance_of(4, 0.8), WRONG_STRETCH, "That is for one page."),
            Mistake(6 * chance_of(4, 2.4), NO_FACTORIAL, "Divide by 4!, which is 4 × 3 × 2 × 1."),
        ],
    )


page.finish(
    "Poisson needs events that are rare, come one at a time, and keep a steady rate. As a quick "
    "test, compare the variance with the mean."
)

page.part("How long is the wait?")
page.episode("start-the-clock", "Start the clock")


def chance_of_minute(minute: int) -> float:
    """That the first double comes in this one. The first minute is number 1."""
    return chance_of_none(RATE * (minute - 1)) - chance_of_none(RATE * minute)


@page.prediction
def likeliest_minute() -> Guess:
    minutes = {"The first minute": 1, "The fifth minute": 5, "The tenth minute": 10}
    return Guess(
        text="At a fast table, a double comes every 5 minutes on average. One has just come. In "
        "which minute is the next one most likely to come?",
        pictures=A_DOUBLE,
        options=list(minutes),
        reveal="The mean is a tempting choice. Time some waits, and see where they pile up.",
        truth=max(minutes, key=lambda option: chance_of_minute(minutes[option])),
    )


def minutes_to_a_double(rng: StableRandom) -> float:
    """The table gets through 221 flips in a mean wait. Each flip is independent."""
    chance = float(DOUBLE)
    flips = next(flips for flips in count(1) if rng.random() < chance)
    return (flips - rng.random()) * chance * MEAN_WAIT  # at some moment during that flip


@page.deck
def time_the_waits() -> trials.Experiment:
    return trials.Experiment(
        text="The computer flips until the next double, and times the wait.",
        draw=trials.own(
            minutes_to_a_double,
            lambda wait: [f"{wait:.1f} minutes"],
            looks="words",
            size=1,
            noun="wait",
        ),
        note=trials.Dots("Whole minutes waited", int, high=16),
        event=trials.Event("12 minutes or more", lambda minutes: minutes >= 12),
        by_hand="Three dice all show six about as rarely as a flip is a double. Count the rolls "
        "until they do, and call every 44 rolls a minute.",
    )


@page.step
def a_twelve_minute_wait() -> Parts:
    return Parts(
        text="Doubles come independently, one every 5 minutes on average. Suppose that your wait "
        "is longer than 12 minutes.",
        pictures=A_DOUBLE,
        parts=[
            Number(
                text="How many doubles came in those 12 minutes?",
                answer=0,
                kind="number",
                hints="You are still waiting for the first.",
                solution="None came. So a question about a wait is really about a count.",
                mistakes=[
                    Mistake(
                        2.4,
                        mistakes.THEORY_FOR_DATA,
                        "That is the mean count. But you are still waiting for the first.",
                    )
                ],
            ),
            Number(
                text="What is the probability of so long a wait?",
                answer=chance_of_none(12 * RATE),
                hints="What is λ, the mean count in 12 minutes?",
                solution="λ = 12 ÷ 5\n= 2.4\nP(none) = e^(−2.4)\n≈ 0.0907",
                mistakes=[
                    Mistake(
                        exp(-5 / 12), RATE_FOR_WAIT, "How many mean waits fit into 12 minutes?"
                    ),
                    Mistake(1 - exp(-2.4), mistakes.COMPLEMENT, "That is for a shorter wait."),
                ],
            ),
        ],
    )


page.finish(
    "Waiting more than 12 minutes is the same as counting no events in those 12 minutes.",
    dealt=time_the_waits,
    worked=a_twelve_minute_wait,
)

page.episode("the-shape-of-a-wait", "The shape of a wait")


@page.step(after=a_twelve_minute_wait)
def rule_for_a_smooth_wait() -> Tiles:
    return Tiles(
        text="The rate, r, is the mean count in one minute. At our table it is 0.2, and the mean "
        "wait is 1/r. Build the rule for a wait of more than t minutes.",
        frame="λ = ▢\nP(wait > t) = ▢",
        answer=["r × t", "e^(−λ)"],
        hints="With r = 0.2 and t = 12, λ was 2.4.",
        solution="So P(wait > t) = e^(−r × t). A wait like this has the exponential "
        "distribution. It is the geometric wait of lesson 7, with the tries so close together "
        "that time runs smoothly.",
        mistakes=[
            Mistake("t ÷ r", RATE_FOR_WAIT, "A higher rate should bring more events."),
            Mistake("r ÷ t", RATE_FOR_WAIT, "A longer time should bring more events."),
            Mistake("1 − e^(−λ)", mistakes.COMPLEMENT, "That is for an event within the time."),
        ],
    )


@page.step(after=rule_for_a_smooth_wait)
def first_minute_or_fifth() -> Parts:
    curve = [(half / 2, 0.2 * chance_of_none(half / 10)) for half in range(31)]
    return Parts(
        text="Here is the wait's density curve, for r = 0.2. Find the probability of each wait.",
        pictures=pictures.curve(curve, "Minutes", marks=(0, 5, 10, 15), shaded=(4, 5)),
        parts=[
            Number(
                text="Under 1 minute",
                answer=chance_of_minute(1),
                hints="It is the complement of waiting more than 1 minute.",
                solution="1 − e^(−0.2) ≈ 0.181",
                mistakes=[
                    Mistake(0.2, MEAN_FOR_CHANCE, "That is the mean count in a minute."),
                    Mistake(exp(-0.2), mistakes.COMPLEMENT, "That is for more than 1 minute."),
                ],
            ),
            Number(
                text="From 4 to 5 minutes, which is shaded",
                answer=chance_of_minute(5),
                within=0.01,
                hints="Take the probability of more than 5 from that of more than 4.",
                solution="e^(−0.8) − e^(−1) ≈ 0.0814\nSo the first minute is more than twice as "
                "likely as the fifth!",
                mistakes=[
                    Mistake(exp(-0.8), mistakes.EXTRA_OUTCOMES, "That has the waits over 5 in it.")
                ],
            ),
        ],
    )


@page.step(after=first_minute_or_fifth)
def why_the_first_minute_wins() -> Explanation:
    return Explanation(
        text="Every minute is equally likely to hold a double. So why is the wait most likely to "
        "end in the first one?",
        solution="To end in the fifth minute, the wait needs a double then, and also four empty "
        "minutes before it. The first minute needs only the double. That is why rare events seem "
        "to come in bunches, with long gaps between.",
    )


page.finish(
    "At the rate r, P(wait > t) = e^(−r × t). The mean wait is 1/r, but short waits are the "
    "commonest."
)

page.episode("surely-it-is-due", "Surely it is due")


@page.step(after=rule_for_a_smooth_wait)
def three_more_minutes() -> Number:
    return Number(
        text="You have waited 12 minutes for a double, though the mean wait is 5. A friend says: "
        "“It must come soon now.” What is the probability that you wait more than 3 minutes "
        "longer?",
        answer=chance_of_none(15 * RATE) / chance_of_none(12 * RATE),
        hints="Of the waits that are over 12 minutes, what share are over 15?",
        solution="Divide P(wait > 15) by P(wait > 12).\ne^(−3) ÷ e^(−2.4) = e^(−0.6)\n≈ 0.549\n"
        "That is P(wait > 3), just as if you had only now begun. An exponential wait has no "
        "memory.",
        mistakes=[
            Mistake(exp(-3), mistakes.IGNORED_CONDITION, "You know that 12 minutes have passed."),
            Mistake(0, mistakes.IT_IS_DUE, "The next flips are just like any others."),
            Mistake(1 - exp(-0.6), mistakes.COMPLEMENT, "That is for a double within 3 minutes."),
        ],
    )


@page.step(after=rule_for_a_smooth_wait)
def the_middle_wait() -> Number:
    return Number(
        text="The mean wait is 5 minutes. Half of all waits are longer than the median. Find the "
        "median.",
        answer=MEAN_WAIT * log(2),
        kind="number",
        unit="minutes",
        hints="You need e^(−0.2 × t) = 0.5. Use ln, as in part 1.",
        solution="You need e^(−0.2 × t) = 0.5. Since ln 0.5 is about −0.693, you need 0.2 × t to "
        "be 0.693.\nt = 0.693 ÷ 0.2\n≈ 3.47\nMost waits are shorter than the mean, which a few "
        "very long ones pull up.",
        mistakes=[
            Mistake(5, MEAN_FOR_MIDDLE, "Work out P(wait > 5). Is it a half?"),
            Mistake(2.5, EVEN_DECAY, "Work out P(wait > 2.5). Is it a half?"),
        ],
    )


@page.step(after=three_more_minutes)
def which_wait_forgets() -> Choice:
    return Choice(
        text="Only one of these waits is close to exponential. Which one has no memory?",
        answer="For the next wrong number to ring an office",
        solution="Wrong numbers come from many people who know nothing of each other. A "
        "timetable, a reaction and a battery that runs down all have a usual time. For those, the "
        "longer you have waited, the nearer the end is.",
        mistakes=[
            Mistake(
                "For a tram that keeps to its timetable",
                POISSON_FOR_ANYTHING,
                "With a timetable, the tram really does become due.",
            ),
            Mistake(
                "For a player's hand to reach the pile",
                POISSON_FOR_ANYTHING,
                "That would make the very first instant the likeliest. Is anybody so fast?",
            ),
            Mistake(
                "For a torch's battery to run flat",
                POISSON_FOR_ANYTHING,
                "Is a battery that has run for hours as good as a new one?",
            ),
        ],
    )


page.finish(
    "An exponential wait has no memory, so nothing is ever due. Waits that gather round a usual "
    "length are not exponential."
)

page.episode("test-it-on-real-deals", "Test it on shuffled decks")
page.text("Suppose that doubles come on flips 40, 100 and 400. The gaps are 60 and 300.")
page.editor(
    "share_longer",
    '''
    def share_longer(times, limit):
        """The share of the gaps between neighbouring times that are longer than the limit."""
        ...  # replace the dots with your own lines
    ''',
)


@page.step(needs_python=True)
def write_share_longer() -> Function:
    def share_longer(times: list[int], limit: int) -> float:
        gaps = []
        for n in range(1, len(times)):
            gaps.append(times[n] - times[n - 1])
        long_gaps = [gap for gap in gaps if gap > limit]
        return len(long_gaps) / len(gaps)

    def over_all_the_times(times: list[int], limit: int) -> float:
        return sum(late - early > limit for early, late in pairwise(times)) / len(times)

    def times_for_gaps(times: list[int], limit: int) -> float:
        return sum(time > limit for time in times) / len(times)

    return Function(
        text="Write share_longer(times, limit). The times are a list, in order. For example, "
        "share_longer([40, 100, 400], 200) should give 0.5.",
        answer=share_longer,
        cases=[([40, 100, 400], 200), ([1, 3, 9, 10, 20], 2), ([7, 8], 5)],
        random_case=lambda rng: (sorted(rng.sample(range(60), 8)), rng.randint(2, 9)),
        tolerance=1e-9,
        hints=[
            "First make a list of the gaps. Each is times[n] - times[n - 1].",
            "Count the gaps that are over the limit, and divide by the number of gaps.",
        ],
        solution="With this you can test any list of times against the exponential rule: goals, "
        "messages, or cars that pass your window.",
        mistakes=[
            Mistake(over_all_the_times, mistakes.WRONG_TOTAL, "Three times have only two gaps."),
            Mistake(
                times_for_gaps, WRONG_STRETCH, "Compare the gaps with the limit, not the times."
            ),
        ],
    )


page.text(with_python("When it passes, run the next cell. It lays 5,000 deals end to end."))
page.editor(
    "gaps-in-deals",
    """
    from math import exp

    from snapflake.chance import seeded
    from snapflake.exercises.bank import passes

    seed = 17
    rng = seeded(seed)
    calls = list(range(1, 14)) * 4

    times = []  # of the doubles, counting the 51 flips of each deal that could be one
    for deal in range(5_000):
        deck = rng.shuffled(calls)
        times += [51 * deal + n for n in range(1, 52) if deck[n] == deck[n - 1] == calls[n]]

    if passes("write-share-longer", share_longer):
        for limit in (50, 221, 600):
            found, rule = share_longer(times, limit), exp(-limit / 221)
            print(f"Over {limit} flips: {found:.3f} of the gaps. The rule says {rule:.3f}.")
    else:
        print("Write share_longer first, and run it. Then try this again.")
    """,
    uses_earlier=True,
)


@page.step
def next_customer_soon() -> Number:
    return Number(
        text="Customers come into a shop independently, one every 8 minutes on average. Nobody "
        "has come for 20 minutes. What is the probability that somebody comes in the next 6?",
        answer=1 - chance_of_none(6 / 8),
        hints="Do the 20 minutes matter? Find λ for the next 6.",
        solution="The wait has no memory, so only the next 6 minutes matter.\nλ = 6/8\n= 0.75\n"
        "P(somebody) = 1 − e^(−0.75)\n≈ 0.528",
        mistakes=[
            Mistake(1 - exp(-26 / 8), mistakes.IT_IS_DUE, "The 20 empty minutes are over."),
            Mistake(exp(-6 / 8), mistakes.COMPLEMENT, "That is for nobody."),
            Mistake(0.75, MEAN_FOR_CHANCE, "That is the mean count."),
            Mistake(1 - exp(-8 / 6), RATE_FOR_WAIT, "6 minutes is less than one mean wait."),
        ],
    )


page.finish(
    "The count is Poisson, and the gaps are exponential. They are two views of the same events."
)

page.section("Summary")
page.text(
    """
    - Rare events that come independently, one at a time and at a steady rate, have a Poisson
      count. It depends only on λ, the mean count in the stretch.
    - P(none) is 1/e to the power λ, which is 0.368 when you expect one. For any other count,
      P(exactly k) = P(none) × λᵏ ÷ k!.
    - A Poisson count's variance is λ too. If the tries often hit, the variance is less than the
      mean. If the events come in bunches, it is more.
    - At the rate r, the wait is exponential: P(wait > t) = e⁻ʳᵗ. Its mean is 1/r, and it has no
      memory.
    """,
    after=next_customer_soon,
)

page.section("Exercises")
page.text("The first four are warm-ups. Always begin by finding λ for the stretch in the question.")
page.exercises(
    exercises.page_with_no_misprint,
    exercises.exactly_so_many_goals,
    exercises.spread_of_the_beeps,
    exercises.long_wait_for_a_call,
    exercises.doubles_in_a_small_deck,
    exercises.potholes_on_the_way,
    exercises.orders_in_an_hour,
    exercises.is_it_poisson,
    exercises.wait_in_a_window,
    exercises.part_as_good_as_new,
    exercises.weeks_without_a_fault,
    exercises.raisins_for_the_buns,
    exercises.rare_blood_group,
    exercises.cakes_to_bake,
    exercises.time_to_promise,
)
page.text(
    """
    **Go further.** Poisson should fit best when each flip has the smallest chance of a match.
    Change the deck below to test that. Then try a single suit, with one copy of each rank. Lab 6
    explains the surprise.
    """
)
page.widget("poisson-for-decks", "SnapCounts", compare="poisson", after=which_counts_fit)
page.for_teacher("""
    **Answer.** More ranks help, since each match is then rarer. More copies do not. A single suit
    fits almost perfectly, because one match makes another a little more likely, and that makes up
    for the matches being not so very rare.
""")

page.section("Where next?")
page.text("""
    You have reached the end of the course. You began by asking whether one card would snap, and you
    can now say how long to wait for the rarest snap of all. Now ask some questions of your own.

    - In [the sandbox](sandbox.ipynb), you can change the rules of both games and find out what
      happens.
    - In [the classics](classics.ipynb), you can try your methods on the famous problems of
      probability.

    Shuffle well!
""")

LESSON = page.finished()
