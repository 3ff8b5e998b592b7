"""The people in each release's database can take their progress to another site."""

import json

import pytest

from tests import web
from tests.commands.browsing import Browser
from tests.commands.rows import LIVE, RELEASES, sql, unpack
from tests.commands.server import serving
from tests.privacy.moving import download, load, records, standing
from trainer.accounts.models import User
from trainer.accounts.visitors import KEY_COOKIE


@pytest.mark.slow
@pytest.mark.parametrize("release", sorted(path.stem for path in RELEASES.glob("*.json")))
def test_everyone_in_a_released_database_moves_whole(release, db, tmp_path):
    expected = json.loads((RELEASES / f"{release}.json").read_text())
    kept = unpack(release, tmp_path / LIVE)
    open_paper = "mode = 'exam' AND finished_at IS NULL"
    sql(kept, f"UPDATE practice_round SET closes_at = started_at WHERE {open_paper}")
    users = sql(kept, "SELECT * FROM accounts_user")
    with serving(tmp_path) as server:
        for user in users:
            there, here = Browser(server.url), web.Tab()
            if user["guest_key"]:
                there.set_cookie(KEY_COOKIE, expected["guest_cookie"])
            else:
                web.log_in(there, user["username"])
                web.sign_up(here, f"moved-{user['id']}")
            content = download(there)
            assert load(here, content).redirect_chain == [("/progress/", 302)]
            assert records(download(here))[2:] == records(content)[2:]
            copy, source = standing(here), standing(there)
            del copy["/"], source["/"]  # it names their classes
            # The class's reminder of homework stays behind.
            source["/progress/"] = [source["/progress/"][0].replace("To do: honba ", "")]
            assert copy == source
            for attempt in User.objects.latest("pk").attempts.all():
                assert here.get(f"/attempts/{attempt.id}/", follow=True).status_code == 200
