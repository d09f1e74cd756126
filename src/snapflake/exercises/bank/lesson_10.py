"""Lesson 10, Will it ever end? Markov chains, long tails and unfinished trials."""

import math
from fractions import Fraction

from snapflake import snap
from snapflake._support.wording import rounded
from snapflake.chance import Chain, Distribution
from snapflake.chance.seeds import StableRandom
from snapflake.exercises import (
    Choice,
    DistributionTable,
    Function,
    Guess,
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
from snapflake.exercises.bank.truths import nearest
from snapflake.exercises.kinds.number import comes_to

STATES = ["Few", "Many", "All"]
DIE_GAME = Chain("Few", {"Few": {"Few": 4, "Many": 2}, "Many": {"Few": 3, "All": 3}, "All": None})

STEP_NOT_COUNTED = mistakes.named("step-not-counted", "Forgot to count the step itself")
LOOP_LEFT_OUT = mistakes.named("loop-left-out", "Left out the way back to an earlier state")
MISREAD_THE_CHAIN = mistakes.named("misread-the-chain", "Misread where a step of the game leads")
PAST_MATTERS = mistakes.named("past-matters", "Thought that the way to a state matters")
WRONG_UNKNOWN = mistakes.named("wrong-unknown", "Gave the mean from another state")
SURE_SO_SOON = mistakes.named("sure-so-soon", "Mixed up “sure to end” and “ends by a fixed time”")


# Part 1: a game with three states


@step
def call_with_no_cards() -> Choice:
    return Choice(
        text="You have run out of cards. A three lies on top of the pile, and it is your turn to "
        "call “three”. You are the last to slap. What happens?",
        answer="I pick up the pile, and play on.",
        solution="You are back in the game, with cards to get rid of. So the cards can go round "
        "and round.",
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


@prediction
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


@step
def what_the_state_forgets() -> Choice:
    return Choice(
        text="Two players are both at Many. One has played 1 round, and the other has played 12. "
        "Who is likelier to lose in the next round?",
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
                "The die does not know who has been unlucky.",
            ),
        ],
    )


@step
def two_rounds_of_the_die_game() -> Tree:
    arrows = DIE_GAME.arrows
    return Tree(
        text="You start at Few. Follow the arrows to fill in the tree for two rounds.",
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


@step(after=two_rounds_of_the_die_game)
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


@step
def equation_from_many() -> Choice:
    return Choice(
        text="Now start at Many. Play one round, and then the rest. Which equation is right?",
        answer="m = 1 + (1/2)f",
        solution="You play 1 round. Half of the time you are back at Few, with f rounds to go. "
        "The other half, you are at All, with none to go.",
        mistakes=[
            Mistake("m = (1/2)f", STEP_NOT_COUNTED, "The round that you play counts as 1."),
            Mistake("m = 1 + (1/2)m", MISREAD_THE_CHAIN, "No arrow leads from Many back to Many."),
            Mistake("m = 1 + f", mistakes.UNWEIGHTED, "Only half of the rolls send you to Few."),
        ],
    )


@step(after=equation_from_many)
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
                solution="The first equation gives f = 3 + m. So f = 4 + (1/2)f, and f = 8.",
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
                mistakes=[Mistake(2, LOOP_LEFT_OUT, "A good roll sends you all the way to Few.")],
            ),
        ],
        follows={"b": "1 + [a] / 2"},
    )


@step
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
        solution="a = 1 + b, and b = 1 + (4/5)a. So a = 2 + (4/5)a, which gives a = 10.",
        mistakes=[
            Mistake(6, LOOP_LEFT_OUT, "After a slip, it must climb to the ledge again."),
            Mistake(5, STEP_NOT_COUNTED, "That counts the tries. Each try takes two days."),
            Mistake(9, WRONG_UNKNOWN, "That is from the ledge."),
        ],
    )


# Part 2: Irish Snap with three cards


@step
def back_where_it_began() -> Number:
    return Number(
        text="Player 1 calls “ace” and lays the ace. What is the probability that, after this "
        "turn, everything is exactly as it was at the start?",
        answer=Fraction(1, 3),
        hints="It is a snap. Who would have to pick up?",
        solution="Player 1 picks it up with probability 1/3, and then starts again. That can "
        "happen any number of times, so there is no longest possible game.",
        mistakes=[
            Mistake(
                Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Any of three players may pick up."
            ),
            Mistake(0, mistakes.MISSED_OUTCOMES, "The player who laid the card slaps too."),
            Mistake(Fraction(1, 9), MISREAD_THE_CHAIN, "We know that it is the ace, so it snaps."),
        ],
    )


@step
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


@step(after=turns_along_the_arrows)
def equation_from_position_five() -> Choice:
    return Choice(
        text="One turn from position 5 leads to position 7, 8 or 9. Follow each of those until you "
        "reach an end or an unknown. Which equation is right?",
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


@step(after=equation_from_position_five)
def solve_the_three_cards() -> Number:
    return Number(
        text="In the same way, position 12 gives z = 1 + (3 + x + 5)/3. Multiply each equation by "
        "3, and tidy up:\n2x − y = 9\n3y − z = 10\n3z − x = 11\nFind x, the mean length of a game.",
        answer=Fraction(11 + 3 * (10 + 3 * 9), 3 * 3 * 2 - 1),
        kind="number",
        unit="turns",
        hints=["The first gives y = 2x − 9. Put that into the second.", "You get z = 6x − 37."],
        solution="y = 2x − 9, so z = 6x − 37. The last equation becomes 17x = 122. So a game "
        "takes 122/17 turns on average, which is 7.18.",
        mistakes=[Mistake(Fraction(91, 17), WRONG_UNKNOWN, "That is y. Now find x.")],
    )


@step
def chance_to_outlast_sixty() -> Number:
    return Number(
        text="So each stretch of 6 turns is survived with probability 2/3 at most. At most how "
        "likely is it that a game is still going after 60 turns?",
        answer=Fraction(2, 3) ** 10,
        hints="How many stretches must it survive, one after another?",
        solution="It must survive ten stretches, so it is at most (2/3)¹⁰, or 1.73 %. With more "
        "stretches, that shrinks as near to 0 as you like. So the game ends with probability 1.",
        mistakes=[
            Mistake(Fraction(2, 3) ** 60, MISREAD_THE_CHAIN, "Count stretches, and not turns."),
            Mistake(Fraction(1, 3) ** 10, mistakes.COMPLEMENT, "Surviving has probability 2/3."),
        ],
    )


@step(after=chance_to_outlast_sixty)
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


@step
def two_points_from_deuce() -> DistributionTable:
    point = Distribution({1: 6, -1: 4})
    return DistributionTable(
        text="Look two points ahead. You lead by 2, or are level again, or are 2 behind. How "
        "likely is each?",
        variable="Your lead",
        probabilities=point.total(2),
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


@step(after=two_points_from_deuce)
def win_from_deuce() -> Number:
    at_once, level = Fraction(36, 100), Fraction(48, 100)
    return Number(
        text="Let w be your probability of winning from deuce. You either win at once, or come "
        "back to deuce and win from there. Write that as an equation, and find w.",
        answer=at_once / (1 - level),
        hints="It is w = 0.36 + 0.48w. We are not counting steps, so there is no “1 +”.",
        solution="w = 0.36 + 0.48w, so w = 9/13, or 69.2 %. A small edge in points has become a "
        "bigger edge in games.",
        mistakes=[
            Mistake(at_once, LOOP_LEFT_OUT, "You can also win after being level again."),
            Mistake(Fraction(3, 5), mistakes.IGNORED_CONDITION, "That is for one point."),
        ],
    )


@step
def first_to_roll_a_six() -> Number:
    six, both_miss = Fraction(1, 6), Fraction(5, 6) ** 2
    return Number(
        text="You and a friend take turns to roll a die, and the first to get a six wins. You go "
        "first. What is your probability of winning?",
        answer=six / (1 - both_miss),
        hints="If you both miss, you are back where you started.",
        solution="You win at once, or you both miss and start again: w = 1/6 + (25/36)w. So "
        "w = 6/11.",
        mistakes=[
            Mistake(Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "Going first is worth something."),
            Mistake(six, LOOP_LEFT_OUT, "You can win on a later roll, too."),
            Mistake(1, mistakes.MISSED_OUTCOMES, "To roll again, you need your friend to miss."),
        ],
    )


# Part 3: the whole deck


@step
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


@step
def same_slow_hand_again() -> Parts:
    return Parts(
        text="To lose, you need a long run of bad luck. Suppose that it takes five piles in a row. "
        "What is the probability that the next five all go to you?",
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
                solution="It is (1/4)⁵ = 1/1,024. One more player makes such a run far rarer, so "
                "expect a much longer game.",
            ),
        ],
    )


@step
def games_past_the_mean() -> Choice:
    return Choice(
        text="The wait for such a run is much like the waits of lesson 7. So what share of the "
        "games will last longer than the mean?",
        answer="Well under half",
        options=["Well under half", "Just about half", "Well over half"],
        shuffle=False,
        solution="The lengths have a long tail. A few very long games pull the mean up, and leave "
        "most games below it.",
        mistakes=[
            Mistake("Just about half", mistakes.HALF_FOR_ANYTHING, "That is true of the median."),
            Mistake("Well over half", mistakes.COMPLEMENT, "Were short or long waits commoner?"),
        ],
    )


@step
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


@step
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


# Exercises


@question(level=1)
def two_days_of_weather(rng: StableRandom) -> Number:
    """The day after tomorrow."""
    after_wet, after_dry = rng.randint(5, 8), rng.randint(1, 3)
    rain = {"wet": after_wet, "dry": after_dry}

    def next_day(today: str) -> Distribution:
        return Distribution({"wet": rain[today], "dry": 10 - rain[today]})

    answer = next_day("wet").then(next_day)["wet"]
    return Number(
        given={"after_wet": after_wet, "after_dry": after_dry},
        text=f"After a wet day, the next is wet with probability 0.{after_wet}. After a dry day, "
        f"it is wet with probability 0.{after_dry}. Today is wet. What is the probability that the "
        "day after tomorrow is wet?",
        model="Made-up weather, as a Markov chain: only today matters for tomorrow.",
        answer=answer,
        hints=["Tomorrow is wet or dry. Draw the tree.", "Two paths end in a wet day."],
        solution=f"Wet then wet, or dry then wet: 0.{after_wet} × 0.{after_wet} + "
        f"0.{10 - after_wet} × 0.{after_dry} {comes_to(answer)}.",
        mistakes=[
            Mistake(Fraction(after_wet, 10) ** 2, mistakes.MISSED_OUTCOMES, "Tomorrow may be dry."),
            Mistake(Fraction(after_wet, 10), mistakes.OFF_BY_ONE, "That is tomorrow."),
        ],
    )


def days_are_alike(to_park: int, to_station: int) -> bool:
    """Would copying the first row give the second?"""
    return to_park + to_station == 10


@question(level=1, avoid=days_are_alike)
def where_are_the_bikes(rng: StableRandom) -> Table:
    """Bikes for hire."""
    to_park, to_station = rng.randint(1, 4), rng.randint(5, 8)
    arrows = {
        "Station": {"Station": 10 - to_park, "Park": to_park},
        "Park": {"Station": to_station, "Park": 10 - to_station},
    }
    bike = Chain("Station", arrows)
    return Table(
        given={"to_park": to_park, "to_station": to_station},
        text=f"Each day, a bike at the station moves to the park with probability 0.{to_park}, and "
        f"one at the park moves to the station with probability 0.{to_station}. Otherwise it "
        "stays. A bike starts at the station. How likely is each place after 1 day, and after 2?",
        model="Made-up bikes, as a Markov chain.",
        columns=["Days", *arrows],
        rows={days: [bike.after(days)[place] for place in arrows] for days in (1, 2)},
        hints=["Each row adds up to 1.", "On day 2, a bike can reach the park from either place."],
        solution=f"After 2 days it is at the park with probability 0.{10 - to_park} × 0.{to_park} "
        f"+ 0.{to_park} × 0.{10 - to_station} {comes_to(bike.after(2)['Park'])}. The station has "
        "the rest.",
    )


@question(level=1)
def back_to_the_start(rng: StableRandom) -> Number:
    """Back to the start."""
    steps, sides = rng.randint(2, 6), rng.randint(3, 6)
    again = Fraction(1, sides)
    answer = steps / (1 - again)
    return Number(
        given={"steps": steps, "sides": sides},
        text=f"A round of a game takes {steps} turns. Then, with probability {again}, everything "
        "goes back to the start; otherwise the game ends. How many turns does it take on average?",
        model="The rounds are independent.",
        kind="number",
        unit="turns",
        answer=answer,
        hints=["Call the answer t. What is left after going back?", f"t = {steps} + ({again})t."],
        solution=f"t = {steps} + ({again})t, so ({1 - again})t = {steps}, and t = {shown(answer)}.",
        mistakes=[
            Mistake(steps * (1 + again), mistakes.MISSED_OUTCOMES, "It can go back many times."),
            Mistake(steps * sides, mistakes.COMPLEMENT, f"It ends with probability {1 - again}."),
            Mistake(steps, LOOP_LEFT_OUT, "That is only the first round."),
        ],
    )


@question(level=2)
def deuce(rng: StableRandom) -> Number:
    """Deuce."""
    p = Fraction(rng.choice([30, 35, 40, 45, 55, 65, 70, 75]), 100)
    win, shared = p**2, 2 * p * (1 - p)
    answer = win / (1 - shared)
    return Number(
        given={"p": p},
        text=f"You win each point with probability {rounded(p)}. The score is level, and the first "
        "to lead by two points wins. What is your probability of winning?",
        model="The points are independent.",
        answer=answer,
        hints=["Look two points ahead: you win, lose, or are level again.", "Solve for w."],
        solution=f"w = {rounded(win, 4)} + {rounded(shared, 4)}w, so w {comes_to(answer)}.",
        mistakes=[
            Mistake(win, mistakes.MISSED_OUTCOMES, "You can also win after being level again."),
            Mistake(
                win / (1 - shared / 2),
                mistakes.ONE_ORDER,
                "You can be level again in two ways: win then lose, or lose then win.",
            ),
            Mistake(p, mistakes.IGNORED_CONDITION, "That is one point. You need a lead of two."),
            Mistake(
                Fraction(1, 2), mistakes.HALF_FOR_ANYTHING, "The players are not equally good."
            ),
        ],
    )


@question(level=2)
def two_level_game(rng: StableRandom) -> Parts:
    """Back to level 1."""
    first, second = rng.randint(2, 5), rng.randint(3, 6)
    arrows = {1: {2: 1, 1: first - 1}, 2: {"won": 1, 1: second - 1}, "won": None}
    game = Chain(1, arrows)
    quickest, from_one, from_two = game.after(2)["won"], game.mean_steps(1), game.mean_steps(2)
    return Parts(
        given={"first": first, "second": second},
        text=f"A video game has two levels. A try at level 1 succeeds with probability 1/{first}, "
        f"and a try at level 2 with probability 1/{second}. Any failure sends you to level 1.",
        model="A made-up game, as a Markov chain with the states level 1, level 2 and won.",
        hints=[
            "Draw the three states, with their arrows.",
            "Let a and b be the mean tries left from each level. Take one step, and then the rest.",
        ],
        parts=[
            Number(
                text="Find the probability of winning in just two tries.",
                answer=quickest,
                solution=f"Both must succeed: 1/{first} × 1/{second} = {shown(quickest)}.",
                mistakes=[
                    Mistake(
                        Fraction(1, first) + Fraction(1, second),
                        mistakes.ADDED_ALONG_A_PATH,
                        "You need one success and then the other.",
                    )
                ],
            ),
            Number(
                text="Find the mean number of tries that it takes to win from level 1.",
                answer=from_one,
                kind="number",
                solution=f"a = 1 + (1/{first})b + ({first - 1}/{first})a, so a = {first} + b. Also "
                f"b = 1 + ({second - 1}/{second})a. Together they give a = {shown(from_one)}.",
                mistakes=[
                    Mistake(first + second, LOOP_LEFT_OUT, "Failing level 2 sends you back.")
                ],
            ),
            Number(
                text="Find the mean number of tries from level 2.",
                answer=from_two,
                kind="number",
                solution=f"b = a − {first} = {shown(from_two)}.",
                mistakes=[Mistake(second, LOOP_LEFT_OUT, "Failing level 2 sends you back.")],
            ),
        ],
    )


@question(level=3)
def two_in_a_row(rng: StableRandom) -> Number:
    """Two in a row."""
    sides = rng.randint(2, 6)
    hit, miss = Fraction(1, sides), Fraction(sides - 1, sides)
    answer = (1 + hit) / (1 - miss - hit * miss)
    return Number(
        given={"sides": sides},
        text=f"A spinner shows gold with probability {hit}. How many spins does it take on average "
        "to get gold twice in a row?",
        model="The spins are independent.",
        kind="number",
        unit="spins",
        answer=answer,
        hints=[
            "Let a be the mean spins left at the start, and b the mean just after one gold.",
            f"a = 1 + ({hit})b + ({miss})a. Write the equation for b.",
        ],
        solution=f"a = 1 + ({hit})b + ({miss})a, and b = 1 + ({miss})a. Put the second into the "
        f"first: a = {shown(answer)}.",
        mistakes=[
            Mistake(2 * sides, mistakes.IGNORED_CONDITION, "That is two golds, in a row or not."),
            Mistake(
                sides**2,
                mistakes.ASSUMED_INDEPENDENT,
                "Neighbouring pairs of spins overlap, so the wait is not geometric.",
            ),
        ],
    )


@question(level=2)
def bulbs_still_burning(rng: StableRandom) -> Choice:
    """Still burning."""
    failed, mean = 10 * rng.randint(2, 6), 100 * rng.randint(4, 7)
    least = (failed * mean + (100 - failed) * 1000) // 100
    return Choice(
        given={"failed": failed, "mean": mean},
        text=f"A test of 100 bulbs stops after 1,000 hours. By then {failed} have failed, after "
        f"{mean} hours on average. The rest are still lit. What is the mean life of these bulbs?",
        model="A made-up test.",
        answer=f"Over {least} hours, because the lit bulbs will each last more than 1,000.",
        hints=[
            "Which bulbs are missing from the average?",
            "What is the least that they can last?",
        ],
        solution=f"Count the {100 - failed} lit bulbs at 1,000 hours, and the mean is {least}. "
        "They will really last longer, and the test cannot say how much longer.",
        mistakes=[
            Mistake(
                f"{mean} hours, because only the failed bulbs have a life that we can measure.",
                mistakes.DROPPED_UNFINISHED,
                "That leaves out exactly the bulbs that last longest.",
            ),
            Mistake(
                f"Exactly {least} hours, because the lit bulbs count as 1,000 each.",
                mistakes.DROPPED_UNFINISHED,
                "The test stopped at 1,000 hours, but the bulbs did not.",
            ),
        ],
    )


@question(level=3)
def write_one_step(rng: StableRandom) -> Function:
    """Write one step of a chain."""

    def one_step(now: list[float], arrows: list[list[float]]) -> list[float]:
        positions = range(len(now))
        return [sum(now[i] * arrows[i][j] for i in positions) for j in positions]

    def some_chain(rng: StableRandom) -> tuple[list[float], list[list[float]]]:
        positions = range(rng.randint(2, 4))
        tenths = [rng.choices(positions, k=10) for _ in range(len(positions) + 1)]
        now, *arrows = ([row.count(j) / 10 for j in positions] for row in tenths)
        return now, arrows

    loop = [[0.5, 0.5, 0], [0.25, 0, 0.75], [0, 0, 1]]
    return Function(
        text="Write one_step(now, arrows). now[i] is the probability of being at position i, and "
        "arrows[i][j] is the probability of going from i to j. Return the list of probabilities "
        "one step later.",
        model="A Markov chain. Each row of arrows adds up to 1.",
        answer=one_step,
        cases=[([1, 0, 0], loop), ([0.5, 0.5, 0], loop), ([0.2, 0.8], [[0.9, 0.1], [0.3, 0.7]])],
        random_case=some_chain,
        hints=["To be at j next, you came from some i.", "Add now[i] * arrows[i][j] over all i."],
        solution="It is total probability, once for each position.",
        mistakes=[
            Mistake(
                lambda now, arrows: [sum(map(math.prod, zip(now, r, strict=True))) for r in arrows],
                mistakes.CONDITION_TURNED,
                "You followed the arrows backwards.",
            )
        ],
    )


@question(level=2, reserved=True)
def sudden_death_darts(rng: StableRandom) -> Number:
    """First to the bullseye."""
    mine, theirs = Fraction(1, rng.randint(4, 8)), Fraction(1, rng.randint(2, 5))
    both_miss = (1 - mine) * (1 - theirs)
    answer = mine / (1 - both_miss)
    return Number(
        given={"mine": mine, "theirs": theirs},
        text=f"You hit the bullseye with probability {mine}, and your friend with probability "
        f"{theirs}. You take turns, and the first to hit it wins. You throw first. What is your "
        "probability of winning?",
        model="The throws are independent.",
        answer=answer,
        hints=["Call the answer w.", "If you both miss, you are back at the start."],
        solution=f"You both miss with probability {both_miss}. So w = {mine} + ({both_miss})w, "
        f"which gives w = {shown(answer)}.",
        mistakes=[
            Mistake(mine, LOOP_LEFT_OUT, "You can win on a later throw, too."),
            Mistake(mine / (mine + theirs), mistakes.IGNORED_CONDITION, "You throw first."),
        ],
    )


@question(level=3, reserved=True)
def robot_on_a_table(rng: StableRandom) -> Number:
    """A robot on a table."""
    right = Fraction(rng.choice([2, 3, 4, 6, 7, 8]), 10)
    left = 1 - right
    answer = Chain(1, {0: None, 1: {0: left, 2: right}, 2: {1: left, 3: right}, 3: None}).ends()[3]
    return Number(
        given={"right": right},
        text="A toy robot stands on square 1 of a row numbered 0 to 3. Each step takes it one "
        f"square up with probability {rounded(right)}, and otherwise one square down. At 0 it "
        "falls off the table, and at 3 it parks. What is the probability that it parks?",
        model="The steps are independent.",
        answer=answer,
        hints=[
            "Let a and b be the probabilities of parking from squares 1 and 2.",
            f"a = {rounded(right)}b. Write the equation for b.",
        ],
        solution=f"a = {rounded(right)}b, and b = {rounded(right)} + {rounded(left)}a. Put the "
        f"second into the first: a {comes_to(answer)}.",
        mistakes=[
            Mistake(right**2, LOOP_LEFT_OUT, "It can step back to square 1, and still park."),
            Mistake(1 - answer, mistakes.COMPLEMENT, "That is the chance that it falls."),
        ],
    )
