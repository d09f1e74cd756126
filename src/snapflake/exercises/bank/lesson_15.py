"""Lesson 15, What is in the other hand? Priors, likelihoods, and updating card by card."""

import random
from collections.abc import Mapping
from fractions import Fraction
from itertools import combinations, count
from typing import Any

from snapflake import snow
from snapflake._support.wording import counted, in_words, percent
from snapflake.chance import Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.exercises import (
    Choice,
    FrequencyTree,
    Function,
    Guess,
    Listing,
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
from snapflake.exercises.bank.truths import by_comparing
from snapflake.snow.odds.hands import after_throws, throw_chance

HALF = Fraction(1, 2)
HANDS = Distribution(["AD", "AE", "DE"])
CAREFUL = {"AD": Fraction(1), "AE": Fraction(0), "DE": HALF}  # the chance that she throws the D
CARELESS = {"AD": HALF, "AE": Fraction(0), "DE": HALF}
ONE_OR_TWO = Distribution({1: 4, 2: 1})  # keepers
THREE_NEW = snow.odds.keepers_held(["new"] * 3)

LEFT_OUT_THE_PRIOR = mistakes.named("left-out-the-prior", "Left the prior out of an update")
STOPPED_AT_THE_PRODUCT = mistakes.named(
    "stopped-at-the-product", "Did not divide prior × likelihood by the total"
)
ONE_CLUE_ONLY = mistakes.named("one-clue-only", "Used only one of the clues")
UNCOMPARED = mistakes.named("uncompared", "Did not compare the two likelihoods")
IGNORED_THE_CHOOSER = mistakes.named(
    "ignored-the-chooser", "Ignored how the thing that was seen was chosen"
)


def bayes_table(
    heading: str, prior: Distribution, likelihood: Mapping[Any, Fraction], **details: Any
) -> Table:
    """A column for each hypothesis. A slip in one row is followed through the next."""
    posterior = prior.updated(likelihood)
    rows: dict[str, list[Fraction]] = {
        "Prior": [prior[each] for each in prior],
        "Likelihood": [likelihood[each] for each in prior],
        "Product": [prior[each] * likelihood[each] for each in prior],
        "Posterior": [posterior[each] for each in prior],
    }
    total = " + ".join(f"[Product, {each}]" for each in prior)
    follows = {}
    for each in prior:
        follows[f"Product, {each}"] = f"[Prior, {each}] × [Likelihood, {each}]"
        follows[f"Posterior, {each}"] = f"[Product, {each}] / ({total})"
    return Table(columns=[heading, *prior], rows=rows, follows=follows, **details)


# Part 1: what does one throw tell you?


@step
def three_card_hands() -> Listing:
    return Listing(
        text="List every hand that she could have been dealt. Write each as its two letters.",
        answer=combinations("ADE", 2),
        ordered=False,
        hints="Any one of the three cards could be the one that is left in the pile.",
        solution="There are three hands, and the shuffle makes them equally likely. Each is a "
        "hypothesis: one possible answer to the question “what is she holding?”",
    )


@prediction
def where_the_a_is() -> Guess:
    options = ["In her hand", "In the pile", "It is an even chance"]
    hands = HANDS.updated(CAREFUL)
    return Guess(
        text="She throws the D. Now two cards are face down: one in her hand, and one in the pile. "
        "Where is the A more likely to be?",
        options=options,
        reveal="It is twice as likely to be in her hand. Most people say that it is an even "
        "chance, so let us see what they have missed.",
        truth=by_comparing(hands["AD"], hands["DE"], options),
    )


@step(after=three_card_hands)
def before_she_throws() -> Number:
    return Number(
        text="Go back to the moment before she throws. What is the probability that she was dealt "
        "the hand AD?",
        answer=HANDS["AD"],
        hints="How many hands are there?",
        solution="It is 1/3, and so is each of the others. What you believe before a clue arrives "
        "is called your prior.",
        mistakes=[
            Mistake(Fraction(2, 3), mistakes.EXTRA_OUTCOMES, "That counts the hand AE as well."),
            Mistake(HALF, mistakes.HALF_FOR_ANYTHING, "She has not thrown yet, so count them all."),
        ],
    )


@step(after=three_card_hands)
def would_she_throw_it() -> Table:
    return Table(
        text="Now put yourself in her place. With each hand, what is the probability that you "
        "throw the D?",
        columns=["Hand", "Throws D"],
        rows={hand: [chance] for hand, chance in CAREFUL.items()},
        hints=["She never throws the A.", "With DE, she tosses a coin."],
        solution="With AD she must throw it, with AE she cannot, and with DE she does so half of "
        "the time. These numbers are the likelihoods. Each says how probable the clue would be, if "
        "that hypothesis were true. They need not add up to 1.",
        mistakes=[
            Mistake({"AD, Throws D": HALF}, IGNORED_THE_CHOOSER, "Would she throw the A away?"),
            Mistake({"DE, Throws D": 1}, mistakes.MISSED_OUTCOMES, "She might throw the E."),
        ],
    )


@step(after=would_she_throw_it)
def sixty_little_games() -> FrequencyTree:
    return FrequencyTree(
        text="Imagine 60 of these games. Fill in how many you expect on each branch.",
        paths={("AD", "D"): 20, ("AE", "E"): 20, ("DE", "D"): 10, ("DE", "E"): 10},
        stages=["Her hand", "She throws"],
        filled=["all"],
        hints="Share the games among the three hands first. Then use your likelihoods.",
        solution="Each hand comes 20 times. Only the games with DE split in two.",
    )


@step(after=sixty_little_games)
def after_she_throws() -> Number:
    return Number(
        text="You saw her throw the D, so keep only the games in which that happens. What is the "
        "probability that she holds the A?",
        answer=HANDS.updated(CAREFUL)["AD"],
        hints=["In how many games does she throw the D?", "In how many of those has she the A?"],
        solution="She throws the D in 30 games, and holds the A in 20 of them. So it is 2/3. Two "
        "hands are left, but they are no longer equally likely, because AD explains the throw "
        "twice as well. What you believe after the clue is called your posterior.",
        mistakes=[
            Mistake(HALF, mistakes.EQUALLY_LIKELY, "Two hands are left. Count the games of each."),
            Mistake(Fraction(1, 3), STOPPED_AT_THE_PRODUCT, "Divide by the games that you kept."),
            Mistake(1, mistakes.CONDITION_TURNED, "She sometimes throws the D from DE, too."),
        ],
    )


@step(after=after_she_throws)
def recipe_for_a_posterior() -> Choice:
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


@step(after=recipe_for_a_posterior)
def careless_brother() -> Table:
    return bayes_table(
        "Hand",
        HANDS,
        CARELESS,
        text="Her little brother takes over. He throws either card at random, without looking. He "
        "happens to throw the D. Finish the table.",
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


@step(after=after_she_throws)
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
                mistakes=[Mistake(HALF, IGNORED_THE_CHOOSER, "Would he show you the prize?")],
            ),
            Number(
                text="What is the probability that you win by switching to door 2?",
                answer=doors[2],
                hints="The three doors have equal priors. Use the recipe.",
                solution="It is 2/3, so switch! This is the card game in disguise. Your door is "
                "the pile, the other two doors are her hand, and the prize is the A.",
                mistakes=[
                    Mistake(HALF, mistakes.EQUALLY_LIKELY, "Are (a) and (b) the same?"),
                    Mistake(doors[1], mistakes.COMPLEMENT, "That is for staying with door 1."),
                ],
            ),
        ],
    )


@step(after=stay_or_switch)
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
        "is what makes switching pay: he steers round the prize, and so he shows you where it "
        "may be.",
        mistakes=[
            Mistake(with_a_careless_host, IGNORED_THE_CHOOSER, "Your host can still open any door.")
        ],
    )


@step
def bag_behind_my_back() -> Number:
    bags = Distribution({"small": 2, "big": 4})
    after = bags.updated({"small": Fraction(3, 4), "big": Fraction(1, 10)})
    return Number(
        text="A small bag has 3 red counters and 1 blue. A big bag has 1 red and 9 blue. I roll a "
        "die in secret, and take the small bag on a five or a six. Otherwise I take the big one. I "
        "draw a counter, and it is red. What is the probability that I took the small bag?",
        answer=after["small"],
        hints=["The die gives the priors.", "Each bag's share of red is its likelihood."],
        solution="The products are 1/3 × 3/4 = 1/4 and 2/3 × 1/10 = 1/15. The first, divided by "
        "their total, is 15/19.",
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


# Part 2: card by card


@prediction
def three_new_cards_thrown() -> Guess:
    options = ["None", "One", "Two", "Three"]
    return Guess(
        text="Three turns running, she throws the new card straight away. How many keepers is she "
        "most likely to hold?",
        options=options,
        reveal=f"One keeper is the best guess, at {percent(THREE_NEW[1])}. It looks as if she "
        "loves every card in her hand, so why is the answer not three? Read on.",
        truth=options[max(THREE_NEW, key=lambda keepers: THREE_NEW[keepers])],
    )


@step
def throws_the_new_card() -> Table:
    return Table(
        text="She has drawn a spare, so she has four cards. For each number of keepers, what is "
        "the probability that she throws the new card?",
        columns=["Keepers", "Throws new"],
        rows={keepers: [throw_chance("new", keepers)] for keepers in range(4)},
        filled=["0, Throws new"],
        hints="Count her spares, and remember that the new card is one of them.",
        solution="She chooses among 4, 3, 2 or 1 spares. The more keepers she has, the more often "
        "the new card goes. So a new card is a clue for many keepers, and an old one for few.",
        mistakes=[
            Mistake(
                {"1, Throws new": Fraction(1, 4), "2, Throws new": Fraction(1, 4)},
                IGNORED_THE_CHOOSER,
                "She never throws a keeper.",
            )
        ],
    )


@step(after=throws_the_new_card)
def first_turn_watched() -> Table:
    return bayes_table(
        "Keepers",
        ONE_OR_TWO,
        {keepers: throw_chance("new", keepers) for keepers in ONE_OR_TWO},
        text="In the first turn, she throws the new card. Finish the table.",
        filled=["Prior, 1", "Prior, 2"],
        hints=["Copy the likelihoods from your last table.", "The products add up to 11/30."],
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


@step(after=first_turn_watched)
def second_turn_watched() -> Number:
    return Number(
        text="In the second turn, she throws the new card again. Make another table on paper, and "
        "start it from what you believe now. What is the probability of two keepers?",
        answer=after_throws(ONE_OR_TWO, ["new", "new"])[2],
        hints=["Your priors are now 8/11 and 3/11.", "The likelihoods have not changed."],
        solution="The products are 8/33 and 3/22, which gives 9/25, or 36 %. The posterior from "
        "one turn is the prior for the next. This is called updating. It works here because, "
        "whichever hand she has, she chooses afresh in every turn.",
        mistakes=[
            Mistake(Fraction(3, 11), ONE_CLUE_ONLY, "Start from your posterior, not from 1/5."),
            Mistake(Fraction(3, 22), STOPPED_AT_THE_PRODUCT, "Now divide by the total."),
            Mistake(Fraction(9, 13), LEFT_OUT_THE_PRIOR, "One keeper was likelier at the start."),
            Mistake(Fraction(1, 4), mistakes.CONDITION_TURNED, "That is the throws' likelihood."),
        ],
    )


@step(after=second_turn_watched)
def third_turn_watched() -> Number:
    return Number(
        text="In the third turn, she throws an old card. What is the probability of two keepers "
        "now?",
        answer=after_throws(ONE_OR_TWO, ["new", "new", "old"])[2],
        hints="An old card is the complement of the new one, so the likelihoods are 2/3 and 1/2.",
        solution="The products are 16/25 × 2/3 and 9/25 × 1/2, which gives 27/91, or 29.7 %. A "
        "clue can push your belief either way.",
        mistakes=[
            Mistake(Fraction(27, 59), mistakes.COMPLEMENT, "That is for a third new card."),
            Mistake(Fraction(3, 19), ONE_CLUE_ONLY, "Start from your last posterior."),
            Mistake(Fraction(9, 50), STOPPED_AT_THE_PRODUCT, "Now divide by the total."),
        ],
    )


@step(after=third_turn_watched)
def throws_in_another_order() -> Choice:
    return Choice(
        text="Suppose that the old card had come first, and then the two new ones. What would the "
        "probability of two keepers be in the end?",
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


@step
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
        text="Mend update in the cell above, so that it returns the list of posteriors.",
        answer=update,
        cases=[([0.5, 0.5], [0.2, 0.6]), ([0.1, 0.3, 0.6], [1, 0.5, 0]), ([30, 10], [0.1, 0.2])],
        random_case=counts_and_likelihoods,
        tolerance=1e-9,
        hints=[
            "Each product needs likelihoods[n] too.",
            "sum(products) is their total.",
        ],
        solution="Because it divides by the total, your function also works when the priors are "
        "counts. That is about to come in useful.",
        mistakes=[
            Mistake(only_products, STOPPED_AT_THE_PRODUCT, "Divide each product by their total."),
            Mistake(only_likelihoods, LEFT_OUT_THE_PRIOR, "You have not used the priors."),
        ],
    )


@step
def hands_of_three_keepers() -> Number:
    return Number(
        text="A hand of three keepers has one A, one B and one C, since she would have laid a "
        "wanted pair. Nine of each were left to deal. How many such hands are there?",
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


@step(after=hands_of_three_keepers)
def all_three_are_keepers() -> Number:
    return Number(
        text="She throws the new card three turns running. Take the four counts as your priors, "
        "and use your function or a calculator. What is the probability that she holds three "
        "keepers?",
        answer=THREE_NEW[3],
        hints=[
            "With no keepers, the likelihood of all three throws is 1/4 × 1/4 × 1/4.",
            "The four likelihoods are 1/64, 1/27, 1/8 and 1.",
        ],
        solution="It is 11.9 %. Her throws have raised it a long way, from 0.529 %. But one "
        "keeper, at 39.4 %, and two, at 34.7 %, are both still ahead.",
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


@step(after=all_three_are_keepers)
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


@step(after=all_three_are_keepers)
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


@step
def heads_three_times() -> Number:
    coins = Distribution({"fair": 9, "trick": 1})
    return Number(
        text="A jar has nine fair coins, and one trick coin with heads on both sides. You take a "
        "coin at random and, without looking it over, toss it three times. You get three heads. "
        "What is the probability that it is the trick coin?",
        answer=coins.updated({"fair": HALF**3, "trick": 1})["trick"],
        hints="How likely are three heads with a fair coin? And with the trick coin?",
        solution="With counts as priors, the products are 9 × 1/8 and 1 × 1. So it is 8/17, which "
        "is still just under a half.",
        mistakes=[
            Mistake(Fraction(8, 9), LEFT_OUT_THE_PRIOR, "There are nine fair coins."),
            Mistake(Fraction(2, 11), ONE_CLUE_ONLY, "That is after one head."),
            Mistake(Fraction(7, 8), mistakes.CONDITION_TURNED, "Start from the ten coins."),
            Mistake(coins["trick"], mistakes.IGNORED_CONDITION, "That is before any toss."),
            Mistake(HALF**3, mistakes.CONDITION_TURNED, "That is a fair coin's likelihood."),
        ],
    )


# Exercises


@question(level=1, standards="HSS-CP.B.8")
def likelihood_of_two_throws(rng: StableRandom) -> Number:
    """A bigger hand."""
    cards = rng.randint(5, 9)
    keepers = rng.randint(1, cards - 2)
    spares = cards + 1 - keepers
    new = Fraction(1, spares)
    return Number(
        given={"cards": cards, "keepers": keepers},
        text=f"A player holds {cards} cards, with {counted(keepers, 'keeper')} among them. What is "
        "the probability that he throws the new card in one turn, and an old card in the next?",
        model="In each turn he draws a spare, and then throws any one of his spares at random.",
        answer=new * (1 - new),
        hints=["How many spares has he after the draw?", "Multiply the two turns' likelihoods."],
        solution=f"After a draw he has {spares} spares, and one of them is new. So it is {new} × "
        f"{1 - new} = {shown(new * (1 - new))}.",
        mistakes=[
            Mistake(new, ONE_CLUE_ONLY, "That is for the first turn alone."),
            Mistake(
                Fraction(cards, (cards + 1) ** 2),
                IGNORED_THE_CHOOSER,
                "He never throws a keeper, so count only his spares, with the new card.",
            ),
            Mistake(
                Fraction(spares - 2, (spares - 1) ** 2),
                mistakes.OFF_BY_ONE,
                "The new card is a spare too.",
            ),
        ],
    )


@question(level=1, standards="HSS-CP.A.3 HSS-CP.B.8")
def who_baked_it(rng: StableRandom) -> Table:
    """Who baked it?"""
    days, ali, bo = rng.choice([1, 2, 3, 4]), rng.randint(4, 7), rng.randint(1, 3)
    prior = Distribution({"Ali": days, "Bo": 5 - days})
    burns = {"Ali": Fraction(ali, 10), "Bo": Fraction(bo, 10)}
    return bayes_table(
        "Baker",
        prior,
        burns,
        given={"days": days, "ali": ali, "bo": bo},
        text=f"Ali bakes {days} in every 5 of a café's loaves, and Bo bakes the rest. Ali burns "
        f"{ali} loaves in 10, and Bo burns {bo} in 10. Your loaf is burnt. Finish the table.",
        model="A made-up café. You are equally likely to get any loaf.",
        filled=["Prior, Ali"],
        hints=[
            "A likelihood is the chance that this baker burns a loaf.",
            "Multiply down each column.",
        ],
        solution="Multiply each prior by its likelihood, and divide by the total of the products. "
        f"The probability that Ali baked it is {shown(prior.updated(burns)['Ali'])}.",
        mistakes=[
            Mistake(
                {"Posterior, Ali": prior["Ali"] * burns["Ali"]},
                STOPPED_AT_THE_PRODUCT,
                "The posteriors must add up to 1.",
            )
        ],
    )


@question(level=1, standards="HSS-CP.A.3")
def which_way_it_points(rng: StableRandom) -> Parts:
    """The dog barks."""
    visitor, nobody = rng.choice([20, 40, 60]), rng.choice([20, 40, 60])
    prior = Distribution({"visitor": 1, "nobody": 3})
    barks = {"visitor": Fraction(visitor, 100), "nobody": Fraction(nobody, 100)}
    answer = prior.updated(barks)["visitor"]
    needs = {
        "It goes up.": (visitor > nobody, "likelier with a visitor than without"),
        "It stays as it was.": (visitor == nobody, "as likely with a visitor as without"),
        "It goes down.": (visitor < nobody, "likelier without a visitor than with one"),
    }
    return Parts(
        given={"visitor": visitor, "nobody": nobody},
        text="You hear a noise, and think that there is a visitor with probability 1/4. With a "
        f"visitor at the door, your odd dog barks {visitor} % of the time. With nobody there, it "
        f"barks {nobody} % of the time. Now it barks.",
        model="A made-up dog.",
        parts=[
            Choice(
                text="What happens to the probability that there is a visitor?",
                answer=next(option for option, (is_so, _) in needs.items() if is_so),
                options=list(needs),
                shuffle=False,
                hints="Which prior is multiplied by more?",
                solution="A clue favours the hypothesis with the greater likelihood. If the two "
                "are equal, it is no news.",
                mistakes=[
                    Mistake(option, UNCOMPARED, f"That needs barking to be {need}.")
                    for option, (is_so, need) in needs.items()
                    if not is_so
                ],
            ),
            Number(
                text="What is that probability now?",
                answer=answer,
                hints="Multiply each prior by its likelihood, and divide by the total.",
                solution=f"The products are 1/4 × {visitor} % and 3/4 × {nobody} %. The first, "
                f"over their total, is {shown(answer)}.",
                mistakes=[
                    Mistake(barks["visitor"] / 4, STOPPED_AT_THE_PRODUCT, "Divide by the total."),
                    Mistake(
                        Fraction(visitor, visitor + nobody),
                        LEFT_OUT_THE_PRIOR,
                        "A visitor was the less likely to begin with.",
                    ),
                ],
            ),
        ],
    )


@question(level=2, standards="HSS-CP.A.3 HSS-MD.B.7")
def a_row_of_doors(rng: StableRandom) -> Number:
    """More doors."""
    doors = rng.randint(5, 10)
    opened = rng.randint(2, doors - 3)
    left = doors - 1 - opened
    answer = Fraction(doors - 1, doors) / left
    return Number(
        given={"doors": doors, "opened": opened},
        text=f"A prize is behind one of {doors} doors. You pick one, and the host opens {opened} "
        "of the others. You switch to one of the other closed doors. What is the probability that "
        "you win?",
        model="The host always opens that many empty doors, chosen at random, and never yours.",
        answer=answer,
        hints=[
            "He can always do this, so it tells you nothing about your first door.",
            f"The rest of the probability is shared by {left} doors.",
        ],
        solution=f"Your first door keeps its 1/{doors}. The other {doors - 1}/{doors} is shared "
        f"equally by {left} doors, so each has {shown(answer)}.",
        mistakes=[
            Mistake(Fraction(1, left + 1), mistakes.EQUALLY_LIKELY, "He could not open your door."),
            Mistake(Fraction(1, doors), mistakes.IGNORED_CONDITION, "That is for staying."),
            Mistake(answer * left, mistakes.EXTRA_OUTCOMES, "You get only one of those doors."),
            Mistake(Fraction(2, 3), mistakes.LESSONS_NUMBER, "That is for three doors."),
        ],
    )


@question(level=2, standards="HSS-CP.A.3 HSS-CP.B.8")
def hidden_die_rolled_twice(rng: StableRandom) -> Number:
    """Which die?"""
    dice = sorted(rng.sample([6, 8, 10, 12, 20], 2))
    rolls = [rng.randint(1, 4), rng.randint(5, 6)]
    small, big = dice
    belief = Distribution([4, *dice])
    for roll in rolls:
        belief = belief.updated({sides: Fraction(roll <= sides, sides) for sides in belief})
    return Number(
        given={"dice": dice, "rolls": rolls},
        text=f"I have three dice, with 4, {small} and {big} sides. I pick one at random and roll "
        f"it twice, out of your sight. I get {rolls[0]} and then {rolls[1]}. What is the "
        f"probability that it is the die with {small} sides?",
        model="Each die is fair, and is numbered from 1 upwards.",
        answer=belief[small],
        hints=["Can you rule out a die?", "Find each die's likelihood for both rolls together."],
        solution=f"The likelihoods are 0, 1/{small**2} and 1/{big**2}. The priors are equal, so "
        f"divide 1/{small**2} by their total. That gives {shown(belief[small])}.",
        mistakes=[
            Mistake(HALF, mistakes.EQUALLY_LIKELY, "One of the two explains the rolls better."),
            Mistake(Fraction(big, small + big), ONE_CLUE_ONLY, "Both of the rolls are clues."),
            Mistake(Fraction(1, small**2), mistakes.CONDITION_TURNED, "That is a likelihood."),
        ],
    )


@question(level=2, standards="HSS-CP.A.3 HSS-CP.B.8")
def junk_mail_filter(rng: StableRandom) -> Parts:
    """A filter for junk mail."""
    junk, in_junk, in_real = rng.choice([10, 20, 30]), rng.choice([40, 60]), rng.choice([5, 10])
    times = rng.randint(2, 5)
    prior = Distribution({"junk": junk, "real": 100 - junk})
    word = {"junk": Fraction(in_junk, 100), "real": Fraction(in_real, 100)}
    link = {"junk": Fraction(times, 10), "real": Fraction(1, 10)}
    seen = prior["junk"] * word["junk"] + prior["real"] * word["real"]
    once, twice = prior.updated(word)["junk"], prior.updated(word).updated(link)["junk"]
    return Parts(
        given={"junk": junk, "in_junk": in_junk, "in_real": in_real, "times": times},
        text=f"Of your messages, {junk} % are junk. The word “prize” is in {in_junk} % of the junk "
        f"and {in_real} % of the real messages. There is a link in {10 * times} % of the junk and "
        "10 % of the real messages.",
        model="The numbers are made up. Within each kind of message, the clues are independent.",
        parts=[
            Number(
                text="Find the probability that a message has the word “prize”.",
                answer=seen,
                hints="Multiply each prior by its likelihood, and add.",
                solution=f"The two products add up to {shown(float(seen))}.",
                mistakes=[Mistake(sum(word.values()), LEFT_OUT_THE_PRIOR, "Use the priors too.")],
            ),
            Number(
                text="A message has the word. Find the probability that it is junk.",
                answer=once,
                hints="Divide the product for junk by your answer to (a).",
                solution=f"The product for junk, divided by (a), is {shown(float(once))}.",
                mistakes=[
                    Mistake(word["junk"], mistakes.CONDITION_TURNED, "That is a likelihood.")
                ],
            ),
            Number(
                text="It has a link as well. Find the probability that it is junk now.",
                answer=twice,
                hints="Your answer to (b) is the new prior.",
                solution=f"Updating (b) with a link's likelihoods gives {shown(float(twice))}.",
                mistakes=[Mistake(prior.updated(link)["junk"], ONE_CLUE_ONLY, "Start from (b).")],
            ),
        ],
        follows={
            "b": f"{junk * in_junk} / 10000 / [a]",
            "c": f"[b] × {times} / ([b] × {times} + 1 − [b])",
        },
    )


@question(level=2, standards="HSS-CP.A.3")
def keys_not_found(rng: StableRandom) -> Number:
    """Lost keys."""
    there, finds = rng.choice([50, 60, 70, 80]), rng.choice([60, 75, 80, 90])
    prior = Distribution({"bag": there, "elsewhere": 100 - there})
    missed = Fraction(100 - finds, 100)
    answer = prior.updated({"bag": missed, "elsewhere": 1})["bag"]
    return Number(
        given={"there": there, "finds": finds},
        text=f"You are {there} % sure that your keys are in your bag. If they are there, a quick "
        f"look finds them {finds} % of the time. You look, and find nothing. What is the "
        "probability that they are in the bag?",
        model="The numbers are made up.",
        answer=answer,
        hints=["Finding nothing is a clue.", "If they are elsewhere, how likely is that clue?"],
        solution=f"The products are {prior['bag']} × {missed} for the bag, and "
        f"{prior['elsewhere']} × 1 for elsewhere. The first, over their total, is {shown(answer)}.",
        mistakes=[
            Mistake(prior["bag"] * missed, STOPPED_AT_THE_PRODUCT, "Now divide by the total."),
            Mistake(
                prior["bag"],
                mistakes.IGNORED_CONDITION,
                "That was before you looked. Finding nothing makes the bag less likely.",
            ),
            Mistake(missed, mistakes.CONDITION_TURNED, "That is a likelihood."),
        ],
    )


@question(level=3, standards="HSS-CP.A.3 HSS-MD.B.7")
def host_with_a_habit(rng: StableRandom) -> Number:
    """A host with a habit."""
    tenths = rng.choice([1, 2, 3, 4, 6, 7, 8, 9])
    habit = Fraction(tenths, 10)
    answer = Distribution([1, 2, 3]).updated({1: habit, 2: 1, 3: 0})[2]
    return Number(
        given={"tenths": tenths},
        text="There are three doors, and you pick door 1. This host tosses no coin. When he has a "
        f"choice, he opens door 3 with probability {habit}. Today he opens door 3. What is the "
        "probability that the prize is behind door 2?",
        model="The prize is placed at random. He always opens an empty door that you did not pick.",
        answer=answer,
        hints=["When does he have a choice?", "Only one of the lesson's likelihoods has changed."],
        solution=f"The priors are equal, and the likelihoods are {habit}, 1 and 0. So door 2 has "
        f"1 ÷ (1 + {habit}) = {shown(answer)}. Whatever his habit, switching never hurts.",
        mistakes=[
            Mistake(Fraction(2, 3), mistakes.LESSONS_NUMBER, "That is for a host with a coin."),
            Mistake(HALF, mistakes.EQUALLY_LIKELY, "Compare the likelihoods of the two doors."),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is for door 1."),
        ],
    )


@question(level=3, standards="HSS-CP.A.3 HSS-CP.B.8")
def heads_until_convinced(rng: StableRandom) -> Number:
    """How much proof?"""
    fair, sure = rng.choice([20, 50, 100, 200, 500]), rng.choice([90, 95, 99])
    needed = fair * sure // (100 - sure)
    answer = next(heads for heads in count() if 2**heads > needed)
    return Number(
        given={"fair": fair, "sure": sure},
        text=f"A jar has {fair} fair coins, and one with heads on both sides. You take one at "
        f"random, and keep tossing it. How many heads in a row will make you more than {sure} % "
        "sure that it is the trick coin?",
        model="You see only how each toss lands.",
        answer=answer,
        kind="number",
        unit="heads",
        hints=[
            f"Start from counts of {fair} and 1. What does each head do to them?",
            f"The trick coin's product must be over {sure // (100 - sure)} times the other.",
        ],
        solution=f"Each head halves the fair coins' product, which starts at {fair}. It must fall "
        f"below 1/{sure // (100 - sure)}, so 2 to the power of the heads must pass {needed:,}. "
        f"The number of heads is {shown(answer)}.",
        mistakes=[
            Mistake(answer - 1, mistakes.OFF_BY_ONE, "That leaves you not quite sure enough."),
            Mistake(
                next(heads for heads in count() if 2**heads * fair > needed),
                LEFT_OUT_THE_PRIOR,
                "That would do if the jar had only one fair coin.",
            ),
        ],
    )


@question(level=2, standards="HSS-CP.A.3 HSS-CP.B.8", reserved=True)
def revised_or_lucky(rng: StableRandom) -> Number:
    """Revised, or lucky?"""
    revised, options = rng.choice([20, 30, 40, 60]), rng.randint(3, 5)
    prior = Distribution({"revised": revised, "guesses": 100 - revised})
    lucky = Fraction(1, options)
    answer = prior.updated({"revised": 1, "guesses": lucky**2})["revised"]
    return Number(
        given={"revised": revised, "options": options},
        text=f"In a class, {revised} % have revised, and get every question right. The rest guess "
        f"among the {options} options. A pupil gets the first two questions right. What is the "
        "probability that this pupil has revised?",
        model="A made-up class. The pupil is picked at random, and guesses are independent.",
        answer=answer,
        hints=["How likely are two lucky guesses?", "Multiply each prior by its likelihood."],
        solution=f"The products are {prior['revised']} × 1 and {prior['guesses']} × {lucky**2}. "
        f"The first, over their total, is {shown(answer)}.",
        mistakes=[
            Mistake(
                prior.updated({"revised": 1, "guesses": lucky})["revised"],
                ONE_CLUE_ONLY,
                "That is after one question.",
            ),
            Mistake(1 / (1 + lucky**2), LEFT_OUT_THE_PRIOR, "The two groups differ in size."),
            Mistake(prior["revised"], mistakes.IGNORED_CONDITION, "That is the prior."),
        ],
    )


@question(level=3, standards="HSS-CP.A.3 HSS-CP.B.8", reserved=True)
def next_seed_sprouts(rng: StableRandom) -> Number:
    """Old seeds."""
    fresh, old = Fraction(rng.randint(7, 9), 10), Fraction(rng.randint(2, 4), 10)
    sprouts = {"fresh": fresh, "old": old}
    packet = Distribution(list(sprouts)).updated({"fresh": 1 - fresh, "old": 1 - old})
    answer = packet["fresh"] * fresh + packet["old"] * old
    rates = in_words([percent(fresh), percent(old)])
    return Number(
        given={"fresh": int(10 * fresh), "old": int(10 * old)},
        text=f"A fresh packet of seeds and an old one look alike. Their seeds sprout {rates} of "
        "the time. You pick a packet at random and sow one seed, which fails. What is the "
        "probability that the next seed from that packet sprouts?",
        model="The numbers are made up. Within a packet, the seeds are independent.",
        answer=answer,
        hints=["First update your belief about the packet.", "Then weight each packet's rate."],
        solution=f"The packet is fresh with probability {packet['fresh']}. So it is "
        f"{packet['fresh']} × {fresh} + {packet['old']} × {old} = {shown(answer)}.",
        mistakes=[
            Mistake(
                (fresh + old) / 2,
                mistakes.IGNORED_CONDITION,
                "The seed that failed makes it likelier that the packet is old.",
            ),
            Mistake(old, mistakes.MISSED_OUTCOMES, "It may still be the fresh packet."),
        ],
    )
