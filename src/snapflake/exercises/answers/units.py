"""The unit beside an answer. The question's own may have any of its names; another is refused."""

import re

from snapflake.exercises.answers.arithmetic import Unreadable

MEASURES = (
    *("mg|milligram", "g|gram|gramme", "kg|kilo|kilogram", "tonne|ton", "lb", "oz|ounce"),
    *("ms|msec|millisecond|millisekunder", "s|sec|second|sekunder", "min|minute|minuter"),
    *("h|hr|hour|timmar", "day|dagar", "week|veckor", "month|månader", "year|år"),
    *("mm|millimetre|millimeter", "cm|centimetre|centimeter", "m|metre|meter"),
    *("km|kilometre|kilometer", "inch|inches", "ft|foot|feet", "mile"),
    *("ml|millilitre|milliliter", "l|litre|liter"),
    *("£|pound|gbp|quid", "p|pence|penny|pennies", "€|euro|eur", r"\$|dollar|usd", "¢|cent"),
    *("kr|krona|kronor|sek|:-", "öre"),
)


def without_unit(text: str, unit: str) -> str:
    """Tidied text without the question's unit. Raises `Unreadable` if it has another measure.

    >>> without_unit("80 grams", "g"), without_unit("-£2.50", "pounds")
    ('80', '-2.50')
    """
    text = re.sub(r"([£€]) ?(-?[\d.,]*\d)", r"\2\1", text)
    name = unit.lower().removeprefix("per ")
    own = next((names for names in MEASURES if unit and _is_among(name, names)), "")
    if unit:
        text = re.sub(_after_a_number(own or re.escape(name.removesuffix("s"))), "", text)
    if own and re.search(_after_a_number("|".join(MEASURES)), text):
        raise Unreadable(f"That is not in this question's unit, which is “{unit}”.")
    return re.sub(r" ?(?:[£€]|:-$)", "", text)


def _is_among(name: str, names: str) -> bool:
    plain = names.replace("\\", "").split("|")
    return name in plain or (len(name) > 2 and name.removesuffix("s") in plain)


def _after_a_number(names: str) -> str:
    """Only a name of three letters or more has a plural, for "ms" is not several metres."""
    return rf"(?<=[\d%)…]) ?(?:per |/)?(?:{names})(?:(?<=\w{{3}})s|(?<=kg|hr|lb)s)?(?!\w|\()"
