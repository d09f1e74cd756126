"""Times a click in real JupyterLab, up to the frame that shows it: `python benchmarks/clicks.py`.

The baselines are the least that a widget can do (a button that changes a number), and the usual
way to draw in a notebook (a Matplotlib chart in an Output).
"""

import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.browser.lab import Lab, lab_server
from tools.chromium import chromium

ROUNDS, CLICKS = 5, 10  # the cases take turns, so that a busy spell slows them all alike
IMPORTS = """import ipywidgets as ui, matplotlib.pyplot as plt
from snapflake import snap
from snapflake.widgets import SnapStepper, SnowStepper"""
COUNTER = """button, number = ui.Button(), ui.HTML("0")
button.on_click(lambda _: setattr(number, "value", str(int(number.value) + 1)))
ui.VBox([button, number])"""
CHART = """draw, output, heights = ui.Button(), ui.Output(), [1] * 13
@draw.on_click
@output.capture(clear_output=True, wait=True)
def _(_):
    heights[0] += 1
    plt.bar(range(13), heights)
    plt.show()
ui.VBox([draw, output])"""
LONG_GAME = 'SnapStepper(snap.Rules(7, "one_loser"), seed=1, turn=99_999)'

# Each case: its cell, the button to press, and the part that changes once Python has answered.
STEP, BACK, VERSION = "[data-do=step]", "[data-do=back]", ".sf"
CASES = {
    "Baseline: a button and a number": (COUNTER, "button", ".widget-html-content"),
    "Baseline: a Matplotlib chart": (CHART, "button", "img"),
    "Irish Snap, 4 players": ('SnapStepper(snap.Rules(4, "one_loser"), seed=1)', STEP, VERSION),
    "Irish Snap, 16 players": ("SnapStepper(snap.Rules(16), seed=2)", STEP, VERSION),
    "Irish Snap, Back from turn 99,999": (LONG_GAME, BACK, VERSION),
    "Älska Snö, 2 players": ("SnowStepper(seed=1)", STEP, VERSION),
    "Älska Snö, 12 players": ('SnowStepper(["greedy"] * 12, seed=1)', STEP, VERSION),
}
TIME_CLICKS = """async (output, [button, part, clicks]) => {
  const look = () => {
    const found = output.querySelector(part);
    return found && (found.dataset.version ?? found.src ?? found.textContent);
  };
  const times = [];
  while (times.length < clicks) {
    const [before, start] = [look(), performance.now()];
    await new Promise(done => {
      const watcher = new MutationObserver(() => {
        if (!look() || look() === before) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(done));
      });
      watcher.observe(output, { subtree: true, childList: true, attributes: true });
      output.querySelector(button).click();
    });
    times.push(performance.now() - start);
    await new Promise(done => setTimeout(done, 50));
  }
  return times;
}"""


def measure(lab: Lab) -> dict[str, list[float]]:
    """Each case's clicks, in milliseconds."""
    lab.open(IMPORTS, *(cell for cell, _, _ in CASES.values()))
    times: dict[str, list[float]] = {name: [] for name in CASES}
    for _ in range(ROUNDS):
        for place, (name, (_, button, part)) in enumerate(CASES.items(), 1):
            output = lab.page.locator(".jp-Cell-outputArea").nth(place)
            output.locator(button).scroll_into_view_if_needed()
            times[name] += output.evaluate(TIME_CLICKS, [button, part, CLICKS])
    return times


def main() -> None:
    """Print a Markdown table."""
    with tempfile.TemporaryDirectory() as home, lab_server(Path(home)) as server, chromium() as app:
        results = measure(lab := Lab(app, server))
        lab.close()
    print("| Click | Median, ms | 95th percentile, ms |\n|---|---|---|")
    for name, times in results.items():
        slow = quantiles(times, n=20, method="inclusive")[-1]
        print(f"| {name} | {median(times):.0f} | {slow:.0f} |")


if __name__ == "__main__":
    main()
