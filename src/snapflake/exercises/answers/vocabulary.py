"""The words that are known to leave a number alone: a few plain ones, and the question's own.

A list of the words that change a number could never be whole, so any other word is a doubt.
"""

import re
from functools import cached_property

from snapflake.exercises.answers.arithmetic import OF_ONE, OF_TWO
from snapflake.exercises.answers.number_words import PARTS, in_digits

GRAMMAR = (
    "a an the i i'd i'm we we'd you you'd you'll he she it it's its they them that that's this "
    "there there's my our your his her their is are was were be will would should must can has "
    "have do does of on in at to for as all "
    "jag vi du man han hon det den de dem min mitt är blir finns har ska att av på i för som"
)
SAYING = (
    "answer ans result final equal give get got make need take ask buy wait expect expectation "
    "think believe guess say reckon estimate only just exactly maybe probably like still "
    "altogether overall total "
    "svar svaret tror får behövs behöver totalt sammanlagt exakt"
)
QUANTITIES = (
    "probability prob pr chance likelihood number value p-value z-score mean average avg median "
    "variance var sd standard deviation se cov covariance corr correlation rel relative "
    "freq frequency share proportion density height area width margin ev "
    "sannolikhet sannolikheten chans chansen antal antalet snitt genomsnitt medelvärde väntevärde"
)
COUNTED = (
    "time go goes try tries trial attempt turn round game deal flip roll throw toss spin draw "
    "shuffle step card deck hand dice call coin counter ball squares points people ppl person "
    "pupil student child children player seat way outcome order combination arrangement "
    "possibility possibilities option choice case day week month year hour minute second "
    "ms kg kr cm km st stycken gång gånger försök kast drag omgångar spel givar kort händer "
    "poäng personer elever spelare sätt utfall fall dagar"
)
DOING = (
    "get getting pick picking rolling throwing drawing choosing landing being happen happening "
    "exactly x , and få slå dra och"
)
PHRASES = (
    r"(?:different|possible|olika|möjliga) (?=\w)|(?:the )?same as (?:before|always|usual)"
    r"|(?:standard|margin of) error"
    r"|per (?:game|match|minute|second)\b|in the long run|(?<=is )(?:very |quite )?(?:un)?likely$"
)
WITH_NO_QUESTION = "six head tail pair snap call match ace king win hit success 1 2 3 4 5 6?"

# A question may have these too. They can then name its event, but never stand beside the number.
TAKES_IT_BACK = (
    "but|or|actually|wait|instead|unless|except|otherwise|sorry|oops|nope|nah|wrong|false|"
    "incorrect|untrue|mistake|ignore|jk|jok(?:e|ing)|kidding|men|eller|fel|nej"
)
DENIES = r"not?|non|none|never|nobody|nothing|neither|nor|\w+n't|cannot|(?:do|does|is|wo|ca)nt"
HIGHER = "more|greater|bigger|larger|higher|longer|over|above|least|beyond|exceed|after"
LOWER = "less|fewer|smaller|lower|shorter|under|below|most|within|before|by"
CHANGES = (
    r"than|between|off|too|from|up|down|nearly|almost|best|worst|max\w*|min\w*|\w+ill?ions?|"
    r"thousand\w*|hundred\w*|tens|dozens?|perc\w*|cents?|pence|root|squared|cubed?|doubled|twice|"
    r"plus|minus|negative|inverse|opposite|complement|odds|against|los[est]\w*|owes?|rest|other|"
    r"without|what|how|which|so|then|if|and|per|each|every|point|square"
)
NEVER_BORROWED = "|".join([TAKES_IT_BACK, DENIES, HIGHER, LOWER, CHANGES, *OF_ONE, *OF_TWO])
SCALES = rf"^of (?:the )?(?:that|it|answer|{QUANTITIES.replace(' ', '|')})\b|\btimes (?!in|on|per)"
# An event may have one of these if the question says the same in other words.
SAME_AS = {
    **dict.fromkeys("<≤", LOWER),
    **dict.fromkeys(">≥", HIGHER),
    "∪": "or|either",
    "∩": "and|both",
    "same": "alike|match",
}
ASKS = r"\?|^(?:find|work out|estimate|calculate|give|count|what|how)\b"
TOKEN = r"[^\W\d_]+(?:['-][^\W\d_]+)*|\d+(?:\.\d+)?|\S"
LETTER = "[a-zα-ω]"


def has(words: str, text: str) -> bool:
    """Does the text have one of these words, which have bars between them?"""
    return bool(re.search(rf"\b(?:{words})\b", text))


def _stem(word: str) -> str:
    """The same for "score", "scores", "scored" and "scoring"."""
    stem = re.sub(r"(?<=\w{3})(?:ing|ed|ies|y|e?s|e|'s)$", "", word)
    return re.sub(r"([a-z])\1$", r"\1", stem) if len(word) > 3 else word


def _stems(text: str) -> set[str]:
    return set(map(_stem, re.findall(TOKEN, text)))


def _stems_and_digits(text: str) -> set[str]:
    """A pupil writes 6 for "six", and X = 3 for "the third"."""
    places = {str(n) for word, n in (PARTS | {"first": 1, "second": 2}).items() if has(word, text)}
    return _stems(f"{text} {in_digits(text)}") | places


def _with_endings(words: str) -> set[str]:
    longer = [word for word in words.split() if len(word) > 2]
    return {*words.split(), *(word + end for word in longer for end in ("s", "es", "ed"))}


PLAIN = _with_endings(f"{SAYING} {QUANTITIES} {COUNTED}") | set(GRAMMAR.split())
PLAIN_IN_AN_EVENT = _with_endings(f"{DOING} {COUNTED}") | set(GRAMMAR.split())


class Vocabulary:
    """What may be said around the answer to one question.

    >>> die = Vocabulary("A die may land on 5. What is the chance of a six?")
    >>> [die.names_the_event(event) for event in ("rolling a 6", "no 6", "a 5", "missing")]
    [True, False, False, False]
    """

    def __init__(self, question: str = "") -> None:
        self.question = (question or WITH_NO_QUESTION).lower().replace("’", "'")

    def leave_it_alone(self, words: str) -> bool:
        """Can these words stand before or after the number?"""
        if re.search(SCALES, words):
            return False
        words = re.sub(r"\bper \w+|\w+ (?:up|down|off)\b", self._unless_it_says_so, words)
        others = set(re.findall(TOKEN, re.sub(PHRASES, "", words))) - PLAIN - {",", "."}
        return all(map(self._can_borrow, others))

    def deny_as_it_does(self, words: str) -> bool:
        """Such as "are not red" after the number, where the question asks for "not red"."""
        says_what = any(not has(DENIES, word) for word in self._telling(words))
        return says_what and has(DENIES, words) and self.names_the_event(words)

    def names_the_event(self, event: str) -> bool:
        """Is the event in "P(...)", or after "the chance of", the one that is asked about?"""
        event, *conditions = re.split(r"\|| given ", event.replace("<=", "≤").replace(">=", "≥"))
        if re.match(r"z\b", event):  # its numbers have been worked out, so the question lacks them
            event = re.sub(r"[-\d.]+", "", event)
        event = re.sub(rf"\b{LETTER} ?(?:= ?-?|(?=[<≤>≥]))", " ", event)  # a variable's name
        own = self._telling(event)
        if own and has(DENIES, event) != has(DENIES, self._asks):
            return False
        given = self._telling(" ".join(conditions))
        is_asked = all(self._has(word, self._asked) for word in own)
        return is_asked and all(self._has(word, self._told) for word in given)

    @cached_property
    def _asks(self) -> str:
        """The rest of a question often speaks of the other events."""
        sentences = re.split(r"(?<=[.?!])\s+|\n", self.question)
        return " ".join([each for each in sentences if re.search(ASKS, each)] or sentences[-1:])

    @cached_property
    def _asked(self) -> set[str]:
        return _stems_and_digits(self._asks)

    @cached_property
    def _told(self) -> set[str]:
        return _stems_and_digits(self.question)

    def _unless_it_says_so(self, pair: re.Match[str]) -> str:
        """Such as "pick up", or "per deal" where the question speaks of a deal or of each deal."""
        said = pair[0].replace("per ", r"(?:per|each|every|an?|one) (?:\w+ )?")
        return "" if has(said, self.question) else pair[0]

    def _can_borrow(self, word: str) -> bool:
        is_safe = len(word) > 2 and not has(NEVER_BORROWED, word) and not has(DENIES, self._asks)
        return is_safe and _stem(word) in self._asked

    def _telling(self, event: str) -> list[str]:
        """The words and signs that tell one event from another."""
        return [word for word in re.findall(TOKEN, event) if word not in PLAIN_IN_AN_EVENT]

    def _has(self, word: str, stems: set[str]) -> bool:
        if word in SAME_AS and any(_stem(other) in stems for other in SAME_AS[word].split("|")):
            return True
        if re.fullmatch(LETTER, word):  # H for heads
            return any(stem[0] == word for stem in stems - PLAIN)
        is_a_word_or_sign = word not in ("'", "^", "!", "(", ")", "=")  # as in A' for "not A"
        return has(DENIES, word) or (is_a_word_or_sign and _stem(word) in stems)
