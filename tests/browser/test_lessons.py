"""The lessons themselves, in real JupyterLab."""

from playwright.sync_api import expect

from tests.lessons.reading import NOTEBOOKS


def test_lesson_0_shows_pictures_and_then_both_steppers_work(lab):
    lab.open_file(NOTEBOOKS[0], run=False)
    expect(lab.page.locator(".jp-RenderedImage img")).to_have_count(5)
    expect(lab.page.get_by_text("model not found")).to_have_count(0)
    lab.run_all()
    expect(lab.page.locator(".sf")).to_have_count(5)

    snap = lab.widget("Irish Snap stepper")
    expect(snap).to_contain_text(" of the 49 unseen cards")
    with lab.redraw(snap):
        snap.get_by_role("button", name="Next snap").click()
    expect(snap).to_contain_text("Turn 4 of 75")
    with lab.redraw(snap):
        lab.page.keyboard.press("ArrowLeft")
    expect(snap).to_contain_text("Turn 3 of 75")

    snow = lab.widget("Älska Snö stepper")
    expect(snow).to_contain_text("27 of the 91 unseen cards")
    with lab.redraw(snow):
        snow.get_by_role("button", name="Next pair").click()
    expect(snow).to_contain_text("lays a pair")


def test_an_explorers_switch_slider_buttons_and_keys_reach_python(lab):
    lab.open("from snapflake.widgets.explorers import *", "InstructionTree()", "FakeShuffle(1)")
    tree = lab.widget("tree")
    tree.get_by_label("Put each card back").check()
    expect(tree).to_contain_text("7/25 = 28 %")
    tree.get_by_role("slider", name="Snowflakes").press("Home")
    expect(tree).to_contain_text("7/9 ≈ 77.8 %")

    shuffle = lab.widget("fake a shuffle")
    lab.click(shuffle, "Red (26)")
    lab.page.keyboard.type("b" + "rb" * 25)
    expect(shuffle).to_contain_text("Suspicious! The colour changes 51 times")
