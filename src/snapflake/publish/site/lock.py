"""Reads Pyodide's list of its libraries. The builder and the browser both use it."""

from collections.abc import Iterable
from typing import Any

LOCK = "pyodide-lock.json"
SCIENCE = ("numpy", "pandas", "matplotlib", "scipy")

Lock = dict[str, Any]


def needed(lock: Lock, names: Iterable[str]) -> list[str]:
    """These packages, and all that they depend on."""
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        name = waiting.pop().lower().replace("_", "-")
        if name not in found:
            found.add(name)
            waiting += lock["packages"].get(name, {}).get("depends", [])
    return sorted(found)


def files_of(lock: Lock, names: Iterable[str]) -> list[str]:
    """The files of these packages, and of all that they depend on."""
    return [lock["packages"].get(name, {}).get("file_name", name) for name in needed(lock, names)]
