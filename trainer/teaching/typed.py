"""Numbers as people type them: full-width, with separators or units, or in kanji."""

import re
import unicodedata

from scoring.points import YAKUMAN_HAN

LONGEST = 40
_DIGITS = {sign: value for value, sign in enumerate("〇一二三四五六七八九")} | {"兩": 2, "两": 2}
_POWERS = {"十": 10, "百": 100, "千": 1000}
_KANJI_NUMBER = re.compile(f"[{''.join(_DIGITS)}十百千万萬]+")
_NUMBER = re.compile(r"[0-9]{1,7}|[1-9][0-9]{0,2}([,.' 、_])[0-9]{3}(?:\1[0-9]{3})?")
_MINUS = "-−–—ー▲△"
_HAN_UNIT = re.compile(r" ?(han|fan|翻|飜|番|ハン|はん)$")
_FU_UNIT = re.compile(r" ?(fu|符|フ|ふ)$")
_POINTS_UNIT = re.compile(r" ?(points?|pts?\.?|点|點)$")
_YAKUMAN = re.compile(r"(?:([1-9]) ?[x×倍]? ?)?(?:yakuman|役[満滿满])(?: ?[x×] ?([1-9]))?")
# No payment is under 100, so the comma groups digits in 1,300 and parts payments in 400,700.
_AMOUNT = re.compile(r"(?:[0-9]{1,2}[,.' 、][0-9]{3}|[0-9]{3}[,.' ]000)(?![0-9])|[0-9]+")
_EACH = re.compile("all|each|オール|おーる|∀|各付?|ずつ")
_BETWEEN_AMOUNTS = f" /,.、・·:;|~&+{_MINUS}"
_MULTIPLES = {"double|ダブル|雙倍?|双倍?": "2", "triple|トリプル": "3"}


class UnreadableError(ValueError):
    """Text that cannot be marked. `reason` is a key for the message."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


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


def read_call(text: str) -> list[int]:
    """A payment as announced, the smaller amount first. `1300 all` is `[1300, 1300]`."""
    text, each = _EACH.subn(" ", _tidy(text))
    text = re.sub("points?|pts?|点|點", " ", text)
    amounts = sorted(int(re.sub("[^0-9]", "", amount)) for amount in _AMOUNT.findall(text))
    is_only_amounts = not _AMOUNT.sub("", text).strip(_BETWEEN_AMOUNTS)
    if not is_only_amounts or len(amounts) not in ((1,) if each else (1, 2)):
        raise UnreadableError("not_a_call")
    if len(amounts) == 2 and amounts[0] < 100:
        raise UnreadableError("not_a_call")  # 13.5 or 4/7: not two payments
    return amounts * 2 if each else amounts


def _tidy(text: str) -> str:
    if len(text) > LONGEST:
        raise UnreadableError("too_long")
    text = unicodedata.normalize("NFKC", text).casefold()
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    return _KANJI_NUMBER.sub(_in_digits, " ".join(text.split()))


def _in_digits(match: re.Match[str]) -> str:
    if re.search("[0-9]", match.string):
        return match[0]  # 1万 must not turn into 110000
    total = section = digits = 0
    for sign in match[0]:
        if sign in _DIGITS:
            digits = digits * 10 + _DIGITS[sign]
        elif sign in _POWERS:
            section, digits = section + (digits or 1) * _POWERS[sign], 0
        else:
            total, section, digits = total + (section + digits or 1) * 10_000, 0, 0
    return str(total + section + digits)


def _number(text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise UnreadableError("not_a_number")
    return int(re.sub("[^0-9]", "", text))
