// A teacher's page refreshes #watched while work is under way, and keeps the reader's place in it.
import { withdrawReport } from "./lib/network.js";

const isWatched = ({ target }) => target.id === "watched";
const stops = () => [...document.querySelectorAll("#watched :is(a, summary, [tabindex])")];
const nameOf = (stop) => stop.getAttribute("href") ?? stop.closest("[id]").id;
const namesakes = (name) => stops().filter((stop) => nameOf(stop) === name);

// Each of these notes something, and returns the function that puts it back.
function folds() {
  const noted = [...document.querySelectorAll("#watched details")].map(({ id, open }) => [id, open]);
  return () => {
    for (const [id, open] of noted) document.getElementById(id)?.toggleAttribute("open", open);
  };
}

function focus() {
  if (!stops().includes(document.activeElement)) return () => {};
  const name = nameOf(document.activeElement);
  const at = namesakes(name).indexOf(document.activeElement);
  return () => namesakes(name)[at]?.focus({ preventScroll: true });
}

function scroll() {
  const grid = () => document.getElementById("grid");
  const top = () => grid()?.getBoundingClientRect().top;
  const [pageY, gridY, inner] = [scrollY, top(), [grid()?.scrollLeft, grid()?.scrollTop]];
  return () => {
    grid()?.scrollTo(...inner);
    // Someone who has scrolled to the grid stays on it when what is above it grows.
    if (pageY > 0 && gridY < innerHeight / 2 && grid()) scrollBy(0, top() - gridY);
    else scrollTo(scrollX, pageY);
  };
}

let restorers = [];
document.addEventListener("htmx:beforeRequest", (event) => {
  if (isWatched(event) && document.hidden) event.preventDefault();
});
document.addEventListener("htmx:beforeSwap", (event) => {
  if (!isWatched(event) || event.detail.isError) return;
  withdrawReport();
  if (event.detail.shouldSwap) restorers = [folds(), focus(), scroll()];
});
document.addEventListener("htmx:afterSwap", (event) => {
  if (isWatched(event)) for (const restore of restorers) restore();
});
