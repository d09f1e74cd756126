"""CSV has no cell types, so an apostrophe guards text that a spreadsheet would change."""

import re

MONTH = r"(?:jan|feb|mar|apr|ma[yj]|jun|jul|aug|sep|o[ck]t|nov|dec)[a-z]*"
FORMULA = r"[=+\-@#＝＋－＠].*"
NUMBER_OR_DATE = rf"(?=.*\d)(?:[\d\s.,:/()%$£€+\-]|(?<=\d)[et](?=[\d+\-])|[ap]m|kr|{MONTH}\b)+"
DATE_WITHOUT_SPACE = rf"{MONTH}\d+"
TRUTH = r"true|false|sant|falskt"
CHANGED = re.compile(
    "|".join([FORMULA, NUMBER_OR_DATE, DATE_WITHOUT_SPACE, TRUTH]), re.IGNORECASE | re.DOTALL
)
PLAIN_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")  # shown just as it was typed
QUOTED_FORMULA = re.compile(r'="([^"]*)"')  # how other programs guard text


def guarded(text: str) -> str:
    """The text as a CSV file should hold it."""
    return f"'{text}" if _needs_guard(text) else text


def unguarded(text: str) -> str:
    """The text that a CSV cell stands for."""
    if quoted := QUOTED_FORMULA.fullmatch(text.strip()):
        return quoted[1]
    return text[1:] if text.startswith("'") and _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'").strip()
    return bool(CHANGED.fullmatch(bare)) and not PLAIN_NUMBER.fullmatch(bare)
