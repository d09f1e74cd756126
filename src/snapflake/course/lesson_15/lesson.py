"""Lesson 15, from top to bottom as the pupil meets it."""

import random
from fractions import Fraction
from itertools import combinations

from snapflake import snow
from snapflake._support.wording import percent
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_15 import exercises
from snapflake.course.lesson_15.shared import (
    HALF,
    IGNORED_THE_CHOOSER,
    LEFT_OUT_THE_PRIOR,
    ONE_CLUE_ONLY,
    STOPPED_AT_THE_PRODUCT,
    bayes_table,
)
from snapflake.course.truths import by_comparing
from snapflake.course.writing import Draft, with_python
from snapflake.exercises import (
    Choice,
    Explanation,
    FrequencyTree,
    Function,
    Guess,
    Listing,
    Mistake,
    Number,
    Parts,
    Table,
    Tiles,
    mistakes,
    pictures,
    trials,
)
from snapflake.snow.odds.hands import after_throws, throw_chance

HANDS = Distribution(["AD", "AE", "DE"])
CAREFUL = {"AD": Fraction(1), "AE": Fraction(0), "DE": HALF}  # the chance that she throws the D
CARELESS = {"AD": HALF, "AE": Fraction(0), "DE": HALF}
ONE_OR_TWO = Distribution({1: 4, 2: 1})  # keepers
THREE_NEW = snow.odds.keepers_held(["new"] * 3)

THREE_HANDS = [pictures.snowflakes(hand, hand) for hand in HANDS]
HER_INSTRUCTIONS = pictures.snowflakes("ABC", "She wants")


def d_is_thrown(hand: str) -> list[pictures.Picture]:
    return [
        pictures.snowflakes("D", "Thrown"),
        pictures.snowflakes("?", hand),
        pictures.snowflakes("?", "The pile"),
    ]


page = Draft(
    "15-what-is-in-the-other-hand",
    "What is in the other hand?",
    """
    In Älska Snö you cannot see your opponent's hand. But you can see what she wants, and you can
    see what she throws away. In this lesson you will learn to read her hand from her throws, and to
    say exactly how sure you are.
    """,
    shows_code=True,
)

page.part("What does one throw tell you?")
page.episode("a-game-of-three-cards", "A game of three cards")


@page.step
def three_card_hands() -> Listing:
    return Listing(
        text="This tiny game has only an A, a D and an E. Your opponent is dealt two of them, and "
        "the third is the pile. List every hand that she could hold. Write each as its two "
        "letters.",
        pictures=pictures.snowflakes("ADE"),
        answer=combinations("ADE", 2),
        ordered=False,
        hints="Any one of the three cards could be the one that is left in the pile.",
        solution="There are three hands, and the shuffle makes them equally likely. Each is a "
        "hypothesis: one possible answer to the question “what is she holding?”",
    )


@page.step(after=three_card_hands)
def before_she_throws() -> Number:
    return Number(
        text="What is the probability that she was dealt the hand AD?",
        pictures=THREE_HANDS,
        answer=HANDS["AD"],
        hints="How many hands are there?",
        solution="It is 1/3, and so is each of the others. What you believe before a clue arrives "
        "is called your prior.",
        mistakes=[
            Mistake(Fraction(2, 3), mistakes.EXTRA_OUTCOMES, "That counts the hand AE as well."),
            Mistake(
                HALF,
                mistakes.HALF_FOR_ANYTHING,
                "There are three hands, and nothing rules one out yet.",
            ),
        ],
    )


@page.prediction
def where_the_a_is() -> Guess:
    options = ["In her hand", "In the pile", "It is an even chance"]
    hands = HANDS.updated(CAREFUL)
    return Guess(
        text="She must throw one card. She wants the A, so she never throws that. With D and E, "
        "she tosses a coin in secret. She throws the D. Where is the A more likely to be?",
        pictures=d_is_thrown("Her hand"),
        options=options,
        reveal="It is twice as likely to be in her hand. Most people say that it is an even "
        "chance, so let us see what they have missed.",
        truth=by_comparing(hands["AD"], hands["DE"], options),
    )


def one_little_game(rng: StableRandom) -> tuple[str, str, str]:
    """The card that she throws, the one that she keeps, and the pile."""
    first, second, pile = rng.shuffled("ADE")  # the shuffle tosses her coin too
    return (second, first, pile) if first == "A" else (first, second, pile)


@page.deck(after=where_the_a_is)
def find_the_a() -> trials.Experiment:
    return trials.Experiment(
        text="Play the tiny game. When she throws the D, where is the A?",
        draw=trials.own(
            one_little_game,
            looks="snowflakes",
            size=3,
            labels=["Thrown", "Her hand", "The pile"],
            noun="game",
        ),
        note=trials.Bars(
            ["In her hand", "In the pile"],
            lambda cards: "In her hand" if cards[1] == "A" else "In the pile",
        ),
        keep=lambda cards: cards[0] == "D",
        aside="She threw the E",
        mark=lambda cards: [cards.index("A")],
        exact=lambda: HANDS.updated(CAREFUL).map(
            lambda hand: "In her hand" if "A" in hand else "In the pile"
        ),
        exact_after="after-she-throws",
        by_hand="Play with a partner, and let any three different cards stand for A, D and E.",
    )


page.finish(
    "Two places are left for the A, but they need not be equally likely.",
    guessed=where_the_a_is,
    dealt=find_the_a,
)

page.episode("put-yourself-in-her-place", "Put yourself in her place")


@page.step(after=three_card_hands)
def would_she_throw_it() -> Table:
    return Table(
        text="She never throws the A, and with D and E she tosses a coin. With each hand, what is "
        "the probability that she throws the D?",
        pictures=THREE_HANDS,
        columns=["Hand", "Throws D"],
        rows={hand: [chance] for hand, chance in CAREFUL.items()},
        hints=["She never throws the A.", "With DE, she tosses a coin."],
        solution="With AD she must throw it, with AE she cannot, and with DE she does so half of "
        "the time. These numbers are the likelihoods. Each says how probable the clue would be, if "
        "that hypothesis were true. They need not add up to 1.",
        mistakes=[
            Mistake(
                {"AD, Throws D": HALF},
                IGNORED_THE_CHOOSER,
                "She never throws the A, so with AD she has no choice.",
            ),
            Mistake({"DE, Throws D": 1}, mistakes.MISSED_OUTCOMES, "She might throw the E."),
        ],
    )


@page.step(after=would_she_throw_it)
def sixty_little_games() -> FrequencyTree:
    return FrequencyTree(
        text="Imagine 60 of these games. Fill in how many you expect on each branch.",
        paths={("AD", "D"): 20, ("AE", "E"): 20, ("DE", "D"): 10, ("DE", "E"): 10},
        stages=["Her hand", "She throws"],
        filled=["all"],
        hints="Share the games among the three hands first. Then use your likelihoods.",
        solution="Each hand comes 20 times. Only the games with DE split in two.",
    )


@page.step(after=sixty_little_games, uses=sixty_little_games)
def after_she_throws() -> Number:
    return Number(
        text="You saw her throw the D, so keep only the games in which that happens. What is the "
        "probability that she holds the A?",
        answer=HANDS.updated(CAREFUL)["AD"],
        hints=["In how many games does she throw the D?", "In how many of those has she the A?"],
        solution="She throws the D in 30 games, and holds the A in 20 of them. So it is 2/3. What "
        "you believe after the clue is called your posterior.",
        mistakes=[
            Mistake(HALF, mistakes.EQUALLY_LIKELY, "Two hands are left. Count the games of each."),
            Mistake(Fraction(1, 3), STOPPED_AT_THE_PRODUCT, "Divide by the games that you kept."),
            Mistake(1, mistakes.CONDITION_TURNED, "She sometimes throws the D from DE, too."),
        ],
    )


page.demonstration(
    "cell-024f0ac5",
    """
    from snapflake.chance import seeded
    from snapflake.widgets import After

    seed = 15  # change this number to get other deals
    rng = seeded(seed)

    threw_the_d = has_the_a = 0
    for _ in range(6_000):
        hand = rng.sample("ADE", 2)
        thrown = rng.choice([card for card in hand if card != "A"])
        if thrown == "D":
            threw_the_d += 1
            if "A" in hand:
                has_the_a += 1

    After(
        "after-she-throws",
        f"In 6,000 games she threw the D {threw_the_d:,} times. She held the A in {has_the_a:,} "
        f"of those, which is {100 * has_the_a / threw_the_d:.1f} %.",
    )
    """,
    after=after_she_throws,
)
page.finish(
    "If two hands start equally likely, the one that explains the throw twice as well ends up "
    "twice as likely as the other.",
    dealt=find_the_a,
    worked=after_she_throws,
)

page.episode("find-the-recipe", "Find the recipe")


def recipe_as_released() -> Choice:
    return Choice(
        text="You should not need to imagine 60 games every time. Which recipe does the same job "
        "as your tree?",
        answer="Multiply each prior by its likelihood. Divide each result by their total.",
        solution="Each product is one path of your tree, and their total is the probability of "
        "the clue. Dividing by it makes the posteriors add up to 1. This is Bayes' rule from "
        "lesson 5, for any number of hypotheses.",
        mistakes=[
            Mistake(
                "Add each prior to its likelihood. Divide each result by their total.",
                mistakes.ADDED_ALONG_A_PATH,
                "That would leave some chance for AE, which has no D to throw.",
            ),
            Mistake(
                "Multiply each prior by its likelihood. Divide by the number of hands.",
                mistakes.WRONG_TOTAL,
                "Try it. Do your three answers add up to 1?",
            ),
        ],
    )


@page.step(after=after_she_throws)
def recipe_for_a_posterior(released: bool) -> Choice | Tiles:
    if released:
        return recipe_as_released()
    return Tiles(
        text="You should not need to imagine 60 games every time. Build a recipe that does the "
        "same job, for any one hypothesis.",
        pictures=THREE_HANDS,
        frame="Product = ▢ × ▢\nPosterior = product ÷ ▢",
        answer=["prior", "likelihood", "the products' total"],
        hints="You shared out the games by their priors, and then kept a part of each share.",
        solution="Each product is one path of the tree, and their total is the probability of the "
        "clue. Dividing by it makes the posteriors add up to 1. This is Bayes' rule from lesson 5, "
        "for any number of hypotheses.",
        mistakes=[
            Mistake(
                "the number of hands",
                mistakes.WRONG_TOTAL,
                "Then the posteriors would not add up to 1.",
            ),
            Mistake(
                "1",
                STOPPED_AT_THE_PRODUCT,
                "You kept only 30 of the 60 games, and divided by those.",
            ),
        ],
    )


@page.step(after=recipe_for_a_posterior)
def careless_brother() -> Table:
    return bayes_table(
        "Hand",
        HANDS,
        CARELESS,
        text="Her little brother takes over. He throws either card at random, without looking. He "
        "happens to throw the D. Finish the table.",
        pictures=d_is_thrown("His hand"),
        filled=["Prior, AD", "Prior, AE", "Prior, DE", "Likelihood, AE", "Product, AE"],
        hints=["With AD, how often does he throw the D?", "Divide each product by their total."],
        solution="This time it really is an even chance! You saw the very same card, and yet it "
        "told you something else. To read a clue, you must know how it was chosen.",
        mistakes=[
            Mistake({"Likelihood, AD": 1}, IGNORED_THE_CHOOSER, "He might throw the A."),
            Mistake(
                {"Posterior, AD": Fraction(1, 6), "Posterior, DE": Fraction(1, 6)},
                STOPPED_AT_THE_PRODUCT,
                "The posteriors must add up to 1.",
            ),
        ],
    )


page.finish(
    "To update, multiply each prior by its likelihood. Then divide each product by their total."
)

page.episode("who-chose-the-clue", "Who chose the clue?")


@page.step(after=careless_brother)
def why_the_same_card_differs() -> Explanation:
    return Explanation(
        text="She threw the D, and so did her careless brother. Why does the same card make the A "
        "likelier to be in her hand than in his?",
        pictures=d_is_thrown("The hand"),
        solution="With AD she is forced to throw the D, but he throws it only half of the time. So "
        "her D points towards AD, while his fits AD and DE equally well.",
    )


@page.step
def bag_behind_my_back() -> Number:
    bags = Distribution({"small": 2, "big": 4})
    after = bags.updated({"small": Fraction(3, 4), "big": Fraction(1, 10)})
    return Number(
        text="A small bag has 3 red counters and 1 blue. A big bag has 1 red and 9 blue. I roll a "
        "die in secret, and take the small bag on a five or a six. Otherwise I take the big one. I "
        "draw a counter, and it is red. What is the probability that I took the small bag?",
        pictures=[
            pictures.bag({"red": 3, "blue": 1}, "Small bag"),
            pictures.bag({"red": 1, "blue": 9}, "Big bag"),
        ],
        answer=after["small"],
        hints=["The die gives the priors.", "Each bag's share of red is its likelihood."],
        solution="The small bag's product is 2/6 × 3/4 = 1/4. The big bag's is 1/15, in the same "
        "way.\nP(small bag) = 1/4 ÷ (1/4 + 1/15)\n= 15/19",
        mistakes=[
            Mistake(Fraction(15, 17), LEFT_OUT_THE_PRIOR, "The bags were not equally likely."),
            Mistake(Fraction(1, 4), STOPPED_AT_THE_PRODUCT, "Now divide by the total."),
            Mistake(Fraction(3, 4), mistakes.CONDITION_TURNED, "That is red, given the small bag."),
            Mistake(bags["small"], mistakes.IGNORED_CONDITION, "That is before you saw the red."),
            Mistake(
                Fraction(4, 14),
                mistakes.EQUALLY_LIKELY,
                "The counters are not all in one bag, so they are not equally likely.",
            ),
        ],
    )


page.finish("To read a clue, you must know how it was chosen. That is what the likelihoods say.")

page.part("Three doors, and three turns")
page.episode("stay-or-switch-doors", "The game show")


def one_show(rng: StableRandom) -> list[str]:
    """What is behind each door, and which one the host opens. You have picked the first."""
    doors = list(rng.shuffled(["Prize", "Empty", "Empty"]))
    doors[rng.choice([door for door in (1, 2) if doors[door] == "Empty"])] = "Opened"
    return doors


@page.deck
def play_the_game_show() -> trials.Experiment:
    return trials.Experiment(
        text="One of three doors hides a prize. You pick door 1. The host knows where the prize "
        "is, and opens another door that is empty. Should you switch to the last one?",
        draw=trials.own(
            one_show, looks="words", size=3, labels=["Your door", "Door 2", "Door 3"], noun="show"
        ),
        note=trials.Bars(
            ["Switching wins", "Staying wins"],
            lambda doors: "Staying wins" if doors[0] == "Prize" else "Switching wins",
        ),
        mark=lambda doors: [doors.index("Prize")],
        exact=lambda: Distribution({"Switching wins": 2, "Staying wins": 1}),
        exact_after="stay-or-switch",
        by_hand="A partner lays three cards face down, knowing which is the ace, and plays the "
        "host.",
    )


page.text("""
    This puzzle is named after the game-show host **Monty Hall**. He knows where the prize is. He
    always opens an empty door that you did not pick, and he tosses a coin if he has a choice.
""")


@page.step(after=after_she_throws)
def stay_or_switch() -> Parts:
    doors = Distribution([1, 2, 3]).updated({1: HALF, 2: 1, 3: 0})
    return Parts(
        text="You pick door 1, and the host opens door 3.",
        parts=[
            Number(
                text="If the prize is behind door 1, how likely was he to open door 3?",
                answer=HALF,
                hints="Which doors was he allowed to open?",
                solution="He could open door 2 or door 3, so it is 1/2.",
                mistakes=[Mistake(1, IGNORED_THE_CHOOSER, "Door 2 would be empty as well.")],
            ),
            Number(
                text="If the prize is behind door 2, how likely was he to open door 3?",
                answer=1,
                hints="He opens neither your door nor the one with the prize.",
                solution="He had no choice, so it is 1.",
                mistakes=[
                    Mistake(
                        HALF,
                        IGNORED_THE_CHOOSER,
                        "He never opens the door with the prize, so door 3 is his only choice.",
                    )
                ],
            ),
            Number(
                text="What is the probability that you win by switching to door 2?",
                answer=doors[2],
                hints="The three doors have equal priors. Use the recipe.",
                solution="It is 2/3, so switch! This is the card game in disguise. Your door is "
                "the pile, the other two doors are her hand, and the prize is the A.",
                mistakes=[
                    Mistake(
                        HALF,
                        mistakes.EQUALLY_LIKELY,
                        "Two doors are left, but their likelihoods in (a) and (b) differ.",
                    ),
                    Mistake(doors[1], mistakes.COMPLEMENT, "That is for staying with door 1."),
                ],
            ),
        ],
    )


page.finish(
    "The host never opens your door or the prize's. So the other door that he leaves shut is "
    "twice as likely to win as yours.",
    dealt=play_the_game_show,
    worked=stay_or_switch,
)

page.episode("mend-the-careless-host", "Mend the careless host")
page.text(
    "This function plays the show with any number of doors. But its host sometimes opens the door "
    "with the prize."
)
page.editor(
    "switching_wins",
    '''
    import random


    def switching_wins(doors, games):
        """The share of games that you win by switching. The doors are numbered from 0."""
        wins = 0
        for _ in range(games):
            prize = random.randrange(doors)
            others = range(1, doors)  # you pick door 0
            opened = random.choice(others)  # mend this line
            switched = random.choice([door for door in others if door != opened])
            if switched == prize:
                wins += 1
        return wins / games
    ''',
)


@page.step(after=stay_or_switch, needs_python=True)
def mend_the_host() -> Function:
    def switching_wins(doors: int, games: int) -> float:
        import random

        wins = 0
        for _ in range(games):
            prize = random.randrange(doors)
            others = range(1, doors)
            opened = random.choice([door for door in others if door != prize])
            switched = random.choice([door for door in others if door != opened])
            if switched == prize:
                wins += 1
        return wins / games

    def with_a_careless_host(doors: int, games: int) -> float:
        return sum(random.randrange(doors) == 0 for _ in range(games)) / games

    return Function(
        text="Mend switching_wins in the cell above, so that the host never opens the door with "
        "the prize.",
        answer=switching_wins,
        cases=[(3, 10_000), (4, 12_000), (5, 10_000)],
        tolerance=0.035,
        hints="The next line shows how to choose among the doors with one of them left out.",
        solution="The host must choose from the other doors that have no prize. That one change "
        "is what makes switching pay: the door that he avoids is often the one with the "
        "prize.",
        mistakes=[
            Mistake(with_a_careless_host, IGNORED_THE_CHOOSER, "Your host can still open any door.")
        ],
    )


page.text(
    with_python("""
        Once your host is mended, run the next cell. Then give the show more doors. Is it still
        worth switching?
    """)
)
page.editor(
    "cell-454dde10",
    """
    from snapflake.exercises.bank import passes

    seed = 15
    random.seed(seed)
    doors = 3  # try 4, and then 10

    if passes("mend-the-host", switching_wins):
        won = switching_wins(doors, 20_000)
        print(f"With {doors} doors, switching won {100 * won:.1f} %. Staying wins 1 game in {doors}.")
    else:
        print("The host is not right yet. Mend him, and run his code. Then try this again.")
    """,  # noqa: E501
    uses_earlier=True,
)
page.finish("Switching pays only because the host knows where the prize is, and avoids it.")

page.episode("keepers-and-spares", "Keepers and spares")


@page.step
def throws_the_new_card() -> Table:
    return Table(
        text="Now she holds three cards. A card that she wants is a keeper, and any other is a "
        "spare. She draws a new spare, and then throws one of her spares at random. For each "
        "number of keepers, what is the probability that she throws the new card?",
        pictures=[HER_INSTRUCTIONS, pictures.snowflakes("A F H E*", "One keeper. The E is new")],
        columns=["Keepers", "Throws new"],
        rows={keepers: [throw_chance("new", keepers)] for keepers in range(4)},
        filled=["0, Throws new"],
        hints="Count her spares, and remember that the new card is one of them.",
        solution="She chooses among 4, 3, 2 or 1 spares. The more keepers she has, the more often "
        "the new card goes. So throwing the new card points to more keepers, and throwing an old "
        "one points to fewer.",
        mistakes=[
            Mistake(
                {"1, Throws new": Fraction(1, 4), "2, Throws new": Fraction(1, 4)},
                IGNORED_THE_CHOOSER,
                "She never throws a keeper, so count only her spares.",
            )
        ],
    )


page.text("""
    Watch closely, and you can see whether she throws the **new** card or an **old** one. This is a
    **practice round**: the pile has only spares, so her number of keepers never changes.

    A friend has peeped, and tells you that she holds one keeper or two. One is dealt about four
    times as often as two, so we take 4/5 and 1/5 as our priors.
""")


@page.step(after=throws_the_new_card)
def first_turn_watched() -> Table:
    return bayes_table(
        "Keepers",
        ONE_OR_TWO,
        {keepers: throw_chance("new", keepers) for keepers in ONE_OR_TWO},
        text="In the first turn, she throws the new card. Finish the table.",
        filled=["Prior, 1", "Prior, 2"],
        hints=[
            "With one keeper she has three spares. With two keepers she has two.",
            "The products add up to 11/30.",
        ],
        solution="The probability of two keepers has crept up from 1/5 to 3/11. One throw is only "
        "a weak clue, so we had better keep watching.",
        mistakes=[
            Mistake(
                {"Posterior, 1": Fraction(4, 15), "Posterior, 2": Fraction(1, 10)},
                STOPPED_AT_THE_PRODUCT,
                "The posteriors must add up to 1.",
            )
        ],
    )


page.finish(
    "The more keepers she has, the more often she throws the new card. So each throw is a clue."
)

page.episode("turn-after-turn", "Turn after turn")


@page.step(after=first_turn_watched, uses=first_turn_watched)
def second_turn_watched() -> Number:
    return Number(
        text="She throws the new card again. Make another table on paper, and start it from what "
        "you believe now. What is the probability of two keepers?",
        answer=after_throws(ONE_OR_TWO, ["new", "new"])[2],
        hints=["Your priors are now 8/11 and 3/11.", "The likelihoods have not changed."],
        solution="The products are 8/11 × 1/3 = 8/33 and 3/11 × 1/2 = 3/22.\nP(two) = 3/22 ÷ "
        "(8/33 + 3/22)\n= 9/25\nThat is 36 %. The posterior from one turn is the prior for the "
        "next. This is called updating.",
        mistakes=[
            Mistake(Fraction(3, 11), ONE_CLUE_ONLY, "Start from your posterior, not from 1/5."),
            Mistake(Fraction(3, 22), STOPPED_AT_THE_PRODUCT, "Now divide by the total."),
            Mistake(Fraction(9, 13), LEFT_OUT_THE_PRIOR, "One keeper was likelier at the start."),
            Mistake(Fraction(1, 4), mistakes.CONDITION_TURNED, "That is the throws' likelihood."),
        ],
    )


@page.step(after=second_turn_watched)
def third_turn_watched() -> Number:
    return Number(
        text="After two turns, the probability of two keepers was 9/25. In the third turn, she "
        "throws an old card. What is it now?",
        answer=after_throws(ONE_OR_TWO, ["new", "new", "old"])[2],
        hints="An old card is the complement of the new one, so the likelihoods are 2/3 and 1/2.",
        solution="The products are 16/25 × 2/3 = 32/75 and 9/25 × 1/2 = 9/50.\nP(two) = 9/50 ÷ "
        "(32/75 + 9/50)\n= 27/91\nThat is 29.7 %. A clue can push your belief either way.",
        mistakes=[
            Mistake(Fraction(27, 59), mistakes.COMPLEMENT, "That is for a third new card."),
            Mistake(Fraction(3, 19), ONE_CLUE_ONLY, "Start from your last posterior."),
            Mistake(Fraction(9, 50), STOPPED_AT_THE_PRODUCT, "Now divide by the total."),
        ],
    )


@page.step(after=third_turn_watched)
def why_an_old_card_lowers_it() -> Explanation:
    return Explanation(
        text="Why does an old card make two keepers less likely than before?",
        pictures=[
            pictures.snowflakes("A F H E*", "One keeper"),
            pictures.snowflakes("A B H E*", "Two keepers"),
        ],
        solution="With one keeper she has two old spares to throw, but with two keepers she has "
        "only one. So one keeper explains an old card better, and gains from it.",
    )


@page.step(after=third_turn_watched)
def throws_in_another_order() -> Choice:
    return Choice(
        text="She threw new, new and old. Suppose that the old card had come first. How would the "
        "final probability of two keepers compare?",
        answer="The same",
        options=["Higher", "The same", "Lower"],
        shuffle=False,
        solution="Each prior is multiplied by the same three likelihoods, and the order of "
        "multiplying makes no difference. So you can also use all the clues at once, and divide by "
        "the total only at the end.",
        mistakes=[
            Mistake("Higher", ONE_CLUE_ONLY, "The latest clue has no extra weight. Work it out."),
            Mistake("Lower", ONE_CLUE_ONLY, "The first clue has no extra weight. Work it out."),
        ],
    )


page.finish(
    "One clue's posterior is the next clue's prior. The order of independent clues makes no "
    "difference."
)

page.part("Read the whole hand")
page.episode("let-python-fill-in-the-table", "Let Python fill in the table")
page.text(
    "Every turn needs the same sums. This function gets a prior and a likelihood for each "
    "hypothesis."
)
page.editor(
    "update",
    '''
    def update(priors, likelihoods):
        """The list of posteriors."""
        ...  # replace the dots with your own lines
    ''',
)


@page.step(needs_python=True)
def write_the_update() -> Function:
    def update(priors: list[float], likelihoods: list[float]) -> list[float]:
        products = [priors[n] * likelihoods[n] for n in range(len(priors))]
        total = sum(products)
        return [product / total for product in products]

    def only_products(priors: list[float], likelihoods: list[float]) -> list[float]:
        return [prior * chance for prior, chance in zip(priors, likelihoods, strict=True)]

    def only_likelihoods(priors: list[float], likelihoods: list[float]) -> list[float]:
        return [chance / sum(likelihoods) for chance in likelihoods]

    def counts_and_likelihoods(rng: StableRandom) -> tuple[list[int], list[float]]:
        hypotheses = range(rng.randint(2, 6))
        return [rng.randint(1, 5) for _ in hypotheses], [rng.randint(1, 4) / 4 for _ in hypotheses]

    return Function(
        text="Write update(priors, likelihoods), which returns the list of posteriors. For "
        "example, update([0.5, 0.5], [0.2, 0.6]) should give [0.25, 0.75].",
        answer=update,
        cases=[([0.5, 0.5], [0.2, 0.6]), ([0.1, 0.3, 0.6], [1, 0.5, 0]), ([30, 10], [0.1, 0.2])],
        random_case=counts_and_likelihoods,
        tolerance=1e-9,
        hints=[
            "First make a list of the products. Each is priors[n] * likelihoods[n].",
            "sum(products) is their total. Divide each product by it.",
        ],
        solution="Because it divides by the total, your function also works when the priors are "
        "counts. That is about to come in useful.",
        mistakes=[
            Mistake(only_products, STOPPED_AT_THE_PRODUCT, "Divide each product by their total."),
            Mistake(only_likelihoods, LEFT_OUT_THE_PRIOR, "You have not used the priors."),
        ],
    )


page.finish("Bayes' rule is three lines long: multiply, add up, and divide.")

page.episode("with-nobody-peeping", "With nobody peeping")


@page.prediction
def three_new_cards_thrown() -> Guess:
    options = ["None", "One", "Two", "Three"]
    return Guess(
        text="It is another practice round, so she draws only spares. Nobody peeps, so she may "
        "hold from no keepers to three. Three turns running, she throws the new card straight "
        "away. How many keepers is she most likely to hold?",
        pictures=[HER_INSTRUCTIONS, pictures.snowflakes("???", "Her hand")],
        options=options,
        reveal=f"One keeper is the best guess, at {percent(THREE_NEW[1])}. It looks as if she "
        "loves every card in her hand, so why is the answer not three? Read on.",
        truth=options[max(THREE_NEW, key=lambda keepers: THREE_NEW[keepers])],
    )


page.text("""
    The deal gives us the priors. Her hand came from the 97 cards that are not her instruction
    cards, and 70 of those are spares. We pay no attention to your own cards, and we leave out the
    hands with a wanted pair, because she has not laid one. Counting as in lesson 4 gives this.

    | Keepers | Hands |
    |---|---|
    | 0 | 54,740 |
    | 1 | 65,205 |
    | 2 | 17,010 |
    | 3 | ? |
""")


@page.step
def hands_of_three_keepers() -> Number:
    return Number(
        text="A hand of three keepers has one A, one B and one C, since she would have laid a "
        "wanted pair. Nine of each were left to deal. How many such hands are there?",
        pictures=pictures.snowflakes("ABC", "Three keepers"),
        answer=9**3,
        kind="number",
        unit="hands",
        hints="Choose her A, then her B, and then her C.",
        solution="There are 9 × 9 × 9 = 729. That is very few, beside the counts in the table.",
        mistakes=[
            Mistake(27, mistakes.ADDED_ALONG_A_PATH, "Each A can go with each B, so multiply."),
            Mistake(1_000, mistakes.CARD_IS_GONE, "One of each is an instruction card."),
            Mistake(2_925, mistakes.EXTRA_OUTCOMES, "Leave out the hands that have a pair."),
            Mistake(6 * 9**3, mistakes.ORDER_COUNTED, "The cards in a hand have no order."),
        ],
    )


@page.step(after=hands_of_three_keepers)
def all_three_are_keepers() -> Number:
    return Number(
        text="For 0, 1, 2 and 3 keepers there are 54,740, 65,205, 17,010 and 729 hands. Take those "
        "as your priors. She throws the new card three turns running. What is the probability that "
        "she holds three keepers?",
        answer=THREE_NEW[3],
        hints=[
            "With no keepers, the likelihood of all three throws is 1/4 × 1/4 × 1/4.",
            "The four likelihoods are 1/64, 1/27, 1/8 and 1.",
        ],
        solution="Multiply the counts by the likelihoods 1/64, 1/27, 1/8 and 1. The products are "
        "about 855, 2,415, 2,126 and 729. The last is 11.9 % of their total. Her throws have "
        "raised it a long way, from 0.529 %. But one keeper, at 39.4 %, and two, at 34.7 %, are "
        "both still ahead.",
        mistakes=[
            Mistake(1, mistakes.CONDITION_TURNED, "That is the likelihood of the throws."),
            Mistake(
                after_throws(Distribution(range(4)), ["new"] * 3)[3],
                LEFT_OUT_THE_PRIOR,
                "That would be right if the four kinds of hand were equally common.",
            ),
            Mistake(snow.odds.keepers_held(["new"])[3], ONE_CLUE_ONLY, "That is after one turn."),
            Mistake(snow.odds.keepers_held()[3], mistakes.IGNORED_CONDITION, "That is your prior."),
        ],
    )


page.text("""
    The computer can test your answer without Bayes' rule. It plays many practice rounds, keeps
    those in which she threw three new cards, and looks at her hand.
""")
page.demonstration(
    "cell-0eff0a5e",
    """
    from snapflake import snow
    from snapflake.chance import plots, seeded
    from snapflake.widgets import After

    seed = 15
    rng = seeded(seed)
    deck = "ABC" * 9 + "-" * 70  # a dash is a spare

    fitting = []
    for _ in range(50_000):
        keepers = [card for card in rng.sample(deck, 3) if card != "-"]
        has_a_pair = len(set(keepers)) < len(keepers)
        spares = ["new"] + ["old"] * (3 - len(keepers))
        if not has_a_pair and all(rng.choice(spares) == "new" for turn in range(3)):
            fitting.append(len(keepers))

    exact = snow.odds.keepers_held(["new", "new", "new"])
    chart = plots.bars(fitting, exact, "Her hand, after three new cards", "Keepers")
    After("all-three-are-keepers", f"She threw three new cards in {len(fitting):,} rounds.", chart)
    """,
    after=all_three_are_keepers,
)


@page.step(after=all_three_are_keepers)
def perfect_explanation() -> Choice:
    return Choice(
        text="A friend says: “Three keepers explains her throws perfectly, so it must be the best "
        "guess.” What has your friend forgotten?",
        answer="Hands with three keepers are hardly ever dealt.",
        solution="Your friend looked only at the likelihoods. A common hand that sometimes gives "
        "the clue can outnumber a rare hand that always does. It is the medical test of lesson 5 "
        "over again.",
        mistakes=[
            Mistake(
                "Three throws can tell you nothing about a hand.",
                mistakes.IGNORED_CONDITION,
                "They told you a lot. Compare your prior with your posterior.",
            ),
            Mistake(
                "Hands with one keeper explain the throws better.",
                mistakes.CONDITION_TURNED,
                "One keeper has the greater posterior. But compare the two likelihoods.",
            ),
        ],
    )


page.finish(
    "The hypothesis that explains the clues best need not be the most probable one. The prior "
    "counts too.",
    guessed=three_new_cards_thrown,
)

page.episode("read-her-hand", "Read her hand")
page.text(
    "Watch as few turns as you dare. Then name her number of keepers, and tick **Show the hand**."
)
page.widget("cell-efa22613", "OtherHand", seed=15, after=all_three_are_keepers)
page.text(
    "Try the other prior, too. How much does it matter after two turns, and how much after forty?"
)


@page.step(after=all_three_are_keepers)
def one_old_card() -> Choice:
    return Choice(
        text="Watch until she throws an old card, and then watch some more. What happens to the "
        "bar for three keepers?",
        answer="It drops to 0, and stays there for good.",
        solution="With three keepers she could never throw an old card. The likelihood is 0, and "
        "no later multiplying can undo that. So be careful what you call impossible: if she ever "
        "throws a keeper to fool you, this model will never find the truth.",
        mistakes=[
            Mistake(
                "It drops to 0, but new cards bring it back.",
                LEFT_OUT_THE_PRIOR,
                "What do you get when you multiply a prior of 0 by a likelihood?",
            ),
            Mistake(
                "It drops a little, like the bar for two.",
                IGNORED_THE_CHOOSER,
                "If all her old cards were keepers, which of them could she throw?",
            ),
        ],
    )


@page.step(after=one_old_card)
def why_priors_fade() -> Explanation:
    return Explanation(
        text="Two watchers start with different priors, and neither rules anything out. Why do "
        "they come to agree after many turns?",
        solution="The prior is multiplied in only once, but there is a new likelihood in every "
        "turn. The true number of keepers fits the throws best in the long run, so it pulls ahead "
        "for both of them.",
    )


@page.step
def heads_three_times() -> Number:
    coins = Distribution({"fair": 9, "trick": 1})
    return Number(
        text="A jar has nine fair coins, and one trick coin with heads on both sides. You take a "
        "coin at random and, without looking it over, toss it three times. You get three heads. "
        "What is the probability that it is the trick coin?",
        pictures=pictures.coins("HHH", "Your three tosses"),
        answer=coins.updated({"fair": HALF**3, "trick": 1})["trick"],
        hints="How likely are three heads with a fair coin? And with the trick coin?",
        solution="With counts as priors, the products are 9 × 1/8 and 1 × 1. So it is 8/17, which "
        "is still just under a half.",
        mistakes=[
            Mistake(Fraction(8, 9), LEFT_OUT_THE_PRIOR, "There are nine fair coins."),
            Mistake(Fraction(2, 11), ONE_CLUE_ONLY, "That is after one head."),
            Mistake(
                Fraction(7, 8),
                mistakes.CONDITION_TURNED,
                "That is the chance that a fair coin fails to give three heads. You need the jar's "
                "priors too.",
            ),
            Mistake(coins["trick"], mistakes.IGNORED_CONDITION, "That is before any toss."),
            Mistake(HALF**3, mistakes.CONDITION_TURNED, "That is a fair coin's likelihood."),
        ],
    )


page.finish(
    "Enough clues can outweigh a very small prior. But a prior of 0 stays 0, whatever you see."
)

page.section("Summary")
page.text(
    """
    - The prior is what you believe before a clue, and the posterior is what you believe after it.
    - A likelihood is the probability of the clue, if one hypothesis is true. It depends on how
      the clue was chosen, which is why you should switch doors.
    - To update, multiply each prior by its likelihood, and divide by the total of the products.
    - One clue's posterior is the next clue's prior. If the clues are independent under each
      hypothesis, you can simply multiply their likelihoods.
    - The hypothesis that explains a clue best need not be the most probable one. After three new
      cards, three keepers still has a probability of only 11.9 %.
    - In a real game she can draw keepers too. You would then first allow for what she may have
      drawn, and then update on what she threw.
    """,
    after=heads_three_times,
)

page.section("Exercises")
page.text("""
    The first three are warm-ups. When in doubt, make a table with a column for each hypothesis.
""")
page.exercises(
    exercises.likelihood_of_two_throws,
    exercises.who_baked_it,
    exercises.which_way_it_points,
    exercises.a_row_of_doors,
    exercises.hidden_die_rolled_twice,
    exercises.junk_mail_filter,
    exercises.keys_not_found,
    exercises.three_factories,
    exercises.show_which_bag,
    exercises.host_with_a_habit,
    exercises.trick_coin_in_letters,
    exercises.heads_until_convinced,
)
page.text(
    """
    **Go further.** How many new cards in a row would make three keepers more likely than not? Guess
    first.
    """,
    with_python("Then change `turns` below, and run the cell."),
)
page.demonstration(
    "cell-e54316cf",
    """
    from snapflake import snow
    from snapflake.widgets import After

    turns = 1
    belief = snow.odds.keepers_held(["new"] * turns)
    After("heads-three-times", f"Three keepers: {belief[3].describe()}")
    """,
    after=heads_three_times,
    is_to_change=True,
)
page.for_teacher(
    "**Answer.** It takes 6 new cards in a row.",
    id="answer",
    code="""
    [round(float(snow.odds.keepers_held(["new"] * turns)[3]), 3) for turns in (5, 6)]
    """,
)

LESSON = page.finished()
