"""Answering on the pad, by taps alone."""

import re

from scoring.parsing.notation import parse_tiles

# What is wrong with the screen as it stands, for someone who is about to tap.
FAULTS = """() => {
    const place = (element) => element.getBoundingClientRect();
    const pad = document.querySelector("[data-pad]");
    const box = document.querySelector("[data-active]") ?? document.activeElement;
    const hand = document.querySelector("form .hand") ?? document.querySelector("form .felt");
    const keys = [...pad.querySelectorAll("button")].filter((key) => key.checkVisibility());
    const inputs = [...document.querySelectorAll("form.question input[inputmode]")];
    const isHidden = (part) => place(part).top < 0 || place(part).bottom > place(pad).top;
    return Object.entries({
        "no pad": !keys.length || Math.round(place(pad).bottom) > innerHeight,
        "hand out of view": isHidden(hand),
        "box out of view": isHidden(box),
        "tab bar": document.querySelector("nav.sections").checkVisibility(),
        "keyboard": inputs.some((input) => input.inputMode !== "none"),
        "sideways": document.documentElement.scrollWidth > 360,
        "small key": keys.some((key) => Math.min(place(key).width, place(key).height) < 43.9),
        "key spills": keys.some((key) => key.scrollWidth > key.clientWidth),
        "key off the screen": keys.some((key) => place(key).right > 360),
    }).filter(([, isSo]) => isSo).map(([fault]) => fault);
}"""
# Sends an answer, as `typed_for` gives it.
FILL = """(typed) => {
  for (const box of document.querySelectorAll("form.question input:not([type=hidden])")) {
    if (box.type === "text") box.value = typed[box.name] ?? "";
    else box.checked = [typed[box.name]].flat().includes(box.value);
  }
  const noYaku = typed.no_yaku && document.querySelector("button[name=no_yaku]");
  const taps = [...document.querySelectorAll(".taps button")];
  const chosen = taps.find((button) => typed[button.name] === button.value);
  if (noYaku || chosen) (noYaku || chosen).click();
  else document.querySelector("form.question").requestSubmit();
}"""
WORDS = {"no_yaku": "[data-for=no_yaku]", "impossible": "[data-for=impossible]"}
FULLEST = {
    "hand": "5z",
    "win": "5z",
    "melds": [
        {"kind": "closed_kan", "tiles": tiles} for tiles in ("1111m", "8888p", "9999s", "2222z")
    ],
    "dora": ["2m", "3m", "4m", "6m", "7m"],
    "ura": ["2p", "3p", "4p", "6p", "7p"],
    "flags": ["double_riichi", "houtei"],
    **{"seat": "N", "round": "S", "discarder": "W", "honba": 12, "deposits": 4},
}


def faults(page):
    return page.evaluate(f"async () => (await new Promise(requestAnimationFrame), ({FAULTS})())")


def key(page, selector):
    return page.locator(f"[data-pad] button{selector}:visible")


def tap(page, *names):
    for name in names:
        page.locator("[data-pad]").get_by_role("button", name=name, exact=True).tap()


def answer(page, question):
    """Taps in the right answer. The hand, the box and the pad must stay in view all the while."""
    for box in question.boxes:
        if box.expected is None:
            continue
        if box.options:
            for option in [box.expected] if box.entry.name == "choice" else box.expected:
                page.tap(f"[name={box.name}][value={option}]")
            continue
        for _ in question.boxes:
            if page.evaluate("document.activeElement.name") == box.name:
                break
            if box.entry.name == "tile":
                page.tap(f"[name={box.name}]")
            else:
                key(page, "[data-key=next]").tap()
        found = faults(page)
        assert not found, (box.name, found)
        _enter(page, box)


def choose(phone, winner, loser, han, fu=None):
    """Taps in a game's win, up to saving it."""
    for name, value in {"winner": winner, "from": loser, "han": han, "fu": fu}.items():
        if value is not None:
            phone.tap(f"[name={name}][value='{value}']")


def _enter(page, box):
    value = box.expected
    if box.entry.name in ("tile", "tiles"):
        for tile in parse_tiles(value):
            key(page, f"[data-key=suit][value={tile.suit}]").tap()
            key(page, f"[value='{tile.name}']").tap()
    elif isinstance(value, str):
        key(page, WORDS[value]).tap()
    elif box.entry.name == "call":
        is_all = len(value) == 2 and value[0] == value[1]
        _type(page, "/".join(map(str, value[:1] if is_all else value)))
        if is_all:
            key(page, "[data-key=all]").tap()
    elif (whole := key(page, f"[data-key=whole][value='{value}']")).count():
        whole.tap()
    else:
        if key(page, "[data-key=digits]").count():
            key(page, "[data-key=digits]").tap()
        _type(page, str(value))


def _type(page, text):
    for sign in re.findall("00|.", text):
        key(page, "[data-key=sign]" if sign == "-" else f"[data-key=type][value='{sign}']").tap()
