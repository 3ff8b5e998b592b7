"""Questions, answers and pages, for a new simulated learner and for one with a long history."""

import os
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import mean
from time import process_time

import django
from django.core.management import call_command
from django.db import connection, reset_queries
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests import web
from tests.benchmarks.sizes import sized

if __name__ == "__main__":
    # Never the real database: the test settings make a scratch folder.
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

from scoring.rules import DEFAULT_RULES
from tests.sources import begin_round
from trainer.accounts.models import User
from trainer.rounds.models import Round, StoredQuestion
from trainer.rounds.recording import append, writing_history
from trainer.teaching import coach
from trainer.teaching.sources.drill import Drill

SIZES, TARGET = sized((200, 10_000), (0, 50)), 1.2
WARM_UP, REPEATS, WEIGHED = sized((20, 60, 400), (0, 1, 2))
# A simulated day: its rounds, and the answers in each.
DAY = (("practice", 30), ("sprint", 10), ("streak", 5), ("exam", 5))
DRILL = Drill(rules=DEFAULT_RULES)


def simulated_answer(page, rng):
    """Right four times in five; otherwise a han or ten fu too many, or the honba forgotten."""
    return _with_slips(web.right_answer(page), web.record(page), rng)


def _with_slips(typed, hand, rng):
    if "no_yaku" in typed or rng.random() < 0.8:
        return typed
    if (honba := hand.get("honba")) and not hand.get("tsumo"):
        return {k: v - 300 * honba if k.startswith("pay_") else v for k, v in typed.items()}
    if typed.get("fu") and rng.random() < 0.5:
        return {**typed, "fu": typed["fu"] + 10}
    return {**typed, "han": typed["han"] + 1}


def simulated_learner(name, size):
    """A browser whose learner has played every day until today, and has about `size` answers."""
    rng, client, learner = Random(1), Client(), User.objects.create_user(name)
    client.force_login(learner, "django.contrib.auth.backends.ModelBackend")
    endless = begin_round(learner, "practice", DRILL)
    for days_ago in range(size // sum(length for _, length in DAY), 0, -1):
        at = timezone.now() - timedelta(days_ago)
        with writing_history(learner.pk) as history:
            for mode, length in DAY:
                at += timedelta(hours=1)
                round_ = endless
                if mode != "practice":
                    round_ = _finished_round(endless, mode, at)
                for position in range(length):
                    at += timedelta(seconds=10)
                    _play(history, round_, None if round_ is endless else position, at, rng)
    return client


def _finished_round(like, mode, at):
    return begin_round(
        like.learner,
        mode,
        DRILL,
        is_revealed=True,
        started_at=at,
        finished_at=at + timedelta(minutes=3),
    )


def _play(history, round_, position, at, rng):
    is_coached = position is None
    question = coach.deal(DRILL, history, at.date(), rng)[0] if is_coached else DRILL.question(rng)
    given = _with_slips(web.typed_for(question), question.win.to_dict(), rng)
    typed = {name: str(value) for name, value in given.items()}
    stored = StoredQuestion.holding(question, round=round_, position=position, shown_at=at)
    stored.save(force_insert=True)
    when = {"millis": rng.randrange(8_000, 40_000), "answered_at": at, "day": at.date()}
    append(history, stored, typed, question.read(typed), **when)


class Meter:
    """Adds up the processor time and the queries of the requests that are sent through it."""

    def __init__(self, *, keeps_queries=False):
        self.milliseconds, self.queries, self.keeps_queries = 0, [], keeps_queries

    def send(self, request, *arguments, **options):
        if self.keeps_queries:
            reset_queries()
            with CaptureQueriesContext(connection) as captured:
                response = request(*arguments, **options)
            self.queries += [query["sql"] for query in captured]
        else:
            start = process_time()
            response = request(*arguments, **options)
            self.milliseconds += 1000 * (process_time() - start)
        assert response.status_code == 200
        return response


def coached_hand(client, meter, rng):
    page = meter.send(client.get, "/practice/", follow=True)
    meter.send(web.reply, client, page, simulated_answer(page, rng), follow=True)


def streak(client, meter, rng):
    """One right answer, one wrong one, and the result with the learner's best."""
    page = meter.send(client.get, "/practice/?play=streak", follow=True)
    meter.send(web.reply, client, page, web.right_answer(page), follow=True)
    address = Round.objects.latest("started_at").get_absolute_url()
    page = meter.send(client.get, address, follow=True)
    is_yakuless = "no_yaku" in web.right_answer(page)
    wrong = dict.fromkeys(("han", "pay_E", "pay_S", "pay_W", "pay_N"), "1") | {"fu": "30"}
    meter.send(web.reply, client, page, wrong if is_yakuless else {"no_yaku": "1"}, follow=True)
    meter.send(client.get, address, follow=True)


def progress_page(client, meter, rng):
    meter.send(client.get, "/progress/")


def database_steps(statements):
    """How many instructions SQLite runs to answer the reads: a measure that no clock disturbs."""
    steps, database = [], connection.connection
    database.set_progress_handler(lambda: steps.append(1), 1)
    try:
        for sql in statements:
            if sql.startswith("SELECT"):
                database.execute(sql).fetchall()
    finally:
        database.set_progress_handler(None, 1)
    return len(steps)


def database_bytes():
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return Path(connection.settings_dict["NAME"]).stat().st_size


def compare(visit, clients, repeats):
    def measured(client, seed, **options):
        visit(client, meter := Meter(**options), Random(seed))
        return meter

    # Taking turns spreads the machine's other work over both.
    turns = [[measured(c, seed).milliseconds for c in clients] for seed in range(WARM_UP + repeats)]
    short, long = map(mean, zip(*turns[WARM_UP:], strict=True))
    few, many = (measured(client, 0, keeps_queries=True).queries for client in clients)
    print(
        f"  {visit.__name__:13}  {short:.1f} ms, {long:.1f} ms, ratio {long / short:.2f};",
        f"queries {len(few)}, {len(many)};",
        f"SQLite's steps {database_steps(few)}, {database_steps(many)}",
    )


def main():
    call_command("migrate", verbosity=0)
    weighed, rng, before = simulated_learner("simulated", 0), Random(1), database_bytes()
    for _ in range(WEIGHED):
        coached_hand(weighed, Meter(), rng)
    print(f"An answer adds {(database_bytes() - before) / WEIGHED:.0f} bytes (mean of {WEIGHED})")
    clients = [simulated_learner(f"simulated-{size}", size) for size in SIZES]
    print(f"{SIZES[0]:,} against {SIZES[1]:,} past answers, mean processor time of {REPEATS}")
    print(f"Targets: a ratio of at most {TARGET}, and equal queries")
    for visit in (coached_hand, streak, progress_page):
        compare(visit, clients, REPEATS)


if __name__ == "__main__":
    main()
