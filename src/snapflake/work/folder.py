"""A folder that several programs write to at once, and that may refuse to be written to."""

import os
from contextlib import suppress
from pathlib import Path

from snapflake._support.storage import patiently, write_atomically

NEWS = ".news"  # each writer leaves a new token in this file, so that the others know to look


class Folder:
    """A change waits in memory until `save` succeeds, and is read from there meanwhile."""

    def __init__(self, path: Path) -> None:
        self.path, self._news = path, path / NEWS
        self.is_shared = True  # with other programs, which must be told of each save
        self._waiting: dict[str, str | None] = {}  # by name: a text, or None to remove the file
        self._token: bytes | None = None  # the last that was seen

    def has_news(self) -> bool:
        """Has anybody else changed a file since this was last asked? At first, they have."""
        seen, self._token = self._token, self._newest_token()
        return seen != self._token

    def names(self) -> set[str]:
        """Of all its files."""
        names = set(self._waiting)
        with suppress(FileNotFoundError, NotADirectoryError):
            names.update(os.listdir(self.path))  # noqa: PTH208 (a Path for each would be slow)
        return names - {name for name, text in self._waiting.items() if text is None}

    def read(self, name: str) -> bytes:
        """A file's content."""
        if name not in self._waiting:
            return bytes(patiently((self.path / name).read_bytes))
        if (text := self._waiting[name]) is None:
            raise FileNotFoundError(name)
        return text.encode()

    def put(self, name: str, text: str | None) -> None:
        """Write a file at the next save or, with None, remove it."""
        self._waiting[name] = text

    def save(self) -> None:
        """Nothing is removed until all that replaces it has been written."""
        if not self._waiting:
            return
        self.path.mkdir(parents=True, exist_ok=True)
        for name, text in sorted(self._waiting.items(), key=lambda change: change[1] is None):
            if text is None:
                with suppress(FileNotFoundError):
                    patiently((self.path / name).unlink)
            else:
                write_atomically(self.path / name, text)
            del self._waiting[name]
        if self.is_shared:
            self._leave_news()

    def _leave_news(self) -> None:
        token, is_up_to_date = os.urandom(8), self._token == self._newest_token()
        self._news.write_bytes(token)
        self._token = token if is_up_to_date else None

    def _newest_token(self) -> bytes:
        with suppress(OSError):
            return self._news.read_bytes()
        return b""
