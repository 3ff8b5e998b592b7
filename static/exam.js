// The page of an exam under way. Pages turn on the device; changes go to the outbox, and from there to the server.
import { Exam, hasTyping, keyOf, prefixFor } from "./lib/exam-state.js";
import { post, report, withdrawReport } from "./lib/network.js";
import { Outbox } from "./lib/outbox.js";
import { Store } from "./lib/store.js";
import { fill, isEdited, textsIn } from "./lib/typing.js";

const byId = (id) => document.getElementById(id);
// There is no desk on the list of questions, or once the time is up.
const [turn, desk, overview] = ["turn", "desk", "overview"].map(byId);
const { items, pages, states, now } = JSON.parse(turn.dataset.paper);

const sinceServed = performance.now() - (performance.getEntriesByType("navigation")[0]?.responseStart ?? 0);
const serverLead = Math.floor(now + sinceServed - Date.now());
const exam = new Exam({ items, now }, desk && Number(desk.elements.number.value), () => Date.now() + serverLead);
const outbox = new Outbox(new Store(() => localStorage, prefixFor(location.pathname)), {
  post: (changes) => post(turn.dataset.changes, { changes: JSON.stringify(changes) }),
  onOutcome,
});

function onOutcome({ entries, reply, trouble }) {
  if (reply) {
    withdrawReport();
    if (reply.isOver) return location.replace(location.pathname);
    if (desk) exam.delivered(entries, reply, outbox.entries);
  } else if (trouble === "network" && desk && !desk.inert) {
    exam.undelivered(entries); // an outage stops nobody from going on, so no toast covers the hand
  } else {
    return report(trouble);
  }
  if (desk) show();
}

function keep(changes) {
  for (const change of changes) outbox.put(keyOf(change), change);
}

function send(changes = []) {
  keep(changes);
  return outbox.send();
}

// The reply to a visit brings what was typed in the question elsewhere.
const visit = () => send(exam.visit(!document.hidden));
const leave = () => send(exam.leave());

// The parts of the desk that belong to one page: a question, or a run of short ones.
const partsIn = (parent) => [...parent.querySelectorAll("[data-part]")];
const pageOf = (number) => pages.find((numbers) => numbers.includes(number));
const turnedOver = {};
// On a shared page an input stands in its question's row, and its name starts with that number.
const numberOf = (input) => Number(input.closest("[data-number]")?.dataset.number ?? exam.open);
const nameOf = (input) => input.name.replace(/^\d+-/, "");
const inputs = () => [...desk.querySelectorAll("[data-part] input")];
const boxes = () => inputs().filter((input) => nameOf(input) !== "flag");

function note(input) {
  const text = textsIn(inputs())[input.name];
  open(numberOf(input));
  const changes = exam.type(nameOf(input), text);
  if (!changes.length) return;
  keep(changes);
  showStatus();
  outbox.sendIn(300);
}

function onInput({ target }) {
  note(target);
  // After a tap the next row is being read, so the time is its own. Arrow keys may still be choosing.
  const isTapped = target.type === "radio" && !target.matches(":focus-visible");
  if (isTapped && pageOf(exam.open).includes(exam.onward)) turnTo(exam.onward);
}

function show() {
  for (const input of inputs()) fill(input, exam.items[numberOf(input)].texts[nameOf(input)] ?? "");
  for (const box of boxes()) showProblem(box, exam.items[numberOf(box)].problems[nameOf(box)]);
  byId("unreadable").hidden = !exam.unreadable.length;
  byId("unreadable").lastElementChild.textContent = exam.unreadable.join(", ");
  for (const button of desk.querySelectorAll(".numbers > :not(.finish)")) {
    const item = exam.items[button.value];
    button.className = item.state;
    button.querySelector("[data-flag]").hidden = !item.texts.flag;
    button.querySelector("[data-state]").textContent = states[item.state];
  }
  showPlace();
  showStatus();
  desk.dispatchEvent(new Event("refilled", { bubbles: true })); // for the pad
}

function showPlace() {
  for (const each of desk.querySelectorAll("[data-number], .numbers > *")) {
    each.ariaCurrent = Number(each.dataset.number ?? each.value) === exam.open ? "true" : null;
  }
  desk.elements.number.value = exam.open;
  byId("onward").value = exam.onward;
  byId("backward").value = exam.open - 1;
  byId("backward").disabled = exam.open === 1;
}

// A screen reader would announce the line again each time it is written.
function showStatus() {
  const [line, { status }] = [byId("saved"), exam];
  if (line.className !== status) Object.assign(line, { className: status, textContent: line.dataset[status] ?? "" });
}

function showProblem(box, problem) {
  const id = `problem-${box.name}`;
  box.ariaInvalid = problem ? "true" : null;
  if (!problem) return byId(id)?.remove();
  // The reason waits until the box is left: it may be only half written.
  if (!byId(id) && box !== document.activeElement) {
    box.parentElement.append(Object.assign(document.createElement("p"), { id, className: "problem" }));
    box.setAttribute("aria-describedby", id);
  }
  if (byId(id)) byId(id).textContent = problem;
}

// Makes a question of the page on the desk the one that the address names and the time counts towards.
function open(number) {
  if (number === exam.open) return;
  send(exam.turnTo(number, !document.hidden));
  history.replaceState(null, "", `?q=${number}`);
  showPlace();
}

function turnTo(number) {
  if (number === exam.open) return;
  document.activeElement.blur(); // an IME commits its text to the question that is being left
  const [[from], [to]] = [pageOf(exam.open), pageOf(number)];
  if (from !== to) {
    const parts = turnedOver[to] ?? partsIn(byId(`item-${to}`).content);
    turnedOver[from] = partsIn(desk);
    for (const [at, part] of partsIn(desk).entries()) part.replaceWith(parts[at]);
    desk.className = `question kind-${parts[0].dataset.kind}`;
    scrollTo(0, 0);
  }
  open(number);
  show();
  const first = boxes().find((box) => numberOf(box) === number);
  first.focus();
  first.select();
}

async function finish() {
  desk.inert = true;
  if (await leave()) return location.assign("?q=all");
  desk.inert = false;
  visit();
}

// Enter moves through a page's boxes before it turns the page.
function enterNextBox(event) {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === 229 || event.repeat) return;
  const at = boxes().indexOf(event.target);
  const next = at >= 0 && boxes().slice(at).find((box) => box.name !== event.target.name);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function setUpDesk() {
  history.replaceState(null, "", `?q=${exam.open}`);
  for (const change of outbox.entries) exam.learn(change);
  visit();
  inputs().filter(isEdited).forEach(note); // typed before this script came
  show();
  desk.addEventListener("input", onInput);
  desk.addEventListener("focusin", ({ target }) => open(numberOf(target)));
  desk.addEventListener("focusout", () => outbox.sendIn(0));
  desk.addEventListener("keydown", enterNextBox);
  desk.addEventListener("submit", (event) => {
    event.preventDefault();
    const { value } = event.submitter ?? byId("onward");
    if (value === "all") finish();
    else turnTo(Number(value));
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    desk.inert = false;
    visit();
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : visit()));
}

if (desk) setUpDesk();
else {
  // The list of questions was drawn without what was still on the device.
  const isBehind = overview && hasTyping(outbox.entries);
  send().then((isSent) => isSent && isBehind && location.reload());
}

overview?.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await send()) overview.submit();
});
document.addEventListener("timeup", async (event) => {
  event.preventDefault();
  document.activeElement.blur();
  turn.inert = true;
  exam.end();
  if (desk) showStatus();
  while (!(await leave()) || !navigator.onLine) await new Promise((resume) => setTimeout(resume, 500));
  location.replace(location.pathname);
});
addEventListener("pagehide", leave);
addEventListener("online", () => send());
