"""From bytes to text. chardet guesses the encoding, and only a person can tell if it was right."""

import codecs
import logging
import re
from itertools import islice

from snapflake.classroom.sheets.doubts import Asker, Doubt, id_for
from snapflake.classroom.sheets.limits import MAX_BYTES

log = logging.getLogger(__name__)

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
EXCELS_OWN = ("cp1252", "mac-roman", "cp850")  # its CSV for Windows, Macintosh and MS-DOS
ON_OFFER = {
    "utf-8": "UTF-8",
    "cp1252": "Western European",
    "mac-roman": "Macintosh",
    "cp850": "MS-DOS",
    "cp1250": "Central European",
    "iso8859-2": "Central European, ISO",
    "mac-latin2": "Central European, Macintosh",
    "cp852": "Central European, MS-DOS",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gbk": "Chinese, simplified",
    "cp950": "Chinese, traditional",
}
ADVICE = "save it as xlsx, or give a command its encoding with --encoding"
STRAY = re.compile(rb"[\x01-\x08\x0e-\x1f]")  # with one in a short text, chardet calls it binary
ACCENTS = re.compile(r"[^\x00-\x7f]+")
BETWEEN_WORDS = re.compile(r'[ \t\r\n,;"]')
LONGEST_WORD = 30


def decode(
    content: bytes, file: str, encoding: str | None = None, asker: Asker | None = None
) -> str:
    """A file's text, in the encoding given, or chosen through the asker, or else the likeliest.

    The asker gets a menu of other spellings to show, and the commands print the accented words.
    """
    asker, menu = asker or Asker(), id_for("spelling", file, len(content), content[:10_000])
    chosen = asker.replies.get(menu)
    encoding = chosen if chosen in (*ON_OFFER, *UNICODE) else encoding or _guess(content)
    if encoding is None:
        raise ValueError(f"{file} is not a CSV file or a workbook. If it is a table, {ADVICE}.")
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise ValueError(f"{file} cannot be read as {encoding}. Either {ADVICE}.") from None
    if words := _accented(text, 12):
        asker.assume(Doubt(menu, f"Spelling in {file}", _spellings(content, encoding)))
        if not encoding.lower().startswith("utf"):
            log.info(f"{file} was read as {encoding}: {words}. If that looks wrong, {ADVICE}.")
    return text


def _guess(content: bytes) -> str | None:
    import chardet  # slow to load, and workbooks and pasted text do without it

    sample = STRAY.sub(b" ", content[:MAX_BYTES], count=10)
    guess = chardet.detect(sample, max_bytes=MAX_BYTES, include_encodings=UNICODE + EXCELS_OWN)
    return guess["encoding"]


def _spellings(content: bytes, used: str) -> dict[str, str]:
    """By each encoding that fits the bytes, the accented words in it. The one in use is first."""
    spellings = {}
    for encoding in dict.fromkeys([codecs.lookup(used).name, *ON_OFFER]):
        try:
            words = _accented(content.decode(encoding).removeprefix("\ufeff"), 5)
        except UnicodeError:
            continue
        spellings[encoding] = f"{words} ({ON_OFFER.get(encoding, 'Unicode')})"
    return spellings


def _accented(text: str, most: int) -> str:
    """The first words that are not in plain English letters. An address is never shown."""
    words = []
    for found in () if text.isascii() else islice(ACCENTS.finditer(text), 20 * most):
        at = found.start()
        before = BETWEEN_WORDS.split(text[max(at - LONGEST_WORD, 0) : at])[-1]
        words.append(before + BETWEEN_WORDS.split(text[at : at + 3 * LONGEST_WORD])[0])
    shown = dict.fromkeys(word[:LONGEST_WORD] for word in words if "@" not in word)
    return ", ".join(islice(shown, most))
