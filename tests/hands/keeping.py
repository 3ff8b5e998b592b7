"""Saving hands as a browser does."""

from tests import web
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.links import permanent_query

PINFU, TANYAO, DRAGONS = (example.score for example in EXAMPLES.values())


def save(browser, score=PINFU, **fields):
    """Saves the hand, and returns the address of its page."""
    response = web.submit(browser, "/hands/save/", {"query": permanent_query(score), **fields})
    return response["Location"]


def write_note(browser, address, note, was=""):
    return web.submit(browser, address, {"note": note, "was": was}, follow=True)
