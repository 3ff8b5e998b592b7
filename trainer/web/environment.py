"""The Jinja environment: the names and filters that every template and macro can use."""

import json
from collections import ChainMap
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from django.utils import timezone, translation
from jinja2 import Environment, StrictUndefined, pass_context
from markupsafe import Markup

from trainer.teaching.questions.base import Question
from trainer.web import tiles
from trainer.web.addresses import hand_address, rule_address, static, url
from trainer.web.frame import Frame
from trainer.web.layout import lay_out
from trainer.web.sentences import finding_heading, sentence
from trainer.web.static_files import site_styles
from trainer.web.terms import terms, unlinked, yaku_term
from trainer.words import (
    choices,
    coach,
    deadlines,
    drills,
    endings,
    evenings,
    examples,
    exams,
    hints,
    lessons,
    names,
    numbers,
    path,
    refusals,
    rules,
    rules_sheet,
    skills,
    slips,
    statements,
    tools,
    working,
    yaku,
)

# Each is a filter from a key to what the table holds for it.
_TABLES: dict[str, Mapping[Any, Any]] = {
    "seat_name": names.SEATS,
    "round_name": names.ROUNDS,
    "player_name": names.PLAYERS,
    "player_at": dict(enumerate(names.PLAYERS.values())),
    "role_name": names.ROLES,
    "meld_name": names.MELDS,
    "limit_name": names.LIMITS,
    "yaku_name": yaku.YAKU_NAMES,
    "yaku_meaning": yaku.YAKU_MEANINGS,
    "switch_name": rules.SWITCH_NAMES,
    "game_rule_name": tools.GAME_RULE_NAMES,
    "rule_name": rules_sheet.RULE_NAMES,
    "sheet_part": rules_sheet.SHEET_PARTS,
    "fu_reason": working.FU_REASONS,
    "near_miss_reason": working.NEAR_MISSES,
    "choice_rule": choices.CHOICE_RULES,
    "ron_rule": endings.RON_RULES,
    "verdict_name": working.VERDICTS,
    "goal_name": working.GOAL_NAMES,
    "part_name": working.PART_NAMES,
    "move_name": working.MOVE_NAMES,
    "move_prompt": working.MOVE_PROMPTS,
    "example_title": examples.EXAMPLE_TITLES,
    "example_lesson": examples.EXAMPLE_LESSONS,
    "example_way_name": examples.WAY_NAMES,
    "variation_name": examples.VARIATION_NAMES,
    "variation_lesson": examples.VARIATION_LESSONS,
    "skill_name": skills.SKILL_NAMES,
    "step_title": path.STEP_TITLES,
    "slip_name": slips.SLIP_NAMES,
    "paper_name": exams.PAPER_NAMES,
    "activity_name": evenings.ACTIVITY_NAMES,
    "activity_advice": evenings.ACTIVITY_ADVICE,
    "lesson_title": lessons.LESSON_TITLES,
}
_FILTERS: tuple[Callable[..., Any], ...] = (
    *(numbers.points, numbers.signed, numbers.whole, numbers.call, numbers.written),
    *(numbers.day, numbers.moment, numbers.clock, numbers.box_label, numbers.option_name),
    numbers.file_size,
    deadlines.deadline,
    finding_heading,
    refusals.refusal_message,
    *(statements.statement_words, rules_sheet.rule_value, rules_sheet.floating_uma, rule_address),
    *(numbers.doubled, numbers.in_thousands, names.listed, names.hand_name),
    *(tools.exact, tools.exact_change, tools.league_points, tools.league_gap, tools.written_uma),
    *(terms, unlinked, yaku_term, hints.hint_words, hand_address),
    *(tiles.draw, tiles.draw_blocks, tiles.draw_group, tiles.draw_place),
    *(tiles.draw_dora, tiles.draw_reading, lay_out),
    *(rules.rules_name, drills.drill_name, drills.drill_title, coach.why_dealt, sentence),
)


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    env = Environment(extensions=["jinja2.ext.i18n"], **options)
    env.policies["ext.i18n.trimmed"] = True
    env.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    filters = {name: _looking_up(table) for name, table in _TABLES.items()}
    filters |= {function.__name__: function for function in _FILTERS}
    env.filters |= {name: _when_rendering(function) for name, function in filters.items()}
    env.filters["json"] = json.dumps
    env.globals |= {
        "_": _translate,
        "frame": Frame(),
        "language": translation.get_language,
        "now": timezone.now,
        "url": url,
        "static": static,
        "site_styles": site_styles,
        "icon": icon,
        "kind": lambda question: _macros_of(question, env),
        "Looks": tiles.Looks,
    }
    return env


def _translate(message: str, /, **values: object) -> Markup:
    """Translates as Jinja's own `_` does, without its three layers for each of a page's words."""
    words = Markup(translation.gettext(message))
    return words % values if "%" in message else words


def icon(name: str) -> Markup:
    use = f'<use href="{static("icons.svg")}#{name}"/>'
    return Markup(f'<svg class="icon" aria-hidden="true">{use}</svg>')


def _looking_up(table: Mapping[Any, Any]) -> Callable[[Any], str]:
    return lambda key: str(table[key])


def _when_rendering(function: Callable[..., Any]) -> Callable[..., Any]:
    """Defers a filter. Else Jinja runs `"1z"|draw` as it compiles, in that moment's language."""
    return pass_context(wraps(function)(lambda _context, *args: function(*args)))


def _macros_of(question: Question, env: Environment) -> Mapping[str, Any]:
    """A kind's macros, inherited as its class inherits methods, and last from `any`."""
    kinds = [vars(cls)["kind"] for cls in type(question).__mro__ if "kind" in vars(cls)]
    return ChainMap(*(vars(env.get_template(f"kinds/{k}.html").module) for k in (*kinds, "any")))
