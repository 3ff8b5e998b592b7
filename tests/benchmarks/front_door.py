"""Requests sent straight to a WSGI application.

As a script it serves the checkout that it is run in, taking pickled requests on standard input.
It must work for an earlier release too, so it knows nothing of the product but its entry point.
"""

import pickle
import random
import sys
from io import BytesIO
from itertools import count
from time import perf_counter, process_time
from urllib.parse import urlencode


def send(*request, clock=perf_counter, **options):
    """An `exchange` that must succeed, without its status."""
    status, *reply = exchange(*request, clock=clock, **options)
    assert status == 200, status
    return reply


def exchange(application, address, form, cookies, is_htmx, clock):
    """A GET, or a POST of `form`. Gives the status, seconds taken, headers and gzipped page."""
    path, _, query = address.partition("?")
    body, started = urlencode(form or {}).encode(), []
    environ = {
        "REQUEST_METHOD": "POST" if form else "GET",
        "PATH_INFO": path,
        "QUERY_STRING": query,
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "REMOTE_ADDR": "127.0.0.1",
        "CONTENT_TYPE": "application/x-www-form-urlencoded",
        "CONTENT_LENGTH": str(len(body)),
        "HTTP_COOKIE": "; ".join(f"{name}={cookie.value}" for name, cookie in cookies.items()),
        "HTTP_HX_REQUEST": "true" if is_htmx else "false",
        "HTTP_ACCEPT_ENCODING": "gzip",
        "wsgi.input": BytesIO(body),
        "wsgi.url_scheme": "http",
    }
    start = clock()
    response = application(environ, lambda status, headers: started.extend([status, headers]))
    page = b"".join(response)
    response.close()
    seconds = clock() - start
    status, headers = started
    return int(status[:3]), seconds, headers, page


def seed_dealing():
    """Two servers that are asked the same things then deal the same hands."""
    seeds, seed = count(), random.Random.seed
    random.Random.seed = lambda rng, a=None: seed(rng, next(seeds) if a is None else a)


def serve():
    from trainer.wsgi import application

    seed_dealing()
    while sys.stdin.buffer.peek():
        reply = exchange(application, *pickle.load(sys.stdin.buffer), clock=process_time)
        pickle.dump(reply, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
