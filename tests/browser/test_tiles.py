"""How large the tiles are on a small phone, and that their numerals can be read."""

import pytest

from scoring import Win, score
from tests.browser import audit
from tests.browser.audit import EACH_LANGUAGE
from tests.browser.tapping import FULLEST
from trainer.teaching.sources.drill import Drill
from trainer.web.addresses import static

TABLE = {"seat": "S", "round": "E", "discarder": "W", "dora": ["1z"]}
CALLED = [{"kind": "pon", "tiles": "555z"}, {"kind": "chi", "tiles": "234p"}]
OPEN_KANS = [{**meld, "kind": "open_kan"} for meld in FULLEST["melds"]]
LEAST_WIDTHS = [
    (40, {**TABLE, "hand": "123456m22345p67s", "win": "8s"}),
    (40, {**TABLE, "hand": "123m22p67s", "win": "8s", "melds": CALLED}),
    (40, {**TABLE, "hand": "1122334455667m", "win": "7m"}),
    (29, FULLEST),
    (28, {**FULLEST, "melds": OPEN_KANS, "flags": [], "ura": []}),
]
MEASURE = """() => {
    const felt = document.querySelector(".felt").getBoundingClientRect();
    const boxes = [...document.querySelectorAll(".felt .tile")]
        .map((tile) => tile.getBoundingClientRect());
    const spills = (box) =>
        box.left < felt.left || box.right > felt.right || box.bottom > felt.bottom;
    const tile = document.querySelector("[data-hand] .won .tile").getBoundingClientRect();
    return [Math.round(tile.width), felt.height, boxes.some(spills)];
}"""
# The ids of the numbered faces, each with whether its index touches any of its characters.
TOUCHES = """() => [...document.querySelectorAll("g[id^=i]")].map((face) => {
    document.documentElement.append(face);
    const [, ...art] = [...face.children].map((part) => part.getBoundingClientRect());
    const index = art.pop(), stroke = 2;
    const touches = (box) => box.left < index.right + stroke && box.top < index.bottom + stroke;
    return [face.id, art.some(touches)];
})"""


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_tiles_are_large_within_the_felts_230_px(phone, monkeypatch, language):
    audit.speak(phone, language)
    for least, record in LEAST_WIDTHS:
        win = Win.from_dict(record)
        monkeypatch.setattr(Drill, "hand", lambda drill, *_, win=win: score(win, drill.rules))
        monkeypatch.setattr(Drill, "is_coached", False)
        phone.goto("/practice/?rules=mahjong-soul&drill=hand")
        width, height, spills = phone.evaluate(MEASURE)
        assert (width >= least, height <= 230, spills) == (True, True, False), (
            width,
            height,
            record,
        )


def test_no_numeral_touches_its_character(phone):
    phone.goto(static("tiles.svg"))
    faces = [*(f"i{rank}m" for rank in range(10)), *(f"i{rank}z" for rank in range(1, 8))]
    assert dict(phone.evaluate(TOUCHES)) == dict.fromkeys(faces, False)
