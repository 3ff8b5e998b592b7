"""What the calculator shows for a ready hand, and for one hand under every rule set."""

from dataclasses import replace
from typing import NamedTuple

from scoring import RULE_SETS, Rules, Score, ScoringError, Win
from scoring.differences import unconfirmed_switches
from scoring.engine import appraise
from scoring.rules import SWITCHES
from scoring.shapes.waits import AwaitedTile, waits, won_on
from scoring.tiles import Wind
from trainer.reference.entry import with_fives_of
from trainer.teaching.cells import announced
from trainer.teaching.marking.working import Working
from trainer.web.sentences import with_tile_drawn
from trainer.words.numbers import call
from trainer.words.rules import SWITCH_NAMES, switch_value
from trainer.words.tools import entry_message


class Calculation(NamedTuple):
    """A score or the words of a refusal, with the unconfirmed rules that it rests on."""

    score: Score | None
    refusal: str
    unconfirmed: list[str]

    @property
    def outcome(self) -> object:
        return self.score.pays if self.score else self.refusal

    @property
    def working(self) -> Working | None:
        return Working(self.score) if self.score else None

    @property
    def call(self) -> str:
        """The score as it is called; empty without a yaku. Under liability, it is the amounts."""
        if not self.score or not self.score.pays:
            return ""
        win, settlement = self.score.win, self.score.settlement
        if win.liable:
            return " + ".join(f"{amount:,}" for amount in settlement.pays.values())
        return call(announced(settlement, win))


class WaitRow(NamedTuple):
    wait: AwaitedTile
    results: list[Calculation]


class Difference(NamedTuple):
    """Rule sets that give one other result for the same reasons, each a rule and its value."""

    rule_sets: list[Rules]
    result: Calculation
    reasons: list[tuple[str, str]]


def drawn_refusal(error: ScoringError) -> str:
    return with_tile_drawn(entry_message(error), error)


def result_of(win: Win, rules: Rules) -> Calculation:
    win = replace(win, melds=tuple(with_fives_of(rules, meld) for meld in win.melds))
    unconfirmed = unconfirmed_switches(win, rules)
    try:
        return Calculation(appraise(win, rules), "", unconfirmed)
    except ScoringError as error:
        return Calculation(None, drawn_refusal(error), unconfirmed)


def wait_rows(ready: Win, discarder: Wind, rules: Rules) -> list[WaitRow]:
    """Each wait with its ron and its tsumo; with neither if no copy is left to win on."""
    return [
        WaitRow(
            wait,
            [result_of(won_on(ready, wait.tile, by), rules) for by in (discarder, None)]
            if wait.left
            else [],
        )
        for wait in waits(ready, rules)
    ]


def compare(win: Win, rules: Rules) -> tuple[list[tuple[Rules, Calculation]], list[Difference]]:
    """The presets that agree with `rules` about this hand, and those that do not."""
    own = result_of(win, rules).outcome
    agreeing: list[tuple[Rules, Calculation]] = []
    differences: list[Difference] = []
    for preset in RULE_SETS.values():
        if preset.seats != rules.seats:
            continue
        result = result_of(win, preset)
        if result.outcome == own:
            agreeing.append((preset, result))
            continue
        reasons = _reasons(win, rules, preset)
        for other in differences:
            alike = (other.reasons, other.result.outcome, other.result.unconfirmed)
            if alike == (reasons, result.outcome, result.unconfirmed):
                other.rule_sets.append(preset)
                break
        else:
            differences.append(Difference([preset], result, reasons))
    return agreeing, differences


def _reasons(win: Win, own: Rules, other: Rules) -> list[tuple[str, str]]:
    """The switches that make the other result differ, found by undoing each that it can spare."""
    theirs = result_of(win, other).outcome
    needed = []
    for name in SWITCHES:
        if getattr(own, name) != getattr(other, name):
            undone = other.changed({name: getattr(own, name)})
            if result_of(win, undone).outcome == theirs:
                other = undone
            else:
                needed.append((str(SWITCH_NAMES[name]), switch_value(getattr(other, name))))
    return needed
