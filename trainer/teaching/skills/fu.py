"""The fu rules that a hand needs: those that, got wrong, move it to another row of the table."""

from collections.abc import Iterable, Iterator, Sequence

from scoring.fu import WAIT_FU, FuItem, round_fu
from scoring.shapes.readings import Wait
from trainer.teaching.dealer.outlines import Outline

Item = tuple[str, int]  # a fu item's reason and worth

_OF_SIMPLES = {
    "open_triplet": 2,
    "ron_triplet": 2,
    "concealed_triplet": 4,
    "open_kan": 8,
    "closed_kan": 16,
}
# For each reason, its skill and the multiple of its fu that the wrong rule gives.
_MISVALUED = {
    "closed_ron": ("closed_ron", 0),
    "tsumo": ("tsumo_fu", 0),
    "open_triplet": ("open_triplet", 0),
    "concealed_triplet": ("concealed_triplet", 0.5),
    "ron_triplet": ("ron_triplet", 2),
    "open_kan": ("open_kan", 0.25),
    "closed_kan": ("closed_kan", 0.25),
    **dict.fromkeys(("dragon_pair", "seat_wind_pair", "round_wind_pair"), ("value_pair", 0)),
    **{wait: (wait, 0) for wait in ("closed_wait", "edge_wait", "pair_wait")},
}
# For each reason that is worth nothing, its skill and the fu that the wrong rule gives.
_INVENTED = {
    "open_ron": ("open_ron", 10),
    "pinfu_tsumo": ("pinfu_tsumo", 2),
    "guest_wind_pair": ("guest_pair", 2),
    "two_sided_wait": ("two_sided_wait", 2),
    "two_pair_wait": ("two_pair_wait", 2),
}


def fu_skills(items: Sequence[Item], *, is_closed: bool) -> set[str]:
    if items[0][0] == "seven_pairs":
        return {"seven_pairs_fu"}
    least = 20 if is_closed else 30
    total = sum(fu for reason, fu in items if reason != "open_top_up")
    right = max(least, round_fu(total))
    errors = [*_errors(items), ("fu_rounding", -(total % 10))]
    found = {
        skill for skill, error in errors if max(least, -(-(total + error) // 10) * 10) != right
    }
    return found | {"open_30"} if total < least and not total % 10 else found


def item_skills(items: Iterable[FuItem]) -> set[str]:
    """The rules that give these items their fu, whatever the total."""
    return {skill for skill, _ in _errors([(item.reason, item.fu) for item in items])}


def _errors(items: Sequence[Item]) -> Iterator[tuple[str, int]]:
    for reason, fu in items:
        if reason in _MISVALUED:
            skill, multiple = _MISVALUED[reason]
            yield skill, int(fu * multiple) - fu
            if fu > _OF_SIMPLES.get(reason, fu):
                yield "terminal_triplet", -fu // 2
        elif reason in _INVENTED:
            yield _INVENTED[reason]
        elif reason == "double_wind_pair":
            yield "double_wind", 2 if fu == 2 else -2


def outline_skills(outline: Outline) -> set[str]:
    """The fu skills of a hand with this outline, if its plain pair is a guest wind."""
    if not outline.sets:
        return {"seven_pairs_fu"}
    items = [("start", 20), (f"{outline.wait}_wait", WAIT_FU[outline.wait])]
    if outline.tsumo:
        items.append(("pinfu_tsumo", 0) if outline.is_pinfu else ("tsumo", 2))
    else:
        items.append(("closed_ron", 10) if outline.is_closed else ("open_ron", 0))
    sets = list(outline.sets)
    if outline.winning and outline.wait is Wait.TWO_PAIR and not outline.tsumo:
        sets.remove(outline.winning)
        items.append(("ron_triplet", outline.winning.fu // 2))
    for slot in sets:
        if slot.copies == 3:
            items.append(("open_triplet" if slot.is_called else "concealed_triplet", slot.fu))
        elif slot.copies == 4:
            items.append(("open_kan" if slot.is_called else "closed_kan", slot.fu))
    if outline.pair == "plain":
        items.append(("guest_wind_pair", 0))
    else:
        reason = "dragon_pair" if outline.pair == "value" else "double_wind_pair"
        items.append((reason, outline.fu_sum - sum(fu for _, fu in items)))
    return fu_skills(items, is_closed=outline.is_closed)
