"""Lesson 13, How fast are your hands? Densities, areas, and the slowest of several."""

from fractions import Fraction
from math import log
from statistics import NormalDist

from snapflake._support.wording import percent, rounded
from snapflake.chance.seeds import StableRandom
from snapflake.exercises import (
    Choice,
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
from snapflake.exercises.kinds.number import comes_to

TWENTY_TIMES = (
    "430, 455, 470, 490, 505, 520, 535, 545, 560, 570, "
    "585, 595, 615, 640, 665, 705, 750, 810, 880, 960"
)
EARLIEST, LATEST = 400, 800  # the robot's times, in milliseconds
CHILDS_TIMES = range(400, 900, 100)

IGNORED_WIDTH = mistakes.named("ignored-width", "Forgot the width of a stretch")
FLAT_FOR_SLOPED = mistakes.named("flat-for-sloped", "Took a sloping density as flat")
ONE_FOR_ALL = mistakes.named("one-for-all", "Gave the chance for one, not for all of them")
FASTEST_FOR_SLOWEST = mistakes.named("fastest-for-slowest", "Mixed up the fastest and the slowest")
COUNT_FOR_SHARE = mistakes.named("count-for-share", "Used a count in place of a share")
DATA_FOR_AREA = mistakes.named("data-for-area", "Counted the data instead of finding an area")
CHANCE_AT_THE_MEAN = mistakes.named(
    "chance-at-the-mean", "Took the chance at the average for the average chance"
)
COUNTED_FOR_MEASURED = mistakes.named("counted-for-measured", "Mixed up discrete and continuous")


def robot_under(time: int) -> Fraction:
    return Fraction(time - EARLIEST, LATEST - EARLIEST)


# Part 1: how do you draw a time?


@step
def counted_or_measured() -> Choice:
    return Choice(
        text="Which of these can take any value in a range, with no gaps between the values?",
        answer="The time that you take to slap",
        solution="A slap could take one second, or two, or any time at all in between. A "
        "quantity like that is called continuous. A count goes up in steps, and is called "
        "discrete.",
        mistakes=[
            Mistake("The number of snaps in a game", COUNTED_FOR_MEASURED, "Can there be 6½?"),
            Mistake(
                "The share of ten snaps that you lose",
                COUNTED_FOR_MEASURED,
                "That goes up in tenths, with nothing in between.",
            ),
        ],
    )


@step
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


@step(after=sort_twenty_times)
def trouble_with_wide_bins() -> Choice:
    return Choice(
        text="Suppose that you draw a bar over each bin, as tall as its share. The last two bars "
        "are equally tall. Why would that picture mislead?",
        answer="The last bin's times are spread much more thinly.",
        solution="The last bin is four times as wide, so its bar would use four times the ink "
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


@step(after=trouble_with_wide_bins)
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


@step(after=share_per_millisecond)
def areas_in_the_histogram() -> Parts:
    return Parts(
        text="Use the histogram.",
        parts=[
            Number(
                text="What is the area of all three bars together?",
                answer=1,
                kind="number",
                hints="Each bar's area is its share.",
                solution="It is 0.2 + 0.4 + 0.4 = 1, because every time is in some bin.",
                mistakes=[Mistake(0.007, mistakes.HEIGHT_FOR_PROBABILITY, "You added heights.")],
            ),
            Number(
                text="Use area to estimate the probability of a time from 550 to 700 ms.",
                answer=50 * Fraction(4, 1_000) + 100 * Fraction(1, 1_000),
                hints="Cut the stretch at 600, and find the areas of two rectangles.",
                solution="It is 50 × 0.004 + 100 × 0.001 = 0.3. That is only an estimate, since "
                "a flat bar treats its times as evenly spread. In the list, 7 of the 20 lie there.",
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


@step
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


# Part 2: what is the chance of one exact time?


@prediction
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


@step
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


@step
def robots_height() -> Number:
    return Number(
        text="The robot's density is a rectangle from 400 to 800 ms. How tall is it?",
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


@step(after=robots_height)
def shrinking_stretch() -> Table:
    widths = {"500–700": 200, "590–610": 20, "599–601": 2, "exactly 600": 0}
    return Table(
        text="Find the probability that the robot's time lies in each stretch.",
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


@step(after=shrinking_stretch)
def robot_in_seconds() -> Number:
    return Number(
        text="A friend insists that the height is the probability of that exact time. So draw "
        "the same robot in seconds, from 0.4 to 0.8. How tall is the rectangle now?",
        answer=1 / Fraction(4, 10),
        kind="number",
        unit="per second",
        hints="Its area must still be 1.",
        solution="It is 1 ÷ 0.4 = 2.5, and no probability can be 2.5! A height is a probability "
        "per unit of time, and it changes with the unit. A real clock rounds, so when it shows "
        "600 it means a stretch that is 1 ms wide. That is why such readings do turn up.",
        mistakes=[Mistake(0.0025, IGNORED_WIDTH, "The rectangle is now only 0.4 wide.")],
    )


@step
def keen_robot() -> Parts:
    return Parts(
        text="A keener robot is more often quick. Its density is a triangle, which is tallest at "
        "400 ms and slopes straight down to zero at 800 ms. Sketch it.",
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
                solution="That triangle is 200 wide and 0.0025 tall, so its area is 1/4.",
                mistakes=[
                    Mistake(0.5, FLAT_FOR_SLOPED, "That is half the width, but not half the area."),
                    Mistake(0.75, mistakes.COMPLEMENT, "That is for under 600 ms."),
                ],
            ),
        ],
    )


@step
def between_two_times() -> Number:
    logs = NormalDist(log(600), 0.25)  # the simulated player
    early, late = (round(Fraction(logs.cdf(log(time))), 3) for time in (500, 800))
    return Number(
        text=f"For the simulated player, F(500) = {rounded(early)} and F(800) = {rounded(late)}. "
        "What is the probability of a time from 500 to 800 ms?",
        answer=late - early,
        hints="The area to the left of 800 includes the area to the left of 500.",
        solution=f"Take one area from the other, which leaves {rounded(late - early)}. You can "
        "check that with the explorer's From and To. This curve is no bell: it has a long tail on "
        "the right, because a slap can be very late but never very early.",
        mistakes=[
            Mistake(late, mistakes.EXTRA_OUTCOMES, "That includes the times under 500 ms."),
            Mistake(1 - late + early, mistakes.COMPLEMENT, "That is for outside the stretch."),
        ],
    )


@step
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


# Part 3: who is last?


@prediction
def middling_slap() -> Guess:
    all_faster = Fraction(1, 2) ** 3
    return Guess(
        text="You play three rivals who are just as quick as you. This time your slap is exactly "
        "middling: half of anyone's slaps are faster. How likely are you to be last?",
        unit="%",
        high=100,
        reveal=f"Only {percent(all_faster)}, though there are four of you. You do not "
        "need to be fast. You only need one rival to be slower.",
        truth=100 * all_faster,
    )


@step
def slower_rival_grid() -> Grid:
    return Grid(
        text="Click every square in which the slower of the two takes 600 ms or less.",
        rows=CHILDS_TIMES,
        columns=CHILDS_TIMES,
        titles=["First rival", "Second rival"],
        answer=lambda first, second: max(first, second) <= 600,
        hints="If one takes 400 ms and the other 700 ms, the slower takes 700 ms.",
        solution="They make a block of 3 by 3, so the probability is 3/5 × 3/5 = 9/25. The slower "
        "one is in time only if both of them are.",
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


@step(after=slower_rival_grid)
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
        solution="Cube each one: 1/64, 1/8 and 27/64. If all three beat your time, you pick up. "
        "So at the middling 600 ms you are last only once in 8. In general, if one player beats "
        "a time with probability F, the slowest of n beats it with probability Fⁿ.",
        mistakes=[
            Mistake({"500, All three": 0.75}, mistakes.ADDED_CHANCES, "Multiply, for “and”."),
            Mistake(
                {"600, All three": 0.5},
                ONE_FOR_ALL,
                "That is for one robot. All three must be quicker than that time.",
            ),
        ],
    )


@step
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


@step(after=slowest_of_three_robots)
def last_in_the_long_run() -> Number:
    return Number(
        text="A friend says: “On average my slap is middling, so against three equal rivals I "
        "will be last on only 1/8 of the snaps.” On what share will they really be last?",
        answer=Fraction(1, 4),
        hints="All four players are alike, and on every snap just one of them is last.",
        solution="Four equal players must share the pick-ups equally, so it is 1/4. Look at your "
        "table: being 100 ms slower than middling costs far more than being 100 ms faster saves. "
        "So the chance at your average time is not your average chance.",
        mistakes=[
            Mistake(Fraction(1, 8), CHANCE_AT_THE_MEAN, "Could all four of them say that?"),
            Mistake(Fraction(1, 3), mistakes.OFF_BY_ONE, "Your friend is playing too."),
        ],
    )


@step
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
        text="Finish share_lost(snaps) in the cell above, and run that cell. It should give the "
        "share of the snaps on which you were slower than every rival.",
        answer=share_lost,
        cases=[
            ([[700, 500, 600], [550, 500, 600]],),
            ([[400, 500], [650, 600], [900, 450], [800, 700]],),
            ([[620, 710, 480, 530]],),
            ([[600, 600, 500], [700, 600, 500]],),
        ],
        random_case=lambda rng: ([rng.sample(range(400, 900, 10), 5) for _ in range(4)],),
        hints=[
            "The slowest rival's time is max(rivals).",
            "Each time that you are slower than that, add 1 to pick_ups.",
        ],
        solution="Count a pick-up whenever mine > max(rivals).",
        mistakes=[
            Mistake(behind_anybody, FASTEST_FOR_SLOWEST, "You must be slower than all of them."),
            Mistake(behind_the_first, ONE_FOR_ALL, "It still looks only at the first rival."),
            Mistake(never_dividing, mistakes.WRONG_TOTAL, "Divide by the number of snaps."),
        ],
    )


@step
def four_downloads() -> Number:
    return Number(
        text="A game can start only when four players have downloaded it. Each download is done "
        "within a minute with probability 0.9, independently. What is the probability that the "
        "slowest takes more than a minute?",
        answer=1 - Fraction(9, 10) ** 4,
        hints="First find the probability that all four are done within a minute.",
        solution="All four are in time with probability 0.9⁴ = 0.656, which leaves 0.344.",
        mistakes=[
            Mistake(Fraction(9, 10) ** 4, mistakes.COMPLEMENT, "That is for all being in time."),
            Mistake(Fraction(1, 10) ** 4, FASTEST_FOR_SLOWEST, "That is for all being late."),
            Mistake(Fraction(4, 10), mistakes.ADDED_CHANCES, "Two could be late at once."),
            Mistake(Fraction(1, 10), ONE_FOR_ALL, "That is for one download."),
        ],
    )


# Exercises


@question(level=1)
def another_robot(rng: StableRandom) -> Number:
    """Another robot."""
    low, width = 50 * rng.randint(4, 8), 100 * rng.randint(3, 7)
    start, stretch = low + 10 * rng.randint(2, 9), 10 * rng.randint(6, 19)
    answer = Fraction(stretch, width)
    return Number(
        given={"low": low, "high": low + width, "start": start, "stop": start + stretch},
        text=f"A robot's reaction time is uniform from {low} to {low + width} ms. What is the "
        f"probability that it takes from {start} to {start + stretch} ms?",
        model="The time is continuous.",
        answer=answer,
        hints=["Draw the rectangle. How tall is it?", "Find the area over the stretch."],
        solution=f"The stretch is {stretch} wide and 1/{width} tall. Its area is {shown(answer)}.",
        mistakes=[
            Mistake(Fraction(1, width), mistakes.HEIGHT_FOR_PROBABILITY, "That is the height."),
            Mistake(
                Fraction(stretch, low + width),
                mistakes.WRONG_TOTAL,
                f"Its times start at {low} ms, not at 0.",
            ),
        ],
    )


@question(level=1, standards="HSS-ID.A.1")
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


@question(level=1)
def all_in_time(rng: StableRandom) -> Number:
    """Everyone in time."""
    players, tenths = rng.randint(3, 5), rng.randint(6, 9)
    one = Fraction(tenths, 10)
    return Number(
        given={"players": players, "tenths": tenths},
        text=f"Each of {players} players slaps within 700 ms with probability {rounded(one)}. What "
        "is the probability that the slowest of them slaps within 700 ms?",
        model="The players are independent.",
        answer=one**players,
        hints=["What must be true of every player?", "Multiply their probabilities."],
        solution=f"All {players} must be in time, so multiply: {shown(float(one**players))}.",
        mistakes=[
            Mistake(one, ONE_FOR_ALL, "That is for one player."),
            Mistake(1 - (1 - one) ** players, FASTEST_FOR_SLOWEST, "That is for the fastest."),
            Mistake((1 - one) ** players, mistakes.COMPLEMENT, "That is for all being late."),
        ],
    )


@question(level=2)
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
        hints=["The area is nearly a thin rectangle.", "How wide is it?"],
        solution=f"The strip is {2 * reach} ms wide, so its area is {shown(float(answer))}.",
        mistakes=[
            Mistake(density, mistakes.HEIGHT_FOR_PROBABILITY, "That is the height."),
            Mistake(answer / 2, IGNORED_WIDTH, f"The strip lies on both sides of {time}."),
        ],
    )


@question(level=2)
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


@question(level=2)
def three_deliveries(rng: StableRandom) -> Parts:
    """Waiting for parcels."""
    hours = rng.choice([5, 6, 8, 10])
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
                solution=f"It is {wait} of the {hours} hours: {shown(one)}.",
            ),
            Number(
                text="The last parcel comes before you go.",
                answer=every,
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


@question(level=3)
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
        model="A made-up model. No essay is late.",
        answer=1 - early,
        hints=["Sketch the triangle.", "The earlier essays make a smaller triangle."],
        solution=f"The earlier triangle has {Fraction(days - last, days)} of the width and of the "
        f"height, so its area is {early}. That leaves {shown(1 - early)}.",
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


@question(level=3)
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
        hints=[f"You need Fⁿ = 1/2, with n = {robots}.", "Find F, and turn it into a time."],
        solution=f"Each robot must beat you with probability {rounded(share)}, since that to the "
        f"power {robots} is 1/2. So go that far from {low} to {low + width}: {shown(answer)} ms.",
        mistakes=[
            Mistake(low + width // 2, ONE_FOR_ALL, "That is against one robot."),
            Mistake(low + (1 - share) * width, FASTEST_FOR_SLOWEST, "That is for being first."),
        ],
    )


@question(level=2, standards="HSS-ID.A.1", reserved=True)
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
        model="Made-up data. Take the heights as evenly spread inside each bin.",
        answer=answer,
        hints=["You need one whole bar, and a part of the next.", "Add their areas."],
        solution=f"10 × {rounded(low)} + {cut - 10} × {rounded(high)} {comes_to(answer)}.",
        mistakes=[
            Mistake(low + high, mistakes.HEIGHT_FOR_PROBABILITY, "Multiply by the widths."),
            Mistake(Fraction(cut, 20), mistakes.EQUALLY_LIKELY, "The bars differ in height."),
        ],
    )


@question(level=3, reserved=True)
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
        hints=["What is the opposite event?", "Find the chance that every bulb lasts 2 years."],
        solution=f"Each lasts with probability {rounded(1 - one)}. Raise that to the power "
        f"{bulbs}, and take it from 1: {shown(float(answer))}.",
        mistakes=[
            Mistake(one**bulbs, FASTEST_FOR_SLOWEST, "That is for the longest life."),
            Mistake(one * bulbs, mistakes.ADDED_CHANCES, "More than one could fail."),
        ],
    )
