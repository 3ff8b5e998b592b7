// The score from han and fu. It is looked up in the server's table, and only the sticks are added here.
import { request } from "./lib/network.js";

const CHOICES = ["han", "fu", "dealer", "tsumo"];
const STICKS = ["honba", "deposits"];

const [form, payments, result, ownTable] = ["quick", "payments", "result", "quick-table"].map((id) =>
  document.getElementById(id),
);
const boxes = form.elements;
const tables = new Map(); // by the menu's value
const readings = new Map(); // what the server made of a typed text: a number, or null
const address = () => new URLSearchParams(location.search);

function remember(rules, table) {
  tables.set(rules, table);
  for (const [text, count] of Object.entries(JSON.parse(table.dataset.read))) readings.set(text, count);
}

// A copy of one entry of a table, with `value` in its gap. Undefined if there is no such entry.
function lookUp(table, key, value) {
  const entry = table.content.querySelector(`[data-key="${key}"]`)?.cloneNode(true);
  const gap = value !== undefined && entry.firstElementChild;
  if (gap) gap.textContent = gap.textContent.replace("{}", () => value);
  return entry;
}

// The sticks in a box: a number, null if they are refused, or undefined if only the server can read them.
function countIn({ value }) {
  const digits = value.normalize("NFKC").trim();
  if (!/^\d{0,7}$/.test(digits)) return readings.get(value);
  return Number(digits) <= Number(ownTable.dataset.most) ? Number(digits) : null;
}

function addSticks(entry, [honba, deposits]) {
  for (const part of entry.querySelectorAll("[data-honba]")) {
    const more = honba * part.dataset.honba + deposits * (part.dataset.deposits ?? 0);
    const raised = (amount) => (Number(amount.replaceAll(",", "")) + more).toLocaleString("en");
    part.textContent = part.textContent.replace(/\d[\d,]*/g, raised);
  }
  if (honba) entry.querySelector("[data-with-honba]")?.append(...lookUp(ownTable, "with honba", honba).children);
}

function draw(entries, working) {
  payments.replaceChildren(...entries.flatMap((entry) => [...entry.children]));
  result.replaceChildren(...(working?.children ?? []));
  markStale(false);
}

function markStale(isStale) {
  payments.inert = isStale;
  result.inert = isStale;
}

function show() {
  const table = tables.get(boxes.rules.value);
  if (!table) return draw([lookUp(ownTable, "rules")]);
  const sticks = STICKS.map((name) => countIn(boxes[name]) ?? null);
  const refused = [...CHOICES.filter((name) => !boxes[name].value), ...STICKS.filter((_, at) => sticks[at] === null)];
  if (refused.length) return draw(refused.map((name) => lookUp(table, name, address().get(name) ?? "")));
  const [han, fu, dealer, tsumo] = CHOICES.map((name) => boxes[name].value);
  const worth = lookUp(table, han) ? han : `${han} ${fu}`;
  const entry = lookUp(table, `${worth} ${dealer} ${tsumo}`);
  addSticks(entry, sticks);
  draw([entry], entry.querySelector(".problem") ? null : lookUp(table, worth));
}

// Shows the score at once. The server is asked only for another table, or to read a text.
async function follow() {
  const rules = boxes.rules.value;
  if (tables.has(rules)) show();
  else markStale(true);
  if (tables.has(rules) && STICKS.every((name) => countIn(boxes[name]) !== undefined)) return;
  const asked = location.href;
  const { text = "" } = await request(asked);
  const table = new DOMParser().parseFromString(text, "text/html").querySelector("#quick-table:not([data-is-copy])");
  if (table) remember(rules, table);
  if (asked === location.href) show();
}

// One offline copy answers every address. What its menu cannot name leaves the menu blank.
function readAddress() {
  for (const box of form.querySelectorAll("input")) {
    const text = address().get(box.name);
    if (text === null) continue;
    if (box.type === "radio") box.checked = box.value === text;
    else box.value = text;
  }
  const hasOthers = [...address().keys()].some((name) => !boxes.namedItem(name));
  boxes.rules.value = hasOthers ? "" : address().get("rules") || boxes.rules.value;
}

function writeAddress() {
  const rules = boxes.rules.value;
  // A choice in the menu replaces any house rules. A refused choice stays until it is made again.
  const query = new URLSearchParams([...address()].filter(([name]) => !rules || CHOICES.includes(name)));
  for (const [name, value] of new FormData(form)) query.set(name, value);
  history.replaceState(null, "", `?${query}`);
  for (const link of document.querySelectorAll("#tool-tabs [href*='rules='], #by-tiles")) {
    if (rules) link.search = new URLSearchParams({ rules });
  }
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  writeAddress();
  follow();
});

remember(ownTable.dataset.rules, ownTable);
if ("isCopy" in ownTable.dataset) readAddress();
follow();
