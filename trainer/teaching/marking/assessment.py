"""Marks an answer, and works out what it shows: the evidence, and the mistakes that fit."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from trainer.teaching.learner import constants
from trainer.teaching.learner.evidence import Demand, Evidence, Observation, Suspect
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.marking.diagnosis import Diagnosis
from trainer.teaching.marking.working import by_part
from trainer.teaching.questions.base import PARTS, Answer, Marks, Question
from trainer.teaching.skills import ALL_SKILLS
from trainer.teaching.slips import Finding


class Circumstances(NamedTuple):
    """How a question was asked. `is_narrow`: the learner could tell what it would need.

    `taught` are the skills whose teaching came just before it. No mistake is named in a skill that
    is `untaught`.
    """

    is_narrow: bool = False
    has_book: bool = False
    is_retry: bool = False
    is_on_paper: bool = False
    hints: int = 0
    taught: Sequence[str] = ()
    untaught: Container[str] = ()


def assess(
    question: Question, answer: Answer | None, how: Circumstances, knowledge: Knowledge, day: date
) -> Marks:
    """Marks an answer, with its diagnosis and evidence. None is "Show me", and earns nothing."""
    marks = replace(plain_marks(question, answer), hints=how.hints)
    diagnosis = _diagnosis(question, answer or {}, marks, how.untaught)
    evidence = evidence_of(question, answer or {}, marks, how, diagnosis)
    shares: dict[str, float] = {}
    for missed in evidence.observations:
        in_part: Counter[str] = Counter()
        for suspect, share in knowledge.ranked(missed, day).items():
            in_part[suspect.slip] += share  # type: ignore[assignment]
        shares |= {slip: round(max(n, shares.get(slip, 0)), 2) for slip, n in in_part.items()}
    blame = {skill: round(share, 2) for skill, share in knowledge.blame(evidence, day).items()}
    is_on_table = evidence.observations and not marks.was_helped
    return replace(
        marks,
        follows=diagnosis.follows,
        findings=diagnosis.findings,
        slips=list(shares),
        slip_shares=shares,
        blame={skill: share for skill, share in blame.items() if share >= constants.SUSPECTED},
        evidence=evidence,
        cell=question.table_cell if is_on_table else "",
    )


def plain_marks(question: Question, answer: Answer | None) -> Marks:
    """The marks that follow from the question and the answer alone, whoever gave it."""
    marks = question.mark(answer or {})
    if answer is None:
        items = [replace(mark, given=None, right=None) for mark in marks.items]
        return replace(
            marks, right=False, earned=0, worth=question.worth, items=items, was_shown=True
        )
    return replace(marks, earned=question.earned(marks), worth=question.worth)


def evidence_of(
    question: Question,
    answer: Answer,
    marks: Marks,
    how: Circumstances,
    diagnosis: Diagnosis | None = None,
) -> Evidence:
    """The evidence of an attempt. It needs nothing else, so it works for one stored without it."""
    if marks.was_shown:
        observations = [Observation("", False, question.demand, [])] if question.needs else []
    elif _is_blank(answer):
        observations = []
    else:
        diagnosis = diagnosis or _diagnosis(question, answer, marks, how.untaught)
        observations = list(_observations(question, marks, diagnosis))
        observations += _of_ways(question, answer, how)
    helps = (
        (how.hints, constants.HINTED),
        (how.is_retry, constants.RETRIED),
        (how.has_book, constants.OPEN_BOOK),
        (how.is_narrow, constants.NARROW),
        (question.has_givens, constants.GIVEN),
    )
    weight = 1.0
    for is_helped, left in helps:
        weight *= left if is_helped else 1
    return Evidence(observations, round(weight, 2), list(how.taught), not how.is_on_paper)


def _is_blank(answer: Answer) -> bool:
    """Whether nothing was answered. A blank on a paper says nothing of what the learner knows."""
    return all(given is None for given in answer.values())


def _diagnosis(
    question: Question, answer: Answer, marks: Marks, untaught: Container[str]
) -> Diagnosis:
    if marks.right or _is_blank(answer):
        return Diagnosis(follows=marks.right)
    findings, follows = question.diagnose(answer)
    return Diagnosis([found for found in findings if found.skill not in untaught], follows)


def _observations(question: Question, marks: Marks, diagnosis: Diagnosis) -> Iterator[Observation]:
    demand = question.demand
    if own := _in_parts(demand, {""}).needs:
        named = [found for found in diagnosis.findings if found.skill in own]
        yield Observation("", marks.right, _in_parts(demand, {""}), _suspects(named))
    if not any(_in_parts(demand, PARTS)):
        return
    for part, is_right, covers in _verdicts(question, marks, diagnosis):
        if part == "pay" and not is_right and diagnosis.follows:
            # They paid rightly for their own han and fu, which shows who pays but not this row.
            who_pays = demand.only(lambda skill: ALL_SKILLS[skill].topic == "payments")
            yield Observation(part, True, who_pays, [])
        else:
            named = [found for found in diagnosis.findings if found.part in covers]
            suspects = [] if is_right else _suspects(named)
            yield Observation(part, is_right, _in_parts(demand, covers), suspects)


def _in_parts(demand: Demand, parts: Container[str]) -> Demand:
    return demand.only(lambda skill: ALL_SKILLS[skill].part in parts)


def _verdicts(
    question: Question, marks: Marks, diagnosis: Diagnosis
) -> list[tuple[str, bool, set[str]]]:
    """Each marked part with its verdict, and the parts whose skills it answers for."""
    parts = marks.parts
    if diagnosis.follows and any(found.part == "fu" for found in diagnosis.findings):
        # At mangan the fu go unmarked, yet a wrong count can still move the payment.
        parts = {part: parts.get(part, False) for part in PARTS if part in (*parts, "fu")}
    covers = {part: {part} for part in parts}
    if "pay" in parts and question.pays_for_counts:
        covers["pay"] |= set(PARTS) - parts.keys()  # a count without a box shows in the payment
    elif len(parts) == 1:
        covers = {part: {part, *(found.part for found in diagnosis.findings)} for part in parts}
    if "han" in parts and "fu" in parts and any(f.explains_fu for f in diagnosis.findings):
        covers["han"] |= covers.pop("fu")
        parts["han"] = False
    return [(part, parts[part], covers[part]) for part in covers]


def _of_ways(question: Question, answer: Answer, how: Circumstances) -> list[Observation]:
    """The observations from a compound question's ways. One that several share counts once."""
    found: list[Observation] = []
    for _box, way, given in question.ways(answer):
        if given:
            marks = way.mark(given)
            diagnosis = _diagnosis(way, given, marks, how.untaught)
            found += [each for each in _observations(way, marks, diagnosis) if each not in found]
    return found


def _suspects(findings: Sequence[Finding]) -> list[Suspect]:
    in_order = (found for step in by_part(findings) for found in (step.likeliest, *step.others))
    return [Suspect(found.slip, found.skill) for found in in_order]
