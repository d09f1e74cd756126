"""Venn diagrams of two events, and of three."""

from collections.abc import Callable, Mapping

from markupsafe import Markup

from snapflake._support.markup import join
from snapflake._support.wording import in_words
from snapflake.chance.distribution import Distribution, Event
from snapflake.chance.show import svg
from snapflake.chance.show.svg import Drawing
from snapflake.chance.show.two_way import count_where, total_for, which_happen

COLOURS = (svg.BLUE, svg.ORANGE, svg.GREEN)
WIDTH, MARGIN, RADIUS = 350, 14, 100  # narrow enough to be read on a phone

# For three events: each circle's centre, and the middle of each region.
CENTRES = ((120, 156), (230, 156), (175, 251))
REGIONS = {
    (True, False, False): (75, 136),
    (False, True, False): (275, 136),
    (False, False, True): (175, 301),
    (True, True, False): (175, 121),
    (True, False, True): (117, 223),
    (False, True, True): (233, 223),
    (True, True, True): (175, 188),
}

Count = Callable[..., str]  # gets True, False or None (either way) for each event


def venn(outcomes: Distribution, events: Mapping[str, Event], total: int | None = None) -> Drawing:
    """A Venn diagram of two or three events. Two that never happen together are drawn apart.

    Args:
        outcomes: The Distribution that the events are about.
        events: Two or three names, each with its event.
        total: How many trials to count out of. By default, the fewest that give whole numbers.

    >>> venn(Distribution(range(1, 7)), {"Even": {2, 4, 6}, "High": {5, 6}})
    Venn diagram out of 6. Even only: 2. High only: 1. Both: 1. Neither: 2.
    """
    if not isinstance(events, Mapping) or len(events) not in (2, 3):
        raise ValueError(
            'Give two named events, or three, such as {"Even": is_even, "High": {5, 6}}.'
        )
    chances, names = which_happen(outcomes, events), list(map(str, events))
    out_of = total_for(chances, total)

    def count(*wanted: bool | None) -> str:
        return count_where(chances, wanted, out_of)

    if len(names) == 3:
        return _of_three(names, count, out_of)
    return _of_two(names, count, out_of, overlap=(True, True) in chances)


def _of_two(names: list[str], count: Count, total: int, overlap: bool) -> Drawing:
    middle, y = WIDTH / 2, 150
    radius, apart, to_number = (RADIUS - 5, 58, 96) if overlap else (78, 84, 84)
    parts = _frame(288, total, f"Neither: {count(False, False)}")
    parts += _top_labels(f"{names[0]}: {count(True, None)}", f"{names[1]}: {count(None, True)}")
    for side, colour in zip((-1, 1), COLOURS, strict=False):
        parts.append(_circle(middle + side * apart, y, radius, colour))
        parts.append(_number(middle + side * to_number, y, count(side < 0, side > 0)))
    if overlap:
        parts.append(_number(middle, y, count(True, True)))
    alt = (
        f"Venn diagram out of {total:,}. {names[0]} only: {count(True, False)}. "
        f"{names[1]} only: {count(False, True)}. Both: {count(True, True)}. "
        f"Neither: {count(False, False)}."
    )
    return Drawing(WIDTH, 288, join(parts), alt)


def _of_three(names: list[str], count: Count, total: int) -> Drawing:
    wholes = [count(True, None, None), count(None, True, None), count(None, None, True)]
    labels = [f"{name}: {whole}" for name, whole in zip(names, wholes, strict=True)]
    outside = count(False, False, False)
    parts = _frame(412, total, f"None: {outside}") + _top_labels(labels[0], labels[1])
    parts.append(_label(WIDTH / 2, 368, labels[2], "middle", COLOURS[2]))
    parts += [_circle(*at, RADIUS, colour) for at, colour in zip(CENTRES, COLOURS, strict=True)]
    parts += [_number(x, y, count(*region), room=4) for region, (x, y) in REGIONS.items()]
    regions = [f"{_region_name(names, region)}: {count(*region)}." for region in REGIONS]
    alt = f"Venn diagram out of {total:,}. {' '.join(regions)} None: {outside}."
    return Drawing(WIDTH, 412, join(parts), alt)


def _region_name(names: list[str], region: tuple[bool, ...]) -> str:
    inside = [name for name, happens in zip(names, region, strict=True) if happens]
    return "All three" if all(region) else f"{in_words(inside)} only"


def _frame(height: int, total: int, outside: str) -> list[Markup]:
    """The box round everything, with the total and the count that is in no circle."""
    return [
        svg.box(2, 2, WIDTH - 4, height - 4, "none", stroke=svg.SOFT, rx=8),
        svg.text(MARGIN, height - 20, f"Out of {total:,}", "start", svg.SOFT),
        svg.text(WIDTH - MARGIN, height - 20, outside, "end", font_weight=700),
    ]


def _top_labels(left: str, right: str) -> list[Markup]:
    """Side by side, or on two lines if they would meet."""
    left_y, right_y = (20, 40) if _share_of_a_line(left + right) > 1 else (30, 30)
    return [
        _label(MARGIN, left_y, left, "start", COLOURS[0]),
        _label(WIDTH - MARGIN, right_y, right, "end", COLOURS[1]),
    ]


def _label(x: float, y: float, words: str, anchor: str, colour: str) -> Markup:
    size = 14 / max(1, _share_of_a_line(words))
    return svg.text(x, y, words, anchor, colour, font_weight=700, font_size=size)


def _share_of_a_line(words: str) -> float:
    return svg.text_width(words, 16) / (WIDTH - 2 * MARGIN)  # bold takes more room


def _circle(x: float, y: float, radius: float, colour: str) -> Markup:
    return svg.dot(x, y, radius, colour, fill_opacity=0.14, stroke=colour, stroke_width=2.5)


def _number(x: float, y: float, count: str, room: int = 5) -> Markup:
    return svg.text(x, y, count, font_size=22 if len(count) <= room else 14, font_weight=700)
