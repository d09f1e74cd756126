"""A learner's saved work: one small file, named after their code."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from snapflake._support.storage import Data, Format, Store

GUEST = "GUEST"
LONGEST_CODE = 32
LONGEST_ANSWER = 4_000
KEPT = "# What was here before you loaded your work:"
PLAIN_PARTS = ("predictions", "programs", "places")  # the parts of a file that hold only texts


def read_code(typed: str) -> str:
    """A code in the one form that is safe in a file's name on every system."""
    code = "-".join(unicodedata.normalize("NFKC", typed).upper().split())
    if not _is_code(code):
        raise ValueError(
            f"“{typed[:40]}” cannot be a code. Use up to {LONGEST_CODE} letters and digits, "
            "such as P07."
        )
    return code


def loose_code(code: str) -> str:
    """Without case, joints or leading zeros, which pupils and spreadsheets change.

    >>> loose_code("p1") == loose_code("P-01")
    True
    """
    parts = re.findall(r"\d+|[^\W\d_]+", code.upper())
    return " ".join(part.lstrip("0") or "0" for part in parts)


def _is_code(text: str) -> bool:
    return len(text) <= LONGEST_CODE and bool(re.fullmatch(r"\w([\w.-]*\w)?", text))


@dataclass(frozen=True)
class Attempt:
    """Where a learner stands with one practice question."""

    seed: int = 0
    asked: int = 0  # a checksum of the wording, which another release may have changed
    typed: str = ""
    tries: int = 0
    hints: int = 0
    solution: bool = False  # has it been shown, for these numbers?
    done: bool = False  # answered without the solution, with these numbers or earlier ones
    draft: str = ""  # typed since, and not yet checked or saved
    source: str = ""  # of the function that was last checked
    earlier: list[str] = field(default_factory=list)  # what they wrote before
    numbers: int = 0  # the task's checksum, which outlasts a change of wording

    @property
    def is_settled(self) -> bool:
        """Has it been answered rightly, or shown?"""
        has_moved_on = self.seed > 0  # a step offers new numbers only once it is settled
        return self.done or self.solution or has_moved_on

    def following(self, before: "Attempt") -> "Attempt":
        """This attempt in the place of another, whose writing and whose "done" it keeps."""
        written = [before.typed, before.draft, before.source]
        replaced = [text for text in written if text not in ("", self.typed, self.source)]
        earlier = [*before.earlier, *replaced, *self.earlier]
        return replace(self, earlier=earlier, done=self.done or before.done)


def _check_answers(data: Data) -> None:
    read_code(data["code"])
    blank = Attempt()
    for saved in data.get("questions", {}).values():
        attempt = Attempt(**saved)
        _require(all(type(value) is type(getattr(blank, key)) for key, value in saved.items()))
        _require(all(isinstance(text, str) for text in attempt.earlier))
        _require(min(attempt.seed, attempt.hints) >= 0)
    texts = [text for part in PLAIN_PARTS for text in data.get(part, {}).values()]
    for homework in data.get("homework", {}).values():
        texts += [homework["saved"], *homework["answers"].values()]
    _require(all(isinstance(text, str) for text in texts))


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise ValueError("it holds a value of the wrong kind")


# Version 1 lacks an attempt's draft, source, earlier and numbers, and the programs and places.
ANSWERS = Format("snapflake-answers", 2, _check_answers)
LEARNER = Format("snapflake-learner", 1, lambda data: read_code(data["code"]))


class Work:
    """Each save changes one entry of the newest file, so open notebooks keep each other's work."""

    def __init__(self, code: str, folder: Path) -> None:
        self.code, self._folder = read_code(code), folder
        self.store = Store(folder / f"answers-{self.code}.json", ANSWERS)
        self._content: bytes | None = None  # of the file, when `_data` was read from it
        self._data: Data = {}

    def make_current(self) -> None:
        """From now on, this is who works in the folder."""
        with _learner(self._folder).editing() as data:
            data["code"] = self.code

    def take_over(self, guest: "Work") -> None:
        """Move the guest's work here. Where both have an answer, neither is lost."""
        with guest.store.editing() as theirs, self.store.editing() as mine:
            self._opened(mine, "questions")
            for name, saved in guest._opened(theirs, "questions").items():
                own = Attempt(**mine["questions"].get(name, {}))
                mine["questions"][name] = asdict(Attempt(**saved).following(own))
            theirs["questions"] = {}
            for part in (*PLAIN_PARTS, "homework"):  # a second one of these stays with the guest
                for name in set(theirs.get(part, {})) - set(mine.get(part, {})):
                    self._opened(mine, part)[name] = theirs[part].pop(name)

    def take_in(self, loaded: Data) -> None:
        """Add a file of this learner's from another device. Twice does no more than once."""
        with self.store.editing() as mine:
            questions = self._opened(mine, "questions")
            for name, saved in loaded.get("questions", {}).items():
                own = Attempt(**questions.get(name, {}))
                questions[name] = asdict(_both(own, Attempt(**saved)))
            for part in ("predictions", "places"):  # a first guess stays the prediction
                mine[part] = loaded.get(part, {}) | mine.get(part, {})
            for name, source in loaded.get("programs", {}).items():
                programs = self._opened(mine, "programs")
                programs[name] = _both_programs(programs.get(name, ""), source)
            for name, sheet in loaded.get("homework", {}).items():
                sheets = self._opened(mine, "homework")
                sheets[name] = _both_sheets(sheets.get(name, sheet), sheet)

    def others(self) -> list["Work"]:
        """The work of everybody else who has saved some in this folder."""
        codes = (path.stem.removeprefix("answers-") for path in self._folder.glob("answers-*.json"))
        everyone = (Work(code, self._folder) for code in sorted(codes) if _is_code(code))
        return [work for work in everyone if work.code != self.code]

    def usual_code(self) -> str:
        """The code as it was spelt before. So a pupil who types p1 finds their work under P01."""
        alike = [work for work in self.others() if loose_code(work.code) == loose_code(self.code)]
        return alike[0].code if len(alike) == 1 and not self.store.path.exists() else self.code

    def attempt(self, question: str) -> Attempt | None:
        """Where the learner stands with this question, if they have started it."""
        saved = self._part("questions").get(question)
        return None if saved is None else Attempt(**saved)

    def attempts(self) -> dict[str, Attempt]:
        """By question id."""
        return {name: Attempt(**saved) for name, saved in self._part("questions").items()}

    def save_attempt(self, question: str, attempt: Attempt) -> None:
        """What another notebook has marked as done stays done."""
        with self.store.editing() as data:
            saved = self._opened(data, "questions")
            was_done = saved.get(question, {}).get("done", False)
            saved[question] = asdict(attempt) | {"done": attempt.done or was_done}

    def guesses(self) -> Mapping[str, str]:
        """By prediction id."""
        return self._part("predictions")

    def save_guess(self, prediction: str, guess: str) -> None:
        """Only the first guess is a prediction."""
        with self.store.editing() as data:
            self._opened(data, "predictions").setdefault(prediction, guess)

    def programs(self) -> Mapping[str, str]:
        """The Python in each editor of the site's pages, by the editor's name."""
        return self._part("programs")

    def save_program(self, editor: str, source: str) -> None:
        """Keep what is in an editor."""
        with self.store.editing() as data:
            self._opened(data, "programs")[editor] = source

    def places(self) -> Mapping[str, str]:
        """By lesson, the id of the last step that was skipped on its page."""
        return self._part("places")

    def save_place(self, lesson: str, step: str) -> None:
        """Keep how far the learner has skipped."""
        with self.store.editing() as data:
            self._opened(data, "places")[lesson] = step

    def homework(self, assignment: str) -> Mapping[str, str]:
        """What was typed, by the question's number."""
        return dict(self._part("homework").get(assignment, {}).get("answers", {}))

    def save_homework(self, assignment: str, answers: Mapping[str, str]) -> None:
        """Add these answers, and note the time, by which marking picks the later of two files."""
        with self.store.editing() as data:
            saved = self._opened(data, "homework").setdefault(assignment, {"answers": {}})
            saved["answers"].update(answers)
            saved["saved"] = _now()

    def put_back_homework(self, assignment: str, answers: Mapping[str, str]) -> None:
        """Undo somebody else's typing. A set or a file that then holds nothing is removed."""
        with self.store.editing() as data:
            sheets = self._opened(data, "homework")
            whole = sheets[assignment]["answers"] | answers
            sheets[assignment]["answers"] = {n: typed for n, typed in whole.items() if typed}
            if not sheets[assignment]["answers"]:
                del sheets[assignment]
        if not any(part for name, part in data.items() if name != "code"):
            self.store.path.unlink()

    def hand_in(self, assignment: str, answers: Mapping[str, str]) -> Data:
        """An answer file's data with this homework alone."""
        return {"code": self.code, "homework": {assignment: {"answers": answers, "saved": _now()}}}

    def warning(self) -> str:
        """News of any damaged file, or ""."""
        return f"{self.store.warning()} {_learner(self._folder).warning()}".strip()

    def _part(self, name: str) -> dict[str, Any]:
        """Every box of a lesson looks after every save, so the file is checked only if new."""
        content = self.store.path.read_bytes() if self.store.path.exists() else None
        if content != self._content:
            self._data, self._content = self.store.read(), content
        return dict(self._data.get(name, {}))

    def _opened(self, data: Data, part: str) -> Any:
        data["code"] = self.code
        return data.setdefault(part, {})


def _both(own: Attempt, loaded: Attempt) -> Attempt:
    """The attempt that has come further, with whatever else was written in the other."""
    behind, ahead = sorted((own, loaded), key=_how_far)
    joined = ahead.following(behind)
    earlier = [text for text in dict.fromkeys(joined.earlier) if text != joined.draft]
    return replace(joined, earlier=earlier)


def _how_far(attempt: Attempt) -> tuple[int, ...]:
    return attempt.seed, attempt.done, attempt.solution, attempt.tries, len(attempt.draft)


def _both_programs(own: str, loaded: str) -> str:
    """The loaded program, and below it a different one as a comment."""
    if own.strip() in loaded or own.startswith(f"{loaded}\n\n{KEPT}"):
        return max(own, loaded, key=len)
    return "\n".join([loaded, "", KEPT, *(f"# {line}" for line in own.splitlines())])


def _both_sheets(own: Data, loaded: Data) -> Data:
    """Each question's answer from the sheet that was saved later, if that has one."""
    earlier, later = sorted((own, loaded), key=lambda sheet: sheet["saved"])
    answered = {number: typed for number, typed in later["answers"].items() if typed}
    return later | {"answers": earlier["answers"] | answered}


def short_enough(typed: str) -> str:
    """The answer, trimmed, if it will keep the file small."""
    if len(typed) > LONGEST_ANSWER:
        raise ValueError(f"That is too long to save: the limit is {LONGEST_ANSWER:,} characters.")
    return typed.strip()


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def _learner(folder: Path) -> Store:
    return Store(folder / "learner.json", LEARNER)


def learner_in(folder: Path) -> str:
    """The code of whoever last gave theirs in this work folder."""
    return read_code(_learner(folder).read().get("code", GUEST))
