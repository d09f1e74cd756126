"""Lesson 9: who wins from which seat, as the table grows."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from markupsafe import Markup

from snapflake import snap
from snapflake._support.checks import whole_number
from snapflake._support.wording import counted, percent, rounded
from snapflake.batches.runs import NOBODY
from snapflake.chance import Estimate
from snapflake.chance.seeds import pick_seed
from snapflake.chance.show import svg
from snapflake.chance.show.layout import NARROW
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.snap.cards import new_deck
from snapflake.snap.game import MAX_TURNS
from snapflake.snap.position import deal
from snapflake.snap.run import Run
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import button, slider, switch
from snapflake.widgets.explorers.explorer import Explorer

GAMES, PLAYERS = 10_000, (3, 10)
USUAL_MS, SLOWER_MS = 450, (-100, 100)
ROW = 30


class SeatShares(Explorer):
    """Each change plays ten thousand new games of Irish Snap.

    Args:
        seed: The same seed gives the same games. Left alone, one is picked and shown.
        players: How many sit at the table, from 3 to 10.

    >>> SeatShares(seed=1, players=5).sentence()[:17]
    'Player 3 won most'
    """

    def __init__(self, seed: int | None = None, players: int = 4) -> None:
        self.seed, self.set_aside, self.slower = pick_seed(seed), False, 0
        self.on_players(players)
        super().__init__("Which seat wins?")

    @action
    def on_players(self, players: int) -> None:
        self.players = whole_number("players", players, *PLAYERS)
        self._play()

    @action
    def on_set_aside(self, set_aside: bool) -> None:
        self.set_aside = set_aside
        self._play()

    @action
    def on_slower(self, slower: int) -> None:
        self.slower = whole_number("The delay", slower, *SLOWER_MS)
        self._play()

    @action
    def on_again(self) -> None:
        self.seed += 1
        self._play()

    def controls(self) -> Iterable[Markup]:
        yield slider("Players", "players", self.players, *PLAYERS)
        yield switch("Set spare cards aside", "set_aside", self.set_aside)
        speed = f"{USUAL_MS + self.slower} ms"
        yield slider("Player 1 reacts in", "slower", self.slower, *SLOWER_MS, speed)
        yield button("New games", "again")

    def picture(self, width: int) -> Drawing:
        top = max(0.4, 1.15 * max(win.high for win in self.wins))
        sketch = self._rows(width, top) if width == NARROW else self._columns(width, top)
        return sketch.drawing()

    def sentence(self) -> str:
        shares = {seat: win.value for seat, win in enumerate(self.wins, start=1)}
        most, least = max(shares.values()), min(shares.values())
        best = max(shares, key=lambda seat: shares[seat])
        worst = min(shares, key=lambda seat: shares[seat])
        return (
            f"Player {best} won most, {percent(most)} of the games, and Player {worst} won least, "
            f"{percent(least)}. In a fair game each would win {percent(Fraction(1, self.players))}."
        )

    def model(self) -> str:
        return (
            f"{rounded(GAMES)} simulated real games with {self.rules.cards} cards, "
            f"{self._unfinished} unfinished; first out wins. The others' median reaction time is "
            f"{USUAL_MS} ms. Seed {self.seed}."
        )

    def _columns(self, width: int, top: float) -> Sketch:
        seats = range(1, self.players + 1)
        ranges = (0.4, self.players + 0.6), (0, top)
        sketch = Sketch(*ranges, "Player", "Share of wins", width=width, x_ticks=seats)
        sketch.rule(Fraction(1, self.players), f"A fair share: 1/{self.players}")
        for seat, win, cards in zip(seats, self.wins, self._cards_dealt(), strict=True):
            sketch.bars([(seat, win.value)], "Wins")
            sketch.intervals([(seat, win.low, win.high)], "95 % interval")
            sketch.note((seat, win.high), percent(win.value), above=11, font_weight=700)
            if sketch.y(0) - sketch.y(win.low) > 24:
                sketch.note((seat, 0), counted(cards, "card"), above=11, stroke=None)
        return sketch

    def _rows(self, width: int, top: float) -> Sketch:
        """A phone has no room for ten columns with words on them, so the bars lie down."""
        dealt = enumerate(self._cards_dealt(), start=1)
        names = {-seat: f"{seat} ({cards})" for seat, cards in dealt}  # the first on top
        ranges = (0, 1.25 * top), (-self.players - 0.6, -0.4)
        labels = "Share of wins", "Player (cards dealt)"
        height = ROW * self.players
        sketch = Sketch(*ranges, *labels, width=width, height=height, percent="x", y_ticks=names)
        fair = f"A fair share: 1/{self.players}"
        sketch.upright(Fraction(1, self.players), fair, svg.ORANGE, dashes="7 5")
        for row, win in zip(names, self.wins, strict=True):
            sketch.bars_across([(win.value, row)], "Wins")
            sketch.line([(win.low, row), (win.high, row)], "95 % interval", svg.INK)
            sketch.note((ranges[0][1], row), percent(win.value), "end", font_weight=700)
        return sketch

    def _cards_dealt(self) -> list[int]:
        deck = new_deck(self.rules.ranks, self.rules.copies)
        return [len(hand) for hand in deal(deck, self.rules).hands]

    def _play(self) -> None:
        self.rules = snap.Rules(self.players, leftovers="set_aside" if self.set_aside else "deal")
        times = [USUAL_MS + self.slower] + [USUAL_MS] * (self.players - 1)
        # Equal reflexes are even chances, which are quicker to draw.
        slaps = snap.TimedSlaps(times) if self.slower else snap.EvenSlaps()
        batches = Run(GAMES, self.rules, slaps, self.seed, MAX_TURNS).batches()
        winners = Counter(seat for batch in batches for seat in batch["winner"].tolist())
        self.wins = [Estimate.proportion(winners[seat], GAMES) for seat in range(self.players)]
        self._unfinished = winners[NOBODY]
