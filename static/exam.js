// The page of an exam under way. Pages turn on the device; changes go to the outbox, and from there to the server.
import { Exam, hasTyping, keyOf, prefixFor } from "./lib/exam-state.js";
import { post, report, withdrawReport } from "./lib/network.js";
import { Outbox } from "./lib/outbox.js";
import { Store } from "./lib/store.js";
import { fill, isEdited, textsIn } from "./lib/typing.js";

const byId = (id) => document.getElementById(id);
// There is no desk on the list of questions, or once the time is up.
const [turn, desk, overview] = ["turn", "desk", "overview"].map(byId);
const { items, states, now } = JSON.parse(turn.dataset.paper);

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

// The parts of the desk that belong to one question.
const partsIn = (parent) => [...parent.querySelectorAll("[data-part]")];
const turnedOver = {};
const boxes = () => [...desk.querySelectorAll("[data-part] input")];

function note({ name }) {
  const changes = exam.type(name, textsIn([...boxes(), desk.elements.flag])[name]);
  if (!changes.length) return;
  keep(changes);
  showStatus();
  outbox.sendIn(300);
}

function show() {
  const { texts, problems } = exam.item;
  fill(desk.elements.flag, texts.flag ?? "");
  for (const box of boxes()) {
    fill(box, texts[box.name] ?? "");
    showProblem(box, problems[box.name]);
  }
  byId("unreadable").hidden = !exam.unreadable.length;
  byId("unreadable").lastElementChild.textContent = exam.unreadable.join(", ");
  for (const button of desk.querySelectorAll(".numbers > :not(.finish)")) {
    const item = exam.items[button.value];
    button.className = item.state;
    button.ariaCurrent = item === exam.item ? "true" : null;
    button.querySelector("[data-flag]").hidden = !item.texts.flag;
    button.querySelector("[data-state]").textContent = states[item.state];
  }
  showStatus();
  desk.dispatchEvent(new Event("refilled", { bubbles: true })); // for the pad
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

function turnTo(number) {
  if (number === exam.open) return;
  document.activeElement.blur(); // an IME commits its text to the question that is being left
  const parts = turnedOver[number] ?? partsIn(byId(`item-${number}`).content);
  turnedOver[exam.open] = partsIn(desk);
  for (const [at, part] of partsIn(desk).entries()) part.replaceWith(parts[at]);
  send(exam.turnTo(number, !document.hidden));
  desk.elements.number.value = number;
  desk.className = `question kind-${parts[0].dataset.kind}`;
  byId("onward").value = exam.onward;
  byId("backward").value = number - 1;
  byId("backward").disabled = number === 1;
  history.replaceState(null, "", `?q=${number}`);
  show();
  scrollTo(0, 0);
  boxes()[0].focus();
  boxes()[0].select();
}

async function finish() {
  desk.inert = true;
  if (await leave()) return location.assign("?q=all");
  desk.inert = false;
  visit();
}

// Enter moves through a question's boxes before it turns the page.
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
  boxes().filter(isEdited).forEach(note); // typed before this script came
  show();
  desk.addEventListener("input", ({ target }) => note(target));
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
