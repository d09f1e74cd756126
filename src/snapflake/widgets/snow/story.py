"""A game of Älska Snö as moments that can be visited in any order."""

from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from snapflake.snow.game import Game
from snapflake.snow.odds import ways_to_help
from snapflake.snow.rules import HAND
from snapflake.snow.view import View
from snapflake.widgets.games.outlook import Count

USES = {"pair": "Made a pair", "wanted": "Wanted, no pair", "unwanted": "Not wanted"}


class Draw(NamedTuple):
    """A take from the pile: what the card did, and the odds from the taker's view before it."""

    step: int
    seat: int
    use: str
    chances: dict[str, Fraction]


def _draw(step: int, view: View, card: str) -> Draw:
    ways = ways_to_help(view)
    chances = {use: Fraction(ways[use], ways.total()) for use in USES}
    if card not in view.wanted:
        return Draw(step, view.seat, "unwanted", chances)
    return Draw(step, view.seat, "pair" if card in view.hand else "wanted", chances)


class SnowStory:
    """Every move is a step."""

    def __init__(self, game: Game) -> None:
        self.game, self.moments = game, list(game.replay())
        self.last = len(self.moments) - 1
        self.highlights: list[int] = []
        self.draws: list[Draw] = []
        for step, (before, after) in enumerate(pairwise(self.moments), 1):
            move = after.move
            if move and move.action == "lay":
                self.highlights.append(step)
            elif move and move.source == "pile":
                self.draws.append(_draw(step, before.view(move.seat), move.card))

    def step_of(self, turn: int) -> int:
        """The deal for turn 0. Otherwise the turn's first pair or, without one, its take."""
        if turn <= self.moments[0].turns:  # a game that was played on starts in the middle
            return 0
        steps = [step for step, moment in enumerate(self.moments) if moment.turns == turn]
        pairs = [step for step in steps if step in self.highlights]
        return (pairs or steps)[0]

    def next_to_take(self, step: int) -> int:
        """The seat whose take comes next."""
        moment = self.moments[step]
        players, seat = moment.position.players, moment.position.seat
        has_taken = len(players[seat].hand) > HAND
        return (seat + 1) % len(players) if has_taken else seat

    def counts(self, step: int, seat: int | None) -> list[Count]:
        """For each use, the takes from the pile so far and the number expected.

        One seat's count leaves the other seats out, since it would give their cards away.
        """
        draws = [draw for draw in self.draws if draw.step <= step and seat in (None, draw.seat)]
        return [
            Count(
                label,
                sum(draw.use == use for draw in draws),
                sum((draw.chances[use] for draw in draws), Fraction(0)),
            )
            for use, label in USES.items()
        ]
