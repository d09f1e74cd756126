"""The board's entry form. Whatever is typed there waits its turn, and is never wiped."""

import json
from dataclasses import asdict, dataclass, field, replace

from snapflake.widgets.core.actions import Fields


@dataclass(frozen=True)
class Typed:
    """A row as it was typed: a new one, a saved one to correct, or one that was refused."""

    texts: Fields = field(default_factory=dict)
    row: str = ""  # the id of the saved row that it corrects
    cause: str = ""  # why it was refused

    def as_text(self) -> str:
        """To keep through a reload. With nothing typed, it is empty."""
        return json.dumps(asdict(self)) if self.texts else ""

    @classmethod
    def from_text(cls, text: str) -> "Typed":
        return cls(**json.loads(text))


class EntryForm:
    """The row in the form, those set aside for it, and those that wait to be mended."""

    def __init__(self) -> None:
        self.now = Typed()
        self.version = 0  # a new one makes the browser fill the form afresh
        self.refused: dict[int, Typed] = {}
        self._set_aside: list[Typed] = []

    def note(self, texts: Fields) -> None:
        """More has been typed."""
        self.now = replace(self.now, texts=texts)

    def open(self, typed: Typed) -> None:
        """Put a row in the form. One that is there comes back afterwards."""
        if self.now.texts:
            self._set_aside.append(self.now)
        self._show(typed)

    def finish(self) -> None:
        """The row was sent. After a new one, the browser has already started on the next."""
        if self._set_aside or self.now.row:
            self._go_back()
        else:
            self.now = Typed()

    def cancel(self) -> None:
        """A row that was being mended goes back to wait."""
        if self.now.cause:
            self.refuse(self.now)
        self._go_back()

    def refuse(self, typed: Typed) -> None:
        """Keep a row that could not be saved."""
        self.refused[max(self.refused, default=0) + 1] = typed

    def _go_back(self) -> None:
        self._show(self._set_aside.pop() if self._set_aside else Typed())

    def _show(self, typed: Typed) -> None:
        self.now, self.version = typed, self.version + 1
