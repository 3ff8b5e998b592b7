// Marks an answer with no server, by comparing its values with a key that the server made.
// It reads all that the pad can type. What only the server can read is refused, never guessed at.
const LONGEST = 40;
const WHOLE = /^(?:\d{1,7}|[1-9]\d{0,2}([,. ])\d{3}(?:\1\d{3})?)$/;
// In a call, the comma groups digits in 1,300 and parts payments in 400,700.
const AMOUNT = /(?:\d{1,2}[,. ]\d{3}|\d{3}[,. ]000)(?!\d)|\d+/g;

// A reader gives `undefined` for what it cannot read.
const whole = (text) => (WHOLE.test(text) ? Number(text.replace(/\D/g, "")) : undefined);
const orZero = (text) => whole(text || "0");
const signed = (read) => (text) => {
  const size = read(text.replace(/^[-+]/, ""));
  return size && text.startsWith("-") ? -size : size;
};

function result(text) {
  if (/^\d{1,3}[.,]\d{1,2}$/.test(text)) return Math.round(Number(text.replace(",", ".")) * 1000);
  const size = whole(text);
  return size < 1000 && size % 100 ? undefined : size;
}

function call(text, words) {
  const bare = text.replaceAll(words.all, " ");
  const amounts = (bare.match(AMOUNT) ?? []).map((amount) => Number(amount.replace(/\D/g, "")));
  if (!/^[\d/,. ]*$/.test(bare)) return undefined;
  if (amounts.length === 1) return bare === text ? amounts : [amounts[0], amounts[0]];
  const isPair = amounts.length === 2 && bare === text && Math.min(...amounts) >= 100;
  return isPair ? amounts.sort((a, b) => a - b) : undefined;
}

const READERS = {
  han: (text, words) => (Object.hasOwn(words.han, text) ? words.han[text] : whole(text)),
  fu: (text) => (text ? whole(text) : null),
  item: orZero,
  count: orZero,
  points: orZero,
  score: signed(whole),
  result: signed(result),
  call,
  choice: (text) => text || undefined,
  choices: (text) => (text ? text.split(",") : []),
};

function readBox(entry, typed, words) {
  if (entry.startsWith("choice")) return READERS[entry](typed);
  if (typed.length > LONGEST) return undefined;
  return READERS[entry](typed.normalize("NFKC").replace(/\s+/g, " ").trim(), words);
}

// Gives { answer }, or { faults }: for each box that is no answer yet, its entry or "blank".
export function read(key, typed, words) {
  if (typed.no_yaku) return { answer: { no_yaku: true } };
  const [answer, faults, names] = [{}, {}, Object.keys(key.boxes)];
  for (const [name, entry] of Object.entries(key.boxes)) {
    answer[name] = readBox(entry, typed[name] ?? "", words);
    if (answer[name] === undefined) faults[name] = entry;
  }
  if (Object.keys(faults).length) return { faults };
  const isBlank = !key.mayBeBlank && names.every((name) => !typed[name]?.trim());
  return isBlank ? { faults: { [names[0]]: "blank" } } : { answer };
}

// The order of a list's values says nothing.
const spelt = (value) => JSON.stringify(Array.isArray(value) ? [...value].sort() : value);

export const accepts = (values, given) => values.map(spelt).includes(spelt(given));

export function isRight(key, answer) {
  if (answer.no_yaku) return !key.hasYaku;
  return key.right.some((boxes) => Object.entries(boxes).every(([name, values]) => accepts(values, answer[name])));
}

export const isSame = (one, other) =>
  Object.keys({ ...one, ...other }).every((name) => spelt(one[name]) === spelt(other[name]));
