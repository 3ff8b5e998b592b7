"""Which columns of a pasted table hold names and IDs: by their headings, or else by a guess.

A table may stand in several blocks side by side, such as `No., Name, No., Name`.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from trainer.classes.people.names import LONGEST_NAME, folded

Row = list[str]


class Use(StrEnum):
    NONE = "none"
    NAME = "name"
    FAMILY = "family"
    OTHER = "other"  # the whole name of a further student
    ID = "id"
    EMAIL = "email"

    @property
    def is_name(self) -> bool:
        return self in (Use.NAME, Use.FAMILY, Use.OTHER)


class ColumnUses(NamedTuple):
    """The use of each column, and the first column of each block."""

    uses: list[Use]
    starts: tuple[int, ...] = (0,)


_WHOSE = "(?:(?:student|pupil|player|member)(?:['’]?s)?)?"
_WHOLE = re.compile(
    f"{_WHOSE}fullnames?|氏名|生徒(氏)?名|([学學]生|学员)?姓名|(학생|회원)?성명|(학생|회원)명|фио"
)
_GIVEN = re.compile(f"{_WHOSE}(first|given|fore|middle)names?|first|名|prénom|vorname|имя")
_FAMILY = re.compile(
    f"{_WHOSE}(last|family|sur)names?|last|姓氏?|苗字|성|nom(defamille)?|apellidos?"
    "|(nach|familien)name|фамилия"
)
# These name a part or the whole, by what stands beside them. 名字 is the family name in Japanese
# and the given name in Chinese.
_PLAIN = re.compile(f"{_WHOSE}names?|お?名前|([学學]生)?名字|(학생|회원)?이름|nombre")
_ROLE = re.compile(
    "(student|pupil|player|member|participant|attendee|learner)s?"
    "|生徒|学生|學生|学员|學員|参加者|參加者|受講[者生]|학생|회원|참가자|수강생"
)
_NICKNAME = re.compile(
    f"{_WHOSE}(nick|display|screen|user|preferred|ingame)names?|handles?"
    "|ニックネーム|ハンドルネーム|あだ名|(プレイヤー|ユーザー|雀士)名|닉네임|별명|昵称|暱稱"
)
_NAME_HEADINGS = (_WHOLE, _GIVEN, _FAMILY, _PLAIN, _ROLE, _NICKNAME)
_NUMBER_HEADING = re.compile(
    r"(no|nr)\.?|#|number|(student)?id|(出席|学籍)?番号|(출석)?번호|학번|[序学编]号|[序學編座]號"
)
# The first that a table has is kept. Beside its SIS columns, Canvas's "ID" is not the school's.
_ID_HEADINGS = (
    re.compile("sisuserid"),
    re.compile(
        r"idnumber|(student|pupil|member|school)(['’]?s)?(id(number)?|number|no\.?|#)"
        "|(学籍|学生|生徒|会員)(番号|id)|학번|(학생|회원)(번호|id)|[学學][号號]|matrikelnummer"
    ),
    re.compile("id"),
)
_EMAIL_HEADING = re.compile(
    f"{_WHOSE}(school)?e?mail(address)?|e?メール(アドレス)?|이?메일(주소)?"
    "|(电子|電子)?(邮箱|邮件|郵件|郵箱|信箱)(地址)?|電郵"
)
_ALSO_NAMES = ("first", "last", "nom", "성")
# What gradebooks and registers put among their students. Canvas adds "Student, Test".
_NO_STUDENT = re.compile(
    r"((grand|sub)?totals?(students|points)?|[合小総總]?計|[合小总]计|합계|총계|총원)"
    r"(\d+(students|[名人명])?)?"
    r"|pointspossible|possiblepoints|max(imum)?(points|score)|outof|duedate|student,test"
    r"|(class|overall|group)?average|median|平均[点分]?|[満滿满][点分]|配点|평균|만점|배점"
    r"|roster|classlist|名簿|名[单單]|명단|email(address)?"
)
_UNSPACED_FULL_NAME = re.compile("[一-鿿々가-힣]{3}")
_NUMBER = re.compile(r"#?(\d{1,9})(\.0*|\))?")
_LIKELY_ID = re.compile(r"'?([a-z]{1,4}-?\d{3,}|\d{4,9}|\d+[a-z]{1,3}\d{2,})[a-z]?")
_WIDEST_STEP = 3  # numbers go down a block or across the blocks, and some students have left


def by_headings(row: Row) -> ColumnUses | None:
    """The uses that a header row gives, or None if it heads no names. A repeat starts a block."""
    headings = _unnumbered([_heading(cell) for cell in row])
    named = [at for at, heading in enumerate(headings) if _heads_names(heading)]
    if not named:
        return None
    starts, has_names = [0], False
    seen: set[str] = set()
    for at, heading in enumerate(headings[: named[-1] + 1]):
        if heading in seen and has_names:
            starts.append(at)
            seen, has_names = set(), False
        if _heads_names(heading) or _NUMBER_HEADING.fullmatch(heading):
            seen.add(heading)
            has_names |= _heads_names(heading)
    blocks = (headings[start:end] for start, end in pairwise([*starts, len(row)]))
    return ColumnUses([use for block in blocks for use in _uses_by_headings(block)], tuple(starts))


def by_content(columns: Sequence[Row], *, is_tabbed: bool) -> ColumnUses:
    """Guesses the uses from the cells. If column one numbers rows, any like it starts a block."""
    starts = [0]
    if not columns[0] or _numbers_in(columns[0]):  # numbers such as "1." are gone by now
        for at in range(2, len(columns) - 1):
            if _counts_on(columns[at], columns[starts[-1]]) and _may_be_names(columns[at + 1]):
                starts.append(at)
    blocks = (columns[start:end] for start, end in pairwise([*starts, len(columns)]))
    uses = [use for block in blocks for use in _uses_by_content(block, is_tabbed=is_tabbed)]
    return ColumnUses(uses, tuple(starts))


def _uses_by_headings(headings: Row) -> list[Use]:
    whole, given, family, plain, roles, nicknames = (
        [at for at, heading in enumerate(headings) if pattern.fullmatch(heading)]
        for pattern in _NAME_HEADINGS
    )
    if given and not family and "名字" in headings:
        family = [headings.index("名字")]
    elif not family and {"名字", "名前"} <= {*headings}:
        family, given = [headings.index("名字")], [headings.index("名前")]
    if given and family:
        names, family = given, family[:1]
    elif whole:
        names, family = whole[:1], []
    else:
        names, family = given + plain[:1], family[:1]
    if not names and not family:
        names = (roles or nicknames)[:1]
    uses = dict.fromkeys(names, Use.NAME) | dict.fromkeys(family, Use.FAMILY)
    ids = [at for each in _ID_HEADINGS for at, text in enumerate(headings) if each.fullmatch(text)]
    emails = [at for at, heading in enumerate(headings) if _EMAIL_HEADING.fullmatch(heading)]
    emails += [at for at, heading in enumerate(headings) if heading == "sisloginid"]
    uses |= dict.fromkeys(ids[:1], Use.ID) | dict.fromkeys(emails[:1], Use.EMAIL)
    return [uses.get(at, Use.NONE) for at in range(len(headings))]


def _uses_by_content(columns: Sequence[Row], *, is_tabbed: bool) -> list[Use]:
    """Picks one column of full names, or else the first two that could hold parts of names."""
    chosen = list(range(len(columns)))
    wishes: list[Callable[[Row], bool]] = [
        lambda cells: _most(cells, has_letters),
        lambda cells: not _most(cells, is_data),
        lambda cells: not _most(cells, _has_digit),
    ]
    for wish in wishes:
        chosen = [at for at in chosen if wish(columns[at])] or chosen
    # Two columns parted by a comma are "Sato, Aki", however often Sato comes.
    has_group = _most(columns[chosen[0]], is_full_name) and is_group(columns[chosen[-1]])
    if is_tabbed or len(chosen) > 2 or has_group:
        chosen = [at for at in chosen if not is_group(columns[at])] or chosen
        chosen = [at for at in chosen[:2] if _most(columns[at], is_full_name)][:1] or chosen[:2]
    of_data = (at for at, cells in enumerate(columns) if all(map(is_data, cells)))
    others = [at for at in of_data if at not in chosen]
    ids = [at for at in others if may_be_ids(columns[at]) and _most(columns[at], _looks_like_id)]
    emails = [at for at in others if _most(columns[at], is_address)]
    uses = dict.fromkeys(ids[:1], Use.ID) | dict.fromkeys(emails[:1], Use.EMAIL)
    return [Use.NAME if at in chosen else uses.get(at, Use.NONE) for at in range(len(columns))]


def may_be_ids(cells: Row) -> bool:
    return len(set(cells)) == len(cells) and _most(cells, _has_digit)


def _looks_like_id(cell: str) -> bool:
    """Whether the cell is more like an ID than a row's number, a mark, a date or a phone number."""
    return bool(_LIKELY_ID.fullmatch(folded(cell[:LONGEST_NAME])))


def has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def is_data(cell: str) -> bool:
    """Whether the cell is a number, an id, a date, a role or an e-mail address."""
    is_id = _has_digit(cell) and cell.isascii() and " " not in cell
    return not has_letters(cell) or is_id or is_role(cell) or is_address(cell)


def is_address(cell: str) -> bool:
    return "." in cell.partition("@")[2] and " " not in cell


def is_role(cell: str) -> bool:
    return bool(_ROLE.fullmatch(_heading(cell)))


def is_summary(cell: str) -> bool:
    """Whether the cell labels a summary row, such as "Total" or "Points Possible"."""
    return bool(_NO_STUDENT.fullmatch(_heading(cell)))


def heads_numbers(cell: str) -> bool:
    return bool(_NUMBER_HEADING.fullmatch(_heading(cell)))


def is_heading(cell: str) -> bool:
    """Whether it can only be a heading, or a line of them such as "No. Name No. Name"."""
    if _heads_names(_heading(cell)):
        return not may_be_no_heading(cell)
    words = cell.split()
    return len(words) > 1 and all(heads_numbers(word) or is_heading(word) for word in words)


def may_be_no_heading(cell: str) -> bool:
    return is_role(cell) or _heading(cell) in _ALSO_NAMES


def is_full_name(cell: str) -> bool:
    return " " in cell or bool(_UNSPACED_FULL_NAME.match(cell))


def is_group(cells: Row) -> bool:
    """Whether the cells name groups: a few values that repeat, or single letters."""
    is_lettered = _most(cells, lambda cell: len(cell) == 1 and cell.isascii())
    return is_lettered or 3 * len(set(cells)) <= 2 * len(cells)


def _heads_names(heading: str) -> bool:
    return any(pattern.fullmatch(heading) for pattern in _NAME_HEADINGS)


def _unnumbered(headings: Row) -> Row:
    """Makes "Name 1" and "Name 2" one heading. "Player 1" and "Player 2" may be names."""
    stems = [heading.rstrip("0123456789").removesuffix(".") for heading in headings]
    times = Counter(stems)
    return [
        stem if times[stem] > 1 and not _ROLE.fullmatch(stem) else heading
        for stem, heading in zip(stems, headings, strict=True)
    ]


def _numbers_in(cells: Row) -> list[int]:
    return [int(found[1]) for cell in cells if (found := _NUMBER.fullmatch(folded(cell[:12])))]


def _counts_on(cells: Row, before: Row) -> bool:
    """Whether the cells number their rows. A single number must follow the block `before`."""
    numbers = _numbers_in(cells)
    if len(numbers) == 1:
        return _numbers_in(before)[-1:] == [numbers[0] - 1]
    return bool(numbers) and all(0 < b - a <= _WIDEST_STEP for a, b in pairwise(numbers))


def _may_be_names(cells: Row) -> bool:
    return not _most(cells, is_data) and not is_group(cells)


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _most(cells: Row, test: Callable[[str], bool]) -> bool:
    return 2 * sum(map(test, cells)) > len(cells)


def _heading(cell: str) -> str:
    return re.sub(r"[\s_:()*-]", "", folded(cell[:LONGEST_NAME]))
