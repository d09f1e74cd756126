"""A course of two tiny notebooks, with every kind of link."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from snapflake.publish.editions.course import Course

DOCS = {
    "rules.md": "# Rules\n\nÄlska Snö: [begin](../notebooks/00-start.ipynb). ![A card](card.svg)",
    "card.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    "lessons/01-snap.md": "[Lesson](../../notebooks/01-snap.ipynb), [rules](../rules.md)",
}


def write_lesson(course, stem, words):
    output = new_output("execute_result", {"text/plain": "42"}, execution_count=1)
    cells = [
        new_markdown_cell(words, id="words"),
        new_code_cell("6 * 7", id="code", execution_count=1, outputs=[output]),
        new_markdown_cell("The solution", id="solution", metadata={"nbgrader": {"solution": True}}),
    ]
    nbformat.write(new_notebook(cells=cells), course.root / "notebooks" / f"{stem}.ipynb")


def sample_course(root):
    course = Course(root)
    for folder in ("notebooks", "docs/lessons"):
        (root / folder).mkdir(parents=True)
    for name, text in DOCS.items():
        (root / "docs" / name).write_text(text, encoding="utf-8")
    write_lesson(course, "00-start", "# 0. Start\n\nÄlska Snö. [Next](01-snap.ipynb#A-heading)")
    links = "[Rules](../docs/rules.md) and [notes](../docs/lessons/01-snap.md)"
    write_lesson(course, "01-snap", f"# 1. Snap\n\n{links}")
    return course
