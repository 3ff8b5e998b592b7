// A term opens its definition in place. The focus stays where it was, and so does the typing.
import { request } from "./lib/network.js";

const card = document.getElementById("definition");
const body = card.querySelector(".definition");
const fetched = new Map();
const GAP = 8;
let opener = null;
let wanted = null;

// Beside the term if it can be, but over neither the hand nor the box that is being filled.
const place = () => {
  const term = opener.getBoundingClientRect();
  const [hands, boxes] = ["[data-hand]", "input:focus"].map((selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect()));
  const { offsetWidth: width, offsetHeight: height } = card;
  const left = Math.max(GAP, Math.min(term.left, document.documentElement.clientWidth - width - GAP));
  const lowest = innerHeight - height - GAP;
  const tops = [term, ...hands, ...boxes]
    .flatMap((near) => [near.bottom + GAP, near.top - height - GAP])
    .filter((top) => top >= 0 && top <= lowest);
  const clearOf = (kept) => tops.find((top) => kept.every((it) =>
    top >= it.bottom || top + height <= it.top || left >= it.right || left + width <= it.left));
  const top = clearOf([term, ...hands, ...boxes]) ?? clearOf(hands) ?? Math.max(0, lowest);
  card.style.left = `${left + scrollX}px`;
  card.style.top = `${top + scrollY}px`;
};

const close = () => {
  if (!opener) return;
  if (card.contains(document.activeElement)) opener.focus({ preventScroll: true });
  card.hidePopover?.();
  card.hidden = true;
  opener.removeAttribute("aria-expanded");
  opener = wanted = null;
};

// Fetches a definition, or returns the words for why it could not.
const load = async (address) => {
  const { text, trouble } = await request(address, { headers: { "HX-Request": "true" } });
  if (trouble) return card.dataset[trouble === "network" ? "network" : "server"];
  fetched.set(address, text);
};

const say = (words) => body.replaceChildren(Object.assign(document.createElement("p"), {
  className: "term-name",
  textContent: words,
}));

const show = async (term) => {
  const address = `${term.pathname}${term.hash.slice(1)}/`;
  wanted = address;
  if (!fetched.has(address)) {
    say(card.dataset.loading);
    place();
    const trouble = await load(address);
    if (wanted !== address) return;
    if (trouble) say(trouble);
  }
  if (fetched.has(address)) body.innerHTML = fetched.get(address);
  place();
};

document.addEventListener("click", (event) => {
  const term = event.target.closest("[data-term]");
  if (event.target.closest("#definition > button")) return close();
  if (!term || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (term === opener) return close();
  if (!card.contains(term)) {
    close();
    opener = term;
    term.setAttribute("aria-expanded", "true");
    card.hidden = false;
    card.showPopover?.({ source: term }); // so that Tab leads from the term into the card
  } else if (term === document.activeElement) {
    card.querySelector("button").focus(); // the link is about to be replaced
  }
  show(term);
});

const isOurs = ({ target }) => target.closest?.("[data-term], #definition");
document.addEventListener("mousedown", (event) => isOurs(event) && event.preventDefault());
document.addEventListener("pointerdown", (event) => isOurs(event) || close());
document.addEventListener("htmx:afterSwap", () => opener?.isConnected || close());
addEventListener("resize", () => opener && place());

// Tab goes from box to box and on to the button, past any term that stands among them.
const passOverTerms = (form) => {
  const stops = [...form.querySelectorAll("input:not([type=hidden]), button, [data-term]")];
  const first = stops.findIndex((stop) => stop.matches("input"));
  const last = stops.findLastIndex((stop) => stop.matches("input, button"));
  if (first < 0) return;
  for (const stop of stops.slice(first, last)) if (stop.matches("a")) stop.tabIndex = -1;
};

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing) close();
  if (event.key === "Tab" && event.target.form) passOverTerms(event.target.form);
});
