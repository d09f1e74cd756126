"""Records a release: `python -m tests.release.record NAME` fills tests/release/samples/NAME."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from snapflake import widgets
from snapflake.cli import main
from snapflake.exercises import bank
from tests.lessons.reading import NOTEBOOKS, ROOT, cells
from tests.release import offer

SAMPLES = Path(__file__).with_name("samples")
NAMES = Path(__file__).with_name("names.json")  # the public names of every release
OPTIONS = Path(__file__).with_name("options.json")  # what saved choices stand for


def record_offer(folder):
    parts = {
        "results": {name: offer.members(each) for name, each in offer.results().items()},
        "commands": offer.commands(),
        "games": offer.seeded_games(),
        "questions": offer.questions(),
        "lessons": {path.name: [cell.source for cell in cells(path, "code")] for path in NOTEBOOKS},
        "predictions": dict.fromkeys(bank.predictions()),
    }
    for name, part in parts.items():
        write(folder / f"{name}.json", part)
    write(NAMES, json.loads(NAMES.read_bytes()) | offer.public_names(ROOT))
    write(OPTIONS, offer.options())


def write(path, part):
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in part.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def record_work(folder):
    """A made-up pupil answers every question, and a made-up class hands in a tally."""
    os.environ["SNAPFLAKE_WORK"] = str(folder / "work")
    widgets.Progress().do("switch", {"code": "P01"})
    widgets.Prediction("four-call-matches").do("guess", {"answer": "40"})
    for name, question in bank.questions().items():
        typed = question.draw().key.split()
        box = widgets.QuestionBox(name)
        box.do("help")
        box.do("check", {"answer": typed[-1 if "about" in typed else 0] if typed else "In words."})
    row = {"group": "1", "cards": "104", "call_only": "8", "pair_only": "5", "both": "1"}
    widgets.TallyBoard("straight_deals", "9B").do("enter", row)
    row = {"group": "1", "different": "22", "two_alike": "7", "all_alike": "1"}
    widgets.TallyBoard("instruction_cards", "9B").do("enter", row)


def record_homework(folder):
    questions = ["first-call", "bus-and-late", "due-or-not"]
    main(["homework", *questions, "--count", "2", "--seed", "1", "--out", str(folder)])
    form = "Code,Q1,Q2,Q3\nP01,1/2,A,Cards are used up.\nP02,1/8,B,\n"
    (folder / "handed-in" / "form.csv").write_text(form, encoding="utf-8")
    main(["mark", str(folder)])
    for page in folder.rglob("*.html"):
        page.unlink()


def record_edition(folder):
    with tempfile.TemporaryDirectory() as lessons:
        main(["lab", lessons, "--copy-only"])
        shutil.copy(Path(lessons, ".snapflake-edition.json"), folder / "edition.json")


if __name__ == "__main__":
    release = SAMPLES / sys.argv[1]
    release.mkdir(parents=True)
    record_offer(release)
    record_work(release)
    record_homework(release / "homework")
    record_edition(release)
