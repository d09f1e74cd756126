"""Lesson 16, from top to bottom as the pupil meets it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count, pairwise, permutations

from snapflake import snap
from snapflake._support.wording import decimals
from snapflake.chance.riffles import distance_from_shuffled, order_chance, riffle, rising_sequences
from snapflake.chance.seeds import seeded
from snapflake.course.lesson_16 import exercises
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
from snapflake.course.model import Pool
from snapflake.course.writing import Draft, with_python
from snapflake.exercises import (
    Choice,
    Explanation,
    Function,
    Guess,
    Listing,
    Mistake,
    Number,
    Parts,
    Table,
    Tap,
    Tiles,
    Tree,
    mistakes,
    pictures,
    trials,
)
from snapflake.snap.cards import Card, new_deck

STAYS = order_chance(1, riffles=1, cards=2)
SWAPS = 1 - STAYS
SORTED_DECK = tuple(sorted(new_deck()))
TEN_HEARTS = tuple(Card(rank, 1) for rank in range(1, 11))

MISREAD_THE_DISTANCE = mistakes.named("misread-the-distance", "Misread what a distance measures")


def first_distance_below(limit: float) -> int:
    return next(riffles for riffles in count() if distance_from_shuffled(riffles) < limit)


page = Draft(
    "16-how-many-shuffles",
    "How many shuffles?",
    """
    All through this course we have said “a well shuffled deck”, and moved on. But a deck does not
    start out that way. How much shuffling is enough? In this lesson you will find two answers, and
    see why they differ.
    """,
    shows_code=True,
)

page.part("Why does this deck keep snapping?")
page.episode("a-deck-that-was-sorted", "A deck that was sorted")


@page.step
def pairs_in_a_sorted_deck() -> Number:
    return Number(
        text="Somebody has sorted the deck by rank: four aces, then four twos, and so on. You "
        "forget to shuffle, and turn it all over. How many cards pair with the card before them?",
        pictures=pictures.cards(SORTED_DECK[:6], "How it begins"),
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


page.text("""
    So you had better shuffle. In a **riffle**, you cut the deck into two packets of roughly the
    same size. Then you let the cards fall from both thumbs, so that the packets weave together.
""")


def riffles_until_few_pairs() -> int:
    """Until sorted decks average under a quarter of a pair too many. This is a simulation."""
    rng, riffles = seeded(16), 0
    decks = [SORTED_DECK] * 1_500
    enough = snap.odds.equal_neighbours().mean() + Fraction(1, 4)
    while sum(a == b for deck in decks for a, b in pairwise(deck)) > enough * len(decks):
        decks, riffles = [riffle(deck, rng) for deck in decks], riffles + 1
    return riffles


@page.prediction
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


@page.deck(after=riffles_to_lose_the_pairs)
def riffle_it_twice() -> trials.Experiment:
    return trials.Experiment(
        text="Sort the deck by rank, and riffle it only twice. How many pairs has it now?",
        draw=trials.own(
            lambda rng: riffle(riffle(SORTED_DECK, rng), rng), size=52, verb="Riffle", noun="deck"
        ),
        note=trials.Dots("Pairs", lambda cards: len(trials.pairs(cards)), high=20),
        mark=trials.pairs,
        by_hand="If you cannot riffle, spread the two packets on the table and slide them into "
        "each other.",
    )


page.finish(
    "After two riffles, a sorted deck still has far more pairs than the 3 of a well shuffled one.",
    dealt=riffle_it_twice,
)

page.episode("a-riffle-made-of-coins", "A riffle made of coins")


@page.step
def cut_by_the_coins() -> Tap:
    return Tap(
        text="Coins can do a riffle for us. Toss one for each card: here they say HTTH. Then cut "
        "off as many cards as there are heads. The A is on top. Pick the cards that you cut off.",
        pictures=pictures.coins("HTTH"),
        among=pictures.snowflakes("ABCD"),
        answer="AB",
        hints="There are two heads, and a cut takes its cards from the top.",
        solution="The top packet is AB, and the bottom one is CD. Now read the coins in turn. A "
        "head takes the next card of the top packet, and a tail takes the next of the bottom one. "
        "So HTTH gives ACDB.",
        mistakes=[
            Mistake(
                "AD",
                MISREAD_THE_RIFFLE,
                "For the cut, only the number of heads matters. Take that many from the top.",
            )
        ],
    )


page.text("""
    This model of a riffle is due to Edgar Gilbert and Claude Shannon (1955), and to Jim Reeds
    (1981).
""")


@page.step(after=cut_by_the_coins)
def riffle_five_cards() -> Choice:
    return Choice(
        text="The deck is ABCDE, and the coins say THHTH. What is the new order?",
        pictures=[pictures.snowflakes("ABCDE"), pictures.coins("THHTH")],
        answer="DABEC",
        hints="There are three heads, so the packets are ABC and DE. A tail takes from DE.",
        solution="The heads' places get A, B and C, and the tails' places get D and E. Notice that "
        "each packet keeps its own order. A riffle only weaves the two together.",
        mistakes=[
            Mistake("ACDBE", MISREAD_THE_RIFFLE, "The heads belong to the top packet."),
            Mistake("BCEAD", MISREAD_THE_RIFFLE, "Cut first: the top packet is ABC."),
            Mistake("ECBDA", MISREAD_THE_RIFFLE, "Take each card from the top of its packet."),
        ],
    )


@page.step
def one_riffle_of_three() -> Table:
    orders = ["".join(order) for order in permutations("ABC")]
    return Table(
        text="Riffle the deck ABC once. Three coins can land in eight equally likely ways. Go "
        "through them on paper, and find the probability of each order.",
        pictures=pictures.snowflakes("ABC"),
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


page.finish("A riffle is one coin toss for each place. Each packet keeps its own order.")

page.episode("teach-the-computer-to-riffle", "Teach the computer to riffle")
page.editor(
    "weave",
    '''
    def weave(deck, tosses):
        """The list of cards after one riffle. The tosses are a text, such as "HTTH"."""
        ...  # replace the dots with your own lines
    ''',
)
page.text("""
    `deck[:2]` is a list of the first two cards, and `deck[2:]` has the rest. `top.pop(0)` takes
    the first card out of the list `top`.
""")


@page.step(needs_python=True)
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

    def unchanged(deck: list[int], tosses: str) -> list[int]:
        return deck

    return Function(
        text="Write weave(deck, tosses). For example, weave([1, 2, 3, 4], 'HTTH') should give "
        "[1, 3, 4, 2].",
        answer=weave,
        cases=[([1, 2, 3, 4], "THTH"), ([7, 7, 8, 8, 9, 9], "TTHTHT"), ([3, 1, 2], "TTT")],
        random_case=lambda rng: (rng.sample(range(1, 14), 8), "".join(rng.choices("HT", k=8))),
        hints=[
            "Cut first. The top packet has tosses.count('H') cards.",
            "Then loop over the tosses. Each moves the first card of its packet to a new list.",
        ],
        solution="That is a whole riffle. For a random one, make the tosses with "
        "random.choices('HT', k=52).",
        mistakes=[Mistake(unchanged, MISREAD_THE_RIFFLE, "That gives the deck back as it was.")],
    )


page.finish("Cut by the number of heads, and then let each toss choose a packet.")

page.episode("how-fast-do-the-pairs-break", "How fast do the pairs break?")


@page.step
def neighbours_stay_together() -> Number:
    return Number(
        text="You riffle a whole deck. Two sevens lie side by side in one packet, and the first "
        "has just been given its place. Roughly what is the probability that the next coin keeps "
        "the two together?",
        pictures=[
            pictures.cards("7♠* 7♥ ? ?", "Part of one packet"),
            pictures.cards("J♣ J♦ ? ?", "Part of the other"),
        ],
        answer=HALF,
        within=0.05,
        hints="What must the next coin say?",
        solution="The next coin must choose the same packet again, so it is about 1/2. Otherwise "
        "a card from the other packet slips in between them.",
        mistakes=[
            Mistake(
                Fraction(1, 4), mistakes.IGNORED_CONDITION, "The first seven is placed already."
            ),
            Mistake(Fraction(1, 17), MIXED_TOO_SOON, "That is for a well shuffled deck."),
            Mistake(1, MISREAD_THE_RIFFLE, "A card from the other packet may come between."),
        ],
    )


@page.step(after=neighbours_stay_together)
def halve_the_old_pairs() -> Table:
    return Table(
        text="The sorted deck has 39 pairs. Suppose that each riffle breaks exactly half of the "
        "old pairs, on average. How many should be left? Decimals are fine.",
        columns=["Riffles", "Old pairs"],
        rows={riffles: [39 / 2**riffles] for riffles in (1, 2, 3)},
        follows={"2, Old pairs": "[1, Old pairs] / 2", "3, Old pairs": "[2, Old pairs] / 2"},
        hints="Start from the sorted deck's pairs, and keep halving.",
        solution="Each riffle halves what the last one left. Now see how good this forecast is.",
        mistakes=[Mistake({"2, Old pairs": 0}, ADDED_FOR_DOUBLED, "Halve what is left.")],
    )


page.text("""
    Move the slider one riffle at a time, and watch the staircase of ranks break up. Then press
    **100 decks**. How do the means compare with your forecast?
""")
page.widget(
    "cell-bcd03225",
    "RiffledDeck",
    seed=2,
    after=halve_the_old_pairs,
    pool=Pool("Mean pairs after 3 riffles", is_share=False),
)
page.finish("Each riffle breaks about half of the old pairs.")

page.episode("where-the-halving-ends", "Where the halving ends")


@page.step(after=halve_the_old_pairs)
def halving_stops() -> Choice:
    return Choice(
        text="Your forecast is very good for three riffles. After that, the mean number of pairs "
        "stops halving and levels off. Why?",
        answer="Riffles also bring cards of one rank together by luck.",
        solution="In the end, new pairs are made just as fast as others are broken. The exact "
        "means after four, five and six riffles round to 3.45, 3.11 and 3.03. So after about five "
        "riffles, this deck has nearly as few pairs as a well shuffled one.",
        mistakes=[
            Mistake(
                "A few of the old pairs can never be broken by a riffle.",
                MISREAD_THE_RIFFLE,
                "Any two neighbours can be split by the next coin.",
            ),
            Mistake(
                "Later riffles move the cards less than the first ones.",
                MISREAD_THE_RIFFLE,
                "The coins do not know how many riffles have gone before.",
            ),
        ],
    )


page.demonstration(
    "cell-cfd4f320",
    r"""
    from itertools import pairwise

    from snapflake.chance import seeded
    from snapflake.chance.riffles import riffle
    from snapflake.widgets import After

    seed = 16  # change this number to get other riffles
    rng = seeded(seed)

    pairs = [0] * 8  # the total after 0 to 7 riffles
    for _ in range(2_000):
        deck = sorted(list(range(1, 14)) * 4)
        for riffles in range(8):
            pairs[riffles] += sum(before == card for before, card in pairwise(deck))
            deck = riffle(deck, rng)

    means = [f"- After {riffles}: {total / 2_000:.3g}" for riffles, total in enumerate(pairs)]
    After("halving-stops", "The mean number of pairs in 2,000 decks, by riffles:", "\n".join(means))
    """,
    after=halving_stops,
)


@page.step(after=halving_stops)
def why_some_pairs_are_right() -> Explanation:
    return Explanation(
        text="A friend goes through the deck and pulls every pair apart, “to shuffle it really "
        "well”. Why is that deck not well shuffled?",
        pictures=pictures.cards("4♠ 9♦ 4♥ K♣ 9♠", "No pairs left"),
        solution="A well shuffled deck makes every order equally likely, and most orders have a "
        "pair or more. In your friend's deck, you know that the next card will never pair.",
    )


@page.step(after=halve_the_old_pairs)
def sorted_by_suit() -> Number:
    return Number(
        text="A new deck is sorted by suit, with 13 cards of each. Two neighbours of the same "
        "suit make a link. If each riffle breaks half of these old links, how many should be left "
        "after two riffles?",
        pictures=pictures.cards("J♠ Q♠ K♠ A♥ 2♥", "Three links"),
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


page.finish(
    "Riffles make new pairs by luck too. After about five, they make them nearly as fast as they "
    "break them."
)

page.part("Where does shuffling lead?")
page.episode("start-with-two-cards", "Start with two cards")


@page.prediction
def two_cards_for_ever() -> Guess:
    at_once, _, never = options = ["After one riffle", "After a few riffles", "Never"]
    # Each riffle multiplies the first order's lead by this, so it goes at once or never.
    kept = STAYS - SWAPS
    return Guess(
        text="You riffle a deck of just two cards, again and again. When do its two orders become "
        "exactly equally likely?",
        pictures=[pictures.snowflakes("AB"), pictures.snowflakes("BA")],
        options=options,
        reveal="Never! However long you riffle, a little of the first order is left. Let us "
        "see how much.",
        truth=at_once if kept == 0 else never,
    )


@page.step
def two_cards_swap() -> Number:
    return Number(
        text="The deck is AB. What is the probability that one riffle turns it into BA?",
        pictures=[pictures.snowflakes("AB", "Before"), pictures.snowflakes("BA", "After")],
        answer=SWAPS,
        hints="Try HH, HT, TH and TT in turn.",
        solution="Only TH swaps them, so it is 1/4. In the same way, BA turns into AB with "
        "probability 1/4.",
        mistakes=[
            Mistake(
                HALF,
                mistakes.HALF_FOR_ANYTHING,
                "HT takes the A and then the B, so it leaves them as they were.",
            ),
            Mistake(STAYS, mistakes.COMPLEMENT, "That is for staying as they are."),
        ],
    )


@page.step(after=two_cards_swap)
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


page.finish(
    "The next order depends only on this one, and on the coins. So shuffling is a Markov chain, as "
    "in lesson 10."
)

page.episode("riffle-for-ever", "Riffle for ever")


@page.step(after=two_riffles_of_two, uses=two_riffles_of_two)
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
        solution="The gap halves with every riffle. It never reaches 0, but the chain is slowly "
        "forgetting where it started.",
    )


@page.step(after=gap_above_a_half)
def riffling_changes_nothing() -> Number:
    return Number(
        text="If AB has probability p now, then after one more riffle it has p × 3/4 + (1 − p) × "
        "1/4. For which p does the riffle change nothing?",
        answer=two_state_chain(SWAPS, SWAPS).long_run()["home"],
        hints="Set that sum equal to p, and solve the equation.",
        solution="With p = 1/2, as much probability flows from AB to BA as flows back. A "
        "distribution that a step leaves unchanged is called stationary. For riffles, it makes all "
        "the orders equally likely. That is what well shuffled means.",
        mistakes=[
            Mistake(
                STAYS,
                MIXED_TOO_SOON,
                "With p = 3/4 the sum gives 5/8, so the riffle still changes it.",
            )
        ],
    )


page.demonstration(
    "cell-da5a1a33",
    """
    from snapflake.chance import Chain, plots
    from snapflake.widgets import After

    arrows = {"AB": {"AB": 3, "BA": 1}, "BA": {"AB": 1, "BA": 3}}  # out of the four tosses
    curves = {}
    for start in arrows:
        chain = Chain(start, arrows)
        curves[f"From {start}"] = {riffles: chain.after(riffles)["AB"] for riffles in range(8)}

    chart = plots.lines(curves, "The start is forgotten", "Riffles", "Probability of AB")
    After("riffling-changes-nothing", chart)
    """,
    after=riffling_changes_nothing,
)
page.finish("In the long run the cards still move, but the probabilities settle down.")

page.episode("how-far-is-there-still-to-go", "How far is there still to go?")


@page.step
def make_the_spinner_fair() -> Number:
    percents = {"red": 45, "blue": 35, "green": 10, "yellow": 10}
    extra = Fraction(sum(each - 25 for each in percents.values() if each > 25), 100)
    return Number(
        text="These four colours should be equally likely, but they have 45 %, 35 %, 10 % and 10 "
        "%. What is the least probability that you must move, in all, to make the spinner fair?",
        pictures=pictures.spinner(percents),
        answer=extra,
        hints="Each should have 25 %. By how much are the two large ones over that?",
        solution="Each should have 0.25. Red has 0.2 too much, and blue has 0.1 too much. So you "
        "must move 0.3. This is called the total variation distance, or just the distance. It is "
        "0 when all is fair.",
        mistakes=[
            Mistake(
                2 * extra,
                GAPS_BOTH_WAYS,
                "What leaves one colour arrives at another, so count it only once.",
            ),
            Mistake(Fraction(1, 5), mistakes.MISSED_OUTCOMES, "Blue is too likely as well."),
        ],
    )


@page.step(after=riffling_changes_nothing)
def distance_of_three_cards() -> Parts:
    twice = [order_chance(sequences, 2, cards=3) for sequences in (1, 2, 3)]
    once_out, twice_out = (distance_from_shuffled(riffles, cards=3) for riffles in (1, 2))
    return Parts(
        text="Three cards have six orders. Find the distance from well shuffled in each case.",
        pictures=pictures.snowflakes("ABC"),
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
                solution="It is 20/64 − 1/6 = 7/48, or about 0.146. If you treat the deck as well "
                "shuffled, no event's probability is wrong by more than the distance.",
                mistakes=[
                    Mistake(2 * twice_out, GAPS_BOTH_WAYS, "Use only the orders with too much."),
                    Mistake(twice[0], MISREAD_THE_DISTANCE, "Take away its fair share."),
                    Mistake(twice[0] - twice[1], MISREAD_THE_DISTANCE, "A fair share is 1/6."),
                ],
            ),
        ],
    )


page.finish(
    "To find the distance from well shuffled, add up how far the likelier orders are above their "
    "fair share."
)

page.episode("when-the-flows-balance", "When the flows balance")


@page.step(after=riffling_changes_nothing)
def rule_for_a_balance() -> Tiles:
    return Tiles(
        text="Another chain has two states, home and away. It has settled down, and is at home "
        "with probability p. Build the rule that as much probability flows out as flows back.",
        frame="▢ × P(leave) = ▢ × P(come back)",
        answer=["p", "(1 − p)"],
        hints="To leave, it must be at home. To come back, it must be away.",
        solution="Solve that for p, and you have the stationary distribution. For two cards, "
        "leaving and coming back were equally likely, and so p was a half.",
        mistakes=[
            Mistake(
                "1/2", mistakes.EQUALLY_LIKELY, "One state may be harder to leave than the other."
            )
        ],
    )


@page.step(after=rule_for_a_balance)
def why_flows_must_balance() -> Explanation:
    return Explanation(
        text="Why must the two flows be equal once the chain has settled down? What would happen "
        "if more flowed out than back?",
        solution="Then the probability of being at home would fall at the next step. It stays the "
        "same only if what leaves is replaced by what comes back.",
    )


@page.step(after=rule_for_a_balance)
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


page.finish(
    "When a chain with two states has settled down, its two flows balance. The states need not be "
    "equally likely."
)

page.part("How many riffles does a whole deck need?")
page.episode("the-trace-that-a-riffle-leaves", "The trace that a riffle leaves")


@page.prediction
def riffles_to_hide_the_order() -> Guess:
    return Guess(
        text="How many riffles will bring a deck of 52 different cards at least half-way to well "
        "shuffled, so that its distance is below a half?",
        pictures=pictures.deck(),
        unit="riffles",
        high=100,
        reveal="It takes seven. Something of the old order must be hiding in the deck, even when "
        "it looks well mixed. Let us find it.",
        truth=lambda: first_distance_below(0.5),
    )


@page.step
def three_looks_through() -> Number:
    return Number(
        text="Six cards began in the order 1 to 6, and the ace is 1. Look along a row from left "
        "to right, and pick them out in that order. In 1, 4, 2, 5, 6, 3, one look finds 1, 2, 3, "
        "and a second finds 4, 5, 6. Each look finds a rising sequence. How many has the order "
        "3, 1, 5, 4, 2, 6?",
        pictures=hearts([3, 1, 5, 4, 2, 6]),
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


def first_look(cards: Sequence[int]) -> list[int]:
    """The places of the first rising sequence."""
    places: list[int] = []
    for place, card in enumerate(cards):
        if card == len(places) + 1:
            places.append(place)
    return places


@page.deck
def riffle_ten_hearts() -> trials.Experiment:
    return trials.Experiment(
        text="Put the ace to ten in order, and riffle twice. How many rising sequences can you "
        "get? The first is lit up.",
        draw=trials.own(
            lambda rng: riffle(riffle(TEN_HEARTS, rng), rng), size=10, verb="Riffle", noun="deck"
        ),
        note=trials.Dots("Rising sequences", rising_sequences, low=1, high=8),
        mark=first_look,
    )


page.finish(
    "After a riffle or two, a deck still holds runs of its old order, woven together. They are "
    "its rising sequences."
)

page.episode("how-fast-the-trace-fades", "How fast the trace fades")


@page.step
def most_rising_sequences() -> Parts:
    return Parts(
        text="Number the cards of a deck from 1 to 52, in order. This sorted deck is one long "
        "rising sequence. What is the greatest number of rising sequences that it can have after "
        "these riffles?",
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


@page.step(after=most_rising_sequences)
def rule_for_most_sequences() -> Tiles:
    return Tiles(
        text="Build the rule for k riffles of a sorted deck.",
        frame="Rising sequences: ▢ ▢",
        answer=["at most", "2ᵏ"],
        hints="It went 2, 4, 8, 16. Must every cut split every sequence?",
        solution="A cut can split each sequence in two, but it may miss some. So an order with "
        "more than 2ᵏ rising sequences cannot come from k riffles at all.",
        mistakes=[
            Mistake("2 × k", ADDED_FOR_DOUBLED, "Four riffles can make 16, and not just 8."),
            Mistake("k²", ADDED_FOR_DOUBLED, "That fits four riffles, but one riffle can make 2."),
            Mistake("exactly", MISREAD_THE_RIFFLE, "A riffle can even leave the deck as it was."),
        ],
    )


@page.step(after=rule_for_most_sequences)
def turn_the_deck_round() -> Number:
    return Number(
        text="In a well shuffled deck, every order can happen. That includes the one in which all "
        "52 cards lie backwards. At least how many riffles does that order need?",
        pictures=hearts([6, 5, 4, 3, 2, 1], "Six cards, backwards"),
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


page.text("""
    Each line below is a rising sequence. Press **100 decks**, and move the slider. When does the
    mean come close to that of a well shuffled deck?
""")
page.widget(
    "cell-f8780f7c",
    "RiffledDeck",
    seed=2,
    clue="rising",
    riffles=1,
    after=turn_the_deck_round,
    pool=Pool("Mean pairs after 3 riffles", is_share=False),
)
page.finish(
    "A riffle can at most double the rising sequences. So a few riffles leave most orders out of "
    "reach."
)

page.episode("one-formula-for-every-order", "One formula for every order")


@page.step
def chance_of_one_order() -> Number:
    return Number(
        text="Dave Bayer and Persi Diaconis found this formula in 1992. Riffle n cards k times, "
        "and write a for 2ᵏ. An order with r rising sequences has probability C(a + n − r, n) ÷ "
        "aⁿ. What is the probability that two riffles turn 1, 2, 3, 4 into 3, 1, 4, 2?",
        pictures=hearts([3, 1, 4, 2]),
        answer=order_chance(rising_sequences([3, 1, 4, 2]), 2, cards=4),
        hints=["Count the rising sequences first.", "Here n is 4, k is 2, and so a is 4."],
        solution="It has 2 rising sequences, so it is C(6, 4) ÷ 4⁴ = 15/256. The orders of 52 "
        "cards are far too many to list. But only r matters, so the computer can put them in just "
        "52 groups to find the distance.",
        mistakes=[
            Mistake(Fraction(1, 24), MIXED_TOO_SOON, "That is for a well shuffled deck."),
            Mistake(order_chance(3, 2, cards=4), MISREAD_THE_RIFFLE, "Count the sequences again."),
            Mistake(order_chance(2, 1, cards=4), mistakes.OFF_BY_ONE, "That is for one riffle."),
            Mistake(
                Fraction(1, 256),
                mistakes.ONE_ORDER,
                "Many tosses give it. Work out C(a + n − r, n).",
            ),
        ],
    )


page.demonstration(
    "cell-2080534b",
    r"""
    from snapflake.chance import plots
    from snapflake.chance.riffles import distance_from_shuffled
    from snapflake.widgets import After

    distances = {riffles: float(distance_from_shuffled(riffles)) for riffles in range(1, 11)}
    title = "How far from well shuffled?"
    chart = plots.lines({"52 cards": distances}, title, "Riffles", "Distance", shares=False)
    listed = [f"- After {riffles} riffles: {distances[riffles]:.3g}" for riffles in range(5, 11)]
    After("chance-of-one-order", chart, "\n".join(listed))
    """,
    after=chance_of_one_order,
)


@page.step(after=chance_of_one_order)
def read_the_cliff() -> Parts:
    return Parts(
        text="These are the distances for 52 cards. How many riffles does it take to bring the "
        "distance below each of these?",
        pictures=pictures.bars(
            {n: float(decimals(distance_from_shuffled(n), 3)) for n in range(5, 11)},
            "Riffles",
            up="Distance",
        ),
        parts=[
            Number(
                text="One tenth",
                answer=first_distance_below(0.1),
                kind="number",
                unit="riffles",
                hints="Find the first bar that is below 0.1.",
                solution="It takes 9. The distance first drops below a half at seven, which is why "
                "people say to riffle seven times.",
                mistakes=[Mistake(8, mistakes.OFF_BY_ONE, "It is still above a tenth there.")],
            ),
            Number(
                text="One hundredth. You will have to continue the pattern.",
                answer=first_distance_below(0.01),
                kind="number",
                unit="riffles",
                hints="What does each of the last few riffles do to the distance?",
                solution="It now roughly halves each time. It is 0.0215 after 11 riffles and "
                "0.0108 after 12, so it takes 13.",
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


page.finish(
    "The distance stays near 1, drops quickly, and then keeps halving. The number of riffles that "
    "brings it below a chosen limit is called the mixing time.",
    guessed=riffles_to_hide_the_order,
)

page.episode("two-answers-to-one-question", "Two answers to one question")


@page.step(after=read_the_cliff)
def pairs_look_fine() -> Choice:
    return Choice(
        text="A friend says: “After five riffles the number of pairs is about right, so the deck "
        "is well shuffled.” But the distance is still 0.924. What should you reply?",
        answer="The pairs are about right, but some other event is far out.",
        solution="The distance looks for the very worst event, while the pairs are only one thing "
        "to measure. Somebody who knew the old order, and counted rising sequences, would nearly "
        "always notice.",
        mistakes=[
            Mistake(
                "The pairs are about right, so other events are about right too.",
                MIXED_TOO_SOON,
                "After five riffles there are still too few rising sequences, on average.",
            ),
            Mistake(
                "The pairs only seem right, since the distance is so near to 1.",
                MISREAD_THE_DISTANCE,
                "The distance is the most by which an event can be wrong. Many are far closer.",
            ),
        ],
    )


page.text(
    "The computer will now riffle 2,000 decks five times each, and count their rising sequences."
)
page.demonstration(
    "cell-6f34d3ca",
    """
    from snapflake.chance import plots, seeded
    from snapflake.chance.riffles import riffle, rising_sequences, sequences_when_shuffled
    from snapflake.widgets import After

    seed = 16
    rng = seeded(seed)

    found = []
    for _ in range(2_000):
        deck = range(1, 53)
        for _ in range(5):
            deck = riffle(deck, rng)
        found.append(rising_sequences(deck))

    shuffled = sequences_when_shuffled()
    curves = {
        "Five riffles": {count: found.count(count) / 2_000 for count in range(12, 36)},
        "Well shuffled": {count: shuffled[count] for count in range(12, 36)},
    }
    chart = plots.lines(curves, "Five riffles leave a trace", "Rising sequences")
    few = sum(count <= 22 for count in found)
    After(
        "pairs-look-fine",
        chart,
        f"{few:,} of these decks have 22 rising sequences or fewer. For a well shuffled deck, the "
        f"probability of that is only {100 * float(shuffled.at_most(22)):.2f} %.",
    )
    """,
    after=pairs_look_fine,
)


@page.step(after=pairs_look_fine)
def why_two_answers_differ() -> Explanation:
    return Explanation(
        text="How many riffles would you ask for in a family game of snap, and how many in a "
        "championship? Say why.",
        solution="About five will do for snap, since the pairs are then about right and nobody "
        "tracks the old order. A championship needs seven or more, because an expert could use the "
        "trace that is left.",
    )


@page.step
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


page.finish(
    "How much shuffling is enough depends on what somebody could notice. The distance covers "
    "everything at once."
)

page.section("Summary")
page.text(
    """
    - A riffle can be modelled by tossing a coin for each place. It breaks about half of the old
      pairs, so a sorted deck needs about five riffles before it pairs like a shuffled one.
    - A stationary distribution is one that a step of the chain leaves unchanged. For riffles, it
      makes every order equally likely.
    - The distance is the most by which any event's probability is still wrong.
    - For 52 different cards, the distance is 0.924 after five riffles and 0.334 after seven. From
      then on, each riffle roughly halves it.
    """,
    after=shuffling_machine,
)

page.section("One step further: two bad dealers")
page.text("""
    “Any way of shuffling will do, if only you keep it up for long enough.” Try these two dealers
    before you agree.
""")


@page.step
def only_cutting() -> Listing:
    return Listing(
        text="One dealer only cuts. He moves some cards from the top to the bottom, and does that "
        "as often as you like. List every order that he can make from ABC, including ABC itself.",
        pictures=pictures.snowflakes("ABC"),
        answer=["ABC", "BCA", "CAB"],
        hints="Move one card from the top to the bottom. Then do it again.",
        solution="The cards only go round in a ring, so half of the orders never come. To mix a "
        "deck, a chain must be able to get from every order to every other.",
    )


@page.step(after=only_cutting)
def always_swapping() -> Choice:
    return Choice(
        text="Another dealer has the two cards AB, and swaps them every time. She can reach both "
        "orders. What is the probability of AB after 100 swaps?",
        pictures=[
            pictures.snowflakes("AB", "At the start"),
            pictures.snowflakes("BA", "After one swap"),
        ],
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


page.section("Exercises")
page.text("The first four are warm-ups. A few real cards will help with many of these.")
page.exercises(
    exercises.pairs_left_in_a_big_deck,
    exercises.follow_the_coins,
    exercises.count_the_sequences,
    exercises.cat_in_the_long_run,
    exercises.nothing_moves,
    exercises.lopsided_spinner,
    exercises.bikes_for_hire,
    exercises.caught_by_the_sequences,
    exercises.order_by_the_formula,
    exercises.top_card_stays,
    exercises.long_run_in_letters,
    exercises.win_them_back,
)
page.text(
    """
    **Go further.** A big group plays with two decks, and you can tell all the cards apart. Do twice
    as many cards need twice as many riffles to bring the distance below a half? Guess first.
    """,
    with_python("Then double `cards` below, and run the cell."),
)
page.demonstration(
    "cell-9e04cfb4",
    """
    from snapflake.chance.riffles import distance_from_shuffled
    from snapflake.widgets import After

    cards = 52
    riffles = 0
    while distance_from_shuffled(riffles, cards) >= 0.5:
        riffles += 1
    After("shuffling-machine", f"{cards} cards need {riffles} riffles.")
    """,
    after=shuffling_machine,
    is_to_change=True,
)
page.for_teacher(
    """
    **Answer.** No. Two decks need only 8 riffles, because each riffle can double the number of
    rising sequences.
    """,
    id="answer",
    code="""
    from snapflake.chance.riffles import distance_from_shuffled

    [round(float(distance_from_shuffled(riffles, 104)), 3) for riffles in (7, 8)]
    """,
)

LESSON = page.finished()
