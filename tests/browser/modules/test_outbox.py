"""The outbox and its store. Steps are written `a=1 send`, where `a=1` puts "a1" under the key a.

`send` starts a request, and the name of an outcome ends the oldest one (with `!`, the newest).
`wait` lets the outbox's timer run out, and `reload` opens the page again.
"""

import pytest

PLAY = """async ({ Outbox, Store }, [storage, steps]) => {
  const refuse = () => { throw new Error("refused"); };
  const storages = {
    working: () => localStorage,
    full: () => Object.create({ getItem: () => null, removeItem() {}, setItem: refuse }),
    forbidden: refuse,
  };
  const outcomes = {
    taken: { reply: {} }, over: { reply: { isOver: true } }, lost: { trouble: "network" },
  };
  const [requests, pending, results] = [[], [], []];
  const listed = (entries) => entries.sort().join(" ");
  const post = (entries) => new Promise((end) => {
    requests.push(listed(entries));
    pending.push(end);
  });
  const open = () => new Outbox(new Store(storages[storage], "ours "), { post, onOutcome() {} });

  const real = { setTimeout: window.setTimeout, clearTimeout: window.clearTimeout };
  let timer, outbox = open();
  window.setTimeout = (action) => (timer = action);
  window.clearTimeout = () => (timer = null);
  localStorage.setItem("theirs a", '"a1"');
  for (const step of steps.split(" ")) {
    if (step.includes("=")) outbox.put(step[0], step.replace("=", ""));
    else if (step === "send") outbox.send().then((result) => results.push(result));
    else if (step === "wait") timer?.();
    else if (step === "reload") outbox = open();
    else pending[step.endsWith("!") ? "pop" : "shift"]()(outcomes[step.replace("!", "")]);
    await new Promise((resume) => real.setTimeout.call(window, resume));
  }
  Object.assign(window, real);
  if (!localStorage.getItem("theirs a")) throw new Error("Another store's entry is gone");
  return [requests, results, listed(outbox.entries)];
}"""


@pytest.mark.parametrize("storage", ["working", "full", "forbidden"])
@pytest.mark.parametrize(
    ("steps", "requests", "results", "left"),
    [
        ("send", [], [True], ""),
        ("a=1 b=1 send", ["a1 b1"], [], "a1 b1"),
        ("a=1 b=1 send taken wait", ["a1 b1"], [True], ""),
        ("a=1 a=2 send taken", ["a2"], [True], ""),
        ("a=1 b=1 send a=2 c=1 taken", ["a1 b1"], [True], "a2 c1"),
        ("a=1 send lost", ["a1"], [False], "a1"),
        ("a=1 send lost b=1 wait lost wait taken wait", ["a1", "a1 b1", "a1 b1"], [False], ""),
        ("a=1 send lost send wait", ["a1", "a1"], [False], "a1"),
        ("a=1 send a=2 send taken! lost wait", ["a1", "a2"], [True, False], ""),
        ("a=1 send a=2 send lost! taken", ["a1", "a2"], [False, True], "a2"),
        ("a=1 send over wait", ["a1"], [False], "a1"),
    ],
)
def test_an_entry_waits_until_the_server_has_it(run, storage, steps, requests, results, left):
    assert run(PLAY, [storage, steps]) == [requests, results, left]


@pytest.mark.parametrize(("storage", "left"), [("working", "b1"), ("full", ""), ("forbidden", "")])
def test_only_a_working_storage_outlives_the_page(run, storage, left):
    assert run(PLAY, [storage, "a=1 send taken b=1 send lost reload"])[-1] == left
