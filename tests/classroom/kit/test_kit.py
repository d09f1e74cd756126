import re
from collections import Counter

import pytest

from snapflake.classroom.kit.pages import GAMES, LANGUAGES, kit_items, wording
from snapflake.classroom.sheets import read_sheets
from snapflake.classroom.tallies.intake import read_files
from snapflake.cli import main
from tests.classroom.tables import write_table


@pytest.fixture(scope="module")
def pages():
    return {i.name: i.content.decode() for i in kit_items() if i.name.endswith(".html")}


def shape(words):
    if isinstance(words, dict):
        return {key: shape(value) for key, value in words.items()}
    return list(map(shape, words)) if isinstance(words, list) else bool(words)


def test_both_languages_have_the_same_parts():
    assert shape(wording("sv")) == shape(wording("en"))


def test_rule_sheets_keep_the_rulings_apart(pages):
    for language in LANGUAGES:
        for game, rulings in zip(GAMES, (5, 7), strict=True):
            page = pages[f"rules-{game}-{language}.html"]
            assert f'<html lang="{language}">' in page
            assert (page.count("<li>"), page.count('<p class="ruling">')) == (8, rulings)


def test_the_deck_has_ten_of_each_snowflake(pages):
    cards = re.findall(r'class="card".*?<text[^>]*>(\w)<.*? d="(.*?)"', pages["deck-en.html"], re.S)
    assert Counter(letter for letter, _ in cards) == dict.fromkeys("ABCDEFGHIJ", 10)
    assert len(set(cards)) == len({drawing for _, drawing in cards}) == 10


def test_each_deal_has_52_boxes_with_the_calls(pages):
    calls = re.findall(r"<td>(\w+)</td>", pages["tally-straight-deals-en.html"])
    assert calls == ["A", *map(str, range(2, 11)), "J", "Q", "K"] * 4 * 3


def test_no_page_needs_the_network(pages):
    assert not [name for name, page in pages.items() if re.search(r"https?:|<script|src=", page)]


def test_every_template_can_be_filled_in_and_pooled_and_is_never_overwritten(tmp_path):
    assert main(["print", "--out", str(tmp_path)]) == 0
    templates = [*tmp_path.glob("*.csv"), *tmp_path.glob("*.xlsx")]
    assert len(templates) == 8
    for path in templates:
        [header] = read_sheets(path)[0].rows
        write_table(path, [header.cells, ["1", 52, 4, 3, 1][: len(header.cells)]])
    assert main(["print", "--out", str(tmp_path)]) == 0
    for path in templates:
        reading = read_files([path])
        assert reading.problems == []
        assert list(reading.pool.totals().values())[:4] == [1, 52, 4, 3]


def test_one_part_in_one_language_with_an_index(tmp_path):
    assert main(["print", "rules", "--language", "sv", "--out", str(tmp_path)]) == 0
    index = (tmp_path / "kit.html").read_text(encoding="utf-8")
    links = re.findall(r'<a href="(.*?)"', index)
    assert links == ["rules-irish-snap-sv.html", "rules-alska-sno-sv.html"]
    assert {path.name for path in tmp_path.iterdir()} == {"kit.html", *links}


def test_an_unknown_part_is_refused_before_anything_is_written(tmp_path, capsys):
    assert main(["print", "dice", "--out", str(tmp_path / "kit")]) == 2
    assert "'rules', 'deck' or 'tallies'" in capsys.readouterr().err
    assert not (tmp_path / "kit").exists()
