// The packs on this device: their questions, what was answered, and the answers that wait for the server.
// Only the pack that the cookie names can be opened. Anyone's answers are delivered, and shown to nobody else.
import { askToKeep } from "./keeper.js";
import { post } from "./network.js";
import { Outbox } from "./outbox.js";
import { Store } from "./store.js";

const ANSWERS_A_REQUEST = 20;
const RETRY_MILLISECONDS = 5000;
const DAY = 24 * 3600 * 1000;
const stored = (prefix) => new Store(() => localStorage, prefix);
const records = stored("pack ");
const opened = new Map();

// The window gets a "delivery" event whenever the server has replied to some answers.
class Pack {
  // The ids of the answers that the server has just refused. They stay in the outbox.
  refused = [];

  constructor(id) {
    this.id = id;
    // By question: { typed, hints, millis }, and once it is answered its `verdict` and when that was, `at`.
    this.turns = stored(`turn ${id} `);
    this.outbox = new Outbox(stored(`answer ${id} `), {
      post: (entries) => this.#post(entries),
      onOutcome: (outcome) => this.#note(outcome),
      retryMilliseconds: RETRY_MILLISECONDS,
    });
  }

  // { cache, lead, words, hasNews, lastAt }. `lead` is how far this device's clock is behind the server's.
  get record() {
    return records.get(this.id) ?? {};
  }

  update(changes) {
    return records.set(this.id, { ...this.record, ...changes });
  }

  async parts(name = this.record.cache) {
    if (!name || !(await caches.has(name))) return [];
    const cache = await caches.open(name);
    const requests = (await cache.keys()).filter(({ url }) => url.includes("/pack/part/"));
    const replies = await Promise.all(requests.map((request) => cache.match(request)));
    return Promise.all(replies.filter(Boolean).map((reply) => reply.json()));
  }

  // The part's questions that are still to be asked. Each miss makes a step one question longer.
  left({ questions, step }) {
    const verdicts = questions.map(({ id }) => this.turns.get(id)?.verdict);
    const rights = verdicts.filter((verdict) => verdict === "right").length;
    const misses = verdicts.filter(Boolean).length - rights;
    return step && rights >= step.enough + misses ? [] : questions.filter((_, at) => !verdicts[at]);
  }

  handsLeft(parts) {
    return parts.filter(({ step }) => !step).flatMap((part) => this.left(part));
  }

  // Keeps an answer, and says whether the storage took it.
  answer(part, question, turn, title) {
    // Answers keep their order, even if the clock is put back.
    const at = Math.max(Date.now(), (this.record.lastAt ?? 0) + 1);
    this.update({ lastAt: at });
    const { id, ticket } = question;
    const { typed, hints, millis, verdict } = turn;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const isNoted = this.turns.set(id, { ...turn, at });
    const when = { at, lead: this.record.lead, zone, millis };
    const where = { part: part.id, isLast: !this.left(part).length };
    const isKept = this.outbox.put(id, { id, ticket, title, typed, hints, gaveUp: verdict === "shown", ...when, ...where });
    this.outbox.sendIn(0);
    return isNoted && isKept;
  }

  async #post(entries) {
    const [inOrder, left] = [entries.slice().sort((a, b) => a.at - b.at), []];
    while (inOrder.length) {
      const answers = JSON.stringify(inOrder.splice(0, ANSWERS_A_REQUEST));
      const { reply, trouble } = await post("/pack/answers/", { pack: this.id, answers, now: Date.now() });
      if (trouble) return { trouble };
      left.push(...reply.left);
    }
    return { reply: { left } };
  }

  #note({ entries, reply }) {
    if (!reply) return;
    this.refused = reply.left;
    const hasArrived = entries.length > reply.left.length;
    if (hasArrived) this.update({ hasNews: true });
    dispatchEvent(new CustomEvent("delivery", { detail: { hasArrived } }));
  }

  // Fetches what is missing, and resolves to a trouble or to nothing. The old questions serve until the new are whole.
  async fill({ stamp, hands, steps, copies }, onProgress) {
    const name = `pack ${this.id} ${stamp}`;
    const unkept = await askToKeep({ name, copies });
    if (unkept) return unkept;
    const [cache, parts] = [await caches.open(name), []];
    const addressOf = (part) => `/pack/part/${part.id}`;
    for (const part of await this.parts(name)) {
      if (this.left(part).length && (!part.step || steps.includes(part.step.key))) parts.push(part);
      else await cache.delete(addressOf(part));
    }
    for (;;) {
      const missing = steps.filter((key) => !parts.some(({ step }) => step?.key === key));
      const held = this.handsLeft(parts).length;
      const lacksHands = held + (parts.find(({ step }) => !step)?.questions.length ?? 0) <= hands;
      onProgress((held / hands) * 0.7 + (1 - missing.length / (steps.length || 1)) * 0.3);
      if (!lacksHands && !missing.length) break;
      const { reply, trouble } = await post("/pack/part/", { packs: this.id, step: lacksHands ? "" : missing[0] });
      if (trouble) return trouble;
      await cache.put(addressOf(reply), new Response(JSON.stringify(reply)));
      parts.push(reply);
    }
    if (!this.update({ cache: name })) return "full";
    const live = parts.flatMap(({ questions }) => questions.map(({ id }) => id));
    await this.clear((id) => live.includes(id) || this.turns.get(id)?.at > Date.now() - DAY, name);
  }

  // Removes its questions and what was typed at them, but never an answer that waits.
  async clear(keepsTurn = () => false, keptCache = "") {
    for (const id of this.turns.keys) if (!keepsTurn(id)) this.turns.delete(id);
    const isStale = (name) => name.startsWith(`pack ${this.id}`) && name !== keptCache;
    await Promise.all((await caches.keys()).filter(isStale).map((name) => caches.delete(name)));
  }

  // After this it no longer refills.
  async remove() {
    await this.clear();
    records.delete(this.id);
  }
}

function packOf(id) {
  if (!opened.has(id)) opened.set(id, new Pack(id));
  return opened.get(id);
}

export function ownPack() {
  const id = document.cookie.match(/(?:^|; )pack=(\w+)/)?.[1];
  return records.keys.includes(id) ? packOf(id) : null;
}

// Resolves to whether every answer on this device has been sent.
export async function deliver() {
  return (await Promise.all(records.keys.map((id) => packOf(id).outbox.send()))).every(Boolean);
}

// Delivers what waits, and fills the present learner's pack if they have one or `make` one. It resolves to any trouble.
export function refresh({ make = false, onProgress = () => {} } = {}) {
  return navigator.locks.request("pack", async () => {
    if (!make && !records.keys.length) return;
    const isDelivered = await deliver();
    const { reply, trouble } = await post("/pack/contents/", { packs: records.keys.join(" "), ...(make && { make }) });
    if (trouble) return trouble;
    for (const id of records.keys) if (id !== reply.id) await packOf(id).clear();
    if (!reply.id) return;
    const pack = packOf(reply.id);
    if (!pack.update({ lead: reply.now - Date.now(), words: reply.words })) return "full";
    return isDelivered ? pack.fill(reply, onProgress).catch(() => "full") : "network";
  });
}
