"""Simulated pupils who only press Continue: how soon they can score, and how true the forecast is.

`--pupils FILE` takes a JSON list of kinds of pupil, with the fields of `pupils.Kind`. The last line
printed is JSON. A run ends when the pupil's true chance on a real win reaches 90%.
"""

import json
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import mean, median

from tests.benchmarks.pupils import KINDS, RULES, Kind, Pupil
from tests.benchmarks.sizes import sized, thinned
from tests.teaching.recording import MIXED, record
from trainer.teaching import coach
from trainer.teaching.history import History
from trainer.teaching.learner.forecast import forecast
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.marking.assessment import Circumstances
from trainer.teaching.marking.grading import grade_question
from trainer.teaching.path import pacing, placing
from trainer.teaching.path.review import MIXED_LENGTH, mixed_question, review, wants_mixed_round
from trainer.teaching.path.standing import next_step, not_on_path_yet
from trainer.teaching.skills import ALL_SKILLS
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.path import StepRound

GOALS, GIVE_UP, LOOK_EVERY = (50, 80, 90), 1000, 5


class Run:
    def __init__(self, kind, seed):
        self.pupil, self.rng = Pupil(kind, seed), Random(f"{seed} hands")
        self.history = History(Knowledge(start=kind.start))
        self.reached, self.errors, self.reviewed = {}, [], 0
        if kind.start == "scorer":
            self.take_level_test()
        while GOALS[-1] not in self.reached and len(self.pupil.verdicts) < GIVE_UP:
            self.carry_on()

    @property
    def state(self):
        return self.history.knowledge, RULES, self.pupil.now.date()

    def carry_on(self):
        history, day = self.history, self.pupil.now.date()
        step = next_step(history, RULES)
        if self.reviewed < self.pupil.day:
            self.reviewed = self.pupil.day
            for question in review(history, RULES, day, self.rng):
                self.ask(question, self.reviewing(question))
        elif step and wants_mixed_round(history, RULES, day):
            for _ in range(MIXED_LENGTH):
                question = mixed_question(history, RULES, self.pupil.now.date(), self.rng)
                self.ask(question, self.reviewing(question))
            history.rounds_mixed += 1
        elif step:
            self.take_step(step)
        else:
            self.ask(coach.deal(Drill(rules=RULES), history, day, self.rng)[0])

    def reviewing(self, question):
        return Circumstances(untaught=not_on_path_yet(self.history, RULES) - question.needs)

    def take_level_test(self):
        answers = []
        while len(answers) < placing.MOST and not placing.is_over(answers, *self.state):
            answers.append(self.ask(placing.next_question(answers, *self.state, self.rng)))

    def take_step(self, step):
        self.pupil.read(step)
        answers, untaught = [], ALL_SKILLS.keys() - step.known
        while len(answers) < step.length and not pacing.is_over(step, answers, *self.state):
            taught = () if answers else step.skills_under(RULES)
            how = Circumstances(is_narrow=True, taught=taught, untaught=untaught)
            question = pacing.next_question(step, answers, *self.state, self.rng)
            answers.append(self.ask(question, how, step, step=step.key))
        StepRound(rules=RULES, step=step.key).keep_result(self.history, graded(answers))

    def ask(self, question, how=MIXED, about=None, **where):
        pupil, marked = self.pupil, []

        def mark(answer):
            marked.append(record(self.history, question, answer, pupil.now, how, **where))
            return marked[0].right

        pupil.answer(question, mark, [about.key] if about and not about.teaches else ())
        if not len(pupil.verdicts) % LOOK_EVERY and GOALS[-1] not in self.reached:
            self.look()
        return marked[0]

    def look(self):
        true = 100 * self.pupil.true_chance
        shown = 100 * forecast(self.history.knowledge, RULES, self.pupil.now.date())
        self.errors.append(shown - true)
        for goal in (goal for goal in GOALS if true >= goal):
            self.reached.setdefault(goal, len(self.pupil.verdicts))


def graded(answers):
    return [grade_question([marks], marks.worth, counts_first_try=True) for marks in answers]


def figures(kind, count):
    runs = [Run(kind, seed) for seed in range(count)]
    return {
        **{f"to_{goal}": median(run.reached.get(goal, GIVE_UP) for run in runs) for goal in GOALS},
        "right": round(mean(mean(run.pupil.verdicts) for run in runs), 3),
        "forecast_error": round(mean(mean(map(abs, run.errors)) for run in runs), 1),
    }


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=Path)
    parser.add_argument("--count", type=int, default=sized(9, 1), help="pupils of each kind")
    options = parser.parse_args()
    kinds = thinned(KINDS, len(KINDS))
    if options.pupils:
        kinds = [Kind(**fields) for fields in json.loads(options.pupils.read_bytes())]
    found = {}
    for kind in kinds:
        found[kind.name] = figures(kind, options.count)
        print(f"simulated {kind.name}:", *(f"{k} {n}" for k, n in found[kind.name].items()))
    print(json.dumps(found))


if __name__ == "__main__":
    main()
