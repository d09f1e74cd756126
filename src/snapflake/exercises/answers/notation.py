"""The many ways to write arithmetic, brought down to the one that `arithmetic` reads."""

import re
import unicodedata
from functools import lru_cache
from itertools import product

from snapflake.exercises.answers.arithmetic import NUMBER, OF_TWO
from snapflake.exercises.answers.latex import without_latex
from snapflake.exercises.answers.number_words import in_digits
from snapflake.exercises.answers.recurring import as_fractions

SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑‒﹣", "-")
    | dict.fromkeys("×⋅∙•∗✕✖", "*")
    | dict.fromkeys("⁄∕⌟┘˩」", "/")
    | dict.fromkeys("≈≃≅~→⇒⟶⟹➔➜", "=")
    | dict.fromkeys("[{〖", "(")
    | dict.fromkeys("]}〗", ")")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad$`", "")
    | {"➗": "÷", "√": " sqrt ", "∶": ":", "’": "'", "ˆ": "^", "ᴇ": "e", "¦": " choose "}
    | {"∴": " so ", "⊔": " "}
)
ROUNDED_TO = (
    r"(?:(?:rounded|correct|given) )?(?:to )?(?:\d ?(?:d\.? ?p|s\.? ?f|sig\.? ?figs?|"
    r"dec(?:imal)?(?: places?|s|er)|significant (?:figure|digit)s?|värdesiffror)\.?"
    r"|(?:the )?nearest (?:whole number|whole|integer|tenth|hundredth|per ?cent|%))"
    r"|rounded(?: up| down| off)?|avrundat"
)
REWRITES = [
    (r"-+>|=+>", "="),
    (r"\b(?:math|np|numpy|fractions)\.", ""),
    (r"^ ?(?:float|int)\d*\((.*)\) ?$", r"\1"),
    (r"\*\*| to the power(?: of)? ", "^"),
    (r"(?<=[\d)]) squared\b", "^2"),
    (r"(?<=[\d)]) cubed\b", "^3"),
    (r"(?:the )?(?:square root|roten ur|^root)(?: of)? (?=[\d(])", "sqrt "),
    (r"\b(?:minus|negative) (?=[\d.(])|\(-\)", "-"),
    (r"\bplus (?=[\d.(])", "+"),
    (r"(?<=\d)\\(?=\d)", "/"),
    (r"(/\d+)(?:th|st|nd|rd)s?\b", r"\1"),  # 1/13th
    (r"^(?:on )?(?:the )?(\d+)(?:th|st|nd|rd)(?=(?: [^\W\d]+)?$)", r"\1"),  # the 4th roll
    (r"(?<![\d./])(\d+) (?:and|och|&) (?=\d+/\d)", r"\1 "),  # 6 and 10/13
    (r"\bonce (?:in |every )+", "1 in "),
    (r"\b(in|of) (?:the|every) (?=\d)", r"\1 "),
    (r"(?<=\d) ?(?:per ?cent|procent|percentage points?)\b", "%"),
    (r"(/\d+|%) (?:of|av) (?=\d)", r"\1*"),  # 1/6 of 90
    (r"(?<!\d)·|·(?!\d)", "*"),  # between digits it may be a raised decimal point
    (r"(?<=[\d)%!]) ?(?:x|times(?: by)?|multiplied by|gånger) ?(?=[\d(.]|c\()", "*"),
    (r"(?<=[a-z]{2}s) x (?=\d)", "*"),  # 5 tries x 2 days
    (r"(?<=!) ?(?=\d)", "*"),  # 4!48!
    (r"(?<=[\d)%!]) (?:over|divided by|delat (?:med|på)|genom) (?=[\d(.]|c\()", "÷"),
    (r" / (?=[^ ]+/[^ ])", "÷"),  # the spaces in 1/2 / 1/4 show the main division
    (r"÷(?!.*/)", "/"),  # with no fraction after it, the two signs mean the same
    (r"(?<=\d) över (?=\d)", " choose "),
    (r"\b(?:about|approx(?:imately)?|roughly|around|cirka|ca|ungefär)\b\.?", ""),
    (r"(?<=[\d%])[- ]?ish\b", ""),
    (rf"(?:,? |(?=\())\(?(?:{ROUNDED_TO})(?:\)|(?= ?(?:[=.,]|$)))", ""),
    (r"(?<=[\d%]) ?\(?(?:rec+ur+ing|repeating|repeated|rec|r)\b(?:\)$)?", " recurring"),
    (r"(?<=\d)'(?=\d{3}(?!\d))", ""),
    (r"(?<=\d)_(?=\d)", " "),  # 1_000, or a calculator's mixed number 6_10/13
    (rf"(?<![^\W\d])({'|'.join(OF_TWO)}) ?\(([^(),;]*),(?=[^(),;]*\))", r"\1(\2;"),
    (r" +", " "),
    (r"^[ '\"“”=]+|[ '\"“”]+$", ""),
    (r"(?<=\d)\.{2,}", "…"),
    (r"(?:[ .?✓✔\U0001f600-\U0001f64f]|:\))+$", ""),
    (r"^(?:none|impossible|inga|no chance|no (?!idea|clue|answer|guess|thank)[^\W\d]+s)$", "0"),
    (r"^certain$", "1"),
    (r"^(?:an )?even chance$", "1/2"),
]
SMALL_FRACTION = "[¼-¾⅐-⅞]"
CALCULATOR_POWER = re.compile(rf"({NUMBER}) ?\* ?10 ?\^ ?(?:\(([-+]?\d+)\)|([-+]?\d+))")


@lru_cache(maxsize=1024)  # a task reads its formulas each time that it is made or judged
def tidy(typed: str) -> str:
    """Lower-case text with plain signs, and with its numbers in digits."""
    if re.fullmatch("[0-9]+(?:[./][0-9]+)?", typed):
        return typed  # as most answers are, and this spares them compiling every pattern
    text = without_latex(" ".join(typed.split()))
    text = re.sub(r"(\d+)[⌟┘˩」](?=\d+[⌟┘˩」])", r"\1 ", text)  # a calculator's 6⌟10⌟13
    text = re.sub("([⁰¹²³⁴-⁹]+)[⁄/]([₀-₉]+)", r" \1⁄\2", text)
    text = re.sub("[⁺⁻]?[⁰¹²³⁴-⁹]++(?![⁄C])", r"^(\g<0>)", text)
    text = re.sub(rf"(?<=/){SMALL_FRACTION}|(?<!\d){SMALL_FRACTION}(?=\^)", r"(\g<0>)", text)
    text = re.sub(SMALL_FRACTION, r" \g<0>", text)  # so that 1½ is not 11/2
    text = unicodedata.normalize("NFKC", text.translate(SIGNS)).lower().translate(SIGNS)
    text = in_digits(" ".join(text.split()))
    for pattern, replacement in REWRITES:
        text = re.sub(pattern, replacement, text)
    return text


def spellings(text: str) -> list[str]:
    """Each way to take the marks between digits, the likeliest first."""
    if re.fullmatch(r"-?\d{1,3}(?:\.\d{3})+,\d+", text):  # 1.250,50
        text = text.replace(".", "")
    ways = product((without_thousands(",", text), text), (True, False))
    joined = (without_thousands(" ", way) if join else way for way, join in ways)
    dotted = [_plain(way.replace("·", dot)) for way in joined for dot in ".*"]
    all_in_percent = (re.sub(r"^([\d.]+ ?/ ?[\d.]+) ?%$", r"(\1)%", way) for way in dotted)
    ways_once = dict.fromkeys([*all_in_percent, *dotted])
    return [exact for way in ways_once for exact in as_fractions(way)]


def without_thousands(separator: str, text: str) -> str:
    """The text without this separator where it parts groups of three digits."""
    grouped = rf"(?<![\d.,])[1-9]\d{{0,2}}(?:{re.escape(separator)}\d{{3}})+(?!\d)"
    if separator == " ":
        grouped += r"|(?<=[.,])\d{3}(?: \d{3})*(?: \d{1,3})(?![\d/])"  # 0.076 923
    return re.sub(grouped, lambda found: found[0].replace(separator, ""), text)


def _plain(text: str) -> str:
    text = re.sub(r",(?=\d)", ".", text)
    text = re.sub(r"(?<![\d./^])(\d+) (\d+ ?/ ?\d+)(?![\d.])", r"(\1+\2)", text)  # 6 10/13
    if found := CALCULATOR_POWER.fullmatch(text):
        return f"{found[1]}e{found[2] or found[3]}"
    return text
