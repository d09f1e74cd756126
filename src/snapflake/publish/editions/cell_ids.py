"""A code cell's declared id. Pupils' code is saved under it, so it must outlast any rewording."""

from nbformat import NotebookNode

from snapflake.publish.editions.folding import plain_widget

ASKING = ("QuestionBox", "Prediction")  # their cells go by the id of what they ask


def cell_id(cell: NotebookNode) -> str:
    """The id in the cell's metadata or, until it has been given one, Jupyter's own."""
    return str(cell.metadata.get("snapflake", {}).get("id") or cell.id)


def needs_id(cell: NotebookNode) -> bool:
    """Is it code that a pupil can change?"""
    return cell.cell_type == "code" and plain_widget(cell.source) not in ASKING


def declare_ids(notebook: NotebookNode) -> None:
    """Give an id to each cell that needs one and has none."""
    for cell in filter(needs_id, notebook.cells):
        cell.metadata["snapflake"] = {"id": cell_id(cell)}
