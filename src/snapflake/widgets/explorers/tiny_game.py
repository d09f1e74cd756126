"""Lesson 10: every position of a three-card game, with the probability flowing through them."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import permutations

from markupsafe import Markup

from snapflake.chance import Distribution, svg
from snapflake.chance.checks import one_of, whole_number
from snapflake.chance.svg import Drawing
from snapflake.chance.wording import counted, percent
from snapflake.snap.cards import stacked_deck
from snapflake.snap.odds.chain import explore
from snapflake.snap.position import Position, deal, loser
from snapflake.snap.rules import Rules
from snapflake.widgets.explorers.explorer import Explorer, button, choices, slider

RULES = Rules(players=3, ending="one_loser", ranks=3, copies=1)
DECKS = [" ".join(order) for order in permutations("A23")]
MOST_TURNS, WIDTH, HEIGHT, RADIUS = 30, 860, 330, 12


class TinyGame(Explorer):
    """Positions are numbered as in the table of `snap.odds.solve` for the same deck."""

    def __init__(self, deck: str = "A 2 3", turn: int = 0) -> None:
        self.on_deck(deck)
        self.on_turn(turn)
        super().__init__("Every way that a three-card game can go")

    def on_deck(self, deck: str) -> None:
        self.deck, self.turn = one_of("deck", deck, DECKS), 0
        start = deal(stacked_deck(deck, RULES.ranks, RULES.copies), RULES)
        self._arrows = explore([start], RULES)
        self._places = self._lay_out(start)
        self._by_turn = [Distribution([start])]
        for _ in range(MOST_TURNS):  # a game that has ended stays where it is
            later = self._by_turn[-1].then(lambda at: Distribution(self._arrows[at] or [at]))
            self._by_turn.append(later)

    def on_turn(self, turn: str | int) -> None:
        self.turn = whole_number("turn", int(turn), 0, MOST_TURNS)

    def on_step(self) -> None:
        self.turn = min(self.turn + 1, MOST_TURNS)

    def controls(self) -> Iterable[Markup]:
        yield button("Next turn", "step", main=True, off=self.turn == MOST_TURNS)
        yield slider("Turn", "turn", self.turn, 0, MOST_TURNS)
        yield choices("Deal", "deck", {deck: deck for deck in DECKS}, self.deck)

    def picture(self) -> Drawing:
        clouds = (
            svg.dot(*self._places[at], RADIUS + 24 * math.sqrt(p), svg.ORANGE, opacity=0.45)
            for at, p in self._by_turn[self.turn].items()
        )
        arrows = (self._arrow(at, to) for at, ways in self._arrows.items() for to in ways)
        nodes = (self._node(number, at) for number, at in enumerate(self._arrows))
        return Drawing(WIDTH, HEIGHT, "".join([*clouds, *arrows, *nodes]), self.sentence())

    def sentence(self) -> str:
        lost = self._by_turn[self.turn].map(lambda at: loser(at, RULES))
        losers = ", ".join(
            f"{percent(lost[seat])} for Player {seat + 1}" for seat in range(RULES.players)
        )
        return (
            f"After {counted(self.turn, 'turn')}, the game is still going with probability "
            f"{lost[None].describe()}. The chance of having lost by now is {losers}."
        )

    def model(self) -> str:
        return (
            f"{len(self._arrows)} positions. The halo shows how likely the game is to be there. A "
            "square is an end. Where three arrows leave a position, there is a snap and each has "
            "probability 1/3. Dashed arrows lead back."
        )

    def _lay_out(self, start: Position) -> dict[Position, tuple[float, float]]:
        """A column for each number of turns that it takes to get there."""
        depths = {start: 0}
        for at, ways in self._arrows.items():
            for to in ways:  # an end goes after the last position that leads to it
                if to not in depths or not self._arrows[to]:
                    depths[to] = depths[at] + 1
        sizes, above = Counter(depths.values()), Counter[int]()
        places = {}
        for at in sorted(self._arrows, key=self._branch_order(start).index):
            above[depth := depths[at]] += 1
            x = 50 + (WIDTH - 100) * depth / max(sizes)
            places[at] = x, HEIGHT * (above[depth] - 0.5) / sizes[depth]
        return places

    def _branch_order(self, start: Position) -> list[Position]:
        """The positions, one whole branch after another, so that few arrows cross."""
        order, waiting = [], [start]
        while waiting:
            if (at := waiting.pop()) not in order:
                order.append(at)
                waiting += reversed(self._arrows[at])
        return order

    def _arrow(self, start: Position, end: Position) -> str:
        a, b = (complex(*self._places[at]) for at in (start, end))
        is_back = b.real <= a.real
        bend = (a + b) / 2 + (0.1j * (b - a) if is_back else 0)
        curve = f"Q{_point(bend)}"
        if start == end:
            bend = a - 50j
            curve = f"C{_point(a - 70 - 20j)} {_point(bend - 20j)}"
        heading = (b - bend) / abs(b - bend)
        tip = b - (RADIUS + 2) * heading
        barbs = (tip - heading * (8 + 4j * side) for side in (1, -1))
        style = {"stroke": svg.SOFT, "fill": "none", "stroke_dasharray": "4 3" if is_back else None}
        shaft = svg.tag("path", d=f"M{_point(a)}{curve} {_point(tip)}", **style)
        return shaft + svg.tag(
            "polygon", points=" ".join(map(_point, (tip, *barbs))), fill=svg.SOFT
        )

    def _node(self, number: int, at: Position) -> str:
        (x, y), is_end = self._places[at], not self._arrows[at]
        fill, ink, corner = (svg.INK, svg.PAPER, 2) if is_end else (svg.PAPER, svg.INK, RADIUS)
        shape = svg.box(
            x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS, fill, rx=corner, stroke=svg.INK
        )
        return shape + svg.text(x, y, number, fill=ink, font_size=12)


def _point(place: complex) -> str:
    return f"{place.real:.1f},{place.imag:.1f}"
