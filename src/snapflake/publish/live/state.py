"""All that a room must remember, apart from its pupils' work. It is kept in room.json."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime
from enum import IntEnum

from snapflake._support.storage import Data
from snapflake.classroom.classes.files import Kind
from snapflake.work.codes import read_code

ROOM_FILE = "room.json"
JOIN_LETTERS = "CDFHJKMNPRTVWX3479"  # none that is taken for another, and no vowel to spell with
JOIN_LENGTH = 6


class Stage(IntEnum):
    """How much of a step the teacher has revealed."""

    COUNT = 0
    RESULTS = 1
    TRUTH = 2


@dataclass(frozen=True)
class State:
    """A step is given by its panel's name, and a pupil by their code."""

    began: str
    token: str
    join_code: str
    port: int = 0
    address: str = ""  # on the room's network, while it is open to that
    is_locked: bool = False
    devices: Mapping[str, str] = field(default_factory=dict)  # a digest each, or "" if removed
    held_at: str = ""
    brought_to: str = ""  # the furthest step that everyone has been brought to
    projected: str = ""  # with none, the projector shows how to join
    stages: Mapping[str, int] = field(default_factory=dict)
    events: Mapping[str, str] = field(default_factory=dict)  # what is charted of the real cards
    left_out: Mapping[str, Sequence[str]] = field(default_factory=dict)
    picked: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the written answers' texts

    @classmethod
    def new(cls) -> "State":
        join_code = "".join(secrets.choice(JOIN_LETTERS) for _ in range(JOIN_LENGTH))
        began = datetime.now().isoformat(timespec="seconds")
        return cls(began, secrets.token_urlsafe(24), join_code)

    def stage(self, step: str) -> Stage:
        return Stage(self.stages.get(step, Stage.COUNT))


def _state(data: Data) -> State:
    state, blank = State(**data), State("", "", "")
    if any(type(value) is not type(getattr(blank, key)) for key, value in data.items()):
        raise ValueError("it holds a value of the wrong kind")
    if not state.token or any(code != read_code(code) for code in state.devices):
        raise ValueError("its token or a pupil's code is not sound")
    datetime.fromisoformat(state.began)
    list(map(Stage, state.stages.values()))
    return state


ROOM = Kind("snapflake-live-room", _state, asdict)
