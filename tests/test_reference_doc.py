"""The lists in docs/reference.md are those of the code."""

import csv
import re
from pathlib import Path

import pytest
from django.core.management import get_commands, load_command_class
from django.core.management.base import BaseCommand
from django.urls import resolve, reverse

from tests.web import download
from trainer.accounts import rates
from trainer.asking.drill_form import DrillForm
from trainer.teaching.lessons import LESSONS
from trainer.teaching.links import HAND_PARAMETERS
from trainer.teaching.path import STEPS
from trainer.teaching.sources.drill import drill_keys, settings_of

ROOT = Path(__file__).parent.parent
REFERENCE = (ROOT / "docs/reference.md").read_text("utf-8")
COMMANDS = {name: app for name, app in get_commands().items() if app.startswith("trainer")}
DESCRIBED_ELSEWHERE = {"score", "deal", "game"}


def section(heading):
    """The text under a heading, up to the next heading of any level."""
    return REFERENCE.split(f"# {heading}\n")[1].split("\n#")[0]


def names(text):
    return re.findall(r"`([^`]+)`", text)


def rows(heading):
    """The rows of a section's table below its header, each a list of cells."""
    lines = [line for line in section(heading).splitlines() if line.startswith("| ")]
    return [line.split("|")[1:-1] for line in lines[1:]]


def listed(heading):
    """The names in the first column of a section's table."""
    return [name for first, *_ in rows(heading) for name in names(first)]


def flags(command):
    actions = command.create_parser("tenbou", "command")._actions
    return {flag for action in actions for flag in action.option_strings}


def header(response):
    return next(csv.reader(download(response).splitlines()))


def test_every_command_is_listed():
    assert sorted(usage.split()[0] for usage in listed("Commands")) == sorted(COMMANDS)


@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - DESCRIBED_ELSEWHERE))
def test_a_command_is_listed_with_its_flags(name):
    [usage] = [usage for usage in listed("Commands") if usage.split()[0] == name]
    own = flags(load_command_class(COMMANDS[name], name)) - flags(BaseCommand())
    assert set(re.findall(r"--[\w-]+", usage)) == own


def test_every_variable_is_listed():
    settings = (ROOT / "trainer/settings.py").read_text("utf-8")
    assert set(listed("Environment")) == set(re.findall(r'environ\.get\("(\w+)"', settings))


def test_every_step_and_lesson_is_listed():
    steps, lessons = section("Keys").strip().split("\n\n")
    assert (names(steps), names(lessons)) == (list(STEPS), list(LESSONS))


def test_every_address_has_a_route():
    text = section("Addresses") + section("Tools") + REFERENCE.split("## Exports")[1]
    addresses = [re.split("[?#]", name)[0] for name in names(text) if name.startswith("/")]
    assert addresses
    for address in addresses:
        resolve(address.replace("/N/", "/1/").replace("KEY", "pinfu"))


def test_every_drill_is_listed():
    assert sorted(listed("Drills")) == sorted(drill_keys())


def test_every_drill_setting_is_listed():
    assert {"drill", *listed("Drill settings")} == {"play", *DrillForm.base_fields}


def test_the_values_of_drill_settings_are_the_forms():
    said = {name: value for first, value in rows("Drill settings") for name in names(first)}

    def choices(name):
        return [str(key) for key, _ in DrillForm.base_fields[name].choices if key]

    assert names(said["ask"]) == [",".join(choices("ask"))]
    assert names(said["mix"]) == choices("mix")
    assert names(said["range"]) == choices("range")
    assert re.findall(r"\d+", said["shot_clock"]) == choices("shot_clock")


def test_each_drill_takes_the_settings_that_are_listed_for_it():
    heading = "Which drill takes which"
    for_hands = names(section(heading).split("The hand settings are")[1].split(".")[0])
    said = {key: set() for key in drill_keys()}
    for drills, taken in rows(heading):
        for key in names(drills):
            said[key] = {*names(taken), *(for_hands if "hand settings" in taken else ())}
    assert said == {key: set(settings_of(key)) for key in drill_keys()}


def test_every_parameter_of_a_hands_link_is_listed():
    [paragraph] = [each for each in section("Tools").split("\n\n") if each.startswith("`/hand/`")]
    assert set(HAND_PARAMETERS) <= set(names(paragraph))


@pytest.mark.parametrize(
    ("heading", "address"),
    [("Answers", "/progress/export.csv"), ("Saved hands", "/hands/export.csv")],
)
def test_an_exports_columns_are_listed_in_order(client, heading, address):
    assert address in names(section(heading))
    assert listed(heading) == header(client.get(address))


@pytest.mark.parametrize("route", ["gradebook", "moodle_ids", "moodle_emails", "canvas_gradebook"])
def test_a_gradebooks_fixed_columns_are_listed(teacher, classroom, route):
    columns = header(teacher.get(reverse(route, args=[classroom.id])))
    assert columns
    assert set(columns) <= set(names(section("The gradebook")))


def test_the_hourly_rates_are_the_sites():
    sentence = section("Limits").split("In an hour")[1].split(".")[0]
    said = [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", sentence)]
    in_order = "GUESTS ACCOUNTS PAPERS CLASSES PASTES LOADS RESETS RESETS_A_MAILBOX"
    assert said == [getattr(rates, name).limit for name in in_order.split()]
