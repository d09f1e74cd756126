"""What the tests of the site do on a lesson's page."""

from pathlib import Path

from snapflake.exercises import bank
from snapflake.publish.editions.course import Course

NOTEBOOKS = [Path(source).stem for source in Course.installed().notebooks()]
LESSON_2, LESSON_13 = (f"lessons/{NOTEBOOKS[number]}.html" for number in (2, 13))

SMALL_LETTERING = """() => [...document.querySelectorAll("article svg text")].flatMap(text => {
  const { a, b } = text.getScreenCTM(), svg = text.closest("svg");
  const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
  const isInChart = svg.getBoundingClientRect().width > 150;  // and not on a card or a counter
  return isInChart && size < 11 ? [`${size.toFixed(1)} px: ${text.textContent}`] : [];
})"""


def button(within, name):
    return within.get_by_role("button", name=name).first


def gates_of(page):
    return page.eval_on_selector_all("[data-gate]", "all => all.map(each => each.dataset.gate)")


def sticks_out(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def too_small_to_read(page):
    """The lettering of charts and diagrams that comes out under 11 px."""
    return page.evaluate(SMALL_LETTERING)


def give_code(visit, code):
    visit.page.get_by_role("link", name="Episodes").click()
    start = visit.panel("start")
    visit.wait_a_moment(start)
    if not start.get_by_label("Your pupil code").count():
        with visit.redraw(start):
            button(start, "Saving as").click()
    start.get_by_label("Your pupil code").fill(code)
    visit.click(start, "Use this code")
    return start


def predict(visit, name):
    box, guess = visit.panel(name), bank.predictions()[name].make()
    if guess.options:
        box.get_by_role("radio").first.check()
    else:
        box.get_by_role("textbox").fill(str(int(guess.low) + 1))
    visit.click(box, "Lock it in")
