"""Numbers written with kanji, hangul or units, turned into digits: 三千九百, 1만2천, 7.7k."""

import re
from decimal import Decimal

_DIGITS = dict(zip("〇零一二三四五六七八九兩两", "0012345678922", strict=True))
_POWERS = {"十": 10, "百": 100, "千": 1000, "k": 1000, "万": 10_000, "萬": 10_000}
_KANJI, _POWER = f"[{''.join(_DIGITS)}]", f"[{''.join(_POWERS)}]"
_IN_DIGITS = str.maketrans(_DIGITS | {",": ""})
_ARABIC = r"[0-9]{1,2},[0-9]{3}(?![0-9])|[0-9]+(?:\.[0-9]{1,2}(?=[k千万萬]))?"
# A count and its power; either may be missing. Only 万 takes a count with 十 in it.
_TERM = re.compile(
    f"({_KANJI}?十{_KANJI}?(?=[万萬])|{_KANJI}+|{_ARABIC}|(?=[十百千万萬]))({_POWER}?)"
)
_RUN = re.compile(f"(?:{_TERM.pattern}(?:(?<=[万萬]) (?=[0-9]|{_KANJI}|千))?)+")
_HANGUL_AS_KANJI = str.maketrans("영일이삼사오육륙칠팔구십백천만", "零一二三四五六六七八九十百千万")
# Korean often spaces the parts of one number: 3천 9백.
_SPACE_BEFORE_HUNDREDS = re.compile("(?<=[천만]) (?=[1-9일이삼사오육칠팔구]?백|[1-9]00(?![0-9]))")


def in_digits(text: str) -> str:
    """The text with its numbers in digits. Two run together, as in 二千四千, get a slash."""
    in_kanji = _SPACE_BEFORE_HUNDREDS.sub("", text).translate(_HANGUL_AS_KANJI)
    return _RUN.sub(_run_in_digits, in_kanji)


def _run_in_digits(run: re.Match[str]) -> str:
    if not re.search(f"{_KANJI}|{_POWER}", run[0]):
        return run[0]
    numbers: list[int] = []
    room = 0  # a term belongs to the last number only if it is less than this
    for written, unit in _TERM.findall(run[0]):
        count = _count(written)
        power = _POWERS.get(unit, 1)
        if not unit and len(written) == 1 and room:
            power = room // 10  # 三千九 is 3900
        value = int(count * power)
        if value < room:
            numbers[-1] += value
        else:
            numbers.append(value)
        room = power if unit and count % 1 == 0 else 0
    return "/".join(map(str, numbers))


def _count(written: str) -> Decimal:
    tens, ten, ones = written.translate(_IN_DIGITS).partition("十")
    return Decimal(tens or 1) * (10 if ten else 1) + Decimal(ones or 0)
