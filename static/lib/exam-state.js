// The state of an exam on one device, with no page, storage or network.
// A change is [version, question, box, text], as the server reads it. Without a box, the question was only looked at.

// Where a paper's changes are stored. Earlier releases left theirs under the same prefix and keys.
export const prefixFor = (path) => `paper ${path} `;
// A box has only its latest change waiting, but every look counts.
export const keyOf = ([version, number, name]) => `${number} ${name || version}`;

export const hasTyping = (changes) => changes.some(([, , name]) => name);
const isAnswer = ([, , name]) => name && name !== "flag";

// Whether any answer differs from the one that was marked. A save may have arrived without its reply.
export const hasLostAnswers = (changes, marked) =>
  changes.filter(isAnswer).some(([, number, name, text]) => text !== (marked[number - 1][name] ?? ""));

export class Exam {
  // The line above the question: "", "saved", "offline" or "over".
  status = "";
  #clock;
  #lastVersion;
  #isAtDesk = false;
  #isOver = false;

  // `items` has each question's texts, versions, state and problems, by number.
  // `clock()` is the server's time, so a device whose own is wrong neither wins nor loses.
  constructor({ items, now }, open, clock) {
    this.items = items;
    this.open = open;
    this.#clock = clock;
    this.#lastVersion = now;
  }

  get item() {
    return this.items[this.open];
  }

  // Where Next leads: a question's number, or "all" for the list of them.
  get onward() {
    return this.items[this.open + 1] ? this.open + 1 : "all";
  }

  get unreadable() {
    return Object.keys(this.items).filter((number) => this.items[number].state === "unreadable");
  }

  // Takes in a change from any tab or device, unless its box has a later one.
  learn([version, number, name, text]) {
    const item = this.items[number];
    if (!item || !name || version <= (item.versions[name] ?? 0)) return;
    item.versions[name] = version;
    item.texts[name] = text;
  }

  // Puts text in a box of the open question. Returns the changes to send, as the next three do.
  type(name, text) {
    if (text === (this.item.texts[name] ?? "")) return [];
    const change = [this.#newVersion(this.item.versions[name]), this.open, name, text];
    this.learn(change);
    if (this.status !== "offline") this.status = "";
    return [change];
  }

  // Counts the time towards the open question. The time between leaving and arriving counts towards none.
  visit(isInView) {
    const look = [this.#newVersion(), this.open, "", this.#isAtDesk ? "" : "arrived"];
    this.#isAtDesk = isInView;
    return [look];
  }

  turnTo(number, isInView) {
    this.open = number;
    return this.visit(isInView);
  }

  leave() {
    return this.#isAtDesk ? this.visit(false) : [];
  }

  // Takes in the server's reply to the changes `sent`, while others may still be `waiting`.
  delivered(sent, reply, waiting) {
    for (const [number, { texts, versions, state, problems }] of Object.entries(reply.items)) {
      const item = this.items[number];
      for (const name in versions) this.learn([versions[name], number, name, texts[name]]);
      const isCurrent = Object.keys(item.texts).every((name) => item.texts[name] === (texts[name] ?? ""));
      if (isCurrent) Object.assign(item, { state, problems });
    }
    if (hasTyping(sent) && !hasTyping(waiting)) this.status = "saved";
    else if (this.status === "offline") this.status = "";
  }

  // Marks the questions whose answers an outage held back.
  undelivered(sent) {
    for (const [, number] of sent.filter(isAnswer)) this.items[number].state = "unsent";
    if (!this.#isOver) this.status = "offline";
  }

  end() {
    this.#isOver = true;
    this.status = "over";
  }

  #newVersion(after = 0) {
    this.#lastVersion = Math.max(this.#clock(), this.#lastVersion + 1, after + 1);
    return this.#lastVersion;
  }
}
