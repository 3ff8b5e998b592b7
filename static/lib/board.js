// The calculator's tiles, as they look after a tap that the server has yet to see.
// It knows no rule: the page gives each tile's order, its copies and the melds that it makes.
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export class Board {
  constructor(root, palette) {
    this.root = root;
    this.palette = palette;
  }

  get #hand() {
    return this.root.querySelector("#entered");
  }

  get #gaps() {
    return [...this.#hand.querySelectorAll(".gap")];
  }

  get #won() {
    return this.#hand.querySelector(".won");
  }

  get buttons() {
    return [...this.root.querySelectorAll("button")];
  }

  // The tiles in the hand, with each meld as the page counts it.
  get size() {
    const melds = this.root.querySelectorAll(".laid > button").length;
    return this.#hand.querySelectorAll("button").length + melds * this.#hand.dataset.meldSize;
  }

  get isFull() {
    return this.#gaps.length === 0;
  }

  get lacksOnlyTheWinningTile() {
    return this.#gaps.length === 1 && !this.#won;
  }

  // Draws `hand+5m`, `pon+5m` or `hand-5m`. Returns false, and draws nothing, if only the server can tell.
  draw(tap) {
    if (tap.includes("-")) return this.#remove(tap);
    const [place, name] = tap.split("+");
    if (!this.#key(name)) return false;
    if (place === "hand") return this.#addToHand(name);
    const row = this.root.querySelector(`[data-place="${place}"]`);
    return row ? this.#addToRow(row, name) : this.#addMeld(place, name);
  }

  #addToHand(name) {
    if (this.isFull || !this.#hasCopies([name])) return false;
    if (this.lacksOnlyTheWinningTile) {
      const won = make("span", { className: "won" });
      won.setAttribute("role", "group");
      won.setAttribute("aria-label", this.#hand.dataset.won);
      won.append(this.#button("win", [name]));
      this.#hand.append(won);
    } else {
      const order = (each) => Number(this.#key(each)?.dataset.order);
      const held = [...this.#hand.querySelectorAll(":scope > button")];
      const next = held.find((button) => order(button.dataset.tiles) > order(name)) ?? this.#gaps[0];
      next.before(this.#button("hand", [name]));
    }
    this.#gaps[0].remove();
    return true;
  }

  #addToRow(row, name) {
    if (row.querySelectorAll("button").length >= row.dataset.most || !this.#hasCopies([name])) return false;
    row.append(this.#button(row.dataset.place, [name]));
    return true;
  }

  #addMeld(kind, name) {
    const names = this.#key(name).getAttribute(`data-${kind}`)?.split(" ");
    const size = Number(this.#hand.dataset.meldSize);
    if (!names || this.#gaps.length < size || !this.#hasCopies(names)) return false;
    this.root.querySelector(".laid > p").before(this.#button(kind, names));
    for (const gap of this.#gaps.slice(0, size)) gap.remove();
    return true;
  }

  #remove(tap) {
    const button = this.buttons.find(({ value }) => value === tap);
    // With too many tiles there are no gaps to count on.
    if (!button || (this.isFull && !this.#won)) return false;
    const freed = button.matches(".laid > *") ? this.#hand.dataset.meldSize : Number(this.#hand.contains(button));
    (button.closest(".won") ?? button).remove();
    for (let count = 0; count < freed; count++) this.#hand.insertBefore(make("span", { className: "gap" }), this.#won);
    return true;
  }

  #hasCopies(names) {
    const shown = [...this.root.querySelectorAll("[data-tiles]")].flatMap(({ dataset }) => dataset.tiles.split(" "));
    const all = [...shown, ...names];
    const kind = (name) => this.#key(name)?.dataset.kind;
    const fits = (name, alike) => all.filter(alike).length <= this.#key(name).dataset.most;
    return names.every(
      (name) => fits(name, (each) => each === name) && fits(kind(name), (each) => kind(each) === kind(name)),
    );
  }

  #key(name) {
    return this.palette.querySelector(`button[value="${name}"]`);
  }

  #button(place, names) {
    const button = make("button", { name: "tap", value: `${place}-${names.join("")}` });
    const tiles = make("span", { className: "tiles" });
    tiles.append(...names.map((name) => this.#key(name).querySelector("svg").cloneNode(true)));
    button.dataset.tiles = names.join(" ");
    button.append(make("span", { className: "unseen", textContent: this.#hand.dataset.remove }), tiles);
    return button;
  }
}
