"""How true the forecast is for simulated scorers who never learn, on the coach's hands."""

import sys
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import mean

from scoring import RULE_SETS
from tests.benchmarks.sizes import sized, thinned
from tests.real_wins import real_questions
from tests.teaching.recording import record
from tests.teaching.wrong_scorers import FU_SLIPS, HAN_SLIPS, PAY_SLIPS, typed_with
from trainer.teaching import coach
from trainer.teaching.history import History
from trainer.teaching.learner.forecast import forecast, outlook
from trainer.teaching.sources.drill import Drill

RULES = RULE_SETS["wrc-2025"]
START = datetime(2026, 1, 5, 9, tzinfo=UTC)
HANDS, FLAWLESS_HANDS, LEARNERS = sized((60, 25, 6), (5, 5, 1))


def answer_with(question, slip, rng):
    return question.read(typed_with(question.score, slip, rng), as_on_paper=True)


def practised(slip, hands, seed):
    """The history after so many coached hands, and the marks of each."""
    history, rng, marked = History(), Random(seed), []
    for number in range(hands):
        at = START + timedelta(seconds=20 * number)
        question, _pick = coach.deal(Drill(rules=RULES), history, at.date(), rng)
        marked.append(record(history, question, answer_with(question, slip, rng), at))
    return history, marked


def shown(history):
    return 100 * forecast(history.knowledge, RULES, START.date())


def main(*slips):
    flawless = [shown(practised(None, FLAWLESS_HANDS, seed)[0]) for seed in range(LEARNERS)]
    print(f"flawless, {FLAWLESS_HANDS} hands: {min(flawless):.0f} to {max(flawless):.0f}%")
    always_wrong = max(shown(practised("dealer_confused", hands, 0)[0]) for hands in (5, 25, 60))
    print(f"wrong on every hand: at most {always_wrong:.0f}%")
    wins, rng, errors = real_questions(RULES, sized(600, 20), seed=99), Random(1), []
    print(f"one steady mistake, {HANDS} hands (target: within 10 points)")
    for slip in slips or thinned((*HAN_SLIPS, *FU_SLIPS, *PAY_SLIPS), 100):
        true = 100 * mean(each.mark(answer_with(each, slip, rng)).right for each in wins)
        runs = [practised(slip, HANDS, seed) for seed in range(LEARNERS)]
        figures = [shown(history) for history, _marked in runs]
        errors += [abs(figure - true) for figure in figures]
        gains = sorted({outlook(h.knowledge, RULES, START.date())[1].skill for h, _marked in runs})
        later = [m for _h, marked in runs for m in [m for m in marked if not m.right][3:]]
        first = (
            f"{mean(m.slips[:1] == [slip] for m in later):.0%} of {len(later)}" if later else "-"
        )
        print(
            f"  {slip}: true {true:.0f}, shown {min(figures):.0f} to {max(figures):.0f};", end=" "
        )
        print(f"right {mean(m.right for _h, marked in runs for m in marked):.0%};", end=" ")
        print(f"named first {first}; most to gain in", *gains)
    within = mean(error <= 10 for error in errors)
    print(f"{within:.0%} of {len(errors)} within 10 points, {mean(errors):.1f} on average")


if __name__ == "__main__":
    main(*sys.argv[1:])
