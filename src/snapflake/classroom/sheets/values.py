"""A workbook's numbers, dates and truths, as the text that they stand for."""

import datetime
import re

LITERALS = re.compile(r'"[^"]*"|\\.')  # parts of a number format that are shown as they stand


def as_text(value: object, number_format: str = "") -> str:
    """The format decides only whether a number is a percentage, or has noughts before it.

    >>> as_text(0.5, "0.0%"), as_text(7, "000"), as_text(0.256, "0.0")
    ('50%', '007', '0.256')
    """
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, int | float):
        return _number(value, LITERALS.sub("", number_format))
    return str(value)


def _number(value: float, number_format: str) -> str:
    if "%" in number_format:
        return f"{100 * value:.13g}%"
    text = f"{value:.15g}"
    return text.zfill(len(number_format)) if set(number_format) == {"0"} else text
