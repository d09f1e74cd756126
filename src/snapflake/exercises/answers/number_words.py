"""Numbers that are spelt out, in English and, for small ones, in Swedish."""

import re


def _counted(words: str, first: int, step: int = 1) -> dict[str, int]:
    return {word: first + step * place for place, word in enumerate(words.split())}


ONES = _counted("one two three four five six seven eight nine", 1)
TEENS = _counted(
    "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10
)
TENS = _counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
OTHERS = {"zero": 0, "nought": 0, "en": 1} | _counted(
    "noll ett två tre fyra fem sex sju åtta nio tio elva tolv tretton fjorton femton sexton "
    "sjutton arton nitton tjugo",
    0,
)
PARTS = (
    _counted("half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth", 2)
    | _counted("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 13)
    | _counted("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth", 20, 10)
    | {"halve": 2, "fourth": 4, "ninetieth": 90, "hundredth": 100, "thousandth": 1000}
    | _counted("halv tredjedel fjärdedel femtedel sjättedel sjundedel åttondel niondel", 2)
    | _counted("tiondel elftedel tolftedel trettondel", 10)
)
VALUES = {"a": 1, "an": 1, "and": 0} | ONES | TEENS | TENS | OTHERS | PARTS

ONE, TEEN, TEN, OTHER, PART = (
    f"(?:{'|'.join(words)})" for words in (ONES, TEENS, TENS, OTHERS, PARTS)
)
TO_99 = rf"(?:{TEN}(?:[- ]{ONE})?|{TEEN}|{ONE})\b"
TO_999 = rf"(?:(?:a|{ONE}|{TEEN}) hundred\b(?: (?:and )?{TO_99})?|{TO_99})"
WHOLE = rf"(?:(?:a|{TO_999}) thousand\b(?:,? (?:and )?{TO_999})?|{TO_999}|{OTHER}\b)"
BOTTOM = rf"(?:{TEN}[- ])?{PART}"


def in_digits(text: str) -> str:
    """Lower-case text with digits in place of the numbers that it spells out.

    >>> in_digits("seven twenty-fifths, or two hundred and eighty in a thousand")
    '7/25, or 280 in 1000'
    """
    if not _has_a_number_word(text):
        return text
    text = re.sub(rf"\b(an?|one|en|1)[- ]({BOTTOM})\b", _as_fraction, text)
    text = re.sub(rf"(?<![\w.,/])(\d+|{WHOLE})[- ]({BOTTOM})(?:s|ar)\b", _as_fraction, text)
    text = re.sub(r"\b(?:half|hälften)\b", "1/2", text)
    text = re.sub(rf"\b{WHOLE}(?! \d)", lambda found: str(_value(found[0])), text)
    return re.sub(r"(?<=\d) point ((?:\d ?)*\d)\b", _as_decimals, text)


def _has_a_number_word(text: str) -> bool:
    """The patterns are long, so an answer without such words is spared from compiling them."""
    words = (re.sub("(?:s|ar)$", "", word) for word in re.findall(r"[^\W\d]{2,}", text))
    return any(word in VALUES or word in ("hundred", "thousand", "hälften") for word in words)


def _as_fraction(found: re.Match[str]) -> str:
    return f"{_value(found[1])}/{_value(found[2])}"


def _as_decimals(found: re.Match[str]) -> str:
    return "." + found[1].replace(" ", "")


def _value(words: str) -> int:
    thousands = rest = 0
    for word in re.findall(r"\w+", words):
        if word == "thousand":
            thousands, rest = rest, 0
        elif word == "hundred":
            rest *= 100
        else:
            rest += int(word) if word.isdecimal() else VALUES[word]
    return 1000 * thousands + rest
