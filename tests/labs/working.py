"""Works through a lab in this process, as a reader might, with other answers in its gaps."""

import io
import os
import re
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import dedent, indent

import matplotlib.pyplot as plt
import nbformat

from snapflake.publish.editions.labs import SOLUTION

ROOT = Path(__file__).resolve().parents[2]
LABS = sorted((ROOT / "notebooks" / "labs").glob("*.ipynb"))
OTHER_SEED = int(os.environ.get("LAB_SEED", 2718))  # nbval and nbgrader run the lab's own


def role(cell):
    """'exercise', 'check' or 'words', by nbgrader's metadata. Any other cell has none."""
    marking = cell.metadata.get("nbgrader", {})
    if marking.get("solution"):
        return "exercise" if cell.cell_type == "code" else "words"
    return "check" if marking.get("grade") else None


def name_of(cell):
    return cell.metadata.nbgrader.grade_id


class Lab:
    """A lab that has been run on another seed. `lab["deck"]` is its variable at the end."""

    def __init__(self, path):
        self.path, self.cells = path, nbformat.read(path, 4).cells
        self.prose = " ".join(
            " ".join(cell.source.split()) for cell in self.cells if cell.cell_type == "markdown"
        )
        self.names, self.before, self.complaints = {"__name__": "__main__"}, {}, []
        for cell in self.cells:
            if role(cell) == "exercise":
                self.before[name_of(cell)] = dict(self.names)
            if cell.cell_type == "code":
                source = re.sub(r"(?m)^SEED = \d+", f"SEED = {OTHER_SEED}", cell.source)
                self.complaints += filter(None, [self.run(source)])
        self.at_end = dict(self.names)

    def __getitem__(self, name):
        return self.at_end[name]

    def says(self, words):
        """Is this in the prose or a model answer? Line breaks count as spaces."""
        return words in self.prose

    def run(self, source):
        """Run a cell, and give what it wrote to stderr."""
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as complaint:
            exec(compile(source, self.path.name, "exec"), self.names)
        plt.close("all")
        return complaint.getvalue()

    def attempt(self, exercise, answer):
        """Put an answer in an exercise's gap, and give its check's complaint, if it has one."""
        cells = {name_of(cell): cell.source for cell in self.cells if role(cell)}
        code = dedent(answer).strip("\n")
        self.go_back_to(self.before[exercise])
        try:
            self.run(SOLUTION.sub(lambda gap: indent(code, gap[1]), cells[exercise]))
            return self.run(cells[f"{exercise}-check"])
        finally:
            self.go_back_to(self.at_end)

    def go_back_to(self, names):
        self.names.clear()  # in place, since the lab's functions look their names up here
        self.names.update(names)
