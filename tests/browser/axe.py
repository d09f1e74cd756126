"""Checks accessibility with axe-core.

assert faults(page.locator(".sf")) == []   # every element that a locator finds
assert faults(page) == []                  # a whole page

Each run reads the whole page first, so check many elements in one run.
"""

from playwright.sync_api import Page

from tests.browser.downloads import npm_package

VERSION = "4.14.1"
# Lesser faults are not reported, so their rules are not run.
GRAVE_RULES_ONLY = """() => axe.configure({
  rules: axe._audit.rules
    .filter(({ impact }) => ["minor", "moderate"].includes(impact))
    .map(({ id }) => ({ id, enabled: false })),
})"""
# JupyterLab's body has no height and hides its overflow, so axe would take every word for hidden,
# and check no contrast. `clip` looks the same.
IN_SIGHT = "body.jp-ThemedContainer, .jp-LabShell { overflow: clip !important; }"


def faults(target):
    """One line for each serious or critical fault in a page or a locator's elements."""
    elements = target.locator(":root") if isinstance(target, Page) else target
    if not elements.first.evaluate("() => Boolean(window.axe)"):
        script = (npm_package("axe-core", VERSION) / "axe.min.js").read_text(encoding="utf-8")
        elements.first.evaluate("(_, script) => { window.eval(script); }", script)
        elements.first.evaluate(GRAVE_RULES_ONLY)
        elements.page.add_style_tag(content=IN_SIGHT)
    violations = elements.evaluate_all(
        """async elements => (await axe.run(
             elements[0] === document.documentElement ? document : elements,
             { resultTypes: ["violations"] },
           )).violations"""
    )
    return [
        f"{rule['id']} at {node['html'][:120]}: {' '.join(node['failureSummary'].split())}"
        for rule in violations
        for node in rule["nodes"]
    ]
