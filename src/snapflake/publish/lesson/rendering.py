"""Turns notebooks and Markdown into plain HTML. Formulas become MathML, which needs no script."""

import re
from typing import Any

from latex2mathml.converter import convert
from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from snapflake._support.markup import tag
from snapflake._support.templates import fill

PICTURES = ("image/png", "image/jpeg")


class _Renderer(IPythonRenderer):
    def inline_math(self, body: str) -> str:
        return _formula(body, "inline")

    def block_math(self, body: str) -> str:
        return str(tag("span", Markup(_formula(body, "block")), class_="formula", tabindex=0))

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")

    def heading(self, text: str, level: int, **attrs: Any) -> str:
        """A link may name a heading as GitHub does, or as JupyterLab does."""
        jupyter = Markup(text).striptags().replace(" ", "-")
        github = anchor_for(jupyter)
        alias = tag("span", id=jupyter) if jupyter != github else ""
        return tag(f"h{level}", alias, Markup(text), id=github) + "\n"


def anchor_for(heading: str) -> str:
    """
    >>> anchor_for("Where next?")
    'where-next'
    """
    return re.sub(r"[^\w-]", "", heading.replace(" ", "-").lower())


def _formula(latex: str, display: str) -> str:
    # The converter lines up `align*`, but not its twin `aligned`.
    return convert(latex.replace("{aligned}", "{align*}"), display=display)


def markdown_html(markdown: str, attachments: Any = None) -> Markup:
    """The course's own Markdown, which may hold HTML."""
    renderer = _Renderer(escape=False, attachments=attachments)
    return with_scrolling_tables(MarkdownWithMath(renderer).render(markdown))


def code_html(source: str) -> Markup:
    """A code cell, coloured."""
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(cssclass="highlight code")))


def output_html(output: NotebookNode) -> Markup:
    """A stored output in its richest form that needs no script."""
    data = output.get("data", {})
    if kind := next((kind for kind in PICTURES if kind in data), None):
        about = output.metadata.get(kind, {})
        return fill(
            "publish/lesson/templates/figure.html",
            source=f"data:{kind};base64,{data[kind].strip()}",
            alt=about.get("alt") or data.get("text/plain", ""),
            width=about.get("width"),
        )
    if html := data.get("text/html") or data.get("image/svg+xml"):
        return tag("div", with_scrolling_tables(html), class_="output")
    if markdown := data.get("text/markdown") or data.get("text/latex"):
        return tag("div", markdown_html(markdown), class_="output")
    text = output.get("text") or data.get("text/plain") or output.get("evalue", "")
    return tag("pre", text.rstrip(), class_="output") if text else Markup()


def with_scrolling_tables(html: str) -> Markup:
    """A wide table scrolls by itself on a phone, so the keyboard must be able to reach it."""
    return Markup(re.sub(r"<table\b", '<table tabindex="0"', html))
