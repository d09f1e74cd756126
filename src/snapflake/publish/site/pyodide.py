"""Bundles a local copy of Pyodide, the browser's Python, cut down to what the course uses."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from snapflake.publish.site.lock import LOCK, SCIENCE, Lock, files_of, needed

VERSION, PYTHON = "314.0.8", "3.14"
CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
ADVICE = f"Use the folder of the npm package pyodide@{VERSION}, or pyodide-{VERSION}.tar.bz2."


def bundle(source: Path, target: Path) -> list[str]:
    """Copy Pyodide, and give the libraries in SCIENCE that the copy lacks."""
    with _unpacked(source) as folder:
        lock = _read_lock(folder, source)
        is_from_npm = not any(folder.glob("*.whl"))
        if lacking := _lacking(folder, CORE):
            raise ValueError(f"{source} lacks {lacking[0]}. {ADVICE}")
        target.mkdir(parents=True)
        if is_from_npm:
            _add_from_pypi(lock, target)
        shelf = target if is_from_npm else folder
        whole = [name for name in SCIENCE if not _lacking(shelf, files_of(lock, [name]))]
        lock["packages"] = {name: lock["packages"][name] for name in needed(lock, whole)}
        for name in (*CORE, *files_of(lock, [] if is_from_npm else whole)):
            shutil.copyfile(folder / name, target / name)
        (target / LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return [name for name in SCIENCE if name not in whole]


def _add_from_pypi(lock: Lock, target: Path) -> None:
    """The npm package has no libraries. PyPI has NumPy for it, but not the others."""
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--pre"]
    pip += [f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32", "--retries=1"]
    pip += [f"--python-version={lock['info']['python']}", f"--dest={target}"]
    subprocess.run([*pip, "numpy"], capture_output=True)  # if that fails, it is found lacking
    for wheel in target.glob("*.whl"):
        name, version, *_ = wheel.name.split("-")
        checksum = hashlib.sha256(wheel.read_bytes()).hexdigest()
        about = {"file_name": wheel.name, "version": version, "sha256": checksum}
        lock["packages"][name.lower().replace("_", "-")] |= about


def _lacking(folder: Path, files: Iterable[str]) -> list[str]:
    return [name for name in files if not (folder / name).is_file()]


def _read_lock(folder: Path, source: Path) -> Lock:
    try:
        lock: Lock = json.loads((folder / LOCK).read_bytes())
        python = str(lock["info"]["python"])
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise ValueError(f"{source} is not Pyodide: it has no readable {LOCK}. {ADVICE}") from error
    if not python.startswith(f"{PYTHON}."):
        raise ValueError(f"{source} has Python {python}, and the site needs {PYTHON}. {ADVICE}")
    return lock


@contextmanager
def _unpacked(source: Path) -> Iterator[Path]:
    """The folder with Pyodide's files, which may lie inside a folder `pyodide` or `package`."""
    if not source.exists():
        raise ValueError(f"There is no {source}. {ADVICE}")
    with TemporaryDirectory() as scratch:
        folder = source
        if source.is_file():
            folder = Path(scratch)
            _unpack(source, folder)
        inner = (folder / name for name in ("pyodide", "package"))
        yield next((each for each in inner if (each / LOCK).exists()), folder)


def _unpack(source: Path, folder: Path) -> None:
    try:
        with tarfile.open(source) as archive:
            for member in archive:  # only plain files, by name alone: nothing can land elsewhere
                if member.isfile() and (file := archive.extractfile(member)):
                    (folder / Path(member.name).name).write_bytes(file.read())
    except (tarfile.TarError, EOFError) as error:
        raise ValueError(f"{source} is not a complete tar archive. {ADVICE}") from error
