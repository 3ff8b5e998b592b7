// Changes to a paper stay on the device until the server has them.
// A change is [version, question, box, text]. Each box has its own entry, which tabs share.
class Outbox {
  #prefix = `paper ${location.pathname} `;
  #unstored = new Map(); // for a browser that refuses storage

  put(change) {
    const [version, number, name] = change;
    const key = `${this.#prefix}${number} ${name || version}`;
    try {
      localStorage.setItem(key, JSON.stringify(change));
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, JSON.stringify(change));
    }
  }

  get changes() {
    return [...this.#entries().values()].map((text) => JSON.parse(text));
  }

  get hasTyping() {
    return this.changes.some(([, , name]) => name);
  }

  // A box that was changed again in the meantime stays.
  drop(changes) {
    const done = new Set(changes.map((change) => JSON.stringify(change)));
    for (const [key, text] of this.#entries()) {
      if (done.has(text) && !this.#unstored.delete(key)) localStorage.removeItem(key);
    }
  }

  #entries() {
    try {
      const stored = Object.entries(localStorage).filter(([key]) => key.startsWith(this.#prefix));
      return new Map([...stored, ...this.#unstored]);
    } catch {
      return new Map(this.#unstored);
    }
  }
}

const outbox = new Outbox();

// The result of a paper owns up to what never arrived. A save may have arrived without its reply.
const tooLate = document.getElementById("too-late");
if (tooLate) {
  const marked = JSON.parse(tooLate.dataset.typed);
  const isLost = ([, number, name, text]) =>
    name && name !== "flag" && text !== (marked[number - 1][name] ?? "");
  tooLate.hidden = !outbox.changes.some(isLost);
  outbox.drop(outbox.changes);
  history.replaceState(null, "", location.pathname); // `?q=` stands for an exam under way
}
