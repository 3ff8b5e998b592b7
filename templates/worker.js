// Pages come from the network. Copies stand in only when it fails.
const BASICS = "basics {{ page.release }}";
const OFFLINE = "{{ url('offline') }}";
const EXAM_OFFLINE = "{{ url('exam_offline') }}";
const CONTENTS = "{{ url('offline_contents') }}";
const STATIC = "{{ page.static_url }}";
const FILES = new RegExp(`(?:href|src)="(${STATIC}[^"#]+)`, "g");
const PLAY = "{{ url('pack_play') }}";
// A pack can stand in for these, and for a step's teaching and questions.
const PACKED = ["{{ url('home') }}", "{{ url('today') }}", "{{ url('practice') }}", "{{ url('pack') }}"];
const STEPS = "{{ url('learn') }}steps/";
const [PATIENCE, PATIENCE_WITH_A_PACK] = [8000, 3000];

const anonymously = (address) => new Request(address, { credentials: "omit", priority: "low" });
const kept = (address) => caches.match(address, { ignoreVary: true });
// Back asks the browser's cache alone for a form's reply, and for wherever that is redirected.
// Fetching such a request as it is always fails.
const isCacheOnly = (request) => request.cache === "only-if-cached";
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
// An edition's cache is named by the address of its contents.
const isEdition = (name) => name.includes(CONTENTS);
const drop = async (isStale) => Promise.all((await caches.keys()).filter(isStale).map((name) => caches.delete(name)));

// A lesson's one copy serves whichever hand it leads back to, and the quick score's whichever han and fu.
function keyOf(address) {
  const url = new URL(address, location);
  if (url.searchParams.has("back") || url.pathname === "{{ url('quick_score') }}") url.search = "";
  return `${url.pathname}?${url.searchParams}`.replace(/\?$/, "");
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  const basics = [OFFLINE, EXAM_OFFLINE, "{{ static('css/base.css') }}", "{{ static('icon.svg') }}"].map(anonymously);
  event.waitUntil(caches.open(BASICS).then((cache) => cache.addAll(basics)));
});
self.addEventListener("activate", (event) => {
  const isStale = (name) => name !== BASICS && !isEdition(name) && !name.startsWith("pack ");
  event.waitUntil(drop(isStale).then(() => clients.claim()));
});

let wanted, keeping, opening;

function keep(address) {
  const edition = keyOf(address);
  wanted = edition;
  keeping = Promise.allSettled([keeping]).then(() => fill(edition));
  return keeping;
}

async function download(address) {
  await Promise.allSettled([opening]); // the learner's own page goes first
  const response = await fetch(anonymously(address), { signal: AbortSignal.timeout(60000) });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

// Keeps each page with the files that it names. It carries on where it was cut off.
async function store(cache, copies, isWanted = () => true) {
  for (const [source, addresses] of copies) {
    if (!isWanted()) throw new Error("Another edition is wanted");
    if (await cache.match(keyOf(addresses.at(-1)), { ignoreVary: true })) continue;
    const response = await download(source);
    const text = await response.text();
    for (const [, file] of text.matchAll(FILES)) {
      if (!(await cache.match(file, { ignoreVary: true }))) await cache.put(file, await download(file));
    }
    for (const address of addresses) await cache.put(keyOf(address), new Response(text, response));
  }
}

// The edition before serves until this one is whole.
async function fill(edition) {
  const cache = await caches.open(edition);
  if (!(await cache.match(CONTENTS))) {
    await pause(1000);
    const { copies } = await (await download(edition)).json();
    await store(cache, copies, () => wanted === edition);
    await cache.put(CONTENTS, new Response());
  }
  await drop((name) => isEdition(name) && name !== edition);
}

// A page asks for an edition, or for the pages of a pack. The reply is any trouble.
self.addEventListener("message", (event) => {
  const { edition, name, copies } = event.data;
  const keeping = edition ? keep(edition) : caches.open(name).then((cache) => store(cache, copies));
  const trouble = keeping.catch((error) => (error.name === "QuotaExceededError" ? "full" : "network"));
  event.waitUntil(trouble.then((found) => event.ports[0].postMessage(found)));
});

async function keepInNewLanguage(request) {
  const edition = (await caches.keys()).findLast(isEdition);
  if (!edition) return;
  const url = new URL(edition, location);
  url.searchParams.set("language", (await request.formData()).get("language"));
  await keep(url);
}

async function copyFor({ url, mode }) {
  if (mode === "navigate" || !url.includes("{{ url('glossary') }}")) return kept(keyOf(url));
  const definitions = await (await kept("{{ url('offline_definitions') }}"))?.json();
  return definitions?.[keyOf(url)] && new Response(definitions[keyOf(url)]);
}

function packFor({ url, mode }) {
  const { pathname, searchParams } = new URL(url);
  const isPacked = PACKED.includes(pathname) || pathname.startsWith(STEPS);
  const isPlain = [...searchParams.keys()].every((name) => name === "q");
  return mode === "navigate" && isPacked && isPlain ? kept(PLAY) : undefined;
}

// Whether the latest page was a copy. Its files then do not wait for the network all over again.
let isCutOff = false;

// A signal too weak to bring a reply, or a proxy whose server is down, is no network either.
async function networkFirst(request) {
  const isPage = request.mode === "navigate";
  const reply = fetch(request, isCacheOnly(request) ? { cache: "default" } : {});
  const arrival = reply.catch(() => null);
  const pack = await packFor(request);
  // A question that was open is worth the longer wait.
  const patience = pack && !request.url.includes("?") ? PATIENCE_WITH_A_PACK : PATIENCE;
  const soon = await Promise.race([arrival, pause(isCutOff && !isPage ? 0 : patience)]);
  const copy = soon && soon.status < 502 ? null : ((await copyFor(request)) ?? pack);
  if (isPage) isCutOff = Boolean(copy) || !soon;
  return copy ?? reply;
}

const notice = async () => (await kept(PLAY)) ?? (await kept("{{ url('offline_notice') }}")) ?? kept(OFFLINE);

async function play(request) {
  isCutOff = true;
  return (await kept(PLAY)) ?? fetch(request);
}

// An empty reply leaves the browser on the form, so what was typed stays there and is stored nowhere.
async function stayOnForm({ referrer }) {
  const senders = (await clients.matchAll()).filter(({ url }) => url.split("#")[0] === referrer);
  for (const sender of senders) sender.postMessage("network");
  return senders.length ? new Response(null, { status: 204 }) : notice();
}

// Sending a form again could repeat it, so Back to its reply opens the page that held the form.
const backToForm = ({ referrer, url }) => Response.redirect(referrer.startsWith(`${origin}/`) ? referrer : url, 303);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  const isPage = request.mode === "navigate";
  const isForm = isPage && request.method === "POST";
  if (isForm && isCacheOnly(request)) {
    event.respondWith(backToForm(request));
  } else if (isForm) {
    const choice = path === "{{ url('set_language') }}" && request.clone();
    opening = fetch(request);
    event.respondWith(opening.catch(() => stayOnForm(request)));
    if (choice) event.waitUntil(opening.then(() => keepInNewLanguage(choice)));
  } else if (isPage && path === PLAY) {
    event.respondWith(play(request).catch(notice));
  } else if (isPage) {
    // Only an exam under way names a question in its address.
    const isDesk = path.startsWith("{{ url('exam') }}") && request.url.includes("?q=");
    opening = networkFirst(request).catch(isDesk ? () => kept(EXAM_OFFLINE) : notice);
    event.respondWith(opening);
  } else if (path.startsWith(STATIC) || path.startsWith("{{ url('glossary') }}")) {
    event.respondWith(networkFirst(request));
  }
});
