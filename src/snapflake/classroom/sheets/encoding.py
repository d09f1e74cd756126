"""Bytes to text, in the encodings that spreadsheets save."""

import codecs

MARKS = {  # UTF-32 first, as its mark begins with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")  # Excel's CSV for Windows, Macintosh and MS-DOS
LIKELY = frozenset("åäöÅÄÖéÉüøØæñçèáíóšž’“”–€\xa0")
CONTROLS = frozenset(map(chr, range(1, 32))) - frozenset("\t\n\v\f\r\x1a")


def decode(content: bytes, file: str) -> str:
    """The text of a file, or a ValueError if it is not text."""
    if encoding := _wide_encoding(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            raise ValueError(f"{file} is damaged, or is not a CSV, TSV or xlsx file.") from None
    else:
        text = _narrow_text(content.removeprefix(codecs.BOM_UTF8))
    start = text[:4096]
    if sum(letter in CONTROLS for letter in start) > max(3, len(start) / 20):
        raise ValueError(f"{file} is not a CSV, TSV or xlsx file.")
    return text


def _wide_encoding(content: bytes) -> str:
    """UTF-16 shows by its mark, or else by the zero in every second byte."""
    for mark, encoding in MARKS.items():
        if content.startswith(mark):
            return encoding
    even, odd = content[0:400:2], content[1:400:2]
    if odd.count(0) > len(odd) / 2:
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 else ""


def _narrow_text(content: bytes) -> str:
    """Line by line, because a file that was joined from two may mix encodings."""
    lines = content.splitlines(keepends=True)
    texts = [_as_utf8(line) for line in lines]
    others = b"".join(line for line, text in zip(lines, texts, strict=True) if text is None)
    old = max(OLD_ENCODINGS, key=lambda name: _likeness(others.decode(name, "replace")))
    return "".join(
        text or line.decode(old, "replace") for line, text in zip(lines, texts, strict=True)
    )


def _as_utf8(line: bytes) -> str | None:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return None


def _likeness(text: str) -> int:
    return sum(letter in LIKELY for letter in text)
