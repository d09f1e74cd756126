"""Lesson 13's exercises, with those that are kept for homework."""

from fractions import Fraction

from snapflake._support.wording import in_words, rounded
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_13.shared import (
    COUNT_FOR_SHARE,
    FASTEST_FOR_SLOWEST,
    FLAT_FOR_SLOPED,
    IGNORED_WIDTH,
    ONE_FOR_ALL,
)
from snapflake.exercises import (
    Choice,
    Letters,
    Mistake,
    Number,
    Parts,
    Table,
    mistakes,
    pictures,
    question,
    shown,
)
from snapflake.exercises.kinds.number import comes_to, out_of


@question(level=1, skill="area-is-probability")
def another_robot(rng: StableRandom) -> Number:
    """Another robot."""
    low, width = 50 * rng.randint(4, 8), 100 * rng.randint(3, 7)
    start, stretch = low + 10 * rng.randint(2, 9), 10 * rng.randint(6, 19)
    answer = Fraction(stretch, width)
    return Number(
        given={"low": low, "high": low + width, "start": start, "stop": start + stretch},
        text=f"A robot's reaction time is uniform from {low} to {low + width} ms. What is the "
        f"probability that it takes from {start} to {start + stretch} ms?",
        pictures=pictures.histogram(
            [low, low + width], [1], "Time, ms", shaded=(start, start + stretch)
        ),
        model="The time is continuous.",
        answer=answer,
        marks=2,
        hints=["Draw the rectangle. How tall is it?", "Find the area over the stretch."],
        solution=f"The rectangle is {width} wide and its area is 1, so it is 1/{width} tall. The "
        f"stretch is {stretch} wide. Its area is {stretch}/{width} = {shown(answer)}.",
        mistakes=[
            Mistake(Fraction(1, width), mistakes.HEIGHT_FOR_PROBABILITY, "That is the height."),
            Mistake(
                Fraction(stretch, low + width),
                mistakes.WRONG_TOTAL,
                f"Its times start at {low} ms, not at 0.",
            ),
        ],
    )


@question(level=1, skill="area-is-probability", standards="HSS-ID.A.1")
def journey_histogram(rng: StableRandom) -> Table:
    """Journeys to school."""
    short, middling = 2 * rng.randint(5, 14), 2 * rng.randint(15, 24)
    counts = [short, middling, 100 - short - middling]
    widths = {"0–5": 5, "5–15": 10, "15–35": 20}
    rows = {
        name: [count, count / (100 * width)]
        for (name, width), count in zip(widths.items(), counts, strict=True)
    }
    return Table(
        given={"counts": counts},
        text="The table shows how long 100 pupils take to get to school. Find the height of each "
        "bar, for a histogram whose whole area is 1.",
        model="A made-up school.",
        columns=["Minutes", "Pupils", "Density"],
        rows=rows,
        blanks=[f"{name}, Density" for name in widths],
        hints=["Turn each count into a share.", "Divide each share by its bin's width."],
        solution="Divide each count by 100, and then by the width: 5, 10 or 20 minutes.",
        mistakes=[Mistake({"0–5, Density": short / 100}, IGNORED_WIDTH, "That is the share.")],
    )


@question(level=1, skill="first-and-last")
def all_in_time(rng: StableRandom, released: bool) -> Number:
    """Everyone in time."""
    players, tenths = rng.randint(3, 5 if released else 8), rng.randint(6, 9)
    one = Fraction(tenths, 10)
    return Number(
        given={"players": players, "tenths": tenths},
        text=f"Each of {players} players slaps within 700 ms with probability {rounded(one)}. What "
        "is the probability that the slowest of them slaps within 700 ms?",
        model="The players are independent.",
        answer=one**players,
        marks=2,
        hints=["What must be true of every player?", "Multiply their probabilities."],
        solution=f"The slowest is in time only if all {players} are. So multiply: "
        f"{rounded(one)}^{players} {comes_to(one**players)}.",
        mistakes=[
            Mistake(one, ONE_FOR_ALL, "That is for one player."),
            Mistake(1 - (1 - one) ** players, FASTEST_FOR_SLOWEST, "That is for the fastest."),
            Mistake((1 - one) ** players, mistakes.COMPLEMENT, "That is for all being late."),
        ],
    )


@question(level=1, skill="first-and-last")
def first_to_answer(rng: StableRandom) -> Number:
    """The first reply."""
    friends, one = rng.randint(3, 6), Fraction(rng.randint(2, 9), 20)
    answer = 1 - (1 - one) ** friends
    return Number(
        given={"friends": friends, "one": one},
        text=f"You send a message to {friends} friends. Each replies within a minute with "
        f"probability {rounded(one)}. What is the probability that the first reply comes within a "
        "minute?",
        model="The friends reply independently.",
        answer=answer,
        marks=2,
        hints=[
            "When does the first reply come too late?",
            "Find the probability that all are late.",
        ],
        solution=f"The first reply is late only if all {friends} are. Each is late with "
        f"probability {rounded(1 - one)}. So it is 1 − {rounded(1 - one)}^{friends} "
        f"{comes_to(answer)}.",
        mistakes=[
            Mistake(one**friends, FASTEST_FOR_SLOWEST, "That is for the last reply."),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is for all being late."),
            Mistake(one, ONE_FOR_ALL, "Any of the friends could be the first."),
        ],
    )


@question(level=2, skill="area-is-probability")
def narrow_strip(rng: StableRandom) -> Number:
    """A narrow strip."""
    time, height, reach = 10 * rng.randint(28, 45), rng.randint(3, 8), rng.randint(2, 5)
    density = Fraction(height, 1_000)
    answer = 2 * reach * density
    return Number(
        given={"time": time, "height": height, "reach": reach},
        text=f"A goalkeeper's reaction time has a density of {rounded(density)} per ms at {time} "
        f"ms. Estimate the probability of a time from {time - reach} to {time + reach} ms.",
        model="A made-up goalkeeper. Over so short a stretch, the curve is nearly straight.",
        answer=answer,
        marks=2,
        hints=["The area is nearly a thin rectangle.", "How wide is it?"],
        solution=f"The strip is {2 * reach} ms wide. Its area is {2 * reach} × {rounded(density)} "
        f"{comes_to(answer)}.",
        mistakes=[
            Mistake(density, mistakes.HEIGHT_FOR_PROBABILITY, "That is the height."),
            Mistake(answer / 2, IGNORED_WIDTH, f"The strip lies on both sides of {time}."),
        ],
    )


@question(level=2, skill="area-is-probability")
def tall_density(rng: StableRandom) -> Choice:
    """Too tall?"""
    height = rng.randint(3, 9)
    return Choice(
        given={"height": height},
        text=f"The density curve of a screw's length reaches a height of {height} per cm. Must "
        "somebody have made a mistake?",
        model="A made-up factory.",
        answer="No, because the lengths may lie in a narrow range.",
        hints=["Which must be 1: the height or the area?", "Try to draw such a rectangle."],
        solution=f"A rectangle that is {height} tall and 1/{height} cm wide has an area of 1. A "
        "density can be as tall as you like, if it is narrow enough.",
        mistakes=[
            Mistake(
                "Yes, because a probability can never be above 1.",
                mistakes.HEIGHT_FOR_PROBABILITY,
                "That is true of probabilities. Is the height one?",
            ),
            Mistake(
                f"No, because {height} screws may have the same length.",
                COUNT_FOR_SHARE,
                "The height is no count. It is a share per centimetre.",
            ),
        ],
    )


@question(level=2, skill="area-is-probability", standards="HSS-ID.A.1")
def parcels_by_frequency_density(rng: StableRandom) -> Parts:
    """Frequency density."""
    edges, heights = [0, 2, 6, 12], [rng.randint(3, 5), rng.randint(6, 8), rng.randint(1, 2)]
    cut = rng.choice([3, 4, 5])
    total = 2 * heights[0] + 4 * heights[1] + 6 * heights[2]
    heavy = (6 - cut) * heights[1] + 6 * heights[2]
    return Parts(
        given={"heights": heights, "cut": cut},
        text="The histogram shows the weights of the parcels in a van. Its bins end at 2, 6 and "
        f"12 kg, and their frequency densities are {in_words(map(str, heights))}.",
        pictures=pictures.histogram(
            edges, heights, "Weight, kg", range(0, 13, 2), up="Frequency density"
        ),
        model="Made-up data. Frequency density is count ÷ width. Take each bin as evenly filled.",
        parts=[
            Number(
                text="How many parcels are there?",
                answer=total,
                kind="number",
                unit="parcels",
                marks=2,
                hints="Each bar's area is its count.",
                solution=f"2 × {heights[0]} + 4 × {heights[1]} + 6 × {heights[2]} = {shown(total)}",
                mistakes=[
                    Mistake(sum(heights), IGNORED_WIDTH, "Multiply each height by its width.")
                ],
            ),
            Number(
                text=f"Estimate the probability that one of them weighs over {cut} kg.",
                answer=Fraction(heavy, total),
                marks=2,
                hints="You need a part of the middle bar, and all of the last.",
                solution=f"The area over {cut} kg is {6 - cut} × {heights[1]} + 6 × {heights[2]} = "
                f"{heavy}. As a share, that is {shown(Fraction(heavy, total))}.",
                mistakes=[
                    Mistake(
                        Fraction(12 - cut, 12),
                        mistakes.EQUALLY_LIKELY,
                        "The bars differ in height.",
                    )
                ],
            ),
        ],
        follows={"b": f"{heavy} / [a]"},
    )


@question(level=2, skill="first-and-last")
def three_deliveries(rng: StableRandom, released: bool) -> Parts:
    """Waiting for parcels."""
    hours = rng.choice([5, 6, 8, 10] if released else range(5, 13))
    wait, parcels = rng.randint(2, hours - 2), rng.randint(2, 3)
    one = Fraction(wait, hours)
    every, some = one**parcels, 1 - (1 - one) ** parcels
    return Parts(
        given={"hours": hours, "wait": wait, "parcels": parcels},
        text=f"You expect {parcels} parcels. Each comes at a uniform time in the next {hours} "
        f"hours, but you must go out after {wait} hours. Find each probability.",
        model="The parcels come independently.",
        parts=[
            Number(
                text="One particular parcel comes before you go.",
                answer=one,
                hints="Find the area of a rectangle.",
                solution=f"It is {wait} of the {hours} hours: {out_of(wait, hours)}.",
            ),
            Number(
                text="The last parcel comes before you go.",
                answer=every,
                calculation=f"({wait}/{hours})^{parcels}",
                marks=2,
                hints="Then all of them have come.",
                solution=f"Multiply {parcels} of those together: {shown(every)}.",
                mistakes=[
                    Mistake(some, FASTEST_FOR_SLOWEST, "That is for the first parcel."),
                    Mistake(one, ONE_FOR_ALL, "The last one comes after all the others."),
                ],
            ),
            Number(
                text="The first parcel comes before you go.",
                answer=some,
                calculation=f"1 − ({hours - wait}/{hours})^{parcels}",
                marks=2,
                hints="The opposite is that all of them come too late.",
                solution=f"All are late with probability {1 - some}, which leaves {shown(some)}.",
                mistakes=[
                    Mistake(1 - some, mistakes.COMPLEMENT, "That is for none in time."),
                    Mistake(one, ONE_FOR_ALL, "Any of the parcels could be the first."),
                ],
            ),
        ],
        follows={"b": f"[a] ^ {parcels}", "c": f"1 - (1 - [a]) ^ {parcels}"},
    )


@question(level=2, skill="first-and-last")
def slowest_in_letters(rng: StableRandom) -> Letters:
    """The slowest, in letters."""
    start, width = rng.randint(2, 9), rng.randint(40, 90)
    return Letters(
        given={"start": start, "stop": start + width},
        text=f"Each of n buses comes at a uniform time from {start} to {start + width} minutes "
        "past noon. For a t in that range, write the probability that the last of them has come by "
        "t minutes past noon.",
        model="The buses are independent.",
        answer=f"((t − {start})/{width})^n",
        letters="t n",
        marks=3,
        hints=[
            "Start with one bus. What share of the rectangle lies to the left of t?",
            "The last has come only if all n have.",
        ],
        solution=f"One bus has come with probability (t − {start})/{width}. All n must have come, "
        "so raise that to the power n.",
        mistakes=[
            Mistake(f"(t − {start})/{width}", ONE_FOR_ALL, "That is for one bus."),
            Mistake(
                f"(t/{start + width})^n",
                mistakes.WRONG_TOTAL,
                f"The times start at {start}, not at 0.",
            ),
        ],
    )


@question(level=3, skill="area-is-probability")
def rising_density(rng: StableRandom) -> Number:
    """Leaving it late."""
    days = rng.choice([7, 8, 10, 12, 14])
    last = rng.randint(1, 3)
    early = Fraction(days - last, days) ** 2
    return Number(
        given={"days": days, "last": last},
        text=f"Students have {days} days to hand in an essay. The density of the time when one "
        "does so rises in a straight line, from zero at the start to its top at the deadline. "
        f"What is the probability that an essay comes in the last {24 * last} hours?",
        pictures=pictures.curve(
            [(0, 0), (days, 1), (days, 0)], "Days", (0, days), (days - last, days)
        ),
        model="A made-up model. No essay is late.",
        answer=1 - early,
        calculation=f"1 − ({Fraction(days - last, days)})²",
        marks=3,
        hints=["Sketch the triangle.", "The earlier essays make a smaller triangle."],
        solution=f"The whole triangle has an area of 1. The earlier essays make a triangle with "
        f"{Fraction(days - last, days)} of its width and of its height, so that area is {early}. "
        f"That leaves {shown(1 - early)}.",
        mistakes=[
            Mistake(Fraction(last, days), FLAT_FOR_SLOPED, "The density is tallest at the end."),
            Mistake(early, mistakes.COMPLEMENT, "That is for the earlier essays."),
            Mistake(
                Fraction(last, days) ** 2,
                mistakes.MISSED_OUTCOMES,
                "That is the thin end of the triangle. You want the thick end.",
            ),
        ],
    )


@question(level=3, skill="area-is-probability", standards="HSS-ID.A.1")
def median_from_a_histogram(rng: StableRandom) -> Number:
    """The middle call."""
    first, second = rng.randint(11, 39), rng.randint(41, 55)
    heights = [Fraction(first, 500), Fraction(second, 1_000), Fraction(100 - first - second, 1_500)]
    rest = Fraction(50 - first, 100)
    answer = 5 + rest / heights[1]
    return Number(
        given={"first": first, "second": second},
        text=f"In a histogram of the lengths of calls, the density is {rounded(heights[0])} up to "
        f"5 minutes, and {rounded(heights[1])} from 5 to 15 minutes. The rest are longer. Estimate "
        "the median length.",
        pictures=pictures.histogram([0, 5, 15, 30], map(float, heights), "Minutes", up="Density"),
        model="Made-up data. Take each bin as evenly filled.",
        answer=answer,
        kind="number",
        unit="minutes",
        marks=3,
        hints=[
            "Half of the area lies to the left of the median.",
            "How much of that half is missing after the first bar?",
        ],
        solution=f"The first bar's area is {rounded(first / 100)}, so we need {rounded(rest)} "
        f"more. The median is 5 + {rounded(rest)} ÷ {rounded(heights[1])} {comes_to(answer)}.",
        mistakes=[
            Mistake(
                10,
                FLAT_FOR_SLOPED,
                "That is the middle of the bin. You want half of the whole area.",
            ),
            Mistake(
                answer - 5,
                mistakes.MISSED_OUTCOMES,
                "That is how far into the second bin it lies. The bin starts at 5.",
            ),
        ],
    )


@question(level=3, skill="first-and-last")
def median_of_the_slowest(rng: StableRandom) -> Number:
    """The time to beat."""
    robots, low, width = rng.randint(2, 6), 100 * rng.randint(2, 4), 100 * rng.randint(3, 5)
    share = 0.5 ** (1 / robots)
    answer = low + share * width
    return Number(
        given={"robots": robots, "low": low, "high": low + width},
        text=f"You play {robots} robots, whose times are uniform from {low} to {low + width} ms. "
        "At what time would your slap have an even chance of being last?",
        model="The robots are independent.",
        answer=answer,
        kind="number",
        unit="ms",
        marks=4,
        hints=[
            f"If each robot beats you with probability F, you need F^{robots} = 1/2.",
            "Take a root to find F, and then turn F into a time.",
        ],
        solution=f"If each robot beats you with probability F, you need F^{robots} = 1/2. So F is "
        f"about {rounded(share, 4)}, and that share of the range must lie below your time.\n"
        f"Time = {low} + {rounded(share, 4)} × {width}\n{comes_to(answer)}",
        mistakes=[
            Mistake(low + width // 2, ONE_FOR_ALL, "That is against one robot."),
            Mistake(low + (1 - share) * width, FASTEST_FOR_SLOWEST, "That is for being first."),
        ],
    )


@question(level=2, skill="area-is-probability", standards="HSS-ID.A.1", reserved=True)
def seedlings_by_area(rng: StableRandom) -> Number:
    """Seedlings."""
    first, cut = rng.choice([6, 7, 8]), rng.randint(12, 18)
    low, high = Fraction(first, 100), Fraction(10 - first, 100)
    answer = 10 * low + (cut - 10) * high
    return Number(
        given={"first": first, "cut": cut},
        text=f"A histogram of seedlings' heights has two bars. From 0 to 10 cm the density is "
        f"{rounded(low)} per cm, and from 10 to 20 cm it is {rounded(high)} per cm. Estimate the "
        f"probability that a seedling is under {cut} cm.",
        pictures=pictures.histogram(
            [0, 10, 20], [first / 100, float(high)], "Height, cm", up="Density"
        ),
        model="Made-up data. Take the heights as evenly spread inside each bin.",
        answer=answer,
        marks=3,
        hints=["You need one whole bar, and a part of the next.", "Add their areas."],
        solution=f"10 × {rounded(low)} + {cut - 10} × {rounded(high)} {comes_to(answer)}.",
        mistakes=[
            Mistake(low + high, mistakes.HEIGHT_FOR_PROBABILITY, "Multiply by the widths."),
            Mistake(Fraction(cut, 20), mistakes.EQUALLY_LIKELY, "The bars differ in height."),
        ],
    )


@question(level=3, skill="first-and-last", reserved=True)
def first_bulb_to_go(rng: StableRandom) -> Number:
    """The first bulb to go."""
    bulbs, fails = rng.randint(3, 6), rng.choice([5, 10, 15])
    one = Fraction(fails, 100)
    answer = 1 - (1 - one) ** bulbs
    return Number(
        given={"bulbs": bulbs, "fails": fails},
        text=f"For a bulb's life in years, F(2) = {rounded(one)}. A lamp has {bulbs} new bulbs. "
        "What is the probability that the shortest of their lives is under 2 years?",
        model="F is the cumulative distribution function. The lives are made up, and independent.",
        answer=answer,
        calculation=f"1 − {rounded(1 - one)}^{bulbs}",
        marks=3,
        hints=["What is the opposite event?", "Find the chance that every bulb lasts 2 years."],
        solution=f"Each lasts with probability {rounded(1 - one)}. Raise that to the power "
        f"{bulbs}, and take it from 1: {shown(float(answer))}.",
        mistakes=[
            Mistake(one**bulbs, FASTEST_FOR_SLOWEST, "That is for the longest life."),
            Mistake(one * bulbs, mistakes.ADDED_CHANCES, "More than one could fail."),
        ],
    )
