// The answer pad, for touch screens. It types into the form's own inputs, so nothing else knows of it.
(() => {
  if (!matchMedia("(pointer: coarse)").matches) return;
  const root = document.documentElement;
  let pad, active, suit, suitGiver, wantsDigits, wantsKeyboard;

  const all = (selector, parent = pad) => [...parent.querySelectorAll(selector)];
  const boxes = () => all("[data-entry]", pad.closest("form"));
  const typedBoxes = () => boxes().filter((box) => box.type === "text");
  const isTile = (box) => box.dataset.entry === "tile";
  const holdsTiles = (box) => box.dataset.entry === "tiles";
  // Its words, with 147p as 1p, 4p and 7p.
  const tilesIn = (box) =>
    box.value.replace(/(\d+)([mpsz])/g, (_, ranks, of) => ranks.replace(/./g, ` $&${of} `)).match(/\S+/g) ?? [];
  const series = () => typedBoxes().filter((box) => box.dataset.series === active.dataset.series && isOffered(box));
  const rest = () => series().slice(series().indexOf(active) + 1);
  const rowOf = (box) => (box.closest("[data-row]") ? all("input", box.closest("[data-row]")) : [box]);
  const isBlank = (box) => rowOf(box).every((each) => !each.value);
  // Of the blank rows, only the first box of the first is offered.
  const isOffered = (box) =>
    !box.closest("[data-row]") || !isBlank(box) || box === boxes().find(isBlank) || box === active;
  const keyFor = (action, text) => all(`[data-key=${action}]`).find((key) => key.value === text);
  const holdsWord = () => keyFor("whole", active.value)?.matches(".word");

  function write(box, text, caret = text.length) {
    box.value = text;
    if (box === active) box.setSelectionRange(caret, caret);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function replace(start, end, text) {
    write(active, active.value.slice(0, start) + text + active.value.slice(end), start + text.length);
  }

  function moveTo(box) {
    box?.focus({ preventScroll: true });
    box?.select();
  }

  // The boxes after and before the active one, without the tiles that are already chosen.
  function neighbours() {
    const stops = boxes().filter(
      (box) => box === active || (isOffered(box) && box.name !== active.name && !(isTile(box) && box.value)),
    );
    const at = stops.indexOf(active);
    return { after: stops.slice(at + 1), before: stops.slice(0, at) };
  }

  const clearRow = (box) => rowOf(box).forEach((each) => write(each, ""));

  // A box for so many tiles keeps the latest, which may be alike. In any other, a second tap takes a tile out.
  function choose(name) {
    const [held, { most }] = [tilesIn(active), active.dataset];
    const isTakenOut = !most && held.includes(name);
    write(active, (isTakenOut ? held.filter((each) => each !== name) : [...held, name].slice(-most || 0)).join(" "));
  }

  const actions = {
    type(text) {
      if (holdsWord()) write(active, text);
      else replace(active.selectionStart, active.selectionEnd, text);
    },
    whole(text) {
      write(active, text);
      moveTo(neighbours().after[0]);
    },
    tile(name) {
      if (holdsTiles(active)) return choose(name);
      const chosen = series().find((box) => box.value === name);
      if (chosen) clearRow(chosen);
      else write(active, name);
      moveTo(series().find((box) => !box.value) ?? [...neighbours().before, ...neighbours().after][0]);
    },
    delete() {
      const { value, selectionStart: start, selectionEnd: end } = active;
      if (!value) moveTo(boxes().slice(0, boxes().indexOf(active)).findLast(isOffered));
      else if (isTile(active)) clearRow(active);
      else if (holdsTiles(active)) write(active, tilesIn(active).slice(0, -1).join(" "));
      else if (start < end) replace(start, end, "");
      // A word goes at one tap, as it came.
      else replace(value.slice(0, end).replace(/[\p{L} ]+$|.$/u, "").length, end, "");
    },
    next() {
      const { after, before } = neighbours();
      moveTo(after[0] ?? before[0]);
    },
    same() {
      const others = rest().filter((box) => !box.closest("[data-row]") || !isBlank(box));
      for (const box of others) write(box, active.value);
      if (!active.closest("[data-row]")) moveTo(others.at(-1));
    },
    all(pattern) {
      const word = pattern.replace("#", "").trim();
      if (!active.value.includes(word)) write(active, pattern.replace("#", holdsWord() ? "" : active.value).trim());
    },
    sign: () => write(active, active.value.startsWith("-") ? active.value.slice(1) : `-${active.value}`),
    suit: (chosen) => (suit = chosen),
    digits() {
      wantsDigits = true;
      write(active, "");
    },
    keyboard() {
      wantsKeyboard = !wantsKeyboard;
      // A phone looks at `inputmode` only as a box takes the focus.
      active.blur();
      moveTo(active.type === "text" ? active : typedBoxes()[0]);
    },
  };

  function drawBox(box) {
    box.dataset.keyboard ??= box.inputMode;
    box.inputMode = wantsKeyboard ? box.dataset.keyboard : "none";
    box.toggleAttribute("data-active", box === active);
    box.toggleAttribute("data-long", box.value.length > 6);
    box.hidden = !isOffered(box);
    if (!isTile(box) && !holdsTiles(box)) return;
    if (box.nextElementSibling?.matches(".tiles")) box.nextElementSibling.remove();
    const keys = (isTile(box) ? [box.value] : tilesIn(box)).map((name) => keyFor("tile", name));
    if (wantsKeyboard || !keys.length || !keys.every(Boolean)) return;
    const faces = Object.assign(document.createElement("span"), { className: "tiles", ariaHidden: "true" });
    faces.append(...keys.map((key) => key.querySelector(".tile").cloneNode(true)));
    box.after(faces);
  }

  function drawKeys() {
    const { entry, words = "" } = active.dataset;
    const hasOwnKeys = active.type !== "text" || pad.querySelector(`.keys[data-for~=${entry}]`);
    const shown = wantsDigits ? ["digits"] : [entry, suit, ...words.split(" "), hasOwnKeys ? "" : "digits"];
    if (!hasOwnKeys && typedBoxes().some((box) => box !== active && box.dataset.series === active.dataset.series)) {
      shown.push("series");
    }
    for (const part of all("[data-for]")) {
      part.hidden = wantsKeyboard || !part.dataset.for.split(" ").some((name) => shown.includes(name));
    }
    const chosen = isTile(active) || holdsTiles(active) ? [suit, ...series().flatMap(tilesIn)] : [active.value];
    for (const key of all("[data-key=whole], [data-key=tile], [data-key=suit]")) {
      key.ariaPressed = chosen.includes(key.value);
    }
    for (const key of all("[data-key=same]")) key.disabled = !active.value || !rest().length;
    for (const hint of all("[data-hint-for]", active.form)) hint.hidden = hint.dataset.hintFor !== entry;
  }

  // Finds the pad of the question that is on the page now, if any, and brings it up to date.
  function draw() {
    const found = document.querySelector("[data-pad]");
    const giver = document.querySelector("[data-suit]");
    // A paper keeps one pad for all its questions.
    if (found !== pad || giver !== suitGiver) {
      suitGiver = giver;
      suit = giver?.dataset.suit || found?.querySelector("[data-key=suit]")?.value;
    }
    if (found !== pad) {
      pad = found;
      pad?.lastElementChild.append(...all(".actions > :is(.primary, [name=no_yaku])", pad.parentElement));
    }
    root.classList.toggle("has-pad", Boolean(pad));
    root.classList.toggle("pad-up", Boolean(pad && !wantsKeyboard));
    root.classList.toggle("docked", pad ? !wantsKeyboard : Boolean(document.querySelector(".taps, .verdict .onward")));
    if (!pad) return;
    const inputs = boxes();
    const box = [document.activeElement, active].find((each) => inputs.includes(each));
    if (box !== active) wantsDigits = false;
    active = box ?? inputs.find((each) => each.autofocus) ?? inputs[0];
    pad.hidden = false;
    typedBoxes().forEach(drawBox);
    drawKeys();
    root.style.setProperty("--pad", `${pad.offsetHeight}px`);
  }

  // Scrolls no further than it must, so that the hand stays in view too.
  function reveal() {
    if (!pad || wantsKeyboard) return;
    const covered = (part) => part.getBoundingClientRect().bottom + 4 - pad.getBoundingClientRect().top;
    // The latest hint and the buttons under it come into view only as far as the hand allows.
    const pleas = active.form.querySelector(".rung + .pleas");
    const hand = active.form.querySelector("[data-hand]") ?? active.form;
    const forHint = pleas ? Math.min(covered(pleas), hand.getBoundingClientRect().top - 2) : 0;
    const distance = Math.max(covered(active.parentElement), forHint);
    if (distance > 0) scrollBy(0, distance);
  }

  function follow() {
    draw();
    requestAnimationFrame(reveal);
  }

  document.addEventListener("click", ({ target }) => {
    const menu = target.closest("[data-menu]");
    if (menu) menu.ariaExpanded = menu.ariaExpanded !== "true";
    const key = target.closest("[data-pad] [data-key]");
    if (!key) return;
    active.focus({ preventScroll: true });
    actions[key.dataset.key](key.value);
    follow();
  });
  // A key leaves the focus, and so the caret, in the box.
  document.addEventListener("mousedown", (event) => event.target.closest("[data-pad]") && event.preventDefault());
  // Safari shows a key as pressed only if something listens for touches.
  document.addEventListener("touchstart", () => {}, { passive: true });
  document.addEventListener("focusin", ({ target }) => target.matches("[data-entry]") && follow());
  for (const name of ["input", "refilled", "htmx:afterSwap"]) document.addEventListener(name, draw);
  for (const name of ["DOMContentLoaded", "htmx:afterSettle"]) document.addEventListener(name, follow);
  draw();
})();
