// Copying an assignment's link. A site without HTTPS has no clipboard, so there it is only selected.
for (const row of document.querySelectorAll(".posted-link")) {
  const box = row.querySelector("input");
  const button = row.querySelector("button");
  const label = button.textContent;
  box.addEventListener("focus", () => box.select());
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    box.select();
    await navigator.clipboard.writeText(box.value);
    button.textContent = button.dataset.copied;
    setTimeout(() => {
      button.textContent = label;
    }, 2000);
  });
}
