"""The form in which a teacher writes a question."""

import re
from contextlib import suppress
from typing import Any

from snapflake._support.storage import Data
from snapflake.classroom.classes.material import Material, drafts_in, keep_draft
from snapflake.classroom.classes.plan import follow_edit
from snapflake.exercises import own, pictures
from snapflake.exercises.answers.formulas import names_in
from snapflake.exercises.kinds.number import shown
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.own import OwnQuestion, Recipe, Wrong, own_question
from snapflake.exercises.ranges import GAP, NAME, TAKEN, Range
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.desk.screen import Frame, Screen

NEW = "new"
WORDS = ("title", "kind", "text", "answer", "picture", "shows", "hint", "solution")
USUAL_RANGE = {"low": "2", "high": "9", "step": "1"}
VARIANTS, CHECKED_WHILE_TYPING = 3, 100

EXAMPLES = {
    "A bag of counters": Recipe(
        title="Red counters",
        text="A bag holds [red] red and [blue] blue counters. One is taken at random. Find P(red).",
        answer="red / (red + blue)",
        wrong=(Wrong("red / blue", "Gave the odds", "How many counters are there in all?"),),
        picture="bag",
        shows="red: [red], blue: [blue]",
        solution="[red] of the [red + blue] counters are red, so P(red) is [answer].",
    ),
    "An expected number": Recipe(
        title="Late buses",
        kind="number",
        text="A bus is late with probability [p]. On how many of [days] days do you expect that?",
        numbers=(Range("p", "0.05", "0.45", "0.05"), Range("days", "40", "200", "20")),
        answer="p * days",
        wrong=(Wrong("(1 - p) * days", "Gave the complement", "Those are the days on time."),),
        marks=2,
        solution="[p] × [days] = [answer]",
    ),
    "A choice": Recipe(
        title="Is tails due?",
        kind="choice",
        text="A fair coin has landed heads [n] times in a row. What about the next toss?",
        numbers=(Range("n", "3", "6", "1"),),
        answer="Heads and tails are equally likely",
        wrong=(
            Wrong("Tails is more likely", "Thought that a result was due", "A coin has no memory."),
            Wrong("Heads is more likely", "Expected the run to go on", "The coin is fair."),
        ),
    ),
}


class QuestionForm(Screen):
    """The field `was` has the id of the question that the typing started from."""

    template = "own_question"

    def __init__(self, desk: Frame, key: str) -> None:
        super().__init__(desk)
        if key not in (NEW, *self.office.material.questions):
            raise ValueError("That question is no longer on this desk.")
        self.key, self.first_seed = key, 1
        drafts_in(self.cabinet.folder)  # a newer release's is refused here, and not as it is drawn

    @property
    def draft(self) -> Fields:
        """It is in the desk's folder, since a question can take more than one sitting to write."""
        return drafts_in(self.cabinet.folder).get(self.key, {})

    def _keep_draft(self, fields: Fields) -> None:
        keep_draft(self.cabinet.folder, self.key, fields)

    @property
    def fields(self) -> Fields:
        kept = self.office.material.questions.get(self.key)
        return self.draft or _fields(kept.recipe if kept else Recipe(), kept.id if kept else "")

    def values(self) -> dict[str, Any]:
        fields = self.fields
        data, variants, problem = _data(fields), [], ""
        try:
            variants = self._variants(own_question({**data, "title": data["title"] or "Untitled"}))
        except ValueError as error:
            problem = str(error)
        filled = [n for n in range(own.MOST_WRONG) if any(_wrong(fields, n))]
        return {
            "fields": fields,
            "ranges": _ranges(fields),
            "wrong_rows": min(max(filled, default=-1) + 2, own.MOST_WRONG),
            "variants": variants,
            "problem": problem,
            "kinds": own.KINDS,
            "pictures": pictures.KINDS,
            "picture_menu": [("", "None"), *((kind, kind.capitalize()) for kind in pictures.KINDS)],
            "shown": shown,
            "examples": EXAMPLES,
        }

    def _variants(self, question: OwnQuestion) -> list[Task]:
        question.recipe.check_every_draw(CHECKED_WHILE_TYPING)
        tasks = map(question.draw, range(self.first_seed, self.first_seed + 2 * VARIANTS))
        return list({task.asked().setting: task for task in tasks}.values())[:VARIANTS]

    @action
    def on_draft(self, fields: Fields) -> None:
        """A number keeps its range while its name is being retyped."""
        self.in_form = typed = self.fields | fields
        self._keep_draft(typed)

    @action
    def on_example(self, name: str) -> None:
        self._keep_draft(_fields(EXAMPLES[name], ""))

    @action
    def on_other_numbers(self) -> None:
        self.first_seed += 2 * VARIANTS

    @action
    def on_keep(self, fields: Fields) -> None:
        self.on_draft(fields)
        question, was = own_question(_data(self.fields)), self.fields.get("was", "")
        question.recipe.check_every_draw()

        def kept(material: Material) -> Material:
            """If another tab has changed it meanwhile, both are kept."""
            there = material.questions.get(self.key)
            is_edit = there and there.id == was and "copy" not in fields
            return (
                material.with_question(self.key, question)
                if is_edit
                else material.including(question)[0]
            )

        self.office.change_material(kept)
        if "copy" not in fields:
            self._follow_in_plans(was, question)
        self._leave(f"“{question.title}” is {self.office.kept}. Add it to a set or a lesson.")

    @action
    def on_cancel(self) -> None:
        if self.draft:
            self.confirm("Throw away what you have typed?", "Throw it away", self._leave)
        else:
            self._leave()

    @action
    def on_delete(self) -> None:
        def delete() -> None:
            if question := self.office.material.questions.get(self.key):
                self._follow_in_plans(question.id, None)
            self.office.change_material(lambda material: material.without(self.key))
            self._leave("The question is deleted.")

        words = (
            "Delete this question? It also leaves your lessons, and work that you have not yet "
            "set. Sets and links stay as they are."
        )
        self.confirm(words, "Delete it", delete)

    def _follow_in_plans(self, was: str, question: OwnQuestion | None) -> None:
        for school_class in self.cabinet.classes():
            follow_edit(school_class, was, question)

    def _leave(self, news: str = "") -> None:
        self._keep_draft({})
        self.desk.go("own", news)


def _fields(recipe: Recipe, id: str) -> Fields:
    fields = {name: getattr(recipe, name) for name in WORDS}
    for each in recipe.numbers:
        fields |= {f"{end}-{each.name}": getattr(each, end) for end in USUAL_RANGE}
    for number, wrong in enumerate(recipe.wrong):
        fields |= {f"wrong-{part}-{number}": text for part, text in wrong._asdict().items()}
    return fields | {"marks": str(recipe.marks), "was": id}


def _data(fields: Fields) -> Data:
    marks = fields.get("marks", "").strip()
    wrong = (_wrong(fields, number) for number in range(own.MOST_WRONG))
    return {name: fields.get(name, "") for name in WORDS} | {
        "v": own.VERSION,
        "numbers": list(map(list, _ranges(fields))),
        "wrong": [row for row in wrong if any(row)],
        "marks": int(marks) if re.fullmatch(r"[0-9]{1,9}", marks) else marks or 1,
    }


def _wrong(fields: Fields, number: int) -> list[str]:
    return [fields.get(f"wrong-{part}-{number}", "").strip() for part in Wrong._fields]


def _ranges(fields: Fields) -> list[Range]:
    """One for each name that a pupil is shown, after those that its own range depends on."""
    shown = [fields.get("text", ""), fields.get("shows", "") if fields.get("picture") else ""]
    if fields.get("kind") == "choice":
        shown += [fields.get("answer", ""), *(_wrong(fields, n)[0] for n in range(own.MOST_WRONG))]
    names = _names([gap for text in shown for gap in GAP.findall(text[: own.LONGEST_TEXT])])
    ranges: dict[str, Range] = {}

    def add(name: str, begun: tuple[str, ...]) -> None:
        ends = [fields.get(f"{end}-{name}", usual) for end, usual in USUAL_RANGE.items()]
        for other in _names(ends):
            if other in names and other not in (*begun, *ranges):
                add(other, (*begun, other))
        ranges.setdefault(name, Range(name, *ends))

    for name in names:
        add(name, (name,))
    return list(ranges.values())


def _names(formulas: list[str]) -> list[str]:
    """Beside n and p, “np” is their product and not a name."""
    words: list[str] = []
    for formula in formulas:
        with suppress(ValueError):  # the question's own check says what is wrong with it
            words += [w for w in names_in(formula) if NAME.fullmatch(w) and w not in TAKEN]
    letters = {word for word in words if len(word) == 1}
    return [word for word in dict.fromkeys(words) if len(word) == 1 or not set(word) <= letters]
