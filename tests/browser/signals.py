"""A connection to the test server that can fail as a phone's does."""

import socket
import socketserver
from contextlib import contextmanager, suppress
from select import select
from threading import Thread
from urllib.parse import urlsplit


class Signal(socketserver.ThreadingTCPServer):
    """Its `state` is "good", "none", "silent", or "one way", in which only the replies are lost.

    `received` counts the bytes that reached the browser.
    """

    daemon_threads, block_on_close, request_queue_size = True, False, 64
    state, received = "good", 0

    def finish_request(self, browser, _address):
        with suppress(OSError), socket.create_connection(self.site) as site:
            while True:
                for end in select([browser, site], [], [])[0]:
                    data = end.recv(65536)
                    if not data or self.state == "none" or (self.state, end) == ("one way", site):
                        return
                    if self.state != "silent":
                        (site if end is browser else browser).sendall(data)
                        self.received += len(data) * (end is site)


@contextmanager
def signal_to(url):
    with Signal(("127.0.0.1", 0), None) as signal:
        signal.site = urlsplit(url).hostname, urlsplit(url).port
        signal.url = f"http://localhost:{signal.server_address[1]}"
        Thread(target=signal.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield signal
        finally:
            signal.state = "none"
            signal.shutdown()
