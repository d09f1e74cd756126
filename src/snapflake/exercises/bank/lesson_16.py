"""Lesson 16, How many shuffles? The riffle, the long run of a chain, and mixing."""

from fractions import Fraction
from itertools import count, pairwise, permutations
from math import comb, factorial

from snapflake import snap
from snapflake._support.wording import counted, rounded
from snapflake.chance import Chain
from snapflake.chance.riffles import (
    distance_from_shuffled,
    order_chance,
    riffle,
    rising_sequences,
)
from snapflake.chance.seeds import StableRandom, seeded
from snapflake.exercises import (
    Choice,
    Function,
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
from snapflake.snap.cards import new_deck

HALF = Fraction(1, 2)
STAYS = order_chance(1, riffles=1, cards=2)
SWAPS = 1 - STAYS

MIXED_TOO_SOON = mistakes.named("mixed-too-soon", "Took a chain to be in its long run too soon")
MISREAD_THE_RIFFLE = mistakes.named("misread-the-riffle", "Misread how a riffle moves the cards")
GAPS_BOTH_WAYS = mistakes.named("gaps-both-ways", "Added the gaps both ways for a distance")
MISREAD_THE_DISTANCE = mistakes.named("misread-the-distance", "Misread what a distance measures")
ADDED_FOR_DOUBLED = mistakes.named("added-for-doubled", "Added at each step instead of doubling")


def two_state_chain(leaves: Fraction, returns: Fraction) -> Chain:
    """It starts at "home", and the other state is "away"."""
    arrows = {
        "home": {"home": 1 - leaves, "away": leaves},
        "away": {"home": returns, "away": 1 - returns},
    }
    return Chain("home", arrows)


def fewest_riffles(sequences: int) -> int:
    return next(riffles for riffles in count() if 2**riffles >= sequences)


def first_distance_below(limit: float) -> int:
    return next(riffles for riffles in count() if distance_from_shuffled(riffles) < limit)


# Part 1: why does this deck keep snapping?


@step
def pairs_in_a_sorted_deck() -> Number:
    return Number(
        text="You forget to shuffle, and turn over the whole sorted deck. How many cards pair with "
        "the card before them?",
        answer=13 * (4 - 1),
        kind="number",
        unit="pairs",
        hints="Start with the four aces. How many of them land on an ace?",
        solution="The first card of each rank does not pair, and the other three do. That makes "
        "13 × 3 = 39 pairs. A well shuffled deck has only 51 × 1/17 = 3, on average.",
        mistakes=[
            Mistake(52, mistakes.EXTRA_OUTCOMES, "The first king lands on a queen."),
            Mistake(13, mistakes.MISSED_OUTCOMES, "Four aces in a row make more than one pair."),
            Mistake(26, mistakes.MISSED_OUTCOMES, "The third ace pairs with the second, too."),
            Mistake(78, mistakes.EXTRA_OUTCOMES, "Only cards that lie side by side can pair."),
        ],
    )


def riffles_until_few_pairs() -> int:
    """Until sorted decks average under a quarter of a pair too many. This is a simulation."""
    rng, riffles = seeded(16), 0
    decks = [tuple(sorted(new_deck()))] * 1_500
    enough = snap.odds.equal_neighbours().mean() + Fraction(1, 4)
    while sum(a == b for deck in decks for a, b in pairwise(deck)) > enough * len(decks):
        decks, riffles = [riffle(deck, rng) for deck in decks], riffles + 1
    return riffles


@prediction
def riffles_to_lose_the_pairs() -> Guess:
    return Guess(
        text="A well shuffled deck has 3 pairs on average. How many riffles does the sorted deck "
        "need before its average comes within a quarter of a pair of that?",
        unit="riffles",
        high=100,
        reveal="It takes five. Many people stop after two or three, and then wonder why there are "
        "so many snaps.",
        truth=riffles_until_few_pairs,
        is_simulated=True,
    )


@step
def riffle_five_cards() -> Choice:
    return Choice(
        text="The deck is ABCDE, and the coins say THHTH. What is the new order?",
        answer="DABEC",
        hints="There are three heads, so the packets are ABC and DE.",
        solution="The heads' places get A, B and C, and the tails' places get D and E. Notice that "
        "each packet keeps its own order. A riffle only weaves the two together.",
        mistakes=[
            Mistake("ACDBE", MISREAD_THE_RIFFLE, "The heads belong to the top packet."),
            Mistake("BCEAD", MISREAD_THE_RIFFLE, "Cut first: the top packet is ABC."),
            Mistake("ECBDA", MISREAD_THE_RIFFLE, "Take each card from the top of its packet."),
        ],
    )


@step
def one_riffle_of_three() -> Table:
    orders = ["".join(order) for order in permutations("ABC")]
    return Table(
        text="Riffle the deck ABC once. Three coins can land in eight equally likely ways. Go "
        "through them on paper, and find the probability of each order.",
        columns=["Order", "Probability"],
        rows={order: [order_chance(rising_sequences(order), 1, cards=3)] for order in orders},
        filled=["ACB, Probability"],
        hints=["HTH gives ACB, as the table shows.", "What do HHH, HHT, HTT and TTT give?"],
        solution="Whenever all the heads come before all the tails, the packets go back as they "
        "were. So half of the time nothing changes. And CBA cannot happen at all! One riffle is "
        "far from enough, even for three cards.",
        mistakes=[
            Mistake(
                {f"{order}, Probability": Fraction(1, 6) for order in orders if order != "ACB"},
                mistakes.EQUALLY_LIKELY,
                "The tosses are equally likely, but the orders are not.",
            ),
            Mistake(
                {"ABC, Probability": Fraction(1, 8)},
                mistakes.MISSED_OUTCOMES,
                "More than one way of tossing leaves the deck as it was.",
            ),
        ],
    )


@step
def write_the_riffle() -> Function:
    def weave(deck: list[int], tosses: str) -> list[int]:
        cut = tosses.count("H")
        top, bottom = deck[:cut], deck[cut:]
        new_deck = []
        for toss in tosses:
            if toss == "H":
                new_deck.append(top.pop(0))
            else:
                new_deck.append(bottom.pop(0))
        return new_deck

    def heads_only(deck: list[int], tosses: str) -> list[int]:
        return deck

    return Function(
        text="Finish weave in the cell above, so that it deals with the tails too.",
        answer=weave,
        cases=[([1, 2, 3, 4], "THTH"), ([7, 7, 8, 8, 9, 9], "TTHTHT"), ([3, 1, 2], "TTT")],
        random_case=lambda rng: (rng.sample(range(1, 14), 8), "".join(rng.choices("HT", k=8))),
        hints="Add an else, which takes the first card of the bottom packet.",
        solution="That is a whole riffle. For a random one, make the tosses with "
        "random.choices('HT', k=52).",
        mistakes=[Mistake(heads_only, MISREAD_THE_RIFFLE, "The tails need their cards too.")],
    )


@step
def neighbours_stay_together() -> Number:
    return Number(
        text="Two sevens lie side by side in one packet, and the first has just been given its "
        "place. What is the probability that the next coin keeps the two together?",
        answer=HALF,
        hints="What must the next coin say?",
        solution="The next coin must choose the same packet again, so it is 1/2. Otherwise a "
        "card from the other packet slips in between them.",
        mistakes=[
            Mistake(
                Fraction(1, 4), mistakes.IGNORED_CONDITION, "The first seven is placed already."
            ),
            Mistake(Fraction(1, 17), MIXED_TOO_SOON, "That is for a well shuffled deck."),
            Mistake(1, MISREAD_THE_RIFFLE, "A card from the other packet may come between."),
        ],
    )


@step(after=neighbours_stay_together)
def halve_the_old_pairs() -> Table:
    return Table(
        text="Suppose that each riffle breaks exactly half of the old pairs, on average. How many "
        "should be left? Decimals are fine.",
        columns=["Riffles", "Old pairs"],
        rows={riffles: [39 / 2**riffles] for riffles in (1, 2, 3)},
        follows={"2, Old pairs": "[1, Old pairs] / 2", "3, Old pairs": "[2, Old pairs] / 2"},
        hints="Start from the sorted deck's pairs, and keep halving.",
        solution="Each riffle halves what the last one left. Now see how good this forecast is.",
        mistakes=[Mistake({"2, Old pairs": 0}, ADDED_FOR_DOUBLED, "Halve what is left.")],
    )


@step(after=halve_the_old_pairs)
def halving_stops() -> Choice:
    return Choice(
        text="Your forecast is very good for three riffles. After that, the mean stops halving and "
        "levels off. Why?",
        answer="Riffles also bring cards of one rank together by luck.",
        solution="In the end, new pairs are made just as fast as others are broken. The means "
        "after four, five and six riffles are 3.45, 3.11 and 3.03. So after about five riffles, "
        "this deck has nearly as few pairs as a well shuffled one.",
        mistakes=[
            Mistake(
                "A few of the old pairs can never be broken by a riffle.",
                MISREAD_THE_RIFFLE,
                "Move the slider. Are the last pairs always of the same ranks?",
            ),
            Mistake(
                "Later riffles move the cards less than the first ones.",
                MISREAD_THE_RIFFLE,
                "The coins do not know how many riffles have gone before.",
            ),
        ],
    )


@step(after=halve_the_old_pairs)
def sorted_by_suit() -> Number:
    return Number(
        text="A new deck is sorted by suit, with 13 cards of each. Two neighbours of the same suit "
        "make a link. By the halving rule, how many of these old links should be left after two "
        "riffles?",
        answer=Fraction(4 * 12, 2**2),
        kind="number",
        unit="links",
        hints="How many links has one suit, before any riffle?",
        solution="Each suit starts with 12 links, which makes 48. Halving twice leaves about 12.",
        mistakes=[
            Mistake(13, mistakes.OFF_BY_ONE, "The first card of a suit makes no link."),
            Mistake(24, mistakes.OFF_BY_ONE, "That is after one riffle."),
            Mistake(Fraction(39, 4), mistakes.LESSONS_NUMBER, "That is for a deck sorted by rank."),
        ],
    )


# Part 2: where does shuffling lead?


@prediction
def two_cards_for_ever() -> Guess:
    at_once, _, never = options = ["After one riffle", "After a few riffles", "Never"]
    # Each riffle multiplies the first order's lead by this, so it goes at once or never.
    kept = STAYS - SWAPS
    return Guess(
        text="You riffle a deck of just two cards, again and again. When do its two orders become "
        "exactly equally likely?",
        options=options,
        reveal="Never! However long you riffle, a little of the first order is left. Let us "
        "see how much.",
        truth=at_once if kept == 0 else never,
    )


@step
def two_cards_swap() -> Number:
    return Number(
        text="The deck is AB. What is the probability that one riffle turns it into BA?",
        answer=SWAPS,
        hints="Try HH, HT, TH and TT in turn.",
        solution="Only TH swaps them, so it is 1/4. In the same way, BA turns into AB with "
        "probability 1/4.",
        mistakes=[
            Mistake(HALF, mistakes.HALF_FOR_ANYTHING, "Does HT swap them?"),
            Mistake(STAYS, mistakes.COMPLEMENT, "That is for staying as they are."),
        ],
    )


@step(after=two_cards_swap)
def two_riffles_of_two() -> Tree:
    return Tree(
        text="Start from AB, and riffle twice. Fill in the tree.",
        paths={
            ("AB", "AB"): STAYS * STAYS,
            ("AB", "BA"): STAYS * SWAPS,
            ("BA", "AB"): SWAPS * SWAPS,
            ("BA", "BA"): SWAPS * STAYS,
        },
        stages=["One riffle", "Two riffles"],
        filled=["BA"],
        hints="From BA, it takes a swap to get back to AB.",
        solution="Two of the paths end in AB: the cards stay twice, or they swap twice.",
        mistakes=[
            Mistake(
                {"AB after BA": STAYS, "BA after BA": SWAPS},
                mistakes.COMPLEMENT,
                "The deck is BA now, so staying means BA.",
            )
        ],
    )


@step(after=two_riffles_of_two)
def gap_above_a_half() -> Table:
    chances = {riffles: order_chance(1, riffles, cards=2) for riffles in (1, 2, 3)}
    return Table(
        text="Find the probability of AB after each riffle, and its gap: how far it lies above a "
        "half.",
        columns=["Riffles", "P(AB)", "Gap"],
        rows={riffles: [chance, chance - HALF] for riffles, chance in chances.items()},
        filled=["1, P(AB)", "1, Gap"],
        follows={f"{riffles}, Gap": f"[{riffles}, P(AB)] − 1/2" for riffles in (2, 3)},
        hints=[
            "For two riffles, add the paths that end in AB.",
            "The next P(AB) is P(AB) × 3/4 + P(BA) × 1/4.",
        ],
        solution="The gap halves with every riffle. It never reaches 0, but it becomes as small as "
        "you like. The chain is slowly forgetting where it started.",
    )


@step(after=gap_above_a_half)
def riffling_changes_nothing() -> Number:
    return Number(
        text="If AB has probability p now, then after one more riffle it has p × 3/4 + (1 − p) × "
        "1/4. For which p does the riffle change nothing?",
        answer=two_state_chain(SWAPS, SWAPS).long_run()["home"],
        hints="Set that sum equal to p, and solve the equation.",
        solution="With p = 1/2, as much probability flows from AB to BA as flows back. A "
        "distribution that a step leaves unchanged is called stationary. For a riffle of any deck, "
        "it is the one in which all the orders are equally likely. That is what we mean by well "
        "shuffled: the cards still move, but the probabilities do not.",
        mistakes=[Mistake(STAYS, MIXED_TOO_SOON, "Put it in the sum. Does it come out again?")],
    )


@step
def only_cutting() -> Listing:
    return Listing(
        text="One dealer only cuts. He moves some cards from the top to the bottom, and does that "
        "as often as you like. List every order that he can make from ABC, including ABC itself.",
        answer=["ABC", "BCA", "CAB"],
        hints="Move one card from the top to the bottom. Then do it again.",
        solution="The cards only go round in a ring, so half of the orders never come. To mix a "
        "deck, a chain must be able to get from every order to every other.",
    )


@step(after=only_cutting)
def always_swapping() -> Choice:
    return Choice(
        text="Another dealer has the two cards AB, and swaps them every time. She can reach both "
        "orders. What is the probability of AB after 100 swaps?",
        answer="It is 1.",
        options=["It is 0.", "It is a half.", "It is 1."],
        shuffle=False,
        solution="It goes 0, 1, 0, 1 for ever. A chain that is locked into a rhythm like this is "
        "called periodic. Riffles have neither fault: enough of them can reach any order, and one "
        "may leave the deck as it was, which breaks any rhythm. A chain with finitely many states "
        "and neither fault always closes in on its stationary distribution.",
        mistakes=[
            Mistake("It is 0.", mistakes.OFF_BY_ONE, "Where are the cards after two swaps?"),
            Mistake("It is a half.", MIXED_TOO_SOON, "Is anything left to chance here?"),
        ],
    )


@step(after=one_riffle_of_three)
def distance_of_three_cards() -> Parts:
    twice = [order_chance(sequences, 2, cards=3) for sequences in (1, 2, 3)]
    once_out, twice_out = (distance_from_shuffled(riffles, cards=3) for riffles in (1, 2))
    return Parts(
        text="Three cards have six orders. Find the distance from well shuffled in each case.",
        parts=[
            Number(
                text="After one riffle, ABC has probability 4/8, CBA has 0, and the other four "
                "orders have 1/8 each.",
                answer=once_out,
                hints="Which orders have more than 1/6?",
                solution="Only ABC is too likely, and 4/8 − 1/6 = 1/3.",
                mistakes=[
                    Mistake(2 * once_out, GAPS_BOTH_WAYS, "Use only the orders with too much."),
                    Mistake(HALF, MISREAD_THE_DISTANCE, "Take away its fair share."),
                ],
            ),
            Number(
                text=f"After two riffles, ABC has {64 * twice[0]}/64, CBA has {64 * twice[2]}/64, "
                f"and the others have {64 * twice[1]}/64 each.",
                answer=twice_out,
                hints="Is 10/64 more or less than 1/6?",
                solution="It is 20/64 − 1/6 = 7/48, or 0.146. The distance tells you the most by "
                "which the probability of any event can be wrong, if you treat the deck as well "
                "shuffled. The worst event is made of just those orders that are too likely.",
                mistakes=[
                    Mistake(2 * twice_out, GAPS_BOTH_WAYS, "Use only the orders with too much."),
                    Mistake(twice[0], MISREAD_THE_DISTANCE, "Take away its fair share."),
                    Mistake(twice[0] - twice[1], MISREAD_THE_DISTANCE, "A fair share is 1/6."),
                ],
            ),
        ],
    )


@step
def dry_days_in_the_long_run() -> Number:
    weather = two_state_chain(Fraction(1, 5), HALF)
    return Number(
        text="In a made-up town, a dry day is followed by a wet one with probability 1/5. A wet "
        "day is followed by a dry one with probability 1/2. Today is dry. What is the probability "
        "of a dry day a long time from now?",
        answer=weather.long_run()["home"],
        hints="Call it p. The flow from dry to wet must equal the flow from wet to dry.",
        solution="Solve p × 1/5 = (1 − p) × 1/2, which gives p = 5/7. Today's weather makes no "
        "difference. Notice that a stationary distribution need not share things out equally.",
        mistakes=[
            Mistake(HALF, mistakes.EQUALLY_LIKELY, "Dry spells last longer than wet ones."),
            Mistake(Fraction(4, 5), mistakes.IGNORED_CONDITION, "That is for tomorrow."),
            Mistake(Fraction(2, 7), mistakes.COMPLEMENT, "That is for a wet day."),
        ],
    )


# Part 3: how many riffles does a whole deck need?


@prediction
def riffles_to_hide_the_order() -> Guess:
    return Guess(
        text="How many riffles will bring a deck of 52 different cards at least half-way to well "
        "shuffled, so that its distance is below a half?",
        unit="riffles",
        high=100,
        reveal="It takes seven. Something of the old order must be hiding in the deck, even when "
        "it looks well mixed. Let us find it.",
        truth=lambda: first_distance_below(0.5),
    )


@step
def three_looks_through() -> Number:
    return Number(
        text="How many rising sequences has the order 3, 1, 5, 4, 2, 6?",
        answer=rising_sequences([3, 1, 5, 4, 2, 6]),
        kind="number",
        hints="Find the 1, and go right to the 2. Is the 3 further right, or must you start again?",
        solution="There are 3. The first look finds 1 and 2, the second finds 3 and 4, and the "
        "third finds 5 and 6.",
        mistakes=[
            Mistake(4, MISREAD_THE_RIFFLE, "The cards of a sequence need not lie side by side."),
            Mistake(2, mistakes.OFF_BY_ONE, "Count the first look as well."),
        ],
    )


@step
def most_rising_sequences() -> Parts:
    return Parts(
        text="A sorted deck is one long rising sequence. What is the greatest number of rising "
        "sequences that it can have after these riffles?",
        parts=[
            Number(
                text="One riffle",
                answer=2,
                kind="number",
                hints="Each packet keeps its own order.",
                solution="Each packet is a rising sequence, so there are at most 2.",
            ),
            Number(
                text="Four riffles",
                answer=2**4,
                kind="number",
                hints="The next cut can split every one of the sequences.",
                solution="Each riffle can at most double the number, so it goes 2, 4, 8, 16.",
                mistakes=[
                    Mistake(8, ADDED_FOR_DOUBLED, "Each cut can split every sequence in two."),
                    Mistake(5, ADDED_FOR_DOUBLED, "One cut can split many sequences at once."),
                ],
            ),
        ],
    )


@step(after=most_rising_sequences)
def turn_the_deck_round() -> Number:
    return Number(
        text="In a well shuffled deck, every order can happen. That includes the one in which all "
        "52 cards lie backwards. At least how many riffles does that order need?",
        answer=fewest_riffles(52),
        kind="number",
        unit="riffles",
        hints="In the backwards deck, each look finds just one card.",
        solution="It has 52 rising sequences. Five riffles make at most 32, so it needs 6. A "
        "well shuffled deck has 26.5 on average, which is far beyond the reach of four riffles.",
        mistakes=[
            Mistake(5, mistakes.OFF_BY_ONE, "How many rising sequences can five riffles make?"),
            Mistake(26, ADDED_FOR_DOUBLED, "The number of sequences can double each time."),
        ],
    )


@step
def chance_of_one_order() -> Number:
    return Number(
        text="Four cards start in the order 1, 2, 3, 4. What is the probability that two riffles "
        "leave them in the order 3, 1, 4, 2?",
        answer=order_chance(rising_sequences([3, 1, 4, 2]), 2, cards=4),
        hints=["Count the rising sequences first.", "Here n is 4, k is 2, and so a is 4."],
        solution="It has 2 rising sequences. There are 15 ways to choose 4 from 6, so it is "
        "15/256. The computer can now do the same for 52 cards. It needs only 52 such sums, one "
        "for each number of rising sequences, and a count of the orders of each kind.",
        mistakes=[
            Mistake(Fraction(1, 24), MIXED_TOO_SOON, "That is for a well shuffled deck."),
            Mistake(order_chance(3, 2, cards=4), MISREAD_THE_RIFFLE, "Count the sequences again."),
            Mistake(order_chance(2, 1, cards=4), mistakes.OFF_BY_ONE, "That is for one riffle."),
            Mistake(Fraction(1, 256), mistakes.ONE_ORDER, "Many tosses give it. Find the bracket."),
        ],
    )


@step(after=chance_of_one_order)
def read_the_cliff() -> Parts:
    return Parts(
        text="Use the chart and its numbers. How many riffles does it take to bring the distance "
        "below each of these?",
        parts=[
            Number(
                text="One tenth",
                answer=first_distance_below(0.1),
                kind="number",
                unit="riffles",
                hints="Go down the list until a distance is below 0.1.",
                solution="It takes 9. For the first four riffles the distance hardly moves, and "
                "then it falls off a cliff. It first drops below a half at seven, which is where "
                "the advice to riffle seven times comes from. The number of steps that a chain "
                "needs to come close is called its mixing time.",
                mistakes=[Mistake(8, mistakes.OFF_BY_ONE, "It is still above a tenth there.")],
            ),
            Number(
                text="One hundredth. You will have to continue the pattern.",
                answer=first_distance_below(0.01),
                kind="number",
                unit="riffles",
                hints="What does each of the last few riffles do to the distance?",
                solution="The distance now roughly halves each time, just as the gap did for two "
                "cards. It goes 0.0429, 0.0215, 0.0108, and then below 0.01 at 13 riffles. So "
                "seven is no magic number. It depends on how close you want to be.",
                mistakes=[
                    Mistake(
                        12,
                        mistakes.OFF_BY_ONE,
                        "After that many riffles, the distance is still a little too large.",
                    )
                ],
            ),
        ],
    )


@step(after=read_the_cliff)
def pairs_look_fine() -> Choice:
    return Choice(
        text="A friend says: “After five riffles the number of pairs is about right, so the deck "
        "is well shuffled.” But the distance is still 0.924. What should you reply?",
        answer="The pairs are about right, but some other event is far out.",
        solution="The distance looks for the very worst event, while the pairs are only one thing "
        "to measure. Five riffles will do for a friendly game of snap. But somebody who knew the "
        "old order, and counted rising sequences, would nearly always notice.",
        mistakes=[
            Mistake(
                "The pairs are about right, so other events are about right too.",
                MIXED_TOO_SOON,
                "Look at the rising sequences after five riffles, in the explorer.",
            ),
            Mistake(
                "The pairs only seem right, since the distance is so near to 1.",
                MISREAD_THE_DISTANCE,
                "The distance is the most by which an event can be wrong. Many are far closer.",
            ),
        ],
    )


@step
def shuffling_machine() -> Number:
    return Number(
        text="A machine leaves a deck at a distance of 0.06 from well shuffled. That is all you "
        "know about it. At most, what is the probability that the top card is a heart?",
        answer=Fraction(13, 52) + Fraction(6, 100),
        hints="What would it be for a well shuffled deck? How wrong can that be?",
        solution="A well shuffled deck gives 0.25, and no event can be out by more than 0.06. So "
        "it is at most 0.31.",
        mistakes=[
            Mistake(Fraction(1, 4), MIXED_TOO_SOON, "That is for a distance of 0."),
            Mistake(Fraction(19, 100), MISREAD_THE_DISTANCE, "That is the least that it can be."),
            Mistake(
                Fraction(106, 400),
                MISREAD_THE_DISTANCE,
                "The probability of any event can be out by the whole of the distance.",
            ),
        ],
    )


# Exercises


@question(level=1)
def pairs_left_in_a_big_deck(rng: StableRandom) -> Number:
    """Another sorted deck."""
    ranks, copies, riffles = rng.choice([8, 10, 12, 16]), rng.randint(5, 9), rng.randint(2, 3)
    pairs = ranks * (copies - 1)
    answer = Fraction(pairs, 2**riffles)
    return Number(
        given={"ranks": ranks, "copies": copies, "riffles": riffles},
        text=f"A deck has {ranks} ranks with {copies} cards of each, and is sorted by rank. By the "
        f"halving rule, how many of its pairs should be left after {riffles} riffles?",
        model="Each riffle breaks half of the old pairs. We do not count any new ones.",
        answer=answer,
        kind="number",
        unit="pairs",
        hints=["How many pairs does one rank make at the start?", "Halve once for each riffle."],
        solution=f"It starts with {ranks} × {copies - 1} = {pairs} pairs. Halving {riffles} times "
        f"leaves {shown(answer)}.",
        mistakes=[
            Mistake(
                Fraction(ranks * copies, 2**riffles),
                mistakes.OFF_BY_ONE,
                "The first card of each rank does not pair.",
            ),
            Mistake(Fraction(39, 2**riffles), mistakes.LESSONS_NUMBER, "That is for 52 cards."),
            Mistake(2 * answer, mistakes.OFF_BY_ONE, "Halve it once more."),
        ],
    )


@question(level=1)
def follow_the_coins(rng: StableRandom) -> Number:
    """Follow the coins."""
    heads = rng.randint(3, 5)
    tosses = "".join(rng.shuffled("H" * heads + "T" * (8 - heads)))
    place = rng.choice([n for n, toss in enumerate(tosses, start=1) if toss == "T"])
    tails = tosses[:place].count("T")
    return Number(
        given={"tosses": tosses, "place": place},
        text=f"Eight cards are numbered 1 to 8 from the top. You riffle them with the tosses "
        f"{tosses}. Which card ends up in place {place}?",
        model="Heads take cards from the top packet, and tails from the bottom one.",
        answer=heads + tails,
        kind="number",
        hints=["Count the heads to find the cut.", "Fill the places one by one."],
        solution=f"The bottom packet starts with card {heads + 1}. Place {place} has tail number "
        f"{tails}, so it gets card {shown(heads + tails)}.",
        mistakes=[Mistake(tails, MISREAD_THE_RIFFLE, "A tail takes from the bottom packet.")],
    )


@question(level=1)
def count_the_sequences(rng: StableRandom) -> Number:
    """Rising sequences."""
    order = list(riffle(riffle(riffle(range(1, 9), rng), rng), rng))
    answer = rising_sequences(order)
    return Number(
        given={"order": order},
        text=f"How many rising sequences has the order {', '.join(map(str, order))}?",
        model="The cards started in the order 1 to 8.",
        answer=answer,
        kind="number",
        hints=[
            "Pick the cards out in the order 1, 2, 3 and so on, always moving to the right.",
            "Count one look to begin with, and one more each time that you must go back.",
        ],
        solution=f"You go back to the left {counted(answer - 1, 'time')}. With the first look, "
        f"that makes {shown(answer)}.",
        mistakes=[Mistake(answer - 1, mistakes.OFF_BY_ONE, "Count the first look as well.")],
    )


@question(level=2, standards="P7")
def nothing_moves(rng: StableRandom) -> Number:
    """A wasted riffle."""
    cards = rng.randint(4, 9)
    answer = order_chance(1, 1, cards)
    return Number(
        given={"cards": cards},
        text=f"You riffle {cards} different cards once. What is the probability that their order "
        "does not change?",
        model="A fair coin is tossed for each place, as in the lesson.",
        answer=answer,
        hints=["Which tosses left ABC as it was?", "There may be any number of heads, even none."],
        solution=f"All the heads must come first, and there can be 0 to {cards} of them. That is "
        f"{cards + 1} of the {2**cards} ways, or {shown(answer)}.",
        mistakes=[
            Mistake(Fraction(1, factorial(cards)), MIXED_TOO_SOON, "That is for a shuffled deck."),
            Mistake(Fraction(2, 2**cards), mistakes.MISSED_OUTCOMES, "Try heads and then tails."),
            Mistake(Fraction(cards, 2**cards), mistakes.OFF_BY_ONE, "There may be no heads."),
        ],
    )


@question(level=2)
def lopsided_spinner(rng: StableRandom) -> Number:
    """A lopsided spinner."""
    first, second, short = rng.randint(2, 9), rng.randint(10, 14), rng.randint(1, 9)
    percents = list(
        rng.shuffled([25 + first, 25 + second, 25 - short, 25 + short - first - second])
    )
    extras = [each - 25 for each in percents if each > 25]
    answer = Fraction(sum(extras), 100)
    return Number(
        given={"percents": percents},
        text="A spinner's four colours should be equally likely. In fact their probabilities are "
        f"{', '.join(f'{each} %' for each in percents)}. What is its distance from a fair spinner?",
        model="A made-up spinner. Use the total variation distance.",
        answer=answer,
        hints=["Which colours are too likely?", "Add up how far those lie above 25 %."],
        solution=f"Two colours are too likely, by {extras[0]} and {extras[1]} points. Together "
        f"that is {shown(float(answer))}.",
        mistakes=[
            Mistake(2 * answer, GAPS_BOTH_WAYS, "Use only the colours with too much."),
            Mistake(Fraction(second, 100), mistakes.MISSED_OUTCOMES, "Two colours are too likely."),
        ],
    )


@question(level=2, standards="HSS-CP.B.8")
def bikes_for_hire(rng: StableRandom) -> Parts:
    """Bikes for hire."""
    out, back = rng.sample([1, 2, 3, 4], 2)
    leaves, returns = Fraction(out, 10), Fraction(back, 10)
    bike = two_state_chain(leaves, returns)
    soon, at_last = bike.after(2)["home"], bike.long_run()["home"]
    return Parts(
        given={"out": out, "back": back},
        text="A town has two stands for its bikes. Each day, a bike at the station moves to the "
        f"park with probability {rounded(leaves)}, and a bike at the park moves to the station "
        f"with probability {rounded(returns)}. One bike starts at the station.",
        model="A made-up town. A bike's next move depends only on where it is.",
        parts=[
            Number(
                text="Find the probability that it is at the station after two days.",
                answer=soon,
                hints="Draw a tree. Two of its paths end at the station.",
                solution=f"It stays twice, or goes and comes back. Those add up to "
                f"{shown(float(soon))}.",
                mistakes=[
                    Mistake((1 - leaves) ** 2, mistakes.MISSED_OUTCOMES, "It may go and return.")
                ],
            ),
            Number(
                text="Find the probability that it is at the station in the long run.",
                answer=at_last,
                hints="The flows between the two stands must balance.",
                solution=f"Solve p × {leaves} = (1 − p) × {returns}, to get "
                f"{shown(float(at_last))}.",
                mistakes=[
                    Mistake(HALF, mistakes.EQUALLY_LIKELY, "One stand is easier to leave."),
                    Mistake(1 - at_last, mistakes.COMPLEMENT, "That is for the park."),
                ],
            ),
        ],
    )


@question(level=2)
def caught_by_the_sequences(rng: StableRandom) -> Choice:
    """Did the dealer tell the truth?"""
    riffles = rng.randint(2, 4)
    sequences = 2**riffles + rng.choice([-1, 0, 1, 3])
    yes = "It may be true, because that many riffles can make so many rising sequences."
    no = "It must be false, because that many riffles cannot make so many rising sequences."
    right, wrong = (yes, no) if fewest_riffles(sequences) <= riffles else (no, yes)
    return Choice(
        given={"riffles": riffles, "sequences": sequences},
        text=f"A dealer says: “I took a sorted deck and riffled it {riffles} times, and did "
        f"nothing else.” You find {sequences} rising sequences. What can you say of the story?",
        model="The deck has 52 different cards, and you know their first order.",
        answer=right,
        hints=["A sorted deck has one rising sequence.", "What can each riffle do to the number?"],
        solution=f"Each riffle at most doubles the number. So {riffles} riffles can make up to "
        f"{2**riffles} rising sequences, and you found {sequences}.",
        mistakes=[
            Mistake(wrong, ADDED_FOR_DOUBLED, "Start from 1, and double for each riffle."),
            Mistake(
                "It may be true, because a deck can land in any order after any riffle.",
                MIXED_TOO_SOON,
                "One riffle could not even turn ABC into CBA.",
            ),
            Mistake(
                "It must be false, because each riffle adds just one rising sequence.",
                ADDED_FOR_DOUBLED,
                "One cut can split many sequences at once.",
            ),
        ],
    )


@question(level=3, standards="HSS-CP.B.9")
def order_by_the_formula(rng: StableRandom) -> Number:
    """The formula at work."""
    cards = rng.randint(5, 6)
    order = list(riffle(riffle(range(1, cards + 1), rng), rng))
    sequences = rising_sequences(order)
    answer = order_chance(sequences, 2, cards)
    return Number(
        given={"order": order},
        text=f"The cards 1 to {cards} start in order. What is the probability that two riffles "
        f"leave them in the order {', '.join(map(str, order))}?",
        model="The riffles are those of Gilbert, Shannon and Reeds.",
        answer=answer,
        hints=["Count the rising sequences.", "Use Bayer and Diaconis's formula, with a = 4."],
        solution=f"It has {counted(sequences, 'rising sequence')}. Choose {cards} from "
        f"{4 + cards - sequences}, and divide by {4**cards:,}. That is "
        f"{comb(4 + cards - sequences, cards)}/{4**cards}, or {shown(answer)}.",
        mistakes=[
            Mistake(Fraction(1, factorial(cards)), MIXED_TOO_SOON, "That is for a shuffled deck."),
            Mistake(
                Fraction(1, 4**cards),
                mistakes.MISSED_OUTCOMES,
                "More than one way for the coins to fall gives this order.",
            ),
        ],
    )


@question(level=3, standards="P7")
def top_card_stays(rng: StableRandom) -> Number:
    """The top card."""
    cards = rng.randint(3, 6)
    answer = HALF + HALF**cards
    return Number(
        given={"cards": cards},
        text=f"You peep at the top card of {cards} different cards, and then riffle them once. "
        "What is the probability that it is still on top?",
        model="A fair coin is tossed for each place, as in the lesson.",
        answer=answer,
        hints=["What if the first coin is a head?", "What if there are no heads at all?"],
        solution="It stays if the first coin is a head. It also stays if every coin is a tail, for "
        f"then nothing is cut off. So it is 1/2 + 1/{2**cards} = {shown(answer)}.",
        mistakes=[
            Mistake(HALF, mistakes.MISSED_OUTCOMES, "Nearly. What if the top packet is empty?"),
            Mistake(Fraction(1, cards), MIXED_TOO_SOON, "That is for a well shuffled deck."),
        ],
    )


@question(level=2, standards="HSS-CP.B.8", reserved=True)
def lift_out_of_order(rng: StableRandom) -> Number:
    """The lift."""
    breaks, mended = rng.choice([2, 4, 5, 10]), rng.choice([20, 30, 40, 60])
    fails, returns = Fraction(breaks, 100), Fraction(mended, 100)
    answer = two_state_chain(fails, returns).long_run()["away"]
    return Number(
        given={"breaks": breaks, "mended": mended},
        text=f"A lift that works today is broken tomorrow with probability {breaks} %. A broken "
        f"one works tomorrow with probability {mended} %. In the long run, what is the probability "
        "that it is broken?",
        model="A made-up lift. Tomorrow depends only on today.",
        answer=answer,
        hints=["Call the answer p.", "The flow into “broken” must equal the flow out of it."],
        solution=f"Solve (1 − p) × {fails} = p × {returns}, which gives {shown(answer)}.",
        mistakes=[
            Mistake(fails, mistakes.MISSED_OUTCOMES, "It can stay broken for several days."),
            Mistake(
                fails / returns,
                mistakes.ODDS_FOR_PROBABILITY,
                "Divide by all the days, not just the working ones.",
            ),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is for a lift that works."),
        ],
    )


@question(level=3, standards="HSS-CP.B.8", reserved=True)
def whisper_down_the_line(rng: StableRandom) -> Number:
    """Pass it on."""
    slips, people = rng.choice([5, 8, 10]), rng.randint(3, 4)
    slip = Fraction(1, slips)
    answer = two_state_chain(slip, slip).after(people)["home"]
    return Number(
        given={"slips": slips, "people": people},
        text=f"The word “yes” is whispered along a line, {people} times in all. Each whisper turns "
        f"“yes” into “no”, or “no” into “yes”, with probability {slip}. What is the probability "
        "that the last person hears “yes”?",
        model="The slips are independent.",
        answer=answer,
        hints=["This is like riffling two cards.", "What does a whisper do to the gap above 1/2?"],
        solution=f"The gap above a half starts at 1/2, and each whisper multiplies it by "
        f"{1 - 2 * slip}. After {people} whispers the probability is {shown(answer)}.",
        mistakes=[
            Mistake(
                (1 - slip) ** people,
                mistakes.MISSED_OUTCOMES,
                "The word also arrives as “yes” if it is changed and then changed back.",
            ),
            Mistake(HALF, MIXED_TOO_SOON, "That is for a very long line."),
        ],
    )
