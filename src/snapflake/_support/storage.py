"""Small versioned JSON files that survive a crash, two writers at once, and damage."""

import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

Data = dict[str, Any]
T = TypeVar("T")

LONGEST_WAIT = 30  # seconds, for another writer's lock; a save takes milliseconds
PAUSE = 0.01


class DamagedFile(ValueError):
    """The file does not hold what its kind of file should."""


def work_folder() -> Path:
    """Where work is saved: $SNAPFLAKE_WORK, or else `snapflake-work` beside the notebook."""
    return Path(os.environ.get("SNAPFLAKE_WORK") or "snapflake-work").absolute()


@dataclass(frozen=True)
class Format:
    """A kind of file. `check` raises ValueError, TypeError or KeyError on data of a wrong shape."""

    name: str
    version: int = 1
    check: Callable[[Data], object] = dict

    def dumps(self, data: Data, indent: int | None = 1) -> str:
        """The file's text, headed by its format and version. With no indent it is far quicker."""
        whole = {"format": self.name, "version": self.version} | data
        text = json.dumps(whole, ensure_ascii=False, indent=indent, allow_nan=False) + "\n"
        return text.encode("utf-8", "backslashreplace").decode("utf-8")  # half an emoji

    def loads(self, content: bytes, source: str) -> Data:
        """The data in a file. A newer version is refused, but is not called damaged."""

        def checked(data: Data) -> Data:
            self.check(data)
            return data

        return self.read(content, source, checked)

    def read(self, content: bytes, source: str, from_data: Callable[[Data], T]) -> T:
        """The value that `from_data` makes of a file. To make it is the check."""
        try:
            data = json.loads(content)
        except (ValueError, RecursionError) as error:
            raise DamagedFile(f"{source} is damaged: it is not complete JSON.") from error
        if not isinstance(data, dict) or data.pop("format", None) != self.name:
            raise DamagedFile(f"{source} is not a “{self.name}” file.")
        version = data.pop("version", None)
        if type(version) is not int or version < 1:
            raise DamagedFile(f"{source} is damaged: it has no version number.")
        if version > self.version:
            raise ValueError(
                f"{source} was written by a newer Snapflake (file version {version}; this release "
                f"reads up to {self.version}). Upgrade Snapflake to open it."
            )
        try:
            return from_data(data)
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
            raise DamagedFile(f"{source} is damaged: {cause}.") from error


@dataclass(frozen=True)
class Store:
    """One file of a format. It is read afresh each time, so notebooks can share it."""

    path: Path
    format: Format

    def read(self) -> Data:
        """What is saved, or {} if nothing is. A damaged file is moved aside: see `warning`."""
        try:
            return self._load()
        except DamagedFile:
            with locked(self.path):
                return self._load_or_set_aside()

    @contextmanager
    def editing(self) -> Iterator[Data]:
        """`with store.editing() as data:` changes the newest data and saves it, all or nothing."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with locked(self.path):
            data = self._load_or_set_aside()
            yield data
            self.format.check(data)
            write_atomically(self.path, self.format.dumps(data))

    def warning(self) -> str:
        """What to tell the user while a damaged copy lies beside the file, or else ""."""
        pattern = re.escape(self.path.name) + r"\.damaged-\d+"
        beside = sorted(self.path.parent.glob("*.damaged-*"))
        names = [path.name for path in beside if re.fullmatch(pattern, path.name)]
        if not names:
            return ""
        return (
            f"{self.path.name} could not be read, so it was started afresh. The damaged file is "
            f"kept as {', '.join(names)} in the folder {self.path.parent.name}. Move or delete it "
            "to end this message."
        )

    def _load(self) -> Data:
        try:
            content = patiently(self.path.read_bytes)
        except FileNotFoundError:
            return {}
        return self.format.loads(content, self.path.name)

    def _load_or_set_aside(self) -> Data:
        try:
            return self._load()
        except DamagedFile:
            spare = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in count(1))
            self.path.rename(next(path for path in spare if not path.exists()))
            return {}


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a whole file, or leave the old one as it was."""
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content.encode("utf-8") if isinstance(content, str) else content)
            file.flush()
            with suppress(OSError):  # the browser's file system may have no fsync
                os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


def patiently(action: Callable[[], Any]) -> Any:
    """Windows refuses a file for the moment that another program has it open."""
    for _ in range(50):
        with suppress(PermissionError):
            return action()
        time.sleep(PAUSE)
    return action()


def locked(path: Path) -> AbstractContextManager[object]:
    """One writer at a time. The system frees the lock if its holder crashes."""
    if sys.platform == "emscripten":  # a browser's Python has no file locks
        return nullcontext()
    from filelock import FileLock  # slow to load, and reading does without it

    # Not NAME.lock, where an earlier release may have left a folder.
    return FileLock(path.with_name(f".{path.name}.lock"), timeout=LONGEST_WAIT)
