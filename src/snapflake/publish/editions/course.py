"""Derives each edition from notebooks/ and docs/, which are the only source."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import nbformat
from nbformat import NotebookNode

import snapflake
from snapflake.publish.editions.folding import fold
from snapflake.publish.editions.jupyter_cells import let_errors_pass, note_originals
from snapflake.publish.editions.labs import LABS, take_out_solutions
from snapflake.publish.editions.links import relink

Edition = Literal["pupil", "teacher"]

NOTES = "docs/lessons/"
FIRST_LESSON_WITH_CODE = 6  # before it, a pupil need not read any
LITTER = {"__pycache__", "snapflake-work"}


@dataclass(frozen=True)
class Course:
    """A folder with notebooks/ and docs/ in it. A source is a path from there, with slashes."""

    root: Path

    @classmethod
    def installed(cls) -> "Course":
        """A wheel carries the course inside the package. A checkout has it beside src/."""
        package = Path(snapflake.__file__).resolve().parent
        for root in (package / "course", package.parents[1]):
            if any(root.glob("notebooks/*.ipynb")):
                return cls(root)
        raise FileNotFoundError(f"There are no lessons in {package}. Install Snapflake again.")

    def sources(self, edition: Edition) -> list[str]:
        """The files that go into an edition. Only the teacher's has the notes."""
        paths = [*self.root.glob("notebooks/**/*"), *self.root.glob("docs/**/*")]
        names = [path.relative_to(self.root).as_posix() for path in paths if path.is_file()]
        wanted = [name for name in names if edition == "teacher" or not name.startswith(NOTES)]
        return sorted(name for name in wanted if not _is_litter(name))

    def notebooks(self) -> list[str]:
        """The lessons in order, and then the other notebooks, apart from the labs."""
        notebooks = [source for source in self.sources("pupil") if source.endswith(".ipynb")]
        return [source for source in notebooks if not source.startswith(LABS)]

    def labs(self) -> list[str]:
        """The labs in order."""
        return [s for s in self.sources("pupil") if s.startswith(LABS) and s.endswith(".ipynb")]

    def notebook(self, source: str, edition: Edition) -> NotebookNode:
        """A notebook with its outputs, and code folded. The pupil's lacks the solutions."""
        notebook = read_notebook((self.root / source).read_bytes())
        if edition == "pupil":
            notebook.cells = [c for c in notebook.cells if "teacher" not in _tags(c)]
            take_out_solutions(notebook)
        lesson = lesson_number(source)
        if lesson is not None:
            hides_code = edition == "pupil" and lesson < FIRST_LESSON_WITH_CODE
            for cell in notebook.cells:
                if cell.cell_type == "code" and "open" not in _tags(cell):
                    fold(cell, hides_code)
        return notebook

    def files(self, edition: Edition) -> dict[str, bytes]:
        """An edition's files by their place in a work folder, where the lessons come first."""
        places = {source: source.removeprefix("notebooks/") for source in self.sources(edition)}
        return {place: self._derive(source, places, edition) for source, place in places.items()}

    def _derive(self, source: str, places: dict[str, str], edition: Edition) -> bytes:
        path = self.root / source
        if path.suffix == ".md":
            return relink(path.read_text(encoding="utf-8"), source, places).encode()
        if path.suffix != ".ipynb":
            return path.read_bytes()
        notebook = self.notebook(source, edition)
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = relink(cell.source, source, places)
            elif cell.cell_type == "code" and edition == "pupil":
                cell.outputs, cell.execution_count = [], None
        notebook.metadata.pop("widgets", None)
        if path.parent.name == "notebooks":  # a lab is one student's own file
            if edition == "pupil":
                note_originals(notebook, path.stem)
            let_errors_pass(notebook)
        return write_notebook(notebook)


def lesson_number(source: str | Path) -> int | None:
    """The number that a lesson's file name starts with. Other notebooks have none.

    >>> lesson_number("notebooks/02-snap-frequencies.ipynb"), lesson_number("sandbox.ipynb")
    (2, None)
    """
    start = Path(source).name.partition("-")[0]
    return int(start) if start.isdecimal() else None


def read_notebook(content: bytes) -> NotebookNode:
    """A notebook from a file's content."""
    notebook: NotebookNode = nbformat.reads(content.decode(), as_version=4)
    return notebook


def write_notebook(notebook: NotebookNode) -> bytes:
    """A notebook as a file's content, the same on every system."""
    return f"{nbformat.writes(notebook)}\n".encode()


def _tags(cell: NotebookNode) -> Collection[str]:
    return set(cell.metadata.get("tags", ()))


def _is_litter(source: str) -> bool:
    return any(part.startswith(".") or part in LITTER for part in source.split("/"))
