// Clocks only display the server's deadline. At zero the server is asked what happens next.
// A shot clock only says that the time is up.
// Each clock brings this along, and as a module it runs once.
const clocks = () => document.querySelectorAll("[data-ends]");
let serverLead = -Infinity;

// A reply's time is old when it arrives, so the one that came quickest is believed.
function setClocks(arrival) {
  for (const { dataset } of clocks()) serverLead = Math.max(serverLead, Date.parse(dataset.now) - arrival);
  // A carried question's time starts now that it is shown.
  for (const { dataset } of document.querySelectorAll("[data-waits]")) {
    const allowed = Date.parse(dataset.ends) - Date.parse(dataset.now);
    dataset.ends = new Date(arrival + serverLead + allowed).toISOString();
    delete dataset.waits;
  }
  tick();
}

function tick() {
  for (const clock of clocks()) {
    const left = Math.max(0, Math.ceil((Date.parse(clock.dataset.ends) - serverLead - Date.now()) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.classList.toggle("urgent", left <= (clock.dataset.says ? 3 : 30));
    if (left) continue;
    if (clock.dataset.says) {
      document.getElementById(clock.dataset.says).firstElementChild.hidden = false;
      continue;
    }
    // A page with something to save first takes over from here.
    const isTakenOver = !clock.dispatchEvent(new Event("timeup", { bubbles: true, cancelable: true }));
    if (isTakenOver || navigator.onLine) delete clock.dataset.ends;
    if (!isTakenOver && navigator.onLine) location.assign(clock.dataset.then);
  }
}

const [loading] = performance.getEntriesByType("navigation");
const cameWithPage = loading && document.readyState !== "complete";
setClocks(Date.now() - (cameWithPage ? performance.now() - loading.responseStart : 0));
// Back may bring a page from the cache, with the time at which it was first sent.
const isBack = cameWithPage && loading.type === "back_forward";
if (isBack && !loading.transferSize && clocks().length) location.reload();
document.addEventListener("htmx:afterSwap", () => setClocks(Date.now()));
setInterval(tick, 250);
