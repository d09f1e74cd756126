"""Lesson 5's exercises, with those that are kept for homework."""

from fractions import Fraction
from math import perm

from snapflake import snap, snow
from snapflake._support.wording import counted, in_words, rounded
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_05.shared import EXPECTED_A_RUN, IGNORED_BASE_RATE, WAIT_IS_EVIDENCE
from snapflake.exercises import (
    Choice,
    Explanation,
    FrequencyTree,
    Letters,
    Mistake,
    Number,
    Parts,
    ShowThat,
    Tree,
    Venn,
    find_the_error,
    mistakes,
    pictures,
    question,
    shown,
)
from snapflake.exercises.kinds.number import comes_to, out_of
from snapflake.snap.cards import rank_name

REMEMBERED = "One shuffled deck of 52. Every unseen card is equally likely to come next."


def _so_many(count: int, rank: int) -> str:
    """For example "no aces", "1 ten" or "2 sixes"."""
    name = rank_name(rank)
    return counted(count, name, name + ("es" if name == "six" else "s")).replace("0 ", "no ")


def _decimal(hundredths: int) -> str:
    return rounded(Fraction(hundredths, 100))


@question(level=1, skill="given-that", standards="HSS-CP.B.6")
def spinner_with_a_clue(rng: StableRandom) -> Number:
    """A spinner and a clue."""
    sectors, low = 2 * rng.randint(5, 8), rng.choice([3, 5, 7])
    left = range(low + 1, sectors + 1)
    evens = sum(number % 2 == 0 for number in left)
    answer = Fraction(evens, len(left))
    return Number(
        given={"sectors": sectors, "low": low},
        text=f"A spinner is numbered 1 to {sectors}. Given that it stops on a number above {low}, "
        "what is the probability that the number is even?",
        pictures=pictures.spinner(range(1, sectors + 1)),
        model="Every number is equally likely.",
        answer=answer,
        hints=["List the numbers that it could still be.", "How many of those are even?"],
        solution=f"There are {len(left)} numbers above {low}, and {evens} of them are even.\n"
        f"P(even | above {low}) = {evens} ÷ {len(left)}\n= {shown(answer)}",
        mistakes=[
            Mistake(Fraction(1, 2), mistakes.IGNORED_CONDITION, "That was before the clue."),
            Mistake(Fraction(evens, sectors), mistakes.WRONG_TOTAL, "Leave out the low numbers."),
        ],
    )


@question(level=1, skill="given-that", standards="HSS-CP.B.6 P9")
def not_by_car(rng: StableRandom) -> Number:
    """Not by car."""
    walk, bus, cycle, car = (rng.randint(low, low + 6) for low in (6, 4, 2, 3))
    counts, others = {"walk": walk, "bus": bus, "cycle": cycle, "car": car}, walk + bus + cycle
    answer = Fraction(walk, others)
    return Number(
        given=counts,
        text="The chart shows how a class gets to school: "
        f"{in_words(f'{way} {pupils}' for way, pupils in counts.items())}. Given that a pupil does "
        "not come by car, what is the probability that they walk?",
        pictures=pictures.bars(counts, up="Pupils"),
        model="A made-up class. One of its pupils is picked at random.",
        answer=answer,
        marks=2,
        hints=["Cover up the bar for the car.", "How many pupils are left?"],
        solution=f"{walk} + {bus} + {cycle} = {others} pupils do not come by car.\n"
        f"P(walk | not car) = {walk} ÷ {others}\n= {shown(answer)}",
        mistakes=[
            Mistake(
                Fraction(walk, others + car),
                mistakes.IGNORED_CONDITION,
                "Leave the pupils who come by car out of the total.",
            ),
            Mistake(
                Fraction(walk, bus + cycle),
                mistakes.ODDS_FOR_PROBABILITY,
                "Count the walkers in the total too.",
            ),
        ],
    )


@question(level=1, skill="is-it-due", standards="HSS-CP.A.3 HSS-CP.B.6 P9")
def unseen_aces(rng: StableRandom) -> Number:
    """Counting aces."""
    seen, aces = rng.randint(14, 40), rng.randint(1, 3)
    answer = Distribution({"ace": 4 - aces, "other": 48 - seen + aces})["ace"]
    return Number(
        given={"seen": seen, "aces": aces},
        text=f"You have turned over {seen} cards, and seen {counted(aces, 'ace')} among them. "
        "What is the probability that the next card is an ace?",
        model=REMEMBERED,
        answer=answer,
        hints=["How many cards are still unseen?", "How many of those are aces?"],
        solution=f"There are 52 − {seen} = {52 - seen} unseen cards. They hold "
        f"{counted(4 - aces, 'ace')}.\nP(ace) = {4 - aces} ÷ {52 - seen}\n= {shown(answer)}",
        mistakes=[
            Mistake(Fraction(1, 13), mistakes.IGNORED_CONDITION, "That was before you looked."),
            Mistake(Fraction(4, 52 - seen), mistakes.CARD_IS_GONE, "Not all four aces are left."),
            Mistake(Fraction(4 - aces, 52), mistakes.WRONG_TOTAL, "Not all 52 cards are left."),
        ],
    )


@question(level=1, skill="rule-for-given", standards="HSS-CP.A.3")
def popcorn_and_a_drink(rng: StableRandom) -> Number:
    """At the cinema."""
    popcorn, both = 10 * rng.randint(4, 8), 5 * rng.randint(2, 7)
    answer = Fraction(both, popcorn)
    return Number(
        given={"popcorn": popcorn, "both": both},
        text=f"For a visitor to a cinema, P(popcorn) = {rounded(popcorn / 100)}, and P(popcorn and "
        f"drink) = {rounded(both / 100)}. Find P(drink | popcorn).",
        model="A made-up cinema.",
        answer=answer,
        hints=["Imagine 100 visitors.", "Divide by the probability of what you know."],
        solution="Divide the probability of both by the probability of what you know.\n"
        f"P(drink | popcorn) = {_decimal(both)} ÷ {_decimal(popcorn)}\n{comes_to(answer)}",
        mistakes=[
            Mistake(Fraction(both, 100), mistakes.WRONG_TOTAL, "That is out of all the visitors."),
            Mistake(
                Fraction(both * popcorn, 100**2),
                mistakes.ASSUMED_INDEPENDENT,
                "You multiplied. Divide P(popcorn and drink) by P(popcorn).",
            ),
        ],
    )


@question(level=1, skill="frequency-trees", standards="P6 P9")
def lessons_and_the_swim(rng: StableRandom) -> FrequencyTree:
    """The swimming badge."""
    taught, with_lessons, without = 20 * rng.randint(2, 4), rng.randint(7, 9), rng.randint(2, 4)
    untaught = 200 - taught
    passed, also_passed = taught * with_lessons // 10, untaught * without // 10
    return FrequencyTree(
        given={"taught": taught, "with_lessons": with_lessons, "without": without},
        text=f"Of 200 children who try for a swimming badge, {taught // 2} % have had lessons. Of "
        f"those, {10 * with_lessons} % pass. Of the others, {10 * without} % pass. Fill in the "
        "frequency tree.",
        model="A made-up pool.",
        paths={
            ("lessons", "pass"): passed,
            ("lessons", "fail"): taught - passed,
            ("none", "pass"): also_passed,
            ("none", "fail"): untaught - also_passed,
        },
        stages=["Lessons", "Result"],
        filled=["all"],
        hints=[f"Start with {taught // 2} % of 200.", "Take each share of its own group."],
        solution=f"{taught} have had lessons, and {passed} of them pass. Of the other "
        f"{untaught}, {also_passed} pass.",
    )


@question(level=1, skill="turn-it-round", standards="HSS-CP.B.6 P9")
def the_shop_alarm(rng: StableRandom) -> Number:
    """The shop alarm."""
    tagged, found, alarms = 10 * rng.randint(2, 5), rng.randint(7, 9), rng.randint(3, 6)
    clean = 100 * rng.randint(6, 9)
    true, false = tagged * found // 10, clean * alarms // 100
    answer = Fraction(true, true + false)
    return Number(
        given={"tagged": tagged, "clean": clean, "found": found, "alarms": alarms},
        text=f"One day, {tagged} shoppers leave with a tag still on their shopping, and {clean} "
        f"with no tag. The alarm beeps for {10 * found} % of those with a tag, and for {alarms} % "
        "of the others. It beeps for a shopper. What is the probability that they have a tag?",
        model="A made-up shop. Any of the beeps is equally likely to be this one.",
        answer=answer,
        marks=3,
        hints=["Count the beeps in each group.", "What share of all the beeps come from a tag?"],
        solution=f"It beeps for {10 * found} % of {tagged}, which is {true} with a tag. It beeps "
        f"for {alarms} % of {clean}, which is {false} with no tag.\n"
        f"P(tag | beep) = {true} ÷ ({true} + {false})\n= {shown(answer)}",
        mistakes=[
            Mistake(Fraction(found, 10), mistakes.CONDITION_TURNED, "That is P(beep | tag)."),
            Mistake(
                Fraction(true, tagged + clean),
                mistakes.WRONG_TOTAL,
                "Divide by the shoppers who get a beep, and not by all of them.",
            ),
        ],
    )


@question(level=1, skill="turn-it-round", standards="HSS-CP.A.5")
def goalkeepers_and_gloves(rng: StableRandom) -> Choice:
    """Which way round?"""
    person, sign = rng.choice(
        [("goalkeeper", "gloves"), ("beekeeper", "a hat"), ("firefighter", "boots")]
    )
    return Choice(
        given={"person": person},
        text=f"Nearly every {person} owns {sign}. You meet somebody who owns {sign}. Are they "
        f"likely to be a {person}?",
        model="An ordinary town. You are as likely to meet one of its people as another.",
        answer=f"No, because most people who own {sign} are not {person}s.",
        hints=["Which group do you know that this person is in?", "Who else is in that group?"],
        solution=f"P(owns {sign} | {person}) is high. But you need P({person} | owns {sign}), and "
        f"that is low, because there are so few {person}s to begin with.",
        mistakes=[
            Mistake(
                f"Yes, because most people who are {person}s do own {sign}.",
                mistakes.CONDITION_TURNED,
                "That is true, but it is the other way round.",
            ),
            Mistake(
                f"It is an even chance, because they are a {person} or they are not.",
                mistakes.HALF_FOR_ANYTHING,
                "Two possibilities need not be equally likely.",
            ),
            Mistake(
                f"No, because most people who are {person}s do not own {sign}.",
                mistakes.CONDITION_TURNED,
                "Nearly all of them do. Start from the group that you know this person is in.",
            ),
        ],
    )


@question(level=2, skill="is-it-due", standards="HSS-CP.B.6 P9")
def next_card_snaps(rng: StableRandom) -> Number:
    """Will the next one snap?"""
    seen, call_seen, top_seen = rng.randint(15, 24), rng.randint(0, 3), rng.randint(1, 3)
    call = seen % 13 + 1
    top = rng.choice([rank for rank in range(1, 14) if rank not in (call, call - 1)])
    answer = Fraction(8 - call_seen - top_seen, 52 - seen)
    return Number(
        given={"seen": seen, "call_seen": call_seen, "top_seen": top_seen},
        text=f"In a straight deal, {seen} cards are face up. They include "
        f"{_so_many(call_seen, call)} and {_so_many(top_seen, top)}. The top card is "
        f"{'an' if top in (1, 8) else 'a'} {rank_name(top)}, and the next call is "
        f"“{rank_name(call)}”. What is the probability that the next flip snaps?",
        pictures=[pictures.cards([top], "On top"), pictures.cards("?", f"“{rank_name(call)}”")],
        marks=3,
        model=REMEMBERED,
        answer=answer,
        hints=["Which two ranks would snap?", "Count the unseen cards of each. Can one be both?"],
        solution=f"Of the {52 - seen} unseen cards, {4 - call_seen} would match the call and "
        f"{4 - top_seen} would pair. None does both, so add.\n"
        f"P(snap) = ({4 - call_seen} + {4 - top_seen}) ÷ {52 - seen}\n= {shown(answer)}",
        mistakes=[
            Mistake(
                1 - snap.odds.one_flip()["no_snap"],
                mistakes.IGNORED_CONDITION,
                "That is for someone who has seen nothing. You know more.",
            ),
            Mistake(
                Fraction(4 - call_seen, 52 - seen), mistakes.MISSED_OUTCOMES, "A pair snaps too."
            ),
        ],
    )


@question(level=2, skill="is-it-due", standards="HSS-CP.A.5 P8")
def put_back_or_kept(rng: StableRandom) -> Parts:
    """A run of blue."""
    red, blue, run = rng.randint(2, 7), rng.randint(8, 13), rng.randint(3, 5)
    before, after = Fraction(red, red + blue), Fraction(red, red + blue - run)
    return Parts(
        given={"red": red, "blue": blue, "run": run},
        text=f"A bag holds {red} red counters and {blue} blue ones. You take one at a time, and "
        f"the first {run} are all blue. Find the probability that the next is red…",
        pictures=pictures.bag({"red": red, "blue": blue}, "At the start"),
        model="The bag is shaken before each counter is taken.",
        parts=[
            Number(
                text="if each counter was put back.",
                answer=before,
                hints="What is in the bag now?",
                solution=f"The bag is just as it was.\nP(red) = {red} ÷ {red + blue}\n"
                f"= {shown(before)}",
                mistakes=[
                    Mistake(after, mistakes.IT_IS_DUE, "The blue ones went back into the bag."),
                    Mistake(0, EXPECTED_A_RUN, "The red counters are all still in the bag."),
                ],
            ),
            Number(
                text="if you kept each counter.",
                answer=after,
                marks=2,
                hints="How many counters are left? How many of them are red?",
                solution=f"All the red ones are left, but {run} blue ones have gone.\n"
                f"P(red) = {red} ÷ {red + blue - run}\n= {shown(after)}",
                mistakes=[
                    Mistake(before, mistakes.TAKEN_IS_GONE, f"{run} counters have left the bag.")
                ],
            ),
        ],
    )


@question(level=2, skill="rule-for-given", standards="HSS-CP.A.3 P9")
def earlier_card(rng: StableRandom) -> Number:
    """Looking backwards."""
    flakes, copies = rng.randint(3, 7), rng.randint(3, 6)
    cards = flakes * copies
    draws = Distribution.draw(snow.Rules(flakes, copies).new_deck(), 2)
    answer = draws.given(lambda two: two[1] == "A").probability(lambda two: two[0] == "A")
    return Number(
        given={"flakes": flakes, "copies": copies},
        text=f"A deck has {flakes} snowflakes, with {copies} copies of each. I deal one card face "
        "down, and then a second face up. The second is an A. What is the probability that the "
        "first is an A?",
        pictures=[pictures.snowflakes("?", "First"), pictures.snowflakes("A", "Second")],
        marks=2,
        model="The deck is well shuffled.",
        answer=answer,
        hints=[
            "The first card could be any card except one. Which?",
            "Would the answer change if the two cards swapped places?",
        ],
        solution=f"The first card is equally likely to be any of the other {cards - 1}, and "
        f"{copies - 1} of those are As: {out_of(copies - 1, cards - 1)}.",
        mistakes=[
            Mistake(
                Fraction(1, flakes),
                mistakes.LATER_TELLS_NOTHING,
                "The second card did not change the first, but it changed what you know about it.",
            ),
            Mistake(
                answer / flakes,
                mistakes.IGNORED_CONDITION,
                "That is the chance of two As before you look. You know that the second is one.",
            ),
            Mistake(Fraction(copies, cards - 1), mistakes.CARD_IS_GONE, "One A is face up."),
        ],
    )


@question(level=2, skill="rule-for-given", standards="HSS-CP.A.3 HSS-CP.B.8")
def back_to_the_condition(rng: StableRandom) -> Number:
    """Use the rule backwards."""
    windy, cancelled = 5 * rng.randint(3, 13), rng.choice([2, 4, 6, 8])
    both, answer = _decimal(windy * cancelled // 10), Fraction(windy, 100)
    return Number(
        given={"both": windy * cancelled // 10, "cancelled": cancelled},
        text=f"For a ferry, P(cancelled | windy) = 0.{cancelled}, and P(windy and cancelled) = "
        f"{both}. Find P(windy).",
        model="A made-up ferry.",
        answer=answer,
        marks=2,
        hints=[
            "Write down the rule for P(cancelled | windy), and put in what you know.",
            f"0.{cancelled} × P(windy) = {both}.",
        ],
        solution=f"The rule says that 0.{cancelled} = {both} ÷ P(windy).\n"
        f"P(windy) = {both} ÷ 0.{cancelled}\n{comes_to(answer)}",
        mistakes=[
            Mistake(
                answer * Fraction(cancelled, 10) ** 2,
                mistakes.WRONG_TOTAL,
                "You multiplied. P(windy) cannot be less than P(windy and cancelled), so divide.",
            )
        ],
    )


@question(level=2, skill="rule-for-given", standards="HSS-CP.A.3 P9")
def check_the_given_working(rng: StableRandom) -> Parts:
    """Check the working."""
    tea, cake = 5 * rng.randint(10, 15), 5 * rng.randint(6, 9)
    both = rng.choice([n for n in range(25, 30) if 100 * n != tea * cake])  # never independent
    wrong, answer = rng.randint(0, 2), Fraction(both, tea)
    top = rounded(Fraction(tea * cake, 100**2), 4) if wrong == 0 else _decimal(both)
    product = f"{_decimal(tea)} × {_decimal(cake)} = " if wrong == 0 else ""
    under, name = (cake, "cake") if wrong == 1 else (tea, "tea")
    sign = "×" if wrong == 2 else "÷"
    return find_the_error(
        given={"tea": tea, "cake": cake, "both": both, "slip": wrong},
        text=f"In a café, {tea} % of the customers have tea, {cake} % have cake, and {both} % have "
        "both. A pupil tries to find the probability that a customer with tea has cake too.",
        model="A made-up café.",
        hints="Work it out yourself first. Then compare, a line at a time.",
        lines=[
            f"First, P(tea and cake) = {product}{top}.",
            f"What we are given is {name}, and P({name}) = {_decimal(under)}.",
            f"So the answer is {top} {sign} {_decimal(under)}.",
        ],
        wrong=wrong,
        why=[
            f"The question says that {both} % have both. Multiplying needs independent events.",
            "We are given that the customer has tea, so we need P(tea).",
            "The rule divides by the probability of what is given.",
        ][wrong],
        mend=Number(
            text="What is the right answer?",
            answer=answer,
            marks=2,
            hints="Divide the probability of both by the probability of what you know.",
            solution=f"P(cake | tea) = {_decimal(both)} ÷ {_decimal(tea)}\n{comes_to(answer)}",
            mistakes=[
                Mistake(Fraction(both, cake), mistakes.CONDITION_TURNED, "That is P(tea | cake)."),
                Mistake(Fraction(cake, 100), mistakes.IGNORED_CONDITION, "That is just P(cake)."),
            ],
        ),
    )


@question(level=2, skill="given-that", standards="HSS-CP.A.3 HSS-CP.A.4 HSS-CP.B.6 P9")
def cyclists(rng: StableRandom) -> Number:
    """Cyclists and breakfast."""
    cells = [rng.randint(low, low + 15) for low in (15, 4, 50, 20)]
    both, cycle_only, eat_only, neither = cells
    table = Distribution(dict(zip(["cycle eat", "cycle", "eat", ""], cells, strict=True)))
    answer = table.given(lambda pupil: "eat" in pupil)["cycle eat"]
    return Number(
        given={"cells": cells},
        text=f"Of the pupils who cycle to school, {both} eat breakfast and {cycle_only} do not. "
        f"Of the others, {eat_only} eat breakfast and {neither} do not. You meet a pupil who eats "
        "breakfast. What is the probability that they cycle?",
        marks=3,
        model="A made-up school. Every pupil is equally likely to be met.",
        answer=answer,
        hints=["Put the numbers in a two-way table.", "Look only at those who eat breakfast."],
        solution=f"{both} + {eat_only} = {both + eat_only} pupils eat breakfast, and {both} of "
        f"them cycle.\nP(cycles | breakfast) = {both} ÷ {both + eat_only}\n= {shown(answer)}",
        mistakes=[
            Mistake(
                Fraction(both, both + cycle_only),
                mistakes.CONDITION_TURNED,
                "That is the chance that a cyclist eats breakfast.",
            ),
            Mistake(
                table["cycle eat"], mistakes.WRONG_TOTAL, "Leave out those who skip breakfast."
            ),
        ],
    )


@question(level=2, skill="turn-it-round", standards="HSS-CP.B.6 P9")
def the_rain_forecast(rng: StableRandom) -> Parts:
    """Should you trust the forecast?"""
    wet, warned, alarms = 20 * rng.randint(2, 4), rng.randint(7, 9), rng.randint(1, 3)
    dry = 300 - wet
    right, wrong = wet * warned // 10, dry * alarms // 10
    warning, trusted = Fraction(right + wrong, 300), Fraction(right, right + wrong)
    return Parts(
        given={"wet": wet, "warned": warned, "alarms": alarms},
        text=f"Of 300 days, {wet} were wet. An app gave a rain warning for {10 * warned} % of the "
        f"wet days, and for {10 * alarms} % of the dry days.",
        model="A made-up app. One of the days is picked at random.",
        parts=[
            FrequencyTree(
                text="Fill in the frequency tree.",
                paths={
                    ("wet", "warning"): right,
                    ("wet", "none"): wet - right,
                    ("dry", "warning"): wrong,
                    ("dry", "none"): dry - wrong,
                },
                stages=["Weather", "App"],
                filled=["all"],
                hints="Take each share of its own group.",
                solution=f"{10 * warned} % of the {wet} wet days is {right}, and {10 * alarms} % "
                f"of the {dry} dry days is {wrong}. The rest had no warning.",
            ),
            Number(
                text="Find P(warning).",
                answer=warning,
                hints="Two paths end in a warning.",
                solution=f"There were {right + wrong} warnings in 300 days: "
                f"{out_of(right + wrong, 300)}.",
                mistakes=[
                    Mistake(
                        Fraction(right, 300),
                        mistakes.ONE_EVENT_ONLY,
                        "Add the warnings on dry days.",
                    )
                ],
            ),
            Number(
                text="Find P(wet | warning).",
                answer=trusted,
                hints="Keep only the days with a warning.",
                solution=f"{right} of those {right + wrong} days were wet: "
                f"{out_of(right, right + wrong)}.",
                mistakes=[
                    Mistake(
                        Fraction(warned, 10), mistakes.CONDITION_TURNED, "That is P(warning | wet)."
                    ),
                    Mistake(Fraction(right, 300), mistakes.WRONG_TOTAL, "Keep only the warnings."),
                ],
            ),
        ],
        follows={
            "b": "([a: wet and warning] + [a: dry and warning]) / 300",
            "c": "[a: wet and warning] / ([a: wet and warning] + [a: dry and warning])",
        },
    )


@question(level=3, skill="given-that", standards="HSS-CP.B.6 P6 P9")
def swim_run_or_ride(rng: StableRandom) -> Number:
    """Three sports."""
    middle = rng.randint(2, 6)
    swim_run, swim_ride, run_ride = rng.sample(range(3, 10), 3)
    swimmers = middle + swim_run + swim_ride + rng.randint(7, 16)
    overlaps = [middle + two for two in (swim_run, swim_ride, run_ride)]
    answer = Fraction(swim_run + swim_ride, swimmers)
    return Number(
        given={"swimmers": swimmers, "overlaps": overlaps, "middle": middle},
        text=f"A club offers three sports, and {swimmers} of its members swim. There are "
        f"{overlaps[0]} who swim and run, {overlaps[1]} who swim and ride, and {overlaps[2]} who "
        f"run and ride. Each of those numbers includes the {middle} who do all three. Given that "
        "a member swims, what is the probability that they do exactly two of the sports?",
        model="A made-up club. One of its members is picked at random.",
        answer=answer,
        marks=4,
        hints=[
            "Sketch a Venn diagram with three circles. Start in the middle.",
            "Look only inside the circle for swimming.",
        ],
        solution=f"Take the {middle} who do all three out of each overlap. That leaves {swim_run} "
        f"who only swim and run, and {swim_ride} who only swim and ride.\n"
        f"P(two sports | swims) = ({swim_run} + {swim_ride}) ÷ {swimmers}\n= {shown(answer)}",
        mistakes=[
            Mistake(
                answer + Fraction(extra * middle, swimmers),
                mistakes.EXTRA_OUTCOMES,
                "Leave those who do all three out of both overlaps.",
            )
            for extra in (1, 2)
        ],
        smaller=[
            Number(
                text=f"How many swim and {sport}, and do nothing else?",
                answer=n,
                kind="number",
                solution=f"Take away those who do all three: {middle + n} − {middle} = {n}.",
            )
            for sport, n in [("run", swim_run), ("ride", swim_ride)]
        ],
    )


@question(level=3, skill="given-that", standards="HSS-CP.B.6 P8 P9")
def given_that_they_match(rng: StableRandom) -> Parts:
    """Given that they match."""
    red, blue = rng.sample(range(3, 10), 2)
    counters, reds, blues = {"red": red, "blue": blue}, perm(red, 2), perm(blue, 2)
    ways, answer = perm(red + blue, 2), Fraction(reds, reds + blues)
    return Parts(
        given=counters,
        text=f"A bag holds {red} red counters and {blue} blue ones. You take one, keep it, and "
        "take another.",
        model="You take them without looking.",
        parts=[
            Tree(
                text="Fill in the tree.",
                paths=Distribution.draw(["red"] * red + ["blue"] * blue, 2),
                stages=["First", "Second"],
                left=pictures.bag(counters),
                ends=False,
                marks=2,
                hints="There is one counter fewer for the second draw.",
                solution=f"The first is one of {red + blue}, and the second is one of "
                f"{red + blue - 1}.",
            ),
            Number(
                text="Given that they are the same colour, what is the probability that they are "
                "red?",
                answer=answer,
                marks=3,
                hints="Two paths fit the news. What share of their total is the red path?",
                solution=f"Two reds have probability {reds}/{ways}, and two blues have "
                f"{blues}/{ways}.\nP(red | same) = {reds} ÷ ({reds} + {blues})\n= {shown(answer)}",
                mistakes=[
                    Mistake(
                        Fraction(reds, ways),
                        mistakes.IGNORED_CONDITION,
                        "That is P(two reds). Now divide by P(same colour).",
                    ),
                    Mistake(
                        Fraction(1, 2),
                        mistakes.HALF_FOR_ANYTHING,
                        "Two reds and two blues are not equally likely.",
                    ),
                ],
            ),
        ],
    )


@question(level=3, skill="rule-for-given", standards="HSS-CP.A.3 HSS-CP.B.7")
def given_from_either(rng: StableRandom) -> Parts:
    """From “or” to “given”."""
    both, a_only, b_only = (5 * rng.randint(low, low + 4) for low in (1, 2, 3))
    both += rng.randint(-2, 2)
    a, b, either = both + a_only, both + b_only, both + a_only + b_only
    given_b, given_not_b = Fraction(both, b), Fraction(a_only, 100 - b)
    return Parts(
        given={"a": a, "b": b, "either": either},
        text=f"P(A) = {_decimal(a)}, P(B) = {_decimal(b)} and P(A or B) = {_decimal(either)}.",
        model="“A or B” includes both at once.",
        parts=[
            Number(
                text="Find P(A | B).",
                answer=given_b,
                marks=3,
                hints="First use the addition rule to find P(A and B).",
                solution=f"P(A and B) = {_decimal(a)} + {_decimal(b)} − {_decimal(either)} = "
                f"{_decimal(both)}.\nP(A | B) = {_decimal(both)} ÷ {_decimal(b)}\n"
                f"{comes_to(given_b)}",
                mistakes=[
                    Mistake(Fraction(both, a), mistakes.CONDITION_TURNED, "That is P(B | A)."),
                    Mistake(Fraction(both, 100), mistakes.WRONG_TOTAL, "Now divide by P(B)."),
                ],
            ),
            Number(
                text="Find P(A | not B).",
                answer=given_not_b,
                marks=2,
                hints="Sketch a Venn diagram, and cover up the circle for B.",
                solution=f"A without B has {_decimal(a)} − {_decimal(both)} = {_decimal(a_only)}.\n"
                f"P(A | not B) = {_decimal(a_only)} ÷ {_decimal(100 - b)}\n{comes_to(given_not_b)}",
                mistakes=[Mistake(1 - given_b, mistakes.COMPLEMENT, "That is P(not A | B).")],
            ),
        ],
    )


@question(level=3, skill="turn-it-round", standards="HSS-CP.A.3 HSS-CP.B.6 P9")
def spam_filter(rng: StableRandom) -> Number:
    """The spam filter."""
    spam, caught, wronged = rng.choice([2, 5, 10]), rng.choice([80, 90, 95]), rng.randint(2, 6)
    true, false = spam * caught, (100 - spam) * wronged
    answer = Distribution({"spam": true, "real": false})["spam"]
    return Number(
        given={"spam": spam, "caught": caught, "wronged": wronged},
        text=f"Of your messages, {spam} % are spam. A filter flags {caught} % of the spam, and "
        f"{wronged} % of the real messages. A message is flagged. What is the probability that it "
        "is spam?",
        marks=4,
        model="A made-up filter.",
        answer=answer,
        hints=[
            "Draw a frequency tree for 10,000 messages.",
            "Count the flagged messages on both branches.",
        ],
        solution=f"Of 10,000 messages, {100 * spam:,} are spam, and {true} of those are flagged. "
        f"So are {false} of the {100 * (100 - spam):,} real ones.\n"
        f"P(spam | flagged) = {true} ÷ ({true} + {false})\n= {shown(answer)}",
        mistakes=[
            Mistake(
                Fraction(caught, 100),
                mistakes.CONDITION_TURNED,
                "That is the chance of a flag, given spam. You need it the other way round.",
            ),
            Mistake(
                Fraction(caught, caught + wronged),
                mistakes.EQUALLY_LIKELY,
                "That would be right if half of all messages were spam.",
            ),
            Mistake(
                Fraction(true, 10_000),
                mistakes.WRONG_TOTAL,
                "You know that it is flagged, so divide by the share that is flagged.",
            ),
        ],
    )


@question(level=3, skill="turn-it-round", standards="HSS-CP.A.3 HSS-CP.B.8 P9")
def show_it_was_the_bus(rng: StableRandom) -> ShowThat:
    """Was it the bus?"""
    bus, by_bus, by_train = rng.choice([2, 3, 4, 6, 7]), rng.randint(4, 7), rng.randint(1, 3)
    both, other = bus * by_bus, (10 - bus) * by_train
    late, answer = both + other, Fraction(both, both + other)
    lines = {
        "P(bus and late)": f"0.{bus} × 0.{by_bus}",
        "P(late)": f"{_decimal(both)} + 0.{10 - bus} × 0.{by_train}",
        "P(bus | late)": f"{_decimal(both)} ÷ {_decimal(late)}",
    }
    results = _decimal(both), _decimal(late), answer
    return ShowThat(
        given={"bus": bus, "by_bus": by_bus, "by_train": by_train},
        text=f"A teacher takes the bus with probability 0.{bus}, and otherwise the train. She is "
        f"late with probability 0.{by_bus} by bus, and 0.{by_train} by train. Today she is late. "
        f"Show that the probability that she took the bus is {answer}.",
        model="The figures are made up.",
        lines=lines,
        hints=[
            "Draw a tree, and find the two late paths.",
            "Divide the bus's path by their total.",
        ],
        solution="\n".join(
            f"{name} = {working} = {result}"
            for (name, working), result in zip(lines.items(), results, strict=True)
        ),
    )


@question(level=3, skill="turn-it-round", standards="HSS-CP.A.3 P9")
def the_trick_coin(rng: StableRandom) -> Number:
    """The trick coin."""
    fair, run = rng.randint(2, 9), rng.randint(2, 4)
    tosses = 2**run
    answer = Fraction(tosses, tosses + fair)
    return Number(
        given={"fair": fair, "run": run},
        text=f"You have {fair} fair coins, and one trick coin with heads on both sides. You pick "
        f"one at random, and toss it {run} times. It shows heads every time. What is the "
        "probability that it is the trick coin?",
        pictures=pictures.coins("H" * run),
        model="You do not look at its other side.",
        answer=answer,
        marks=4,
        hints=[
            f"Imagine that each coin is picked {tosses} times.",
            "For each coin, how many of those times do you expect all heads?",
        ],
        solution=f"Imagine that each coin is picked {tosses} times. The trick coin gives all heads "
        f"every time, and you expect each fair coin to do so once.\n"
        f"P(trick | all heads) = {tosses} ÷ ({tosses} + {fair})\n= {shown(answer)}",
        mistakes=[
            Mistake(
                Fraction(1, fair + 1),
                WAIT_IS_EVIDENCE,
                "That was before the tosses. Each head makes the trick coin more likely.",
            ),
            Mistake(
                Fraction(tosses, tosses + 1),
                IGNORED_BASE_RATE,
                f"That would be right with one fair coin, but there are {fair}.",
            ),
        ],
        smaller=[
            Number(
                text=f"What is the probability that a fair coin gives {run} heads in a row?",
                answer=Fraction(1, tosses),
                solution=f"Each toss halves the chance: (1/2)^{run} = 1/{tosses}.",
            ),
            Number(
                text=f"Each fair coin is picked {tosses} times. How many runs of all heads do you "
                "expect from them together?",
                answer=fair,
                solution=f"You expect one from each fair coin, which makes {fair}.",
                kind="number",
            ),
        ],
    )


@question(level=3, skill="is-it-due", standards="HSS-CP.B.6 P9")
def winning_tickets_in_letters(rng: StableRandom) -> Letters:
    """The raffle, in letters."""
    prizes, losers = rng.randint(3, 5), rng.randint(1, 4)
    answer = f"{prizes - 1}/(n − {losers + 1})"
    return Letters(
        given={"prizes": prizes, "losers": losers},
        text=f"A raffle has n tickets, and {prizes} of them win. So far, one winning ticket and "
        f"{counted(losers, 'losing ticket')} have been taken. Write an expression for the "
        "probability that the next ticket wins.",
        model="Tickets are taken at random, and are not put back.",
        answer=answer,
        marks=2,
        hints=["How many winning tickets are left?", "How many tickets are left in all?"],
        solution=f"There are {prizes - 1} winning tickets left. In all, {losers + 1} tickets have "
        f"gone. So it is {answer}.",
        mistakes=[
            Mistake(f"{prizes}/n", mistakes.IGNORED_CONDITION, "That was before any were taken."),
            Mistake(f"{prizes - 1}/n", mistakes.WRONG_TOTAL, "Fewer than n tickets are left."),
            Mistake(
                f"{prizes - 1}/(n − {losers})",
                mistakes.TAKEN_IS_GONE,
                "Take the winning ticket off the total too.",
            ),
        ],
    )


@question(level=3, skill="is-it-due", standards="HSS-CP.A.5")
def due_or_not(rng: StableRandom) -> Explanation:
    """Due, or not?"""
    run = rng.randint(4, 9)
    return Explanation(
        given={"run": run},
        text=f"A fair coin has shown heads {run} times in a row. The first {run} cards from a "
        "shuffled deck of 52 have all been red. Is tails due? Is a black card due? Explain the "
        "difference in everyday words.",
        pictures=pictures.coins("H" * run),
        model="The coin is known to be fair, and the cards are not put back.",
        hints=["Is anything used up when you toss a coin?", "What is left in the deck?"],
        solution="A toss uses nothing up. The run is no evidence about the coin either, because we "
        "know that it is fair. So tails is still 1/2. But "
        f"red cards have left the deck. All 26 black ones are among the {52 - run} that remain, "
        f"so black has risen to {shown(Fraction(26, 52 - run))}.",
    )


@question(level=2, skill="given-that", standards="HSS-CP.B.6 P6 P9", reserved=True)
def art_and_drama(rng: StableRandom) -> Parts:
    """Art and drama."""
    both, art, drama = rng.randint(3, 7), rng.randint(12, 18), rng.randint(9, 15)
    art_only, neither = art - both, 40 - art - drama + both
    answer = Fraction(art_only, 40 - drama)
    return Parts(
        given={"both": both, "art": art, "drama": drama},
        text=f"Of 40 pupils, {art} take art and {drama} take drama. Those numbers include {both} "
        "who take both.",
        model="A made-up school. One of the pupils is picked at random.",
        parts=[
            Venn(
                text="Fill in the Venn diagram.",
                events=["art", "drama"],
                regions={
                    "both": both,
                    "art only": art_only,
                    "drama only": drama - both,
                    "neither": neither,
                },
                hints="Start in the middle.",
                solution=f"{art_only} take only art, {drama - both} only drama, and {neither} "
                "take neither.",
            ),
            Number(
                text="Given that the pupil does not take drama, what is the probability that they "
                "take art?",
                answer=answer,
                hints="Cover up the whole drama circle.",
                solution=f"{40 - drama} pupils are left, and {art_only} take art: "
                f"{out_of(art_only, 40 - drama)}.",
                mistakes=[
                    Mistake(
                        Fraction(art_only, 40),
                        mistakes.WRONG_TOTAL,
                        "Leave the pupils who take drama out of the total.",
                    ),
                    Mistake(
                        Fraction(art_only, art),
                        mistakes.CONDITION_TURNED,
                        "You are not told that they take art. Divide by all who take no drama.",
                    ),
                ],
            ),
        ],
        follows={"b": "[a: art only] / ([a: art only] + [a: neither])"},
    )


@question(level=3, skill="rule-for-given", standards="HSS-CP.A.3 P9", reserved=True)
def the_last_drawer(rng: StableRandom) -> Number:
    """The lost charger."""
    tenths, drawers = rng.choice([6, 7, 8, 9]), rng.randint(3, 5)
    in_each, elsewhere = Fraction(tenths, 10 * drawers), Fraction(10 - tenths, 10)
    answer = in_each / (in_each + elsewhere)
    return Number(
        given={"tenths": tenths, "drawers": drawers},
        text=f"There is a probability of {rounded(tenths / 10)} that your charger is in your desk, "
        f"which has {drawers} drawers. You search all the drawers but one, and do not find it. "
        "What is the probability that it is in the last drawer?",
        marks=4,
        model="Each drawer was equally likely, and a search never misses it.",
        answer=answer,
        hints=[
            f"Imagine that this happens {10 * drawers} times. Where is the charger each time?",
            "Keep only the times when it is in the last drawer, or not in the desk at all.",
        ],
        solution=f"In {10 * drawers} times, it is in the last drawer {tenths} times, and not in "
        f"the desk {(10 - tenths) * drawers} times. Only those are left, so it is {shown(answer)}.",
        mistakes=[
            Mistake(
                Fraction(tenths, 10),
                WAIT_IS_EVIDENCE,
                "Each empty drawer makes it less likely to be in the desk at all.",
            ),
            Mistake(in_each, mistakes.IGNORED_CONDITION, "That was before you searched."),
        ],
    )
