"""Builds the whole site, and only then puts it in the place of an earlier one."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from snapflake.publish.editions.course import Course
from snapflake.publish.site.homework import read_handouts
from snapflake.publish.site.pages import site_files
from snapflake.publish.site.pyodide import read_pyodide
from snapflake.publish.site.runtime import build_runtime

SIGNATURE = b'<meta name="generator" content="Snapflake">'


def build_site(
    course: Course,
    folder: Path,
    pyodide: Path | None = None,
    homework_folder: Path | Sequence[Path] | None = None,
) -> float:
    """Build into a new or empty folder, or over an earlier site. Give newer homework last.

    The result is the site's size, in megabytes.
    """
    _check_folder(folder)
    folders = [homework_folder] if isinstance(homework_folder, Path) else homework_folder or ()
    handouts = read_handouts(*folders)
    runtime = build_runtime(read_pyodide(pyodide))
    with TemporaryDirectory() as scratch:
        draft = Path(scratch, "site")
        pages = site_files(course, handouts, runtime)
        for place, content in (pages | {".nojekyll": b""}).items():  # or GitHub Pages drops files
            (draft / place).parent.mkdir(parents=True, exist_ok=True)
            (draft / place).write_bytes(content)
        size = sum(path.stat().st_size for path in draft.rglob("*") if path.is_file())
        _move_in(draft, folder)
    return size / 1e6


def _check_folder(folder: Path) -> None:
    if folder.is_file():
        raise ValueError(f"{folder} is a file. Name a folder for the site.")
    front = folder / "index.html"
    is_ours = front.is_file() and SIGNATURE in front.read_bytes()
    if not is_ours and any(not path.name.startswith(".") for path in folder.glob("*")):
        raise ValueError(f"{folder} has other things in it. Name a new or empty folder.")


def _move_in(draft: Path, folder: Path) -> None:
    """Replace what a site is made of, and leave the rest (.git, CNAME) alone."""
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / "app" / "jupyter-lite.json").exists():  # an earlier release's, and 47 MB
        shutil.rmtree(folder / "app")
    for part in sorted(draft.iterdir(), key=Path.is_dir):  # the front page marks it as ours
        if (folder / part.name).is_dir():
            shutil.rmtree(folder / part.name)
        shutil.move(part, folder / part.name)
