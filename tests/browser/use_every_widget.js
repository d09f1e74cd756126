// Presses a button of every panel of a lesson, and gives what each then complains of, by its place.
async () => {
  const PRESSES = [
    "[data-do=show], [data-do=help]", // a question
    "form .sf-main:not([aria-disabled=true])", // an editor, a prediction or a tally
    "button.sf-main:not([aria-disabled=true])",
    "button[data-do]:not([aria-disabled=true], [aria-pressed=true])",
    "input[type=range]",
  ];
  const until = (panel, isSo) =>
    new Promise((done) => {
      const watcher = new MutationObserver(() => isSo() && done(watcher.disconnect()));
      watcher.observe(panel, { attributes: true, childList: true, subtree: true });
    });

  function fillIn(form) {
    form?.querySelector("[type=radio]")?.click();
    for (const box of form?.querySelectorAll("input[type=text]") ?? []) box.value ||= "1";
  }

  // Laying out and painting the whole lesson after each press would cost more than Python does.
  const article = document.querySelector("article");
  article.hidden = true;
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
    await until(panel, () => panel.dataset.version !== version && !panel.textContent.includes("Running…"));
    const problems = panel.querySelectorAll(".sf-problem, .sf-editor-problem");
    said[panel.parentNode.dataset.panel] = [...problems].map((each) => each.textContent).join("");
  }
  article.hidden = false;
  return said;
}
