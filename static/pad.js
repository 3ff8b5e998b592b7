// The answer pad, for touch screens. It types into the form's own inputs, so nothing else knows of it.
import { press, view } from "./lib/pad-state.js";

const root = document.documentElement;
let pad, active, suit, suitGiver, wantsDigits, wantsKeyboard;

const all = (selector, parent = pad) => [...parent.querySelectorAll(selector)];
const inputs = () => all("[data-entry]", pad.closest("form"));

// The pad's state. Texts are read afresh, since a keyboard or another script may have changed them.
function read() {
  const rows = all("[data-row]", pad.closest("form"));
  const boxes = inputs().map((input) => ({
    name: input.name,
    text: input.value,
    isTyped: input.type === "text",
    entry: input.dataset.entry,
    series: input.dataset.series,
    row: rows.indexOf(input.closest("[data-row]")) + 1,
    most: Number(input.dataset.most ?? 0),
    words: input.dataset.words?.split(" ") ?? [],
  }));
  return {
    boxes,
    active: boxes[inputs().indexOf(active)],
    selection: [active.selectionStart, active.selectionEnd],
    suit,
    wantsDigits,
    wantsKeyboard,
    wordKeys: all(".word[data-key=whole]").map((key) => key.value),
    keysets: all(".keys").flatMap((keys) => keys.dataset.for.split(" ")),
  };
}

// Brings the form to a new state.
function write(state) {
  // A phone looks at `inputmode` only as a box takes the focus.
  if (state.wantsKeyboard !== wantsKeyboard) active.blur();
  ({ suit, wantsDigits, wantsKeyboard } = state);
  for (const [at, input] of inputs().entries()) {
    if (input.value === state.boxes[at].text) continue;
    input.value = state.boxes[at].text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const wanted = inputs()[state.boxes.indexOf(state.active)];
  wanted.focus({ preventScroll: true });
  if (state.active.isTyped) wanted.setSelectionRange(...state.selection);
}

function drawBox(input, { isOffered, tiles }) {
  input.dataset.keyboard ??= input.inputMode;
  input.inputMode = wantsKeyboard ? input.dataset.keyboard : "none";
  input.toggleAttribute("data-active", input === active);
  input.toggleAttribute("data-long", input.value.length > 6);
  input.hidden = !isOffered;
  if (input.nextElementSibling?.matches(".tiles")) input.nextElementSibling.remove();
  const keys = tiles.map((name) => all("[data-key=tile]").find((key) => key.value === name));
  if (!keys.length || !keys.every(Boolean)) return;
  const faces = Object.assign(document.createElement("span"), { className: "tiles", ariaHidden: "true" });
  faces.append(...keys.map((key) => key.querySelector(".tile").cloneNode(true)));
  input.after(faces);
}

function drawKeys({ shown, pressed, canRepeat }) {
  for (const part of all("[data-for]")) part.hidden = !part.dataset.for.split(" ").some((name) => shown.includes(name));
  for (const key of all("[data-key=whole], [data-key=tile], [data-key=suit]")) {
    key.ariaPressed = pressed.includes(key.value);
  }
  for (const key of all("[data-key=same]")) key.disabled = !canRepeat;
  for (const hint of all("[data-hint-for]", active.form)) hint.hidden = hint.dataset.hintFor !== active.dataset.entry;
}

// Finds the pad of the question that is on the page now, if any, and brings it up to date.
function draw() {
  const found = document.querySelector("[data-pad]");
  const giver = document.querySelector("[data-suit]");
  // A paper keeps one pad for all its questions.
  if (found !== pad || giver !== suitGiver) {
    suitGiver = giver;
    suit = giver?.dataset.suit || found?.querySelector("[data-key=suit]")?.value;
  }
  if (found !== pad) {
    pad = found;
    pad?.lastElementChild.append(...all(".actions > :is(.primary, [name=no_yaku])", pad.parentElement));
  }
  root.classList.toggle("has-pad", Boolean(pad));
  root.classList.toggle("pad-up", Boolean(pad && !wantsKeyboard));
  root.classList.toggle("docked", pad ? !wantsKeyboard : Boolean(document.querySelector(".taps, .verdict .onward")));
  if (!pad) return;
  const present = inputs();
  const focused = [document.activeElement, active].find((each) => present.includes(each));
  if (focused !== active) wantsDigits = false;
  active = focused ?? present.find((each) => each.autofocus) ?? present[0];
  pad.hidden = false;
  const look = view(read());
  for (const [at, input] of present.entries()) if (input.type === "text") drawBox(input, look.boxes[at]);
  drawKeys(look);
  root.style.setProperty("--pad", `${pad.offsetHeight}px`);
}

// Scrolls no further than it must, so that the hand stays in view too.
function reveal() {
  if (!pad || wantsKeyboard) return;
  const covered = (part) => part.getBoundingClientRect().bottom + 4 - pad.getBoundingClientRect().top;
  // The latest hint and the buttons under it come into view only as far as the hand allows.
  const buttons = active.form.querySelector(".rung + .help-buttons");
  const hand = active.form.querySelector("[data-hand]") ?? active.form;
  const forHint = buttons ? Math.min(covered(buttons), hand.getBoundingClientRect().top - 2) : 0;
  const distance = Math.max(covered(active.parentElement), forHint);
  if (distance > 0) scrollBy(0, distance);
}

function follow() {
  draw();
  requestAnimationFrame(reveal);
}

function onClick({ target }) {
  const menu = target.closest("[data-menu]");
  if (menu) menu.ariaExpanded = menu.ariaExpanded !== "true";
  const key = target.closest("[data-pad] [data-key]");
  if (!key) return;
  active.focus({ preventScroll: true });
  write(press(read(), key.dataset.key, key.value));
  follow();
}

if (matchMedia("(pointer: coarse)").matches) {
  document.addEventListener("click", onClick);
  // A key leaves the focus, and so the caret, in the box.
  document.addEventListener("mousedown", (event) => event.target.closest("[data-pad]") && event.preventDefault());
  // Safari shows a key as pressed only if something listens for touches.
  document.addEventListener("touchstart", () => {}, { passive: true });
  document.addEventListener("focusin", ({ target }) => target.matches("[data-entry]") && follow());
  for (const name of ["input", "refilled", "htmx:afterSwap"]) document.addEventListener(name, draw);
  for (const name of ["DOMContentLoaded", "htmx:afterSettle"]) document.addEventListener(name, follow);
  draw();
}
