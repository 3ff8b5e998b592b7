import io
import json
import re
from pathlib import Path

import pytest
from django.core.management import call_command

from scoring import RULE_SETS, InvalidError, Rules
from scoring.parsing.game_record import MOST_HANDS, replay
from trainer.management.commands.game import GAMES
from trainer.words.refusals import GAME_REFUSALS

DOC = (Path(__file__).parents[2] / "docs" / "game.md").read_text("utf-8")
DRAW = {"ready": []}


def win(winner=1, loser=2, **fields):
    return {"winner": winner, "from": loser, "han": 1, "fu": 30} | fields


def game(*hands, rules="wrc-2025", **fields):
    return {"id": "g", "rules": rules, "hands": list(hands), **fields}


def won(*wins, rules="wrc-2025"):
    return game({"wins": list(wins)}, rules=rules)


def result(record):
    return GAMES.result_of(json.dumps(record))


REFUSED = [
    ("missing_field", {"id": "g"}),
    ("missing_field", won(win(fu=None))),
    ("misspelt_field", {"id": "g", "rule": "tenhou", "hands": []}),
    ("misspelt_field", game(uma=[30, 10, -10, -30])),
    *(
        ("unknown_field", game(**{name: 1}))
        for name in ("oka", "start_points", "first_dealer", "penalties")
    ),
    ("quoted_value", won(win(fu="30"))),
    ("quoted_value", won(win(han="1"))),
    ("quoted_value", won(win("1"))),
    ("unknown_field", game(scores=[0, 0, 0, 0])),
    ("unknown_field", game(DRAW | {"reach": [1]})),
    ("unknown_field", won(win(pao=3))),
    ("bad_liability", won(win(liable=3))),
    ("bad_liability", won({"winner": 1, "yakuman": 1, "liable": 1}, rules="tenhou")),
    ("bad_liability", won({"winner": 1, "yakuman": 1, "liable": 2}, rules={"liability": []})),
    ("no_abortive_draws", game({"abort": True})),
    ("one_ending", game({"abort": True, "ready": [1]}, rules="tenhou")),
    ("one_ending", game({"chombo": []})),
    ("bad_points", game(rules={"start": 25})),
    ("bad_points", game(rules={"chombo_penalty": "20000"})),
    ("bad_uma", game(rules={"uma": [15, 5, -5, -15]})),
    ("bad_uma", game(rules={"uma": [20_000, 10_000, 0, -10_000]})),
    ("bad_uma", game(rules={"base": "tenhou-3p", "uma": [15_000, 5000, -5000, -15_000]})),
    ("return_below_start", game(rules={"base": "tenhou", "start": 35_000})),
    ("too_many_hands", game(*[DRAW] * (MOST_HANDS + 1))),
    ("not_a_list", game({"ready": 1})),
    ("not_objects", game([1])),
    ("no_such_player", won(win(4))),
    ("no_such_player", won(win(True))),
    ("no_such_player", game({"ready": [[1]]})),
    ("no_such_player", game({"ready": [3]}, rules="tenhou-3p")),
    ("player_twice", game(DRAW | {"riichi": [1, 1]})),
    ("player_twice", won(win(), win(), rules="tenhou")),
    ("one_ending", game({"riichi": [1]})),
    ("one_ending", game({"wins": []})),
    ("one_ending", game({"wins": [win()], "ready": [1]})),
    ("winner_discards", won(win(2))),
    ("winner_discards", won(win(2), win(3))),
    ("wins_on_two_tiles", won(win(), win(3, 0))),
    ("wins_on_two_tiles", won(win(1, None), win(3, None), rules="tenhou")),
    ("head_bump", won(win(), win(3))),
    ("three_rons_draw", won(win(0), win(1), win(3), rules="tenhou")),
    ("no_abortive_draws", game({"abort": True})),
    ("bad_liability", won(win(liable=3))),
    ("bad_points", game(rules={"base": "tenhou", "start": 25})),
    ("bad_uma", game(rules={"base": "tenhou", "uma": [1000, 0, 0, 0]})),
    ("return_below_start", game(rules={"base": "tenhou", "start": 35_000})),
    ("no_nagashi", game(DRAW | {"nagashi": [1]})),
    ("bad_number", won(win(han=0))),
    ("bad_number", won(win(han=1.5))),
    ("bad_number", won({"winner": 1, "yakuman": 2}, rules="ema-2025")),
    ("yakuman_with_han", won(win(yakuman=1))),
    ("bad_choice", won(win(fu=35))),
    ("fu_20_ron", won(win(han=2, fu=20))),
    ("fu_20_han", won(win(1, None, fu=20))),
    ("fu_25_han", won(win(fu=25))),
    ("fu_25_tsumo_han", won(win(1, None, han=2, fu=25))),
    ("fu_110_tsumo", won(win(1, None, fu=110))),
    ("fu_110_double_wind", won(win(fu=110))),
    ("fu_120_han", won(win(fu=120))),
]


@pytest.mark.parametrize(("reason", "record"), REFUSED)
def test_a_record_is_refused_with_its_cause(reason, record):
    with pytest.raises(InvalidError) as caught:
        replay(record, Rules.from_value(record.get("rules")))
    assert caught.value.reason == reason
    assert result(record).items() >= {"id": "g", "error": "invalid"}.items()


def test_every_message_has_a_case():
    typed = {"unreadable_points", "unreadable_uma", "uma_out_of_order"}  # no record holds text
    assert set(GAME_REFUSALS) - typed <= {reason for reason, _ in REFUSED}


def test_a_refusal_names_the_hand():
    message = result(game(DRAW, {"wins": [win(1), win(3)]}))["message"]
    assert message.startswith("Hand 2: ")
    assert message.endswith("only the win of player 3.")


@pytest.mark.parametrize(
    ("hand", "scores"),
    [
        ({"wins": [{"winner": 1, "from": 0, "han": 5}]}, [22_000, 38_000, 30_000, 30_000]),
        ({"wins": [{"winner": 0, "yakuman": 2}]}, [126_000, -2000, -2000, -2000]),
        ({"riichi": [1], "chombo": True}, [30_000] * 4),
    ],
)
def test_a_limit_needs_no_fu_and_a_chombo_no_more(hand, scores):
    assert result(game(hand | {"id": "E1"}, meta={"table": 3}))["scores"] == scores


def test_thirds_of_a_point_are_printed_as_decimals():
    final = result(game({"ready": [0, 1, 2]}, rules="kyokai"))["final"]
    assert json.dumps(final) == json.dumps([*[38_000 / 3] * 3, -38_000])


def test_bad_lines_cost_only_themselves_and_the_longest_game_fits(tmp_path):
    fullest = {"riichi": [0, 1, 2, 3], "wins": [win(0), win(1), win(3)]}
    longest = json.dumps(game(*[fullest] * MOST_HANDS, rules="ema-2025")).encode()
    too_long = json.dumps(game(note="x" * GAMES.most_bytes)).encode()
    (path := tmp_path / "games").write_bytes(b"\r\n".join([b"{", b"\xff", b"", too_long, longest]))
    call_command("game", path, stdout=(out := io.StringIO()))
    errors = [json.loads(line).get("error") for line in out.getvalue().splitlines()]
    assert errors == ["invalid", "invalid", "invalid", None]


def test_the_manuals_record_gives_the_manuals_result():
    record, printed = re.findall(r"```json\n(.*)\n```", DOC)
    assert json.dumps(GAMES.result_of(record)) == printed


@pytest.mark.parametrize("key", RULE_SETS)
def test_the_manuals_table_is_what_the_engine_uses(key):
    rules = RULE_SETS[key].game
    umas = rules.floating_uma or [rules.uma]
    cells = {
        "start": f"{rules.start:,}",
        "return_score": f"{rules.return_score:,}",
        "uma": " / ".join(", ".join(str(each // 1000) for each in uma) for uma in umas),
        "ties": rules.ties.replace("_", " "),
        "leftover_deposits": rules.leftover_deposits.replace("_", " "),
        "most_rons": str(rules.most_rons),
        "nagashi": "yes" if rules.nagashi else "no",
        "draw_total": f"{rules.draw_total:,}",
    }
    row = [f"{cell} ?" if name in rules.unconfirmed else cell for name, cell in cells.items()]
    assert f"| `{key}` | {' | '.join(row)} |" in DOC.splitlines()


def test_a_switch_outside_the_rules_is_not_ignored():
    assert "Did you mean “rules”" in result(game(rules="tenhou", kiriage=True))["message"]
