// A key presses the link or button that names it. Presenters' clickers send Page Up and Page Down.
const isFoldedAway = (control) => control.matches("details:not([open]) > :not(summary) *");
const named = (key) =>
  [...document.querySelectorAll(`[data-keys~="${CSS.escape(key)}"]`)].find((control) => !isFoldedAway(control));

document.addEventListener("keydown", (event) => {
  const key = event.key === " " ? "Space" : event.key;
  // Shift may be part of typing a character: a capital L, or a digit on a French keyboard.
  if (event.altKey || event.ctrlKey || event.metaKey || (event.shiftKey && key.length > 1)) return;
  if (event.target.closest("select") && !["ArrowRight", "PageDown"].includes(key)) return;
  if (key === "Space" && event.target.closest("button, summary")) return;
  const control = named(key);
  if (!control) return;
  event.preventDefault();
  if (!event.repeat) control.click();
});

// The second half of a double click may land on the next page, where another button stands.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
});

// A click on the slide follows a link, but sends no form.
document.querySelector(".reveal")?.addEventListener("click", ({ target }) => {
  const control = named("Space");
  if (control?.matches("a") && !target.closest("a") && getSelection().isCollapsed) control.click();
});
