// Asks a pack's questions, on the page that stands in for any other when there is no network.
// The address names what is on the screen: a question by its id, `#recap`, or else the menu.
import { accepts, isRight, isSame, read } from "./lib/marking.js";
import { ownPack } from "./lib/pack.js";
import { fill, textsIn } from "./lib/typing.js";

const BREAK_MILLISECONDS = 30 * 60 * 1000;
const find = (selector, parent = document) => parent.querySelector(selector);
const [main, stage] = [find("main"), find("#turn")];
const pack = ownPack();
const parts = (await pack?.parts()) ?? [];
const places = new Map(parts.flatMap((part) => part.questions.map((question) => [question.id, { part, question }])));
let open;

const copyOf = (name) => find(`#${name}`).content.cloneNode(true);
const turnAt = (id) => pack.turns.get(id) ?? { typed: {}, hints: 0, millis: 0 };
const boxes = () => [...stage.querySelectorAll("form input:not([type=hidden])")];
const nextStep = () => parts.find((part) => part.step && pack.left(part).length);
const leftAfter = (part) => (part?.step ? pack.left(part) : pack.handsLeft(parts));

function pageOf({ lines }, page) {
  const holder = document.createElement("template");
  holder.innerHTML = page.map((at) => lines[at]).join("\n");
  return holder.content;
}

// htmx puts it there, so that the pad and the terms follow as they do online.
function put(...contents) {
  const holder = document.createElement("div");
  holder.append(...contents);
  for (const form of holder.querySelectorAll("[data-keep]")) delete form.dataset.keep;
  htmx.swap(stage, holder.innerHTML, { swapStyle: "innerHTML", settleDelay: 0 });
  scrollTo(0, 0);
}

function barOf(part) {
  const bar = copyOf("pack-bar");
  if (part.step) find("b", bar).textContent = part.step.title;
  find("[data-left]", bar).hidden = Boolean(part.step);
  find("[data-left] span", bar).textContent = pack.handsLeft(parts).length;
  return bar;
}

// --- A question

function ask({ part, question }, faults = {}) {
  const [turn, page] = [turnAt(question.id), pageOf(part, question.asked)];
  if (turn.hints) find(".hints", page).replaceWith(pageOf(part, question.hints[turn.hints - 1]));
  for (const [name, reason] of Object.entries(faults)) {
    const box = find(`[name="${name}"]`, page);
    box.setAttribute("aria-invalid", "true");
    box.setAttribute("aria-describedby", `problem-${name}`);
    const problem = find(`[data-for-fault~="${reason}"]`, copyOf("pack-faults"));
    (box.closest(".box") ?? box.parentElement).append(Object.assign(problem, { id: `problem-${name}` }));
  }
  // They go on at the box that needs them.
  const names = Object.keys(question.key.boxes);
  const name = names.find((each) => faults[each]) ?? (turn.hints && names.find((each) => !turn.typed[each]));
  if (find(`input[name="${name}"]`, page)) {
    find("[autofocus]", page)?.removeAttribute("autofocus");
    find(`input[name="${name}"]`, page).setAttribute("autofocus", "");
  }
  put(barOf(part), page);
  for (const box of boxes()) fill(box, turn.typed[box.name] ?? "");
  stage.dispatchEvent(new Event("refilled", { bubbles: true }));
  open = { part, question, since: performance.now() };
}

// Keeps what is typed and the time so far. Time with the page out of sight does not count.
function keepTurn(changes = {}) {
  const before = turnAt(open.question.id);
  if (before.verdict) return before; // another tab has answered it
  const millis = before.millis + Math.round(performance.now() - (open.since ?? performance.now()));
  const turn = { ...before, typed: textsIn(boxes()), millis, ...changes };
  open.since = document.hidden ? undefined : performance.now();
  pack.turns.set(open.question.id, turn);
  return turn;
}

function take(button) {
  const { part, question } = open;
  const turn = keepTurn(button?.name === "hint" ? { hints: Number(button.value) } : {});
  if (turn.verdict || button?.name === "hint" || !ownPack()) return show();
  const gaveUp = button?.name === "show";
  const typed = { ...turn.typed, ...(button?.name && !gaveUp && { [button.name]: button.value }) };
  const { answer, faults } = gaveUp ? {} : read(question.key, typed, part.words);
  if (faults) return ask(open, faults);
  const verdict = gaveUp ? "shown" : !isRight(question.key, answer) ? "wrong" : turn.hints ? "hinted" : "right";
  const title = pageOf(part, question.title).textContent.replace(/\s+/g, " ").trim();
  if (!pack.answer(part, question, { ...turn, typed, answer, verdict }, title)) find("#pack-full").hidden = false;
  show();
}

// --- A verdict

const missOf = (question, turn) => turn.verdict === "wrong" && question.misses.find(({ answer }) => isSame(answer, turn.answer));

function writeMarks(page, { part, question }, { typed, answer }) {
  const asked = pageOf(part, question.asked);
  for (const row of page.querySelectorAll("[data-mark]")) {
    const name = row.dataset.mark;
    const look = accepts(question.key.right[0][name], answer[name]) ? "right" : "wrong";
    const options = [...asked.querySelectorAll(`label [name="${name}"]`)].filter(({ value }) => typed[name].split(",").includes(value));
    const text = options.map((option) => option.closest("label").textContent.trim()).join(" · ") || typed[name];
    row.classList.add(look);
    row.cells[1].append(copyOf(`pack-${look}`), " ", typeof answer[name] === "number" ? answer[name].toLocaleString("en") : text || "–");
    if (look === "right" && answer[name] === 0) row.remove();
  }
}

function explain(place) {
  const { part, question } = place;
  const [turn, page] = [turnAt(question.id), pageOf(part, question.explained)];
  const miss = missOf(question, turn);
  if (turn.verdict !== "right") {
    const outcome = pageOf(part, miss ? miss.page : question[turn.verdict]);
    if (turn.verdict === "wrong" && !miss) writeMarks(outcome, place, turn);
    find(".recap", page).remove();
    find(".on-table", page).replaceWith(outcome);
  }
  if (turn.verdict === "shown") find("[data-steps]", page)?.setAttribute("open", "");
  find("[data-next]", page).href = `#${leftAfter(part)[0]?.id ?? "recap"}`;
  put(barOf(part), page);
}

// --- The recap and the menu

// The latest answers, back to a break or to another step.
function sitting() {
  const answered = [...places.values()].map((place) => ({ ...place, turn: turnAt(place.question.id) }));
  const latestFirst = answered.filter(({ turn }) => turn.verdict).sort((a, b) => b.turn.at - a.turn.at);
  const end = latestFirst.findIndex(({ part, turn }, at) => {
    const later = latestFirst[at - 1];
    return later && (later.part.step !== part.step || (!part.step && later.turn.at - turn.at > BREAK_MILLISECONDS));
  });
  return latestFirst.slice(0, end < 0 ? undefined : end).reverse();
}

function recap(answers) {
  const page = copyOf("pack-recap");
  const isGood = ({ turn }) => turn.verdict === "right" || turn.verdict === "hinted";
  if (answers[0].part.step) find("h1", page).textContent = answers[0].part.step.title;
  find(".flash", page).textContent = `${answers.filter(isGood).length} / ${answers.length}`;
  for (const each of answers) {
    const [row, look] = [copyOf("pack-row"), each.turn.verdict === "shown" ? "shown" : isGood(each) ? "right" : "wrong"];
    Object.assign(find("a", row), { href: `#${each.question.id}`, className: look }).prepend(copyOf(`pack-${look}`));
    find(".what", row).append(pageOf(each.part, each.question.title));
    find("small", row).textContent = missOf(each.question, each.turn)?.slip ?? "";
    find(".attempts", page).append(row);
  }
  find("[data-ways]", page).replaceWith(ways(!answers[0].part.step));
  put(page);
}

// The ways on. The first is the main one.
function ways(prefersHands) {
  const [page, step, hands] = [copyOf("pack-ways"), nextStep(), pack.handsLeft(parts)];
  const [toStep, toHands] = [find("[data-step]", page), find("[data-hands]", page)];
  find("span", toHands).textContent = hands.length;
  if (step) {
    const isBegun = pack.left(step).length < step.questions.length;
    toStep.href = isBegun ? `#${pack.left(step)[0].id}` : step.step.teaching;
    find("span", toStep).textContent = step.step.title;
  }
  const offered = [step && toStep, hands.length && toHands].filter(Boolean);
  if (prefersHands) offered.reverse();
  offered[0]?.classList.add("primary");
  offered[0]?.setAttribute("data-continue", "");
  if (offered.length) toStep.parentElement.replaceChildren(...offered);
  else page.replaceChildren(copyOf("pack-spent"));
  return page;
}

function showWaiting() {
  const count = pack.outbox.entries.length;
  for (const note of main.querySelectorAll("[data-when]")) {
    note.hidden = note.dataset.when !== (pack.refused.length ? "refused" : count ? "waiting" : "arrived");
  }
  for (const number of main.querySelectorAll("[data-waiting]")) number.textContent = count;
}

// Where an address leads when it names no question. The page stands at the address that was asked for.
function start() {
  const { pathname, searchParams } = new URL(location);
  const { practice, today } = stage.dataset;
  const isPractice = pathname === practice && [...searchParams.keys()].every((name) => name === "q");
  if (location.hash.length > 1 || isPractice || pathname === today) return leftAfter()[0]?.id;
  const part = parts.find(({ step }) => step?.round === pathname);
  return part && (pack.left(part)[0]?.id ?? "recap");
}

function show() {
  open = null;
  if (!ownPack()) return location.reload(); // they have logged out in another tab
  const answers = sitting();
  let name = location.hash.slice(1);
  if (!places.has(name) && name !== "recap") name = start();
  if (name) history.replaceState(null, "", `#${name}`);
  const place = places.get(name);
  const isRecap = name === "recap" && answers.length > 0;
  find("#no-question").hidden = Boolean(place || isRecap);
  main.className = place ? "wide" : isRecap ? "ended" : "narrow";
  if (place) (turnAt(name).verdict ? explain : ask)(place);
  else if (isRecap) recap(answers);
  else put();
  find("#pack-menu").replaceChildren(...(place || isRecap ? [] : [ways(false)]));
  showWaiting();
}

// A pack brings this page along, perhaps before the pages that it lists.
for (const link of document.querySelectorAll("[data-reading] a")) {
  if (!(await caches.match(link.href, { ignoreVary: true }))) link.parentElement.remove();
}
for (const part of document.querySelectorAll("[data-reading]")) part.hidden = !find("[data-reading] a");

if (parts.length) {
  if (!window.htmx) await new Promise((done) => addEventListener("DOMContentLoaded", done));
  const isOwnPage = stage.dataset.own.split(" ").includes(location.pathname);
  for (const part of document.querySelectorAll("[data-needs-server]")) part.hidden = isOwnPage;
  find("[data-needs-server] .primary").classList.remove("primary"); // the pack is the main way on
  if (location.pathname === stage.dataset.play) find("#no-question h1").textContent = stage.dataset.title;
  stage.addEventListener("submit", (event) => {
    event.preventDefault();
    if (open) take(event.submitter);
  });
  stage.addEventListener("input", () => open && keepTurn());
  document.addEventListener("visibilitychange", () => open && keepTurn());
  addEventListener("hashchange", () => {
    if (open) keepTurn();
    if (location.hash !== "#main") show();
  });
  addEventListener("delivery", showWaiting);
  show();
}
