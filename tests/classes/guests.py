"""Guests who join a class through its link."""

from tests.web import Tab, submit


def link(classroom):
    return f"/join/{classroom.code}/"


def guest(classroom, name, **more):
    """A browser in which a guest has joined, with their seat as `.member`."""
    browser = Tab()
    submit(browser, link(classroom), {"name": name, **more})
    browser.member = classroom.members.latest("joined_at")
    return browser
