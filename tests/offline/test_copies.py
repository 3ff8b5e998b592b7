import re

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders

from tests.web import answer, attribute, log_in, submit, text
from trainer.teaching.lessons import LESSONS
from trainer.web.release import release
from trainer.words.glossary import glossary


def edition(client):
    return attribute(client.get("/learn/"), "data-edition")


def sources(client):
    copies = client.get(edition(client)).json()["copies"]
    return {address: source for source, addresses in copies for address in addresses}


def test_every_copy_opens_with_no_query_token_or_cookie(
    client, stranger, django_assert_num_queries
):
    kept = sources(client)
    wanted = {"/learn/", "/learn/glossary/", "/learn/yaku/", "/learn/card/", "/table/", "/rules/"}
    steps = re.findall(r'href="(/learn/steps/[^"]+)"', client.get("/learn/").text)
    assert {*wanted, *steps, *(f"/learn/{key}/" for key in LESSONS)} < set(kept)
    files = set()
    for address, source in kept.items():
        with django_assert_num_queries(0):
            copy = stranger.get(source)
        assert (copy.status_code, dict(copy.cookies)) == (200, {}), address
        assert not re.search("csrfmiddlewaretoken|data-personal|data-level", copy.text), address
        files |= set(re.findall(r'(?:href|src)="/static/([^"#]+)', copy.text))
    assert {"tiles.svg", "css/card.css"} < files
    # The worker finds files in pages only.
    for sheet in (file for file in files if file.endswith(".css")):
        with open(finders.find(sheet), encoding="utf-8") as styles:
            assert not re.search(r"url\(|@import", styles.read()), sheet


def test_a_copy_is_the_same_whoever_asks(client, stranger, account):
    log_in(client)
    answer(client)
    kept = sources(client)
    submit(client, "/accounts/", {"rules": "tenhou"})  # leaves a message
    for page in ("/learn/", "/learn/lessons/", "/learn/steps/dora/", "/offline/notice/"):
        assert client.get(kept[page]).text == stranger.get(kept[page]).text
    assert "Saved." in text(client.get("/learn/"))
    copy = text(client.get(kept["/learn/"]))
    assert "This is a saved copy" in copy
    assert not re.search(r"\baki\b|Steps done|Your first step|Log in|0 / \d", copy)


def test_copies_follow_the_learners_language_rules_and_theme(client, stranger):
    submit(client, "/accounts/", {"rules": "tenhou-3p", "theme": "dark"})
    submit(client, "/language/", {"language": "ja"})
    kept = sources(client)
    table = stranger.get(kept["/table/?rules=tenhou-3p"])
    assert (attribute(table, "lang"), attribute(table, "data-theme")) == ("ja", "dark")
    assert '<option value="tenhou-3p" selected>' in table.text
    definitions = stranger.get(kept["/offline/definitions/"]).json()
    assert len(definitions) == len(glossary())
    honba = "/learn/glossary/honba/"
    assert definitions[honba] == client.get(honba, headers={"HX-Request": "true"}).text


@pytest.mark.parametrize(
    "wrong", ["page=/progress/", "page=", "language=xx", "rules=none", "theme=pink"]
)
def test_there_is_no_copy_of_what_is_not_offered(client, wrong):
    right = "/offline/copy/?language=en&page=/table/"
    assert client.get(right).status_code == 200
    assert client.get(f"{right}&{wrong}").status_code == 404


def test_any_changed_file_makes_a_new_edition_and_worker(client, tmp_path, monkeypatch):
    (tmp_path / "templates").mkdir()
    monkeypatch.setattr(settings, "ASSETS", tmp_path)
    seen = []
    for words in ("old", "old", "new"):
        (tmp_path / "templates" / "lesson.html").write_text(words)
        release.cache_clear()
        seen.append((edition(client), client.get("/worker.js").text))
    release.cache_clear()
    assert seen[0] == seen[1]
    assert all(old != new for old, new in zip(seen[1], seen[2], strict=True))


def test_every_page_names_the_visitors_edition(client):
    for page in ("/", "/practice/", "/table/"):
        assert attribute(client.get(page), "data-edition") == edition(client)
