"""Keeping the score of a game."""

import json
from urllib.parse import urlencode

import pytest
from django.conf import settings

from tests import web
from tests.games.playing import RON, enter, hands, join, latest, look, press, scores, start
from trainer.accounts.models import User
from trainer.games import keeping
from trainer.games.forms import fields_of
from trainer.games.models import Game, PlayedHand
from trainer.management.commands.game import GAMES

AFTER_RON = [25_000, 28_900, 21_100, 25_000]
NOBODY_READY = {"winner": "draw"}


def test_the_form_works_with_its_defaults_and_a_double_tap_starts_one_game(client):
    sent = web.hidden(client.get("/games/"))
    page, _again = (client.post("/games/", sent, follow=True) for _ in range(2))
    assert (scores(page), Game.objects.count()) == ([30_000] * 4, 1)
    assert "East 1 0 honba 0 deposits" in web.text(page)
    assert "East Player 1 30,000" in web.text(page)


def test_a_hand_is_named_by_its_round_and_not_by_a_seat(client):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "ja"
    assert "東1局" in web.text(start(client))


def test_three_players_a_clubs_rules_and_namesakes(client):
    page = start(client, "tenhou-3p", start="３０,０００", uma="15/0/-15", name_1=" aki ")
    assert (scores(page), latest().names) == ([30_000] * 3, ["Aki", "aki (2)", "Cho"])
    assert latest().rules.game.uma == (15_000, 0, -15_000)


def test_bad_rules_are_named_and_the_names_are_kept(client):
    page = start(client, start="40000")
    assert "The return cannot be less" in web.text(page)
    assert ('value="Dan"' in page.text, Game.objects.count()) == (True, 0)


def test_a_win_says_who_hands_what_to_whom(client):
    start(client)
    enter(client, {"winner": "draw", "ready": [0], "riichi": [0]})
    page = enter(client, {"winner": 1, "from": "", "han": "２", "fu": 30})
    said = (
        "500/1,000 → 600/1,100 Aki gives 1,100 to Ben. Cho gives 600 to Ben. Dan gives 600 to Ben."
    )
    assert f"{said} Ben takes 1,000 in deposits." in web.text(page)
    assert (scores(page), "East 2 0 honba" in web.text(page)) == (
        [25_900, 27_300, 23_400, 23_400],
        True,
    )


ENDINGS = [
    ({"winner": 0, "han": 6}, {"wins": [{"winner": 0, "han": 6}]}),
    ({"winner": "draw", "ready": [3, 1]}, {"ready": [1, 3]}),
    ({"winner": "draw", "nagashi": [2]}, {"ready": [], "nagashi": [2]}),
    ({"winner": "abort", "riichi": [1]}, {"riichi": [1], "abort": True}),
    ({"winner": "chombo", "offenders": [2]}, {"chombo": [2]}),
    (
        {"winner": 3, "han": "2 yakuman", "liable": 1, "liable_for": 2},
        {"wins": [{"winner": 3, "yakuman": 2, "liable": 1, "liable_for": 2}]},
    ),
    (
        {**RON, "winner_2": 0, "han_2": "yakuman"},
        {"wins": [{"winner": 0, "from": 2, "yakuman": 1}, RON]},
    ),
]


@pytest.mark.parametrize(("typed", "record"), ENDINGS)
def test_every_ending_is_recorded_and_its_correction_shows_it_as_it_was(client, typed, record):
    start(client)
    assert hands(enter(client, typed)) == [record]
    form = client.get(f"{latest().get_absolute_url()}hands/1/")
    assert web.attribute(form, 'name="replaces" value') == str(PlayedHand.objects.get().id)
    again = {**fields_of(record), "replaces": PlayedHand.objects.get().id}
    assert hands(enter(client, again, form)) == [record]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({**RON, "fu": 20}, "20 fu"),
        ({**RON, "fu": ""}, "Choose the fu."),
        ({**RON, "from": 1}, "discard"),
        ({"han": 3}, "Choose who won"),
        ({**RON, "winner_2": 0, "han_2": 5, "winner": 0}, "twice"),
    ],
)
def test_a_hand_that_cannot_be_is_shown_again_with_the_cause(client, typed, said):
    start(client)
    page = enter(client, typed)
    assert said in " ".join(web.texts(page, r'(?:role="alert"|class="errorlist).*?</(?:p|ul)>'))
    assert ('<option value="3" selected>' in page.text, hands(look(client))) == (True, [])


def test_a_correction_or_a_hand_taken_out_moves_the_later_ones(client):
    start(client)
    enter(client, RON)
    enter(client, {"winner": 1, "from": 0, "han": 5})
    assert scores(look(client))[1] == 40_900  # as the dealer
    form, first = client.get(f"{latest().get_absolute_url()}hands/1/"), latest().hands[0]
    corrected = enter(client, {**RON, "winner": 0, "replaces": first.id}, form)
    assert scores(corrected) == [22_500, 33_300, 19_200, 25_000]
    for _tap in range(2):
        page = press(client, "undo", PlayedHand.objects.filter(place=1).latest("entered_at").id)
    assert scores(page) == [17_000, 33_000, 25_000, 25_000]


def test_a_repeat_does_nothing_even_after_an_undo(client):
    table = start(client)
    for _tap in range(2):
        assert scores(enter(client, RON | {"riichi": [3]}, table))[1] == 29_900
    assert "1 deposit" in web.text(press(client, "undo", PlayedHand.objects.get().id))
    assert hands(enter(client, RON | {"riichi": [3]}, table)) == []


def test_two_phones_that_enter_the_same_hand_enter_it_once(client, stranger):
    mine = start(client)
    theirs = join(stranger)
    enter(client, RON, mine)
    assert scores(enter(stranger, RON, theirs)) == AFTER_RON
    # The other phone may also have caught up before its owner looked at it.
    asked = enter(stranger, RON)
    assert "This one was entered first" in web.text(asked)
    assert len(hands(enter(stranger, RON | {"is_next": 1}, asked))) == 2


def test_two_different_hands_in_one_place_lose_neither(client, stranger):
    mine = start(client)
    join(stranger)
    enter(stranger, RON)
    clash = enter(client, RON | {"han": 4}, mine)
    assert "entered first: Ben won by ron from Cho: 3 han 30 fu." in web.text(clash)
    assert scores(look(client)) == AFTER_RON
    mine_instead = RON | {"han": 4, "replaces": web.attribute(clash, 'name="replaces" value')}
    assert hands(enter(client, mine_instead, clash)) == [{"wins": [RON | {"han": 4}]}]


def send(phone, *entries):
    sent = {"entries": json.dumps([urlencode(each, doseq=True) for each in entries])}
    return web.submit(phone, f"{latest().get_absolute_url()}outbox/", sent).json()["refused"]


def test_a_riichi_from_another_phone_is_in_a_hand_that_was_being_typed(client, stranger):
    mine = start(client)
    join(stranger)
    assert send(stranger, *[{"number": 1, "declares": 3, "is_riichi": "true"}] * 2) == []
    assert "North Dan 24,000" in web.text(look(client))
    assert hands(enter(client, RON | {"riichi": [1]}, mine))[0]["riichi"] == [1, 3]
    send(stranger, {"number": 1, "declares": 0, "is_riichi": "true"})  # too late
    assert "0 deposits" in web.text(look(client))


def test_hands_that_waited_arrive_once_and_one_that_cannot_is_handed_back(client):
    key = web.hidden(start(client))["key"]
    waiting = [
        {"key": key, "number": n, **hand} for n, hand in enumerate([RON, RON, RON | {"fu": 20}], 1)
    ]
    for _try in range(2):
        (refused,) = send(client, *waiting)
    assert (len(hands(look(client))), "20 fu" in web.text(client.get(refused))) == (2, True)


def test_the_rules_end_a_game_and_the_players_may_play_on(client):
    start(client, "wrc-2025", length="east")
    for number in range(4):
        assert ("What do I need?" in web.text(look(client))) is (number == 3)
        page = enter(client, NOBODY_READY)
    assert "By the rules, the game is over." in web.text(page)
    assert "the game is over" not in web.text(press(client, "play_on"))
    assert len(hands(enter(client, RON))) == 5


def test_what_a_player_needs_opens_with_the_table_filled_in(client):
    start(client, length="east", uma="10/5/-5/-10")
    for hand in (RON, NOBODY_READY, NOBODY_READY):
        page = enter(client, hand)
    needs = client.get(web.link_named(page, "Cho"))
    assert (needs.status_code, web.filled_in(needs, "ties")) == (200, "S")
    assert ('value="21100"' in needs.text, "10/5/" in web.filled_in(needs, "rules")) == (True, True)


def test_the_results_the_record_and_the_next_game(client, stranger):
    start(client, "wrc-2025")
    join(stranger)
    enter(client, RON)
    enter(client, {"winner": "chombo", "offenders": [3]})
    game, said = latest(), web.text(press(client, "end"))
    assert (
        "1 Ben 33,900 +18.9 2 Aki 30,000 0.0 2 Dan Chombo −30.0 30,000 −30.0 4 Cho 26,100 −18.9"
        in said
    )
    record = client.get(f"{game.get_absolute_url()}record.json").text
    assert GAMES.result_of(record)["final"] == [0, 18_900, -18_900, -30_000]
    assert client.get("/games/export.jsonl").text == f"{record}\n"
    assert "This game has ended." in web.text(enter(client, RON | {"number": 3}))
    again = {
        web.submit(each, f"{game.get_absolute_url()}change/", {"again": ""}).url
        for each in (client, stranger)
    }
    assert again == {latest().get_absolute_url()} != {game.get_absolute_url()}
    assert (latest().names, "data-game-hand" in look(stranger).text) == (game.names, True)


def test_a_link_shows_a_game_and_cannot_change_it(client, stranger):
    start(client)
    enter(client, RON)
    game, seen = latest(), look(stranger)
    assert (scores(seen), game.code in seen.text, "data-game-hand" in seen.text) == (
        AFTER_RON,
        False,
        False,
    )
    web.answer(stranger)
    for page in ("enter/", "change/", "outbox/", "tiles/", "score-first/"):
        assert web.submit(stranger, game.get_absolute_url() + page, {"end": ""}).status_code == 404
    for page in ("hands/", "hands/1/", "code.svg", "tiles/", "score-first/"):
        assert stranger.get(game.get_absolute_url() + page).status_code == 404
    press(client, "end")
    assert (join(stranger).status_code, game.keepers.count()) == (404, 1)


def test_a_code_is_read_as_people_type_it_and_only_the_owner_deletes(client, stranger):
    start(client)
    typed = f" {latest().code[:3]}-{latest().code[3:]}".lower()
    assert "Join this game" in web.text(stranger.get("/games/", {"code": typed}))
    assert User.objects.count() == 1
    join(stranger)
    assert press(stranger, "delete").status_code == 404
    assert "The game is deleted." in web.text(press(client, "delete"))


def test_a_poll_is_empty_until_something_changes(client, django_assert_num_queries):
    address = web.attribute(start(client), "hx-get")
    with django_assert_num_queries(1):
        assert client.get(address, **web.HTMX).status_code == 204
    enter(client, RON)
    assert scores(client.get(address, **web.HTMX)) == AFTER_RON


def test_games_join_an_account_and_go_with_it(client, stranger):
    start(client)
    web.sign_up(client)
    assert scores(enter(client, RON)) == AFTER_RON
    assert "Aki, Ben, Cho" in web.text(web.log_in(stranger) and stranger.get("/games/"))
    web.submit(client, "/accounts/delete/", {"password": web.PASSWORD})
    assert (Game.objects.count(), PlayedHand.objects.count()) == (0, 0)


def test_the_limits_are_named(client, stranger, monkeypatch):
    for name in ("MOST_GAMES", "MOST_PHONES", "MOST_ENTRIES"):
        monkeypatch.setattr(keeping, name, 1)
    assert "at most 20 characters" in web.text(start(client, name_0="n" * 21))
    start(client)
    assert "You have 1 games" in web.text(start(client, name_0="Eri"))
    assert "already has 1 phones" in web.text(join(stranger))
    enter(client, RON)
    assert "changed too often" in web.text(enter(client, NOBODY_READY))
