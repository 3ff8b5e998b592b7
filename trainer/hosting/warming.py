"""Work done once at start-up, which would otherwise hold up each worker's first learners."""

from random import Random

from django.urls import reverse
from django.utils import timezone

from scoring.rules import DEFAULT_RULES, SWITCHES
from trainer.teaching import coach
from trainer.teaching.dealer.outlines import outlines
from trainer.teaching.history import History
from trainer.teaching.sources.drill import Drill
from trainer.web.release import release


def warm_up() -> None:
    reverse("home")  # loads every route and view
    release()
    for double_wind_fu in SWITCHES["double_wind_fu"]:
        outlines(double_wind_fu)
    drill = Drill(rules=DEFAULT_RULES)
    drill.question(Random())
    coach.deal(drill, History(), timezone.localdate(), Random())
