"""Numbers as people type them: full-width, with separators or units, or in kanji or hangul."""

import re
import unicodedata
from decimal import Decimal

from scoring.parsing.folding import fold_forms
from scoring.points import YAKUMAN_HAN
from scoring.rules import DEFAULT_RULES, Rules
from trainer.teaching.reading import announced
from trainer.teaching.reading.numerals import in_digits

LONGEST = 40
_NUMBER = re.compile(r"[0-9]{1,7}|[1-9][0-9]{0,2}([,.' 、_])[0-9]{3}(?:\1[0-9]{3})?")
_MINUS = "-−–—ー▲△"
_HAN = "han|fan|翻|飜|番|ハン|はん|판"
_FU = "fu|符|フ|ふ|부"
_POINTS = r"points?|pts?\.?|点|點|分|점"
_HAN_UNIT = re.compile(f" ?({_HAN})$")
_FU_UNIT = re.compile(f" ?({_FU})$")
_POINTS_UNIT = re.compile(f" ?({_POINTS})$")
_POLITE_END = re.compile("(?<=.) ?(?:(?:です|입니다)[。.!]?|[。!])$")
_LIMIT = re.compile(
    "(mangan|haneman|baiman|yakuman|[満滿满][貫贯]|[跳倍役][満滿满]|만[관간]|하네만|[배역]만)"
)
_YAKUMAN = re.compile(r"(?:([1-9]) ?[x×倍배]? ?)?(?:yakuman|役[満滿满]|역만)(?: ?[x×] ?([1-9]))?")
# No payment is under 100, so the comma groups digits in 1,300 and parts payments in 400,700.
_AMOUNT = re.compile(r"(?:[0-9]{1,2}[,.' 、][0-9]{3}|[0-9]{3}[,.' ]000)(?![0-9])|[0-9]+")
_EACH = re.compile("all|each|オール|おーる|∀|各[付家]?|每[家人]付?|ずつ|올|씩|각")
# The amount without honba, then with it: 3900は4200, 3900の一本場は4200.
_BECOMES = re.compile("(?:の? ?[0-9]+ ?(?:本[場场]|본장) ?)?(?:は|은|는|→|⇒|->|=>?)")
_BETWEEN_AMOUNTS = f" /,.、・·:;|~&+{_MINUS}"
_RESULT_SIGN = re.compile(f"(?:([{_MINUS}]|マイナス|負|负|마이너스)|[+±]|プラス|正|플러스)? ?")
_RESULT_UNIT = re.compile(f" ?({_POINTS}|p|ポイント|포인트)$")
_THOUSANDS = re.compile("[0-9]{1,3}[.,][0-9]{1,2}")
_MULTIPLES = {"double|ダブル|雙倍?|双倍?|더블": "2", "triple|トリプル|트리플": "3"}


class UnreadableError(ValueError):
    """Text that cannot be marked. `reason` is a key for the message."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def is_blank(text: str) -> bool:
    """Whether it holds nothing that can be seen."""
    return all(sign.isspace() or unicodedata.category(sign) == "Cf" for sign in text)


def read_count(text: str) -> int:
    """A whole number; blank is 0."""
    return _number(_tidy(text) or "0")


def read_han(text: str) -> int:
    """Han, with each yakuman as 13."""
    text = _tidy(text)
    if not text:
        raise UnreadableError("han_missing")
    for word, digit in _MULTIPLES.items():
        text = re.sub(word, digit, text)
    if match := _YAKUMAN.fullmatch(text):
        return YAKUMAN_HAN * int(match[1] or match[2] or 1)
    return _number(_HAN_UNIT.sub("", text))


def read_fu(text: str) -> int | None:
    text = _tidy(text)
    return _number(_FU_UNIT.sub("", text)) if text else None


def read_points(text: str) -> int:
    """A payment; blank is 0. A sign is dropped, since payers often write what they lose."""
    return abs(read_score(text)) if _tidy(text) else 0


def read_score(text: str) -> int:
    """A player's score, which may be below zero."""
    text = _POINTS_UNIT.sub("", _tidy(text))
    sign = -1 if text.startswith(tuple(_MINUS)) else 1
    return sign * _number(re.sub(f"^[{_MINUS}+] ?", "", text))


def read_result(text: str) -> int:
    """A final result in points. With a decimal point it is in thousands: ▲7.1 is -7100."""
    text = _RESULT_UNIT.sub("", _tidy(text))
    is_minus, amount = _RESULT_SIGN.split(text, maxsplit=1)[1:]
    if _THOUSANDS.fullmatch(amount):
        size = int(Decimal(amount.replace(",", ".")) * 1000)
    elif not _NUMBER.fullmatch(amount):
        raise UnreadableError("not_a_result")
    elif (size := _number(amount)) < 1000 and size % 100:
        raise UnreadableError("result_unit")  # 45 may be 45.0, or 4,500 as a table displays it
    return -size if is_minus else size


def read_call(text: str, rules: Rules = DEFAULT_RULES) -> list[int]:
    """A payment as announced, with honba, the smaller amount first. `1300 all` is two of 1300."""
    text = re.sub(_POINTS, " ", _tidy(text))
    if _LIMIT.search(text):
        raise UnreadableError("limit_name")
    *earlier, call = (_payments(part, rules) for part in _BECOMES.split(text))
    for before in earlier:
        if len(earlier) > 1 or len(before) > len(call) or before[-1] > call[-1]:
            raise UnreadableError("not_a_call")
    return call


def unknown_part(text: str) -> str:
    """All of the text that is no number, sign or word known here."""
    known = (_YAKUMAN.pattern, _EACH.pattern, _BECOMES.pattern, _HAN, _FU, _POINTS, "[0-9']")
    rest = re.sub("|".join([*known, f"[{re.escape(_BETWEEN_AMOUNTS)}]"]), " ", _tidy(text))
    return " ".join(rest.split())


def _payments(text: str, rules: Rules) -> list[int]:
    bare, each = _EACH.subn(" ", text)
    amounts = [int(re.sub("[^0-9]", "", amount)) for amount in _AMOUNT.findall(bare)]
    signs = [between.strip() for between in _AMOUNT.split(bare)]
    if "".join(signs).strip(_BETWEEN_AMOUNTS) or len(amounts) not in (1, 2):
        raise UnreadableError("not_a_call")
    if len(amounts) == 1:
        return amounts * 2 if each else amounts
    if min(amounts) < 100:
        raise UnreadableError("not_a_call")  # 13.5 or 4/7: not two payments
    first, second = amounts
    total = {"+": first + second, **dict.fromkeys(_MINUS, second)}.get(signs[1])
    if each:
        # In 2600 all + 300, the 300 may be from each player or from all three.
        is_unclear = re.search(rf"(?:{_EACH.pattern}) *\+", text)
        if total and not is_unclear and announced.adds_honba_to_each(first, total, rules):
            return [total, total]
        raise UnreadableError("not_a_call")
    if total and announced.adds_honba_to_ron(first, total, rules):
        if announced.is_tsumo(first, second):
            raise UnreadableError("honba_or_tsumo")
        return [total]
    return sorted(amounts)


def _tidy(text: str) -> str:
    if len(text) > LONGEST:
        raise UnreadableError("too_long")
    text = fold_forms(text).casefold()
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    parts = _LIMIT.split(_POLITE_END.sub("", " ".join(text.split())))
    parts[::2] = map(in_digits, parts[::2])  # the 만 in a limit's name is no number
    return "".join(parts)


def _number(text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise UnreadableError("not_a_number")
    return int(re.sub("[^0-9]", "", text))
