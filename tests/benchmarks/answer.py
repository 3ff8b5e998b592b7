"""An answer, with its explanation and the next question, against a bare view on the same stack."""

import gzip
import os
from random import Random
from statistics import median
from time import perf_counter
from types import SimpleNamespace

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.http import HttpResponse
from django.template import engines
from django.test import Client
from django.urls import include, path

from tests import web
from tests.benchmarks.front_door import send
from tests.benchmarks.sizes import sized

os.environ.pop("DATABASE_URL", None)  # never the real database
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.benchmarks.history import simulated_answer, simulated_learner  # noqa: E402
from trainer.accounts.models import RateCount  # noqa: E402

ANSWERS, TARGET = sized(400, 3), 4
SMALL = engines["django"].from_string("<p>{{ row.key }}: {{ request.POST.han }} han</p>")


def bare(request):
    key = f"{request.session['_auth_user_id']} {perf_counter()}"
    row = RateCount.objects.create(key=key, expires_at="2100-01-01T00:00Z")
    return HttpResponse(SMALL.render({"row": row}, request))


urlpatterns = [path("bare/", bare), path("", include("trainer.urls"))]


def main():
    settings.ROOT_URLCONF = __name__
    call_command("migrate", verbosity=0)
    client: Client = simulated_learner("simulated", sized(200, 0))
    application, rng = WSGIHandler(), Random(1)
    times = {"/bare/": [], "/practice/": []}
    page = client.get("/practice/", follow=True)
    for _ in range(ANSWERS):
        form = {**web.hidden(page), **simulated_answer(page, rng)}
        for address in rng.sample(list(times), 2):
            seconds, _, reply = send(application, address, form, client.cookies, is_htmx=True)
            times[address].append(seconds)
            if address == "/practice/":
                page = web.carried(SimpleNamespace(text=gzip.decompress(reply).decode()))
    bare_view, answer = (1000 * median(each) for each in times.values())
    print(f"answer and next question {answer:.2f} ms, bare view {bare_view:.2f} ms", end=" ")
    print(f"(medians of {ANSWERS})")
    print(f"  ratio {answer / bare_view:.2f} (target: at most {TARGET})")


if __name__ == "__main__":
    main()
