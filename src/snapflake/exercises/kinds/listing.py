"""List the outcomes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any

from snapflake.exercises.answers.arithmetic import Unreadable
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.answers.typed import within_limit
from snapflake.exercises.asked import Asked
from snapflake.exercises.kinds.outcomes import LONGEST_LIST, Outcomes
from snapflake.exercises.mistakes import ORDER_COUNTED

Outcome = tuple[str, ...]
MOST_OUTCOMES, MOST_PIECES = 36, 6
PIECE = re.compile(r"[^\s,;.(){}\[\]&+/|−-]+")
NO_OUTCOME = (
    r"= ?\d+$|\(?\b\d+ (?:outcomes|ways|in total)\)?\.?$"  # how many there are
    r"|^[^\d,;:=]*[:=](?! ?\d+$)|\b(?:and|or|och)\b"  # as in S = {H and T}
)
BETWEEN_OUTCOMES = (r"[)}\]]", r"[;\n]", r"[,;\n]", r"[;\s]", r"[,;\s]", r"[/|;\n]")


@dataclass(frozen=True, kw_only=True)
class Listing(Outcomes):
    """Asks for a list of outcomes, in any order. Say in the text how to write one.

    The pupil's order, case, punctuation and spacing do not matter, so an outcome cannot be a
    fraction or a negative number. It names missing and extra outcomes, and one that is listed in
    two orders. A reply points out one outcome that does not belong, and never a missing one.

    Args:
        answer: The outcomes, each a text such as "HT" or a tuple such as (1, 6). So is a
            mistake's value.
        ordered: False if AB and BA are the same outcome.

    >>> coins = Listing(text="Toss two coins.", answer=["HH", "HT", "TH", "TT"])
    >>> coins.judge("tt, (H, T), hh").mistake
    'Left out some of the outcomes'
    """

    ordered: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self._keep(answer=self._outcomes(self.answer))
        self._keep_mistakes(self._outcomes)
        if len(self.answer) > MOST_OUTCOMES:
            raise ValueError(f"{len(self.answer)} outcomes are too many to list.")

    @property
    def key(self) -> str:
        return ", ".join(map(self.in_words, self.answer))

    @property
    def worked(self) -> str:
        return f"{self.key}\n{self.solution}".strip()

    def in_words(self, outcome: Any) -> str:
        if len(outcome) == 1 or all(len(piece) == 1 and piece.isalpha() for piece in outcome):
            return "".join(outcome)
        return f"({', '.join(outcome)})"

    def asked(self) -> Asked:
        return self._asked("listing")

    def judge(self, typed: Any) -> Judgement:
        try:
            text = within_limit(str(typed or ""), LONGEST_LIST)
        except Unreadable as problem:
            return Judgement("unclear", reply=str(problem))
        items = max(_ways_to_split(text), key=self._how_well_read)
        if not items:
            return Judgement("blank", reply="List some outcomes first.")
        for item in items:
            if not self._looks_like_an_outcome(item):
                reply = (
                    f"“{item[:40]}” is not written like an outcome. Put commas between outcomes."
                )
                return Judgement("unclear", reply=reply)
        if self._is_back_to_front(items):
            return Judgement("unclear", reply="Write each outcome in the order that it asks for.")
        chosen = [self._outcome_of(item) or (item,) for item in items]
        for outcome, times in Counter(chosen).items():
            if times > 1:
                return self._repeated(
                    [i for i, o in zip(items, chosen, strict=True) if o == outcome]
                )
        return self.compare(chosen, "outcome")

    def collision(self) -> str:
        if self.answer and self.judge(self.key).verdict != "right":
            return "two outcomes differ only in their capitals or spaces"
        return super().collision()

    def _repeated(self, items: list[str]) -> Judgement:
        first, second = items[:2]
        if _squashed(first) == _squashed(second):
            return Judgement("wrong", reply=f"You have {first} more than once.")
        reply = f"{first} and {second} are the same outcome here, so list only one of them."
        return Judgement("wrong", reply=reply, mistake=ORDER_COUNTED)

    def _outcomes(self, listed: Any) -> tuple[Outcome, ...]:
        outcomes = [_pieces(outcome) for outcome in listed]
        for piece in (piece for outcome in outcomes for piece in outcome):
            if not PIECE.fullmatch(piece):
                raise ValueError(f"“{piece}” cannot be listed: its punctuation would be ignored.")
        if not self.ordered:
            if any(len(outcome) > MOST_PIECES for outcome in outcomes):
                raise ValueError(f"An outcome with no order has at most {MOST_PIECES} pieces.")
            outcomes = [tuple(sorted(outcome, key=_shortest_first)) for outcome in outcomes]
        return tuple(dict.fromkeys(outcomes))

    @cached_property
    def _spellings(self) -> dict[str, Outcome]:
        """Each known outcome, written with spaces and, where that is clear, without."""
        known = {*self.answer, *(outcome for each in self.mistakes for outcome in each.value)}
        spaced = {
            " ".join(order).casefold(): outcome
            for outcome in known
            for order in ([outcome] if self.ordered else permutations(outcome))
        }
        uses = Counter(map(_squashed, spaced))
        return {_squashed(s): o for s, o in spaced.items() if uses[_squashed(s)] == 1} | spaced

    def _outcome_of(self, item: str) -> Outcome | None:
        """(H, 2) is H2, but (1, 2) is not 12."""
        closed_up = "" if _squashed(item).isdecimal() else _squashed(item)
        return self._spellings.get(item.casefold()) or self._spellings.get(closed_up)

    def _how_well_read(self, items: list[str]) -> tuple[bool, int]:
        known = sum(bool(self._outcome_of(item)) for item in items)
        return all(map(self._looks_like_an_outcome, items)), known

    def _looks_like_an_outcome(self, item: str) -> bool:
        """It need not be a possible one, but it must have as many pieces as the others."""
        if self._outcome_of(item):
            return True
        lengths = {len(outcome) for outcome in self.answer}
        is_spelt = all(len(piece) == 1 for outcome in self.answer for piece in outcome)
        length = len(_squashed(item) if is_spelt else item.split())
        return min(lengths) <= length <= max(lengths) and not self._is_a_remark(item)

    def _is_back_to_front(self, items: list[str]) -> bool:
        """With a coin and then a spinner, 2H may well mean H2. With two coins, TH is not HT."""
        right = sorted(_squashed("".join(outcome)) for outcome in self.answer)
        firsts, lasts = ({outcome[end] for outcome in right} for end in (0, -1))
        if not self.ordered or firsts & lasts or min(len(firsts), len(lasts)) < 2:
            return False
        typed = sorted(map(_squashed, items))
        return typed != right and right == sorted(t if t in right else t[::-1] for t in typed)

    def _is_a_remark(self, item: str) -> bool:
        """Such as "so" or "12" among outcomes like HT, which it only matches in length."""
        if item.isdecimal():
            return all(re.search(r"[^\W\d]", "".join(outcome)) for outcome in self.answer)
        letters = {letter for spelling in self._spellings for letter in spelling}
        return item.isalpha() and not item.isupper() and not set(item.casefold()) <= letters


def _pieces(outcome: object) -> Outcome:
    """A text of capitals, such as "HT", has a piece for each letter."""
    if isinstance(outcome, tuple | list):
        return tuple(map(str, outcome))
    text = str(outcome)
    return tuple(text) if text.isalpha() and text.isupper() else tuple(text.split())


def _shortest_first(piece: str) -> tuple[int, str]:
    """So that 2 comes before 10."""
    return len(piece), piece


def _ways_to_split(text: str) -> Iterator[list[str]]:
    """A comma or a space may stand between outcomes, or inside one."""
    text = re.sub(NO_OUTCOME, " ", text)
    if re.match(r"1\. +[^\W\d]", text):  # a numbered list
        text = re.sub(r"(?<!\S)\d+\. ", ", ", text)
    inside_brackets = re.compile(r"[({\[][^(){}\[\]]*[)}\]]")
    closed_up = inside_brackets.sub(lambda found: f" {'&'.join(PIECE.findall(found[0]))},", text)
    for spelling in (text, closed_up):
        for between in BETWEEN_OUTCOMES:
            items = (" ".join(PIECE.findall(item)) for item in re.split(between, spelling))
            yield [item for item in items if item]


def _squashed(item: str) -> str:
    return item.replace(" ", "").casefold()
