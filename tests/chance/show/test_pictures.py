"""nbval does not compare pictures, so what is drawn in them is checked here."""

import math
from fractions import Fraction
from itertools import pairwise
from statistics import NormalDist
from xml.etree import ElementTree

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output

from snapflake.chance import Chain, Distribution, Estimate, SlipWarning, plots
from snapflake.chance.diagrams import (
    chain_diagram,
    frequency_tree,
    joint_table,
    tree,
    two_way,
    venn,
)
from snapflake.chance.show.tables import Table

DIE = Distribution(range(1, 7))
EVENTS = {"Even": {2, 4, 6}, "<High>": {4, 5, 6}}


def texts(drawing):
    return ElementTree.fromstring(drawing.__html__()).iter("{http://www.w3.org/2000/svg}text")


def words(drawing):
    return [text.text for text in texts(drawing)]


def test_bars_are_the_simulated_shares_under_the_exact_values():
    chart = Distribution({1: 1, 2: 1, 3: 2}).plot([1, 1, 1, 3], "Title", "Score")
    assert [bar.get_height() for bar in chart.axes.patches] == [0.75, 0, 0.25]
    assert chart.axes.lines[0].get_xydata().tolist() == [[1, 0.25], [2, 0.25], [3, 0.5]]
    assert chart.alt == "Title. Bars by Score; the tallest is at 1, with 75 %."
    assert chart.png().startswith(b"\x89PNG")


def test_a_running_frequency_ends_at_the_share():
    simulated, exact = plots.running([1, 0, 0, 1], Fraction(1, 4)).axes.lines
    assert list(simulated.get_ydata()) == [1, 1 / 2, 1 / 3, 1 / 2]
    assert list(exact.get_ydata()) == [0.25, 0.25]


def test_lines_differ_in_more_than_colour():
    one, two = plots.lines({"a": {2: 0.5, 1: 0.25}, "b": {1: 1}}, "Title", "x").axes.lines
    assert one.get_xydata().tolist() == [[1, 0.25], [2, 0.5]]
    assert one.get_linestyle() != two.get_linestyle()


def test_an_interval_is_drawn_from_end_to_end():
    share = Estimate.proportion(3, 10)
    interval, dot, _ = plots.intervals({"a": share}, 0.5).axes.lines
    assert (*interval.get_xdata(), *dot.get_xdata()) == (share.low, share.high, 0.3)


def test_dollar_signs_stay_text():
    odd = "$x^$ or $5"
    charts = [
        plots.bars([odd], title=odd, xlabel=odd, label=odd),
        plots.lines({odd: {1: 0.5}}, odd, odd, odd),
        plots.intervals({odd: Estimate.proportion(1, 2)}, 0.5, odd, odd, odd),
    ]
    assert all(chart.png().startswith(b"\x89PNG") and odd in chart.alt for chart in charts)


@pytest.mark.parametrize("picture", [DIE.plot, lambda: venn(DIE, EVENTS)])
def test_a_picture_comes_with_words(picture):
    InteractiveShell.instance()
    with capture_output() as shown:
        display(made := picture())
    image, described = shown.outputs
    assert image.data["text/plain"] == made.alt
    assert made.alt[:12] in described.data["text/html"]


def test_a_tree_of_a_distribution_has_conditional_branches_and_products():
    drawn = words(tree(Distribution.draw("RRRBB", 2), ["First", "Second"]))
    assert {"First", "2/5 × 1/4 = 10 %", "3/5 × 1/2 = 30 %"} <= set(drawn)


def test_a_tree_of_counts_leaves_them_uncancelled_and_highlights_paths():
    drawing = tree({(): {"A": 9, "B": 90}, ("A",): {"x": 1, "y": 2}}.get, highlight={("B",)})
    assert "A, then y: 9/99 × 2/3 ≈ 6.06 %; B: 90/99 ≈ 90.9 % (highlighted)" in drawing.alt


def test_a_long_fraction_on_a_branch_is_written_as_a_percentage():
    drawing = tree({(): {"A": Fraction(39535, 1024708), "B": Fraction(985173, 1024708)}}.get)
    assert words(drawing)[:2] == ["3.86 %", "96.1 %"]


def test_a_frequency_tree_marks_counts_that_are_rounded():
    draws = Distribution.draw("RRRBB", 2)
    assert {"10", "4 B", "6 R", "1 B", "3 R"} <= set(words(frequency_tree(draws)))
    assert {"≈ 10 B", "≈ 2.4 B"} <= set(words(frequency_tree(draws, 24)))


def test_each_count_of_a_venn_diagram_stands_under_its_own_name():
    drawing = venn(DIE, {"One": {1}, "High": {4, 5, 6}})
    across = {text.text: float(text.get("x")) for text in texts(drawing)}
    assert across["One: 1"] < across["1"] < across["3"] < across["High: 3"]


def test_a_venn_diagram_and_a_two_way_table_hold_the_same_counts():
    assert words(venn(DIE, EVENTS)) == [
        "Out of 6",
        "Neither: 2",
        "Even: 3",
        "<High>: 3",
        "1",
        "1",
        "2",
    ]
    table = two_way(DIE, EVENTS, total=60)
    assert [row[1:] for row in table.rows()[1:]] == [
        ["20", "10", "30"],
        ["10", "20", "30"],
        ["30", "30", "60"],
    ]
    assert "&lt;High&gt;: yes" in table._repr_html_()


def test_disjoint_events_are_drawn_apart():
    root = ElementTree.fromstring(venn(DIE, {"Low": {1}, "High": {6}}).__html__())
    left, right = root.iter("{http://www.w3.org/2000/svg}circle")
    assert float(right.get("cx")) - float(left.get("cx")) > 2 * float(left.get("r"))


def test_each_count_of_three_events_lies_in_its_own_circles():
    sizes = Distribution({region: 2**region for region in range(8)})
    events = {
        name: {n for n in range(8) if n & bit} for name, bit in zip("ABC", (1, 2, 4), strict=True)
    }
    drawing = venn(sizes, events)
    root = ElementTree.fromstring(drawing.__html__())
    circles = [[float(c.get(key)) for key in ("cx", "cy", "r")] for c in root.findall("{*}circle")]
    counts = [text for text in root.findall("{*}text") if text.text.isdigit()]
    assert len(counts) == 7
    for text in counts:
        place = float(text.get("x")), float(text.get("y"))
        inside = [math.dist(place, (x, y)) < radius for x, y, radius in circles]
        assert int(text.text) == 2 ** (inside[0] + 2 * inside[1] + 4 * inside[2])
    assert {"A: 170", "B: 204", "C: 240", "None: 1"} <= set(words(drawing))
    assert "A and C only: 32." in drawing.alt


def test_a_joint_table_has_its_margins():
    dice = Distribution.together(DIE, DIE)
    table = joint_table(dice, {"Low": min, "<High>": max})
    rows = [line.split() for line in repr(table).splitlines()]
    assert rows[3] == ["2", "0", "1/36", "2/36", "2/36", "2/36", "2/36", "9/36"]
    assert rows[-1] == ["Total", "1/36", "3/36", "5/36", "7/36", "9/36", "11/36", "1"]
    assert (table.down, table.across) == (dice.map(min), dice.map(max))
    assert "<High>" not in table._repr_html_()
    assert repr(joint_table(dice, total=72)).split()[-2:] == ["12", "72"]


def test_a_chain_diagram_has_every_state_and_arrow():
    drawing = chain_diagram(
        Chain(0, lambda run: {0: 2, run + 1: 1} if run < 2 else None), "<{}>".format
    )
    assert sorted(words(drawing)[:7]) == ["1/3", "1/3", "2/3", "2/3", "<0>", "<1>", "<2>"]
    assert drawing.alt.endswith("From <1>: to <0> 2/3, to <2> 1/3. It ends at <2>.")


@pytest.mark.parametrize(
    ("curve", "low", "high", "shade", "area"),
    [
        (NormalDist(), -4, 4, (-1.96, 1.96), "95 %"),
        (NormalDist().pdf, -2, 2, (1, None), "15.9 %"),
        (NormalDist(0.123, 0.01).pdf, -9, 9, (None, 0.123), "50 %"),
        (lambda x: 1 / 10, 0, 10, (7, None), "30 %"),
        (lambda x: 2 * x, 0, 1, (-5, 0.5), "25 %"),
        (lambda x: math.exp(-x), 0, 3, (4, math.inf), "1.83 %"),
    ],
)
def test_a_densitys_shaded_area_is_its_probability(curve, low, high, shade, area):
    assert plots.density(curve, low, high, shade).alt.endswith(f": {area}.")


def test_a_density_shades_just_its_stretch_over_a_histogram_of_the_same_scale():
    axes = plots.density(lambda x: 2 * x, 0, 1, (0.25, 0.5), simulated=[0.1, 0.6, 0.7, 5]).axes
    corners = axes.collections[0].get_paths()[0].vertices
    assert (*corners.min(axis=0), *corners.max(axis=0)) == (0.25, 0, 0.5, 1)
    assert sum(bar.get_height() * bar.get_width() for bar in axes.patches) == pytest.approx(3 / 4)
    with pytest.warns(SlipWarning, match="area under this curve is 2"):
        plots.density(lambda x: x, 0, 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "name", "start"),
    [
        (DIE.plot, "a.png", b"\x89PNG"),
        (DIE.plot, "a.PDF", b"%PDF"),
        (DIE.plot, "a.svg", b"<?xml"),
        (lambda: venn(DIE, EVENTS), "a.svg", b"<svg"),
        (lambda: tree(DIE), "a.html", b"<!doctype"),
        (lambda: two_way(DIE, EVENTS), "a.svg", b"<svg"),
        (lambda: two_way(DIE, EVENTS), "a.html", b"<!doctype"),
        (lambda: DIE, "a.txt", b"Outcome"),
    ],
)
def test_anything_shown_can_be_saved_and_stands_alone(make, name, start, tmp_path):
    make().save(tmp_path / name)
    saved = (tmp_path / name).read_bytes()
    assert saved.startswith(start)
    if name.endswith(".svg"):
        assert len(ElementTree.fromstring(saved)) > 1
    assert b"var(--" not in saved
    assert b"<High>" not in saved


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: tree(Distribution.draw(DIE, 2, replace=True)), "32 paths"),
        (lambda: tree(lambda path: {"on": 1}), "6 steps"),
        (lambda: tree([1, 2]), "needs a Distribution"),
        (lambda: venn(DIE, {"One": {1}}), "two named events"),
        (lambda: venn([1, 2], EVENTS), "as a Distribution"),
        (lambda: joint_table(DIE), "two functions"),
        (lambda: joint_table(Distribution.together(DIE, range(30))), "20 columns"),
        (lambda: chain_diagram(Chain(0, lambda n: [(n + 1) % 17])), "has 17 states"),
        (lambda: plots.density(lambda x: -1, 0, 1), "0 or more"),
        (lambda: plots.density(abs, 1, 0), "low end"),
        (lambda: plots.density(abs, 0, 1, shade=0.5), "two ends"),
        (lambda: plots.density(lambda x: math.exp(-x), 0, 3, (None, 1)), "Beyond the picture"),
        (lambda: DIE.save("lesson.ipynb"), "ends in .html, .svg or .txt"),
        (lambda: DIE.plot().save("no such folder/a.png"), "no folder"),
        (plots.bars, "nothing to plot"),
        (Distribution(range(5_000)).plot, "1,000 bars"),
    ],
)
def test_a_refusal_names_the_cause(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


def test_the_labels_under_intervals_stand_apart():
    shares = {f"Player {hits}": Estimate.proportion(hits, 100_000) for hits in (10_300, 27_200)}
    made = plots.intervals(shares)
    made.png()
    labels = [label.get_window_extent() for label in made.axes.get_xticklabels()]
    assert all(right.x0 - left.x1 > left.height for left, right in pairwise(labels))


def test_a_charts_lettering_can_be_read_on_a_phone_and_its_key_hides_nothing():
    title = "A title that is far too long for one line of a chart, and so has to take two"
    made = plots.bars("HHHT", Distribution("HT"), title, "Side")
    made.png()
    made.png()  # drawing it again must not give it a second key
    figure, phone = made.figure, 348
    pixels_high = made.axes.get_xticklabels()[0].get_size() / 72 * phone / figure.get_figwidth()
    assert pixels_high > 9
    (key,) = figure.legends
    assert not key.get_window_extent().overlaps(made.axes.get_tightbbox())
    assert figure.get_tightbbox().x1 <= figure.get_figwidth()


def test_no_line_of_a_table_can_end_before_a_percent_sign():
    table = Table(["Result", "95 % interval"], [["Tie", "1 % to 2 %"]], notes=["About 1.5 %."])
    assert table.html().count("\u00a0%") == 4
    assert table.text().count(" %") == 4
