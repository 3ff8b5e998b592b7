from scoring import RULE_SETS, Win
from scoring.parsing.notation import parse_tiles
from scoring.tiles import Wind
from trainer.teaching.exam.conditions import Standings
from trainer.teaching.exam.many_waits import ready_with
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.questions.puzzle import PuzzleQuestion
from trainer.teaching.questions.wait_tiles import WaitTilesQuestion

WRC, TENHOU = RULE_SETS["wrc-2025"], RULE_SETS["tenhou"]


def question(hand, win, rules="tenhou", **fields):
    """South's ron from West, unless the fields say otherwise."""
    table = {"seat": "S", "round": "E", "discarder": None if fields.get("tsumo") else "W"}
    return HandQuestion(
        Win.from_dict({"hand": hand, "win": win, **table, **fields}), RULE_SETS[rules]
    )


def marks(asked, **typed):
    return asked.mark(asked.read({name: str(value) for name, value in typed.items()}))


def standings_of(scores, seat, **more):
    return Standings(dict(zip(list(Wind)[: len(scores)], scores, strict=True)), Wind(seat), **more)


def waits_of(hand):
    return WaitTilesQuestion(ready_with(parse_tiles(hand)), TENHOU)


def puzzle(hand, call, rules="tenhou", **fields):
    table = {"win": "4s", "seat": "S", "round": "E", "discarder": "W", **fields}
    return PuzzleQuestion(Win.from_dict({"hand": hand, **table}), call, RULE_SETS[rules])
