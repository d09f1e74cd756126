"""Lesson 16's exercises, with those that are kept for homework."""

from fractions import Fraction
from math import factorial

from snapflake._support.wording import counted, rounded
from snapflake.chance.riffles import order_chance, riffle, rising_sequences
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_16.shared import (
    ADDED_FOR_DOUBLED,
    GAPS_BOTH_WAYS,
    HALF,
    MISREAD_THE_RIFFLE,
    MIXED_TOO_SOON,
    fewest_riffles,
    hearts,
    two_state_chain,
)
from snapflake.exercises import (
    Choice,
    Letters,
    Mistake,
    Number,
    Parts,
    mistakes,
    pictures,
    question,
    shown,
)
from snapflake.exercises.kinds.number import comes_to, out_of

BY_COINS = (
    "Toss a coin for each place, and cut off as many cards as there are heads. Heads then take "
    "cards from that top packet, and tails from the rest."
)


@question(level=1, skill="riffles")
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
        marks=2,
        hints=["How many pairs does one rank make at the start?", "Halve once for each riffle."],
        solution=f"It starts with {ranks} × {copies - 1} = {pairs} pairs. Halving {riffles} times "
        f"leaves {pairs} ÷ {2**riffles} {comes_to(answer)}.",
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


@question(level=1, skill="riffles")
def follow_the_coins(rng: StableRandom, released: bool) -> Number:
    """Follow the coins."""
    cards = 8 if released else rng.randint(9, 16)
    heads = rng.randint(3, cards - 3)
    tosses = "".join(rng.shuffled("H" * heads + "T" * (cards - heads)))
    place = rng.choice([n for n, toss in enumerate(tosses, start=1) if toss == "T"])
    tails = tosses[:place].count("T")
    return Number(
        given={"tosses": tosses, "place": place},
        text=f"Some cards are numbered 1 to {cards} from the top. You riffle them with the tosses "
        f"{tosses}. Which card ends up in place {place}?",
        pictures=pictures.coins(tosses),
        model=BY_COINS,
        answer=heads + tails,
        kind="number",
        marks=2,
        hints=["Count the heads to find the cut.", "Fill the places one by one."],
        solution=f"There are {heads} heads, so the bottom packet starts with card {heads + 1}. "
        f"Toss {place} is a tail, and makes {counted(tails, 'tail')} so far. Each tail takes the "
        f"next card of the bottom packet, so that place gets card {shown(heads + tails)}.",
        mistakes=[Mistake(tails, MISREAD_THE_RIFFLE, "A tail takes from the bottom packet.")],
    )


@question(level=1, skill="riffles", allow="copied")
def count_the_sequences(rng: StableRandom, released: bool) -> Number:
    """Rising sequences."""
    order = list(riffle(riffle(riffle(range(1, 9), rng), rng), rng))
    if not released:
        order, wanted = list(range(1, 11)), rng.randint(2, 7)
        while rising_sequences(order) != wanted:
            order = list(riffle(order if rng.random() < 0.7 else sorted(order), rng))
    answer = rising_sequences(order)
    return Number(
        given={"order": order},
        text=f"How many rising sequences has the order {', '.join(map(str, order))}?",
        pictures=hearts(order),
        model=f"The cards started in the order 1 to {len(order)}. A rising sequence is what one "
        "look from left to right picks out in that order.",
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


@question(level=1, skill="the-long-run", standards="HSS-CP.B.8")
def cat_in_the_long_run(rng: StableRandom) -> Number:
    """In or out?"""
    out, back = rng.sample(range(1, 10), 2)
    answer = two_state_chain(Fraction(out, 10), Fraction(back, 10)).long_run()["home"]
    return Number(
        given={"out": out, "back": back},
        text=f"Each hour, a cat that is indoors goes out with probability {out / 10}. If it is "
        f"outdoors, it comes in with probability {back / 10}. In the long run, what is the "
        "probability that it is indoors?",
        model="A made-up cat. Its next move depends only on where it is.",
        answer=answer,
        marks=3,
        hints=["Call the answer p.", "As much must flow out as flows back in."],
        solution=f"The flows balance, so p × {out / 10} = (1 − p) × {back / 10}. Gather the terms "
        f"in p, to get p × {(out + back) / 10} = {back / 10}. So p is {back / 10} ÷ "
        f"{(out + back) / 10} {comes_to(answer)}.",
        mistakes=[
            Mistake(HALF, mistakes.EQUALLY_LIKELY, "One of the two places is easier to leave."),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is for outdoors."),
        ],
    )


@question(level=2, skill="riffles", standards="P7")
def nothing_moves(rng: StableRandom, released: bool) -> Number:
    """A wasted riffle."""
    cards = rng.randint(4, 9 if released else 11)
    answer = order_chance(1, 1, cards)
    return Number(
        given={"cards": cards},
        text=f"You riffle {cards} different cards once. What is the probability that their order "
        "does not change?",
        pictures=hearts(range(1, cards + 1)),
        model=BY_COINS,
        answer=answer,
        marks=3,
        hints=[
            "Try three cards. Which tosses leave them as they were?",
            "There may be any number of heads, even none.",
        ],
        solution=f"All the heads must come first, and there can be 0 to {cards} of them. That is "
        f"{cards + 1} of the {2**cards} ways, or {out_of(cards + 1, 2**cards)}.",
        mistakes=[
            Mistake(Fraction(1, factorial(cards)), MIXED_TOO_SOON, "That is for a shuffled deck."),
            Mistake(Fraction(2, 2**cards), mistakes.MISSED_OUTCOMES, "Try heads and then tails."),
            Mistake(Fraction(cards, 2**cards), mistakes.OFF_BY_ONE, "There may be no heads."),
        ],
    )


@question(level=2, skill="the-long-run")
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
        pictures=pictures.spinner(
            dict(zip(["red", "blue", "green", "yellow"], percents, strict=True))
        ),
        model="A made-up spinner. Use the total variation distance.",
        answer=answer,
        calculation=" + ".join(f"({(25 + extra) / 100} − 0.25)" for extra in extras),
        marks=2,
        hints=["Which colours are too likely?", "Add up how far those lie above 25 %."],
        solution=f"Two colours are too likely, by {extras[0]} and {extras[1]} points. Together "
        f"that is {shown(float(answer))}.",
        mistakes=[
            Mistake(2 * answer, GAPS_BOTH_WAYS, "Use only the colours with too much."),
            Mistake(Fraction(second, 100), mistakes.MISSED_OUTCOMES, "Two colours are too likely."),
        ],
    )


@question(level=2, skill="the-long-run", standards="HSS-CP.B.8")
def bikes_for_hire(rng: StableRandom, released: bool) -> Parts:
    """Bikes for hire."""
    out, back = rng.sample([1, 2, 3, 4] if released else range(1, 8), 2)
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
                marks=2,
                hints="Draw a tree. Two of its paths end at the station.",
                solution=f"It stays twice, or goes and comes back.\nP(station) = "
                f"{rounded(1 - leaves)} × {rounded(1 - leaves)} + {rounded(leaves)} × "
                f"{rounded(returns)}\n{comes_to(soon)}",
                mistakes=[
                    Mistake((1 - leaves) ** 2, mistakes.MISSED_OUTCOMES, "It may go and return.")
                ],
            ),
            Number(
                text="Find the probability that it is at the station in the long run.",
                answer=at_last,
                calculation=f"{back / 10} ÷ ({out / 10} + {back / 10})",
                marks=2,
                hints="The flows between the two stands must balance.",
                solution=f"Solve p × {out / 10} = (1 − p) × {back / 10}, to get "
                f"{shown(float(at_last))}.",
                mistakes=[
                    Mistake(HALF, mistakes.EQUALLY_LIKELY, "One stand is easier to leave."),
                    Mistake(1 - at_last, mistakes.COMPLEMENT, "That is for the park."),
                ],
            ),
        ],
    )


@question(level=2, skill="riffles")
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


@question(level=3, skill="riffles", standards="HSS-CP.B.9")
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
        pictures=hearts(order),
        model="After k riffles of n cards, an order with r rising sequences has probability C(a + "
        "n − r, n) ÷ aⁿ, where a is 2ᵏ.",
        answer=answer,
        marks=3,
        hints=["Count the rising sequences.", "Use Bayer and Diaconis's formula, with a = 4."],
        solution=f"It has {counted(sequences, 'rising sequence')}. With n = {cards} and a = 4, "
        f"the formula gives C({4 + cards - sequences}, {cards}) ÷ 4^{cards} = {shown(answer)}.",
        mistakes=[
            Mistake(Fraction(1, factorial(cards)), MIXED_TOO_SOON, "That is for a shuffled deck."),
            Mistake(
                Fraction(1, 4**cards),
                mistakes.MISSED_OUTCOMES,
                "More than one way for the coins to fall gives this order.",
            ),
        ],
    )


@question(level=3, skill="riffles", standards="P7")
def top_card_stays(rng: StableRandom, released: bool) -> Number:
    """The top card."""
    cards = rng.randint(3, 6 if released else 8)
    answer = HALF + HALF**cards
    return Number(
        given={"cards": cards},
        text=f"You peep at the top card of {cards} different cards, and then riffle them once. "
        "What is the probability that it is still on top?",
        pictures=pictures.cards(["A♥"] + ["?"] * (cards - 1)),
        model=BY_COINS,
        answer=answer,
        marks=3,
        hints=["What if the first coin is a head?", "What if there are no heads at all?"],
        solution="It stays if the first coin is a head. It also stays if every coin is a tail, for "
        f"then nothing is cut off. So it is 1/2 + 1/{2**cards} = {shown(answer)}.",
        mistakes=[
            Mistake(HALF, mistakes.MISSED_OUTCOMES, "Nearly. What if the top packet is empty?"),
            Mistake(Fraction(1, cards), MIXED_TOO_SOON, "That is for a well shuffled deck."),
        ],
    )


@question(level=3, skill="the-long-run", standards="HSS-CP.B.8")
def long_run_in_letters(rng: StableRandom) -> Letters:
    """The long run, in letters."""
    mended = rng.randint(15, 85) / 100
    return Letters(
        given={"mended": mended},
        text="A printer that works today is broken tomorrow with probability q. A broken one "
        f"works tomorrow with probability {mended}. Write the probability that it works, in the "
        "long run.",
        model="A made-up printer. Tomorrow depends only on today.",
        answer=f"{mended}/(q + {mended})",
        marks=3,
        hints=["Call the answer w, and balance the two flows.", "Gather the terms in w."],
        solution=f"The flows balance, so w × q = (1 − w) × {mended}. That gives w × (q + {mended}) "
        f"= {mended}. So w is {mended} ÷ (q + {mended}).",
        mistakes=[
            Mistake(f"q/(q + {mended})", mistakes.COMPLEMENT, "That is for a broken printer."),
            Mistake(
                "1 − q", mistakes.IGNORED_CONDITION, "That is for tomorrow, if it works today."
            ),
        ],
    )


@question(level=3, skill="the-long-run", standards="HSS-CP.B.8")
def win_them_back(rng: StableRandom) -> Number:
    """Win them back."""
    leave, wanted = rng.randint(4, 14), 5 * rng.randint(11, 17)
    answer = Fraction(wanted * leave, 100 * (100 - wanted))
    return Number(
        given={"leave": leave, "wanted": wanted},
        text=f"A town has two gyms. Each year, {leave} % of the first gym's members move to the "
        f"second. The first wants {wanted} % of all members in the long run. With what probability "
        "must a member of the second move to it each year?",
        model="A made-up town. Nobody else joins or leaves.",
        answer=answer,
        marks=3,
        hints=["The two flows must balance.", f"The flow out is {wanted / 100} × {leave / 100}."],
        solution=f"The flow back comes from the other {100 - wanted} %, and must equal the flow "
        f"out. So it is {wanted / 100} × {leave / 100} ÷ {(100 - wanted) / 100} "
        f"{comes_to(answer)}.",
        mistakes=[
            Mistake(
                Fraction(leave, 100),
                mistakes.EQUALLY_LIKELY,
                "That would leave each gym with half.",
            ),
            Mistake(
                Fraction(wanted * leave, 10_000),
                mistakes.WRONG_TOTAL,
                "That is the flow. Only the second gym's members can move back.",
            ),
        ],
    )


@question(level=2, skill="the-long-run", standards="HSS-CP.B.8", reserved=True)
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
        marks=3,
        hints=["Call the answer p.", "The flow into “broken” must equal the flow out of it."],
        solution=f"Solve (1 − p) × {breaks / 100} = p × {mended / 100}. So p is {breaks / 100} ÷ "
        f"{(breaks + mended) / 100} {comes_to(answer)}.",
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


@question(level=3, skill="the-long-run", standards="HSS-CP.B.8", reserved=True)
def whisper_down_the_line(rng: StableRandom, released: bool) -> Number:
    """Pass it on."""
    slips, people = rng.choice([5, 8, 10] if released else range(4, 11)), rng.randint(3, 4)
    slip = Fraction(1, slips)
    answer = two_state_chain(slip, slip).after(people)["home"]
    return Number(
        given={"slips": slips, "people": people},
        text=f"The word “yes” is whispered along a line, {people} times in all. Each whisper turns "
        f"“yes” into “no”, or “no” into “yes”, with probability {slip}. What is the probability "
        "that the last person hears “yes”?",
        model="The slips are independent.",
        answer=answer,
        calculation=f"1/2 + 1/2 × ({1 - 2 * slip})^{people}",
        marks=3,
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
