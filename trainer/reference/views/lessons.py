from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import render

from trainer.accounts.visitors import Request
from trainer.practice.recording import history_of
from trainer.reference.course import DRILLS, lesson_level
from trainer.reference.figures import figures
from trainer.reference.yaku_list import entries
from trainer.teaching.examples import EXAMPLES, RULES
from trainer.teaching.lessons import LESSONS
from trainer.teaching.skills import skills_under
from trainer.words.lessons import LESSON_LEVELS, LESSON_TITLES, YAKU_DEFINITIONS


def learn(request: Request) -> HttpResponse:
    history = history_of(request.visitor.learner)
    in_play = set(skills_under(request.visitor.preferences.rules))
    levels = {key: lesson_level(key, history, in_play) for key in LESSONS}
    context = {
        "first": EXAMPLES[1].score,
        "lessons": [
            {"key": key, "title": LESSON_TITLES[key], "level": level, "state": LESSON_LEVELS[level]}
            for key, level in levels.items()
        ],
    }
    return render(request, "reference/lessons/index.html", context)


def lesson(request: Request, key: str) -> HttpResponse:
    if key not in LESSONS:
        raise Http404
    course = [{"key": each, "title": LESSON_TITLES[each]} for each in LESSONS]
    at = list(LESSONS).index(key)
    context = {
        **figures(),
        "title": LESSON_TITLES[key],
        "number": at + 1,
        "count": len(course),
        "previous": course[at - 1] if at else None,
        "next": course[at + 1] if at + 1 < len(course) else None,
        "drills": [(QueryDict(query).get("drill", "hand"), query) for query in DRILLS[key]],
        "rules": RULES,
    }
    return render(request, f"reference/lessons/{key}.html", context)


def yaku_reference(request: Request) -> HttpResponse:
    in_play = set(skills_under(request.visitor.preferences.rules))
    rows = [
        {
            **entry._asdict(),
            "definition": YAKU_DEFINITIONS[entry.key],
            # A yaku that the learner's rules lack is drilled under rules that have it.
            "drill": f"skill={entry.key}"
            + ("" if entry.key in in_play else f"&rules={RULES.base}"),
        }
        for entry in entries()
    ]
    return render(request, "reference/lessons/yaku.html", {"rows": rows})
