"""The device and the server agree on every answer that the pad can type."""

from datetime import date
from random import Random

import pytest
from django.conf import settings
from django.utils.translation import gettext, override

from scoring import Rules
from scoring.rules import DEFAULT_RULES
from tests.offline.packing import typed_from
from trainer.offline.dealing import right_answer
from trainer.offline.keys import answer_key, pad_words
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.path import steps_under
from trainer.teaching.questions.base import UnreadableAnswerError
from trainer.teaching.questions.likely import likely_misses
from trainer.teaching.sources.drill import Drill

# Each try begins with some texts, and goes on with presses of the real pad in one box or another.
TYPE_AND_MARK = """({ press, read, isRight }, { cases, words }) => cases.map(({ key, tries }) =>
  tries.map(([texts, presses]) => {
    const typed = { ...texts };
    for (const [name, keys] of Object.entries(presses)) {
      const active = { name, text: typed[name] ?? "", isTyped: true, entry: key.boxes[name] };
      const selection = [active.text.length, active.text.length];
      let pad = { boxes: [active], active, selection, wordKeys: Object.keys(words.han) };
      for (const [action, value] of keys) pad = press(pad, action, value);
      typed[name] = pad.active.text;
    }
    const { answer, faults } = read(key, typed, words);
    return [typed, faults ? Object.keys(faults) : isRight(key, answer)];
  }))"""
DAY = date(2027, 1, 1)
DIGITS = [("type", digits) for digits in (*"0123456789", "00", "00", "00")]


def keys_for(box):
    own = {
        "han": [("whole", gettext("Yakuman"))],
        "call": [("type", "/"), ("all", gettext("%(amount)s all") % {"amount": "#"})] * 4,
        "score": [("sign", "")] * 3,
        "result": [("sign", ""), ("type", ".")] * 3,
    }.get(box.entry.name, [])
    wholes = [("whole", str(value)) for value in box.entry.keys]
    return [*DIGITS, *own, *wholes, *[("delete", "")] * 4, *[("digits", "")] * bool(wholes)]


def spellings(question, rng):
    """Right answers and likely wrong ones, as the pad or a keyboard would give them."""
    answers = [right_answer(question), *likely_misses(question, Knowledge(), DAY)]
    for boxes in question.right_answers:
        answers.append({b.name: rng.choice([b.expected, *b.also_right]) for b in boxes})
    return [{}, *map(typed_from, answers)]


def tries_at(question, rng):
    starts = spellings(question, rng)
    yield from ((texts, {}) for texts in starts)
    for _ in range(25):
        texts, presses = dict(rng.choice([*starts, *starts[1:2] * 6])), {}
        for box in rng.choices(question.boxes, k=rng.choice((1, 1, 2))):
            if box.options:
                count = rng.randint(0, 1 if box.entry.is_one_choice else min(3, len(box.options)))
                texts[box.name] = ",".join(rng.sample(list(box.options), count))
            else:
                presses[box.name] = rng.choices(keys_for(box), k=rng.choice((1, 1, 2, 2, 5, 9, 45)))
        yield texts, presses


def on_the_server(question, typed):
    try:
        return question.mark(question.read(typed)).right
    except UnreadableAnswerError as error:
        return list(error.reasons)


def compare(run, questions, tries):
    cases = [{"key": answer_key(each), "tries": list(tries(each))} for each in questions]
    marked = run(TYPE_AND_MARK, {"cases": cases, "words": pad_words()})
    return [
        (typed, on_device, on_the_server(question, typed))
        for question, results in zip(questions, marked, strict=True)
        for typed, on_device in results
    ]


@pytest.mark.parametrize("seed", range(len(settings.LANGUAGES)))
def test_they_agree_on_what_the_pad_types(run, seed):
    rng = Random(seed)
    rules = (DEFAULT_RULES, Rules.from_value("tenhou-3p"), Rules.from_value("tenhou"))[seed % 3]
    questions = [Drill(rules=rules, drill=key).question(rng) for key in ("hand", "call") * 8]
    for step in steps_under(rules):
        questions += [step.question(at, rules, rng) for at in rng.sample(range(step.length), 2)]
    with override(settings.LANGUAGES[seed][0]):
        compared = compare(run, questions, lambda question: tries_at(question, rng))
    assert [each for each in compared if each[1] != each[2]] == []
    outcomes = [on_device for _typed, on_device, _ in compared]
    assert min(outcomes.count(True), outcomes.count(False)) > 200
    assert sum(isinstance(each, list) for each in outcomes) > 200


def test_what_a_keyboard_types_is_marked_alike_or_refused_but_never_misread(run):
    rng = Random(1)
    kinds = ("hand", "call", "final_result", "run_of_hands")
    questions = [Drill(rules=DEFAULT_RULES, drill=key).question(rng) for key in kinds * 10]
    wide = str.maketrans("0123456789/", "０１２３４５６７８９／")
    changes = [
        lambda text: text.translate(wide),
        lambda text: f" {text} ",
        lambda text: f"{int(text):,}" if text.isdigit() else text.replace("/", ","),
        lambda text: f"{int(text):_}".replace("_", ".") if text.isdigit() else text,
        lambda text: text.replace("/", "."),
    ]
    others = [lambda text: text.replace("000", "千"), lambda text: text.replace("/", "-")]

    def spelt(ways):
        def tries(question):
            right = typed_from(right_answer(question))
            return [({name: way(text) for name, text in right.items()}, {}) for way in ways]

        return compare(run, questions, tries)

    assert {(device, server) for _typed, device, server in spelt(changes)} == {(True, True)}
    unusual = spelt(others)
    assert any(isinstance(device, list) for _typed, device, _server in unusual)
    assert all(isinstance(device, list) or device == server for _typed, device, server in unusual)
