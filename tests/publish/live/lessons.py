"""A live class with no network: phones speak straight to their visits. Every name is made up."""

import asyncio
import json

from markupsafe import Markup

from snapflake.publish.live.opening import LiveClass
from snapflake.publish.live.rehearsal import form_with
from snapflake.publish.live.screens import Projector, TeachersView
from snapflake.publish.live.visit import Visit
from snapflake.widgets.core.host import Host
from snapflake.work.entries import new_id, now
from tests.publish.live.clients import deed, first, plan_of

WRONG = {"answer": "0.987"}


def probability(plan):
    """The first step whose answer is one."""
    return first(plan, "question", lambda task: task.asked().kind == "probability")


def right(stop):
    return form_with(stop.about, stop.about.key)


class Lesson:
    """`restart` leaves the room as a kill would, and opens its folder again."""

    def __init__(self, desk, school_class=None, number=1):
        self.desk, self.school_class, self.plan = desk, school_class, plan_of(number)
        self.open()

    def open(self):
        self.live = LiveClass(self.plan, self.desk, self.school_class)
        self.room, self.door = self.live.room, self.live.door
        with Host(self.desk).hosting():
            self.teacher = TeachersView(self.live.console)
            self.projector = Projector(self.live.console)

    async def restart(self):
        await self.settle()
        for visit in list(self.live.visits.values()):
            visit.socket.hang_up(is_for_good=False)
        self.live._held.close()
        self.open()

    async def finish(self, how):
        """Press "stop" or "end", and confirm it."""
        await self.does(how)
        await self.does("reply", 0)
        await self.live.serve()

    async def settle(self):
        while self.room.tasks:
            await asyncio.gather(*self.room.tasks)
            await asyncio.sleep(0)

    async def does(self, action, *values):
        self.teacher.do(action, *values)
        await self.settle()

    async def bring(self, stop):
        await self.does("choose", stop.name)
        await self.does("bring", stop.name)

    async def phone(self, code):
        """With no code, a guest's."""
        phone = Handset(self)
        await phone.connect()
        await phone.join(code)
        return phone

    async def wall(self, stop=None, stage=0):
        if stop:
            await self.does("reveal", stop.name, stage)
        self.projector.look()
        assert "P0" not in self.projector.html
        assert "Made-up" not in self.projector.html
        return Markup(self.projector.html).striptags()

    def view(self):
        self.teacher.look()
        return Markup(self.teacher.html).striptags()

    def marks(self):
        """What the class's record has: by code, each answer's text and points."""
        assert self.live.console.recorder.record()
        sheets = (each.record().sheets.items() for each in self.school_class.entries())
        return {code: [(a.typed, a.points) for a in s.answers] for own in sheets for code, s in own}


class Handset:
    """Behaves as pupil.js does. A deed stays in its `outbox` until it is done."""

    def __init__(self, lesson):
        self.lesson, self.secret, self.outbox = lesson, new_id(), []
        self.visit, self.heard, self.knew = None, [], 0
        self.sitting, self.code, self.pictures = "", "", {}
        self.made, self._news = [], []

    def send(self, message):
        self.heard.append(json.loads(json.dumps(message)))
        self._news.append((self.code, message))
        if "sitting" in message and message["sitting"] != self.sitting:
            self.sitting, self.code = message["sitting"], message["code"]
            self.pictures = {"door": self.pictures.get("door")}
        elif "shown" in message:
            self.pictures[message["panel"]] = message["shown"]
        elif "place" in message:
            self.knew = message["place"]["revealed"]
        elif "done" in message and not message["unsaved"]:
            self.outbox[:] = [each for each in self.outbox if each["id"] != message["done"]]

    def hang_up(self, is_for_good=False):
        if self.visit:
            self.visit.end()
        self.visit = None

    async def connect(self):
        """As a page does that has just been loaded."""
        self.hang_up()
        self.sitting, self.code, self.pictures = "", "", {}
        self.visit = Visit(self.lesson.door, self.lesson.live.visits, self, "a phone")
        await self.post({"hello": self.secret, "join": "", "has": ["", 0]})
        for waiting in list(self.outbox):
            await self.post(waiting)

    async def post(self, message):
        if self.visit:
            await self.visit.take(message)
            await self.lesson.settle()

    async def at_door(self, action, *values):
        """Gives the problem, if there is one."""
        await self.post(deed("door", action, *values))
        return self.pictures["door"]["problem"]

    async def join(self, code):
        fields = {"join": self.lesson.room.state.join_code, "code": code}
        return await self.at_door("join", fields | ({} if code else {"guest": "yes"}))

    async def does(self, stop, action, *values):
        stamp = {"sitting": self.sitting, "id": new_id(), "knew": self.knew, "made": now()}
        self.made.append(deed(stop.name, action, *values) | stamp)
        self.outbox.append(self.made[-1])
        await self.post(self.made[-1])

    def news(self):
        """The messages since this was last asked, each with the code that the phone then had."""
        news, self._news = self._news, []
        return news

    def open_pictures(self):
        """Those that a hold is not hiding."""
        sections, place = self.lesson.plan.section_of, self.last("place") or {"open": 0}
        return [v for k, v in self.pictures.items() if sections.get(k, -1) < place["open"]]

    def sees(self, panel):
        return Markup(self.pictures[getattr(panel, "name", panel)]["html"]).striptags()

    def last(self, key):
        return next((each[key] for each in reversed(self.heard) if key in each), None)
