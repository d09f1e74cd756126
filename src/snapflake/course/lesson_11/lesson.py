"""Lesson 11, from top to bottom as the pupil meets it."""

from fractions import Fraction
from itertools import combinations

from snapflake import snow
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_11 import exercises
from snapflake.course.lesson_11.shared import (
    CLAIMED_PROOF,
    PUT_BACK,
    WRONG_AIM,
    at_least_by_luck,
    copies_in,
    wait_for_first,
)
from snapflake.course.model import Pool
from snapflake.course.truths import by_comparing, nearest
from snapflake.course.writing import Draft, with_python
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
    Tap,
    Tiles,
    comes_to,
    mistakes,
    pictures,
    trials,
)

LATER_PILE, DS_LEFT, ES_LEFT = 79, 4, 7  # the position in which both spare cards are gifts
FIRST_TURN = [
    pictures.snowflakes("ABC", "You want"),
    pictures.snowflakes("DEF", "They want"),
    pictures.snowflakes("A D* G* H", "You hold"),
]
LATER_PILE_HOLDS = copies_in("in the pile", D=DS_LEFT, E=ES_LEFT)
FIRST_E = Distribution([min(places) for places in combinations(range(1, 6), 2)])

JUDGED_BY_RESULT = mistakes.named("judged-by-result", "Judged a choice by how it turned out")
UNFAIR_COMPARISON = mistakes.named("unfair-comparison", "Let something other than skill decide")
MISCOUNTED_CARDS = mistakes.named("miscounted-cards", "Counted the wrong cards")
KEPT_LOOKING = mistakes.named("kept-looking", "Overlooked that every look gives luck another try")

page = Draft(
    "11-beat-the-computer",
    "Beat the computer",
    """
    In Älska Snö you make choices, so you can play well or badly. In this lesson you will work out
    which card to throw, and teach your rule to the computer. Then comes the hard part: finding out
    whether it really wins more.
    """,
    shows_code=True,
)

page.part("Which card should you throw?")
page.episode("spare-cards", "Spare cards")


@page.step
def spare_in_hand(released: bool) -> Number | Tap:
    text = (
        "Your instruction cards ask for pairs of A, B and C. You hold A, D, G and H. A card is "
        "spare if no instruction card asks for it."
    )
    hints = "Which cards could never be part of a pair that you need?"
    solution = "You keep the A, since one more A would make a pair. That leaves D, G and H."
    keep = MISCOUNTED_CARDS, "One of your instruction cards asks for the A."
    if released:
        return Number(
            text=f"{text} How many spare cards do you have?",
            answer=3,
            kind="number",
            hints=hints,
            solution=solution,
            mistakes=[
                Mistake(4, *keep),
                Mistake(1, mistakes.COMPLEMENT, "That is how many of them you want."),
            ],
        )
    return Tap(
        text=f"{text} Pick every spare card in your hand.",
        pictures=pictures.snowflakes("ABC", "Your instruction cards"),
        among=pictures.snowflakes("ADGH", "Your hand"),
        answer="DGH",
        hints=hints,
        solution=solution,
        mistakes=[Mistake("ADGH", *keep)],
    )


page.text("""
    On your turn you take a card, and then **throw** one: you play it face up, where the next player
    may take it. The first to lay all three of their pairs wins.

    Play a game against the computer. Each time that you throw a card, notice how you chose it. Do
    you ever look at what the computer wants?
""")
page.widget("cell-dcc31f58", "SnowTable", "greedy", seed=11)

page.finish(
    "A spare card is of no use to you. But it may be just the card that your opponent needs."
)

page.episode("the-d-or-the-g", "The D or the G?")
page.text("It is the first turn of a game for two. Should you throw the D or the G?")


@page.step
def unseen_on_first_turn() -> Parts:
    return Parts(
        text="Start by counting. The deck has 100 cards, with ten of each snowflake. You can see "
        "the six instruction "
        "cards, and the four in your hand. Your opponent's three cards are hidden.",
        pictures=FIRST_TURN,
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


@page.step(after=unseen_on_first_turn)
def worth_of_each_throw() -> Table:
    from_the_pile = Distribution({1: 26, 0: 90 - 26}).mean()
    return Table(
        text="Your opponent takes your card if they want it, and otherwise takes from the pile. "
        "Treat every unseen card as equally likely to be on top. For each throw, find the "
        "expected number of wanted cards that they take.",
        pictures=FIRST_TURN[1:],
        columns=["You throw", "Expected number"],
        rows={"the D": [1], "the G": [from_the_pile]},
        hints="They take either 1 wanted card or 0. Weight each by its probability.",
        solution="Throwing the D hands them 1, for certain. Throwing the G gives them 1 × 26/90 "
        "+ 0 × 64/90, which "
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


@page.step(after=worth_of_each_throw)
def unlucky_throw() -> Choice:
    return Choice(
        text="You throw the G. Your opponent takes an E from the pile, and lays a pair! Was your "
        "throw a mistake?",
        pictures=[pictures.snowflakes("G", "You throw"), pictures.snowflakes("EE", "They lay")],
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


page.finish("Compare choices by what they give on average, and not by how one game turns out.")

page.episode("when-every-spare-card-helps-them", "When every spare card helps them")


@page.prediction
def which_gift() -> Guess:
    options = ["The D, which is scarce", "The E, which is common", "It makes no difference"]
    # Given one snowflake, they must wait for the other. The longer wait is better for you.
    after_d, after_e = wait_for_first(ES_LEFT, LATER_PILE), wait_for_first(DS_LEFT, LATER_PILE)
    return Guess(
        text="In another game, your only spare cards are a D and an E. Your opponent needs just "
        "those two pairs, and you watched them take one of each. The pile's 79 cards include 4 "
        "Ds and 7 Es. Either throw gives them a pair. Which should you throw?",
        pictures=[pictures.snowflakes("DE?", "They hold"), *LATER_PILE_HOLDS],
        options=options,
        reveal="Throw the E. Think about which snowflake they will still need afterwards. Next "
        "you will "
        "work out how much difference it makes.",
        truth=by_comparing(after_d, after_e, options),
    )


page.text("""
    Either throw hands over one wanted card, so we need a finer measure. A player's **wait** is the
    number of cards that they must still draw to finish. To keep it simple, we pretend that they
    draw from the pile alone. Try a tiny pile first.
""")


@page.deck
def draw_until_an_e() -> trials.Experiment:
    return trials.Experiment(
        text="This pile of five has two Es. Draw until you get one. How long do you wait?",
        draw=trials.snowflakes(deck="EEGHJ", until=lambda cards: cards[-1] == "E"),
        note=trials.Dots("Wait", len, low=1, high=4, or_more=False),
        mark=lambda cards: [len(cards) - 1],
        exact=lambda: FIRST_E,
        exact_after="first-e-of-five",
    )


@page.step
def first_e_of_five() -> DistributionTable:
    return DistributionTable(
        text="A pile of five cards has two Es. They can lie in 10 equally likely pairs of places: "
        "1 and 2, 1 and 3, and so on. You draw until you get an E. Find the distribution of the "
        "wait, and its mean.",
        pictures=pictures.snowflakes("G E* H E* J", "Places 2 and 4: a wait of 2"),
        variable="Wait",
        probabilities=FIRST_E,
        mean=True,
        hints="List the 10 pairs. The wait is the smaller place in each.",
        solution="The first E is in place 1 in four of the pairs, in place 2 in three, and so "
        "on. The mean is 2.",
        mistakes=[
            Mistake(
                {f"P({wait})": Fraction(1, 4) for wait in range(1, 5)},
                mistakes.EQUALLY_LIKELY,
                "Count the pairs that start with each place.",
            )
        ],
    )


page.finish(
    "When two choices look alike, find a finer measure. Here it is the wait.", dealt=draw_until_an_e
)

page.episode("the-smaller-gift", "The smaller gift")


@page.step(after=first_e_of_five)
def rule_for_the_wait() -> Tiles:
    return Tiles(
        text="The gaps of lesson 7 give a quicker way. Two Es cut the other cards into three gaps, "
        "which are equally long on average. You draw the first gap, and then an E. Build the rule "
        "for any pile.",
        pictures=pictures.snowflakes("(G) E (H) E (J)", "A gap before, between and after"),
        frame="Mean wait = ▢ ÷ ▢ + ▢",
        answer=["other cards", "(Es + 1)", "1"],
        hints="Share the other cards among the gaps. How many gaps are there?",
        solution="There is one more gap than there are Es. For the pile of five, the rule gives "
        "3 ÷ 3 + 1 = 2, just as your table did.",
        mistakes=[
            Mistake("Es", mistakes.OFF_BY_ONE, "Two Es make three gaps, and not two."),
            Mistake("all cards", MISCOUNTED_CARDS, "The Es themselves are not in the gaps."),
            Mistake("0", mistakes.OFF_BY_ONE, "You must draw the E as well."),
        ],
    )


@page.step(after=rule_for_the_wait)
def wait_after_each_gift() -> Parts:
    return Parts(
        text="Now use the gaps on the real pile. It has 79 cards, with 4 Ds and 7 Es.",
        pictures=LATER_PILE_HOLDS,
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
                solution="The other 75 cards lie in 5 gaps, so the wait is 75 ÷ 5 + 1 = 16 cards.",
                mistakes=[
                    Mistake(15, mistakes.OFF_BY_ONE, "They must draw the D as well."),
                    Mistake(Fraction(LATER_PILE, DS_LEFT), mistakes.CARD_IS_GONE, PUT_BACK),
                ],
            ),
        ],
    )


@page.step(after=wait_after_each_gift)
def why_give_the_common_card() -> Explanation:
    return Explanation(
        text="A friend says: “There are more Es than Ds, so throwing the E helps them more.” Put "
        "your friend right, without using any numbers.",
        solution="Either throw gives them one pair. What matters is the pair that they still need. "
        "They would soon have found an E anyway, but a D is hard to come by.",
    )


page.finish("If you must give a gift, give the card that they could most easily have found anyway.")

page.episode("ask-the-computer", "Ask the computer")
page.text("`best_throw` works out both players' mean waits, for every card that you could throw.")
page.demonstration(
    "cell-2ec13627",
    """
    from snapflake import snow
    from snapflake.widgets import After

    view = snow.View.imagine(
        hand="ABDE",
        wanted="AB",
        next_wanted="DE",
        next_known="DE",  # you watched your opponent take these
        seen="DDDFFFGHIJ",  # two laid pairs with their instruction cards, and four cards that were left
    )
    advice = snow.odds.best_throw(view)
    After("wait-after-each-gift", advice)
    """,  # noqa: E501
    after=wait_after_each_gift,
)


@page.step(after=wait_after_each_gift)
def read_the_advice() -> Choice:
    return Choice(
        text="You want pairs of A and B, and hold A, B, D and E. Find your two answers in the "
        "computer's table. Throwing the A would keep your opponent waiting longer still. What "
        "does the table show against it?",
        pictures=pictures.snowflakes("A* B D E", "You hold"),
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


@page.step
def choose_the_gift() -> Parts:
    return Parts(
        text="In another game your opponent needs a pair of Fs and a pair of Js, and holds one of "
        "each. You must throw an F or a J. The pile has 65 cards, with 2 Fs and 5 Js.",
        pictures=copies_in("in the pile", F=2, J=5),
        parts=[
            Choice(
                text="Which throw leaves them the longer wait?",
                answer="The J",
                options=["The F", "The J"],
                shuffle=False,
                solution="Throw the J, so that they must look for one of the scarce Fs.",
                mistakes=[
                    Mistake(
                        "The F",
                        WRONG_AIM,
                        "Then they still need a J, and Js are easier to find than Fs.",
                    )
                ],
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


page.finish(
    "The computer's advice is exact for the waits. Whether it wins more games is another question."
)

page.part("Is it really better?")
page.episode("what-can-luck-do", "What can luck do?")
page.text(
    "A friend says: “I played 20 games with my **strategy**, or rule of play, and won 13. It "
    "works!”"
)


@page.deck
def a_match_of_twins() -> trials.Experiment:
    return trials.Experiment(
        text="Here two equal strategies play a match of 20 games, and a coin decides each game. "
        "How often does one or the other win 13 or more?",
        draw=trials.coins(20, verb="Play"),
        note=trials.Dots("Wins for heads", lambda games: games.count("H"), high=20, or_more=False),
        event=trials.Event("One wins 13 or more", lambda wins: max(wins, 20 - wins) >= 13),
        exact=lambda: 2 * at_least_by_luck(13, 20),
        exact_after="write-lopsided",
    )


@page.step_about(a_match_of_twins)
def share_of_lucky_matches(tally: trials.Tally) -> Number:
    return Number(
        given={"matches": tally.trials, "lucky": tally.hits},
        text=f"{tally.who} played {tally.trials:,} matches between equal strategies. In "
        f"{tally.hits:,} of them, one won 13 or more. Estimate the probability that luck alone "
        "does that.",
        answer=float(tally.share),
        hints="Divide by the number of matches.",
        solution=f"{tally.hits:,} ÷ {tally.trials:,} {comes_to(tally.share)}. This estimates the "
        "p-value of your friend's result, as in lesson 8. We count a big win for either side, "
        "since either would have looked like a real difference. Only a small p-value is evidence "
        "of one.",
    )


@page.step
def three_of_four_by_luck() -> Number:
    return Number(
        text="A shorter match can be counted exactly. Two identical strategies play four games, "
        "so each game is like a toss of a fair "
        "coin. What is the probability that one or the other wins at least three?",
        pictures=pictures.coins("H T H H", "One way: 3 games to 1"),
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


page.finish("Before you trust a winner, ask how often luck alone would win by as much.")

page.episode("four-thousand-matches", "Four thousand matches")
page.text(
    "This function plays 4,000 matches between equal players. So far, it watches only one player."
)
page.editor(
    "lopsided",
    """
    from random import Random


    def lopsided(games, wins):
        rng = Random(11)
        count = 0
        for _ in range(4_000):
            mine = sum(rng.random() < 0.5 for _ in range(games))
            if mine >= wins:  # what about the other player?
                count += 1
        return count / 4_000


    lopsided(games=20, wins=13)
    """,
)


@page.step(needs_python=True)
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
        text="Finish lopsided(games, wins). It should give the share of matches in which either "
        "player wins at least that many games. The check "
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


page.finish("Equal players often look unequal in a short match.", dealt=a_match_of_twins)

page.episode("watch-the-evidence-grow", "Watch the evidence grow")


def blockers_share() -> float:
    """Of its games against greedy. Only a simulation gives it."""
    match = snow.tournament(["blocker", "greedy"], 2_000, seed=11, progress=False)
    return match.wins["blocker"].value


@page.prediction
def blocker_against_greedy() -> Guess:
    shares = {"About half": 0.5, "About 6 in 10": 0.6, "About 8 in 10": 0.8, "Nearly always": 1}
    return Guess(
        text="Two strategies both take the thrown card if they want it. Greedy then throws any "
        "spare card. Blocker throws one that the next player does not want, if it can. How much "
        "of the time does blocker beat greedy?",
        pictures=[
            pictures.snowflakes("DEF", "The next player wants"),
            pictures.snowflakes("DGH", "Greedy throws any of these"),
            pictures.snowflakes("(D) G H", "Blocker keeps the D back"),
        ],
        options=list(shares),
        reveal="A little over 6 in 10. But how could you find that out, and be sure of it?",
        truth=lambda: nearest(blockers_share(), shares),
        is_simulated=True,
    )


page.text("""
    The band in this explorer is the 95 % interval for the challenger's share of the wins.

    1. Play `blocker` against `greedy`, ten games at a time. When are you convinced?
    2. Make `random`, which takes and throws at random, the challenger. Why
       does that take so few games?
    3. Let `greedy` play itself, and start again a few times. Does the challenger ever look better?
""")
page.widget(
    "cell-41446361",
    "HeadToHead",
    seed=11,
    games=10,
    after=blocker_against_greedy,
    pool=Pool("Wins for blocker against greedy"),
)


@page.step
def stop_when_ahead() -> Choice:
    return Choice(
        text="Your friend has a new plan: “I will look after every game, and stop as soon as the "
        "interval says that my strategy looks better.” What will that do?",
        answer="It will make a false alarm more likely.",
        solution="A false alarm is finding a difference when there is none. A 95 % interval "
        "misleads about one time in twenty if you look once. Look again and again, and luck gets "
        "many tries. So fix the number of games before you start.",
        mistakes=[
            Mistake(
                "It will save games, and do no harm.",
                KEPT_LOOKING,
                "Let greedy play itself, and watch. Does one ever look better for a while?",
            ),
            Mistake(
                "It will prove which one is better.",
                CLAIMED_PROOF,
                "Could the same plan ever pick greedy over greedy?",
            ),
        ],
    )


@page.step(after=stop_when_ahead)
def why_not_stop_when_ahead() -> Explanation:
    return Explanation(
        text="Your friend replies: “But every game that I played was a fair one, and I counted "
        "them all. How can choosing when to stop be cheating?” Answer them.",
        solution="Between equal players, the lead wanders up and down by luck. Your friend plays "
        "on whenever it is down, and stops only when it is up. So they are picking a lucky moment.",
    )


page.finish("Fix the number of games before you start. Every extra look gives luck another try.")

page.episode("a-fair-comparison", "A fair comparison")
page.text(
    "Skill is not all that decides a match. One player may get the better seat, or the better "
    "cards."
)


@page.step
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


page.demonstration(
    "cell-c750ba2d",
    """
    from snapflake import snow
    from snapflake.widgets import After

    seed = 11  # change this number to get other deals
    match = snow.tournament(["blocker", "greedy"], games=20_000, seed=seed, progress=False)
    After("design-the-match", match)
    """,
    after=design_the_match,
)


@page.step(after=design_the_match)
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


@page.step
def match_of_four_hundred() -> Parts:
    return Parts(
        text="A friend fixes a match of 400 independent games, with no ties, and tosses for the "
        "seats each time. Their strategy wins 212. For equal strategies, the share of wins in "
        "n games has a standard error of 0.5/√n.",
        parts=[
            Number(
                text="How many standard errors above a half is their share?",
                answer=(Fraction(212, 400) - Fraction(1, 2)) / Fraction(1, 2 * 20),
                kind="number",
                hints="Find the share, take away 0.5, and divide by the standard error.",
                solution="The share is 0.53, and the standard error is 0.025.\nStandard errors = "
                "(0.53 − 0.5) ÷ 0.025\n= 1.2",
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


page.finish(
    "Give both strategies the same seats and deals. Even then, games give evidence and not proof."
)

page.part("Can you beat blocker?")
page.episode("teach-it-your-rule", "Teach it your rule")
page.text(
    "With no safe card, `blocker` gives away any spare card. You know better, so teach the "
    "computer."
)
page.editor(
    "my_throw",
    """
    def my_throw(spare, they_want, unseen):
        safe = [card for card in spare if card not in they_want]
        if safe:
            return safe[0]
        return spare[0]  # every spare card is a gift, so choose with care
    """,
)


@page.step(needs_python=True)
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
        text="In my_throw, spare lists your spare cards, and they_want lists your opponent's "
        "open instruction cards. unseen['D'] is the number of Ds that you have not seen. Change "
        "the last line, so that it gives away the card with the most unseen copies.",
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
        "anyway.",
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


page.text(
    """
    The code below makes a strategy called `Mine`. It takes cards as `greedy` does, but asks your
    function what to throw. Its `view` holds all that its seat can see.
    """,
    with_python("Run the cell again after each change, and read the verdict under the table."),
)
page.editor(
    "Mine",
    """
    from snapflake import snow


    class Mine(snow.Greedy):
        def play(self, view, rng):
            spare = [card for card in view.hand if card not in view.wanted]
            return my_throw(spare, view.next_wanted, view.unseen)


    seed = 11
    my_match = snow.tournament([Mine, "blocker"], games=1_000, seed=seed, progress=False)
    my_match
    """,
    uses_earlier=True,
)
page.text(
    """
    Were you hoping for more? With your rule or without it, Mine wins close to half of the games.
    The rule matters only when every spare card is a gift, and then only if some are scarcer than
    others.

    The same goes for best_throw. In the manual's tournament of 3,000 games, any gap was too small
    to see.
    """,
    after=write_my_throw,
)

page.text(
    with_python("Now try ideas of your own, by changing `Mine` above."),
    "Here is more of what a strategy's `view` holds.",
)
page.text("""
    | | Holds |
    |---|---|
    | `view.next_known` | cards that you watched your opponent take, and that they still hold |
    | `view.pile_size` | how many cards are left in the pile |
""")
page.text(
    """
    Could you avoid a card that you know would make their pair? If it would win them the game, is it
    worth throwing a card that you want instead?
    """,
    with_python("""
        In Jupyter, you can play against your strategy yourself, by running `SnowTable(Mine)` in a
        new cell.
    """),
)
page.finish("A sensible rule can still matter too seldom to show in the wins.")

page.episode("how-small-a-gap-can-you-see", "How small a gap can you see?")


@page.deck
def a_slightly_better_player() -> trials.Experiment:
    return trials.Experiment(
        text="This strategy really is better: it wins 55 % of its games, shown as green. Let it "
        "play 20. How often does it fail to win the match?",
        draw=trials.spinner({"green": 11, "red": 9}, 20, verb="Play"),
        note=trials.Dots("Wins", lambda games: games.count("green"), high=20, or_more=False),
        event=trials.Event("Fails", lambda wins: wins <= 10),
        by_hand="Shuffle 11 black cards with 9 red. Draw one for each game, and put it back. It "
        "wins on black.",
    )


@page.step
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
        solution="You need 400 games for 55 %, and 10,000 for 51 %. Even with that many, you "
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


@page.step(after=games_for_an_edge)
def rule_for_the_games() -> Tiles:
    return Tiles(
        text="Build the rule that you have just used. About how many games does it take to see "
        "an edge?",
        frame="Games = ▢ ÷ ▢",
        answer=["1", "edge²"],
        spare=["2"],
        hints="An edge of 0.1 took 100 games.",
        solution="If 1/√n = edge, then √n = 1 ÷ edge. Square both sides.",
        mistakes=[
            Mistake("edge", mistakes.NO_SQUARE_ROOT, "That gives √n, and not n."),
            Mistake("√edge", mistakes.NO_SQUARE_ROOT, "To undo a square root, you square."),
        ],
    )


@page.step(after=rule_for_the_games)
def enough_for_the_edge() -> Choice:
    return Choice(
        text="A strategy really wins 55 % of its games. Is a match of 4,000 games likely to show "
        "that it is better?",
        answer="Yes, that is plenty.",
        solution="It is ten times the number in your table. The edge is then more than six "
        "standard errors, so luck will hardly ever hide it.",
        mistakes=[
            Mistake(
                "No, that is too few.",
                mistakes.NO_SQUARE_ROOT,
                "Use your rule. How many games does an edge of 0.05 need?",
            )
        ],
    )


page.finish("To see an edge that is half as big, you need four times as many games.")

page.episode("twenty-bright-ideas", "Twenty bright ideas")


@page.deck
def twenty_useless_ideas() -> trials.Experiment:
    return trials.Experiment(
        text="You try 20 ideas, and none is really better than blocker. Each still has 1 chance in "
        "40 of a false alarm, shown as red. How often do you get at least one?",
        draw=trials.spinner({"red": 1, "blue": 39}, 20, verb="Try"),
        note=trials.Running("A false alarm", lambda ideas: "red" in ideas, "None"),
        exact=lambda: 1 - Fraction(39, 40) ** 20,
        exact_after="twenty-ideas",
        by_hand="Take the picture cards out of a deck. Draw and put back 20 times. The ace of "
        "hearts is a false alarm.",
    )


@page.step
def twenty_ideas() -> Number:
    alarm = Fraction(1, 40)
    return Number(
        text="A 95 % interval lies wholly above the truth about 1 time in 40. So that is how often "
        "an idea that is only as good as blocker gets called the winner. You try 20 such ideas, "
        "each on new deals. Taking 1/40 as exact, what is the probability that at least one is "
        "called the winner?",
        answer=1 - (1 - alarm) ** 20,
        hints="Find the probability that none of them is.",
        solution="P(at least one) = 1 − (39/40)²⁰\n≈ 0.397\nThat is 39.7 %, although none of the "
        "ideas is any good.",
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


@page.step(after=twenty_ideas)
def how_to_test_a_favourite() -> Explanation:
    return Explanation(
        text="One of your 20 ideas was called the winner. What should you do before you believe "
        "it, and why?",
        solution="Try that one idea again, on new deals. You picked it because it did well in "
        "those games, and that may have been luck. Luck is unlikely to favour the same idea again.",
    )


page.finish(
    "The games that picked your favourite cannot also be its test.",
    dealt=twenty_useless_ideas,
    worked=twenty_ideas,
)

page.episode("is-the-best-average-always", "Is the best average always best?")


@page.step
def bus_or_bicycle() -> Parts:
    bus = Distribution({12: 4, 40: 1})
    return Parts(
        text="A made-up journey to school always takes 20 minutes by bicycle. The bus takes 12, "
        "except on one day in five, when a jam makes it 40.",
        pictures=pictures.bars(
            {"Mon": 12, "Tue": 12, "Wed": 40, "Thu": 12, "Fri": 12}, "A week by bus", up="Minutes"
        ),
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


@page.step
def last_shot(released: bool) -> Parts:
    number = Fraction if released else float
    two, three = number(2 * Fraction(6, 10)), number(3 * Fraction(3, 10))
    return Parts(
        text="In a made-up basketball match, you score a two-point shot with probability 0.6, and "
        "a three-point shot with probability 0.3.",
        parts=[
            Table(
                text="Find the expected points from each shot.",
                columns=["Shot", "Expected points"],
                rows={"for two": [two], "for three": [three]},
                hints="Multiply the points by the probability of getting them.",
                solution="The two-point shot is worth 1.2, and the other is worth 0.9.",
            ),
            Choice(
                text="You are two points behind, with time for one shot. If the scores end level, "
                "you win half of the time in extra time. Which shot is likelier to win the match?",
                answer="They are equally likely.",
                options=["The shot for two", "The shot for three", "They are equally likely."],
                shuffle=False,
                solution="The shot for two wins with probability 0.6 × 0.5 = 0.3, just like the "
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


page.finish("An expected value is the right guide only if it measures what you care about.")

page.section("Summary")
page.text(
    """
    - Compare choices by their expected values, using only what you can see. Check that you are
      averaging the thing that you care about.
    - Judge a choice by what was known when it was made, and not by how one game went.
    - Throw a safe card if you have one. If you must give a gift, the waits favour one that your
      opponent could easily find anyway.
    - A fair comparison evens out the seats and the deals, and fixes the number of games first.
    - Games give evidence, and not proof. A small edge takes thousands of games to show, and the
      best of many ideas needs a fresh test.
    """,
    after=last_shot,
)

page.section("Exercises")
page.text("""
    The first four are warm-ups. If you get stuck, take a hint. You can always have another go with
    new numbers.
""")
page.exercises(
    exercises.feed_or_block,
    exercises.longer_wait,
    exercises.daily_backup,
    exercises.luck_on_a_chart,
    exercises.stick_or_roll,
    exercises.games_to_tell,
    exercises.judge_the_match,
    exercises.safe_or_risky_route,
    exercises.many_false_alarms,
    exercises.unfair_trial,
)
page.editor(
    "pair_chance",
    '''
    def pair_chance(hand, wanted, unseen):
        """Write the function for the next exercise here."""
    ''',
)
page.exercises(exercises.write_a_coach, needs_python=True)
page.text("""
    **Go further.** Is blocking worth as much at a table of four? Try
    `snow.tournament(["blocker", "greedy", "greedy", "greedy"], games=20_000)`. Who gains from your
    care, apart from you?
""")
page.for_teacher(
    """
    **Answer.** Blocking still pays, but much less. It mostly hurts the next player, and the other
    two gain about as much as the blocker does.
    """,
    id="answer",
    code="""
    from snapflake import snow

    seed = 11
    table = ["blocker", "greedy", "greedy", "greedy"]
    four = snow.tournament(table, games=20_000, seed=seed, progress=False)
    four
    """,
)

LESSON = page.finished()
