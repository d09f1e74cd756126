// Presses a button of every panel in sight, and gives what each then complains of, by its place.
async () => {
  const PRESSES = [
    "[data-do=show], [data-do=help]", // a question
    "form .sf-main:not([aria-disabled=true])", // an editor, a prediction or a tally
    "button.sf-main:not([aria-disabled=true])",
    "button[data-do]:not([aria-disabled=true], [aria-pressed=true])",
    "input[type=range]",
  ];
  const pause = () => new Promise((done) => setTimeout(done, 5));
  const until = async (isSo) => {
    while (!isSo()) await pause();
  };

  function fillIn(form) {
    form?.querySelector("[type=radio]")?.click();
    for (const box of form?.querySelectorAll("input[type=text]") ?? []) box.value ||= "1";
  }

  const said = {};
  for (const panel of [...document.querySelectorAll(".place > .sf")]) {
    const control = PRESSES.map((press) => panel.querySelector(press)).find(Boolean);
    if (!control || !panel.isConnected || panel.closest("details")) continue;
    const { version } = panel.dataset;
    if (control.type === "range") control.dispatchEvent(new Event("input", { bubbles: true }));
    else {
      if (control.type === "submit") fillIn(control.form);
      control.click();
    }
    await until(() => panel.dataset.version !== version && !panel.innerText.includes("Running…"));
    const problems = panel.querySelectorAll(".sf-problem, .sf-editor-problem");
    said[panel.parentNode.dataset.panel] = [...problems].map((each) => each.textContent).join("");
  }
  return said;
}
