// The desk. Pages turn on the device; changes go to the outbox, and from there to the server.
(() => {
  const byId = (id) => document.getElementById(id);
  const [stage, desk, toast] = ["stage", "desk", "trouble"].map(byId);
  const { leaves, states, now } = JSON.parse(stage.dataset.paper);

  // Versions follow the server's clock, so a device whose own is wrong neither wins nor loses.
  const sinceServed = performance.now() - (performance.getEntriesByType("navigation")[0]?.responseStart ?? 0);
  const clockGap = Math.floor(now + sinceServed - Date.now());
  let lastVersion = now;
  const newVersion = (after = 0) =>
    (lastVersion = Math.max(Date.now() + clockGap, lastVersion + 1, after + 1));

  let open = desk && Number(desk.elements.number.value);
  let timer, isAtDesk;

  function learn([version, number, name, text]) {
    const leaf = leaves[number];
    if (!leaf || !name || version <= (leaf.versions[name] ?? 0)) return;
    leaf.versions[name] = version;
    leaf.texts[name] = text;
  }

  function sendIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(send, milliseconds);
  }

  // True once the server has all that was waiting. Requests may overtake each other.
  async function send() {
    clearTimeout(timer);
    const { changes, hasTyping } = outbox;
    if (!changes.length) return true;
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
    let response, reply;
    try {
      response = await fetch(stage.dataset.changes, {
        method: "POST",
        body: new URLSearchParams({
          csrfmiddlewaretoken: token ?? stage.querySelector("[name=csrfmiddlewaretoken]").value,
          changes: JSON.stringify(changes),
        }),
        keepalive: true,
        signal: AbortSignal.timeout?.(10000),
      });
      if (!response.ok) throw new Error(response.statusText);
      reply = await response.json();
    } catch {
      const kind = response ? ({ 403: "session", 404: "session" }[response.status] ?? "server") : "network";
      // An outage stops nobody from going on, so the clock and the hand stay in view.
      if (kind === "network" && desk && !desk.inert) {
        for (const [, number, name] of changes) if (name && name !== "flag") leaves[number].state = "unsent";
        if (!stage.inert) say("offline");
        show();
      } else {
        toast.textContent = toast.dataset[kind];
        toast.hidden = false;
      }
      sendIn(1500);
      return false;
    }
    toast.hidden = true;
    if (reply.isOver) {
      location.replace(location.pathname);
      return false;
    }
    outbox.drop(changes);
    for (const [number, leaf] of Object.entries(reply.leaves)) take(number, leaf);
    if (desk) {
      show();
      if (hasTyping && !outbox.hasTyping) say("saved");
      else if (isOffline()) say("");
    }
    return true;
  }

  const isOffline = () => byId("saved").className === "offline";
  function say(status) {
    const line = byId("saved");
    if (line.className !== status) Object.assign(line, { className: status, textContent: line.dataset[status] ?? "" });
  }

  function take(number, { texts, versions, state, problems }) {
    const leaf = leaves[number];
    for (const name in versions) learn([versions[name], number, name, texts[name]]);
    const isCurrent = Object.keys(leaf.texts).every((name) => leaf.texts[name] === (texts[name] ?? ""));
    if (isCurrent) Object.assign(leaf, { state, problems });
  }

  // The parts of the desk that belong to one question.
  const partsIn = (parent) => [...parent.querySelectorAll("[data-part]")];
  const turnedOver = {};
  const boxes = () => [...desk.querySelectorAll("[data-part] input")];
  const isOption = (box) => box.type === "radio" || box.type === "checkbox";
  // Options that share a name are one box, whose text lists those that are chosen.
  const chosen = (name) => new FormData(desk).getAll(name).join(",");
  const textOf = (box) => (isOption(box) ? chosen(box.name) : box.value);

  function note(box) {
    const [leaf, text] = [leaves[open], textOf(box)];
    if (text === (leaf.texts[box.name] ?? "")) return;
    const change = [newVersion(leaf.versions[box.name]), open, box.name, text];
    learn(change);
    outbox.put(change);
    if (!isOffline()) say("");
    sendIn(300);
  }

  function show() {
    const { texts, problems } = leaves[open];
    desk.elements.flag.checked = Boolean(texts.flag);
    for (const box of boxes()) {
      const text = texts[box.name] ?? "";
      if (isOption(box)) box.checked = text.split(",").includes(box.value);
      // Setting a value, even the same one, would end an IME's composition.
      else if (box.value !== text) box.value = text;
      showProblem(box, problems[box.name]);
    }
    const unreadable = Object.keys(leaves).filter((number) => leaves[number].state === "unreadable");
    byId("unreadable").hidden = !unreadable.length;
    byId("unreadable").lastElementChild.textContent = unreadable.join(", ");
    for (const button of desk.querySelectorAll(".numbers > :not(.finish)")) {
      const leaf = leaves[button.value];
      button.className = leaf.state;
      button.ariaCurrent = Number(button.value) === open ? "true" : null;
      button.querySelector("[data-flag]").hidden = !leaf.texts.flag;
      button.querySelector("[data-state]").textContent = states[leaf.state];
    }
    desk.dispatchEvent(new Event("refilled", { bubbles: true })); // for the pad
  }

  function showProblem(box, problem) {
    const id = `problem-${box.name}`;
    box.ariaInvalid = problem ? "true" : null;
    if (!problem) return byId(id)?.remove();
    // The reason waits until the box is left: it may be only half written.
    if (!byId(id) && box !== document.activeElement) {
      box.parentElement.append(Object.assign(document.createElement("p"), { id, className: "problem" }));
      box.setAttribute("aria-describedby", id);
    }
    if (byId(id)) byId(id).textContent = problem;
  }

  // Counts the time towards the open question, and fetches what was typed in it elsewhere.
  // The time between leaving and arriving counts towards none.
  function visit() {
    outbox.put([newVersion(), open, "", isAtDesk ? "" : "arrived"]);
    isAtDesk = !document.hidden;
    return send();
  }

  function leave() {
    if (isAtDesk) outbox.put([newVersion(), open, "", ""]);
    isAtDesk = false;
    return send();
  }

  function turnTo(number) {
    if (number === open) return;
    document.activeElement.blur(); // an IME commits its text to the question that is being left
    const parts = turnedOver[number] ?? partsIn(byId(`leaf-${number}`).content);
    turnedOver[open] = partsIn(desk);
    turnedOver[open].forEach((part, at) => part.replaceWith(parts[at]));
    desk.elements.number.value = open = number;
    desk.className = `question kind-${parts[0].dataset.kind}`;
    byId("onward").value = leaves[open + 1] ? open + 1 : "all";
    byId("backward").value = open - 1;
    byId("backward").disabled = open === 1;
    history.replaceState(null, "", `?q=${open}`);
    show();
    scrollTo(0, 0);
    boxes()[0].focus();
    boxes()[0].select();
    visit();
  }

  async function finish() {
    desk.inert = true;
    if (await leave()) return location.assign("?q=all");
    desk.inert = false;
    visit();
  }

  function setUpDesk() {
    history.replaceState(null, "", `?q=${open}`);
    const typedEarly = boxes().filter((box) =>
      isOption(box) ? box.checked !== box.defaultChecked : box.value !== box.defaultValue,
    );
    outbox.changes.forEach(learn);
    visit();
    typedEarly.forEach(note);
    show();
    desk.addEventListener("input", ({ target }) => note(target));
    desk.addEventListener("focusout", () => sendIn(0));
    desk.addEventListener("submit", (event) => {
      event.preventDefault();
      const { value } = event.submitter ?? byId("onward");
      if (value === "all") finish();
      else turnTo(Number(value));
    });
    // Enter moves through a question's boxes before it turns the page.
    desk.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || event.keyCode === 229 || event.repeat) return;
      const at = boxes().indexOf(event.target);
      const next = at >= 0 && boxes().slice(at).find((box) => box.name !== event.target.name);
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      desk.inert = false;
      visit();
    });
    document.addEventListener("visibilitychange", () => (document.hidden ? leave() : visit()));
  }

  if (desk) setUpDesk();
  else {
    // The list of questions was drawn without what was still on the device.
    const isBehind = outbox.hasTyping && byId("overview");
    send().then((isSent) => isSent && isBehind && location.reload());
  }

  byId("overview")?.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await send()) event.target.submit();
  });
  document.addEventListener("timeup", async (event) => {
    event.preventDefault();
    document.activeElement.blur();
    stage.inert = true;
    if (desk) say("over");
    while (!(await leave()) || !navigator.onLine) await new Promise((resume) => setTimeout(resume, 500));
    location.replace(location.pathname);
  });
  addEventListener("pagehide", leave);
  addEventListener("online", send);
})();
