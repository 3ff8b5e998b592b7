import re
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from django.core.management import call_command

from tests.commands.server import manage, serving


def test_serve_sets_itself_up_with_debug_off_and_its_own_key(tmp_path):
    with serving(tmp_path) as server:
        assert f"{server.url}/" in server.announcement
        home = urlopen(server.url)
        assert "default-src 'self'" in home.headers["Content-Security-Policy"]
        style = re.search(r"/static/css/base\.\w{12}\.css", home.read().decode())[0]
        assert "immutable" in urlopen(server.url + style).headers["Cache-Control"]
        with pytest.raises(HTTPError) as missing:
            urlopen(f"{server.url}/nowhere/")
        assert b"URLconf" not in missing.value.read()
        clash = manage(tmp_path, "serve", "--port", server.url.rpartition(":")[2])
        assert "Cannot listen" in clash.stderr
    key = tmp_path / "secret-key"
    assert len(key.read_text()) >= 50
    assert not key.stat().st_mode & 0o077


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out
