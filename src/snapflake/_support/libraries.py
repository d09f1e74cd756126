"""Which large libraries to do without. Only a web page lacks any, until its reader agrees."""

from collections.abc import Iterator
from contextlib import contextmanager

ABSENT: set[str] = set()


@contextmanager
def without(library: str) -> Iterator[None]:
    """Do as a web page does, for a while."""
    ABSENT.add(library)
    try:
        yield
    finally:
        ABSENT.discard(library)


def needs(library: str, what: str) -> str:
    """Words for something that the stand-in for a library cannot do."""
    return f"{what} needs {library}. Put `import {library}` at the top, and run the code again."
