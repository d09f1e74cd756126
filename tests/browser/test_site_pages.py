"""The built site's pages, read as files."""

import json
import posixpath
import re
from html.parser import HTMLParser
from importlib import resources
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markupsafe import Markup

from snapflake.widgets.practice.screens import HOME, Place

SAMPLES = Path(__file__).parent / "samples"


class Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.links, self.fetched, self.ids = [], [], {""}
        self.feed(content.decode())

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        self.ids.add(values.get("id"))
        if address := values.get("href") or values.get("src"):
            (self.links if tag == "a" else self.fetched).append(address)


@pytest.fixture(scope="module")
def real(site):
    files = filter(Path.is_file, site.rglob("*"))
    return {file.relative_to(site).as_posix(): file.read_bytes() for file in files}


def test_every_link_arrives_and_nothing_is_fetched_from_elsewhere(real):
    pages = {place: Page(content) for place, content in real.items() if place.endswith(".html")}
    broken = []
    for place, page in pages.items():
        assert {urlsplit(address).scheme for address in page.fetched} <= {"", "data"}, place
        for link in map(urlsplit, page.links + page.fetched):
            path = posixpath.join(place, "..", unquote(link.path)) if link.path else place
            target, heading = posixpath.normpath(path), unquote(link.fragment)
            heading *= not re.search("V1[A-Z2-7]{20}|^skills=", heading)  # data, for a script
            arrives = heading in pages[target].ids if target in pages else target in real
            if target == "practice.html":  # its addresses are of screens
                arrives = Place.read(heading) != HOME or not heading or heading in page.ids
            if not link.scheme and not arrives:
                broken.append(f"{place}: {link.geturl()}")
    assert broken == []


def test_every_heading_of_the_last_release_is_still_an_address(real):
    earlier = json.loads(
        (
            resources.files("snapflake.publish.lesson") / "assets" / "earlier_headings.json"
        ).read_bytes()
    )
    for name, headings in earlier.items():
        assert set(headings) <= Page(real[f"lessons/{name}.html"]).ids, name


def test_the_front_page_tells_no_exact_value_that_a_lesson_asks_for(real):
    words = Markup(real["index.html"].decode()).striptags()
    assert re.findall(r"1/1[37]|29/221|7\.69|5\.88|13\.1|[1e] in (?:13|17)", words) == []


def test_a_lessons_charts_are_drawn_to_fit_the_screen(real):
    pages = b"".join(page for place, page in real.items() if place.startswith("lessons/"))
    assert b"data:image/png" not in pages and pages.count(b'class="sf-chart"') > 20


def test_every_formula_in_the_course_is_understood(real):
    lessons = [text.decode() for place, text in real.items() if place.startswith("lessons/")]
    formulas = re.findall(r"<math.*?</math>", "".join(lessons), re.DOTALL)
    assert formulas
    assert re.findall(r"\\[A-Za-z]+", "".join(formulas)) == []


def test_every_address_of_the_first_release_is_still_there(real):
    addresses = (SAMPLES / "first-addresses.txt").read_text(encoding="utf-8").split()
    assert len(addresses) > 50
    assert [address for address in addresses if address not in real] == []
