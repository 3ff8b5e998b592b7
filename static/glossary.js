// Narrows the glossary to the terms that have what is typed in any of their names.
const finder = document.querySelector(".finder");
const box = finder.querySelector("input");
// Width, case, accents, punctuation, long vowels (so also honours and honors) and the kind of kana make no difference.
const plain = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f\s'’-]/g, "")
    .replace(/o[ou]+|u+|i+/g, (vowels) => vowels[0])
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
const entries = [...document.querySelectorAll("[data-spellings]")].map((entry) => {
  const names = [...entry.querySelectorAll("dt > *, .foreign b")].map((name) => name.textContent);
  return [entry, plain([entry.dataset.spellings, ...names].join("|"))];
});
box.addEventListener("input", () => {
  const wanted = plain(box.value).replace(/(...)s$/, "$1");
  for (const [entry, names] of entries) entry.hidden = !names.includes(wanted);
  document.querySelector(".glossary > nav").hidden = wanted !== "";
  document.querySelector("[data-nothing-found]").hidden = entries.some(([entry]) => !entry.hidden);
});
finder.hidden = false;
