"""Folds a lesson's code away. JupyterLab then shows only its first line, so that is a label."""

import ast

from nbformat import NotebookNode

from snapflake import widgets
from snapflake.widgets import explorers

WIDGETS = {*widgets.__all__, *explorers.__all__}
INVITATION = "# See how the computer does it"
LOOK = "# Have a look"
LABELS = {"Start": "# Start here", "QuestionBox": "# Your turn", "Prediction": "# Your guess"}


def fold(cell: NotebookNode, hides_code: bool) -> None:
    """Fold a cell that only shows a widget or that holds an answer and, if `hides_code`, any."""
    if widget := plain_widget(cell.source):
        label = LABELS.get(widget, LOOK)
    elif hides_code or "\nAfter(" in cell.source:  # its titles and words would tell too soon
        label = INVITATION
    else:
        return
    cell.source = f"{label}\n{cell.source}"
    cell.metadata["jupyter"] = {"source_hidden": True}


def is_folded(cell: NotebookNode) -> bool:
    """Does JupyterLab show only the first line of its code?"""
    return bool(cell.metadata.get("jupyter", {}).get("source_hidden"))


def unfolded(cell: NotebookNode) -> str:
    """The cell's code without the label that folding gave it."""
    first_line, _, rest = cell.source.partition("\n")
    return str(rest if first_line in (INVITATION, LOOK, *LABELS.values()) else cell.source)


def plain_widget(source: str) -> str:
    """The widget's name, if the code imports and makes a widget and does nothing more.

    >>> plain_widget("from snapflake.widgets import Start; Start()"), plain_widget("print(2)")
    ('Start', '')
    """
    try:
        statements = ast.parse(source).body
    except SyntaxError:  # Jupyter's own commands, such as %time
        return ""
    match [each for each in statements if not isinstance(each, ast.Import | ast.ImportFrom)]:
        case [ast.Expr(ast.Call(ast.Name(name)))] if name in WIDGETS:
            return name
    return ""
