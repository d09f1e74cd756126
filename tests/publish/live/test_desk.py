"""What the desk does about the lessons that it has started."""

import pytest

from snapflake.publish.desk.opening import desk_server
from snapflake.widgets.core.host import Host
from snapflake.widgets.desk.desk import Desk
from tests.publish.live.clients import in_a_loop


def desk_at(folder, place):
    settings = desk_server(folder).application.settings
    with Host(folder).hosting():
        return Desk(settings["office"], place), settings["live"]


async def end(lessons):
    for live, task in list(lessons.running.values()):
        live.room.closing = "ended"
        await task


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    monkeypatch.setattr("snapflake.publish.live.network.own_addresses", list)


@in_a_loop
async def test_a_class_cannot_be_deleted_while_its_lesson_runs(tmp_path, school_class):
    desk, lessons = desk_at(tmp_path, f"{school_class.id}/pupils")
    desk.do("delete")
    lessons.start(school_class, "1", is_rehearsal=False)
    for deed in (("reply", 0), ("delete",)):
        with pytest.raises(ValueError, match="Stop or end it first"):
            desk.do(*deed)
    await end(lessons)
    desk.do("delete")
    desk.do("reply", 0)
    assert not school_class.folder.exists()


@pytest.mark.parametrize(
    ("is_rehearsal", "words"), [(True, "A rehearsal is running"), (False, "Running now")]
)
@in_a_loop
async def test_the_desk_shows_what_is_running(tmp_path, school_class, is_rehearsal, words):
    desk, lessons = desk_at(tmp_path, f"{school_class.id}/live")
    lessons.start(school_class, "1", is_rehearsal)
    desk.look()
    assert desk.html.count(words) == 1
    await end(lessons)
    desk.look()
    assert words not in desk.html
