"""Hands a second, with the full breakdown, against `mahjong` on the same distinct hands."""

import gc
import json
from itertools import islice
from random import Random
from time import process_time

from mahjong.hand_calculating.hand import HandCalculator

from scoring import RULE_SETS, Win, score
from scoring.shapes import readings
from tests.benchmarks.sizes import sized
from tests.scoring.other_engines import mahjong_arguments
from trainer.teaching.dealer import Order
from trainer.teaching.mixes import hands_from

HANDS, BATCH, TARGET = sized(20_000, 50), 500, 2
RULES = RULE_SETS["tenhou"]


def spelled_out(record):
    """`mahjong_arguments` takes each tile with its own suit letter."""

    def each(tiles):
        return "".join(map(repr, tiles))

    win = Win.from_dict(record)
    melds = [{"kind": meld.meld, "tiles": each(meld.tiles)} for meld in win.melds]
    return {**record, "rules": RULES.base, "hand": each(win.hand), "melds": melds}


def main():
    dealt = islice(hands_from("real", None, Order(), RULES, Random(1)), HANDS)
    distinct = {
        json.dumps([s.win.to_dict()["hand"], s.win.to_dict()["melds"]]): s.win for s in dealt
    }
    wins = list(distinct.values())
    arguments = [mahjong_arguments(spelled_out(win.to_dict())) for win in wins]
    readings._divide_suit.cache_clear()  # dealing has warmed it
    gc.collect()
    gc.freeze()  # or a full collection of these hands falls to one side by chance
    estimate, ours, theirs = HandCalculator.estimate_hand_value, 0.0, 0.0
    for start in range(0, len(wins), BATCH):  # in turns, so that both meet the same machine
        before = process_time()
        paid = [score(win, RULES).settlement.paid for win in wins[start : start + BATCH]]
        between = process_time()
        costs = [estimate(**each).cost["total"] for each in arguments[start : start + BATCH]]
        ours, theirs = ours + between - before, theirs + process_time() - between
        assert paid == costs
    count = len(wins)
    print(f"{count} distinct hands: {count / ours:.0f} a second, mahjong {count / theirs:.0f}")
    print(f"  ratio {theirs / ours:.2f} (target: at least {TARGET})")


if __name__ == "__main__":
    main()
