// An address under run/ leads to its lesson, but first offers any notebooks that were stored there.

import { notebookFiles, textOf } from "./notebook_work.js";

const notebooks = (await notebookFiles()).filter(({ path }) => path.endsWith(".ipynb"));
if (!notebooks.length) location.replace(document.getElementById("lesson").getAttribute("href"));
for (const notebook of notebooks) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([textOf(notebook)], { type: "application/octet-stream" })),
    download: notebook.name,
    textContent: notebook.path,
  });
  document.querySelector("#notebooks ul").appendChild(document.createElement("li")).append(link);
  document.getElementById("notebooks").hidden = false;
}
