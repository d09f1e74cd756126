"""Finds the outcomes that a student names, and notices the slips that an answer of 0 would hide."""

import math
import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, permutations
from typing import Any

from snapflake._support.checks import WrongKind, warn_of_slip
from snapflake._support.wording import in_words
from snapflake.chance.asking import results_of
from snapflake.chance.floats import exact, is_number, tidy
from snapflake.chance.more import More, Place, check_is_listed, lumped, lumps_in
from snapflake.chance.weights import as_outcome, tally

# A question to ask of an outcome; or a set, list or range of outcomes; or one outcome.
Event = Callable[[Any], object] | Collection[Any] | Hashable

SAMPLE = 500  # how many outcomes to look through for a slip
NO_ORDER = (
    "This draw is unordered, so it has no first card: each hand is just sorted. "
    "Leave out ordered=False, or ask about the whole hand, as in hand.count(card)."
)


@dataclass(frozen=True)
class SampleSpace:
    """The outcomes of a distribution, without their probabilities."""

    possible: Collection[Any]
    ruled_out: Collection[Any] = ()  # known by name, but with probability 0
    card_places: Mapping[Any, int] | None = None  # in an unordered draw, how hands are sorted

    @cached_property
    def lumps(self) -> dict[Place, More]:
        """Where the outcomes have a "more"."""
        return lumps_in(self.possible)

    def key(self, name: Any) -> Any:
        """The outcome as it is kept here."""
        name = tidy(as_outcome(name))
        if name in self.possible:
            return name
        if isinstance(name, float) and math.isfinite(name):
            return exact(name)
        if is_number(name) and float(name) in self.possible and exact(float(name)) == name:
            return float(name)
        if isinstance(name, tuple) and self.card_places:
            places = self.card_places
            return tuple(sorted(name, key=lambda card: places.get(card, -1)))
        return name

    def one(self, name: Any) -> Any:
        """The key of a single outcome, which may be one that cannot happen."""
        if self._is_several(as_outcome(name)) or (callable(name) and name not in self.possible):
            raise WrongKind(
                f"Square brackets take one outcome, not {name!r}. For an event, write "
                ".probability(...), as in .probability({5, 6})."
            )
        self._check_truth_value(name)
        key = self.key(name)
        if key not in self.possible:
            self._check_none_is_hidden([key])
            self._check_missing(key)
        return key

    def within(self, event: Event) -> list[Any]:
        """The outcomes that belong to the event."""
        if callable(event):
            return self._asked(event)
        if isinstance(event, range):
            self._check_tuple_is_named(event.start)
            return [outcome for outcome in self.possible if _in_range(outcome, event)]
        if self._is_several(event):
            names = self._listed(event)
        else:
            self._check_truth_value(event)
            names = [event]
        keys = dict.fromkeys(map(self.key, names))
        missing = [key for key in keys if key not in self.possible]
        if missing and len(missing) == len(keys):
            self._check_tuple_is_named(missing[0])
        self._check_none_is_hidden(missing)
        for key in missing[:SAMPLE]:
            self._check_missing(key, is_alone=False)
        return [outcome for outcome in self.possible if outcome in keys]

    def check_mapping(self, function: Callable[[Any], Any], results: list[Any]) -> None:
        """Warn of a function that picks a card by its place in an unordered hand."""
        if not self._are_hands_of_words():
            return
        hands = list(islice(self.possible, SAMPLE))
        for place in (0, -1):
            picks_it = [hand[place] for hand in hands] == results[:SAMPLE]
            if picks_it and any(function(hand[::-1]) != hand[place] for hand in hands):
                warn_of_slip(NO_ORDER)

    def _asked(self, question: Callable[[Any], object]) -> list[Any]:
        answers = dict(zip(self.possible, results_of(question, self.possible), strict=True))
        chosen = [outcome for outcome, answer in answers.items() if answer]
        if all(answer is None for answer in answers.values()):
            warn_of_slip("The question gave None for every outcome. Is a return missing?")
        elif len(chosen) == len(answers) > 1:
            _warn_if_not_yes_or_no(answers.values())
        elif self.card_places and self._leans_on_order(question, chosen):
            warn_of_slip(NO_ORDER)
        return chosen

    def _leans_on_order(self, question: Callable[[Any], object], chosen: list[Any]) -> bool:
        """Sorted numbers have a lowest, so a place may be meant there. So may one whole hand."""
        if chosen and not self._are_hands_of_words():
            return False
        said_yes = set(chosen)
        with suppress(Exception):  # a question may well fail on a hand that it was never to get
            for hand in islice(self.possible, SAMPLE):
                if hand in said_yes and len(chosen) == 1:
                    continue
                others = permutations(hand) if len(hand) <= 3 else [hand[::-1]]
                if any(bool(question(other)) != (hand in said_yes) for other in others):
                    return True
        return False

    def _are_hands_of_words(self) -> bool:
        cards = self.card_places or ()
        has_cards = bool(cards) and () not in self.possible
        return has_cards and all(isinstance(card, str) for card in cards)

    def _listed(self, event: Any) -> list[Any]:
        names = list(tally(event))
        if names and all(map(_is_yes_or_no, names)) and not any(map(_is_yes_or_no, self.possible)):
            raise ValueError(
                "A list of True and False does not say which outcomes it is about. Ask the "
                "question itself, such as lambda n: n > 4, or list the outcomes, such as {5, 6}."
            )
        return names

    def _is_several(self, event: object) -> bool:
        """A tuple or a frozenset is one outcome, where the outcomes are of that kind."""
        for kind in (tuple, frozenset):
            if isinstance(event, kind):
                known = (*islice(self.ruled_out, SAMPLE), *self._sample())
                is_one = event in self.possible or any(isinstance(o, kind) for o in known)
                return not is_one
        return isinstance(event, Iterable) and not isinstance(event, str)

    def _sample(self) -> list[Any]:
        return list(islice(self.possible, SAMPLE))

    def _check_truth_value(self, name: object) -> None:
        if not _is_yes_or_no(name) or any(map(_is_yes_or_no, self.possible)):
            return
        if not set(self.possible) <= {0, 1}:
            raise ValueError(f"{name} is no event. Ask a question, such as lambda x: x == 7.")

    def _check_tuple_is_named(self, name: object) -> None:
        if not isinstance(name, tuple) and all(isinstance(o, tuple) for o in self.possible):
            raise ValueError(
                f"The outcomes here are tuples, such as {self._sample()[0]!r}, not {name!r}. "
                "Name a whole one, or first say what you want of each, such as its total with "
                f".map(sum), or whether it has one with lambda draw: {name!r} in draw."
            )

    def _check_none_is_hidden(self, missing: list[Any]) -> None:
        for name in missing if self.lumps else ():
            if self.key(lumped(name, self.lumps)) in self.possible:
                check_is_listed(name, self.lumps)

    def _check_missing(self, name: Any, is_alone: bool = True) -> None:
        if name in self.ruled_out:
            return
        if is_alone:
            self._check_tuple_is_named(name)
        doubt = _doubt(name, [*self._sample(), *islice(self.ruled_out, SAMPLE)])
        if doubt:
            warn_of_slip(f"{name!r} is not an outcome here, so it counts as impossible. {doubt}")


def _in_range(outcome: Any, numbers: range) -> bool:
    if isinstance(outcome, More):
        outcome.check_is_above(max(numbers[0], numbers[-1]) if numbers else 0)
    return is_number(outcome) and outcome % 1 == 0 and int(outcome) in numbers


def _is_yes_or_no(value: object) -> bool:
    return type(value).__name__ == "bool"  # NumPy's has the same name


def _warn_if_not_yes_or_no(answers: Iterable[object]) -> None:
    for answer in answers:
        if not _is_yes_or_no(answer):
            warn_of_slip(
                f"The question gave {answer!r}, not True or False, and every outcome counted as "
                "a yes. In place of x == 5 or 6, write x in (5, 6)."
            )
            return


def _doubt(name: Any, known: list[Any]) -> str:
    """Why a name that is not among the known ones looks like a slip, or "" if it does not."""
    if isinstance(name, tuple):
        tuples = [outcome for outcome in known if isinstance(outcome, tuple)]
        lengths = {len(outcome) for outcome in tuples}
        if len(lengths) == 1 and len(tuples) == len(known) and len(name) not in lengths:
            return f"The outcomes look like {known[0]!r}."
        parts = list(dict.fromkeys(part for outcome in tuples for part in outcome))
        parts = [part for part in parts if not isinstance(part, More)]
        strangers = [
            part for part in name if not isinstance(part, tuple | More) and part not in parts
        ]
        doubts = [_doubt(part, parts) for part in strangers if parts]
        return next(filter(None, doubts), "")
    meant = [outcome for outcome in known if str(outcome) == str(name)]
    if not meant and isinstance(name, str):
        meant = _spelt_like(name, [outcome for outcome in known if isinstance(outcome, str)])
    if meant:
        return f"Did you mean {in_words(map(repr, meant[:3]), 'or')}?"
    if isinstance(name, str) and all(map(is_number, known)):
        return f"The outcomes are numbers, such as {known[0]!r}."
    if is_number(name) and all(isinstance(outcome, str) for outcome in known):
        return f"The outcomes are words, such as {known[0]!r}."
    return ""


def _spelt_like(name: str, words: list[str]) -> list[str]:
    import difflib

    same_letters = [word for word in words if word.casefold() == name.casefold().strip()]
    if same_letters:
        return same_letters
    if any(_shape(word) == _shape(name) for word in words):
        return []
    small = name.casefold()
    begun = [w for w in words if w.casefold().startswith(small) or small.startswith(w.casefold())]
    within = [word for word in words if len(name) > 2 and small in word.casefold()]
    return begun or within or difflib.get_close_matches(name, words, cutoff=0.7)


def _shape(word: str) -> str:
    """Codes such as "HTH" and "TTT" have one shape, and so have "Player 1" and "Player 12"."""
    return re.sub(r"\d+", "0", re.sub("[A-Z]", "A", word) if word.isupper() else word)
