"""Lesson 13, from top to bottom as the pupil meets it."""

from fractions import Fraction
from itertools import pairwise
from math import log
from statistics import NormalDist

from snapflake import snap
from snapflake._support.wording import percent, rounded
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_13 import exercises
from snapflake.course.lesson_13.shared import (
    COUNT_FOR_SHARE,
    FASTEST_FOR_SLOWEST,
    FLAT_FOR_SLOPED,
    IGNORED_WIDTH,
    ONE_FOR_ALL,
)
from snapflake.course.model import Only
from snapflake.course.writing import Draft, in_jupyter, with_python
from snapflake.exercises import (
    Choice,
    Explanation,
    Function,
    Grid,
    Guess,
    Mistake,
    Number,
    Parts,
    Table,
    Tiles,
    mistakes,
    pictures,
    trials,
)

TWENTY_TIMES = (
    "430, 455, 470, 490, 505, 520, 535, 545, 560, 570, "
    "585, 595, 615, 640, 665, 705, 750, 810, 880, 960"
)
BINS = (400, 500, 600, 1_000)
EARLIEST, LATEST = 400, 800  # the robot's times, in milliseconds
CHILDS_TIMES = range(400, 900, 100)
LOG_OF_TIME = NormalDist(log(600), 0.25)  # the simulated player's

DATA_FOR_AREA = mistakes.named("data-for-area", "Counted the data instead of finding an area")
CHANCE_AT_THE_MEAN = mistakes.named(
    "chance-at-the-mean", "Took the chance at the average for the average chance"
)
COUNTED_FOR_MEASURED = mistakes.named("counted-for-measured", "Mixed up discrete and continuous")


def robot_under(time: int) -> Fraction:
    return Fraction(time - EARLIEST, LATEST - EARLIEST)


def robots_time(rng: StableRandom) -> float:
    return rng.uniform(EARLIEST, LATEST)


def players_curve(shaded: tuple[int, int]) -> pictures.Picture:
    points = [(time, LOG_OF_TIME.pdf(log(time)) / time) for time in range(250, 1_251, 25)]
    return pictures.curve(points, "Time, ms", (300, 500, 800, 1_200), shaded)


page = Draft(
    "13-how-fast-are-your-hands",
    "How fast are your hands?",
    """
    In Irish Snap, the last hand down picks up the pile. So how fast are you, and how fast do you
    need to be? In this lesson you will time your own hands, and find out.
    """,
    shows_code=True,
)

page.part("How do you draw a time?")
page.episode("time-your-hands", "Time your hands")
page.text(
    "Play two or three games. The table times your slaps in **milliseconds** (ms), which are "
    "thousandths of a second."
)
page.widget("cell-e375472f", "ReflexTable", snap.Rules(players=4), seed=13, called="table")
page.text(
    in_jupyter("Your times are not saved, and running the table's cell again clears them."),
    Only(("page", "live"), "Your times are not saved."),
    "If you cannot play, just read on. The lesson will use simulated times, and will say so.",
)


@page.step
def counted_or_measured() -> Choice:
    return Choice(
        text="Which of these can take any value in a range, with no gaps between the values?",
        answer="The time that you take to slap",
        solution="A slap could take one second, or two, or any time at all in between. A "
        "quantity like that is called continuous. A count goes up in steps, and is called "
        "discrete.",
        mistakes=[
            Mistake(
                "The number of snaps in a game",
                COUNTED_FOR_MEASURED,
                "A game can have 6 snaps or 7, but nothing in between.",
            ),
            Mistake(
                "The share of ten snaps that you lose",
                COUNTED_FOR_MEASURED,
                "That goes up in tenths, with nothing in between.",
            ),
        ],
    )


page.text("""
    Your times are probably all different, so a bar for each one would tell you very little. Instead
    we sort them into stretches, called **bins**. Let us practise on somebody else's.
""")


@page.step
def sort_twenty_times() -> Table:
    return Table(
        text=f"Here are 20 made-up times, in ms: {TWENTY_TIMES}. Count the times in each bin, "
        "and work out its share of them all.",
        columns=["Bin, ms", "Count", "Share"],
        rows={"400–500": [4, 4 / 20], "500–600": [8, 8 / 20], "600–1,000": [8, 8 / 20]},
        filled=["400–500, Count", "400–500, Share"],
        follows={f"{name}, Share": f"[{name}, Count] / 20" for name in ("500–600", "600–1,000")},
        hints="Divide each count by 20.",
        solution="The last two bins each hold 8 times, which is a share of 0.4.",
    )


page.finish(
    "A time is continuous: it can take any value in a range. To draw times, we sort them into bins."
)

page.episode("a-fair-picture", "A fair picture")


@page.step(after=sort_twenty_times)
def trouble_with_wide_bins() -> Choice:
    return Choice(
        text="Here each bar is as tall as its bin's share of the 20 times. The last two bars are "
        "equally tall. Why does this picture mislead?",
        pictures=pictures.histogram(BINS, [4 / 20, 8 / 20, 8 / 20], "Time, ms", up="Share"),
        answer="The last bin's times are spread much more thinly.",
        solution="The last bin is four times as wide, so its bar uses four times the ink "
        "for the same 8 times. A fair picture must show how crowded the times are.",
        mistakes=[
            Mistake(
                "The last bin holds more of the times than any other.",
                IGNORED_WIDTH,
                "It would look that way. But it holds 8, just like the one before.",
            ),
            Mistake(
                "The last bin's times are packed much more tightly.",
                IGNORED_WIDTH,
                "Both bins hold 8 times. Which has more room for them?",
            ),
        ],
    )


@page.step(after=trouble_with_wide_bins)
def share_per_millisecond() -> Table:
    bins = {"400–500": (4 / 20, 100), "500–600": (8 / 20, 100), "600–1,000": (8 / 20, 400)}
    return Table(
        text="To measure crowding, divide each share by the width of its bin. This is the "
        "density: the share per millisecond. Finish the table.",
        columns=["Bin, ms", "Share", "Width", "Density"],
        rows={name: [share, width, share / width] for name, (share, width) in bins.items()},
        blanks=["500–600, Density", "600–1,000, Width", "600–1,000, Density"],
        follows={"600–1,000, Density": "[600–1,000, Share] / [600–1,000, Width]"},
        hints="The first row is 0.2 ÷ 100 = 0.002.",
        solution="The densities are 0.004 and 0.001. Bars with these heights make a histogram. "
        "A bar's width times its height gives its share back, so the share is the bar's area.",
        mistakes=[
            Mistake({"600–1,000, Density": 0.004}, IGNORED_WIDTH, "This bin is wider."),
            Mistake({"500–600, Density": 0.08}, COUNT_FOR_SHARE, "Divide 0.4 by the width."),
        ],
    )


page.demonstration(
    "cell-a39c3c8a",
    """
    from snapflake.chance import sketches
    from snapflake.widgets import After

    times = [430, 455, 470, 490, 505, 520, 535, 545, 560, 570]
    times += [585, 595, 615, 640, 665, 705, 750, 810, 880, 960]
    bins = [400, 500, 600, 1_000]
    chart = sketches.histogram(times, bins, "The 20 made-up times", "Time (ms)", "Density, per ms")
    After("share-per-millisecond", chart)
    """,
    after=share_per_millisecond,
)


@page.step(after=share_per_millisecond)
def rule_for_a_density() -> Tiles:
    return Tiles(
        text="Build the rule for a bar's height, and the rule that goes back.",
        frame="Density = ▢/▢\nShare = density × ▢",
        answer=["share", "width", "width"],
        hints="For the first bin, you worked out 0.2 ÷ 100.",
        solution="So a bar's area is its share. Exams often draw frequency density instead, which "
        "is count ÷ width. The picture has the same shape, and each bar's area is then its count.",
        mistakes=[
            Mistake(
                "count",
                COUNT_FOR_SHARE,
                "That gives the frequency density. We want the areas to add up to 1.",
            ),
            Mistake(
                "1", IGNORED_WIDTH, "The bins have different widths, so the rule needs the width."
            ),
        ],
    )


page.finish("In a histogram, a bar's height is its density, and its area is its share.")

page.episode("a-histogram-in-python", "A histogram in Python")
page.editor(
    "densities",
    '''
    def densities(times, edges):
        """A list with the height of each bar. A time on an edge goes in the bin to its right."""
        ...  # replace the dots with your own lines
    ''',
)
page.text(
    "The edges `[400, 500, 1000]` make two bins. Bin `n` goes from `edges[n]` to `edges[n + 1]`."
)


@page.step(after=rule_for_a_density, needs_python=True)
def write_densities() -> Function:
    def densities(times: list[int], edges: list[int]) -> list[float]:
        heights = []
        for n in range(len(edges) - 1):
            left, right = edges[n], edges[n + 1]
            inside = [time for time in times if left <= time < right]
            heights.append(len(inside) / len(times) / (right - left))
        return heights

    def only_shares(times: list[int], edges: list[int]) -> list[float]:
        return [sum(a <= time < b for time in times) / len(times) for a, b in pairwise(edges)]

    def from_counts(times: list[int], edges: list[int]) -> list[float]:
        return [height * len(times) for height in densities(times, edges)]

    return Function(
        text="Write densities(times, edges). For example, densities([1, 3, 4, 9], [0, 5, 15]) "
        "should give [0.15, 0.025].",
        answer=densities,
        cases=[([1, 3, 4, 9], [0, 5, 15]), ([2, 2, 7], [0, 2, 4, 8])],
        random_case=lambda rng: (
            rng.choices(range(12), k=7),
            [0, *sorted(rng.sample(range(1, 12), 3)), 12],
        ),
        tolerance=1e-9,
        hints=[
            "Loop over the bins with: for n in range(len(edges) - 1).",
            "In each bin, count the times with left <= time < right.",
            "Divide that count by len(times) and by the width, and append it to a list.",
        ],
        solution="This is all that a program does when it draws a histogram.",
        mistakes=[
            Mistake(only_shares, IGNORED_WIDTH, "Those are the shares. Divide each by its width."),
            Mistake(from_counts, COUNT_FOR_SHARE, "Divide by the number of times as well."),
        ],
    )


page.finish("For each bin: count, divide by the number of values, and divide by the width.")

page.episode("read-a-histogram", "Read a histogram")


@page.step(after=share_per_millisecond)
def areas_in_the_histogram() -> Parts:
    return Parts(
        text="The three bars have the densities 0.002, 0.004 and 0.001.",
        pictures=pictures.histogram(
            BINS, [0.002, 0.004, 0.001], "Time, ms", (400, 600, 800, 1_000), (550, 700), "Density"
        ),
        parts=[
            Number(
                text="What is the area of all three bars together?",
                answer=1,
                kind="number",
                hints="Each bar's area is its share.",
                solution="It is 0.2 + 0.4 + 0.4 = 1, because every time is in some bin.",
                mistakes=[
                    Mistake(
                        0.007,
                        mistakes.HEIGHT_FOR_PROBABILITY,
                        "You added the heights. Multiply each by its width first.",
                    )
                ],
            ),
            Number(
                text="Use area to estimate the probability of a time from 550 to 700 ms.",
                answer=50 * Fraction(4, 1_000) + 100 * Fraction(1, 1_000),
                hints="Cut the stretch at 600, and find the areas of two rectangles.",
                solution="It is 50 × 0.004 + 100 × 0.001 = 0.3.",
                mistakes=[
                    Mistake(0.005, mistakes.HEIGHT_FOR_PROBABILITY, "Multiply by the widths."),
                    Mistake(0.8, IGNORED_WIDTH, "You want only a part of each bar."),
                    Mistake(
                        Fraction(7, 20),
                        DATA_FOR_AREA,
                        "That counts the times in the list. This question asks for an area. "
                        "What would you get if you had only the bars?",
                    ),
                ],
            ),
        ],
    )


@page.step(after=areas_in_the_histogram)
def why_area_only_estimates() -> Explanation:
    return Explanation(
        text="The area gave 0.3, but in the list 7 of the 20 times lie from 550 to 700 ms. Why do "
        "the two differ?",
        solution="A flat bar treats its times as evenly spread across its bin. The real times in "
        "the last bin are bunched at its left, and the histogram has lost that detail.",
    )


page.text(
    with_python("Now run the next cell, to see your own times."),
    "Where are the times most crowded? Do they trail off further to the left, or to the right?",
)
page.editor(
    "cell-e1fe1b8b",
    """
    from snapflake import snap
    from snapflake.chance import seeded, sketches

    seed = 13
    rng = seeded(seed)
    if table.has_times:
        whose, my_times = "Your times", table.slaps().reflexes[0].times_ms
    else:
        whose = "Simulated times (you have not played yet)"
        my_times = [snap.Reflex(600, spread=0.25).time(rng) for _ in range(20)]

    print(f"{whose}:", *sorted(round(time) for time in my_times))
    width = 100  # of a bin, in ms: try 50, and then 200
    bins = range(0, round(max(my_times)) + 2 * width, width)
    sketches.histogram(my_times, bins, whose, "Time (ms)", "Density, per ms")
    """,
    uses_earlier=True,
)


@page.step
def runners_in_a_bar() -> Number:
    return Number(
        text="A histogram shows the times of 300 runners. The bar from 30 to 35 minutes has a "
        "density of 0.06 per minute. How many runners does it stand for?",
        answer=300 * 5 * Fraction(6, 100),
        kind="number",
        unit="runners",
        hints="The bar's area is its share of the runners.",
        solution="Its area is 5 × 0.06 = 0.3, and 0.3 × 300 = 90 runners.",
        mistakes=[
            Mistake(18, mistakes.HEIGHT_FOR_PROBABILITY, "The bar is five minutes wide."),
            Mistake(0.3, mistakes.PROBABILITY_FOR_COUNT, "That is their share."),
        ],
    )


page.finish("To find the share of any stretch, find the area over it.")

page.part("What is the chance of one exact time?")
page.episode("thinner-and-thinner-bars", "Thinner and thinner bars")


@page.prediction
def dead_on_time() -> Guess:
    _, small, zero = options = ["About a half", "Small, but more than zero", "Zero"]
    area = robot_under(600) - robot_under(600)  # a stretch with no width, under any density
    return Guess(
        text="A player's times are most crowded near 600 ms. What is the probability that their "
        "next slap takes exactly 600 ms, by a perfect clock?",
        options=options,
        reveal="It is zero, and so is the probability of every other exact time. Yet the slap "
        "must take some time! A robot will help us to make sense of that.",
        truth=zero if area == 0 else small,
    )


page.text("""
    Nobody wants to slap 20,000 times, so here is a simulated player. Later, copy your own times
    into **My times**, to see a curve for your hands.
""")
page.widget("cell-b7ab9c30", "ReactionTimes", seed=13)


@page.step
def finer_and_finer() -> Choice:
    return Choice(
        text="Make the bars 20 ms wide. Now go from 20 times to 200, and on to 20,000. What "
        "happens to the tops of the bars?",
        answer="They close in on the smooth curve.",
        solution="With plenty of times and narrow bars, the histogram turns into a curve. It is "
        "called the density curve. Just as with the bars, the area over a stretch is the "
        "probability of that stretch, and the whole area is 1.",
        mistakes=[
            Mistake(
                "They climb higher and higher.",
                COUNT_FOR_SHARE,
                "The counts grow, but these bars show shares per millisecond.",
            ),
            Mistake(
                "They all come to the same level.",
                mistakes.EQUALLY_LIKELY,
                "Compare the middle with the ends.",
            ),
        ],
    )


page.finish(
    "With many times and thin bars, a histogram becomes a density curve. Area under it is "
    "probability."
)

page.episode("start-with-a-robot", "Start with a robot")


@page.deck
def time_the_robot() -> trials.Experiment:
    return trials.Experiment(
        text="This robot always takes between 400 and 800 ms. Does it favour any part of that "
        "range?",
        draw=trials.own(
            robots_time, lambda time: [f"{time:.3f} ms"], "words", size=1, verb="Slap", noun="slap"
        ),
        note=trials.Dots("Time, ms", float, low=EARLIEST, high=750, width=50, or_more=False),
        by_hand="Use a calculator's random number from 0 to 1. Multiply it by 400, and add 400.",
    )


@page.step
def robots_height() -> Number:
    return Number(
        text="The robot favours no part of its range, so we call its time uniform. Its density is "
        "a rectangle from 400 to 800 ms. How tall is it?",
        pictures=pictures.histogram([EARLIEST, LATEST], [1], "Time, ms", range(300, 901, 100)),
        answer=Fraction(1, LATEST - EARLIEST),
        kind="number",
        unit="per ms",
        hints="What must the rectangle's area be?",
        solution="It is 400 wide and its area is 1, so its height is 1/400 = 0.0025 per ms.",
        mistakes=[
            Mistake(Fraction(1, 800), mistakes.WRONG_TOTAL, "It starts at 400, not at 0."),
            Mistake(1, mistakes.HEIGHT_FOR_PROBABILITY, "Its area is 1, not its height."),
        ],
    )


@page.step(after=robots_height)
def shrinking_stretch() -> Table:
    widths = {"500–700": 200, "590–610": 20, "599–601": 2, "exactly 600": 0}
    return Table(
        text="Find the probability that the robot's time lies in each stretch.",
        pictures=pictures.histogram(
            [EARLIEST, LATEST], [1], "Time, ms", range(400, 801, 100), (500, 700)
        ),
        columns=["Time, ms", "Probability"],
        rows={name: [width / (LATEST - EARLIEST)] for name, width in widths.items()},
        filled=["500–700, Probability"],
        hints="Multiply each stretch's width by the height. How wide is one point?",
        solution="They are 0.05, 0.005 and then 0. A single point has no width, so it has no "
        "area. For a continuous quantity, only stretches have a probability above zero.",
        mistakes=[
            Mistake(
                {"exactly 600, Probability": 0.0025},
                mistakes.HEIGHT_FOR_PROBABILITY,
                "That is the height. What is the width?",
            )
        ],
    )


@page.step(after=shrinking_stretch)
def robot_in_seconds() -> Number:
    return Number(
        text="A friend insists that the height is the probability of that exact time. So draw "
        "the same robot in seconds, from 0.4 to 0.8. How tall is the rectangle now?",
        answer=1 / Fraction(4, 10),
        kind="number",
        unit="per second",
        hints="Its area must still be 1.",
        solution="It is 1 ÷ 0.4 = 2.5, and no probability can be 2.5! A height is a probability "
        "per unit of time, and it changes with the unit.",
        mistakes=[Mistake(0.0025, IGNORED_WIDTH, "The rectangle is now only 0.4 wide.")],
    )


page.finish("Only an area is a probability. One exact time has no width, so its probability is 0.")

page.episode("densities-that-slope", "Densities that slope")


@page.step
def keen_robot() -> Parts:
    return Parts(
        text="A keener robot is more often quick. Its density is a triangle, which is tallest at "
        "400 ms and slopes straight down to zero at 800 ms.",
        pictures=pictures.curve(
            [(400, 0), (400, 1), (800, 0)], "Time, ms", (400, 600, 800), (600, 800)
        ),
        parts=[
            Number(
                text="How tall is the triangle?",
                answer=Fraction(2, LATEST - EARLIEST),
                kind="number",
                unit="per ms",
                hints="A triangle's area is half its base times its height.",
                solution="Half of 400 times the height must be 1, so it is 0.005 per ms.",
                mistakes=[Mistake(0.0025, FLAT_FOR_SLOPED, "That triangle's area is only a half.")],
            ),
            Number(
                text="What is the probability that it takes over 600 ms?",
                answer=(1 - robot_under(600)) ** 2,
                hints="To the right of 600 is a smaller triangle. How wide and tall is it?",
                solution="That triangle is half as wide as the whole one, and half as tall. So "
                "its area is 1/4 of the whole area, which is 1.",
                mistakes=[
                    Mistake(0.5, FLAT_FOR_SLOPED, "That is half the width, but not half the area."),
                    Mistake(0.75, mistakes.COMPLEMENT, "That is for under 600 ms."),
                ],
            ),
        ],
    )


page.text("""
    For a real curve, we let the computer find the areas. It gives us F(t), the area to the left of
    a time t. So F(700) is the probability of taking 700 ms or less. F is called the
    **cumulative distribution function**, because it piles up the probability from left to right.
""")


@page.step
def between_two_times() -> Number:
    early, late = (round(Fraction(LOG_OF_TIME.cdf(log(time))), 3) for time in (500, 800))
    return Number(
        text=f"For the simulated player, F(500) = {rounded(early)} and F(800) = {rounded(late)}. "
        "What is the probability of a time from 500 to 800 ms?",
        pictures=players_curve((500, 800)),
        answer=late - early,
        hints="The area to the left of 800 includes the area to the left of 500.",
        solution=f"Take one area from the other, which leaves {rounded(late - early)}. This curve "
        "is no bell. It has a long tail on the right, because a slap can be very late but never "
        "very early.",
        mistakes=[
            Mistake(late, mistakes.EXTRA_OUTCOMES, "That includes the times under 500 ms."),
            Mistake(1 - late + early, mistakes.COMPLEMENT, "That is for outside the stretch."),
        ],
    )


@page.step(after=between_two_times)
def rule_for_a_stretch() -> Tiles:
    return Tiles(
        text="Build the rules for any two times, where a comes before b.",
        frame="P(from a to b) = ▢ − ▢\nP(over b) = ▢ − F(b)",
        answer=["F(b)", "F(a)", "1"],
        hints="Each F is the whole area to the left of its time.",
        solution="With F alone, you can find the probability of any stretch. The normal table of "
        "lesson 12 is just the F of the bell.",
        mistakes=[
            Mistake(
                "F(b − a)",
                IGNORED_WIDTH,
                "That is the area to the left of the time b − a. Subtract the areas, and not the "
                "times.",
            )
        ],
    )


page.finish(
    "F(t) is the area to the left of t. The probability of a time from a to b is F(b) − F(a)."
)

page.episode("what-the-clock-shows", "What the clock shows")


@page.step(after=shrinking_stretch)
def why_readings_repeat() -> Explanation:
    return Explanation(
        text="A time of exactly 600 ms has probability 0. Yet a real clock does sometimes show "
        "600. How can that be?",
        pictures=pictures.histogram(
            [598, 602], [1], "A close-up, in ms", range(598, 603), (599.5, 600.5)
        ),
        solution="A real clock rounds. When it shows 600, the time lay somewhere from 599.5 to "
        "600.5 ms, and that stretch has a width, so it has an area.",
    )


@page.step
def wait_for_the_tram() -> Parts:
    return Parts(
        text="Your wait for a tram is continuous, and uniform from 0 to 16 minutes. Find the "
        "probability of each wait.",
        parts=[
            Number(
                text="From 3 to 10 minutes",
                answer=Fraction(10 - 3, 16),
                hints="Draw the rectangle, and shade the stretch.",
                solution="The stretch is 7 wide and 1/16 tall, so it is 7/16.",
                mistakes=[
                    Mistake(
                        0.5,
                        COUNTED_FOR_MEASURED,
                        "You counted whole minutes. Use the width of the stretch instead.",
                    )
                ],
            ),
            Number(
                text="Exactly 5 minutes",
                answer=0,
                hints="How wide is that stretch?",
                solution="It is 0, because one point has no width.",
                mistakes=[
                    Mistake(Fraction(1, 16), mistakes.HEIGHT_FOR_PROBABILITY, "That is the height.")
                ],
            ),
        ],
    )


page.finish(
    "A reading on a clock stands for a thin stretch. It is the stretch that has a probability."
)

page.part("Who is last?")
page.episode("only-the-last-hand-loses", "Only the last hand loses")


@page.prediction
def middling_slap() -> Guess:
    all_faster = Fraction(1, 2) ** 3
    return Guess(
        text="You play three rivals who are just as quick as you. This time your slap is exactly "
        "middling: each rival beats it half of the time, independently. How likely are you to be "
        "last?",
        unit="%",
        high=100,
        reveal=f"Only {percent(all_faster)}, though there are four of you. You do not "
        "need to be fast. You only need one rival to be slower.",
        truth=100 * all_faster,
    )


@page.deck(after=middling_slap)
def race_three_robots() -> trials.Experiment:
    return trials.Experiment(
        text="You slap at 600 ms, against three robots that take from 400 to 800 ms. Do all three "
        "beat you?",
        draw=trials.own(
            lambda rng: [robots_time(rng) for _ in range(3)],
            lambda times: [f"{time:.0f} ms" for time in times],
            "words",
            size=3,
            verb="Slap",
            noun="snap",
        ),
        note=trials.Running(
            "You are last", lambda times: max(times) < 600, "A robot is last", high=0.5
        ),
        mark=lambda times: [times.index(max(times))],
        exact=lambda: robot_under(600) ** 3,
        exact_after="slowest-of-three-robots",
        by_hand="Toss a coin for each robot. On a head, that robot beats you.",
    )


@page.step
def slower_rival_grid() -> Grid:
    return Grid(
        text="Start with two independent rivals, who each have five equally likely times. Shade "
        "every square in which the slower of the two takes 600 ms or less.",
        rows=CHILDS_TIMES,
        columns=CHILDS_TIMES,
        titles=["First rival", "Second rival"],
        answer=lambda first, second: max(first, second) <= 600,
        hints="If one takes 400 ms and the other 700 ms, the slower takes 700 ms.",
        solution="They make a block of 3 by 3, so the probability is 3/5 × 3/5 = 9/25. Say that a "
        "slap is in time if it takes 600 ms or less. The slower one is in time only if both of "
        "them are.",
        mistakes=[
            Mistake(
                lambda first, second: min(first, second) <= 600,
                FASTEST_FOR_SLOWEST,
                "Those are the squares in which the faster one is in time.",
            ),
            Mistake(
                lambda first, second: max(first, second) == 600,
                mistakes.MISSED_OUTCOMES,
                "Less than 600 ms counts too.",
            ),
        ],
    )


page.finish(
    "The slowest player is in time only if every player is.",
    guessed=middling_slap,
    dealt=race_three_robots,
)

page.episode("the-slowest-of-many", "The slowest of many")


@page.step(after=slower_rival_grid)
def slowest_of_three_robots() -> Table:
    return Table(
        text="Now you face three uniform robots, each between 400 and 800 ms. For each time, find "
        "the probability that one particular robot is quicker than that, and the probability "
        "that all three are.",
        columns=["Time, ms", "One", "All three"],
        rows={time: [robot_under(time), robot_under(time) ** 3] for time in (500, 600, 700)},
        filled=["500, One"],
        follows={f"{time}, All three": f"[{time}, One] ^ 3" for time in (500, 600, 700)},
        hints="The robots are independent, so multiply their three probabilities.",
        solution="Cube each one: 1/64, 1/8 and 27/64. If all three beat your time, you pick up. So "
        "at the middling 600 ms you are last only once in 8.",
        mistakes=[
            Mistake({"500, All three": 0.75}, mistakes.ADDED_CHANCES, "Multiply, for “and”."),
            Mistake(
                {"600, All three": 0.5},
                ONE_FOR_ALL,
                "That is for one robot. All three must be quicker than that time.",
            ),
        ],
    )


@page.step(after=slowest_of_three_robots)
def rule_for_the_slowest() -> Tiles:
    return Tiles(
        text="Each of n independent players is in time with probability F. Build the rules for the "
        "slowest of them, and for the fastest.",
        frame="P(slowest in time) = ▢\nP(fastest in time) = 1 − ▢",
        answer=["Fⁿ", "(1 − F)ⁿ"],
        hints="The fastest is late only if every one of them is late.",
        solution="The slowest is in time if all of them are. The fastest is in time unless all of "
        "them are late, and each is late with probability 1 − F.",
        mistakes=[
            Mistake(
                "n × F", mistakes.ADDED_CHANCES, "For “all of them”, multiply the n probabilities."
            ),
            Mistake("F", ONE_FOR_ALL, "That is for one player."),
        ],
    )


page.text("The slowest of several simulated players has a density curve of its own.")
page.widget("cell-b7ab9c30-again", "ReactionTimes", seed=13)


@page.step
def more_players_curve() -> Choice:
    return Choice(
        text="Slide “Slowest of” from 1 up to 8. What happens to the curve?",
        answer="It moves to the right, by less with each extra player.",
        solution="Each extra player is one more chance of a slow slap, so the slowest gets slower. "
        "But the more players there are already, the less likely the new one is to be slowest.",
        mistakes=[
            Mistake(
                "It moves to the right, by the same amount with each extra player.",
                mistakes.ADDED_CHANCES,
                "Compare the move from 1 to 2 with the move from 7 to 8.",
            ),
            Mistake(
                "It moves to the left, by less with each extra player.",
                FASTEST_FOR_SLOWEST,
                "That is what the fastest player's curve would do.",
            ),
            Mistake(
                "It moves to the left, by the same amount with each extra player.",
                FASTEST_FOR_SLOWEST,
                "Can one more player ever make the slowest time quicker?",
            ),
        ],
    )


page.finish(
    "For n independent players who are alike, the slowest has the cumulative distribution function "
    "F(t)ⁿ."
)

page.episode("is-middling-good-enough", "Is middling good enough?")
page.text(
    "One middling slap is seldom last. But you will not slap at the middling time on every snap."
)


@page.step(after=slowest_of_three_robots)
def last_in_the_long_run() -> Number:
    return Number(
        text="A friend says: “My three rivals' times vary just as mine do. On average my slap is "
        "middling, so I will be last on only 1/8 of the snaps.” On what share will your friend "
        "really be last?",
        answer=Fraction(1, 4),
        hints="All four players are alike, and on every snap just one of them is last.",
        solution="Four equal players must share the pick-ups equally, so it is 1/4. The chance at "
        "your middling time is not your average chance.",
        mistakes=[
            Mistake(
                Fraction(1, 8),
                CHANCE_AT_THE_MEAN,
                "If each of the four were last on 1/8 of the snaps, who would be last on the rest?",
            ),
            Mistake(Fraction(1, 3), mistakes.OFF_BY_ONE, "Your friend is playing too."),
        ],
    )


@page.step(after=last_in_the_long_run, uses=slowest_of_three_robots)
def why_slow_slaps_cost_more() -> Explanation:
    return Explanation(
        text="Against the three robots, your friend takes 500 ms just as often as 700 ms. Use "
        "your table to say why that does not even out.",
        solution="Being faster takes the chance of being last only from 8/64 down to 1/64. Being "
        "slower takes it up to 27/64, so the slow slaps cost far more than the fast ones save.",
    )


page.finish(
    "Against three rivals who are as quick as you, your slow slaps cost more than your fast ones "
    "save."
)

page.episode("how-often-would-you-pick-up", "How often would you pick up?")
page.text("Each snap is a list of times, with yours first. In `[700, 500, 600]`, you were last.")
page.editor(
    "share_lost",
    '''
    def share_lost(snaps):
        """The share of the snaps on which your time is greater than all the others."""
        ...  # replace the dots with your own lines
    ''',
)


@page.step(needs_python=True)
def write_snaps_lost() -> Function:
    def share_lost(snaps: list[list[float]]) -> float:
        pick_ups = 0
        for mine, *rivals in snaps:
            if mine > max(rivals):
                pick_ups += 1
        return pick_ups / len(snaps)

    def behind_anybody(snaps: list[list[float]]) -> float:
        return sum(mine > min(rivals) for mine, *rivals in snaps) / len(snaps)

    def behind_the_first(snaps: list[list[float]]) -> float:
        return sum(mine > rivals[0] for mine, *rivals in snaps) / len(snaps)

    def never_dividing(snaps: list[list[float]]) -> float:
        return share_lost(snaps) * len(snaps)

    return Function(
        text="Write share_lost(snaps). It should give the share of the snaps on which you were "
        "slower than every rival. There can be any number of rivals.",
        answer=share_lost,
        cases=[
            ([[700, 500, 600], [550, 500, 600]],),
            ([[400, 500], [650, 600], [900, 450], [800, 700]],),
            ([[620, 710, 480, 530]],),
            ([[600, 600, 500], [700, 600, 500]],),
        ],
        random_case=lambda rng: ([rng.sample(range(400, 900, 10), 5) for _ in range(4)],),
        hints=[
            "Loop over the snaps. In each, your time is times[0], and the rivals' are times[1:].",
            "Count the snaps on which your time is over the max of theirs, and divide by "
            "len(snaps).",
        ],
        solution="Count a pick-up whenever mine > max(rivals).",
        mistakes=[
            Mistake(behind_anybody, FASTEST_FOR_SLOWEST, "You must be slower than all of them."),
            Mistake(behind_the_first, ONE_FOR_ALL, "It looks only at the first rival."),
            Mistake(never_dividing, mistakes.WRONG_TOTAL, "Divide by the number of snaps."),
        ],
    )


page.text(
    with_python("""
        When your function passes, run the next cell. It draws your slaps from the times in part 1,
        and plays them against three of the table's computers. Their **median**, or middle time,
        is 850 ms. Change `median_ms` until you are last about as often as each of your rivals.
    """)
)
page.editor(
    "cell-a1202ff0",
    """
    from snapflake import snap
    from snapflake.chance import seeded
    from snapflake.exercises.bank import passes

    seed = 13
    rng = seeded(seed)
    rival = snap.Reflex(median_ms=850)

    snaps = []
    for _ in range(20_000):
        snaps.append([rng.choice(my_times), rival.time(rng), rival.time(rng), rival.time(rng)])

    if passes("write-snaps-lost", share_lost):
        print(f"{whose}: last on {100 * share_lost(snaps):.1f} % of the snaps.")
    else:
        print("Write share_lost first, and run it. Then try this again.")
    """,
    uses_earlier=True,
)


@page.step
def four_downloads() -> Number:
    return Number(
        text="A game can start only when four players have downloaded it. Each download is done "
        "within a minute with probability 0.9, independently. What is the probability that the "
        "slowest takes more than a minute?",
        answer=1 - Fraction(9, 10) ** 4,
        hints="First find the probability that all four are done within a minute.",
        solution="All four are in time with probability 0.9⁴ ≈ 0.656, which leaves about 0.344.",
        mistakes=[
            Mistake(Fraction(9, 10) ** 4, mistakes.COMPLEMENT, "That is for all being in time."),
            Mistake(Fraction(1, 10) ** 4, FASTEST_FOR_SLOWEST, "That is for all being late."),
            Mistake(Fraction(4, 10), mistakes.ADDED_CHANCES, "Two could be late at once."),
            Mistake(Fraction(1, 10), ONE_FOR_ALL, "That is for one download."),
        ],
    )


page.finish(
    "If the players are independent, multiply their probabilities of being in time. If you have "
    "only a list of times, simulate."
)

page.section("Summary")
page.text(
    """
    - A continuous quantity can take any value in a range.
    - In a histogram, a bar's height is its density: its share divided by its width. With more
      data and thinner bars, the histogram comes close to a density curve.
    - Probability is area, and the whole area is 1. A height is not a probability, and any one
      exact value has probability 0.
    - F(t) is the area to the left of t. The probability of a stretch from a to b is F(b) − F(a).
    - The slowest is in time only if everybody is. For n independent players who are alike, that
      has probability F(t)ⁿ.
    """,
    after=four_downloads,
)

page.section("Exercises")
page.text("""
    The first four are warm-ups. Whenever you meet a density, sketch it and shade the area that you
    want.
""")
page.exercises(
    exercises.another_robot,
    exercises.journey_histogram,
    exercises.all_in_time,
    exercises.first_to_answer,
    exercises.narrow_strip,
    exercises.tall_density,
    exercises.parcels_by_frequency_density,
    exercises.three_deliveries,
    exercises.slowest_in_letters,
    exercises.rising_density,
    exercises.median_from_a_histogram,
    exercises.median_of_the_slowest,
)
page.text("""
    **Go further.** Two players have the same median time, but one is steady and the other is
    erratic. Who picks up more at a table of four? Decide first. Then, in part 3's simulation,
    replace `rng.choice(my_times)` with `snap.Reflex(850, spread=0.05).time(rng)`, and try other
    spreads.
""")
page.for_teacher("""
    **Answer.** The erratic player picks up more. A perfectly steady one always has the middling
    time, and is last once in eight. A wildly erratic one is last on nearly half of the snaps.
""")

LESSON = page.finished()
