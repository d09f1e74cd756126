"""Lesson 1, Will it snap? The 0 to 1 scale, expected numbers and relative frequency."""

from fractions import Fraction

from snapflake import snap
from snapflake._support.wording import percent, rounded
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.exercises import (
    Choice,
    DistributionTable,
    Explanation,
    FrequencyTree,
    Grid,
    Guess,
    Mistake,
    Number,
    Parts,
    Scale,
    mistakes,
    prediction,
    question,
    shown,
    step,
)
from snapflake.exercises.bank.truths import by_comparing
from snapflake.snap.cards import new_deck, rank_name

STRAIGHT_DEAL = "A straight deal: one well-shuffled deck, turned over without stopping."
CALL_CHANCE = Distribution(new_deck())[1]

SKILL_FOR_LUCK = mistakes.named("skill-for-luck", "Took luck for something that lasts")
LONG_RUN_IGNORED = mistakes.named("long-run-ignored", "Trusted a long run no more than a short one")


# Part 1: how likely is it?


@step
def likely_in_words() -> Scale:
    return Scale(
        text="You shuffle the deck and flip the top card. Place each event on the scale.",
        events={
            "It is red": Fraction(26, 52),
            "It is green": 0,
            "It is not a heart": Fraction(39, 52),
            "It is red or black": 1,
            "It is a spade": Fraction(13, 52),
        },
        hints="Is it true of no cards, fewer than half, just half, more than half, or all of them?",
        solution="No card is green, and every card is red or black. Those are the two ends of the "
        "scale. Just half of the cards are red, so that is an even chance. Only one suit of the "
        "four is spades, so a spade is unlikely. Three suits are not hearts, so that is likely.",
    )


@prediction
def naming_the_top_card() -> Guess:
    return Guess(
        text="You shuffle, call a rank, and flip the top card. In how many of 100 goes do you "
        "think you would get a call match?",
        unit="goes",
        high=100,
        reveal=f"About {round(100 * CALL_CHANCE)}. You can find that out without flipping a single "
        "card. Read on.",
        truth=100 * CALL_CHANCE,
    )


@step
def eight_card_matches() -> Grid:
    return Grid(
        text="Each square is one of the eight cards. You call “three”. Click every card that "
        "would be a call match.",
        rows=["♠", "♥"],
        columns=["A", "2", "3", "4"],
        titles=["Suit", "Rank"],
        answer=lambda _, rank: rank == "3",
        hints="The suit does not matter.",
        solution="The 3♠ and the 3♥ both match your call.",
    )


@step(after=eight_card_matches)
def eight_card_chance() -> Number:
    return Number(
        text="What fraction of the eight cards match your call? Type it with a stroke, like 5/7.",
        answer=Distribution(new_deck(4, 2))[3],
        hints="Put the cards that match on top, and all the cards underneath.",
        solution="It is 2/8, or 1/4. That fraction is the probability of a call match. When all "
        "the outcomes are equally likely, count the ones in your event, and divide by how many "
        "there are altogether. You may also write it as 0.25, or as 25 %.",
        mistakes=[
            Mistake(Fraction(2, 6), mistakes.ODDS_FOR_PROBABILITY, "Divide by all eight cards."),
            Mistake(Fraction(1, 8), mistakes.MISSED_OUTCOMES, "There is more than one three."),
            Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Did you click half the cards?"),
        ],
    )


@step(after=eight_card_chance)
def eighths_on_the_scale() -> Scale:
    return Scale(
        text="Now the scale has numbers on it. Count among the same eight cards, and place each "
        "event at its probability.",
        events={
            "It is the 4♥": Fraction(1, 8),
            "It is a spade": Fraction(4, 8),
            "It is not an ace": Fraction(6, 8),
            "It is a king": 0,
            "It is a spade or a heart": 1,
        },
        divisions=8,
        hints="Each card is worth one step along the scale.",
        solution="An impossible event has none of the cards, so its probability is 0. A certain "
        "event has all of them, so its probability is 1. Every probability lies somewhere from 0 "
        "to 1, and an even chance is in the middle.",
    )


@step
def call_seven() -> Number:
    return Number(
        text="You shuffle all 52 cards, call “seven”, and flip. What is P(call match)?",
        answer=CALL_CHANCE,
        hints=["How many sevens are there in a deck?", "Divide that by the number of cards."],
        solution="Of the 52 cards, 4 are sevens. So it is 4/52, which cancels to 1/13. That is "
        "0.0769, or 7.69 %. Every rank has four cards, so no call is luckier than another.",
        mistakes=[
            Mistake(Fraction(1, 52), mistakes.MISSED_OUTCOMES, "A seven of any suit will do."),
            Mistake(Fraction(4, 48), mistakes.ODDS_FOR_PROBABILITY, "Divide by all the cards."),
            Mistake(Fraction(7, 52), mistakes.EXTRA_OUTCOMES, "How many cards are sevens?"),
            Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Are half of the cards sevens?"),
            Mistake(Fraction(1, 4), mistakes.LESSONS_NUMBER, "That was for the eight cards."),
        ],
    )


@step(after=call_seven)
def match_or_miss() -> Choice:
    return Choice(
        text="A friend says: “The card matches or it misses. That is two possibilities, so the "
        "probability is a half.” What has gone wrong?",
        answer="A match and a miss are not equally likely.",
        solution="You may only count and divide when the things that you count are equally "
        "likely. The cards are. But “miss” covers far more cards than “match” does.",
        mistakes=[
            Mistake(
                "Nothing. Both of the answers are right.",
                mistakes.HALF_FOR_ANYTHING,
                "Tomorrow you will meet a tiger, or you will not. Is that an even chance?",
            ),
            Mistake(
                "There are really three possibilities, not two.",
                mistakes.EXTRA_OUTCOMES,
                "Every card does either match or miss. How many cards do each?",
            ),
        ],
    )


@step(after=call_seven)
def chance_of_a_miss() -> Parts:
    return Parts(
        text="You call “seven” again, with the whole deck.",
        parts=[
            Number(
                text="What is the probability of a miss?",
                answer=1 - CALL_CHANCE,
                hints="How many of the 52 cards are not sevens?",
                solution="48 cards miss, so it is 48/52, or 12/13.",
                mistakes=[
                    Mistake(CALL_CHANCE, mistakes.COMPLEMENT, "That is for a match."),
                    Mistake(Fraction(51, 52), mistakes.EXTRA_OUTCOMES, "All four sevens match."),
                    Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Count the misses."),
                ],
            ),
            Number(
                text="What do P(match) and P(miss) add up to?",
                answer=1,
                hints="Add the two fractions.",
                solution="They add up to 1, because every card is counted just once. So to find "
                "the probability that something does not happen, take its probability from 1.",
            ),
        ],
    )


@step(after=chance_of_a_miss)
def lucky_dip_table() -> DistributionTable:
    return DistributionTable(
        text="The same idea works with more than two possibilities. A lucky dip gives you just "
        "one prize: a pen, a ball or a kite. Fill in the missing probability.",
        variable="Prize",
        probabilities={"pen": 0.6, "ball": 0.3, "kite": 0.1},
        blanks=["P(kite)"],
        hints="You are certain to get one of the three. What must they add up to?",
        solution="You get exactly one of the three, so their probabilities add up to 1. That "
        "leaves 1 − 0.6 − 0.3 = 0.1 for the kite.",
        mistakes=[
            Mistake(
                {"P(kite)": Fraction(1, 3)},
                mistakes.EQUALLY_LIKELY,
                "The three prizes are not equally likely.",
            ),
            Mistake(
                {"P(kite)": 0.9}, mistakes.COMPLEMENT, "That is a pen or a ball. What is left?"
            ),
        ],
    )


@step
def odds_into_probability() -> Number:
    return Number(
        text="The odds against winning a game are 4 to 1. What is the probability of winning?",
        answer=Fraction(1, 4 + 1),
        hints="Picture 4 losing cards and 1 winning card. How many cards is that?",
        solution="There is 1 way to win among 5 ways in all, so it is 1/5. Odds and probability "
        "tell the same story in different numbers. We will always use probability.",
        mistakes=[
            Mistake(Fraction(1, 4), mistakes.ODDS_FOR_PROBABILITY, "Count the win in the total."),
            Mistake(Fraction(4, 5), mistakes.COMPLEMENT, "That is the probability of losing."),
        ],
    )


@step
def sweet_that_is_not_red() -> Number:
    return Number(
        text="A bag holds 7 red sweets, 8 yellow ones and 10 green ones. You take one without "
        "looking. What is the probability that it is not red?",
        answer=Fraction(8 + 10, 25),
        hints="How many sweets are there altogether? How many of them are not red?",
        solution="Of the 25 sweets, 18 are not red. So it is 18/25, which is 1 − 7/25.",
        mistakes=[
            Mistake(Fraction(7, 25), mistakes.COMPLEMENT, "That is the probability of red."),
            Mistake(Fraction(2, 3), mistakes.EQUALLY_LIKELY, "Count the sweets, not the colours."),
            Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Are just half of them red?"),
        ],
    )


# Part 2: how many should you expect?


@step
def sixes_in_ninety_rolls() -> Number:
    return Number(
        text="You roll a fair die 90 times. About how many sixes would you expect?",
        answer=90 * Fraction(1, 6),
        kind="number",
        unit="sixes",
        hints="The six faces are equally likely. Share the 90 rolls among them.",
        solution="A sixth of 90 is 15. We call that the expected number, or the expected "
        "frequency. To find it, multiply the number of trials by the probability.",
        mistakes=[
            Mistake(Fraction(1, 6), mistakes.PROBABILITY_FOR_COUNT, "That is for one roll."),
            Mistake(45, mistakes.HALF_FOR_ANYTHING, "Only one face of the six is a six."),
            Mistake(75, mistakes.COMPLEMENT, "Those are the rolls that are not sixes."),
        ],
    )


@step
def matches_to_expect() -> Number:
    return Number(
        text="What is the expected number of call matches in one straight deal of 52 flips?",
        answer=52 * CALL_CHANCE,
        kind="number",
        unit="call matches",
        hints="Multiply the number of flips by the probability that you found in part 1.",
        solution="It is 52 × 1/13 = 4.",
        mistakes=[
            Mistake(CALL_CHANCE, mistakes.PROBABILITY_FOR_COUNT, "That is for one flip."),
            Mistake(26, mistakes.HALF_FOR_ANYTHING, "A miss is far more likely than a match."),
            Mistake(1, mistakes.MISSED_OUTCOMES, "That is for 13 flips, and a deal has 52."),
            Mistake(13, mistakes.WRONG_TOTAL, "One flip in 13 matches. How many 13s are in 52?"),
        ],
    )


@step(after=matches_to_expect)
def five_deals_tree() -> FrequencyTree:
    matches = 130 * CALL_CHANCE
    return FrequencyTree(
        text="A frequency tree splits a total into groups, and then splits each group again. "
        "Five straight deals make 260 flips. Split them into red cards and black cards. Then "
        "split each colour into call matches and misses. Write how many you expect in each group.",
        paths={
            (colour, result): count
            for colour in ("red", "black")
            for result, count in [("match", matches), ("miss", 130 - matches)]
        },
        stages=["Colour", "Result"],
        filled=["all"],
        hints=["Half of the cards are red.", "A red card also matches with probability 1/13."],
        solution="There are 130 flips of each colour. A thirteenth of 130 is 10, so you expect 10 "
        "matches and 120 misses in each.",
        mistakes=[
            Mistake(
                {"red and match": 65, "black and match": 65},
                mistakes.HALF_FOR_ANYTHING,
                "A miss is far more likely than a match.",
            ),
            Mistake(
                {"red and match": 20, "black and match": 20},
                mistakes.WRONG_TOTAL,
                "That is for all 260 flips. Use only the flips of one colour.",
            ),
        ],
    )


@prediction
def four_call_matches() -> Guess:
    matches = snap.odds.call_matches()
    return Guess(
        text="In how many of 100 straight deals do you think there are exactly as many call "
        "matches as expected?",
        unit="deals",
        high=100,
        reveal=f"About {round(100 * matches[4])} of 100, or one deal in five. The expected number "
        "is not what usually happens.",
        truth=100 * matches[4],
    )


@step
def matches_from_a_tally() -> Number:
    return Number(
        text="One group's tally says: call only 5, pair only 2, both 1. How many call matches "
        "did the group get?",
        answer=5 + 1,
        kind="number",
        hints="In which of the columns did the card match the call?",
        solution="Add “call only” and “both”, which makes 6. The pairs can wait for lesson 2.",
        mistakes=[
            Mistake(5, mistakes.MISSED_OUTCOMES, "The card under “both” matched the call too."),
            Mistake(8, mistakes.EXTRA_OUTCOMES, "“Pair only” did not match the call."),
            Mistake(7, mistakes.EXTRA_OUTCOMES, "Leave out “pair only”, and count “both” once."),
        ],
    )


@step(after=matches_from_a_tally)
def why_groups_differ() -> Choice:
    return Choice(
        text="On the board's first chart, each dot is one group. Why are they not all in the "
        "same place?",
        answer="Each shuffle puts the cards in a different order.",
        solution="Nobody did anything wrong. The probability is the same for every group, and "
        "luck still gives them different results.",
        mistakes=[
            Mistake(
                "Some of the groups must have counted wrongly.",
                mistakes.SMALL_SAMPLE,
                "Tick “Simulated sample”. The computer never miscounts. Do its groups agree?",
            ),
            Mistake(
                "Some groups are better at calling than others.",
                SKILL_FOR_LUCK,
                "Everybody makes the same calls, in the same order.",
            ),
        ],
    )


@step(after=why_groups_differ)
def read_the_deals_chart() -> Choice:
    return Choice(
        text="Look at the computer's chart. How often does a deal have exactly the expected "
        "four call matches?",
        answer="In fewer than half of the deals",
        options=[
            "In nearly all of the deals",
            "In just over half of the deals",
            "In fewer than half of the deals",
        ],
        shuffle=False,
        solution="Only about one deal in five has exactly four. Most have a few more or a few "
        "fewer. So “expected” does not mean that it will happen. It is the average that you get "
        "over a great many deals.",
        mistakes=[
            Mistake(option, mistakes.SMALL_SAMPLE, "Read the height of the bar above 4.")
            for option in ("In nearly all of the deals", "In just over half of the deals")
        ],
    )


@step(after=read_the_deals_chart)
def deals_with_seven() -> Number:
    return Number(
        text="“We got seven call matches, so our deck must be rigged!” The chart shows that about "
        "one fair deal in ten has seven or more. If a class makes 30 fair deals, about how many "
        "of them should have seven or more?",
        answer=30 * Fraction(1, 10),
        kind="number",
        unit="deals",
        hints="This is an expected number too. Each deal is now one trial.",
        solution="A tenth of 30 is 3. So it would be more surprising if nobody in the class got "
        "that many! One deal is far too little to show that a deck is rigged.",
        mistakes=[
            Mistake(0, mistakes.SMALL_SAMPLE, "Fair decks do it too, one time in ten."),
            Mistake(Fraction(1, 10), mistakes.PROBABILITY_FOR_COUNT, "That is for one deal."),
            Mistake(10, mistakes.WRONG_TOTAL, "That would be for 100 deals, and there are 30."),
        ],
    )


@step
def sunflowers_that_grow() -> Parts:
    return Parts(
        text="A packet says that each sunflower seed grows with probability 0.8. You plant 200.",
        parts=[
            Number(
                text="How many do you expect to grow?",
                answer=200 * Fraction(8, 10),
                kind="number",
                hints="Multiply the number of trials by the probability.",
                solution="200 × 0.8 = 160.",
                mistakes=[
                    Mistake(40, mistakes.COMPLEMENT, "Those are the ones that do not grow."),
                    Mistake(100, mistakes.HALF_FOR_ANYTHING, "Use the packet's probability."),
                ],
            ),
            Choice(
                text="Three fewer than that come up. Does this show that the packet is wrong?",
                answer="No. Luck often moves a count by that much.",
                solution="A real count is usually a little above or below the expected number.",
                mistakes=[
                    Mistake(
                        "Yes. The count should be the expected number.",
                        mistakes.SMALL_SAMPLE,
                        "Did every fair deal have its expected number of matches?",
                    ),
                    Mistake(
                        "No. Three extra will grow from the next packet.",
                        mistakes.IT_IS_DUE,
                        "The next packet knows nothing about this one.",
                    ),
                ],
            ),
        ],
    )


# Part 3: what happens in the long run?


@step
def one_groups_share() -> Number:
    return Number(
        text="A group made one straight deal, and got 6 call matches in its 52 flips. What was "
        "its relative frequency of a call match?",
        answer=Fraction(6, 52),
        hints="Divide the number of matches by the number of flips.",
        solution="It is 6/52, which is 0.115. A probability comes from our model, and stays put. "
        "A relative frequency comes from an experiment, and can change every time.",
        mistakes=[
            Mistake(CALL_CHANCE, mistakes.THEORY_FOR_DATA, "Use what really happened."),
            Mistake(Fraction(6, 46), mistakes.ODDS_FOR_PROBABILITY, "Divide by all the flips."),
        ],
    )


@step(after=one_groups_share)
def both_groups_share() -> Number:
    return Number(
        text="Another group got 15 call matches in 208 flips. To pool the two groups' results, "
        "treat them as one big experiment. What is the relative frequency now?",
        answer=Fraction(6 + 15, 52 + 208),
        hints="Add up the matches, and add up the flips. Only then divide.",
        solution="There were 21 matches in 260 flips, and 21/260 is 0.0808.",
        mistakes=[
            Mistake(Fraction(15, 208), mistakes.MISSED_OUTCOMES, "Put in the first group too."),
            Mistake(Fraction(21, 208), mistakes.WRONG_TOTAL, "Add up the flips as well."),
            Mistake(
                (Fraction(6, 52) + Fraction(15, 208)) / 2,
                mistakes.UNWEIGHTED,
                "You averaged the two shares, but the second group flipped far more cards.",
            ),
            Mistake(
                Fraction(6, 52) + Fraction(15, 208),
                mistakes.WRONG_TOTAL,
                "Add the counts, and not the two fractions.",
            ),
        ],
    )


def chances_of_over_a_tenth() -> tuple[Fraction, Fraction]:
    """The chance in one deal, and the most that it can be in 100, by Chebyshev's inequality."""
    matches, tenth = snap.odds.call_matches(), Fraction(52, 10)
    at_most = matches.variance() / 100 / (tenth - matches.mean()) ** 2
    return matches.probability(lambda count: count > tenth), at_most


@prediction
def one_deal_or_a_hundred() -> Guess:
    options = ["One deal", "A hundred deals", "It makes no difference"]
    return Guess(
        text="Here is a challenge: get a call match on more than a tenth of all your flips. You "
        "may make one straight deal, or a hundred. Which gives you the better chance?",
        options=options,
        reveal="One deal, by a long way. It succeeds about one time in five, and a hundred deals "
        "almost never do. Flip the cards below to see why.",
        truth=lambda: by_comparing(*chances_of_over_a_tenth(), options),
    )


@step(after=both_groups_share)
def where_the_line_goes() -> Choice:
    return Choice(
        text="Press “Flip 13” a few times, and then “Flip 100 decks”. Start again, and do the "
        "same twice more. What does the line do each time?",
        answer="It jumps about at first, and then stays near 1/13.",
        solution="You found 1/13 by counting, before any card was flipped. Now the flips agree! "
        "With more and more trials, the relative frequency almost surely settles near the "
        "probability. This is called the law of large numbers. A short run can be lucky, but a "
        "very long one hardly ever strays far.",
        mistakes=[
            Mistake(
                "It gets closer to 1/13 with every single flip.",
                mistakes.SMALL_SAMPLE,
                "Start again and watch closely. Does it ever move away?",
            ),
            Mistake(
                "It jumps about just as much at the end as at first.",
                LONG_RUN_IGNORED,
                "Press “Flip 100 decks”, and compare the two ends of the line.",
            ),
        ],
    )


@step(after=matches_to_expect)
def after_an_empty_deal() -> Number:
    return Number(
        text="Bad luck! Your first deal has no call matches at all. You shuffle well, and deal "
        "again. What is the expected number of call matches in this second deal?",
        answer=52 * CALL_CHANCE,
        kind="number",
        unit="call matches",
        hints="Is anything different about the deck, once it has been shuffled?",
        solution="It is 4, as always. The cards have no memory, so they do not owe you anything.",
        mistakes=[
            Mistake(8, mistakes.IT_IS_DUE, "How would the cards know that they are behind?"),
            Mistake(0, SKILL_FOR_LUCK, "Bad luck does not stick to a deck that is shuffled."),
            *(Mistake(n, mistakes.IT_IS_DUE, "The deck owes you nothing.") for n in (5, 6, 7)),
        ],
    )


@step(after=after_an_empty_deal)
def bad_start_fades() -> Parts:
    return Parts(
        text="So how can the line ever recover? After your empty deal you make 99 more. Suppose "
        "that those have 4 call matches each, on average.",
        parts=[
            Number(
                text="How many call matches do you have in all 100 deals?",
                answer=99 * 4,
                kind="number",
                hints="The first deal gave you none.",
                solution="99 × 4 = 396. You are still 4 short of 400.",
                mistakes=[Mistake(400, mistakes.IT_IS_DUE, "The first deal is not paid back.")],
            ),
            Number(
                text="That took 5,200 flips. What is your relative frequency?",
                answer=Fraction(99 * 4, 5200),
                hints="Divide your matches by your flips.",
                solution="396/5,200 is 7.62 %, which is very near 7.69 %. The bad luck was never "
                "paid back. It just became a tiny part of a huge total.",
                mistakes=[Mistake(CALL_CHANCE, mistakes.THEORY_FOR_DATA, "Use your own count.")],
            ),
        ],
        follows={"b": "[a] / 5200"},
    )


@step
def bottle_top_estimate() -> Number:
    return Number(
        text="In some made-up results, a bottle top landed open side up 2 times in its first 10 "
        "drops. After 500 drops, it had done so 320 times. What is your best estimate of the "
        "probability that it lands open side up?",
        answer=Fraction(320, 500),
        hints="Which would you trust more: a short run, or a long one?",
        solution="Use the longest run: 320/500 = 0.64. It is only an estimate, and more drops "
        "would probably make it better.",
        mistakes=[
            Mistake(Fraction(2, 10), mistakes.SMALL_SAMPLE, "Ten drops are too few to trust."),
            Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Its two sides are not alike."),
            Mistake(
                Fraction(322, 510), mistakes.OVERLAP_TWICE, "The first 10 are among the 500 drops."
            ),
            Mistake(Fraction(42, 100), mistakes.UNWEIGHTED, "The long run should count for more."),
        ],
    )


@step
def suspicious_die() -> Parts:
    return Parts(
        text="Somebody rolls a die 600 times, and gets 210 sixes.",
        parts=[
            Number(
                text="What is the relative frequency of a six?",
                answer=Fraction(210, 600),
                hints="Divide the sixes by the rolls.",
                solution="210/600 = 0.35.",
                mistakes=[
                    Mistake(Fraction(1, 6), mistakes.THEORY_FOR_DATA, "Use the results."),
                    Mistake(Fraction(210, 390), mistakes.ODDS_FOR_PROBABILITY, "Count every roll."),
                ],
            ),
            Choice(
                text="Do you think that the die is fair?",
                answer="No. So long a run would not stray so far.",
                solution="A fair die should give about 100 sixes. In so many rolls, luck would "
                "almost never give twice that. So the model of a fair die does not fit.",
                mistakes=[
                    Mistake(
                        "Yes. Luck often does this in a long run.",
                        LONG_RUN_IGNORED,
                        "How many sixes would you expect? In a long run, the share settles.",
                    ),
                    Mistake(
                        "Yes. The next rolls will have fewer sixes.",
                        mistakes.IT_IS_DUE,
                        "A die has no memory, so it cannot pay anything back.",
                    ),
                    Mistake(
                        "No. A fair die gives exactly 1 six in 6 rolls.",
                        mistakes.SMALL_SAMPLE,
                        "Would you blame the die for one six too many? Find a better reason.",
                    ),
                ],
            ),
        ],
    )


# Exercises


@question(level=1, standards="7.SP.C.5 7.SP.C.7 P3")
def first_call(rng: StableRandom) -> Number:
    """The first call."""
    ranks, copies = rng.randint(5, 12), rng.randint(2, 4)
    cards = ranks * copies
    answer = Distribution(new_deck(ranks, copies))[1]
    return Number(
        given={"ranks": ranks, "copies": copies},
        text=f"A small deck has the ranks ace to {rank_name(ranks)}, with {copies} cards of each: "
        f"{cards} cards in all. You call “ace” and flip the top card. What is the probability of "
        "a call match?",
        model="The deck is well shuffled, so every card is equally likely to be on top.",
        answer=answer,
        hints=[
            "How many cards could be on top? How many of those would match your call?",
            f"Divide the number of aces by the number of cards, {cards}.",
        ],
        solution=f"Of the {cards} equally likely cards, {copies} are aces. So the probability is "
        f"{copies}/{cards} = {shown(answer)}.",
        mistakes=[
            Mistake(
                Fraction(1, 2),
                mistakes.EQUALLY_LIKELY,
                "It matches or it does not, but those two are not equally likely. The cards are.",
            ),
            Mistake(
                Fraction(1, cards),
                mistakes.MISSED_OUTCOMES,
                "That is the probability of one particular card. Any of the aces will do.",
            ),
            Mistake(
                Fraction(copies, cards - copies),
                mistakes.ODDS_FOR_PROBABILITY,
                "You compared the aces with the other cards. Compare them with all the cards.",
            ),
            Mistake(CALL_CHANCE, mistakes.LESSONS_NUMBER, "That is for 52 cards. Count this deck."),
        ],
    )


@question(level=1, standards="7.SP.C.5 P3")
def beads_on_the_scale(rng: StableRandom) -> Scale:
    """Beads on the scale."""
    red, blue = rng.randint(1, 3), rng.randint(4, 6)
    white = 10 - red - blue
    return Scale(
        given={"red": red, "blue": blue},
        text=f"A bag holds 10 beads: {red} red, {blue} blue and {white} white. You take one "
        "without looking. Place each event on the scale.",
        model="Every bead is equally likely to be taken.",
        events={
            "It is red": Fraction(red, 10),
            "It is blue": Fraction(blue, 10),
            "It is not red": Fraction(10 - red, 10),
            "It is black": 0,
        },
        divisions=10,
        hints=["Each bead is worth one tenth, which is 0.1.", "Count the beads for each event."],
        solution=f"Red is {red}/10 and blue is {blue}/10. The beads that are not red make "
        f"{10 - red}/10. No bead is black, so that goes at 0.",
    )


@question(level=1, standards="7.SP.C.7 P3")
def letter_tiles(rng: StableRandom) -> Number:
    """Letter tiles."""
    word, letter = rng.choice(
        [("BANANAS", "A"), ("MISSISSIPPI", "S"), ("SNOWINESS", "S"), ("REFEREE", "E")]
    )
    count, answer = word.count(letter), Distribution(word)[letter]
    return Number(
        given={"word": word, "letter": letter},
        text=f"Each letter of {word} is written on a tile of its own. You mix the tiles and pick "
        f"one. What is the probability that it is the letter {letter}?",
        model="Every tile is equally likely to be picked.",
        answer=answer,
        hints=["How many tiles are there?", f"How many of them show {letter}?"],
        solution=f"{count} of the {len(word)} tiles show {letter}, so it is {shown(answer)}.",
        mistakes=[
            Mistake(
                Fraction(1, len(set(word))),
                mistakes.EQUALLY_LIKELY,
                "Some letters have more tiles than others. Count the tiles.",
            ),
            Mistake(
                Fraction(1, len(word)), mistakes.MISSED_OUTCOMES, f"Several tiles show {letter}."
            ),
            Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Is it on just half the tiles?"),
        ],
    )


@question(level=1, standards="7.SP.C.5 P4")
def day_with_no_snow(rng: StableRandom) -> Number:
    """No snow tomorrow."""
    snow = Fraction(rng.choice([5, 15, 28, 35, 42, 65, 73, 85]), 100)
    return Number(
        given={"snow": snow},
        text=f"The probability that it snows tomorrow is {rounded(snow)}. What is the probability "
        "that it does not snow?",
        model="A made-up forecast.",
        answer=1 - snow,
        hints=["Either it snows or it does not.", "The two probabilities add up to 1."],
        solution=f"Take {rounded(snow)} from 1, which leaves {shown(float(1 - snow))}.",
        mistakes=[
            Mistake(snow, mistakes.COMPLEMENT, "That is the probability that it does snow."),
            Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "The two are not equally likely."),
        ],
    )


@question(level=1, standards="7.SP.C.6 P2")
def penalties_to_expect(rng: StableRandom) -> Number:
    """Penalty practice."""
    chance, kicks = Fraction(rng.randint(6, 9), 10), 10 * rng.randint(3, 9)
    goals = kicks * chance
    return Number(
        given={"chance": chance, "kicks": kicks},
        text=f"A footballer scores a penalty with probability {rounded(chance)}. She takes "
        f"{kicks} penalties. How many goals should she expect?",
        model="A made-up player, with the same probability on every kick.",
        kind="number",
        unit="goals",
        answer=goals,
        hints=["Each kick is one trial.", "Multiply the number of trials by the probability."],
        solution=f"She should expect {kicks} × {rounded(chance)} = {shown(goals)} goals.",
        mistakes=[
            Mistake(chance, mistakes.PROBABILITY_FOR_COUNT, "That is for one kick."),
            Mistake(kicks - goals, mistakes.COMPLEMENT, "Those are the kicks that miss."),
            Mistake(kicks // 2, mistakes.HALF_FOR_ANYTHING, "She scores more often than not."),
        ],
    )


@question(level=1, standards="7.SP.C.6 P1 P3")
def pooled_frequency(rng: StableRandom) -> Number:
    """Pool two tallies."""
    flips = [52 * rng.randint(1, 2), 52 * rng.randint(4, 6)]
    matches = [count // 13 + rng.choice([-3, -2, 2, 3, 4]) for count in flips]
    answer = Fraction(sum(matches), sum(flips))
    return Number(
        given={"flips": flips, "matches": matches},
        text=f"Group 1 flipped {flips[0]} cards, and its tally of call matches was {matches[0]}. "
        f"Group 2 flipped {flips[1]}, and its tally was {matches[1]}. Pool the results. What is "
        "the relative frequency of a call match?",
        model="Made-up tallies of straight deals. Every flip counts the same.",
        answer=answer,
        hints=[
            "A relative frequency is how often it happened, divided by how often you tried.",
            "Add up the matches, and add up the flips. Only then divide.",
        ],
        solution=f"There were {matches[0]} + {matches[1]} = {sum(matches)} matches in "
        f"{flips[0]} + {flips[1]} = {sum(flips)} flips. Divide: the relative frequency is "
        f"{shown(answer)}.",
        mistakes=[
            Mistake(
                sum(map(Fraction, matches, flips)) / 2,
                mistakes.UNWEIGHTED,
                "You averaged the two groups' shares, but Group 2 flipped far more cards.",
            ),
            Mistake(
                CALL_CHANCE,
                mistakes.THEORY_FOR_DATA,
                "That is the probability. A relative frequency comes from what really happened.",
            ),
            Mistake(
                Fraction(sum(matches), sum(flips) - sum(matches)),
                mistakes.ODDS_FOR_PROBABILITY,
                "You divided by the flips that did not match. Divide by all the flips.",
            ),
        ],
    )


@question(level=2, standards="7.SP.C.6 P2")
def class_call_matches(rng: StableRandom) -> Number:
    """A whole class deals."""
    groups, deals = rng.randint(5, 12), rng.randint(2, 5)
    flips = groups * deals * 52
    chance = CALL_CHANCE
    return Number(
        given={"groups": groups, "deals": deals},
        text=f"A class has {groups} groups. Each makes {deals} straight deals of 52 cards. How "
        "many call matches should the class expect in all?",
        model=STRAIGHT_DEAL,
        kind="number",
        unit="call matches",
        answer=flips * chance,
        hints=[
            "How many cards does the whole class flip?",
            f"In the long run, {chance} of the flips match the call. Take {chance} of {flips:,}.",
        ],
        solution=f"The class flips {groups} × {deals} × 52 = {flips:,} cards, and each matches "
        f"with probability {chance}. Expect {flips:,} × {chance} = {shown(flips * chance)} "
        "matches. The real total will probably be near that, but not exactly that.",
        mistakes=[
            Mistake(
                chance,
                mistakes.PROBABILITY_FOR_COUNT,
                "That is the probability for one flip. How many flips are there?",
            ),
            Mistake(
                groups * 52 * chance,
                mistakes.MISSED_OUTCOMES,
                f"That is for one deal a group, but each group makes {deals}.",
            ),
            Mistake(52 * chance, mistakes.LESSONS_NUMBER, "That is for just one deal."),
            Mistake(flips // 2, mistakes.HALF_FOR_ANYTHING, "Far fewer than half the flips match."),
            Mistake(flips, mistakes.EXTRA_OUTCOMES, "That is all the flips. What share match?"),
        ],
    )


@question(level=2, standards="7.SP.C.6 P5")
def too_many_matches(rng: StableRandom) -> Choice:
    """Is the deck rigged?"""
    seen, groups = rng.randint(6, 8), rng.randint(12, 16)
    chance = snap.odds.call_matches().at_least(seen)
    return Choice(
        given={"seen": seen, "groups": groups},
        text=f"In a class, {groups} groups each make one straight deal. One group expects 4 call "
        f"matches, gets {seen}, and says that its deck must be rigged. Is that good evidence?",
        model=STRAIGHT_DEAL,
        answer="No, because fair deals vary so much that some group often gets that many.",
        hints=[
            "Look back at the simulated deals. Did they all have 4 matches?",
            f"About {percent(chance, 2)} of fair deals have {seen} or more. How many were made?",
        ],
        solution=f"A fair deal has {seen} or more call matches with probability {percent(chance)}. "
        f"With {groups} groups, at least one gets that many in "
        f"{percent(1 - (1 - chance) ** groups, 2)} of classes. It would take many more deals with "
        "that deck to show anything.",
        mistakes=[
            Mistake(
                "Yes, because a fair deck gives 4 matches, or at most one more or less than that.",
                mistakes.SMALL_SAMPLE,
                "Four is the average of many deals. A single deal often lands far from it.",
            ),
            Mistake(
                "No, because every number of matches is just as likely as every other number.",
                mistakes.EQUALLY_LIKELY,
                "Counts near 4 are far more likely than, say, 20. Look for a better reason.",
            ),
            Mistake(
                "No, because the group's next deal will have fewer than 4, to even things out.",
                mistakes.IT_IS_DUE,
                "A shuffled deck does not remember the last deal. Look for a better reason.",
            ),
        ],
    )


@question(level=2, standards="P1 P2")
def school_trip_tree(rng: StableRandom) -> FrequencyTree:
    """The school trip."""
    pupils, skiers = 20 * rng.randint(5, 8), 4 * rng.randint(9, 15)
    fallers, fallen_skiers = rng.randint(25, 35), skiers // 4
    fallen_skaters = fallers - fallen_skiers
    return FrequencyTree(
        given={"pupils": pupils, "skiers": skiers, "fallers": fallers},
        text=f"On a winter trip, {skiers} of the {pupils} pupils ski, and the others skate. A "
        f"quarter of the skiers fall over. Altogether, {fallers} pupils fall over. Fill in the "
        "frequency tree.",
        model="A made-up trip.",
        paths={
            ("ski", "fall"): fallen_skiers,
            ("ski", "no fall"): skiers - fallen_skiers,
            ("skate", "fall"): fallen_skaters,
            ("skate", "no fall"): pupils - skiers - fallen_skaters,
        },
        stages=["Sport", "Fall?"],
        filled=["all"],
        hints=["Start with the skiers.", f"How many of the {fallers} who fall are not skiers?"],
        solution=f"A quarter of {skiers} is {fallen_skiers}. So {fallers} − {fallen_skiers} = "
        f"{fallen_skaters} of the {pupils - skiers} skaters fall. The others stay on their feet.",
    )


@question(level=2, standards="7.SP.C.6 7.SP.C.7 P1 P2 P3 P5")
def home_made_spinner(rng: StableRandom) -> Parts:
    """A home-made spinner."""
    stars, moons, more = 2 * rng.randint(45, 60), rng.randint(30, 45), 100 * rng.randint(5, 9)
    share = Fraction(stars, 200)
    return Parts(
        given={"stars": stars, "moons": moons, "more": more},
        text=f"A home-made spinner has three pictures. In a test it landed on the star {stars} "
        f"times, on the moon {moons} times, and on the sun {200 - stars - moons} times.",
        model="Made-up results. The spinner behaves in the same way on every spin.",
        parts=[
            Number(
                text="Estimate the probability that it lands on the star.",
                answer=share,
                hints="How many spins were there altogether?",
                solution=f"There were 200 spins, so the estimate is {shown(share)}.",
                mistakes=[
                    Mistake(Fraction(1, 3), mistakes.EQUALLY_LIKELY, "Use the test's results.")
                ],
            ),
            Number(
                text=f"Use your estimate. How many stars do you expect in {more} more spins?",
                answer=more * share,
                kind="number",
                hints="Multiply the number of spins by your estimate.",
                solution=f"{more} × {rounded(share)} = {shown(more * share)}.",
                mistakes=[Mistake(share, mistakes.PROBABILITY_FOR_COUNT, "That is for one spin.")],
            ),
            Choice(
                text="Which would probably give a better estimate?",
                answer="Spinning it many more times, and using all the results",
                solution="A longer run usually gives a relative frequency nearer the probability.",
                mistakes=[
                    Mistake(
                        "Spinning it ten more times, and using only those results",
                        mistakes.SMALL_SAMPLE,
                        "Luck plays a very big part in ten spins.",
                    ),
                    Mistake(
                        "Counting the pictures, and giving each the same share",
                        mistakes.EQUALLY_LIKELY,
                        "Do the results look as if the pictures are equally likely?",
                    ),
                ],
            ),
        ],
        follows={"b": f"[a] × {more}"},
    )


@question(level=3, standards="7.SP.C.7 P2 P4")
def uneven_spinner(rng: StableRandom) -> Number:
    """An uneven spinner."""
    red, blue = Fraction(rng.randint(2, 7), 20), Fraction(rng.randint(2, 7), 20)
    times, spins = rng.randint(2, 4), 600 * rng.randint(1, 3)
    rest = 1 - red - blue
    green = rest * Distribution({"green": times, "yellow": 1})["green"]
    return Number(
        given={"red": red, "blue": blue, "times": times, "spins": spins},
        text=f"A spinner lands on red with probability {rounded(red)} and on blue with probability "
        f"{rounded(blue)}. Otherwise it lands on green or yellow, and green is {times} times as "
        f"likely as yellow. How many greens should you expect in {spins:,} spins?",
        model="The probabilities are the same on every spin. An expected count need not be whole.",
        kind="number",
        unit="greens",
        answer=spins * green,
        hints=[
            "The four probabilities add up to 1. How much is left for green and yellow?",
            f"Share {rounded(rest)} in the ratio {times} to 1.",
            "Multiply the probability of green by the number of spins.",
        ],
        solution=f"Green and yellow share 1 − {rounded(red)} − {rounded(blue)} = {rounded(rest)}. "
        f"Green has {times} of the {times + 1} parts of that, which is {green}. Expect "
        f"{spins:,} × {green} = {shown(spins * green)} greens.",
        mistakes=[
            Mistake(
                Fraction(spins, 4),
                mistakes.EQUALLY_LIKELY,
                "There are four colours, but they are not equally likely.",
            ),
            Mistake(
                spins * rest / 2,
                mistakes.EQUALLY_LIKELY,
                "You gave green and yellow half each, but green is the more likely.",
            ),
            Mistake(
                green,
                mistakes.PROBABILITY_FOR_COUNT,
                "That is the probability of green on one spin. One step to go.",
            ),
            Mistake(spins * rest, mistakes.EXTRA_OUTCOMES, "That is green and yellow together."),
        ],
    )


@question(level=3, standards="7.SP.C.6 7.SP.C.7 P5")
def drawing_pin(rng: StableRandom) -> Explanation:
    """A drawing pin."""
    few_up, many = rng.randint(2, 4), 100 * rng.randint(3, 6)
    many_up = many * rng.randint(60, 68) // 100
    pooled = Fraction(few_up + many_up, 10 + many)
    return Explanation(
        given={"few_up": few_up, "many": many, "many_up": many_up},
        text=f"A drawing pin lands point up or point down. Pupil 1 drops it 10 times, and it lands "
        f"point up {few_up} times. Pupil 2 drops it {many} times, and it lands point up {many_up} "
        "times. Pupil 3 says that the probability must be 1/2, as there are two ways to land. "
        "What is your best estimate of the probability of point up, and why?",
        model="Made-up results. It is the same pin, dropped in the same way every time.",
        hints=[
            "A coin's two sides are alike. Are a pin's two ways to land alike?",
            "Which relative frequency would change least if the experiment were done again?",
        ],
        solution=f"About {rounded(pooled, 2)}. Pooled, the pin landed point up {few_up + many_up} "
        f"times in {10 + many} drops. Pupil 2's {rounded(Fraction(many_up, many))} is nearly as "
        "good, because a relative frequency settles as the trials add up; ten drops vary too much "
        "to trust. Pupil 3 is wrong: a pin is not symmetric, so its two outcomes need not be "
        "equally likely.",
    )


@question(level=2, standards="7.SP.C.6 P2 P3", reserved=True)
def cracked_eggs(rng: StableRandom) -> Number:
    """Cracked eggs."""
    cracked, checked, eggs = rng.randint(3, 9), rng.choice([150, 250]), 1500 * rng.randint(2, 6)
    share = Fraction(cracked, checked)
    return Number(
        given={"cracked": cracked, "checked": checked, "eggs": eggs},
        text=f"A farmer checks {checked} eggs, picked at random, and finds that {cracked} are "
        f"cracked. Estimate how many are cracked in a load of {eggs:,} eggs.",
        model="A made-up farm. The eggs in the load are like the ones that were checked.",
        kind="number",
        unit="eggs",
        answer=eggs * share,
        hints=["Find the relative frequency of a cracked egg.", "Use it as the probability."],
        solution=f"The relative frequency is {cracked}/{checked}. Multiply that by {eggs:,}, and "
        f"the estimate is {shown(eggs * share)} eggs.",
        mistakes=[
            Mistake(share, mistakes.PROBABILITY_FOR_COUNT, "That is for one egg."),
            Mistake(eggs * (1 - share), mistakes.COMPLEMENT, "Those are the good eggs."),
        ],
    )


@question(level=3, standards="7.SP.C.7 P4", reserved=True)
def buttons_from_a_probability(rng: StableRandom) -> Number:
    """How many buttons?"""
    chance, buttons = Fraction(rng.choice([2, 3, 4, 6, 7]), 10), 10 * rng.randint(3, 8)
    blue, green = buttons * chance, buttons * (1 - chance)
    return Number(
        given={"chance": chance, "green": int(green)},
        text=f"A jar holds only blue buttons and green ones. The probability of picking a blue "
        f"one is {rounded(chance)}. There are {green} green buttons. How many are blue?",
        model="Every button is equally likely to be picked.",
        kind="number",
        unit="buttons",
        answer=blue,
        hints=["What is the probability of green?", "How many buttons make one tenth of the jar?"],
        solution=f"Green has probability {rounded(1 - chance)}, so the jar holds {green} ÷ "
        f"{rounded(1 - chance)} = {buttons} buttons. Take away the green ones: {shown(blue)}.",
        mistakes=[
            Mistake(buttons, mistakes.EXTRA_OUTCOMES, "That is all the buttons in the jar."),
            Mistake(green * chance, mistakes.WRONG_TOTAL, f"{green} is not the whole jar."),
        ],
    )
