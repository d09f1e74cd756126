"""Draws what is on a `PlainAxes` as a Sketch, whose lettering keeps its size at any width."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, groupby

from snapflake.chance.show import svg
from snapflake.chance.show.axes import Ticks, round_ticks
from snapflake.chance.show.layout import NARROW
from snapflake.chance.show.plain_axes import Axis, Mark, PlainAxes, Point
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.style import BLUE, GREEN, INK, ORANGE, PURPLE, SKY
from snapflake.chance.show.svg import Drawing

IN_THEME = {BLUE: svg.BLUE, SKY: svg.BLUE, ORANGE: svg.ORANGE, GREEN: svg.GREEN}
IN_THEME |= {PURPLE: svg.PURPLE, INK: svg.INK, "": svg.BLUE}
DASHES = {"--": "7 5", "-.": "9 4 2 4", ":": "2 4"}
IN_TURN = [(BLUE, "-"), (ORANGE, "--"), (GREEN, "-."), (PURPLE, ":"), (INK, "--")]
ROW = 30  # the height of a row that has a name
LONGEST_NAME = 14  # letters: a row with a longer name has it above, and not beside


def drawing(axes: PlainAxes, width: int, alt: str) -> Drawing:
    """The picture, at this width."""
    across, up, rows = axes.limits("x"), axes.limits("y"), axes.yaxis.names
    are_long = any(len(name) > LONGEST_NAME for name in rows.values())
    sketch = Sketch(
        across,
        up,
        _words(axes.xaxis.label),
        _words(axes.yaxis.label),
        width=width,
        height=(ROW + 20 * are_long) * len(rows) or (200 if width == NARROW else 280),
        title=_words(axes.title),
        percent="",
        log_x=axes.xaxis.is_log,
        x_ticks=_ticks(axes.xaxis, across, most=max(axes.xaxis.most_ticks, width // 100)),
        y_ticks=[] if are_long else _ticks(axes.yaxis, up, most=6),
    )
    for mark in _styled(axes.marks):
        _draw(sketch, mark, up)
    for place, name in rows.items() if are_long else ():
        sketch.note((across[0], place), _words(name), "start", above=18)
    return sketch.drawing(alt)


def _ticks(axis: Axis, limits: Point, most: int) -> Ticks | None:
    low, high = sorted(limits)
    if axis.is_log and axis.ticks is None:
        return None
    usual = [float(n) for n in round_ticks(low, high, most) if n % 1 == 0 or not axis.is_whole]
    chosen = (list(axis.names) or usual) if axis.ticks is None else axis.ticks
    ticks = sorted(tick for tick in chosen if low <= tick <= high)
    if axis.names:
        return {tick: _words(axis.names.get(tick, "")) for tick in ticks}
    return {tick: axis.write(tick) for tick in ticks} if axis.write else ticks


def _styled(marks: list[Mark]) -> Iterator[Mark]:
    """Lines with no style of their own take turns, so that they differ in black and white too."""
    styles = cycle(IN_TURN)
    for mark in marks:
        if mark.kind == "line" and (not mark.colour or mark.line == "usual"):
            colour, line = next(styles)
            line = line if mark.line == "usual" else mark.line
            yield replace(mark, colour=mark.colour or colour, line=line)
        else:
            yield mark


def _draw(sketch: Sketch, mark: Mark, up: Point) -> None:
    points, label = mark.points, _words(mark.label)
    colour, dashes = IN_THEME.get(mark.colour, mark.colour), DASHES.get(mark.line, "")
    match mark.kind:
        case "bars":
            sketch.bars(points, label, colour, mark.size)
        case "area":
            sketch.area(points, label, colour)
        case "span":
            sketch.band([(x, *up) for x, _ in points], label, colour)
        case "rule":
            sketch.rule(points[0][1], label, colour)
        case "upright":
            sketch.upright(points[0][0], label, colour, dashes)
        case "line":
            if mark.line:
                sketch.line(_thinned(sketch, points), label, colour, dashes)
            if mark.marker == "D":
                sketch.diamonds(points, label, colour, 0.8 * mark.size)
            elif mark.marker == "|":
                ends = [(sketch.x(x), sketch.y(y)) for x, y in points]
                sketch.add(*(svg.line(x, y - 7, x, y + 7, colour) for x, y in ends))
            elif mark.marker:
                sketch.dots(points, "" if mark.line else label, colour, 3 if mark.line else 4)


def _thinned(sketch: Sketch, points: list[Point]) -> Iterator[Point]:
    """Of many points at one place across, only the first, lowest, highest and last can be seen."""
    for _, group in groupby(points, key=lambda point: round(sketch.x(point[0]))):
        near = list(group)
        ends = min(near, key=lambda point: point[1]), max(near, key=lambda point: point[1])
        yield from dict.fromkeys([near[0], *sorted(ends, key=near.index), near[-1]])


def _words(text: str) -> str:
    return text.replace(r"\$", "$")  # see `charts.plain`
