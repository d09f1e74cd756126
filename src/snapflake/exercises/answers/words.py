"""Finds the answer among the words that a pupil puts around it.

Words are passed over only if they are known to leave the number alone. Otherwise they are left
in, so that the arithmetic cannot be read and a person is asked.
"""

import re

from snapflake.exercises.answers.vocabulary import LETTER, TAKES_IT_BACK, Vocabulary, has

WORD = r"[^\W\d_]++(?:['.-][^\W\d_]++)*+\.?"
WORDS = rf"{WORD}(?: {WORD})*"
PART_LABEL = r"(?:q|question|part|fråga) ?\d*[a-f]?[.:)]? |\(?[a-f]\) ?|[a-f]\. |\d\d?[a-f]?\) "
SO = r"(?:^|[,.;]? )(?:so|therefore|hence|thus|så|alltså),? "
BECAUSE = (
    r"[,.]? \(?(?:because|becuase|since|cos|coz|cuz|bc|eftersom|för att"
    r"|as(?= (?:there|it|its|the|they|you|each)\b)) "
)
IN_BRACKETS = r"\((?P<event>(?:[^();]|\([^()]*\))*+)\)"  # C(9;2) is no name
CHANCE = "probability|prob|chances?|likelihood|number|sannolikhet(?:en)?|chans(?:en)?"
EVENT = (
    rf"(?:{CHANCE}) (?=of|that|to|for|it|you|he|she|they|att|för)"
    rf"(?P<event>{WORD}(?: (?:{WORD}|\d+s?))+)"
)
OPENINGS = (
    rf"(?P<words>(?:{WORD},? )*?){EVENT}(?: (?:is|are|would be|will be|är)| ?[=:]) ?",
    rf"(?P<words>{WORDS}) ?(?:\^\(?2\)?|{IN_BRACKETS})?(?: ?[=:][= ]*| is (?=[-\d.(]))",
    rf"(?P<words>{WORD}(?:,? {WORD})*),? (?!- )",
)
SYMBOL = rf"(?<![\w'-])(?:{LETTER}|binom[cp]df|normalcdf)(?![\w'-])"
FORMULA = rf"(?:{LETTER}{{1,2}}\b|[-+*^\d., ()])*"  # as in Var(X + Y)
SAYS_IT_AGAIN = (
    r",? (?:(?:which|that|this|and that|vilket) )?"
    r"(?:is(?: the same as| equal to)?|equals|gives|makes|är|blir|or|eller|aka|i\.?e\.?|dvs\.?"
    r"|(?:simplifie|reduce|cancel|round)(?:s|d|ed|led)?(?: down| up)?(?: to| is)?) (?=[-\d.(])"
)
NOUNS = rf"(?<=[\d%)!…]) ?({WORDS}?)(?= ?(?:[-=+*/÷)]|$)| \(| (?:out of|in|av|på) \d)"


def without_words(text: str, question: str = "") -> str:
    """The mathematics in tidied text. Wherever it is said again, there is an equals sign.

    >>> without_words("the chance is 4/52 which simplifies to 1/13")
    '4/52=1/13'
    """
    if text.startswith("±") and has("margin|error", question):
        text = text[1:]
    if re.search(r"[^\W\d]|\) ", text):
        known = Vocabulary(question)
        text = re.sub(f"^(?:{PART_LABEL})(?=.)", "", text)
        text = _without_opening(_conclusion(text, known), known)
        text = _without_nouns(re.sub(SAYS_IT_AGAIN, "=", text), known)
    return re.sub(r",? ?=[= ]*|, (?=[-\d.(])", "=", _last_step(text))


def clauses(text: str) -> list[str]:
    """The text, cut wherever it says "so" or "because"."""
    return re.split(f"{SO}|{BECAUSE}", text)


def takes_it_back(text: str) -> bool:
    """Does the lower-case text hedge, or change its mind?"""
    return has(TAKES_IT_BACK, text)


def _conclusion(text: str, known: Vocabulary) -> str:
    """The answer comes before "because", and after the last "so" that leads to a number."""
    claim, *reasons = re.split(BECAUSE, text)
    if takes_it_back(" ".join(reasons)) or re.search(SO, " ".join(reasons)):
        return text
    *working, last = re.split(SO, claim)
    if working and not re.search(r"\d", last) and known.leave_it_alone(last):
        return working[-1]  # 1/13, so it is unlikely
    return last


def _last_step(text: str) -> str:
    """Working in several steps, where each uses the result of the one before."""
    first, *others = re.split(r"[,;.] ", text, maxsplit=1)
    if others and "=" in first and "=" in others[0]:
        result = re.escape(first.rpartition("=")[2].strip())
        if re.search(rf"(?<![\d./]){result}(?![\d.])", others[0].partition("=")[0]):
            return _last_step(others[0])
    return text


def _without_opening(text: str, known: Vocabulary) -> str:
    """Such as "P(X = 4) =", "Answer:" or "The chance of a six is". There may be several."""
    for pattern in OPENINGS:
        found = re.match(pattern, text)
        if found and _is_an_opening(found, known):
            return _without_opening(text[found.end() :], known)
    return text


def _is_an_opening(found: re.Match[str], known: Vocabulary) -> bool:
    words, event = found["words"], found.groupdict().get("event") or ""
    if "event" in found.groupdict():  # it ends in "=" or "is", and so may be a name
        words = re.sub(SYMBOL, "", words)
    if re.search(r"\bis \d|times $", found[0]) or not known.leave_it_alone(
        re.sub("^after$", "", words)
    ):
        return False
    is_a_formula = (
        found["words"] and not has(f"p|pr|{CHANCE}", found[0]) and re.fullmatch(FORMULA, event)
    )
    return bool(is_a_formula) or known.names_the_event(event)


def _without_nouns(text: str, known: Vocabulary) -> str:
    """Such as "cards", "of the time" or "chance of a 7", after any number."""
    found = re.search(rf" {EVENT}$", text)
    if found and known.names_the_event(found["event"]):
        text = text[: found.start()]
    text = re.sub(rf"(?<=[\d%)]),? \(({WORDS})\)$|[,.] ({WORDS})$", r" \1\2", text)
    return re.sub(NOUNS, lambda found: "" if _are_nouns(found[1], known) else found[0], text)


def _are_nouns(words: str, known: Vocabulary) -> bool:
    return known.leave_it_alone(words) or known.deny_as_it_does(words)
