"""Pictures written as SVG: quick enough to redraw on every click, and they follow the theme."""

import re
from dataclasses import dataclass
from os import PathLike

from markupsafe import Markup

from snapflake._support.checks import file_to_save
from snapflake._support.markup import tag
from snapflake.chance.show import picture

# Inside a widget the theme sets these. Anywhere else, the second value stands in.
INK = "var(--sf-ink,#1b2430)"
SOFT = "var(--sf-soft,#4d5866)"
PAPER = "var(--sf-paper,#fff)"
TINT = "var(--sf-tint,#f1f5f9)"
LINE = "var(--sf-line,#c3ccd6)"
BLUE = "var(--sf-blue,#0b62a4)"
ORANGE = "var(--sf-orange,#a84a00)"
GREEN = "var(--sf-green,#06684d)"
PURPLE = "var(--sf-purple,#93407c)"
RED = "var(--sf-red,#b3261e)"
GLOW = "var(--sf-glow,#fff3c4)"
FONT = "system-ui,Segoe UI,Liberation Sans,sans-serif"


@dataclass(frozen=True, repr=False)
class Drawing:
    """A finished picture. It shows itself in a notebook, and a template can take it as it is."""

    width: float
    height: float
    body: Markup
    alt: str

    def __html__(self) -> Markup:
        return tag(
            "svg",
            tag("rect", width="100%", height="100%", rx=6, fill=PAPER) + self.body,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {self.width:g} {self.height:g}",
            width=self.width,
            role="img",
            aria_label=self.alt,
            font_family=FONT,
            font_size=14,
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Save the picture, for a worksheet.

        Args:
            path: A file name that ends in .svg, or in .html for a page to print.

        >>> Drawing(20, 20, dot(10, 10), "A dot").save(getfixture("tmp_path") / "dot.svg")
        """
        file = file_to_save(path, [".svg", ".html"])
        # A word processor knows no theme, so each colour is written out.
        drawn = Markup(re.sub(r'="var\(--sf-[\w-]+,(#\w+)\)"', r'="\1"', str(self.__html__())))
        is_page = file.suffix.lower() == ".html"
        file.write_text(picture.page(file.stem, drawn) if is_page else drawn, encoding="utf-8")

    def __repr__(self) -> str:
        return self.alt

    def _ipython_display_(self) -> None:
        picture.show("image/svg+xml", str(self.__html__()), self.alt)


def text(
    x: float, y: float, words: object, anchor: str = "middle", fill: str = INK, **style: object
) -> Markup:
    """Words, centred upright on y."""
    return tag("text", words, x=x, y=y, dy=".35em", text_anchor=anchor, fill=fill, **style)


def line(x1: float, y1: float, x2: float, y2: float, stroke: str = SOFT, **style: object) -> Markup:
    """A straight line."""
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=stroke, **style)


def box(
    x: float, y: float, width: float, height: float, fill: str = TINT, **style: object
) -> Markup:
    """A rectangle, from its top left corner."""
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **style)


def dot(x: float, y: float, radius: float = 4, fill: str = BLUE, **style: object) -> Markup:
    """A circle."""
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **style)


def tagged(x: float, y: float, words: str) -> Markup:
    """A probability that is written across a line, with the line cleared behind it."""
    room = text_width(words) + 6
    gap = box(x - room / 2, y - 9, room, 18, PAPER, rx=5)
    return gap + text(x, y, words, fill=BLUE, font_weight=600)


def text_width(words: object, size: float = 14) -> float:
    """Roughly the room that words take."""
    return 0.56 * size * len(str(words))
