"""The sketches put each value where it belongs, and need no heavy library."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from snapflake.chance import Distribution, sketches


def shapes(drawing, name):
    return ElementTree.fromstring(f"<g>{drawing.body}</g>").findall(f".//{name}")


def sizes(drawing, side):
    return [float(bar.get(side)) for bar in shapes(drawing, "rect")]


def shares(amounts):
    return pytest.approx([amount / sum(amounts) for amount in amounts], abs=0.01)


def test_a_bars_area_is_its_share_and_an_edge_goes_to_the_right():
    drawing = sketches.histogram([0, 10, 10, 15, 20, 40, 50, 60], [0, 10, 20, 60])
    bars = zip(sizes(drawing, "width"), sizes(drawing, "height"), strict=True)
    assert shares([width * height for width, height in bars]) == [1 / 8, 3 / 8, 4 / 8]
    assert "from 10 to 20, with a density of 0.0375" in drawing.alt


def test_bars_are_as_tall_as_their_probabilities_and_far_tails_are_left_off():
    assert shares(sizes(sketches.bars(Distribution([3, 1, 3, 2])), "height")) == [0.25, 0.25, 0.5]
    assert len(shapes(sketches.bars(Distribution.binomial(100, 1 / 50)), "rect")) == 9


def test_a_repeated_dot_has_more_area():
    drawing = sketches.scatter([1, 1, 1, 1, 6], [2, 2, 2, 2, 2])
    assert shares([float(dot.get("r")) ** 2 for dot in shapes(drawing, "circle")]) == [0.8, 0.2]
    assert "2 across and 2 up" in drawing.alt


@pytest.mark.parametrize(
    ("draw", "arguments", "message"),
    [
        (sketches.histogram, ([], [0, 1]), "no values"),
        (sketches.histogram, ([7], [0, 5]), "7 is in no bin"),
        (sketches.histogram, ([1], [5, 0]), "from left to right"),
        (sketches.histogram, ([1], 10), "bins one by one"),
        (sketches.histogram, ({1: 3}, [0, 5]), "values one by one"),
        (sketches.histogram, ([1], range(1_000)), "room for 400 bars"),
        (sketches.bars, ([1, 2],), "takes a Distribution"),
        (sketches.bars, (Distribution("HT"),), "'H' is not one"),
        (sketches.scatter, ([1, 2], [1]), "xs has 2 and ys has 1"),
        (sketches.scatter, ([1], [float("nan")]), "nan is not one"),
    ],
)
def test_bad_input_is_named(draw, arguments, message):
    with pytest.raises(ValueError, match=message):
        draw(*arguments)


def test_they_load_no_heavy_library():
    script = """
import sys
from snapflake.chance import Distribution, sketches
sketches.histogram([1], [0, 2]), sketches.bars(Distribution([1])), sketches.scatter([1], [1])
print(*{"numpy", "pandas", "matplotlib", "scipy"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == ("", "")
