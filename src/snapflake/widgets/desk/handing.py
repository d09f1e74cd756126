"""Handing a set out, handing it back, and what a live lesson left."""

from dataclasses import replace
from typing import Any

from snapflake.classroom.classes import dealing
from snapflake.classroom.classes.files import remove_folder
from snapflake.classroom.homework import reteaching
from snapflake.widgets.core.actions import action
from snapflake.widgets.desk.screen import SetScreen


class Removable(SetScreen):
    """A screen on which its set or live lesson can be deleted."""

    @action
    def on_delete(self) -> None:
        title = self.entry.title

        def delete() -> None:
            remove_folder(self.entry.folder)
            self.desk.go(self.school_class.id, f"“{title}” is deleted.")

        question = f"Delete “{title}”, with its answers and marks? This cannot be undone."
        self.confirm(question, "Delete it", delete)


class HandOut(Removable):
    template, tab = "hand_out", "out"

    def values(self) -> dict[str, Any]:
        on_site, left_out = self.school_class.on_site()
        sheets = self.entry.about.sheets
        return {
            "late": dealing.latecomers(self.school_class, self.entry),
            "on_site": on_site,
            "left_out": left_out,
            "has_own_codes": all(code == sheet.pupil for code, sheet in sheets.items()),
        }

    @action
    def on_site(self, is_on_site: bool) -> None:
        self.entry.change_record(lambda record: replace(record, is_on_site=is_on_site))

    @action
    def on_latecomers(self) -> None:
        dealing.deal_to_latecomers(self.school_class, self.entry)
        self.say("Everybody has a sheet now. Print or download again to include them.")


class HandBack(SetScreen):
    template, tab = "hand_back", "back"

    def values(self) -> dict[str, Any]:
        return {"questions": reteaching.outcomes(self.entry.marking().marks)}


class LiveResults(Removable):
    template, tab = "live", "work"
