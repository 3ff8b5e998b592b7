"""An exam of two questions on one device. A step is a method's name with its arguments.

The page was served at 100 by the server's clock, which stands still at 200.
"""

import pytest

PLAY = """({ Exam }, [steps, time]) => {
  const blank = () => ({ texts: {}, versions: {}, state: "blank", problems: {} });
  const exam = new Exam({ items: { 1: blank(), 2: blank() }, now: 100 }, 1, () => time);
  const changes = steps.flatMap(([method, ...given]) => exam[method](...given) ?? []);
  const { items, status, onward, unreadable } = exam;
  return { changes, items, status, onward, unreadable };
}"""
TYPE, TYPED = ["type", "call", "2000"], [200, 1, "call", "2000"]
VISIT, LEAVE, LOOK = ["visit", True], ["leave"], [200, 1, "", ""]
OUTAGE = ["undelivered", [TYPED]]


def reply(text="2000", version=200, state="answered", sent=(TYPED,), waiting=()):
    item = {"texts": {"call": text}, "versions": {"call": version}, "state": state, "problems": {}}
    return ["delivered", list(sent), {"items": {"1": item}}, list(waiting)]


@pytest.mark.parametrize(
    ("steps", "changes"),
    [
        ([TYPE], [TYPED]),
        ([TYPE, TYPE], [TYPED]),
        ([["type", "call", ""]], []),
        ([TYPE, ["type", "call", ""]], [TYPED, [201, 1, "call", ""]]),
        ([["learn", [900, 1, "call", "1"]], TYPE], [[901, 1, "call", "2000"]]),
        ([LEAVE], []),
        ([VISIT, LEAVE, LEAVE], [[200, 1, "", "arrived"], [201, 1, "", ""]]),
        ([["visit", False], VISIT], [[200, 1, "", "arrived"], [201, 1, "", "arrived"]]),
        (
            [VISIT, LEAVE, VISIT],
            [[200, 1, "", "arrived"], [201, 1, "", ""], [202, 1, "", "arrived"]],
        ),
        (
            [VISIT, ["turnTo", 2, True], TYPE],
            [[200, 1, "", "arrived"], [201, 2, "", ""], [202, 2, "call", "2000"]],
        ),
    ],
)
def test_what_is_sent(run, steps, changes):
    assert run(PLAY, [steps, 200])["changes"] == changes


def test_a_clock_that_is_put_back_makes_no_older_version(run):
    assert run(PLAY, [[TYPE], 50])["changes"] == [[101, 1, "call", "2000"]]


@pytest.mark.parametrize(
    ("steps", "text", "state", "status"),
    [
        ([TYPE], "2000", "blank", ""),
        ([TYPE, reply()], "2000", "answered", "saved"),
        ([TYPE, reply(), ["type", "call", "3"]], "3", "answered", ""),
        # More was typed while the request was under way.
        ([TYPE, ["type", "call", "3"], reply(waiting=[[201, 1, "call", "3"]])], "3", "blank", ""),
        ([TYPE, reply(waiting=[LOOK])], "2000", "answered", "saved"),
        # Another tab or device typed later, or earlier.
        ([TYPE, reply("3900", 300)], "3900", "answered", "saved"),
        ([reply("3900", 150, sent=[LOOK])], "3900", "answered", ""),
        ([TYPE, ["learn", [150, 1, "call", "3900"]]], "2000", "blank", ""),
        # One reply overtook another.
        ([reply("3900", 300), reply("2x", 200, "unreadable")], "3900", "answered", "saved"),
        ([["learn", LOOK], ["learn", [200, 9, "call", "1"]]], None, "blank", ""),
        ([TYPE, OUTAGE], "2000", "unsent", "offline"),
        ([TYPE, OUTAGE, ["type", "call", "3"]], "3", "unsent", "offline"),
        ([TYPE, OUTAGE, reply()], "2000", "answered", "saved"),
        ([["undelivered", [LOOK, [200, 1, "flag", "on"]]]], None, "blank", "offline"),
        ([["undelivered", [LOOK]], reply("", 0, "blank", [LOOK])], None, "blank", ""),
        ([TYPE, ["end"], OUTAGE], "2000", "unsent", "over"),
    ],
)
def test_what_is_shown(run, steps, text, state, status):
    exam = run(PLAY, [steps, 200])
    item = exam["items"]["1"]
    assert (item["texts"].get("call"), item["state"], exam["status"]) == (text, state, status)


@pytest.mark.parametrize(
    ("steps", "onward", "unreadable"),
    [([], 2, []), ([reply("2x", state="unreadable"), ["turnTo", 2, True]], "all", ["1"])],
)
def test_where_next_leads_and_what_cannot_be_read(run, steps, onward, unreadable):
    exam = run(PLAY, [steps, 200])
    assert (exam["onward"], exam["unreadable"]) == (onward, unreadable)


@pytest.mark.parametrize(
    ("waiting", "marked", "is_lost"),
    [
        (TYPED, {}, True),
        (TYPED, {"call": "200"}, True),
        (TYPED, {"call": "2000"}, False),
        ([200, 1, "call", ""], {"call": "2000"}, True),
        ([200, 1, "call", ""], {}, False),
        ([200, 1, "flag", "on"], {}, False),
        ([200, 1, "", "arrived"], {}, False),
    ],
)
def test_which_changes_came_too_late(run, waiting, marked, is_lost):
    assert run("(lib, given) => lib.hasLostAnswers(...given)", [[waiting], [marked]]) is is_lost


@pytest.mark.parametrize(
    ("change", "key"), [(TYPED, "paper /a/ 1 call"), (LOOK, "paper /a/ 1 200")]
)
def test_changes_are_stored_where_release_0_2_stored_them(run, change, key):
    assert run("(lib, change) => lib.prefixFor('/a/') + lib.keyOf(change)", change) == key
