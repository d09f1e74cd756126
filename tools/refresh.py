"""Runs notebooks and stores their outputs: `python start.py refresh [NOTEBOOK...]`.

A lesson's notebook is first written afresh: see chapter.py. A notebook that has not been run cannot
show a widget, and one that is not trusted hides SVG. So a question is stored as its words, and
anything else as a PNG picture. `--pictures` takes even those again that show nothing new, as after
a change of style. A plain Matplotlib chart is described by `alt` in its cell's metadata.
What an `After` hides also goes into its output's metadata, for the site's pages to show.
The manual's derived tables are then written again. `--docs` does that alone.
"""

import argparse
import base64
import os
import re
import sys
import tempfile
from contextlib import ExitStack
from html import escape, unescape
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from snapflake.course.catalogue import lessons  # noqa: E402
from snapflake.course.model import Ask, Finish, Lesson  # noqa: E402
from snapflake.publish.editions.cell_ids import cell_id  # noqa: E402
from tools.camera import SHARPNESS, Camera, small  # noqa: E402
from tools.chapter import as_checked, chapter_cells, for_readers  # noqa: E402
from tools.chromium import chromium  # noqa: E402
from tools.manual import write_tables  # noqa: E402

FOLDER = ROOT / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
NOTE_WITH_WORDS = re.compile(r'<div class="sf-asleep"><')
NOTE_STYLE = "width: fit-content; padding: 8px; font: 15px sans-serif; background: #eee"
INLINE_PNG = re.compile(r'(?<=data:image/png;base64,)[^"]+')
# Not printed, since nbclient takes minutes to tidy a very long line.
SHOW_HIDDEN = """from snapflake.widgets.questions.after import After, picture_of, words_of
def about(thing):
    css = getattr(thing, "css", "")
    html = thing.html if css else picture_of(thing)
    return {"words": words_of(thing), "html": html, "css": css, "alt": getattr(thing, "alt", "")}
afters = {count: shown for count, shown in Out.items() if isinstance(shown, After)}
hidden = {count: list(map(about, after.things)) for count, after in afters.items()}
display({"application/json": hidden}, raw=True)"""
Hidden = dict[str, list[dict[str, str]]]  # each thing in an After, by its cell's count


class Client(NotebookClient):
    """Leaves what `interact` draws among the cell's outputs, where nbval will look for it."""

    def on_comm_open_jupyter_widget(self, msg: dict) -> None:
        return None

    def clear_output(self, outs: list, msg: dict, cell_index: int) -> None:
        return None


def run(notebook: NotebookNode) -> Hidden:
    """Run it from top to bottom, in an empty folder with no saved work."""
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.cells.append(nbformat.v4.new_code_cell(SHOW_HIDDEN))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        client = Client(notebook, record_timing=False, coalesce_streams=True, timeout=300)
        client.execute(cwd=folder, env=os.environ | {"SNAPFLAKE_WORK": folder})
    return notebook.cells.pop().outputs[0].data["application/json"]


def words_in(html: str) -> str:
    """The text of some HTML, without what its menus offer."""
    html = re.sub(r"<select\b.*?</select>", " ", html, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def with_words_for_widgets(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """A note follows each widget. Where it has the widget's words, it takes the widget's place."""
    kept: list[NotebookNode] = []
    for output in outputs:
        html = output.get("data", {}).get("text/html", "")
        if kept and WIDGET_VIEW in kept[-1].get("data", {}) and NOTE_WITH_WORDS.match(html):
            output.data["text/plain"] = kept.pop().data["text/plain"]
        kept.append(output)
    return kept


def controls(state: NotebookNode, widgets: dict[str, NotebookNode]) -> str:
    """A note to stand in for one of ipywidgets' own widgets, which only a kernel can show."""
    children = [widgets[name.removeprefix("IPY_MODEL_")] for name in state.get("children", ())]
    labels = [child["state"].get("description") for child in children]
    return f"Run this cell to get controls for: {', '.join(filter(None, labels))}."


def store_picture(
    output: NotebookNode, widgets: dict[str, NotebookNode], camera: Camera, alt: str | None
) -> None:
    """Give an output a small PNG, if it is a widget, a drawing or a plot."""
    data = output.get("data", {})
    if WIDGET_VIEW in data:
        state = widgets[data.pop(WIDGET_VIEW)["model_id"]]["state"]
        if "shown" in state:
            picture = camera.panel(state["shown"]["html"], state["css"])
            output.metadata["words"] = words_in(state["shown"]["html"])  # for the tests to read
        else:
            alt = controls(state, widgets)
            picture = camera.picture(f'<p style="{NOTE_STYLE}">{escape(alt)}</p>')
    elif "image/svg+xml" in data:
        picture = camera.picture(data["image/svg+xml"])
    elif "image/png" in data:
        picture = small(base64.b64decode(data["image/png"]))
        width = output.metadata.get("image/png", {}).get("width", round(picture.width * SHARPNESS))
        picture = picture._replace(width=width)
    else:
        return
    data["image/png"] = picture.png
    about = {"alt": alt or data["text/plain"], "width": picture.width, "of": picture.of}
    output.metadata["image/png"] = about


def store_pictures(notebook: NotebookNode, camera: Camera) -> None:
    """Leave nothing that needs a kernel, or that differs from run to run."""
    widgets = notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {}).get("state", {})
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = with_words_for_widgets(cell.outputs)
            for output in cell.outputs:
                store_picture(output, widgets, camera, cell.metadata.get("alt"))
                if "text/html" in output.get("data", {}):
                    output.data["text/html"] = as_checked(output.data["text/html"])
    notebook.metadata = nbformat.from_dict(METADATA)


def make_readable(notebook: NotebookNode, lesson: Lesson, hidden: Hidden, camera: Camera) -> None:
    blocks = {block.id: block for block in lesson.blocks("teacher")}
    for cell in notebook.cells:
        if isinstance(ask := blocks.get(cell.id), Ask):
            cell.outputs[-1].data["text/html"] += str(for_readers(ask, camera))
        if isinstance(blocks.get(cell.id), Finish):
            continue  # a picture would only repeat its words
        for thing in hidden.get(str(cell.get("execution_count")), ()):
            show_hidden(cell.outputs[-1], camera, **thing)


def show_hidden(
    output: NotebookNode, camera: Camera, words: str, html: str, css: str, alt: str
) -> None:
    """Put the picture of a widget, a chart or a drawing under the words that stand for it."""
    if css:
        picture = camera.panel(html, css)
    elif png := INLINE_PNG.search(html):
        picture = small(base64.b64decode(png[0]))
        html = html.replace(png[0], "")  # the site takes it from the chapter's picture
    else:
        picture = camera.picture(html) if alt else None
    if not css:
        output.metadata.setdefault("hidden", []).append(html)
    if picture:
        with_picture = words + picture.html(alt or words_in(words))
        output.data["text/html"] = output.data["text/html"].replace(words, with_picture)


def refresh(path: Path, keeps_pictures: bool = True) -> None:
    """Run one notebook, and store what it shows."""
    lesson = lessons().get(path.stem)
    is_new = lesson and not path.exists()
    notebook = nbformat.v4.new_notebook() if is_new else nbformat.read(path, as_version=4)
    with ExitStack() as open_browser:
        stored = notebook.cells if keeps_pictures else []
        camera = Camera(stored, lambda: open_browser.enter_context(chromium()))
        notebook.cells = chapter_cells(lesson) if lesson else notebook.cells
        hidden = run(notebook)
        store_pictures(notebook, camera)
        if lesson:
            make_readable(notebook, lesson, hidden, camera)
        elif path.parent.name != "labs":  # whose cells have nbgrader's ids
            for cell in filter(lambda cell: cell.cell_type == "code", notebook.cells):
                cell.metadata["snapflake"] = {"id": cell_id(cell)}
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    print(f"Refreshed {path.name}: {path.stat().st_size // 1000} kB")


def main() -> None:
    """Refresh the notebooks named, or all of them, and then the manual."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path)
    parser.add_argument("--pictures", action="store_true")
    parser.add_argument("--docs", action="store_true")
    asked = parser.parse_args()
    every = {*FOLDER.glob("*.ipynb"), *FOLDER.glob("labs/*.ipynb")}
    every |= {FOLDER / f"{name}.ipynb" for name in lessons()}
    if not asked.docs:
        for path in asked.notebooks or sorted(every):
            refresh(path, keeps_pictures=not asked.pictures)
    for page in write_tables():
        print(f"Rewrote the table in {page.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
