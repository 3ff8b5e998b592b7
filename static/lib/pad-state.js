// The state of the answer pad, with no page: what each key does, and which keys and boxes show.
// A pad is { boxes, active, selection, suit, wantsDigits, wantsKeyboard, wordKeys, keysets }.
// A box is { name, text, isTyped, entry, series, row, most, words }, and `active` is one of them.
const isTile = (box) => box.entry === "tile";
const holdsTiles = (box) => box.entry === "tiles";
const holdsWord = (pad) => pad.wordKeys.includes(pad.active.text);
// A box's words, with 147p as 1p, 4p and 7p.
const tilesIn = (box) =>
  box.text.replace(/(\d+)([mpsz])/g, (_, ranks, of) => ranks.replace(/./g, ` $&${of} `)).match(/\S+/g) ?? [];

const rowOf = (pad, box) => (box.row ? pad.boxes.filter((each) => each.row === box.row) : [box]);
const isBlank = (pad, box) => rowOf(pad, box).every((each) => !each.text);
const isSpare = (pad, box) => box.row && isBlank(pad, box);
// Of the blank rows, only the first box of the first is offered.
const isOffered = (pad, box) =>
  !isSpare(pad, box) || box === pad.active || box === pad.boxes.find((each) => isBlank(pad, each));
const alike = (pad) => pad.boxes.filter((box) => box.isTyped && box.series === pad.active.series);
const series = (pad) => alike(pad).filter((box) => isOffered(pad, box));
const rest = (pad) => series(pad).slice(series(pad).indexOf(pad.active) + 1);

// The boxes after and before the active one, without the tiles that are already chosen.
function neighbours(pad) {
  const isStop = (box) => isOffered(pad, box) && box.name !== pad.active.name && !(isTile(box) && box.text);
  const at = pad.boxes.indexOf(pad.active);
  return { after: pad.boxes.slice(at).filter(isStop), before: pad.boxes.slice(0, at).filter(isStop) };
}

function write(pad, text, box = pad.active) {
  box.text = text;
  if (box === pad.active) pad.selection = [text.length, text.length];
}

function replace(pad, start, end, text) {
  write(pad, pad.active.text.slice(0, start) + text + pad.active.text.slice(end));
  pad.selection.fill(start + text.length);
}

function clearRow(pad, box) {
  for (const each of rowOf(pad, box)) write(pad, "", each);
}

function moveTo(pad, box) {
  if (!box) return;
  pad.wantsDigits &&= box === pad.active;
  pad.active = box;
  pad.selection = [0, box.text.length];
}

// A box for so many tiles keeps the latest, which may be alike. In any other, a second tap takes a tile out.
function choose(pad, name) {
  const [held, { most }] = [tilesIn(pad.active), pad.active];
  const isTakenOut = !most && held.includes(name);
  write(pad, (isTakenOut ? held.filter((each) => each !== name) : [...held, name].slice(-most || 0)).join(" "));
}

const keys = {
  type(pad, text) {
    if (holdsWord(pad)) write(pad, text);
    else replace(pad, ...pad.selection, text);
  },
  whole(pad, text) {
    write(pad, text);
    moveTo(pad, neighbours(pad).after[0]);
  },
  tile(pad, name) {
    if (holdsTiles(pad.active)) return choose(pad, name);
    const chosen = series(pad).find((box) => box.text === name);
    if (chosen) clearRow(pad, chosen);
    else write(pad, name);
    const { after, before } = neighbours(pad);
    moveTo(pad, series(pad).find((box) => !box.text) ?? before[0] ?? after[0]);
  },
  delete(pad) {
    const { boxes, active, selection: [start, end] } = pad;
    if (!active.text) moveTo(pad, boxes.slice(0, boxes.indexOf(active)).findLast((box) => isOffered(pad, box)));
    else if (isTile(active)) clearRow(pad, active);
    else if (holdsTiles(active)) write(pad, tilesIn(active).slice(0, -1).join(" "));
    else if (start < end) replace(pad, start, end, "");
    // A word goes at one tap, as it came.
    else replace(pad, active.text.slice(0, end).replace(/[\p{L} ]+$|.$/u, "").length, end, "");
  },
  next(pad) {
    const { after, before } = neighbours(pad);
    moveTo(pad, after[0] ?? before[0]);
  },
  same(pad) {
    const others = rest(pad).filter((box) => !isSpare(pad, box));
    for (const box of others) write(pad, pad.active.text, box);
    if (!pad.active.row) moveTo(pad, others.at(-1));
  },
  all(pad, pattern) {
    const [{ text }, word] = [pad.active, pattern.replace("#", "").trim()];
    if (!text.includes(word)) write(pad, pattern.replace("#", holdsWord(pad) ? "" : text).trim());
  },
  sign(pad) {
    const { text } = pad.active;
    write(pad, text.startsWith("-") ? text.slice(1) : `-${text}`);
  },
  suit(pad, suit) {
    pad.suit = suit;
  },
  digits(pad) {
    pad.wantsDigits = true;
    write(pad, "");
  },
  keyboard(pad) {
    pad.wantsKeyboard = !pad.wantsKeyboard;
    moveTo(pad, [pad.active, ...pad.boxes].find((box) => box.isTyped));
  },
};

// The pad after a key is pressed.
export function press(before, key, value) {
  const pad = structuredClone(before);
  keys[key](pad, value);
  return pad;
}

// The names of the keys that show, as `data-for` lists them.
function shownKeys(pad) {
  const { entry, isTyped, words } = pad.active;
  if (pad.wantsKeyboard) return [];
  const hasOwnKeys = !isTyped || pad.keysets.includes(entry);
  const shown = pad.wantsDigits ? ["digits"] : [entry, pad.suit, ...words, !hasOwnKeys && "digits"];
  return [...shown, !hasOwnKeys && alike(pad).length > 1 && "series"].filter(Boolean);
}

// What a pad looks like. A box with `tiles` shows their faces over its text.
export function view(pad) {
  const { active } = pad;
  const tilesOf = (box) => (isTile(box) ? [box.text] : holdsTiles(box) ? tilesIn(box) : []);
  return {
    boxes: pad.boxes.map((box) => ({ isOffered: isOffered(pad, box), tiles: pad.wantsKeyboard ? [] : tilesOf(box) })),
    shown: shownKeys(pad),
    pressed: isTile(active) || holdsTiles(active) ? [pad.suit, ...series(pad).flatMap(tilesIn)] : [active.text],
    canRepeat: Boolean(active.text && rest(pad).length),
  };
}
