"""A learner is known by a code, such as P07. One who has given none is a guest."""

import os
import re
import unicodedata
from functools import lru_cache

GUEST = "GUEST"
LONGEST_CODE = 32


@lru_cache(1_000)  # a work folder names a code in each of thousands of files
def read_code(typed: str) -> str:
    """A code in the one form that is safe in a file's name on every system."""
    code = "-".join(unicodedata.normalize("NFKC", typed).upper().split())
    if len(code) > LONGEST_CODE or not re.fullmatch(r"\w([\w.-]*\w)?", code):
        raise ValueError(
            f"“{typed[:40]}” cannot be a code. Use up to {LONGEST_CODE} letters and digits, "
            "such as P07."
        )
    return code


def loose_code(code: str) -> str:
    """Without case, joints or leading zeros, which pupils and spreadsheets change.

    >>> loose_code("p1") == loose_code("P-01")
    True
    """
    parts = re.findall(r"\d+|[^\W\d_]+", code.upper())
    return " ".join(part.lstrip("0") or "0" for part in parts)


def new_guest() -> str:
    """A code that nobody sees. It keeps one guest's work apart from the next one's."""
    return f"{GUEST}-{os.urandom(4).hex().upper()}"


def is_guest(code: str) -> bool:
    """Is this the code of somebody who has given none?"""
    return code.partition("-")[0] == GUEST


def name_of(code: str) -> str:
    """What a learner is called on the screen.

    >>> name_of("P07"), name_of(new_guest())
    ('P07', 'a guest')
    """
    return "a guest" if is_guest(code) else code
