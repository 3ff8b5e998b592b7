"""How long a four-way paper takes to set, and how much papers vary."""

from random import Random
from statistics import median
from time import process_time

from scoring import RULE_SETS
from tests.benchmarks.sizes import sized
from trainer.teaching.questions.four_way import deal_four_way_paper

PAPERS_EACH = sized(40, 1)


def main():
    times, hands = [], []
    for key, rules in RULE_SETS.items():
        for seed in range(PAPERS_EACH):
            start = process_time()
            paper = deal_four_way_paper(rules, Random(f"{key}-{seed}"))
            times.append(1000 * (process_time() - start))
            hands += [tuple(question.hand.tiles) for question in paper]
    print(f"{len(times)} papers, processor time (target 500 ms)")
    print(f"first {times[0]:.0f} ms, median {median(times):.0f} ms, slowest {max(times):.0f} ms")
    print(f"distinct hands {len(set(hands)) / len(hands):.2%} (target 99%)")


if __name__ == "__main__":
    main()
