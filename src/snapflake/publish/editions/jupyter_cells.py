"""Readies a notebook's code cells for pupils, who make slips and share computers."""

from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_code_cell

from snapflake.publish.editions.cell_ids import ASKING, cell_id
from snapflake.publish.editions.folding import fold, plain_widget, unfolded
from snapflake.widgets.questions.own_cells import VERSION, Original

GOES_ON = "raises-exception"  # with this tag on a cell, Run All goes on after an error in it
START = "from snapflake.widgets import Start\n\nStart()"


def let_errors_pass(notebook: NotebookNode) -> None:
    """One slip must not keep the rest of a lesson asleep."""
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.metadata["tags"] = [*cell.metadata.get("tags", ()), GOES_ON]


def note_originals(notebook: NotebookNode, lesson: str) -> None:
    """List the lesson's own code in the metadata, so that `Start` can tell a pupil's from it."""
    is_lesson = lesson[0].isdecimal()
    if not is_lesson:  # the sandbox and the classics, which need that box only in Jupyter
        notebook.cells.insert(1, new_code_cell(START, id="start"))
        fold(notebook.cells[1], hides_code=False)
    originals, above = {}, ""
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.id = cell_id(cell)  # a copy of a cell has its metadata, but never its id
            cell.metadata.pop("snapflake", None)
            if is_lesson:
                cell.metadata["deletable"] = False
            if plain_widget(cell.source) in ("Start", *ASKING):
                cell.metadata.update(editable=False, deletable=False)
            code = unfolded(cell)
            originals[cell.id] = list(Original(above, cell.source.removesuffix(code), code))
        above = cell.id
    about = {"version": VERSION, "lesson": lesson, "originals": originals}
    notebook.metadata["snapflake"] = from_dict(about)
