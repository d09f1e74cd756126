"""The built site in Chromium, as it ships, with every other server out of reach.

Python takes a few seconds to start, so each test does all that it can with one start.
"""

import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from snapflake.course.catalogue import lessons
from snapflake.draw.cards import card_name
from snapflake.exercises import bank
from snapflake.exercises.trials.own_tally import TallyStep
from snapflake.exercises.view import View
from snapflake.publish.lesson.running import value_of
from snapflake.publish.site import activities, first_minute
from snapflake.work.copies import Copy
from tests.browser.axe import faults
from tests.browser.lesson_pages import (
    LESSON_2,
    LESSON_13,
    NOTEBOOKS,
    button,
    gates_of,
    give_code,
    predict,
    sticks_out,
    too_small_to_read,
)
from tests.browser.site import fill_in, serving

EPISODES = [each for each in lessons()[NOTEBOOKS[2]].episodes if each.gates]
USE_EVERY_WIDGET = (Path(__file__).parent / "use_every_widget.js").read_text(encoding="utf-8")
NEXT_ON_THE_WAY = """name => {
  const { episode } = document.querySelector(`[data-panel="${name}"]`).closest(".stretch").dataset;
  const isThere = document.querySelector(`.open[data-episode="${episode}"]`);
  return isThere ? null : document.querySelector("[data-next]").getAttribute("href");
}"""
STORAGE_IS_FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
  throw new DOMException("Full", "QuotaExceededError");
}"""


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_every_widget_of_a_lesson_works_on_a_phone(visit, name):
    visit.open(f"lessons/{name}.html")
    visit.wait_for_python()
    used = visit.page.evaluate(USE_EVERY_WIDGET)
    if gates_of(visit.page):
        visit.show_everything()
    assert len(used) > 10
    assert {place: said for place, said in used.items() if said} == {}
    assert sticks_out(visit.page) <= 0
    assert too_small_to_read(visit.page) == []
    assert faults(visit.page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_kind_of_page_is_accessible_and_fits_a_phone(visitor, url, scheme):
    visit = visitor(url, color_scheme=scheme)
    visit.context.route("**/*.wasm", lambda _: None)  # as the pages look until Python is there
    for place in ("index.html", "play/homework.html", "docs/install.html", LESSON_2):
        visit.open(place)
        assert (place, faults(visit.page)) == (place, [])
        assert sticks_out(visit.page) <= 0, place


@pytest.mark.parametrize("place", [LESSON_2, LESSON_13])
def test_a_lesson_is_finished_from_top_to_bottom_on_a_phone(visit, place):
    visit.open(place)
    page, gates = visit.page, gates_of(visit.page)
    for gate, later in zip(gates, [*gates[1:], None], strict=True):
        go_on_to(visit, gate)
        if later:
            expect(visit.panel(later)).to_be_hidden()
        if isinstance(bank.steps().get(gate), TallyStep):
            visit.click(visit.panel(gate), "Use the computer’s tally")
        if gate in bank.steps():
            expect(visit.answer(gate).locator(".sf-step-done")).to_be_visible()
        else:
            predict(visit, gate)
    for name in page.eval_on_selector_all(".place", "all => all.map(each => each.dataset.panel)"):
        if name in bank.questions():
            go_on_to(visit, name)
            expect(visit.answer(name).locator(".sf-work-done")).to_have_text("✓ Done")
    expect(page.locator(".tools")).to_contain_text(f"{len(gates)} of {len(gates)}")
    expect(page.get_by_role("link", name="Next lesson:")).to_be_visible()
    assert sticks_out(page) <= 0
    if place == LESSON_2:
        visit.show_everything()
        expect(page.locator(".contents [data-state=done]")).to_have_count(len(EPISODES))
        assert "import" not in page.inner_text("main")
        expect(page.locator("textarea[name=source]:visible")).to_have_count(0)
        visit.open("index.html")
        expect(page.locator(".map")).to_contain_text(f"Done: {len(EPISODES)} of ")


def go_on_to(visit, name):
    """Press Next for as long as the question is in a later episode."""
    while address := visit.page.evaluate(NEXT_ON_THE_WAY, name):
        visit.page.get_by_role("link", name="Next:").click()
        expect(visit.page.locator(address)).to_be_visible()
    expect(visit.panel(name)).to_be_visible()


def test_what_is_done_before_python_starts_is_kept_even_across_a_reload(visitor, site):
    with serving(site, gate=(gate := threading.Event())) as url:
        visit = visitor(url)
        episode = next(e for e in EPISODES if len(e.gates) > 2 and e.gates[0] in bank.steps())
        visit.open(episode.link)
        page, (first, second, third, *_) = visit.page, episode.gates
        expect(page.locator("#python")).to_contain_text("Starting")
        task = bank.steps()[first].draw()
        fill_in(visit.panel(first), View(task.asked(), task.key))
        button(visit.panel(first), "Check").dblclick()
        button(page, "Skip this step").dblclick()
        expect(visit.panel(second)).to_be_visible()
        expect(visit.panel(third)).to_be_hidden()

        page.reload()
        steps = (name for name in gates_of(page) if name in bank.steps() and name != first)
        typed = next(name for name in steps if bank.steps()[name].draw().asked().kind == "number")
        visit.show_everything()
        visit.panel(typed).get_by_role("textbox").fill("12 or s")
        gate.set()
        expect(visit.panel(first)).to_contain_text("Right!")
        expect(visit.panel(typed).get_by_role("textbox")).to_have_value("12 or s")
        page.keyboard.type("o")
        page.reload()  # before the pause after which typing is sent
        expect(visit.panel(typed).get_by_role("textbox")).to_have_value("12 or so")
        assert "outbox" not in visit.stored()

        visit.wait_for_python()
        asleep = page.locator(".place:not([data-woken]):has(.sf-venn input[type=text])").last
        place = asleep.element_handle()
        second_box = asleep.get_by_role("textbox").nth(1).element_handle()
        second_box.focus()  # which wakes the panel
        page.wait_for_function("place => 'woken' in place.dataset", arg=place)
        assert second_box.evaluate("box => box === document.activeElement")


def test_a_pupil_returns_to_their_place_and_a_friend_starts_afresh(visit, visitor, url, tmp_path):
    episode = next(
        each
        for each in EPISODES[1:]
        if len(each.gates) > 2 and set(each.gates[:2]) <= set(bank.steps())
    )
    (first, second, third, *_), steps = episode.gates, len(episode.gates)
    visit.open(LESSON_2)
    page = visit.page
    give_code(visit, "p07")
    page.locator(".contents").get_by_role("link", name=episode.title).click()
    visit.answer(first)
    button(page, "Skip this step").press("Enter")
    page.wait_for_function("id => JSON.stringify(localStorage).includes(id)", arg=f'[\\"{second}')

    first_tab = visit.new_tab()
    visit.open(LESSON_2)
    expect(visit.page.locator(f'[data-gate="{second}"] + .stretch')).to_be_in_viewport()
    expect(visit.page.locator(".tools")).to_contain_text(f"P07 1 of {steps}")
    visit.answer(second)
    expect(first_tab.locator(".tools")).to_contain_text(f"2 of {steps}")

    start = visit.panel("start")
    visit.page.get_by_role("link", name="Episodes").click()
    visit.click(start, "Saving as P07: change")
    with visit.page.expect_download() as download:
        visit.click(start, "Download my work")
    download.value.save_as(file := tmp_path / "answers.json")
    record = Copy.from_file(file.read_bytes(), "it").record
    assert list(filter(record.attempt, gates_of(page))) == [first, second]
    visit.click(give_code(visit, "P08"), "No, leave it with P07")
    visit.page.go_back()
    for tab in (visit.page, first_tab):
        expect(tab.locator(".tools")).to_contain_text(f"P08 0 of {steps}")
        expect(tab.locator(f'[data-panel="{second}"]')).to_be_hidden()
    expect(visit.panel(first)).not_to_contain_text("Right!")

    elsewhere = visitor(url)
    elsewhere.open(f"{LESSON_2}#episodes")
    button(elsewhere.page, "Saving as guest").click()
    elsewhere.page.get_by_label("Load work").set_input_files(file)
    elsewhere.page.get_by_role("link", name=f"{episode.title} 2 of {steps}").click()
    expect(elsewhere.panel(third)).to_be_visible()


def test_the_front_page_plays_at_once_and_its_guess_is_kept(visitor, site):
    with serving(site, gate=(gate := threading.Event())) as url:
        visit = visitor(url)
        visit.open("index.html")
        page, flip = visit.page, visit.page.locator("[data-flip]")
        for turn in first_minute.opening_turns():
            flip.click()
            expect(page.locator(".is-top svg")).to_have_accessible_name(card_name(turn.card))
            assert ("Snap!" in page.inner_text(".said")) == bool(turn.snap)
            expect(flip).to_be_in_viewport(ratio=1)
        flip.click()
        page.get_by_role("slider").fill("30")
        button(page, "I guess 30").click()
        snaps = page.locator(".thousand:visible .snaps").get_attribute("d").count("M")
        found = f"You guessed 30 in 100 The cards gave {snaps / 10:g} in 100"
        expect(page.locator(".found")).to_have_text(found, use_inner_text=True)
        assert faults(page) == []
        page.get_by_role("link", name="Find out").click()
        expect(page.locator('[data-gate="snaps-in-a-hundred"] + .stretch')).to_be_in_viewport()
        page.reload()  # before Python has heard of it
        gate.set()
        expect(visit.panel("snaps-in-a-hundred")).to_contain_text("You predicted: 30 snaps")
        visit.open("index.html")
        expect(page.get_by_role("link", name="Carry on")).to_be_in_viewport()


def test_the_games_start_without_numpy_and_warn_where_nothing_is_kept(visitor, site):
    with serving(site, sent := []) as url:
        visit = visitor(url)
        visit.context.add_init_script(STORAGE_IS_FULL)
        # With this list a page puts the whole course by, and no card waits for that.
        visit.context.route(f"{url}/offline.json", lambda route: route.abort())
        visit.open("index.html")
        assert faults(visit.page) == []
        visit.page.get_by_role("link", name="Step through Irish Snap").click()
        button(visit.page, "Step").click()
        expect(visit.page.locator("article .sf")).to_contain_text("Turn 1 of")
        assert sum(Path(file).stat().st_size for file in set(sent)) < 18e6
        for game, name in zip(activities.games()[1:], ("Start", "Step", "Take"), strict=True):
            visit.open(game.page)
            with visit.redraw(widget := visit.page.locator("article .sf")):
                button(widget, name).click()
            expect(widget.locator(".sf-problem")).to_be_empty()
            assert sticks_out(visit.page) <= 0
        visit.open("play/practice-01.html")
        expect(visit.answer("first-call")).to_contain_text("Right!")
        with visit.page.expect_download() as download:
            button(visit.page.locator("#unkept"), "Download my work").click()
        assert Copy.from_file(download.value.path().read_bytes(), "it").record.is_settled(
            "first-call"
        )
        assert [file for file in sent if "numpy" in file] == []


def test_a_page_of_exercises_answers(visit):
    """test_plain_runs.py answers the other lessons' pages."""
    *_, practice = activities.practice().values()
    visit.open(practice.page)
    expect(visit.answer(practice.lesson.plan.cells[0].name)).to_contain_text("✓ Done")


@pytest.mark.parametrize("lesson", [2, 9, 10])
def test_a_changed_number_redraws_a_chart_that_can_be_read_on_a_phone(visit, lesson):
    visit.open(f"lessons/{NOTEBOOKS[lesson]}.html")
    visit.show_everything()
    code = visit.page.locator("details.code", has_text="change this number").first
    code.locator("summary").first.click()
    source = code.get_by_role("textbox").input_value()
    source = source.replace("seed = ", "seed = 1").replace("100_000", "1_000")
    code.get_by_role("textbox").fill(source)
    button(code, "Run").click()
    expect(code).to_contain_text("Done.")
    chart = visit.page.locator(".stored .sf-after svg:visible").first
    assert chart.locator("text").count() > 5 and chart.bounding_box()["width"] > 250
    assert too_small_to_read(visit.page) == [] and sticks_out(visit.page) <= 0
    assert chart.get_attribute("aria-label") in str(words_in_jupyter(source))


def words_in_jupyter(source):
    """Of the things that a cell's After shows."""
    return [getattr(thing, "alt", thing) for thing in value_of(source, {}).things]
