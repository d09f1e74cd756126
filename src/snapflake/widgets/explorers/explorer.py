"""What all explorers share: a title, a row of controls, a picture, and a sentence that reads it.

The picture is drawn twice, for the widths `layout.WIDE` and `layout.NARROW`. A box up to 690 px
wide shows the narrow one, and either is stretched to fill its box. Text of `SMALL_TEXT` or more
then stays at least 11 px high on a phone. A picture wider than `width` is refused. `Sketch` draws a
chart, and `layout.arrange` and `layout.stack` put two parts together.

Controls must not move, so give `room` to one whose words change. Choosing what is already chosen
must do nothing, and a new setting clears nothing: return it from `Sampler.setting`. An explorer
asks the engines for its cards, as `straight_deal` does, and holds no rule.

Add a new class to `_MODULES` in `__init__.py`. The tests then press all its controls, and measure
it from a phone to a projector. Give it a function in tests/widgets/explorers/second_opinions.py
too, which checks its sentence after every press.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from markupsafe import Markup

from snapflake._support.templates import fill
from snapflake.chance.show.layout import both_layouts
from snapflake.chance.show.svg import Drawing
from snapflake.widgets.core.actions import action
from snapflake.widgets.core.panel import Panel


class Explorer(Panel):
    """Give `controls`, `picture`, `sentence` and `model`, and an `on_x` for each action `x`."""

    styles = ("explorers/assets/explorer.css",)

    def controls(self) -> Iterable[Markup]:
        """Made with the functions in `controls`. Any that come and go belong last."""
        raise NotImplementedError

    def picture(self, width: int) -> Drawing:
        """The idea as things stand, in a width of `layout.NARROW` or `layout.WIDE`."""
        raise NotImplementedError

    def sentence(self) -> str:
        """What the picture shows, in words and numbers."""
        raise NotImplementedError

    def model(self) -> str:
        """The small print: which model this is, and the seed if anything is simulated."""
        raise NotImplementedError

    def setting(self) -> Hashable:
        """All that a trial depends on."""
        return None

    def sample_values(self) -> Sequence[float]:
        """A number for each trial so far, for a live class to pool."""
        return ()

    def gathered(self) -> str:
        """What a `clearing_button` would clear, such as "200 games", or "" if nothing."""
        return ""

    @action
    def on_ask(self, deed: str) -> None:
        """Do another action, but ask first if that would clear somebody's work."""
        if self.gathered():
            choices = {"Yes, clear": lambda: self._act(deed, []), "No, keep": None}
            self.ask(f"Clear your {self.gathered()}?", choices)
        else:
            self._act(deed, [])

    def depends_on(self) -> object:
        return None  # or inside an After it would be drawn again at every answer on the page

    def render(self) -> str:
        sentence = self.sentence()

        def described(width: int) -> Drawing:
            picture = self.picture(width)
            return replace(picture, alt=picture.alt or sentence)

        return fill(
            "widgets/explorers/templates/explorer.html",
            title=self.label,
            controls=self.controls(),
            picture=both_layouts(described),
            sentence=sentence,
            model=self.model(),
        )

    def announce(self) -> str:
        return self.sentence()
