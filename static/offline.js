// What a learner's pages do in the background: deliver answers, refill the pack, and keep the pages for reading.
import { askToKeep, canKeep } from "./lib/keeper.js";
import { deliver, ownPack, refresh } from "./lib/pack.js";

const PAUSE_MILLISECONDS = 5000;
const { edition } = document.documentElement.dataset;
const keptNote = document.querySelector("[data-edition-kept]");

function linkTo(href, textContent) {
  return Object.assign(document.createElement("a"), { href, textContent });
}

function tellNews(pack) {
  const { words, hasNews } = pack.record;
  const news = pack.refused.length ? words.refused : hasNews && words.arrived;
  if (!news || document.querySelector("[data-pack-news], [data-stand-in], #pack")) return;
  const toast = Object.assign(linkTo("/pack/", news), { className: "notice toast news" });
  toast.dataset.packNews = "";
  document.body.append(toast);
  pack.update({ hasNews: false });
  setTimeout(() => toast.remove(), 2 * PAUSE_MILLISECONDS);
}

// A page that shows progress was made before the answers arrived.
function showArrivals({ detail }) {
  if (detail.hasArrived && document.querySelector("main.home, main.progress, [data-edition-kept]")) location.reload();
}

async function catchUp() {
  // Refilling could take away the question that is open, and the pack's own page does it itself.
  await (document.querySelector("[data-copy], [data-stand-in], #pack") ? deliver() : refresh());
  if (ownPack()) tellNews(ownPack());
}

async function keepReading() {
  if (!keptNote) await new Promise((done) => setTimeout(done, PAUSE_MILLISECONDS));
  await navigator.locks.request("pack", () => {}); // the pack goes first
  const trouble = await askToKeep({ edition });
  if (keptNote && !trouble) keptNote.hidden = false;
}

// When an answer cannot be sent, the pack is a way on.
function offerPack({ detail }) {
  const { cache, words } = ownPack()?.record ?? {};
  if (cache && detail.elt.closest("#turn")) document.getElementById("trouble").append(" ", linkTo("/pack/play/", words.offer));
}

if (canKeep) {
  addEventListener("delivery", showArrivals);
  catchUp();
  addEventListener("online", catchUp);
  for (const name of ["htmx:sendError", "htmx:timeout"]) document.addEventListener(name, offerPack);
  if (edition && (keptNote || !navigator.connection?.saveData)) keepReading();
} else {
  for (const note of document.querySelectorAll("[data-needs-https]")) note.hidden = isSecureContext;
}
