"""A lab's pupil copy in real JupyterLab."""

from playwright.sync_api import expect

from snapflake.publish.editions.course import Course
from tests.labs.working import LABS, ROOT

FILL_IN = """([id, code]) => {
  const cells = [...jupyterapp.shell.currentWidget.model.cells];
  cells.find(cell => cell.id === id).sharedModel.setSource(code);
}"""


def test_run_all_reaches_the_end_of_a_lab_that_is_hardly_begun(lab):
    name = LABS[0].name
    (lab.folder / name).write_bytes(Course(ROOT).files("pupil")[f"labs/{name}"])
    lab.visit(name)
    lab.page.evaluate(FILL_IN, ["deck", "deck = list(range(1, 14)) * 4"])
    lab.page.evaluate(FILL_IN, ["call_at", "def call_at(place): return place % 13"])
    lab.run_all()
    shown = lab.page.locator(".jp-OutputArea-output")
    expect(shown.filter(has_text="✓")).to_have_text("✓ deck passes.")
    expect(shown.filter(has_text="✗")).to_contain_text("call_at(0): expected 1, but got 0.")
    expect(shown.last).to_contain_text("Waiting for you to write `pair_probability`")
    expect(lab.page.get_by_role("menuitem", name="Nbgrader")).to_have_count(0)
