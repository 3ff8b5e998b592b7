"""The words and signs that people write tiles with, cut into tokens. A new word goes in a table."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from scoring.errors import InvalidError
from scoring.parsing.folding import fold_forms


class Kind(Enum):
    RANK = auto()
    SUIT = auto()
    TILE = auto()
    RED = auto()
    MARK = auto()  # may say that tiles were called
    GAP = auto()


class Token(NamedTuple):
    """One sign of a text. `suit` is a rank's own when none is written: 一 is 1m and ① is 1p."""

    kind: Kind
    means: str
    typed: str
    suit: str = ""


_SUITS = {
    "m": "m man manzu 萬 万 萬子 万子 マン ワン 만 만수",
    "p": "p pin pinzu 筒 饼 餅 筒子 饼子 餅子 ピン 통 통수",
    "s": "s sou souzu 索 条 條 索子 条子 條子 ソウ ソー 삭 삭수",
    "z": "z",
}
_HONOURS = {
    "1z": "e east ton 東 东 東風 东风 トン 동",
    "2z": "south nan 南 南風 南风 ナン 남",
    "3z": "w west sha shaa 西 西風 西风 シャー 서",
    "4z": "n north pei 北 北風 北风 ペー 북",
    "5z": "haku white 白 白板 白皮 ハク 백",
    "6z": "f hatsu green 發 发 発 發財 发财 青發 緑發 緑発 ハツ 발",
    "7z": "c chun 中 紅中 红中 チュン 중",
}
_RED = {"r": "r", "赤": "赤 紅 红 aka 적 아카"}
_RANKS = {"123456789": "", "일이삼사오육칠팔구": "", "一二三四五六七八九": "m", "①②③④⑤⑥⑦⑧⑨": "p"}
_MARKS = {
    "(": "(",
    ")": ")",
    "[": "[ 【",
    "]": "] 】",
    "+": "+",
    "#": "#",
    "-": "- − ‐ ‑ – — ― ー",
    "/": "/ | _ ; :",
    "<": "< > ^",  # whose discard was called
    "'": "' ’ ‘ ′ \" “ ” 「 」 『 』 〔 〕 《 》 〈 〉 { } « »",
    "*": "* = chi pon kan チー ポン カン 吃 碰 槓 杠 치 퐁 펑 깡",
}
_GAPS = ",、.。・·"
_UNICODE_BLOCK = [f"{rank}z" for rank in "1234765"] + [
    f"{rank}{suit}" for suit in "msp" for rank in range(1, 10)
]
_TABLES = {Kind.SUIT: _SUITS, Kind.TILE: _HONOURS, Kind.RED: _RED, Kind.MARK: _MARKS}
_WORDS = {
    **{
        word: (kind, means, "")
        for kind, table in _TABLES.items()
        for means, words in table.items()
        for word in words.split()
    },
    **{
        sign: (Kind.RANK, str(rank), suit)
        for signs, suit in _RANKS.items()
        for rank, sign in enumerate(signs, 1)
    },
    **dict.fromkeys(_GAPS, (Kind.GAP, "", "")),
    "0": (Kind.RANK, "0", ""),
    "伍": (Kind.RANK, "5", "m"),
    **{chr(0x1F000 + at): (Kind.TILE, name, "") for at, name in enumerate(_UNICODE_BLOCK)},
}
_PIECE = re.compile(
    "|".join([*map(re.escape, sorted(_WORDS, key=len, reverse=True)), "."]), re.I | re.S
)
# Marks of direction and of line breaking, and emoji selectors, which come along with pasted text.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]")
# Only full-width and half-width forms, and the radicals that PDFs hold in place of characters.
# Normalising everything would turn ① into 1, which loses its suit, and ⑩ into two tiles.
_OTHER_FORMS = re.compile("[\u2f00-\u2fd5\uff01-\uffee]+")


def tokens_of(text: str) -> list[Token]:
    """The known signs of the text, in order. `InvalidError` names the first that is not known."""
    text = _OTHER_FORMS.sub(lambda run: fold_forms(run[0]), text)
    tokens = []
    for piece in _PIECE.findall(unicodedata.normalize("NFC", _INVISIBLE.sub("", text))):
        if piece.casefold() in _WORDS:
            kind, means, suit = _WORDS[piece.casefold()]
            tokens.append(Token(kind, means, piece, suit))
        elif piece.isspace():
            tokens.append(Token(Kind.GAP, "", piece))
        else:
            shown = piece if piece.isprintable() else f"U+{ord(piece):04X}"
            raise InvalidError("unknown_sign", text=shown)
    return tokens
