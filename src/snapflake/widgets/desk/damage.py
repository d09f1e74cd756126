"""A set that cannot be read, and the ways to go on."""

from typing import Any

from snapflake.classroom.classes.entries import CAN_BE_GIVEN_UP
from snapflake.classroom.homework.keeping import DECISIONS_FILE, Damaged
from snapflake.widgets.core.actions import action
from snapflake.widgets.desk.handing import Removable


class DamagedSet(Removable):
    template, tab = "damaged", "work"

    def is_damaged(self) -> bool:
        """It gives way to the set itself once that is mended."""
        return bool(self.school_class.damage()) or not self.entry.damage(is_opened=True)

    def values(self) -> dict[str, Any]:
        damage = self.entry.damage(is_opened=True)
        return {"damage": damage, "lost": _what_is_lost(damage)}

    @action
    def on_go_on(self) -> None:
        damage = self.entry.damage(is_opened=True)
        if not isinstance(damage, Damaged) or not _what_is_lost(damage):
            raise ValueError("The set cannot go on without that file.")

        def go_on() -> None:
            self.entry.go_on_without(damage.path)
            self.desk.go(f"{self.home}/marks", f"The set goes on without {damage.path.name}.")

        question = f"Delete {damage.path.name}, with {_what_is_lost(damage)}?"
        self.confirm(f"{question} This cannot be undone.", "Go on without it", go_on)


def _what_is_lost(damage: object) -> str:
    if not isinstance(damage, Damaged) or not damage.path.name.startswith(CAN_BE_GIVEN_UP):
        return ""
    is_decisions = damage.path.name.startswith(DECISIONS_FILE)
    return "the marks and comments that you gave" if is_decisions else "the answers that came in"
