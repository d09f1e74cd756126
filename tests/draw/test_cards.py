from string import ascii_uppercase
from xml.etree import ElementTree

import pytest

from snapflake.draw.cards import SUIT_PATHS, card_back, card_name, playing_card, snow_card
from snapflake.draw.flakes import FLAKES
from snapflake.snap.cards import Card

EVERY_CARD = [
    *(playing_card(rank, suit) for rank in (*range(1, 15), 100) for suit in range(4)),
    *map(snow_card, ascii_uppercase),
    card_back("snap"),
    card_back("snow"),
]


def test_every_card_is_small_well_formed_svg_without_ids():
    for card in EVERY_CARD:
        assert not [part for part in ElementTree.fromstring(card).iter() if "id" in part.attrib]
        assert len(card) < 3_500


@pytest.mark.parametrize("rank", range(1, 11))
def test_a_number_card_has_its_pips_and_one_in_each_corner(rank):
    assert playing_card(rank, 1).count(SUIT_PATHS[1]) == rank + 2


def test_a_card_is_named_for_a_screen_reader():
    assert card_name(Card(12, 1)) == "queen of hearts"
    assert 'aria-label="queen of hearts"' in playing_card(12, 1)


def test_all_26_snowflakes_differ_without_their_letter_or_colour():
    drawings = {snow_card(letter, True).partition("</text>")[2] for letter in ascii_uppercase}
    assert len(drawings) == 26


def test_black_and_white_cards_use_no_colour():
    for letter, design in FLAKES.items():
        assert design.colour in snow_card(letter)
        assert design.colour not in snow_card(letter, black_and_white=True)


def test_an_unknown_snowflake_is_refused():
    with pytest.raises(ValueError, match="A snowflake must be"):
        snow_card("<b>")
