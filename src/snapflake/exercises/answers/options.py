"""Reads which option was chosen, where it was typed and not clicked."""

import re
from collections.abc import Mapping

from snapflake.exercises.answers.words import takes_it_back

OPENING = (
    r"(?:(?:the |my )?(?:right |correct )?(?:answer|ans|svar(?:et)?)(?: is| är)?"
    r"|i (?:think|choose|chose|pick|say)|it'?s|it is|option|letter|alternativ)\b[:= ]*"
)
# "A" is also a word, so something must part a letter from the reason that follows it.
LETTER_AND_REASON = r"\(?([a-h])(?:[).,:;]| ?[-–—=]| \(| (?:because|since|as|cos|eftersom)\b)(.+)"
ANOTHER_LETTER = r"\b[b-h]\b(?<!'d)|\ba\W*$"


def letter_of(typed: str, options: Mapping[str, str]) -> str:
    """The letter of the option, or "" if there is any doubt.

    >>> options = {"A": "Yes, it is due.", "B": "No, the die has no memory."}
    >>> [letter_of(typed, options) for typed in ("I think b", "B because it forgets", "A/B")]
    ['B', 'B', '']
    """
    text = " ".join(typed.casefold().replace("’", "'").split())
    bare = re.sub(f"^(?:{OPENING})+| is (?:right|correct|true)[.]?$", "", text)
    return _named(text, options) or _named(bare, options) or _with_a_reason(bare, options)


def plain_words(text: str) -> str:
    """Text without its capitals, brackets and stops."""
    return " ".join(re.sub(r"[()]|[.,:;](?!\d)", " ", text.casefold().replace("’", "'")).split())


def _named(text: str, options: Mapping[str, str]) -> str:
    """A letter by itself is always that letter, even if an option is called "A"."""
    said = plain_words(text.strip("!?[]'\""))
    if said.upper() in options:
        return said.upper()
    for spelt in (plain_words, _closed_up):
        for letter, option in options.items():
            if spelt(text) in (spelt(option), spelt(f"{letter} {option}")):
                return letter
    return ""


def _closed_up(text: str) -> str:
    """Without the spaces around signs, which a pupil may not copy, or a first "the"."""
    text = re.sub(r"^(?:the|a|an) |[“”\"]|\.[”\"]?$", "", text.casefold().replace("−", "-"))
    return re.sub(r" ?([^\w ]) ?", r"\1", text)


def _with_a_reason(text: str, options: Mapping[str, str]) -> str:
    found = re.fullmatch(LETTER_AND_REASON, text)
    if not found or found[1].upper() not in options:
        return ""
    letter, reason = found[1].upper(), found[2].strip()
    named = _named(reason, options)
    if named:
        return letter if named == letter else ""
    is_doubtful = takes_it_back(reason) or re.search(ANOTHER_LETTER, reason)
    return "" if is_doubtful or len(reason.split()) < 2 else letter
