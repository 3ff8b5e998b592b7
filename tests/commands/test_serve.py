import os
import re
import stat
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from django.core.management import call_command

from tests.commands.rows import LIVE, unpack
from tests.commands.server import manage, serving


def test_serve_sets_itself_up_with_debug_off_and_its_own_key(tmp_path):
    with serving(tmp_path) as server:
        assert f"{server.url}/" in server.announcement
        home = urlopen(server.url)
        assert "default-src 'self'" in home.headers["Content-Security-Policy"]
        style = re.search(r"/static/css/site\.\w{12}\.css", home.read().decode())[0]
        assert "immutable" in urlopen(server.url + style).headers["Cache-Control"]
        with pytest.raises(HTTPError) as missing:
            urlopen(f"{server.url}/nowhere/")
        assert b"URLconf" not in missing.value.read()
        clash = manage(tmp_path, "serve", "--port", server.url.rpartition(":")[2])
        assert "Cannot listen" in clash.stderr
    key = tmp_path / "secret-key"
    assert len(key.read_text()) >= 50
    assert not key.stat().st_mode & 0o077


@pytest.mark.parametrize("is_upgrade", [False, True])
@pytest.mark.slow
def test_only_their_owner_can_read_the_files_in_an_open_data_folder(tmp_path, is_upgrade):
    tmp_path.chmod(0o755)
    if is_upgrade:
        unpack("0.1.0", tmp_path / LIVE)
        (tmp_path / f"{LIVE}-wal").touch()
        (tmp_path / "secret-key").write_text("copied by hand " * 4)
        for file in tmp_path.iterdir():
            file.chmod(0o644)
    with serving(tmp_path, prepare=lambda: os.umask(0)):
        files = [each for each in tmp_path.iterdir() if each.is_file()]
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in files}
    assert {LIVE, f"{LIVE}-wal", f"{LIVE}-shm", "secret-key"} <= set(modes)
    assert set(modes.values()) == {0o600}


@pytest.mark.slow
def test_a_start_mends_static_files_that_were_cut_short_and_clears_old_scratch(tmp_path):
    root = tmp_path / "static"
    with serving(tmp_path):
        whole = {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}
    for file, content in whole.items():
        file.write_bytes(content[: len(content) // 2])
    left, in_use = root / ".tenbou-unfinished-a", root / ".tenbou-unfinished-b"
    left.mkdir()
    in_use.mkdir()
    os.utime(left, (0, 0))
    with serving(tmp_path) as server:
        style = re.search(r"css/site\.\w{12}\.css", urlopen(server.url).read().decode())[0]
        assert urlopen(f"{server.url}/static/{style}").read() == whole[root / style]
    assert [file for file in whole if file.stat().st_size != len(whole[file])] == []
    assert (left.exists(), in_use.exists()) == (False, True)


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out
