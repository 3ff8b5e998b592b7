// Enter moves through a question's boxes before it turns the page.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  const boxes = [...document.querySelectorAll("#desk .boxes input")];
  const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
  if (next) {
    event.preventDefault();
    next.focus();
  }
});

document.addEventListener("input", () => document.getElementById("saved")?.replaceChildren());

// A save that failed is tried again until it goes through.
let retry;
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  clearTimeout(retry);
  if (!detail.successful) retry = setTimeout(() => htmx.trigger("#saved", "save"), 2000);
});
