"""Builds the kit's files. Its words are in en.toml and sv.toml."""

import tomllib
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from snapflake import snow
from snapflake._support.checks import one_of
from snapflake._support.storage import write_atomically
from snapflake._support.templates import fill
from snapflake.classroom.sheets import csv_bytes, xlsx_bytes
from snapflake.classroom.tallies.experiments import EXPERIMENTS
from snapflake.draw.cards import playing_card, snow_card
from snapflake.draw.flakes import flake

PARTS = ("rules", "deck", "tallies")
LANGUAGES = ("en", "sv")
GAMES = ("irish-snap", "alska-sno")


class Item(NamedTuple):
    """One file of the kit."""

    name: str
    title: str
    language: str
    content: bytes


def write_kit(
    folder: Path, parts: Sequence[str] = PARTS, languages: Sequence[str] = LANGUAGES
) -> list[Path]:
    """Write the kit and an index of it. Pages are replaced, but a template that is there stays."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. The kit needs a folder.")
    contents = kit_files(parts, languages)
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / name for name in contents]
    for path in paths:
        if path.suffix == ".html" or not path.exists():  # a template may have been filled in
            write_atomically(path, contents[path.name])
    return paths


def kit_files(
    parts: Sequence[str] = PARTS, languages: Sequence[str] = LANGUAGES
) -> dict[str, bytes]:
    """Each file by its name, with the index first."""
    items = kit_items(parts, languages)
    index = fill("classroom/kit/templates/index.html", items=items, wording=wording)
    return {"kit.html": index.encode()} | {item.name: item.content for item in items}


def kit_items(parts: Sequence[str] = PARTS, languages: Sequence[str] = LANGUAGES) -> list[Item]:
    """The files of these parts, in these languages."""
    makers = {"rules": _rule_sheets, "deck": _deck, "tallies": _tally_sheets}
    return [
        item
        for language in dict.fromkeys(languages)
        for part in dict.fromkeys(parts)
        for item in makers[one_of("A part of the kit", part, PARTS)](language)
    ]


def wording(language: str) -> dict[str, Any]:
    """Everything that the kit says in one language."""
    name = f"{one_of('The language', language, LANGUAGES)}.toml"
    return tomllib.loads((files("snapflake.classroom.kit") / name).read_text(encoding="utf-8"))


def _rule_sheets(language: str) -> Iterator[Item]:
    for game in GAMES:
        yield _page(f"rules-{game}", "rules.html", game, language)


def _deck(language: str) -> Iterator[Item]:
    yield _page("deck", "deck.html", "deck", language, cards=sorted(snow.Rules().new_deck()))


def _tally_sheets(language: str) -> Iterator[Item]:
    words = wording(language)
    for key, experiment in EXPERIMENTS.items():
        topic = key.replace("_", "-")
        page = _page(f"tally-{topic}", f"{key}.html", topic, language)
        yield page
        stem, own = page.name.removesuffix(".html"), [words["group"], *words[topic]["fields"]]
        rows = [["group", *experiment.fields] if language == "en" else own]
        yield page._replace(name=f"{stem}.csv", content=csv_bytes(rows))
        yield page._replace(name=f"{stem}.xlsx", content=xlsx_bytes({topic: rows}))


def _page(stem: str, template: str, topic: str, language: str, **values: object) -> Item:
    words = wording(language)
    page = fill(
        f"classroom/kit/templates/{template}",
        language=language,
        topic=topic,
        words=words,
        text=words[topic],
        playing_card=playing_card,
        snow_card=snow_card,
        flake=flake,
        **values,
    )
    return Item(f"{stem}-{language}.html", words[topic]["title"], language, page.encode())
