"""The site offline, on awkward hosts, and beside other hosts."""

import hashlib
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from snapflake.classroom.homework.links import Dealt, Link, checksum
from snapflake.exercises import bank
from snapflake.publish.site import downloads, wheels
from snapflake.publish.site.runtime import ON_CDN
from tests.browser.axe import faults
from tests.browser.lesson_pages import (
    LESSON_2,
    LESSON_13,
    button,
)
from tests.browser.site import serving


def test_after_one_visit_the_course_works_offline_and_a_rebuild_arrives(visitor, site, tmp_path):
    copy = Path(shutil.copytree(site, tmp_path / "maths"))
    with serving(copy, errors=(errors := {})) as url:
        visit = visitor(url, service_workers="allow")
        sheets = {2: (Dealt(0, 10**7),)}
        link = Link("a-set", "Week 11", questions=(checksum("first-call"),), sheets=sheets)
        visit.open(f"play/homework.html?code=2#{link.as_text()}")
        expect(visit.panel("sheet")).to_contain_text(bank.questions()["first-call"].title)
        expect(visit.page.get_by_text("The course now works offline")).to_be_visible()

        old, new = downloads.NUMPY_FILE, "numpy-newer.whl"
        (copy / "assets" / old).rename(copy / "assets" / new)
        for place in (LESSON_2, LESSON_13, "offline.json"):
            text = (copy / place).read_text(encoding="utf-8").replace(old, new)
            text = text.replace("</h1>", " anew</h1>").replace('"build": "', '"build": "2')
            (copy / place).write_text(text, encoding="utf-8")
        visit.open(LESSON_2)
        expect(visit.page.locator("h1")).to_contain_text("anew")
        expect(visit.page.get_by_text("The course now works offline")).to_be_visible()

        for number in (503, 404):
            errors[""] = number
            visit.open(LESSON_2)
            expect(visit.page.locator("h1")).to_contain_text("anew")

    visit.open("play/homework.html")  # the server has now gone
    visit.panel("sheet").get_by_role("textbox").fill("0.999")
    visit.click(visit.panel("sheet"), "Check")
    expect(visit.panel("sheet")).to_contain_text("Not yet")
    visit.page.get_by_text("Links to the sets on this site").click()
    visit.page.get_by_role("link", name="Week 9").click()
    expect(visit.panel("sheet")).to_contain_text("For P02")
    visit.open("")
    visit.page.get_by_role("link", name="Open: How fast are your hands?").click()
    expect(visit.page.locator("h1")).to_contain_text("anew")
    visit.show_everything()
    visit.panel("share_lost-code").get_by_role("textbox").fill("import numpy\nint(numpy.e * 100)")
    button(visit.panel("share_lost-code"), "Run").click()
    expect(visit.panel("share_lost").locator("pre")).to_have_text("271")


def test_a_visit_notes_a_request_to_another_server_and_finds_no_host_by_name(visitor, tmp_path):
    with serving(tmp_path) as url, serving(tmp_path) as other:
        visit, by_name = visitor(url), other.replace("127.0.0.1", "localhost")
        visit.open("")
        arrives = "address => fetch(address).then(() => true, () => false)"
        assert [visit.page.evaluate(arrives, f"{each}/") for each in (other, by_name)] == [1, 0]
        assert visit.outside == [f"{other}/", f"{by_name}/"]
        visit.outside.clear()


def test_python_starts_where_a_host_does_not_know_wasm_or_mjs(visitor, site):
    with serving(site, types=dict.fromkeys([".wasm", ".mjs"], "text/plain")) as url:
        visit = visitor(url)
        visit.open("play/practice-01.html")
        expect(visit.answer("first-call")).to_contain_text("Right!")


def test_a_page_that_cannot_start_says_why(visitor, site):
    old_wasm = "WebAssembly.instantiateStreaming = () => WebAssembly.compile(new Uint8Array(8));"
    worker = (site / "assets/worker.js").read_text(encoding="utf-8")
    for host, script, body, words in [
        ({"types": {".js": "text/plain"}}, "", "", "sends scripts as text/plain"),
        ({"types": {".wasm": "text/html"}}, "", "", "A web page came in place of"),
        ({"errors": {"page.js": 500}}, "", "", "script could not be fetched"),
        ({"errors": {".wasm": 404}}, "", "", "pyodide.asm.wasm gave 404"),
        ({"errors": {"course.zip": 403}}, "", "", "gave 403"),
        ({"errors": {"stdlib.zip": 404}}, "", "", "could not start"),
        ({}, "page.js", "syntax that is ?! too new", "too old"),
        ({}, "worker.js", old_wasm + worker, "too old"),
    ]:
        with serving(site, **host) as url:
            visit = visitor(url)
            if script:
                fulfil = {"body": body, "content_type": "text/javascript"}
                visit.context.route(f"**/{script}?*", lambda r, _, f=fulfil: r.fulfill(**f))
            visit.open("play/practice-01.html")
            expect(visit.page.locator("#python")).to_contain_text(words)
            visit.errors.clear()
            visit.context.close()


@pytest.mark.parametrize(
    ("place", "script"), [("index.html", "first_minute.js"), ("desk.html", "*desk_page.js")]
)
def test_the_front_page_and_the_desk_say_why_too(visitor, site, place, script):
    too_new = {"body": "syntax that is ?! too new", "content_type": "text/javascript"}
    with serving(site, types=(types := {".js": "text/plain"})) as url:
        visit = visitor(url)
        visit.context.route(
            f"**/{script}?*", lambda r: r.fallback() if types else r.fulfill(**too_new)
        )
        for words in ("sends scripts as text/plain", "too old"):
            visit.open(place)
            expect(visit.page.get_by_text(words)).to_be_in_viewport()
            types.clear()
        visit.errors.clear()


def test_a_large_library_is_fetched_only_when_the_student_agrees(visitor, site, tmp_path):
    """The library and its host are stand-ins."""
    wheel, file = wheels.zipped({"scipy/__init__.py": b"answer = 42"}), tmp_path / "cdn/scipy.whl"
    file.parent.mkdir()
    file.write_bytes(wheel + b"tampered")
    with serving(site) as url, serving(file.parent, sent := []) as cdn:
        real = re.compile(rf'{re.escape(ON_CDN)}scipy-[^"]*": "\w+')
        stand_in = f'{cdn}/scipy.whl": "{hashlib.sha256(wheel).hexdigest()}'
        html = real.sub(stand_in, (site / LESSON_13).read_text(encoding="utf-8"))
        visit = visitor(url)
        visit.expected.append(cdn)
        page = {"body": html, "content_type": "text/html"}
        visit.context.route(f"{url}/{LESSON_13}", lambda route: route.fulfill(**page))
        visit.open(LESSON_13)
        visit.show_everything()
        editor, question = visit.panel("share_lost-code"), visit.page.get_by_role("dialog")
        editor.get_by_role("textbox").fill("import scipy\nscipy.answer")
        button(editor, "Run").click()
        expect(question).to_contain_text(re.compile(r"scipy.* from 127\.0\.0\.1"))
        assert faults(visit.page) == []
        button(question, "No").click()
        expect(editor).to_contain_text("only if you agree")
        assert sent == []

        button(editor, "Run").click()
        button(question, "Fetch it").click()
        expect(editor).to_contain_text("wrong checksum")
        file.unlink()
        file.write_bytes(wheel)
        button(editor, "Run").click()
        expect(visit.panel("share_lost").locator("pre")).to_have_text("42")


def test_a_frame_on_another_site_offers_the_page_in_its_own_tab(visitor, site, tmp_path):
    (tmp_path / "school").mkdir()
    with serving(site) as url, serving(tmp_path / "school") as school:
        framed = f"<iframe src='{url}/index.html' width=360 height=600></iframe>"
        (tmp_path / "school" / "index.html").write_text(framed, encoding="utf-8")
        visit = visitor(url)
        visit.expected.append(school)
        visit.context.route(f"{url}/offline.json", lambda route: route.abort())
        visit.page.goto(f"{school}/index.html")
        with visit.context.expect_page() as tab:
            visit.page.frame_locator("iframe").get_by_text("Open it in its own tab").click()
        expect(tab.value.locator("h1")).to_be_visible()
        expect(tab.value.locator("#framed")).to_be_hidden()
