"""What the widgets that save a learner's work share: whose it is, and its download."""

from collections.abc import Iterator
from contextlib import contextmanager

from snapflake._support.templates import fill
from snapflake._support.wording import counted, in_words
from snapflake.exercises.work import ANSWERS, GUEST, Work, read_code
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.core.panel import Panel

TASK_STYLES = ("questions/assets/work.css", "../exercises/templates/task.css")
TASK_SCRIPTS = ("questions/assets/grid.js",)


class WorkPanel(Panel):
    """A subclass gives `saved()`, `load()` and `render()`. It follows whoever gives their code."""

    styles: tuple[str, ...] = ("questions/assets/work.css",)
    templates = "widgets/questions/templates"
    shows_saved_work = True

    def __init__(self, label: str, code: str | None = None) -> None:
        """With a `code`, it is always that learner's."""
        self._code = code
        self.said = ""
        self.unsaved = ""
        self.loaded = ""  # news of a file that was taken in
        self.is_asking_who = False
        self._seen: object = None
        self.catch_up()
        super().__init__(label)

    def saved(self) -> object:
        """The part of `self.work` that this panel shows. When it changes, `load` is called."""
        return None

    def load(self) -> None:
        """Take up the saved work."""

    def catch_up(self) -> None:
        self.work = self.host.work(self._code)
        if self._seen != (self.work.code, self.saved()):
            self._note_seen()
            self.load()

    def _note_seen(self) -> None:
        self._seen = self.work.code, self.saved()

    def announce(self) -> str:
        return self.said

    def fill(self, template: str, **values: object) -> str:
        """Fill a template, which can use the parts in work_parts.html."""
        return fill(
            f"{self.templates}/{template}",
            code="" if self.work.code == GUEST else self.work.code,
            is_asking_who=self.is_asking_who,
            loaded=self.loaded,
            warning=f"{self.unsaved} {self.work.warning()}".strip(),
            **values,
        )

    @contextmanager
    def saving(self) -> Iterator[None]:
        """A folder that cannot be written to is reported, but does not stop the lesson."""
        try:
            yield
        except OSError as error:
            self.unsaved = f"Your work could not be saved: {error}."
        else:
            self.unsaved = ""
            self._note_seen()

    @action
    def on_ask_who(self) -> None:
        self.is_asking_who, self.loaded = not self.is_asking_who, ""

    @action
    def on_switch(self, fields: Fields) -> None:
        if not self.host.is_shared:
            raise ValueError(f"Work here is always saved as {self.work.code}.")
        as_typed = self.host.work(read_code(fields.get("code", "").strip() or GUEST))
        learner = self.host.work(as_typed.usual_code())
        left_by_guest = _summary(self.work) if self.work.code == GUEST != learner.code else ""
        if not left_by_guest:
            self._switch_to(learner)
            return
        self.ask(
            f"A guest has left work here: {left_by_guest}. Is this yours?",
            {
                f"Yes, move it to {learner.code}": lambda: self._switch_to(learner, self.work),
                "No, leave it for the guest": lambda: self._switch_to(learner),
            },
        )

    def _switch_to(self, learner: Work, guest: Work | None = None) -> None:
        if guest and guest.code == GUEST:  # unless another notebook has changed over meanwhile
            learner.take_over(guest)
        learner.make_current()
        self.loaded = ""
        self.is_asking_who, self.said = False, f"Now saving as {learner.code}."
        self.catch_up()

    @action
    def on_download(self) -> None:
        if not (data := self.to_hand_in()):
            raise ValueError("There is nothing to download yet. Answer a question first.")
        self.host.offer(self, self.file_name(), ANSWERS.dumps(data))
        self.said = f"Downloading {self.file_name()}."

    @action
    def on_load(self, name: str, content: bytes) -> None:
        """Take in a downloaded file. It goes under its own code, whose turn it then is."""
        loaded = ANSWERS.loads(content, name)
        learner = self.host.work(read_code(loaded["code"]))
        is_fixed = bool(self._code) or not self.host.is_shared
        if is_fixed and learner.code != self.work.code:
            raise ValueError(f"{name} holds {learner.code}’s work, not {self.work.code}’s.")
        learner.take_in(loaded)
        if not is_fixed:
            learner.make_current()
        self.loaded = self.said = f"Loaded {name}. Now saving as {learner.code}."
        self.catch_up()

    def file_name(self) -> str:
        """What the downloaded file is called."""
        return self.work.store.path.name

    def to_hand_in(self) -> dict[str, object]:
        """What the downloaded file holds."""
        return self.work.store.read()


def _summary(work: Work) -> str:
    """Such as "3 questions and 1 prediction", or "" if there is nothing."""
    counts = {"question": len(work.attempts()), "prediction": len(work.guesses())}
    parts = [counted(count, noun) for noun, count in counts.items() if count]
    return in_words(parts) if parts else ""
