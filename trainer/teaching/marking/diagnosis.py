"""Which slips explain a wrong answer: the question is worked again under each one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from scoring import Score
from scoring.engine import Value
from scoring.fu import FuItem
from scoring.points import MANGAN_HAN, YAKUMAN_HAN, Points, base_points, yakuman_points
from scoring.shapes.groups import Group
from scoring.yaku import DORA_KEYS
from trainer.teaching.cells import han_of
from trainer.teaching.slips import SLIPS, Finding, fu, han
from trainer.teaching.slips.given import GivenPayment
from trainer.teaching.slips.payment import Bill, mispayments

_Answer = Mapping[str, Any]

_DORA_SLIPS = ("dora_missed", "indicator_as_dora", "indicator_1m", "nuki_missed")


class Diagnosis(NamedTuple):
    """The slips that fit. `follows`: the answer is right, or pays right for its own han and fu."""

    findings: Sequence[Finding] = ()
    follows: bool = False


def diagnose_item(item: FuItem, group: Group, own_fu: int | None) -> Diagnosis:
    findings = fu.item_findings(item, group)
    return Diagnosis(_distinct(finding for finding in findings if finding.wrong == own_fu))


def diagnose_payment(bill: Bill, given: GivenPayment) -> Diagnosis:
    return Diagnosis(_distinct(_of_payment(bill, given)))


def diagnose_no_yaku(score: Score) -> Diagnosis:
    """Why a hand that has a yaku was said to have none."""
    counts = _han_counts(score, _top_values(score))
    return Diagnosis(_distinct(count.finding for count in counts if not count.han))


def diagnose_hand(
    score: Score,
    answer: _Answer,
    wrong: set[str],
    given: GivenPayment | None,
    *,
    saw_items: bool,
    saw_counts: bool,
) -> Diagnosis:
    """The slips behind the `wrong` boxes. What the question showed cannot have been miscounted."""
    values, has_yaku = _top_values(score), score.best.points.base > 0
    own_han, own_fu = answer.get("han"), answer.get("fu")
    # Of readings that pay the same, the learner's is one that gives their fu, or else their han.
    values = [value for value in values if value.fu == own_fu] or values
    values = [value for value in values if han_of(value) == own_han] or values
    is_han_wrong = own_han is not None and (own_han != han_of(values[0]) or not has_yaku)
    counts = _matching_counts(score, values, answer, is_han_wrong)
    if not has_yaku:  # then it has no fu and no payment to get wrong
        counts += [c for c in _han_counts(score, values) if c.finding.skill == "no_yaku"]
        return Diagnosis(_distinct(c.finding for c in counts if c.finding.part == "han"))
    if own_han is None and (saw_counts or not given):
        counts = [] if saw_items or saw_counts else _readings_as_fu(counts)
    findings = [*(count.finding for count in counts), *_of_items(score, answer, wrong)]

    follows, paying = False, []
    if given:
        fus = [own_fu] if own_fu else [values[0].fu, *(c.fu for c in counts if c.fu)]
        hans = han_of(values[0]) if own_han is None else own_han
        bills = [bill for each in fus for bill in _bills(score, hans, each)]
        follows = own_han is not None and any(map(given.is_due, bills))
        if not any(map(given.is_due, [*bills, *_bills(score, han_of(score.best), score.best.fu)])):
            paying = [finding for bill in bills[:1] for finding in _of_payment(bill, given)]
            if not saw_counts:
                paying += _unseen_counts(score, values, answer, given)

    # Once an item is wrong, the total says nothing about rounding.
    has_wrong_item = any(name.startswith("fu_") for name in wrong)
    fu_counts = own_fu and ("fu" in wrong or _fu_mattered(score, values[0], answer, paying))
    if own_fu and fu_counts and not has_wrong_item:
        findings += _of_fu(values, own_fu, saw_items)
    return Diagnosis(_distinct([*findings, *paying]), follows)


def wrong_answers(score: Score, slip: str) -> set[object]:
    """What this slip makes of its part on this hand, wherever that is marked wrong."""
    best = score.best
    found: set[object] = {c.han for c in han.miscounts(score, best) if c.finding.slip == slip}
    found.discard(han_of(best))
    if best.points.base and not best.points.limit:
        found |= {("fu", total) for total, finding in fu.miscounts(best) if finding.slip == slip}
    for bill in _bills(score, han_of(best), best.fu) if SLIPS[slip].part == "pay" else ():
        wrong = (pays for pays, finding, _ in mispayments(bill) if finding.slip == slip)
        found |= {frozenset(pays.items()) for pays in wrong if pays != bill.due.pays}
    return found


def box_that_shows(finding: Finding) -> str:
    """The box that would show this slip, if any. If it is right, the learner did not make it."""
    if finding.slip in ("closed_ron_missed", "closed_ron_added"):
        return "is_closed_ron"
    if finding.slip in _DORA_SLIPS or finding.skill in DORA_KEYS:
        return "dora"
    return "yaku" if finding.slip in ("yaku_missed", "yaku_added") else ""


def _top_values(score: Score) -> list[Value]:
    return [value for value in score.values if value.points.base == score.best.points.base]


def _han_counts(score: Score, values: Sequence[Value]) -> Iterator[han.Miscount]:
    return (count for value in values for count in han.miscounts(score, value))


def _matching_counts(
    score: Score, values: Sequence[Value], answer: _Answer, is_han_wrong: bool
) -> list[han.Miscount]:
    """The miscounts that give the learner's han, led by any that also give their wrong fu."""
    own_han, own_fu = answer.get("han"), answer.get("fu")
    is_fu_wrong = own_fu is not None and all(value.fu != own_fu for value in values)
    if not (is_han_wrong or is_fu_wrong):
        return []
    both, han_only = [], []
    for count in _han_counts(score, values):
        if own_han not in (None, count.han):
            continue
        if is_fu_wrong and count.fu == own_fu:
            both.append(count._replace(finding=count.finding._replace(explains_fu=True)))
        elif is_han_wrong and (
            own_fu in (None, count.fu) or not count.fu or count.han >= MANGAN_HAN
        ):
            han_only.append(count)
    return both + han_only


def _readings_as_fu(counts: Iterable[han.Miscount]) -> list[han.Miscount]:
    """The wrong readings among these, as slips in fu. No other counts where han was not asked."""
    readings = (count for count in counts if count.finding.slip == "lower_reading")
    return [count._replace(finding=count.finding._replace(part="fu")) for count in readings]


def _of_fu(values: Sequence[Value], own_fu: int, saw_items: bool) -> list[Finding]:
    if any(value.fu == own_fu for value in values):
        return []
    if saw_items:
        return [finding for finding in fu.sum_findings(values[0]) if finding.wrong == own_fu]
    return [found for value in values for total, found in fu.miscounts(value) if total == own_fu]


def _fu_mattered(score: Score, value: Value, answer: _Answer, paying: Sequence[Finding]) -> bool:
    """Whether a wrong fu count may have moved the payment, although at mangan fu goes unmarked."""
    if any(finding.slip in ("kiriage", "limit_missed") for finding in paying):
        return True
    own_han = value.han if answer.get("han") is None else answer["han"]
    bases = {base_points(own_han, each, score.rules).base for each in (answer["fu"], value.fu)}
    return len(bases) > 1


def _of_items(score: Score, answer: _Answer, wrong: set[str]) -> Iterator[Finding]:
    """The findings in the boxes that ask for one thing each: a fu item, the yaku, the dora."""
    best = score.best
    for number, item in enumerate(best.fu_items):
        if (name := f"fu_{number}") in wrong:
            findings = fu.item_findings(item, fu.group_at(best, item))
            yield from (finding for finding in findings if finding.wrong == answer[name])
    if "yaku" in wrong:
        chosen, present = set(answer["yaku"]), best.yaku.keys() - DORA_KEYS
        differ = {"yaku_missed": present - chosen, "yaku_added": chosen - present}
        for _, finding, _ in han.miscounts(score, best):
            if len(finding.keys) == 1 and finding.keys[0] in differ.get(finding.slip, ()):
                yield finding
        for key in sorted(differ["yaku_added"]):
            yield SLIPS["yaku_added"].found(key, keys=[key])
    if "dora" in wrong and answer["dora"] is not None:
        error = answer["dora"] - sum(best.yaku.get(key, 0) for key in DORA_KEYS)
        for count, finding, _ in han.miscounts(score, best):
            if box_that_shows(finding) == "dora" and count == best.han + error:
                yield finding


def _bills(score: Score, own_han: int, own_fu: int) -> list[Bill]:
    """What is due for this han and fu. A wrong 13 han may mean a yakuman or a counted hand."""
    options: list[Points] = []
    multiple, rest = divmod(own_han, YAKUMAN_HAN)
    if multiple and not rest and own_han != score.han:
        options.append(yakuman_points(multiple))
    if own_han and (own_fu or own_han >= MANGAN_HAN) and not (options and score.yakuman):
        options.append(base_points(own_han, own_fu, score.rules))
    shares = [share for payment in score.settlement.payments for share in payment.shares]
    covered = next((s.base / score.best.points.base for s in shares if s.role == "liable"), 0)
    return [
        Bill(own_han, own_fu, points, score.win, score.rules, covered * (points.limit == "yakuman"))
        for points in options
    ]


def _of_payment(bill: Bill, given: GivenPayment) -> list[Finding]:
    if given.is_due(bill):
        return []
    wrong = mispayments(replace(bill, given=given.pays))
    return [finding for pays, finding, base in wrong if given.fits(pays, base)]


def _unseen_counts(
    score: Score, values: Sequence[Value], answer: _Answer, given: GivenPayment
) -> Iterator[Finding]:
    """The miscounts of han or fu that were not stated, and so show only in the payment."""
    own_han, own_fu = answer.get("han"), answer.get("fu")
    for value in values:
        counts: list[tuple[int, int, Finding]] = []
        if own_han is None:
            counts += [
                (count.han, own_fu or count.fu or value.fu, count.finding)
                for count in han.miscounts(score, value)
            ]
        if own_fu is None:
            counts += [(own_han or value.han, *count) for count in fu.miscounts(value)]
        fitting = {
            pair for pair in {c[:2] for c in counts} if any(map(given.is_due, _bills(score, *pair)))
        }
        yield from (count[2]._replace(is_inferred=True) for count in counts if count[:2] in fitting)


def _distinct(findings: Iterable[Finding]) -> list[Finding]:
    """The first finding for each slip and skill."""
    first: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        first.setdefault((finding.slip, finding.skill), finding)
    return list(first.values())
