"""What `score` makes of a hand record: its score, and the marks for its answer."""

import json
from typing import Any

from scoring import InvalidError, NoYakuError, Rules, Win
from scoring.parsing import fields
from trainer.management.lines import Reader, Record, refusal
from trainer.teaching.questions.base import NO_YAKU, Answer, UnreadableAnswerError
from trainer.teaching.questions.hand import HandQuestion

MOST_BYTES = 4096
_ANSWER_FIELDS = ("han", "fu", "pays", NO_YAKU)


def _scored(record: Record) -> Record:
    win, rules = Win.from_dict(record), Rules.from_value(record.get("rules"))
    question = HandQuestion(win, rules)
    scored = question.score.to_dict() if question.has_yaku else refusal(NoYakuError("no_yaku"))
    if record.get("answer") is None:
        return scored
    return scored | {"marks": _marks(question, _read(question, record["answer"]))}


HANDS = Reader(_scored, MOST_BYTES)


def _marks(question: HandQuestion, answer: Answer) -> dict[str, Any]:
    findings, follows = question.diagnose(answer)
    slips = list(dict.fromkeys(finding.slip for finding in findings))
    return {"right": question.mark(answer).right, "follows": follows, "slips": slips}


def _read(question: HandQuestion, answer: object) -> Answer:
    """Reads a record's answer as if it had been typed into the question's boxes."""
    if not isinstance(answer, dict):
        raise InvalidError("not_an_object", field="answer")
    fields.refuse_unknown(answer, _ANSWER_FIELDS)
    if fields.read_switch("answer.no_yaku", answer.get(NO_YAKU)):
        return {NO_YAKU: True}
    typed = {name: _as_typed(answer.get(name)) for name in ("han", "fu")}
    typed |= _typed_payments(answer.get("pays"), question.win)
    try:
        return question.read(typed)
    except UnreadableAnswerError as error:
        name, reason = next(iter(error.reasons.items()))
        field = "answer." + name.replace("pay_", "pays.")
        cause = "missing_field" if reason == "han_missing" else "bad_answer"
        raise InvalidError(cause, field=field, text=typed[name]) from None


def _typed_payments(pays: object, win: Win) -> dict[str, str]:
    if not isinstance(pays, dict | None):
        raise InvalidError("not_an_object", field="answer.pays")
    typed = {}
    for name, amount in (pays or {}).items():
        seat = fields.read_wind("answer.pays", name)
        if f"pay_{seat}" in typed:
            raise InvalidError("payer_twice", text=seat)
        typed[f"pay_{seat}"] = _as_typed(amount)
        if seat is win.seat and _as_typed(amount).strip() not in ("", "0"):
            raise InvalidError("winner_pays", text=seat)
    return typed


def _as_typed(value: object) -> str:
    if isinstance(value, float):
        # 1.234 must not be read as 1,234.
        return str(int(value)) if value.is_integer() else f"{value:f}"
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)
