"""Lesson 8, from top to bottom as the pupil meets it."""

import math
from collections.abc import Sequence
from fractions import Fraction

from snapflake import snap
from snapflake.chance import Distribution
from snapflake.course.lesson_08 import exercises
from snapflake.course.lesson_08.shared import LUCK_MISJUDGED, standard_error_of
from snapflake.course.model import Pool
from snapflake.course.truths import nearest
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
    mistakes,
    pictures,
    trials,
)

SNAP_CHANCE = 1 - snap.odds.one_flip()["no_snap"]
HALF = Fraction(1, 2)
ESTIMATES = {Fraction(reds, 4): p for reds, p in Distribution.binomial(4, HALF).items()}

MISREAD_THE_LEVEL = mistakes.named("misread-the-level", "Misread what an interval's level promises")
PASSED_SO_PROVED = mistakes.named("passed-so-proved", "Took a test's result for a proof")
ONE_ERROR_ONLY = mistakes.named("one-error-only", "Went one standard error, and not two")
SPREAD_OF_COUNT = mistakes.named(
    "spread-of-count", "Gave the spread of the count, not of the share"
)
SIZE_MENDS_BIAS = mistakes.named("size-mends-bias", "Trusted a big sample that was not random")


def red_places(cards: Sequence[int]) -> list[int]:
    return [place for place, card in enumerate(cards) if trials.is_red(card)]


page = Draft(
    "08-how-sure-are-we",
    "How sure are we?",
    """
    So far we have known the deck, and asked what it will do. Now we turn that round. You have seen
    what a deck did, so what can you say about it? Was it really shuffled? And could you fake a
    shuffle well enough to fool a test?
    """,
    shows_code=True,
)

page.part("How far out is an estimate?")
page.episode("guess-from-a-sample", "Guess from a sample")


@page.step
def estimate_from_forty() -> Number:
    return Number(
        text="A stranger hands you an odd-looking deck. You try 40 flips, and 7 of them snap. "
        "What is your best guess at the probability of a snap?",
        pictures=pictures.bars({"snap": 7, "no snap": 33}, up="Flips"),
        answer=Fraction(7, 40),
        hints="Use the relative frequency.",
        solution="It is 7/40, or 17.5 %. Your flips are a sample, and a guess made from a sample "
        "is an estimate.",
        mistakes=[
            Mistake(SNAP_CHANCE, mistakes.THEORY_FOR_DATA, "This may not be an ordinary deck."),
            Mistake(Fraction(7, 33), mistakes.ODDS_FOR_PROBABILITY, "Divide by all the flips."),
        ],
    )


@page.prediction
def halve_the_error() -> Guess:
    errors = {f"{n:,}": standard_error_of(SNAP_CHANCE, n) for n in (150, 200, 400, 10_000)}
    return Guess(
        text="With 100 flips, your estimate of the chance of a snap is typically out by a few "
        "percentage points. How many flips would halve that error?",
        options=list(errors),
        reveal="Twice the work is not enough! You are about to work out how much it takes.",
        truth=nearest(standard_error_of(SNAP_CHANCE, 100) / 2, errors),
    )


@page.deck
def four_draws_for_red() -> trials.Experiment:
    return trials.Experiment(
        text="Pretend that you do not know what share of a deck is red. Draw four cards, putting "
        "each back. The share that are red is your estimate.",
        draw=trials.cards(4, replace=True, noun="sample"),
        note=trials.Bars(
            map(str, ESTIMATES), lambda cards: str(Fraction(len(red_places(cards)), 4))
        ),
        event=trials.Event("Exactly a half", lambda estimate: estimate == str(HALF)),
        mark=red_places,
        exact=lambda: {str(estimate): chance for estimate, chance in ESTIMATES.items()},
        exact_after="estimates-from-four-draws",
    )


@page.step_about(four_draws_for_red)
def your_estimates_that_missed(tally: trials.Tally) -> Number:
    exact = tally.hits
    return Number(
        text=f"Half of the deck really is red. {tally.who} took {tally.trials:,} samples, and "
        f"{exact:,} of them gave exactly a half. What fraction missed the truth?",
        answer=1 - tally.share,
        hints="Count the other samples, and divide by all of them.",
        solution=f"It is ({tally.trials:,} − {exact:,})/{tally.trials:,}. The gap that luck puts "
        "between an estimate and the truth is called sampling error.",
        mistakes=[Mistake(tally.share, mistakes.COMPLEMENT, "Those are the ones that hit it.")],
        given={"samples": tally.trials, "exact": exact},
    )


page.finish("Each sample gives its own estimate, and luck alone can put it well out.")

page.episode("every-possible-sample", "Every possible sample")


@page.step
def estimates_from_four_draws() -> DistributionTable:
    return DistributionTable(
        text="Four draws have 16 equally likely outcomes, such as red, black, black, red. How "
        "likely is each estimate?",
        pictures=pictures.cards("9H* 4S KC 2D*", "This sample gives the estimate 2/4"),
        variable="Estimate",
        probabilities=ESTIMATES,
        filled=["P(0)"],
        hints=["An estimate of 1/4 means one red card.", "In how many places could it come?"],
        solution="The counts are 1, 4, 6, 4 and 1, out of 16. The estimates centre on the truth, "
        "and yet most of them miss it.",
        mistakes=[
            Mistake(
                {"P(1/4)": Fraction(1, 16)},
                mistakes.ONE_ORDER,
                "The one red card can come in any of the four draws.",
            ),
            Mistake(
                {f"P({Fraction(count, 4)})": Fraction(1, 5) for count in range(1, 5)},
                mistakes.EQUALLY_LIKELY,
                "Some estimates come from more of the 16 outcomes than others.",
            ),
        ],
    )


@page.step(after=estimates_from_four_draws, uses=estimates_from_four_draws)
def spread_of_four_draws() -> Parts:
    return Parts(
        text="Measure the spread of those estimates, as you did in lesson 6. Their mean is 1/2.",
        parts=[
            Number(
                text="What is their variance, the mean squared distance from 1/2?",
                answer=Distribution.binomial(4, Fraction(1, 2)).variance() / 4**2,
                kind="number",
                hints="Two of the 16 outcomes are 1/2 away, and eight are 1/4 away.",
                solution="Variance = 2/16 × (1/2)² + 8/16 × (1/4)²\n= 1/16",
                mistakes=[
                    Mistake(Fraction(3, 16), mistakes.WRONG_SPREAD, "Square each distance first."),
                    Mistake(Fraction(1, 8), mistakes.UNWEIGHTED, "Use the probabilities."),
                    Mistake(1, SPREAD_OF_COUNT, "The estimates run from 0 to 1, not from 0 to 4."),
                ],
            ),
            Number(
                text="What is their standard deviation?",
                answer=Fraction(1, 4),
                kind="number",
                hints="Take the square root of the variance.",
                solution="It is 1/4. The standard deviation of an estimate is called its standard "
                "error. One draw gives 0 or 1, so it is always 1/2 out. It took four draws to "
                "halve that.",
            ),
        ],
        follows={"b": "sqrt([a])"},
    )


page.finish("The standard error says how far an estimate typically lands from the truth.")

page.episode("a-rule-for-any-sample", "A rule for any sample")


@page.step(after=spread_of_four_draws)
def variances_of_the_reds() -> Table:
    variances = {draws: Distribution.binomial(draws, HALF).variance() for draws in range(1, 5)}
    return Table(
        text="This time, take the number of reds itself. Find its variance for two draws and for "
        "three, and look for a pattern.",
        pictures=[
            pictures.bars({0: 1, 1: 2, 2: 1}, "Reds in two draws", up="Ways"),
            pictures.bars({0: 1, 1: 3, 2: 3, 3: 1}, "Reds in three draws", up="Ways"),
        ],
        columns=["Draws", "Variance"],
        rows={draws: [variance] for draws, variance in variances.items()},
        blanks=["2, Variance", "3, Variance"],
        hints="Two draws have mean 1. Of their four outcomes, two are 1 away from it.",
        solution="Each draw adds another 1/4. So n draws have n times the variance of one.",
        mistakes=[
            Mistake(
                {"2, Variance": Fraction(2, 3), "3, Variance": Fraction(5, 4)},
                mistakes.UNWEIGHTED,
                "The middle counts come up in more ways.",
            )
        ],
    )


@page.step
def variance_of_one_try() -> Number:
    p = Fraction(1, 5)
    return Number(
        text="Now change the chance. One try is a hit with probability 0.2. A hit counts 1, and a "
        "miss counts 0. What is the variance of one try?",
        pictures=pictures.spinner([1, 0, 0, 0, 0]),
        answer=Distribution({1: p, 0: 1 - p}).variance(),
        kind="number",
        hints="The mean is 0.2. A hit is 0.8 from that, and a miss is 0.2 from it.",
        solution="Variance = 0.2 × 0.8² + 0.8 × 0.2²\n= 0.16\n"
        "That is 0.2 × 0.8. For any p, one try has variance p(1 − p).",
        mistakes=[
            Mistake(Fraction(34, 100), mistakes.UNWEIGHTED, "A miss is likelier than a hit."),
            Mistake(Fraction(2, 5), mistakes.WRONG_SPREAD, "That is the standard deviation."),
            Mistake(p, mistakes.WRONG_SPREAD, "That is the mean. Square each distance from it."),
            Mistake(p**2, mistakes.MISSED_OUTCOMES, "That is for a miss. A hit is further away."),
        ],
    )


@page.step(after=variance_of_one_try, uses=variances_of_the_reds)
def spread_of_a_hundred_tries() -> Parts:
    return Parts(
        text="The pattern in your table holds for any p, as long as the tries are independent. "
        "Make 100 tries with p = 0.2, and count the hits.",
        parts=[
            Number(
                text="What is the standard deviation of the count?",
                answer=4,
                kind="number",
                hints="The count's variance is 100 times that of one try.",
                solution="The variance is 100 × 0.16 = 16, so the standard deviation is 4.",
                mistakes=[
                    Mistake(16, mistakes.WRONG_SPREAD, "That is the variance. Take its root."),
                    Mistake(
                        40,
                        mistakes.NO_SQUARE_ROOT,
                        "Multiply the variance by 100, and then take the root.",
                    ),
                ],
            ),
            Number(
                text="Your estimate is the count divided by 100. What is its standard error?",
                answer=Fraction(4, 100),
                hints="Dividing every count by 100 divides their spread by 100, too.",
                solution="It is 4 ÷ 100 = 0.04.",
            ),
        ],
        follows={"b": "[a] / 100"},
    )


@page.step(after=spread_of_a_hundred_tries)
def rule_for_a_standard_error() -> Tiles:
    return Tiles(
        text="Do the same with letters, for n tries.",
        frame="Standard error = √(▢ × ▢ ÷ ▢)",
        answer=["p", "(1 − p)", "n"],
        hints="Take the root of n × p × (1 − p), divide by n, and simplify.",
        solution="Dividing by n outside the root is dividing by n² inside it. One n then cancels.",
        mistakes=[
            Mistake(
                "n²",
                mistakes.NO_SQUARE_ROOT,
                "The count's variance has an n on top, which cancels one of those.",
            ),
            Mistake("√n", mistakes.NO_SQUARE_ROOT, "That gap is under the root sign already."),
        ],
    )


page.finish("A bigger sample has a more spread-out count, but a steadier share.")

page.episode("the-square-root-law", "The square root law")


@page.step(after=rule_for_a_standard_error)
def errors_for_more_flips() -> Table:
    errors = {flips: standard_error_of(SNAP_CHANCE, flips) for flips in (100, 200, 400)}
    return Table(
        text="A flip from a fresh shuffle snaps with p = 29/221. Use your rule to find each "
        "standard error. Give decimals, to three significant figures.",
        columns=["Flips", "Standard error"],
        rows={flips: [error] for flips, error in errors.items()},
        hints="For the first, work out 29/221 × 192/221 ÷ 100, and take the square root.",
        solution="They are 0.0338, 0.0239 and 0.0169. To halve the error, you need four times the "
        "flips. This is the square root law.",
        mistakes=[
            Mistake(
                {f"{flips}, Standard error": error**2 for flips, error in errors.items()},
                mistakes.WRONG_SPREAD,
                "That is the variance. Take its square root.",
            ),
            Mistake(
                {f"{flips}, Standard error": errors[100] * 100 / flips for flips in (200, 400)},
                mistakes.NO_SQUARE_ROOT,
                "The n is under the root sign. Use the formula afresh for each row.",
            ),
        ],
    )


page.demonstration(
    "estimate_from",
    """
    from itertools import permutations
    from statistics import stdev

    from snapflake.chance import plots, seeded
    from snapflake.widgets import After

    seed = 8  # change this number to get other shuffles
    rng = seeded(seed)
    deck = list(range(1, 14)) * 4

    # For each way to flip one card onto another as we call "two": is it a snap?
    snaps = [card in (2, beneath) for beneath, card in permutations(deck, 2)]


    def spread_of_estimates(flips):
        return stdev(sum(rng.choices(snaps, k=flips)) / flips for _ in range(4_000))


    p = 29 / 221
    errors = {
        "Simulated": {n: spread_of_estimates(n) for n in (25, 50, 100, 200, 400)},
        "Formula": {n: (p * (1 - p) / n) ** 0.5 for n in range(25, 401)},
    }
    After(
        "errors-for-more-flips",
        "The computer took 4,000 samples of each size, and measured their spread.",
        plots.lines(errors, "How the error shrinks", "Flips", "Standard error"),
    )
    """,
    after=errors_for_more_flips,
)


@page.step(after=errors_for_more_flips)
def why_twice_is_not_enough() -> Explanation:
    return Explanation(
        text="A friend doubles their flips, to halve their error. Explain why that will not work.",
        solution="The n is under a square root. So twice the flips divides the error only by √2, "
        "which is about 1.41.",
    )


@page.step
def error_of_many_tosses() -> Parts:
    return Parts(
        text="You estimate the probability of heads by tossing a fair coin 2,500 times.",
        pictures=pictures.coins("H T"),
        parts=[
            Number(
                text="What is the standard error?",
                answer=Fraction(1, 2) / 50,
                hints="Here p = 0.5 and n = 2,500.",
                solution="It is √(0.5 × 0.5 ÷ 2,500) = 0.01.",
                mistakes=[
                    Mistake(Fraction(1, 10_000), mistakes.WRONG_SPREAD, "Take the square root."),
                    Mistake(25, SPREAD_OF_COUNT, "Divide it by the number of tosses."),
                ],
            ),
            Number(
                text="How many tosses in all would make it ten times smaller?",
                answer=2_500 * 10**2,
                kind="number",
                hints="The square root of n must grow ten times.",
                solution="You need 100 times as many, which is 250,000.",
                mistakes=[
                    Mistake(
                        25_000,
                        mistakes.NO_SQUARE_ROOT,
                        "That makes n ten times as big, but not its square root.",
                    )
                ],
            ),
        ],
    )


page.finish("Half the error costs four times the trials.", guessed=halve_the_error)

page.part("How can we say how sure we are?")
page.episode("give-a-range", "Give a range")


@page.step
def look_back_at_the_truth() -> Choice:
    return Choice(
        text="A dog is nearly always within 2 metres of its owner. In thick fog, you spot the dog "
        "20 metres along a path. Where is the owner?",
        answer="Very likely between 18 and 22 metres",
        solution="If the dog is near the owner, then the owner is near the dog. An estimate is "
        "like the dog, and the truth is like its owner.",
        mistakes=[
            Mistake(
                "Certainly between 18 and 22 metres",
                MISREAD_THE_LEVEL,
                "Now and then the dog strays further.",
            ),
            Mistake(
                "Very likely at 20 metres exactly",
                LUCK_MISJUDGED,
                "The dog is near its owner, but seldom at the very same spot.",
            ),
        ],
    )


@page.step(after=look_back_at_the_truth)
def rule_for_an_interval() -> Tiles:
    return Tiles(
        text="A large sample's estimate lands within two standard errors of the truth about 95 % "
        "of the time. Build a range that will usually catch the truth. The sign ± means “plus or "
        "minus”.",
        frame="▢ ± ▢ × ▢",
        answer=["estimate", "2", "standard error"],
        swaps=[(2, 3)],
        hints="Start from what you can see, and reach out on both sides.",
        solution="This is a 95 % confidence interval. Its reach to each side is the margin of "
        "error. Lesson 12 shows where the 95 % comes from.",
        mistakes=[
            Mistake(
                "truth",
                mistakes.THEORY_FOR_DATA,
                "You do not know the truth, so you cannot start from it.",
            ),
            Mistake(
                "variance", mistakes.WRONG_SPREAD, "A variance is a squared distance. Use its root."
            ),
            Mistake("1", ONE_ERROR_ONLY, "One standard error would miss too often."),
        ],
    )


@page.step(after=rule_for_an_interval)
def interval_for_the_odd_deck() -> Parts:
    estimate, error = Fraction(80, 400), Fraction(2, 100)
    return Parts(
        text="You give the stranger's deck a longer test: 400 flips, each from a fresh shuffle. "
        "This time 80 snap. You do not know p, so use your estimate in its place.",
        pictures=pictures.bars({"snap": 80, "no snap": 320}, up="Flips"),
        parts=[
            Number(
                text="What is the standard error?",
                answer=error,
                hints="Your estimate is 80/400. Put it into √(p(1 − p)/n).",
                solution="The estimate is 0.2.\nStandard error = √(0.2 × 0.8 ÷ 400)\n= 0.02",
                mistakes=[
                    Mistake(error**2, mistakes.WRONG_SPREAD, "Take the square root."),
                    Mistake(400 * error, SPREAD_OF_COUNT, "Divide it by the number of flips."),
                ],
            ),
            Number(
                text="Where does the 95 % interval start?",
                answer=estimate - 2 * error,
                solution="0.2 − 2 × 0.02 = 0.16.",
                mistakes=[
                    Mistake(
                        estimate - error, ONE_ERROR_ONLY, "That is one standard error away. Go two."
                    )
                ],
            ),
            Number(
                text="Where does it end?",
                answer=estimate + 2 * error,
                solution="0.2 + 2 × 0.02 = 0.24. An ordinary deck's 13.1 % lies outside the "
                "interval, so this deck really does seem odd.",
                mistakes=[
                    Mistake(
                        estimate + error, ONE_ERROR_ONLY, "That is one standard error away. Go two."
                    )
                ],
            ),
        ],
        follows={"b": "0.2 - 2 × [a]", "c": "0.2 + 2 × [a]"},
    )


page.finish("An estimate with a margin of error says how sure you are.")

page.episode("when-the-recipe-breaks", "When the recipe breaks")


@page.deck
def snaps_in_ten_flips() -> trials.Experiment:
    return trials.Experiment(
        text="Take a very small sample: just ten flips of an ordinary deck. How many snap?",
        draw=trials.cards(10, calls=True, verb="Deal", noun="sample"),
        note=trials.Dots("Snaps", lambda cards: len(trials.snaps(cards)), high=5),
        mark=trials.snaps,
    )


@page.step_about(snaps_in_ten_flips)
def your_samples_with_no_snap(tally: trials.Tally) -> Number:
    quiet, share = tally[0], Fraction(tally[0], tally.trials)
    return Number(
        text=f"{tally.who} took {tally.trials:,} samples, and {quiet:,} had no snap. What "
        "fraction of the samples would estimate the chance of a snap as 0?",
        answer=share,
        hints="With no snap in ten flips, the estimate is 0 ÷ 10.",
        solution=f"It is {quiet:,} ÷ {tally.trials:,}. In the long run, about a quarter do.",
        mistakes=[Mistake(1 - share, mistakes.COMPLEMENT, "Those samples had a snap.")],
        given={"samples": tally.trials, "quiet": quiet},
    )


@page.step
def interval_with_no_hits() -> Number:
    return Number(
        text="A friend tries just 10 flips, and none of them snaps. What margin of error do two "
        "standard errors give, if you use the estimate in place of p?",
        answer=0,
        kind="number",
        hints="The estimate is 0. Put that into the formula.",
        solution="It gives 0, as if your friend were certain that a snap is impossible! The recipe "
        "needs a fair number of hits and of misses: about ten of each, or more.",
    )


page.demonstration(
    "cell-06b82e8c",
    """
    from snapflake.chance import Estimate
    from snapflake.widgets import After

    few, many = Estimate.proportion(0, 10), Estimate.proportion(80, 400)
    After(
        "interval-with-no-hits",
        "Snapflake uses a finer recipe, Wilson's interval, which copes with small counts.",
        f"For your friend's flips, it gives {100 * few.low:.0f} % to {100 * few.high:.1f} %.",
        f"For the stranger's deck, it gives {100 * many.low:.1f} % to {100 * many.high:.1f} %."
        " That is close to yours.",
    )
    """,
    after=interval_with_no_hits,
)


page.finish("Trust two standard errors only when you have about ten hits and ten misses, or more.")

page.episode("what-does-95-promise", "What does 95 % promise?")


@page.step
def intervals_that_should_miss() -> Number:
    return Number(
        text="Two hundred people each take their own sample, and each works out a 95 % interval "
        "without a slip. About how many of the intervals miss the truth?",
        answer=200 * Fraction(5, 100),
        kind="number",
        hints="What share of the intervals catch it?",
        solution="About 5 % miss, which is 10 of them. Those people did nothing wrong, and they "
        "cannot tell that they were the unlucky ones.",
        mistakes=[
            Mistake(190, mistakes.COMPLEMENT, "Those are the ones that catch it."),
            Mistake(5, mistakes.PROBABILITY_FOR_COUNT, "That is how many miss in each hundred."),
            Mistake(0, MISREAD_THE_LEVEL, "Luck can put an estimate far out, with no slip at all."),
        ],
    )


page.text("""
    With an ordinary deck we know the truth, so we can watch. Each upright line below is the
    interval from one sample. The truth stays still, and the intervals jump about.
""")

page.widget(
    "cell-042492fa",
    "HundredIntervals",
    seed=8,
    after=intervals_that_should_miss,
    pool=Pool("Share of flips that snap, in sample 1", lambda: 1 - snap.odds.one_flip()["no_snap"]),
)


@page.step
def dials_of_an_interval() -> Parts:
    return Parts(
        text="Press “New samples” a few times after each change.",
        hints="The sentence under the picture gives the catches and the width.",
        parts=[
            Choice(
                text="Take more flips in each sample. What happens to the intervals?",
                answer="They get narrower, and miss about as often.",
                solution="A bigger sample buys a narrower interval, with the same promise.",
                mistakes=[
                    Mistake(
                        "They get narrower, and miss far less often.",
                        MISREAD_THE_LEVEL,
                        "The estimates get closer, but the intervals shrink to match.",
                    ),
                    Mistake(
                        "They stay as wide, and miss far less often.",
                        mistakes.NO_SQUARE_ROOT,
                        "Read the width under the picture.",
                    ),
                ],
            ),
            Choice(
                text="The level is the share of intervals that should catch the truth. Raise it "
                "to 99 %. What happens to the intervals now?",
                answer="They get wider, and miss less often.",
                solution="To be surer with the same data, you need a wider interval.",
                mistakes=[
                    Mistake(
                        "They get narrower, and miss less often.",
                        MISREAD_THE_LEVEL,
                        "A narrower interval would miss the truth more often.",
                    )
                ],
            ),
        ],
    )


page.finish(
    "The 95 % is a promise about the method: it says how often such intervals catch the truth."
)

page.episode("is-bigger-always-better", "Is bigger always better?")


@page.step
def whom_to_ask() -> Choice:
    return Choice(
        text="You want to know what share of a town's people play cards. Which survey is best?",
        answer="Ask 200 people, drawn by lot from the whole town.",
        solution="An interval allows only for luck. If the way that you pick people favours one "
        "answer, the sample is biased.",
        mistakes=[
            Mistake(
                "Ask 2,000 people, as they leave a big games fair.",
                SIZE_MENDS_BIAS,
                "Are those people like the rest of the town?",
            ),
            Mistake(
                "Ask everyone online, and use the first 1,000 replies.",
                SIZE_MENDS_BIAS,
                "Who will bother to answer a survey about cards?",
            ),
        ],
    )


@page.step(after=whom_to_ask)
def why_size_cannot_mend_bias() -> Explanation:
    return Explanation(
        text="Suppose that you asked ten times as many people at the games fair. What would "
        "improve, and what would not?",
        solution="The interval would get narrower, but it would still be round the wrong number. "
        "People at a games fair are not like the whole town.",
    )


@page.step
def headline_from_a_poll() -> Parts:
    error = standard_error_of(Fraction(520, 1_000), 1_000)
    return Parts(
        text="In a made-up poll of 1,000 people picked at random, 520 say yes. The headline is "
        "“Most people agree”.",
        parts=[
            Number(
                text="Find the margin of error, as two standard errors.",
                answer=2 * error,
                hints="The estimate is 0.52.",
                solution="Margin = 2 × √(0.52 × 0.48 ÷ 1,000)\n≈ 0.0316",
                mistakes=[
                    Mistake(
                        error, ONE_ERROR_ONLY, "That is one standard error, and the margin is two."
                    )
                ],
            ),
            Choice(
                text="Is the poll good evidence for the headline?",
                answer="No",
                options=["Yes", "No"],
                shuffle=False,
                solution="The interval runs from 48.8 % to 55.2 %. It includes shares under a "
                "half, so the poll cannot tell.",
                mistakes=[Mistake("Yes", LUCK_MISJUDGED, "How low does the interval go?")],
            ),
        ],
    )


page.finish(
    "Before you trust a survey, ask how its people were picked, and find its margin of error."
)

page.part("Was the deck really shuffled?")
page.episode("fake-a-shuffle", "Fake a shuffle")
page.text(
    "Can you fool the computer? Quickly make up an order of red and black that looks shuffled."
)

page.widget("cell-b8430f87", "FakeShuffle", seed=8)


@page.step
def longest_run_of_a_colour() -> Choice:
    return Choice(
        text="Look at the longest run of one colour in your fake. Then press “Try a real shuffle” "
        "several times. How long is a real shuffle's longest run, usually?",
        answer="4 to 8 cards",
        options=["2 or 3 cards", "4 to 8 cards", "9 cards or more"],
        shuffle=False,
        solution="Real shuffles are streaky. People tend to feel that a long run does not look "
        "random, so they change colour too often. That is what the test looks for.",
        mistakes=[
            Mistake("2 or 3 cards", LUCK_MISJUDGED, "Look again, and count across line ends."),
            Mistake("9 cards or more", LUCK_MISJUDGED, "That is rare. Try a few more."),
        ],
    )


@page.step(after=longest_run_of_a_colour)
def why_neat_colours_are_suspicious() -> Explanation:
    return Explanation(
        text="A whole deck goes red, black, red, black, to the end. That order is as likely as any "
        "other. Why should you still be suspicious?",
        pictures=pictures.cards("5H 9S KD 2C 7H JS 3D 8C"),
        solution="Hardly any orders change colour so often, so a shuffle almost never does it. "
        "Somebody arranging the cards easily could.",
    )


page.finish("To spot a fake, compare it with what real shuffles do.")

page.episode("could-it-be-luck", "Could it be luck?")
page.text("A friend says that she can feel a card's colour. She names four hidden cards rightly!")


@page.deck
def guess_four_colours() -> trials.Experiment:
    return trials.Experiment(
        text="She knew that two were red and two were black. Could a guesser do it? Say “red, red, "
        "black, black” every time.",
        draw=trials.cards(
            4, "A A 2 2", labels=["“red”", "“red”", "“black”", "“black”"], verb="Deal", noun="deal"
        ),
        note=trials.Bars(
            ["All right", "Not all"],
            lambda cards: "All right" if red_places(cards) == [0, 1] else "Not all",
        ),
        mark=lambda cards: [n for n, card in enumerate(cards) if trials.is_red(card) == (n < 2)],
        exact=lambda: Fraction(1, math.comb(4, 2)),
        exact_after="luck-of-a-guesser",
    )


@page.step
def ways_to_guess_four_cards() -> Listing:
    return Listing(
        text="List every way to call two of the cards red and two black. Write each like RBBR.",
        pictures=pictures.cards("7H 4S 9C QD", "This order is RBBR"),
        answer=["RRBB", "RBRB", "RBBR", "BRRB", "BRBR", "BBRR"],
        hints="Start with those that begin with R. Where can the other R go?",
        solution="There are 6 ways, and just one of them is right.",
    )


@page.step(after=ways_to_guess_four_cards)
def luck_of_a_guesser() -> Parts:
    return Parts(
        text="Suppose that she has no gift at all, and is only guessing.",
        pictures=pictures.cards("? ? ? ?"),
        parts=[
            Number(
                text="What is the probability that she gets all four right?",
                answer=Fraction(1, math.comb(4, 2)),
                hints="Each way in your list is equally likely to be the right one.",
                solution="It is 1/6. Luck does that quite often, so you should not be impressed.",
                mistakes=[
                    Mistake(Fraction(1, 16), mistakes.EXTRA_OUTCOMES, "She knows that two are red.")
                ],
            ),
            Number(
                text="She tries eight cards, four of each colour, and again gets them all right. "
                "What is the probability of that?",
                answer=Fraction(1, math.comb(8, 4)),
                hints="In how many ways can you choose which four of the eight are red?",
                solution="It is 1/70, or 1.43 %. Now luck is a poor explanation.",
                mistakes=[
                    Mistake(Fraction(1, 256), mistakes.EXTRA_OUTCOMES, "Exactly four are red."),
                    Mistake(Fraction(1, 36), mistakes.MISSED_OUTCOMES, "The reds can be anywhere."),
                ],
            ),
        ],
    )


@page.step(after=luck_of_a_guesser)
def rule_for_a_test() -> Tiles:
    return Tiles(
        text="You have just carried out a test. Build its method.",
        frame="Suppose that it is ▢. Find the chance of a result ▢. If that is ▢, doubt what you "
        "supposed.",
        answer=["only luck", "this extreme or more", "small"],
        hints="What did you suppose about your friend? Which of her results impressed you?",
        solution="What you suppose is the null hypothesis. The chance that you find is the "
        "p-value.",
        mistakes=[
            Mistake(
                "a real gift",
                mistakes.CONDITION_TURNED,
                "You began by supposing that she was guessing.",
            ),
            Mistake(
                "large", LUCK_MISJUDGED, "If luck often does it, there is no reason to doubt luck."
            ),
        ],
    )


page.finish("A test asks how often luck alone would do as well.")

page.episode("too-many-pairs", "A deck with too many pairs")
page.text("You fear that a quick shuffle left too many pairs. You deal, and get **eight**.")


@page.deck
def pairs_in_good_shuffles() -> trials.Experiment:
    return trials.Experiment(
        text="Is that bad shuffling, or luck? Deal some well-shuffled decks. Can you get eight "
        "pairs or more?",
        draw=trials.cards(52, verb="Deal", noun="deck"),
        note=trials.Dots("Pairs", lambda cards: len(trials.pairs(cards)), high=10),
        event=trials.Event("Eight or more", lambda pairs: pairs >= 8),
        mark=trials.pairs,
        exact=snap.odds.equal_neighbours,
        exact_after="luck-of-eight-pairs",
    )


@page.step
def luck_of_eight_pairs() -> Number:
    return Number(
        text="Of 10,000 good shuffles, you can expect 196 to have seven pairs, 67 to have eight, "
        "and 27 to have more. What is the p-value for your deal?",
        answer=Fraction(67 + 27, 10_000),
        hints="Nine pairs would have made you even more suspicious, so those count too.",
        solution="p-value = (67 + 27) ÷ 10,000\n= 0.94 %\n"
        "Good shuffles seldom do this, so we doubt the shuffle. A result is often called "
        "significant if its p-value is under 5 %.",
        mistakes=[
            Mistake(Fraction(67, 10_000), mistakes.MISSED_OUTCOMES, "Add the more extreme deals."),
            Mistake(Fraction(27, 10_000), mistakes.OFF_BY_ONE, "Exactly eight counts as well."),
            Mistake(
                Fraction(290, 10_000),
                mistakes.EXTRA_OUTCOMES,
                "Seven pairs is fewer than you got, so leave those deals out.",
            ),
        ],
    )


@page.step(after=luck_of_eight_pairs)
def what_the_p_value_says() -> Choice:
    return Choice(
        text="Three friends explain the result. Who is right?",
        answer="“Of well-shuffled decks, 0.94 % have this many pairs or more.”",
        solution="A p-value starts by supposing that the null hypothesis is true. So it cannot "
        "tell you how likely that is. For that you would need Bayes' rule, and some idea of how "
        "often people shuffle badly.",
        mistakes=[
            Mistake(
                "“Of decks with this many pairs or more, 0.94 % were well shuffled.”",
                mistakes.CONDITION_TURNED,
                "Which decks did we count? Every one of them was well shuffled.",
            ),
            Mistake(
                "“It is under 5 %, which proves that this deck was badly shuffled.”",
                PASSED_SO_PROVED,
                "Good shuffles do sometimes give eight pairs. It is evidence, but not proof.",
            ),
        ],
    )


page.finish(
    "A p-value is the chance of such a result, given luck. It is not the chance that it was luck.",
    dealt=pairs_in_good_shuffles,
    worked=luck_of_eight_pairs,
)

page.episode("program-the-test", "Program the test")
page.text(
    "You read a function that counts pairs in lesson 6. Can you write one without looking back?"
)

page.editor(
    "count_pairs",
    '''
    def count_pairs(cards):
        """How many cards in this list of ranks equal the one before."""
        # Start a count at 0, and go through the cards from the second one on.
        # Add 1 whenever a card equals the one before it, and return the count.
    ''',
)


@page.step(needs_python=True)
def write_count_pairs() -> Function:
    def count_pairs(cards: list[int]) -> int:
        pairs = 0
        for place in range(1, len(cards)):
            if cards[place] == cards[place - 1]:
                pairs += 1
        return pairs

    def round_the_end(cards: list[int]) -> int:
        return count_pairs([cards[-1], *cards])

    return Function(
        text="Finish count_pairs(cards) in the cell above. It should return how "
        "many cards have the same rank as the one before. Three alike in a row make two pairs.",
        answer=count_pairs,
        cases=[([4, 9, 9, 2],), ([5, 5, 5, 1, 1],), ([7, 3, 7],), ([2, 2, 8, 6, 6, 2],)],
        random_case=lambda rng: (rng.choices(range(1, 4), k=rng.randint(2, 20)),),
        hints=["Loop over range(1, len(cards)).", "Compare cards[place] with cards[place - 1]."],
        solution="Start at the second card, and add 1 whenever a card equals the one before it.",
        mistakes=[
            Mistake(
                round_the_end,
                mistakes.EXTRA_OUTCOMES,
                "The first card has none before it. In Python, cards[-1] is the last card.",
            )
        ],
    )


page.text(with_python("When it passes, run this cell to see what luck alone can do."))

page.editor(
    "cell-b6407f3d",
    """
    from snapflake.chance import seeded
    from snapflake.exercises.bank import passes

    seed = 8
    rng = seeded(seed)
    deck = list(range(1, 14)) * 4

    if passes("write-count-pairs", count_pairs):
        by_luck = [count_pairs(rng.sample(deck, 52)) for _ in range(10_000)]
        for pairs in range(max(by_luck) + 1):
            print(f"Pairs: {pairs:2}   Deals: {by_luck.count(pairs):5,}")
    else:
        print("Finish count_pairs, and then try this again.")
    """,
    uses_earlier=True,
)


page.demonstration(
    "cell-00dc7fcc",
    """
    from snapflake import snap
    from snapflake.chance import plots
    from snapflake.widgets import After

    exact = snap.odds.equal_neighbours()
    chart = exact.plot(title="The pairs in a well-shuffled deck", xlabel="Pairs in a deal")
    chart.axes.axvspan(7.5, 10.5, color=plots.ORANGE, alpha=0.2, label="Eight or more")
    After(
        "luck-of-eight-pairs",
        f"Counting every possible deal gives {100 * float(exact.at_least(8)):.3f} %.",
        "How near was your simulation?",
        chart,
    )
    """,
    after=luck_of_eight_pairs,
)


page.finish("If you can simulate the null hypothesis, you can estimate a p-value.")

page.episode("somebody-will-be-lucky", "Somebody will be lucky")
page.text('"One group in our class got eight pairs, so they must have shuffled badly." Must they?')


@page.step(after=luck_of_eight_pairs)
def twelve_honest_groups() -> Number:
    one = Fraction(94, 10_000)
    return Number(
        text="Twelve groups all shuffle perfectly, and deal once each. What is the probability "
        "that at least one of them gets eight pairs or more?",
        answer=1 - (1 - one) ** 12,
        hints="One group does so with probability 0.0094. How likely is it that none does?",
        solution="P(at least one) = 1 − (1 − 0.0094)¹²\n≈ 10.7 %\n"
        "Give luck enough tries, and it will do something surprising. Before you accuse that "
        "group, ask them to deal again.",
        mistakes=[
            Mistake(one, mistakes.ONE_EVENT_ONLY, "That is for one particular group."),
            Mistake(12 * one, mistakes.ADDED_CHANCES, "That is the mean number of such groups."),
            Mistake((1 - one) ** 12, mistakes.COMPLEMENT, "That is the chance that none does."),
        ],
    )


@page.step
def is_the_die_loaded() -> Parts:
    return Parts(
        text="You suspect that a die gives too many sixes. You roll it 60 times, and get 15. In a "
        "made-up simulation of 1,000 such tests of a fair die, 31 had exactly 15 sixes and 34 had "
        "more.",
        pictures=pictures.dice("6"),
        parts=[
            Number(
                text="What is the p-value?",
                answer=Fraction(31 + 34, 1_000),
                hints="Count the tests that were at least as extreme as yours.",
                solution="It is (31 + 34)/1,000 = 6.5 %.",
                mistakes=[
                    Mistake(
                        Fraction(31, 1_000),
                        mistakes.MISSED_OUTCOMES,
                        "Count the tests that had more sixes, too.",
                    ),
                    Mistake(Fraction(34, 1_000), mistakes.OFF_BY_ONE, "Exactly 15 counts too."),
                ],
            ),
            Choice(
                text="Call a p-value under 5 % significant. What should you say?",
                answer="This is too little evidence to call it loaded.",
                solution="The result is not significant. That does not show that the die is fair: "
                "a slightly loaded one could easily pass so short a test.",
                mistakes=[
                    Mistake(
                        "This test has shown that the die is a fair one.",
                        PASSED_SO_PROVED,
                        "Could a loaded die have given this result, too?",
                    ),
                    Mistake(
                        "This is significant evidence that it is loaded.",
                        LUCK_MISJUDGED,
                        "Is the p-value under 5 %?",
                    ),
                ],
            ),
        ],
    )


page.finish("Choose your test before you look. Neither passing it nor failing it is a proof.")

page.section("Summary")
page.text(
    """
    - An estimate from n independent tries has standard error √(p(1 − p)/n). Four times the tries
      gives half the error.
    - With enough hits and misses, two standard errors to each side make a 95 % confidence
      interval. About one such interval in twenty misses the truth.
    - An interval allows for luck. It does not allow for a biased sample.
    - A p-value is the probability of a result at least as extreme as yours, if the null
      hypothesis is true. It is not the probability that the null hypothesis is true.
    - Choose your test before you look. Passing it does not prove that all is well.
    """,
    after=is_the_die_loaded,
)

page.section("Exercises")
page.text("The warm-ups come first. You can always have another go with new numbers.")
page.exercises(
    exercises.read_a_p_value,
    exercises.p_value_from_a_chart,
    exercises.standard_error,
    exercises.top_of_the_interval,
    exercises.how_many_trials,
    exercises.many_groups,
    exercises.error_in_an_interval,
    exercises.prizes_in_packets,
    exercises.does_the_app_cheat,
    exercises.size_of_a_poll,
    exercises.school_survey,
)
page.editor(
    "high_p_value",
    '''
    def high_p_value(seen, simulated):
        """The share of the simulated results that are at least as extreme as the one seen."""
        # Write your code here.
    ''',
)
page.exercises(exercises.write_p_value, needs_python=True)
page.text("""
    **Go further.** A test can only find the fault that it looks for. Can you pass the fake-shuffle
    test with an order that is obviously not random? Then invent a second test that would catch you.
""")
page.for_teacher("""
    **Answer.** Red, red, black, black, over and over, has 25 colour changes and passes. Testing the
    longest run catches it, because a real shuffle almost always has a run of at least three.
""")

LESSON = page.finished()
