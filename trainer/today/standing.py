"""Where a learner stands: their skills and their most common mistakes."""

from datetime import date
from typing import NamedTuple

from scoring import Rules
from trainer.teaching.coach import course_under
from trainer.teaching.history import History
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.learner.mistakes import Counted, most_common
from trainer.teaching.skills import ALL_SKILLS, DRILL_SKILLS
from trainer.teaching.slips import SLIPS
from trainer.web.addresses import url
from trainer.words.skills import SKILL_NAMES, TOPIC_NAMES


class SkillState(NamedTuple):
    key: str
    name: str
    level: str

    @property
    def address(self) -> str:
        return _drill(self.key)


class Topic(NamedTuple):
    name: str
    skills: list[SkillState]

    @property
    def known(self) -> int:
        return sum(skill.level == "known" for skill in self.skills)


def skill_state(knowledge: Knowledge, key: str, day: date) -> SkillState:
    return SkillState(key, str(SKILL_NAMES[key]), knowledge.standing_in([key], day))


def skill_map(knowledge: Knowledge, rules: Rules, day: date) -> list[Topic]:
    topics = {key: Topic(str(name), []) for key, name in TOPIC_NAMES.items()}
    for key in (*course_under(rules), *DRILL_SKILLS):
        topics[ALL_SKILLS[key].topic].skills.append(skill_state(knowledge, key, day))
    return [topic for topic in topics.values() if topic.skills]


def common_mistakes(history: History, rules: Rules) -> list[tuple[Counted, str]]:
    """The commonest mistakes with drill addresses. If the rules lack a skill, the coach picks."""
    drilled = {*course_under(rules), *DRILL_SKILLS}
    skills = {each: SLIPS[each.slip].skill for each in most_common([history.slips])}
    return [(each, _drill(k) if k in drilled else url("practice")) for each, k in skills.items()]


def _drill(skill: str) -> str:
    drill = ALL_SKILLS[skill].drill
    return url("practice") + (f"?drill={drill}" if drill else f"?skill={skill}")
