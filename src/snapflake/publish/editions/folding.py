"""Folds a cell's code away. JupyterLab then shows only its first line, so that is a label."""

from nbformat import NotebookNode


def fold(cell: NotebookNode, label: str) -> None:
    cell.source = f"# {label}\n{cell.source}"
    cell.metadata["jupyter"] = {"source_hidden": True}


def is_folded(cell: NotebookNode) -> bool:
    return bool(cell.metadata.get("jupyter", {}).get("source_hidden"))


def unfolded(cell: NotebookNode) -> str:
    """The cell's code without its label."""
    return str(cell.source.partition("\n")[2] if is_folded(cell) else cell.source)
