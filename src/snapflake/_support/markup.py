"""HTML and SVG that is computed, such as a chart's marks. Pages and widgets use `templates`.

Both give `Markup`. Any other text that goes into it is escaped, so users' text stays text.
"""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape


def tag(name: str, /, *inside: object, **attributes: object) -> Markup:
    """One element. An underscore in an attribute's name stands for a hyphen, and None is left out.

    >>> print(tag("text", "1 < 2", font_size=12, fill=None))
    <text font-size="12">1 &lt; 2</text>
    """
    written = ""
    for key, value in attributes.items():
        if isinstance(value, float):
            written += _attribute(key, f"{round(value, 2):g}")
        elif value is not None:
            written += _attribute(key, str(value))
    content = "".join(map(escape, inside))
    return Markup(f"<{name}{written}>{content}</{name}>")


def join(parts: Iterable[object]) -> Markup:
    """The parts, one after another."""
    return Markup("".join(map(escape, parts)))


@lru_cache(maxsize=4096)  # a picture repeats its colours and places, and so does the next one
def _attribute(key: str, text: str) -> str:
    name = key.rstrip("_").replace("_", "-")
    return f' {name}="{escape(text)}"'
