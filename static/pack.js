// The page that fetches a pack, and says what is in it and which answers wait.
import { canKeep } from "./lib/keeper.js";
import { ownPack, refresh } from "./lib/pack.js";

const find = (selector) => document.querySelector(selector);
const [button, meter, install] = ["[data-pack]", "#pack progress", "[data-install]"].map(find);
let installing;

function rowOf(pack, entry) {
  const row = find("#waiting-row").content.firstElementChild.cloneNode(true);
  row.querySelector("b").textContent = entry.title;
  row.querySelector("time").textContent = new Date(entry.at + entry.lead).toLocaleString(document.documentElement.lang);
  row.querySelector("q").textContent = Object.values(entry.typed).filter(Boolean).join(" · ");
  const isRefused = pack.refused.includes(entry.id);
  for (const part of row.querySelectorAll("[data-refused]")) part.hidden = !isRefused;
  row.querySelector("button").addEventListener("click", () => {
    pack.outbox.drop([entry]);
    show();
  });
  return row;
}

async function show(trouble) {
  const pack = ownPack();
  const parts = (await pack?.parts()) ?? [];
  const waiting = pack?.outbox.entries ?? [];
  find("#pack-state").replaceChildren(...(parts.length ? [find("#ready").content.cloneNode(true)] : []));
  if (parts.length) {
    find("[data-hands-left]").textContent = pack.handsLeft(parts).length;
    const titles = parts.filter((part) => part.step && pack.left(part).length).map(({ step }) => step.title);
    find("[data-steps-left]").textContent = titles.join(" · ");
    find("[data-steps-left]").parentElement.hidden = !titles.length;
  }
  button.hidden = parts.length > 0;
  button.disabled = false;
  meter.hidden = true;
  find("[data-remove]").hidden = !parts.length || waiting.length > 0;
  find("#keeping").hidden = !parts.length;
  find("#waiting").hidden = !waiting.length;
  find("#waiting ul").replaceChildren(...waiting.sort((a, b) => a.at - b.at).map((entry) => rowOf(pack, entry)));
  find("#pack-trouble").hidden = !trouble;
  find("#pack-trouble").textContent = find("#pack-trouble").dataset[trouble] ?? find("#pack-trouble").dataset.server;
}

async function fill(make) {
  const onProgress = (share) => {
    meter.hidden = button.hidden;
    meter.value = share;
  };
  button.disabled = true;
  if (make) onProgress(0);
  await show(await refresh({ make, onProgress }));
  ownPack()?.update({ hasNews: false });
}

button.addEventListener("click", () => {
  navigator.storage?.persist?.();
  fill(true);
});
find("[data-remove]").addEventListener("click", async () => {
  await navigator.locks.request("pack", () => ownPack()?.remove());
  show();
});

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installing = event;
  install.hidden = false;
});
install.addEventListener("click", () => {
  install.hidden = true;
  installing.prompt();
});
// Only Safari on a phone has this property, and it has no prompt.
find("[data-install-by-hand]").hidden = navigator.standalone !== false;

if (canKeep) {
  addEventListener("delivery", ({ detail }) => (detail.hasArrived ? location.reload() : show()));
  await show();
  if (ownPack() || "personal" in document.documentElement.dataset) fill(false);
} else {
  find("[data-needs-https]").hidden = isSecureContext;
  find("[data-needs-worker]").hidden = !isSecureContext;
}
