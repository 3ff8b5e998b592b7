// Entries that stay on the device until the server has them. Tabs that share a store share its outbox.
// An entry may arrive twice or out of order, so each must tell the server which one it is.
export class Outbox {
  #store;
  #post;
  #onOutcome;
  #retryMilliseconds;
  #timer;

  // `post(entries)` resolves to { reply } or { trouble }. `onOutcome` gets that, with `entries` added.
  // A reply with `isOver` takes nothing: the entries stay, so that a page can say what came too late.
  // So do those whose `id` the reply lists as `left`.
  constructor(store, { post, onOutcome, retryMilliseconds = 1500 } = {}) {
    this.#store = store;
    this.#post = post;
    this.#onOutcome = onOutcome;
    this.#retryMilliseconds = retryMilliseconds;
  }

  get entries() {
    // Another tab may deliver an entry between the two looks.
    return this.#store.keys.map((key) => this.#store.get(key)).filter((entry) => entry !== null);
  }

  // Adds an entry, in place of any that waits under the same key. It says whether the storage took it.
  put(key, entry) {
    return this.#store.set(key, entry);
  }

  // Removes these entries. One that has been replaced in the meantime stays.
  drop(entries) {
    const done = new Set(entries.map((entry) => JSON.stringify(entry)));
    for (const key of this.#store.keys) {
      if (done.has(JSON.stringify(this.#store.get(key)))) this.#store.delete(key);
    }
  }

  // Sends all that waits, and resolves to whether the server has it. After a trouble it tries again by itself.
  async send() {
    clearTimeout(this.#timer);
    const { entries } = this;
    if (!entries.length) return true;
    const { reply, trouble } = await this.#post(entries);
    const isTaken = !trouble && !reply.isOver;
    if (isTaken) this.drop(entries.filter(({ id }) => !reply.left?.includes(id)));
    if (trouble) this.sendIn(this.#retryMilliseconds);
    this.#onOutcome({ entries, reply, trouble });
    return isTaken;
  }

  sendIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), milliseconds);
  }
}
