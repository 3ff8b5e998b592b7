"""Wrong ways from the closing scores to the final results. Each yields everyone's result."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from typing import Any

from scoring.payments import DEPOSIT
from trainer.teaching.game.closing import Closing
from trainer.teaching.slips.base import Finding, WrongRules

# The results, and the details of the finding.
Results = Iterator[tuple[list[int], dict[str, Any]]]
RULES: WrongRules[Callable[[Closing], Results]] = WrongRules("pay")


def findings(closing: Closing, given: Sequence[int | None]) -> list[Finding]:
    """The slips that give this wrong answer."""
    found = {
        slip.key: slip.found(**details)
        for slip, rule in RULES
        for results, details in rule(closing)
        if results == list(given)
    }
    # Swapping a tied pair's uma is a mistake about the tie.
    return [found["tie_mishandled"]] if "tie_mishandled" in found else list(found.values())


@RULES.slip("final_result")
def oka_missed(closing: Closing) -> Results:
    yield [line.total - line.oka for line in closing.lines], {"right": closing.oka}


@RULES.slip("final_result")
def uma_missed(closing: Closing) -> Results:
    yield [line.total - line.uma for line in closing.lines], {}


@RULES.slip("final_result")
def tie_mishandled(closing: Closing) -> Results:
    if not closing.tied:
        return
    lines, (one, other) = closing.lines, closing.tied
    higher = lines[one].place
    ahead = closing.umas[higher - 1] + (closing.oka if higher == 1 else 0)
    behind = closing.umas[higher]
    half = (ahead + behind) // 2
    variant = "shared" if closing.rules.game.ties == "shared" else ""
    for pair in ((ahead, behind), (behind, ahead), (half, half)):
        given = {at: line.uma + line.oka for at, line in enumerate(lines)}
        given[one], given[other] = pair
        results = [line.total - line.uma - line.oka + given[at] for at, line in enumerate(lines)]
        yield results, {"variant": variant}


@RULES.slip("final_result")
def uma_misplaced(closing: Closing) -> Results:
    lines = closing.lines
    for umas in permutations(line.uma for line in lines):
        yield [line.total - line.uma + uma for line, uma in zip(lines, umas, strict=True)], {}


@RULES.slip("final_result")
def start_as_return(closing: Closing) -> Results:
    game, lines = closing.rules.game, closing.lines
    details = {"right": game.return_score, "wrong": game.start}
    gap = game.return_score - game.start
    yield [line.total + gap for line in lines], details
    if gap:
        yield [line.total + gap - line.oka for line in lines], details


@RULES.slip("final_result")
def return_missed(closing: Closing) -> Results:
    back = closing.rules.game.return_score
    yield [line.total + back for line in closing.lines], {"right": back}


@RULES.slip("final_result")
def leftover_deposits(closing: Closing) -> Results:
    lines, left = closing.lines, closing.deposits * DEPOSIT
    if any(line.deposits for line in lines):
        yield [line.total - line.deposits for line in lines], {"right": left}
    else:
        results = [line.total + (left if line.place == 1 else 0) for line in lines]
        yield results, {"wrong": left, "variant": "lost"}


@RULES.slip("final_result")
def minus_missed(closing: Closing) -> Results:
    yield [abs(line.total) for line in closing.lines], {}
