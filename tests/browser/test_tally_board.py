"""The tally board in real JupyterLab."""

from playwright.sync_api import expect

from snapflake.classroom.sheets import xlsx_bytes
from tests.browser.axe import faults

CELLS = ["from snapflake.widgets import TallyBoard", "board = TallyBoard()\nboard"]
PASTED = "Grupp\tAntal kort\tBara rop\tBara par\tBåda\n1\t104\t8\t5\t1\n2\t52\t60\t3\t0\n"
UPLOADED = [["group", "cards", "call only", "pair only", "both"], ["<b>Ice</b>", 156, 10, 9, 0]]


def type_rows(lab, rows):
    """With no pause: each line is a box, and an empty one keeps what the box offers."""
    lab.page.keyboard.type("".join(f"{cell}\n" for row in rows for cell in row))


def test_pasted_uploaded_and_corrected_rows_survive_a_restart(lab):
    lab.open(*CELLS)
    board = lab.widget()
    board.get_by_text("Paste, upload or download").click()
    board.get_by_label("Rows from a spreadsheet").fill(PASTED)
    lab.click(board, "Add pasted rows")
    expect(board).to_contain_text("line 3: Group 2 was left out. 63 snaps in 52 cards")

    upload = {"name": "9B.xlsx", "mimeType": "", "buffer": xlsx_bytes({"9B": UPLOADED})}
    board.get_by_label("Upload CSV").set_input_files(upload)
    board.get_by_text("Table of 2 groups").click()
    lab.click(board, "Correct <b>Ice</b>")
    expect(board.get_by_label("Group", exact=True)).to_be_focused()
    type_rows(lab, [["", "", 12, "", 1]])
    expect(board).to_contain_text("“<b>Ice</b>” corrected.")
    assert faults(board) == []
    lab.theme("Dark")
    assert faults(board) == []

    with lab.page.expect_download() as download:
        board.get_by_role("button", name="Download rows").click()
    assert "My class,<b>Ice</b>,156,12,9,1" in download.value.path().read_text(encoding="utf-8")

    lab.restart()
    expect(lab.widget()).to_contain_text("2 groups, 260 cards")
    assert lab.run("print(board.pooled())").endswith("20 call only, 14 pair only, 2 both")


def test_fifteen_groups_by_keyboard_alone_with_no_waiting(lab):
    lab.open(*CELLS)
    board = lab.widget()
    group = board.get_by_label("Group", exact=True)
    group.focus()
    type_rows(lab, [["", 104 if n == 1 else "", n, 6, n % 2] for n in range(1, 16)])
    expect(board).to_contain_text("15 groups, 1,560 cards")
    assert lab.run("print(board.pooled().by_group('call_only'))") == str(list(range(1, 16)))
    assert lab.run("print(*board.pooled().names)") == " ".join(map(str, range(1, 16)))

    type_rows(lab, [["", "", 7, "", 0]])  # a slip comes back into the form
    expect(board.get_by_role("button", name="Cancel")).to_be_visible()
    expect(board).to_contain_text("“pair only” is blank")
    expect(board.get_by_label("Pair only", exact=True)).to_be_focused()
    type_rows(lab, [[5, ""]])
    expect(board).to_contain_text("16 groups, 1,664 cards")

    group.evaluate(
        """box => {
             const clipboardData = new DataTransfer();
             clipboardData.setData("text/plain", "17\\t52\\t4\\t3\\t0");
             box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
           }"""
    )
    expect(board).to_contain_text("17 groups, 1,716 cards")
    expect(group).to_have_value("18")

    board.get_by_text("Classes: start a new one").click()
    board.get_by_label("New class").fill("9C")
    board.get_by_label("New class").press("Enter")
    expect(board).to_contain_text("No counts for 9C yet")
    expect(group).to_have_value("1")
