"""Writes the results beside the key: all of them, or none.

gradebook-checksums.json has the SHA-256 of each result as written, and of the one before it, by
which an edit is noticed. It also names own-marks.json, which would be missed if it went.
"""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from snapflake._support.storage import Format, Store, write_atomically
from snapflake._support.wording import in_words

CHECKSUMS = "gradebook-checksums.json"
LAST_WRITTEN = Format("snapflake-gradebook-checksums")
EDITED = "gradebook-edited-"
OPEN_SIGNS = ("~${}", ".~lock.{}#")  # beside a file that Excel or LibreOffice has open


def edited_gradebooks(folder: Path) -> dict[Path, str]:
    """Each gradebook that the teacher has changed, and a free name to keep it under."""
    ours = Store(folder / CHECKSUMS, LAST_WRITTEN).read().values()
    books = [
        path for path in map(folder.joinpath, ("gradebook.csv", "gradebook.xlsx")) if path.exists()
    ]
    require_closed(books)
    return {path: _free_name(path) for path in books if _checksum(path.read_bytes()) not in ours}


def has_gone(source: Path) -> bool:
    """Were the last results made with this file, which is there no more?"""
    named = Store(source.with_name(CHECKSUMS), LAST_WRITTEN).read()
    return source.name in named and not source.exists()


def write_together(files: Mapping[str, bytes], folder: Path, source: Path) -> None:
    """If one file cannot be written, the others are put back as they were.

    The checksums go first, and name the old files too. So after a kill at any moment each file is
    whole, and none is taken for one that the teacher has edited. They name `source` too.
    """
    paths = [folder / name for name in files]
    require_closed(paths)
    before = {path: path.read_bytes() for path in paths if path.exists()}
    with Store(folder / CHECKSUMS, LAST_WRITTEN).editing() as sums:
        ours = set(sums.values())
        for path, content in before.items():
            if _checksum(content) in ours:
                sums[f"earlier {path.name}"] = _checksum(content)
        sums.pop(source.name, None)
        sums.update({source.name: ""} if source.exists() else {})
        sums.update({name: _checksum(content) for name, content in files.items()})
    for done, path in enumerate(paths):
        try:
            write_atomically(path, files[path.name])
        except OSError as error:
            _put_back(paths[:done], before)
            if isinstance(error, PermissionError):
                raise ValueError(_close([path])) from None
            raise ValueError(f"{path} cannot be written: {error.strerror}.") from None
    for name in (*files, CHECKSUMS):
        for draft in folder.glob(f"{name}.*.tmp"):  # left by a kill
            draft.unlink(missing_ok=True)


def require_closed(paths: list[Path]) -> None:
    """Name every file that a spreadsheet has open, before anything is written."""
    in_use = [p for p in paths if p.exists() and (_is_locked(p) or any(_signs_of_use(p)))]
    if in_use:
        signs = [sign.name for path in in_use for sign in _signs_of_use(path)]
        left_behind = f" If nothing is open, delete {in_words(signs)}." if signs else ""
        raise ValueError(_close(in_use) + left_behind)


def _close(paths: list[Path]) -> str:
    names = in_words(path.name for path in paths)
    return (
        f"Close {names} in your spreadsheet, and mark again. Nothing in {paths[0].parent} can be "
        "updated while one of its results is open or read-only, so all are as they were."
    )


def _is_locked(path: Path) -> bool:
    try:
        path.open("r+b").close()
    except PermissionError:
        return True
    return False


def _signs_of_use(path: Path) -> Iterator[Path]:
    return filter(Path.exists, (path.with_name(sign.format(path.name)) for sign in OPEN_SIGNS))


def _put_back(paths: list[Path], before: Mapping[Path, bytes]) -> None:
    with suppress(OSError):  # stop there: an edited gradebook's copy is the last to go
        for path in reversed(paths):
            if path in before:
                write_atomically(path, before[path])
            else:
                path.unlink()


def _free_name(path: Path) -> str:
    spare = (path.with_stem(f"{EDITED}{n}") for n in count(1))
    return next(each.name for each in spare if not each.exists())


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
