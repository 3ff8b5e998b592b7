// A key follows the link that names it. Presenters' clickers send Page Up and Page Down.
const follow = (key) => {
  const link = document.querySelector(`[data-keys~="${CSS.escape(key)}"]`);
  link?.click();
  return link;
};

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (follow(event.key === " " ? "Space" : event.key)) event.preventDefault();
});

document.querySelector(".reveal").addEventListener("click", () => {
  if (getSelection().isCollapsed) follow("Space");
});
