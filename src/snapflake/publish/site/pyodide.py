"""Reads a copy of Pyodide, the browser's Python, and takes from it what the course uses."""

import json
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from snapflake.publish.site import downloads
from snapflake.publish.site.downloads import PYTHON, VERSION

LOCK = "pyodide-lock.json"  # Pyodide's list of its libraries
CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
LARGE = ("pandas", "matplotlib", "scipy")
ADVICE = f"Use the folder of the npm package pyodide@{VERSION}, or pyodide-{VERSION}.tar.bz2."

Lock = dict[str, Any]


@dataclass(frozen=True)
class Pyodide:
    """Files by their names. `large` has the checksum of each wheel that a large library needs."""

    core: dict[str, bytes]
    numpy: dict[str, bytes]
    large: dict[str, dict[str, str]]
    wheels: dict[str, bytes]  # those of them that this copy has


def read_pyodide(source: Path | None = None) -> Pyodide:
    """From a folder or an archive. Left alone, it is the pinned one."""
    source = source or downloads.pyodide()
    with _unpacked(source) as folder:
        lock = _read_lock(folder, source)
        if lacking := [name for name in CORE if not (folder / name).is_file()]:
            raise ValueError(f"{source} lacks {lacking[0]}. {ADVICE}")
        # A page lists its own libraries, so no browser is left with an old list.
        core = {LOCK: json.dumps(lock | {"packages": {}}).encode()}
        core |= {name: (folder / name).read_bytes() for name in CORE}
        own_numpy = folder / lock["packages"]["numpy"]["file_name"]
        numpy = own_numpy if own_numpy.is_file() else downloads.numpy()
        large = {name: _wheels_of(lock, name) for name in LARGE}
        paths = {folder / wheel for wheels in large.values() for wheel in wheels}
        wheels = {path.name: path.read_bytes() for path in paths if path.is_file()}
        return Pyodide(core, {numpy.name: numpy.read_bytes()}, large, wheels)


def _wheels_of(lock: Lock, library: str) -> dict[str, str]:
    """Its own and those of all that it depends on, but for NumPy."""
    package = lock["packages"][library.lower().replace("_", "-")]
    wheels = {package["file_name"]: package["sha256"]}
    for needed in package["depends"]:
        if needed != "numpy":
            wheels |= _wheels_of(lock, needed)
    return wheels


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
