"""A device with a pack, as far as the server can tell."""

import json
from datetime import timedelta

from django.utils import timezone

from tests.web import submit
from trainer.offline.dealing import right_answer
from trainer.rounds.tickets import Ticket


def typed_from(answer):
    """An answer's values as the pad would type them."""

    def text(value):
        if isinstance(value, list):
            return ("/" if value and isinstance(value[0], int) else ",").join(map(str, value))
        return "1" if value is True else "" if value is None else str(value)

    return {name: text(value) for name, value in answer.items()}


def right_text(packed):
    return typed_from(right_answer(Ticket.read(packed["ticket"]).question))


class Device:
    def __init__(self, client, clock_error=timedelta()):
        self.client, self.clock_error = client, clock_error
        self.contents = submit(client, "/pack/contents/", {"make": "1"}).json()
        self.id, self.lead = self.contents["id"], -clock_error / timedelta(milliseconds=1)

    @property
    def now(self):
        return round((timezone.now() + self.clock_error).timestamp() * 1000)

    def ask(self):
        return submit(self.client, "/pack/contents/", {"packs": self.id}).json()

    def fetch(self, step=""):
        self.part = submit(self.client, "/pack/part/", {"packs": self.id, "step": step}).json()
        return self.part["questions"]

    def answer(self, packed, typed=None, **changes):
        """The entry of the outbox for an answer that is given now. By default it is right."""
        entry = {"id": packed["id"], "ticket": packed["ticket"], "part": self.part["id"]}
        entry |= {"typed": right_text(packed) if typed is None else typed}
        entry |= {"hints": 0, "gaveUp": False, "millis": 9000, "isLast": False}
        return entry | {"at": self.now, "lead": self.lead, "zone": "UTC", **changes}

    def send(self, *entries):
        fields = {"pack": self.id, "answers": json.dumps(entries), "now": self.now}
        return submit(self.client, "/pack/answers/", fields)

    def deliver(self, *entries):
        """Returns the ids of the answers that the server did not take."""
        return self.send(*entries).json()["left"]
