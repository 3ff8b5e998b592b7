// Shows a step's teaching one part at a time. Without this script, the page shows all of it.
const main = document.querySelector("main");
const reader = main.querySelector(".reader");
const parts = [...reader.querySelectorAll(".idea, .moves > li")];
const [previous, next] = main.querySelectorAll("[data-turn]");
const start = main.querySelector("[data-continue]");
const dots = main.querySelector(".part-dots");
dots.append(...parts.map(() => document.createElement("span")));
const last = parts.length - 1;
const within = (place) => Math.max(0, Math.min(place, last));
let place, turnedAt;

function show(wanted) {
  const focused = document.activeElement;
  place = within(wanted);
  parts.forEach((part, at) => {
    part.classList.toggle("current", at === place);
    dots.children[at].classList.toggle("reached", at <= place);
  });
  main.classList.toggle("at-end", place === last);
  previous.hidden = place === 0;
  next.hidden = place === last;
  start.classList.toggle("primary", place === last);
  if (focused?.hidden) (place === last ? start : next).focus({ preventScroll: true });
  keepEarlierMoves();
}

// The latest moves stay above the present one, as many as the screen has room for.
function keepEarlierMoves() {
  const page = document.documentElement;
  for (const part of parts) part.classList.remove("earlier-move");
  for (let at = place - 1; parts[at]?.matches("li"); at--) {
    parts[at].classList.add("earlier-move");
    if (page.scrollHeight > innerHeight) return parts[at].classList.remove("earlier-move");
  }
}

// The address keeps the place for a reload. Back leaves the step in one press.
function turn(by) {
  show(place + by);
  history.replaceState(history.state, "", place ? `#part-${place + 1}` : location.pathname + location.search);
  scrollTo(0, 0);
}
const addressed = () => location.hash.match(/^#part-(\d+)$/)?.[1];

for (const button of [previous, next]) {
  button.addEventListener("click", ({ timeStamp }) => {
    turn(Number(button.dataset.turn));
    turnedAt = timeStamp;
  });
}
// The link takes the place of a button that goes, so the second tap of two must not follow it.
start.addEventListener("click", (event) => {
  const hasMoved = place === 0 || place === last;
  if (hasMoved && event.detail && event.timeStamp - turnedAt < 400) event.preventDefault();
});
document.addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey, shiftKey }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !(altKey || ctrlKey || metaKey || shiftKey)) turn(by);
});
addEventListener("hashchange", () => addressed() && show(addressed() - 1));
addEventListener("resize", keepEarlierMoves);

main.classList.add("paged");
show((addressed() ?? 1) - 1);
reader.setAttribute("aria-live", "polite");
