"""Hands a second, with the full breakdown, against `mahjong` on the same distinct hands.

An argument is the seed.
"""

import gc
import json
import sys
from itertools import islice
from random import Random
from time import process_time

from mahjong.hand_calculating.hand import HandCalculator

from scoring import RULE_SETS, Win, score
from scoring.engine import appraise
from scoring.shapes import readings
from tests.benchmarks.sizes import sized
from tests.scoring.helpers import read
from tests.scoring.other_engines import mahjong_arguments, mahjong_can_score
from tests.scoring.random_hands import random_records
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


def real_mix(seed):
    dealt = islice(hands_from("real", None, Order(), RULES, Random(seed)), HANDS)
    return [spelled_out(each.win.to_dict()) for each in dealt]


def rare_shapes(seed):
    """Random wins under eight rule sets, less those with no yaku or a rule that `mahjong` lacks."""
    return [
        record
        for record in random_records(HANDS, seed)
        if appraise(*read(record)).settlement.paid and mahjong_can_score(record)
    ]


def compare(name, records):
    distinct = {json.dumps([each["hand"], each["melds"]]): each for each in records}.values()
    wins, arguments = list(map(read, distinct)), list(map(mahjong_arguments, distinct))
    readings._divide_suit.cache_clear()  # dealing has warmed it
    gc.collect()
    gc.freeze()  # or a full collection of these hands falls to one side by chance
    estimate, ours, theirs = HandCalculator.estimate_hand_value, 0.0, 0.0
    for start in range(0, len(wins), BATCH):  # in turns, so that both meet the same machine
        before = process_time()
        paid = [score(win, rules).settlement.paid for win, rules in wins[start : start + BATCH]]
        between = process_time()
        costs = [estimate(**each).cost["total"] for each in arguments[start : start + BATCH]]
        ours, theirs = ours + between - before, theirs + process_time() - between
        assert paid == costs
    count = len(wins)
    print(f"{name}, {count} hands: {count / ours:.0f} a second, mahjong {count / theirs:.0f}")
    print(f"  ratio {theirs / ours:.2f} (target: at least {TARGET})")


def main(seed="1"):
    compare("The real mix", real_mix(int(seed)))
    compare("Rare shapes", rare_shapes(int(seed)))


if __name__ == "__main__":
    main(*sys.argv[1:])
