from scoring import RULE_SETS, Win
from trainer.teaching.questions.hand import HandQuestion


def question(hand, win, rules="tenhou", **fields):
    """South's ron from West, unless the fields say otherwise."""
    table = {"seat": "S", "round": "E", "discarder": None if fields.get("tsumo") else "W"}
    return HandQuestion(
        Win.from_dict({"hand": hand, "win": win, **table, **fields}), RULE_SETS[rules]
    )


def marks(asked, **typed):
    return asked.mark(asked.read({name: str(value) for name, value in typed.items()}))
