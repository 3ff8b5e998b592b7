"""The site on a loopback port, from which it can go away and come back."""

import socket
from contextlib import suppress
from pathlib import Path
from threading import Thread

from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import ThreadedWSGIServer
from django.http import HttpResponse
from django.test.testcases import QuietWSGIRequestHandler

from tests.programs import free_port

# Among the static files, so that the worker keeps it with the pages that name it.
_PROBE = "/static/probe.js"
_CHARSET = b'<meta charset="utf-8">'


def probing(get_response):
    """Middleware that puts `probe.js` in each page. WebKit's driver can add no script."""

    def respond(request):
        if request.path == _PROBE:
            script = Path(__file__).with_name("probe.js").read_bytes()
            return HttpResponse(script, content_type="text/javascript")
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            tag = f'<script src="{_PROBE}"></script>'.encode()
            response.content = response.content.replace(_CHARSET, _CHARSET + tag, 1)
        return response

    return respond


class _Server(ThreadedWSGIServer):
    """A server that, as it closes, drops the connections that a browser keeps alive."""

    daemon_threads = False

    def __init__(self, port):
        self.accepted = []
        super().__init__(("127.0.0.1", port), QuietWSGIRequestHandler)

    def process_request(self, request, client_address):
        self.accepted.append(request)
        super().process_request(request, client_address)

    def server_close(self):
        for connection in self.accepted:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        super().server_close()


class Site:
    """It runs in this process, so a test can read its database."""

    def __init__(self):
        self._port, self._server = free_port(), None
        self.url = f"http://127.0.0.1:{self._port}"

    def start(self):
        self._server = _Server(self._port)
        self._server.set_app(WSGIHandler())
        Thread(target=self._server.serve_forever, args=[0.05]).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
