// Small enhancements. Every page works without them.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `zone=${zone}; path=/; max-age=34560000; samesite=lax`;

const trouble = document.getElementById("trouble");
function report(kind) {
  trouble.hidden = false;
  trouble.textContent = trouble.dataset[kind];
}
document.addEventListener("htmx:sendError", () => report("network"));
document.addEventListener("htmx:timeout", () => report("network"));
document.addEventListener("htmx:responseError", () => report("server"));
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // A refusal that names its own swap carries the form again, with what was typed.
  if (detail.xhr.getResponseHeader("HX-Reswap")) {
    detail.shouldSwap = true;
    detail.isError = false;
  }
  if (detail.shouldSwap) trouble.hidden = true;
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if (event.isComposing || event.keyCode === 229) return;
  // A held key must not check the answer and skip its explanation too.
  if (event.repeat && event.target.tagName !== "TEXTAREA") event.preventDefault();
  else if (event.target === document.body) document.querySelector("[data-next]")?.click();
});
