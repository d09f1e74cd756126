"""Lesson 2's exercises, the easiest first. Those that are kept for homework come last."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product

from snapflake import snap
from snapflake._support.wording import in_words
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_02.shared import (
    AND_FOR_OR,
    CALL_MATCH,
    PAIR,
    PAIR_CHANCE,
    count,
    decimal,
)
from snapflake.exercises import (
    Choice,
    Explanation,
    Grid,
    Listing,
    Mistake,
    Number,
    Parts,
    Table,
    TwoWayTable,
    Venn,
    comes_to,
    find_the_error,
    mistakes,
    pictures,
    question,
    shown,
)
from snapflake.exercises.kinds.number import out_of

LATER_FLIP = "A straight deal, on a flip after the first. We know nothing about the other cards."
FAIR_SPINNERS = "Both spinners are fair, and neither affects the other."


def two_spinners(first: Iterable[int], second: Iterable[int]) -> list[pictures.Picture]:
    return [pictures.spinner(first, "First"), pictures.spinner(second, "Second")]


def listed(numbers: Iterable[int]) -> str:
    return in_words(map(str, numbers))


@question(level=1, skill="one-is-gone", standards="7.SP.C.7 P7")
def pair_in_a_small_deck(rng: StableRandom) -> Number:
    """A pair in a smaller deck."""
    ranks, copies = rng.randint(5, 11), rng.randint(3, 5)
    cards = ranks * copies
    answer = snap.odds.one_flip(ranks, copies).probability(PAIR)
    return Number(
        given={"ranks": ranks, "copies": copies},
        text=f"A deck has {ranks} ranks with {copies} cards of each, so {cards} cards. What is "
        "the probability that a flip pairs with the card beneath it?",
        pictures=pictures.deck(ranks, copies),
        model=LATER_FLIP,
        answer=answer,
        hints=[
            "Say that the card beneath is an ace. How many aces are left for the new card?",
            f"The new card is one of the other {cards - 1} cards.",
        ],
        solution=f"The card beneath has gone, so {cards - 1} cards are left. Of those, "
        f"{copies - 1} have its rank.\nP(pair) = ({copies} − 1)/({cards} − 1)\n= {shown(answer)}",
        mistakes=[
            Mistake(
                Fraction(copies, cards),
                mistakes.CARD_IS_GONE,
                "That is the chance of a call match. For a pair, one card of the rank is used up.",
            ),
            Mistake(
                Fraction(copies, cards - 1),
                mistakes.CARD_IS_GONE,
                "You took the card beneath out of the deck, but not out of its own rank.",
            ),
            Mistake(
                Fraction(copies - 1, cards),
                mistakes.WRONG_TOTAL,
                "The top is right. But the card beneath cannot also be the new card.",
            ),
            Mistake(PAIR_CHANCE, mistakes.LESSONS_NUMBER, "That is for 52 cards. Count this deck."),
        ],
    )


@question(level=1, skill="sample-spaces", standards="7.SP.C.8 P6 P7")
def coin_and_spinner(rng: StableRandom) -> Listing:
    """A coin and a spinner."""
    sectors = rng.randint(3, 6)
    return Listing(
        given={"sectors": sectors},
        text=f"You toss a coin, and spin a spinner that is numbered 1 to {sectors}. List the whole "
        "sample space. Write H2 for heads and a 2, and T2 for tails and a 2.",
        pictures=[pictures.coins("H T"), pictures.spinner(range(1, sectors + 1))],
        marks=2,
        model="The coin and the spinner are fair.",
        answer=[f"{side}{number}" for side, number in product("HT", range(1, sectors + 1))],
        hints=["Start with heads, and go through every number.", "Then do the same for tails."],
        solution=f"Heads can go with each of the {sectors} numbers, and so can tails. That makes "
        f"2 × {sectors} = {2 * sectors} outcomes.",
    )


@question(level=1, skill="sample-spaces", standards="7.SP.C.8 P6 P7")
def two_spinners_grid(rng: StableRandom) -> Grid:
    """Two spinners in a grid."""
    first, second = sorted(rng.sample(range(1, 7), 3)), sorted(rng.sample(range(1, 9), 4))
    least = rng.choice(first[1:]) + rng.choice(second[1:3])
    return Grid(
        given={"first": first, "second": second, "least": least},
        text=f"One spinner shows {listed(first)}. Another shows {listed(second)}. You spin both, "
        f"and add the scores. Shade every square in which the total is {least} or more.",
        pictures=two_spinners(first, second),
        model=FAIR_SPINNERS,
        rows=first,
        columns=second,
        titles=["First", "Second"],
        answer=lambda one, other: one + other >= least,
        marks=2,
        hints=["Take one row at a time.", "Add the row's number to each column's number."],
        solution="Go along each row, and add its number to each column's. Shade the square "
        f"whenever that comes to {least} or more.",
        mistakes=[
            Mistake(
                lambda one, other: one + other > least,
                mistakes.OFF_BY_ONE,
                f"A total of exactly {least} counts too.",
            )
        ],
    )


@question(level=1, skill="venn-diagrams", standards="HSS-CP.A.1 P6")
def cats_and_dogs(rng: StableRandom) -> Venn:
    """Cats and dogs."""
    both, cats, dogs = rng.randint(2, 6), rng.randint(8, 13), rng.randint(9, 15)
    neither = 30 - cats - dogs + both
    return Venn(
        given={"both": both, "cats": cats, "dogs": dogs},
        text=f"In a class of 30, {cats} pupils have a cat and {dogs} have a dog. Those numbers "
        f"include {both} who have both. Fill in the Venn diagram.",
        model="A made-up class.",
        events=["cat", "dog"],
        regions={
            "both": both,
            "cat only": cats - both,
            "dog only": dogs - both,
            "neither": neither,
        },
        hints=["Start in the middle.", f"The whole cat circle must hold {cats}."],
        solution=f"Put {both} in the middle. Then {cats - both} have only a cat, and {dogs - both} "
        f"have only a dog. That leaves {neither} of the 30 with neither.",
    )


@question(level=1, skill="venn-diagrams", standards="HSS-CP.A.1 P6")
def read_the_venn(rng: StableRandom) -> Parts:
    """Bikes and scooters."""
    both, bike, scooter, neither = rng.sample(range(3, 25), 4)
    children = both + bike + scooter + neither
    answer = Fraction(bike + both, children)
    return Parts(
        given={"children": children, "both": both, "bike": bike, "scooter": scooter},
        text=f"The Venn diagram shows which of {children} children own a bike or a scooter.",
        model="A made-up street. Every child is equally likely to be picked.",
        parts=[
            Venn(
                text="Fill in the missing number.",
                events=["bike", "scooter"],
                regions={
                    "both": both,
                    "bike only": bike,
                    "scooter only": scooter,
                    "neither": neither,
                },
                filled=["both", "bike only", "scooter only"],
                hints=f"The four regions add up to {children}.",
                solution=f"Outside there are {children} − {bike} − {both} − {scooter} = {neither}.",
            ),
            Number(
                text="A child is picked at random. Find the probability that they own a bike.",
                answer=answer,
                hints="The bike circle has two regions in it.",
                solution=f"P(bike) = ({bike} + {both})/{children}\n= {shown(answer)}",
                smaller=[
                    count("How many are in the whole bike circle?", bike + both, f"{bike} + {both}")
                ],
                mistakes=[
                    Mistake(
                        Fraction(bike, children),
                        mistakes.MISSED_OUTCOMES,
                        "The children in the overlap own a bike too.",
                    )
                ],
            ),
        ],
    )


@question(level=1, skill="venn-diagrams", standards="HSS-CP.A.1 P7")
def tickets_in_symbols(rng: StableRandom) -> Number:
    """Raffle tickets."""
    tickets, low = 2 * rng.randint(6, 12), rng.choice([3, 5, 7, 9])
    evens, low_evens = tickets // 2, low // 2
    answer = Fraction(evens - low_evens, tickets)
    return Number(
        given={"tickets": tickets, "low": low},
        text=f"You draw one of {tickets} tickets, numbered from 1. Let A be “the number is even”, "
        f"and let B be “the number is {low} or less”. Find P(A ∩ B′).",
        model="Every ticket is equally likely.",
        answer=answer,
        marks=2,
        calculation=f"({evens} − {low_evens})/{tickets}",
        smaller=[
            count("How many of the tickets are even?", evens, f"{tickets} ÷ 2"),
            count(
                f"How many of those are more than {low}?",
                evens - low_evens,
                f"{evens} − {low_evens}",
            ),
        ],
        hints=[
            "The sign ∩ means “and”, and the dash means “not”.",
            f"List the even numbers above {low}.",
        ],
        solution=f"A ∩ B′ means “even, and more than {low}”. That is true of {evens - low_evens} "
        f"tickets, so the probability is {shown(answer)}.",
        mistakes=[
            Mistake(Fraction(low_evens, tickets), mistakes.COMPLEMENT, "That is P(A ∩ B)."),
            Mistake(Fraction(tickets - low + low_evens, tickets), AND_FOR_OR, "That is P(A ∪ B′)."),
            Mistake(
                Fraction(1, 2), mistakes.EXTRA_OUTCOMES, "That counts the small even numbers too."
            ),
        ],
    )


@question(level=1, skill="one-or-the-other", standards="HSS-CP.B.7 P8")
def bus_or_bike(rng: StableRandom) -> Number:
    """Bus or bike."""
    bus, bike = (Fraction(percent, 100) for percent in rng.sample(range(11, 45), 2))
    return Number(
        given={"bus": bus, "bike": bike},
        text=f"Each pupil comes to school in just one way. For a pupil picked at random, P(bus) = "
        f"{decimal(bus)} and P(bike) = {decimal(bike)}. Find P(bus or bike).",
        model="A made-up school.",
        answer=bus + bike,
        hints=["Can a pupil be counted under both?", "With no overlap, “or” means add."],
        solution="Nobody comes in both ways, so there is no overlap. Add the two probabilities.\n"
        f"P(bus or bike) = {decimal(bus)} + {decimal(bike)}\n{comes_to(bus + bike)}",
        mistakes=[
            Mistake(bus * bike, AND_FOR_OR, "For one or the other, add. Do not multiply."),
            Mistake(1 - bus - bike, mistakes.COMPLEMENT, "That is for coming in some other way."),
        ],
    )


@question(level=1, skill="two-way-tables", standards="HSS-CP.A.4 P6")
def lunch_table(rng: StableRandom) -> TwoWayTable:
    """Hot or packed lunch."""
    hot_8, packed_8, hot_9, packed_9 = rng.sample(range(12, 48), 4)
    year_8, hot = hot_8 + packed_8, hot_8 + hot_9
    pupils = year_8 + hot_9 + packed_9
    return TwoWayTable(
        given={"pupils": pupils, "year_8": year_8, "hot": hot, "hot_8": hot_8},
        text=f"Of {pupils} pupils, {year_8} are in Year 8 and the rest are in Year 9. In all, "
        f"{hot} have a hot lunch, and {hot_8} of those are in Year 8. Finish the table.",
        model="A made-up school. Each pupil has a hot lunch or a packed one.",
        cells={
            ("Year 8", "hot"): hot_8,
            ("Year 8", "packed"): packed_8,
            ("Year 9", "hot"): hot_9,
            ("Year 9", "packed"): packed_9,
        },
        filled=["Year 8 and hot", "Year 8 total", "hot total", "total"],
        marks=3,
        hints=["Look for a row or a column with just one gap.", "Take the part from the total."],
        solution=f"Year 8 has {year_8} − {hot_8} = {packed_8} packed lunches. Year 9 has {hot} − "
        f"{hot_8} = {hot_9} hot ones. Year 9 has {pupils} − {year_8} = {pupils - year_8} pupils, "
        f"so {packed_9} of them have a packed lunch. That makes {packed_8} + {packed_9} = "
        f"{pupils - hot} packed lunches in all.",
    )


@question(level=1, skill="two-way-tables", standards="HSS-CP.A.4 P6")
def read_the_shelter_table(rng: StableRandom) -> Parts:
    """The animal shelter."""
    young_cats, old_cats, young_dogs, old_dogs = rng.sample(range(4, 26), 4)
    cats, dogs = young_cats + old_cats, young_dogs + old_dogs
    answer = Fraction(young_dogs, cats + dogs)
    return Parts(
        given={"cats": [young_cats, old_cats], "dogs": [young_dogs, old_dogs]},
        text="The table shows the animals in a shelter.",
        model="A made-up shelter. Every animal is equally likely to be picked.",
        parts=[
            TwoWayTable(
                text="Fill in the missing total.",
                cells={
                    ("cat", "young"): young_cats,
                    ("cat", "old"): old_cats,
                    ("dog", "young"): young_dogs,
                    ("dog", "old"): old_dogs,
                },
                blanks=["total"],
                hints="Add the totals of the two rows.",
                solution=f"There are {cats} + {dogs} = {cats + dogs} animals.",
            ),
            Number(
                text="One is picked at random. Find the probability that it is a young dog.",
                answer=answer,
                hints="Find the cell where the row for dogs meets the column for young.",
                solution=f"Of the {cats + dogs} animals, {young_dogs} are young dogs. So it is "
                f"{out_of(young_dogs, cats + dogs)}.",
                mistakes=[
                    Mistake(
                        Fraction(young_dogs, dogs),
                        mistakes.WRONG_TOTAL,
                        "It is picked from all the animals, and not just from the dogs.",
                    )
                ],
            ),
        ],
        follows={"b": f"{young_dogs} / [a: total]"},
    )


@question(level=1, skill="independence", standards="HSS-CP.A.2 P8")
def win_both_stalls(rng: StableRandom) -> Number:
    """Two stalls at the fair."""
    ducks, doors = rng.randint(5, 10), rng.randint(3, 4)
    duck, door = Fraction(1, ducks), Fraction(1, doors)
    return Number(
        given={"ducks": ducks, "doors": doors},
        text=f"At one stall you hook one of {ducks} ducks, and at another you open one of {doors} "
        "doors. Just one duck and one door hide a prize. What is the probability that you win at "
        "both stalls?",
        model="You choose at random, and the two stalls are independent.",
        answer=duck * door,
        hints=[
            "Find the probability for each stall.",
            "For independent events, “and” means multiply.",
        ],
        marks=2,
        solution=f"You win at the ducks with probability {duck}, and at the doors with {door}. The "
        f"stalls are independent, so multiply.\nP(both) = {duck} × {door}\n= {shown(duck * door)}",
        mistakes=[
            Mistake(duck + door, AND_FOR_OR, "Winning twice must be harder than winning once."),
            Mistake(
                Fraction(1, ducks + doors), mistakes.WRONG_TOTAL, "Each duck can go with each door."
            ),
            Mistake(
                Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Winning is much rarer than losing."
            ),
        ],
    )


@question(level=2, skill="one-is-gone", standards="7.SP.C.7 P7")
def several_sweets_gone(rng: StableRandom) -> Number:
    """Several sweets gone."""
    red, green = rng.sample(range(7, 19), 2)
    red_gone, green_gone = rng.sample(range(2, 6), 2)
    sweets, gone = red + green, red_gone + green_gone
    answer = Fraction(red - red_gone, sweets - gone)
    return Number(
        given={"red": red, "green": green, "red_gone": red_gone, "green_gone": green_gone},
        text=f"A bag holds {red} red sweets and {green} green ones. Your friends eat {red_gone} "
        f"red and {green_gone} green. Then you take one at random. Find the probability that it is "
        "red.",
        pictures=pictures.bag({"red": red, "green": green}, "At the start"),
        model="Every sweet that is left is equally likely to be taken.",
        answer=answer,
        marks=3,
        hints=["How many red sweets are left?", "How many sweets are left altogether?"],
        solution=f"Of the {sweets} sweets, {gone} have gone, and {red_gone} of those were red.\n"
        f"P(red) = ({red} − {red_gone})/({sweets} − {gone})\n= {shown(answer)}",
        smaller=[
            count("How many red sweets are left?", red - red_gone, f"{red} − {red_gone}"),
            count("How many sweets are left in all?", sweets - gone, f"{sweets} − {gone}"),
        ],
        mistakes=[
            Mistake(Fraction(red, sweets), mistakes.TAKEN_IS_GONE, "Some sweets have been eaten."),
            Mistake(
                Fraction(red - red_gone, sweets),
                mistakes.WRONG_TOTAL,
                "The total goes down too.",
            ),
            Mistake(
                Fraction(red - red_gone, sweets - red_gone),
                mistakes.WRONG_TOTAL,
                "The green sweets that were eaten have left the bag as well.",
            ),
        ],
    )


@question(level=2, skill="one-or-the-other", standards="HSS-CP.A.1 HSS-CP.B.7 P8")
def any_snap(rng: StableRandom) -> Number:
    """Any snap at all."""
    ranks, copies = rng.randint(4, 8), rng.randint(2, 4)
    flip = snap.odds.one_flip(ranks, copies)
    call, pair, answer = map(flip.probability, (CALL_MATCH, PAIR, CALL_MATCH | PAIR))
    return Number(
        given={"ranks": ranks, "copies": copies},
        text=f"With {ranks} ranks and {copies} cards of each, a flip matches the call with "
        f"probability {call}, pairs with probability {pair}, and does both with probability "
        f"{flip['both']}. What is the probability of a snap of any kind?",
        pictures=pictures.deck(ranks, copies),
        model=LATER_FLIP,
        answer=answer,
        marks=3,
        hints=[
            "Sketch a Venn diagram. Which part lies inside both circles?",
            "Add the two circles, and take away what you have counted twice.",
        ],
        solution="Add the two, and take away the overlap.\n"
        f"P(snap) = {call} + {pair} − {flip['both']}\n= {shown(answer)}",
        mistakes=[
            Mistake(call + pair, mistakes.OVERLAP_TWICE, "The doubles are in both of those."),
            Mistake(
                answer - flip["both"],
                mistakes.MISSED_OUTCOMES,
                "That leaves the doubles out altogether. They are snaps too: count them once.",
            ),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is the probability of no snap."),
            Mistake(call, mistakes.ONE_EVENT_ONLY, "That is just the call matches."),
            Mistake(pair, mistakes.ONE_EVENT_ONLY, "That is just the pairs."),
        ],
    )


@question(level=2, skill="one-or-the-other", standards="HSS-CP.B.7 P8")
def suit_or_low(rng: StableRandom) -> Number:
    """A suit or a low card."""
    ranks, top = rng.randint(9, 13), rng.randint(2, 7)
    suits, kind = rng.choice([(1, "a heart"), (2, "red")])
    cards, of_kind, low, both = 4 * ranks, suits * ranks, 4 * top, suits * top
    answer = Fraction(of_kind + low - both, cards)
    return Number(
        given={"ranks": ranks, "top": top, "suits": suits},
        text=f"You draw one of these {cards} cards, which have {ranks} ranks in each of four "
        f"suits. An ace counts as 1. Find the probability that it is {kind}, or is {top} or lower.",
        pictures=pictures.deck(ranks, 4),
        model="Every card is equally likely to be drawn.",
        answer=answer,
        marks=3,
        hints=["Count each kind of card.", "How many cards have you counted twice?"],
        solution=f"The two events have {of_kind} and {low} cards, and {both} cards are in both.\n"
        f"P(either) = ({of_kind} + {low} − {both})/{cards}\n= {shown(answer)}",
        smaller=[
            count(f"How many cards are {top} or lower?", low, f"4 × {top}"),
            count("How many cards are in both events?", both, f"{suits} × {top}"),
        ],
        mistakes=[
            Mistake(
                Fraction(of_kind + low, cards),
                mistakes.OVERLAP_TWICE,
                "Some cards are in both events, and you have counted them twice.",
            ),
            Mistake(Fraction(both, cards), AND_FOR_OR, "That is for both at once. One is enough."),
        ],
    )


@question(level=2, skill="sample-spaces", standards="7.SP.C.8 P6 P7")
def totals_of_two_spinners(rng: StableRandom) -> Parts:
    """A table of totals."""
    first, second = sorted(rng.sample(range(1, 8), 4)), sorted(rng.sample(range(2, 10), 3))
    totals = [one + other for one, other in product(first, second)]
    limit = rng.choice(sorted(set(totals))[1:-1])
    wins = sum(total > limit for total in totals)
    answer = Fraction(wins, len(totals))
    return Parts(
        given={"first": first, "second": second, "limit": limit},
        text=f"One spinner shows {listed(first)}. Another shows {listed(second)}. You spin both, "
        "and add the scores.",
        pictures=two_spinners(first, second),
        model=FAIR_SPINNERS,
        parts=[
            Table(
                text="Finish the table of totals.",
                columns=["+", *map(str, second)],
                rows={one: [one + other for other in second] for one in first},
                filled=[f"{one}, {other}" for one, other in product(first[:2], second)],
                marks=2,
                hints="Add each row's number to each column's number.",
                solution=f"The last cell is {first[-1]} + {second[-1]} = {totals[-1]}.",
            ),
            Number(
                text=f"Find the probability that the total is more than {limit}.",
                answer=answer,
                marks=2,
                hints="Each cell of the table is equally likely.",
                solution=f"The total is more than {limit} in {wins} of the {len(totals)} cells. So "
                f"it is {out_of(wins, len(totals))}.",
                mistakes=[
                    Mistake(
                        Fraction(wins + totals.count(limit), len(totals)),
                        mistakes.OFF_BY_ONE,
                        f"A total of exactly {limit} does not count.",
                    )
                ],
            ),
        ],
    )


@question(level=2, skill="sample-spaces", standards="7.SP.C.8 P6 P7")
def two_dice(rng: StableRandom) -> Number:
    """Dice snap."""
    sides = rng.choice([6, 8, 10, 12])
    total = 2 * rng.randint(2, sides - 1)
    rolls = Distribution.draw(range(1, sides + 1), 2, replace=True)
    answer = rolls.probability(lambda roll: roll[0] == roll[1] or sum(roll) == total)
    ways = len(rolls.within(lambda roll: sum(roll) == total))
    return Number(
        given={"sides": sides, "total": total},
        text=f"You roll two dice, each numbered 1 to {sides}. It is a snap if they show the same "
        f"number, or if they add up to {total}. What is the probability of a snap?",
        pictures=pictures.dice("? ?", f"Each has {sides} sides"),
        model="The dice are fair, and neither affects the other.",
        answer=answer,
        hints=[
            f"Draw the sample space as a grid, {sides} by {sides}, and mark each event.",
            "Is any square marked twice?",
        ],
        marks=3,
        solution=f"Of the {sides**2} squares, {sides} show the same number and {ways} add up to "
        f"{total}. One, ({total // 2}, {total // 2}), does both.\n"
        f"P(snap) = ({sides} + {ways} − 1)/{sides**2}\n= {shown(answer)}",
        smaller=[
            count("How many outcomes are there?", sides**2, f"{sides} × {sides}"),
            count(f"How many of them add up to {total}?", ways),
            count("How many are a snap of either kind?", sides + ways - 1, f"{sides} + {ways} − 1"),
        ],
        mistakes=[
            Mistake(
                Fraction(sides + ways, sides**2),
                mistakes.OVERLAP_TWICE,
                f"Two {total // 2}s are the same number and also add up to {total}.",
            ),
            Mistake(Fraction(1, sides**2), AND_FOR_OR, "That is “and”, not “or”."),
            Mistake(
                Fraction(1, sides), mistakes.ONE_EVENT_ONLY, f"Count the totals of {total} as well."
            ),
        ],
    )


@question(level=2, skill="venn-diagrams", standards="HSS-CP.A.1 P6")
def french_and_spanish(rng: StableRandom) -> Venn:
    """Find the overlap."""
    both, french_only, spanish_only, neither = rng.sample(range(4, 30), 4)
    french, spanish = both + french_only, both + spanish_only
    pupils = french + spanish_only + neither
    return Venn(
        given={"pupils": pupils, "french": french, "spanish": spanish, "neither": neither},
        text=f"Of {pupils} pupils, {french} learn French, {spanish} learn Spanish, and {neither} "
        "learn neither. Fill in the Venn diagram.",
        model="A made-up year group.",
        events=["French", "Spanish"],
        regions={
            "both": both,
            "French only": french_only,
            "Spanish only": spanish_only,
            "neither": neither,
        },
        hints=[
            "How many pupils are inside the circles?",
            "Add the French and the Spanish. Why is that more?",
        ],
        solution=f"The circles hold {pupils} − {neither} = {pupils - neither} pupils. But {french} "
        f"+ {spanish} = {french + spanish}, so {both} were counted twice and go in the overlap. "
        f"That leaves {french_only} with French only, and {spanish_only} with Spanish only.",
        smaller=[
            count("How many learn a language?", pupils - neither, f"{pupils} − {neither}"),
            count("Add the French and the Spanish.", french + spanish, f"{french} + {spanish}"),
            count(
                "That counts everybody in the overlap twice. So how many are in the overlap?",
                both,
                f"{french + spanish} − {pupils - neither}",
            ),
        ],
    )


@question(level=2, skill="venn-diagrams", standards="HSS-CP.A.1 P6")
def three_toppings(rng: StableRandom) -> Parts:
    """Three toppings."""
    middle, ham_egg, ham_corn, egg_corn, ham, egg, corn, none = rng.sample(range(2, 16), 8)
    regions = {
        "all three": middle,
        "ham and egg only": ham_egg,
        "ham and corn only": ham_corn,
        "egg and corn only": egg_corn,
        "ham only": ham,
        "egg only": egg,
        "corn only": corn,
        "none": none,
    }
    pizzas, with_ham = sum(regions.values()), middle + ham_egg + ham_corn + ham
    with_two = ham_egg + ham_corn + egg_corn
    answer = Fraction(with_two, pizzas)
    filled = {name: n for name, n in regions.items() if name not in ("ham only", "none")}
    return Parts(
        given={"pizzas": pizzas, "with_ham": with_ham, "filled": filled},
        text=f"The Venn diagram shows the toppings on {pizzas} pizzas. Of those, {with_ham} have "
        "ham.",
        model="A made-up café. Every pizza is equally likely to be picked.",
        parts=[
            Venn(
                text="Fill in the two missing numbers.",
                events=["ham", "egg", "corn"],
                regions=regions,
                filled=list(filled),
                hints=f"The four regions of the ham circle add up to {with_ham}.",
                solution=f"Ham only is {with_ham} − {with_ham - ham} = {ham}. That leaves "
                f"{none} outside.",
            ),
            Number(
                text="Find the probability that a pizza has exactly two of the toppings.",
                answer=answer,
                marks=2,
                hints="Three regions lie in just two circles.",
                solution=f"The regions for just two hold {ham_egg}, {ham_corn} and {egg_corn} "
                f"pizzas, which makes {with_two}. So it is {out_of(with_two, pizzas)}.",
                smaller=[
                    count(
                        "Three regions lie in just two circles. How many pizzas do they hold?",
                        with_two,
                        f"{ham_egg} + {ham_corn} + {egg_corn}",
                    )
                ],
                calculation=f"({ham_egg} + {ham_corn} + {egg_corn})/{pizzas}",
                mistakes=[
                    Mistake(
                        answer + Fraction(middle, pizzas),
                        mistakes.EXTRA_OUTCOMES,
                        "The pizzas in the very middle have three toppings.",
                    )
                ],
            ),
        ],
    )


@question(level=2, skill="two-way-tables", standards="HSS-CP.A.1 HSS-CP.A.4 P6")
def choir_and_football(rng: StableRandom) -> Number:
    """Choir and football."""
    both, choir_only, ball_only, neither = (rng.randint(n, n + 12) for n in (6, 14, 25, 30))
    choir, ball = both + choir_only, both + ball_only
    pupils = choir + ball_only + neither
    answer = Fraction(neither, pupils)
    return Number(
        given={"pupils": pupils, "choir": choir, "ball": ball, "both": both},
        text=f"Of {pupils} pupils, {choir} sing in the choir and {ball} play football. Those "
        f"numbers include {both} who do both. Make a two-way table on paper. What is the "
        "probability that a pupil picked at random does neither?",
        model="A made-up school. Every pupil is equally likely to be picked.",
        answer=answer,
        marks=3,
        calculation=f"({pupils} − {choir_only} − {ball_only} − {both})/{pupils}",
        smaller=[
            count("How many sing, but do not play?", choir_only, f"{choir} − {both}"),
            count("How many sing or play?", pupils - neither, f"{choir_only} + {ball}"),
            count("How many do neither?", neither, f"{pupils} − {pupils - neither}"),
        ],
        hints=[
            f"Start with the {both} who do both. How many sing but do not play?",
            f"The four inner cells add up to {pupils}.",
        ],
        solution=f"{choir} − {both} = {choir_only} only sing, and {ball} − {both} = {ball_only} "
        f"only play. That leaves {pupils} − {choir_only} − {ball_only} − {both} = {neither} who "
        f"do neither, so the probability is {out_of(neither, pupils)}.",
        mistakes=[
            Mistake(
                Fraction(neither - both, pupils),
                mistakes.OVERLAP_TWICE,
                f"You took away the {both} who do both twice.",
            ),
            Mistake(1 - answer, mistakes.COMPLEMENT, "Those are the pupils who do at least one."),
        ],
    )


@question(level=2, skill="two-way-tables", standards="HSS-CP.A.4 P6")
def cinema_table(rng: StableRandom) -> Parts:
    """At the cinema."""
    adult_comedy, adult_action, child_comedy, child_action = rng.sample(range(11, 50), 4)
    adults, comedy = adult_comedy + adult_action, adult_comedy + child_comedy
    people = adults + child_comedy + child_action
    answer = Fraction(adults + child_comedy, people)
    return Parts(
        given={"people": people, "adults": adults, "comedy": comedy, "child_action": child_action},
        text=f"A cinema shows a comedy and an action film. Of its {people} visitors, {adults} are "
        f"adults and the rest are children. In all, {comedy} see the comedy, while {child_action} "
        "of the children see the action film.",
        model="A made-up cinema. Each visitor sees one film, and is equally likely to be picked.",
        parts=[
            TwoWayTable(
                text="Finish the table.",
                cells={
                    ("adult", "comedy"): adult_comedy,
                    ("adult", "action"): adult_action,
                    ("child", "comedy"): child_comedy,
                    ("child", "action"): child_action,
                },
                filled=["child and action", "adult total", "comedy total", "total"],
                marks=3,
                hints="Find the two missing totals first.",
                solution=f"There are {people - adults} children, so {child_comedy} see the comedy. "
                f"Then {comedy} − {child_comedy} = {adult_comedy} adults see it, and the other "
                f"{adult_action} see the action film, which has {people - comedy} visitors in all.",
            ),
            Number(
                text="Find the probability that a visitor is an adult, or sees the comedy.",
                answer=answer,
                marks=2,
                hints="Three of the four inner cells count.",
                solution=f"P(adult or comedy) = ({adults} + {comedy} − {adult_comedy})/{people}\n"
                f"= {shown(answer)}",
                mistakes=[
                    Mistake(
                        Fraction(adults + comedy, people),
                        mistakes.OVERLAP_TWICE,
                        "You have counted the adults at the comedy twice.",
                    ),
                    Mistake(
                        Fraction(adult_comedy, people),
                        AND_FOR_OR,
                        "That is for both at once. One is enough.",
                    ),
                ],
            ),
        ],
    )


@question(level=2, skill="one-or-the-other", standards="HSS-CP.B.7 P8")
def check_the_raffle_working(rng: StableRandom) -> Parts:
    """Find the error."""
    small, large = rng.choice([(2, 5), (3, 4), (3, 5), (2, 7), (4, 5), (3, 7), (2, 9)])
    both = rng.randint(2, 4)
    tickets = small * large * both + rng.randint(1, small * large - 1)
    first, second = tickets // small, tickets // large
    answer = Fraction(first + second - both, tickets)
    wrong = rng.randrange(3)
    seen_second, seen_both = second + (wrong == 0), 1 if wrong == 1 else both
    sign, winners = ("+", seen_both) if wrong == 2 else ("−", -seen_both)
    winners += first + seen_second
    whys = [
        f"The last multiple of {large} is {large} × {second} = {large * second}.",
        f"Every multiple of {small * large} is a multiple of both, and there are {both}.",
        "The multiples of both have been counted twice, so take them away.",
    ]
    return find_the_error(
        given={"tickets": tickets, "small": small, "large": large, "wrong": wrong},
        text=f"Raffle tickets are numbered 1 to {tickets}. A multiple of {small} or of {large} "
        "wins a prize. Here is some working for the probability that a ticket wins.",
        model="Every ticket is equally likely.",
        lines=[
            f"There are {first} multiples of {small}, and {seen_second} of {large}.",
            f"The number that are multiples of both is {seen_both}.",
            f"So {first} + {seen_second} {sign} {seen_both} = {winners} of the tickets win.",
            f"The probability is {winners}/{tickets}.",
        ],
        wrong=wrong,
        why=whys[wrong],
        hints=["Do each line yourself before you read it.", "A winning ticket counts only once."],
        mend=Number(
            text="What is the right probability?",
            answer=answer,
            marks=2,
            solution=f"It is ({first} + {second} − {both})/{tickets} = {shown(answer)}.",
            mistakes=[
                Mistake(
                    Fraction(first + second, tickets),
                    mistakes.OVERLAP_TWICE,
                    "The multiples of both are in each count.",
                )
            ],
        ),
    )


@question(level=2, skill="independence", standards="HSS-CP.A.2 P8")
def back_to_the_second_event(rng: StableRandom) -> Number:
    """Work backwards."""
    rain, test = Fraction(rng.randint(2, 8), 10), Fraction(rng.randint(6, 45), 100)
    both = rain * test
    return Number(
        given={"rain": rain, "both": both},
        text=f"The probability of rain tomorrow is {decimal(rain)}. The probability of both rain "
        f"and a surprise test is {decimal(both)}. The two events are independent. Find the "
        "probability of a surprise test.",
        model="Made-up probabilities.",
        answer=test,
        marks=3,
        hints=["For independent events, P(A) × P(B) = P(A and B).", "Dividing undoes multiplying."],
        solution=f"They are independent, so {decimal(rain)} × P(test) = {decimal(both)}.\n"
        f"P(test) = {decimal(both)} ÷ {decimal(rain)}\n{comes_to(test)}",
        mistakes=[
            Mistake(rain - both, AND_FOR_OR, "“And” multiplies, so undo it by dividing."),
            Mistake(
                rain * both,
                mistakes.EXTRA_OUTCOMES,
                "You know the product already, so divide it by P(rain).",
            ),
        ],
    )


@question(level=2, skill="independence", standards="HSS-CP.A.2 P8")
def swim_and_climb(rng: StableRandom) -> Parts:
    """Show whether they are independent."""
    rows, columns = rng.sample(range(5, 10), 2)
    swim, climb = Fraction(rng.randint(2, rows - 2), rows), Fraction(rng.randint(2, 3), columns)
    campers = 2 * rows * columns
    swimmers, climbers, expected = (int(campers * each) for each in (swim, climb, swim * climb))
    both = expected + rng.choice([0, 0, -3, 3])
    right, wrong = ("Yes", "No") if both == expected else ("No", "Yes")
    return Parts(
        given={"campers": campers, "swimmers": swimmers, "climbers": climbers, "both": both},
        text=f"Of {campers} campers, {swimmers} swim and {climbers} climb. Those numbers include "
        f"{both} who do both. One camper is picked at random.",
        model="A made-up camp.",
        parts=[
            Number(
                text="Work out P(swims) × P(climbs).",
                answer=swim * climb,
                marks=2,
                hints=f"Each probability is a count out of {campers}.",
                solution=f"It is {swimmers}/{campers} × {climbers}/{campers} = "
                f"{shown(swim * climb)}.",
                mistakes=[Mistake(swim + climb, AND_FOR_OR, "Multiply the two. Do not add them.")],
            ),
            Choice(
                text="Are “swims” and “climbs” independent?",
                answer=right,
                options=["Yes", "No"],
                shuffle=False,
                hints="Compare your product with the probability of both.",
                solution=f"The product is {expected}/{campers}, and P(both) is {both}/{campers}. "
                f"So they are {'independent' if both == expected else 'not independent'}.",
                mistakes=[
                    Mistake(
                        wrong,
                        mistakes.ASSUMED_INDEPENDENT,
                        f"Is your product equal to {both}/{campers}?",
                    )
                ],
            ),
        ],
    )


@question(level=3, skill="one-is-gone", standards="7.SP.C.7 P7")
def chocolates_at_first(rng: StableRandom) -> Number:
    """How many were there at first?"""
    dark_parts, milk_parts = rng.choice([(1, 2), (1, 3), (2, 3), (3, 4), (2, 5), (3, 5), (4, 3)])
    part, eaten = rng.randint(3, 8), rng.randint(2, 5)
    left, milk = dark_parts * part, milk_parts * part
    chance = Fraction(left, left + milk)
    return Number(
        given={"milk": milk, "eaten": eaten, "chance": chance},
        text=f"A box has some dark chocolates and {milk} milk ones. You eat {eaten} of the dark "
        f"ones. Now a chocolate picked at random is dark with probability {chance}. How many dark "
        "ones were there at first?",
        model="Every chocolate that is left is equally likely to be picked.",
        answer=left + eaten,
        kind="number",
        marks=3,
        hints=["What fraction of the box is milk now?", "Find how many are left in all."],
        solution=f"The {milk} milk ones are now {1 - chance} of the box, so it holds "
        f"{left + milk}. Of those, {left} are dark. At first there were "
        f"{left} + {eaten} = {left + eaten}.",
        smaller=[
            count(
                f"The milk ones are now {1 - chance} of the box. How many are left in all?",
                left + milk,
                f"{milk} ÷ {milk_parts} × {dark_parts + milk_parts}",
            ),
            count("How many of those are dark?", left, f"{left + milk} − {milk}"),
        ],
        mistakes=[
            Mistake(left, mistakes.MISSED_OUTCOMES, "That many are left. Add the ones you ate."),
            Mistake(
                left + milk + eaten, mistakes.EXTRA_OUTCOMES, "That counts the milk ones as well."
            ),
        ],
    )


@question(level=3, skill="sample-spaces", standards="7.SP.C.8 P6 P7")
def scores_far_apart(rng: StableRandom) -> Number:
    """The difference between two scores."""
    small, large, gap = rng.randint(4, 6), rng.randint(7, 10), rng.randint(2, 3)
    first, second = range(1, small + 1), range(1, large + 1)
    differences = [other - one for one, other in product(first, second)]
    ahead, behind = (sum(sign * each >= gap for each in differences) for sign in (1, -1))
    answer = Fraction(ahead + behind, small * large)
    return Number(
        given={"small": small, "large": large, "gap": gap},
        text=f"One spinner is numbered 1 to {small}, and another 1 to {large}. You spin both. Find "
        f"the probability that the two scores differ by {gap} or more.",
        pictures=two_spinners(first, second),
        model=FAIR_SPINNERS,
        answer=answer,
        marks=3,
        hints=["Draw a grid, and write the difference in each square.", "Either can be higher."],
        solution=f"The grid has {small * large} squares. The second score is far enough ahead in "
        f"{ahead} of them, and the first in {behind}.\n"
        f"P = ({ahead} + {behind})/{small * large}\n= {shown(answer)}",
        smaller=[
            count("How many outcomes are there?", small * large, f"{small} × {large}"),
            count(f"In how many is the second score higher by {gap} or more?", ahead),
            count(f"In how many is the first score higher by {gap} or more?", behind),
        ],
        mistakes=[
            Mistake(
                Fraction(ahead, small * large),
                mistakes.ONE_ORDER,
                "The first score can be the higher one, too.",
            ),
            Mistake(
                Fraction(sum(abs(each) > gap for each in differences), small * large),
                mistakes.OFF_BY_ONE,
                f"A difference of exactly {gap} counts too.",
            ),
        ],
    )


@question(level=3, skill="one-or-the-other", standards="HSS-CP.A.1 HSS-CP.B.7 P8")
def phone_or_watch(rng: StableRandom) -> Parts:
    """Start from neither."""
    both, phone_only, watch_only = (Fraction(n, 100) for n in rng.sample(range(8, 32), 3))
    phone, watch, either = both + phone_only, both + watch_only, both + phone_only + watch_only
    return Parts(
        given={"phone": phone, "watch": watch, "neither": 1 - either},
        text=f"A runner carries a phone with probability {decimal(phone)}, and wears a watch with "
        f"probability {decimal(watch)}. The probability of neither is {decimal(1 - either)}.",
        model="A made-up race. Every runner is equally likely to be picked.",
        parts=[
            Number(
                text="Find the probability of a phone or a watch.",
                answer=either,
                hints="This is the opposite of “neither”.",
                solution=f"It is 1 − {decimal(1 - either)} {comes_to(either)}.",
                mistakes=[
                    Mistake(phone + watch, mistakes.OVERLAP_TWICE, "Some runners have both.")
                ],
            ),
            Number(
                text="Find the probability of both.",
                answer=both,
                marks=2,
                hints="Add the phone and the watch. By how much is that too big?",
                solution=f"P(both) = {decimal(phone)} + {decimal(watch)} − {decimal(either)}\n"
                f"{comes_to(both)}",
                mistakes=[
                    Mistake(
                        phone * watch,
                        mistakes.ASSUMED_INDEPENDENT,
                        "Nothing says that they are independent.",
                    )
                ],
            ),
            Number(
                text="Find the probability of exactly one of the two.",
                answer=either - both,
                hints="Take the overlap out of your first answer.",
                solution=f"It is {decimal(either)} − {decimal(both)} {comes_to(either - both)}.",
                mistakes=[
                    Mistake(phone_only, mistakes.ONE_EVENT_ONLY, "A watch alone counts too.")
                ],
            ),
        ],
        follows={"b": f"{phone + watch} − [a]", "c": "[a] − [b]"},
    )


@question(level=3, skill="independence", standards="HSS-CP.A.2 HSS-CP.A.4 P8")
def bus_and_late(rng: StableRandom) -> Choice:
    """Late for school."""
    bus, late = 20 * rng.randint(2, 4), 20 * rng.randint(1, 2)
    expected = bus * late // 200
    both = expected + rng.choice([0, 0, 6, 10])
    yes = "Yes, because hearing that a pupil came by bus tells you nothing about lateness."
    no = "No, because hearing that a pupil came by bus changes the chance of lateness."
    right, wrong = (yes, no) if both == expected else (no, yes)
    return Choice(
        given={"bus": bus, "late": late, "both": both},
        text=f"One morning, {bus} of a school's 200 pupils came by bus, {late} were late, and "
        f"{both} came by bus and were late. Pick a pupil at random. Are “came by bus” and “was "
        "late” independent?",
        model="A made-up school. Every pupil is equally likely to be picked.",
        answer=right,
        marks=3,
        hints=[
            "Independent events have P(A and B) = P(A) × P(B).",
            f"If they were independent, how many of the {bus} bus pupils would be late?",
        ],
        solution=f"{bus}/200 × {late}/200 = {expected}/200, and the probability of both is "
        f"{both}/200. So they are {'independent' if both == expected else 'not independent'}.",
        mistakes=[
            Mistake(
                wrong,
                mistakes.ASSUMED_INDEPENDENT,
                "Test that with the numbers. Is P(bus) × P(late) equal to P(bus and late)?",
            ),
            Mistake(
                "No, because the two events can happen to the same pupil.",
                mistakes.DISJOINT_FOR_INDEPENDENT,
                "That shows that they are not disjoint. Independent events overlap too.",
            ),
            Mistake(
                "Yes, because a pupil can be late without coming by bus.",
                mistakes.ASSUMED_INDEPENDENT,
                "True, but the bus might still make lateness more likely. Test with numbers.",
            ),
        ],
    )


@question(level=3, skill="independence", standards="HSS-CP.A.2")
def disjoint_or_independent(rng: StableRandom) -> Explanation:
    """Nothing to do with each other?"""
    sides = rng.choice([6, 8, 10, 12])
    low = rng.randint(2, sides // 2)
    multiplied = Fraction(low, sides) * Fraction(1, sides)
    return Explanation(
        given={"sides": sides, "low": low},
        text=f"You roll one die, numbered 1 to {sides}. A friend says: “Rolling {low} or less and "
        f"rolling {sides} have nothing in common, so they are independent.” Put your friend right.",
        pictures=pictures.dice("?", f"It has {sides} sides"),
        marks=3,
        model="The die is fair.",
        hints=[
            f"If I tell you that the roll was {low} or less, could it have been {sides}?",
            "Compare P(A and B) with P(A) × P(B).",
        ],
        solution="The events are disjoint, which is not the same as independent. If one happens, "
        "the other becomes impossible, so one tells you a lot about the other. In numbers, "
        f"P(both) is 0, but {low}/{sides} × 1/{sides} = {multiplied}.",
    )


@question(level=3, skill="venn-diagrams", standards="HSS-CP.A.1 P6")
def three_clubs(rng: StableRandom) -> Venn:
    """Three clubs."""
    middle, none = rng.randint(1, 4), rng.randint(3, 9)
    art_band, art_chess, band_chess = rng.sample(range(2, 8), 3)
    art, band, chess = rng.sample(range(5, 13), 3)
    regions = {
        "all three": middle,
        "art and band only": art_band,
        "art and chess only": art_chess,
        "band and chess only": band_chess,
        "art only": art,
        "band only": band,
        "chess only": chess,
        "none": none,
    }
    pupils = sum(regions.values())
    pairs = [middle + art_band, middle + art_chess, middle + band_chess]
    clubs = [
        pairs[0] + art_chess + art,
        pairs[0] + band_chess + band,
        pairs[1] + band_chess + chess,
    ]
    return Venn(
        given={"pupils": pupils, "clubs": clubs, "pairs": pairs, "middle": middle},
        text=f"Of {pupils} pupils, {clubs[0]} go to art, {clubs[1]} to band and {clubs[2]} to "
        f"chess.\n{pairs[0]} go to art and band, {pairs[1]} to art and chess, and {pairs[2]} to "
        f"band and chess.\nEach of those numbers includes the {middle} in all three clubs. Fill in "
        "the Venn diagram.",
        model="A made-up year group.",
        events=["art", "band", "chess"],
        regions=regions,
        hints=[
            "Start in the middle, and work outwards.",
            f"The {pairs[0]} in art and band lie in two regions. One of those is the middle.",
        ],
        solution=f"Put {middle} in the middle. Take that from each pair of clubs, which leaves "
        f"{art_band}, {art_chess} and {band_chess}. Then fill each circle up to its total: art "
        f"needs {art} more, band {band} and chess {chess}. The circles hold {pupils - none} "
        f"pupils, so {none} are outside them.",
    )


@question(level=3, skill="venn-diagrams", standards="HSS-CP.A.1 P6")
def venn_with_an_unknown(rng: StableRandom) -> Parts:
    """A Venn diagram with x."""
    x, times, more = rng.randint(6, 19), rng.randint(2, 4), rng.randint(2, 9)
    neither = rng.randint(5, 20)
    members = x + times * x + x + more + neither
    answer = Fraction(x + times * x, members)
    return Parts(
        given={"members": members, "times": times, "more": more, "neither": neither},
        text=f"A club has {members} members. Of those, x both run and swim, {times}x only run, "
        f"x + {more} only swim, and {neither} do neither. Sketch a Venn diagram.",
        model="A made-up club. Every member is equally likely to be picked.",
        parts=[
            Number(
                text="Find x.",
                answer=x,
                kind="number",
                marks=2,
                hints=f"The four regions add up to {members}.",
                solution=f"Adding the regions gives {times + 2}x + {more + neither} = {members}.\n"
                f"x = ({members} − {more + neither}) ÷ {times + 2}\n= {x}",
                mistakes=[
                    Mistake(
                        Fraction(members - more, times + 2),
                        mistakes.MISSED_OUTCOMES,
                        "Those who do neither are members too.",
                    )
                ],
            ),
            Number(
                text="Find the probability that a member runs.",
                answer=answer,
                marks=2,
                hints="The circle for running has two regions in it.",
                solution=f"P(runs) = ({times * x} + {x})/{members}\n= {shown(answer)}",
                mistakes=[
                    Mistake(
                        Fraction(times * x, members),
                        mistakes.MISSED_OUTCOMES,
                        "Those in the overlap run too.",
                    )
                ],
            ),
        ],
        follows={"b": f"{times + 1} × [a] / {members}"},
    )


def overlap_by_luck(tea: int, toast: int, either: int) -> bool:
    """Is the overlap also the share for neither, for just one of them, or the gap between them?"""
    return tea + toast - either in (100 - either, either - tea, either - toast, abs(tea - toast))


@question(
    level=2,
    skill="one-or-the-other",
    standards="HSS-CP.B.7 P8",
    reserved=True,
    avoid=overlap_by_luck,
)
def missing_overlap(rng: StableRandom, released: bool) -> Number:
    """Tea and toast."""
    tea, toast, both = 5 * rng.randint(7, 11), 5 * rng.randint(6, 9), 5 * rng.randint(2, 5)
    if not released:
        tea, toast, both = rng.randint(35, 55), rng.randint(30, 45), rng.randint(6, 28)
    either, answer = tea + toast - both, Fraction(both, 100)
    return Number(
        given={"tea": tea, "toast": toast, "either": either},
        text=f"At a café, {tea} % of the customers order tea and {toast} % order toast. Altogether "
        f"{either} % order at least one of the two. What is the probability that a customer "
        "orders both?",
        model="A made-up café. Every customer is equally likely to be picked.",
        answer=answer,
        marks=3,
        calculation=f"{tea} % + {toast} % − {either} %",
        hints=["Add the tea and the toast. Why is that too much?", "Who has been counted twice?"],
        solution=f"Adding gives {tea + toast} %, which is {both} points more than {either} %. "
        f"Those customers were counted twice, so P(both) is {shown(float(answer))}.",
        mistakes=[
            Mistake(
                Fraction(tea * toast, 100**2),
                mistakes.ASSUMED_INDEPENDENT,
                "Nothing says that they are independent.",
            ),
            Mistake(Fraction(either, 100), AND_FOR_OR, "That is for tea or toast."),
        ],
    )


@question(level=3, skill="two-way-tables", standards="HSS-CP.A.2 HSS-CP.A.4 P6", reserved=True)
def independent_table(rng: StableRandom) -> TwoWayTable:
    """Glasses and chess."""
    glasses, chess = 10 * rng.randint(2, 4), 10 * rng.randint(1, 4)
    both = glasses * chess // 100
    return TwoWayTable(
        given={"glasses": glasses, "chess": chess},
        text=f"Of 100 pupils, {glasses} wear glasses and {chess} play chess. For a pupil picked at "
        "random, “wears glasses” and “plays chess” are independent. Finish the table.",
        model="A made-up school.",
        cells={
            ("glasses", "chess"): both,
            ("glasses", "no chess"): glasses - both,
            ("no glasses", "chess"): chess - both,
            ("no glasses", "no chess"): 100 - glasses - chess + both,
        },
        filled=["glasses total", "chess total", "total"],
        hints=[
            "Chess is just as common among those with glasses.",
            f"Take {chess} % of {glasses}.",
        ],
        solution=f"The probability of both is {glasses}/100 × {chess}/100 = {both}/100, so {both} "
        "pupils do both. The other cells follow from the totals.",
        mistakes=[
            Mistake(
                {"glasses and chess": 0},
                mistakes.DISJOINT_FOR_INDEPENDENT,
                "Independent events do overlap.",
            )
        ],
    )
