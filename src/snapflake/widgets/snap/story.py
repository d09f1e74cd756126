"""A game of Irish Snap as scenes that can be visited in any order."""

from fractions import Fraction
from typing import NamedTuple

from snapflake.snap.game import Game, Turn
from snapflake.snap.odds.flips import ways_to_snap
from snapflake.snap.onlooker import Onlooker
from snapflake.snap.rules import SNAPS

KINDS = (*SNAPS, "house")
BOOKMARK_EVERY = 100  # turns; no scene is further than this from one that was kept


class Scene(NamedTuple):
    """The table after a turn, with the snaps so far and the number that was expected."""

    turn: Turn | None  # None at the deal
    onlooker: Onlooker
    seen: dict[str, int]
    expected: dict[str, Fraction]

    def after(self, turn: Turn) -> "Scene":
        """Each turn adds its own probability of a snap to what was expected."""
        seen, expected = self.seen, self.expected
        if turn.snap:
            seen = seen | {turn.snap: seen[turn.snap] + 1}
        for kind, chance in self._chances(turn).items():
            expected = expected | {kind: expected[kind] + chance}
        return Scene(turn, self.onlooker.after(turn), seen, expected)

    def _chances(self, turn: Turn) -> dict[str, Fraction]:
        if len(self.onlooker.candidates()[1]) <= 1:  # certain, as most turns of a long game are
            return {turn.snap: Fraction(1)} if turn.snap else {}
        ways = ways_to_snap(self.onlooker)
        return {kind: Fraction(ways[kind], ways.total()) for kind in KINDS if ways[kind]}


class SnapStory:
    """Goes through the game once, keeps a scene now and then, and replays those in between."""

    def __init__(self, game: Game) -> None:
        self.game, self.last = game, game.turns
        self.highlights: list[int] = []
        seen, expected = dict.fromkeys(KINDS, 0), dict.fromkeys(KINDS, Fraction(0))
        scene = Scene(None, Onlooker.of(game), seen, expected)
        self._bookmarks = [scene]
        for turn in game.replay():
            scene = scene.after(turn)
            if turn.snap:
                self.highlights.append(turn.number)
            if turn.number % BOOKMARK_EVERY == 0:
                self._bookmarks.append(scene)
        self._nearby = self._bookmarks[:1]  # the bookmark last used, and the scenes after it

    def scene(self, turns: int) -> Scene:
        """The scene after so many turns."""
        bookmark, further = divmod(turns, BOOKMARK_EVERY)
        if self._nearby[0] is not self._bookmarks[bookmark]:
            self._nearby = [self._bookmarks[bookmark]]
        while len(self._nearby) <= further:
            self._nearby.append(self._following(self._nearby[-1]))
        return self._nearby[further]

    def _following(self, scene: Scene) -> Scene:
        if scene.turn is None:
            return scene.after(self.game.retake(1, self.game.start))
        return scene.after(self.game.retake(scene.turn.number + 1, scene.turn.after))
