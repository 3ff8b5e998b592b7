"""How often diagnosis names a simulated learner's slip, and how often it invents one."""

import json
from collections import Counter, defaultdict
from itertools import islice
from random import Random
from statistics import mean
from time import process_time

from django.conf import settings

from scoring import RULE_SETS
from tests.benchmarks.sizes import sized
from tests.teaching.recording import record
from tests.teaching.wrong_scorers import (
    FU_SLIPS,
    HAN_SLIPS,
    PAY_SLIPS,
    answer_of,
    typed_with,
    with_slip,
)
from trainer.management.batch import HANDS
from trainer.teaching.dealer import Order
from trainer.teaching.history import History
from trainer.teaching.mixes import hands_from
from trainer.teaching.questions.hand import HandQuestion

HANDS_EACH = sized(50, 1)  # for each rule set and mix
REAL_HANDS_EACH = sized(400, 2)
SITTING = 12  # wrong answers from each steady learner


def hands(rng, count):
    for rules in RULE_SETS.values():
        for mix in ("real", "table", "exam"):
            dealt = islice(hands_from(mix, None, Order(), rules, rng), count)
            yield from (score for score in dealt if not score.win.liable)
        yield from islice(hands_from("real", "no_yaku", Order(), rules, rng), max(count // 10, 1))


def marks(score, answer):
    hand = {**score.win.to_dict(), "rules": score.rules.to_value(), "answer": answer}
    return HANDS.result_of(json.dumps(hand))["marks"]


def single_slips(scores, rng):
    """Each slip made, with the slips named, wherever it made the answer wrong."""
    for score in scores:
        right = answer_of(score, rng)
        for slip in (*HAN_SLIPS, *FU_SLIPS, *PAY_SLIPS):
            answer = with_slip(score, slip, rng)
            if answer != right and not (marked := marks(score, answer))["right"]:
                yield slip, marked["slips"]


def real_hands(rng, count):
    for rules in RULE_SETS.values():
        dealt = islice(hands_from("real", None, Order(), rules, rng), count)
        yield from (score for score in dealt if not score.win.liable)


def steady_slips(scores, slip, rng, history=None):
    """The marks of each wrong answer from one learner who makes this slip wherever they can."""
    history = history or History()
    for score in scores:
        asked = HandQuestion.about(score)
        marked = record(history, asked, asked.read(typed_with(score, slip, rng), as_on_paper=True))
        if not marked.right:
            yield marked


def named_first(scores, slip, rng):
    """Whether it was named first, by the wrong answer's place in a new learner's sitting."""
    hits, left = defaultdict(list), iter(rng.sample(scores, len(scores)))
    while sitting := list(islice(steady_slips(left, slip, rng), SITTING)):
        for place, marked in enumerate(sitting, 1):
            hits[place].append(marked.slips[:1] == [slip])
    return hits


def report_named_first(rng):
    scores = list(real_hands(rng, REAL_HANDS_EACH))
    print(f"named first on {len(scores)} real hands (target: 90% from the fourth wrong answer)")
    for slip in (*HAN_SLIPS, *FU_SLIPS, *PAY_SLIPS):
        hits = named_first(scores, slip, rng)
        every = [hit for place in hits for hit in hits[place]]
        if later := [hit for place in hits if place >= 4 for hit in hits[place]]:
            print(f"  {slip}: {mean(later):.1%} of {len(later)}; from the first {mean(every):.1%}")
        else:
            print(f"  {slip}: too rare, {len(every)} wrong answers")


def pairs_found(scores, rng):
    for score in scores:
        right = answer_of(score, rng)
        for counting in FU_SLIPS:
            first = answer_of(score, Random(0), counting)
            if first == right or marks(score, first)["right"]:
                continue
            for paying in rng.sample(PAY_SLIPS, 4):
                if (both := answer_of(score, Random(0), counting, paying)) != first:
                    yield {counting, paying} <= set(marks(score, both)["slips"])


def guesses_explained(scores, rng):
    for score in scores:
        if score.pays:
            pays = {seat: 100 * rng.randint(1, 480) for seat in score.pays}
            yield bool(marks(score, answer_of(score, rng) | {"pays": pays})["slips"])


def main():
    settings.configure(USE_I18N=False)
    rng = Random(4)
    scores = list(hands(rng, HANDS_EACH))
    start = process_time()
    singles = list(single_slips(scores, rng))
    each = (process_time() - start) / len(singles)
    found = [slip in named for slip, named in singles]
    pairs, guesses = list(pairs_found(scores, rng)), list(guesses_explained(scores, rng))
    rights = [marks(score, answer_of(score, rng)) for score in scores]
    accused = sum(bool(marked["slips"]) or not marked["right"] for marked in rights)
    print(f"{len(scores)} hands, {len({slip for slip, _ in singles})} slips")
    print(f"single slip named: {mean(found):.2%} of {len(found)} (target: at least 99%)")
    print(f"slips named on average: {mean(len(n) for _, n in singles):.2f} (at most 3)")
    print(f"fu and payment slip both named: {mean(pairs):.2%} of {len(pairs)} (at least 90%)")
    print(f"right answers given a slip: {accused} of {len(rights)} (none)")
    print(f"random payments given a slip: {mean(guesses):.2%} of {len(guesses)} (at most 10%)")
    print(f"simulating, scoring and diagnosing one wrong answer: {1000 * each:.2f} ms")
    print("missed:", dict(Counter(slip for slip, named in singles if slip not in named)))
    report_named_first(rng)


if __name__ == "__main__":
    main()
