"""A chain's states and arrows. The states stand in a line, and the arrows curve round it."""

from __future__ import annotations

import cmath
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from markupsafe import Markup

from snapflake._support.checks import WrongKind, function
from snapflake._support.markup import join, tag
from snapflake._support.wording import counted, in_words
from snapflake.chance.floats import is_number
from snapflake.chance.markov.graph import TooManyStates
from snapflake.chance.show import svg
from snapflake.chance.show.figures import as_fraction
from snapflake.chance.show.svg import Drawing

MOST_STATES = 16
WIDEST_ROW = 520  # a longer line of states runs down the page, which suits a phone
HEIGHT, LOOP = 34.0, 26.0

Point = complex  # so that points can be added and scaled


class Chain(Protocol):
    """What a diagram needs of a `chance.Chain`."""

    @property
    def start(self) -> Mapping[Any, Any]: ...
    @property
    def states(self) -> tuple[Any, ...]: ...
    @property
    def arrows(self) -> Mapping[Any, Mapping[Any, Any]]: ...


def chain_diagram(chain: Chain, label: Callable[[Any], object] = str) -> Drawing:
    """A chain's states, with each step's probability on an arrow.

    Args:
        chain: A Chain of up to 16 states.
        label: Gets a state, and gives the words to show for it.

    >>> from snapflake.chance import Chain
    >>> chain_diagram(Chain("wait", {"wait": {"wait": 5, "six": 1}, "six": None}))
    Markov chain that starts at wait. From wait: to wait 5/6, to six 1/6. It ends at six.
    """
    if not hasattr(type(chain), "arrows"):
        raise WrongKind("Give a Chain, such as Chain(start, step).")
    if len(chain.states) > MOST_STATES:
        raise ValueError(
            f"A diagram has room for {MOST_STATES} states, and this chain has "
            f"{counted(len(chain.states), 'state')}. Draw a smaller one of the same kind."
        )
    return _Layout(chain, function("label", label, "str")).drawing()


def show(chain: Chain) -> None:
    """In a notebook, a small chain is its diagram, and a large one says how large it is."""
    try:
        is_small = len(chain.states) <= MOST_STATES
    except TooManyStates:
        is_small = False
    if is_small:
        chain_diagram(chain)._ipython_display_()
    else:
        print(repr(chain))


class _Layout:
    """A place is so far along the line of states, and so far out to the side of it."""

    def __init__(self, chain: Chain, label: Callable[[Any], object]) -> None:
        self.chain = chain
        states = sorted(chain.states) if all(map(is_number, chain.states)) else chain.states
        self.names = {state: str(label(state)) for state in states}
        number = {state: place for place, state in enumerate(states)}
        self.arrows = {
            (number[here], number[there]): as_fraction(chance)
            for here in states
            for there, chance in chain.arrows[here].items()
        }
        self.width = max(48.0, max(map(svg.text_width, self.names.values())) + 24)
        words = max(map(svg.text_width, self.arrows.values()), default=0) + 10
        row_step = self.width + max(36, words)
        self.is_row = len(states) * row_step <= WIDEST_ROW
        if self.is_row:
            self.long, self.thick = self.width, HEIGHT  # a state's size along the line, and across
            self.step, self.gap = row_step, 24.0  # between states, and between nested arrows
        else:
            self.long, self.thick = HEIGHT, self.width
            self.step, self.gap = 2 * HEIGHT, words
        reaches = [self.reach(*arrow) for arrow in self.arrows]
        self.before = self.thick / 2 + max([0, *(-reach for reach in reaches)]) + self.gap
        self.after = self.thick / 2 + max([0, *reaches]) + self.gap

    def reach(self, here: int, there: int) -> float:
        """How far out an arrow swings. Loops and arrows onward take the top, or the left."""
        if here == there:
            return -LOOP
        has_loops = any(a == b for a, b in self.arrows)
        span = abs(there - here)
        if there < here:
            return 20 + self.gap * (span - 1)
        return -(20 + self.gap * (span - 1) + (LOOP if has_loops and span > 1 else 0))

    def at(self, along: float, out: float) -> Point:
        along, out = along + self.step / 2, out + self.before
        return complex(along, out) if self.is_row else complex(out, along)

    def arrow(self, here: int, there: int) -> tuple[Markup, Point]:
        """The curve with its head, and the place for its probability."""
        reach = self.reach(here, there)
        edge = self.thick / 2 if reach > 0 else -self.thick / 2
        if here == there:
            middle = here * self.step
            alongs = [middle - 5, middle - 22, middle + 22, middle + 5]
        else:
            inset = (self.long / 2 - 7) * (1 if there > here else -1)
            first, last = here * self.step + inset, there * self.step - inset
            lean = (last - first) / 5
            alongs = [first, first + lean, last - lean, last]
        outs = [edge, edge + reach * 4 / 3, edge + reach * 4 / 3, edge]
        points = list(map(self.at, alongs, outs))
        path = f"M{_written(points[0])}C{' '.join(map(_written, points[1:]))}"
        curve = tag("path", d=path, fill="none", stroke=svg.SOFT, stroke_width=1.4)
        clear_of_loop = self.gap / 2 if here == there else 0
        top = self.at((alongs[0] + alongs[3]) / 2, edge + reach - clear_of_loop)
        return curve + _head(points[3], coming_from=points[2]), top

    def state(self, place: int, state: Any) -> Markup:
        centre, is_start = self.at(place * self.step, 0), state in self.chain.start
        insets = [0] if self.chain.arrows[state] else [0, 3.5]
        frames = [
            svg.box(
                centre.real - self.width / 2 + inset,
                centre.imag - HEIGHT / 2 + inset,
                self.width - 2 * inset,
                HEIGHT - 2 * inset,
                svg.GLOW if is_start else svg.TINT,
                rx=9 - inset,
                stroke=svg.INK,
            )
            for inset in insets
        ]
        name = svg.text(centre.real, centre.imag, self.names[state], font_weight=700)
        return join([*frames, name])

    def drawing(self) -> Drawing:
        arrows = [(*self.arrow(*arrow), words) for arrow, words in self.arrows.items()]
        parts = [curve for curve, _, _ in arrows]
        parts += [self.state(place, state) for place, state in enumerate(self.names)]
        parts += [svg.tagged(top.real, top.imag, words) for _, top, words in arrows]
        corner = self.at((len(self.names) - 0.5) * self.step, self.after)
        key = [f"Start: {in_words((self.names[s] for s in self.chain.start), 'or')}"]
        if self.ends():
            key.append("A double frame is an end")
        for line, words in enumerate(key):
            parts.append(svg.text(8, corner.imag + 8 + 20 * line, words, "start", svg.SOFT))
        width = max(corner.real, *(svg.text_width(words) + 16 for words in key))
        return Drawing(
            round(width), round(corner.imag + 20 * len(key) + 4), join(parts), self.alt()
        )

    def ends(self) -> list[str]:
        return [name for state, name in self.names.items() if not self.chain.arrows[state]]

    def alt(self) -> str:
        names = list(self.names.values())
        starts = in_words((self.names[state] for state in self.chain.start), "or")
        sentences = [f"Markov chain that starts at {starts}."]
        for place, name in enumerate(names):
            steps = [
                f"to {names[b]} {words}" for (a, b), words in self.arrows.items() if a == place
            ]
            if steps:
                sentences.append(f"From {name}: {', '.join(steps)}.")
        if self.ends():
            sentences.append(f"It ends at {in_words(self.ends(), 'or')}.")
        return " ".join(sentences)


def _head(tip: Point, coming_from: Point) -> Markup:
    back = cmath.phase(coming_from - tip)
    corners = [tip, tip + cmath.rect(10, back - 0.4), tip + cmath.rect(10, back + 0.4)]
    return tag("polygon", points=" ".join(map(_written, corners)), fill=svg.SOFT)


def _written(point: Point) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"
