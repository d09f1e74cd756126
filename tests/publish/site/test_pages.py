import re
from pathlib import Path

import pytest
from nbformat.v4 import new_output

from snapflake.exercises.handout import Handout
from snapflake.publish.lesson.rendering import markdown_html, output_html
from snapflake.publish.site.downloads import VERSION
from snapflake.publish.site.pages import site_files
from tests.publish.editions.sample_course import sample_course

pytestmark = pytest.mark.slow


def test_a_lesson_page_has_outputs_and_working_links_but_no_solutions(tmp_path):
    files = site_files(sample_course(tmp_path), [])
    page = files["lessons/01-snap.html"].decode()
    assert '<pre class="output">42</pre>' in page
    assert '<a href="../docs/rules.html">Rules</a> and notes' in page
    assert "The solution" not in page
    assert "docs/lessons" not in page + files["offline.json"].decode()
    assert "0. Start" in files["index.html"].decode()


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        (r"$\frac{1}{13}$", "<mfrac><mrow><mn>1</mn></mrow><mrow><mn>13</mn></mrow></mfrac>"),
        (r"$$\begin{aligned} a &= 1 \\ &= 2 \end{aligned}$$", "<mtable"),
        ("$a<b$", "&#x0003C;"),
        ("`$5 and $6`", "<code>$5 and $6</code>"),
        ("## Two *cards*?", '<h2 id="two-cards"><span id="Two-cards?">'),
    ],
)
def test_markdown(markdown, html):
    assert html in markdown_html(markdown)


def test_a_picture_keeps_its_description():
    data, about = {"image/png": "AAAA", "text/plain": "x"}, {"alt": 'A "bar"', "width": 300}
    html = output_html(new_output("display_data", data, metadata={"image/png": about}))
    assert 'src="data:image/png;base64,AAAA" alt="A &#34;bar&#34;" width="300"' in html


def test_a_teacher_s_words_stay_text(tmp_path):
    handout = Handout("id", "</script><script>alert(1)", "</script>P01", ())
    files = site_files(sample_course(tmp_path), [handout])
    assert b"P01" in files["play/homework.html"]
    assert b"</script>P01" not in files["play/homework.html"]
    assert b"&lt;script&gt;alert(1)" in files["play/homework.html"]
    assert [Path(place).suffix for place in files if b">alert(1)" in files[place]] == [".json"]


def test_the_manual_names_the_pyodide_that_is_used():
    text = (Path(__file__).parents[3] / "docs/site.md").read_text(encoding="utf-8")
    assert set(re.findall(r"pyodide[@-]([\d.]*\d)", text)) == {VERSION}
