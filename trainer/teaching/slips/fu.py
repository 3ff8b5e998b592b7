"""Wrong rules for fu: for one item, and for the sum. Each gives None where it does not apply."""

from collections.abc import Callable, Iterator, Sequence

from scoring.engine import Value
from scoring.fu import FuItem, round_fu
from scoring.shapes.groups import Group
from trainer.teaching.slips.base import Finding, Slip, WrongRules

ITEM_RULES = WrongRules[Callable[[FuItem, Group | None], int | None]]("fu")
SUM_RULES = WrongRules[Callable[[Value], int | None]]("fu")

_VALUE_PAIRS = ("dragon_pair", "seat_wind_pair", "round_wind_pair", "double_wind_pair")
# Slips that are about whichever item they hit, whose reason is then the skill at fault.
_BLAMES_ITEM = (
    "wait_missed",
    "wait_added",
    "concealed_as_open",
    "kan_as_triplet",
    "triplet_missed",
)
_OPEN_LEAST = 30


@ITEM_RULES.slip("pinfu_tsumo")
def pinfu_tsumo_30(item: FuItem, group: Group | None) -> int | None:
    return 2 if item.reason == "pinfu_tsumo" else None


@ITEM_RULES.slip("ron_triplet")
def ron_triplet_concealed(item: FuItem, group: Group | None) -> int | None:
    return item.fu * 2 if item.reason == "ron_triplet" else None


@ITEM_RULES.slip("closed_wait")
def wait_missed(item: FuItem, group: Group | None) -> int | None:
    return 0 if item.part == "wait" and item.fu else None


@ITEM_RULES.slip("closed_ron")
def closed_ron_missed(item: FuItem, group: Group | None) -> int | None:
    return 0 if item.reason == "closed_ron" else None


@ITEM_RULES.slip("tsumo_fu")
def tsumo_fu_missed(item: FuItem, group: Group | None) -> int | None:
    return 0 if item.reason == "tsumo" else None


@ITEM_RULES.slip("double_wind")
def double_wind(item: FuItem, group: Group | None) -> int | None:
    return {2: 4, 4: 2}[item.fu] if item.reason == "double_wind_pair" else None


@ITEM_RULES.slip("value_pair")
def value_pair_missed(item: FuItem, group: Group | None) -> int | None:
    return 0 if item.reason in _VALUE_PAIRS else None


@ITEM_RULES.slip("open_kan")
def kan_as_triplet(item: FuItem, group: Group | None) -> int | None:
    return item.fu // 4 if item.reason in ("open_kan", "closed_kan") else None


@ITEM_RULES.slip("terminal_triplet")
def terminal_as_simple(item: FuItem, group: Group | None) -> int | None:
    return item.fu // 2 if item.part == "set" and item.fu and group and group.has_orphan else None


@ITEM_RULES.slip("concealed_triplet")
def concealed_as_open(item: FuItem, group: Group | None) -> int | None:
    return item.fu // 2 if item.reason in ("concealed_triplet", "closed_kan") else None


@ITEM_RULES.slip("guest_pair")
def guest_pair_added(item: FuItem, group: Group | None) -> int | None:
    return 2 if item.reason == "guest_wind_pair" else None


@ITEM_RULES.slip("open_ron")
def closed_ron_added(item: FuItem, group: Group | None) -> int | None:
    return item.fu + 10 if item.part == "win" and item.reason != "closed_ron" else None


@ITEM_RULES.slip("two_sided_wait")
def wait_added(item: FuItem, group: Group | None) -> int | None:
    return 2 if item.part == "wait" and not item.fu else None


@ITEM_RULES.slip("open_triplet")
def triplet_missed(item: FuItem, group: Group | None) -> int | None:
    return 0 if item.part == "set" and item.fu else None


@SUM_RULES.slip("seven_pairs_fu")
def seven_pairs_rounded(value: Value) -> int | None:
    return 30 if value.reading.is_seven_pairs else None


@SUM_RULES.slip("open_30")
def open_20(value: Value) -> int | None:
    is_flat = not any(item.fu for item in value.fu_items if item.place is not None)
    return 20 if is_flat and not value.reading.is_closed else None


@SUM_RULES.slip("fu_rounding")
def fu_not_rounded(value: Value) -> int | None:
    return value.fu_sum


@SUM_RULES.slip("fu_rounding")
def fu_rounded_down(value: Value) -> int | None:
    return value.fu_sum // 10 * 10


def item_findings(item: FuItem, group: Group | None) -> Iterator[Finding]:
    """Each wrong value of one item."""
    for slip, rule in ITEM_RULES:
        if (wrong := rule(item, group)) is not None:
            yield _finding(slip, item, group, wrong)


def sum_findings(value: Value) -> Iterator[Finding]:
    """Each wrong total from the right items."""
    for slip, rule in SUM_RULES:
        if (wrong := rule(value)) not in (None, value.fu):
            yield slip.found(right=value.fu, wrong=wrong, summed=value.fu_sum, keys=["sum"])


def miscounts(value: Value) -> Iterator[tuple[int, Finding]]:
    """Each fu that one slip gives this reading, the likeliest first."""
    if not value.fu_items:
        return
    sums = [(finding.wrong, finding) for finding in sum_findings(value)]
    # An exception forgotten is the plainest cause; rounding down fits almost any hand.
    yield from (each for each in sums if each[1].slip != "fu_rounded_down")
    items = [(item, group_at(value, item)) for item in value.fu_items]
    for slip, rule in ITEM_RULES:
        hits = [
            _finding(slip, item, group, wrong)
            for item, group in items
            if (wrong := rule(item, group)) is not None
        ]
        for finding in [*hits, _together(hits)] if len(hits) > 1 else hits:
            yield from ((fu, finding) for fu in _totals(value, finding) if fu != value.fu)
    yield from (each for each in sums if each[1].slip == "fu_rounded_down")


def group_at(value: Value, item: FuItem) -> Group | None:
    return None if item.place is None else value.reading.groups[item.place]


def _finding(slip: Slip, item: FuItem, group: Group | None, wrong: int) -> Finding:
    skill = item.reason if slip.key in _BLAMES_ITEM else ""
    if slip.key == "closed_ron_added" and item.reason != "open_ron":
        skill = "tsumo_fu"
    return slip.found(
        skill,
        right=item.fu,
        wrong=wrong,
        variant=item.reason,
        blocks=[group.tiles] if group else [],
        places=[] if item.place is None else [item.place],
        keys=[item.reason],
    )


def _together(hits: Sequence[Finding]) -> Finding:
    return hits[0]._replace(
        right=sum(hit.right for hit in hits),
        wrong=sum(hit.wrong for hit in hits),
        variant="several",
        blocks=[block for hit in hits for block in hit.blocks],
        places=[place for hit in hits for place in hit.places],
        keys=[key for hit in hits for key in hit.keys],
    )


def _totals(value: Value, finding: Finding) -> set[int]:
    """The slip's total, whether or not the learner then reconsiders the fixed-fu exceptions."""
    total = value.fu_sum - finding.right + finding.wrong
    reading = value.reading
    totals = {round_fu(total)}
    if not reading.is_closed:
        top_up = sum(item.fu for item in value.fu_items if item.part == "top_up")
        totals.add(max(_OPEN_LEAST, round_fu(total - top_up)))
    elif reading.win.tsumo and total == 22 and finding.wrong < finding.right:
        totals.add(20)  # with only the tsumo's 2 fu left, it looks like pinfu
    return totals
