"""Lesson 11: two strategies play on until the difference between them shows."""

from collections.abc import Iterable
from itertools import accumulate

from markupsafe import Markup

from snapflake import snow
from snapflake._support.checks import one_of
from snapflake._support.wording import counted, percent, rounded
from snapflake.chance import Estimate
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.snow.strategies import BUILT_IN
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import choices
from snapflake.widgets.explorers.sampler import Sampler, spread_out

NAMES = {name: name for name in BUILT_IN}


class HeadToHead(Sampler[int | None]):
    """Two strategies play Älska Snö. Each pairing keeps its own games.

    Each result is 1 if the challenger won, 0 if it lost, and None if nobody won alone.

    Args:
        seed: The same seed gives the same games. Left alone, one is picked and shown.
        challenger: The name of the built-in strategy whose wins are counted.
        champion: The name of the one that it plays against.
        games: How many games have been played when it opens.

    >>> HeadToHead(seed=1, challenger="greedy", champion="random", games=3).results
    [1, 1, 1]
    """

    most_trials = 5_000
    trial_name = "game"

    def __init__(
        self,
        seed: int | None = None,
        challenger: str = "blocker",
        champion: str = "greedy",
        games: int = 0,
    ) -> None:
        self.on_challenger(challenger)
        self.on_champion(champion)
        super().__init__("Head to head", seed, games)

    @action
    def on_challenger(self, name: str) -> None:
        self.challenger = one_of("A strategy", name, list(NAMES))

    @action
    def on_champion(self, name: str) -> None:
        self.champion = one_of("A strategy", name, list(NAMES))

    def setting(self) -> tuple[str, str]:
        return self.challenger, self.champion

    def trial(self) -> int | None:
        seat = len(self.results) % 2  # the challenger's: they take it in turns to start
        table = [self.champion, self.challenger] if seat else [self.challenger, self.champion]
        winners = snow.play(table, self.rng.below(2**48)).winners
        return int(winners == (seat,)) if len(winners) == 1 else None

    def sample_values(self) -> list[int]:
        return [won for won in self.results if won is not None]

    def controls(self) -> Iterable[Markup]:
        yield choices("Challenger", "challenger", NAMES, self.challenger)
        yield choices("Champion", "champion", NAMES, self.champion)
        yield self.buttons({1: "Play 1", 10: "Play 10", 200: "Play 200"})

    def picture(self, width: int) -> Drawing:
        wins = self._wins_so_far()
        shares = {n: Estimate.proportion(wins[n - 1], n) for n in spread_out(len(wins))}
        games = (1, max(100, len(wins)))
        xlabel = "Games with one winner (each mark is ten times the last)"
        ylabel = f"Wins for {self.challenger} against {self.champion}"
        sketch = Sketch(games, (0, 1), xlabel, ylabel, width=width, log_x=True)
        sketch.band(((n, share.low, share.high) for n, share in shares.items()), "95 % interval")
        points = [(n, share.value) for n, share in shares.items()]
        sketch.line(points, "Share so far")
        sketch.dots(points[-1:])
        sketch.rule(0.5, "Equally good")
        return sketch.drawing()

    def sentence(self) -> str:
        wins = self._wins_so_far()
        if not wins:
            return "No winner yet. How many games would convince you?"
        share = Estimate.proportion(wins[-1], len(wins))
        leader = "challenger" if share.value > 0.5 else "champion"
        verdict = "too close to call" if 0.5 in share else f"the {leader} looks better"
        return (
            f"The challenger has won {rounded(wins[-1])} of {counted(len(wins), 'game')}. The "
            f"interval runs from {percent(share.low, 2)} to {percent(share.high, 2)}: {verdict}."
        )

    def model(self) -> str:
        return (
            "Two players, who take it in turns to start. Each pairing keeps its own games. Tied or "
            f"unfinished, and left out: {rounded(self.results.count(None))}. The interval is "
            f"for a number of games that was chosen in advance. {self.seed_note()}"
        )

    def _wins_so_far(self) -> list[int]:
        return list(accumulate(won for won in self.results if won is not None))
