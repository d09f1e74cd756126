"""The panel at the top of a web page, which asks who is here after a break."""

from snapflake.widgets.questions.work_panel import WorkPanel


class Welcome(WorkPanel):
    """Given a `lesson`, it offers to take the learner to their place in the course."""

    def __init__(self, lesson: int | None = None) -> None:
        self.lesson, self.leads_on = lesson, lesson is not None
        super().__init__("Who is here")

    def depends_on(self) -> object:
        return self.work.code, self.work.warning(), self.device.last_code()

    def render(self) -> str:
        return self._fill("publish/lesson/templates/welcome.html")
