"""Builds JupyterLite with the course in it, and with every library loaded as a kernel starts.

Two of its apps are used. `repl` is a console with Snapflake, and loads little.
`lab` runs the lessons, and also loads the scientific libraries.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID as KERNEL_PLUGIN

from snapflake.publish.editions.course import read_notebook, write_notebook
from snapflake.publish.site import pyodide, wheels
from snapflake.publish.site.lock import SCIENCE

WORK_FOLDER = "/drive/snapflake-work"  # /drive is kept in the browser's storage
KERNELSPEC = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
# A kernel looks for wheels from its own script, in extensions/@jupyterlite/NAME/static/.
WHEELS_FROM_KERNEL = "../../../../wheels"


def build_lite(
    app: Path, files: Mapping[str, bytes], bundle: Path | None, lacking: Sequence[str]
) -> None:
    """Build into `app`. `bundle` and `lacking` come from `pyodide.bundle`."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        if bundle:
            shutil.copytree(bundle, scratch / "static" / "pyodide")
        _write_files(scratch / "files", files)
        _run_builder(scratch, app)

    playing = [*pyodide.KERNEL, *_packed(wheels.FOR_PLAYING, app)]
    science = [name for name in SCIENCE if name not in lacking]
    _configure(app / "repl", playing)
    _configure(app / "lab", [*playing, *_packed(wheels.FOR_LESSONS, app), *science])


def _write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for place, content in files.items():
        if place.endswith(".ipynb"):
            notebook = read_notebook(content)
            notebook.metadata.kernelspec = KERNELSPEC
            content = write_notebook(notebook)
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_bytes(content)


def _run_builder(scratch: Path, app: Path) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={app}"]
    command += ["--apps=lab", "--apps=repl", "--no-sourcemaps", "--no-unused-shared-packages"]
    variables = {name: v for name, v in os.environ.items() if not name.startswith("JUPYTERLITE")}
    built = subprocess.run(
        command, cwd=scratch, env=variables | {"PYTHONUTF8": "1"}, capture_output=True
    )
    if built.returncode:
        raise OSError(
            f"JupyterLite did not build:\n{built.stderr.decode(errors='replace')[-2000:]}"
        )


def _packed(libraries: Sequence[str], app: Path) -> list[str]:
    return [f"{WHEELS_FROM_KERNEL}/{wheels.pack(name, app / 'wheels').name}" for name in libraries]


def _configure(folder: Path, packages: Sequence[str]) -> None:
    path = folder / "jupyter-lite.json"
    settings: dict[str, Any] = json.loads(path.read_bytes())
    start = {"packages": packages, "env": {"SNAPFLAKE_WORK": WORK_FOLDER}}
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": start}
    settings["jupyter-config-data"] |= {
        "exposeAppInBrowser": True,  # for frame.js
        "litePluginSettings": {KERNEL_PLUGIN: kernel},
        "settingsOverrides": {
            "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
            "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
        },
    }
    path.write_text(json.dumps(settings, indent=1), encoding="utf-8")
