"""Takes the solutions out of a lab, leaving what nbgrader's own release would leave."""

import re

from nbformat import NotebookNode

LABS = "notebooks/labs/"
GIVES_AWAY = "gives-away"  # the tag of a cell whose output answers an exercise
SOLUTION = re.compile(r"^( *)### BEGIN SOLUTION\n.*?### END SOLUTION$", re.DOTALL | re.MULTILINE)
CODE_STUB = r"\1# YOUR CODE HERE\n\1raise NotImplementedError()"
WORDS_STUB = "YOUR ANSWER HERE"


def take_out_solutions(lab: NotebookNode) -> None:
    """Leave a gap for each solution, and drop the outputs that would give one away."""
    for cell in lab.cells:
        marking = cell.metadata.get("nbgrader", {})
        if marking.get("solution"):
            is_code = cell.cell_type == "code"
            cell.source = SOLUTION.sub(CODE_STUB, cell.source) if is_code else WORDS_STUB
        is_marked = marking.get("solution") or marking.get("grade")
        if cell.cell_type == "code" and (is_marked or GIVES_AWAY in cell.metadata.get("tags", ())):
            cell.outputs, cell.execution_count = [], None
