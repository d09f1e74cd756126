"""Lesson 8, How sure are we? Sampling error, intervals, and tests by simulation."""

import math
from fractions import Fraction

from snapflake import snap
from snapflake._support.wording import percent, rounded
from snapflake.chance import Distribution, Estimate
from snapflake.chance.seeds import StableRandom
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
    mistakes,
    prediction,
    question,
    shown,
    step,
)
from snapflake.exercises.bank.truths import nearest
from snapflake.exercises.kinds.number import comes_to

SNAP_CHANCE = 1 - snap.odds.one_flip()["no_snap"]
RANDOM_SAMPLE = "Made-up data, from a random sample of a much larger group."

MISREAD_THE_LEVEL = mistakes.named("misread-the-level", "Misread what an interval's level promises")
PASSED_SO_PROVED = mistakes.named("passed-so-proved", "Took a test's result for a proof")
ONE_ERROR_ONLY = mistakes.named("one-error-only", "Went one standard error, and not two")
SPREAD_OF_COUNT = mistakes.named(
    "spread-of-count", "Gave the spread of the count, not of the share"
)
LUCK_MISJUDGED = mistakes.named("luck-misjudged", "Misjudged what luck alone can do")
SIZE_MENDS_BIAS = mistakes.named("size-mends-bias", "Trusted a big sample that was not random")


def standard_error_of(share: Fraction, trials: int) -> float:
    return math.sqrt(share * (1 - share) / trials)


# Part 1: how far out is an estimate?


@step
def estimate_from_forty() -> Number:
    return Number(
        text="A stranger hands you an odd-looking deck. You try 40 flips, and 7 of them snap. "
        "What is your best guess at the probability of a snap?",
        answer=Fraction(7, 40),
        hints="Use the relative frequency.",
        solution="It is 7/40, or 17.5 %. The flips that you tried are a sample, and a guess made "
        "from a sample is an estimate. Another 40 flips would probably give a different one.",
        mistakes=[
            Mistake(SNAP_CHANCE, mistakes.THEORY_FOR_DATA, "This may not be an ordinary deck."),
            Mistake(Fraction(7, 33), mistakes.ODDS_FOR_PROBABILITY, "Divide by all the flips."),
        ],
    )


@prediction
def halve_the_error() -> Guess:
    errors = {f"{n:,}": standard_error_of(SNAP_CHANCE, n) for n in (150, 200, 400, 10_000)}
    return Guess(
        text="With 100 flips, your estimate of the chance of a snap is typically out by a few "
        "percentage points. How many flips would halve that error?",
        options=list(errors),
        reveal="Twice the work is not enough! You are about to work out how much it takes.",
        truth=nearest(standard_error_of(SNAP_CHANCE, 100) / 2, errors),
    )


@step
def estimates_from_four_draws() -> DistributionTable:
    reds = Distribution.binomial(4, Fraction(1, 2))
    return DistributionTable(
        text="Four draws have 16 equally likely outcomes, such as red, black, black, red. How "
        "likely is each estimate?",
        variable="Estimate",
        probabilities={Fraction(count, 4): chance for count, chance in reds.items()},
        filled=["P(0)"],
        hints=["An estimate of 1/4 means one red card.", "In how many places could it come?"],
        solution="The counts are 1, 4, 6, 4 and 1, out of 16. The estimates centre on the truth, "
        "and yet most of them miss it.",
        mistakes=[
            Mistake({"P(1/4)": Fraction(1, 16)}, mistakes.ONE_ORDER, "Any draw can be red."),
            Mistake(
                {f"P({Fraction(count, 4)})": Fraction(1, 5) for count in range(1, 5)},
                mistakes.EQUALLY_LIKELY,
                "Some estimates come from more of the 16 outcomes than others.",
            ),
        ],
    )


@step(after=estimates_from_four_draws)
def spread_of_four_draws() -> Parts:
    return Parts(
        text="Measure the spread of those estimates, as you did in lesson 6. Their mean is 1/2.",
        parts=[
            Number(
                text="What is their variance, the mean squared distance from 1/2?",
                answer=Distribution.binomial(4, Fraction(1, 2)).variance() / 4**2,
                kind="number",
                hints="Two of the 16 outcomes are 1/2 away, and eight are 1/4 away.",
                solution="It is 2/16 × (1/2)² + 8/16 × (1/4)² = 1/16.",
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


@step
def variance_of_one_try() -> Number:
    p = Fraction(1, 5)
    return Number(
        text="One try counts 1 with probability 0.2, and otherwise counts 0. So its mean is 0.2. "
        "What is its variance?",
        answer=Distribution({1: p, 0: 1 - p}).variance(),
        kind="number",
        hints="A hit is 0.8 from the mean, and a miss is 0.2 from it.",
        solution="It is 0.2 × 0.8² + 0.8 × 0.2² = 0.16. That is the same as 0.2 × 0.8. For any p, "
        "one try has variance p(1 − p).",
        mistakes=[
            Mistake(Fraction(34, 100), mistakes.UNWEIGHTED, "A miss is likelier than a hit."),
            Mistake(Fraction(2, 5), mistakes.WRONG_SPREAD, "That is the standard deviation."),
            Mistake(p, mistakes.WRONG_SPREAD, "That is the mean. Square each distance from it."),
            Mistake(p**2, mistakes.MISSED_OUTCOMES, "That is for a miss. A hit is further away."),
        ],
    )


@step(after=variance_of_one_try)
def spread_of_a_hundred_tries() -> Parts:
    return Parts(
        text="When tries are independent, their variances add. You make 100 of those tries, and "
        "count the hits.",
        parts=[
            Number(
                text="What is the standard deviation of the count?",
                answer=4,
                kind="number",
                hints="Add up 100 variances, and then take the square root.",
                solution="The variance is 100 × 0.16 = 16, so the standard deviation is 4.",
                mistakes=[
                    Mistake(16, mistakes.WRONG_SPREAD, "That is the variance. Take its root."),
                    Mistake(40, mistakes.NO_SQUARE_ROOT, "Add the variances, not their roots."),
                ],
            ),
            Number(
                text="Your estimate is the count divided by 100. What is its standard error?",
                answer=Fraction(4, 100),
                hints="Dividing every count by 100 divides their spread by 100, too.",
                solution="It is 4/100 = 0.04. With n tries you would take the root of np(1 − p), "
                "and divide by n. So the standard error is √(p(1 − p)/n).",
            ),
        ],
        follows={"b": "[a] / 100"},
    )


@step(after=spread_of_a_hundred_tries)
def errors_for_more_flips() -> Table:
    errors = {flips: standard_error_of(SNAP_CHANCE, flips) for flips in (100, 200, 400)}
    return Table(
        text="An ordinary deck snaps with p = 29/221. Use √(p(1 − p)/n) to find the standard error "
        "for each number of flips. Give decimals, to three significant figures.",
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


@step
def error_of_many_tosses() -> Parts:
    return Parts(
        text="You estimate the probability of heads by tossing a fair coin 2,500 times.",
        parts=[
            Number(
                text="What is the standard error?",
                answer=Fraction(1, 2) / 50,
                hints="Here p = 0.5 and n = 2,500.",
                solution="It is √(0.5 × 0.5/2,500) = 0.01.",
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
                mistakes=[Mistake(25_000, mistakes.NO_SQUARE_ROOT, "The error shrinks slowly.")],
            ),
        ],
    )


# Part 2: how can we say how sure we are?


@step
def look_back_at_the_truth() -> Choice:
    return Choice(
        text="A dog is nearly always within 2 metres of its owner. In thick fog, you spot the dog "
        "20 metres along a path. Where is the owner?",
        answer="Very likely between 18 and 22 metres",
        solution="If the dog is near the owner, then the owner is near the dog. The estimate is "
        "our dog, and the truth is its owner. So reach two standard errors to each side of the "
        "estimate, and you will usually catch the truth.",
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


@step
def interval_for_the_odd_deck() -> Parts:
    estimate, error = Fraction(80, 400), Fraction(2, 100)
    return Parts(
        text="You give the stranger's deck a longer test: 400 flips, each from a fresh shuffle. "
        "This time 80 snap. You do not know p, so use your estimate in its place.",
        parts=[
            Number(
                text="What is the standard error?",
                answer=error,
                hints="Your estimate is 80/400. Put it into √(p(1 − p)/n).",
                solution="The estimate is 0.2, so the standard error is √(0.2 × 0.8/400) = 0.02.",
                mistakes=[
                    Mistake(error**2, mistakes.WRONG_SPREAD, "Take the square root."),
                    Mistake(400 * error, SPREAD_OF_COUNT, "Divide it by the number of flips."),
                ],
            ),
            Number(
                text="Go two standard errors below the estimate. Where are you?",
                answer=estimate - 2 * error,
                solution="0.2 − 2 × 0.02 = 0.16.",
                mistakes=[
                    Mistake(
                        estimate - error, ONE_ERROR_ONLY, "That is one standard error away. Go two."
                    )
                ],
            ),
            Number(
                text="And two standard errors above it?",
                answer=estimate + 2 * error,
                solution="0.2 + 2 × 0.02 = 0.24. The range from 16 % to 24 % is a 95 % confidence "
                "interval. Its reach to each side is the margin of error. An ordinary deck's "
                "13.1 % lies outside it, so this deck really does seem odd.",
                mistakes=[
                    Mistake(
                        estimate + error, ONE_ERROR_ONLY, "That is one standard error away. Go two."
                    )
                ],
            ),
        ],
        follows={"b": "0.2 - 2 × [a]", "c": "0.2 + 2 × [a]"},
    )


@step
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


@step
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


@step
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
                solution="To be surer with the same data, you have to say less.",
                mistakes=[
                    Mistake(
                        "They get narrower, and miss less often.",
                        MISREAD_THE_LEVEL,
                        "Would a smaller net catch more fish?",
                    )
                ],
            ),
        ],
    )


@step
def whom_to_ask() -> Choice:
    return Choice(
        text="You want to know what share of a town's people play cards. Which survey is best?",
        answer="Ask 200 people, drawn by lot from the whole town.",
        solution="An interval allows for luck, and for nothing else. If the way that you pick "
        "people favours one answer, the sample is biased. Asking more of them only gives a "
        "narrower interval round the wrong number.",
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


@step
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
                solution="It is 2 × √(0.52 × 0.48/1,000) = 0.0316.",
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


# Part 3: was the deck really shuffled?


@step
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


@step
def ways_to_guess_four_cards() -> Listing:
    return Listing(
        text="List every way that she could name two of the cards red and two black. Write each "
        "like RBBR.",
        answer=["RRBB", "RBRB", "RBBR", "BRRB", "BRBR", "BBRR"],
        hints="Start with those that begin with R. Where can the other R go?",
        solution="There are 6 ways, and just one of them is right.",
    )


@step(after=ways_to_guess_four_cards)
def luck_of_a_guesser() -> Parts:
    return Parts(
        text="Suppose that she has no gift at all, and is only guessing.",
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
                solution="It is 1/70, or 1.43 %. Now luck is a poor explanation. Perhaps you "
                "should look at the backs of those cards!",
                mistakes=[
                    Mistake(Fraction(1, 256), mistakes.EXTRA_OUTCOMES, "Exactly four are red."),
                    Mistake(Fraction(1, 36), mistakes.MISSED_OUTCOMES, "The reds can be anywhere."),
                ],
            ),
        ],
    )


@step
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


@step
def luck_of_eight_pairs() -> Number:
    return Number(
        text="Of 10,000 good shuffles, you can expect 196 to have seven pairs, 67 to have eight, "
        "and 27 to have more. What is the p-value for your deal?",
        answer=Fraction(67 + 27, 10_000),
        hints="Nine pairs would have made you even more suspicious, so those count too.",
        solution="It is (67 + 27)/10,000 = 0.94 %. Good shuffles seldom do this, so we doubt the "
        "shuffle. A common rule is to call a result significant if its p-value is under 5 %.",
        mistakes=[
            Mistake(Fraction(67, 10_000), mistakes.MISSED_OUTCOMES, "Add the more extreme deals."),
            Mistake(Fraction(27, 10_000), mistakes.OFF_BY_ONE, "Exactly eight counts as well."),
            Mistake(Fraction(290, 10_000), mistakes.EXTRA_OUTCOMES, "Seven is less extreme."),
        ],
    )


@step(after=luck_of_eight_pairs)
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


@step(after=luck_of_eight_pairs)
def twelve_honest_groups() -> Number:
    one = Fraction(94, 10_000)
    return Number(
        text="Twelve groups all shuffle perfectly, and deal once each. What is the probability "
        "that at least one of them gets eight pairs or more?",
        answer=1 - (1 - one) ** 12,
        hints="One group does so with probability 0.0094. How likely is it that none does?",
        solution="It is 1 − (1 − 0.0094)¹² = 10.7 %. Give luck enough tries, and it will do "
        "something surprising. So choose your test before you look, and ask that group to deal "
        "again.",
        mistakes=[
            Mistake(one, mistakes.ONE_EVENT_ONLY, "That is for one particular group."),
            Mistake(12 * one, mistakes.ADDED_CHANCES, "That is the mean number of such groups."),
            Mistake((1 - one) ** 12, mistakes.COMPLEMENT, "That is the chance that none does."),
        ],
    )


@step
def is_the_die_loaded() -> Parts:
    return Parts(
        text="You suspect that a die gives too many sixes. You roll it 60 times, and get 15. In a "
        "made-up simulation of 1,000 such tests of a fair die, 31 had exactly 15 sixes and 34 had "
        "more.",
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
                text="Using the 5 % rule, what should you say?",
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


# Exercises


@question(level=1, standards="HSS-IC.A.2")
def read_a_p_value(rng: StableRandom) -> Number:
    """Read off a p-value."""
    seen, pairs = rng.randint(5, 7), snap.odds.equal_neighbours()
    jitter = [rng.randint(-4, 4) for _ in range(2)]
    exactly, more = round(2000 * pairs[seen]), round(2000 * pairs.at_least(seen + 1))
    exactly, more = exactly + jitter[0], more + jitter[1]
    answer = Fraction(exactly + more, 2000)
    return Number(
        given={"exactly": exactly, "more": more},
        text=f"You suspect that bad shuffling leaves too many pairs, and your deal has {seen}. Of "
        f"2,000 good shuffles, {2000 - exactly - more:,} had fewer than {seen} pairs, {exactly} "
        f"had exactly {seen}, and {more} had more. What is the p-value?",
        model="Made-up counts. The null hypothesis is a well-shuffled deck.",
        answer=answer,
        hints=["Which shuffles were at least as extreme as yours?", "A tie with yours counts."],
        solution=f"{exactly} + {more} of the 2,000 had {seen} or more: {shown(answer)}. That is "
        f"{'under' if answer < 0.05 else 'not under'} the usual 5 %.",
        mistakes=[
            Mistake(
                Fraction(exactly, 2000),
                mistakes.MISSED_OUTCOMES,
                "Count the shuffles that had more pairs, too.",
            ),
            Mistake(Fraction(more, 2000), mistakes.OFF_BY_ONE, f"Exactly {seen} counts as well."),
            Mistake(1 - answer, mistakes.COMPLEMENT, "Those are the less extreme shuffles."),
        ],
    )


@question(level=1, standards="HSS-IC.A.1")
def standard_error(rng: StableRandom) -> Number:
    """A standard error."""
    p, root = rng.choice([(10, 3), (20, 4), (50, 5), (80, 4), (90, 3)])
    size = 5 * rng.randint(2, 5)
    answer, chance = Fraction(root, 10 * size), Fraction(p, 100)
    return Number(
        given={"percent": p, "seeds": size**2},
        text=f"Each seed sprouts with probability {rounded(chance)}. You sow {size**2:,}. What is "
        "the standard error of the share that sprout? Give it as a decimal or a percentage.",
        model="The seeds sprout independently.",
        answer=answer,
        hints=["The formula is √(p(1 − p)/n).", f"p(1 − p) is {rounded(chance * (1 - chance))}."],
        solution=f"√({rounded(chance)} × {rounded(1 - chance)}/{size**2}) = {shown(answer)}.",
        mistakes=[
            Mistake(answer**2, mistakes.WRONG_SPREAD, "That is the variance. Take its root."),
            Mistake(answer / size, mistakes.NO_SQUARE_ROOT, "The n goes under the root as well."),
            Mistake(2 * answer, mistakes.WRONG_SPREAD, "That is the 95 % margin: two of them."),
            Mistake(answer * size, mistakes.NO_SQUARE_ROOT, "That is for a single seed."),
        ],
    )


@question(level=1, standards="HSS-IC.B.4")
def top_of_the_interval(rng: StableRandom) -> Number:
    """The top of the interval."""
    points, tenths = rng.randint(21, 68), rng.randint(11, 29)
    estimate, error = Fraction(points, 100), Fraction(tenths, 1_000)
    answer = estimate + 2 * error
    return Number(
        given={"points": points, "tenths": tenths},
        text=f"A survey estimates the share of pupils who cycle to school as {rounded(estimate)}, "
        f"with a standard error of {rounded(error)}. What is the top of the 95 % interval?",
        model=f"{RANDOM_SAMPLE} The margin of error is two standard errors.",
        answer=answer,
        hints=["Find the margin of error first.", "Add it to the estimate."],
        solution=f"{rounded(estimate)} + 2 × {rounded(error)} {comes_to(answer)}.",
        mistakes=[
            Mistake(estimate + error, mistakes.WRONG_SPREAD, "That is one standard error up."),
            Mistake(2 * error, mistakes.WRONG_SPREAD, "That is the margin. Add the estimate."),
        ],
    )


@question(level=2, standards="HSS-IC.A.1")
def how_many_trials(rng: StableRandom) -> Number:
    """A narrower interval."""
    flips, times = 100 * rng.randint(1, 8), rng.randint(3, 6)
    return Number(
        given={"flips": flips, "times": times},
        text=f"You estimate the probability of a snap from {flips} flips. How many flips in all "
        f"would make the standard error {times} times smaller?",
        model="The flips are independent.",
        kind="number",
        unit="flips",
        answer=flips * times**2,
        hints=["The standard error goes with 1/√n.", f"So √n must be {times} times as large."],
        solution=f"You need {times}² = {times**2} times the flips: {shown(flips * times**2)}.",
        mistakes=[
            Mistake(flips * times, mistakes.NO_SQUARE_ROOT, "The error shrinks more slowly."),
            Mistake(times**2, mistakes.WRONG_TOTAL, "That is how many times more you need."),
        ],
    )


@question(level=2, standards="HSS-IC.A.2")
def many_groups(rng: StableRandom) -> Number:
    """Somebody will be accused."""
    groups, level = rng.randint(6, 16), rng.choice([2, 5])
    keep = Fraction(100 - level, 100)
    answer = 1 - keep**groups
    return Number(
        given={"groups": groups, "level": level},
        text=f"A test accuses a well-shuffled deck {level} % of the time. In a class, {groups} "
        "groups all shuffle well. What is the probability that at least one is accused?",
        model="The groups are independent.",
        answer=answer,
        hints=["Use the complement.", f"One group is cleared with probability {rounded(keep)}."],
        solution=f"1 − {rounded(keep)}^{groups} is {shown(float(answer))}.",
        mistakes=[
            Mistake(
                groups * (1 - keep), mistakes.ADDED_CHANCES, "That is the mean number accused."
            ),
            Mistake(1 - keep, mistakes.MISSED_OUTCOMES, "That is for one particular group."),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is the chance that all are cleared."),
        ],
    )


@question(level=2, standards="HSS-IC.A.1 HSS-IC.B.4")
def prizes_in_packets(rng: StableRandom) -> Parts:
    """A prize in the packet."""
    prizes, root = rng.choice([(10, 3), (20, 4), (36, Fraction(24, 5))])
    size = rng.choice([20, 30, 40])
    packets, estimate = size**2, Fraction(prizes, 100)
    margin = 2 * Fraction(root) / (10 * size)
    claim = prizes + rng.choice([1, 6, 8])
    is_inside = Fraction(claim, 100) <= estimate + margin
    right, wrong = ("Yes", "No") if is_inside else ("No", "Yes")
    found = int(estimate * packets)
    return Parts(
        given={"packets": packets, "found": found, "claim": claim},
        text=f"A maker says that {claim} % of its packets hold a prize. Testers open {packets:,} "
        f"packets, and find {found} prizes.",
        model=RANDOM_SAMPLE,
        hints=["The standard error is √(p(1 − p)/n).", "Use your estimate for p."],
        parts=[
            Number(
                text="Estimate the share of packets that hold a prize.",
                answer=estimate,
                solution=f"{found} out of {packets:,} is {shown(estimate)}.",
                mistakes=[
                    Mistake(
                        Fraction(claim, 100),
                        mistakes.THEORY_FOR_DATA,
                        "That is what the maker says. Use what the testers found.",
                    )
                ],
            ),
            Number(
                text="Find the margin of error, as two standard errors.",
                answer=margin,
                solution=f"2 × √({rounded(estimate)} × {rounded(1 - estimate)}/{packets}) = "
                f"{shown(margin)}.",
                mistakes=[
                    Mistake(
                        margin / 2,
                        mistakes.WRONG_SPREAD,
                        "That is one standard error, and the margin is two.",
                    )
                ],
            ),
            Choice(
                text="Does the maker's claim lie inside the 95 % interval?",
                answer=right,
                options=["Yes", "No"],
                shuffle=False,
                solution=f"The interval runs from {percent(estimate - margin)} to "
                f"{percent(estimate + margin)}.",
                mistakes=[Mistake(wrong, mistakes.WRONG_SPREAD, "Add (b) to (a), and compare.")],
            ),
        ],
    )


@question(level=3, standards="HSS-IC.B.4")
def size_of_a_poll(rng: StableRandom) -> Number:
    """How many must we ask?"""
    margin = Fraction(rng.choice([10, 20, 25, 40, 50]), 1_000)
    answer = 1 / margin**2
    return Number(
        given={"margin": margin},
        text="You are planning a poll, and expect about half of the people to say yes. You want a "
        f"margin of error of {rounded(margin)}. How many people must you ask?",
        model="A random sample of a much larger group. The margin is two standard errors.",
        kind="number",
        unit="people",
        answer=answer,
        hints=["With p = 0.5, simplify 2 × √(p(1 − p)/n).", "The margin is 1/√n. Solve for n."],
        solution=f"The margin is 2 × √(0.25/n) = 1/√n. So √n = {1 / margin}, and n is "
        f"{shown(answer)}.",
        mistakes=[
            Mistake(1 / margin, mistakes.NO_SQUARE_ROOT, "That is √n."),
            Mistake(answer / 4, mistakes.WRONG_SPREAD, "The margin is two standard errors."),
        ],
    )


@question(level=3, standards="HSS-IC.A.1")
def school_survey(rng: StableRandom) -> Explanation:
    """A survey."""
    asked = rng.choice([50, 80, 100, 120])
    yes = asked // 2 + rng.randint(2, 5)
    share = Estimate.proportion(yes, asked)
    return Explanation(
        given={"asked": asked, "yes": yes},
        text=f"A pupil asks the first {asked} people to arrive at a large school whether lessons "
        f"should start earlier, and {yes} say yes. The headline is “Most pupils want an earlier "
        "start”. Give two different reasons to doubt it.",
        model="A made-up survey.",
        hints=["Work out a 95 % interval. Is 50 % in it?", "Who arrives first?"],
        solution="First, sampling error: even for a random sample, the 95 % interval would run "
        f"from about {percent(share.low, 2)} to {percent(share.high, 2)}, which includes shares "
        "under a half. Second, the sample is not random: early arrivers are likelier to "
        "like early starts. Asking more of them would mend the first fault, but not the second.",
    )


@question(level=3, standards="HSS-IC.A.2")
def write_p_value(rng: StableRandom) -> Function:
    """Write a p-value."""

    def high_p_value(seen: int, simulated: list[int]) -> float:
        return sum(result >= seen for result in simulated) / len(simulated)

    return Function(
        text="Write high_p_value(seen, simulated). It gets your result and a list of simulated "
        "ones, and returns the share of those that are at least as extreme.",
        model="High results are the extreme ones.",
        answer=high_p_value,
        cases=[(5, [3, 5, 2, 7, 4]), (9, [1, 2, 3, 4]), (2, [2, 2, 3, 1])],
        random_case=lambda rng: (rng.randint(-3, 9), rng.choices(range(-5, 10), k=12)),
        hints=["sum(...) counts how often a comparison is True.", "Divide by len(simulated)."],
        solution="Count the simulated results that reach yours, and divide by how many there are.",
        mistakes=[
            Mistake(
                lambda seen, simulated: sum(x > seen for x in simulated) / len(simulated),
                mistakes.OFF_BY_ONE,
                "A result equal to yours is as extreme as yours.",
            )
        ],
    )


@question(level=2, standards="HSS-IC.B.4", reserved=True)
def margin_for_late_trains(rng: StableRandom) -> Number:
    """Late trains."""
    trains, late = 50 * rng.randint(4, 9), rng.randint(24, 70)
    error = standard_error_of(Fraction(late, trains), trains)
    return Number(
        given={"trains": trains, "late": late},
        text=f"Of {trains} trains, {late} were late. Find the margin of error for the share of all "
        "trains that are late, as two standard errors.",
        model=RANDOM_SAMPLE,
        answer=2 * error,
        hints=["Estimate p from the sample.", "The standard error is √(p(1 − p)/n)."],
        solution=f"With p = {late}/{trains}, the margin 2 × √(p(1 − p)/{trains}) is "
        f"{shown(2 * error)}.",
        mistakes=[
            Mistake(error, mistakes.WRONG_SPREAD, "That is one standard error."),
            Mistake(2 * error**2, mistakes.WRONG_SPREAD, "Take the square root before you double."),
        ],
    )


@question(level=3, standards="HSS-IC.A.2", reserved=True)
def tap_or_bottle(rng: StableRandom) -> Number:
    """Tap or bottle?"""
    glasses = rng.randint(6, 10)
    right = Distribution.binomial(glasses, Fraction(1, 2))
    answer = right.at_least(glasses - 1)
    return Number(
        given={"glasses": glasses},
        text=f"A friend says that he can tell tap water from bottled. You fill {glasses} glasses, "
        f"tossing a coin for each, and he names {glasses - 1} rightly. What is the p-value?",
        model="The null hypothesis is that he guesses. High scores are the extreme ones.",
        answer=answer,
        hints=["Which scores are at least as good as his?", "One slip can come at any glass."],
        solution=f"Of {2**glasses:,} equally likely outcomes, {glasses} have one slip and 1 has "
        f"none. So the p-value is {shown(answer)}.",
        mistakes=[
            Mistake(right[glasses - 1], mistakes.MISSED_OUTCOMES, "A perfect score counts too."),
            Mistake(2 * right[glasses], mistakes.ONE_ORDER, "The slip can come at any glass."),
        ],
    )
