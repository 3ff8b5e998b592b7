// Pages come from the network. Copies stand in only when it fails.
const BASICS = "basics {{ page.release }}";
const OFFLINE = "{{ url('offline') }}";
const EXAM_OFFLINE = "{{ url('exam_offline') }}";
const CONTENTS = "{{ url('offline_contents') }}";
const STATIC = "{{ page.static_url }}";
const FILES = new RegExp(`(?:href|src)="(${STATIC}[^"#]+)`, "g");
const PATIENCE = 8000;

const anonymously = (address) => new Request(address, { credentials: "omit", priority: "low" });
const kept = (address) => caches.match(address, { ignoreVary: true });
// Back asks the browser's cache alone for a form's reply, and for wherever that is redirected.
// Fetching such a request as it is always fails.
const isCacheOnly = (request) => request.cache === "only-if-cached";
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
// An edition's cache is named by the address of its contents.
const isEdition = (name) => name.includes(CONTENTS);
const drop = async (isStale) => Promise.all((await caches.keys()).filter(isStale).map((name) => caches.delete(name)));

// A lesson's one copy serves whichever hand it leads back to.
function keyOf(address) {
  const url = new URL(address, location);
  if (url.searchParams.has("back")) url.search = "";
  return `${url.pathname}?${url.searchParams}`.replace(/\?$/, "");
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  const basics = [OFFLINE, EXAM_OFFLINE, "{{ static('css/base.css') }}", "{{ static('icon.svg') }}"].map(anonymously);
  event.waitUntil(caches.open(BASICS).then((cache) => cache.addAll(basics)));
});
self.addEventListener("activate", (event) => {
  event.waitUntil(drop((name) => name !== BASICS && !isEdition(name)).then(() => clients.claim()));
});

let wanted, keeping, opening;

function keep(address) {
  const edition = keyOf(address);
  wanted = edition;
  keeping = Promise.allSettled([keeping]).then(() => fill(edition));
  return keeping;
}

// It carries on where it was cut off. The edition before serves until this one is whole.
async function fill(edition) {
  const cache = await caches.open(edition);
  const download = async (address) => {
    await Promise.allSettled([opening]); // the learner's own page goes first
    if (wanted !== edition) throw new Error("Another edition is wanted");
    const response = await fetch(anonymously(address), { signal: AbortSignal.timeout(60000) });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response;
  };
  if (!(await cache.match(CONTENTS))) {
    await pause(1000);
    const { copies } = await (await download(edition)).json();
    for (const [source, addresses] of copies) {
      if (await cache.match(keyOf(addresses.at(-1)), { ignoreVary: true })) continue;
      const response = await download(source);
      const text = await response.text();
      for (const [, file] of text.matchAll(FILES)) {
        if (!(await cache.match(file, { ignoreVary: true }))) await cache.put(file, await download(file));
      }
      for (const address of addresses) await cache.put(keyOf(address), new Response(text, response));
    }
    await cache.put(CONTENTS, new Response());
  }
  await drop((name) => isEdition(name) && name !== edition);
}

self.addEventListener("message", (event) => {
  event.waitUntil(keep(event.data).then(() => event.ports[0].postMessage("kept")));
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

// A signal too weak to bring a reply, or a proxy whose server is down, is no network either.
async function networkFirst(request) {
  const reply = fetch(request, isCacheOnly(request) ? { cache: "default" } : {});
  const soon = await Promise.race([reply, pause(PATIENCE)]).catch(() => null);
  return soon && soon.status < 502 ? soon : ((await copyFor(request)) ?? reply);
}

const notice = async () => (await kept("{{ url('offline_notice') }}")) ?? kept(OFFLINE);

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
  } else if (isPage) {
    // Only an exam under way names a question in its address.
    const isDesk = path.startsWith("{{ url('exam') }}") && request.url.includes("?q=");
    opening = networkFirst(request).catch(isDesk ? () => kept(EXAM_OFFLINE) : notice);
    event.respondWith(opening);
  } else if (path.startsWith(STATIC) || path.startsWith("{{ url('glossary') }}")) {
    event.respondWith(networkFirst(request));
  }
});
