"""Lesson 10, from top to bottom as the pupil meets it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from snapflake import snap
from snapflake.chance import Chain, Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.course.lesson_10 import exercises
from snapflake.course.lesson_10.shared import LOOP_LEFT_OUT, STEP_NOT_COUNTED
from snapflake.course.truths import nearest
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
    Tiles,
    Tree,
    comes_to,
    mistakes,
    pictures,
    trials,
)

STATES = ["Few", "Many", "All"]
DIE_GAME = Chain("Few", {"Few": {"Few": 4, "Many": 2}, "Many": {"Few": 3, "All": 3}, "All": None})
THE_ROLLS = [
    pictures.dice("1 2", "From Few to Many"),
    pictures.dice("1 2 3", "From Many to All"),
    pictures.dice("4 5 6", "From Many to Few"),
]
THREE_CARDS = snap.Rules(players=3, ending="one_loser", ranks=3, copies=1)
POINT = {"green": 3, "red": 2}  # you win a point of tennis on green

MISREAD_THE_CHAIN = mistakes.named("misread-the-chain", "Misread where a step of the game leads")
PAST_MATTERS = mistakes.named("past-matters", "Thought that the way to a state matters")
WRONG_UNKNOWN = mistakes.named("wrong-unknown", "Gave the mean from another state")
SURE_SO_SOON = mistakes.named("sure-so-soon", "Mixed up “sure to end” and “ends by a fixed time”")


def after_a_roll(state: str, roll: int) -> str:
    if state == "Few":
        return "Many" if roll <= 2 else "Few"
    return "All" if roll <= 3 else "Few"


def states_after(rolls: Sequence[int]) -> list[str]:
    return list(accumulate(rolls, after_a_roll, initial="Few"))[1:]


def has_lost(rolls: Sequence[int]) -> bool:
    return states_after(rolls)[-1] == "All"


def steps_up(rolls: Sequence[int]) -> list[int]:
    """The places of the rolls that take you to Many or to All."""
    return [place for place, state in enumerate(states_after(rolls)) if state != "Few"]


page = Draft(
    "10-will-it-ever-end",
    "Will it ever end?",
    """
    Irish Snap has a second ending, called **one loser**. You play on until one player holds every
    card, and that player loses. Does such a game always end? And if it does, will it be before
    bedtime?
    """,
    shows_code=True,
)

page.part("Can we average a game that may go on and on?")
page.episode("round-and-round", "Round and round")
page.text(
    "In the one loser game, you play until somebody holds every card. A player with none stays in."
)


@page.step
def call_with_no_cards() -> Choice:
    return Choice(
        text="You have run out of cards. A three lies on top of the pile, and it is your turn to "
        "call “three”. You are the last to slap. What happens?",
        pictures=pictures.cards("3♦", "On top of the pile"),
        answer="I pick up the pile, and play on.",
        solution="A call that names the top card is a snap, even if you lay no card. So you are "
        "back in the game, and the cards can go round and round.",
        mistakes=[
            Mistake(
                "Nothing, because I have already won.",
                MISREAD_THE_CHAIN,
                "That is the usual ending. In this one, you stay in.",
            ),
            Mistake(
                "Nothing, because I laid no card.",
                MISREAD_THE_CHAIN,
                "Your call names the top card, and that is a snap.",
            ),
        ],
    )


def mean_turns(ending: str) -> float:
    """Of three players with a whole deck. Only a simulation gives it."""
    games = snap.simulate(300, snap.Rules(3, ending), seed=10, progress=False)
    return float(games["turns"].mean())


@page.prediction
def length_of_one_loser() -> Guess:
    times = {
        "About the same": 1,
        "About twice": 2,
        "About ten times": 10,
        "About a hundred times": 100,
    }
    return Guess(
        text="Three players share one deck. When the first with no cards wins, a game takes about "
        "80 turns. How much longer is the one loser game, on average?",
        options=list(times),
        reveal="About ten times as long. And adding players makes it much, much worse.",
        truth=lambda: nearest(mean_turns("one_loser") / mean_turns("first_out"), times),
        is_simulated=True,
    )


page.text("""
    The real game is far too tangled to start with, so here is a made-up one that needs only a die.
    You hold **Few** cards, **Many** cards, or **All** of them. These are its three **states**.
""")


@page.deck
def die_game_lengths() -> trials.Experiment:
    return trials.Experiment(
        text="Start at Few, and roll once a round. At Few, a 1 or 2 takes you to Many. At Many, a "
        "1, 2 or 3 takes you to All, and you lose. Any other roll puts you at Few. How long do "
        "you last?",
        draw=trials.dice(until=has_lost, verb="Play", noun="game"),
        note=trials.Dots("Rounds", len, low=2, high=20),
        mark=steps_up,
        exact=DIE_GAME.mean_steps,
        exact_after="solve-the-die-game",
    )


@page.step
def what_the_state_forgets() -> Choice:
    return Choice(
        text="Two players are both at Many. One has played 1 round, and the other has played 12. "
        "Who is likelier to lose in the next round?",
        pictures=THE_ROLLS[1:],
        answer="They are equally likely to lose.",
        solution="Only the state matters, and not how you got there. A process like that is "
        "called a Markov chain. We can draw it with an arrow for each possible step.",
        mistakes=[
            Mistake(
                "The one who has played 12.",
                mistakes.IT_IS_DUE,
                "Which rolls would make each of them lose? Are they the same rolls?",
            ),
            Mistake(
                "The one who has played just 1.",
                PAST_MATTERS,
                "Both are at Many, so both lose on a 1, 2 or 3. Earlier rounds change nothing.",
            ),
        ],
    )


page.demonstration(
    "cell-44a4859d",
    """
    from snapflake.chance import Chain
    from snapflake.chance.diagrams import chain_diagram
    from snapflake.widgets import After

    # For each state: how many faces of the die lead to each next state. None marks an end.
    arrows = {"Few": {"Few": 4, "Many": 2}, "Many": {"Few": 3, "All": 3}, "All": None}
    After("what-the-state-forgets", chain_diagram(Chain("Few", arrows)))
    """,
    after=what_the_state_forgets,
)


page.finish("In a Markov chain, what happens next depends only on where you are now.")

page.episode("follow-the-arrows", "Follow the arrows")


@page.step
def two_rounds_of_the_die_game() -> Tree:
    arrows = DIE_GAME.arrows
    return Tree(
        text="You start at Few, and stay there unless you roll a 1 or 2. Fill in the tree for "
        "two rounds.",
        pictures=THE_ROLLS,
        paths={
            (first, second): chance * arrows[first][second]
            for first, chance in arrows["Few"].items()
            for second in arrows[first]
        },
        stages=["Round 1", "Round 2"],
        filled=["Few"],
        hints=["Each branch is one arrow of the chain.", "Multiply along each path."],
        solution="The four paths have probabilities 4/9, 2/9, 1/6 and 1/6. Two of them lead to "
        "the same state, Few, and from then on there is no need to tell them apart.",
    )


@page.step(after=two_rounds_of_the_die_game, uses=two_rounds_of_the_die_game)
def flow_of_the_die_game() -> Table:
    rows = {rounds: [DIE_GAME.after(rounds)[state] for state in STATES] for rounds in (1, 2, 3)}
    return Table(
        text="A tree soon gets too big, but a table needs only one row a round. How likely is each "
        "state after 2 rounds, and after 3? Once you reach All, you stay there.",
        columns=["Rounds", *STATES],
        rows=rows,
        filled=[f"1, {state}" for state in STATES],
        follows={
            "3, Few": "2/3 × [2, Few] + 1/2 × [2, Many]",
            "3, Many": "1/3 × [2, Few]",
            "3, All": "[2, All] + 1/2 × [2, Many]",
        },
        hints=[
            "For 2 rounds, add up the paths of your tree that end in each state.",
            "Few keeps 2/3 of its probability, and gets 1/2 of Many's. Each row adds up to 1.",
        ],
        solution="After 2 rounds it is 11/18, 2/9 and 1/6. After 3 it is 14/27, 11/54 and 5/18. "
        "The probability flows along the arrows like water, and slowly drains into All.",
        mistakes=[
            Mistake(
                {"2, Few": Fraction(4, 9), "3, Few": Fraction(8, 27)},
                LOOP_LEFT_OUT,
                "You can also come back to Few from Many.",
            ),
            Mistake(
                {"3, All": Fraction(1, 9)},
                mistakes.MISSED_OUTCOMES,
                "Add the games that were at All already.",
            ),
        ],
    )


page.finish("To find the next row, add up all the probability that flows into each state.")

page.episode("one-step-and-then-the-rest", "One step, and then the rest")
page.text("Your table could go on for ever. To find a mean length, we need a new idea.")


@page.step
def equation_for_a_six() -> Tiles:
    return Tiles(
        text="Try it on the wait for a six, and call its mean t. You make one roll. If it misses, "
        "you are back where you began, with t rolls still to go on average. Build the equation.",
        pictures=[pictures.dice("1 2 3 4 5", "t more to go"), pictures.dice("6", "None to go")],
        frame="t = ▢ + ▢ × ▢",
        answer=["1", "5/6", "t"],
        hints="Count the roll that you make. Then add what is left, times how likely that is.",
        solution="You make 1 roll, and 5/6 of the time there are t more. Take (5/6)t from both "
        "sides, and (1/6)t = 1. So t = 6, just as in lesson 7.",
        mistakes=[
            Mistake("0", STEP_NOT_COUNTED, "The roll that you make counts as 1."),
            Mistake(
                "1/6", mistakes.COMPLEMENT, "There is more to go after a miss, not after a six."
            ),
        ],
    )


@page.step(after=equation_for_a_six)
def why_the_same_letter() -> Explanation:
    return Explanation(
        text="A friend objects: “You have already used up a roll. So there must be fewer than t "
        "rolls still to go.” Why is it still t?",
        solution="The die does not remember the miss. Your next rolls are just like those of "
        "somebody who is only now starting, so their mean wait is yours too.",
    )


page.text(r"""
    Our game needs two unknowns. Let $f$ be the mean number of rounds left when you are at Few, and
    let $m$ be the mean when you are at Many. From Few you play one round, and then you are at Few
    or at Many:

    $$f = 1 + \frac{2}{3}\,f + \frac{1}{3}\,m.$$
""")


@page.step
def equation_from_many(released: bool) -> Choice | Tiles:
    solution = (
        "You play 1 round. Half of the time you are back at Few, with f rounds to go. The other "
        "half, you are at All, with none to go."
    )
    uncounted = STEP_NOT_COUNTED, "The round that you play counts as 1."
    looped = MISREAD_THE_CHAIN, "No arrow leads from Many back to Many."
    if released:
        return Choice(
            text="Now start at Many. Play one round, and then the rest. Which equation is right?",
            answer="m = 1 + (1/2)f",
            solution=solution,
            mistakes=[
                Mistake("m = (1/2)f", *uncounted),
                Mistake("m = 1 + (1/2)m", *looped),
                Mistake("m = 1 + f", mistakes.UNWEIGHTED, "Only half of the rolls lead to Few."),
            ],
        )
    return Tiles(
        text="The mean number of rounds left is f at Few, and m at Many. Start at Many. Play one "
        "round, and then the rest. Build the equation.",
        pictures=THE_ROLLS[1:],
        frame="m = ▢ + ▢ × ▢",
        answer=["1", "1/2", "f"],
        spare=["1/3"],
        hints="At All there are no rounds left. Where else can the roll take you?",
        solution=solution,
        mistakes=[Mistake("0", *uncounted), Mistake("m", *looped)],
    )


page.finish("The mean from here is one step, plus the mean from wherever that step takes you.")

page.episode("two-equations-at-once", "Two equations at once")


@page.step(after=equation_from_many)
def solve_the_die_game() -> Parts:
    return Parts(
        text="You have f = 1 + (2/3)f + (1/3)m and m = 1 + (1/2)f. Solve them on paper.",
        parts=[
            Number(
                text="What is f, the mean length of a game?",
                answer=DIE_GAME.mean_steps("Few"),
                kind="number",
                unit="rounds",
                hints=["The first equation tidies up to f = 3 + m.", "Put the second into that."],
                solution="Multiply the first equation by 3, and take away 2f.\nf = 3 + m\n= 4 + "
                "(1/2)f\nSo half of f is 4, and f = 8.",
                mistakes=[
                    Mistake(4, LOOP_LEFT_OUT, "From Many, you may fall back to Few."),
                    Mistake(5, WRONG_UNKNOWN, "Which is further from the end, Few or Many?"),
                ],
            ),
            Number(
                text="What is m?",
                answer=DIE_GAME.mean_steps("Many"),
                kind="number",
                unit="rounds",
                hints="Put your f into the second equation.",
                solution="Then m = 1 + 4 = 5. Two short equations have just averaged endlessly "
                "many games. How did your own games compare?",
                mistakes=[Mistake(2, LOOP_LEFT_OUT, "A 4, 5 or 6 sends you back to Few.")],
            ),
        ],
        follows={"b": "1 + [a] / 2"},
    )


page.demonstration(
    "cell-18b2fb69",
    """
    from snapflake.chance import Chain, plots
    from snapflake.widgets import After

    arrows = {"Few": {"Few": 4, "Many": 2}, "Many": {"Few": 3, "All": 3}, "All": None}
    die_game = Chain("Few", arrows)
    chances = {n: die_game.still_going(n - 1) - die_game.still_going(n) for n in range(1, 26)}
    After(
        "solve-the-die-game",
        f"Snapflake gets f = {die_game.mean_steps('Few')} and m = {die_game.mean_steps('Many')}.",
        plots.bars(exact=chances, title="Short games are the commonest", xlabel="Rounds"),
    )
    """,
    after=solve_the_die_game,
)


@page.step
def snail_on_a_wall() -> Number:
    climb = Chain("foot", {"foot": ["ledge"], "ledge": {"top": 1, "foot": 4}, "top": None})
    return Number(
        text="A snail takes one day to climb from the foot of a wall to a ledge. The next day, it "
        "reaches the top with probability 1/5, or else slips back to the foot. How many days does "
        "it take from the foot to the top, on average?",
        answer=climb.mean_steps(),
        kind="number",
        unit="days",
        hints="Let a be the mean from the foot, and b from the ledge. Then a = 1 + b. What is b?",
        solution="Let a be the mean from the foot, and b from the ledge. Then b = 1 + (4/5)a.\na "
        "= 1 + b\n= 2 + (4/5)a\nSo a fifth of a is 2, and a = 10.",
        mistakes=[
            Mistake(6, LOOP_LEFT_OUT, "After a slip, it must climb to the ledge again."),
            Mistake(5, STEP_NOT_COUNTED, "That counts the tries. Each try takes two days."),
            Mistake(9, WRONG_UNKNOWN, "That is from the ledge."),
        ],
    )


page.finish("One equation for each state can average endlessly many games.", dealt=die_game_lengths)

page.part("Must a game of three cards end?")
page.episode("the-smallest-real-game", "The smallest real game")


def game_of_three(rng: StableRandom) -> snap.Game:
    return snap.play(THREE_CARDS, rng.below(10**9), deck="A 2 3")


@page.deck
def three_card_lengths() -> trials.Experiment:
    return trials.Experiment(
        text="Now for the real rules. Player 1 has an ace and starts, Player 2 has a two, and "
        "Player 3 a three. You see who picks up at each snap. How many turns until one has all "
        "three?",
        draw=trials.own(
            game_of_three,
            lambda game: [f"P{pick_up.seat + 1}" for pick_up in game.pick_ups],
            "words",
            size=12,
            noun="game",
        ),
        note=trials.Dots("Turns", lambda game: game.turns, low=4, high=18),
        exact=lambda: snap.odds.solve(THREE_CARDS, deck="A 2 3").mean_turns,
        exact_after="solve-the-three-cards",
        by_hand="Call “ace, two, three, ace”. At a snap, roll a die to choose who picks up. They "
        "put the pile under their hand, oldest card first, and start again from “ace”.",
    )


@page.step
def back_where_it_began() -> Number:
    return Number(
        text="Player 1 calls “ace” and lays the ace. Each player is equally likely to pick up, "
        "and whoever does plays next, from “ace”. What is the probability that everything is "
        "then exactly as it was at the start?",
        pictures=[pictures.cards(f"{rank}♠", f"Player {n}") for n, rank in enumerate("A23", 1)],
        answer=Fraction(1, 3),
        hints="It is a snap. Who would have to pick up?",
        solution="Player 1 picks it up with probability 1/3, and then starts again.",
        mistakes=[
            Mistake(
                Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Any of three players may pick up."
            ),
            Mistake(0, mistakes.MISSED_OUTCOMES, "The player who laid the card slaps too."),
            Mistake(Fraction(1, 9), MISREAD_THE_CHAIN, "We know that it is the ace, so it snaps."),
        ],
    )


@page.step(after=back_where_it_began)
def is_there_a_longer_game() -> Choice:
    return Choice(
        text="Your games were probably all over quickly. Could this one last for more than 100 "
        "turns?",
        answer="Yes, but that is very unlikely.",
        solution="Player 1 might pick up the ace 100 times in a row. So there are endlessly many "
        "games. But there are only a few positions. A position says who holds what, what is in "
        "the pile, whose turn it is, and what they will call.",
        mistakes=[
            Mistake(
                "No, there are too few cards for that.",
                SURE_SO_SOON,
                "What if Player 1 keeps on picking up the ace?",
            ),
        ],
    )


page.finish("A game that can come back to where it was has no longest length.")

page.episode("positions-not-histories", "Positions, not histories")
page.text(
    "Here is every position, with a number. Press **Next turn**, and watch the probability flow "
    "into the squares."
)
page.widget("cell-9e638366", "TinyGame", turn=1, after=back_where_it_began)


@page.step
def turns_along_the_arrows() -> Parts:
    return Parts(
        text="Keep the deal A 2 3, and follow the arrows in the picture. Each arrow is one turn.",
        parts=[
            Number(
                text="How many turns does it take from position 2 to an end?",
                answer=4,
                kind="number",
                hints="Count the arrows, including the last one into a square.",
                solution="It goes to 4, 6 and 10, and then to an end. That is 4 turns.",
                mistakes=[
                    Mistake(3, mistakes.OFF_BY_ONE, "Count the arrow into the square."),
                    Mistake(5, mistakes.OFF_BY_ONE, "Count the arrows, and not the positions."),
                ],
            ),
            Number(
                text="How many from position 7 to an end?",
                answer=6,
                kind="number",
                hints="There is only one way to go, until the very last turn.",
                solution="It takes 6 turns. Along a stretch like this, we can simply count. We "
                "need an unknown only where luck decides how long the rest will take.",
                mistakes=[
                    Mistake(5, mistakes.OFF_BY_ONE, "The blue words stand for one more arrow."),
                    Mistake(7, mistakes.OFF_BY_ONE, "Count the arrows, and not the positions."),
                ],
            ),
        ],
    )


page.text("""
    Only the position affects what happens next, so this is a Markov chain too.

    Luck affects the length at positions 0, 5 and 12, so call the mean turns left from those $x$,
    $y$ and $z$. (Position 18 has the same arrows as position 0, so its mean is $x$ too.)
""")
page.text(
    """
    One turn from position 0 leads to 0, 1 or 2. From 0 there are x turns left. From 1 it takes 2
    turns to reach position 5, and then y more. From 2 you counted 4. Each is equally likely, so:

    x = 1 + (x + (2 + y) + 4)/3
    """,
    after=turns_along_the_arrows,
)


@page.step(after=turns_along_the_arrows)
def equation_from_position_five() -> Choice:
    return Choice(
        text="One turn from position 5 leads to 7, 8 or 9. You have counted the turns from 7. "
        "Position 8 is an end. From 9, the only arrow leads to 12. Which equation is right?",
        answer="y = 1 + (6 + 0 + (1 + z))/3",
        solution="From 7 there are 6 turns left, and 8 is an end. From 9 it takes 1 turn to reach "
        "position 12, and then z more.",
        mistakes=[
            Mistake(
                "y = 1 + (7 + 8 + (9 + z))/3",
                MISREAD_THE_CHAIN,
                "Those are the positions' names. Count the turns that are left from each.",
            ),
            Mistake(
                "y = 0 + (6 + 0 + (1 + z))/3", STEP_NOT_COUNTED, "The turn from 5 counts as well."
            ),
            Mistake(
                "y = 1 + (6 + 0 + (0 + z))/3",
                mistakes.OFF_BY_ONE,
                "It takes a turn to get from 9 to 12.",
            ),
        ],
    )


page.finish("Count the turns where there is only one way to go. Use an unknown where luck decides.")

page.episode("three-equations", "Three equations")


@page.step(after=equation_from_position_five)
def tidy_the_first_equation() -> Tiles:
    return Tiles(
        text="Position 0 gave x = 1 + (x + (2 + y) + 4)/3. Multiply both sides by 3, and collect "
        "the letters on the left.",
        frame="▢ − ▢ = ▢",
        answer=["2x", "y", "9"],
        hints="You get 3x = 3 + x + 2 + y + 4.",
        solution="3x = 3 + x + 2 + y + 4\n= x + y + 9\nTake x and y from both sides: 2x − y = 9.",
        mistakes=[
            Mistake("7", STEP_NOT_COUNTED, "Multiply the first 1 by 3 as well."),
            Mistake(
                "3x", LOOP_LEFT_OUT, "There is an x on the right too. Take it from both sides."
            ),
        ],
    )


@page.step(after=tidy_the_first_equation)
def solve_the_three_cards() -> Number:
    return Number(
        text="In the same way, position 12 gives z = 1 + (3 + x + 5)/3. Tidied up, the three "
        "equations are:\n2x − y = 9\n3y − z = 10\n3z − x = 11\nFind x, the mean length of a game.",
        answer=Fraction(11 + 3 * (10 + 3 * 9), 3 * 3 * 2 - 1),
        kind="number",
        unit="turns",
        hints=["The first gives y = 2x − 9. Put that into the second.", "You get z = 6x − 37."],
        solution="The first gives y = 2x − 9.\nThen the second gives z = 6x − 37.\nThen the "
        "third gives 17x = 122.\nSo a game takes 122/17 turns on average, which is 7.18.",
        mistakes=[Mistake(Fraction(91, 17), WRONG_UNKNOWN, "That is y. Now find x.")],
    )


page.demonstration(
    "cell-5efeb7c7",
    """
    from snapflake import snap
    from snapflake.chance import plots, seeded
    from snapflake.widgets import After

    seed = 10  # change this number to get other games
    rng = seeded(seed)
    tiny = snap.Rules(players=3, ending="one_loser", ranks=3, copies=1)
    lengths = [snap.play(tiny, rng.randrange(10**9), deck="A 2 3").turns for _ in range(2_000)]

    solved = snap.odds.solve(tiny, deck="A 2 3")
    exact = {n: solved.still_playing(n - 1) - solved.still_playing(n) for n in range(1, 30)}
    After(
        "solve-the-three-cards",
        f"With an equation for every position, Snapflake gets {solved.mean_turns:.2f} turns.",
        f"It also played {len(lengths):,} games, which averaged {sum(lengths) / len(lengths):.2f}.",
        plots.bars(lengths, exact, "Five turns is the commonest length", "Turns"),
    )
    """,
    after=solve_the_three_cards,
)


@page.step_about(three_card_lengths, after=solve_the_three_cards)
def your_mean_length(tally: trials.Tally) -> Number:
    total = round(tally.total)
    return Number(
        given={"games": tally.trials, "turns": total},
        text=f"Check it against the games. {tally.who} played {tally.trials:,}, and they took "
        f"{total:,} turns in all. What was their mean length?",
        answer=float(tally.mean),
        kind="number",
        unit="turns",
        hints="Divide the turns by the number of games.",
        solution=f"Mean = {total:,} ÷ {tally.trials:,}\n{comes_to(tally.mean)}\nThe more games you "
        "play, the nearer that tends to come to the answer from the equations.",
    )


page.text("With just six cards, three players can already reach over 10,000 positions.")
page.finish(
    "“One step, and then the rest” solves the real game too, if the deck is small enough.",
    dealt=three_card_lengths,
    worked=solve_the_three_cards,
)

page.episode("so-will-it-end", "So will it end?")


@page.step(after=back_where_it_began)
def chance_to_outlast_sixty() -> Number:
    return Number(
        text="From any position, this game has a probability of at least 1/3 of ending within 6 "
        "turns. So it lasts through each stretch of 6 turns with probability 2/3 at most. At "
        "most how likely is it to be still going after 60 turns?",
        answer=Fraction(2, 3) ** 10,
        hints="How many stretches must it last through, one after another?",
        solution="It must last through ten stretches, so it is at most (2/3)¹⁰, or 1.73 %.",
        mistakes=[
            Mistake(Fraction(2, 3) ** 60, MISREAD_THE_CHAIN, "Count stretches, and not turns."),
            Mistake(
                Fraction(1, 3) ** 10,
                mistakes.COMPLEMENT,
                "1/3 is for ending. Use the probability of going on.",
            ),
        ],
    )


@page.step(after=chance_to_outlast_sixty)
def why_it_ends() -> Explanation:
    return Explanation(
        text="There is no longest game. And yet we say that this game ends with probability 1. "
        "How can both be true?",
        solution="Player 1 might keep picking up the ace, so a game can outlast any number of "
        "turns. But each further stretch multiplies the probability of still playing by 2/3 or "
        "less. That takes it as near to 0 as you like, so going on for ever has probability 0.",
    )


@page.step(after=chance_to_outlast_sixty)
def what_could_trap_a_game() -> Choice:
    return Choice(
        text="Another game also has only a fixed number of positions. What would stop it from "
        "ending with probability 1?",
        answer="It can reach a position from which no path leads to an end.",
        solution="Such a position is a trap. Without one, the game keeps getting fresh chances "
        "to stop, and our argument works again.",
        mistakes=[
            Mistake(
                "It can reach a position that it has already been in before.",
                SURE_SO_SOON,
                "Our three cards can do that, and yet they end with probability 1.",
            ),
            Mistake(
                "It can reach a position from which every path is very long.",
                SURE_SO_SOON,
                "Then use longer stretches. The game is slow, but it still ends.",
            ),
        ],
    )


page.finish("With a fixed number of positions and no trap, a game ends with probability 1.")

page.part("What happens in bigger games?")
page.episode("who-wins", "Who wins?")


def your_lead(points: Sequence[str]) -> int:
    return points.count("green") - points.count("red")


@page.deck
def play_from_deuce() -> trials.Experiment:
    return trials.Experiment(
        text="At deuce in tennis, the score is level, and the first to lead by two points wins. "
        "You win each point with probability 0.6, shown as green. How often do you win the game?",
        draw=trials.spinner(
            POINT, until=lambda points: abs(your_lead(points)) == 2, verb="Play", noun="game"
        ),
        note=trials.Running("You win", lambda points: your_lead(points) > 0, "You lose"),
        exact=lambda: Fraction(3**2, 3**2 + 2**2),
        exact_after="win-from-deuce",
        by_hand="Roll a die for each point. You win it on 1 to 3, lose on 4 or 5, and ignore a 6.",
    )


@page.step
def two_points_from_deuce(released: bool) -> DistributionTable:
    leads = Distribution({1: 6, -1: 4}).total(2)
    return DistributionTable(
        text="You win each point with probability 0.6. Look two points ahead. You lead by 2, or "
        "are level again, or are 2 behind. How "
        "likely is each?",
        variable="Your lead",
        probabilities=leads if released else {lead: float(leads[lead]) for lead in leads},
        hints="There are two ways to share the points.",
        solution="You win both with probability 0.6² = 0.36, and lose both with 0.4² = 0.16. The "
        "other 0.48 takes you back to deuce.",
        mistakes=[
            Mistake(
                {"P(0)": Fraction(24, 100)},
                mistakes.ONE_ORDER,
                "You are level again if you win and then lose, or lose and then win.",
            )
        ],
    )


@page.step(after=two_points_from_deuce, uses=two_points_from_deuce)
def win_from_deuce() -> Number:
    at_once, level = Fraction(36, 100), Fraction(48, 100)
    return Number(
        text="Let w be your probability of winning from deuce. You either win at once, or come "
        "back to deuce and win from there. Write that as an equation, and find w.",
        answer=at_once / (1 - level),
        hints="It is w = 0.36 + 0.48w. We are not counting steps, so there is no “1 +”.",
        solution="w = 0.36 + 0.48w, so 0.52w = 0.36.\nw = 0.36 ÷ 0.52\n≈ 0.692\nA small edge in "
        "points has become a bigger edge in games.",
        mistakes=[
            Mistake(at_once, LOOP_LEFT_OUT, "You can also win after being level again."),
            Mistake(Fraction(3, 5), mistakes.IGNORED_CONDITION, "That is for one point."),
        ],
    )


@page.step
def first_to_roll_a_six() -> Number:
    six, both_miss = Fraction(1, 6), Fraction(5, 6) ** 2
    return Number(
        text="You and a friend take turns to roll a die, and the first to get a six wins. You go "
        "first. What is your probability of winning?",
        pictures=pictures.dice("2 5 6*", "You miss, your friend misses, and you win"),
        answer=six / (1 - both_miss),
        hints="If you both miss, you are back where you started.",
        solution="You win at once, or you both miss and start again. So w = 1/6 + (25/36)w, "
        "which gives w = 6/11.",
        mistakes=[
            Mistake(
                Fraction(1, 2),
                mistakes.HALF_FOR_ANYTHING,
                "Your friend rolls only if you miss, so you have more than a half.",
            ),
            Mistake(six, LOOP_LEFT_OUT, "You can win on a later roll, too."),
            Mistake(1, mistakes.MISSED_OUTCOMES, "To roll again, you need your friend to miss."),
        ],
    )


page.finish(
    "“One step, and then the rest” finds a probability too. No steps are counted, so there is no "
    "“1 +”.",
    dealt=play_from_deuce,
    worked=win_from_deuce,
)

page.episode("teach-the-computer-a-chain", "Teach the computer a chain")
page.text(
    "A whole deck is too big to solve, so we must simulate. Practise on the die game from part 1."
)
page.editor(
    "rounds_to_lose",
    '''
    def rounds_to_lose(rolls):
        """The round in which these rolls take you from Few to All, or None if they never do."""
        # Keep the state in a variable, and go through the rolls, counting the rounds from 1.
        # At Few, a 1 or a 2 takes you to Many.
        # At Many, a 1, 2 or 3 ends the game, and anything else takes you back to Few.
    ''',
)


@page.step(needs_python=True)
def write_rounds_to_lose() -> Function:
    def rounds_to_lose(rolls: list[int]) -> int | None:
        state = "Few"
        for rounds, roll in enumerate(rolls, start=1):
            if state == "Few":
                state = "Many" if roll <= 2 else "Few"
            elif roll <= 3:
                return rounds
            else:
                state = "Few"
        return None

    def counted_from_zero(rolls: list[int]) -> int | None:
        rounds = rounds_to_lose(rolls)
        return None if rounds is None else rounds - 1

    def moved_twice(rolls: list[int]) -> int | None:
        return next((rounds for rounds, roll in enumerate(rolls, start=1) if roll <= 2), None)

    return Function(
        text="Finish rounds_to_lose(rolls) in the cell above. It plays the die "
        "game from Few. It should return the round in which you reach All, or None if the rolls "
        "run out first.",
        answer=rounds_to_lose,
        cases=[([1, 3],), ([5, 2, 1, 6],), ([2, 4, 3, 1, 2],), ([6, 3, 2],), ([1, 6, 1, 5, 2, 2],)],
        random_case=lambda rng: (rng.choices(range(1, 7), k=12),),
        hints=[
            "Loop with: for rounds, roll in enumerate(rolls, start=1).",
            "Use if and elif, so that one roll cannot move you twice.",
        ],
        solution="One variable holds the state, and each roll changes it. That is all that it "
        "takes to simulate a Markov chain.",
        mistakes=[
            Mistake(counted_from_zero, STEP_NOT_COUNTED, "The last round counts too."),
            Mistake(moved_twice, MISREAD_THE_CHAIN, "One roll moves you twice. Use elif for Many."),
        ],
    )


page.text(with_python("When it passes, run this cell. Does the mean agree with your equations?"))
page.editor(
    "cell-f7f636f3",
    """
    from snapflake.chance import seeded
    from snapflake.exercises.bank import passes

    seed = 10
    rng = seeded(seed)
    most_rolls = 100

    if passes("write-rounds-to-lose", rounds_to_lose):
        results = [rounds_to_lose(rng.choices(range(1, 7), k=most_rolls)) for _ in range(3_000)]
        finished = [rounds for rounds in results if rounds is not None]
        if finished:
            print(f"Mean of the finished games: {sum(finished) / len(finished):.2f} rounds")
        print("Unfinished games:", results.count(None))
    else:
        print("Finish rounds_to_lose, and then try this again.")
    """,
    uses_earlier=True,
)

page.finish("To simulate a chain, keep its state in a variable. Test it where you know the answer.")

page.episode("all-52-cards", "All 52 cards")
page.text(
    "Drag this game's timeline slowly. How often does somebody come close to losing, and then "
    "recover?"
)
page.widget(
    "cell-4cd3b523",
    "SnapStepper",
    snap.Rules(players=3, ending="one_loser"),
    seed=10,
    after=length_of_one_loser,
)


@page.step
def same_slow_hand_again() -> Parts:
    return Parts(
        text="To lose, you need a long run of bad luck. Suppose that it takes five piles in a row. "
        "Everybody is equally quick. What is the probability that the next five all go to you?",
        parts=[
            Number(
                text="With three players",
                answer=Fraction(1, 3) ** 5,
                hints="Each pile is yours with probability 1/3, independently.",
                solution="It is (1/3)⁵ = 1/243.",
                mistakes=[
                    Mistake(
                        Fraction(1, 15),
                        mistakes.ADDED_CHANCES,
                        "Each pile is yours with probability 1/3, so multiply five of those.",
                    ),
                    Mistake(Fraction(1, 81), mistakes.OFF_BY_ONE, "The first must be yours too."),
                ],
            ),
            Number(
                text="With four players",
                answer=Fraction(1, 4) ** 5,
                hints="Now each pile is yours with probability 1/4.",
                solution="It is (1/4)⁵ = 1/1,024.",
            ),
        ],
    )


@page.step(after=same_slow_hand_again)
def why_more_players_take_longer() -> Explanation:
    return Explanation(
        text="Add just one player, and the one loser game takes over twice as long. Why?",
        solution="The game ends only when one player picks up pile after pile. With another "
        "player, each pile is less likely to be theirs. Those chances multiply, so such a run is "
        "far rarer.",
    )


@page.step
def games_past_the_mean() -> Choice:
    return Choice(
        text="The wait for a run of bad luck is much like the waits of lesson 7. So what share "
        "of the "
        "games will last longer than the mean?",
        answer="Well under half",
        options=["Well under half", "Just about half", "Well over half"],
        shuffle=False,
        solution="The lengths have a long tail. A few very long games pull the mean up, and leave "
        "most games below it.",
        mistakes=[
            Mistake(
                "Just about half",
                mistakes.HALF_FOR_ANYTHING,
                "Half of the games are longer than the median. Is the mean the same?",
            ),
            Mistake("Well over half", mistakes.COMPLEMENT, "Were short or long waits commoner?"),
        ],
    )


page.demonstration(
    "cell-45e2445a",
    """
    from snapflake import snap
    from snapflake.chance import plots
    from snapflake.widgets import After

    seed = 10
    three = snap.simulate(2_000, snap.Rules(players=3, ending="one_loser"), seed=seed, progress=False)
    mean = three.turns.mean()
    middles = three.turns // 200 * 200 + 100  # of groups that are 200 turns wide
    After(
        "games-past-the-mean",
        f"In 2,000 games for three players, the mean was {mean:.0f} turns.",
        f"At two seconds a turn, that is {mean * 2 / 60:.0f} minutes.",
        f"Of the games, {100 * (three.turns > mean).mean():.1f} % took longer than the mean.",
        f"The longest took {three.turns.max():,} turns.",
        plots.bars(middles, title="The lengths of the games", xlabel="Turns, in groups of 200"),
    )
    """,  # noqa: E501
    after=games_past_the_mean,
)

page.finish(
    "Real games have a long tail. Most are shorter than the mean, and a few are far longer."
)

page.episode("when-the-bell-rings", "When the bell rings")


@page.deck(after=solve_the_die_game)
def die_game_with_a_bell() -> trials.Experiment:
    return trials.Experiment(
        text="Play the die game again, but stop when a bell rings after 10 rounds. An unfinished "
        "game is not counted. The true mean length is 8. What mean do you get?",
        draw=trials.dice(
            until=lambda rolls: has_lost(rolls) or len(rolls) == 10, verb="Play", noun="game"
        ),
        note=trials.Dots("Rounds", len, low=2, high=10, or_more=False),
        mark=steps_up,
        keep=has_lost,
        aside="Unfinished",
    )


@page.step
def five_games_and_a_bell() -> Parts:
    lengths, bell = [200, 400, 900, 1_500, 4_000], 1_000
    finished = [turns for turns in lengths if turns <= bell]
    cut_short = [min(turns, bell) for turns in lengths]
    return Parts(
        text="Five made-up games would take 200, 400, 900, 1,500 and 4,000 turns, so their mean is "
        "1,400. But the bell rings after 1,000 turns, and stops any game that is still going.",
        parts=[
            Number(
                text="“Just average the games that finished.” What does that give?",
                answer=Fraction(sum(finished), len(finished)),
                kind="number",
                hints="Three of the games finish.",
                solution="It gives 500, which is far too low. The games that you dropped were not "
                "a random sample: they were exactly the long ones.",
                mistakes=[Mistake(300, mistakes.WRONG_TOTAL, "Only three games finished.")],
            ),
            Number(
                text="“Then count each stopped game as 1,000.” What does that give?",
                answer=Fraction(sum(cut_short), len(cut_short)),
                kind="number",
                hints="Now there are five numbers to average.",
                solution="It gives 700, which is still too low. But you can honestly report “more "
                "than 700, with two games unfinished”.",
            ),
        ],
    )


page.demonstration(
    "cell-c7bd3dd2",
    """
    from snapflake import snap
    from snapflake.widgets import After

    seed = 10
    four = snap.simulate(1_000, snap.Rules(players=4, ending="one_loser"), seed=seed, progress=False)
    turns = four.turns
    After(
        "five-games-and-a-bell",
        f"With four players, real games averaged {turns.mean():,.0f} turns.",
        f"Those that were over within 2,000 turns averaged {turns[turns <= 2_000].mean():.0f}.",
        "The computer has a bell too, at 100,000 turns: over two days and nights of play.",
        f"It stopped {sum(~four.finished)} of these games.",
    )
    """,  # noqa: E501
    after=five_games_and_a_bell,
)
page.text("""
    Does the real game end with probability 1? It does if no position is a trap. We have not proved
    that there is none, and a simulation cannot prove it: a game that is trapped is stopped just
    like one that is merely slow.
""")


@page.step
def puzzle_and_the_bell() -> Choice:
    return Choice(
        text="Ten pupils try a puzzle. Six solve it, in 5 minutes on average. The other four are "
        "still trying when you stop them at 20 minutes. What can you say about the mean time that "
        "these ten need?",
        answer="It is more than 11 minutes.",
        solution="Counting the four at 20 minutes gives (6 × 5 + 4 × 20) ÷ 10 = 11. They would "
        "really have taken longer, and we cannot tell how much longer.",
        mistakes=[
            Mistake(
                "It is about 5 minutes.",
                mistakes.DROPPED_UNFINISHED,
                "That leaves out the four slowest pupils, who had not finished.",
            ),
            Mistake(
                "It is exactly 11 minutes.",
                mistakes.DROPPED_UNFINISHED,
                "The four had not finished at 20 minutes.",
            ),
            Mistake(
                "It is more than 20 minutes.",
                mistakes.UNWEIGHTED,
                "It might be, but you cannot tell. The four may have been nearly done.",
            ),
        ],
    )


page.finish("The unfinished games are the long ones. Drop them, and your mean is too low.")

page.section("Summary")
page.text(
    """
    - In a Markov chain, what happens next depends only on the present state.
    - To find a mean length or a chance of winning, write "one step, and then the rest" for each
      state. Then solve the equations.
    - A chain with a fixed number of states and no trap ends with probability 1. Even so, there
      may be no longest game.
    - The lengths of real games have a long tail, and most games are shorter than the mean.
    - Dropping unfinished trials makes things look quicker than they are. Always say how many
      there were.
    """,
    after=puzzle_and_the_bell,
)

page.section("Exercises")
page.text("The first three are warm-ups. You can always have another go with new numbers.")
page.exercises(
    exercises.two_days_of_weather,
    exercises.where_are_the_bikes,
    exercises.back_to_the_start,
    exercises.pass_the_ball,
    exercises.deuce,
    exercises.two_level_game,
    exercises.check_the_equation,
    exercises.retries_in_letters,
    exercises.two_in_a_row,
    exercises.bulbs_still_burning,
)
page.editor(
    "one_step",
    '''
    def one_step(now, arrows):
        """The probability of each position, one step later."""
        # Write your code here.
    ''',
)
page.exercises(exercises.write_one_step, needs_python=True)
page.text("""
    **Go further.** How likely is Player 2 to lose the three-card game? Write an equation for each
    of the positions 0, 5 and 12, and solve them. Check your answer with the explorer in part 2.
""")
page.for_teacher(
    r"""
    **Answer.** Call the three probabilities $a$, $b$ and $c$. A snap with every card in the pile
    gives each player 1/3. So $3a = a + b + \frac{1}{3}$, $\;3b = \frac{1}{3} + 1 + c$ and
    $3c = \frac{1}{3} + a + \frac{1}{3}$. That gives $a = 23/51$, or 45.1 %.
    """,
    id="answer",
    code="""
    from snapflake import snap

    snap.odds.solve(snap.Rules(players=3, ending="one_loser", ranks=3, copies=1), deck="A 2 3")
    """,
)

LESSON = page.finished()
