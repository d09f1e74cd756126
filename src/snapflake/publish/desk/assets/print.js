// Adds a button that prints the page, and is not printed itself.
{
  const button = document.createElement("button");
  button.textContent = "Print";
  button.className = "screen-only";
  button.style.cssText = `position: fixed; bottom: 16px; right: 16px; padding: 0.6em 1.4em; border: 0;
    border-radius: 8px; background: #0b62a4; color: #fff; font: 600 16px system-ui, sans-serif;
    cursor: pointer`;
  button.onclick = () => window.print();
  document.body.append(button);
}
