"""Samples what real wins need, for the forecast: `python -m tests.real_wins` writes the file."""

import json
from itertools import islice
from pathlib import Path
from random import Random

from scoring import RULE_SETS
from trainer.teaching.dealer import Order
from trainer.teaching.learner import real_wins
from trainer.teaching.mixes import hands_from
from trainer.teaching.questions.hand import HandQuestion

WINS = 600


def real_questions(rules, count, seed):
    wins = hands_from("real", None, Order(), rules, Random(seed))
    return [HandQuestion.about(score) for score in islice(wins, count)]


def main():
    samples = []
    for key in real_wins.SAMPLED:
        questions = real_questions(RULE_SETS[key], WINS, 0)
        lines = sorted(json.dumps(list(map(" ".join, each.demand))) for each in questions)
        samples.append(f'"{key}": [\n' + ",\n".join(lines) + "\n]")
    Path(real_wins.__file__).with_suffix(".json").write_text("{" + ",\n".join(samples) + "}\n")


if __name__ == "__main__":
    main()
