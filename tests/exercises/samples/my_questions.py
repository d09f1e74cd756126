"""A teacher's own questions, one of each kind."""

from fractions import Fraction

from snapflake.exercises import Choice, Explanation, Function, Mistake, Number, question, shown


@question(level=1)
def red_sock(rng):
    """A red sock."""
    red, blue = rng.randint(2, 9), rng.randint(11, 30)
    answer = Fraction(red, red + blue)
    return Number(
        text=f"A drawer holds {red} red and {blue} blue socks. You take one. Is it red?",
        answer=answer,
        hints=["How many socks are there?", "Divide by all of them."],
        solution=f"Count the socks: {shown(answer)}.",
        mistakes=[Mistake(Fraction(red, blue), "Gave the odds", "Divide by all the socks.")],
    )


@question(level=2)
def next_toss(rng):
    return Choice(
        text="A fair coin shows <b>heads</b> five times. Is tails due? '''",
        answer="No, because a coin has no memory.",
        mistakes=[("Yes, because it evens out.", "Thought that a result was due")],
    )


@question(level=3)
def why_pool(rng):
    return Explanation(text="Why pool the tallies?", solution="More trials vary less.")


@question(level=3)
def write_pair_chance(rng):
    def pair_chance(ranks, copies):
        return (copies - 1) / (ranks * copies - 1)

    return Function(
        text="Write pair_chance(ranks, copies).",
        answer=pair_chance,
        cases=[(13, 4), (2, 2)],
        mistakes=[Mistake(lambda ranks, copies: 1 / ranks, "Forgot that the card is gone")],
    )
