"""Whatever is typed, pasted or piped in is read or refused, and never raises."""

import json
from dataclasses import replace
from random import Random

import pytest
from django.http import QueryDict
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from scoring import RULE_SETS, Win
from scoring.rules import DEFAULT_RULES, SWITCHES
from tests.classes.name_lists import read_names
from tests.classes.working import PINFU_TSUMO
from tests.fuzz.junk import JUNK, SCALE, SEED
from tests.fuzz.pages import faults_of
from tests.sources import drill_at, round_of
from tests.web import typed_for
from trainer.accounts.models import User
from trainer.asking.asking import typed_from
from trainer.asking.drill_form import DrillForm, drill_query, read_drill
from trainer.classes.people.names import tidy, told_apart
from trainer.management.batch import HANDS
from trainer.rounds.playing import answer_stored, current_question
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.links import written
from trainer.teaching.questions.base import UnreadableAnswerError
from trainer.teaching.sources.drill import Drill, drill_keys
from trainer.words.orders import IMPOSSIBLE_ORDERS
from trainer.words.refusals import UNREADABLE

WORDS = [text for text in JUNK if isinstance(text, str)]
NEAR = [str(n) for n in (0, 1, 4, 5, 13, 26, 99, 20, 25, 30, 110, 300, 1000, 8000, 32000)]
NEAR += ["500/1000", "2000all", "mangan", "1m", "19p", "7z"]
TYPED = st.one_of(
    st.sampled_from(NEAR),
    st.sampled_from([text for text in WORDS if text != "\ud800"]),  # a request cannot hold one
    st.text("0123456789０５²٣mpsz/-+,. k万all", max_size=9),
    st.text(max_size=9),
)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | TYPED | st.just("\ud800")
JSON = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(TYPED, SCALARS, max_size=2)


def fuzzed(examples):
    options = settings(
        max_examples=examples * SCALE,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: seed(SEED)(options(test))


@pytest.mark.parametrize("kind", drill_keys())
@fuzzed(6)
@given(data=st.data())
def test_any_answer_is_refused_or_marked_and_explained(client, kind, data):
    drill = Drill(drill=kind, rules=RULE_SETS[data.draw(st.sampled_from(list(RULE_SETS)))])
    question = drill.question(Random(data.draw(st.integers(0, 10**6))))
    posted = QueryDict(mutable=True)
    for name, right in typed_for(question).items():
        posted.setlist(name, right if isinstance(right, list) else [str(right)])
    for box in data.draw(st.lists(st.sampled_from(question.boxes), min_size=1, max_size=4)):
        posted.pop("no_yaku", None)
        posted[box.name] = data.draw(st.sampled_from(box.options or NEAR) | TYPED)
    typed = typed_from(posted, question)
    reasons = {}
    try:
        question.read(typed)
    except UnreadableAnswerError as error:
        reasons = error.reasons
    assert set(reasons.values()) <= set(UNREADABLE)

    learner = User.objects.get_or_create(username="aki")[0]
    client.force_login(learner, "django.contrib.auth.backends.ModelBackend")
    stored, number = current_question(round_of([question], learner))
    answered = answer_stored(stored, number, typed, question.read(typed, as_on_paper=True))
    page = client.get(f"/attempts/{answered.attempt.id}/")
    assert (page.status_code, faults_of(page)) == (200, [])


def random_settings(rng):
    query = QueryDict(mutable=True)
    fields = DrillForm(query, DEFAULT_RULES).fields
    for name in rng.sample(sorted(fields), rng.randint(1, 7)):
        offered = getattr(fields[name], "choices", [("1", "")])
        groups = [label if isinstance(label, list) else [(key, label)] for key, label in offered]
        query[name] = str(rng.choice(rng.choice(groups))[0])
    for name in rng.sample(sorted(SWITCHES), rng.randrange(3)):
        query[name] = written(rng.choice(list(SWITCHES[name])))
    return query


def test_any_drill_settings_deal_a_question_or_say_why_not():
    rng = Random(SEED)
    for _ in range(40 * SCALE):
        form = DrillForm(random_settings(rng), DEFAULT_RULES)
        if not form.is_valid():
            assert form.reasons()
            continue
        drill, reason = form.settings(), None
        assert read_drill(drill_query(drill), DEFAULT_RULES) == drill
        released = replace(drill, hard=False, shot_clock=None)  # a migration knows no later setting
        assert drill_at(drill_query(released)) == released
        try:
            assert drill.question(rng).boxes
        except ImpossibleOrderError as error:
            reason = error.reason
        assert reason is None or reason in IMPOSSIBLE_ORDERS


PAYS = st.dictionaries(st.sampled_from("ESWNe?"), st.sampled_from(NEAR) | JSON, max_size=3)
ANSWERS = st.fixed_dictionaries(
    {"han": st.integers(0, 14) | JSON},
    optional={"fu": st.sampled_from(NEAR) | JSON, "pays": PAYS | JSON, "no_yaku": JSON},
)
FIELDS = [*Win.from_dict(PINFU_TSUMO).to_dict(), "id", "rules"]
MELDS = st.lists(st.fixed_dictionaries({"kind": st.just("pon") | JSON, "tiles": JSON}), max_size=2)
RULES = st.dictionaries(st.sampled_from(["base", *SWITCHES]), JSON, max_size=2)
TILES = st.text("0123456789mpszr ５²東🀄", max_size=20)


@fuzzed(200)
@given(
    st.dictionaries(st.sampled_from(FIELDS), JSON | TILES | MELDS | RULES, max_size=2),
    ANSWERS | JSON,
)
def test_any_record_is_scored_or_refused(changes, answer):
    result = HANDS.result_of(json.dumps({**PINFU_TSUMO, **changes, "answer": answer}))
    assert result.get("message") or result["pays"]
    assert json.loads(json.dumps(result, allow_nan=False)).keys() == result.keys()


PASTED = [*WORDS, *'\t\n\r,;，"\x85\u2028', "Aki", "Name", "Student", "1. ", "a@b.c"]


@fuzzed(200)
@given(st.lists(st.sampled_from(PASTED) | st.text(max_size=4), max_size=12).map("".join))
def test_any_pasted_text_gives_tidy_distinct_names(text):
    names = read_names(text)
    assert all(name and name == tidy(name) for name in names)
    assert len(set(told_apart(names, []))) == len(names)
