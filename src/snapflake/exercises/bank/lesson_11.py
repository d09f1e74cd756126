"""Lesson 11, Beat the computer. Decisions by expected value, and fair comparisons."""

from fractions import Fraction
from itertools import combinations
from math import comb

from snapflake import snow
from snapflake._support.wording import percent, rounded
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.exercises import (
    Choice,
    DistributionTable,
    Explanation,
    Function,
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
from snapflake.exercises.bank.truths import by_comparing, nearest
from snapflake.exercises.kinds.number import comes_to

LATER_PILE, DS_LEFT, ES_LEFT = 79, 4, 7  # the position in which both spare cards are gifts

JUDGED_BY_RESULT = mistakes.named("judged-by-result", "Judged a choice by how it turned out")
UNFAIR_COMPARISON = mistakes.named("unfair-comparison", "Let something other than skill decide")
CLAIMED_PROOF = mistakes.named("claimed-proof", "Claimed more than the evidence shows")
MISCOUNTED_CARDS = mistakes.named("miscounted-cards", "Counted the wrong cards")
KEPT_LOOKING = mistakes.named("kept-looking", "Overlooked that every look gives luck another try")
WRONG_AIM = mistakes.named("wrong-aim", "Compared the choices by the wrong measure")
PUT_BACK = "That is the wait if each card were put back."


def wait_for_first(copies: int, pile: int) -> Fraction:
    """The mean number of cards drawn, up to and including the first of these copies."""
    return Fraction(pile - copies, copies + 1) + 1


def at_least_by_luck(wins: int, games: int) -> Fraction:
    """The probability that one named player of two equals gets so many wins, or more."""
    return Fraction(sum(comb(games, won) for won in range(wins, games + 1)), 2**games)


# Part 1: which card should you throw?


@step
def spare_in_hand() -> Number:
    return Number(
        text="Your instruction cards are A, B and C. After taking a card you hold A, D, G and H. "
        "How many spare cards do you have?",
        answer=3,
        kind="number",
        hints="Which cards could never be part of a pair that you need?",
        solution="You keep the A, since one more A would make a pair. That leaves D, G and H.",
        mistakes=[
            Mistake(4, MISCOUNTED_CARDS, "One of your instruction cards asks for the A."),
            Mistake(1, mistakes.COMPLEMENT, "That is how many of them you want."),
        ],
    )


@step
def unseen_on_first_turn() -> Parts:
    return Parts(
        text="The deck has 100 cards, with ten of each snowflake. You can see the six instruction "
        "cards, and the four in your hand.",
        parts=[
            Number(
                text="How many cards have you not seen?",
                answer=100 - 6 - 4,
                kind="number",
                hints="Your opponent's hand is hidden, so it counts as unseen.",
                solution="There are 90 unseen cards.",
                mistakes=[
                    Mistake(87, MISCOUNTED_CARDS, "That is the pile. Add their hand too."),
                    Mistake(96, mistakes.CARD_IS_GONE, "The instruction cards come from the deck."),
                ],
            ),
            Number(
                text="How many of those does your opponent want?",
                answer=8 + 9 + 9,
                kind="number",
                hints="Count the unseen Ds, Es and Fs. Instruction cards come from the same deck.",
                solution="There are 8 Ds, 9 Es and 9 Fs, which makes 26.",
                mistakes=[
                    Mistake(30, mistakes.CARD_IS_GONE, "You can see some Ds, Es and Fs."),
                    Mistake(29, mistakes.CARD_IS_GONE, "Their instruction cards are three more."),
                    Mistake(27, mistakes.CARD_IS_GONE, "You are holding a D."),
                ],
            ),
        ],
    )


@step(after=unseen_on_first_turn)
def worth_of_each_throw() -> Table:
    from_the_pile = Distribution({1: 26, 0: 90 - 26}).mean()
    return Table(
        text="Your opponent takes your card if they want it, and otherwise takes from the pile. "
        "Treat every unseen card as equally likely to be on top. For each throw, find the "
        "expected number of wanted cards that they take.",
        columns=["You throw", "Expected number"],
        rows={"the D": [1], "the G": [from_the_pile]},
        hints="They take either 1 wanted card or 0. Weight each by its probability.",
        solution="The D hands them 1, for certain. The G gives them 1 × 26/90 + 0 × 64/90, which "
        "is 0.289. That is a big gap, when six cards win the game. So throw the G. We will call a "
        "card that your opponent wants a gift, and any other spare card safe.",
        mistakes=[
            Mistake(
                {"the G, Expected number": 0},
                mistakes.MISSED_OUTCOMES,
                "They may be lucky with the pile.",
            )
        ],
    )


@step(after=worth_of_each_throw)
def unlucky_throw() -> Choice:
    return Choice(
        text="You throw the G. Your opponent takes an E from the pile, and lays a pair! Was your "
        "throw a mistake?",
        answer="No. From what you could see, it was the better choice.",
        solution="A good choice can turn out badly, and a bad one can get lucky. Judge a choice by "
        "what was known when it was made.",
        mistakes=[
            Mistake(
                "Yes. With the D, they would not have drawn that E.",
                JUDGED_BY_RESULT,
                "True, but could you have known that? Which throw helps them less on average?",
            ),
            Mistake(
                "You cannot say until you see who wins the game.",
                JUDGED_BY_RESULT,
                "The rest of the game is mostly luck too. What did you know when you threw?",
            ),
        ],
    )


@prediction
def which_gift() -> Guess:
    options = ["The D, which is scarce", "The E, which is common", "It makes no difference"]
    # Given one snowflake, they must wait for the other. The longer wait is better for you.
    after_d, after_e = wait_for_first(ES_LEFT, LATER_PILE), wait_for_first(DS_LEFT, LATER_PILE)
    return Guess(
        text="Either card will give your opponent a pair. Which should you throw?",
        options=options,
        reveal="The E. Think about which snowflake they will still need afterwards. Next you will "
        "work out how much difference it makes.",
        truth=by_comparing(after_d, after_e, options),
    )


@step
def first_e_of_five() -> DistributionTable:
    return DistributionTable(
        text="A pile of five cards has two Es. They can lie in 10 equally likely pairs of places: "
        "1 and 2, 1 and 3, and so on. You draw until you get an E. Find the distribution of the "
        "wait, and its mean.",
        variable="Wait",
        probabilities=Distribution([min(places) for places in combinations(range(1, 6), 2)]),
        mean=True,
        hints="List the 10 pairs. The wait is the smaller place in each.",
        solution="The first E is in place 1 in four of the pairs, in place 2 in three, and so on. "
        "The mean is 2. The gaps of lesson 7 get there more quickly. The two Es cut the other "
        "three cards into three gaps, so the first gap holds 3 ÷ 3 = 1 card on average. Add 1 for "
        "the E itself, and you have 2.",
        mistakes=[
            Mistake(
                {f"P({wait})": Fraction(1, 4) for wait in range(1, 5)},
                mistakes.EQUALLY_LIKELY,
                "Count the pairs that start with each place.",
            )
        ],
    )


@step(after=first_e_of_five)
def wait_after_each_gift() -> Parts:
    return Parts(
        text="Now use the gaps on the real pile. It has 79 cards, with 4 Ds and 7 Es.",
        parts=[
            Number(
                text="You throw the D, so they need only an E. What is their mean wait?",
                answer=wait_for_first(ES_LEFT, LATER_PILE),
                kind="number",
                unit="cards",
                hints="How many gaps do 7 Es make? How many other cards fill them?",
                solution="The other 72 cards lie in 8 gaps, so the wait is 72 ÷ 8 + 1 = 10 cards.",
                mistakes=[
                    Mistake(9, mistakes.OFF_BY_ONE, "They must draw the E as well."),
                    Mistake(Fraction(LATER_PILE, ES_LEFT), mistakes.CARD_IS_GONE, PUT_BACK),
                ],
            ),
            Number(
                text="You throw the E, so they need only a D. What is their mean wait?",
                answer=wait_for_first(DS_LEFT, LATER_PILE),
                kind="number",
                unit="cards",
                hints="How many gaps do 4 Ds make? How many other cards fill them?",
                solution="The other 75 cards lie in 5 gaps, so the wait is 75 ÷ 5 + 1 = 16 cards. "
                "Throw the E! They would soon have found one anyway, and a D is hard to come by.",
                mistakes=[
                    Mistake(15, mistakes.OFF_BY_ONE, "They must draw the D as well."),
                    Mistake(Fraction(LATER_PILE, DS_LEFT), mistakes.CARD_IS_GONE, PUT_BACK),
                ],
            ),
        ],
    )


@step(after=wait_after_each_gift)
def read_the_advice() -> Choice:
    return Choice(
        text="Find your two answers in the table. Throwing the A would keep your opponent waiting "
        "longer still. What does the table show against it?",
        answer="It makes your own wait much longer.",
        solution="The computer looks after your own wait first, and then makes theirs as long as "
        "it can. That is a sensible rule, and the waits are exact for its model. But a wait is "
        "not a chance of winning, and in a real game you both draw from one pile. So this does "
        "not show that the rule is the best way to play. To judge a rule, we must play games.",
        mistakes=[
            Mistake(
                "It gives your opponent a pair.",
                WRONG_AIM,
                "They do not want an A. Look at the other column.",
            ),
            Mistake(
                "It lowers your chance of winning.",
                CLAIMED_PROOF,
                "It may well do, but the table holds no chances of winning. What does it hold?",
            ),
        ],
    )


@step
def choose_the_gift() -> Parts:
    return Parts(
        text="In another game your opponent needs a pair of Fs and a pair of Js, and holds one of "
        "each. You must throw an F or a J. The pile has 65 cards, with 2 Fs and 5 Js.",
        parts=[
            Choice(
                text="Which throw leaves them the longer wait?",
                answer="The J",
                options=["The F", "The J"],
                shuffle=False,
                solution="Throw the J, so that they must look for one of the scarce Fs.",
                mistakes=[Mistake("The F", WRONG_AIM, "Then they need a J. Are those scarce?")],
            ),
            Number(
                text="What is their mean wait then?",
                answer=wait_for_first(2, 65),
                kind="number",
                unit="cards",
                hints="Count the gaps that are made by the snowflake that they still need.",
                solution="The other 63 cards lie in 3 gaps, so it is 63 ÷ 3 + 1 = 22 cards.",
                mistakes=[
                    Mistake(wait_for_first(5, 65), WRONG_AIM, "That is the wait for a J."),
                    Mistake(21, mistakes.OFF_BY_ONE, "They must draw the card itself as well."),
                    Mistake(Fraction(65, 2), mistakes.CARD_IS_GONE, PUT_BACK),
                ],
            ),
        ],
    )


# Part 2: is it really better?


def blockers_share() -> float:
    """Of its games against greedy. Only a simulation gives it."""
    match = snow.tournament(["blocker", "greedy"], 2_000, seed=11, progress=False)
    return match.wins["blocker"].value


@prediction
def blocker_against_greedy() -> Guess:
    shares = {"About half": 0.5, "About 6 in 10": 0.6, "About 8 in 10": 0.8, "Nearly always": 1}
    return Guess(
        text="Blocker and greedy differ only in which useless card they throw away. How much of "
        "the time does blocker win a two-player game?",
        options=list(shares),
        reveal="A little over 6 in 10. But how could you find that out, and be sure of it?",
        truth=lambda: nearest(blockers_share(), shares),
        is_simulated=True,
    )


@step
def three_of_four_by_luck() -> Number:
    return Number(
        text="Two identical strategies play four games, so each game is like a toss of a fair "
        "coin. What is the probability that one or the other wins at least three?",
        answer=2 * at_least_by_luck(3, 4),
        hints=["There are 16 equally likely ways for it to go.", "How many end at two each?"],
        solution="Only 6 of the 16 ways end at two each. So in 10/16 of such matches, one "
        "strategy looks much better than its own twin.",
        mistakes=[
            Mistake(
                at_least_by_luck(3, 4),
                mistakes.ONE_EVENT_ONLY,
                "That is for one of the two strategies. The other could win three as well.",
            ),
            Mistake(Fraction(8, 16), mistakes.MISSED_OUTCOMES, "Count four wins, too."),
            Mistake(
                Fraction(6, 16),
                mistakes.COMPLEMENT,
                "That is the probability that each wins two games.",
            ),
        ],
    )


@step
def write_lopsided() -> Function:
    def lopsided(games: int, wins: int) -> float:
        from random import Random

        rng = Random(11)
        count = 0
        for _ in range(4_000):
            mine = sum(rng.random() < 0.5 for _ in range(games))
            theirs = games - mine
            if mine >= wins or theirs >= wins:
                count += 1
        return count / 4_000

    return Function(
        text="Finish lopsided, so that it counts a lucky match for either player. The check "
        "simulates too, so your results need only be close to its own.",
        answer=lopsided,
        cases=[(4, 3), (10, 7), (20, 13)],
        tolerance=0.04,
        hints=["There are no ties, so the other player wins the rest.", "Join two tests with or."],
        solution="A match of 20 games is at least as lopsided as 13 to 7 about a quarter of the "
        "time. The binomial distribution gives 26.3 %. That is the "
        "p-value of your friend's result, and it is weak evidence.",
        mistakes=[
            Mistake(
                lambda games, wins: float(at_least_by_luck(wins, games)),
                mistakes.ONE_EVENT_ONLY,
                "That counts just one player's lucky matches.",
            ),
            Mistake(
                lambda games, wins: 2 * float(at_least_by_luck(wins + 1, games)),
                mistakes.OFF_BY_ONE,
                "Exactly that many wins counts too, so use >=.",
            ),
        ],
    )


@step(after=write_lopsided)
def stop_when_ahead() -> Choice:
    return Choice(
        text="Your friend has a new plan: “I will look after every game, and stop as soon as it "
        "says that my strategy looks better.” What will that do?",
        answer="It will make a false alarm more likely.",
        solution="A false alarm is finding a difference when there is none. A 95 % interval "
        "misleads about one time in twenty if you look once. Look again and again, and luck gets "
        "many tries. So fix the number of games before you start.",
        mistakes=[
            Mistake(
                "It will save games, and do no harm.",
                KEPT_LOOKING,
                "Try it with greedy against greedy. Does the band ever leave the line for a while?",
            ),
            Mistake(
                "It will prove which one is better.",
                CLAIMED_PROOF,
                "Could the same plan ever pick greedy over greedy?",
            ),
        ],
    )


@step
def design_the_match() -> Choice:
    return Choice(
        text="You have time for 20,000 games. Which plan best shows which strategy is better?",
        answer="Play each deal twice, with the seats swapped.",
        solution="Then each strategy gets the same seats and the same dealt cards, so much of the "
        "luck cancels out. We call this a tournament.",
        mistakes=[
            Mistake(
                "Shuffle for every game, and let blocker start.",
                UNFAIR_COMPARISON,
                "If starting helps, you could not tell that from skill.",
            ),
            Mistake(
                "Shuffle for every game, and toss for the seats.",
                UNFAIR_COMPARISON,
                "That favours nobody, but one may still happen to get better cards. You can do "
                "better.",
            ),
            Mistake(
                "Use one deal throughout, and swap the seats.",
                UNFAIR_COMPARISON,
                "You would learn a great deal about that one shuffle, and nothing about the rest.",
            ),
        ],
    )


@step(after=design_the_match)
def what_the_match_shows() -> Choice:
    return Choice(
        text="Look at the tournament's intervals. What can you fairly say?",
        answer="There is strong evidence that blocker beats greedy.",
        solution="Just minding what you throw wins about 62 % of the games, and the interval is "
        "nowhere near a half. That is evidence and not proof, though luck is a hopeless "
        "explanation here. And it tells us only about these two strategies, at a table of two.",
        mistakes=[
            Mistake(
                "There is strong evidence that no strategy beats blocker.",
                CLAIMED_PROOF,
                "How many opponents has it met?",
            ),
            Mistake(
                "It is now proved that blocker wins exactly this share.",
                CLAIMED_PROOF,
                "Another seed would give a slightly different share. That is why it has an "
                "interval.",
            ),
        ],
    )


@step
def match_of_four_hundred() -> Parts:
    return Parts(
        text="A friend fixes a match of 400 independent games, with no ties, and tosses for the "
        "seats each time. Their strategy wins 212. For equal strategies, a share of n games has "
        "a standard error of 0.5/√n.",
        parts=[
            Number(
                text="How many standard errors above a half is their share?",
                answer=(Fraction(212, 400) - Fraction(1, 2)) / Fraction(1, 2 * 20),
                kind="number",
                hints="Find the share, take away 0.5, and divide by the standard error.",
                solution="The share is 0.53, and the standard error is 0.025. So it is 1.2.",
                mistakes=[
                    Mistake(
                        Fraction(3, 100),
                        mistakes.WRONG_SPREAD,
                        "That is the gap. Now divide it by the standard error.",
                    ),
                    Mistake(Fraction(1, 40), mistakes.WRONG_SPREAD, "That is one standard error."),
                ],
            ),
            Choice(
                text="What should they conclude?",
                answer="It is too close to call.",
                solution="Luck often moves a share by up to two standard errors. The strategy may "
                "be better, but this match does not show it.",
                mistakes=[
                    Mistake("Their strategy is better.", CLAIMED_PROOF, "Could luck do this?"),
                    Mistake(
                        "The two are equally good.",
                        CLAIMED_PROOF,
                        "A small edge could easily hide in a match of this size.",
                    ),
                ],
            ),
        ],
    )


# Part 3: can you beat blocker?


@step
def write_my_throw() -> Function:
    def my_throw(spare: list[str], they_want: list[str], unseen: dict[str, int]) -> str:
        safe = [card for card in spare if card not in they_want]
        if safe:
            return safe[0]
        return max(spare, key=lambda card: unseen[card])

    def scarcest(spare: list[str], they_want: list[str], unseen: dict[str, int]) -> str:
        return my_throw(spare, they_want, {card: -copies for card, copies in unseen.items()})

    def one_safe_card_at_most(rng: StableRandom) -> tuple[list[str], list[str], dict[str, int]]:
        """No two counts are the same either, so only one throw is right."""
        unseen = dict(zip("DEFG", rng.sample(range(1, 10), 4), strict=True))
        return rng.sample("DEFG", rng.randint(2, 3)), rng.sample("DEFG", 3), unseen

    return Function(
        text="Finish my_throw. With no safe card, it should throw the one with most unseen copies.",
        answer=my_throw,
        cases=[
            (["D", "G"], ["D", "E", "F"], {"D": 8, "G": 3}),
            (["D", "E"], ["D", "E"], {"D": DS_LEFT, "E": ES_LEFT}),
            (["D", "E", "F"], ["D", "E", "F"], {"D": 5, "E": 8, "F": 2}),
            (["F", "J"], ["F", "J"], {"F": 6, "J": 1, "A": 9}),
        ],
        random_case=one_safe_card_at_most,
        hints=[
            "Only the last line needs to change. Look for the card with the largest unseen[card].",
            "max(cards, key=some_function) gives the card for which that function is largest.",
        ],
        solution="If every spare card is a gift, give the one that they could most easily find "
        "anyway. Now run the tournament below, to see whether it helps.",
        mistakes=[
            Mistake(scarcest, WRONG_AIM, "That gives away the scarcest card."),
            Mistake(
                lambda spare, they_want, unseen: max(spare, key=unseen.get),
                WRONG_AIM,
                "If there is a safe card, throw that first.",
            ),
            Mistake(
                lambda spare, they_want, unseen: my_throw(
                    spare, they_want, dict.fromkeys(spare, 0)
                ),
                mistakes.IGNORED_CONDITION,
                "It does not look at the unseen cards yet.",
            ),
        ],
    )


@step
def games_for_an_edge() -> Table:
    edges = {"60 %": Fraction(1, 10), "55 %": Fraction(1, 20), "51 %": Fraction(1, 100)}
    return Table(
        text="A strategy that wins 60 % has an edge of 0.1 over a half. To see an edge, you need "
        "two standard errors to be no bigger than it. For independent games, two standard errors "
        "are 1/√n. Find the number of games, n, for the smaller edges.",
        columns=["It wins", "Edge", "Games"],
        rows={wins: [float(edge), 1 / edge**2] for wins, edge in edges.items()},
        blanks=["55 %, Games", "51 %, Games"],
        hints="Solve 1/√n = edge. First find √n.",
        solution="A tenth of the edge takes a hundred times the games. Even with that many, you "
        "would spot the edge only about half of the time. A tournament can need fewer, because "
        "swapping the seats cancels much of the luck, but a small edge still takes thousands.",
        mistakes=[
            Mistake(
                {"55 %, Games": 20, "51 %, Games": 100},
                mistakes.NO_SQUARE_ROOT,
                "That is √n. Square it.",
            ),
            Mistake(
                {"55 %, Games": 200, "51 %, Games": 1_000},
                mistakes.NO_SQUARE_ROOT,
                "Twice the games does not halve the error.",
            ),
        ],
    )


@step
def twenty_ideas() -> Number:
    alarm = Fraction(1, 40)
    return Number(
        text="An idea that is only as good as blocker still gets called the winner in about 1 "
        "tournament of 40. You try 20 such ideas, each on new deals. Taking 1/40 as exact, what "
        "is the probability that at least one is called the winner?",
        answer=1 - (1 - alarm) ** 20,
        hints="Find the probability that none of them is.",
        solution="It is 1 − (39/40)²⁰, or 39.7 %. So the games that picked your favourite cannot "
        "also be its test. Try that one idea again, with a new seed.",
        mistakes=[
            Mistake(
                20 * alarm,
                mistakes.ADDED_CHANCES,
                "You added the chances. By that method, 40 ideas would make it certain.",
            ),
            Mistake((1 - alarm) ** 20, mistakes.COMPLEMENT, "That is for none of them."),
            Mistake(alarm, mistakes.MISSED_OUTCOMES, "That is for one idea."),
        ],
    )


@step
def bus_or_bicycle() -> Parts:
    bus = Distribution({12: 4, 40: 1})
    return Parts(
        text="A made-up journey to school always takes 20 minutes by bicycle. The bus takes 12, "
        "except on one day in five, when a jam makes it 40.",
        parts=[
            Number(
                text="What is the expected time by bus?",
                answer=bus.mean(),
                kind="number",
                unit="minutes",
                hints="Weight each time by its probability.",
                solution="It is 4/5 × 12 + 1/5 × 40 = 17.6 minutes, so the bus saves time over a "
                "year.",
                mistakes=[Mistake(26, mistakes.UNWEIGHTED, "Most days have no jam.")],
            ),
            Choice(
                text="Your exam starts in half an hour. How should you travel?",
                answer="By bicycle",
                options=["By bus", "By bicycle"],
                shuffle=False,
                solution="Today, all that matters is being on time, and the bus fails one time in "
                "five. An expected value is the right guide only if it measures what you care "
                "about. That is why we judged strategies by their wins in the end, and not by "
                "their waits.",
                mistakes=[Mistake("By bus", WRONG_AIM, "How likely is each to make you late?")],
            ),
        ],
    )


@step
def last_shot() -> Parts:
    return Parts(
        text="In a made-up basketball match, you score a two-point shot with probability 0.6, and "
        "a three-point shot with probability 0.3.",
        parts=[
            Table(
                text="Find the expected points from each shot.",
                columns=["Shot", "Expected points"],
                rows={"for two": [2 * Fraction(6, 10)], "for three": [3 * Fraction(3, 10)]},
                hints="Multiply the points by the probability of getting them.",
                solution="The two-point shot is worth 1.2, and the other is worth 0.9.",
            ),
            Choice(
                text="You are two points behind, with time for one shot. If the scores end level, "
                "you win half of the time in extra time. Which shot is likelier to win the match?",
                answer="They are equally likely.",
                options=["The shot for two", "The shot for three", "They are equally likely."],
                shuffle=False,
                solution="The shot for two wins with probability 0.6 × 1/2 = 0.3, just like the "
                "shot for three. More points on average need not mean more wins.",
                mistakes=[
                    Mistake(
                        "The shot for two",
                        WRONG_AIM,
                        "Two points only make the scores level. You must then win in extra time.",
                    ),
                    Mistake(
                        "The shot for three",
                        mistakes.MISSED_OUTCOMES,
                        "The shot for two can win in extra time. How likely is that?",
                    ),
                ],
            ),
        ],
    )


# Exercises


@question(level=1, standards="HSS-MD.B.5")
def feed_or_block(rng: StableRandom) -> Number:
    """What does blocking save?"""
    unseen, left = rng.randint(45, 85), [rng.randint(3, 6), rng.randint(7, 9)]
    drawn = Distribution({1: sum(left), 0: unseen - sum(left)}).mean()
    return Number(
        given={"unseen": unseen, "left": left},
        text=f"Your opponent wants Ds and Es. The {unseen} cards that you have not seen include "
        f"{left[0]} Ds and {left[1]} Es. If you play a D, they take it. If you play a G, they take "
        "from the pile. How many fewer wanted cards do they get on that take, on average, if you "
        "play the G?",
        model="Every unseen card is equally likely to be on top of the pile.",
        kind="number",
        unit="cards",
        answer=1 - drawn,
        hints=["Find the expected number for each choice.", "Then subtract."],
        solution=f"The D gives 1. The G gives {sum(left)}/{unseen}. The difference is "
        f"{shown(1 - drawn)}.",
        mistakes=[
            Mistake(1, mistakes.MISSED_OUTCOMES, "They may draw a wanted card anyway."),
            Mistake(drawn, mistakes.COMPLEMENT, "That is what they still get. What is saved?"),
            Mistake(1 - Fraction(left[0], unseen), mistakes.MISSED_OUTCOMES, "They want Es too."),
        ],
    )


@question(level=1, standards="HSS-MD.B.5")
def longer_wait(rng: StableRandom) -> Number:
    """The smaller gift."""
    pile, scarce, common = rng.randint(40, 75), rng.randint(2, 4), rng.randint(5, 7)
    answer = wait_for_first(scarce, pile)
    return Number(
        given={"pile": pile, "scarce": scarce, "common": common},
        text="Your opponent needs a pair of Bs and a pair of Hs, and holds one of each. You must "
        f"throw a B or an H. The pile has {pile} cards, with {common} Bs and {scarce} Hs. You "
        "choose the throw that keeps them waiting longer. What is their mean wait?",
        model="They take your card, and then draw alone from the shuffled pile.",
        kind="number",
        unit="cards",
        answer=answer,
        hints=["Leave them needing the scarcer snowflake.", "Its copies cut the rest into gaps."],
        solution=f"Throw the B. The Hs cut the other {pile - scarce} cards into {scarce + 1} gaps, "
        f"so the wait is {pile - scarce} ÷ {scarce + 1} + 1 = {shown(answer)}.",
        mistakes=[
            Mistake(wait_for_first(common, pile), WRONG_AIM, "That is the shorter wait."),
            Mistake(answer - 1, mistakes.OFF_BY_ONE, "They must draw the card itself as well."),
            Mistake(Fraction(pile, scarce), mistakes.CARD_IS_GONE, PUT_BACK),
        ],
    )


@question(level=1, standards="HSS-MD.B.5 HSS-MD.B.7")
def daily_backup(rng: StableRandom) -> Choice:
    """A daily backup."""
    save, redo, crash = rng.randint(2, 4), 30 * rng.randint(2, 6), rng.choice([1, 2, 4, 5, 10])
    loss = Distribution({redo: crash, 0: 100 - crash}).mean()
    if loss == save:
        save += 1
    yes = f"Yes, because going without costs more than {save} minutes a day on average."
    no = f"No, because going without costs less than {save} minutes a day on average."
    right, wrong = (yes, no) if loss > save else (no, yes)
    return Choice(
        given={"save": save, "redo": redo, "crash": crash},
        text=f"A backup takes {save} minutes a day. On {crash} % of days the computer fails, and "
        f"without a backup you lose {redo} minutes. Does the backup save time in the long run?",
        model="Made-up figures. Only the minutes matter.",
        answer=right,
        hints=[
            "Find the expected loss for a day with no backup.",
            "Weight the loss by its chance.",
        ],
        solution=f"Going without costs {crash} % × {redo} = {rounded(loss)} minutes a day on "
        f"average, and the backup costs {save}.",
        mistakes=[
            Mistake(wrong, mistakes.UNWEIGHTED, "That is the right comparison. Check the sum."),
            Mistake(
                f"Yes, because {redo} minutes is far more than {save}.",
                mistakes.UNWEIGHTED,
                "But you pay for the backup every day, and the computer seldom fails.",
            ),
            Mistake(
                "No, because on most days the computer does not fail.",
                mistakes.MISSED_OUTCOMES,
                "The rare days count too, in proportion to what they cost.",
            ),
        ],
    )


@question(level=2, standards="HSS-MD.B.5")
def stick_or_roll(rng: StableRandom) -> Number:
    """Stick, or roll again?"""
    sides = rng.choice([4, 6, 8, 10, 12, 20])
    die = Distribution(range(1, sides + 1))
    answer, kept = die.map(lambda roll: max(roll, die.mean())).mean(), sides // 2 + 1
    return Number(
        given={"sides": sides},
        text=f"You roll a die numbered 1 to {sides}, and score what it shows. Or you may give that "
        "up and roll once more, but then the second roll stands. What is your expected score "
        "with the best strategy?",
        model="The die is fair, and the rolls are independent.",
        kind="number",
        answer=answer,
        hints=["What is a new roll worth on average?", "Keep the first roll if it beats that."],
        solution=f"A new roll is worth {rounded(die.mean())}, so keep {kept} or more. Those "
        f"average {rounded(Fraction(kept + sides, 2))}, and come half the time. The mean of the "
        f"two is {shown(answer)}.",
        mistakes=[
            Mistake(die.mean(), mistakes.IGNORED_CONDITION, "You see the roll before you choose."),
            Mistake(
                Distribution.draw(die, 2, replace=True).map(max).mean(),
                mistakes.EXTRA_OUTCOMES,
                "That is the better of two rolls, but you cannot go back to the first.",
            ),
        ],
    )


@question(level=2, standards="HSS-MD.B.7")
def games_to_tell(rng: StableRandom) -> Number:
    """How many games?"""
    edge = Fraction(rng.choice([2, 4, 5, 8, 10, 20, 25, 40]), 1000)
    return Number(
        given={"edge": edge},
        text=f"You hope that your strategy wins {percent(Fraction(1, 2) + edge)} of its games, not "
        "50 %. After how many games would two standard errors be as small as that edge?",
        model="Independent games with no ties. Take the standard error to be 0.5/√n.",
        kind="number",
        unit="games",
        answer=1 / edge**2,
        hints=[f"The edge is {rounded(edge)}.", f"Solve 2 × 0.5/√n = {rounded(edge)}."],
        solution=f"1/√n = {rounded(edge)}, so √n = {1 / edge}, and n = {shown(1 / edge**2)}.",
        mistakes=[
            Mistake(1 / edge, mistakes.NO_SQUARE_ROOT, "That is √n. Square it."),
            Mistake(1 / edge**2 / 4, mistakes.WRONG_SPREAD, "That is for one standard error."),
        ],
    )


@question(level=2, standards="HSS-MD.B.5 HSS-MD.B.7")
def safe_or_risky_route(rng: StableRandom) -> Parts:
    """Two ways to the station."""
    quick, slow, steady = rng.randint(8, 14), 5 * rng.randint(7, 12), rng.randint(17, 24)
    jam = Fraction(rng.randint(1, 3), 10)
    if quick + jam * (slow - quick) == steady:
        steady += 1
    mean = Distribution({quick: 1 - jam, slow: jam}).mean()
    even = Fraction(steady - quick, slow - quick)
    routes = ["The main road", "The back road"]
    better, worse = routes if mean < steady else reversed(routes)
    return Parts(
        given={"quick": quick, "slow": slow, "steady": steady, "jam": jam},
        text=f"The back road to the station always takes {steady} minutes. The main road takes "
        f"{quick}, unless there is a jam, when it takes {slow}. A jam has probability "
        f"{rounded(jam)}.",
        model="Made-up figures. You must choose before you know about a jam.",
        parts=[
            Number(
                text="Find the expected time by the main road.",
                answer=mean,
                kind="number",
                unit="minutes",
                solution=f"{rounded(1 - jam)} × {quick} + {rounded(jam)} × {slow} "
                f"{comes_to(mean)}.",
                mistakes=[
                    Mistake(
                        Fraction(quick + slow, 2),
                        mistakes.UNWEIGHTED,
                        "A jam is rarer than a clear road, so it must count for less.",
                    )
                ],
            ),
            Choice(
                text="Which road takes less time in the long run?",
                answer=better,
                options=routes,
                shuffle=False,
                solution=f"Compare {rounded(mean)} minutes with {steady}.",
                mistakes=[Mistake(worse, WRONG_AIM, "Compare the two expected times.")],
            ),
            Number(
                text="What probability of a jam would make the two expected times equal?",
                answer=even,
                solution=f"Solve {quick} + p × {slow - quick} = {steady}, to get {shown(even)}.",
                mistakes=[Mistake(1 - even, mistakes.COMPLEMENT, "That is for no jam.")],
            ),
        ],
        hints=["Weight each time by its probability.", "In (c), call the probability p."],
    )


@question(level=3, standards="HSS-MD.B.7")
def unfair_trial(rng: StableRandom) -> Explanation:
    """The best of many."""
    ideas, wins = 5 * rng.randint(3, 6), rng.randint(58, 60)
    one = at_least_by_luck(wins, 100)
    return Explanation(
        given={"ideas": ideas, "wins": wins},
        text=f"A friend tries {ideas} strategies, each for 100 games against blocker. The best "
        f"wins {wins}. “Luck alone does that only {percent(one, 2)} of the time, so this one "
        "is really better.” What is wrong, and what should your friend do next?",
        model="Independent games with no ties.",
        hints=[
            "Suppose that none is better than blocker. How many chances did luck get?",
            "Which games could test the favourite fairly?",
        ],
        solution=f"Luck had {ideas} tries. At least one equal strategy would reach {wins} with "
        f"probability {percent(1 - (1 - one) ** ideas, 2)}. The games that picked the favourite "
        "cannot also test it. Try that one strategy on new deals, with the seats rotated and "
        "the number of games fixed beforehand.",
    )


@question(level=3, standards="HSS-MD.B.5")
def write_a_coach(rng: StableRandom) -> Function:
    """Write a coach."""

    def pair_chance(hand: str, wanted: str, unseen: dict[str, int]) -> float:
        helpful = [n for flake, n in unseen.items() if flake in hand and flake in wanted]
        return sum(helpful) / sum(unseen.values())

    def no_pair_yet(rng: StableRandom) -> tuple[str, str, dict[str, int]]:
        hand = rng.choices("ABCDE", k=3)
        wanted = rng.choices([flake for flake in "ABCDE" if hand.count(flake) < 2], k=3)
        return "".join(hand), "".join(wanted), {flake: rng.randint(0, 7) for flake in "ABCDE"}

    unseen = {"A": 5, "B": 2, "C": 7, "D": 6}
    return Function(
        text="Write pair_chance(hand, wanted, unseen): the probability that the pile's top card "
        "gives you a wanted pair. hand and wanted are strings of letters, such as AAB, and unseen "
        "is a dict from each letter to its unseen copies.",
        model="Every unseen card is equally likely, and the hand holds no wanted pair yet.",
        answer=pair_chance,
        cases=[
            ("ACD", "AB", unseen),
            ("ABD", "AAB", unseen),
            ("CDD", "AB", unseen),
            ("BCD", "ACD", {"A": 1, "B": 9, "C": 4, "D": 3}),
        ],
        random_case=no_pair_yet,
        hints=["A card helps if it is wanted and you hold one.", "Divide by all the unseen cards."],
        solution="Add the unseen copies of each snowflake that is both wanted and held, counting "
        "each snowflake once. Divide by all the unseen cards.",
        mistakes=[
            Mistake(
                lambda hand, wanted, unseen: (
                    sum(unseen[flake] for flake in wanted if flake in hand) / sum(unseen.values())
                ),
                mistakes.OVERLAP_TWICE,
                "A snowflake that is wanted twice still has the same copies.",
            ),
            Mistake(
                lambda hand, wanted, unseen: (
                    sum(map(unseen.get, set(wanted))) / sum(unseen.values())
                ),
                mistakes.EXTRA_OUTCOMES,
                "A wanted card makes a pair only if you hold its twin.",
            ),
        ],
    )


@question(level=1, standards="HSS-MD.B.5", reserved=True)
def guess_or_skip(rng: StableRandom) -> Number:
    """Guess, or leave it blank?"""
    options, right, wrong = rng.randint(3, 5), rng.randint(5, 9), rng.randint(1, 4)
    if right == (options - 1) * wrong:
        right += 1
    answer = Distribution({right: 1, -wrong: options - 1}).mean()
    return Number(
        given={"options": options, "right": right, "wrong": wrong},
        text=f"In a quiz, a right answer scores {right}, a wrong one scores −{wrong}, and a blank "
        f"scores 0. A question has {options} options, and you have no idea. What is your expected "
        "score if you guess?",
        model="A made-up quiz. One option is right, and you pick at random.",
        kind="number",
        unit="points",
        answer=answer,
        hints=["How likely is a guess to be right?", "Weight each score by its probability."],
        solution=f"1/{options} × {right} − {options - 1}/{options} × {wrong} = {shown(answer)}. "
        f"So on average it is better to {'guess' if answer > 0 else 'leave it blank'}.",
        mistakes=[
            Mistake(Fraction(right - wrong, 2), mistakes.UNWEIGHTED, "Most guesses are wrong."),
            Mistake(Fraction(right, options), mistakes.MISSED_OUTCOMES, "Count the losses too."),
        ],
    )


@question(level=2, standards="HSS-MD.B.7", reserved=True)
def short_match(rng: StableRandom) -> Number:
    """A short match."""
    games = rng.randint(6, 12)
    wins = games - rng.randint(1, 2)
    one = at_least_by_luck(wins, games)
    return Number(
        given={"games": games, "wins": wins},
        text=f"Two table-tennis players play {games} games, and one of them wins {wins}. If they "
        f"were equally good, how likely is it that one or the other would win at least {wins}?",
        model="Independent games, with no ties.",
        answer=2 * one,
        hints=["Use the binomial distribution for one player.", "Either could be the lucky one."],
        solution=f"One named player does it in {one * 2**games} of the {2**games:,} ways. Twice "
        f"that gives {shown(2 * one)}.",
        mistakes=[
            Mistake(one, mistakes.ONE_EVENT_ONLY, "That is for one named player."),
            Mistake(
                Fraction(2 * comb(games, wins), 2**games),
                mistakes.MISSED_OUTCOMES,
                f"That is for exactly {wins}. Count the bigger wins too.",
            ),
        ],
    )
