"""Probability trees and frequency trees."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from markupsafe import Markup

from snapflake._support.markup import join
from snapflake._support.wording import equals_sign, percent
from snapflake.chance.distribution import Distribution, Event
from snapflake.chance.events import NO_ORDER
from snapflake.chance.probability import as_chance
from snapflake.chance.show import svg
from snapflake.chance.show.figures import as_fraction, so_many
from snapflake.chance.show.layout import NARROW, SMALL_TEXT
from snapflake.chance.show.svg import Drawing
from snapflake.chance.show.two_way import total_for

MOST_PATHS = 32
MOST_STEPS = 6
ROW, TOP, BRANCH = 46, 34, 76

Path = tuple[Any, ...]
# Gets the path so far. Gives the ways to go on, such as {"red": 3, "blue": 2}, or None at the end.
Branches = Callable[[Path], Mapping[Any, Any] | None]


class Node(NamedTuple):
    """A point in the tree, and all that grows from it."""

    path: Path
    chance: Fraction  # of the whole path
    factors: tuple[str, ...]  # each branch on the way, as it is written
    children: tuple[Node, ...]

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def leaves(self) -> list[Node]:
        return [node for node in self.walk() if not node.children]

    def paths(self) -> Distribution:
        chances = {leaf.path: leaf.chance for leaf in self.leaves()}
        return Distribution(
            {path: as_chance(p, isinstance(p, Fraction)) for path, p in chances.items()}
        )


def tree(
    model: Distribution | Branches, steps: Sequence[str] = (), highlight: Event = frozenset()
) -> Drawing:
    """A probability tree, with the product at the end of each path.

    Whole-number ways are shown uncancelled, as 90/99.

    Args:
        model: A Distribution of tuples, or a function from the path so far to the ways to go
            on, such as `{"red": 3, "blue": 2}`, which gives None at the end.
        steps: A heading for each step.
        highlight: An event. Its paths are marked.

    >>> tree(Distribution.draw("RRB", 2)).alt[:45]
    'Probability tree. B, then R: 1/3 × 1 ≈ 33.3 %'
    """
    root = _grow_from(model)
    return _Layout(root, steps, highlight, None).drawing()


def frequency_tree(
    model: Distribution | Branches,
    total: int | None = None,
    steps: Sequence[str] = (),
    highlight: Event = frozenset(),
) -> Drawing:
    """The same tree in expected counts.

    Args:
        model: A Distribution of tuples, or a function from the path so far to the ways to go
            on, such as `{"red": 3, "blue": 2}`, which gives None at the end.
        total: How many trials to count out of. By default, the fewest that give whole numbers.
        steps: A heading for each step.
        highlight: An event. Its paths are marked.

    >>> frequency_tree(Distribution.draw("RRB", 2), 30)
    Frequency tree out of 30. B, then R: 10; R, then B: 10; R, then R: 10.
    """
    root = _grow_from(model)
    return _Layout(root, steps, highlight, total_for(root.paths(), total)).drawing()


def fitted_tree(width: int, model: Branches, steps: Sequence[str], highlight: Event) -> Drawing:
    """The probability tree of a widget, which must fit a width."""
    return _FittedLayout(_grow_from(model), steps, highlight, width).drawing()


def _grow_from(model: Distribution | Branches) -> Node:
    if not isinstance(model, Distribution) and not callable(model):
        raise ValueError("A tree needs a Distribution, or a function that gives the branches.")
    branches = _branches_of(model) if isinstance(model, Distribution) else model
    return _grow(branches, Node((), Fraction(1), (), ()))


def _branches_of(outcomes: Distribution) -> Branches:
    """Each branch is the probability of the next step, given the path so far."""
    if outcomes.is_unordered:
        raise ValueError(f"A tree shows one card after another. {NO_ORDER}")
    paths = outcomes.map(lambda outcome: outcome if isinstance(outcome, tuple) else (outcome,))
    for path in paths:
        if any(path[:length] in paths for length in range(len(path))):
            raise ValueError(
                f"The path {path!r} runs on past another outcome's end. "
                "Give the shorter one a last step of its own, such as 'stop'."
            )

    def branches(path: Path) -> Distribution | None:
        if path in paths:
            return None
        through = [whole for whole in paths if whole[: len(path)] == path]
        return paths.given(through).map(lambda whole: whole[len(path)])

    return branches


def _grow(branches: Branches, node: Node) -> Node:
    ways = branches(node.path)
    if not ways:
        return node
    children: list[Node] = []
    whole = isinstance(ways, Mapping) and all(isinstance(way, int) for way in ways.values())
    for step, chance in Distribution(ways).items():
        written = f"{ways[step]}/{sum(ways.values())}" if whole else as_fraction(chance)
        child = Node((*node.path, step), node.chance * chance, (*node.factors, written), ())
        if len(child.path) > MOST_STEPS or sum(len(c.leaves()) for c in children) > MOST_PATHS:
            break
        children.append(_grow(branches, child))
    grown = node._replace(children=tuple(children))
    if len(node.path) == MOST_STEPS or len(grown.leaves()) > MOST_PATHS:
        raise ValueError(
            f"A tree can show {MOST_STEPS} steps and {MOST_PATHS} paths. "
            "Merge the outcomes that you need not tell apart."
        )
    return grown


class _Layout:
    """Places a tree: a row for each path, and a column for each step."""

    along = 0.6  # how far along a branch its probability is written

    def __init__(self, root: Node, steps: Sequence[str], highlight: Event, total: int | None):
        self.root, self.steps, self.total = root, steps, total
        self.leaves = root.leaves()
        self.lit = set(root.paths().within(highlight))
        self.columns: list[tuple[float, float]] = []  # the left edge and width of each
        for depth in range(max(len(leaf.path) for leaf in self.leaves) + 1):
            nodes = [node for node in root.walk() if len(node.path) == depth]
            reach = BRANCH + max(svg.text_width("".join(node.factors[-1:])) for node in nodes)
            left = sum(self.columns[-1]) + reach if self.columns else 8
            self.columns.append((left, max(svg.text_width(self.label(n)) for n in nodes) + 16))

    def label(self, node: Node) -> str:
        step = str(node.path[-1]) if node.path else ""
        return step if self.total is None else f"{so_many(node.chance, self.total)} {step}".strip()

    def result(self, leaf: Node) -> str:
        share = percent(leaf.chance)
        product = " × ".join(leaf.factors)
        sign = "≈" if "%" in product else equals_sign(leaf.chance, share)
        return "" if self.total else f"{product} {sign} {share}"

    def y(self, node: Node) -> float:
        if not node.children:
            return TOP + ROW * (self.leaves.index(node) + 0.5)
        return (self.y(node.children[0]) + self.y(node.children[-1])) / 2

    def is_lit(self, node: Node) -> bool:
        return any(leaf.path in self.lit for leaf in node.leaves())

    def branch(self, parent: Node, child: Node) -> Markup:
        x1, x2 = sum(self.columns[len(parent.path)]), self.columns[len(child.path)][0]
        y1, y2, lit = self.y(parent), self.y(child), self.is_lit(child)
        stem = svg.line(
            x1, y1, x2, y2, svg.ORANGE if lit else svg.SOFT, stroke_width=3 if lit else 1
        )
        x, y = x1 + self.along * (x2 - x1), y1 + self.along * (y2 - y1)
        return stem + svg.tagged(x, y, child.factors[-1])

    def node(self, node: Node) -> Markup:
        (left, width), y = self.columns[len(node.path)], self.y(node)
        if not self.label(node):
            return svg.dot(left + width, y, fill=svg.SOFT)
        lit = node.path in self.lit
        frame = svg.box(
            left, y - 14, width, 28, svg.GLOW if lit else svg.TINT, rx=7, stroke=svg.SOFT
        )
        weight = 700 if lit else None
        parts = frame + svg.text(left + width / 2, y, self.label(node), font_weight=weight)
        if not node.children and self.result(node):
            parts += self.product(node, weight)
        return parts

    def product(self, leaf: Node, weight: int | None) -> Markup:
        right = sum(self.columns[-1]) + 14
        return svg.text(right, self.y(leaf), self.result(leaf), "start", font_weight=weight)

    def drawing(self) -> Drawing:
        nodes = list(self.root.walk())
        parts = [self.branch(parent, child) for parent in nodes for child in parent.children]
        parts += map(self.node, nodes)
        for (left, width), step in zip(self.columns[1:], self.steps, strict=False):
            parts.append(svg.text(left + width / 2, 16, step, fill=svg.SOFT, font_weight=600))
        results = max(svg.text_width(self.result(leaf), 16) for leaf in self.leaves)  # if bold
        width, height = sum(self.columns[-1]) + max(results + 30, 60), TOP + ROW * len(self.leaves)
        return Drawing(round(width), height + 4, join(parts), self.alt())

    def alt(self) -> str:
        kind = f"Frequency tree out of {self.total:,}" if self.total else "Probability tree"
        paths = (
            f"{', then '.join(map(str, leaf.path))}: "
            f"{so_many(leaf.chance, self.total) if self.total else self.result(leaf)}"
            f"{' (highlighted)' if leaf.path in self.lit else ''}"
            for leaf in self.leaves
        )
        return f"{kind}. {'; '.join(paths)}."


class _FittedLayout(_Layout):
    """The branches share out the room. On a phone, the products are listed under the tree."""

    along = 0.5
    PRODUCTS, LISTED_ROW = 350, 22  # the room that they take beside the tree, and under it

    def __init__(self, root: Node, steps: Sequence[str], highlight: Event, width: int):
        super().__init__(root, steps, highlight, None)
        self.width, self.is_narrow = width, width == NARROW
        last_left = width - (8 if self.is_narrow else self.PRODUCTS) - self.columns[-1][1]
        apart = (last_left + 18) / (len(self.columns) - 1)
        self.columns = [(apart * n - 18, wide) for n, (_, wide) in enumerate(self.columns)]
        self.columns[0] = (0, 5)
        self.floor = TOP + ROW * len(self.leaves)

    def product(self, leaf: Node, weight: int | None) -> Markup:
        if not self.is_narrow:
            return super().product(leaf, weight)
        y = self.floor + self.LISTED_ROW * (self.leaves.index(leaf) + 0.6)
        path, colour = "".join(map(str, leaf.path)), svg.ORANGE if weight else svg.INK
        name = svg.text(0, y, path, "start", colour, font_size=SMALL_TEXT, font_weight=weight)
        return name + svg.text(36, y, self.result(leaf), "start", font_size=SMALL_TEXT)

    def drawing(self) -> Drawing:
        listed = self.LISTED_ROW * len(self.leaves) if self.is_narrow else 0
        return replace(super().drawing(), width=self.width, height=self.floor + listed + 4)
