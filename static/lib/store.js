// Values kept as JSON in the browser's storage, under keys with one prefix.
// What a full or forbidden storage refuses is kept in memory instead.
export class Store {
  #storage;
  #prefix;
  #refused = new Map();

  // `storage` is a function, since even naming a forbidden storage throws.
  constructor(storage, prefix) {
    this.#storage = storage;
    this.#prefix = prefix;
  }

  get keys() {
    const stored = (this.#use(Object.keys) ?? []).filter((key) => key.startsWith(this.#prefix));
    return [...new Set([...stored.map((key) => key.slice(this.#prefix.length)), ...this.#refused.keys()])];
  }

  get(key) {
    return JSON.parse(this.#refused.get(key) ?? this.#use((storage) => storage.getItem(this.#prefix + key)) ?? null);
  }

  // Says whether the storage took it.
  set(key, value) {
    this.#refused.set(key, JSON.stringify(value));
    this.#use((storage) => {
      storage.setItem(this.#prefix + key, this.#refused.get(key));
      this.#refused.delete(key);
    });
    return !this.#refused.has(key);
  }

  delete(key) {
    this.#refused.delete(key);
    this.#use((storage) => storage.removeItem(this.#prefix + key));
  }

  #use(action) {
    try {
      return action(this.#storage());
    } catch {
      return null;
    }
  }
}
