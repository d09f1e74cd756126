"""A platform's essay field gives an answer as HTML, such as <p>1/6</p>."""

import re
from html.parser import HTMLParser

STARTS_AS_HTML = re.compile(r"<(?:p|div|span)(?:\s[^<>]*)?>")
MOVES_OR_STRIKES = re.compile("line-through|super|sub")
ONLY_A_LOOK = ("span", "b", "strong", "i", "em", "u", "font", "code", "ul", "ol")
STANDS_FOR = {  # what opens a tag, and what closes it
    **dict.fromkeys(ONLY_A_LOOK, ("", "")),
    **dict.fromkeys(("p", "div", "li", "br"), ("\n", "\n")),
    "sup": ("^(", ")"),
}


def as_typed(cell: str) -> str:
    """What the pupil saw. With a picture or any other tag that may matter, it is left as it is.

    >>> as_typed("<p>1/6<sup>2</sup> &lt; 1</p>"), as_typed("<p><s>1/2</s></p>")
    ('1/6^(2) < 1', '<p><s>1/2</s></p>')
    """
    if not (STARTS_AS_HTML.match(cell) and cell.endswith(">")):
        return cell
    page = _Page()
    page.feed(cell)
    page.close()
    lines = (" ".join(line.split()) for line in "".join(page.pieces).splitlines())
    return "\n".join(filter(None, lines)) if page.is_understood else cell


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.is_understood = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        about = dict(attrs)
        if formula := about.get("data-equation-content"):  # from Canvas's editor, in LaTeX
            self.pieces.append(f" {formula} ")
        elif tag in STANDS_FOR and not MOVES_OR_STRIKES.search(about.get("style") or ""):
            self.pieces.append(STANDS_FOR[tag][0])
        else:
            self.is_understood = False

    def handle_endtag(self, tag: str) -> None:
        self.pieces.append(STANDS_FOR.get(tag, ("", ""))[1])

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)
