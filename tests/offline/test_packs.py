"""What a pack holds, and who may open it."""

import gzip

import pytest

from tests.offline.packing import Device, typed_from
from tests.web import answer, log_in, sign_up, submit
from trainer.offline.dealing import HANDS, HANDS_A_PART
from trainer.offline.models import Pack
from trainer.rounds.models import Attempt, Round
from trainer.teaching.path import STEPS
from trainer.words.slips import SLIP_NAMES


def page_of(part, places):
    return "\n".join(part["lines"][place] for place in places)


@pytest.mark.parametrize("address", ["/", "/practice/", "/practice/drills/", "/more/"])
def test_it_is_offered_to_a_newcomer_and_to_a_learner(client, address):
    assert 'href="/pack/"' in client.get(address).text
    answer(client)
    assert 'href="/pack/"' in client.get(address).text


def test_looking_at_the_page_stores_nothing(client):
    assert "data-pack" in client.get("/pack/").text
    assert submit(client, "/pack/contents/", {"packs": "junk"}).json() == {"id": None}
    assert not Pack.objects.exists()


def test_fetching_stores_no_question(client):
    assert len(Device(client).fetch()) == HANDS_A_PART
    assert not Round.objects.exists()


@pytest.mark.slow
def test_the_largest_pack_leaves_room_for_its_pages_within_200_kb(client):
    client.cookies["django_language"] = "ja"
    device, size = Device(client), 0
    for step in ["rare-yaku", "best-split", *[""] * (HANDS // HANDS_A_PART)]:
        part = submit(client, "/pack/part/", {"packs": device.id, "step": step})
        size += len(gzip.compress(part.content, 6))
    assert size < 170_000


def test_the_asked_page_holds_no_answer_and_nothing_personal(client):
    sign_up(client, "aki")
    device = Device(client)
    asked = page_of(device.fetch() and device.part, device.part["questions"][0]["asked"])
    assert "data-question" in asked
    assert "data-verdict" not in asked
    assert not any("csrf" in line or ">aki<" in line for line in device.part["lines"])


def test_a_foreseen_mistake_is_named_as_the_server_names_it(client):
    device = Device(client)
    for packed in device.fetch()[:1]:
        miss = packed["misses"][1]
        device.deliver(device.answer(packed, typed_from(miss["answer"])))
    attempt = Attempt.objects.get()
    assert (attempt.is_right, SLIP_NAMES[attempt.marks.slips[0]]) == (False, miss["slip"])
    assert f'data-slip="{attempt.marks.slips[0]}"' in page_of(device.part, miss["page"])


def test_a_mistake_that_the_learner_keeps_making_is_foreseen(client):
    device = Device(client)
    misses = [(packed, miss) for packed in device.fetch() for miss in packed["misses"][1:]]
    slips = [miss["slip"] for _packed, miss in misses]
    habit = min((slip for slip in slips if slips.count(slip) > 1), key=slips.count)
    made = {
        p["id"]: device.answer(p, typed_from(m["answer"])) for p, m in misses if m["slip"] == habit
    }
    device.deliver(*made.values())
    foreseen = [miss["slip"] for packed in device.fetch() for miss in packed["misses"][1:2]]
    assert habit in foreseen


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_step_can_be_packed_and_passed(client, language):
    client.cookies["django_language"] = language
    device = Device(client)
    for key in STEPS:
        if submit(client, "/pack/part/", {"packs": device.id, "step": key}).status_code == 404:
            continue  # the rules leave it out
        questions = device.fetch(key)
        assert device.deliver(*map(device.answer, questions)) == []
    assert not Attempt.objects.filter(is_right=False).exists()
    assert device.ask()["steps"] == []


def test_it_holds_the_next_steps_and_their_teaching(client):
    contents = Device(client).contents
    assert contents["steps"] == ["tiles", "sets"]
    for source, (address,) in contents["copies"]:
        assert client.get(source).status_code == 200, address
    assert ["/learn/steps/tiles/"] in [addresses for _source, addresses in contents["copies"]]


def test_it_is_dealt_anew_after_a_change_of_language_rules_or_release(client, monkeypatch):
    device = Device(client)
    stamps = [device.contents["stamp"], device.ask()["stamp"]]
    client.cookies["django_language"] = "ko"
    stamps.append(device.ask()["stamp"])
    submit(client, "/accounts/", {"rules": "tenhou"})
    stamps.append(device.ask()["stamp"])
    monkeypatch.setattr("trainer.offline.packs.release", lambda: "another")
    stamps.append(device.ask()["stamp"])
    assert stamps[0] == stamps[1]
    assert len(set(stamps)) == 4


def test_nobody_else_can_fill_it(client, stranger):
    device = Device(client)
    Device(stranger)
    assert submit(stranger, "/pack/part/", {"packs": device.id}).status_code == 404
    assert submit(stranger, "/pack/contents/", {"packs": device.id}).json() == {"id": None}


def test_the_cookie_that_opens_it_goes_at_a_logout_and_comes_back_with_its_owner(client, account):
    log_in(client)
    device = Device(client)
    assert (client.cookies["pack"].value, client.cookies["pack"]["max-age"]) == (device.id, "")
    assert "locked until you log in again" in client.get("/pack/").text
    submit(client, "/accounts/logout/")
    assert not client.cookies["pack"].value
    log_in(client)
    assert (device.ask()["id"], client.cookies["pack"].value) == (device.id, device.id)


def test_a_guests_pack_outlives_the_browser_and_follows_them_into_an_account(client):
    device = Device(client)
    assert client.cookies["pack"]["max-age"] > 300 * 24 * 3600
    sign_up(client)
    assert not client.cookies["pack"].value
    assert device.ask()["id"] == device.id
