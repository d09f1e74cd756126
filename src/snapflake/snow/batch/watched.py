"""Follow one game of a NumPy batch, so that the readable engine can play it again."""

from snapflake.batches.draws import Array
from snapflake.snow.batch.games import Games


class Watched(Games):
    """Games that note the choices made in one of them."""

    def choices(self, column: int, max_turns: int) -> tuple[str, ...]:
        """Play, and give every take and play of the game in this column."""
        self._watched = column
        self._choices: list[str] = []
        self.play(max_turns)
        return tuple(self._choices)

    def takes_played(self, seat: int) -> Array:
        takes = super().takes_played(seat)
        self._choices += ["played" if took else "pile" for took in takes[self._is_watched()]]
        return takes

    def place_to_play(self, seat: int) -> Array:
        places = super().place_to_play(seat)
        for column in self._is_watched().nonzero()[0]:
            self._choices.append(self.rules.letters[self.hands[seat, places[column], column]])
        return places

    def _is_watched(self) -> Array:
        return self.game == self._watched  # type: ignore[no-any-return]
