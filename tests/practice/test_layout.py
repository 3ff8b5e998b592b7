"""Where a hand parts into rows, and which of its tiles are marked."""

import pytest

from scoring import Rules, Win
from scoring.parsing.notation import parse_tiles, write_tiles
from trainer.web.layout import lay_out
from trainer.web.tiles import Looks


def win(hand, tile, melds="", **more):
    melds = [dict(zip(("kind", "tiles"), meld.split("-"), strict=True)) for meld in melds.split()]
    table = {"seat": "S", "round": "E", "tsumo": True}
    return Win.from_dict({"hand": hand, "win": tile, "melds": melds, **table, **more})


def written(layout, keeps=lambda placed: True):
    def block(each):
        return write_tiles([placed.tile for placed in each.tiles if keeps(placed)]) or "."

    return " / ".join(" ".join(map(block, row)) for row in layout.rows)


@pytest.mark.parametrize(
    ("hand", "rows"),
    [
        (win("123456m22345p67s", "8s"), "123456m / 22345p67s 8s"),
        (win("123456789m22p67s", "8s"), "1234567m / 89m22p67s 8s"),
        (win("123123789m22p67s", "8s"), "112233m / 789m22p67s 8s"),
        (win("123m22p67s", "8s", "pon-555z chi-234p"), "123m22p67s 8s / 555z 234p"),
        (win("1112345678999m", "5m"), "1112345m / 678999m 5m"),
        (win("1122334455667m", "7m"), "1122334m / 455667m 7m"),
    ],
)
def test_rows_part_between_suits_or_melds_else_at_a_gap_and_else_by_count_alone(hand, rows):
    assert written(lay_out(hand, Looks())) == rows


@pytest.mark.parametrize(
    ("lit", "shown"),
    [
        ("555p", ". . / . 555p"),
        ("345p", "34p 5p / . ."),
        ("99s", "99s . / . ."),
        ("7z", ". . / . ."),
    ],
)
def test_only_the_copies_named_are_lit(lit, shown):
    hand = win("123m34p99s", "5p", "chi-789m pon-555p")
    layout = lay_out(hand, Looks(lit=tuple(parse_tiles(lit))))
    assert written(layout, lambda placed: placed.is_lit) == shown


def test_dora_are_marked_only_on_request_and_ura_only_with_riichi():
    def marks(looks, **more):
        hand = win("123406m22345p67s", "8s", dora=["4m", "1p"], ura=["7s"], **more)
        blocks = [
            block for row in lay_out(hand, looks, Rules.from_value("tenhou")).rows for block in row
        ]
        return [
            (each.tile.name, each.dora) for block in blocks for each in block.tiles if each.dora
        ]

    shown = [("0m", 2), ("2p", 1), ("2p", 1)]
    assert marks(Looks()) == []
    assert marks(Looks(marks_dora=True)) == shown
    assert marks(Looks(marks_dora=True), flags=["riichi"]) == [*shown, ("8s", 1)]
