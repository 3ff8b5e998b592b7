from random import Random

import pytest

from scoring import InvalidError
from scoring.parsing.spellings import tokens_of
from scoring.parsing.written_hand import parse_hand
from tests import web
from tests.reference.calculating import scored
from trainer.words.refusals import refusal_message

PAYS = {
    "12345678m55s(234p)9m": 1000,
    "234m567p88s46s+5s+777z": 1000,
    "123456789m1s+1s+777z": 2000,
    "一二三七八九11456p中中中": 1300,
    "一二三④⑤⑥789s中中中東東": 1600,
    "m123p456s789z11555": 1300,
    "123m456p789s55p[1111z]": 2300,
    "123m456p789s55p0110z": 2300,
    "123m456p789s55pEEE": 1300,
    "123m-456m-345p-22p-67s-8s": 1000,
    "123456m-22345p-67s-8s": 1000,
    "1-2-3m 456m 22345p 67s+8s": 1000,
    "123456m22345p67s(8s)": 1000,
    "123456789m1s # 777z + 1s": 2000,
    "123456m1s#777z789m+1s": 2000,
    "567p4688s # 111m 123m + 5s": 0,
    "234m567p4688s # 7777z + 5s": 1300,
    "234m567p4688s # 7777Z + 5s": 2300,
    "234만567통4688삭 중-중중 +5삭": 1000,
    "567p777z88s46s2-34m5s": 1000,
    "234m567p4688s[<中中中中]5s": 1300,
    "234m567p4688s[中^中中]5s": 1000,
    "https://tenhou.net/2/?q=123456m22345p678s": 1000,
}


@pytest.mark.parametrize(("hand", "pays"), PAYS.items())
def test_a_typed_hand_scores_as_meant(client, hand, pays):
    page = client.get("/calculator/", {"hand": hand})
    assert list(scored(page).pays.values()) == ([pays] if pays else [])


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        ("123456789m55s2'34p", "may mark a call"),
        ("123456789m55s-234p", "may mark a call"),
        ("123456789m55s+234p", "may mark a call"),
        ("m123456789s55,p2-34", "may mark a call"),
        ("123456789m5s+5s+1111z", "may mark a call"),
        ("234m567p88s46s 77-7z 5s", "“-” may mark a call"),
        ("567p 234m- 4688s777z5s", "“-” may mark a call"),
        ("234m567p4688s中-中中5s", "“-” may mark a call"),
        ("567p234m-4688s777z5s", "“-” may mark a call"),
        ("234m567p4688s5s777z+", "“+” may mark a call"),
        ("234m567p4688s777+z5s", "“+” may mark a call"),
        ("234m567p4688s(中)中中5s", "“(” may mark a call"),
        ("123456789m1s;777z 1s", "“;” may mark a call"),
        ("123456789m1s ^777z 1s", "“^” may mark a call"),
        ("123456789m1s @777z 1s", "“@” is not a tile"),
        ("234m567p4688s[7777z*]5s", "“*” may mark a call"),
        ("234M567P4688S # 7777Z + 5S", "“7777Z” may mark a call"),
        ("123456789m55s(234p", "has no matching bracket"),
        ("123456789m55s[234p]", "234p is not a kan"),
    ],
)
def test_what_may_be_a_call_is_refused(client, hand, cause):
    assert cause in web.text(client.get("/calculator/", {"hand": hand}))


def test_a_tap_keeps_a_call_that_was_typed_in_the_hand(client):
    page = client.get("/calculator/", {"hand": "12345678m55s(234p)", "tap": "9m"})
    assert "chi=234p&" in web.attribute(page, "data-query")
    assert list(scored(page).pays.values()) == [1000]


NORTHS = {"hand": "234567p4688s777z[北]5s[北]", "rules": "tenhou-3p"}


def test_a_north_in_square_brackets_is_set_aside(client):
    win = scored(client.get("/calculator/", NORTHS)).win
    assert (win.nuki, win.tile.name) == (2, "5s")
    assert "given twice" in web.text(client.get("/calculator/", NORTHS | {"nuki": 1}))
    assert "only under three-player" in web.text(client.get("/calculator/", {"hand": "1m[北]"}))


def test_a_tap_keeps_the_norths_that_were_typed_in_the_hand(client):
    page = client.get("/calculator/", NORTHS | {"tap": "dora+1z"})
    assert "nuki=2" in web.attribute(page, "data-query")
    assert scored(page).win.nuki == 2


def test_every_character_is_understood_or_refused():
    rng = Random(1)
    signs = [*"1550mpszSr一五⑤中()[]+-#<' x猫", "123m", "777z", "5p", "(234p)"]
    read = 0
    for _ in range(5000):
        text = "".join(rng.choices(signs, k=rng.randint(1, 6)))
        try:
            tiles, melds, nuki = parse_hand(text)
        except InvalidError as error:
            message = refusal_message(error)
            assert not {"x", "猫"} & set(text) or "“x”" in message or "“猫”" in message
            continue
        read += 1
        assert "".join(token.typed for token in tokens_of(text)) == text
        faces = sum(sign in "0123457一五⑤中" for sign in text)
        count = len(tiles) + nuki + sum(len(meld.tiles) for meld in melds)
        assert faces <= count <= faces + text.count("S"), text
    assert read > 200
