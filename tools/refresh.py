"""Runs notebooks and stores their outputs: `python start.py refresh [NOTEBOOK...]`.

A notebook that has not been run cannot show a widget, and one that is not trusted hides SVG.
So a question is stored as its words, and anything else as a PNG picture, taken in Chromium.
A plain Matplotlib chart is described by `alt` in its cell's metadata.
What an `After` hides goes into its output's metadata, for the site's pages to show in due course.
The manual's derived tables are then written again. `--docs` does that alone.
"""

import base64
import io
import json
import os
import re
import sys
import tempfile
from html import escape, unescape
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from PIL import Image
from playwright.sync_api import Page

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from snapflake.publish.editions.cell_ids import declare_ids  # noqa: E402
from tools.chromium import chromium  # noqa: E402
from tools.manual import write_tables  # noqa: E402

NOTEBOOKS = sorted([*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("notebooks/labs/*.ipynb")])
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
NOTE_WITH_WORDS = re.compile(r'<div class="sf-asleep"><')
NOTE_STYLE = "width: fit-content; padding: 8px; font: 15px sans-serif; background: #eee"
WIDTH, SHARPNESS = 900, 1.5
INLINE_PNG = re.compile(r'(?<=data:image/png;base64,)[^"]+')
PRINT_HIDDEN = """import json
from snapflake.widgets import After
afters = {count: shown for count, shown in Out.items() if isinstance(shown, After)}
print(json.dumps({count: after.pictures for count, after in afters.items() if after.pictures}))"""


class Client(NotebookClient):
    """Leaves what `interact` draws among the cell's outputs, where nbval will look for it."""

    def on_comm_open_jupyter_widget(self, msg: dict) -> None:
        return None

    def clear_output(self, outs: list, msg: dict, cell_index: int) -> None:
        return None


def run(path: Path) -> NotebookNode:
    """The notebook, run from top to bottom in an empty folder with no saved work."""
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.cells.append(nbformat.v4.new_code_cell(PRINT_HIDDEN))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        client = Client(notebook, record_timing=False, coalesce_streams=True, timeout=300)
        client.execute(cwd=folder, env=os.environ | {"SNAPFLAKE_WORK": folder})
    keep_hidden(notebook, json.loads(notebook.cells.pop().outputs[0].text))
    return notebook


def keep_hidden(notebook: NotebookNode, hidden: dict[str, list[str]]) -> None:
    """Give each After's output the HTML that it hides. `hidden` is by the cell's count."""
    for cell in notebook.cells:
        if pictures := hidden.get(str(cell.get("execution_count"))):
            cell.outputs[-1].metadata["hidden"] = [
                INLINE_PNG.sub(lambda png: shrink(base64.b64decode(png[0])), picture)
                for picture in pictures
            ]


def photograph(page: Page, html: str) -> tuple[bytes, int]:
    """A picture of some HTML, and its width on the page."""
    page.set_content(f'<body style="margin:0">{html}</body>')
    png = page.locator("body > :not(style)").first.screenshot(animations="disabled")
    return png, round(Image.open(io.BytesIO(png)).width / SHARPNESS)


def shrink(png: bytes) -> str:
    """The picture in 256 colours, which is a third of the size, as a notebook stores it."""
    image = Image.open(io.BytesIO(png)).convert("RGB")
    image.quantize(256, Image.Quantize.MAXCOVERAGE).save(file := io.BytesIO(), "png", optimize=True)
    return base64.b64encode(file.getvalue()).decode()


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
    output: NotebookNode, widgets: dict[str, NotebookNode], page: Page, alt: str | None
) -> None:
    """Give an output a small PNG, if it is a widget, a drawing or a plot."""
    data = output.get("data", {})
    if WIDGET_VIEW in data:
        state = widgets[data.pop(WIDGET_VIEW)["model_id"]]["state"]
        if "shown" in state:
            body = f'<div class="sf"><div class="sf-body">{state["shown"]["html"]}</div></div>'
            png, width = photograph(page, f"<style>{state['css']}</style>{body}")
            output.metadata["words"] = words_in(state["shown"]["html"])  # for the tests to read
        else:
            alt = controls(state, widgets)
            png, width = photograph(page, f'<p style="{NOTE_STYLE}">{escape(alt)}</p>')
    elif "image/svg+xml" in data:
        png, width = photograph(page, data["image/svg+xml"])
    elif "image/png" in data:
        png = base64.b64decode(data["image/png"])
        width = output.metadata.get("image/png", {}).get("width", Image.open(io.BytesIO(png)).width)
    else:
        return
    data["image/png"] = shrink(png)
    output.metadata["image/png"] = {"alt": alt or data["text/plain"], "width": width}


def store(notebook: NotebookNode, path: Path, page: Page) -> None:
    """Write the notebook with its pictures, and nothing that differs from run to run."""
    widgets = notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {}).get("state", {})
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = with_words_for_widgets(cell.outputs)
            for output in cell.outputs:
                store_picture(output, widgets, page, cell.metadata.get("alt"))
    notebook.metadata = nbformat.from_dict(METADATA)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def refresh(path: Path) -> None:
    """Run one notebook, and store what it shows."""
    notebook = run(path)
    if path.parent.name != "labs":  # whose cells have nbgrader's ids
        declare_ids(notebook)
    with chromium() as browser:
        size = {"width": WIDTH, "height": 700}
        store(notebook, path, browser.new_page(viewport=size, device_scale_factor=SHARPNESS))
    print(f"Refreshed {path.name}: {path.stat().st_size // 1000} kB")


def main(names: list[str]) -> None:
    """Refresh the notebooks named, or all of them, and then the manual."""
    if names != ["--docs"]:
        for path in list(map(Path, names)) or NOTEBOOKS:
            refresh(path)
    for page in write_tables():
        print(f"Rewrote the table in {page.relative_to(ROOT)}")


if __name__ == "__main__":
    main(sys.argv[1:])
