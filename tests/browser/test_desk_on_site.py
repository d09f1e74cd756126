"""desk.html, on a real folder that the installed desk uses too. Every name here is made up."""

import io
import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from snapflake.classroom.classes.files import folders_in
from snapflake.classroom.sheets import read_sheets, xlsx_bytes
from snapflake.course.catalogue import lessons
from snapflake.course.own_lesson import OwnLesson
from snapflake.exercises import bank
from tests.browser.axe import faults
from tests.browser.conftest import QUICK_WASM
from tests.browser.desk_folder import TeacherOnSite, teachers_browser
from tests.browser.lab import PATIENCE_MS
from tests.widgets.desk.conftest import EXPLANATION, Teacher, files_in

FIRST = lessons()["01-will-it-snap"].episodes[0]
NAMES = ["Alva Ekholm", "Bo Lindqvist", "Cleo <b>Nordin"]
# ruff: noqa: E501
ALL_THAT_IS_KEPT = """async () => {
  const inCaches = [];
  for (const name of await caches.keys()) inCaches.push(await (await caches.open(name)).keys());
  const ownFiles = await Array.fromAsync((await navigator.storage.getDirectory()).keys());
  const workers = await navigator.serviceWorker.getRegistrations();
  const stores = [Object.keys(localStorage), Object.keys(sessionStorage), await indexedDB.databases()];
  return [...inCaches, ownFiles, workers, ...stores].flat().length + document.cookie.length;
}"""
ASKS_BEFORE_LEAVING = """(box, isTyping) => {
  if (isTyping) box.dispatchEvent(new Event("input", { bubbles: true }));
  return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
}"""
BEFORE_THE_NEXT_WRITE = """job => {
  const { prototype } = job === "refuse" ? FileSystemFileHandle : FileSystemDirectoryHandle;
  const name = job === "refuse" ? "createWritable" : "getFileHandle", real = prototype[name];
  prototype[name] = async function (...given) {
    if (job !== "refuse" && given[0] !== ".browser.turn") return real.apply(this, given);
    prototype[name] = real;
    if (job === "refuse") throw new DOMException("Withdrawn", "NotAllowedError");
    await new Promise(resolve => (window.goOn = resolve));
    return real.apply(this, given);
  };
}"""
SAVE_AND_STOP = """async ([address, changes, steps]) => {
  const folder = (await import(address)).mirror(await showDirectoryPicker());
  await folder.news("");
  const bytes = content => Array.isArray(content) ? content.map(([name, each]) => [name, bytes(each)])
    : content && new TextEncoder().encode(content);
  const deeds = [
    [FileSystemDirectoryHandle, "getFileHandle"], [FileSystemDirectoryHandle, "getDirectoryHandle"],
    [FileSystemDirectoryHandle, "removeEntry"], [FileSystemFileHandle, "move"], [WritableStream, "close"],
  ].map(([{ prototype }, name]) => [prototype, name, prototype[name]]);
  const isDone = await new Promise((resolve, reject) => {
    for (const [prototype, name, real] of deeds) prototype[name] = function (...given) {
      return steps-- > 0 ? real.apply(this, given) : new Promise(() => resolve(false));
    };
    folder.save(changes.map(([path, content]) => [path, bytes(content)])).then(() => resolve(true), reject);
  });
  for (const [prototype, name, real] of deeds) prototype[name] = real;
  return isDone;
}"""


@pytest.fixture(scope="module")
def own_browser(browser):
    with teachers_browser(browser, QUICK_WASM) as started:
        yield started


@pytest.fixture
def desk(own_browser, url):
    expect.set_options(timeout=PATIENCE_MS / 2)
    teacher = TeacherOnSite(own_browser, url)
    yield teacher
    teacher.context.close()
    assert (teacher.outside, teacher.errors) == ([], [])


def try_the_made_up_class(desk):
    desk.open("desk.html")
    assert faults(desk.page) == []
    desk.page.get_by_role("button", name="Try it with a made-up class").click()
    desk.page.wait_for_selector(".desk")
    desk.shows("Nothing that you do here is kept")
    desk.follow("Live lesson")
    desk.shows("A live class needs the installed desk")


def pick_documents(desk, documents):
    (documents / "class-photos").mkdir(parents=True)
    (documents / "class-photos" / "letter.json").write_text("Private")
    before = files_in(documents)
    desk.picks(documents)
    desk.page.get_by_role("button", name="Make the folder").click()
    desk.shows("in the folder snapflake-desk")
    assert files_in(documents) == before
    return documents / "snapflake-desk"


def set_and_take_in(desk, folder):
    """The installed desk sets the work, for a class that the browser made."""
    desk.makes_class("9B", "\n".join(NAMES))
    installed = Teacher(folder)
    installed.sets("first-call", EXPLANATION)
    desk.follow("9B")
    desk.follow("Homework: lesson")
    desk.follow("Hand out")
    assert NAMES[2] in desk.prints("Print the sheets")
    assert installed.key("P01") in desk.prints("Print your key")
    desk.follow("Take in")
    rows = [[code, installed.key(code), f"Because {code}"] for code in ("P01", "P02", "P03")]
    desk.drop("form.xlsx", xlsx_bytes({"Answers": [["Code", "Q1", "Q2"], *rows]}))
    desk.follow("Review")
    assert installed.points() == {code: [1, None] for code in ("P01", "P02", "P03")}
    return installed


def lose_the_permission(desk, installed):
    desk.page.evaluate(BEFORE_THE_NEXT_WRITE, "refuse")
    desk.wait_a_moment(desk.root)
    desk.page.keyboard.press("1")
    expect(desk.page.locator("#unsaved")).to_be_visible()
    desk.shows("3 waiting")
    assert installed.points()["P01"] == [1, None]
    desk.page.get_by_role("button", name="Try again").click()
    desk.shows("2 waiting")
    assert installed.points()["P01"] == [1, 1]


def be_overtaken(desk, installed):
    desk.page.evaluate(BEFORE_THE_NEXT_WRITE, "wait")
    desk.wait_a_moment(desk.root)
    desk.page.locator("[data-keys]").focus()
    desk.page.keyboard.press("0")
    desk.page.wait_for_function("() => Boolean(window.goOn)")
    installed.opens(f"{installed.entry.id}/marks/P03/2")
    installed.does("overrule", {"share": "1"})
    desk.page.evaluate("() => goOn()")
    expect(desk.root).to_contain_text("that was not saved")
    desk.shows("1 waiting")
    desk.key("0")
    assert installed.points() == {"P01": [1, 1], "P02": [1, 0], "P03": [1, 1]}


def hand_back_and_export(desk, installed, tmp_path):
    desk.follow("Hand back")
    assert "Because P02" in desk.prints("Print their sheets")
    assert installed.entry.title in desk.prints("Print the class's report")
    (tmp_path / "marks.xlsx").write_bytes(desk.downloads("Download the gradebook"))
    assert NAMES[1] in str(read_sheets(tmp_path / "marks.xlsx"))
    desk.follow("9B")
    desk.follow("Export marks")
    assert re.search(r"Bo Lindqvist.*,1\r?$", desk.downloads("For Canvas").decode(), re.MULTILINE)
    desk.follow("Pupils")
    assert "Your code is P02" in desk.prints("Print the codes")
    desk.follow("Back up and restore")
    backup = zipfile.ZipFile(io.BytesIO(desk.downloads("Download a backup")))
    assert {name: backup.read(name) for name in backup.namelist()[1:]} == files_in(
        installed.cabinet.folder
    )


def leave_work_half_done(desk, documents):
    desk.follow("My questions and lessons")
    desk.follow("Write a question")
    desk.press("A bag of counters")
    desk.follow("9B")
    desk.follow("Set work")
    desk.press(f"Add {bank.questions()[EXPLANATION].title}")
    title = desk.page.get_by_label("Title")
    title.fill("Friday")
    assert title.evaluate(ASKS_BEFORE_LEAVING, "just after a key")
    desk.press("Goal")
    expect(title).to_have_value("")
    title.fill("My goals")
    desk.press("Homework")
    expect(title).to_have_value("Friday")
    assert not title.evaluate(ASKS_BEFORE_LEAVING)
    first = desk.new_tab()
    desk.opens_desk(documents, "class-9b/set")
    expect(desk.page.get_by_label("Title")).to_have_value("Friday")
    expect(desk.page.locator(".plan li")).to_have_count(1)
    desk.follow("My questions and lessons")
    desk.shows("Half written")
    return first


def delete_a_pupil(desk, folder):
    for name in ("9B", "Pupils", NAMES[1]):
        desk.follow(name)
    desk.press("Delete this pupil's data")
    desk.press("Delete their data")
    assert not any(
        b"Lindqvist" in path.read_bytes() for path in folder.rglob("*.*") if path.is_file()
    )


def test_a_term_on_both_desks_loses_nothing_and_leaves_nothing_in_the_browser(desk, tmp_path):
    asked = []
    desk.context.on("request", lambda each: asked.append(f"{each.method} {each.url}"))
    try_the_made_up_class(desk)
    folder = pick_documents(desk, tmp_path / "Documents")
    installed = set_and_take_in(desk, folder)
    lose_the_permission(desk, installed)
    be_overtaken(desk, installed)
    hand_back_and_export(desk, installed, tmp_path)

    first = leave_work_half_done(desk, tmp_path / "Documents")
    delete_a_pupil(desk, folder)
    second, desk.page = desk.page, first
    desk.follow("9B")
    desk.follow("Pupils")
    desk.shows("2 pupils")

    history = desk.context.new_cdp_session(second).send("Page.getNavigationHistory")
    assert "/pupil/P02" in str(history)
    assert not re.search("ekholm|lindqvist|nordin|because", f"{history} {asked}", re.IGNORECASE)
    assert all(each.startswith("GET ") and "class-9b" not in each for each in asked)
    assert second.evaluate(ALL_THAT_IS_KEPT) == 0


def change_a_period(desk):
    """Gives the new lesson's link."""
    desk.open("index.html")
    desk.page.get_by_role("link", name="For teachers").click()
    desk.page.get_by_role("link", name="Change it on the desk: Tree diagrams").first.click()
    expect(desk.page.get_by_text("Chrome or Edge")).to_be_visible()
    expect(desk.page.get_by_role("button", name="Choose my folder")).to_be_hidden()
    desk.page.get_by_role("button", name="Try it").click()
    desk.shows("The link that you followed")
    desk.press("Make my own copy")
    desk.writes_question(NAMES[2])
    desk.follow("Tree diagrams")
    for source, title in (("1", FIRST.title), ("-1", NAMES[2])):
        with desk.redraw(desk.root):
            desk.page.get_by_label("Take from").select_option(source)
        with desk.redraw(desk.root):
            desk.page.locator(".offer").filter(has_text=title).first.click()
    assert faults(desk.page) == []
    return desk.page.locator("[data-copy]").get_attribute("data-copy")


def test_a_browser_with_no_folders_says_so_and_still_makes_a_lesson_for_a_phone(desk, visit):
    desk.context.add_init_script("delete window.showDirectoryPicker")
    link = change_a_period(desk)
    lesson = OwnLesson.from_text(link)
    visit.page.goto(f"{link}/episodes")
    titles = visit.page.locator(".episode-list a")
    expect(titles).to_contain_text([each.title for each in lesson.episodes()])
    step = next(id for id in FIRST.gates if id in bank.steps())
    visit.page.goto(f"{link}/{step}")
    expect(visit.answer(step)).to_contain_text("Right")

    visit.page.goto(f"{link}/{lesson.contents[-1].id}")
    box = visit.panel(lesson.contents[-1].id)
    expect(box).to_contain_text(NAMES[2])
    red, blue = map(int, re.search(r"(\d) red and (\d) blue", box.inner_text()).groups())
    for typed, reply in ((f"{red}/{blue}", "are there in all"), (f"{red}/{red + blue}", "Right")):
        box.get_by_role("textbox").fill(typed)
        with visit.redraw(box):
            box.get_by_role("button", name="Check").click()
        expect(box).to_contain_text(reply)

    visit.page.emulate_media(media="print")
    expect(visit.page.locator(".paper").filter(has_text=NAMES[2])).to_be_visible()
    visit.page.emulate_media(media="screen")
    visit.page.goto(link.replace("#", "?present#"))
    expect(visit.page.locator("body.presenting .slide")).to_be_visible()
    visit.page.goto(link[:-20])
    expect(visit.page.get_by_text("cut short or altered")).to_be_visible()


def test_a_tab_that_is_closed_at_any_step_leaves_the_folder_whole(desk, site, tmp_path):
    teacher = Teacher(tmp_path / "model")
    teacher.makes_class()
    teacher.sets("first-call")
    teacher.sets("first-call")
    one, two = (each.id for each in teacher.school_class.entries())
    teacher.takes_in(["P01", "0.5"])
    late = {name: content.decode() for name, content in files_in(teacher.entry.folder).items()}
    shutil.rmtree(teacher.entry.folder)
    early = [[name, late[name]] for name in ("assignment.json", "record.json")]
    changes = [
        [["class-9b", two], early],
        [["class-9b", two, "hand-ins.json"], late["hand-ins.json"]],
        [["class-9b", two, "record.json"], late["record.json"] + "\n"],
        [["class-9b", one], None],
    ]
    [module] = site.glob("assets/*folder.js")
    desk.context.route("**/*.wasm", lambda route: None)
    desk.open("desk.html")
    seen, steps, is_done = [], 0, False
    while not is_done:
        folder = shutil.copytree(tmp_path / "model", tmp_path / str(steps))
        desk.will_pick(folder)
        is_done = desk.page.evaluate(SAVE_AND_STOP, [f"./assets/{module.name}", changes, steps])
        sets = folders_in(folder / "class-9b")
        for each in sets:
            kept = {n: text.decode() for n, text in files_in(each).items() if n.endswith(".json")}
            assert {"assignment.json", "record.json"} <= set(kept)
            assert each.name == one or all(late[n].strip() == kept[n].strip() for n in kept)
        seen.append(tuple(each.name for each in sets))
        steps += 1
    assert list(dict.fromkeys(seen)) == [(one,), (one, two), (two,)]
    assert [path.name for path in folder.rglob(".*") if path.suffix != ".lock"] == []
