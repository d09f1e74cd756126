"""Questions, which draw a task from a seed, and predictions, which are never marked."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial, update_wrapper
from string import ascii_uppercase
from typing import Any

from snapflake._support.checks import one_of, whole_number
from snapflake._support.wording import with_unit
from snapflake.chance.seeds import StableRandom, seeded
from snapflake.draw.picture import Picture, several
from snapflake.exercises.asked import Asked
from snapflake.exercises.fairness import WRONG_METHODS, lucky_methods
from snapflake.exercises.kinds.choice import by_letter, pictures_for
from snapflake.exercises.kinds.task import Task
from snapflake.work.attempts import NEW_SEEDS

LEVELS = {1: "Warm-up", 2: "Practice", 3: "Challenge"}
MOST_DRAWS = 200
MOST_LOOKS = 25  # for numbers that are fair

Maker = Callable[[StableRandom], Task]
Truth = str | float | Fraction


@dataclass(frozen=True)
class Question:
    """A family of tasks. The bank fills in the lesson; a teacher's own question has none."""

    id: str
    title: str
    level: int
    standards: tuple[str, ...]
    make: Maker
    lesson: int | None = None
    reserved: bool = False  # kept out of the lessons, for homework and tests
    avoid: Callable[..., bool] | None = None  # of the given numbers: would a wrong method pass?
    skill: str = ""  # the id of the skill that it practises
    allow: tuple[str, ...] = ()  # those of the WRONG_METHODS that are right here
    make_released: Maker | None = None  # if it has changed since a release

    def draw(self, seed: int | None = None) -> Task:
        """The task for this seed. Numbers that let a mistake pass for the answer are redrawn."""
        if seed is None:
            return self._first_task
        rng = seeded(seed, self.id)
        make = self.make_released if self.make_released and seed < NEW_SEEDS else self.make
        for _ in range(MOST_DRAWS):
            try:
                task = make(rng)
            except Exception as error:  # a teacher's own code: say which question it was
                raise ValueError(f"The question {self.id} failed: {error!r}") from error
            if not isinstance(task, Task):
                raise ValueError(f"{self.id} must return a Number, a Choice or another task.")
            if not (collision := task.collision()):
                return task.dealt(rng)
            if make is self.make and self.is_fixed:
                break
        raise ValueError(f"The question {self.id} cannot be set: {collision}.")

    @cached_property
    def _first_task(self) -> Task:
        return self.draw(self.first_seed)

    @cached_property
    def first_seed(self) -> int:
        """Where a new learner starts: on today's form of it and, in the course, on fair numbers."""
        start = NEW_SEEDS if self.make_released else 0
        is_in_the_course = self.lesson is not None or self.skill  # a page's copy has no `lesson`
        if self.is_fixed or not is_in_the_course:
            return start
        return self._first_fair(range(start, MOST_LOOKS * NEW_SEEDS, NEW_SEEDS))

    def fair_seed(self, number: int) -> int:
        """A seed for fair numbers in today's form, made from any whole number."""
        start = NEW_SEEDS + 1 + abs(number)
        return self._first_fair(range(start, start + MOST_LOOKS))

    def _first_fair(self, seeds: range) -> int:
        return next((seed for seed in seeds if self.is_fair(self.draw(seed))), seeds[0])

    def is_fair(self, task: Task) -> bool:
        """Should this task be set? One that is not keeps its seed, for work that was saved."""
        if self.avoid and self.avoid(**task.given):
            return False
        return not (self.faults_of(task) and self._can_be_faultless)

    def faults_of(self, task: Task) -> list[str]:
        """How a wrong method would pass with these numbers."""
        return [how for method, how in lucky_methods(task) if method not in self.allow]

    @cached_property
    def _can_be_faultless(self) -> bool:
        """If it cannot, there is nothing to gain by passing numbers over."""
        return not all(self.faults_of(self.draw(NEW_SEEDS + n)) for n in range(MOST_LOOKS))

    @cached_property
    def is_fixed(self) -> bool:
        """Does it make its task without drawing anything?"""
        rng = seeded(0, self.id)
        untouched = rng.getstate()
        self.make(rng)
        return rng.getstate() == untouched

    def next_seed(self, seed: int) -> int | None:
        """The next seed with other numbers, or None if the question has only these."""
        start = max(seed, NEW_SEEDS) if self.make_released else seed
        if self.is_fixed:
            return start + 1 if start > seed else None
        setting = self.draw(seed).asked().setting
        for later in range(start + 1, start + MOST_LOOKS):
            task = self.draw(later)
            if task.asked().setting != setting and self.is_fair(task):
                return later
        return None


def question(
    level: int = 1,
    standards: str = "",
    reserved: bool = False,
    avoid: Callable[..., bool] | None = None,
    skill: str = "",
    allow: str = "",
) -> Callable[[Callable[..., Task]], Question]:
    """Make a function of `rng` a question. Its name gives the id, and its docstring the title.

    A draw is repeated if two differently named results, the answer included, agree to three
    significant digits. A question that collides on 200 draws in a row is refused. Numbers that
    let a wrong method pass are not set, though work that was saved with them still opens.

    A function that also takes `released` must draw as it always did when that is True.

    Args:
        level: 1 for a warm-up, 2 for practice and 3 for a challenge.
        standards: The codes of the standards that it tests, with spaces between.
        reserved: True keeps it out of the lessons, for homework and tests.
        avoid: Gets a task's `given` numbers, and says True if they would let a wrong method pass.
        skill: The id of the course's skill that it practises.
        allow: Any of "copied", "complement", "swapped" and "slip" that is no wrong method here.

    >>> from snapflake.exercises import Number
    >>> @question(level=1, standards="P3")
    ... def top_score(rng):
    ...     sides = rng.choice([4, 6, 8])
    ...     return Number(text=f"A die has {sides} sides. Find P({sides}).", answer=1 / sides)
    >>> top_score.id, top_score.title
    ('top-score', 'Top score')
    """
    if callable(level):
        raise ValueError("Write @question() or @question(level=2), with the brackets.")
    level = whole_number("level", level, 1, len(LEVELS))
    allowed = tuple(one_of("allow", each, WRONG_METHODS) for each in allow.split())

    def declare(function: Callable[..., Task]) -> Question:
        make, make_released = makers_from(function)
        codes = tuple(standards.replace(",", " ").split())
        id, title = id_from(make), title_from(make)
        return Question(
            id, title, level, codes, make, None, reserved, avoid, skill, allowed, make_released
        )

    return declare


def makers_from(function: Callable[..., Task]) -> tuple[Maker, Maker | None]:
    """What makes today's task from `rng`, and what makes the released one if that differs."""
    names = list(inspect.signature(function).parameters)

    def make(rng: StableRandom, **form: bool) -> Task:
        return function(**form) if names in ([], ["released"]) else function(rng, **form)

    if "released" not in names:
        return update_wrapper(make, function), None
    return update_wrapper(partial(make, released=False), function), partial(make, released=True)


class Option(str):
    """The words of an option. A guess or a choice is saved under the id, and not the words."""

    id: str


def option(id: str, words: str) -> Option:
    """Declare an option whose words may change. Plain text serves too, and is its own id.

    Args:
        id: What guesses and choices are saved under. To reword plain text, give the old words here.
        words: What the pupil reads.

    >>> guess = Guess(text="Which?", reveal="Both.", options=[option("Pairing", "A pair"), "Calls"])
    >>> guess.words_for("Pairing"), guess.id_for("A pair"), guess.id_for("Calls")
    ('A pair', 'Pairing', 'Calls')
    """
    declared = Option(words)
    declared.id = id
    return declared


@dataclass(frozen=True, kw_only=True)
class Guess:
    """What a prediction asks and reveals.

    Args:
        text: The question.
        reveal: What is said once the guess has been made.
        options: What can be guessed. Without them the guess is a number.
        unit: What the number counts. With "%", the guess is a percentage.
        low: The least that can be guessed.
        high: The most, if there is a limit.
        truth: The right option or number, which a live class lays over everyone's guesses.
            If it is slow to work out, give a function of no arguments that returns it.
        is_simulated: True if the truth comes from a simulation, and so is not exact.
        pictures: One picture or a list, from `exercises.pictures`.
        shows: For any option, a picture that stands in place of its words.

    >>> Guess(text="How many snaps?", reveal="About 7.", unit="snaps", high=52).low
    0
    """

    text: str
    reveal: str
    options: Sequence[str] = ()
    unit: str = ""
    low: float = 0
    high: float | None = None
    truth: Truth | Callable[[], Truth] | None = field(default=None, repr=False)
    is_simulated: bool = False
    pictures: Any = ()
    shows: Mapping[str, Picture] = field(default_factory=dict)

    def asked(self) -> Asked:
        """The part that a pupil may see before guessing."""
        options = dict(zip(ascii_uppercase, map(str, self.options), strict=False))
        return Asked(
            "",
            "guess",
            self.text,
            unit=self.unit,
            options=options,
            pictures=several(self.pictures),
            shows=by_letter(options, pictures_for(self.options, self.shows)),
        )

    @cached_property
    def answer(self) -> Truth | None:
        """The truth, worked out when it is first wanted."""
        return self.truth() if callable(self.truth) else self.truth

    def id_for(self, words: str) -> str:
        """What this guess is saved as."""
        return next((o.id for o in self.options if isinstance(o, Option) and o == words), words)

    def words_for(self, saved: str) -> str:
        """How a saved guess is worded today."""
        return next((o for o in self.options if isinstance(o, Option) and o.id == saved), saved)

    def read_back(self, words: str) -> str:
        """A guess as it is said. It is saved as "1 goes", but said as "1 go"."""
        return with_unit("1", self.unit) if words == f"1 {self.unit}" else words


@dataclass(frozen=True)
class Forecast:
    """A prediction in the bank. `make()` gives its `Guess`."""

    id: str
    make: Callable[[], Guess]
    lesson: int | None = None


def prediction(make: Callable[[], Guess]) -> Forecast:
    """Make a function a prediction. Its name gives the id.

    Args:
        make: A function of no arguments that returns a `Guess`.

    >>> @prediction
    ... def snaps_in_a_deck():
    ...     return Guess(text="How many snaps?", reveal="About 7.")
    >>> snaps_in_a_deck.id
    'snaps-in-a-deck'
    """
    return Forecast(id_from(make), make)


def id_from(function: Callable[..., object]) -> str:
    """The function's name, with hyphens."""
    return function.__name__.replace("_", "-")


def title_from(function: Callable[..., object]) -> str:
    """The first line of the function's docstring, or else its name."""
    title = (function.__doc__ or "").strip().partition("\n")[0].removesuffix(".")
    return title or function.__name__.replace("_", " ").capitalize()
