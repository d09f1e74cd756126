"""Each way to write an answer, beside the look-alikes that must not be taken for it."""

from fractions import Fraction

import pytest

from snapflake.exercises import Choice, Listing, Mistake, Number, Parts, Scale, bank, judge, shown

THIRTEENTH, SIXTH = Fraction(1, 13), Fraction(1, 6)


def cases(**typed_by_verdict):
    pairs = [(typed, verdict) for verdict, texts in typed_by_verdict.items() for typed in texts]
    return pytest.mark.parametrize(("typed", "verdict"), pairs)


@cases(
    right=[
        r"6\frac{10}{13}",
        "6_10/13",
        "6⌟10⌟13",
        "6 and 10/13",
        "6.77 ≈ 7",
        r"6\cdot\frac{44}{39}",
    ],
    unclear=["6(10/13)", "88/13 = 8", "6 and 10"],
    wrong=[r"6\frac{3}{13}", r"6\times\frac{10}{13}", "6_11/13"],
)
def test_a_mixed_number(typed, verdict):
    assert judge(typed, Fraction(88, 13)).verdict == verdict


@pytest.mark.parametrize(
    ("typed", "answer", "verdict"),
    [
        ("4.524886878-03", Fraction(1, 221), "unclear"),
        (r"\frac{1}{13}\cdot\frac{1}{17}", Fraction(1, 221), "right"),
        ("9.10%", Fraction(1, 11), "unclear"),
        ("0.0910", Fraction(1, 11), "unclear"),
        ("0.0930", Fraction(1, 11), "wrong"),
        ("1/11/26", Fraction(1, 11), "unclear"),
        ("4800%", 48, "unclear"),
        ("48 out of 52", 48, "unclear"),
        ("0.8(10)", 8, "unclear"),
        ("3 quaters", 3, "unclear"),
        ("4 and a bit", 4, "unclear"),
        ("4 point something", 4, "unclear"),
        ("4 at best", 4, "unclear"),
        ("4ths", 4, "unclear"),
        ("point 4", 4, "unclear"),
        ("the square of 4", 4, "unclear"),
        ("2500 so 50 each", 2500, "unclear"),
        ("1/6 of 90", 15, "right"),
        ("none", 0, "right"),
        ("no idea", 0, "unclear"),
    ],
)
def test_what_a_machine_or_a_habit_does_to_a_number(typed, answer, verdict):
    assert judge(typed, answer).verdict == verdict


@pytest.mark.parametrize(
    ("answer", "up", "down"), [(0.4985, "0.499", "0.498"), (0.145, "0.15", "0.14")]
)
def test_a_half_goes_up_though_the_float_lies_below_it(answer, up, down):
    assert (judge(up, answer).verdict, judge(down, answer).verdict) == ("right", "unclear")


@cases(
    right=[
        *("1⌟13", "4/52 -> 1/13", "0.077 (3dp)", "7.7% (2 s.f.)", "a) 1/13", "Svar 1/13"),
        *("The probability is 1/13.", "a 1 in 13 chance", "one thirteenth", "4/52 so 1/13"),
        *("1/13 so it is unlikely", "48/52 = 12/13, 1 - 12/13 = 1/13", "4 cards out of the 52"),
    ],
    unclear=[
        *("not: 1/13", "1/13 or 1/17", "less than 1/13", "> 1/13", "It isn't 1/13", "1/13 no"),
        *("The probability is not 1/13", "at most 1/13", "1/13 or more", "twice 1/13", "1/13 k"),
        *("1/13 is wrong", "1/13 because I guessed but it is 1/4", "1/13 against", "sin 1/13"),
        *("P(a) = 1/17, P(b) = 1/13", "anything but 1/13", "half of 1/13 maybe not", "1/13 or 0"),
    ],
    wrong=["The probability is 1/17.", "1/13 squared", "minus 1/13"],
)
def test_words_around_a_number(typed, verdict):
    assert judge(typed, THIRTEENTH, "probability").verdict == verdict


@cases(
    right=["0.1(6)", "0.1666...", "0.16 recurring", "0.16̇", r"0.1\overline{6}", "16.6 recurring %"],
    unclear=["0.1...", "0.166", "0.1...67"],
    wrong=["0.(16)", "0.1 recurring", "0.1̇6̇", "0.1616..."],
)
def test_a_recurring_decimal(typed, verdict):
    assert judge(typed, SIXTH, "probability").verdict == verdict


@pytest.mark.parametrize(
    ("unit", "right", "other"),
    [
        ("g", ["80g", "80 grams", "80"], ["80 kg", "80 ounces", "0.08 kilograms"]),
        ("ms", ["80 ms", "80 milliseconds"], ["80 s", "80 seconds", "80 m"]),
        ("per ms", ["80 per ms", "80/ms"], ["80 per second"]),
        ("pounds", ["£80", "£80.00", "80 quid"], ["80p", "8000 pence", "€80"]),
        ("kr", ["80 kronor", "80:-"], ["80 öre"]),
    ],
)
def test_only_the_questions_own_unit_is_passed_over(unit, right, other):
    assert {judge(typed, 80, unit=unit).verdict for typed in right} == {"right"}
    assert {judge(typed, 80, unit=unit).verdict for typed in other} == {"unclear"}


@cases(
    right=[
        *("400/539*0.0662 + 135/539*0.0393 + 4/539*0.0131", "0.05907", "5.907 %", "0.0591"),
        *(
            "400/539 × 6.62 % + 135/539 × 3.93 % + 4/539 × 1.31 %",
            "0.0491+0.00984+0.0000972=0.0590",
        ),
    ],
    unclear=[
        "0.0590",
        "0.05903",
        "0.74*0.066 + 0.25*0.039",
        "400/539*0.0662 + 135/539*0.0393 + 0.0003",
    ],
    wrong=["0.0491", "0.0601", "400/539*0.0662", "(0.0662 + 0.0393 + 0.0131)/3"],
)
def test_a_sum_of_the_rounded_terms_that_a_lesson_gives(typed, verdict):
    assert bank.everything()["pair-before-the-deal"].draw(0).judge(typed).verdict == verdict


@pytest.mark.parametrize(
    ("typed", "answer", "verdict"),
    [
        ("0.167 + 0.167 + 0.167", Fraction(1, 2), "right"),
        ("1 - 0.923^13", 1 - Fraction(12, 13) ** 13, "right"),
        ("0.001 + 0.001", 1 - Fraction(999, 1000) ** 2, "unclear"),  # exact terms, wrongly added
        ("0.5004", Fraction(1, 2), "wrong"),
        ("0.9991", 0.99937, "wrong"),
        ("884641", 884_640, "wrong"),
    ],
)
def test_only_rounding_on_the_way_is_forgiven(typed, answer, verdict):
    assert judge(typed, answer).verdict == verdict


def test_a_mistake_is_named_though_it_was_worked_with_rounded_numbers():
    known = [Mistake(THIRTEENTH + Fraction(1, 17), "Added")]
    assert judge("0.0769 + 0.0588", Fraction(29, 221), "probability", known).mistake == "Added"
    assert judge("0.13572", Fraction(29, 221), "probability", known).mistake == "Added"


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Fraction(121, 1728), "121/1728 ≈ 0.0700"),
        (121 / 1728, "about 0.0700"),
        (Fraction(7, 100), "7/100 = 0.07"),
        (Fraction(20_001, 10_000), "20001/10000 ≈ 2.00"),
        (1234.01, "about 1,234.0"),
    ],
)
def test_a_rounded_result_shows_its_last_zeros_and_so_is_accepted(value, text):
    assert shown(value) == text
    assert judge(text.split()[-1], value).verdict == "right"


@cases(
    right=["Answer: B", "I think b", "B - it has no memory", "b) because dice forget", "B!"],
    unclear=[
        "A or B",
        "not B",
        "B, no wait, A",
        "B: Yes, it is due.",
        "a six is no likelier",
        "B - or maybe C",
    ],
    wrong=["its A", "yes it is due", "A because it is late", "Option C"],
)
def test_a_choice(typed, verdict):
    options = ["Yes, it is due.", "No, the die has no memory.", "Nobody can say."]
    wrong = [(options[0], "Due"), (options[2], "Gave up")]
    due = Choice(text="Is a six due?", answer=options[1], options=options, mistakes=wrong)
    assert due.judge(typed).verdict == verdict


@cases(
    right=["S = {H1, H2, T1, T2}", "H1/H2/T1/T2", "H1 or H2 or T1 or T2", "Outcomes: h1 h2 t1 t2"],
    unclear=["1H, 2H, 1T, 2T", "H1, H2, T1, T2, so"],
    wrong=["H1, H2, T1, T3", "H1/H2/T1", "1H, 2H"],
)
def test_a_list(typed, verdict):
    outcomes = [(side, number) for side in "HT" for number in (1, 2)]
    assert Listing(text="A coin and a spinner.", answer=outcomes).judge(typed).verdict == verdict


@cases(
    right=["a) 1/6 b) 5/6", "(a) 1/6, (b) 5/6", "a) 1/6; b) 5/6", "1/6, 5/6", "0,167, 0,833"],
    unclear=["b) 5/6 a) 1/6", "b) 5/6; a) 1/6", "a) 1/6", "1/6 5/6", "1/6, 5/6, 1"],
    wrong=["a) 5/6 b) 1/6", "1/6, 1/6"],
)
def test_parts_on_one_line(typed, verdict):
    parts = [Number(text="P(six)?", answer=SIXTH), Number(text="P(no six)?", answer=1 - SIXTH)]
    assert Parts(text="Roll a die.", parts=parts).judge(typed).verdict == verdict


@cases(right=["Evens", "50/50", "even chance."], unclear=["not unlikely"], wrong=["very likely"])
def test_a_place_on_the_scale(typed, verdict):
    assert Scale(text="Toss a coin.", events={"Heads": 0.5}).judge(typed).verdict == verdict


@cases(
    right=[
        *("P(six) = 1/6", "P(X = 6) = 1/6", "P(A) = 1/6", "the chance of getting a 6 is 1/6"),
        *(
            "1/6 chance of a six",
            "1/6 of the time",
            "I think the answer is 1/6",
            "1/6 of the rolls",
        ),
    ],
    unclear=[
        *("P(no six) = 1/6", "the chance of missing is 1/6", "1/6 that it fails", "P(A') = 1/6"),
        *("1/6 is a myth", "what's left after 1/6", "left after 1/6", "P(five) = 1/6"),
        *("P(X < 6) = 1/6", "P(X ≠ 6) = 1/6", "P(~A) = 1/6", "P(¬A) = 1/6", "P(A^c) = 1/6"),
        *(r"P(\bar{A}) = 1/6", "P(Ā) = 1/6", "miss: 1/6", "1/6 chance of no six", "1/6 (lies)"),
        *("1/6 of the answer", "1/6 times the chance", "1/6 so it is a myth", "fools say 1/6"),
        *("1/6 chance of a 5", "1/6 chance that it misses", "1/6 short", "1/6 att missa"),
        "1/6 is an error",
    ],
    wrong=["P(six) = 5/6", "the chance of a six is 1/5"],
)
def test_only_words_that_are_known_to_leave_a_number_alone_are_passed_over(typed, verdict):
    text = "A roll misses, and fails, unless it is a six. Find the probability of a six."
    assert Number(text=text, answer=SIXTH).judge(typed).verdict == verdict


@cases(
    right=["P(not red) = 3/4", "the chance it isn't red is 3/4", "3/4 chance of no red", "3/4"],
    unclear=["P(red) = 3/4", "3/4 red", "P(not blue) = 3/4", "not 3/4", "3/4 is not red or is it"],
)
def test_an_event_is_denied_just_when_the_question_denies_it(typed, verdict):
    task = Number(text="One is red, and 3 are blue. What is P(not red)?", answer=Fraction(3, 4))
    assert task.judge(typed).verdict == verdict


@pytest.mark.parametrize("word", ["more", "fewer", "wrong", "lost", "thousand", "off", "twice"])
def test_a_word_that_changes_a_number_is_not_borrowed_from_the_question(word):
    assert judge("4 wombats", 4, question=f"How many wombats {word}?").verdict == "right"
    assert judge(f"4 {word}", 4, question=f"How many wombats {word}?").verdict == "unclear"
