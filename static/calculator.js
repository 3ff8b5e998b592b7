// The calculator. A tap is drawn at once and kept, in order, until there is something to score.
// The server then applies the taps, and its board replaces the one drawn here.
import { Board } from "./lib/board.js";

const MOST_UNSENT = 40;
const PAUSE = { typing: 350, beforeTheLastTile: 600, afterFailure: 3000 };

const [form, summary, result] = ["calculator", "summary", "result"].map((id) => document.getElementById(id));
const board = new Board(document.getElementById("board"), document.getElementById("palette"));
const boxes = [...form.querySelectorAll("input[type=text]")];
const tileBoxes = boxes.filter((box) => !box.inputMode);
const earlier = []; // the state before each tap, for Undo
let served = board.root.innerHTML;
let taps = [];
let sent = { taps: 0, texts: [] };
let timer;
let focused;

const showsWaits = () => !form.elements.then && !form.elements.try_first.checked;
const hasProblem = () => Boolean(summary.querySelector(".problem"));

// The address follows at once, so a reload loses nothing that the server has yet to see.
function writeAddress() {
  const given = [...new FormData(form)].filter(([name, value]) => value && name !== "drawn_for");
  history.replaceState(null, "", `?${new URLSearchParams([...given, ...taps.map((tap) => ["tap", tap])])}`);
}
// A score that is being replaced is dimmed, and its links do nothing.
function markStale(isStale) {
  summary.inert = isStale;
  result.inert = isStale;
}
function askServer(pause = 0) {
  clearTimeout(timer);
  markStale(true);
  timer = setTimeout(() => {
    timer = null;
    htmx.trigger(form, "recalculate");
  }, pause);
}
function showCount() {
  const line = document.createElement("p");
  line.textContent = board.size ? summary.dataset.some.replace("{count}", board.size) : summary.dataset.none;
  summary.replaceChildren(line);
}
// Shows what the tiles now come to, or has the server say.
function follow(needsServer) {
  const isRefused = hasProblem();
  showCount();
  if (needsServer || isRefused || board.isFull || taps.length >= MOST_UNSENT) return askServer();
  if (board.lacksOnlyTheWinningTile && showsWaits()) return askServer(PAUSE.beforeTheLastTile);
  result.innerHTML = document.getElementById("no-result").innerHTML;
  markStale(false);
}
// Draws the unsent taps on the server's board. Returns whether all of them could be drawn.
const drawTaps = () => taps.map((tap) => board.draw(tap)).every(Boolean);

const focusable = () => [...board.buttons, document.getElementById("undo")];
function noteFocus() {
  focused = { place: focusable().indexOf(document.activeElement), isUndo: document.activeElement.id === "undo" };
}
function restoreFocus() {
  if (focused.place < 0) return;
  const next = focused.isUndo ? focusable().at(-1) : (board.buttons[focused.place] ?? board.buttons.at(-1));
  (board.buttons.length ? next : form.querySelector(".palette button")).focus({ preventScroll: true });
}

function apply(tap) {
  taps.push(tap);
  follow(!board.draw(tap));
}
function undo() {
  const state = earlier.pop();
  if (!state) {
    // What came from the address or the keyboard has no taps, so its last tile goes.
    const last = [...form.querySelectorAll("#entered button")].at(-1) ?? board.buttons.at(-1);
    return last && apply(last.value);
  }
  htmx.trigger(form, "htmx:abort");
  ({ served, taps } = state);
  for (const [at, box] of tileBoxes.entries()) box.value = state.texts[at];
  board.root.innerHTML = served;
  follow(!drawTaps());
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const tap = event.submitter?.value;
  if (!tap) return askServer();
  noteFocus();
  earlier.push({ served, taps: [...taps], texts: tileBoxes.map((box) => box.value) });
  // The mode goes with the tap, because it may have changed by the time the tap is sent.
  apply(tap.includes("-") ? tap : `${form.elements.mode.value}+${tap}`);
  restoreFocus();
  writeAddress();
});
form.addEventListener("click", (event) => {
  const link = event.target.closest("#undo, #clear");
  if (link?.id === "undo") {
    event.preventDefault();
    noteFocus();
    undo();
    restoreFocus();
    writeAddress();
  } else if (link && form.elements.try_first) {
    const query = new URLSearchParams(link.search);
    query.set("try_first", form.elements.try_first.checked ? "on" : "");
    link.search = query;
  }
});
// A box must show the tapped tiles before more are typed in it.
form.addEventListener("focusin", ({ target }) => taps.length && tileBoxes.includes(target) && askServer());
form.addEventListener("input", ({ target }) => {
  const isTiles = tileBoxes.includes(target);
  const isLayout = ["rules", "nuki"].includes(target.name);
  // In a typed hand the last tile wins, whichever won before.
  if (target.name === "hand") form.elements.kept?.remove();
  if (isTiles || isLayout) earlier.length = 0;
  if (target.name === "try_first") follow(false);
  else if (target.name !== "mode") {
    const hasScore = board.isFull || (board.lacksOnlyTheWinningTile && showsWaits());
    if (isTiles || isLayout || hasScore || hasProblem()) askServer(target.type === "text" ? PAUSE.typing : 0);
  }
  writeAddress();
});

form.addEventListener("htmx:configRequest", ({ detail }) => {
  markStale(true);
  sent = { taps: taps.length, texts: boxes.map((box) => box.value) };
  detail.formData.delete("tap");
  for (const tap of taps) detail.formData.append("tap", tap);
});
form.addEventListener("htmx:beforeSwap", ({ detail }) => {
  noteFocus();
  if (detail.shouldSwap) markStale(Boolean(timer));
});
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  form.addEventListener(failure, () => askServer(PAUSE.afterFailure));
}
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  const values = new URLSearchParams(document.getElementById("entered").dataset.query);
  taps.splice(0, sent.taps);
  served = board.root.innerHTML;
  boxes.forEach((box, at) => {
    const text = values.get(box.name) ?? "";
    if (box.value === sent.texts[at] && box.value !== text) box.value = text;
    const error = document.getElementById(`${box.id}_error`);
    box.setAttribute("aria-invalid", Boolean(error.textContent));
    box.setAttribute("aria-describedby", error.id);
  });
  if (taps.length) follow(!drawTaps());
  restoreFocus();
  writeAddress();
});
