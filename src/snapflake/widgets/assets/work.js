// Follows panel.js. Adds the download: the file is made in the browser, so it needs no server.

function download({ file, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export default {
  initialize: ({ model }) => void model.on("msg:custom", download),
  render: renderPanel,
};
