"""The wrong answers that a learner is most likely to give, worked out before they answer."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from scoring.points import base_points
from trainer.teaching.cells import han_of
from trainer.teaching.learner.evidence import Suspect
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.questions.base import NO_YAKU, Answer, Question
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.slips import Finding, fu, han
from trainer.teaching.slips.payment import Bill, Pays, mispayments

MOST = 4


def likely_misses(question: Question, knowledge: Knowledge, day: date) -> list[Answer]:
    """A few wrong answers. For a question with one box of a few values, all that it offers."""
    first, *others = question.boxes
    offered = first.options if first.entry.is_one_choice else first.entry.keys
    if offered and not others and not isinstance(question, HandQuestion):
        return [{first.name: value} for value in offered if not first.accepts(value)]
    if not (isinstance(question, HandQuestion) and question.has_yaku):
        return []
    by_suspect: dict[Suspect, Answer] = {}
    for finding, numbers in _miscounted(question):
        answer = {box.name: numbers.get(box.name, box.expected) for box in question.boxes}
        if numbers.get("han") != 0 and not question.mark(answer).right:
            by_suspect.setdefault(Suspect(finding.slip, finding.skill), answer)
    needed = set(question.skills)

    def doubt(suspect: Suspect) -> tuple[bool, bool, float]:
        is_habit = suspect.slip in knowledge.runs
        return is_habit, suspect.skill in needed, -knowledge.chance(suspect.skill, day)

    answers = [by_suspect[suspect] for suspect in sorted(by_suspect, key=doubt, reverse=True)]
    distinct = [answer for at, answer in enumerate(answers) if answer not in answers[:at]]
    return [{NO_YAKU: True}] * question.offers_no_yaku + distinct[:MOST]


def _miscounted(question: HandQuestion) -> Iterator[tuple[Finding, Answer]]:
    """Each slip with the numbers that it gives, by the names of their boxes."""
    score, best = question.score, question.score.best
    counts = [(c.finding, c.han, c.fu or best.fu) for c in han.miscounts(score, best)]
    counts += [(finding, best.han, total) for total, finding in fu.miscounts(best)]
    for finding, hans, fus in counts:
        if finding.part in question.givens or not fus:
            continue
        bill = Bill(hans, fus, base_points(hans or 1, fus, score.rules), score.win, score.rules)
        yield finding, {"han": hans, "fu": fus, **_paid(bill, bill.due.pays)}
    bill = Bill(han_of(best), best.fu, best.points, score.win, score.rules)
    for pays, finding, _base in mispayments(bill):
        yield finding, _paid(bill, pays)


def _paid(bill: Bill, pays: Pays) -> Mapping[str, Any]:
    call = sorted(set(pays.values()))
    is_all = bill.situation.is_dealer and bill.situation.tsumo and len(call) == 1
    return {f"pay_{seat}": pays.get(seat, 0) for seat in bill.others} | {
        "call": call * 2 if is_all else call
    }
