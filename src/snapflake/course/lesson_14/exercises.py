"""Lesson 14's exercises, with those that are kept for homework."""

from fractions import Fraction
from itertools import product
from statistics import pvariance

from snapflake._support.wording import in_words, rounded
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_14.shared import (
    CORRELATION_FOR_CAUSE,
    JOINT_FOR_MARGIN,
    LEFT_OUT_COVARIANCE,
    LOST_THE_SIGN,
    NOT_CENTRED,
    UNITS_FOR_STRENGTH,
)
from snapflake.exercises import (
    Choice,
    Function,
    Mistake,
    Number,
    Parts,
    TwoWayTable,
    mistakes,
    pictures,
    question,
    shown,
)
from snapflake.exercises.kinds.number import comes_to, out_of


@question(level=1, skill="covariance", standards="HSS-ID.B.5")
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
                solution=f"It is {both} of the {games} games: {out_of(both, games)}.",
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
                solution=f"It is {both} of those {both + home_only} games: "
                f"{out_of(both, both + home_only)}.",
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


@question(level=1, skill="covariance")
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
        pictures=pictures.scatter(points, "X", range(0, 11, 2), "Y"),
        model="The three points are equally likely.",
        answer=answer,
        kind="number",
        marks=3,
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


@question(level=1, skill="correlation", standards="HSS-ID.C.8")
def height_and_reach(rng: StableRandom, released: bool) -> Number:
    """Height and jump."""
    first, second, tenths = rng.choice([5, 10]), rng.choice([4, 6, 8, 12]), rng.randint(2, 8)
    answer, covariance = Fraction(tenths, 10), first * second * tenths // 10
    if not released:
        covariance = rng.randint(first * second // 5, first * second * 4 // 5)
        answer = Fraction(covariance, first * second)
    return Number(
        given={"first": first**2, "second": second**2, "covariance": covariance},
        text=f"In a club, height has a variance of {first**2} cm², and the height of a jump has a "
        f"variance of {second**2} cm². Their covariance is {covariance} cm². Find the correlation.",
        model="A made-up club.",
        answer=answer,
        kind="number",
        marks=2,
        hints=["Find the two standard deviations.", "Divide the covariance by both."],
        solution=f"The standard deviations are the square roots, {first} and {second}. Divide by "
        f"both: {covariance} ÷ ({first} × {second}) {comes_to(answer)}.",
        mistakes=[
            Mistake(answer / (first * second), mistakes.WRONG_SPREAD, "Take square roots first.")
        ],
    )


@question(level=1, skill="correlation", standards="HSS-ID.C.8")
def age_and_price(rng: StableRandom) -> Number:
    """Second-hand bikes."""
    years, price = rng.randint(2, 5), 5 * rng.randint(5, 12)
    against = rng.randint(years * price // 3, years * price * 9 // 10)
    answer = Fraction(-against, years * price)
    return Number(
        given={"years": years, "price": price, "covariance": -against},
        text=f"In a shop, the bikes' ages have a standard deviation of {years} years, and their "
        f"prices have one of €{price}. The covariance is −{against}. Find the correlation.",
        model="A made-up shop.",
        answer=answer,
        kind="number",
        marks=2,
        hints=["Divide the covariance by both standard deviations.", "Keep its sign."],
        solution=f"Divide by both standard deviations: −{against} ÷ ({years} × {price}) "
        f"{comes_to(answer)}. Older bikes tend to cost less.",
        mistakes=[
            Mistake(-answer, LOST_THE_SIGN, "The covariance is negative."),
            Mistake(answer / (years * price), mistakes.WRONG_SPREAD, "Do not square them."),
        ],
    )


@question(level=2, skill="correlation", standards="HSS-ID.C.9")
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


@question(level=2, skill="correlation", standards="HSS-ID.C.8", allow="copied")
def new_units_same_link(rng: StableRandom, released: bool) -> Parts:
    """A change of units."""
    covariance, correlation = rng.randint(2, 9), Fraction(rng.randint(3, 8), 10)
    if not released:
        covariance, correlation = rng.randint(2, 40), Fraction(rng.randint(25, 85), 100)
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


@question(level=2, skill="correlation", standards="HSS-ID.C.8")
def sleep_and_scores(rng: StableRandom) -> Parts:
    """From a table of data."""
    hours = [5, 6, 7, 8, 9]
    scores = rng.sample(range(2, 9), 2) + rng.sample(range(9, 15), 3)
    scores[-1] += -sum(scores) % 5  # for a mean that is whole
    points = list(zip(hours, scores, strict=True))
    pupils, products = Distribution(points), sum(x * y for x, y in points)
    covariance, mean, variance = pupils.covariance(), sum(scores) // 5, pvariance(scores)
    answer = float(covariance) / (2 * variance) ** 0.5
    return Parts(
        given={"points": points},
        text=f"Five pupils' hours of sleep and quiz scores are {in_words(map(str, points))}. The "
        f"hours have a variance of 2, and the scores have one of {rounded(variance, 6)}.",
        pictures=pictures.scatter(points, "Hours of sleep", range(4, 11), "Score"),
        model="Made-up data. Take the five as the whole group, so divide by 5.",
        parts=[
            Number(
                text="Find the covariance.",
                answer=covariance,
                kind="number",
                marks=3,
                hints="Find the mean of the products, and take away the product of the means.",
                solution=f"Multiply each pupil's hours by their score. Those products add up to "
                f"{products}, and the means are 7 and {mean}. So "
                f"it is {products} ÷ 5 − 7 × {mean} {comes_to(covariance)}.",
                mistakes=[
                    Mistake(
                        Fraction(products, 5), NOT_CENTRED, "Take away the product of the means."
                    )
                ],
            ),
            Number(
                text="Find the correlation.",
                answer=answer,
                kind="number",
                marks=2,
                hints="Divide by the square root of each variance.",
                solution=f"{rounded(covariance)} ÷ √(2 × {rounded(variance, 6)}) "
                f"{comes_to(answer)}",
                mistakes=[
                    Mistake(
                        answer / (2 * variance) ** 0.5,
                        mistakes.WRONG_SPREAD,
                        "Take square roots first.",
                    )
                ],
            ),
        ],
        follows={"b": f"[a] / √({rounded(2 * variance, 6)})"},
    )


@question(level=2, skill="covariance")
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
        marks=2,
        hints=["Add the variances, and twice the covariance.", "Keep the minus sign."],
        solution=f"It is {ices**2} + {umbrellas**2} − 2 × {against} = {shown(answer)}. A bad day "
        "for one tends to be a good day for the other, which steadies the total.",
        mistakes=[
            Mistake(apart, LEFT_OUT_COVARIANCE, "That needs a covariance of 0."),
            Mistake(apart - against, LEFT_OUT_COVARIANCE, "The covariance counts twice."),
            Mistake(apart + 2 * against, LOST_THE_SIGN, "The covariance is negative."),
        ],
    )


@question(level=3, skill="covariance")
def two_socks_covariance(rng: StableRandom, released: bool) -> Number:
    """One sock, and then another."""
    most = 5 if released else 8
    red, blue = rng.randint(2, most), rng.randint(2, most)
    draws = Distribution.draw([1] * red + [0] * blue, 2)
    answer, one = draws.covariance(), Fraction(red, red + blue)
    return Number(
        given={"red": red, "blue": blue},
        text=f"You take two socks from {red} red and {blue} blue ones. X is 1 if the first is "
        "red, and Y is 1 if the second is red. Otherwise they are 0. Find their covariance.",
        pictures=pictures.bag({"red": red, "blue": blue}),
        model="The first sock is not put back.",
        answer=answer,
        kind="number",
        marks=4,
        hints=["X × Y is 1 only if both are red.", "Take away the product of the two means."],
        solution=f"X × Y has a mean of {draws[1, 1]}, and X and Y each have a mean of {one}. So "
        f"it is {draws[1, 1]} − {one**2} = {shown(answer)}. One red makes another less likely.",
        mistakes=[
            Mistake(0, mistakes.TAKEN_IS_GONE, "That would be so if the sock were put back."),
            Mistake(draws[1, 1], NOT_CENTRED, "That is the mean of X × Y."),
            Mistake(-answer, LOST_THE_SIGN, "Does one red make another more likely?"),
        ],
    )


@question(level=3, skill="covariance")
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


@question(level=3, skill="correlation", standards="HSS-ID.C.8")
def link_from_the_total(rng: StableRandom) -> Number:
    """Two papers."""
    first, second = rng.sample(range(6, 14), 2)
    total = rng.randint(max(first, second) + 3, first + second - 1)
    extra = total**2 - first**2 - second**2
    answer = Fraction(extra, 2 * first * second)
    return Number(
        given={"first": first, "second": second, "total": total},
        text=f"An exam has two papers. The marks on them have standard deviations of {first} and "
        f"{second}, and the total mark has one of {total}. Find the correlation between the "
        "papers.",
        model="A made-up exam.",
        answer=answer,
        kind="number",
        marks=4,
        hints=["Var(X + Y) = Var(X) + Var(Y) + 2 Cov(X, Y).", "Solve that for the covariance."],
        solution=f"Twice the covariance is {total}² − {first}² − {second}² = {extra}. So the "
        f"correlation is {extra} ÷ (2 × {first} × {second}) {comes_to(answer)}.",
        mistakes=[
            Mistake(2 * answer, LEFT_OUT_COVARIANCE, "The covariance counts twice in the total."),
            Mistake(Fraction(extra, 2), UNITS_FOR_STRENGTH, "That is the covariance."),
        ],
    )


@question(level=3, skill="correlation")
def write_correlation(rng: StableRandom) -> Function:
    """The correlation of any two lists."""

    def correlation(xs: list[float], ys: list[float]) -> float:
        gaps_x = [x - sum(xs) / len(xs) for x in xs]
        gaps_y = [y - sum(ys) / len(ys) for y in ys]
        covariance = sum(a * b for a, b in zip(gaps_x, gaps_y, strict=True)) / len(xs)
        spread_x = (sum(a * a for a in gaps_x) / len(xs)) ** 0.5
        spread_y = (sum(b * b for b in gaps_y) / len(ys)) ** 0.5
        return float(covariance / (spread_x * spread_y))

    def over_the_variances(xs: list[float], ys: list[float]) -> float:
        return float(correlation(xs, ys) / (pvariance(xs) * pvariance(ys)) ** 0.5)

    return Function(
        text="Write correlation(xs, ys). It may call your own covariance, if you have written "
        "that.",
        model="Neither list has all of its values the same.",
        answer=correlation,
        cases=[([1, 3, 5, 7], [2, 6, 4, 8]), ([1, 2, 6], [9, 5, 1])],
        random_case=lambda rng: (rng.sample(range(12), 5), rng.sample(range(12), 5)),
        tolerance=1e-9,
        marks=3,
        hints=["A list's variance is its covariance with itself.", "A square root is ** 0.5."],
        solution="Divide the covariance by both standard deviations.",
        mistakes=[
            Mistake(
                over_the_variances, mistakes.WRONG_SPREAD, "Take the square root of each variance."
            )
        ],
    )


@question(level=2, skill="covariance", standards="HSS-ID.B.5", reserved=True)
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


@question(level=3, skill="correlation", standards="HSS-ID.C.8", reserved=True)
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
        pictures=pictures.coins(
            "?" * own + "?*" * shared + "?" * own, "The marked coins count in both"
        ),
        model="The coins are fair and independent.",
        answer=answer,
        calculation=f"{shared}/4 ÷ {each}/4",
        kind="number",
        marks=3,
        hints=["One coin's heads have a variance of 1/4.", "X and Y have the same variance."],
        solution=f"Each has a variance of {Fraction(each, 4)}, so that is also the product of "
        f"their standard deviations. Dividing by it gives {shown(answer)}, which is the share of "
        "their coins that they have in common.",
        mistakes=[
            Mistake(Fraction(shared, 4), UNITS_FOR_STRENGTH, "That is the covariance."),
            Mistake(answer * 4 / each, mistakes.WRONG_SPREAD, "You divided by both variances."),
        ],
    )
