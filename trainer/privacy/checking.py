"""Checking a whole file before any of it is stored. Nothing here writes."""

from collections import Counter
from collections.abc import Callable
from time import thread_time
from typing import Any

from django.db import DatabaseError
from django.utils.translation import gettext

from scoring import RULE_SETS
from trainer.accounts.forms import PreferencesForm
from trainer.accounts.preferences import Preferences
from trainer.games.models import LONGEST_NAME, MOST_GAMES
from trainer.hands.saving import MOST_HANDS
from trainer.privacy import rows, trials
from trainer.privacy.file import Record, RefusedFileError, as_line, damaged, lines_of, parsed
from trainer.privacy.marks import sound_marks
from trainer.privacy.rows import require
from trainer.rounds import origins
from trainer.rounds.models import Round
from trainer.rounds.terms import Help
from trainer.teaching.exam.papers import MOCKS
from trainer.teaching.history import History
from trainer.teaching.learner.constants import STARTS
from trainer.teaching.path import STEPS
from trainer.teaching.path.aims import Aim
from trainer.teaching.sources.base import Source
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.exam import ExamSection
from trainer.teaching.sources.hands import ExampleHand
from trainer.teaching.storing import stored_marks
from trainer.teaching.storing.formats import NewerFormatError
from trainer.web.addresses import on_this_site
from trainer.words.aims import GOAL_NAMES
from trainer.words.numbers import points

MOST_ANSWERS = 50_000
# Twice the site's own limits, which a guest who joins an account may pass.
_MOST_LINES = {
    **{"about": 1, "settings": 1, "held": 10_000, "round": 20_000, "paper": 2000},
    **{"hand": 2 * MOST_HANDS, "game": 2 * MOST_GAMES},
}
_MOST_IN_A_ROUND, _MOST_ON_A_PAPER, _MOST_TRIES = 2000, 500, 99
_MOST_PROCESSOR_SECONDS = 300
# The pages of these origins take their source to be of one kind.
_SOURCE_OF: dict[origins.Origin, type[Source]] = {
    origins.PRACTICE: Drill,
    origins.EXAMPLE: ExampleHand,
    origins.SECTION: ExamSection,
}


def checked(content: bytes) -> list[str]:
    """The file's records as they are to be stored, each as JSON. Raises `RefusedFileError`."""
    check, lines, number = FileCheck(), [], 1
    try:
        _check_counts(content)
        for number, line in lines_of(content):  # noqa: B007
            check.record(record := parsed(line))
            lines.append(as_line(record))
    except (RefusedFileError, DatabaseError):
        raise
    except Exception as error:  # the readers trust what is stored, and fail in any way
        if isinstance(error.__cause__ or error, NewerFormatError):
            words = gettext("A newer Tenbou made this file. Ask this site’s owner to upgrade.")
            raise RefusedFileError(words) from None
        raise damaged(number) from error
    return lines


def _check_counts(content: bytes) -> None:
    """Refuses a file that is too large or cut short, ahead of the slow checks."""
    answers = sum(line.count(b'"answered_at":') for _number, line in lines_of(content))
    if answers > MOST_ANSWERS:
        words = gettext("This file has %(count)s answers. The limit is %(most)s.")
        raise RefusedFileError(words % {"count": points(answers), "most": points(MOST_ANSWERS)})


class FileCheck:
    """The check of one file. It replays the answers into `history`, as loading them will."""

    def __init__(self) -> None:
        self.history = History()
        self._seen: Counter[str] = Counter()
        self._deadline = thread_time() + _MOST_PROCESSOR_SECONDS

    def record(self, record: Record) -> None:
        """Raises if the record is unsound. It mends marks that do not fit their question."""
        checks: dict[str, Callable[[Record], None]] = {
            "settings": _settings,
            "round": self._round,
            "paper": self._paper,
            "hand": _hand,
            "game": _game,
        }
        self._count(kind := record["type"], _MOST_LINES[kind])
        if kind in checks:
            checks[kind](record)

    def _count(self, kind: str, most: float = float("inf")) -> None:
        self._seen[kind] += 1
        if self._seen[kind] > most or thread_time() > self._deadline:
            raise RefusedFileError(gettext("This file holds more than this site can load."))

    def _round(self, record: Record) -> None:
        require(0 < len(record["questions"]) <= _MOST_IN_A_ROUND)
        round_, asked, _paper = made = rows.round_rows(record)
        require(len(made.attempts) <= _MOST_IN_A_ROUND)
        _terms(round_, len(asked))
        for (stored, tries), given in zip(asked, record["questions"], strict=True):
            self._count("question")
            numbers = [attempt.number for attempt in tries]
            first = numbers[0] if round_.origin is origins.LOADED else 1
            require(numbers == list(range(first, first + len(tries))) and first > 0)
            require(len(tries) == 1 or not (round_.is_paper or round_.is_endless))
            trials.ask(stored)
            for attempt, answer in zip(tries, given["answers"], strict=True):
                self._count("answer", MOST_ANSWERS)
                if (marks := sound_marks(attempt, self.history)) is not attempt.marks:
                    attempt.marks, attempt.is_right = marks, marks.right
                    answer["marks_data"] = stored_marks.dump(marks)
                trials.explain(attempt)
                self.history.add(attempt.outcome)
        trials.carry_on(round_, len(asked))

    def _paper(self, record: Record) -> None:
        paper = rows.paper_row(record)
        require(0 < len(paper.questions) <= _MOST_ON_A_PAPER and paper.minutes)
        trials.set_paper(paper)


def _terms(round_: Round, questions: int) -> None:
    origin = round_.origin
    require(
        isinstance(round_.source, Drill if origin.is_contest else _SOURCE_OF.get(origin, Source))
    )
    require(trials.has_its_types(round_.source) and round_.title)
    require(
        (round_.is_endless, round_.is_paper) == (origin.terms.is_endless, origin.terms.is_paper)
    )
    require(round_.help in Help.values and 0 < round_.tries <= _MOST_TRIES)
    require(round_.onward == on_this_site(round_.onward))
    require(round_.is_endless or round_.length is None or round_.length >= questions)
    require(round_.finished_at or not round_.is_paper)
    require(not (round_.is_endless and (round_.finished_at or round_.closes_at)))


def _settings(record: Record) -> None:
    notes = record["notes"] = {
        name: note for name, note in record["notes"].items() if rows.NOTE_NAMES.fullmatch(name)
    }
    record["finished_steps"] = [key for key in STEPS if key in set(record["finished_steps"])]
    preferences, aim = (
        Preferences.from_data(notes.get("preferences", {})),
        Aim.from_data(notes.get("aim", {})),
    )
    require(trials.has_its_types(preferences) and trials.has_its_types(aim))
    require(isinstance(notes.get("preferences", {}), dict) and preferences.rules_as_chosen)
    for name in ("theme", "numerals"):
        PreferencesForm.base_fields[name].clean(getattr(preferences, name))
    require(aim.goal in ("", *GOAL_NAMES) and aim.league in ("", *MOCKS))
    require(aim.day is None or aim.day.year in rows.YEARS)
    require(aim.day or aim.goal != "exam")
    require(notes.get("start", "") in ("", *STARTS))
    require("exam_rules" not in notes or notes["exam_rules"] in RULE_SETS)
    require(all(_are_below(note, 100) for name, note in notes.items() if name.endswith("_done")))


def _hand(record: Record) -> None:
    hand = rows.hand_row(record)
    require(trials.is_plain(hand.question))


def _game(record: Record) -> None:
    game = rows.game_row(record)
    players = len(game.states[0].table.scores)
    require(isinstance(game.names, list) and len(game.names) == players)
    require(all(isinstance(name, str) and 0 < len(name) <= LONGEST_NAME for name in game.names))
    require(_are_below(game.riichi, players))
    trials.show_game(game)


def _are_below(numbers: Any, limit: int) -> bool:
    """Whether it is a list of different whole numbers, from 0 to below the limit."""
    is_whole = isinstance(numbers, list) and all(type(each) is int for each in numbers)
    return is_whole and len(set(numbers) & set(range(limit))) == len(numbers)
