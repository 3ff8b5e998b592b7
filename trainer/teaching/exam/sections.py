"""The kinds of question that a paper can have a section of, and dealing one."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from scoring import Rules
from trainer.teaching.cells import cells_to_ask
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.cell import CellQuestion
from trainer.teaching.questions.four_way import deal_four_way_paper
from trainer.teaching.questions.true_false import deal_statements
from trainer.teaching.sources.drill import Drill

_REDEALS = 20


class Section(NamedTuple):
    """A question's `worth` and the `seconds` allowed for it, and the `most` on one paper.

    Without a way to `deal` them together, its questions come from the kind's own drill.
    """

    worth: int
    seconds: int
    most: int
    deal: Callable[[int, Rules, Random], list[Question]] | None = None


def _table(count: int, rules: Rules, rng: Random) -> list[Question]:
    """Distinct cells that go round the rows, so that each row up to 110 fu is asked."""
    rows: dict[int, list[Question]] = {}
    cells = cells_to_ask(rules)
    for cell in rng.sample(cells, len(cells)):
        if not cell.points(rules).limit or cell.points(rules).is_kiriage:
            rows.setdefault(cell.fu, []).append(CellQuestion(cell, rules))
    in_turn = [row[turn] for turn in range(16) for row in rows.values() if turn < len(row)]
    return rng.sample(in_turn[:count], count)


def _four_ways(count: int, rules: Rules, rng: Random) -> list[Question]:
    return [*deal_four_way_paper(rules, rng, count)]


SECTIONS = {
    "true_false": Section(1, 20, 15, deal_statements),
    "cell": Section(1, 10, 40, _table),
    "told": Section(1, 30, 20),
    "wait_tiles": Section(2, 60, 15),
    "useful_tiles": Section(3, 75, 10),
    "tile_count": Section(3, 90, 10),
    "best_discard": Section(3, 90, 10),
    "four_way": Section(4, 180, 10, _four_ways),
    "waits": Section(5, 200, 10),
    "puzzle": Section(2, 180, 5),
    "last_hand": Section(4, 180, 10),
    "tournament": Section(4, 240, 5),
}


def section_drill(kind: str, rules: Rules) -> Drill:
    """The drill that is the section without the clock."""
    if kind == "cell":
        return Drill(rules=rules, drill="table", range="110")
    return Drill(rules=rules, drill=kind)


def deal_section(kind: str, count: int, rules: Rules, rng: Random) -> list[Question]:
    """Deals a section. Raises `ImpossibleOrderError` if the rules allow no such question."""
    if deal := SECTIONS[kind].deal:
        return deal(count, rules, rng)
    drill = section_drill(kind, rules)
    questions, asked = [], []
    for _ in range(count):
        for _ in range(_REDEALS):
            question = drill.question(rng)
            if (data := question.to_data()) not in asked:
                break
        questions.append(question)
        asked.append(data)
    return questions
