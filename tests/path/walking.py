"""Playing the steps of the path, and setting an aim."""

from datetime import timedelta

from django.utils import timezone

from scoring import RULE_SETS
from tests import web
from tests.web import link, solve
from trainer.rounds.models import Round
from trainer.teaching.path import STEPS

FIRST, SECOND = "/learn/steps/mangan-ron/", "/learn/steps/dealer-ron/"
LENGTH = STEPS["mangan-ron"].length
RULES = RULE_SETS["wrc-2025"]


def play_as(client, page, answers):
    for is_right in answers:
        page = client.get(link(solve(client, page, is_right), "data-next"), follow=True)
    return page


def walk_as(client, address, answers):
    return play_as(client, client.get(link(client.get(address)), follow=True), answers)


def play(client, address):
    """Answers rightly to the round's end, and returns its recap."""
    while "data-continue" not in (page := client.get(address, follow=True)).text:
        web.solve(client, page)
        address = Round.objects.latest("started_at").get_absolute_url()
    return page


def walk(client, step):
    return play(client, f"/learn/steps/{step}/round/")


def move_back(**time):
    for round_ in Round.objects.all():
        round_.started_at -= timedelta(**time)
        round_.finished_at -= timedelta(**time)
        round_.save()


def aim(client, goal, days=None, typed=""):
    day = typed if days is None else timezone.localdate() + timedelta(days)
    return web.submit(client, "/aim/", {"goal": goal, f"{goal}_day": day}, follow=True)
