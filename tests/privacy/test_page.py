"""The privacy page says what is true of this site, and the file leaves out nothing unawares."""

from datetime import timedelta

import pytest
from django.apps import apps

from tests import web
from tests.privacy.moving import download, records
from trainer.accounts.models import User

# Each link to a user, with the type of the record that holds its rows.
EXPORTED = {
    "practice.Round.learner": "round",
    "practice.Attempt.learner": "round",
    "practice.FinishedSteps.learner": "settings",
    "exams.Paper.owner": "paper",
    "hands.SavedHand.learner": "hand",
    "games.Game.owner": "game",
    "games.Game_keepers.user": "game",
    "classes.Membership.student": "about",
    "classes.Classroom_teachers.user": "about",
    "classes.Allowance.student": "about",
    "live.Player.learner": "about",
}
LEFT_OUT = {
    "practice.SummaryPart.learner": "It is rebuilt from the answers.",
    "practice.HintsTaken.learner": "They are of a question still open, and pass into its marks.",
    "classes.OwnHands.student": "They are homework questions that the student has yet to start.",
    "games.PlayedHand.entered_by": "Whose phone entered a hand is about other people too.",
    "offline.Pack.learner": "Its questions are on one device, and its answers are attempts.",
    "accounts.Adoption.account": "It lasts a minute, and holds a guest's key.",
    "accounts.User_card_teachers.from_user": "It names other people's accounts.",
    "accounts.User_card_teachers.to_user": "It names other people's accounts.",
    "accounts.User_groups.user": "Rights belong to one site.",
    "accounts.User_user_permissions.user": "Rights belong to one site.",
    "admin.LogEntry.user": "It is what an owner did to other people's rows.",
}


def test_every_link_to_a_user_is_exported_or_left_out_for_a_reason(learner):
    links = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.fields
        if field.related_model is User
    }
    assert links == EXPORTED.keys() | LEFT_OUT.keys()
    assert set(EXPORTED.values()) <= {each.get("type") for each in records(download(learner))}


@pytest.mark.parametrize("address", ["/more/", "/accounts/", "/accounts/signup/"])
def test_the_page_is_linked(client, address):
    assert web.link_named(client.get(address), "Privacy and your data") == "/privacy/"


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("BACKUPS_KEPT", 0, "makes no daily backups"),
        ("BACKUPS_KEPT", 31, "has made 31 more backups."),
        ("SENDS_MAIL", True, "only to reset a password"),
        ("SESSION_COOKIE_AGE", 3 * 24 * 3600, "closes, or after 3 days"),
        ("AXES_COOLOFF_TIME", timedelta(minutes=45), "count for 45 minutes"),
    ],
)
def test_the_page_follows_the_settings(client, settings, name, value, words):
    assert words not in web.text(client.get("/privacy/"))
    setattr(settings, name, value)
    assert words in web.text(client.get("/privacy/"))


def test_the_page_says_whether_this_connection_is_secure(client):
    assert "does not use HTTPS" in web.text(client.get("/privacy/"))
    assert "connection uses HTTPS" in web.text(client.get("/privacy/", secure=True))


def test_looking_stores_nothing(client):
    assert "nothing to download" in web.text(client.get("/privacy/download/", follow=True))
    client.get("/privacy/load/")
    assert not User.objects.exists()
