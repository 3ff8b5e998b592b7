"""Answers from a pack reach their learner once, with their own time, and in order."""

import json
from datetime import timedelta
from pathlib import Path

import pytest
from django.utils import timezone

from tests.offline.packing import Device
from tests.web import PASSWORD, Tab, answer, log_in, reply, sign_up, submit, text
from trainer.accounts.models import User
from trainer.offline.models import Pack
from trainer.rounds.models import Attempt, Round
from trainer.rounds.recording import _rebuilt, history_of
from trainer.rounds.tickets import Ticket

WRONG = {"han": "12", "fu": "30"}


@pytest.fixture
def device(client):
    return Device(client)


def history():
    return history_of(Attempt.objects.first().learner)


def values_of(summary):
    """Its parts as values, since PostgreSQL gives the keys of stored marks in another order."""
    return {name: json.loads(text) for name, text in summary.to_parts().items()}


def is_near(one, other):
    return abs(one - other) < timedelta(minutes=1)


def test_the_server_marks_again_and_keeps_the_help_and_the_time(device):
    right, wrong, hinted, shown, *_ = device.fetch()
    device.deliver(
        device.answer(right, millis=4321),
        device.answer(wrong, WRONG, verdict="right"),
        device.answer(hinted, hints=1),
        device.answer(shown, {}, gaveUp=True),
    )
    attempts = list(Attempt.objects.order_by("answered_at"))
    assert [each.marks.verdict for each in attempts] == ["right", "wrong", "hinted", "shown"]
    assert attempts[0].millis == 4321
    assert history().answered == 4
    assert text(device.client.get("/pack/")).count(" han ") >= 4
    assert device.client.get(f"/attempts/{attempts[1].id}/").status_code == 200


def test_after_a_lost_reply_or_from_a_second_tab_the_first_answer_stands(device):
    packed = device.fetch()[0]
    entry = device.answer(packed)
    for sent in (entry, entry, device.answer(packed, WRONG)):
        assert device.deliver(sent) == []
    assert (Attempt.objects.get().is_right, history().answered) == (True, 1)


def test_an_answer_keeps_its_time_and_its_day_in_the_zone_where_it_was_given(device, wait):
    packed = device.fetch()[0]
    wait(hours=5)
    entry, given = device.answer(packed, zone="Pacific/Kiritimati"), timezone.now()
    wait(days=3)
    device.deliver(entry)
    attempt = Attempt.objects.get()
    assert is_near(attempt.answered_at, given)
    assert attempt.day == (attempt.answered_at + timedelta(hours=14)).date()


@pytest.mark.parametrize("days", [(400, 400, 400), (-9000, -9000, 0), (0, 400, 400)])
def test_a_wrong_clock_does_not_move_it(client, wait, days):
    """The clock's error as the pack is fetched, as it is answered, and as the answer is sent."""
    device = Device(client, timedelta(days[0]))
    packed = device.fetch()[0]
    wait(hours=5)
    device.clock_error = timedelta(days[1])
    entry, given = device.answer(packed), timezone.now()
    wait(days=1)
    device.clock_error = timedelta(days[2])
    device.deliver(entry)
    assert is_near(Attempt.objects.get().answered_at, given)


def test_a_time_that_cannot_be_true_counts_as_now(device, wait):
    entry = device.answer(device.fetch()[0], at=10**15)
    wait(days=1)
    device.deliver(entry)
    assert is_near(Attempt.objects.get().answered_at, timezone.now())


def test_the_model_takes_two_devices_answers_in_the_order_they_were_given(account, wait):
    devices = []
    for _ in range(2):
        log_in(client := Tab())
        devices.append(Device(client))
    packs, entries = [device.fetch() for device in devices], ([], [])
    for turn in range(6):
        wait(hours=20)
        which = turn % 2
        entries[which].append(devices[which].answer(packs[which][turn], WRONG if which else None))
    devices[1].deliver(*entries[1])
    devices[0].deliver(*entries[0])
    assert (history().answered, history().best_streak, history().streak) == (6, 1, 0)
    assert values_of(history()) == values_of(_rebuilt(account.pk))


def test_answers_in_order_leave_the_summary_as_a_replay_would(device, wait):
    answer(device.client)
    questions = device.fetch()
    wait(days=2)
    device.deliver(
        *(device.answer(each, WRONG if n % 3 else None) for n, each in enumerate(questions))
    )
    assert values_of(history()) == values_of(_rebuilt(Pack.objects.get().learner_id))


def test_after_a_logout_they_reach_their_owner_and_not_the_next_person(client, account):
    log_in(client)
    device = Device(client)
    entry = device.answer(device.fetch()[0])
    submit(client, "/accounts/logout/")
    sign_up(client, "ben")
    assert device.send(entry).json() == {"left": []}
    assert Attempt.objects.get().learner == account
    assert "latest answers" not in text(client.get("/pack/"))


def test_a_guests_answers_follow_them_into_their_account(device, account, wait):
    entry = device.answer(device.fetch()[0])
    log_in(device.client)
    wait(days=2)
    assert device.deliver(entry) == []
    assert Attempt.objects.get().learner == account


def test_a_shared_question_or_another_packs_is_no_way_into_someones_history(device, stranger):
    own, other = device.fetch()[0], Device(stranger).fetch()[0]
    shared = device.client.get("/practice/").request["QUERY_STRING"].removeprefix("q=")
    assert Ticket.read(shared)
    for ticket in (other["ticket"], shared):
        assert device.deliver(device.answer(own, ticket=ticket)) == [own["id"]]
    assert not Attempt.objects.exists()


@pytest.mark.parametrize(
    "fault", [{"ticket": "cut"}, {"typed": 5}, {"typed": {"han": 5}}, {"at": None}, {"millis": "x"}]
)
def test_one_that_cannot_be_read_is_left_with_the_device_and_holds_up_no_other(device, fault):
    first, second, *_ = device.fetch()
    assert device.deliver(device.answer(first) | fault, device.answer(second)) == [first["id"]]
    assert Attempt.objects.get().question_id.hex == second["id"]


def test_those_of_a_deleted_account_are_left_with_the_device(client, account):
    log_in(client)
    device = Device(client)
    entry = device.answer(device.fetch()[0])
    submit(client, "/accounts/delete/", {"password": PASSWORD})
    assert not User.objects.exists()
    assert device.deliver(entry) == [entry["id"]]


@pytest.mark.parametrize("sent", [[5], [{}], [{"id": []}], [{"id": n} for n in range(21)]])
def test_junk_and_too_many_are_refused_whole(device, sent):
    assert device.send(*sent).status_code == 400


def test_a_step_is_passed_from_the_pack(device):
    questions = device.fetch("tiles")
    *first, last = questions[: device.part["step"]["enough"]]
    device.deliver(*map(device.answer, first))
    assert device.ask()["steps"][0] == "tiles"
    device.deliver(device.answer(last, isLast=True))
    assert (history().path, Round.objects.get().length) == ({"tiles": True}, 3)
    assert device.ask()["steps"][0] == "sets"


def test_a_step_is_not_passed_because_the_device_says_so(device):
    questions = device.fetch("tiles")[:3]
    device.deliver(
        *(device.answer(q, {}, gaveUp=True, isLast=q is questions[2]) for q in questions)
    )
    assert history().path == {"tiles": False}


def test_a_step_begun_in_the_pack_goes_on_online_and_later_answers_still_count(device):
    first, second, *_ = device.fetch("tiles")
    device.deliver(device.answer(first))
    page = device.client.get("/learn/steps/tiles/round/", follow=True)
    assert page.request["QUERY_STRING"] == "turn=1.1"
    assert device.deliver(device.answer(second, isLast=True)) == []
    reply(device.client, page, {"show": "1"})
    assert (history().answered, history().path) == (3, {})


def test_an_answer_that_an_earlier_release_left_on_a_device_arrives(client, account, settings):
    kept = json.loads((Path(__file__).parents[1] / "data" / "pack-answer-1.json").read_text())
    settings.SECRET_KEY = kept.pop("secret")
    account.packs.create(id=kept["pack"])
    assert submit(client, "/pack/answers/", kept).json() == {"left": []}
    assert [each.is_right for each in account.attempts.all()] == [True, True]
