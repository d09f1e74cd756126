"""Both games, played to the end in real JupyterLab."""

import json

from playwright.sync_api import expect

from tests.browser.games import CELL_COUNT, assert_fits_and_is_accessible, press, wait_for_card

IMPORTS = "from snapflake import snap, snow\nfrom snapflake.widgets import ReflexTable, SnowTable\n"
# After a false slap on the first card: no snap, a double, two call snaps, no snap, and we are out.
REFLEX = """table = ReflexTable(
    snap.Rules(3, ranks=3, copies=2), 1, deck="3 2 A 2 3 A", pace_ms=2500,
    reflexes=[snap.Reflex(400, 0), snap.Reflex(30_000, 0)],
)
table"""
# We want A and hold ABD. The pile starts C, D, A.
SNOW = """table = SnowTable(seed=1, rules=snow.Rules(4, 4, 1), deck="AB ACBCDD CDA ABBCD")
table"""
BUSY_KERNEL = """() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel
  .requestExecute({ code: "import time; time.sleep(3)" }); }"""
# A headless browser never hides a tab, so the page is told that it has.
HIDE_TAB = """() => { Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange")); }"""


def touch(lab, *pads):
    """Put a finger on each pad at once, then lift them all."""
    pads[0].scroll_into_view_if_needed()
    boxes = [pad.bounding_box() for pad in pads]
    fingers = [
        {"id": finger, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for finger, box in enumerate(boxes)
    ]
    screen = lab.page.context.new_cdp_session(lab.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_reflex_table_is_played_to_a_win(lab):
    lab.open(IMPORTS + REFLEX)
    table, keyboard = lab.widget(), lab.page.keyboard
    story, game = table.locator(".sf-story"), table.locator(".sf-game")

    assert_fits_and_is_accessible(lab, table)
    lab.click(table, "Start")
    wait_for_card(table, 1)
    keyboard.press("j")
    expect(story).to_contain_text("You slap by mistake and pick up 1 card.")

    wait_for_card(table, 3)
    keyboard.down("f")
    expect(table.locator(".sf-slapped")).to_have_count(1)
    keyboard.down("f")  # held, so it repeats
    expect(table.locator('[data-slaps-at="400"]')).to_have_css("opacity", "1")
    expect(game).to_have_attribute("data-phase", "card")
    keyboard.press("j")
    expect(story).to_contain_text("Player 3 slaps last and picks up 2 cards.")
    expect(table.locator(".sf-shout")).to_contain_text("DOUBLE!")

    wait_for_card(table, 4)
    keyboard.down("f")  # still held from the last card
    keyboard.up("f")
    for key in "abdd":
        keyboard.press(key)
    lab.page.locator(".cm-content").first.click()
    expect(game).to_have_attribute("data-phase", "paused")
    expect(table.locator("svg").first).to_contain_text("Paused")
    assert lab.run("print(table.game.turns)") == "3"
    assert lab.page.evaluate(CELL_COUNT) == 1
    lab.click(table, "Carry on")
    wait_for_card(table, 5)
    table.get_by_role("button", name="Slap left").click()
    expect(game).to_have_attribute("data-phase", "result")

    wait_for_card(table, 6)
    lab.page.evaluate(BUSY_KERNEL)
    keyboard.press("f")
    expect(story).to_contain_text("You have no cards left, and win!")
    rows = json.loads(lab.run("print(table.times().to_json(orient='records'))"))
    assert [(row["turn"], row["snap"], row["hand"]) for row in rows] == [
        (1, "no_snap", 1),
        (3, "both", 1),
        (3, "both", 2),
        (5, "call_only", 1),  # turn 4 was paused, so it has no time
    ]
    assert rows[2]["time_ms"] >= 400  # it came after the first computer's hand
    assert 30 <= rows[3]["time_ms"] < 3000  # though Python heard of it only after its sleep

    lab.theme("Dark")
    assert_fits_and_is_accessible(lab, table)
    lab.click(table, "Review")
    press(lab, table, "n")
    expect(story).to_contain_text("Double")


def test_two_fingers_slap_a_double_and_a_hidden_tab_pauses(own_lab):
    lab = own_lab
    lab.open(IMPORTS + REFLEX)
    table = lab.widget()
    lab.click(table, "Start")
    wait_for_card(table, 1)
    touch(lab, table.get_by_role("button", name="Slap left"))
    expect(table.locator(".sf-story")).to_contain_text("You slap by mistake and pick up 1 card.")

    wait_for_card(table, 3)
    touch(lab, *table.locator(".sf-pad").all())
    expect(table.locator(".sf-story")).to_contain_text("Player 3 slaps last and picks up 2 cards.")

    wait_for_card(table, 4)
    lab.page.evaluate(HIDE_TAB)
    expect(table.locator(".sf-game")).to_have_attribute("data-phase", "paused")
    assert lab.run("print(table.times().hand.tolist())") == "[1, 1, 2]"


def test_alska_sno_is_played_to_a_win(lab):
    lab.open(IMPORTS + SNOW)
    table = lab.widget()
    story = table.locator(".sf-story")
    table.get_by_label("Coach").check()
    expect(table).to_contain_text("Playing B would feed Player 2.")
    with lab.redraw(table):
        table.get_by_role("button", name="Take from the pile").dblclick()
    expect(table.get_by_role("button", name="Play A")).to_be_focused()
    expect(table.get_by_role("alert")).to_have_text("")
    assert_fits_and_is_accessible(lab, table)
    press(lab, table, "d")
    expect(story).to_contain_text("Player 2 takes a card from the pile.")
    expect(table.get_by_role("button", name="Take from the pile")).to_be_focused()
    rival = table.get_by_role("group", name="Player 2").get_by_role("group", name="Hand")
    assert "snowflake" not in rival.inner_html()
    press(lab, table, "p")
    expect(story).to_contain_text("You win!")
    press(lab, table, "r", "End")
    expect(story).to_contain_text("You win!")
    expect(rival.get_by_role("img", name="snowflake")).to_have_count(3)
    lab.click(table, "Back to the table")
    expect(table).to_contain_text("Won 1, lost 0")
    assert lab.page.evaluate(CELL_COUNT) == 1
