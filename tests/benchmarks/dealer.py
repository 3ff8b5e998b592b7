"""How like real play the real mix is, how even the table mix, and how slow the slowest target."""

from collections import Counter
from itertools import islice
from random import Random
from time import process_time

from scoring import RULE_SETS
from tests.benchmarks.sizes import sized, thinned
from trainer.teaching.cells import Cell, reachable_cells
from trainer.teaching.dealer import Order, obstacle
from trainer.teaching.mixes import deal_from, hands_from
from trainer.teaching.skills import skills_under

TENHOU = RULE_SETS["tenhou"]
HANDS = sized(5000, 400)
REPEATS = sized(20, 1)
# Percent of 6,000 real wins, counted from the test data of kobalab/majiang-core.
REAL_FU = {20: 9.0, 25: 2.7, 30: 58.5, 40: 25.9, 50: 3.0, 60: 0.6, 70: 0.3}
REAL_HAN = {1: 16.5, 2: 23.0, 3: 22.1, 4: 18.6, 5: 11.5, 6: 5.1, 7: 2.2, 8: 1.0}
REAL_OPEN, REAL_TSUMO = 47, 41
REAL_YAKU = {
    **{"aka_dora": 44, "riichi": 39, "dora": 37, "menzen_tsumo": 25, "tanyao": 22, "pinfu": 19},
    **{"ura_dora": 13, "seat_wind": 9, "round_wind": 8, "haku": 8, "hatsu": 8, "chun": 8},
    **{"ippatsu": 7, "honitsu": 4, "sanshoku": 4, "iipeikou": 3.7, "chiitoitsu": 2.7},
    **{"toitoi": 1.6, "ittsu": 1.4},
}


def dealt(mix, seed):
    return list(islice(hands_from(mix, None, Order(), TENHOU, Random(seed)), HANDS))


def distance(values, real):
    counts = Counter(min(value, max(real)) for value in values if value)
    return sum(abs(counts[key] / counts.total() - real[key] / 100) for key in real) / 2


def real_figures(seed):
    scores = dealt("real", seed)
    yaku = Counter(key for score in scores for key in score.yaku)
    ratios = [100 * yaku[key] / HANDS / share for key, share in REAL_YAKU.items()]
    return {
        "fu distance": distance([score.fu for score in scores], REAL_FU),
        "han distance": distance([score.han for score in scores], REAL_HAN),
        "open gap": abs(100 * sum(not s.win.is_closed for s in scores) / HANDS - REAL_OPEN),
        "tsumo gap": abs(100 * sum(s.win.tsumo for s in scores) / HANDS - REAL_TSUMO),
        "yaku factor": max(*ratios, 1 / min(ratios)),
    }


def table_figures(seed):
    scores = dealt("table", seed)
    cells = Counter(Cell(s.han, s.fu, s.win.is_dealer, s.win.tsumo) for s in scores)
    tiles = {(s.win.hand, s.win.tile, frozenset(s.win.melds)) for s in scores}
    return {
        "cells": len(cells),
        "cells below mangan": sum(not cell.points(TENHOU).limit for cell in cells),
        "fewest in a cell": min(cells.values()),
        "most in a cell": max(cells.values()),
        "percent distinct": 100 * len(tiles) / HANDS,
    }


def targets(rules):
    """Every skill, which takes in every yaku, and every cell."""
    yield from ((skill, skill, Order()) for skill in skills_under(rules))
    for cell in reachable_cells(rules):
        if not obstacle(order := Order(**cell._asdict()), rules):
            yield str(cell), None, order


def timings():
    rng = Random(1)
    for rules in thinned(RULE_SETS.values(), 10):
        for name, skill, order in thinned(targets(rules), 50):
            start = process_time()
            for _ in range(REPEATS):
                deal_from("real", skill, order, rules, rng)
            yield 1000 * (process_time() - start) / REPEATS, rules.base, name


def main():
    print("Real mix. Targets: fu 0.05, han 0.08, open 5, tsumo 5, yaku 1.5")
    for seed in range(1, 6):
        print(f"  seed {seed}:", ", ".join(f"{k} {v:.3f}" for k, v in real_figures(seed).items()))
    print(f"Table mix. Targets: {len(reachable_cells(TENHOU))} cells, 106 below, 99% distinct")
    for seed in range(1, 4):
        print(f"  seed {seed}:", ", ".join(f"{k} {v:g}" for k, v in table_figures(seed).items()))
    times = sorted(timings(), reverse=True)
    print(f"Slowest of {len(times)} targets, mean of {REPEATS} deals. Target: 20 ms")
    for milliseconds, rules, name in times[:8]:
        print(f"  {milliseconds:5.1f} ms  {rules}  {name}")
    print(f"  {times[len(times) // 2][0]:5.1f} ms  median")


if __name__ == "__main__":
    main()
