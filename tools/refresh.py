"""Runs notebooks and stores their outputs: `python start.py refresh [NOTEBOOK...]`.

A notebook that has not been run cannot show a widget, and one that is not trusted hides SVG.
So each gets a PNG picture, taken in Chromium.
"""

import base64
import io
import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from PIL import Image
from playwright.sync_api import Page

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tools.chromium import chromium  # noqa: E402

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
WIDTH, SHARPNESS = 900, 1.5


def run(path: Path) -> NotebookNode:
    """The notebook, run from top to bottom in an empty folder with no saved work."""
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata = nbformat.from_dict(METADATA)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        client = NotebookClient(notebook, record_timing=False, coalesce_streams=True, timeout=300)
        client.execute(cwd=folder, env=os.environ | {"SNAPFLAKE_WORK": folder})
    return notebook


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


def store_picture(output: NotebookNode, widgets: dict[str, NotebookNode], page: Page) -> None:
    """Give an output a small PNG, if it is a widget, a drawing or a plot."""
    data = output.get("data", {})
    if WIDGET_VIEW in data:
        state = widgets[data.pop(WIDGET_VIEW)["model_id"]]["state"]
        body = f'<div class="sf"><div class="sf-body">{state["shown"]["html"]}</div></div>'
        png, width = photograph(page, f"<style>{state['_css']}</style>{body}")
    elif "image/svg+xml" in data:
        png, width = photograph(page, data["image/svg+xml"])
    elif "image/png" in data:
        png, width = base64.b64decode(data["image/png"]), output.metadata["image/png"]["width"]
    else:
        return
    data["image/png"] = shrink(png)
    output.metadata["image/png"] = {"alt": data["text/plain"], "width": width}


def store(notebook: NotebookNode, path: Path, page: Page) -> None:
    """Write the notebook with its pictures, and nothing that differs from run to run."""
    widgets = notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {}).get("state", {})
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            store_picture(output, widgets, page)
    notebook.metadata = nbformat.from_dict(METADATA)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def main(names: list[str]) -> None:
    """Refresh the notebooks named, or all of them."""
    for path in list(map(Path, names)) or sorted((ROOT / "notebooks").glob("*.ipynb")):
        notebook = run(path)
        with chromium() as browser:
            size = {"width": WIDTH, "height": 700}
            store(notebook, path, browser.new_page(viewport=size, device_scale_factor=SHARPNESS))
        print(f"Refreshed {path.name}")


if __name__ == "__main__":
    main(sys.argv[1:])
