// A game's page: it sends what is entered through an outbox, and keeps the screen awake.
import { post, report, withdrawReport } from "./lib/network.js";
import { Outbox } from "./lib/outbox.js";
import { Store } from "./lib/store.js";

const byId = (id) => document.getElementById(id);
const handForm = () => document.querySelector("[data-game-hand]");
const stored = (name) => new Store(() => localStorage, `${name} ${location.pathname} `);
const refusals = stored("refused");
const address = handForm()?.dataset.outbox;
// A hand's own riichi come before it.
const rank = ({ number, isHand }) => 2 * number + isHand;

const outbox = new Outbox(stored("game"), {
  post(entries) {
    const queries = entries.slice().sort((a, b) => rank(a) - rank(b)).map(({ query }) => query);
    return post(address, { entries: JSON.stringify(queries) });
  },
  onOutcome({ reply, trouble }) {
    const wasWaiting = !byId("waiting").hidden;
    byId("waiting").hidden = trouble !== "network";
    if (trouble) return trouble === "network" ? undefined : report(trouble);
    withdrawReport();
    for (const refused of reply.refused) refusals.set(refused, true);
    showRefusals();
    if (reply.refused.length && !wasWaiting) byId("refused").click();
    else htmx.ajax("GET", location.pathname, { target: "#game", swap: "outerHTML" });
  },
});

function showRefusals() {
  const [first] = refusals.keys;
  byId("refused").hidden = !first;
  if (first) byId("refused").href = first;
}
byId("refused").addEventListener("click", ({ target }) => refusals.delete(target.getAttribute("href")));

// The number of the hand that is being played: the server's, or the one after those that wait.
function handNumber(form) {
  const waiting = outbox.entries.filter(({ isHand }) => isHand).map(({ number }) => number + 1);
  return Math.max(Number(form.elements.number.value), ...waiting);
}

document.addEventListener("change", ({ target }) => {
  const { form, name, value, checked } = target;
  if (name === "winner" && !value) forget(form, "[name=winner], [name=from], [name=han], [name=fu]");
  if (name === "winner") forget(form, `[name=from][value="${value}"]`);
  if (name !== "riichi") return;
  form.querySelector(`[name=ready][value="${value}"]`).checked = checked;
  const number = handNumber(form);
  const query = String(new URLSearchParams({ number, declares: value, is_riichi: checked }));
  outbox.put(`${number} riichi ${value}`, { number, isHand: false, query });
  outbox.send();
});

function forget(form, inputs) {
  for (const input of form.querySelectorAll(inputs)) input.checked = false;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form !== handForm() || event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  const [number, fields] = [handNumber(form), new URLSearchParams(new FormData(form))];
  fields.set("number", number);
  fields.delete("csrfmiddlewaretoken");
  outbox.put(`${number} hand`, { number, isHand: true, query: String(fields) });
  forget(form, ":checked");
  for (const seen of form.querySelectorAll("[name=riichi_seen]")) seen.remove();
  // The sheet has gone from under the finger, and a second tap must not land on what it covered.
  document.body.inert = true;
  setTimeout(() => { document.body.inert = false; }, 500);
  outbox.send();
}, true);

// News waits while a hand is being entered or sent. Folds that are open stay so.
let openFolds = [];
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const isEntering = document.querySelector("[name=winner]:not([value='']):checked");
  if (isEntering || (address && outbox.entries.length)) detail.shouldSwap = false;
  openFolds = [...document.querySelectorAll("#game details[id][open]")].map(({ id }) => id);
});
document.addEventListener("htmx:afterSwap", () => {
  for (const id of openFolds) byId(id)?.setAttribute("open", "");
});

const settings = new Store(() => localStorage, "table ");
byId("facing")?.toggleAttribute("checked", Boolean(settings.get("facing")));
byId("facing")?.addEventListener("change", ({ target }) => settings.set("facing", target.checked));

// A browser takes the lock away whenever the page is hidden.
function stayAwake() {
  if (!document.hidden && byId("facing")) navigator.wakeLock?.request().catch(() => {});
}
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
showRefusals();
if (address) outbox.send();
