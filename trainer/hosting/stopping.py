"""Making sure that no part of the server outlives its terminal or its main process."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from multiprocessing.process import BaseProcess


def hangup_hook() -> Callable[[], object]:
    """A start-up hook that takes SIGHUP back from Granian, to which it means "reload".

    Make it before Granian sets its handlers, while `nohup` can still be told from a terminal.
    """
    if sys.platform == "win32":
        return lambda: None
    if signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
        return lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)
    return lambda: signal.signal(signal.SIGHUP, signal.getsignal(signal.SIGTERM))


def end_with_parent() -> None:
    """Makes this process end when the one that started it does, however that ends."""
    if main := multiprocessing.parent_process():
        threading.Thread(target=_exit_after, args=[main], daemon=True).start()


def _exit_after(main: BaseProcess) -> None:
    main.join()
    os._exit(1)  # as abruptly as it went: an answer is stored before its mark is sent
