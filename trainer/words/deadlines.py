"""Times that people in different zones must agree on."""

from datetime import datetime, tzinfo

from django.utils import timezone
from django.utils.translation import gettext

from trainer.words.numbers import moment


def deadline(when: datetime, class_zone: tzinfo | None = None) -> str:
    """A time in the reader's zone, which it names, and in the class's too if that clock differs."""
    own = timezone.localtime(when)
    there = timezone.localtime(when, class_zone)
    if own.utcoffset() == there.utcoffset():
        return _with_zone(there)
    return f"{_with_zone(own)} = {_with_zone(there)}"


def _with_zone(local: datetime) -> str:
    region, _slash, place = str(local.tzinfo).rpartition("/")
    words = {"when": moment(local, local.tzinfo), "place": place.replace("_", " ")}
    if region in ("", "Etc"):  # these have no place, and Etc/GMT+8 is eight hours behind
        offset = f"{local:%z}"
        return f"{words['when']} (UTC{offset[:3]}:{offset[3:5]})".replace("+00:00", "")
    return gettext("%(when)s (%(place)s time)") % words
