"""Takes in a lesson that an earlier release left under way, with a work-CODE.json for each code."""

import json
from collections.abc import Iterator

from snapflake._support.storage import Data, Format
from snapflake.publish.live.work import sample_id, tally_id
from snapflake.work.binder import Binder
from snapflake.work.codes import read_code
from snapflake.work.copies import Copy
from snapflake.work.earlier_files import UNKNOWN, entries_in
from snapflake.work.entries import Entry, require

LIVE_WORK = Format("snapflake-live-work", 1, lambda data: _copy_of(data))


def take_in_earlier_work(binder: Binder) -> None:
    """Each file goes once its entries are saved. One that cannot be read is noted, and left."""
    for path in sorted(binder.work_folder.glob("work-*.json")):
        try:
            binder.take_in(_copy_of(LIVE_WORK.loads(path.read_bytes(), path.name)))
        except ValueError as cause:
            binder.unread[path.name] = str(cause)
        else:
            binder.save()
            path.unlink()


def _copy_of(data: Data) -> Copy:
    code = read_code(data["code"])
    questions = dict(data.get("questions", {}))
    for step, (seed, typed) in data.get("answers", {}).items():
        questions[step] = questions.get(step, {}) | {"first": [int(seed), str(typed)]}
    return Copy.of(code, [*entries_in(data | {"questions": questions}, code), *_pooled(data)])


def _pooled(data: Data) -> Iterator[Entry]:
    for step, (seconds, counts) in data.get("tallies", {}).items():
        require(all(type(count) is int for count in counts.values()))
        yield Entry(round(1_000 * seconds), "tally", step, {"counts": dict(counts)})
    for step, texts in data.get("drafts", {}).items():
        yield Entry(UNKNOWN, "draft", tally_id(step), {"typed": json.dumps(dict(texts))})
    for step, figures in data.get("samples", {}).items():
        require(len(figures) == 4 and all(type(each) in (int, float) for each in figures))
        yield Entry(UNKNOWN, "draft", sample_id(step), {"typed": json.dumps(figures)})
