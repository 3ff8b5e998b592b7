"""What each key of the pad does, and what the pad then shows.

Boxes are written `700, [400], `: the active one has its selection in brackets or a caret, `|`.
Keys are written `type:7 next`, with `_` for a space.
"""

import re

import pytest

PRESS = """({ press, view }, [start, active, keys]) => {
  start.active = start.boxes[active];
  const untouched = JSON.stringify(start);
  const pad = keys.reduce((pad, [key, value]) => press(pad, key, value), start);
  if (JSON.stringify(start) !== untouched) throw new Error("The old state was changed");
  const texts = pad.boxes.map((box) => box.text);
  return { ...view(pad), texts, selection: pad.selection, active: pad.boxes.indexOf(pad.active) };
}"""


def box(name, entry, **more):
    usual = {"series": name, "isTyped": True, "row": 0, "most": 0, "words": []}
    return {"name": name, "entry": entry, **usual, **more}


HAND = [box("han", "han"), box("fu", "fu"), *(box(n, "points", series="pays") for n in "abc")]
CALL = [box("call", "call", words=["no_yaku"])]
SCORES = [box(seat, "score", series="scores") for seat in "ES"]
TILES, TWO_TILES = [box("tiles", "tiles")], [box("tiles", "tiles", most=2)]
CHOICE = [*(box("yaku", "choice", isTyped=False) for _ in range(2)), box("han", "han")]
WAITS = [
    box(f"{series}_{row}", entry, series=series, row=row)
    for row in (1, 2, 3)
    for series, entry in (("tile", "tile"), ("ron", "call"))
]


@pytest.fixture
def press(run):
    def press(boxes, written, keys):
        marked = written.split(", ")
        marked += [""] * (len(boxes) - len(marked))
        (active,) = (at for at, text in enumerate(marked) if re.search(r"[|\[]", text))
        first, *last = (found.start() for found in re.finditer(r"[|\[\]]", marked[active]))
        texts = [re.sub(r"[|\[\]]", "", text) for text in marked]
        pad = {
            "boxes": [{**each, "text": text} for each, text in zip(boxes, texts, strict=True)],
            "selection": [first, last[0] - 1 if last else first],
            "suit": "m",
            "wordKeys": ["Yakuman", "No yaku"],
            "keysets": ["han", "fu", "tile", "tiles", "digits"],
        }
        pressed = [key.replace("_", " ").split(":") for key in keys.split()]
        return run(PRESS, [pad, active, pressed])

    return press


def written(pad):
    texts, (start, end) = pad["texts"], pad["selection"]
    text = texts[pad["active"]]
    mark = f"[{text[start:end]}]" if start < end else "|"
    texts[pad["active"]] = text[:start] + mark + text[end:]
    return ", ".join(texts).rstrip(", ")


@pytest.mark.parametrize(
    ("boxes", "before", "keys", "after"),
    [
        (CALL, "|", "type:7 type:00", "700|"),
        (CALL, "1|00", "type:3", "13|00"),
        (CALL, "[700]", "type:9", "9|"),
        (CALL, "No yaku|", "type:9", "9|"),
        (CALL, "1300|", "delete", "130|"),
        (CALL, "1[30]0", "delete", "1|0"),
        (CALL, "|13", "delete", "|13"),
        (CALL, "|", "delete next", "|"),
        (CALL, "500 all|", "delete", "500|"),
        (CALL, "500オール|", "delete", "500|"),
        (CALL, "500|", "all:#_all", "500 all|"),
        (CALL, "500|", "all:#_all all:#_all", "500 all|"),
        (CALL, "500|", "all:各#", "各500|"),
        (CALL, "No yaku|", "all:#_all", "all|"),
        (CALL, "5|", "whole:No_yaku", "No yaku|"),
        (SCORES, "|", "type:1 type:2 delete type:00 sign", "-100|"),
        (SCORES, "-100|", "sign", "100|"),
        (SCORES, "-100|", "next delete", "[-100]"),
        (SCORES, "-100|", "next delete type:9", "9|"),
        (SCORES, "1, 2|", "next", "[1], 2"),
        (HAND, "|", "whole:2 whole:30", "2, 30, |"),
        (HAND, "2|, 30", "whole:3", "3, [30]"),
        (HAND, "2|", "digits type:2 type:6 next digits type:1 type:2 type:0", "26, 120|"),
        (HAND, "2, 30, 500|", "same", "2, 30, 500, 500, [500]"),
        (HAND, "2, 30, 700, 400|", "same", "2, 30, 700, 400, [400]"),
        (TILES, "|", "tile:1m tile:4m", "1m 4m|"),
        (TILES, "1m 4m|", "tile:1m", "4m|"),
        (TILES, "147p|", "tile:4p", "1p 7p|"),
        (TILES, "147p|", "delete", "1p 4p|"),
        (TWO_TILES, "1m 4m|", "tile:4m", "4m 4m|"),
        (WAITS, "|", "tile:1m tile:4m", "1m, , 4m, , |"),
        (WAITS, "1m, , 4m, 2000, |", "tile:4m", "1m, , |"),
        (WAITS, "1m, , 4m, , |", "tile:7m", "1m, |, 4m, , 7m"),
        (WAITS, "1m, , 4m, , |", "next", "1m, |, 4m"),
        (WAITS, "1m, 2000|, 4m", "next", "1m, 2000, 4m, |"),
        (WAITS, "1m, 2000|, 4m", "same", "1m, 2000|, 4m, 2000"),
        (WAITS, "1m|, 2000, 4m", "delete", "|, , 4m"),
        (CHOICE, "a|, b", "next", "a, b, |"),
        (CHOICE, "a|, b", "keyboard", "a, b, |"),
    ],
)
def test_what_keys_type(press, boxes, before, keys, after):
    assert written(press(boxes, before, keys)) == after


@pytest.mark.parametrize(
    ("boxes", "before", "keys", "shown"),
    [
        (HAND, "|", "", "han m"),
        (HAND, "|", "digits type:2", "digits"),
        (HAND, "|", "digits type:2 next", "fu m"),
        (HAND, "2, 30, |", "", "points m digits series"),
        (HAND, "|", "keyboard", ""),
        (HAND, "|", "keyboard keyboard", "han m"),
        (CALL, "|", "", "call m no_yaku digits"),
        (TILES, "|", "suit:p", "tiles p"),
        (CHOICE, "a|, b", "", "choice m"),
    ],
)
def test_which_keys_show(press, boxes, before, keys, shown):
    assert press(boxes, before, keys)["shown"] == shown.split()


@pytest.mark.parametrize(
    ("boxes", "before", "pressed", "can_repeat"),
    [
        (HAND, "2|", "2", False),
        (HAND, "2, 30, |", "", False),
        (HAND, "2, 30, 500|", "500", True),
        (HAND, "2, 30, , , 500|", "500", False),
        (TILES, "14p|", "m 1p 4p", False),
        (WAITS, "1m, , 4s, , |", "m 1m 4s", False),
        (WAITS, "1m, 2000|", "2000", False),
        (WAITS, "1m, 2000|, 4m", "2000", True),
    ],
)
def test_which_keys_are_down_and_whether_the_rest_can_be_filled(
    press, boxes, before, pressed, can_repeat
):
    pad = press(boxes, before, "")
    assert (" ".join(pad["pressed"]), pad["canRepeat"]) == (pressed, can_repeat)


@pytest.mark.parametrize(
    ("before", "offered"),
    [("|", [0]), ("1m, , |", [0, 1, 2]), ("1m|", [0, 1, 2]), (", , 4m|", [0, 2, 3])],
)
def test_one_blank_row_is_offered(press, before, offered):
    boxes = press(WAITS, before, "")["boxes"]
    assert [at for at, each in enumerate(boxes) if each["isOffered"]] == offered


@pytest.mark.parametrize(("keys", "faces"), [("", ["1p", "4p", "7z"]), ("keyboard", [])])
def test_tiles_show_their_faces_until_the_keyboard_is_wanted(press, keys, faces):
    assert press(TILES, "14p 7z|", keys)["boxes"][0]["tiles"] == faces
