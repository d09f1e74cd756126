"""Opens a work folder in JupyterLab."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from snapflake._support.storage import work_folder
from snapflake.publish.editions.course import Course, read_notebook
from snapflake.publish.editions.tidying import put_originals_back

# Settings that turn off JupyterLab's news prompt, which would cover a corner of the first widget,
# and nbgrader's menus, which are there whenever the tests have been installed.
QUIET = Path(__file__).with_name("jupyter")


def split_folder(arguments: Sequence[str]) -> tuple[Path | None, list[str]]:
    """Tell FOLDER from JupyterLab's arguments. In `--port 8899`, 8899 is no folder."""
    folders: list[str] = []
    further: list[str] = []
    flags, value_is_due = LabApp.flags, False
    for argument in arguments:
        is_option = argument.startswith("-")
        (further if is_option or value_is_due else folders).append(argument)
        value_is_due = is_option and "=" not in argument and argument.lstrip("-") not in flags
    if len(folders) > 1:
        raise ValueError(
            f"Name one folder, not {len(folders)}: {', '.join(folders)}. "
            "Put quotes around a name with spaces."
        )
    return (Path(folders[0]).expanduser() if folders else None), further


def trust_outputs(course: Course) -> None:
    """Jupyter hides the diagrams in a notebook that it has not run. Vouch for ours as issued."""
    with NotebookNotary() as notary:
        for place, content in course.files("teacher").items():
            if place.endswith(".ipynb"):
                notary.sign(read_notebook(content))


def lab_arguments(first_lesson: str, further: Sequence[str]) -> list[str]:
    """Our settings, which outrank any configuration file, unless the user gives their own."""
    ours = {
        ("--ServerApp.ip", "--ip"): "127.0.0.1",
        ("--ServerApp.root_dir", "--notebook-dir"): ".",
        ("--LabApp.default_url",): f"/lab/tree/{quote(first_lesson)}",
    }
    given = {argument.split("=")[0] for argument in further}
    return [f"{names[0]}={v}" for names, v in ours.items() if given.isdisjoint(names)] + [*further]


def open_lab(course: Course, folder: Path, further: Sequence[str]) -> None:
    """Run JupyterLab at lesson 0 until it is stopped."""
    os.chdir(folder)
    put_originals_back(Path(), work_folder())
    paths = filter(None, [os.environ.get("JUPYTER_CONFIG_PATH"), str(QUIET)])
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(paths)
    arguments = lab_arguments(Path(course.notebooks()[0]).name, further)
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call, unused-ignore]
