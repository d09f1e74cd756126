"""Reads the sets of typed answers in `samples`, and counts what the judge makes of them.

A line in square brackets names a question of the bank, perhaps with one of its blanks, and its
right answer follows. For what the bank lacks, [own: pounds] makes a question with that unit, and
[own list] makes one that asks for a list.
Under it, + starts an answer that a teacher would accept, and - one that a teacher would not.

    python -m tests.exercises.answers.labelled
"""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from snapflake.exercises import Listing, Number, bank

SETS = sorted((Path(__file__).parent / "samples").glob("*.txt"))


class Labelled(NamedTuple):
    question: str
    typed: str
    label: str
    verdict: str


def judge_of(question, key):
    name, _, detail = question.partition(": ")
    if name == "own":
        return Number(text="How much?", answer=key, kind="number", unit=detail).judge
    if name == "own list":
        return Listing(text="Which cards?", answer=key.split(", ")).judge
    task = bank.everything()[name].draw(0)
    judge = (lambda typed: task.judge_blank(detail, typed)) if detail else task.judge
    assert judge(key).verdict == "right", f"The answer to {question} is no longer {key}."
    return judge


def judged(path):
    for line in path.read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"\[(.*?)\] (.*)", line):
            question, judge = heading[1], judge_of(*heading.groups())
        elif line.startswith(("+ ", "- ")):
            label = "right" if line[0] == "+" else "wrong"
            yield Labelled(question, line[2:], label, judge(line[2:]).verdict)


if __name__ == "__main__":
    for path in SETS:
        answers = list(judged(path))
        counts = Counter((answer.label, answer.verdict) for answer in answers)
        print(path.name)
        for (label, verdict), count in sorted(counts.items()):
            print(f"  {count:4} {label} answers are judged {verdict}")
        for answer in answers:
            if answer.verdict != answer.label:
                print(
                    f"    {answer.label} but {answer.verdict}: {answer.typed}  [{answer.question}]"
                )
