"""Packs installed libraries for the browser, where each runs without its compiled parts."""

import io
import zipfile
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

NOT_NEEDED = {"__pycache__", "docs", "notebooks", "notes.md", "tests"}
COMPILED = {".so", ".pyd", ".c"}
WHEEL = "Wheel-Version: 1.0\nGenerator: snapflake\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def contents(library: str) -> dict[str, bytes]:
    """The files of a library's wheel, by name."""
    about = f"{library}-{distribution(library).version}.dist-info"
    return _code(library) | {f"{about}/{name}": text for name, text in _info(library).items()}


def zipped(files: dict[str, bytes]) -> bytes:
    """A zip that is the same whenever its files are."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _code(library: str) -> dict[str, bytes]:
    spec = find_spec(library)
    if not spec or not spec.origin:
        raise FileNotFoundError(f"The site needs the library {library}, which is not installed.")
    origin = Path(spec.origin)
    if not spec.submodule_search_locations:
        return {origin.name: origin.read_bytes()}
    paths = {path.relative_to(origin.parents[1]): path for path in origin.parent.rglob("*")}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and path.suffix not in COMPILED and NOT_NEEDED.isdisjoint(name.parts)
    }


def _info(library: str) -> dict[str, bytes]:
    """What says which library this is, and under which licence it is passed on."""
    installed = distribution(library)
    licences = [file for file in installed.files or () if file.name.upper().startswith("LICEN")]
    texts = {"METADATA": installed.read_text("METADATA") or "", "WHEEL": WHEEL, "RECORD": ""}
    return {name: text.encode() for name, text in texts.items()} | {
        file.name: file.read_binary() for file in licences
    }
