"""Lesson 3's exercises, the easiest first. Those that are kept for homework come last."""

from collections import Counter
from fractions import Fraction
from math import comb, perm

from snapflake import snow
from snapflake._support.wording import rounded
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_02.shared import AND_FOR_OR, count, decimal
from snapflake.course.lesson_03.shared import SHAPES, STOPPED_EARLY, WRONG_OPPOSITE, all_apart
from snapflake.exercises import (
    Explanation,
    Letters,
    Mistake,
    Number,
    Parts,
    ShowThat,
    Tree,
    comes_to,
    find_the_error,
    mistakes,
    pictures,
    question,
    shown,
)
from snapflake.exercises.kinds.number import out_of

DEALT = "The deck is well shuffled, and a dealt card is not put back."
KEPT_OUT = "Every counter that is left is equally likely to be taken, and none is put back."
FAIR_SPINS = "The sections are equal, and the spins are independent."


def spinner_of(sections: dict[str, int], label: str = "") -> pictures.Picture:
    """Its sections are drawn one by one, so that they can be counted."""
    return pictures.spinner(Counter(sections).elements(), label)


def two_from(bag: dict[str, int]) -> Distribution:
    return Distribution.draw(list(Counter(bag).elements()), 2)


def chance(text: str, answer: Fraction, working: str) -> Number:
    """A smaller step that asks for a probability."""
    ending = comes_to(answer) if "." in working else f"= {shown(answer)}"
    return Number(text=text, answer=answer, solution=f"{working} {ending}.")


@question(level=1, skill="both-happen", standards="7.SP.C.8 P8")
def two_green_lights(rng: StableRandom, released: bool) -> Number:
    """Two green lights."""
    first, second = Fraction(rng.randint(2, 4), 10), Fraction(rng.randint(6, 9), 10)
    if not released:
        first, second = (Fraction(tenths, 10) for tenths in rng.sample([2, 3, 4, 6, 7, 8, 9], 2))
    return Number(
        given={"first": first, "second": second},
        text=f"You cycle past two traffic lights. The first is green with probability "
        f"{decimal(first)}, and the second with probability {decimal(second)}. What is the "
        "probability that both are green?",
        model="Made-up lights, which are independent.",
        answer=first * second,
        marks=2,
        hints=["Sketch a tree. Which path do you want?", "Multiply along that path."],
        solution="The first must be green, and then the second. So multiply.\n"
        f"P(both green) = {decimal(first)} × {decimal(second)}\n{comes_to(first * second)}",
        mistakes=[
            Mistake(first + second, mistakes.ADDED_ALONG_A_PATH, "Along a path, multiply."),
            Mistake(Fraction(1, 4), mistakes.EQUALLY_LIKELY, "The paths are not equally likely."),
        ],
    )


@question(level=1, skill="both-happen", standards="7.SP.C.8 P8")
def red_on_both_spinners(rng: StableRandom) -> Number:
    """Red on both spinners."""
    sizes = rng.sample(range(4, 9), 2)
    reds = [rng.randint(1, size - 1) for size in sizes]
    first, second = (f"{red}/{size}" for red, size in zip(reds, sizes, strict=True))
    answer = Fraction(first) * Fraction(second)
    return Number(
        given={"reds": reds, "sizes": sizes},
        text=f"One spinner is red in {reds[0]} of its {sizes[0]} sections. Another is red in "
        f"{reds[1]} of its {sizes[1]}. You spin both. Find the probability that both land on red.",
        pictures=[
            spinner_of({"red": red, "blue": size - red}, label)
            for red, size, label in zip(reds, sizes, ["First", "Second"], strict=True)
        ],
        model=FAIR_SPINS,
        answer=answer,
        marks=2,
        hints=["Find the probability of red on each spinner.", "For both, multiply."],
        solution=f"The first is red with probability {first}, and the second with {second}.\n"
        f"P(both red) = {first} × {second}\n= {shown(answer)}",
        mistakes=[
            Mistake(
                Fraction(first) + Fraction(second),
                mistakes.ADDED_ALONG_A_PATH,
                "Two reds must be rarer than one, so multiply.",
            ),
            Mistake(Fraction(first), STOPPED_EARLY, "That is for the first spinner alone."),
        ],
    )


@question(level=1, skill="tree-diagrams", standards="7.SP.C.8 P6 P8")
def spin_twice_tree(rng: StableRandom, released: bool) -> Tree:
    """Spin it twice."""
    gold, grey = rng.choice([(1, 2), (1, 3), (1, 4), (2, 3), (2, 5), (3, 4), (3, 5), (3, 7)])
    if not released:
        gold, grey = rng.sample(range(1, 7), 2)
    one = Fraction(gold, gold + grey)
    return Tree(
        given={"gold": gold, "grey": grey},
        text=f"A spinner has {gold + grey} equal sections: {gold} gold and {grey} grey. You spin "
        "it twice. Fill in the tree.",
        model="The spinner is fair, and the spins are independent.",
        paths=Distribution.draw(["gold"] * gold + ["grey"] * grey, 2, replace=True),
        stages=["First spin", "Second spin"],
        pictures=spinner_of({"gold": gold, "grey": grey}),
        marks=3,
        hints=["A spin does not use up a section.", "Multiply along each path."],
        solution=f"Every gold branch is {one}, and every grey one is {1 - one}. Multiply along "
        f"each path. Here is the top one.\nP(gold then gold) = {one} × {one}\n= {one**2}",
    )


@question(level=1, skill="tree-diagrams", standards="7.SP.C.8 P6 P8")
def chess_then_draughts(rng: StableRandom) -> Parts:
    """Two games."""
    chess, draughts = (Fraction(tenths, 10) for tenths in rng.sample([1, 2, 3, 4, 6, 7, 8, 9], 2))
    answer = (1 - chess) * (1 - draughts)
    return Parts(
        given={"chess": chess, "draughts": draughts},
        text=f"You win a game of chess with probability {decimal(chess)}. You win a game of "
        f"draughts with probability {decimal(draughts)}. You play one of each.",
        model="Made-up probabilities. The games are independent, and there are no draws.",
        parts=[
            Tree(
                text="Finish the tree.",
                paths={
                    (first, second): one * other
                    for first, one in (("win", chess), ("lose", 1 - chess))
                    for second, other in (("win", draughts), ("lose", 1 - draughts))
                },
                stages=["Chess", "Draughts"],
                filled={"win": decimal(chess)},
                ends=False,
                marks=2,
                hints="The two branches from each fork add up to 1.",
                solution=f"P(lose) is {decimal(1 - chess)} at chess, and {decimal(1 - draughts)} "
                "at draughts. Both forks for draughts are the same.",
            ),
            Number(
                text="Find the probability that you lose both games.",
                answer=answer,
                marks=2,
                hints="Multiply along the bottom path.",
                solution=f"It is {decimal(1 - chess)} × {decimal(1 - draughts)} "
                f"{comes_to(answer)}.",
                mistakes=[
                    Mistake(
                        1 - chess * draughts, WRONG_OPPOSITE, "That is for losing one game or both."
                    ),
                    Mistake(
                        2 - chess - draughts, mistakes.ADDED_ALONG_A_PATH, "Along a path, multiply."
                    ),
                ],
            ),
        ],
        follows={"b": "[a: lose] × [a: lose after lose]"},
    )


@question(level=1, skill="one-is-gone", standards="P8")
def next_cherry(rng: StableRandom) -> Number:
    """One cherry gone."""
    cherries, grapes = rng.randint(3, 7), rng.randint(8, 12)
    fruit = cherries + grapes
    answer = Fraction(cherries - 1, fruit - 1)
    return Number(
        given={"cherries": cherries, "grapes": grapes},
        text=f"A bowl holds {cherries} cherries and {grapes} grapes. You eat a cherry. Then you "
        "pick another fruit at random. What is the probability that it is a cherry too?",
        model="Every fruit that is left is equally likely to be picked.",
        answer=answer,
        pictures=pictures.bag({"cherry": cherries, "grape": grapes}, "At the start"),
        hints=["How many fruits are left?", "How many of those are cherries?"],
        solution=f"Of the {fruit - 1} that are left, {cherries - 1} are cherries: "
        f"{out_of(cherries - 1, fruit - 1)}.",
        mistakes=[
            Mistake(
                Fraction(cherries, fruit),
                mistakes.TAKEN_IS_GONE,
                "You have eaten one of the cherries, so one fewer is left.",
            ),
            Mistake(
                Fraction(cherries, fruit - 1),
                mistakes.TAKEN_IS_GONE,
                "You have eaten one of the cherries, so one fewer is left.",
            ),
            Mistake(
                Fraction(cherries - 1, fruit),
                mistakes.WRONG_TOTAL,
                "The bowl has one fruit fewer, so the total goes down too.",
            ),
            Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "There are more grapes."),
        ],
    )


@question(level=1, skill="without-replacement", standards="7.SP.C.8 HSS-CP.B.8 P8")
def two_names_from_a_hat(rng: StableRandom) -> Number:
    """Two names from a hat."""
    singers, dancers = rng.randint(3, 6), rng.randint(4, 7)
    names = singers + dancers
    answer = Fraction(perm(singers, 2), perm(names, 2))
    return Number(
        given={"singers": singers, "dancers": dancers},
        text=f"A hat holds the names of {singers} singers and {dancers} dancers. Two names are "
        "drawn, to open the show. What is the probability that both are singers?",
        model="Every name is equally likely to be drawn, and the first is not put back.",
        answer=answer,
        pictures=pictures.bag({"singer": singers, "dancer": dancers}),
        marks=2,
        hints=["Start with the first name.", "One singer has gone. What is left in the hat?"],
        solution=f"After one singer, {names - 1} names are left, and {singers - 1} are singers.\n"
        f"P(two singers) = {singers}/{names} × {singers - 1}/{names - 1}\n= {shown(answer)}",
        mistakes=[
            Mistake(
                Fraction(singers, names) ** 2,
                mistakes.TAKEN_IS_GONE,
                "The first name is not put back in the hat.",
            ),
            Mistake(Fraction(singers, names), STOPPED_EARLY, "That is for one name."),
            Mistake(
                Fraction(perm(singers, 2), names**2),
                mistakes.WRONG_TOTAL,
                f"Only {names - 1} names are left for the second draw.",
            ),
        ],
    )


@question(level=1, skill="without-replacement", standards="7.SP.C.8 HSS-CP.B.8 P6 P8")
def two_counters_tree(rng: StableRandom) -> Tree:
    """Two counters from a bag."""
    red, blue = rng.sample(range(2, 7), 2)
    bag, left = {"red": red, "blue": blue}, red + blue - 1
    put_back = {
        f"{second} after {first}": Fraction(bag[second], red + blue)
        for first in bag
        for second in bag
    }
    return Tree(
        given=bag,
        text=f"A bag holds {red} red and {blue} blue counters. You take one, keep it, and take "
        "another. Write the probabilities on the branches.",
        model=KEPT_OUT,
        paths=two_from(bag),
        stages=["First", "Second"],
        left=pictures.bag(bag),
        ends=False,
        marks=3,
        hints=["Count the counters at each fork.", f"The second counter is one of {left}."],
        solution=f"The first fork has {red}/{left + 1} and {blue}/{left + 1}.\nAfter a red, the "
        f"branches are {red - 1}/{left} and {blue}/{left}.\nAfter a blue, they are {red}/{left} "
        f"and {blue - 1}/{left}.",
        mistakes=[Mistake(put_back, mistakes.TAKEN_IS_GONE, "The first counter is not put back.")],
    )


@question(level=1, skill="without-replacement", standards="7.SP.C.8 HSS-CP.B.8 P8")
def all_different(rng: StableRandom) -> Number:
    """All different."""
    flakes, copies = rng.randint(4, 7), rng.randint(3, 5)
    cards = flakes * copies
    answer = snow.odds.instruction_shapes(flakes, copies)["ABC"]
    return Number(
        given={"flakes": flakes, "copies": copies},
        text=f"A travel deck has {flakes} snowflakes, with {copies} copies of each. What is the "
        "probability that your three instruction cards are all different?",
        model=DEALT,
        answer=answer,
        pictures=pictures.snow_deck(flakes, copies),
        marks=2,
        hints=[
            "The first card can be anything. How many of the cards left bring a new snowflake?",
            f"The second is new with probability {cards - copies}/{cards - 1}. Now the third.",
        ],
        solution="The second card must be new, and then the third.\n"
        f"P = {cards - copies}/{cards - 1} × {cards - 2 * copies}/{cards - 2}\n= {shown(answer)}",
        mistakes=[
            Mistake(
                Fraction((flakes - 1) * (flakes - 2), flakes**2),
                mistakes.CARD_IS_GONE,
                "That is with replacement. The deck shrinks by one card at each step.",
            ),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is the chance that they repeat."),
            Mistake(Fraction(1, 3), mistakes.EQUALLY_LIKELY, "Some shapes are far commoner."),
            Mistake(SHAPES["ABC"], mistakes.LESSONS_NUMBER, "That is for the deck of 100 cards."),
        ],
    )


@question(level=1, skill="at-least-one", standards="7.SP.C.8 P8")
def at_least_one_gold(rng: StableRandom) -> Number:
    """At least one gold."""
    gold, grey, spins = rng.randint(1, 3), rng.randint(4, 7), rng.randint(2, 3)
    miss = Fraction(grey, gold + grey)
    none = miss**spins
    return Number(
        given={"gold": gold, "grey": grey, "spins": spins},
        text=f"A spinner has {gold + grey} equal sections: {gold} gold and {grey} grey. You spin "
        f"it {'twice' if spins == 2 else 'three times'}. Find the probability that it lands on "
        "gold at least once.",
        pictures=spinner_of({"gold": gold, "grey": grey}),
        model=FAIR_SPINS,
        answer=1 - none,
        marks=2,
        hints=["Find the probability of grey every time.", "Take that from 1."],
        solution=f"No gold at all has probability {' × '.join([str(miss)] * spins)} = {none}.\n"
        f"P(some gold) = 1 − {none}\n= {shown(1 - none)}",
        smaller=[chance("Find P(grey every time).", none, " × ".join([str(miss)] * spins))],
        mistakes=[
            Mistake(none, mistakes.COMPLEMENT, "That is for no gold. Take it from 1."),
            Mistake(
                spins * (1 - miss),
                mistakes.ADDED_CHANCES,
                "You cannot add the chances, because two spins can both be gold.",
            ),
            Mistake((1 - miss) ** spins, AND_FOR_OR, "That is for gold every time."),
        ],
    )


@question(level=2, skill="both-happen", standards="7.SP.C.8 P8")
def first_basket(rng: StableRandom) -> Number:
    """The first basket."""
    scores, throw = Fraction(rng.choice([10, 20, 25, 30, 40, 60, 70, 80]), 100), rng.randint(2, 4)
    misses = [decimal(1 - scores)] * (throw - 1)
    answer = (1 - scores) ** (throw - 1) * scores
    return Number(
        given={"scores": scores, "throw": throw},
        text=f"Each throw at a basket scores with probability {decimal(scores)}. You throw until "
        f"you score. Find the probability that you need exactly {throw} throws.",
        model="A made-up player, whose throws are independent.",
        answer=answer,
        marks=3,
        hints=["What must happen on each throw before the last?", "Multiply along that one path."],
        solution="Every throw must miss, until the last one scores.\n"
        f"P = {' × '.join(misses)} × {decimal(scores)}\n{comes_to(answer)}",
        smaller=[chance("Find P(a throw misses).", 1 - scores, f"1 − {decimal(scores)}")],
        mistakes=[
            Mistake(scores**throw, WRONG_OPPOSITE, "That is for scoring with every throw."),
            Mistake(answer / scores, STOPPED_EARLY, "The last throw must score, too."),
            Mistake(answer * (1 - scores), mistakes.OFF_BY_ONE, "That has one miss too many."),
        ],
    )


@question(level=2, skill="tree-diagrams", standards="7.SP.C.8 HSS-CP.B.8 P6 P8")
def wind_and_the_ferry(rng: StableRandom) -> Parts:
    """The island ferry."""
    windy, if_windy, if_calm = rng.randint(2, 4), rng.randint(6, 8), rng.randint(1, 2)
    paths = {
        ("windy", "late"): Fraction(windy * if_windy, 100),
        ("windy", "on time"): Fraction(windy * (10 - if_windy), 100),
        ("calm", "late"): Fraction((10 - windy) * if_calm, 100),
        ("calm", "on time"): Fraction((10 - windy) * (10 - if_calm), 100),
    }
    windy_and_late, calm_and_late = paths["windy", "late"], paths["calm", "late"]
    late = windy_and_late + calm_and_late
    return Parts(
        given={"windy": windy, "if_windy": if_windy, "if_calm": if_calm},
        text=f"A day is windy with probability {windy / 10}, and otherwise it is calm. On a windy "
        f"day the ferry is late with probability {if_windy / 10}. On a calm day it is late with "
        f"probability {if_calm / 10}.",
        model="A made-up ferry.",
        parts=[
            Tree(
                text="Fill in the tree.",
                paths=paths,
                stages=["Weather", "Ferry"],
                ends=False,
                marks=2,
                hints="The branches from one point add up to 1.",
                solution="Write in the three that you are given, and take each from 1. For "
                f"example, P(calm) = 1 − {windy / 10} = {(10 - windy) / 10}.",
            ),
            Number(
                text="Find the probability that a day is windy and the ferry is late.",
                answer=windy_and_late,
                hints="Multiply along one path.",
                solution=f"{windy / 10} × {if_windy / 10} {comes_to(windy_and_late)}.",
                mistakes=[
                    Mistake(
                        Fraction(if_windy, 10),
                        STOPPED_EARLY,
                        "That is for a day that you already know is windy.",
                    )
                ],
            ),
            Number(
                text="Find the probability that the ferry is late.",
                answer=late,
                marks=2,
                hints="Two paths end with a late ferry.",
                solution=f"{decimal(windy_and_late)} + {(10 - windy) / 10} × {if_calm / 10} "
                f"{comes_to(late)}.",
                mistakes=[
                    Mistake(windy_and_late, mistakes.MISSED_OUTCOMES, "Add the calm days too."),
                    Mistake(
                        Fraction(if_windy + if_calm, 10),
                        mistakes.ADDED_CHANCES,
                        "Add whole paths, and not single branches.",
                    ),
                ],
            ),
        ],
        follows={"c": "[b] + [a: calm] × [a: late after calm]"},
    )


@question(level=2, skill="tree-diagrams", standards="7.SP.C.8 P8")
def one_from_each_bag(rng: StableRandom) -> Number:
    """One from each bag."""
    red, blue, more_red, more_blue = rng.sample(range(2, 9), 4)
    first, second = red + blue, more_red + more_blue
    reds, blues = f"{red}/{first} × {more_red}/{second}", f"{blue}/{first} × {more_blue}/{second}"
    outcomes = first * second
    two_red, two_blue = Fraction(red * more_red, outcomes), Fraction(blue * more_blue, outcomes)
    return Number(
        given={"first": [red, blue], "second": [more_red, more_blue]},
        text=f"One bag holds {red} red and {blue} blue counters. Another holds {more_red} red and "
        f"{more_blue} blue. You take one from each. Find the probability that they are the same "
        "colour.",
        pictures=[
            pictures.bag({"red": red, "blue": blue}, "First"),
            pictures.bag({"red": more_red, "blue": more_blue}, "Second"),
        ],
        model="Every counter in a bag is equally likely to be taken.",
        answer=two_red + two_blue,
        marks=3,
        hints=["Sketch a tree, with a stage for each bag.", "Two of its paths give a match."],
        solution=f"Add the paths for two reds and for two blues.\nP = {reds} + {blues}\n"
        f"= {shown(two_red + two_blue)}",
        smaller=[
            chance("Find P(two reds).", two_red, reds),
            chance("Find P(two blues).", two_blue, blues),
        ],
        mistakes=[
            Mistake(two_red, mistakes.ONE_EVENT_ONLY, "Two blues are the same colour as well."),
            Mistake(1 - two_red - two_blue, mistakes.COMPLEMENT, "That is for one of each."),
            Mistake(two_red * two_blue, AND_FOR_OR, "You want one path or the other, so add."),
        ],
    )


@question(level=2, skill="without-replacement", standards="7.SP.C.8 HSS-CP.B.8 P6 P8")
def two_chocolates_tree(rng: StableRandom) -> Parts:
    """Milk and dark."""
    milk, dark = rng.sample(range(3, 10), 2)
    box, whole = {"milk": milk, "dark": dark}, milk + dark
    paths = two_from(box)
    answer = paths["milk", "milk"] + paths["dark", "dark"]
    milks, darks = (f"{n}/{whole} × {n - 1}/{whole - 1}" for n in (milk, dark))
    return Parts(
        given=box,
        text=f"A box has {milk} milk chocolates and {dark} dark ones. You eat two at random.",
        model="Every chocolate that is left is equally likely to be picked.",
        parts=[
            Tree(
                text="Finish the tree.",
                paths=paths,
                stages=["First", "Second"],
                left=pictures.bag(box),
                filled={"milk": f"{milk}/{whole}", "dark": f"{dark}/{whole}"},
                ends=False,
                marks=2,
                hints="What is left in the box at each fork?",
                solution=f"The second is one of {whole - 1}, with one fewer of the first kind.",
            ),
            Number(
                text="Find the probability that they are of the same kind.",
                answer=answer,
                marks=3,
                hints="Add the top path and the bottom path.",
                solution=f"It is {milks} + {darks} = {shown(answer)}.",
                mistakes=[
                    Mistake(
                        Fraction(milk**2 + dark**2, whole**2),
                        mistakes.TAKEN_IS_GONE,
                        "You have eaten the first chocolate.",
                    ),
                    Mistake(paths["milk", "milk"], mistakes.ONE_EVENT_ONLY, "Add two darks, too."),
                ],
            ),
        ],
        follows={"b": f"({milk} × [a: milk after milk] + {dark} × [a: dark after dark]) / {whole}"},
    )


@question(level=2, skill="without-replacement", standards="7.SP.C.8 HSS-CP.B.8 P8")
def two_alike(rng: StableRandom) -> Number:
    """Exactly two alike."""
    flakes, copies = rng.randint(4, 7), rng.randint(3, 5)
    cards = flakes * copies
    shapes = snow.odds.instruction_shapes(flakes, copies)
    return Number(
        given={"flakes": flakes, "copies": copies},
        text=f"A deck has {flakes} snowflakes, with {copies} copies of each. What is the "
        "probability that exactly two of your three instruction cards are alike?",
        model=DEALT,
        answer=shapes["AAB"],
        pictures=pictures.snow_deck(flakes, copies),
        marks=3,
        hints=[
            "Find the path on which the second card repeats the first, and the third is new.",
            "In how many places can the odd card out come?",
        ],
        solution="The odd card out can come first, second or third, and those are equally likely. "
        "So take the path on which it comes third, three times.\n"
        f"P = 3 × {copies - 1}/{cards - 1} × {cards - copies}/{cards - 2}\n"
        f"= {shown(shapes['AAB'])}",
        mistakes=[
            Mistake(
                shapes["AAB"] / 3,
                mistakes.ONE_ORDER,
                "The odd card out can come in any of three places.",
            ),
            Mistake(
                1 - shapes["ABC"],
                mistakes.EXTRA_OUTCOMES,
                "That is at least two alike. Leave out the deals with all three alike.",
            ),
            Mistake(
                Fraction(3 * (flakes - 1), flakes**2),
                mistakes.CARD_IS_GONE,
                "That is with replacement. Each dealt card leaves the deck.",
            ),
            Mistake(SHAPES["AAB"], mistakes.LESSONS_NUMBER, "That is for the deck of 100 cards."),
        ],
    )


@question(level=2, skill="without-replacement", standards="7.SP.C.8 P6 P8")
def odd_socks(rng: StableRandom) -> Number:
    """Socks in the dark."""
    red, blue = rng.randint(3, 6), rng.randint(7, 10)
    socks = red + blue
    draws = Distribution.draw("R" * red + "B" * blue, 2)
    answer = draws.probability(lambda two: two[0] != two[1])
    return Number(
        given={"red": red, "blue": blue},
        text=f"A drawer holds {red} red socks and {blue} blue ones. You take two in the dark. "
        "What is the probability that they do not match?",
        model="Every sock is equally likely to be taken, and the first is not put back.",
        answer=answer,
        pictures=pictures.bag({"red": red, "blue": blue}),
        marks=3,
        hints=["Draw a tree with two steps.", "Two of its four paths give odd socks."],
        solution="Add the paths for red then blue, and blue then red.\n"
        f"P = {red}/{socks} × {blue}/{socks - 1} + {blue}/{socks} × {red}/{socks - 1}\n"
        f"= {shown(answer)}",
        mistakes=[
            Mistake(answer / 2, mistakes.ONE_ORDER, "The red sock can come first or second."),
            Mistake(
                Fraction(2 * red * blue, socks**2),
                mistakes.TAKEN_IS_GONE,
                f"Only {socks - 1} socks are left for the second pick.",
            ),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is the chance that they match."),
        ],
    )


@question(level=2, skill="without-replacement", standards="7.SP.C.8 HSS-CP.B.8 P8")
def check_the_counter_working(rng: StableRandom) -> Parts:
    """Find the error with the counters."""
    green, white = sorted(rng.sample(range(3, 12), 2))
    counters, wrong = green + white, rng.randrange(3)
    first = f"{green}/{white if wrong == 0 else counters}"
    second = f"{green - 1}/{counters if wrong == 1 else counters - 1}"
    answer = Fraction(perm(green, 2), perm(counters, 2))
    whys = [
        f"The first is one of all {counters} counters, and not just of the white ones.",
        f"One counter has gone, so only {counters - 1} are left.",
        "Along a path you multiply. You do not add.",
    ]
    return find_the_error(
        given={"green": green, "white": white, "wrong": wrong},
        text=f"A bag holds {green} green and {white} white counters. Two are taken. Here is some "
        "working for the probability that both are green.",
        pictures=pictures.bag({"green": green, "white": white}),
        model=KEPT_OUT,
        lines=[
            f"The first is green with probability {first}.",
            f"Then the second is green with probability {second}.",
            f"So both are green with probability {first} {'+' if wrong == 2 else '×'} {second}.",
        ],
        wrong=wrong,
        why=whys[wrong],
        hints=["Work it out yourself first.", "What is in the bag before each pick?"],
        mend=Number(
            text="What is the right probability?",
            answer=answer,
            marks=2,
            solution=f"It is {green}/{counters} × {green - 1}/{counters - 1} = {shown(answer)}.",
            mistakes=[
                Mistake(
                    Fraction(green, counters) ** 2,
                    mistakes.TAKEN_IS_GONE,
                    "The first counter is not put back.",
                )
            ],
        ),
    )


@question(level=2, skill="at-least-one", standards="7.SP.C.8 P8")
def two_alarm_clocks(rng: StableRandom) -> Number:
    """Two alarms."""
    phone, clock = Fraction(rng.randint(12, 19), 20), Fraction(rng.randint(6, 9), 10)
    neither = (1 - phone) * (1 - clock)
    misses = f"{decimal(1 - phone)} × {decimal(1 - clock)}"
    return Number(
        given={"phone": phone, "clock": clock},
        text=f"Your phone's alarm wakes you with probability {decimal(phone)}. Your clock's alarm "
        f"wakes you with probability {decimal(clock)}. You set both. Find the probability that at "
        "least one of them wakes you.",
        model="Made-up alarms, which work independently.",
        answer=1 - neither,
        marks=3,
        hints=["How likely is each alarm to fail?", "Find the probability that both fail."],
        solution=f"Both fail with probability {misses} {comes_to(neither)}.\n"
        f"P(at least one) = 1 − {decimal(neither)}\n{comes_to(1 - neither)}",
        smaller=[chance("Find the probability that both alarms fail.", neither, misses)],
        mistakes=[
            Mistake(phone * clock, AND_FOR_OR, "That is for both alarms. One is enough."),
            Mistake(neither, mistakes.COMPLEMENT, "That is for both failing. Take it from 1."),
            Mistake(phone + clock, mistakes.OVERLAP_TWICE, "No probability is more than 1."),
        ],
    )


@question(level=2, skill="at-least-one", standards="7.SP.C.8 P8")
def small_birthdays(rng: StableRandom, released: bool) -> Number:
    """Small birthday problems."""
    kinds = [(7, "on the same day of the week"), (12, "in the same month")]
    if not released:
        kinds += [(24, "in the same hour of the day")]
    people = rng.randint(3, 4 if released else 6)
    slots, slot = rng.choice(kinds)
    answer = 1 - all_apart(slots, people)
    misses = " × ".join(f"{slots - taken}/{slots}" for taken in range(1, people))
    return Number(
        given={"people": people, "slots": slots},
        text=f"There are {people} friends. What is the probability that at least two of them "
        f"were born {slot}?",
        model=f"All {slots} possibilities are equally likely, and the friends are independent.",
        answer=answer,
        marks=3,
        hints=["“At least” suggests the complement.", "Find the chance that all are different."],
        solution="For all to differ, each friend must miss those before. Take that from 1.\n"
        f"P = 1 − {misses}\n{comes_to(answer)}",
        mistakes=[
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is all different. Take it from 1."),
            Mistake(
                Fraction(comb(people, 2), slots),
                mistakes.ADDED_CHANCES,
                "You added the chances of the pairs of friends, but several can match at once.",
            ),
            Mistake(Fraction(1, slots), mistakes.MISSED_OUTCOMES, "That is for just two friends."),
        ],
    )


@question(level=3, skill="both-happen", standards="7.SP.C.8 P8")
def two_heads_backwards(rng: StableRandom) -> Number:
    """A bent coin."""
    heads = Fraction(rng.choice([*range(3, 10), *range(11, 18)]), 20)
    answer = (1 - heads) ** 2
    return Number(
        given={"two_heads": heads**2},
        text=f"A bent coin is tossed twice. The probability of two heads is {decimal(heads**2)}. "
        "Find the probability of two tails.",
        pictures=pictures.coins("H H"),
        model="A made-up coin. The tosses are independent.",
        answer=answer,
        marks=4,
        hints=[
            f"Which number, times itself, makes {decimal(heads**2)}?",
            "That is P(heads). Now find P(tails).",
        ],
        solution=f"P(heads) is the square root of {decimal(heads**2)}, which is {decimal(heads)}. "
        f"So P(tails) is {decimal(1 - heads)}.\n"
        f"P(two tails) = {decimal(1 - heads)} × {decimal(1 - heads)}\n{comes_to(answer)}",
        smaller=[
            chance("Find P(heads) for one toss.", heads, f"√{decimal(heads**2)}"),
            chance("Find P(tails) for one toss.", 1 - heads, f"1 − {decimal(heads)}"),
        ],
        mistakes=[
            Mistake(1 - heads**2, WRONG_OPPOSITE, "That counts one head and one tail as well."),
            Mistake(1 - heads, STOPPED_EARLY, "That is for one tail. You need two."),
        ],
    )


@question(level=3, skill="tree-diagrams", standards="7.SP.C.8 P8")
def best_of_three_sets(rng: StableRandom) -> Number:
    """Best of three."""
    win = Fraction(rng.choice([*range(3, 10), *range(11, 18)]), 20)
    straight, with_a_loss = win**2, win**2 * (1 - win)
    answer = straight + 2 * with_a_loss
    won, lost = decimal(win), decimal(1 - win)
    return Number(
        given={"win": win},
        text=f"You win each set of tennis with probability {won}. The first player to win two sets "
        "wins the match. Find the probability that you win the match.",
        model="Made-up players. The sets are independent.",
        answer=answer,
        marks=4,
        hints=["Sketch a tree. Some paths stop after two sets.", "Three paths win the match."],
        solution=f"Win, win has probability {won} × {won} = {decimal(straight)}. Win, lose, win "
        f"has {won} × {lost} × {won} = {decimal(with_a_loss)}, and so has lose, win, win.\n"
        f"P = {decimal(straight)} + 2 × {decimal(with_a_loss)}\n{comes_to(answer)}",
        smaller=[
            chance("Find P(win, win).", straight, f"{won} × {won}"),
            chance("Find P(win, lose, win).", with_a_loss, f"{won} × {lost} × {won}"),
        ],
        mistakes=[
            Mistake(straight, mistakes.MISSED_OUTCOMES, "You can lose a set, and still win."),
            Mistake(straight + with_a_loss, mistakes.ONE_ORDER, "You can lose set 1, or set 2."),
            Mistake(
                straight + 3 * with_a_loss,
                mistakes.EXTRA_OUTCOMES,
                "After two wins the match is over, so there is no path win, win, lose.",
            ),
        ],
    )


@question(level=3, skill="at-least-one", standards="7.SP.C.8 P8")
def at_least_one_late(rng: StableRandom, released: bool) -> Number:
    """A late bus."""
    late, days = Fraction(rng.choice([5, 10, 15, 20]), 100), rng.randint(3, 4)
    if not released:
        late, days = Fraction(rng.randint(4, 24), 100), rng.randint(3, 5)
    answer = 1 - (1 - late) ** days
    return Number(
        given={"late": late, "days": days},
        text=f"On any day, your bus is late with probability {decimal(late)}. You take it on "
        f"{days} days. What is the probability that it is late at least once?",
        model="A made-up bus. One day says nothing about another.",
        answer=answer,
        marks=3,
        hints=[
            "The tree has many paths with a late bus. How many have none?",
            f"It is on time on one day with probability {decimal(1 - late)}.",
        ],
        solution="Find the probability that it is never late, and take that from 1.\n"
        f"P = 1 − {' × '.join([decimal(1 - late)] * days)}\n{comes_to(answer)}",
        mistakes=[
            Mistake(
                days * late,
                mistakes.ADDED_CHANCES,
                "You cannot add the chances, because it can be late on two of the days.",
            ),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is the chance that it is never late."),
            Mistake(
                days * late * (1 - late) ** (days - 1),
                mistakes.MISSED_OUTCOMES,
                "That is exactly once. Twice or more counts too.",
            ),
            Mistake(late**days, AND_FOR_OR, "That is the chance that it is late every day."),
        ],
    )


@question(level=3, skill="at-least-one", standards="7.SP.C.8 P8")
def enough_seeds(rng: StableRandom) -> Number:
    """How many seeds?"""
    grows, sure = Fraction(rng.randint(12, 40), 100), Fraction(rng.choice([80, 90, 95]), 100)
    fails = 1 - grows
    seeds = next(n for n in range(1, 100) if 1 - fails**n > sure)
    return Number(
        given={"grows": grows, "sure": sure},
        text=f"Each seed grows with probability {decimal(grows)}. You want the probability that at "
        f"least one grows to be more than {decimal(sure)}. What is the smallest number of seeds "
        "that you can plant?",
        model="Made-up seeds, which grow independently.",
        answer=seeds,
        kind="number",
        marks=4,
        hints=[
            f"The probability that none grows must be less than {decimal(1 - sure)}.",
            f"Keep multiplying by {decimal(fails)}, and count.",
        ],
        solution=f"P(none) must be below {decimal(1 - sure)}. Keep multiplying by "
        f"{decimal(fails)}. With {seeds - 1} seeds it is about "
        f"{rounded(float(fails ** (seeds - 1)))}, and with one more it is about "
        f"{rounded(float(fails**seeds))}. So you need {seeds}.",
        smaller=[chance("Find P(one seed does not grow).", fails, f"1 − {decimal(grows)}")],
        mistakes=[
            Mistake(seeds - 1, mistakes.OFF_BY_ONE, "That is not quite enough. Work out P(none)."),
            Mistake(
                sure // grows + 1,
                mistakes.ADDED_CHANCES,
                "You cannot add the chances, because several seeds can grow.",
            ),
        ],
    )


@question(level=3, skill="tree-diagrams", standards="7.SP.C.8 P7")
def three_shapes(rng: StableRandom) -> Explanation:
    """Three results, a third each?"""
    sides = rng.choice([4, 6, 8, 10])
    rolls = Distribution.draw(range(sides), 3, replace=True).map(lambda roll: len(set(roll)))
    different, two, alike = (rolls[kinds] * sides**3 for kinds in (3, 2, 1))
    return Explanation(
        given={"sides": sides},
        text=f"You roll three dice with {sides} sides each. A friend says: “They are all "
        "different, or two alike, or all alike. So all alike has probability 1/3.” What is wrong?",
        model="The dice are fair, and none affects another.",
        pictures=pictures.dice("? ? ?", f"Each has {sides} sides"),
        marks=3,
        hints=["Which outcomes really are equally likely?", "Count the rolls that are all alike."],
        solution=f"The three results are not equally likely, but the {sides**3} rolls are. Of "
        f"those, {different} are all different, {two} have two alike, and only {alike} are all "
        f"alike. So all alike has probability {rolls[1]}.",
    )


@question(level=3, skill="without-replacement", standards="7.SP.C.8 HSS-CP.B.8 P8")
def show_two_sweets_match(rng: StableRandom) -> ShowThat:
    """Show that the sweets match."""
    mints, toffees = rng.sample(range(3, 12), 2)
    sweets = mints + toffees
    both_mints, both_toffees = (Fraction(perm(n, 2), perm(sweets, 2)) for n in (mints, toffees))
    lines = {
        "P(two mints)": f"{mints}/{sweets} × {mints - 1}/{sweets - 1}",
        "P(two toffees)": f"{toffees}/{sweets} × {toffees - 1}/{sweets - 1}",
        "P(same kind)": f"{both_mints} + {both_toffees}",
    }
    put_back = {
        "P(two mints)": Fraction(mints, sweets) ** 2,
        "P(two toffees)": Fraction(toffees, sweets) ** 2,
    }
    return ShowThat(
        given={"mints": mints, "toffees": toffees},
        text=f"A bag holds {mints} mints and {toffees} toffees. You eat two of them. Show that the "
        f"probability that they are of the same kind is {both_mints + both_toffees}.",
        model="Every sweet that is left is equally likely to be taken.",
        lines=lines,
        follows={"P(same kind)": "[P(two mints)] + [P(two toffees)]"},
        pictures=pictures.bag({"mint": mints, "toffee": toffees}),
        hints=["How many sweets are left after the first?", "The two ways cannot both happen."],
        solution=f"Two mints have probability {lines['P(two mints)']} = {both_mints}. Two toffees "
        f"have {lines['P(two toffees)']} = {both_toffees}. Add the two ways: "
        f"{lines['P(same kind)']} = {both_mints + both_toffees}.",
        mistakes=[Mistake(put_back, mistakes.TAKEN_IS_GONE, "You have eaten the first sweet.")],
    )


@question(level=3, skill="without-replacement", standards="7.SP.C.8 HSS-CP.B.8 P8")
def two_blacks_in_letters(rng: StableRandom) -> Letters:
    """Two counters, in letters."""
    black = rng.randint(3, 12)
    return Letters(
        given={"black": black},
        text=f"A bag holds {black} black counters and x white ones. You take two. Write the "
        "probability that both are black, in terms of x.",
        model=KEPT_OUT,
        answer=f"{black}/(x + {black}) × {black - 1}/(x + {black - 1})",
        marks=3,
        hints=["How many counters are there at first?", "How many are left after one black?"],
        solution=f"The first is one of x + {black} counters. Then {black - 1} black ones are left, "
        f"among x + {black - 1}. Multiply along the path.\n"
        f"P = {black}/(x + {black}) × {black - 1}/(x + {black - 1})",
        mistakes=[
            Mistake(
                f"({black}/(x + {black}))^2",
                mistakes.TAKEN_IS_GONE,
                "The first counter is not put back.",
            ),
            Mistake(
                f"{black} × {black - 1}/(x + {black})^2",
                mistakes.WRONG_TOTAL,
                "The total goes down by one, too.",
            ),
            Mistake(
                f"{black}/(x + {black})", STOPPED_EARLY, "That is for the first counter alone."
            ),
        ],
    )


@question(level=3, skill="without-replacement", standards="7.SP.C.8 HSS-CP.B.8 P8")
def counters_from_the_chance(rng: StableRandom) -> Number:
    """How many counters?"""
    yellow = rng.randint(3, 7)
    counters = yellow + rng.randint(3, 12)
    ways, outcomes = perm(yellow, 2), perm(counters, 2)
    both = Fraction(ways, outcomes)
    return Number(
        given={"yellow": yellow, "both": both},
        text=f"A bag holds n counters, and {yellow} of them are yellow. You take two. The "
        f"probability that both are yellow is {both}. Find n.",
        model=KEPT_OUT,
        answer=counters,
        kind="number",
        marks=4,
        hints=[
            "Write the path for two yellows, with n in it.",
            "Find n × (n − 1). Which two neighbouring numbers multiply to that?",
        ],
        solution=f"The path gives {yellow}/n × {yellow - 1}/(n − 1) = {both}. So n × (n − 1) = "
        f"{outcomes}. That is {counters} × {counters - 1}, so n = {counters}.",
        smaller=[count("Find n × (n − 1).", outcomes, f"{ways} ÷ ({both})")],
        mistakes=[
            Mistake(counters - 1, mistakes.OFF_BY_ONE, "That many are left after the first pick."),
            Mistake(counters - yellow, mistakes.MISSED_OUTCOMES, "Count the yellow ones too."),
            Mistake(outcomes, mistakes.EXTRA_OUTCOMES, "That is n × (n − 1). Now find n."),
        ],
    )


@question(level=2, skill="at-least-one", standards="7.SP.C.8 HSS-CP.B.8 P8", reserved=True)
def some_winning_envelope(rng: StableRandom) -> Number:
    """At least one prize."""
    envelopes, prizes = rng.randint(9, 15), rng.randint(2, 4)
    empty = envelopes - prizes
    no_prize = Fraction(perm(empty, 2), perm(envelopes, 2))
    return Number(
        given={"envelopes": envelopes, "prizes": prizes},
        text=f"There are {envelopes} envelopes, and {prizes} of them hold a prize. You open two. "
        "What is the probability that you find at least one prize?",
        model="You choose two different envelopes at random.",
        answer=1 - no_prize,
        marks=3,
        hints=["What is the complement of “at least one prize”?", "Follow the path with no prize."],
        solution=f"No prize is {empty}/{envelopes} × {empty - 1}/{envelopes - 1} = {no_prize}.\n"
        f"P(a prize) = 1 − {no_prize}\n= {shown(1 - no_prize)}",
        mistakes=[
            Mistake(no_prize, mistakes.COMPLEMENT, "That is for no prize. Take it from 1."),
            Mistake(
                Fraction(2 * prizes, envelopes),
                mistakes.ADDED_CHANCES,
                "Adding counts it twice when both envelopes hold a prize.",
            ),
            Mistake(
                1 - Fraction(empty, envelopes) ** 2,
                mistakes.TAKEN_IS_GONE,
                "You do not open the same envelope twice.",
            ),
        ],
    )


@question(level=3, skill="without-replacement", standards="7.SP.C.8 HSS-CP.B.8 P8", reserved=True)
def three_matching_balloons(rng: StableRandom) -> Number:
    """Three balloons."""
    pink, white = rng.randint(3, 5), rng.randint(6, 9)
    balloons = pink + white
    all_pink, all_white = (Fraction(perm(count, 3), perm(balloons, 3)) for count in (pink, white))
    answer = all_pink + all_white
    paths = [[f"{count - n}/{balloons - n}" for n in range(3)] for count in (pink, white)]
    return Number(
        given={"pink": pink, "white": white},
        text=f"A packet holds {pink} pink balloons and {white} white ones. You pull out three. "
        "What is the probability that they are all the same colour?",
        model="Every balloon is equally likely to be taken, and none is put back.",
        answer=answer,
        calculation=" + ".join(" × ".join(path) for path in paths),
        pictures=pictures.bag({"pink": pink, "white": white}),
        marks=4,
        hints=["Two paths of the tree give three of one colour.", "Each has three fractions."],
        solution=f"Three pinks is {pink}/{balloons} × {pink - 1}/{balloons - 1} × "
        f"{pink - 2}/{balloons - 2} = {all_pink}. In the same way, three whites is {all_white}. "
        f"Added, they make {shown(answer)}.",
        mistakes=[
            Mistake(all_pink, mistakes.ONE_EVENT_ONLY, "They could all be white, too."),
            Mistake(all_white, mistakes.ONE_EVENT_ONLY, "They could all be pink, too."),
            Mistake(
                Fraction(pink**3 + white**3, balloons**3),
                mistakes.TAKEN_IS_GONE,
                "The balloons are not put back.",
            ),
        ],
    )
