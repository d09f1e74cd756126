"""A function that passes is right: each plausible slip in one must fail its check."""

import re

import pytest

from snapflake.exercises import Function, bank
from tests.lessons.reading import LESSONS, cells

# For each function that a pupil writes: some of the model's code, and a slip to put in its place.
SLIPS = {
    "write-count-matches": [
        ("place % 13 + 1", "(place + 1) % 13"),
        ("place % 13 + 1", "(place + 1 if place < 13 else place - 12)"),
        ("place % 13 + 1", "place % 12 + 1"),
        ("range(len(cards))", "range(1, len(cards))"),
        ("range(len(cards))", "range(len(cards) - 1)"),
        ("== call", "in (call, cards[place - 1] if 0 < place < 10 else 0)"),
        ("matches += 1", "matches = 1"),
    ],
    "write-binomial-chance": [
        ("p**k * (1 - p) ** (n - k)", "p**n"),
        ("p**k * (1 - p) ** (n - k)", "(1 - p) ** k * p ** (n - k)"),
        ("** (n - k)", "* (n - k)"),
        ("** (n - k)", "** k"),
    ],
    "write-expected-value": [
        ("value * p", "abs(value) * p"),
        ("chances.items())", "chances.items()) / len(chances)"),
        ("chances.items()", "list(chances.items())[:3]"),
        ("value * p", "int(value) * p"),
    ],
    "write-first-snap": [
        ("(flip - 1) % 13 + 1", "flip % 13"),
        ("(flip - 1) % 13 + 1", "flip"),
        ("(flip - 1) % 13 + 1", "flip if flip <= 13 else flip - 13"),
        ("(call, beneath)", "(call,)"),
        ("card in (call, beneath)", "(card == call) != (card == beneath)"),
        ("return flip", "return call"),
        ("return flip", "return cards.index(card) + 1"),
        ("enumerate(cards,", "enumerate(cards[:-1],"),
    ],
    "write-median-wait": [
        ("> 0.5", ">= 0.5"),
        ("return tries", "return round(1 / p)"),
        ("return tries", "return round(0.693 / p)"),
        ("tries = 1", "tries = 2"),
    ],
    "write-count-pairs": [
        ("range(1, len(cards))", "range(2, len(cards))"),
        ("range(1, len(cards))", "range(1, len(cards) - 1)"),
        ("range(1, len(cards))", "range(1, len(cards), 2)"),
        ("== cards[place - 1]", "in cards[:place]"),
        ("return pairs", "return len(cards) - len(set(cards))"),
    ],
    "write-p-value": [
        (">= seen", "<= seen"),
        (">= seen", "== seen"),
        ("result >= seen", "abs(result) >= abs(seen)"),
        ("in simulated", "in set(simulated)"),
        ("/ len(simulated)", "/ (len(simulated) + 1)"),
    ],
    "write-share-last": [
        ("max(", "min("),
        ("max(", "sum("),
        ("k=hands", "k=min(hands, 2)"),
        ("max(rng.choices(theirs, k=hands))", "rng.choice(theirs)"),
        ("max(rng.choices(mine, k=hands))", "rng.choice(mine)"),
        ("last += 0.5", "last += 1"),
    ],
    "write-rounds-to-lose": [
        ("roll <= 2", "roll < 2"),
        ("roll <= 2", "roll <= 3"),
        ("roll <= 3", "roll <= 2"),
        ("roll <= 3", "roll <= 4"),
        ('else:\n            state = "Few"', "else:\n            pass"),
        ("return rounds", "return rolls.index(roll) + 1"),
        ("return rounds", "return len(rolls)"),
    ],
    "write-one-step": [
        ("arrows[i][j]", "arrows[j][i]"),
        ("now[i]", "now[j]"),
        ("range(len(now))", "range(min(len(now), 3))"),
        ("for i in positions", "for i in (0, 1)"),
    ],
    "write-lopsided": [
        (" or ", " and "),
        ("theirs >= wins", "theirs > wins"),
        ("theirs >= wins", "mine <= 7"),
        ("games - mine", "20 - mine"),
        ("games - mine", "sum(rng.random() < 0.5 for _ in range(games))"),
    ],
    "write-my-throw": [
        ("max(spare, key=lambda card: unseen[card])", "max(spare)"),
        ("max(spare, key=lambda card: unseen[card])", "max(unseen, key=unseen.get)"),
        ("max(spare,", "max(they_want,"),
        ("max(spare,", "max(spare[:2],"),
        ("return safe[0]", "return spare[-1]"),
    ],
    "write-a-coach": [
        (" and flake in wanted", ""),
        ("[n for", "[n * wanted.count(flake) for"),
        ("sum(helpful)", "max(helpful, default=0)"),
        ("sum(unseen.values())", "len(unseen)"),
    ],
    "write-class-total": [
        ("place % 13 + 1", "(place + 1 if place < 13 else place - 12)"),
        ("in decks:", "in decks[:1]:"),
        ("in decks:", "in decks[:2]:"),
        ("total += 1", "total += card"),
        ("in decks:\n", "in decks:\n        total = 0\n"),
    ],
    "write-snaps-lost": [
        ("mine > max(rivals)", "mine >= max(rivals)"),
        ("max(rivals)", "max(rivals[:2])"),
        ("max(rivals)", "max(rivals[0], rivals[-1])"),
        ("max(rivals)", "rivals[-1]"),
        ("max(rivals)", "sum(rivals) / len(rivals)"),
    ],
    "write-covariance": [
        ("gap_x * gap_y", "abs(gap_x * gap_y)"),
        ("gap_x * gap_y", "gap_x * gap_x"),
        ("total +=", "total ="),
        ("total / len(xs)", "total / (len(xs) - 1)"),
        (") / len(", ") // len("),
    ],
    "mend-the-host": [
        ("door in others if door != prize", "door in range(doors) if door != prize"),
        ("door != prize", "door != 0"),
        ("if door != prize]", "if door == prize] or others"),
        ("if door != opened", "if door != prize"),
        ("range(1, doors)", "range(1, 3)"),
    ],
    "write-the-update": [
        ("sum(products)", "products[0] + products[1]"),
        ("sum(products)", "sum(products[:3])"),
        ("sum(products)", "products[0] + products[-1]"),
        ("sum(products)", "sum(priors)"),
        ("sum(products)", "sum(set(products))"),
        ("priors[n] * likelihoods[n]", "priors[n] + likelihoods[n]"),
        ("product / total", "round(product / total, 2)"),
    ],
    "write-the-riffle": [
        ("bottom.pop(0)", "bottom.pop()"),
        ("bottom.pop(0)", "bottom[0]"),
        ("new_deck.append(bottom.pop(0))", "new_deck.insert(0, bottom.pop(0))"),
        ('tosses.count("H")', "len(deck) // 2 if 'H' in tosses else 0"),
    ],
}
FUNCTIONS = [name for name, each in bank.everything().items() if isinstance(each.draw(), Function)]


def written(source, name):
    names = {}
    exec(source, names)
    return names[name]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_slip_fails(name):
    task = bank.everything()[name].draw()
    assert len(SLIPS[name]) >= 4
    passed = []
    for right, wrong in SLIPS[name]:
        assert right in task.code
        slip = written(task.code.replace(right, wrong), task.name)
        if bank.passes(name, slip):
            passed.append(wrong)
    assert passed == []
    assert task.judge(slip).verdict in ("wrong", "unclear")  # Check tries the same cases


def test_a_cell_that_waits_for_a_function_asks_its_check():
    waiting = [
        cell.source
        for path in LESSONS
        for cell in cells(path, "code")
        if "run this cell again" in cell.source
    ]
    assert len(waiting) >= 7
    for source in waiting:
        [(name, function)] = re.findall(r'if passes\("([\w-]+)", (\w+)\):', source)
        task = bank.everything()[name].draw()
        assert function == task.name and bank.passes(name, task.answer)
