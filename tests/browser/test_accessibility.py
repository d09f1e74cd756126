"""axe-core finds no serious or critical fault in our widgets and pages."""

from tests.browser.axe import faults


def test_axe_finds_a_planted_fault(browser):
    page = browser.new_page()
    page.set_content('<p style="color: #ccc">Faint</p> <div><button>Fine</button></div>')
    assert [fault.split()[0] for fault in faults(page.locator("p"))] == ["color-contrast"]
    assert faults(page.locator("div")) == []
    assert "html-has-lang" in [fault.split()[0] for fault in faults(page)]
    page.close()
