"""Checks accessibility with axe-core.

assert faults(lab.widget()) == []   # one element
assert faults(page) == []           # a whole page
"""

from playwright.sync_api import Page

from tests.browser.downloads import npm_package

VERSION = "4.14.1"
GRAVE = ("serious", "critical")


def faults(target, impacts=GRAVE):
    """One line for each fault in a page or a locator's element: the rule, where, and why."""
    element = target.locator(":root") if isinstance(target, Page) else target
    if not element.evaluate("() => Boolean(window.axe)"):
        script = (npm_package("axe-core", VERSION) / "axe.min.js").read_text(encoding="utf-8")
        element.evaluate("(_, script) => { window.eval(script); }", script)
    violations = element.evaluate(
        """async element => (await axe.run(
             element === document.documentElement ? document : element,
             { resultTypes: ["violations"] },
           )).violations"""
    )
    return [
        f"{rule['id']} at {node['html'][:120]}: {' '.join(node['failureSummary'].split())}"
        for rule in violations
        for node in rule["nodes"]
        if node["impact"] in impacts
    ]
