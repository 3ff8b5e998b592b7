"""The address that others are given, and the owner's switch."""

from uuid import uuid4

import ifaddr
import pytest
from django.urls import reverse

from scoring import RULE_SETS
from tests.classes.cast import assign
from tests.web import submit, text
from trainer.games import keeping
from trainer.live import flow
from trainer.web import network
from trainer.web.network import Listener, ShareSwitch, public_address

ONLY_HERE = "Only this computer can open this site."
HERE = {"HTTP_HOST": "127.0.0.1:8000"}
SITE = "http://192.0.2.7:8000"


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    own = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.0.9", "wlan0": "192.0.2.7"}

    def listed():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in own.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", listed)
    return own


@pytest.fixture(autouse=True)
def switch(monkeypatch):
    monkeypatch.setattr(network, "listener", Listener("127.0.0.1", 8000, ShareSwitch()))
    return network.listener.switch


def share(switch):
    switch.is_wanted = switch.is_open = True


@pytest.mark.parametrize(
    "host",
    ["localhost", "LOCALHOST.:80", "a.localhost", "127.0.1.1:8000", "[::1]:8000", "0.0.0.0:8000"],
)
def test_a_loopback_host_gives_an_address_only_once_the_site_is_shared(rf, switch, host):
    request = rf.get("/", HTTP_HOST=host)
    assert public_address(request, "/join/") == ""
    share(switch)
    assert public_address(request, "/join/") == f"{SITE}/join/"


def test_the_public_address_comes_first_and_then_the_host(rf, switch, settings):
    share(switch)
    request = rf.get("/", HTTP_HOST="club.test:81")
    assert public_address(request, "/join/") == "http://club.test:81/join/"
    settings.PUBLIC_URL = "https://tenbou.example.org"
    assert public_address(request, "/join/") == "https://tenbou.example.org/join/"


@pytest.fixture
def inviting(teacher, classroom):
    """Each page with a link for others."""
    assign(classroom)
    games = [keeping.start(teacher.user, uuid4(), RULE_SETS["tenhou"], [*"ABCD"]) for _ in "12"]
    keeping.end(games[1])
    return [
        *(f"/classes/{classroom.id}/{page}/" for page in ("students", "invite", "links")),
        reverse("live_screen", args=[flow.start(classroom).id]),
        *(game.get_absolute_url() for game in games),
    ]


def test_no_page_gives_a_loopback_link(teacher, inviting, switch):
    for path in inviting:
        page = teacher.get(path, **HERE)
        assert ONLY_HERE in text(page), path
        assert "Ask the owner" in text(page), path
        assert "127.0.0.1" not in page.text, path
        assert "QR code" not in page.text, path
    share(switch)
    for path in inviting:
        page = teacher.get(path, **HERE)
        assert SITE in page.text, path
        assert ONLY_HERE not in page.text, path


def test_files_and_cards_carry_no_loopback_address(teacher, classroom, student):
    assign(classroom)
    calendar = teacher.get(f"/classes/{classroom.id}/due.ics", **HERE).text
    assert "Week 1" in calendar
    assert "URL" not in calendar
    assert "127.0.0.1" not in calendar
    assert teacher.get(f"/classes/{classroom.id}/qr.svg", **HERE).status_code == 404
    classroom.members.update(is_managed=True)
    student.user.last_login = None
    student.user.save()
    cards = text(submit(teacher, f"/classes/{classroom.id}/students/cards/", **HERE))
    assert "Username student Password" in cards
    assert ONLY_HERE in cards
    assert "Address" not in cards


def test_share_on_a_tool_explains_and_later_leads_back(client, switch):
    assert "data-share" not in client.get("/table/", **HERE).text
    assert ONLY_HERE in text(client.get("/address/?next=/table/", **HERE))
    share(switch)
    assert client.get("/address/?next=/table/", **HERE).url == "/table/"


def test_a_projector_reloads_when_the_address_changes(client, switch, adapters):
    def reloads():
        reply = client.get("/address/news/", {"seen": SITE}, HTTP_HX_REQUEST="true", **HERE)
        return "HX-Refresh" in reply

    share(switch)
    assert not reloads()
    adapters["wlan0"] = "192.0.2.8"
    assert reloads()


def test_only_the_owner_moves_the_switch(teacher, client, switch):
    for browser in (teacher, client):
        assert submit(browser, "/site/share/").status_code == 404
    assert not switch.is_wanted
    share(switch)
    assert submit(teacher, "/site/share/stop/").status_code == 404
    assert switch.is_wanted


def test_the_owner_is_warned_and_then_shares_and_stops(owner, switch, monkeypatch):
    assert "Share on the local network" in text(owner.get("/site/", **HERE))
    assert "plain HTTP" in text(owner.get("/site/share/", **HERE))
    assert not switch.is_wanted
    monkeypatch.setattr("time.sleep", lambda _: setattr(switch, "is_open", switch.is_wanted))
    assert submit(owner, "/site/share/?next=/games/", **HERE).url == "/games/"
    assert f"{SITE}/ Stop sharing" in text(owner.get("/site/", **HERE))
    stopped = submit(owner, "/site/share/stop/", HTTP_HOST="192.0.2.7:8000")
    assert "no longer shared" in text(stopped)
    assert not switch.is_wanted


def test_sharing_that_does_not_start_says_so_and_stays_off(owner, switch, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)
    assert "Sharing did not start" in text(submit(owner, "/site/share/", follow=True))
    assert not switch.is_wanted


def test_a_shared_site_with_no_network_says_so_and_can_be_stopped(owner, switch, adapters):
    share(switch)
    del adapters["wlan0"]
    page = text(owner.get("/site/", **HERE))
    assert "Connect this computer to a network." in page
    assert "Stop sharing" in page
