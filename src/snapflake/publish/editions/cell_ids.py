"""A code cell's declared id. Pupils' code is saved under it, so it must outlast any rewording."""

from nbformat import NotebookNode


def cell_id(cell: NotebookNode) -> str:
    """The id in its metadata, in a notebook that is edited in Jupyter, or else the cell's own."""
    return str(cell.metadata.get("snapflake", {}).get("id") or cell.id)
