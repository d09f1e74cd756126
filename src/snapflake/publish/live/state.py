"""All that a room must remember, apart from its pupils' work. It is kept in room.json.

room.json has `began`, `ran_at`, the teacher's `token`, `join_code`, `port`, `address` (while it is
open to the room), `known_as` (the last address) and `is_locked`; `sittings` (the SHA-256 of each
one's device's secret, and its status); `pupils` (by code, the time and the class's step as they
joined) and the `removed`; the steps `held_at`, `brought_to`, `called` (with its time), `projected`
and `last_projected`; and by step its `stages` (0 to 2), when it was `revealed`, `events` (what is
charted), `left_out` (codes) and `picked` (texts). A step is given by its id or, if it has none, by
a checksum of its cell. One program at a time holds the folder.

Each device that joins has a sitting. One that is set aside has the code SET-ASIDE- and its id. An
entry also has the id of the phone's `message`, and `late` if it came after the reveal. A `tally`
entry has `counts`, and "STEP tally" and "STEP sample" are drafts, in JSON. A message in a phone's
outbox has its `id`, `sitting`, `panel`, `message`, when it was `made`, and the laptop's time then,
as far as the phone `knew`. It may have a `note`: the `code`, `lesson` and `answer`, in words.

Version 1 had `devices` by code, and a work-CODE.json for each. That becomes one sitting, whose
attempts also have the `first` answer, and is then removed.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from enum import IntEnum, StrEnum
from pathlib import Path
from typing import NamedTuple

from snapflake._support.storage import Data, Format, write_atomically
from snapflake.work.codes import read_code
from snapflake.work.entries import require

ROOM_FILE = "room.json"
LETTERS = "CDFHJKMNPRTVWX3479"  # none that is taken for another, and no vowel to spell with
JOIN_LENGTH = 6


class Stage(IntEnum):
    """How much of a step the teacher has revealed."""

    COUNT = 0
    RESULTS = 1
    TRUTH = 2


class Status(StrEnum):
    """Whether a sitting is going on and, if it is not, how it ended."""

    SEATED = "seated"
    RESTING = "resting"  # after a break, so its device offers to carry on
    LEFT = "left"
    DISOWNED = "disowned"  # by its own device: it goes to the code which that gives next
    DISPLACED = "displaced"  # by another device, or by the teacher
    REMOVED = "removed"


class Seating(NamedTuple):
    """A sitting's device, by the digest of its secret. Whose the sitting is, the record says."""

    device: str
    status: Status


class Call(NamedTuple):
    """At this time, a pupil's page was at this step."""

    time: int = 0
    step: str = ""


@dataclass(frozen=True)
class State:
    """A step is given by its panel's name, a pupil by their code, and a time as in a record."""

    began: str
    token: str
    join_code: str
    ran_at: int = 0
    port: int = 0
    address: str = ""  # on the room's network, while it is open to that
    known_as: str = ""  # the address and port that the phones last had
    is_locked: bool = False
    sittings: Mapping[str, Seating] = field(default_factory=dict)  # the oldest first
    pupils: Mapping[str, Call] = field(default_factory=dict)  # where the class was as each joined
    removed: Sequence[str] = field(default_factory=list)
    held_at: str = ""
    brought_to: str = ""  # the furthest step that everyone has been brought to
    called: Call = field(default_factory=Call)  # and the latest
    projected: str = ""  # with none, the projector shows how to join
    last_projected: str = ""
    stages: Mapping[str, int] = field(default_factory=dict)
    revealed: Mapping[str, int] = field(default_factory=dict)  # when each truth was first shown
    events: Mapping[str, str] = field(default_factory=dict)  # what is charted of the real cards
    left_out: Mapping[str, Sequence[str]] = field(default_factory=dict)
    picked: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the written answers' texts

    @classmethod
    def new(cls) -> "State":
        began = datetime.now().isoformat(timespec="seconds")
        return cls(began, secrets.token_urlsafe(24), random_letters(JOIN_LENGTH))

    @classmethod
    def read(cls, folder: Path) -> "State":
        """A new one, if the folder has none. A damaged file is refused, and left alone."""
        file = folder / ROOM_FILE
        return _state(ROOM.loads(file.read_bytes(), str(file))) if file.exists() else cls.new()

    def write(self, folder: Path) -> None:
        write_atomically(folder / ROOM_FILE, ROOM.dumps(vars(self)))

    def stage(self, step: str) -> Stage:
        return Stage(self.stages.get(step, Stage.COUNT))


def random_letters(count: int) -> str:
    """Easy to read off a board, and to type."""
    return "".join(secrets.choice(LETTERS) for _ in range(count))


def _state(data: Data) -> State:
    data = _from_version_1(data) if "devices" in data else data
    blank: Data = asdict(State("", "", "")) | {"called": []}
    require(all(type(value) is type(blank[key]) for key, value in data.items()))
    state = State(**data)
    require(state.token and all(code == read_code(code) for code in state.pupils))
    datetime.fromisoformat(state.began)
    list(map(Stage, state.stages.values()))
    return replace(
        state,
        sittings={id: Seating(device, Status(how)) for id, (device, how) in state.sittings.items()},
        pupils={code: Call(*call) for code, call in state.pupils.items()},
        called=Call(*state.called),
    )


def _from_version_1(data: Data) -> Data:
    """Its devices were known by cookies, so each pupil joins again."""
    stages, devices = data["stages"], data["devices"]
    return {key: value for key, value in data.items() if key != "devices"} | {
        "pupils": {code: [] for code in devices},
        "removed": [code for code, device in devices.items() if not device],
        "called": [1, data["brought_to"]],
        "revealed": {step: 0 for step, stage in stages.items() if stage == Stage.TRUTH},
    }


ROOM = Format("snapflake-live-room", 2, _state)
