"""Lesson 4, A pair in the opening hand. Permutations, combinations and total probability."""

from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, factorial, perm

from snapflake import snow
from snapflake._support.wording import in_words, percent, rounded
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.exercises import (
    Choice,
    Guess,
    Listing,
    Mistake,
    Number,
    Parts,
    Table,
    Tree,
    mistakes,
    prediction,
    question,
    shown,
    step,
)
from snapflake.exercises.kinds.number import comes_to

ANY_HAND = "Every hand of three from the face-down cards is equally likely."
FACE_DOWN = 97
HANDS = comb(FACE_DOWN, 3)
PAIR_WITH = {shape: snow.odds.opening_pair(shape) for shape in ("ABC", "AAB", "AAA")}

ADDED_THE_CHOICES = mistakes.named("added-the-choices", "Added choices that should be multiplied")
MISREAD_OPENING_PAIR = mistakes.named("misread-opening-pair", "Misread what an opening pair is")


def hands_with_pair(copies_left: int) -> int:
    """The hands that hold two or three cards of one snowflake."""
    return comb(copies_left, 2) * (FACE_DOWN - copies_left) + comb(copies_left, 3)


def counting_down(start: int, factors: int) -> str:
    """For example "9 × 8 × 7"."""
    return " × ".join(str(start - taken) for taken in range(factors))


# Part 1: how many ways?


@step
def spot_the_opening_pair() -> Choice:
    return Choice(
        text="Your instruction cards show A, B and C. Which of these hands holds an opening pair?",
        answer="B, F, B",
        solution="It has two Bs, and B is wanted. They need not lie side by side.",
        mistakes=[
            Mistake("D, D, A", MISREAD_OPENING_PAIR, "Does an instruction card ask for D?"),
            Mistake(
                "A, B, C", MISREAD_OPENING_PAIR, "Both cards of the pair must be in your hand."
            ),
        ],
    )


@prediction
def best_instructions() -> Guess:
    times = rounded(PAIR_WITH["ABC"] / PAIR_WITH["AAA"], 1)
    options = [
        "ABC, all different",
        "AAB, two alike",
        "AAA, all alike",
        "It makes no difference",
    ]
    best = max(PAIR_WITH, key=lambda shape: PAIR_WITH[shape])
    return Guess(
        text="Which instruction cards give you the best chance of an opening pair?",
        options=options,
        reveal=f"ABC wins. It is about {times} times as good as AAA. By the end of the lesson "
        "you will have worked out all three chances, and you will know why.",
        truth=next(option for option in options if option.startswith(best)),
    )


@step
def hats_and_scarves() -> Listing:
    return Listing(
        text="You have three hats: red, green and blue. You have two scarves: white and yellow. "
        "List every way to wear a hat and a scarf. Write RW for the red hat and the white scarf.",
        answer=product("RGB", "WY"),
        hints="Put on the red hat, and try each scarf. Only then change your hat.",
        solution="Each of the 3 hats goes with each of the 2 scarves, so there are 3 × 2 = 6 "
        "outfits. Changing just one thing at a time makes sure that you miss none.",
    )


@step(after=hats_and_scarves)
def add_the_gloves() -> Number:
    return Number(
        text="You also have four pairs of gloves. Without making a list, how many ways are there "
        "to wear a hat, a scarf and a pair of gloves?",
        answer=3 * 2 * 4,
        kind="number",
        hints="Take one outfit from your list. How many outfits can you turn it into?",
        solution="Each of your 6 outfits turns into 4, so there are 3 × 2 × 4 = 24. This is the "
        "product rule: when you choose in stages, multiply the numbers of choices. It works as "
        "long as each stage has the same number of choices, whatever you chose before.",
        mistakes=[
            Mistake(3 + 2 + 4, ADDED_THE_CHOICES, "Each hat goes with every scarf and glove."),
            Mistake(6 + 4, ADDED_THE_CHOICES, "Each outfit goes with every pair of gloves."),
            Mistake(3 * 4, mistakes.MISSED_OUTCOMES, "There are two scarves to choose from, too."),
        ],
    )


@step
def two_cards_in_order() -> Listing:
    return Listing(
        text="You have four cards: A, B, C and D. You deal one, and then another. List every way "
        "that this can go. Write AB for A and then B. For now, BA counts as different.",
        answer=permutations("ABCD", 2),
        hints="Start with A. Which cards can follow it? Then start with B.",
        solution="There are 4 choices for the first card. Whichever it is, 3 are left for the "
        "second. So there are 4 × 3 = 12 ways.",
        mistakes=[
            Mistake(list(combinations("ABCD", 2)), mistakes.ONE_ORDER, "BA counts as well as AB."),
            Mistake(list(product("ABCD", repeat=2)), mistakes.CARD_IS_GONE, "There is only one A."),
        ],
    )


@step(after=two_cards_in_order)
def three_cards_in_order() -> Number:
    return Number(
        text="Now you have five different cards, and you deal three of them in a row. In how "
        "many ways can that go?",
        answer=perm(5, 3),
        kind="number",
        hints="How many choices are there for the first card? For the second? For the third?",
        solution="There are 5 × 4 × 3 = 60 ways. A choice like this, in which the order matters "
        "and nothing is used twice, is called a permutation.",
        mistakes=[
            Mistake(5**3, mistakes.CARD_IS_GONE, "Each card that you deal leaves one fewer."),
            Mistake(5 + 4 + 3, ADDED_THE_CHOICES, "You have the right choices. Multiply them."),
            Mistake(5 * 3, ADDED_THE_CHOICES, "Each first card goes with every second card."),
            Mistake(perm(5, 2), mistakes.OFF_BY_ONE, "That is for two cards. Deal a third."),
            Mistake(factorial(5), mistakes.EXTRA_OUTCOMES, "That deals all five. Stop at three."),
            Mistake(comb(5, 3), mistakes.ONE_ORDER, "For now, each order counts separately."),
        ],
    )


@step
def orders_of_one_hand() -> Listing:
    return Listing(
        text="You hold the three cards A, B and C. List every order in which you could hold "
        "them. One of them is ABC.",
        answer=permutations("ABC"),
        hints="Two of the orders start with A.",
        solution="There are 3 × 2 × 1 = 6 orders. We write 3 × 2 × 1 as 3! for short, and say "
        "“3 factorial”. Remember this 6, because it will matter soon.",
    )


@step(after=orders_of_one_hand)
def orders_of_five_cards() -> Number:
    return Number(
        text="In how many orders could you hold five different cards?",
        answer=factorial(5),
        kind="number",
        hints="Any of the 5 can go first. Carry on until no card is left.",
        solution="There are 5! = 5 × 4 × 3 × 2 × 1 = 120. Factorials grow very fast. An ordinary "
        f"deck has 52! orders, which is a number with {len(str(factorial(52)))} digits. Shuffle "
        "one really well, and almost certainly nobody has ever held that order before.",
        mistakes=[
            Mistake(5 + 4 + 3 + 2 + 1, ADDED_THE_CHOICES, "Multiply the choices."),
            Mistake(5**5, mistakes.CARD_IS_GONE, "A card cannot be in two places."),
            Mistake(
                5 * 5, ADDED_THE_CHOICES, "Each card that you place leaves one fewer. Multiply."
            ),
            Mistake(perm(5, 3), mistakes.MISSED_OUTCOMES, "That places only three of the cards."),
        ],
    )


@step
def bike_lock_codes() -> Parts:
    return Parts(
        text="A bike lock has three wheels. Each shows a digit from 0 to 9.",
        parts=[
            Number(
                text="How many codes are there?",
                answer=10**3,
                kind="number",
                hints="A digit may be used again, so every wheel has ten choices.",
                solution="There are 10 × 10 × 10 = 1,000 codes.",
                mistakes=[
                    Mistake(3 * 10, ADDED_THE_CHOICES, "Each digit goes with all the others."),
                    Mistake(9**3, mistakes.OFF_BY_ONE, "Count 0 as a digit too."),
                    Mistake(999, mistakes.OFF_BY_ONE, "Three zeros make a code too."),
                ],
            ),
            Number(
                text="How many codes have three different digits?",
                answer=perm(10, 3),
                kind="number",
                hints="Now the digits are like cards: each can be used only once.",
                solution="There are 10 × 9 × 8 = 720.",
                mistakes=[
                    Mistake(10 + 9 + 8, ADDED_THE_CHOICES, "Multiply the choices."),
                    Mistake(perm(9, 3), mistakes.OFF_BY_ONE, "Count 0 as a digit too."),
                    Mistake(comb(10, 3), mistakes.ONE_ORDER, "On a lock, the order matters."),
                ],
            ),
            Number(
                text="A code is picked at random. What is the probability that its digits are "
                "all different?",
                answer=Fraction(perm(10, 3), 10**3),
                hints="Divide the codes that you want by all the codes.",
                solution="It is 720/1000. You found that without listing a single code.",
            ),
        ],
        follows={"c": "[b] / [a]"},
    )


@step
def real_deals_in_order() -> Number:
    return Number(
        text="Back to Älska Snö. Only your three instruction cards have been dealt so far, so 97 "
        "cards are face down. In how many ways can three of them be dealt to you, one after "
        "another?",
        answer=perm(FACE_DOWN, 3),
        kind="number",
        hints="This is a permutation. You can type a product, such as 7*6, into the box.",
        solution="There are 97 × 96 × 95 = 884,640 ways. It is lucky that we need no list!",
        mistakes=[
            Mistake(FACE_DOWN**3, mistakes.CARD_IS_GONE, "A card cannot be dealt twice."),
            Mistake(perm(100, 3), mistakes.CARD_IS_GONE, "Your instruction cards have gone."),
            Mistake(3 * FACE_DOWN, ADDED_THE_CHOICES, "Multiply the choices for the three cards."),
            Mistake(HANDS, mistakes.ONE_ORDER, "For now, each order counts separately."),
        ],
    )


@step
def guess_the_medals() -> Parts:
    return Parts(
        text="Eight runners race for a gold, a silver and a bronze medal. There are no ties.",
        parts=[
            Number(
                text="In how many ways can the medals be given out?",
                answer=perm(8, 3),
                kind="number",
                hints="How many could win gold? How many are then left for silver?",
                solution="There are 8 × 7 × 6 = 336 ways.",
                mistakes=[
                    Mistake(8**3, mistakes.TAKEN_IS_GONE, "Nobody wins two medals."),
                    Mistake(8 + 7 + 6, ADDED_THE_CHOICES, "Multiply the choices."),
                    Mistake(factorial(8), mistakes.EXTRA_OUTCOMES, "Only three places count."),
                    Mistake(8 * 3, ADDED_THE_CHOICES, "Each winner goes with every runner-up."),
                    Mistake(comb(8, 3), mistakes.ONE_ORDER, "It matters who gets which medal."),
                ],
            ),
            Number(
                text="You guess at random who gets which medal. What is the probability that all "
                "three are right?",
                answer=Fraction(1, perm(8, 3)),
                hints="How many of the ways are right?",
                solution="Just one of the ways is right, so it is 1/336.",
            ),
        ],
        follows={"b": "1 / [a]"},
    )


# Part 2: how many hands hold a pair?


@step
def hands_of_two() -> Listing:
    return Listing(
        text="Take the four cards A, B, C and D again. This time, list every hand of two. AB and "
        "BA are the same hand, so write only one of them.",
        answer=combinations("ABCD", 2),
        ordered=False,
        hints="Keep the letters of each hand in alphabetical order.",
        solution="There are 6 hands. Your list of 12 deals had every hand in it twice, once in "
        "each order, and 12 ÷ 2 = 6.",
    )


@step(after=hands_of_two)
def hands_of_three() -> Parts:
    return Parts(
        text="You found 60 ways to deal three of the five cards A, B, C, D and E in order.",
        parts=[
            Number(
                text="How many of those deals give you the hand with A, B and C in it?",
                answer=factorial(3),
                kind="number",
                hints="You listed them in part 1.",
                solution="It can arrive in 3! = 6 orders, and so can every other hand.",
                mistakes=[
                    Mistake(1, mistakes.ONE_ORDER, "BCA gives you the same hand as ABC."),
                    Mistake(3, mistakes.MISSED_OUTCOMES, "Two of the orders start with A alone."),
                ],
            ),
            Number(
                text="So how many different hands are there?",
                answer=comb(5, 3),
                kind="number",
                hints="Sort the 60 deals into heaps, with one heap for each hand.",
                solution="There are 60 ÷ 6 = 10 hands. This always works: count the ways in "
                "order, and then divide by the number of orders that each hand has.",
                mistakes=[
                    Mistake(60, mistakes.ORDER_COUNTED, "That counts every hand several times."),
                    Mistake(60 // 3, mistakes.ORDER_COUNTED, "A hand has more than 3 orders."),
                ],
            ),
        ],
        follows={"b": "60 / [a]"},
    )


@step
def choose_from_nine() -> Parts:
    return Parts(
        text="Work these out. You will need them both in a moment.",
        parts=[
            Number(
                text="C(9, 2), the number of ways to choose two cards from nine",
                answer=comb(9, 2),
                kind="number",
                hints="Count the ways in order. How many orders do two cards have?",
                solution="C(9, 2) = (9 × 8) ÷ 2 = 36.",
                mistakes=[
                    Mistake(perm(9, 2), mistakes.ORDER_COUNTED, "Now divide by the orders."),
                    Mistake(9 * 2, ADDED_THE_CHOICES, "First there are 9 choices, and then 8."),
                ],
            ),
            Number(
                text="C(9, 3)",
                answer=comb(9, 3),
                kind="number",
                hints="Start with 9 × 8 × 7.",
                solution="C(9, 3) = (9 × 8 × 7) ÷ 6 = 84. From now on, you may type C(9,3) "
                "straight into a box. On a calculator, the button is marked nCr.",
                mistakes=[
                    Mistake(perm(9, 3), mistakes.ORDER_COUNTED, "Now divide by the orders."),
                    Mistake(9 * 3, ADDED_THE_CHOICES, "There are 9 choices, then 8, and then 7."),
                    Mistake(perm(9, 3) // 3, mistakes.ORDER_COUNTED, "Divide by 3!, not by 3."),
                ],
            ),
        ],
    )


@step
def all_opening_hands() -> Number:
    return Number(
        text="How many different hands of three can be dealt from the 97 face-down cards?",
        answer=HANDS,
        kind="number",
        hints="You counted the deals in order in part 1. Each hand is among them several times.",
        solution="C(97, 3) = 884,640 ÷ 6 = 147,440. The deck is well shuffled, so each of these "
        "hands is just as likely as any other.",
        mistakes=[
            Mistake(perm(FACE_DOWN, 3), mistakes.ORDER_COUNTED, "Those are the deals in order."),
            Mistake(comb(100, 3), mistakes.CARD_IS_GONE, "Your instruction cards have gone."),
            Mistake(perm(FACE_DOWN, 3) // 3, mistakes.ORDER_COUNTED, "Divide by 3!, not by 3."),
        ],
    )


@step
def exactly_two_of_three_as() -> Listing:
    return Listing(
        text="Five cards are face down. Three are As, which we will call 1, 2 and 3. The others "
        "are X and Y. List every hand of three that has exactly two As. One of them is 12X.",
        answer=[(*two, other) for two in combinations("123", 2) for other in "XY"],
        ordered=False,
        hints="Choose two of the As. Then choose the card that goes with them.",
        solution="There are C(3, 2) = 3 ways to choose the As, and 2 ways to choose the other "
        "card. By the product rule, that makes 3 × 2 = 6 hands.",
    )


@step(after=exactly_two_of_three_as)
def five_card_pair_chance() -> Number:
    return Number(
        text="You are dealt three of those five cards. What is the probability that you can lay "
        "down a pair of As?",
        answer=Fraction(comb(3, 2) * 2 + 1, comb(5, 3)),
        hints=["There are C(5, 3) hands.", "Is there a lucky hand that is not on your list?"],
        solution="The hand with all three As holds a pair too. So 6 + 1 = 7 of the 10 hands are "
        "lucky, and the probability is 7/10.",
        mistakes=[
            Mistake(Fraction(6, 10), mistakes.MISSED_OUTCOMES, "What if you get all three As?"),
            Mistake(Fraction(7, 60), mistakes.WRONG_TOTAL, "Divide hands by hands, not by deals."),
            Mistake(Fraction(9, 10), mistakes.OVERLAP_TWICE, "Only one hand has all three As."),
        ],
    )


@step
def real_hands_with_as() -> Parts:
    return Parts(
        text="Your instruction cards show A, B and C. The whole deck has ten As.",
        parts=[
            Number(
                text="How many of the 97 face-down cards are not As?",
                answer=FACE_DOWN - 9,
                kind="number",
                hints="One A is face up. How many are face down?",
                solution="There are 9 As face down, and 88 other cards.",
                mistakes=[
                    Mistake(FACE_DOWN - 10, mistakes.CARD_IS_GONE, "One A is face up."),
                    Mistake(100 - 10, mistakes.CARD_IS_GONE, "A B and a C are face up."),
                ],
            ),
            Number(
                text="How many hands have exactly two As?",
                answer=comb(9, 2) * 88,
                kind="number",
                hints="Choose two of the As. Then choose one of the other cards.",
                solution="There are C(9, 2) × 88 = 36 × 88 = 3,168.",
                mistakes=[
                    Mistake(comb(9, 2), mistakes.MISSED_OUTCOMES, "Choose the third card too."),
                    Mistake(comb(9, 2) + 88, ADDED_THE_CHOICES, "Use the product rule."),
                    Mistake(perm(9, 2) * 88, mistakes.ORDER_COUNTED, "The As have no order."),
                ],
            ),
            Number(
                text="How many hands have at least two As?",
                answer=hands_with_pair(9),
                kind="number",
                hints="Add the hands that have three As.",
                solution="Another C(9, 3) = 84 hands have three As. That makes 3,252.",
                mistakes=[
                    Mistake(comb(9, 2) * 88, mistakes.MISSED_OUTCOMES, "Three As count too."),
                    Mistake(comb(9, 3), mistakes.MISSED_OUTCOMES, "Two As count too."),
                    Mistake(
                        comb(9, 2) * 95,
                        mistakes.OVERLAP_TWICE,
                        "Count the hands with three As separately, and add them to (b).",
                    ),
                ],
            ),
        ],
        follows={"b": "36 × [a]", "c": "[b] + 84"},
    )


@step(after=real_hands_with_as)
def any_third_card() -> Choice:
    return Choice(
        text="A friend says: “Choose two As, and then any of the other 95 cards. That makes "
        "36 × 95 = 3,420 hands.” Why is that too many?",
        answer="It counts a hand of three As more than once.",
        solution="Any of the three As could be the one that was chosen last. So your friend "
        "counts each of those 84 hands three times. Splitting into “exactly two” and “exactly "
        "three” keeps you safe.",
        mistakes=[
            Mistake(
                "It counts the two As in both of their orders.",
                mistakes.ORDER_COUNTED,
                "C(9, 2) has already divided by the orders. What if the third card is an A?",
            ),
            Mistake(
                "It counts some hands that have no pair at all.",
                mistakes.EXTRA_OUTCOMES,
                "Every hand starts with two As. What if the third card is an A?",
            ),
        ],
    )


@step(after=real_hands_with_as)
def pair_with_abc() -> Number:
    return Number(
        text="A pair of Bs or a pair of Cs would do just as well. What is the probability of an "
        "opening pair, when your instruction cards are A, B and C?",
        answer=PAIR_WITH["ABC"],
        hints=["B and C each have as many lucky hands as A.", "Divide by the number of hands."],
        solution="Three cards cannot hold two different pairs, so there is no overlap, and we "
        "may add. There are 3 × 3,252 = 9,756 lucky hands out of 147,440, which is 6.62 %.",
        mistakes=[
            Mistake(
                Fraction(hands_with_pair(9), HANDS), mistakes.ONE_EVENT_ONLY, "That is just for As."
            ),
            Mistake(PAIR_WITH["ABC"] / 6, mistakes.WRONG_TOTAL, "Divide by hands, not by deals."),
            Mistake(
                Fraction(3 * comb(9, 2) * 88, HANDS),
                mistakes.MISSED_OUTCOMES,
                "A hand with three alike holds a pair too.",
            ),
        ],
    )


@step
def two_soft_centres() -> Number:
    return Number(
        text="A box holds 11 chocolates, and 4 of them have soft centres. You take three at "
        "random. What is the probability that exactly two have soft centres?",
        answer=Fraction(comb(4, 2) * 7, comb(11, 3)),
        hints=["Your three chocolates are a hand.", "Choose two soft ones, and one hard one."],
        solution="There are C(4, 2) × 7 = 42 such handfuls, out of C(11, 3) = 165. That is 14/55.",
        mistakes=[
            Mistake(
                Fraction(comb(4, 2), comb(11, 3)),
                mistakes.MISSED_OUTCOMES,
                "Choose the hard one too.",
            ),
            Mistake(
                Fraction(comb(4, 2) * 7 + comb(4, 3), comb(11, 3)),
                mistakes.EXTRA_OUTCOMES,
                "This time, three soft centres do not count.",
            ),
            Mistake(
                Fraction(4 * 3 * 7, perm(11, 3)),
                mistakes.ONE_ORDER,
                "The hard one need not come last.",
            ),
        ],
    )


# Part 3: which instruction cards should you hope for?


@step(after=real_hands_with_as)
def as_for_each_shape() -> Table:
    return Table(
        text="For each shape, count the face-down cards that are As, and those that are not. Then "
        "count the hands that hold a pair of As. The first row is done for you: it comes from "
        "C(9, 2) × 88 + C(9, 3). You can type a calculation like that into a blank.",
        columns=["", "As left", "Not As", "Pair of As"],
        rows={
            shape: [left, FACE_DOWN - left, hands_with_pair(left)]
            for shape, left in {"ABC": 9, "AAB": 8, "AAA": 7}.items()
        },
        filled=["ABC, As left", "ABC, Not As", "ABC, Pair of As"],
        follows={f"{shape}, Not As": f"97 − [{shape}, As left]" for shape in ("AAB", "AAA")},
        hints=["With AAB, two of the ten As are face up.", "There are always 97 cards face down."],
        solution="AAB has C(8, 2) × 89 + C(8, 3) = 2,548, and AAA has C(7, 2) × 90 + C(7, 3) = "
        "1,925. Asking for A again takes another A out of the deck.",
        mistakes=[
            Mistake(
                {"AAB, Pair of As": comb(8, 2) * 89, "AAA, Pair of As": comb(7, 2) * 90},
                mistakes.MISSED_OUTCOMES,
                "Add the hands with three As.",
            )
        ],
    )


@step(after=as_for_each_shape)
def pair_with_repeats() -> Parts:
    return Parts(
        text="There are still 147,440 hands. What is the probability of an opening pair…",
        parts=[
            Number(
                text="with AAB?",
                answer=PAIR_WITH["AAB"],
                hints="A pair of Bs will do too, and nine Bs are face down.",
                solution="2,548 hands have a pair of As, and 3,252 have a pair of Bs. That makes "
                "5,800, or 3.93 %.",
                mistakes=[
                    Mistake(
                        Fraction(hands_with_pair(8), HANDS),
                        mistakes.ONE_EVENT_ONLY,
                        "B is wanted too.",
                    ),
                    Mistake(
                        Fraction(2 * hands_with_pair(8), HANDS),
                        mistakes.MISSED_OUTCOMES,
                        "Only one B is face up, so B has more lucky hands than A.",
                    ),
                    Mistake(
                        Fraction(2 * hands_with_pair(8) + hands_with_pair(9), HANDS),
                        mistakes.OVERLAP_TWICE,
                        "A pair of As is one lucky hand, however many cards ask for it.",
                    ),
                ],
            ),
            Number(
                text="with AAA?",
                answer=PAIR_WITH["AAA"],
                hints="How many different snowflakes do you want?",
                solution="Only the 1,925 hands with a pair of As will do, which is 1.31 %. So "
                "repeats hurt you twice over. You want fewer snowflakes, and fewer of their "
                "cards are left.",
                mistakes=[
                    Mistake(
                        3 * PAIR_WITH["AAA"],
                        mistakes.OVERLAP_TWICE,
                        "A pair of As is one lucky hand, however many cards ask for it.",
                    )
                ],
            ),
        ],
    )


@step(after=pair_with_repeats)
def average_the_shapes() -> Choice:
    return Choice(
        text="A friend takes the plain average of 6.62 %, 3.93 % and 1.31 %, and gets 3.95 %. "
        "Think of how often each shape is dealt. Where must the true answer be?",
        answer="Higher than that",
        options=["Lower than that", "Just there", "Higher than that"],
        shuffle=False,
        solution="Most deals give you ABC, which is the best shape, and hardly any give you AAA. "
        "A plain average treats all three as equally common.",
        mistakes=[
            Mistake("Lower than that", mistakes.UNWEIGHTED, "Which shape is dealt most often?"),
            Mistake("Just there", mistakes.EQUALLY_LIKELY, "Is AAA dealt as often as ABC?"),
        ],
    )


def two_cases(
    first: Fraction, chances: dict[str, Fraction], results: tuple[str, str]
) -> dict[tuple[str, str], Fraction]:
    """A tree's paths. The first case has probability `first`, and each has its own chance."""
    yes, no = results
    paths = {}
    for (case, chance), weight in zip(chances.items(), (first, 1 - first), strict=True):
        paths[case, yes] = weight * chance
        paths[case, no] = weight * (1 - chance)
    return paths


@step
def rain_and_the_bus() -> Parts:
    late_when = {"wet": Fraction(1, 2), "dry": Fraction(1, 10)}
    paths = two_cases(Fraction(1, 5), late_when, ("late", "on time"))
    return Parts(
        text="In a made-up town, 1 day in 5 is wet. The bus is late on half of the wet days, and "
        "on a tenth of the dry days.",
        parts=[
            Tree(
                text="Finish the tree.",
                paths=paths,
                stages=["Weather", "Bus"],
                filled=["wet", "late after wet", "late after dry"],
                hints="The branches from one point add up to 1. Multiply along each path.",
                solution="Wet and late is 1/5 × 1/2 = 0.1. Dry and late is 4/5 × 1/10 = 0.08.",
            ),
            Number(
                text="You do not know the weather. What is the probability that the bus is late?",
                answer=paths["wet", "late"] + paths["dry", "late"],
                hints="Two of the paths end with a late bus.",
                solution="Add the two paths: 0.1 + 0.08 = 0.18. This is the law of total "
                "probability. Split into cases, so that exactly one must happen. Multiply each "
                "case's probability by the chance in that case, and add up.",
                mistakes=[
                    Mistake(Fraction(3, 10), mistakes.UNWEIGHTED, "Most days are dry."),
                    Mistake(Fraction(3, 5), mistakes.ADDED_CHANCES, "Add whole paths."),
                ],
            ),
        ],
        follows={"b": "[a: wet then late] + [a: dry then late]"},
    )


@step(after=pair_with_repeats)
def pair_before_the_deal() -> Number:
    return Number(
        text="Lesson 3 showed that you get ABC with probability 400/539, AAB with 135/539, and "
        "AAA with 4/539. Their lucky hands number 9,756, 5,800 and 1,925, out of 147,440. Before "
        "any card is dealt, what is your probability of an opening pair? You can type the whole "
        "calculation into the box.",
        answer=snow.odds.opening_pair(),
        hints=[
            "The three shapes are the cases, like wet and dry.",
            "The first path is 400/539 × 9756/147440. Write the other two in the same way, and "
            "add. If you use a calculator, round only at the very end.",
        ],
        solution="400/539 × 9756/147440 + 135/539 × 5800/147440 + 4/539 × 1925/147440 comes to "
        "5.91 %. So your hand holds an opening pair in about one deal in 17.",
        mistakes=[
            Mistake(sum(PAIR_WITH.values()) / 3, mistakes.UNWEIGHTED, "That is the plain average."),
            Mistake(PAIR_WITH["ABC"], mistakes.MISSED_OUTCOMES, "You will not always get ABC."),
            Mistake(
                sum(PAIR_WITH.values()),
                mistakes.ADDED_CHANCES,
                "First multiply each chance by the probability of its shape.",
            ),
        ],
    )


@step(after=pair_before_the_deal)
def slowest_bar() -> Choice:
    return Choice(
        text="Why is the bar for AAA so slow to settle?",
        answer="Very few of the deals have that shape.",
        solution="Only about 74 deals in 10,000 are AAA, and only about one of those has a pair. "
        "A small sample jumps about, however many other deals there were.",
        mistakes=[
            Mistake(
                "Its true chance changes from deal to deal.",
                mistakes.SMALL_SAMPLE,
                "The deck is the same every time. Look at the counts above the bars.",
            ),
            Mistake(
                "Its pairs are saved up, and then come due.",
                mistakes.IT_IS_DUE,
                "Every deal has a fresh shuffle. Look at the counts above the bars.",
            ),
        ],
    )


@step(after=pair_before_the_deal)
def pairs_round_the_table() -> Choice:
    return Choice(
        text="Three friends deal again and again, until somebody has an opening pair. On average "
        "it takes them about 6 deals, and not 17. Why?",
        answer="Each deal gives three hands a chance to be lucky.",
        solution="Our answer is for one hand: yours. In 6 deals the friends look at 18 hands, "
        "which is about the number that we expected. Always ask whose chance it is.",
        mistakes=[
            Mistake(
                "Each hand is luckier when more cards are dealt out.",
                mistakes.CARD_IS_GONE,
                "Before the deal, your six cards could be any six, however many people play.",
            ),
            Mistake(
                "Each deal with no pair makes the next one luckier.",
                mistakes.IT_IS_DUE,
                "The deck is shuffled every time, and it remembers nothing.",
            ),
        ],
    )


@step
def who_takes_the_penalty() -> Number:
    return Number(
        text="A team's captain takes 3/4 of its penalties, and scores with 80 % of them. The "
        "goalkeeper takes the rest, and scores with 40 %. What is the probability that the team "
        "scores from a penalty?",
        answer=Fraction(3, 4) * Fraction(4, 5) + Fraction(1, 4) * Fraction(2, 5),
        hints="Draw a tree: first who takes it, and then whether they score.",
        solution="It is 3/4 × 80 % + 1/4 × 40 % = 70 %. That is nearer to the captain's figure, "
        "because the captain takes more of them.",
        mistakes=[
            Mistake(
                Fraction(3, 5),
                mistakes.UNWEIGHTED,
                "Use both players, and give the captain more weight.",
            ),
            Mistake(
                Fraction(4, 5), mistakes.MISSED_OUTCOMES, "The captain does not take them all."
            ),
        ],
    )


# Exercises


@question(level=1, standards="7.SP.C.8")
def set_menu(rng: StableRandom) -> Number:
    """The set menu."""
    starters, mains, puddings = rng.randint(2, 4), rng.randint(4, 7), rng.randint(3, 5)
    meals = starters * mains * puddings
    return Number(
        given={"starters": starters, "mains": mains, "puddings": puddings},
        text=f"A menu has {starters} starters, {mains} main courses and {puddings} puddings. You "
        "choose one of each. How many different meals could you have?",
        model="Any dish can go with any other.",
        kind="number",
        unit="meals",
        answer=meals,
        hints=["Choose a starter. How many main courses can follow it?", "Use the product rule."],
        solution=f"By the product rule, {starters} × {mains} × {puddings} = {shown(meals)}.",
        mistakes=[
            Mistake(
                starters + mains + puddings, ADDED_THE_CHOICES, "That counts dishes, not meals."
            )
        ],
    )


@question(level=1, standards="HSS-CP.B.9")
def songs_in_order(rng: StableRandom) -> Number:
    """A playlist."""
    songs, played = rng.randint(6, 10), rng.randint(3, 4)
    answer = perm(songs, played)
    return Number(
        given={"songs": songs, "played": played},
        text=f"A band knows {songs} songs, and has time to play {played} of them. How many "
        "different playlists could it make?",
        model="The order matters, and no song is played twice.",
        kind="number",
        unit="playlists",
        answer=answer,
        hints=["How many songs could come first?", "How many are then left to come second?"],
        solution=f"There are {counting_down(songs, played)} = {shown(answer)}.",
        mistakes=[
            Mistake(songs**played, mistakes.TAKEN_IS_GONE, "No song is played twice."),
            Mistake(comb(songs, played), mistakes.ONE_ORDER, "Here the order does matter."),
            Mistake(songs * played, ADDED_THE_CHOICES, "Multiply the choices for each song."),
        ],
    )


@question(level=1, standards="7.SP.C.8 P6")
def two_scoops(rng: StableRandom) -> Listing:
    """Two scoops."""
    flavours = sorted(rng.sample(["apple", "banana", "cherry", "lemon", "mint", "vanilla"], 5))
    letters = "".join(flavour[0].upper() for flavour in flavours)
    return Listing(
        given={"letters": letters},
        text=f"A van sells {in_words(flavours)} ice cream. List every way to choose two "
        f"different flavours. Use their first letters, as in {letters[:2]}.",
        model="The order of the two scoops does not matter.",
        answer=combinations(letters, 2),
        ordered=False,
        hints=[f"Start with all those that have {flavours[0]}.", "There should be C(5, 2)."],
        solution="Put each flavour with every later one. That makes 4 + 3 + 2 + 1 = 10 ways.",
    )


@question(level=1, standards="HSS-CP.B.9")
def count_the_hands(rng: StableRandom) -> Number:
    """Count the hands."""
    cards, size = rng.randint(7, 15), rng.randint(2, 4)
    orders = factorial(size)
    return Number(
        given={"cards": cards, "size": size},
        text=f"How many different hands of {size} can be dealt from {cards} different cards?",
        model="The order of the cards in a hand does not matter.",
        kind="number",
        unit="hands",
        answer=comb(cards, size),
        hints=[
            "First count the ways to deal them one after another.",
            f"In how many orders can the same {size} cards arrive?",
        ],
        solution=f"In order there are {counting_down(cards, size)} ways. Each "
        f"hand comes in {orders} orders, so divide by {orders}: {shown(comb(cards, size))}.",
        mistakes=[
            Mistake(perm(cards, size), mistakes.ORDER_COUNTED, "That counts each hand many times."),
            Mistake(cards**size, mistakes.CARD_IS_GONE, "The same card cannot be dealt twice."),
            Mistake(cards * size, ADDED_THE_CHOICES, "Multiply the choices for each card."),
        ],
    )


@question(level=1, standards="HSS-CP.B.9")
def pair_of_one_flake(rng: StableRandom) -> Number:
    """One instruction to go."""
    cards, left = rng.randint(18, 32), rng.randint(4, 7)
    hands, two, three = comb(cards, 3), comb(left, 2) * (cards - left), comb(left, 3)
    answer = Distribution.draw("A" * left + "." * (cards - left), 3).probability(
        lambda hand: hand.count("A") >= 2
    )
    return Number(
        given={"cards": cards, "left": left},
        text=f"You want only As. Of the {cards} face-down cards, {left} are As. What is the "
        "probability that a hand of three holds a pair of As?",
        model=f"{ANY_HAND} Three As hold a pair too.",
        answer=answer,
        hints=[
            f"There are C({cards},3) hands. Count those with two As, and those with three.",
            f"For exactly two, choose 2 of the {left} As and 1 of the other {cards - left} cards.",
        ],
        solution=f"C({left},2) × {cards - left} = {two} hands have two As, and C({left},3) = "
        f"{three} have three. Out of C({cards},3) = {hands:,}, that is {shown(answer)}.",
        mistakes=[
            Mistake(Fraction(two, hands), mistakes.MISSED_OUTCOMES, "Add the hands with three As."),
            Mistake(
                Fraction(comb(left, 2), comb(cards, 2)),
                mistakes.ONE_ORDER,
                "That is the chance that the first two cards are As. Any two of the three will do.",
            ),
            Mistake(
                Fraction(comb(left, 2) * (cards - 2), hands),
                mistakes.OVERLAP_TWICE,
                "If the third card may be an A, each hand of three As gets counted three times.",
            ),
            Mistake(PAIR_WITH["AAA"], mistakes.LESSONS_NUMBER, "That is for 97 face-down cards."),
        ],
    )


@question(level=2, standards="HSS-CP.B.9")
def pair_with_cards_showing(rng: StableRandom) -> Number:
    """Look at the other instructions."""
    mine = rng.choice(["ABC", "AAB"])
    theirs = "".join(sorted([rng.choice("AB"), *rng.sample("ABCDEF", 2)]))
    left = {flake: 10 - (mine + theirs).count(flake) for flake in sorted(set(mine))}
    ways = [comb(n, 2) * (94 - n) + comb(n, 3) for n in left.values()]
    answer = snow.odds.opening_pair(mine, visible=theirs)
    return Number(
        given={"mine": mine, "theirs": theirs},
        text=f"Your instruction cards show the snowflakes {in_words(mine)}. Your opponent's show "
        f"{in_words(theirs)}. The deck has ten copies of each of ten snowflakes. What is the "
        "probability of an opening pair for you?",
        model=ANY_HAND,
        answer=answer,
        hints=[
            "Six cards are face up. How many copies of each wanted snowflake are left?",
            "A snowflake with n copies left makes a pair in C(n,2) × (94 − n) + C(n,3) hands.",
        ],
        solution=f"The 94 face-down cards include "
        f"{in_words(f'{n} of {flake}' for flake, n in left.items())}. Those make a pair in "
        f"{' + '.join(f'{n:,}' for n in ways)} of the C(94,3) = {comb(94, 3):,} hands, which is "
        f"{shown(float(answer))}.",
        mistakes=[
            Mistake(
                snow.odds.opening_pair(mine),
                mistakes.IGNORED_CONDITION,
                "Your opponent's instruction cards cannot be in your hand.",
            ),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is the chance of no pair."),
        ],
    )


@question(level=2, standards="HSS-CP.B.9")
def school_council(rng: StableRandom) -> Number:
    """The school council."""
    older, younger, size = rng.randint(4, 6), rng.randint(7, 10), rng.randint(3, 5)
    pupils, rest = older + younger, size - 2
    picks = Distribution.draw("O" * older + "Y" * younger, size, ordered=False)
    answer, p = picks.probability(lambda pick: pick.count("O") == 2), Fraction(older, pupils)
    return Number(
        given={"older": older, "younger": younger, "size": size},
        text=f"There are {older} older and {younger} younger volunteers, and {size} of them are "
        "drawn for the council. What is the probability that exactly 2 are older?",
        model="Every group of that size is equally likely.",
        answer=answer,
        hints=[
            f"There are C({pupils},{size}) groups in all.",
            f"Choose 2 of the older pupils, and {rest} of the younger.",
        ],
        solution=f"C({older},2) × C({younger},{rest}) = {comb(older, 2) * comb(younger, rest)} of "
        f"the C({pupils},{size}) = {comb(pupils, size):,} groups will do: {shown(answer)}.",
        mistakes=[
            Mistake(answer / comb(size, 2), mistakes.ONE_ORDER, "The older two need not be first."),
            Mistake(
                comb(size, 2) * p**2 * (1 - p) ** rest,
                mistakes.TAKEN_IS_GONE,
                "That would let one pupil be drawn twice.",
            ),
        ],
    )


def team_by_luck(members: int, size: int) -> bool:
    """Does one count do for both (a) and (b), or is (c) just the half that a guess would give?"""
    return perm(members, 2) == comb(members, size) or members == 2 * size


@question(level=2, standards="HSS-CP.B.9", avoid=team_by_luck)
def chess_club_team(rng: StableRandom) -> Parts:
    """The chess club."""
    members, size = rng.randint(7, 12), rng.randint(3, 4)
    teams, with_you = comb(members, size), comb(members - 1, size - 1)
    chance = Fraction(with_you, teams)
    return Parts(
        given={"members": members, "size": size},
        text=f"You are one of the {members} members of a chess club.",
        model="Every choice is made by drawing names from a hat.",
        parts=[
            Number(
                text="In how many ways can the club choose a leader and a deputy?",
                answer=perm(members, 2),
                kind="number",
                hints="If the two swap jobs, is that a different choice?",
                solution=f"The order matters: {counting_down(members, 2)} = {perm(members, 2)}.",
                mistakes=[Mistake(comb(members, 2), mistakes.ONE_ORDER, "The two jobs differ.")],
            ),
            Number(
                text=f"In how many ways can it choose a team of {size}?",
                answer=teams,
                kind="number",
                hints="A team is like a hand of cards.",
                solution=f"The order does not matter: C({members}, {size}) = {shown(teams)}.",
                mistakes=[
                    Mistake(perm(members, size), mistakes.ORDER_COUNTED, "A team has no order.")
                ],
            ),
            Number(
                text="What is the probability that you are in the team?",
                answer=chance,
                hints="Put yourself in, and count the ways to choose the rest.",
                solution=f"You are in C({members - 1}, {size - 1}) = {with_you} of the teams, so "
                f"it is {shown(chance)}.",
                mistakes=[
                    Mistake(Fraction(1, teams), mistakes.MISSED_OUTCOMES, "You are in many teams."),
                    Mistake(
                        Fraction(1, members),
                        mistakes.ONE_ORDER,
                        "That is for being the first name drawn. Any place in the team will do.",
                    ),
                ],
            ),
        ],
    )


@question(level=2, standards="HSS-CP.B.8 P6 P8")
def serve_and_point(rng: StableRandom) -> Parts:
    """Fast serve, slow serve."""
    fast, after_fast, after_slow = rng.choice([2, 3, 4]), rng.randint(7, 9), rng.randint(3, 5)
    wins_with = {"fast": Fraction(after_fast, 10), "slow": Fraction(after_slow, 10)}
    paths = two_cases(Fraction(fast, 10), wins_with, ("wins", "loses"))
    one, other = paths["fast", "wins"], paths["slow", "wins"]
    return Parts(
        given={"fast": fast, "after_fast": after_fast, "after_slow": after_slow},
        text=f"A tennis player hits {10 * fast} % of her serves fast, and the rest slow. She wins "
        f"the point after {10 * after_fast} % of the fast serves, and after {10 * after_slow} % "
        "of the slow ones.",
        model="A made-up player.",
        parts=[
            Tree(
                text="Fill in the tree.",
                paths=paths,
                stages=["Serve", "Point"],
                hints="The branches from one point add up to 1. Multiply along each path.",
                solution=f"The paths on which she wins have {rounded(one)} and {rounded(other)}.",
            ),
            Number(
                text="What is the probability that she wins the point?",
                answer=one + other,
                hints="Add the paths on which she wins.",
                solution=f"By the law of total probability, it is {shown(float(one + other))}.",
                mistakes=[
                    Mistake(
                        sum(wins_with.values()) / 2,
                        mistakes.UNWEIGHTED,
                        "Most of her serves are slow, so the slow ones must count for more.",
                    ),
                    Mistake(one, mistakes.ONE_EVENT_ONLY, "She can win with a slow serve too."),
                ],
            ),
        ],
        follows={"b": "[a: fast then wins] + [a: slow then wins]"},
    )


@question(level=3, standards="HSS-CP.B.8 P8")
def two_factories(rng: StableRandom) -> Number:
    """Two factories."""
    share, few, many = rng.choice([60, 70, 80, 90]), rng.randint(1, 3), rng.randint(6, 12)
    answer = Distribution({few: share, many: 100 - share}).mean() / 100
    return Number(
        given={"share_new": share, "few": few, "many": many},
        text=f"A shop gets {share} % of its bulbs from a new factory, where {few} % are faulty. "
        f"The rest come from an old one, where {many} % are faulty. What is the probability that "
        "a bulb from the shop is faulty?",
        model="Made-up factories. The bulb is picked at random.",
        answer=answer,
        hints=["Draw a tree: first the factory, then the bulb.", "Add the two faulty paths."],
        solution=f"By total probability, {share} % × {few} % + {100 - share} % × {many} % "
        f"{comes_to(answer)}.",
        mistakes=[
            Mistake(
                Fraction(few + many, 200),
                mistakes.UNWEIGHTED,
                "Most bulbs come from the new factory, so its rate must count for more.",
            ),
            Mistake(Fraction(few + many, 100), mistakes.ADDED_CHANCES, "Weight each rate first."),
            Mistake(
                Fraction(share * few, 100**2),
                mistakes.ONE_EVENT_ONLY,
                "Add the old factory's path.",
            ),
        ],
    )


@question(level=3, standards="HSS-CP.B.9")
def why_repeats_hurt(rng: StableRandom) -> Choice:
    """Which would you rather have?"""
    flakes, copies = rng.randint(4, 6), rng.randint(5, 7)
    abc, aab = (snow.odds.opening_pair(s, flakes=flakes, copies=copies) for s in ("ABC", "AAB"))
    return Choice(
        given={"flakes": flakes, "copies": copies},
        text=f"A deck has {flakes} snowflakes, with {copies} copies of each. Which instruction "
        "cards give the better chance of an opening pair, ABC or AAB?",
        model=ANY_HAND,
        answer="ABC, because it wants more snowflakes, and leaves more As in the deck.",
        hints=["How many As are face down in each case?", "How many snowflakes can make a pair?"],
        solution=f"ABC leaves {copies - 1} copies each of three wanted snowflakes, and gives "
        f"{percent(abc)}. AAB leaves {copies - 2} of A and {copies - 1} of B, and gives "
        f"{percent(aab)}.",
        mistakes=[
            Mistake(
                "AAB, because two instruction cards give two chances of a pair of As.",
                mistakes.OVERLAP_TWICE,
                "A hand with a pair of As is one lucky hand, however many cards ask for it.",
            ),
            Mistake(
                "Neither, because both ask for three pairs and the hand is dealt at random.",
                mistakes.CARD_IS_GONE,
                "The hand is random, but it comes from what the instruction cards left behind.",
            ),
            Mistake(
                "ABC, because that is the shape that is dealt the most often.",
                mistakes.IGNORED_CONDITION,
                "How often you get a shape is not how good it is once you have it.",
            ),
        ],
    )


@question(level=1, standards="HSS-CP.B.9", reserved=True)
def everyone_plays_everyone(rng: StableRandom) -> Number:
    """A table tennis league."""
    players = rng.randint(6, 16)
    matches = comb(players, 2)
    return Number(
        given={"players": players},
        text=f"A league has {players} players. Each plays every other player once. How many "
        "matches are there?",
        model="A match is between two players.",
        kind="number",
        unit="matches",
        answer=matches,
        hints=["A match is a choice of two players.", "Does their order matter?"],
        solution=f"There are C({players}, 2) = {counting_down(players, 2)} ÷ 2 = {shown(matches)}.",
        mistakes=[
            Mistake(perm(players, 2), mistakes.ORDER_COUNTED, "That counts each match twice."),
            Mistake(players**2, mistakes.EXTRA_OUTCOMES, "Nobody plays against themselves."),
        ],
    )


@question(level=3, standards="HSS-CP.B.9", reserved=True)
def inspect_the_batteries(rng: StableRandom) -> Number:
    """The inspector."""
    box, flat = rng.randint(14, 20), rng.randint(2, 4)
    samples, clean = comb(box, 3), comb(box - flat, 3)
    answer = 1 - Fraction(clean, samples)
    return Number(
        given={"box": box, "flat": flat},
        text=f"In a box of {box} batteries, {flat} are flat. An inspector tests 3 different "
        "batteries. What is the probability that at least one of them is flat?",
        model="Every choice of three is equally likely.",
        answer=answer,
        hints=["It is easier to count the choices with no flat battery.", "Then take it from 1."],
        solution=f"Of the C({box}, 3) = {samples:,} choices, C({box - flat}, 3) = {clean} have no "
        f"flat battery. So it is 1 − {clean}/{samples} = {shown(answer)}.",
        mistakes=[
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is for no flat battery."),
            Mistake(Fraction(3 * flat, box), mistakes.ADDED_CHANCES, "Two could both be flat."),
            Mistake(
                Fraction(flat * comb(box - flat, 2), samples),
                mistakes.MISSED_OUTCOMES,
                "That is for exactly one.",
            ),
        ],
    )
