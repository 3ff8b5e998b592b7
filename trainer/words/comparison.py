"""Two scores side by side, row by row from the yaku to the payment."""

from django.utils.translation import gettext

from scoring import Score
from trainer.words.names import SEATS
from trainer.words.yaku import YAKU_NAMES


def compared_with(before: Score, after: Score) -> list[tuple[str, str, str]]:
    labels = (
        gettext("Yaku"),
        gettext("Han"),
        gettext("Fu"),
        gettext("Base points"),
        gettext("Who pays"),
        gettext("The winner receives"),
    )
    return list(zip(labels, _column(before), _column(after), strict=True))


def _column(score: Score) -> list[str]:
    value = score.best
    if not value.points.base:
        return [gettext("No yaku"), *["–"] * 5]
    fu_sum = " + ".join(str(item.fu) for item in value.fu_items if item.fu)
    fu = fu_sum if fu_sum == str(value.fu) else f"{fu_sum} → {value.fu}"
    return [
        "\n".join(str(YAKU_NAMES[key]) for key in value.yaku),
        *(["–", "–"] if value.yakuman else [str(value.han), fu]),
        f"{value.points.base:,}",
        "\n".join(f"{SEATS[seat]} {amount:,}" for seat, amount in score.pays.items()),
        f"{score.settlement.receives:,}",
    ]
