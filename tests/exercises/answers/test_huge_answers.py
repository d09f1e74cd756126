"""An answer that would take long to work out is refused, and costs only itself."""

import pytest

from snapflake.exercises import Number, Parts, bank

TOO_LONG = {
    "digits": "9" * 100_000,
    "words": "the chance of " * 10_000,
    "brackets": "(" * 100_000,
    "outcomes": "AB, A1 " * 100_000,
}
TOO_HARD = {
    "9**9**9": "too large",
    "9^9^9^9^9": "too large",
    "1e999999999": "too large",
    r"9^{9^{9^{9}}}": "too large",
    "99999999!": "whole numbers from 0 to 1,000",
    "((100!)!)!": "whole numbers from 0 to 1,000",
    r"\binom{10^9}{10^8}": "whole numbers from 0 to 1,000",
    "(" * 200 + "1" + ")" * 200: "too many brackets",
    r"\frac{1}{" * 45 + "1" + "}" * 45: "too many brackets",
    "1=" * 200 + "1": "too many steps",
    "1,000 * 1 000 * 1·1 * 0.123456789012 recurring": "too many ways",
}


@pytest.mark.parametrize("name", TOO_LONG)
@pytest.mark.parametrize("question", ["call-seven", "still-waiting", "hands-of-two"])
def test_a_long_text_is_not_read(question, name):
    judged = bank.everything()[question].draw(0).judge(TOO_LONG[name])
    assert judged.verdict == "unclear"
    assert "too long" in judged.reply


@pytest.mark.parametrize("typed", TOO_HARD, ids=lambda typed: typed[:20])
def test_a_short_text_with_endless_work_in_it_is_told_why(typed):
    judged = Number(text="P(six)?", answer="1/6").judge(typed)
    assert judged.verdict == "unclear"
    assert TOO_HARD[typed] in judged.reply


@pytest.mark.parametrize("huge", ["9" * 100_000, "9**9**9", "(" * 3_000], ids=lambda huge: huge[:7])
def test_the_other_parts_keep_their_marks(huge):
    parts = [Number(text="How many?", answer=count, kind="number") for count in (1, 2, 3)]
    judged = Parts(text="Count.", parts=parts, follows={"c": "[a] + [b]"}).judge(f"1; {huge}; 3")
    assert [piece.verdict for piece in judged.pieces] == ["right", "unclear", "right"]
