"""Finds the handouts in a homework folder. Only they are published, so no key or name can be."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from snapflake.exercises.handout import HANDOUT, Handout
from snapflake.publish.editions.course import read_notebook


def read_handouts(*folders: Path) -> list[Handout]:
    """The handouts in the pupils' notebooks, which are read but never run. The newest come last."""
    found = (handout for folder in folders for handout in _handouts_under(folder))
    return list({(handout.assignment, handout.code): handout for handout in found}.values())


def _handouts_under(folder: Path) -> list[Handout]:
    if not folder.is_dir():
        raise ValueError(f"There is no homework folder {folder}.")
    paths = [path for path in folder.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts]
    handouts = [each for path in sorted(paths, key=_as_counted) for each in _handouts_in(path)]
    if not handouts:
        raise ValueError(
            f"{folder} has no homework notebooks. "
            "Name the pupils' folder that `snapflake homework` wrote."
        )
    return handouts


def _as_counted(path: Path) -> str:
    """So that week-10 comes after week-9."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), path.as_posix().casefold())


def _handouts_in(path: Path) -> Iterator[Handout]:
    try:
        for cell in read_notebook(path.read_bytes()).cells:
            if cell.cell_type == "code" and HANDOUT.name in cell.source:
                for node in ast.walk(ast.parse(cell.source)):
                    text = node.value if isinstance(node, ast.Constant) else None
                    if isinstance(text, str) and HANDOUT.name in text:
                        yield Handout.from_text(text)
    except (ValueError, SyntaxError, AttributeError) as error:
        raise ValueError(f"{path} cannot be read: {error}") from error
