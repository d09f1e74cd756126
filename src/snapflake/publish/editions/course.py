"""Derives each edition's files from the lessons, and from notebooks/ and docs/."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import nbformat
from nbformat import NotebookNode

import snapflake
from snapflake.course.catalogue import lessons
from snapflake.course.model import Lesson
from snapflake.publish.editions.jupyter_cells import let_errors_pass, note_originals
from snapflake.publish.editions.labs import LABS, take_out_solutions
from snapflake.publish.editions.links import relink
from snapflake.publish.editions.notebook import cells_of, node

Edition = Literal["pupil", "teacher"]
Outputs = list[NotebookNode]

PACKAGE = Path(snapflake.__file__).resolve().parent
IN_PACKAGE = "src/snapflake/"
NOTES = "docs/lessons/"  # where the teacher's edition has them
LITTER = {"__pycache__", "snapflake-work"}


@dataclass(frozen=True)
class Course:
    """A folder with notebooks/ and docs/ in it. A source is a path in a checkout, with slashes."""

    root: Path

    @classmethod
    def installed(cls) -> "Course":
        """A wheel carries the course inside the package. A checkout has it beside src/."""
        for root in (PACKAGE / "course", PACKAGE.parents[1]):
            if any(root.glob("notebooks/*.ipynb")):
                return cls(root)
        raise FileNotFoundError(f"There are no lessons in {PACKAGE}. Install Snapflake again.")

    def places(self, edition: Edition) -> dict[str, str]:
        """Where each source goes in a work folder. Only the teacher's edition has the notes."""
        paths = [*self.root.glob("notebooks/**/*"), *self.root.glob("docs/**/*")]
        names = [path.relative_to(self.root).as_posix() for path in paths if path.is_file()]
        places = {n: n.removeprefix("notebooks/") for n in sorted(names) if not _is_litter(n)}
        if edition == "pupil":
            return {name: place for name, place in places.items() if not place.startswith(NOTES)}
        own = filter(None, map(self.lesson, places))
        return places | {notes_of(lesson): f"{NOTES}{lesson.name}.md" for lesson in own}

    def sources(self, edition: Edition) -> list[str]:
        """The files that go into an edition."""
        return list(self.places(edition))

    def path(self, source: str) -> Path:
        if source.startswith(IN_PACKAGE):
            return PACKAGE / source.removeprefix(IN_PACKAGE)
        return self.root / source

    def notebooks(self) -> list[str]:
        """The lessons in order, and then the other notebooks, apart from the labs."""
        notebooks = [source for source in self.sources("pupil") if source.endswith(".ipynb")]
        return [source for source in notebooks if not source.startswith(LABS)]

    def labs(self) -> list[str]:
        """The labs in order."""
        return [s for s in self.sources("pupil") if s.startswith(LABS) and s.endswith(".ipynb")]

    def lesson(self, source: str) -> Lesson | None:
        """The lesson that a notebook was made from. Any other notebook is its own source."""
        return lessons().get(source.removeprefix("notebooks/").removesuffix(".ipynb"))

    def outputs(self, source: str) -> dict[str, Outputs]:
        """What each cell of a stored notebook shows, by its id."""
        return _outputs_in(read_notebook(self.path(source).read_bytes()))

    def notebook(self, source: str, edition: Edition) -> NotebookNode:
        """The pupil's lacks the solutions and, if it is a lesson, the outputs."""
        notebook = read_notebook(self.path(source).read_bytes())
        if lesson := self.lesson(source):
            outputs, notebook.cells = _outputs_in(notebook), cells_of(lesson, edition)
            for cell in notebook.cells:
                if cell.cell_type == "code" and edition == "teacher":
                    cell.outputs = outputs.get(cell.id, [])
        elif edition == "pupil":
            take_out_solutions(notebook)
        return notebook

    def files(self, edition: Edition) -> dict[str, bytes]:
        """An edition's files by their place in a work folder, where the lessons come first."""
        places = self.places(edition)
        return {place: self.derive(source, places, edition) for source, place in places.items()}

    def derive(self, source: str, places: dict[str, str], edition: Edition) -> bytes:
        """One of an edition's files, with its links leading to the others' `places`."""
        path = self.path(source)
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


def notes_of(lesson: Lesson) -> str:
    """The source of its teacher's notes."""
    return f"{IN_PACKAGE}course/lesson_{lesson.number:02}/notes.md"


def read_notebook(content: bytes) -> NotebookNode:
    """A notebook from a file's content."""
    notebook: NotebookNode = nbformat.reads(content.decode(), as_version=4)
    return notebook


def write_notebook(notebook: NotebookNode) -> bytes:
    """A notebook as a file's content, the same on every system."""
    return f"{nbformat.writes(notebook)}\n".encode()


def _outputs_in(notebook: NotebookNode) -> dict[str, Outputs]:
    """Text that waits for a step is stored as Markdown, though an edition has a cell for it."""
    return {cell.id: cell.get("outputs", [_as_output(cell.source)]) for cell in notebook.cells}


def _as_output(markdown: str) -> NotebookNode:
    return node(output_type="display_data", data={"text/markdown": markdown}, metadata={})


def _is_litter(source: str) -> bool:
    return any(part.startswith(".") or part in LITTER for part in source.split("/"))
