"""A game in play, as little text as will bring it back: the deal, and the person's own choices."""

import json
from typing import NamedTuple

from snapflake.snow.live import TableGame


class KeptGame(NamedTuple):
    """The computer's moves follow from the seed, so they are played again and not stored."""

    seed: int
    opponents: list[int]  # their places in the menu of strategies
    instructions: int
    choices: list[str]

    def as_text(self) -> str:
        return json.dumps(self)

    @classmethod
    def from_text(cls, text: str) -> "KeptGame":
        return cls(*json.loads(text))

    def replay(self, live: TableGame) -> None:
        """Take a game that has just been dealt as far as the person's last choice."""
        for choice in self.choices:
            while not (live.your_action or live.is_over):
                live.move_on()
            live.choose(live.your_action or "", choice)
