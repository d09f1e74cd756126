"""The files that give a page its Python: Pyodide, the course as a zip, and libraries for later."""

import json
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from snapflake._support.templates import compile_all
from snapflake.publish.site import bytecode, pyodide, wheels
from snapflake.publish.site.lock import LOCK, SCIENCE, files_of

IN_COURSE_ZIP = ("snapflake", "jinja2", "markupsafe")
OUR_WHEELS = {"chardet": ["chardet"], "openpyxl": ["openpyxl", "et_xmlfile"], "tqdm": ["tqdm"]}
STARTERS = [name for name in (*pyodide.CORE, LOCK) if name != bytecode.STDLIB]
BUNDLED = f"pyodide/v{pyodide.VERSION}/"
ON_CDN = f"https://cdn.jsdelivr.net/pyodide/v{pyodide.VERSION}/full/"


@dataclass
class Runtime:
    """Addresses are from the site's root, or else whole. `files` are those to be written."""

    pyodide: str = ON_CDN
    course: str = ""
    stdlib: str = ON_CDN + bytecode.STDLIB
    libraries: dict[str, list[str]] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    has_bytecode: bool = False

    def add(self, place: str, content: bytes) -> str:
        """Add a file. Its address changes with its content, so no browser keeps a stale one."""
        self.files[place] = content
        return f"{place}?v={zlib.crc32(content):08x}"

    @property
    def needed_to_start(self) -> list[str]:
        """What every page fetches before its first picture."""
        return [*(self.pyodide + name for name in STARTERS), self.course, self.stdlib]


def build_runtime(bundle: Path | None) -> Runtime:
    """`bundle` is a folder that `pyodide.bundle` filled. Without one, its CDN is used."""
    runtime, zips = Runtime(), {bytecode.COURSE: _course_zip()}
    if bundle:
        zips[bytecode.STDLIB] = (bundle / bytecode.STDLIB).read_bytes()
        quicker = bytecode.compiled(zips, bundle)
        zips, runtime.has_bytecode = quicker or zips, bool(quicker)
        runtime.pyodide = BUNDLED
        runtime.stdlib = runtime.add(f"assets/{bytecode.STDLIB}", zips[bytecode.STDLIB])
        science = files_of(json.loads((bundle / LOCK).read_bytes()), SCIENCE)
        for name in (*STARTERS, *science):
            if (bundle / name).exists():
                runtime.files[BUNDLED + name] = (bundle / name).read_bytes()
    runtime.course = runtime.add(f"assets/{bytecode.COURSE}", zips[bytecode.COURSE])
    for name, own in OUR_WHEELS.items():
        packed = {each: wheels.zipped(wheels.contents(each)) for each in own}
        runtime.libraries[name] = [runtime.add(f"assets/{n}.zip", z) for n, z in packed.items()]
    return runtime


def _course_zip() -> bytes:
    files = {name: data for each in IN_COURSE_ZIP for name, data in wheels.contents(each).items()}
    unused = re.compile(r"^snapflake/.*(templates|assets)/")
    used = {name: data for name, data in files.items() if not unused.match(name)}
    return wheels.zipped(used | _compiled_templates(files))


def _compiled_templates(files: Mapping[str, bytes]) -> dict[str, bytes]:
    own = [name.removeprefix("snapflake/") for name in files if name.startswith("snapflake/")]
    with TemporaryDirectory() as folder:
        compile_all([name for name in own if "/templates/" in name], Path(folder))
        return {f"compiled/{path.name}": path.read_bytes() for path in Path(folder).iterdir()}
