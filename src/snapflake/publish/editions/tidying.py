"""Takes the last pupil's code out of a work folder's notebooks, before the next pupil looks.

The `snapflake` metadata of a pupil's notebook names its `lesson`. Its `originals` give each code
cell, by id, as [the id above it, the line that folds it, its code]. `kept` has the pupil's code as
it was last saved in a record, and only that is ever taken out of a cell. A notebook without this
metadata, or with a later `version` of it, is left alone.
"""

from contextlib import suppress
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from snapflake._support.storage import write_atomically
from snapflake.publish.editions.course import read_notebook, write_notebook
from snapflake.publish.editions.jupyter_cells import GOES_ON
from snapflake.widgets.questions.own_cells import VERSION, Cells, Change
from snapflake.work.device import Device


def put_originals_back(folder: Path, work_folder: Path) -> None:
    """Only code that is in somebody's record is taken out, and none on one person's device."""
    device = Device(work_folder)
    if device.here.is_personal:
        return
    for path in [*folder.glob("*.ipynb"), *folder.glob(".ipynb_checkpoints/*.ipynb")]:
        # nbformat raises all sorts on a damaged file. It stays as it is, for JupyterLab to report.
        with suppress(Exception):
            notebook = read_notebook(path.read_bytes())
            if _tidy(notebook, device):
                write_atomically(path, write_notebook(notebook))


def _tidy(notebook: NotebookNode, device: Device) -> bool:
    """Was there anything to take out?"""
    about = notebook.metadata.get("snapflake", {})
    if about.get("version") != VERSION:
        return False
    cells = Cells(about, notebook.cells)
    safe = cells.kept_on(device)
    changes = cells.changes_to({id: code for id, code in cells.own.items() if code != safe.get(id)})
    for change in changes:
        make_change(change, notebook.cells)
    for cell in notebook.cells:
        if cell.cell_type == "code":  # any output may have come from the pupil's code
            cell.outputs, cell.execution_count = [], None
    about["kept"] = {}
    return bool(changes)


def make_change(change: Change, cells: list[NotebookNode]) -> None:
    """Do to a file's cells what the script does to an open notebook's."""
    ids = [cell.id for cell in cells]
    if change.id in ids:
        place = ids.index(change.id)
        metadata = cells.pop(place).metadata
    else:
        place = ids.index(change.after) + 1 if change.after in ids else len(cells)
        metadata = {"tags": [GOES_ON]}
    if change.source is not None:
        cells.insert(place, new_code_cell(change.source, id=change.id, metadata=metadata))
