"""Finds the answer among the words that a pupil puts around it.

Words are passed over only if none of them could change the number, deny it or take it back.
Otherwise they are left in, so that the arithmetic cannot be read and a person is asked.
"""

import re
from difflib import get_close_matches

from snapflake.exercises.answers.arithmetic import OF_ONE, OF_TWO
from snapflake.exercises.answers.number_words import PARTS

WORD = r"[^\W\d_]++(?:['.-][^\W\d_]++)*+\.?"
WORDS = rf"{WORD}(?: {WORD})*"
TAKES_IT_BACK = (
    "but|or|actually|wait|instead|unless|except|otherwise|sorry|oops|nope|nah|wrong|false|"
    "incorrect|untrue|mistake|ignore|jk|jok(?:e|ing)|kidding|men|eller|fel|nej"
)
DENIES = (
    r"not?|non|never|nothing|neither|nor|\w+n't|(?:is|are|was|do|does|ca|wo|ai)nt|cannot|doubt|"
    "impossible|unequal|inte|ej|icke|aldrig"
)
COMPARES = (
    "than|more|less|fewer|greater|bigger|smaller|larger|higher|lower|over|under|above|below|up to|"
    "least|most|max(?:imum)?|min(?:imum)?|tops|upwards|between|off|too|beyond|"
    "bit|little|something|nearly|almost|best|worst|mer|fler|färre|mindre|större|över|minst|högst|mest"
)
CHANGES = (
    r"\w+ill?ions?|mil+|milj\w+|thousand\w*|hundred\w*|tens|dozens?|grand|tusen\w*|hundra\w*|"
    r"(?:per|pro)?mille|perc\w*|pct|cents?|pence|öre|root|squared|cubed?|doubled?|twice|tripled?|"
    "ths|halved|plus|minus|negative|inverse|reciprocal|opposite|complement|recurring|odds|against|"
    r"los[est]\w*|down|debt|owes?|förl\w+|kvadrat"
)
OFTEN_MISSPELT = ("percent", "procent", "million", "thousand", *(f"{part}s" for part in PARTS))
# These can stand just before the answer.
LINKS = (
    "is|are|was|were|be|it'?s|that'?s|there'?s|equals?|gives|gets?|got|makes?|has|have|needs?|"
    "takes?|ask|buy|wait|wins?|scores?|expect(?:ed|s)?|think|guess|say|reckon|estimate|average|"
    "mean|median|variance|sd|total|answer|ans|probability|prob|chance|a|an|only|just|exactly|"
    "maybe|probably|like|still|after|player|seat|turn|är|blir|finns|svar(?:et)?|snitt|sannolikhet(?:en)?"
)
# Any other word of one or two letters, after a number, may be algebra or an abbreviation: 2k, 3x.
SMALL_WORDS = "a|an|as|at|be|by|do|go|he|i|in|is|it|my|of|on|to|we|av|på|st|är|kg|kr|ms|cm|km"

PART_LABEL = r"(?:q|question|part|fråga) ?\d*[a-f]?[.:)]? |\(?[a-f]\) ?|[a-f]\. |\d\d?[a-f]?\) "
SO = r"(?:^|[,.;]? )(?:so|therefore|hence|thus|så|alltså),? "
BECAUSE = (
    r"[,.]? \(?(?:because|becuase|since|cos|coz|cuz|bc|eftersom|för att"
    r"|as(?= (?:there|it|its|the|they|you|each)\b)) "
)
IN_BRACKETS = r"\((?:[^();]|\([^()]*\))*+\)"  # C(9;2) is no name
CHANCE = "probability|prob|chances?|likelihood|number|sannolikhet(?:en)?|chans(?:en)?"
EVENT = rf"(?:{CHANCE}) (?:of|that|to|for|it|you|he|she|they|att|för)(?: (?:{WORD}|\d+s?))+"
OPENINGS = (
    rf"(?P<words>(?:{WORD},? )*?){EVENT}(?: (?:is|are|would be|will be|är)| ?[=:]) ?",
    rf"(?P<words>{WORDS}) ?(?:\^\(?2\)?|{IN_BRACKETS})?(?: ?[=:][= ]*| is (?=[-\d.(]))",
    rf"(?P<words>(?:{WORD},? )*(?:{LINKS})),? (?!- )",
)
SAYS_IT_AGAIN = (
    r",? (?:(?:which|that|this|and that|vilket) )?"
    r"(?:is(?: the same as| equal to)?|equals|gives|makes|är|blir|or|eller|aka|i\.?e\.?|dvs\.?"
    r"|(?:simplifie|reduce|cancel|round)(?:s|d|ed|led)?(?: down| up)?(?: to| is)?) (?=[-\d.(])"
)
NOUNS = rf"(?<=[\d%)!…]) ?({WORDS}?)(?= ?(?:[-=+*/÷)]|$)| \(| (?:out of|in|av|på) \d)"


def without_words(text: str) -> str:
    """The mathematics in tidied text. Wherever it is said again, there is an equals sign.

    >>> without_words("the chance is 4/52 which simplifies to 1/13")
    '4/52=1/13'
    """
    if re.search(r"[^\W\d]|\) ", text):
        text = re.sub(f"^(?:{PART_LABEL})(?=.)", "", text)
        text = _without_opening(_conclusion(text))
        text = _without_nouns(re.sub(SAYS_IT_AGAIN, "=", text))
    return re.sub(r",? ?=[= ]*|, (?=[-\d.(])", "=", _last_step(text))


def clauses(text: str) -> list[str]:
    """The text, cut wherever it says "so" or "because"."""
    return re.split(f"{SO}|{BECAUSE}", text)


def takes_it_back(text: str) -> bool:
    """Does the lower-case text hedge, or change its mind?"""
    return _has(TAKES_IT_BACK, text)


def _has(words: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{words})\b", text))


def _are_harmless(words: str) -> bool:
    functions = "|".join(name for name in (*OF_ONE, *OF_TWO) if name not in ("p", "probability"))
    return not _has(f"{TAKES_IT_BACK}|{DENIES}|{COMPARES}|{CHANGES}|{functions}|so|then|if", words)


def _conclusion(text: str) -> str:
    """The answer comes before "because", and after the last "so" that leads to a number."""
    claim, *reasons = re.split(BECAUSE, text)
    if takes_it_back(" ".join(reasons)) or re.search(SO, " ".join(reasons)):
        return text
    *working, last = re.split(SO, claim)
    if working and not re.search(r"\d", last) and _are_harmless(last):  # 1/13, so it is unlikely
        return working[-1]
    return last


def _last_step(text: str) -> str:
    """Working in several steps, where each uses the result of the one before."""
    first, *others = re.split(r"[,;.] ", text, maxsplit=1)
    if others and "=" in first and "=" in others[0]:
        result = re.escape(first.rpartition("=")[2].strip())
        if re.search(rf"(?<![\d./]){result}(?![\d.])", others[0].partition("=")[0]):
            return _last_step(others[0])
    return text


def _without_opening(text: str) -> str:
    """Such as "P(X = 4) =", "Answer:" or "The chance of no six is". There may be several."""
    for pattern in OPENINGS:
        found = re.match(pattern, text)
        if found and _are_harmless(found["words"]) and not _has(r"but|unless|is \d+", found[0]):
            return _without_opening(text[found.end() :])
    return text


def _without_nouns(text: str) -> str:
    """Such as "cards", "of the time" or "chance of a 7", after any number."""
    event = re.search(rf" {EVENT}$", text)
    if event and not takes_it_back(event[0]):
        text = text[: event.start()]
    text = re.sub(rf"(?<=[\d%)]),? \(({WORDS})\)$|[,.] ({WORDS})$", r" \1\2", text)
    return re.sub(NOUNS, lambda found: "" if _are_nouns(found[1]) else found[0], text)


def _are_nouns(words: str) -> bool:
    return _are_harmless(words) and all(map(_is_a_plain_word, words.rstrip(".").split()))


def _is_a_plain_word(word: str) -> bool:
    """Neither a symbol, nor a try at a word that matters, such as "quaters"."""
    if len(word) < 3:
        return word in SMALL_WORDS.split("|")
    return not get_close_matches(word, OFTEN_MISSPELT, n=1, cutoff=0.85)
