import os
import resource
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from tests import web
from tests.commands.browsing import Browser, answering, wait_for
from tests.commands.rows import LIVE, on, on_both, sql, stored_answers
from tests.commands.server import serving
from trainer.hosting.write_ahead_log import LOG_BYTES


def send_at_once(browser, page, copies=4):
    together, typed = Barrier(copies), web.right_answer(page)

    def send(_):
        together.wait()
        return web.reply(browser, page, typed)

    with ThreadPoolExecutor(copies) as pool:
        replies = list(pool.map(send, range(copies)))
    assert [web.verdict(reply) for reply in replies] == ["right"] * copies
    return replies[0]


def limit_file_size(server, size):
    """To a process, a file that may not grow is a full disk."""
    for children in Path(f"/proc/{server.pid}/task").glob("*/children"):
        for worker in children.read_text().split():
            resource.prlimit(int(worker), resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@on_both
@pytest.mark.slow
def test_marked_answers_survive_a_killed_server(kind, request, tmp_path):
    database = on(kind, request)
    with serving(tmp_path, 2, **database) as server, answering(server.url) as marked:
        wait_for(marked, 30)
        os.killpg(server.pid, signal.SIGKILL)
    with serving(tmp_path, **database) as server:
        stored = stored_answers(tmp_path, database)
        assert set(marked) <= set(stored)
        assert len(stored) == len(set(stored))
        assert web.verdict(web.answer(Browser(server.url))) == "right"


@on_both
@pytest.mark.slow
def test_one_answer_sent_several_times_at_once_makes_one_attempt(kind, request, tmp_path):
    database = on(kind, request)
    with serving(tmp_path, 2, **database) as server:
        for guests in range(1, 4):
            guest = Browser(server.url)
            send_at_once(guest, guest.get("/examples/1/"))
            first = send_at_once(guest, guest.get("/practice/?play=sprint"))
            stored = guest.get(web.attribute(first, "hx-get"))
            assert "turn" in web.hidden(stored)
            send_at_once(guest, stored)
            assert len(stored_answers(tmp_path, database)) == 3 * guests
            assert guest.get("/progress/hands/").text.count("/attempts/") == 3


@pytest.mark.slow
def test_a_busy_server_checkpoints_its_log(tmp_path):
    with serving(tmp_path, 2) as server:
        empty = (tmp_path / LIVE).stat().st_size
        with answering(server.url) as marked:
            for answers in range(20, 201, 20):
                wait_for(marked, answers)
        assert (tmp_path / LIVE).stat().st_size > empty
        assert (tmp_path / f"{LIVE}-wal").stat().st_size < 2 * LOG_BYTES


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
@pytest.mark.slow
def test_a_full_disk_keeps_what_was_typed_and_service_resumes(tmp_path, capfd):
    with serving(tmp_path) as server:
        guest = Browser(server.url)
        web.answer(guest)
        page = guest.get("/examples/1/")
        limit_file_size(server, (tmp_path / f"{LIVE}-wal").stat().st_size)
        refusal = web.reply(guest, page, web.EXAMPLE_1)
        assert refusal.status_code == 503
        assert web.EXAMPLE_1.items() <= web.hidden(refusal).items()
        assert len(stored_answers(tmp_path, {})) == 1
        limit_file_size(server, resource.RLIM_INFINITY)
        assert web.verdict(guest.post(refusal.path, web.hidden(refusal))) == "right"
    assert len(stored_answers(tmp_path, {})) == 2
    assert sql(tmp_path / LIVE, "PRAGMA integrity_check") == [{"integrity_check": "ok"}]
    assert "Traceback" not in capfd.readouterr().err
