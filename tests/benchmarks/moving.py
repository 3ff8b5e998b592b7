"""Downloading and loading a simulated learner's file, and the longest hold of the write lock."""

import gzip
import os
from contextlib import contextmanager
from time import perf_counter, process_time
from unittest.mock import patch

import django
from django.core.management import call_command
from django.db import transaction

if __name__ == "__main__":
    # Never the real database: the test settings make a scratch folder.
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

from tests import web
from tests.benchmarks.history import SIZES, simulated_learner
from tests.privacy.moving import download, load, standing


@contextmanager
def timed(name):
    holds, atomic = [0], transaction.atomic

    @contextmanager
    def watched(*arguments, **options):
        with atomic(*arguments, **options):
            began = process_time()
            yield
        holds.append(process_time() - began)

    clock, processor = perf_counter(), process_time()
    with patch.object(transaction, "atomic", watched):
        yield
    print(
        f"  {name}: {perf_counter() - clock:.2f} s, {process_time() - processor:.2f} s of",
        f"processor time, {1000 * max(holds):.0f} ms of it in the longest transaction",
    )


def main():
    call_command("migrate", verbosity=0)
    for size in SIZES:
        source, copy = simulated_learner(f"simulated-{size}", size), web.Tab()
        web.sign_up(copy, f"copy-{size}")
        print(f"{size:,} answers")
        with timed("download"):
            content = download(source)
        print(f"  {len(content):,} bytes, {len(gzip.decompress(content)):,} unpacked")
        for name in ("load", "load again"):
            with timed(name):
                load(copy, content)
        print(f"  the pages are equal: {standing(copy) == standing(source)}")


if __name__ == "__main__":
    main()
