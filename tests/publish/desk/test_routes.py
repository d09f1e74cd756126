"""The desk's addresses, on a server of the test's own."""

import asyncio

import pytest
from tornado.httpclient import AsyncHTTPClient

from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.classes.example import example_class
from snapflake.classroom.sheets.spelling import decode
from snapflake.cli import main
from snapflake.exercises import bank
from snapflake.publish.desk import papers
from snapflake.publish.desk.manual import lessons_of
from snapflake.publish.desk.opening import desk_server
from snapflake.publish.editions.course import Course

CLASS = "class-example-made-up"
SET = f"{CLASS}/001-homework-lesson-1"
PRIVATE = [
    "/",
    f"/print/{CLASS}/codes",
    *(f"/print/{SET}/{name}" for name in papers.SET_PAGES),
    *(f"/download/{SET}/{name}" for name in papers.SET_FILES),
    f"/download/{CLASS}/marks.xlsx",
    "/download/backup.zip",
    "/kit/kit.html",
    "/kit/deck-sv.html",
    "/docs/desk.md",
    "/docs/images/stepper.png",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    cabinet = Cabinet(tmp_path_factory.mktemp("desk"))
    example_class(cabinet, pupils=3, sets=2, questions=2)
    return cabinet.folder


def fetch(folder, paths, has_token=True):
    async def visit():
        server = desk_server(folder)
        server.listen()
        addresses = [server.teachers_address(path) for path in paths]
        asked = addresses if has_token else [each.partition("?")[0] for each in addresses]
        get = AsyncHTTPClient().fetch
        try:
            return [await get(each, raise_error=False, request_timeout=120) for each in asked]
        finally:
            server.stop()

    return asyncio.run(visit())


def test_every_page_and_file_opens_with_the_token_and_none_without(folder):
    assert [each.code for each in fetch(folder, PRIVATE)] == [200] * len(PRIVATE)
    others = ["/socket", f"/download/{CLASS}/canvas"]
    assert {each.code for each in fetch(folder, PRIVATE + others, has_token=False)} == {403}


def test_only_the_manual_and_the_kit_are_served_as_files(folder):
    paths = ["/docs/..%2Fpyproject.toml", "/kit/..%2Fstart.py", f"/{CLASS}/class.json"]
    assert {each.code for each in fetch(folder, paths)} == {404}


def test_a_refusal_gives_its_cause(folder):
    gone, no_ids = fetch(folder, ["/print/class-9z/codes", f"/download/{CLASS}/moodle"])
    assert (gone.code, no_ids.code) == (400, 400)
    assert b"no class" in gone.body and b"Moodle needs" in no_ids.body


def test_each_lesson_has_its_title_and_what_it_teaches():
    lessons = lessons_of(Course.installed())
    assert list(lessons) == list(bank.folders()) and all(each.teaches for each in lessons.values())
    assert lessons[2].title == "Snap frequencies"


def test_the_terminal_gets_no_name_and_no_advice_for_commands(tmp_path, monkeypatch, capsys):
    async def read_a_list(*_):
        assert "Åsa" in decode("name\nÅsa Sjöö\nBjörn Häger".encode("cp1252"), "class.csv")

    monkeypatch.setattr("snapflake.publish.desk.opening.open_desk", read_a_list)
    assert main(["desk", str(tmp_path)]) == 0
    assert capsys.readouterr().err == ""
