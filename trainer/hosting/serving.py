"""The HTTP server, and the second one that shares a loopback site on the local network.

The second listens on every address at the same port, so it follows a change of network, and
starting or stopping it drops no connection of the first.
"""

import logging
import multiprocessing
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from trainer.hosting.stopping import end_with_parent, hangup_hook
from trainer.web import network
from trainer.web.network import Listener, ShareSwitch

logger = logging.getLogger(__name__)

_SECONDS_TO_FINISH = 5  # for requests under way when the server is stopped
_SECONDS_BETWEEN_LOOKS = 0.2


@dataclass(frozen=True)
class WebServer:
    listener: Listener
    workers: int
    most_connections: int

    def run(self, when_starting: Callable[[], None]) -> None:
        """Serves until it is stopped, and shares the site whenever the owner wants that."""
        with self._obeying_switch():
            self._serve(self.listener.host, when_starting)

    def _serve(self, host: str, when_starting: Callable[[], None] = lambda: None) -> None:
        server = Granian(
            "trainer.wsgi:application",
            address=host,
            port=self.listener.port,
            interface=Interfaces.WSGI,
            workers=self.workers,
            blocking_threads=settings.THREADS_A_WORKER,
            backpressure=self.most_connections,
            workers_kill_timeout=_SECONDS_TO_FINISH,
            respawn_failed_workers=True,
            log_level=LogLevels.error,
            log_dictconfig={"loggers": {}},  # its faults then go to the log that all others do
        )
        server.on_startup(hangup_hook())
        server.on_startup(when_starting)
        server.serve(target_loader=partial(self._load_in_worker, host), wrap_loader=False)

    def _load_in_worker(self, host: str) -> WSGIHandler:
        end_with_parent()
        # Not at the top: each worker loads its own, and the main process none.
        from trainer.wsgi import application

        network.listener = self.listener
        if self.listener.switch and host != self.listener.host:
            self.listener.switch.is_open = True
        return application

    @contextmanager
    def _obeying_switch(self) -> Iterator[None]:
        if self.listener.switch is None:
            yield
            return
        stopped = threading.Event()
        watcher = threading.Thread(target=self._watch, args=[self.listener.switch, stopped])
        watcher.daemon = True
        watcher.start()
        try:
            yield
        finally:
            stopped.set()
            watcher.join()

    def _watch(self, switch: ShareSwitch, stopped: threading.Event) -> None:
        while not stopped.wait(_SECONDS_BETWEEN_LOOKS):
            if switch.is_wanted:
                try:
                    self._share(switch, stopped)
                except OSError:
                    logger.exception("Sharing could not start")
                    switch.is_wanted = False

    def _share(self, switch: ShareSwitch, stopped: threading.Event) -> None:
        """Runs the second server for as long as it is wanted."""
        second = multiprocessing.get_context("spawn").Process(target=self._serve_everywhere)
        second.start()
        while switch.is_wanted and not stopped.wait(_SECONDS_BETWEEN_LOOKS):
            if not second.is_alive():
                switch.is_wanted = False
        switch.is_open = False
        second.terminate()
        second.join()
        switch.is_open = False  # again, as a worker may have finished loading meanwhile

    def _serve_everywhere(self) -> None:
        end_with_parent()
        self._serve("0.0.0.0")
