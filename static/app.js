// Small enhancements. Every page works without them.
import { csrfToken, report, troubleOf, withdrawReport } from "./lib/network.js";
import { Store } from "./lib/store.js";
import { fill, textsIn } from "./lib/typing.js";

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `zone=${zone}; path=/; max-age=34560000; samesite=lax`;

navigator.serviceWorker?.register("/worker.js").catch(() => {});

// A first look costs nothing more. Whoever has answered, reads the path or has a pack gets ready for no signal.
function prepareForOffline() {
  const { offline, personal } = document.documentElement.dataset;
  const hasPack = new Store(() => localStorage, "pack ").keys.length > 0;
  const isWanted = personal === "" || hasPack || document.querySelector("[data-verdict], [data-edition-kept], #pack");
  if (offline && isWanted) import(offline).catch(() => {});
}
prepareForOffline();
document.addEventListener("htmx:afterSwap", prepareForOffline);

navigator.serviceWorker?.addEventListener("message", ({ data }) => report(data));
document.addEventListener("htmx:sendError", () => report("network"));
document.addEventListener("htmx:timeout", () => report("network"));
document.addEventListener("htmx:responseError", ({ detail }) => report(troubleOf(detail.xhr.status)));
// A poll that gets through again takes back its own complaint, though its reply is empty.
let complainer;
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) complainer = detail.elt;
  else if (complainer === detail.elt) withdrawReport();
});
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && csrfToken()) detail.formData.set("csrfmiddlewaretoken", csrfToken());
});
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // A refusal that names its own swap carries the form again, with what was typed.
  if (detail.xhr.getResponseHeader("HX-Reswap")) {
    detail.shouldSwap = true;
    detail.isError = false;
  }
  if (detail.shouldSwap) withdrawReport();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  // The Enter that ends an IME's composition sends nothing; Safari marks it only by its code.
  // Nor may a held key check the answer and skip its explanation too.
  const isUnmeant = event.isComposing || event.keyCode === 229 || event.repeat;
  const next = document.querySelector("[data-next]");
  if (isUnmeant && event.target.tagName !== "TEXTAREA") event.preventDefault();
  else if (event.target === document.body && next) {
    event.preventDefault(); // or the same key would check the next question
    next.click();
  }
});

// A page that the browser kept may belong to someone who has since logged out.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || !("personal" in document.documentElement.dataset)) return;
  document.body.hidden = true;
  location.reload();
});

// A double tap sends a form once. The form works again soon, in case the reply never comes.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (form.closest(".languages")) form.elements.next.value = location.pathname + location.search + location.hash;
  if (Date.now() < form.restsUntil) event.preventDefault();
  else form.restsUntil = Date.now() + 3000;
});

// A form sends one request at a time, and an answer does not wait behind a hint.
document.addEventListener("submit", ({ target: form, submitter }) => {
  const isHint = submitter?.name === "hint";
  if (form.awaitsHint && !isHint) htmx.trigger(form, "htmx:abort");
  if (!form.matches(".htmx-request")) form.awaitsHint = isHint && form.matches("[hx-post]");
}, true);

// A tap may replace the question. For a moment after that, a shield takes any second tap at the same place.
let lastTap;
document.addEventListener("click", ({ target, x, y, detail }) => {
  lastTap = detail && target.closest("#turn :is(a, button):not([data-key])") && { target, x, y };
}, true);
document.addEventListener("htmx:afterSwap", () => {
  if (!lastTap || lastTap.target.isConnected) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  shield.style.translate = `${lastTap.x}px ${lastTap.y}px`;
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays
  document.body.append(shield);
  setTimeout(() => shield.remove(), 450);
  lastTap = null;
});

// A verdict carries the next question, which Next shows with no request.
// A form sent in another tab may have changed the round, the rules or the learner, so Next then asks the server.
const tabs = new BroadcastChannel("forms");
let isOutdated, arrival;
tabs.onmessage = () => {
  isOutdated = true;
};
document.addEventListener("submit", ({ target }) => {
  tabs.postMessage("sent");
  if (target.matches(".question")) isOutdated = false;
});
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "turn") arrival = Date.now();
});
document.addEventListener("htmx:confirm", (event) => {
  const carried = event.target.matches("[data-next]") && document.getElementById("carried");
  if (!carried || isOutdated) return;
  const { address, name, markup, now, until } = JSON.parse(carried.text);
  const shownAt = now + Date.now() - arrival; // by the server's clock
  if (shownAt >= until) return;
  event.preventDefault();
  const others = document.cookie.match(/(?:^|; )shown=([^;]+)/)?.[1].split("-").slice(-4) ?? [];
  document.cookie = `shown=${[...others, `${name}.${shownAt}`].join("-")}; path=/; max-age=86400; samesite=lax`;
  history.pushState({ htmx: true }, "", address);
  withdrawReport();
  htmx.swap("#turn", markup, { swapStyle: "innerHTML", show: "top", showTarget: "window" });
});

// What is typed in a question or a tool outlives a hint, a reload, Back and a change of language, in this tab.
// Where one address shows one question after another, `data-keep-as` names the present one.
const typed = new Store(() => sessionStorage, "typed ");
const typingKey = () => document.querySelector("[data-keep-as]")?.dataset.keepAs ?? location.pathname + location.search;
const keptBoxes = () => [...document.querySelectorAll("[data-keep] :is(input:not([type=hidden]), select)")];
document.addEventListener("input", ({ target }) => {
  if (target.closest("[data-keep]")) typed.set(typingKey(), textsIn(keptBoxes()));
});
document.addEventListener("submit", ({ target, submitter }) => {
  // The next person at this browser must not find it.
  if (submitter?.matches("[data-forgets]")) for (const key of typed.keys) typed.delete(key);
  // A tool's next address holds what was typed, and this one must match its results again.
  if (target.matches("[data-keep]:not([method])")) typed.delete(typingKey());
});
function restoreTyping() {
  const texts = typed.get(typingKey()) ?? {};
  for (const box of keptBoxes()) if (Object.hasOwn(texts, box.name)) fill(box, texts[box.name]);
}
restoreTyping();
document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "turn" && restoreTyping());
